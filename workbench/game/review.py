"""Each side's chances through a game, and the moves that changed them most."""

from typing import NamedTuple


class Standing(NamedTuple):
    """How the games that were played on from one position ended."""

    first: int = 0
    second: int = 0
    games: int = 0

    @property
    def score(self) -> float:
        """The first side's, with a draw as half."""
        return 0.5 + (self.first - self.second) / (2 * self.games)

    def plus(self, more: "Standing") -> "Standing":
        return Standing(self.first + more.first, self.second + more.second, self.games + more.games)


class Turn(NamedTuple):
    """A move, counted from 1, with the first side's score before and after it."""

    move: int
    before: float
    after: float


class Review(NamedTuple):
    moves: int
    standings: tuple[Standing, ...] = ()
    """At the set-up, and after each move."""
    turns: tuple[Turn, ...] = ()
    done: bool = False
