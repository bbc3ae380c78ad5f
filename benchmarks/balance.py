"""Two workers against one, the meter's delays, and the editor's repaint while the meter works."""

import os
import statistics
import tempfile
import threading
import time
from itertools import count

import workbench as wb
from benchmarks.timing import best_seconds
from tests.support import CASES
from tests.support.lab import find_browser, running_lab
from workbench.editing.fields import set_value
from workbench.editing.history import Opening
from workbench.ui.common.jobs import TURN
from workbench.ui.common.shell import Shell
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
    meter, opening = Meter(Shell()), Opening(raid)
    reached: dict[str, float] = {}
    finished = threading.Event()

    def painted(_change: object) -> None:
        if meter.reading:
            reached.setdefault(meter.reading.phase, time.perf_counter())
            if meter.reading.phase == "final":
                finished.set()

    def edit(limit: int) -> dict[str, float]:
        """The seconds to each phase. A later round limit makes a new revision that plays much as the last one did."""
        scenario = set_value(raid, ("round_limit",), limit)
        report = wb.check(scenario)
        finished.clear()
        with TURN:
            reached.clear()
            began = time.perf_counter()
            meter.follow(scenario, report, opening)
        finished.wait()
        return {phase: when - began for phase, when in reached.items()}

    meter.observe(painted, "html")
    opened, edited = edit(50), edit(51)
    meter.close()
    return [
        ("edit to first figure", "aim 0.3 s", f"{edited['looking']:.2f} s"),
        ("edit to the whole first look", "", f"{edited['training']:.1f} s"),
        ("opening to the veterans' verdict", "", f"{opened['final']:.0f} s"),
        ("edit to the veterans' verdict", "", f"{edited['final']:.0f} s"),
    ]


def repaint() -> list[Row]:
    """A counter is dragged to and fro. Each drag is timed while the veterans of the drag before are training."""
    times: dict[bool, list[float]] = {False: [], True: []}
    cell = "import workbench as wb\neditor = wb.edit('raid.yaml'); editor"
    with running_lab() as lab, lab.open([cell], files=[RAID, CASES / "roster.yaml"]) as notebook:
        notebook.run("%env WORKBENCH_TRAINING_GAMES=10000000")  # so that the meter is never done
        tiles = count()
        for busy in (False, True) * 5:
            notebook.run(f"editor.perform(lambda: editor._meter.switch_meter({busy}), editor._meter.draw)")
            for _ in range(6):
                waited = '[data-meter="training"]:has-text("Training veterans")' if busy else '[data-meter="off"]'
                notebook.page.wait_for_selector(waited)
                tile = ("track", "camp")[next(tiles) % 2]
                ends = '.wb-map [data-piece="soldier lrdg gunner"]', f'.wb-map [data-tile="{tile}"]'
                times[busy].append(notebook.time_to_repaint(lambda ends=ends: notebook.drag(*ends), ".wb-layer-pieces"))
                notebook.until(f"editor.scenario.sides['lrdg'].units['gunner'].tile == '{tile}'")
    idle, busy = (statistics.median(times[each]) for each in (False, True))
    return [
        (
            "edit to repaint, veterans training against the meter off",
            "≤ 1.5×",
            f"{busy / idle:.2f}× ({busy:.0f} and {idle:.0f} ms)",
        )
    ]


def main() -> None:
    raid = wb.load(RAID)
    with tempfile.TemporaryDirectory() as os.environ["WORKBENCH_VETERANS"]:
        rows = workers(raid) + meter_speed(raid) + (repaint() if find_browser() else [])
    print("| Balance | Target | Measured |\n|---|---|---|")
    for row in rows:
        print(f"| {' | '.join(row)} |")
