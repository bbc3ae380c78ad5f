"""The editor in a real browser: from an edit to the repaint of the board and the findings.

The balance meter is off here. What it adds is measured with the meter.
"""

from collections import defaultdict
from statistics import median

from playwright.sync_api import expect

from tests.support import CASES
from tests.support.lab import BARE_WIDGETS, Notebook, running_lab

SIZES = (22, 220)
ROUNDS = 5
CELL = """
import workbench as wb
from tests.support.generated import grown

def sized(size):
    "The raid, with a spur of two tiles. Without its first, the map splits."
    scenario = grown(wb.load("raid.yaml"), size - 2)
    column, row = max((tile.at for tile in scenario.tiles.values()), key=lambda at: 2 * at[0] + at[1] % 2)
    spur = {"link": {"at": (column + 1, row)}, "end": {"at": (column + 2, row)}}
    return scenario.replace(tiles=scenario.tiles | spur)

editor = wb.edit("raid.yaml", meter=False)
editor.layout.height = "540px"
"""
FINDINGS = ".wbe-findings"
"""Drawn after the board, and changed by every edit that is timed."""


def _settle(notebook: Notebook) -> None:
    """A designer's edits come one at a time."""
    notebook.page.wait_for_timeout(250)


def _repaint_a_tile(notebook: Notebook) -> list[float]:
    """A hill under the truck is an error, and desert mends it."""
    times = []
    for terrain in ("hill", "desert") * 2:
        notebook.click(f'[data-drag="terrain {terrain}"]')
        camp = notebook.point('[data-tile="camp"]', (0.5, 0.92))
        _settle(notebook)
        times.append(notebook.time_to_repaint(lambda camp=camp: notebook.click(camp), FINDINGS))
    return times


def _split_the_map(notebook: Notebook) -> list[float]:
    keyboard, times = notebook.page.keyboard, []
    for _ in range(2):
        keyboard.press("v")
        _settle(notebook)
        notebook.click('[data-tile="link"]')
        for keys in ("Delete", "Control+z"):
            *held, key = keys.split("+")
            for each in held:
                keyboard.down(each)
            _settle(notebook)
            times.append(notebook.time_to_repaint(lambda key=key: keyboard.press(key), FINDINGS, "keydown"))
            for each in held:
                keyboard.up(each)
    return times


def main() -> None:
    edits = {"Paint a tile": _repaint_a_tile, "Split the map, or undo that": _split_the_map}
    bare: list[float] = []
    times: dict[tuple[str, int], list[float]] = defaultdict(list)
    cell = CELL + BARE_WIDGETS.replace("ipywidgets.HBox(", "display(ipywidgets.HBox(").rstrip() + ", editor)"
    with running_lab() as lab, lab.open([cell], files=[CASES / "raid.yaml", CASES / "roster.yaml"]) as notebook:
        for _ in range(ROUNDS):
            for size in SIZES:
                notebook.run(f"editor.scenario = sized({size})")
                expect(notebook.page.locator("[data-tile]")).to_have_count(size)
                notebook.page.locator('[data-control="fit"]').click()
                for _ in range(4):
                    _settle(notebook)
                    bare.append(notebook.bare_round_trip())
                for name, edit in edits.items():
                    times[name, size] += edit(notebook)
    floor = median(bare)
    print("| Edit to repaint, findings included (medians) | Aim | Measured |\n|---|---|---|")
    for name in edits:
        small, large = (median(times[name, size]) for size in SIZES)
        for label, aim, time, base in (
            ("22 tiles / bare round trip", "≤ 3, and under 100 ms", small, floor),
            ("220 tiles / 22 tiles", "≤ 3", large, small),
        ):
            print(f"| {name}: {label} | {aim} | {time / base:.1f} ({time:.0f} / {base:.0f} ms) |")
