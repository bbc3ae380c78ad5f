"""The `BoardWidget` widget."""

import zlib
from collections.abc import Callable, Sequence
from html import escape
from pathlib import Path
from typing import Any, Literal

import anywidget
import traitlets

from workbench.model.scenario import Scenario
from workbench.render.board import LAYERS, draw_board
from workbench.render.legend import ICON, ground_key, overlay_key, stand_in_note
from workbench.render.overlay import Overlay
from workbench.render.pieces import Position
from workbench.render.svg import Box, document
from workbench.text.messages import tr
from workbench.ui.board.gesture import Gesture, read_gesture
from workbench.ui.common.scripts import module

Mode = Literal["pan", "pieces", "move", "paint"]

_HERE = Path(__file__).parent

# The fragments are dealt among several traits. Only a trait that changed is sent, so an edit costs the same on any map;
# and the traits always hold the whole board, so a view that opens later needs no replay.
_PARTS = [f"_part{index}" for index in range(64)]
_Parts: Any = type("_Parts", (anywidget.AnyWidget,), {name: traitlets.Any({}).tag(sync=True) for name in _PARTS})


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
    _part_names = traitlets.Any(_PARTS).tag(sync=True)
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
        self.fragments, bounds = draw_board(scenario, position, overlay=overlay, slots=self.slots)
        parts: list[dict[str, str]] = [{} for _ in _PARTS]
        for key, fragment in self.fragments.items():
            parts[zlib.crc32(key.encode()) % len(parts)][key] = fragment
        entries = (overlay_key(overlay) if overlay else []) + ground_key(scenario, position, brief=True)
        entries += stand_in_note(scenario)
        with self.hold_sync():
            for name, part in zip(_PARTS, parts, strict=True):
                if getattr(self, name) != part:
                    setattr(self, name, part)
            self._frame = {"bounds": list(bounds), "stagger": scenario.stagger, "steady": self.slots}
            self._legend = "".join(
                f"<span>{icon and document(icon, Box(0, 0, ICON, ICON), scale=0.5)}{escape(words)}</span>"
                for icon, words, _ in entries
            )
            self._words = _words()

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


def _words() -> dict[str, str]:
    guide = [
        tr("Wheel or + and −: zoom. 0: fit the map. Right button: pan."),
        tr("Arrows: move the cursor. Enter: click. Space: pick up or put down."),
        tr("Comma and full stop: go through a tile's pieces."),
        tr("Page Up and Page Down: go through what is highlighted."),
    ]
    return {
        "board": tr("Board"),
        "in": tr("Zoom in"),
        "out": tr("Zoom out"),
        "fit": tr("Fit the map"),
        "slot": tr("Empty place"),
        "help": "\n".join(guide),
    }
