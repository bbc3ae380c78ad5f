"""Release 1.0.0, built from the repository's history, as an opponent that never changes.

It runs in a process of its own, from `release_seat.py`. Both programs play the same seed, and pass their moves as text.
"""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import workbench as wb
from workbench.balance.statistics import Estimate, score_of

COMMIT = "8a4c738697dd70aaccdcac407c4863b5123dd049"
ROOT = Path(__file__).absolute().parents[1]
FIRST_SEED = 10**9
COMPILE = """
import hatch_build, pathlib, shutil, tempfile
with tempfile.TemporaryDirectory() as folder:
    for file in hatch_build.compile_engine(pathlib.Path(folder)):
        shutil.copy(folder / file, file)
"""


def built(commit: str = COMMIT) -> Path:
    """The release's source, or another commit's, compiled in place. The first time takes a minute."""
    folder = ROOT / "build" / commit[:12]
    if not (folder / "workbench" / "compiled.sha256").exists():
        archive = subprocess.run(["git", "archive", commit], cwd=ROOT, check=True, capture_output=True).stdout
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        required = os.environ | {"WORKBENCH_REQUIRE_COMPILED": "1"}
        subprocess.run([sys.executable, "-c", COMPILE], cwd=folder, env=required, check=True)
    return folder


def book() -> dict[str, wb.Scenario]:
    """The scenarios as that release had them."""
    return {path.stem: wb.load(path) for path in sorted((built() / "scenarios").glob("*.yaml"))}


class Duel(NamedTuple):
    scores: tuple[Estimate, Estimate]
    """Today's bot's, in each seat."""
    seconds: float
    """That today's bot thought."""
    old_seconds: float


def duel(scenario: wb.Scenario, bot: object, old_bot: str, games: int, old_budget: int | None = None) -> Duel:
    """So many games in each seat."""
    scores, seconds = [], 0.0
    with tempfile.TemporaryDirectory() as folder:
        wb.export(scenario, path := Path(folder, "scenario.json"))
        command = [sys.executable, "-P", ROOT / "benchmarks" / "release_seat.py", path, old_bot, str(old_budget or 0)]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, env=os.environ | {"PYTHONPATH": str(built())}, **pipes) as old:
            for seat, side in enumerate(scenario.sides):
                winners = []
                for seed in range(FIRST_SEED, FIRST_SEED + games):
                    game, unsent = wb.Game(scenario, seed=seed), [f"{seed} {1 - seat}"]
                    while not game.over:
                        if game.to_move == side:
                            began = time.process_time()
                            unsent.append(game.suggest(bot))
                            seconds += time.process_time() - began
                            game.play(unsent[-1])
                        else:
                            print(*unsent, sep="\t", file=old.stdin, flush=True)
                            game.play(old.stdout.readline().strip())
                            unsent = [""]
                    winners.append(game.winner)
                scores.append(score_of(winners.count(side), winners.count(None), games))
            old_seconds = float(old.communicate()[0])
    return Duel((scores[0], scores[1]), seconds, old_seconds)
