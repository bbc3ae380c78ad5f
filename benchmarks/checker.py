"""How `check` grows with the map, and how much `prove` proves."""

from collections import Counter
from collections.abc import Callable
from functools import partial

import workbench as wb
from benchmarks.timing import best_seconds
from tests.support import CASES
from tests.support.generated import generated, grown
from workbench.checks.geography import forget_maps

SEEDS = range(10_000, 10_200)
"""The prover was not tuned on these."""


def _new_map(scenario: wb.Scenario) -> None:
    forget_maps()
    wb.check(scenario)


def main() -> None:
    raid = wb.load(CASES / "raid.yaml")
    maps = {size: grown(raid, size) for size in (22, 220, 2000)}
    rows = []
    for what, job in (("a new map", _new_map), ("a map checked before", wb.check)):
        seconds = best_seconds({str(size): partial(job, scenario) for size, scenario in maps.items()})
        rows += [
            (f"`check` of {what}, 22 tiles", "20 ms", f"{seconds['22'] * 1000:.1f} ms"),
            (f"`check` of {what}, 220 tiles against 22", "20 times", f"{seconds['220'] / seconds['22']:.1f} times"),
            (f"`check` of {what}, 2,000 tiles", "", f"{seconds['2000'] * 1000:.0f} ms"),
        ]
    jobs: dict[str, Callable[[], object]] = {
        f"{proof.side} {proof.index}": partial(wb.prove, raid, side=proof.side, index=proof.index)
        for proof in wb.prove(raid)
    }
    rows.append(("`prove`, the slowest goal of the raid", "1 s", f"{max(best_seconds(jobs, 3).values()):.2f} s"))
    tally = Counter(proof.status for seed in SEEDS for proof in wb.prove(generated(seed)))
    passed = tally["proven"] + tally["unknown"]
    share = f"{tally['proven'] / passed:.1%} ({tally['proven']} of {passed})"
    rows.append((f"`prove`, goals that the checker passes in {len(SEEDS)} generated scenarios", "95%", share))
    print("| Target | Aim | Measured |\n|---|---|---|")
    for row in rows:
        print(f"| {' | '.join(row)} |")
