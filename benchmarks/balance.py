"""Two workers against one, and the balance meter against `simulate` and against an idle editor."""

import statistics
import threading
import time
from functools import partial
from itertools import count

import workbench as wb
from benchmarks.timing import best_seconds
from tests.support import CASES
from tests.support.lab import find_browser, running_lab
from workbench.balance.gauge import GAMES
from workbench.editing.fields import set_value
from workbench.ui.common.threads import TURN
from workbench.ui.meter.meter import Meter

RAID = CASES / "raid.yaml"
LONG_BATCH = 25_000
Row = tuple[str, str, str]


def workers(raid: wb.Scenario) -> list[Row]:
    def batch(processes: int) -> None:
        wb.simulate(raid, games=LONG_BATCH, workers=processes, progress=False)

    batch(2)
    best = best_seconds({"one": lambda: batch(1), "two": lambda: batch(2)}, rounds=4)
    measured = f"{best['one'] / best['two']:.2f}× ({LONG_BATCH / best['two']:,.0f} games/s)"
    return [("two workers against one", "≥ 1.7×, aim 1.9×", measured)]


def meter_speed(raid: wb.Scenario) -> list[Row]:
    meter, limits = Meter(), count(51)
    firsts, finished, began = [], threading.Event(), [0.0]

    def painted(_change: object) -> None:
        if meter.reading and began:
            firsts.append(time.perf_counter() - began.pop())
        if meter.reading and meter.reading.final:
            finished.set()

    def edit() -> None:
        """A later round limit makes a new revision that plays much as the last one did."""
        scenario = set_value(raid, ("round_limit",), next(limits))
        report = wb.check(scenario)
        finished.clear()
        with TURN:
            began[:] = [time.perf_counter()]
            meter.show(scenario, report)
        finished.wait()

    meter._face.observe(painted, "value")
    edit()
    firsts.clear()
    batch = partial(wb.simulate, raid, games=GAMES, executor=meter.pool, progress=False)
    best = best_seconds({"meter": edit, "simulate": batch}, rounds=3)
    meter.close()
    return [
        ("meter's games a second against `simulate`", "≥ 0.7×", f"{best['simulate'] / best['meter']:.2f}×"),
        ("edit to first figure", "aim 0.3 s", f"{statistics.median(firsts):.2f} s"),
        ("edit to ±1 point", "aim 2 s", f"{best['meter']:.1f} s"),
    ]


def repaint() -> list[Row]:
    """A counter is dragged to and fro. Each drag is timed while the games of the drag before are being played."""
    times: dict[bool, list[float]] = {False: [], True: []}
    cell = "import workbench as wb\neditor = wb.edit('raid.yaml'); editor"
    with running_lab() as lab, lab.open([cell], files=[RAID, CASES / "roster.yaml"]) as notebook:
        notebook.run("editor._meter._gauge._games = 10**8")  # so that the meter is never done
        tiles = count()
        for busy in (False, True) * 5:
            notebook.run(f"editor._meter.switch.value = {busy}")
            for _ in range(6):
                notebook.page.wait_for_selector(f'[data-meter="{"playing" if busy else "off"}"]')
                tile = ("track", "camp")[next(tiles) % 2]
                ends = '.wb-map [data-piece="soldier lrdg gunner"]', f'.wb-map [data-tile="{tile}"]'
                times[busy].append(notebook.time_to_repaint(lambda ends=ends: notebook.drag(*ends), ".wb-layer-pieces"))
                notebook.until(f"editor.scenario.sides['lrdg'].units['gunner'].tile == '{tile}'")
    idle, busy = (statistics.median(times[each]) for each in (False, True))
    return [
        ("edit to repaint, meter playing against off", "≤ 1.5×", f"{busy / idle:.2f}× ({busy:.0f} and {idle:.0f} ms)")
    ]


def main() -> None:
    raid = wb.load(RAID)
    rows = workers(raid) + meter_speed(raid) + (repaint() if find_browser() else [])
    print("| Balance | Target | Measured |\n|---|---|---|")
    for row in rows:
        print(f"| {' | '.join(row)} |")
