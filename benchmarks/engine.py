"""The speed of games between bots: against OpenSpiel's C++ hearts, on a larger map, and against the interpreted engine.

Short batches take turns, and each figure is its best batch, in CPU time.
A decision is a player's move, never a chance step.
"""

import os
import subprocess
import sys
import time
from collections.abc import Callable

import workbench as wb
from tests.support import CASES
from tests.support.generated import crowded, grown
from workbench.bots.matches import Match, Runner
from workbench.game.mode import engine_mode

Batch = Callable[[], float]
"""Plays the same few games each time, and returns their decisions a second."""
ROUNDS = 25


def hearts() -> Batch | None:
    try:
        import pyspiel
    except ImportError:
        return None
    game = pyspiel.load_game("hearts")

    def batch() -> float:
        bots = [pyspiel.make_uniform_random_bot(player, player) for player in range(game.num_players())]
        start = time.process_time()
        states = [game.new_initial_state() for _ in range(500)]
        for seed, state in enumerate(states):
            pyspiel.evaluate_bots(state, bots, seed)
        seconds = time.process_time() - start
        return sum(step.player >= 0 for state in states for step in state.full_history()) / seconds

    return batch


def ours(scenario: wb.Scenario, bot: str, games: int) -> Batch:
    runner = Runner(Match(scenario, (bot, bot)))

    def batch() -> float:
        start = time.process_time()
        decisions = sum(runner.play(seed).decisions for seed in range(games))
        return decisions / (time.process_time() - start)

    return batch


def best_rates(batches: dict[str, Batch], rounds: int) -> dict[str, float]:
    best = dict.fromkeys(batches, 0.0)
    for _ in range(rounds):
        for name, batch in batches.items():
            best[name] = max(best[name], batch())
    return best


def interpreted_rates() -> list[float]:
    """Of random and tactician games, from another process."""
    command = [sys.executable, "-m", "benchmarks.engine"]
    done = subprocess.run(command, env=os.environ | {"WORKBENCH_INTERPRETED": "1"}, stdout=subprocess.PIPE, check=True)
    return [float(word) for word in done.stdout.split()]


def main() -> None:
    raid = wb.load(CASES / "raid.yaml")
    large = grown(raid, 10 * len(raid.tiles))
    batches = {
        "random": ours(raid, "random", 200),
        "random, large": ours(large, "random", 200),
        "tactician": ours(raid, "tactician", 100),
        "tactician, large": ours(large, "tactician", 100),
        "tactician, crowded": ours(crowded(raid, 10), "tactician", 5),
    }
    if (yardstick := hearts()) is not None:
        batches["hearts"] = yardstick
    rates = best_rates(batches, ROUNDS)
    slow = dict(zip(("random", "tactician"), interpreted_rates(), strict=True))
    print(f"On raid.yaml, one core, {engine_mode()} engine.\n")
    print("| | target | aim | measured |\n|---|---|---|---|")
    for bot, target, aim in (("random", 0.75, 1.5), ("tactician", 0.2, 0.5)):
        ratio = f"{rates[bot] / rates['hearts']:.2f}×" if yardstick else "needs open-spiel"
        print(
            f"| {bot} games against OpenSpiel's hearts | {target}× | {aim}× | {ratio}, {rates[bot]:,.0f} decisions/s |"
        )
    for bot in slow:
        cost = rates[bot] / rates[f"{bot}, large"]
        print(f"| cost of a {bot} decision with {len(large.tiles)} tiles | under 2× | 1.2× | {cost:.2f}× |")
    cost = rates["tactician"] / rates["tactician, crowded"]
    print(f"| cost of a tactician decision with ten times the counters | 12× | | {cost:.1f}× |")
    for bot, rate in slow.items():
        print(f"| {bot} games against the interpreted engine | | | {rates[bot] / rate:.0f}× |")


if __name__ == "__main__":
    scenario = wb.load(CASES / "raid.yaml")
    print(*best_rates({bot: ours(scenario, bot, 3) for bot in ("random", "tactician")}, 10).values())
