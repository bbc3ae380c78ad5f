"""Four scenarios of release 1.0.0, which good play makes lopsided, are tuned.

Each first suggestion is then played by veterans, and on seeds, that tuning never saw.
"""

import time

import workbench as wb
from benchmarks import release
from workbench.balance.crew import Crew
from workbench.balance.study import Study

LOPSIDED = ("missing-man", "rearguard", "convoy", "landing-ground")
FRESH_SEED = 99


def measure(name: str, scenario: wb.Scenario, workers: int | None = None) -> wb.Scenario | None:
    start = time.perf_counter()
    result = wb.tune(scenario, alternatives=1, search_games=0, workers=workers, progress=False)
    seconds, edits, after = time.perf_counter() - start, "none found", "–"
    for best in result.suggestions:
        study, crew = Study(best.scenario, FRESH_SEED), Crew(workers)
        study.train(crew)
        crew.play([(study.usual, 6000)])
        edits, after = " ".join(best.changes), str(study.usual.share(0))
    print(f"| {name} | {result.before.share('lrdg')} | {edits} | {after} | {seconds:.0f} s |", flush=True)
    return result.suggestions[0].scenario if result.suggestions else None


def main() -> None:
    print("| Scenario | LRDG before | Edits | After, between fresh veterans | Time |\n|---|---|---|---|---|")
    for name in LOPSIDED:
        measure(name, release.book()[name])
