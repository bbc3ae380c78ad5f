"""The games of one match on one seed, kept as one small row each."""

from __future__ import annotations

import copy
from array import array
from collections import Counter
from collections.abc import Container, Iterator
from dataclasses import replace

from workbench.balance.playing import Batch, Parcel
from workbench.balance.rows import ROW, WINNER_AT, Row, game_seeds
from workbench.balance.statistics import Estimate, Rate, mean_of, paired_difference, score_of
from workbench.bots.matches import Match, TallyKey
from workbench.bots.protocol import bot_name, is_built_in
from workbench.engine.codes import NONE
from workbench.model.scenario import Scenario

UNPLAYED = 2


def is_quick(match: Match) -> bool:
    """Whether a game takes about a millisecond, rather than anything up to minutes."""
    return all(is_built_in(bot) and bot_name(bot) != "search" for bot in match.bots)


class Series:
    def __init__(self, match: Match, seed: int) -> None:
        self.match, self.seed = match, seed
        self.parcel = Parcel(match)
        self.games = self.decisions = self.lead = 0
        self.seconds = 0.0
        """Summed over the workers."""
        self.endings: Counter[tuple[int, int]] = Counter()
        """How many games had each winner and goal."""
        self.lengths: Counter[int] = Counter()
        self.tally: Counter[TallyKey] = Counter()
        self._chunks: dict[int, bytes] = {}

    def add(self, first: int, batch: Batch) -> None:
        rows = list(ROW.iter_unpack(batch.rows))
        endings = self.endings + Counter(row[1:3] for row in rows)
        lengths = self.lengths + Counter(row[3] for row in rows)
        games, decisions, tally = len(rows), sum(row[4] for row in rows), self.tally + batch.tally
        # No call is made from here on, so an interrupt cannot leave a batch half counted.
        self._chunks[first] = batch.rows
        self.endings, self.lengths, self.tally = endings, lengths, tally
        self.games += games
        self.decisions += decisions
        self.seconds += batch.seconds
        self.lead += batch.lead

    def missing(self, games: range) -> list[range]:
        """Those of these games that are still to be played."""
        gaps, reached = [], games.start
        for first, rows in sorted(self._chunks.items()):
            gaps.append(range(reached, min(first, games.stop)))
            reached = max(reached, first + len(rows) // ROW.size)
        return [gap for gap in (*gaps, range(reached, games.stop)) if gap]

    def __iter__(self) -> Iterator[Row]:
        for _, rows in sorted(self._chunks.items()):
            yield from map(Row._make, ROW.iter_unpack(rows))

    def seeds(self) -> Iterator[int]:
        """Those of the rows, in the same order."""
        for first, rows in sorted(self._chunks.items()):
            yield from game_seeds(self.seed, range(first, first + len(rows) // ROW.size))

    def winners(self) -> array[int]:
        """By game number, with UNPLAYED in the gaps. The meter asks often, so no row is unpacked."""
        winners = array("b")
        for first, rows in sorted(self._chunks.items()):
            winners.frombytes(bytes([UNPLAYED]) * (first - len(winners)) + rows[WINNER_AT :: ROW.size])
        return winners

    def copy(self, scenario: Scenario) -> Series:
        """The games so far, as those of a scenario that plays the same."""
        other = copy.copy(self)
        other.match = replace(self.match, scenario=scenario)
        other._chunks = self._chunks.copy()
        return other

    def wins(self, side: int) -> int:
        """With NONE, the draws."""
        return sum(count for (winner, _), count in self.endings.items() if winner == side)

    def rate(self, side: int) -> Rate:
        return Rate(self.wins(side), self.games)

    def share(self, side: int) -> Rate:
        """A side's wins among the games that somebody won. Half is even, however many are drawn."""
        return Rate(self.wins(side), self.games - self.wins(NONE))

    def score(self, side: int) -> Estimate:
        """A side's wins among all the games, with a draw as half."""
        return score_of(self.wins(side), self.wins(NONE), self.games)

    def length(self) -> Estimate:
        return mean_of(self.lengths, least=1, most=self.match.scenario.round_limit)

    def length_at(self, fraction: float) -> int:
        """The length that this fraction of the games do not exceed."""
        seen = 0
        for rounds, count in sorted(self.lengths.items()):
            seen += count
            if seen >= fraction * self.games:
                return rounds
        return 0


def change_in_rate(before: Series, after: Series, side: str | None, among: Container[int] | None = None) -> Estimate:
    """In a side's win rate, or with None in the rate of draws, over the games that both series have, or some of them.

    The two may list their sides in either order.
    """
    was, now = (NONE if side is None else list(each.match.scenario.sides).index(side) for each in (before, after))
    winners: Iterator[tuple[int, int]] = zip(before.winners(), after.winners(), strict=False)
    if among is not None:
        winners = (pair for game, pair in enumerate(winners) if game in among)
    pairs: Counter[tuple[bool, bool]] = Counter()
    for (old, new), count in Counter(winners).items():
        if UNPLAYED not in (old, new):
            pairs[old == was, new == now] += count
    return paired_difference(gained=pairs[False, True], lost=pairs[True, False], pairs=pairs.total())


def change_in_score(before: Series, after: Series, side: int) -> Estimate:
    """Over the games that both series have."""
    halves = {side: 2, NONE: 1, 1 - side: 0}
    changes = Counter({2: 0, -2: 0})
    for (old, new), count in Counter(zip(before.winners(), after.winners(), strict=False)).items():
        if UNPLAYED not in (old, new):
            changes[halves[new] - halves[old]] += count
    pairs = changes.total()
    value = sum(change * count for change, count in changes.items()) / (2 * max(1, pairs))
    # As for rates, one pair each way keeps the interval honest where all the others agree.
    padded = mean_of(changes + Counter((2, -2)), least=-2, most=2)
    return Estimate(value, min(value, padded.low / 2), max(value, padded.high / 2))


def changes_in_length(before: Series, after: Series) -> Counter[int]:
    """How many of the games that both series have are longer by each number of rounds."""
    earlier = {row.game: row.rounds for row in before}
    return Counter(row.rounds - earlier[row.game] for row in after if row.game in earlier)
