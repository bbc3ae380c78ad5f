"""A widget that shows HTML made in Python, and runs the act of whichever control is used."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from workbench.render.markup import NO_MATHS
from workbench.ui.common.markup import Act, Html, Step
from workbench.ui.common.scripts import module

Upload = tuple[str, bytes | None]
"""A file's name, and its content unless it was too large to send."""


class Panel(anywidget.AnyWidget):
    """`perform` is given each thing to do. It is expected to show the outcome, whether or not that failed.

    Each `region` of the `frame` is a trait, so only those that change are sent. With no frame there is one, `html`.
    `data` become the panel's `data-` attributes. A subclass may bring a style sheet, as `_css`.
    """

    _esm = module(Path(__file__).with_name("panel.js"))
    _frame = traitlets.Unicode().tag(sync=True)
    _data = traitlets.Dict().tag(sync=True)
    _answered = traitlets.Float().tag(sync=True)
    """The stamp of the last field that was dealt with. Until then, the page leaves what was typed in it alone."""

    def __init__(self, perform: Callable[[Step], object], *classes: str, frame: str = "", **data: str) -> None:
        self.regions = {name: Html() for name in re.findall(r'data-region="(\w+)"', frame) or ["html"]}
        self.add_traits(**{name: traitlets.Unicode().tag(sync=True) for name in self.regions})
        super().__init__(_frame=str(frame), _data=data, _dom_classes=(*classes, *NO_MATHS))
        self._perform = perform
        self.on_msg(self._receive)

    @property
    def acts(self) -> Mapping[str, Act]:
        return {key: does for each in self.regions.values() for key, does in each.acts.items()}

    def show(self, **regions: Html) -> None:
        self.regions |= regions
        with self.hold_sync():
            for name, content in regions.items():
                setattr(self, name, str(content))

    def focus_on(self, selector: str) -> None:
        self.send({"focus": selector})

    def _receive(self, _widget: object, message: Mapping[str, Any], buffers: Sequence[memoryview]) -> None:
        values = [message["value"]] if "value" in message else []
        if "files" in message:
            sent = iter(buffers)
            values = [[(name, bytes(next(sent)) if fits else None) for name, fits in message["files"]]]
        if chosen := self.acts.get(message["act"]):
            self._perform(partial(chosen.run, *values))
        self._answered = message.get("stamp", self._answered)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"
