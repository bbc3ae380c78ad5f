"""What special rules cost: to scenarios that have none, and to the raid with each twist.

The yardstick for the first is the last commit without them, built from the repository's history.
"""

import os
import subprocess
import sys
from pathlib import Path

from benchmarks import release
from benchmarks.engine import Batch, best_rates, ours
from tests.support import CASES
from tests.support.twists import TWISTS, twisted

GAMES = {"random": 200, "tactician": 60}
ROUNDS = 15
SERVE = """
import sys, workbench as wb
from benchmarks.engine import ours
batch = ours(wb.load(sys.argv[1]), sys.argv[2], int(sys.argv[3]))
for _ in sys.stdin:
    print(batch(), flush=True)
"""


def served(tree: Path, scenario: Path, bot: str) -> Batch:
    """Played by that tree's code, in a process that ends with this one."""
    command = [sys.executable, "-c", SERVE, scenario, bot, str(GAMES[bot])]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    process = subprocess.Popen(command, cwd=tree, env=os.environ | {"PYTHONPATH": str(tree)}, **pipes)

    def batch() -> float:
        print(file=process.stdin, flush=True)
        return float(process.stdout.readline())

    return batch


def main() -> None:
    log = ["git", "log", "--diff-filter=A", "--format=%P", "--", "workbench/engine/special.py"]
    before = release.built(subprocess.check_output(log, cwd=release.ROOT, text=True).split()[-1])
    print("| Decisions a second, against the code without special rules | random | tactician |\n|---|---|---|")
    for scenario in (CASES / "raid.yaml", before / "scenarios" / "convoy.yaml"):
        trees = {"now": release.ROOT, "before": before}
        found = [best_rates({key: served(tree, scenario, bot) for key, tree in trees.items()}, ROUNDS) for bot in GAMES]
        print(f"| {scenario.stem} |", *(f"{rates['now'] / rates['before']:.2f}× |" for rates in found))
    print("\n| Cost of a decision, against the plain raid | random | tactician |\n|---|---|---|")
    found = [
        best_rates({name: ours(twisted(name), bot, games) for name in (None, *TWISTS)}, ROUNDS)
        for bot, games in GAMES.items()
    ]
    for name in TWISTS:
        print(f"| {name} |", *(f"{rates[None] / rates[name]:.2f}× |" for rates in found))
