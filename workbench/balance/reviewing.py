"""Reviewing a game: bots play on from each of its positions, with the hands as they really were."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, islice

from workbench.balance.statistics import z_for
from workbench.bots.matches import Match, Runner
from workbench.bots.protocol import AnyBot
from workbench.bots.seats import Cancelled
from workbench.game.review import Review, Standing, Turn
from workbench.model.scenario import Scenario

PASSES = (30, 90, 280)
"""The games from each position, added up. A game of more than `USUAL_MOVES` gets fewer."""
USUAL_MOVES = 120
CANDIDATES, CHECK, MOST_TURNS = 8, 1000, 5
SLIGHT = 0.05


def _doubt(standing: Standing) -> float:
    """The variance of its score, if anything too high."""
    share = (standing.score * standing.games + 1) / (standing.games + 2)
    return share * (1 - share) / standing.games


def reviews(
    scenario: Scenario, positions: Sequence[Sequence[int]], bot: AnyBot, cancelled: Cancelled | None = None
) -> Iterator[Review]:
    """Ever better ones, from the `saving.dump` of the set-up and of each move's outcome.

    The largest of many noisy swings is always too large, so those that it names are measured again on new games.
    """
    runner, seeds = Runner(Match(scenario, (bot, bot), position=tuple(positions[0]))), count(1)

    def play(at: int, games: int) -> Standing:
        runner.referee.position = list(positions[at])
        winners = Counter(runner.play(seed, cancelled).winner for seed in islice(seeds, games))
        return Standing(winners[0], winners[1], games)

    moves, standings = len(positions) - 1, [Standing()] * len(positions)
    for games in PASSES:
        each = math.ceil(games * min(1, USUAL_MOVES / len(positions)))
        standings = [known.plus(play(at, each)) for at, known in enumerate(standings)]
        yield Review(moves, tuple(standings))
    largest = sorted(range(1, moves + 1), key=lambda n: -abs(standings[n].score - standings[n - 1].score))[:CANDIDATES]
    fresh = {at: play(at, CHECK) for at in sorted({at for move in largest for at in (move - 1, move)})}
    turns = []
    for move in largest:
        before, after = fresh[move - 1], fresh[move]
        luck = z_for(len(largest)) * math.sqrt(_doubt(before) + _doubt(after))
        if abs(after.score - before.score) > max(SLIGHT, luck):
            turns.append(Turn(move, before.score, after.score))
    turns = sorted(turns, key=lambda turn: -abs(turn.after - turn.before))[:MOST_TURNS]
    standings = [known.plus(fresh.get(at, Standing())) for at, known in enumerate(standings)]
    yield Review(moves, tuple(standings), tuple(sorted(turns)), done=True)
