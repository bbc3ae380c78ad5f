"""The games of one match on one seed, kept as one small row each."""

from collections import Counter
from collections.abc import Iterator

from workbench.balance.playing import Batch, Parcel
from workbench.balance.rows import ROW, Row, game_seeds
from workbench.balance.statistics import Estimate, Rate, mean_of, paired_difference
from workbench.bots.matches import Match, TallyKey
from workbench.engine.codes import NONE


def is_quick(match: Match) -> bool:
    """Whether a game takes well under a millisecond, rather than anything up to minutes."""
    return all(bot in ("random", "tactician") for bot in match.bots)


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
        self._chunks[first] = batch.rows
        self.games += len(rows)
        self.decisions += sum(row[4] for row in rows)
        self.seconds += batch.seconds
        self.lead += batch.lead
        self.endings.update(row[1:3] for row in rows)
        self.lengths.update(row[3] for row in rows)
        self.tally.update(batch.tally)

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

    def wins(self, side: int) -> int:
        """With NONE, the draws."""
        return sum(count for (winner, _), count in self.endings.items() if winner == side)

    def rate(self, side: int) -> Rate:
        return Rate(self.wins(side), self.games)

    def share(self, side: int) -> Rate:
        """A side's wins among the games that somebody won. Half is even, however many are drawn."""
        return Rate(self.wins(side), self.games - self.wins(NONE))

    def length(self) -> Estimate:
        return mean_of(self.lengths, span=self.match.scenario.round_limit)

    def length_at(self, fraction: float) -> int:
        """The length that this fraction of the games do not exceed."""
        seen = 0
        for rounds, count in sorted(self.lengths.items()):
            seen += count
            if seen >= fraction * self.games:
                return rounds
        return 0


class Pairs:
    """The games that two series both have, number by number."""

    def __init__(self, before: Series, after: Series) -> None:
        earlier = {row.game: row for row in before}
        self.rows = [(earlier[row.game], row) for row in after if row.game in earlier]
        self._sides = [list(each.match.scenario.sides) for each in (before, after)]
        self._longest = max(each.match.scenario.round_limit for each in (before, after))

    def change(self, side: str | None) -> Estimate:
        """In a side's win rate, or with None in the rate of draws. The two may list their sides in either order."""
        was, now = (NONE if side is None else sides.index(side) for sides in self._sides)
        return paired_difference((old.winner == was, new.winner == now) for old, new in self.rows)

    def change_in_length(self) -> Estimate:
        return mean_of(Counter(new.rounds - old.rounds for old, new in self.rows), span=self._longest)
