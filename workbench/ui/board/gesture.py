"""What the user did on the board."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from workbench.model.grid import Cell
from workbench.render.pieces import Piece


class BoardSpot(NamedTuple):
    """A place on the table, and what the pointer or the keyboard's cursor was over."""

    cell: Cell
    tile: str | None = None
    """For an exit's plate, which lies off the map, this is the exit's tile."""
    piece: Piece | None = None
    slot: bool = False
    """Whether the place is one of the empty slots round the map."""


@dataclass(frozen=True)
class Gesture:
    """One whole gesture, which should be one step of undo. By `kind`:

    - `click` and `context` (the right button): `at`. A double click is one click.
    - `paint`: `spots`, each place of the stroke once, in order.
    - `drag`: from `at`, which is a piece or else a tile, to `to`.
    - `select`: `spots`, the tiles that a rubber band touched.
    - `drop`: `item`, the `data-drag` of an element from outside the board, on `at`.
    """

    kind: str
    at: BoardSpot
    to: BoardSpot | None = None
    spots: tuple[BoardSpot, ...] = ()
    item: str = ""
    adding: bool = False
    """Whether Shift, Ctrl or a Mac's Command was held."""


def _spot(data: Mapping[str, Any]) -> BoardSpot:
    column, row = data["cell"]
    piece = Piece.from_key(data["piece"]) if data.get("piece") else None
    return BoardSpot((column, row), data.get("tile"), piece, bool(data.get("slot")))


def read_gesture(message: Mapping[str, Any]) -> Gesture:
    to = _spot(message["to"]) if message.get("to") else None
    spots = tuple(map(_spot, message.get("spots", ())))
    return Gesture(**{**message, "at": _spot(message["at"]), "to": to, "spots": spots})
