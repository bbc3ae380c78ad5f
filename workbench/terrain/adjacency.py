"""Who touches whom, how far apart tiles are, and where each kind of mover may go."""

from __future__ import annotations

from typing import Literal

import networkx as nx

from workbench.model.grid import Cell, neighbours
from workbench.model.scenario import Scenario
from workbench.text.errors import WorkbenchError
from workbench.text.messages import msg

Mover = Literal["foot", "wheeled", "tracked"]


def graph(scenario: Scenario, *, mover: Mover = "foot") -> nx.Graph[str]:
    """The map, with tile ids as nodes and an edge between tiles that touch.

    Each node has the attributes `at`, `terrain`, `cover` and `vehicles`. With `mover="wheeled"` or `"tracked"`, the
    graph holds only the tiles that such a vehicle may enter.
    """
    if mover not in ("foot", "wheeled", "tracked"):
        raise WorkbenchError(msg('A mover is "foot", "wheeled" or "tracked", not "{mover}".', mover=mover))
    result: nx.Graph[str] = nx.Graph()
    occupants: dict[Cell, list[str]] = {}
    for name, tile in scenario.tiles.items():
        ground = scenario.ground(name)
        if mover == "foot" or ground.admits(tracked=mover == "tracked"):
            result.add_node(name, at=tile.at, terrain=ground.terrain, cover=ground.cover, vehicles=ground.vehicles)
            occupants.setdefault(tile.at, []).append(name)
    result.add_edges_from(
        # Of tiles that overlap, which is an error, all are joined to the first tile of each place around them.
        (name, occupants[beside][0])
        for cell, names in occupants.items()
        for beside in neighbours(cell, scenario.stagger)
        if beside in occupants
        for name in names
    )
    return result


def ranges_from(tiles: nx.Graph[str], start: str) -> dict[str, int]:
    """P1: range is the shortest path over existing tiles. A tile with no path is left out."""
    return dict(nx.single_source_shortest_path_length(tiles, start))
