"""What special rules put on the table: dials and tokens."""

from typing import final

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine.layout import DialSpec, TokenSpec
from workbench.engine.pieces import Card, Side, Tile
from workbench.engine.tape import Tape


@final
class Dial:
    """A track, or how often an event has fired."""

    def __init__(self, index: i64, spec: DialSpec) -> None:
        self.index = index
        self.tag: i64 = spec.tag
        self.value: i64 = spec.start

    def keep(self, tape: Tape) -> None:
        self.value = tape.keep(self.value)


@final
class Token:
    def __init__(self, index: i64, spec: TokenSpec, tile: Tile) -> None:
        self.index = index
        self.tag: i64 = spec.tag
        self.takers: i64 = spec.takers  # a bit for each side that may pick it up
        self.status: i64 = c.LYING
        self.tile = tile  # where it lies, or last lay
        self.side: i64 = c.NONE  # that carries it, or has recovered it
        self.carrier: Card | None = None

    def keep(self, tape: Tape, tiles: list[Tile], sides: list[Side]) -> None:
        self.status, self.side = tape.keep(self.status), tape.keep(self.side)
        self.tile, carrier = tiles[tape.keep(self.tile.index)], self.carrier
        piece = tape.keep(i64(c.NONE) if carrier is None else carrier.piece)
        self.carrier = None if piece == c.NONE else sides[self.side].cards[piece]

    def place(self) -> Tile:
        """Where it is, unless it has been recovered."""
        carrier = self.carrier
        return self.tile if carrier is None else carrier.tile

    def lay(self, tile: Tile) -> None:
        self.status, self.tile, self.side, self.carrier = c.LYING, tile, c.NONE, None

    def give(self, side: Side, soldier: Card) -> None:
        self.status, self.side, self.carrier = c.CARRIED, side.index, soldier

    def recover(self, side: i64) -> None:
        self.status, self.side, self.carrier = c.RECOVERED, side, None
