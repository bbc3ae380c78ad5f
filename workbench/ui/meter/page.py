"""What the balance panel's pages share: a job in the background, its progress, and a result that may go stale."""

import time
from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from workbench.balance.crew import Crew
from workbench.balance.pool import Pool
from workbench.editing.history import Opening
from workbench.game import mode
from workbench.model.scenario import Scenario
from workbench.render.figures import sheet
from workbench.text.errors import WorkbenchError
from workbench.text.messages import Message, msg
from workbench.ui.common.jobs import Job
from workbench.ui.common.markup import Act, Html, Step, act, h, join
from workbench.ui.common.shell import Shell, own_fault

R = TypeVar("R")
PROGRESS_SECONDS = 0.2
HAS_ERRORS = msg("The scenario has errors. Mend them, and bots will play it.")
_STALE = msg("The scenario has been edited since. This is about an earlier revision: undo, or start again.")


def row(*children: object) -> Html:
    return h("div.wb-row", *children)


def text(*children: object) -> Html:
    return Html(sheet(*children, styled=False))


def button(label: object, does: Act, *, main: bool = False, sign: str = "", **more: object) -> Html:
    """It looks like one of ipywidgets'."""
    icon, kind = sign and h(f"i.fa.fa-{sign}", aria_hidden=True), "mod-primary" if main else ""
    return h(f"button.jupyter-button.{kind}", icon, label, does=does, **more)


def tick(label: object, value: bool, does: Act, *, style: str = "", title: object = None) -> Html:
    return h(f"label.wb-tick.{style}", h("input", does=does, type="checkbox", checked=value), label, title=title)


class Page(Generic[R]):
    """A subclass gives the `controls`, the `job` that they ask for, and the HTML that `present`s its result."""

    name: str
    title: Message
    start_label: Message

    def __init__(self, shell: Shell, draw: Step, values: dict[str, int]) -> None:
        """`values` are those of the controls."""
        self._shell, self._draw, self.values = shell, draw, values
        self.scenario, self.sound = Scenario(), False
        self.result: R | None = None
        self.subject: Scenario | None = None
        """The revision that the job or the result is about."""
        self.running: tuple[Job, Pool] | None = None
        self._trouble: object = None
        self._stage: Message | None = None
        self._estimate: Message | None = None
        self._share = 0.0

    def controls(self, start: Html) -> Html:
        raise NotImplementedError

    def job(self) -> Callable[[Crew], R]:
        raise NotImplementedError

    def present(self, result: R) -> Html:
        raise NotImplementedError

    def is_current(self) -> bool:
        return self.subject == self.scenario

    def follow(self, scenario: Scenario, sound: bool) -> None:
        self.scenario, self.sound, self._trouble = scenario, sound, None

    def reopen(self, opening: Opening) -> None:
        """Another document was opened. What was found, or is being sought, is not about it."""
        if self.running:
            self.running[0].cancel()
        self.subject = self.result = self.running = None

    def fail(self, error: Exception) -> None:
        self._trouble = error if isinstance(error, WorkbenchError) else own_fault(error)

    def number(self, name: str, label: object, least: int, most: int, **more: object) -> Html:
        def take(value: float | None) -> None:
            self.values[name] = max(least, min(int(value or 0), most))

        shown, does = min(self.values[name], most), Act(f"set {name}", take)
        field = h("input", does=does, type="number", value=shown, min=least, max=most, **more)
        return h("label.wb-number", label and h("span", label), field)

    def tick(self, name: str, label: object) -> Html:
        return tick(label, bool(self.values[name]), Act(f"set {name}", partial(self.values.__setitem__, name)))

    def regions(self) -> dict[str, Html]:
        stale = self.subject is not None and not self.is_current()
        idle = self.sound and not self.running
        start = button(self.start_label, Act(f"start {self.name}", self._start), main=True, disabled=not idle)
        bar = h("div.wb-progress", role="progressbar", style=f"--share:{self._share:.0%}")
        words = (h("span", each) for each in (self._stage and f"{self._stage}…", self._estimate))
        notes = [each for each in (self._trouble, not self.sound and HAS_ERRORS, stale and _STALE) if each]
        if mode.is_slow() and self.result is None:
            notes.append(mode.slow_notice())
        top = h(
            "div",
            self.controls(start),
            self.running and row(button(msg("Stop"), act(self._stop)), bar, words),
            notes and text(h("p.wb-trouble", note) for note in notes),
            data_key=self.name,
            data_stale=stale,
        )
        return {"controls": top, "result": join(self.result is not None and self.present(self.result))}

    def _start(self) -> None:
        if self.sound and not self.running:
            pool = Pool()
            self.running = self._shell.start(partial(self._work, self.job(), pool), self._failed, self._draw), pool
            self.subject, self._share = self.scenario, 0
            self.result = self._trouble = self._stage = self._estimate = None

    def _stop(self) -> None:
        if self.running:
            self.running[0].stop.set()

    def _work(self, play: Callable[[Crew], R], pool: Pool, job: Job) -> None:
        told = 0.0

        def watch(stage: Message, done: int, total: int) -> None:
            nonlocal told
            if total and (not done or time.monotonic() > told + PROGRESS_SECONDS):
                told = time.monotonic()
                job.hand_over(self._advance, stage, done / total)

        try:
            result = play(Crew(executor=pool, stop=job.stop, watch=watch, tell=partial(job.hand_over, self._foretell)))
        finally:
            pool.stop()
        job.hand_over(self._finish, result)

    def _advance(self, stage: Message, share: float) -> None:
        self._stage, self._share = stage, share

    def _foretell(self, estimate: Message) -> None:
        self._estimate = estimate

    def _finish(self, result: R) -> None:
        self.result, self.running = result, None

    def _failed(self, error: Exception) -> None:
        self.subject = self.running = None
        self.fail(error)
