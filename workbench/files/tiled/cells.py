"""A map's cells: where Tiled draws each, in pixels, and which of them its tile layers fill, with which pictures."""

import base64
import math
import struct
import zlib
from collections.abc import Iterator, Sequence
from itertools import islice

from workbench.files.tiled.document import Chunk, Layer, Map
from workbench.model import limits
from workbench.model.grid import Cell
from workbench.model.values import shown
from workbench.text.errors import refusal
from workbench.text.messages import msg

CELLS = 2_000_000
"""The cells of all layers together, empty ones too. It bounds what is decompressed."""

PICTURE = 0x0FFF_FFFF
"""The four highest bits of a cell flip or turn its picture."""

_OFFSETS = 20
"""An object is looked for on the layers of so many different offsets."""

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


def flattened(layers: list[Layer], origin: Point = (0, 0)) -> Iterator[tuple[Layer, Point]]:
    """From the bottom up, with groups opened. A layer's offset adds to those of its groups."""
    for layer in layers:
        offset = origin[0] + layer.offsetx, origin[1] + layer.offsety
        yield layer, offset
        yield from flattened(layer.layers, offset)


def _unpacked(text: str, compression: str | None, count: int) -> Sequence[int]:
    packed = base64.b64decode("".join(text.split()), validate=True)
    if compression:
        inflater = zlib.decompressobj(zlib.MAX_WBITS | 32)  # 32: either a zlib or a gzip header
        packed = inflater.decompress(packed, 4 * count + 4)
        if not inflater.eof and len(packed) <= 4 * count:
            raise ValueError
    return struct.unpack(f"<{len(packed) // 4}I", packed)


def _numbers(block: Chunk, layer: Layer, count: int, file: str) -> Sequence[int]:
    name, data = shown(layer.name), block.data
    if layer.compression not in (None, "", "zlib", "gzip") or layer.encoding not in (None, "", "csv", "base64"):
        message = msg(
            "The layer {name} is stored as {format}, which is not read. "
            "In Tiled's map properties, set the tile layer format to CSV.",
            name=name,
            format=shown(layer.compression or layer.encoding),
        )
        raise refusal(message, file=file, line=block.line)
    try:
        if isinstance(data, str) and layer.encoding == "base64":
            numbers = _unpacked(data, layer.compression, count)
        else:
            numbers = list(map(int, data.replace(",", " ").split() if isinstance(data, str) else data))
        if numbers and not 0 <= min(numbers) <= max(numbers) < 2**32:
            raise ValueError
    except (ValueError, TypeError, OverflowError, zlib.error, struct.error):
        raise refusal(
            msg("The cells of the layer {name} are damaged.", name=name), file=file, line=block.line
        ) from None
    if len(numbers) != count:
        words = {"name": name, "count": count}
        message = msg("The layer {name} does not hold the {count} cells that its size calls for.", **words)
        raise refusal(message, file=file, line=block.line)
    return numbers


class Cells:
    """The cells that any tile layer fills, hidden or not. The lowest layer that fills one sets the grid."""

    def __init__(self, tiled: Map, file: str) -> None:
        self._tiled, self._file, self._budget = tiled, file, CELLS
        self._hexagons = Hexagons(tiled)
        self._drawn: dict[Point, set[Cell]] = {}
        """The cells by the offset at which they are drawn."""
        self.pictures: dict[Cell, list[int]] = {}
        """Each cell's, from the bottom up."""
        self.askew: list[str] = []
        """The layers whose offset is no whole number of cells, and which are read as if they had none."""
        for layer, offset in flattened(tiled.layers):
            self._add(layer, offset)

    def under(self, point: Point) -> Cell | None:
        """The filled cell that is drawn at a point."""
        for (left, top), cells in islice(self._drawn.items(), _OFFSETS):
            if (cell := self._hexagons.cell_at(point[0] - left, point[1] - top)) in cells:
                return cell
        return None

    def _add(self, layer: Layer, offset: Point) -> None:
        grid = next(iter(self._drawn), offset)
        step = offset[0] - grid[0], offset[1] - grid[1]
        askew = False
        for place, number, line in self._filled(layer):
            moved = self._hexagons.moved(place, step) if any(step) else place
            askew = moved is None
            self._drawn.setdefault(offset if askew else grid, set()).add(moved or place)
            self.pictures.setdefault(moved or place, []).append(number)
            if len(self.pictures) > limits.TILES:
                raise refusal(
                    msg("The map has more than {limit} tiles.", limit=limits.TILES), file=self._file, line=line
                )
        if askew:
            self.askew.append(layer.name)

    def _filled(self, layer: Layer) -> Iterator[tuple[Cell, int, int | None]]:
        # An empty layer of an infinite map has neither chunks nor data.
        has_data = layer.data.strip() if isinstance(layer.data, str) else layer.data
        for block in layer.chunks or ([layer] if has_data else []):
            width, height = block.width or self._tiled.width, block.height or self._tiled.height
            self._budget -= width * height
            if self._budget < 0:
                message = msg("The layers have more than {limit} cells in all. Crop the map in Tiled.", limit=CELLS)
                raise refusal(message, file=self._file, line=block.line)
            for index, number in enumerate(_numbers(block, layer, width * height, self._file)):
                if number & PICTURE:
                    yield (block.x + index % width, block.y + index // width), number & PICTURE, block.line
