"""Move and mirror tiles. Those that move together go on touching each other exactly as before.

The sums are done in half tiles along the staggered lines, where every shift and mirror is a plain sum.
"""

from collections.abc import Callable, Collection, Mapping
from typing import Literal

from workbench.editing.fields import existing
from workbench.editing.tiles import tiles_by_cell
from workbench.model.grid import Cell
from workbench.model.scenario import Scenario
from workbench.text.errors import WorkbenchError
from workbench.text.messages import msg


def _to_halves(cell: Cell, stagger: str) -> Cell:
    column, row = cell
    return (column, 2 * row + column % 2) if stagger == "columns" else (2 * column + row % 2, row)


def _from_halves(point: Cell, stagger: str) -> Cell:
    x, y = point
    return (x, y // 2) if stagger == "columns" else (x // 2, y)


def _points(scenario: Scenario, names: Collection[str]) -> dict[str, Cell]:
    return {name: _to_halves(existing(scenario, ("tiles", name)).at, scenario.stagger) for name in names}


def _placed(scenario: Scenario, cells: Mapping[str, Cell]) -> Scenario:
    moved = {name: scenario.tiles[name].replace(at=at) for name, at in cells.items()}
    return scenario.replace(tiles=scenario.tiles | moved)


def _mapped(scenario: Scenario, points: Mapping[str, Cell], move: Callable[[int, int], Cell]) -> Scenario:
    cells = {name: _from_halves(move(*point), scenario.stagger) for name, point in points.items()}
    staying = {tile.at for name, tile in scenario.tiles.items() if name not in cells}
    if not staying.isdisjoint(cells.values()):
        raise WorkbenchError(msg("Other tiles are in the way."))
    return _placed(scenario, cells)


def move_tiles(scenario: Scenario, names: Collection[str], start: Cell, end: Cell) -> Scenario:
    """Shift tiles, with all that stands on them, as far as from `start` to `end`. One tile swaps with another."""
    points = _points(scenario, names)
    (x0, y0), (x1, y1) = _to_halves(start, scenario.stagger), _to_halves(end, scenario.stagger)
    if list(points.values()) == [(x0, y0)] and (other := tiles_by_cell(scenario).get(end)):
        return _placed(scenario, {other: start, next(iter(points)): end})
    return _mapped(scenario, points, lambda x, y: (x + x1 - x0, y + y1 - y0))


def _axis(values: Collection[int]) -> int:
    """Twice the line to mirror about: even, to keep the brick pattern, and the same again for the mirrored values."""
    total = min(values, default=0) + max(values, default=0)
    return total if total % 2 == 0 else (total + 1) // 4 * 4


def mirror(
    scenario: Scenario, direction: Literal["left-right", "top-bottom"], names: Collection[str] | None = None
) -> Scenario:
    """Mirror the map, or some of its tiles."""
    points = _points(scenario, scenario.tiles if names is None else names)
    if direction == "left-right":
        across = _axis([x for x, _ in points.values()])
        return _mapped(scenario, points, lambda x, y: (across - x, y))
    down = _axis([y for _, y in points.values()])
    return _mapped(scenario, points, lambda x, y: (x, down - y))


def set_stagger(scenario: Scenario, stagger: str) -> Scenario:
    """Stagger rows or columns. The map turns over its diagonal, so that the same tiles touch."""
    turned = scenario.replace(stagger=stagger)
    if turned.stagger == scenario.stagger:
        return scenario
    return _placed(turned, {name: (tile.at[1], tile.at[0]) for name, tile in scenario.tiles.items()})
