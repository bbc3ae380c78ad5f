"""Playing at the table: with the mouse in a browser, or by pressing its controls without one."""

from html.parser import HTMLParser

from playwright.sync_api import expect

from tests.support.lab import wait_for
from workbench import Move
from workbench.game.choices import Aim
from workbench.ui.common.jobs import TURN

DOWNLOADS = "downloads"
"""Where Firefox saves files, in the lab's folder."""
DECISIONS = ("place", "bid", "take", "assign", "done", "end")
NAMED_ON_CARDS = ("pickup", "use")


def _redrawn(notebook, act):
    panel = notebook.page.locator(".wb-table .wb-panel")
    before = panel.get_attribute("data-revision")
    act()
    expect(panel).not_to_have_attribute("data-revision", before)


def press(notebook, command):
    """Click the control that sends a command, and wait for the redraw."""
    _redrawn(notebook, notebook.page.locator(f'.wb-table button[data-act="{command}"]').first.click)


def downloaded(lab, button):
    """Click a button, and return the text of the file that the browser saves."""
    if lab.browser.browser_type.name == "chromium":
        with button.page.expect_download() as download:
            button.click()
        return download.value.path().read_text(encoding="utf-8-sig")
    # Through BiDi, Firefox saves the file but sends no event.
    folder = lab.folder / DOWNLOADS
    before = set(folder.iterdir())
    button.click()

    def saved():
        return [file for file in set(folder.iterdir()) - before if file.suffix != ".part" and file.stat().st_size]

    return wait_for(saved, "the download")[0].read_text(encoding="utf-8-sig")


def click_move(notebook, text):
    """Make a move as a player does: lift the curtain if it is down, click the card's action, then the board."""
    move, page = Move(text), notebook.page
    prompt = page.locator(f'.wb-prompt[data-side="{move.side}"]:not([data-prompt="bot"])')
    if prompt.get_attribute("data-prompt") == "curtain":
        press(notebook, f"lift {move.side}")
    if move.verb in DECISIONS:
        return press(notebook, f"play {move}")
    if move.verb in NAMED_ON_CARDS:
        return press(notebook, f"aim {move}")
    press(notebook, f"aim {move.side} {move.card} {move.verb}")
    for index, word in enumerate(move.arguments):
        wanted = Aim(move.side, move.card, move.verb, move.arguments[:index]).wants
        if wanted == "target":
            mark = page.locator(f'[data-mark$=" {word}"][data-tone="good"]').get_attribute("data-mark")
            _redrawn(notebook, lambda mark=mark: notebook.click(f'.wb-table [data-piece="{mark}"]'))
        elif wanted in ("tile", "route"):
            _redrawn(notebook, lambda word=word: notebook.click(f'.wb-table [data-tile="{word}"]'))
        elif page.locator(f'[data-act="pick {word}"]').count():
            press(notebook, f"pick {word}")
    if move.arguments and wanted == "route" and page.locator('[data-prompt="aim"]').count():
        press(notebook, f"play {move}")
    return None


class _Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements, self.words = [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.elements.append({"tag": tag, **dict(attributes)})

    def handle_data(self, data):
        self.words.append(data)


class Screen:
    """A table without a browser. Only a control that is on it can be used."""

    def __init__(self, table):
        self.table, self.panel, self.board = table, table._panel, table._board

    def html(self, *regions):
        return "".join(getattr(self.panel, name) for name in regions or self.panel.regions)

    def text(self, *regions):
        return " ".join(" ".join(_Page(self.html(*regions)).words).split())

    def elements(self, *regions):
        return _Page(self.html(*regions)).elements

    def commands(self, *regions):
        """Those that are not faded."""
        pressed = (each for each in self.elements(*regions) if each["tag"] == "button" or "data-clickable" in each)
        return [each["data-act"] for each in pressed if "aria-disabled" not in each]

    @property
    def prompt(self):
        return self.elements("prompt")[0]["data-prompt"]

    @property
    def marks(self):
        """What is lit up on the board, each with its tone."""
        found = _Page("".join(self.board.fragments.values())).elements
        return {each["data-mark"]: each["data-tone"] for each in found if "data-mark" in each}

    def _send(self, widget, message):
        widget._handle_custom_msg(message, [])
        assert "fault" not in self.table.notice, self.table.notice

    def press(self, *commands):
        """A button that is switched off sends nothing."""
        for command in commands:
            assert any(f'data-{kind}="{command}"' in self.html() for kind in ("act", "key")), self.text("prompt")
            self._send(self.panel, {"act": command})

    def set(self, command, value):
        assert f'data-act="{command}"' in self.html(), command
        self._send(self.panel, {"act": command, "value": {"text": value} if command == "pin" else value})

    def force(self, command, *arguments):
        """Run a command for which there is no control just now."""
        self.table._run(lambda: getattr(self.table._do, command)(*arguments))

    def key(self, name):
        self._send(self.table._link, {"shortcut": name})

    def click(self, tile=None, piece=None):
        self._send(self.board, {"kind": "click", "at": {"cell": [0, 0], "tile": tile, "piece": piece}})

    def drag(self, piece, tile):
        self._send(
            self.board, {"kind": "drag", "at": {"cell": [0, 0], "piece": piece}, "to": {"cell": [0, 0], "tile": tile}}
        )

    def play(self, *moves):
        """Make moves with the buttons alone, lifting curtains and waiting for bots on the way."""
        for move in map(Move, moves):
            self.wait()
            if self.prompt == "curtain":
                self.press(f"lift {move.side}")
            if move.verb in (*DECISIONS, *NAMED_ON_CARDS):
                self.press(f"play {move}" if move.verb in DECISIONS else f"aim {move}")
                continue
            self.press(f"aim {move.side} {move.card} {move.verb}")
            for word in move.arguments:
                if f"pick {word}" in self.commands("prompt"):
                    self.press(f"pick {word}")
            if self.prompt == "aim":
                self.press(f"play {move}")

    def wait(self):
        """Until the bots have nothing left to do."""
        while True:
            with TURN:
                busy = [each.thread for each in self.table._thinking.values() if each.thread.is_alive()]
            if not busy:
                return
            busy[0].join()
