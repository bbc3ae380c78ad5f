"""Keeping up with a scenario while it is edited: games in the background, and readings as they come in."""

import threading
import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Literal, NamedTuple

from workbench.balance.crew import Crew, StoppedError
from workbench.balance.pool import Pool
from workbench.balance.statistics import Estimate
from workbench.balance.study import Study, change_over_trainings
from workbench.game.setup import tables_of
from workbench.model.scenario import Scenario
from workbench.text.messages import Message

GAMES = 4_000
"""Of the first look."""
FIRST_READING = 40
SEED = 1
KEPT_REVISIONS = 8
SETTLE_SECONDS = 0.1
"""The edit is painted first, and a burst of edits starts no games."""
PAUSE_SECONDS = 0.7
"""About as long as a drag. Even at the lowest priority, games slow the repaint that ends it."""
READING_SECONDS = {"looking": 0.2, "training": 1.0}
BATCH_SECONDS = 0.02
"""Short, as the batches that the workers already hold run on while an edit is being painted."""

Phase = Literal["looking", "training", "final"]


class Reading(NamedTuple):
    study: Study
    """A copy, which no thread changes."""
    phase: Phase
    """While it is `looking`, the tacticians' games are still coming in. They are all in by `training`."""
    work: tuple[Message, float] | None
    """What is being played, and how much of it is done."""
    change: Estimate | None
    """In the first side's win rate since the previous revision. It is worked out once, when all its games are in:
    asking again and again would sooner or later find an effect by chance."""
    by_veterans: bool
    """Whether the change is theirs."""
    same_play: bool
    """Whether the last edit changed only names, texts and the like."""


class Gauge:
    """Its methods return at once. `tell` is called from another thread, with a ticket and a reading or a failure."""

    def __init__(self, pool: Pool, tell: Callable[[object, Reading | Exception], object], games: int = GAMES) -> None:
        self._pool, self._tell, self._games = pool, tell, games
        self._stop = threading.Event()
        self._turn = threading.Lock()
        self._resting = False
        self._paused_until = 0.0
        self._revisions: dict[Hashable, Study] = {}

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

    def _study(self, scenario: Scenario, *, goes_on: bool) -> Study:
        """Revisions that play alike share one, so an undo or a new title costs no games.

        A new one `goes_on` from the veterans of the last that had any.
        """
        key = tuple(scenario.sides), tables_of(scenario).layout
        if (study := self._revisions.pop(key, None)) is None:
            earlier = (each.so_far() for each in reversed(self._revisions.values()) if goes_on)
            study = Study(scenario, SEED, starts=next(filter(None, earlier), ()))
        self._revisions[key] = study
        if len(self._revisions) > KEPT_REVISIONS:
            del self._revisions[next(iter(self._revisions))]
        return study

    def _play(self, scenario: Scenario, previous: Scenario | None, stop: threading.Event) -> None:
        revised = previous is not None and set(previous.sides) == set(scenario.sides)
        before = self._study(previous, goes_on=True) if previous is not None and revised else None
        study, side = self._study(scenario, goes_on=revised), next(iter(scenario.sides))
        phase: Phase = "looking"
        change, by_veterans, told = None, False, 0.0

        def read(work: tuple[Message, float] | None = None) -> None:
            nonlocal told
            told = time.monotonic()
            self._tell(stop, Reading(study.frozen(scenario), phase, work, change, by_veterans, before is study))

        def watch(stage: Message, done: int, total: int) -> None:
            if stop.wait(max(0.0, self._paused_until - time.monotonic())):
                return
            if total and study.first_look.games >= FIRST_READING and time.monotonic() > told + READING_SECONDS[phase]:
                read((stage, done / total))

        crew = Crew(executor=self._pool, stop=stop, watch=watch, batch_seconds=BATCH_SECONDS)
        # The last revision's games may have been cut short. Once nothing else is waiting, they are made up.
        crew.play([(each.first_look, self._games) for each in (study, before or study)])
        if before is not None and before is not study:
            change = change_over_trainings(before.first_look, study.first_look, side)
        if not study.done:
            phase = "training"
            read()
            study.run(crew)
        if before is not None and before is not study and before.usual.games >= study.usual.games:
            change, by_veterans = change_over_trainings(before.usual, study.usual, side), True
        phase = "final"
        read()
