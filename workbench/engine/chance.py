"""Draws and dice: listed ones first, then a seeded generator that gives the same numbers compiled or not."""

from typing import Final, final

from mypy_extensions import i64

from workbench.engine.codes import NONE

MASK: Final = 0xFFFFFFFF
SEED_RANGE: Final = 1 << 62


@final
class Generator:
    """Chris Doty-Humphrey's SFC32. Its sums stay far below 2**63, where compiled and Python ints would part."""

    def __init__(self, seed: i64) -> None:
        self.a: i64 = 0
        self.b: i64 = 0
        self.c: i64 = 0
        self.counter: i64 = 0
        self.seed(seed)

    def seed(self, seed: i64) -> None:
        """Start again from a seed, from 0 up to SEED_RANGE."""
        self.a = 0
        self.b = seed & MASK
        self.c = seed >> 32
        self.counter = 1
        for _ in range(15):
            self.below(1)

    def below(self, bound: i64) -> i64:
        """A number from 0 up to `bound`, which is under 2**31."""
        result = (self.a + self.b + self.counter) & MASK
        self.counter = (self.counter + 1) & MASK
        self.a = self.b ^ self.b >> 9
        self.b = (self.c * 9) & MASK
        self.c = ((self.c << 21 | self.c >> 11) + result) & MASK
        return result * bound >> 32


@final
class Script:
    """Outcomes fixed in advance, and how many outcomes, fixed or not, there have been."""

    def __init__(self) -> None:
        self.listed: list[int] = []
        self.used: i64 = 0

    def next(self) -> i64:
        """The next listed outcome, or NONE."""
        self.used += 1
        return self.listed[self.used - 1] if self.used <= len(self.listed) else NONE


class ChanceError(Exception):
    """A listed draw that the deck does not hold, or an unlisted outcome where all must be listed.

    The state is left halfway through the move, so its owner must restore it.
    """

    def __init__(self, side: int, card: int) -> None:
        super().__init__()
        self.side = side  # NONE for a die
        self.card = card  # NONE if nothing was listed


@final
class Chance:
    """The generator turns once for every outcome, listed or not, so a replayed game goes on as the original would."""

    def __init__(self) -> None:
        self.generator = Generator(0)
        self.draws = [Script(), Script()]
        self.dice = Script()
        self.listed_only = False

    def restart(self, seed: i64) -> None:
        self.generator.seed(seed)
        self.draws[0].used = 0
        self.draws[1].used = 0
        self.dice.used = 0

    def roll(self) -> i64:
        face = self.generator.below(10) + 1
        listed = self.dice.next()
        if listed == NONE and self.listed_only:
            raise ChanceError(NONE, NONE)
        return face if listed == NONE else listed

    def dump(self) -> list[i64]:
        g = self.generator
        return [g.a, g.b, g.c, g.counter, self.draws[0].used, self.draws[1].used, self.dice.used]

    def restore(self, saved: list[i64]) -> None:
        g = self.generator
        g.a, g.b, g.c, g.counter, self.draws[0].used, self.draws[1].used, self.dice.used = saved
