"""Whom a scenario favours once both sides have learnt it."""

import threading
from concurrent.futures import Executor
from contextlib import suppress
from typing import Any

from workbench import display
from workbench.balance import advice, claims, lessons, verdict
from workbench.balance.crew import Crew, StoppedError
from workbench.balance.happenings import Happenings
from workbench.balance.lessons import Lesson
from workbench.balance.options import hired, seed_from
from workbench.balance.study import Study
from workbench.balance.verdict import INTERVALS_NOTE, STOPPED_NOTE
from workbench.display import plain_data
from workbench.game.setup import tables_of
from workbench.model.given import GivenScenario, as_scenario
from workbench.text.messages import Message, msg


class Assessment:
    """It draws itself in a notebook.

    `share` is the score of `side`, the first, between veterans: from 0 to 1, with a draw as half. `low` is what that
    side keeps against the best reply found to its play, and `high` what its own best reply gets. `first_look` is its
    score between tacticians. A score for which no game was played is None.
    """

    def __init__(self, study: Study, found: list[Lesson] | None) -> None:
        """`found` is None if the search for lessons was not finished."""
        score = study.range()
        self.scenario = study.scenario
        self.side = next(iter(study.scenario.sides))
        self.share = score.value if study.usual.games else None
        self.low = score.low
        self.high = score.high
        self.settled = claims.is_settled(score)
        self.first_look = study.first_look.score(0).value if study.first_look.games else None
        self.lessons = tuple(found or ())
        self.interrupted = found is None
        self._study = study

    @property
    def verdict(self) -> str:
        """A few words, which claim no more than the range allows."""
        return str(claims.headline_of(self._study))

    @property
    def summary(self) -> list[str]:
        """The verdict with its figures, why it is unsettled if it is, and what good play never uses."""
        return [str(each) for each in (*advice.errors(self.scenario), *claims.findings(self._study), *self._unused())]

    def _unused(self) -> list[Message]:
        return list(advice.unused(Happenings(self._study.usual))) if self._study.done else []

    def _no_lessons(self) -> Message:
        if self.interrupted:
            return msg("This was not measured.")
        return msg("No single habit of the veterans is clearly worth anything, so no trick was found.")

    def _lessons_note(self) -> list[Message]:
        note = msg("A lesson's worth is what its side loses by doing as the tactician would, with no retraining.")
        return [note] * bool(self.lessons)

    def _method(self) -> list[Message]:
        said = [claims.method(self._study), *self._lessons_note(), INTERVALS_NOTE] * self._study.done
        return [*[STOPPED_NOTE] * self.interrupted, *said, *verdict.cautions(self.scenario)]

    def to_dict(self) -> dict[str, Any]:
        """The assessment as plain data, as `workbench assess --json` prints it."""
        figures = plain_data(self, "side", "share", "low", "high", "verdict", "settled", "first_look")
        return figures | plain_data(self, "lessons", "summary", "interrupted")

    def __str__(self) -> str:
        learnt = [f"- {each.text}" for each in self.lessons] or [str(self._no_lessons())]
        return "\n".join([*self.summary, "", *learnt, "", *map(str, self._method())])

    def __repr__(self) -> str:
        return f"<Assessment of {self.scenario!r}: {self.verdict}>"

    def _repr_html_(self) -> str:
        return display.draw("assessment", "assessment_html", self)


def assessed(study: Study, crew: Crew, *, more_work: float = 0) -> Assessment:
    """`more_work` is what the caller will go on to play, in games between tacticians."""
    with suppress(StoppedError, KeyboardInterrupt):
        study.look(crew)
        crew.foretell(study.work_left() + lessons.work_needed() + more_work, study.first_look)
        study.run(crew)
        return Assessment(study, lessons.lessons_of(study, crew))
    return Assessment(study, None)


def assess(
    scenario: GivenScenario,
    *,
    seed: int | None = 1,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: bool = True,
    stop: threading.Event | None = None,
) -> Assessment:
    """Train veterans on a scenario, and say whom it favours, how sure that is, and what they have learnt.

    The options are those of `simulate`. Interrupting returns what is known so far, with no verdict.
    """
    scenario = tables_of(as_scenario(scenario)).scenario
    with hired(workers, executor, progress, stop) as crew:
        return assessed(Study(scenario, seed_from(seed)), crew)
