"""The widget that shows all of the table but the board."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from workbench.ui.common.scripts import with_patching

REGIONS = ("hand", "prompt", "latest", "timeline", "sides", "forecast", "tabs", "older", "page", "note", "sheet")
"""A trait each, so that only those that have changed are sent."""

_HERE = Path(__file__).parent
_Regions: Any = type("_Regions", (anywidget.AnyWidget,), {name: traitlets.Unicode().tag(sync=True) for name in REGIONS})


class Panel(_Regions):  # type: ignore[misc]
    """Shows HTML made in Python, and sends back `{"do": command, "value": ...}` when one of `controls` is used."""

    _esm = with_patching(_HERE / "panel.js")
    _css = (_HERE / "table.css").read_text(encoding="utf-8")

    map_size = traitlets.List([1, 1]).tag(sync=True)

    def show(self, regions: Mapping[str, str]) -> None:
        with self.hold_sync():
            for name in REGIONS:
                setattr(self, name, str(regions[name]))

    def focus_note(self) -> None:
        self.send({"focus": "[data-submit]"})

    def __repr__(self) -> str:
        return "<Panel>"
