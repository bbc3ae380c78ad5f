"""The `BoardWidget` widget."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Literal

import anywidget
import traitlets

from workbench.model.scenario import Scenario
from workbench.render.board import LAYERS
from workbench.render.overlay import Overlay
from workbench.render.pieces import Position
from workbench.ui.board.gesture import Gesture, read_gesture
from workbench.ui.board.traits import PARTS, board_traits
from workbench.ui.common.scripts import module

Mode = Literal["pan", "pieces", "move", "paint"]

_HERE = Path(__file__).parent

_Parts: Any = type("_Parts", (anywidget.AnyWidget,), {name: traitlets.Any({}).tag(sync=True) for name in PARTS})


class BoardWidget(_Parts):  # type: ignore[misc]
    """The map table. It fills its parent's width; give it a height with `layout.height`, or let a flex box stretch it.

    `mode` says what a drag does. `pan`: it pans. `pieces`: it moves a piece, or else pans. `move`: it moves a piece or
    a tile (with the others marked `select`); from the bare table, or with Shift, it draws a rubber band. `paint`: it is
    a stroke, even if it is only a click. The right and middle buttons always pan.
    """

    _esm = module(_HERE / "board.js")
    _css = (_HERE / "board.css").read_text(encoding="utf-8")

    mode = traitlets.Enum(["pan", "pieces", "move", "paint"], "pan").tag(sync=True)
    _layers = traitlets.Any(LAYERS).tag(sync=True)
    _part_names = traitlets.Any(PARTS).tag(sync=True)
    _frame = traitlets.Any({"bounds": [0, 0, 600, 400], "stagger": "rows"}).tag(sync=True)
    _legend = traitlets.Unicode().tag(sync=True)
    _words = traitlets.Any({}).tag(sync=True)

    def __init__(self, *, mode: Mode = "pan", slots: bool = False) -> None:
        super().__init__(mode=mode)
        self.slots = slots
        """Whether `show` draws the empty places all round the map."""
        self.fragments: dict[str, str] = {}

    def show(self, scenario: Scenario, position: Position | None = None, *, overlay: Overlay | None = None) -> None:
        """Draw the set-up, or a position, in the current language. A view that the user has zoomed stays as it is."""
        self.fragments, traits = board_traits(scenario, position, overlay, slots=self.slots)
        with self.hold_sync():
            for name, value in traits.items():
                if getattr(self, name) != value:
                    setattr(self, name, value)

    def fit(self) -> None:
        """Show the whole map, and go on doing so as it changes."""
        self.send({"do": "fit"})

    def reveal(self, tiles: Sequence[str]) -> None:
        """Bring some tiles into view, if they are not."""
        self.send({"do": "reveal", "tiles": list(tiles)})

    def on_gesture(self, handler: Callable[[Gesture], object]) -> None:
        self.on_msg(lambda _widget, message, _buffers: handler(read_gesture(message)))

    def __repr__(self) -> str:
        return "<BoardWidget>"
