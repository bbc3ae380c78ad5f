"""A shared page in a real browser, opened from its file with the network off."""

import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from tests.support.clipping import SMALL_SCREEN
from tests.support.lab import FLAGS, PATIENCE, find_browser
from tests.support.page import MOVES, Presser

TABLET = {"viewport": {"width": 820, "height": 1100}, "has_touch": True}
SETTLED = """async () => {
    const table = document.querySelector(".wb-table");
    await table.answered();
    const busy = '[data-prompt="bot"], [data-prompt="unrolling"]';
    while (table.querySelector(busy)) await new Promise(requestAnimationFrame);
}"""


def find_firefox():
    return shutil.which("firefox-esr") or shutil.which("firefox")


@contextmanager
def launched(playwright, name, downloads=None):
    if name == "chromium":
        browser = playwright.chromium.launch(executable_path=find_browser(), args=FLAGS)
    else:
        # The list of downloads would open by itself, and take the keyboard from the page.
        options = {"downloads_path": downloads, "firefox_user_prefs": {"browser.download.alwaysOpenPanel": False}}
        browser = playwright.firefox.launch(channel="moz-firefox", executable_path=find_firefox(), **options)
    with browser:
        yield browser


class Visitor(Presser):
    """With a profile of their own. `trouble` gathers the page's errors, and whatever it asks of a network."""

    def __init__(self, browser, path: Path, **options):
        expect.set_options(timeout=PATIENCE * 1000)
        self.touch, self.trouble = options.get("has_touch"), []
        self.context = browser.new_context(**{"viewport": SMALL_SCREEN, "locale": "en-GB", "offline": True} | options)
        self.context.set_default_timeout(PATIENCE * 1000)
        self.page = page = self.context.new_page()
        page.on("pageerror", lambda error: self.trouble.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.trouble.append(line.text))
        page.on(
            "request", lambda sent: sent.url.startswith(("file:", "data:", "blob:")) or self.trouble.append(sent.url)
        )
        page.goto(path.as_uri())

    def use(self, selector):
        control = self.page.locator(selector).first
        control.tap() if self.touch else control.click()

    def at_table(self):
        self.page.wait_for_selector('[data-view="table"] .wb-prompt, [data-state="failed"]')
        assert self.page.locator(".wb-reason-why").text_content() == ""
        return self.settle()

    def settle(self):
        self.page.evaluate(SETTLED)
        return self

    def begin(self, way, side):
        self.use(f'[data-act="begin {way} {side}"]')
        return self.at_table()

    def press(self, key):
        self.use(f'.wb-table button[data-act="{key}"]')
        return self.settle()

    @property
    def prompt(self):
        return self.page.locator(".wb-prompt").get_attribute("data-prompt")

    def move(self, chance):
        """Press one of the controls that lead to a move. Says whether there was one."""
        usable = self.page.locator(".wb-dock button[data-act]:not([aria-disabled])")
        keys = usable.evaluate_all("all => all.map(each => each.dataset.act)")
        if keys := [key for key in keys if key.startswith(MOVES)]:
            self.press(chance.choice(keys))
        return bool(keys)

    @property
    def code(self):
        return self.page.locator(".wb-code code").last.text_content()

    def paste(self, code):
        self.page.locator(".wb-paste input:visible").focus()
        self.page.keyboard.insert_text(code)
        self.page.keyboard.press("Enter")
        return self.at_table()

    def close(self):
        self.context.close()
