"""Which cells a map's tile layers fill, and with which pictures."""

import base64
import struct
import zlib
from collections.abc import Iterator, Sequence

from workbench.files.tiled.document import Chunk, Layer, Map, refusal
from workbench.model import limits
from workbench.model.grid import Cell
from workbench.model.values import shown
from workbench.text.messages import msg

CELLS = 2_000_000
"""The cells of all layers together, empty ones too. It bounds what is decompressed."""

_PICTURE = 0x0FFF_FFFF
"""The four highest bits of a cell flip or turn its picture."""


def flattened(layers: list[Layer]) -> Iterator[Layer]:
    """From the bottom up, with groups opened."""
    for layer in layers:
        yield layer
        yield from flattened(layer.layers)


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
        raise refusal(message, file, block.line)
    try:
        if isinstance(data, str) and layer.encoding == "base64":
            numbers = _unpacked(data, layer.compression, count)
        else:
            numbers = list(map(int, data.replace(",", " ").split() if isinstance(data, str) else data))
        if numbers and not 0 <= min(numbers) <= max(numbers) < 2**32:
            raise ValueError
    except (ValueError, TypeError, OverflowError, zlib.error, struct.error):
        raise refusal(msg("The cells of the layer {name} are damaged.", name=name), file, block.line) from None
    if len(numbers) != count:
        message = msg(
            "The layer {name} does not hold the {count} cells that its size calls for.", name=name, count=count
        )
        raise refusal(message, file, block.line)
    return numbers


def filled_cells(tiled: Map, file: str) -> dict[Cell, list[int]]:
    """Each cell that any tile layer fills, hidden or not, with its pictures from the bottom up."""
    cells: dict[Cell, list[int]] = {}
    budget = CELLS
    for layer in flattened(tiled.layers):
        # An empty layer of an infinite map has neither chunks nor data.
        has_data = layer.data.strip() if isinstance(layer.data, str) else layer.data
        for block in layer.chunks or ([layer] if has_data else []):
            width, height = block.width or tiled.width, block.height or tiled.height
            budget -= width * height
            if budget < 0:
                message = msg("The layers have more than {limit} cells in all. Crop the map in Tiled.", limit=CELLS)
                raise refusal(message, file, block.line)
            for index, number in enumerate(_numbers(block, layer, width * height, file)):
                if number & _PICTURE:
                    cells.setdefault((block.x + index % width, block.y + index // width), []).append(number & _PICTURE)
                    if len(cells) > limits.TILES:
                        raise refusal(msg("The map has more than {limit} tiles.", limit=limits.TILES), file, block.line)
    return cells


def cell_at(tiled: Map, x: float, y: float) -> Cell:
    """The cell whose middle is nearest to a point, in pixels."""
    by_columns = tiled.staggeraxis == "x"
    along, across = (y, x) if by_columns else (x, y)
    length, depth = (tiled.tileheight, tiled.tilewidth) if by_columns else (tiled.tilewidth, tiled.tileheight)
    line = round((across - depth / 2) / ((depth + tiled.hexsidelength) / 2 or 1))
    shifted = line % 2 == (tiled.staggerindex == "odd")
    place = round(along / (length or 1) - 0.5 - shifted / 2)
    return (line, place) if by_columns else (place, line)
