"""Chance, roots and odds in whole numbers, so that every processor gets the same ones. No product reaches 2**63."""

from typing import Final

from mypy_extensions import i64

LOW_31: Final = 0x7FFFFFFF
ONE: Final = 1 << 16
"""A certainty, and a log odds of 1."""
STEP_BITS: Final = 11
STEPS: Final = 512


def _decays() -> list[i64]:
    """Of e**(-n/32), for each n. The factor is that for n = 1, out of 2**30."""
    values: list[i64] = [1 << 30]
    for _ in range(STEPS):
        values.append(values[-1] * 1_040_706_261 >> 30)
    return [value >> 14 for value in values]


DECAYS: Final = _decays()


def mix(seed: i64, number: i64) -> i64:
    """A well-stirred number under 2**31, from two under 2**62."""
    x = ((seed ^ seed >> 31) & LOW_31) * 0x2C1B3C6D + ((number ^ number >> 31) & LOW_31) * 0x297A2D39 + 0x3C6EF372
    x = ((x ^ x >> 29) & LOW_31) * 0x5BD1E995
    x = ((x ^ x >> 27) & LOW_31) * 0x45D9F3B5
    return x >> 24 & LOW_31


def square_root(number: i64) -> i64:
    root: i64 = 0
    bit: i64 = 1 << 30
    while bit:
        if (root + bit) * (root + bit) <= number:
            root += bit
        bit >>= 1
    return root


def decay(amount: i64) -> i64:
    """e**-amount, for an amount that is not negative. Both are out of ONE."""
    step = amount >> STEP_BITS
    if step >= STEPS:
        return 0
    above = DECAYS[step]
    return above - ((above - DECAYS[step + 1]) * (amount - (step << STEP_BITS)) >> STEP_BITS)


def logistic(log_odds: i64) -> i64:
    """The chance that has these log odds."""
    if log_odds < 0:
        return ONE - ONE * ONE // (ONE + decay(-log_odds))
    return ONE * ONE // (ONE + decay(log_odds))


def sway(chance: i64) -> i64:
    """How much a chance changes with its log odds."""
    return chance * (ONE - chance) >> 16
