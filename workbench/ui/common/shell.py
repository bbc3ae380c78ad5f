"""The frame round a view's panels: its theme, its shortcuts, its language, its jobs, and a place to say what failed."""

import logging
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any
from weakref import WeakSet

import anywidget
import ipywidgets
import traitlets
from IPython.display import publish_display_data

from workbench.text.errors import WorkbenchError, fault_words
from workbench.text.language import ViewLanguage, follow_browser, using_language
from workbench.text.messages import Message, tr, word
from workbench.ui.common.jobs import TURN, Job
from workbench.ui.common.markup import Step
from workbench.ui.common.revival import asleep_html, stopped_html
from workbench.ui.common.scripts import module

_HERE = Path(__file__).parent
_OPEN: "WeakSet[Shell]" = WeakSet()


def own_fault(error: Exception) -> Message:
    """Log an error that is no refusal of ours, and word it."""
    logging.getLogger("workbench").error("A panel failed", exc_info=error)
    return fault_words(error)


class _Link(anywidget.AnyWidget):
    """The shell's hand in the browser. It shows the notice, and sets up the box that it sits in."""

    _esm = module(_HERE / "shell.js")
    _css = (_HERE / "theme.css").read_text(encoding="utf-8")

    shortcuts = traitlets.List(traitlets.Unicode()).tag(sync=True)
    notice = traitlets.Dict().tag(sync=True)
    stopped = traitlets.Unicode().tag(sync=True)
    language = traitlets.Unicode().tag(sync=True)
    bookmark = traitlets.Dict().tag(sync=True)


class Shell(ipywidgets.VBox):  # type: ignore[misc]
    """A focusable column of widgets, inside which keys do not reach JupyterLab. Closing it closes them all.

    `shortcuts` maps keys such as `ctrl+z`, `ctrl+shift+z`, `delete` or `p` to handlers; `ctrl` is also a Mac's Command.
    While the user types in a field, only `escape`, and `ctrl` keys that do not edit text, are taken.
    `draw` shows the view as it now is. A view inside another is given that one's `language`.
    `on_press` is called when the pointer goes down while a meter inside is playing.

    Once its kernel has stopped, it says so and offers to run its cell again. `on_return` of the shell that then takes
    its place is given the last `bookmark`, if there was one.
    """

    def __init__(
        self,
        children: Sequence[ipywidgets.Widget] = (),
        *,
        shortcuts: Mapping[str, Step] | None = None,
        draw: Step = lambda: None,
        language: ViewLanguage | None = None,
        on_press: Step = lambda: None,
        on_return: Callable[[Mapping[str, str]], object] = lambda place: None,
    ) -> None:
        self.language, self._shortcuts = language or ViewLanguage(), dict(shortcuts or {})
        self._draw_view, self._on_press, self._on_return = draw, on_press, on_return
        self._jobs: WeakSet[Job] = WeakSet()
        self._link = _Link(shortcuts=list(self._shortcuts))
        self._link.on_msg(lambda _widget, message, _buffers: self._attempt(partial(self._receive, message)))
        super().__init__([self._link, *children])
        self.add_class("wb-shell")
        _OPEN.add(self)

    def _attempt(self, step: Step) -> None:
        """Run a step alone, in the view's language, and show its failure, which Jupyter would otherwise hide."""
        with TURN, using_language(self.language.code):
            try:
                step()
            except (WorkbenchError, OSError) as error:
                self.say(error, tone="bad")
            except Exception as error:
                self.say(own_fault(error), tone="bad")

    def perform(self, step: Step, draw: Step | None = None) -> None:
        """Run a step, and show the outcome even if it failed: with `draw`, or else by drawing the whole view."""
        with TURN:
            self._attempt(step)
            self._attempt(draw or self.redraw)

    def start(
        self, work: Callable[[Job], object], fail: Callable[[Exception], object], draw: Step | None = None
    ) -> Job:
        """Start a job, whose results are each performed. Closing the shell cancels it."""
        self._jobs.add(job := Job(work, partial(self.perform, draw=draw), fail))
        return job

    def redraw(self) -> None:
        with TURN, using_language(language := self.language.code):
            if self.comm is not None:
                if self._link.language != language:
                    self._link.stopped, self._link.language = stopped_html(), language
                self._draw_view()

    def say(self, words: object = "", *, tone: str = "info") -> None:
        """Show a notice over the panel until it is dismissed or replaced. Tones: info, good, warn, bad."""
        with using_language(self.language.code):
            text = word(words)
            self._link.notice = {"words": text, "tone": tone, "dismiss": tr("Dismiss")} if text else {}

    @property
    def notice(self) -> str:
        return str(self._link.notice.get("words", ""))

    def bookmark(self, place: Mapping[str, str]) -> None:
        """Leave word in the browser of where the user is."""
        self._link.bookmark = dict(place)

    def download(self, name: str, content: bytes | str) -> None:
        """Have the browser save a file."""
        self._link.send({"download": name}, [content.encode() if isinstance(content, str) else content])

    def switch_language(self, language: str) -> None:
        self.language.switch(language)
        _reword()

    def _receive(self, message: Mapping[str, Any]) -> None:
        if "shortcut" in message:
            self._shortcuts[message["shortcut"]]()
        elif "echo" in message:
            self._link.send(dict(message))
        elif "bookmark" in message:
            self._come_back(**message["bookmark"])
        elif "press" in message:
            self._on_press()
        elif "dismiss" in message:
            self.say()
        else:
            follow_browser(message["locale"])
            _reword()

    def _come_back(self, language: str, place: Mapping[str, str]) -> None:
        if language != self.language.code:
            self.switch_language(language)
        if place:
            self._on_return(place)

    def _ipython_display_(self) -> None:
        publish_display_data(self._repr_mimebundle_())  # type: ignore[no-untyped-call]
        publish_display_data({"text/html": asleep_html(), "text/plain": ""})  # type: ignore[no-untyped-call]

    def close(self) -> None:
        with TURN:
            if self.comm is not None:
                for job in self._jobs:
                    job.cancel()
                super().close()
                _close_tree(self)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"


def _close_tree(widget: ipywidgets.Widget) -> None:
    """Close a widget with its children, and the layout that ipywidgets would leave behind."""
    for child in getattr(widget, "children", ()):
        _close_tree(child)
    parts = [getattr(widget, name, None) for name in ("layout", "style")]
    for each in filter(None, [widget, *parts]):
        each.close()


def _reword() -> None:
    """Redraw each view whose language has changed under it."""
    for shell in list(_OPEN):
        if shell.comm is not None and shell._link.language != shell.language.code:
            shell._attempt(shell.redraw)
