"""What `board.js` is told, by a widget or by a shared page."""

import zlib
from html import escape
from typing import Any

from workbench.model.scenario import Scenario
from workbench.render.board import draw_board
from workbench.render.legend import ICON, ground_key, overlay_key, stand_in_note
from workbench.render.overlay import Overlay
from workbench.render.pieces import Position
from workbench.render.svg import Box, document
from workbench.text.messages import tr

# The fragments are dealt among several traits. Only a trait that changed is sent, so an edit costs the same on any map;
# and the traits always hold the whole board, so a view that opens later needs no replay.
PARTS = [f"_part{index}" for index in range(64)]


def board_traits(
    scenario: Scenario, position: Position | None, overlay: Overlay | None, *, slots: bool = False
) -> tuple[dict[str, str], dict[str, Any]]:
    """The board's fragments, and the traits that hold them."""
    fragments, bounds = draw_board(scenario, position, overlay=overlay, slots=slots)
    traits: dict[str, Any] = {name: {} for name in PARTS}
    for key, fragment in fragments.items():
        traits[PARTS[zlib.crc32(key.encode()) % len(PARTS)]][key] = fragment
    entries = (overlay_key(overlay) if overlay else []) + ground_key(scenario, position, brief=True)
    entries += stand_in_note(scenario)
    traits["_frame"] = {"bounds": list(bounds), "stagger": scenario.stagger, "steady": slots}
    traits["_legend"] = "".join(
        f"<span>{icon and document(icon, Box(0, 0, ICON, ICON), scale=0.5)}{escape(words)}</span>"
        for icon, words, _ in entries
    )
    return fragments, traits | {"_words": _words()}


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
