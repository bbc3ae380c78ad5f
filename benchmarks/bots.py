"""The tactician against the random bot. The figures depend on the seeds alone, never on the machine."""

from collections import Counter
from collections.abc import Iterable
from concurrent.futures import Executor, ProcessPoolExecutor

import workbench as wb
from tests.support import CASES
from tests.support.generated import generated
from workbench.balance.statistics import Rate
from workbench.bots.matches import Match, Runner

FIRST_SEED = 100_000
"""The bots were tuned on generated scenarios under 1,000."""
QUICK_GAMES = 500
GENERATED = 500


def outcomes(scenario: wb.Scenario, bot: str, rival: str, seeds: range, seats: Iterable[int] = (0, 1)) -> Counter[str]:
    """How a bot fares in each seat."""
    counts: Counter[str] = Counter()
    for seat in seats:
        runner = Runner(Match(scenario, (rival, bot) if seat else (bot, rival)))
        winners = (runner.play(seed).winner for seed in seeds)
        counts.update("won" if winner == seat else "drawn" if winner < 0 else "lost" for winner in winners)
    return counts


def seats_that_can_win(scenario: wb.Scenario) -> list[int]:
    """The sides with a victory entry that `check` does not rule out, or that could win at the round limit."""
    hopeless = {each.path[1:4:2] for each in wb.check(scenario).findings if each.code == "goal-unreachable"}
    return [
        seat
        for seat, (name, side) in enumerate(scenario.sides.items())
        if scenario.at_limit in (name, "points") or any((name, i) not in hopeless for i in range(len(side.victory)))
    ]


def on_generated(seed: int) -> tuple[Counter[str], Counter[str]]:
    """One game against `random` in each seat: all of them, and those in a seat that can win."""
    scenario = generated(seed)
    games = [outcomes(scenario, "tactician", "random", range(seed, seed + 1), [seat]) for seat in (0, 1)]
    return total(games), total(games[seat] for seat in seats_that_can_win(scenario))


def total(counts: Iterable[Counter[str]]) -> Counter[str]:
    return sum(counts, Counter())


def share(counts: Counter[str], outcome: str) -> str:
    rate = Rate(counts[outcome], counts.total())
    return f"{rate.value:.1%} ({rate.low:.1%} to {rate.high:.1%}) of {rate.games:,}"


def measure(pool: Executor) -> None:
    scenarios = {"raid": wb.load(CASES / "raid.yaml")} | {name: wb.load(name) for name in wb.bundled()}
    quick = range(FIRST_SEED, FIRST_SEED + QUICK_GAMES)
    unseen = list(pool.map(on_generated, range(FIRST_SEED, FIRST_SEED + GENERATED), chunksize=25))
    easy = {name: outcomes(each, "tactician", "random", quick) for name, each in scenarios.items()}
    even = {name: outcomes(each, "tactician", "tactician", quick, [0]) for name, each in scenarios.items()}
    print("| | target | measured, with its 95% interval |\n|---|---|---|")
    print(f"| tactician beats random | 95% | {share(total(easy.values()), 'won')} |")
    print(f"| two tacticians draw | under 5% | {share(total(even.values()), 'drawn')} |")
    for index, seats in enumerate(("every seat", "seats that can win")):
        measured = share(total(each[index] for each in unseen), "won")
        print(f"| tactician beats random, generated scenarios, {seats} | 80%, aim 90% | {measured} |")
    print("\n| scenario | tactician beats random | two tacticians draw |\n|---|---|---|")
    for name in scenarios:
        print(f"| {name} | {share(easy[name], 'won')} | {share(even[name], 'drawn')} |")


def main() -> None:
    with ProcessPoolExecutor() as pool:
        measure(pool)
