"""Who touches whom, how far apart tiles are, and where each kind of mover may go."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, TypeVar

import networkx as nx

from workbench.model.given import GivenScenario, as_scenario
from workbench.model.grid import Cell, neighbours
from workbench.text.errors import WorkbenchError
from workbench.text.messages import msg

Mover = Literal["foot", "wheeled", "tracked"]
Node = TypeVar("Node", str, int)


def graph(scenario: GivenScenario, *, mover: Mover = "foot") -> nx.Graph[str]:
    """The map, with tile ids as nodes and an edge between tiles that touch.

    Each node has the attributes `at`, `terrain`, `cover` and `vehicles`. With `mover="wheeled"` or `"tracked"`, the
    graph holds only the tiles that such a vehicle may enter.
    """
    scenario = as_scenario(scenario)
    if mover not in ("foot", "wheeled", "tracked"):
        raise WorkbenchError(msg('A mover is "foot", "wheeled" or "tracked", not "{mover}".', mover=mover))
    grounds = {name: scenario.ground(name) for name in scenario.tiles}
    if mover != "foot":
        grounds = {name: ground for name, ground in grounds.items() if ground.admits(tracked=mover == "tracked")}
    result = touching({name: scenario.tiles[name].at for name in grounds}, scenario.stagger)
    for name, ground in grounds.items():
        at = scenario.tiles[name].at
        result.nodes[name].update(at=at, terrain=ground.terrain, cover=ground.cover, vehicles=ground.vehicles)
    return result


def touching(places: Mapping[Node, Cell], stagger: str) -> nx.Graph[Node]:
    """The graph of tiles at these places. Tiles that overlap, which is an error, all touch the first of each place."""
    first: dict[Cell, Node] = {}
    for tile, cell in places.items():
        first.setdefault(cell, tile)
    result: nx.Graph[Node] = nx.Graph()
    result.add_nodes_from(places)
    result.add_edges_from(
        (tile, first[beside])
        for tile, cell in places.items()
        for beside in neighbours(cell, stagger)
        if beside in first
    )
    return result


def ranges_from(tiles: nx.Graph[Node], start: Node) -> dict[Node, int]:
    """P1: range is the shortest path over existing tiles. A tile with no path is left out."""
    return dict(nx.single_source_shortest_path_length(tiles, start))
