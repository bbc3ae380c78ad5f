"""Lay tiles and change their ground."""

from collections.abc import Iterable, Iterator
from itertools import count

from workbench.editing.fields import existing
from workbench.model.grid import Cell
from workbench.model.scenario import Scenario
from workbench.model.tile import Tile
from workbench.text.errors import WorkbenchError
from workbench.text.messages import msg

_INHERITED = dict.fromkeys(("terrain", "cover", "low_cover", "low_cover_from", "vehicles"))


def tiles_by_cell(scenario: Scenario) -> dict[Cell, str]:
    return {tile.at: name for name, tile in scenario.tiles.items()}


def _new_ids(scenario: Scenario) -> Iterator[str]:
    taken = {name.casefold() for name in scenario.tiles}
    return (f"T{number}" for number in count(1) if f"t{number}" not in taken)


def add_tile(scenario: Scenario, at: Cell, terrain: str | None = None) -> Scenario:
    """Lay a tile on a free place. Its id is the first free one of T1, T2..."""
    if tuple(at) in tiles_by_cell(scenario):
        raise WorkbenchError(msg("There is already a tile there."))
    return scenario.replace(tiles=scenario.tiles | {next(_new_ids(scenario)): Tile(at=at, terrain=terrain)})


def paint(scenario: Scenario, cells: Iterable[Cell], terrain: str | None) -> Scenario:
    """Give these places a terrain, laying tiles on those that are free.

    A tile that changes terrain drops its own cover and access, and the label of a physical tile that the roster lists.
    """
    tiles, found, ids = dict(scenario.tiles), tiles_by_cell(scenario), _new_ids(scenario)
    for cell in dict.fromkeys(cells):
        if (name := found.get(cell)) is None:
            tiles[next(ids)] = Tile(at=cell, terrain=terrain)
        elif scenario.ground(name).terrain != terrain:
            label = None if tiles[name].label in scenario.roster.tiles else tiles[name].label
            tiles[name] = tiles[name].replace(**_INHERITED | {"terrain": terrain, "label": label})
    return scenario.replace(tiles=tiles)


def set_tiles(scenario: Scenario, names: Iterable[str], **fields: object) -> Scenario:
    """Set fields, such as `cover` or `vehicles`, on each of these tiles. `None` inherits the value again."""
    changed = {name: existing(scenario, ("tiles", name)).replace(**fields) for name in names}
    return scenario.replace(tiles=scenario.tiles | changed)


def cardboard(label: str) -> str:
    """What the two faces of a physical tile share: 12A and 12B are both 12."""
    return label[:-1] if len(label) > 1 and label[-1] in "ABab" and label[-2].isdigit() else label


def unused_labels(scenario: Scenario) -> list[str]:
    """The roster's physical tiles of which neither face is on the map."""
    used = {cardboard(tile.label) for tile in scenario.tiles.values() if tile.label}
    return [label for label in scenario.roster.tiles if cardboard(label) not in used]


def lay_physical_tile(scenario: Scenario, at: Cell, label: str) -> Scenario:
    """Lay one of the roster's physical tiles on a place. A tile that is there keeps its id and its pieces."""
    existing(scenario, ("roster", "tiles", label))
    if name := tiles_by_cell(scenario).get(at):
        return set_tiles(scenario, [name], **_INHERITED, label=label)
    return scenario.replace(tiles=scenario.tiles | {next(_new_ids(scenario)): Tile(at=at, label=label)})
