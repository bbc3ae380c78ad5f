"""What the balance panel's pages share: a job in the background, its progress, and a result that may go stale."""

import threading
import time
from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

import ipywidgets

from workbench.balance.crew import Crew
from workbench.balance.pool import Pool
from workbench.editing.history import Opening
from workbench.model.scenario import Scenario
from workbench.render.figures import sheet
from workbench.render.markup import h
from workbench.text.errors import WorkbenchError
from workbench.text.messages import Message, tr
from workbench.ui.common.failures import own_fault
from workbench.ui.common.lifetime import close_tree, replace_children
from workbench.ui.common.threads import TURN, call_soon

R = TypeVar("R")
PROGRESS_SECONDS = 0.2


def row(*children: ipywidgets.Widget) -> Any:
    return ipywidgets.HBox(children).add_class("wb-row")


def text(*children: object) -> Any:
    return ipywidgets.HTML(sheet(*children, styled=False))


class Page(ipywidgets.VBox, Generic[R]):  # type: ignore[misc]
    """A subclass gives the controls, the `job` that they ask for, and the widgets that `present` its result."""

    def __init__(self, controls: Sequence[ipywidgets.Widget], *more: ipywidgets.Widget) -> None:
        """`controls` share a row with the start button, and `more` go under it."""
        self.scenario: Scenario | None = None
        self.result: R | None = None
        self.subject: Scenario | None = None
        """The revision that the job or the result is about."""
        self._sound = False
        self._running: tuple[threading.Event, Pool] | None = None
        self._trouble: object = None
        self.start = self.button("wb-start", self._begin, button_style="primary")
        self.stop = self.button("wb-stop", self._halt)
        self._bar = ipywidgets.FloatProgress(max=1).add_class("wb-progress")
        self._stage = ipywidgets.Label()
        self._forecast = ipywidgets.Label()
        self._note = ipywidgets.HTML()
        self._shown = ipywidgets.VBox().add_class("wb-result")
        self._busy = row(self.stop, self._bar, self._stage, self._forecast)
        super().__init__([row(self.start, *controls), *more, self._busy, self._note, self._shown])

    def job(self, scenario: Scenario) -> Callable[[Crew], R]:
        raise NotImplementedError

    def present(self, result: R) -> list[ipywidgets.Widget]:
        raise NotImplementedError

    def is_current(self) -> bool:
        return self.subject == self.scenario

    def button(self, name: str, action: Callable[[], object], **traits: object) -> Any:
        def clicked(_button: object) -> None:
            with TURN:
                self._guarded(action)

        button = ipywidgets.Button(**traits).add_class(name)
        button.on_click(clicked)
        return button

    def _guarded(self, action: Callable[[], object]) -> None:
        """Jupyter would hide a failure."""
        try:
            action()
        except Exception as error:
            self._fail(error)

    def _fail(self, error: Exception) -> None:
        self._trouble = error if isinstance(error, WorkbenchError) else own_fault(error)
        self.refresh()

    def show(self, scenario: Scenario, sound: bool) -> None:
        self.scenario, self._sound, self._trouble = scenario, sound, None
        self.refresh()

    def reopen(self, opening: Opening) -> None:
        """Another document was opened. What was found, or is being sought, is not about it."""
        self._halt()
        self.subject = self.result = self._running = None
        self.translate()

    def translate(self) -> None:
        self.stop.description = tr("Stop")
        replace_children(self._shown, [] if self.result is None else self.present(self.result))
        self.refresh()

    def refresh(self) -> None:
        running, stale = self._running is not None, self.subject is not None and not self.is_current()
        self.start.disabled = running or not self._sound
        self._busy.layout.display = None if running else "none"
        notes = [
            self._trouble and str(self._trouble),
            not self._sound and tr("The scenario has errors. Mend them, and bots will play it."),
            stale
            and tr("The scenario has been edited since. This is about an earlier revision: undo, or start again."),
        ]
        self._note.value = sheet((h("p.wb-trouble", note) for note in notes if note), styled=False)
        self._note.layout.display = None if any(notes) else "none"
        if stale != ("wb-stale" in self._shown._dom_classes):
            (self._shown.add_class if stale else self._shown.remove_class)("wb-stale")

    def _begin(self) -> None:
        if self._running is None and self.scenario is not None:
            job = self.job(self.scenario)
            self._running = running = threading.Event(), Pool()
            self.subject, self.result, self._trouble = self.scenario, None, None
            self._bar.value, self._stage.value, self._forecast.value = 0, "", ""
            self.translate()
            threading.Thread(target=self._work, args=(job, *running), name="balance job", daemon=True).start()

    def _halt(self) -> None:
        if self._running is not None:
            self._running[0].set()

    def _work(self, job: Callable[[Crew], R], stop: threading.Event, pool: Pool) -> None:
        told = 0.0

        def while_wanted(show: Callable[[], object]) -> None:
            call_soon(lambda: self.comm is not None and self._running == (stop, pool) and show())

        def watch(stage: Message, done: int, total: int) -> None:
            nonlocal told
            if total and (not done or time.monotonic() > told + PROGRESS_SECONDS):
                told = time.monotonic()
                while_wanted(lambda: self._progress(stage, done / total))

        def tell(news: Message) -> None:
            while_wanted(lambda: setattr(self._forecast, "value", str(news)))

        outcome: R | Exception
        try:
            outcome = job(Crew(executor=pool, stop=stop, watch=watch, tell=tell))
        except Exception as error:
            outcome = error
        finally:
            pool.stop()
        while_wanted(lambda: self._finish(outcome))

    def _progress(self, stage: Message, share: float) -> None:
        self._stage.value, self._bar.value = f"{stage}…", share

    def _finish(self, outcome: R | Exception) -> None:
        self._running = None
        if isinstance(outcome, Exception):
            self.subject = None
            self._fail(outcome)
        else:
            self.result = outcome
            self._guarded(self.translate)

    def close(self) -> None:
        if self.comm is not None:
            if self._running is not None:
                self._halt()
                self._running[1].stop()
            super().close()
            close_tree(self)
