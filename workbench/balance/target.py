"""What tuning aims for, and how near a series of games comes to it."""

import math
from dataclasses import dataclass, replace
from numbers import Real
from typing import Any

from workbench.balance.series import Series
from workbench.balance.wording import decimal, percent
from workbench.bots.compiled.tally import WHOLE
from workbench.engine.codes import NONE
from workbench.model.values import shown
from workbench.text.errors import WorkbenchError
from workbench.text.messages import Message, msg

FEW_DRAWS = 0.05
MOST_DRAWS = 0.2


def logit(share: float) -> float:
    return math.log(share / (1 - share))


def bounded(name: str, value: Any, least: float, most: float) -> float:
    """An option that must be a number within bounds."""
    if isinstance(value, bool) or not isinstance(value, Real) or not least <= float(value) <= most:
        words = {"name": name, "least": f"{least:g}", "most": f"{most:g}", "value": shown(value)}
        raise WorkbenchError(msg('"{name}" takes a number from {least} to {most}, not {value}.', **words))
    return float(value)


@dataclass(frozen=True)
class Target:
    side: int
    share: float
    """Of the decided games."""
    tolerance: float
    rounds: float | None
    draws: float = FEW_DRAWS
    """The most that an edit may leave: evening a scenario out by letting nobody win is no help."""

    def allowing(self, series: Series) -> "Target":
        """A scenario that has more than a few draws need not lose them, unless they are very many."""
        return replace(self, draws=min(MOST_DRAWS, max(FEW_DRAWS, math.ceil(100 * series.rate(NONE).high) / 100)))

    @property
    def slack(self) -> float:
        """The tolerance of the mean length: a tenth, and at least half a round."""
        return max(0.5, (self.rounds or 0) / 10)

    def odds(self, series: Series) -> tuple[float, float]:
        """The side's log odds of winning, on which the effects of edits nearly add up, and their variance.

        Where one side all but never wins, how near it came stands in for the wins that it lacks.
        """
        won, lost = series.wins(self.side) + 0.5, series.wins(1 - self.side) + 0.5
        lead = series.lead / WHOLE / max(1, series.games) * (-1 if self.side else 1)
        return math.log(won / lost) + 2 * lead / min(won, lost), 1 / won + 1 / lost

    def miss(self, series: Series, doubt: float = 0) -> float:
        """How far off the games are, in tolerances. `doubt` gives them the benefit of that many standard errors."""
        odds, variance = self.odds(series)
        gap = max(0.0, abs(odds - logit(self.share)) - doubt * math.sqrt(variance))
        misses = [gap * self.share * (1 - self.share) / self.tolerance]
        draws = series.rate(NONE)
        misses.append(max(0.0, draws.value - doubt * (draws.value - draws.low) / 2 - self.draws) / self.tolerance)
        if self.rounds is not None:
            length = series.length()
            error = (length.high - length.low) / 4
            misses.append(max(0.0, abs(length.value - self.rounds) - doubt * error) / self.slack)
        return math.hypot(*misses)

    def met_by(self, series: Series) -> bool:
        """Whether whole intervals, not only estimates, lie within the tolerances."""
        share, length, rounds = series.share(self.side), series.length(), self.rounds
        even = self.share - self.tolerance <= share.low and share.high <= self.share + self.tolerance
        in_time = rounds is None or rounds - self.slack <= length.low <= length.high <= rounds + self.slack
        return even and in_time and series.rate(NONE).value <= self.draws

    def games_to_confirm(self) -> int:
        """Enough for an interval of two fifths of the tolerance on either side."""
        return math.ceil(self.share * (1 - self.share) * (1.96 / (0.4 * self.tolerance)) ** 2 / 500) * 500

    def words(self, side: object) -> Message:
        places = int(any(round(100 * each, 6) % 1 for each in (self.share, self.tolerance)))
        low, high = decimal(100 * (self.share - self.tolerance), places), percent(self.share + self.tolerance, places)
        aim = msg(
            "{side} wins {low} to {high} of the decided games, with at most {draws} of draws",
            side=side,
            low=low,
            high=high,
            draws=percent(self.draws),
        )
        if self.rounds is None:
            return aim
        short, long = decimal(self.rounds - self.slack), decimal(self.rounds + self.slack)
        return msg("{aim}, in {short} to {long} rounds on average", aim=aim, short=short, long=long)
