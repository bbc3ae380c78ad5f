"""How load, save, check, draw and play grow with the map, and what a refusal past each limit costs."""

import random
import subprocess
import sys
import tempfile
import tracemalloc
from collections.abc import Callable
from itertools import cycle
from pathlib import Path

import workbench as wb
from benchmarks.timing import best_seconds
from tests.support import CASES, ROOT
from tests.support.generated import grown
from tests.support.oversized import OVERSIZED

SIZES = (22, 220, 2_000)
MOVES = 100
ROUNDS = 5

# In a process of its own, so that the peak is the refusal's alone. The time includes importing the workbench.
REFUSE = """
import re, resource, sys, time
start = time.perf_counter()
import workbench as wb
try:
    (wb.replay if sys.argv[1].endswith("moves.yaml") else wb.load)(sys.argv[1])
except wb.InputError as error:
    str(error)
    seconds = time.perf_counter() - start
    if sys.platform == "linux":  # where ru_maxrss starts from the parent's peak
        peak = int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) * 1024
    else:
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(seconds, peak)
"""


def play(scenario: wb.Scenario) -> None:
    game, rng = wb.Game(scenario, seed=1), random.Random(1)
    while not game.over and len(game.moves) < MOVES:
        game.play(rng.choice(game.legal_moves()))


def jobs(size: int, folder: Path) -> dict[str, Callable[[], object]]:
    """Each run of a job gets a map that no cache has seen."""
    raid = wb.load(CASES / "raid.yaml")
    maps = [grown(raid, size, seed) for seed in range(3 * (ROUNDS + 1))]
    path = folder / f"{size}.yaml"
    wb.save(maps[0], path)
    opened, unseen, limits = wb.load(path), iter(maps), cycle([10, 11])
    return {
        "load": lambda: wb.load(path),
        "save one change": lambda: wb.save(opened.replace(round_limit=next(limits)), path),
        "check": lambda: wb.check(next(unseen)),
        "draw": lambda: next(unseen)._repr_svg_(),
        f"set up and play {MOVES} moves": lambda: play(next(unseen)),
    }


def peak_megabytes(job: Callable[[], object]) -> float:
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def growth(folder: Path) -> None:
    by_size = {size: jobs(size, folder) for size in SIZES}
    print(f"| Step | {' | '.join(f'{size} tiles' for size in SIZES)} | Time, 220 / 22 | Time, 2000 / 220 |")
    print("|---" * (len(SIZES) + 3) + "|")
    for step in by_size[SIZES[0]]:
        seconds = list(best_seconds({str(size): by_size[size][step] for size in SIZES}, ROUNDS).values())
        memory = [peak_megabytes(by_size[size][step]) for size in SIZES]
        cells = [f"{1000 * time:.1f} ms, {peak:.1f} MB" for time, peak in zip(seconds, memory, strict=True)]
        print(f"| {step} | {' | '.join(cells)} | {seconds[1] / seconds[0]:.1f} | {seconds[2] / seconds[1]:.1f} |")


def dense_scouting() -> None:
    tiles = {f"t{column}.{row}": {"at": (column, row)} for column in range(9) for row in range(9)}
    roster = {"extends": "north-africa", "sides": {"lrdg": {"cards": {"scout": {"actions": ["scout 4"]}}}}}
    side = {"deck": {"scout": 4}, "units": {"scout": "t4.4"}, "victory": [{"survive": 9}]}
    game = wb.Game(wb.Scenario(roster=roster, tiles=tiles, sides={"lrdg": side, "italy": side}), seed=1)
    for move in ("lrdg bid scout", "italy bid scout"):
        game.play(move)
    seconds = best_seconds({"moves": lambda: list(map(str, game.legal_moves()))}, 1)["moves"]
    print(f"\nScout 4 on a dense map: {len(game.legal_moves())} moves listed as text in {1000 * seconds:.1f} ms.\n")


def refusals(folder: Path) -> None:
    print("| Past the limit on | Aim | Measured |\n|---|---|---|")
    for name, (text, _) in OVERSIZED.items():
        path = folder / f"{name}.yaml"
        path.write_text(text(), encoding="utf-8")
        output = subprocess.check_output([sys.executable, "-c", REFUSE, path], cwd=ROOT, text=True)
        seconds, peak = map(float, output.split())
        print(f"| {name} | under 2 s and 500 MB | {seconds:.2f} s, {peak / 1e6:.0f} MB |", flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        growth(Path(folder))
        dense_scouting()
        refusals(Path(folder))
