"""Keeping up with a scenario while it is edited: games in the background, and readings as they come in."""

import threading
import time
from collections.abc import Callable, Hashable
from typing import Literal, NamedTuple

from workbench.balance.changes import changes
from workbench.balance.crew import Crew
from workbench.balance.pool import Pool
from workbench.balance.statistics import Estimate
from workbench.balance.study import Study, change_over_trainings
from workbench.game import mode
from workbench.game.setup import tables_of
from workbench.model.scenario import Scenario
from workbench.text.messages import Message

GAMES = 4_000
"""Of the first look."""
ROUGH_GAMES = 300
"""All that an interpreted engine plays."""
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

Phase = Literal["looking", "training", "final", "rough"]


class Reading(NamedTuple):
    study: Study
    """A copy, which no thread changes."""
    phase: Phase
    """While it is `looking`, the tacticians' games are still coming in. They are all in by `training`, or by `rough`,
    where an interpreted engine stops."""
    work: tuple[Message, float] | None
    """What is being played, and how much of it is done."""
    change: Estimate | None
    """In the first side's win rate since the previous revision. It is worked out once, when all its games are in:
    asking again and again would sooner or later find an effect by chance."""
    by_veterans: bool
    """Whether the change is theirs."""
    same_play: bool
    """Whether the last edit changed only names, texts and the like."""
    edited: list[Message]
    """What it changed, in the game's words."""


Tell = Callable[[Reading], object]


class Gauge:
    """`measure` is for a background thread. The other methods return at once."""

    def __init__(self, pool: Pool, games: int = GAMES) -> None:
        self._rough = mode.is_slow()
        self._pool, self._games = pool, min(games, ROUGH_GAMES) if self._rough else games
        self._turn = threading.Lock()
        self._resting = False
        self._paused_until = 0.0
        self._revisions: dict[Hashable, Study] = {}

    def wake(self) -> None:
        """End a pause or a rest."""
        self._resting, self._paused_until = False, 0.0

    def pause(self) -> None:
        """Hand out no games for a moment, or until the next revision."""
        self._paused_until = time.monotonic() + PAUSE_SECONDS

    def rest(self) -> None:
        """End the workers, once any measuring has been told to stop."""
        self._resting = True
        self._pool.stop()

    def measure(self, scenario: Scenario, previous: Scenario | None, stop: threading.Event, tell: Tell) -> None:
        """Tell readings until the final one. Raises `StoppedError` once `stop` is set."""
        if stop.wait(SETTLE_SECONDS):
            return
        with self._turn:
            try:
                self._play(scenario, previous, stop, tell)
            finally:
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

    def _play(self, scenario: Scenario, previous: Scenario | None, stop: threading.Event, tell: Tell) -> None:
        revised = previous is not None and set(previous.sides) == set(scenario.sides)
        before = self._study(previous, goes_on=True) if previous is not None and revised else None
        study, side = self._study(scenario, goes_on=revised), next(iter(scenario.sides))
        phase: Phase = "looking"
        change, by_veterans, told = None, False, 0.0
        edited = changes(previous, scenario) if previous is not None and revised else []

        def read(work: tuple[Message, float] | None = None) -> None:
            nonlocal told
            told = time.monotonic()
            tell(Reading(study.frozen(scenario), phase, work, change, by_veterans, before is study, edited))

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
        if self._rough:
            phase = "rough"
            read()
            return
        if not study.done:
            phase = "training"
            read()
            crew.backlog = 1  # a spare turn of practice would run on through a pause
            study.run(crew)
        if before is not None and before is not study and before.usual.games >= study.usual.games:
            change, by_veterans = change_over_trainings(before.usual, study.usual, side), True
        phase = "final"
        read()
