"""A shared page: its start-up beside a bare Pyodide page's, a click beside the notebook's table, and the bot's turn."""

import io
import json
import random
import tempfile
import time
import zipfile
from pathlib import Path
from statistics import median

import workbench as wb
from tests.support.lab import ARM_TIMER, running_lab
from tests.support.visitor import Visitor
from workbench.ui.sharing import building, runtime

SCENARIOS = ("courier", "great-raid")
STARTS, CLICKS, TURNS = 5, 15, 8
BARE = """<!doctype html>{parts}<script type="module">
const worker = new Worker(`data:text/javascript,${{encodeURIComponent({worker})}}`, {{ type: "module" }});
worker.onmessage = () => (document.documentElement.dataset.state = "ready");
const parts = [...document.querySelectorAll("[data-part]")];
worker.postMessage(Object.fromEntries(parts.map((part) => [part.dataset.part, part.textContent])));
worker.postMessage({{}});
</script>"""
AIM = '.wb-hand [data-act^="aim"][data-act$=" attack"]:not([aria-disabled])'


def bare_page(path: Path) -> Path:
    """The same runtime, started in the same way, with nothing of the workbench in it."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr("workbench/ui/page/start.py", """def start(): return lambda _: '{"wait": null}'""")
    parts = building.parts_html({**runtime.runtime(), "workbench.zip": packed.getvalue()})
    worker = (Path(building.__file__).parents[1] / "page" / "worker.js").read_text(encoding="utf-8")
    path.write_text(BARE.format(parts=parts, worker=json.dumps(worker)), encoding="utf-8")
    return path


def start_up(browser, path: Path, *, bare: bool) -> float:
    """Seconds, in a new profile, until Python answers or the table is drawn."""
    visitor = Visitor(browser, path)
    visitor.page.wait_for_selector('[data-state="ready"]', state="attached") if bare else visitor.begin(
        "veteran", "lrdg"
    )
    seconds = visitor.page.evaluate("performance.now()") / 1000
    visitor.close()
    return seconds


def reach_a_shot(page) -> None:
    """Bid and pass until a card can attack."""
    while not page.locator(AIM).count():
        page.locator('.wb-dock button:is([data-act*=" bid "], [data-act$=" end"], [data-act*=" assign "])').last.click()
        page.wait_for_timeout(300)
        page.wait_for_selector('.wb-prompt:not([data-prompt="bot"])')


def click(page) -> float:
    """Milliseconds from picking Attack until its targets are painted."""
    page.bring_to_front()
    page.wait_for_timeout(400)
    page.evaluate(ARM_TIMER, [page.locator('.wb-table [data-region="prompt"]').element_handle(), "pointerup"])
    page.locator(AIM).first.click()
    taken = page.wait_for_function("window.timed").json_value()
    page.locator('.wb-prompt [data-act="back"]').click()
    return taken


def bots_turns(visitor: Visitor) -> list[float]:
    """Seconds from the end of the person's turn until the table asks again, with no pause between the moves."""
    visitor.press("sheet settings").page.locator('[data-act="pace"]').select_option("instant")
    visitor.settle().press("back")
    seconds, chance = [], random.Random(1)
    while len(seconds) < TURNS and visitor.prompt != "over":
        if visitor.prompt != "play":
            visitor.move(chance)
            continue
        before, began = visitor.page.locator(".wb-entry").count(), time.perf_counter()
        visitor.press("play lrdg end")
        if visitor.page.locator(".wb-entry").count() > before + 2:
            seconds.append(time.perf_counter() - began)
    return seconds


def main() -> None:
    heads = ["", "size", "start-up, against bare Pyodide", "a click, against the notebook", "the bot's turn (longest)"]
    print(f"| {' | '.join(heads)} |\n{'|---' * len(heads)}|")
    with tempfile.TemporaryDirectory() as folder, running_lab() as lab:
        bare = bare_page(Path(folder, "bare.html"))
        for name in SCENARIOS:
            wb.export(name, path := Path(folder, f"{name}.html"))
            starts = [[start_up(lab.browser, each, bare=each == bare) for each in (path, bare)] for _ in range(STARTS)]
            ours, theirs = map(median, zip(*starts, strict=True))
            visitor = Visitor(lab.browser, path).begin("veteran", "lrdg")
            with lab.open([f"import workbench as wb; wb.play({name!r}, seed=1)"]) as notebook:
                notebook.page.wait_for_selector(".wb-prompt")
                pages = visitor.page, notebook.page
                for page in pages:
                    reach_a_shot(page)
                here, there = map(median, zip(*([click(page) for page in pages] for _ in range(CLICKS)), strict=True))
            turns = bots_turns(visitor)
            visitor.close()
            cells = [f"{path.stat().st_size / 1e6:.1f} MB", f"{ours / theirs:.2f}× ({ours:.1f} s)"]
            cells += [f"{here / there:.2f}× ({here:.0f} ms)", f"{median(turns):.2f} s ({max(turns):.2f})"]
            print(f"| {name} | {' | '.join(cells)} |", flush=True)
