"""What a new scenario starts from: nothing, or a generated map."""

import math
import random
from collections.abc import Mapping

from workbench.editing.tiles import paint
from workbench.model import limits
from workbench.model.grid import Cell, centre, neighbours
from workbench.model.roster import Roster
from workbench.model.scenario import DEFAULT_ROSTER, Scenario, Side
from workbench.text.errors import WorkbenchError
from workbench.text.messages import msg

_WIDTH = 1.9
"""How much wider than high a generated map is, to suit a screen and a table."""


def blank(roster: Roster | str = DEFAULT_ROSTER) -> Scenario:
    """An empty map, between the first two armies of a roster."""
    scenario = Scenario().replace(roster=roster)
    return scenario.replace(sides=dict.fromkeys(list(scenario.roster.sides)[:2], Side()))


def usual_mix(roster: Roster) -> dict[str, int]:
    """Shares of each terrain that leave most ground open: the more cover, the rarer."""
    return {name: (8, 3, 1)[min(terrain.cover or 0, 2)] for name, terrain in roster.terrain.items()}


def generated_map(
    size: int, mix: Mapping[str, int] | None = None, *, roster: Roster | str = DEFAULT_ROSTER, seed: int | None = None
) -> Scenario:
    """A connected map of `size` tiles, whose terrains come as near to the shares in `mix` as whole tiles allow."""
    scenario = blank(roster)
    if not 1 <= size <= limits.TILES:
        raise WorkbenchError(msg("A map has from 1 to {limit} tiles.", limit=limits.TILES))
    shares = usual_mix(scenario.roster) if mix is None else mix
    if shares and (min(shares.values()) < 0 or not any(shares.values())):
        raise WorkbenchError(msg("Give at least one terrain a share above zero, and none a share below."))
    rng = random.Random(seed)
    cells = _grown(rng, size)
    scenario = paint(scenario, sorted(cells, key=lambda cell: cell[::-1]), None)
    rng.shuffle(cells)
    for terrain, count in _apportioned(size, shares).items():
        scenario, cells = paint(scenario, cells[:count], terrain), cells[count:]
    return scenario


def _grown(rng: random.Random, size: int) -> list[Cell]:
    """A ragged oval: each new place is the one nearest to the middle, give or take."""
    cells: dict[Cell, None] = {}
    edge: dict[Cell, float] = {(0, 0): 0}
    while len(cells) < size:
        cell = min(edge, key=edge.__getitem__)
        del edge[cell]
        cells[cell] = None
        for beside in neighbours(cell):
            if beside not in cells and beside not in edge:
                x, y = centre(beside)
                edge[beside] = math.hypot(x / _WIDTH, y) + rng.random() * 1.2
    left, top = min(column for column, _ in cells), min(row for _, row in cells) // 2 * 2
    return [(column - left, row - top) for column, row in cells]


def _apportioned(size: int, shares: Mapping[str, int]) -> dict[str, int]:
    """Whole numbers in proportion to the shares, by largest remainder."""
    total = sum(shares.values())
    counts = {name: size * share // total for name, share in shares.items()}
    for name in sorted(shares, key=lambda name: -(size * shares[name] % total))[: size - sum(counts.values())]:
        counts[name] += 1
    return counts
