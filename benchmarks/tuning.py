"""Three lopsided scenarios are tuned, and each first suggestion is then played on seeds that tuning never saw."""

import time

import workbench as wb
from tests.support import CASES
from workbench.editing.fields import set_value

LRDG, ITALY = ("sides", "lrdg"), ("sides", "italy")
HANDICAPS = {
    "a garrison that comes late": {
        (*ITALY, "vehicles", "medium-tank", "enters"): 6,
        (*ITALY, "units", "machine-gunner", "enters"): 4,
        (*ITALY, "deck", "fog"): 5,
    },
    "raiders lost in the fog": {
        (*LRDG, "deck", "fog"): 6,
        (*LRDG, "supply", "fog"): 2,
        (*LRDG, "deck", "engineer"): 1,
        ("structures", "fuel", "defence"): 9,
    },
    "goals that are unfair": {
        (*LRDG, "victory", 0, "points"): 4,
        (*ITALY, "victory", 0, "points"): 3,
        (*ITALY, "victory", 1, "eliminate"): 2,
    },
}


def lopsided() -> dict[str, wb.Scenario]:
    scenarios = dict.fromkeys(HANDICAPS, wb.load(CASES / "raid.yaml"))
    for name, edits in HANDICAPS.items():
        for path, value in edits.items():
            scenarios[name] = set_value(scenarios[name], path, value)
    return scenarios


def main() -> None:
    print(
        "| The raid, with | LRDG before (75% or worse) | Edits | After, on fresh seeds (47 to 53%) | Time (aim 30 s) |"
    )
    print("|---|---|---|---|---|")
    for name, scenario in lopsided().items():
        start = time.perf_counter()
        result = wb.tune(scenario, progress=False)
        seconds = time.perf_counter() - start
        edits, after = "none found", "–"
        for best in result.suggestions[:1]:
            edits, after = (
                len(best.changes),
                wb.simulate(best.scenario, games=20_000, seed=99, progress=False).rate("lrdg"),
            )
        print(f"| {name} | {result.before.rate('lrdg')} | {edits} | {after} | {seconds:.0f} s |")
