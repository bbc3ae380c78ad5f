"""The frame round a panel: its theme, its shortcuts, its language, and a place to say what went wrong."""

from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from pathlib import Path
from typing import Any, ParamSpec
from weakref import WeakSet

import anywidget
import ipywidgets
import traitlets
from IPython.display import publish_display_data

from workbench.text.errors import WorkbenchError
from workbench.text.language import current_language, language_is_chosen, set_language, supported
from workbench.text.messages import tr, word
from workbench.ui.common.failures import own_fault
from workbench.ui.common.lifetime import close_tree
from workbench.ui.common.revival import asleep_html, stopped_html
from workbench.ui.common.scripts import joined_scripts
from workbench.ui.common.threads import TURN

P = ParamSpec("P")
_HERE = Path(__file__).parent
_OPEN: "WeakSet[Shell]" = WeakSet()


class _Link(anywidget.AnyWidget):
    """The shell's hand in the browser. It shows the notice, and sets up the box that it sits in."""

    _esm = joined_scripts(_HERE / "presses.js", _HERE / "revival.js", _HERE / "shell.js")
    _css = (_HERE / "theme.css").read_text(encoding="utf-8")

    shortcuts = traitlets.List(traitlets.Unicode()).tag(sync=True)
    notice = traitlets.Dict().tag(sync=True)
    stopped = traitlets.Unicode().tag(sync=True)
    language = traitlets.Unicode().tag(sync=True)
    bookmark = traitlets.Dict().tag(sync=True)

    def translate(self) -> None:
        self.stopped, self.language = stopped_html(), current_language()


class Shell(ipywidgets.VBox):  # type: ignore[misc]
    """A focusable column of widgets, inside which keys do not reach JupyterLab. Closing it closes them all.

    `shortcuts` maps keys such as `ctrl+z`, `ctrl+shift+z`, `delete` or `p` to handlers; `ctrl` is also a Mac's Command.
    While the user types in a field, only `escape`, and `ctrl` keys that do not edit text, are taken.
    `on_language` is called when the language changes, by `switch_language` or to follow the browser.
    `on_press` is called when the pointer goes down while a meter inside is playing.

    Once its kernel has stopped, it says so and offers to run its cell again. `on_return` of the shell that then takes
    its place is given the last `bookmark`, if there was one.
    """

    def __init__(
        self,
        children: Sequence[ipywidgets.Widget] = (),
        *,
        shortcuts: Mapping[str, Callable[[], object]] | None = None,
        on_language: Callable[[], object] = lambda: None,
        on_press: Callable[[], object] = lambda: None,
        on_return: Callable[[Mapping[str, str]], object] = lambda place: None,
    ) -> None:
        self._shortcuts = dict(shortcuts or {})
        self._on_language, self._on_press, self._on_return = on_language, on_press, on_return
        self._link = _Link(shortcuts=list(self._shortcuts))
        self._link.translate()
        self._link.on_msg(self.guard(self._receive))
        super().__init__([self._link, *children])
        self.add_class("wb-shell")
        _OPEN.add(self)

    def fill(self, children: Sequence[ipywidgets.Widget]) -> None:
        """Show other widgets. Those that were shown stay open, for the caller to show again or to close."""
        self.children = [self._link, *children]

    def guard(self, handler: Callable[P, object]) -> Callable[P, None]:
        """The handler, made to run alone and to show its failure, which Jupyter would otherwise hide."""

        @wraps(handler)
        def guarded(*arguments: P.args, **options: P.kwargs) -> None:
            with TURN:
                try:
                    handler(*arguments, **options)
                except (WorkbenchError, OSError) as error:
                    self.say(str(error), tone="bad")
                except Exception as error:
                    self.say(own_fault(error), tone="bad")

        return guarded

    def say(self, words: object = "", *, tone: str = "info") -> None:
        """Show a notice over the panel until it is dismissed or replaced. Tones: info, good, warn, bad."""
        self._link.notice = {"words": word(words), "tone": tone, "dismiss": tr("Dismiss")} if word(words) else {}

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
        """The language is the kernel's, so every open panel follows."""
        set_language(language)
        for shell in list(_OPEN):
            shell._link.translate()
            shell._on_language()

    def _receive(self, _widget: object, message: Mapping[str, Any], _buffers: object) -> None:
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
        elif not language_is_chosen() and supported(message["locale"]) != current_language():
            self.switch_language(message["locale"])

    def _come_back(self, language: str, place: Mapping[str, str]) -> None:
        if language != current_language():
            self.switch_language(language)
        if place:
            self._on_return(place)

    def _ipython_display_(self) -> None:
        publish_display_data(self._repr_mimebundle_())  # type: ignore[no-untyped-call]
        publish_display_data({"text/html": asleep_html(), "text/plain": ""})  # type: ignore[no-untyped-call]

    def close(self) -> None:
        if self.comm is not None:
            super().close()
            self._shortcuts = {}
            self._on_language = self._on_press = lambda: None
            self._on_return = lambda place: None
            close_tree(self)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"
