"""Keeping up with a scenario while it is edited: games in the background, and readings as they come in."""

import threading
import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import NamedTuple

from workbench.balance.crew import Crew, StoppedError
from workbench.balance.pool import Pool
from workbench.balance.series import Series, change_in_rate
from workbench.balance.statistics import Estimate
from workbench.bots.matches import Match
from workbench.game.setup import tables_of
from workbench.model.base import origin_of
from workbench.model.scenario import Scenario

GAMES = 10_000
"""Enough for one point either way."""
FIRST_READING = 40
SEED = 1
KEPT_REVISIONS = 32
SETTLE_SECONDS = 0.1
"""The edit is painted first, and a burst of edits starts no games."""
PAUSE_SECONDS = 0.7
"""About as long as a drag. Even at the lowest priority, games slow the repaint that ends it."""
READING_SECONDS = 0.2
BATCH_SECONDS = 0.02
"""Short, as the batches that the workers already hold run on while an edit is being painted."""


class Reading(NamedTuple):
    series: Series
    """A copy, which no thread changes."""
    change: Estimate | None
    """In the first side's win rate, since the previous revision."""
    same_play: bool
    """Whether the last edit changed only names, texts and the like."""
    final: bool


class Gauge:
    """Its methods return at once. `tell` is called from another thread, with a ticket and a reading or a failure."""

    def __init__(self, pool: Pool, tell: Callable[[object, Reading | Exception], object], games: int = GAMES) -> None:
        self._pool, self._tell, self._games = pool, tell, games
        self._stop = threading.Event()
        self._turn = threading.Lock()
        self._resting = False
        self._paused_until = 0.0
        self._revisions: dict[Hashable, Series] = {}

    def measure(self, scenario: Scenario, previous: Scenario | None) -> object:
        """Drop the games in hand and start on these. Readings that bear another ticket than this one are stale."""
        self.cancel()
        self._stop, self._resting, self._paused_until = threading.Event(), False, 0.0
        arguments = scenario, previous, self._stop
        threading.Thread(target=self._work, args=arguments, name="balance meter", daemon=True).start()
        return self._stop

    def pause(self) -> None:
        """Hand out no games for a moment, or until the next revision."""
        self._paused_until = time.monotonic() + PAUSE_SECONDS

    def cancel(self) -> None:
        self._stop.set()

    def rest(self) -> None:
        """Cancel, and end the workers."""
        self._resting = True
        self.cancel()
        self._pool.stop()

    def _work(self, scenario: Scenario, previous: Scenario | None, stop: threading.Event) -> None:
        if stop.wait(SETTLE_SECONDS):
            return
        with self._turn:
            try:
                with suppress(StoppedError):
                    self._play(scenario, previous, stop)
            except Exception as error:
                self._tell(stop, error)
            if self._resting:  # a batch may have slipped in, and started the workers again
                self._pool.stop()

    def _series(self, scenario: Scenario) -> Series:
        """Revisions that play alike share their games, so an undo or a new title costs none."""
        key = tuple(scenario.sides), tables_of(scenario).layout
        series = self._revisions[key] = (
            self._revisions.pop(key) if key in self._revisions else Series(Match(scenario), SEED)
        )
        if len(self._revisions) > KEPT_REVISIONS:
            del self._revisions[next(iter(self._revisions))]
        return series

    def _play(self, scenario: Scenario, previous: Scenario | None, stop: threading.Event) -> None:
        before = self._series(previous) if previous is not None and same_work(previous, scenario) else None
        series, told = self._series(scenario), 0.0

        def read(*_: object, final: bool = False) -> None:
            nonlocal told
            if stop.wait(max(0.0, self._paused_until - time.monotonic())):
                return
            if final or (series.games >= FIRST_READING and time.monotonic() > told + READING_SECONDS):
                told, change = time.monotonic(), None
                if before is not None and before is not series and before.games >= FIRST_READING:
                    change = change_in_rate(before, series, next(iter(scenario.sides)))
                self._tell(stop, Reading(series.copy(scenario), change, before is series, final))

        crew = Crew(executor=self._pool, stop=stop, watch=read, batch_seconds=BATCH_SECONDS)
        # The last revision's games may have been cut short. Once nothing else is waiting, they sharpen the change.
        crew.play([(series, self._games), (before or series, self._games)])
        read(final=True)


def same_work(old: Scenario, new: Scenario) -> bool:
    """Whether one is a revision of the other, rather than another file that was opened."""
    return set(old.sides) == set(new.sides) and origin_of(old).path in (None, origin_of(new).path)
