"""The part of a large map that is worth planning over."""

import networkx as nx

from workbench.model.scenario import Scenario
from workbench.terrain.adjacency import Mover, graph

WHOLE_MAP = 40
"""A map of up to this many tiles is searched whole."""
MOST_LANDMARKS = 40


def _landmarks(scenario: Scenario) -> list[str]:
    sides = scenario.sides.values()
    goals = [*(goal for side in sides for goal in side.victory), *(way.opens for way in scenario.exits if way.opens)]
    tiles = [each.tile for side in sides for each in (side.soldiers | side.vehicles).values()]
    tiles += [goal.occupy.tile for goal in goals if goal.occupy]
    tiles += [way.tile for way in scenario.exits] + [each.tile for each in scenario.structures.values()]
    return list(dict.fromkeys([*tiles, *scenario.objectives]))


def region(scenario: Scenario) -> set[str]:
    """The tiles that matter, those round them, those scouted, and a shortest way between any two for each mover."""
    if len(scenario.tiles) <= WHOLE_MAP:
        return set(scenario.tiles)
    landmarks = _landmarks(scenario)
    found = {tile for side in scenario.sides.values() for tile in (*side.scouted, *side.controlled)}
    vehicles = any(side.vehicles for side in scenario.sides.values())
    movers: list[Mover] = ["foot", "wheeled", "tracked"] if vehicles else ["foot"]
    for mover in movers:
        ground = graph(scenario, mover=mover)
        ends = [tile for tile in landmarks if tile in ground]
        found.update(ends, *(ground[tile] for tile in ends))
        for start in ends[:MOST_LANDMARKS]:
            before = dict(nx.bfs_predecessors(ground, start))
            for tile in ends:
                while tile in before:
                    found.add(tile)
                    tile = before.pop(tile)
    return found
