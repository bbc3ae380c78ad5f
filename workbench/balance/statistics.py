"""Rates, means and differences, each with its 95% interval."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import NormalDist

from workbench.balance.wording import decimal, percent
from workbench.display import plain_data
from workbench.text.messages import Message, msg, plural

Z = NormalDist().inv_cdf(0.975)
TENTHS_FROM = 20_000
"""With fewer games, tenths of a point would be noise."""


def z_for(comparisons: int) -> float:
    """The width, in standard errors, at which this many intervals all hold 95% of the time (Bonferroni)."""
    return NormalDist().inv_cdf(1 - 0.025 / max(1, comparisons))


def _wilson(count: float, games: int, sign: int) -> float:
    spread = Z * math.sqrt(count * (1 - count / games) + Z * Z / 4)
    return min(1.0, max(0.0, (count + Z * Z / 2 + sign * spread) / (games + Z * Z)))


@dataclass(frozen=True, repr=False)
class Rate:
    """`count` out of `games`, with Wilson's 95% interval, which stays sound near 0 and 1 and for few games."""

    count: int
    games: int

    @property
    def value(self) -> float:
        return self.count / self.games if self.games else 0.0

    @property
    def low(self) -> float:
        return _wilson(self.count, self.games, -1) if self.count else 0.0

    @property
    def high(self) -> float:
        return _wilson(self.count, self.games, +1) if self.count < self.games else 1.0

    def to_dict(self) -> dict[str, float]:
        return plain_data(self, "count", "games", "value", "low", "high")

    def __str__(self) -> str:
        return str(rate_words(self))

    def __repr__(self) -> str:
        return f"<Rate {self}>"


@dataclass(frozen=True, repr=False)
class Estimate:
    """A mean or a difference, with its 95% interval."""

    value: float
    low: float
    high: float

    def to_dict(self) -> dict[str, float]:
        return plain_data(self, "value", "low", "high")

    def __repr__(self) -> str:
        return f"<Estimate {self.value:.3f} ({self.low:.3f} to {self.high:.3f})>"


def score_of(wins: int, draws: int, games: int) -> Estimate:
    """With a draw as half a win. Draws steady a score, so Wilson's interval is if anything too wide."""
    if not games:
        return Estimate(0.5, 0, 1)
    points = wins + draws / 2
    return Estimate(points / games, _wilson(points, games, -1), _wilson(points, games, +1))


def widened(estimate: Estimate, margin: float) -> Estimate:
    """A difference of rates, with a further doubt that has nothing to do with the first."""
    below, above = math.hypot(estimate.value - estimate.low, margin), math.hypot(estimate.high - estimate.value, margin)
    return Estimate(estimate.value, max(-1, estimate.value - below), min(1, estimate.value + above))


def excludes(figure: Rate | Estimate, value: float = 0, *, among: int = 1) -> bool:
    """Whether a figure differs from a value by more than chance. One picked from `among` several must differ more."""
    widen = z_for(among) / Z
    return not (figure.low - figure.value) * widen <= value - figure.value <= (figure.high - figure.value) * widen


def mean_of(values: Mapping[int, int], *, least: int, most: int) -> Estimate:
    """Of values with how often each came. The interval keeps within what a value can be."""
    count = sum(values.values())
    mean = sum(value * times for value, times in values.items()) / count if count else 0.0
    if count < 2:
        return Estimate(max(least, mean), least, most)
    variance = math.fsum((value - mean) ** 2 * times for value, times in values.items()) / (count - 1)
    # Student's t, by the first terms of its expansion in the degrees of freedom.
    t = Z + (Z**3 + Z) / (4 * (count - 1)) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * (count - 1) ** 2)
    margin = t * math.sqrt(variance / count)
    return Estimate(mean, max(least, mean - margin), min(most, mean + margin))


def paired_difference(*, gained: int, lost: int, pairs: int) -> Estimate:
    """The change in a rate, from pairs of games of which only the second was won (`gained`), or only the first.

    The interval is Bonett and Price's. It is narrower the more the pairs agree, and holds for independent games too.
    """
    if not pairs:
        return Estimate(0, -1, 1)
    up, down = (gained + 1) / (pairs + 2), (lost + 1) / (pairs + 2)
    margin = Z * math.sqrt((up + down - (up - down) ** 2) / (pairs + 2))
    value = (gained - lost) / pairs
    return Estimate(value, max(-1, min(value, up - down - margin)), min(1, max(value, up - down + margin)))


def rate_parts(rate: Rate | Estimate) -> tuple[Message, Message]:
    """A rate or a score, such as "52%" and "49 to 55". An interval is never rounded into a certainty."""
    places = int(isinstance(rate, Rate) and rate.games >= TENTHS_FROM)
    step = 10**-places
    low, high = decimal(min(100 * rate.low, 100 - step), places), decimal(max(100 * rate.high, step), places)
    return percent(rate.value, places), msg("{low} to {high}", low=low, high=high)


def rate_words(rate: Rate | Estimate) -> Message:
    if isinstance(rate, Rate) and not rate.games:
        return msg("no games")
    value, span = rate_parts(rate)
    return msg("{value} ({span})", value=value, span=span)


def points_span(difference: Estimate) -> tuple[Message, int]:
    """Such as "+1 to +7", and its decimal places: tenths are shown where whole points would hide which side of zero."""
    bounds = 100 * difference.low, 100 * difference.high
    places = int(bounds[1] - bounds[0] < 1 or (excludes(difference) and min(map(abs, bounds)) <= 0.5))
    low, high = (decimal(each, places, signed=True) for each in bounds)
    return msg("{low} to {high}", low=low, high=high), places


def points_words(difference: Estimate) -> Message:
    """A difference of rates, such as "+4 points (+1 to +7)"."""
    (span, places), points = points_span(difference), 100 * difference.value
    value, count = decimal(points, places, signed=True), 2 if places else round(abs(points))
    return plural("{value} point ({span})", "{value} points ({span})", count, value=value, span=span)


def mean_words(mean: Estimate, *, signed: bool = False) -> Message:
    value, low, high = (decimal(each, signed=signed) for each in (mean.value, mean.low, mean.high))
    return msg("{value} ({span})", value=value, span=msg("{low} to {high}", low=low, high=high))
