"""A widget that shows HTML made in Python, and runs the act of whichever control is used."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import anywidget
import traitlets

from workbench.ui.common.scripts import with_patching
from workbench.ui.editor.markup import Act, Html

HERE = Path(__file__).parent


class Upload(NamedTuple):
    name: str
    data: bytes | None
    """`None` if the file was too large to send."""


class Panel(anywidget.AnyWidget):
    """`perform` is given each thing to do. It is expected to show the outcome, whether or not that failed."""

    _esm = with_patching(HERE / "panel.js")

    html = traitlets.Unicode().tag(sync=True)
    _answered = traitlets.Float().tag(sync=True)
    """The stamp of the last field that was dealt with. Until then, the page leaves what was typed in it alone."""

    def __init__(self, name: str, perform: Callable[[Callable[[], object]], None]) -> None:
        super().__init__()
        self.acts: Mapping[str, Act] = {}
        self._perform = perform
        self.add_class("wbe-panel").add_class(f"wbe-{name}")
        self.on_msg(self._receive)

    def show(self, content: Html) -> None:
        self.acts, self.html = content.acts, str(content)

    def _receive(self, _widget: object, message: Mapping[str, Any], buffers: Sequence[memoryview]) -> None:
        values = [message["value"]] if "value" in message else []
        if "files" in message:
            sent = iter(buffers)
            values = [[Upload(name, bytes(next(sent)) if fits else None) for name, fits in message["files"]]]
        with self.hold_sync():
            if chosen := self.acts.get(message["act"]):
                self._perform(lambda: chosen.run(*values))
            self._answered = message.get("stamp", self._answered)

    def __repr__(self) -> str:
        return "<Panel>"


class StyledPanel(Panel):
    """The one panel of an editor that brings the style sheet."""

    _css = "\n".join((HERE / name).read_text(encoding="utf-8") for name in ("layout.css", "controls.css", "pages.css"))
