"""What a veteran has learnt, as plain data."""

import hashlib
import struct
import sys
from array import array
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from workbench.bots.compiled.weights import Knowledge


def packed(numbers: list[int]) -> bytes:
    """As `Weights.unpack` reads them."""
    words = array("i", numbers)
    if sys.byteorder == "big":
        words.byteswap()
    return words.tobytes()


@dataclass(frozen=True, repr=False)
class Veteran:
    """A bot that has practised one scenario. It plays either side, wherever a bot is asked for.

    `games` is how many it has practised, and `interrupted` whether its training was cut short.
    """

    _judgement: bytes = b""
    _critic: bytes = b""
    games: int = 0
    interrupted: bool = field(default=False, compare=False)
    name = "veteran"

    @cached_property
    def _digest(self) -> str:
        return hashlib.sha256(b"%d %b %b" % (len(self._judgement), self._judgement, self._critic)).hexdigest()

    def __repr__(self) -> str:
        return f"<Veteran of {self.games} games{', interrupted' * self.interrupted}>"


def loosened(veteran: Veteran) -> Veteran:
    """One that plays the same, but takes steps as long as it did after a ninth of its practice."""
    numbers = list(struct.unpack(f"<{len(veteran._judgement) // 4}i", veteran._judgement))
    numbers[2::3] = [root // 3 + 1 for root in numbers[2::3]]
    return replace(veteran, _judgement=packed(numbers))


@lru_cache(maxsize=6)
def knowledge_of(veteran: Veteran) -> Knowledge:
    """Shared by all who only read it."""
    knowledge = Knowledge()
    knowledge.unpack(veteran._judgement, veteran._critic)
    return knowledge


@dataclass(frozen=True)
class Veterans:
    """One or more veterans who take turns in a seat, by the game's seed."""

    members: tuple[Veteran, ...]
    stride: int = 1
    """With 1 in one seat and their number in the other, each meets each. With the same, each meets its opposite."""
    searching: bool = False
    dropped: tuple[int, ...] | None = None
    """The habits that they must do without. With none at all, their habits are counted."""

    @property
    def name(self) -> str:
        return "search" if self.searching else "veteran"

    def turn(self, seed: int) -> int:
        """Which of them plays a game."""
        return seed // self.stride % len(self.members)


def each_against_each(members: tuple[Veteran, ...], *, searching: bool = False) -> tuple[Veterans, Veterans]:
    return Veterans(members, 1, searching), Veterans(members, len(members), searching)
