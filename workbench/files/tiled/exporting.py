"""A scenario's map becomes a Tiled map.

A hexagon whose side is as long as its height is a square, so Tiled shows the very bricks that we do. A tile layer holds
the terrain, and a layer of points holds each tile's id and own fields.
"""

import base64
import json
from collections.abc import Mapping
from typing import Any

from workbench.files.tiled import tmx
from workbench.files.tiled.importing import TILE_CLASS
from workbench.files.tiled.rules import rules_text
from workbench.files.tiled.terrains import GROUND
from workbench.model.grid import Cell, centre
from workbench.model.scenario import Scenario
from workbench.model.tile import Terrain, Tile, ground_of
from workbench.text.errors import refusal
from workbench.text.messages import msg

PIXELS = 96
"""The side of a tile's picture."""
_CHUNK = 16
_FINITE = range(256)


def palette(scenario: Scenario) -> list[str | None]:
    """The terrain of each picture in the tileset: all of the roster's, so that any can be painted in Tiled."""
    used = (scenario.ground(tile).terrain for tile in scenario.tiles)
    return list(dict.fromkeys([*scenario.roster.terrain, *used])) or [None]


def _properties(**values: object) -> list[dict[str, object]]:
    flat: dict[str, object] = {}
    for name, value in values.items():
        flat |= {f"{name}.{key}": each for key, each in value.items()} if isinstance(value, Mapping) else {name: value}
    return [
        {"name": name, "type": "int" if isinstance(value, int) else "string", "value": value}
        for name, value in flat.items()
        if value is not None
    ]


def _picture(scenario: Scenario, index: int, key: str | None) -> tmx.Tree:
    terrain = scenario.roster.terrain.get(key or "", Terrain())
    fields = dict(terrain) | {"cover": terrain.cover or 0} if key else {}
    return {"id": index, "type": key or "", "properties": _properties(terrain=key or "", **fields)}


def _tag(scenario: Scenario, number: int, key: str) -> tmx.Tree:
    tile, ground = scenario.tiles[key], scenario.ground(key)
    usual = ground_of(Tile(at=tile.at, terrain=ground.terrain), scenario.roster.terrain, {})
    own = {field: getattr(ground, field) for field in GROUND if getattr(ground, field) != getattr(usual, field)}
    x, y = (round((value + 0.5) * PIXELS) for value in centre(tile.at, scenario.stagger))
    point = {"id": number, "name": key, "type": TILE_CLASS, "x": x, "y": y, "point": True, "visible": True}
    return point | {"properties": _properties(name=tile.name, label=tile.label, **own)}


def _block(cells: Mapping[Cell, int], x: int, y: int, width: int, height: int) -> tmx.Tree:
    data = [cells.get((x + column, y + row), 0) for row in range(height) for column in range(width)]
    return {"x": x, "y": y, "width": width, "height": height, "data": data}


def _cells(scenario: Scenario, terrains: list[str | None]) -> dict[Cell, int]:
    numbers = {terrain: number for number, terrain in enumerate(terrains, 1)}
    cells: dict[Cell, int] = {}
    for key, tile in scenario.tiles.items():
        if tile.at in cells:
            message = msg("A Tiled map has one tile in each place, but {tile} lies on another.", tile=key)
            raise refusal(message, ("tiles", key))
        cells[tile.at] = numbers[scenario.ground(key).terrain]
    return cells


def _tree(scenario: Scenario, image: str) -> tmx.Tree:
    terrains = palette(scenario)
    cells = _cells(scenario, terrains)
    infinite = not all(x in _FINITE and y in _FINITE for x, y in cells)
    width, height = (max([cell[axis] for cell in cells if not infinite], default=_CHUNK - 1) + 1 for axis in (0, 1))
    ground: dict[str, Any] = {"id": 1, "name": "terrain", "type": "tilelayer", "visible": True, "opacity": 1}
    if infinite:
        corners = sorted({(x - x % _CHUNK, y - y % _CHUNK) for x, y in cells})
        chunks = [_block(cells, x, y, _CHUNK, _CHUNK) for x, y in corners]
        ground |= {"x": 0, "y": 0, "width": width, "height": height, "chunks": chunks}
    else:
        ground |= _block(cells, 0, 0, width, height)
    names = {"id": 2, "name": "tiles", "type": "objectgroup", "visible": True, "opacity": 1, "x": 0, "y": 0}
    names["objects"] = [_tag(scenario, number, key) for number, key in enumerate(scenario.tiles, 1)]
    square = {"tilewidth": PIXELS, "tileheight": PIXELS}
    tileset = {"firstgid": 1, "name": "terrain", **square, "tilecount": len(terrains), "columns": len(terrains)}
    tileset |= {"image": image, "imagewidth": PIXELS * len(terrains), "imageheight": PIXELS, "margin": 0, "spacing": 0}
    tileset["tiles"] = [_picture(scenario, index, key) for index, key in enumerate(terrains)]
    return {
        "type": "map",
        "version": "1.10",
        "orientation": "hexagonal",
        "renderorder": "right-down",
        "width": width,
        "height": height,
        **square,
        "infinite": infinite,
        "hexsidelength": PIXELS,
        "staggeraxis": "x" if scenario.stagger == "columns" else "y",
        "staggerindex": "odd",
        "nextlayerid": 3,
        "nextobjectid": len(cells) + 1,
        "properties": _properties(title=scenario.title or None, rules=rules_text(scenario)),
        "tilesets": [tileset],
        "layers": [ground, names],
    }


def tmx_text(scenario: Scenario, pictures: list[bytes]) -> str:
    """`pictures` holds a PNG for each terrain of `palette`. They are embedded."""
    return tmx.as_xml(_tree(scenario, ""), [base64.b64encode(picture).decode() for picture in pictures])


def tmj_text(scenario: Scenario, image: str) -> str:
    """JSON cannot embed pictures: `image` names a file that has those of `palette` in one row."""
    return json.dumps(_tree(scenario, image), ensure_ascii=False, separators=(",", ":")) + "\n"
