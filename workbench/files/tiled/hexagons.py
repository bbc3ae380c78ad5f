"""Where Tiled draws each cell of a hexagonal map, in pixels."""

import math

from workbench.files.tiled.document import Map
from workbench.model.grid import Cell

Point = tuple[float, float]


class Hexagons:
    """Cells lie in lines, which are rows or columns. `along` runs with a line, and `across` from one to the next."""

    def __init__(self, tiled: Map) -> None:
        self._by_columns = tiled.staggeraxis == "x"
        self._odd = tiled.staggerindex == "odd"
        length, depth = (tiled.tileheight, tiled.tilewidth) if self._by_columns else (tiled.tilewidth, tiled.tileheight)
        # Tiled halves in whole pixels, which adds up over a map whose sizes are odd.
        self._length = length // 2 * 2 or 1
        self._side = tiled.hexsidelength
        self._tip = (depth - self._side) // 2
        self._pitch = self._tip + self._side or 1

    def _shift(self, line: int) -> float:
        return 1 if line % 2 == self._odd else 0.5

    def middle(self, cell: Cell) -> Point:
        line, place = cell if self._by_columns else cell[::-1]
        along, across = (place + self._shift(line)) * self._length, line * self._pitch + self._tip + self._side / 2
        return (across, along) if self._by_columns else (along, across)

    def cell_at(self, x: float, y: float) -> Cell:
        along, across = (y, x) if self._by_columns else (x, y)
        line = math.floor(across / self._pitch)
        places = along / self._length - self._shift(line)
        # Beside the tip of a hexagon lie those of the line before.
        if across - line * self._pitch < self._tip * 2 * abs(places - round(places)):
            line -= 1
        place = math.floor(along / self._length - self._shift(line) + 0.5)
        return (line, place) if self._by_columns else (place, line)

    def moved(self, cell: Cell, offset: Point) -> Cell | None:
        """The cell that another covers exactly once it is moved; `None` if it lies between cells."""
        x, y = self.middle(cell)
        point = x + offset[0], y + offset[1]
        found = self.cell_at(*point)
        return found if self._length > 1 and math.dist(self.middle(found), point) < 1 else None
