"""The part of a large map that is worth planning over."""

from __future__ import annotations

from collections.abc import Iterator
from math import inf

import networkx as nx

from workbench.engine.goals import GoalState
from workbench.model.event import Event, Trigger
from workbench.model.goal import asked, tiles_named
from workbench.model.modifier import Modifier
from workbench.model.scenario import Scenario
from workbench.terrain.adjacency import Mover, graph

WHOLE_MAP = 40
"""A map of up to this many tiles is searched whole."""
MOST_LANDMARKS = 40
FEW_MARKERS = 40
"""Up to this many objective markers are all planned for."""
FEW_TRIGGERS = 5
"""Of the tiles on which an event comes up."""


def _markers(scenario: Scenario, starts: list[list[str]], points: int) -> Iterator[str]:
    """For each side's starts, the nearest markers: a few, and more until they are worth twice the points asked."""
    if len(scenario.objectives) <= FEW_MARKERS:
        yield from scenario.objectives
        return
    ground = graph(scenario)
    for tiles in filter(None, starts):
        steps = nx.multi_source_dijkstra_path_length(ground, set(tiles))
        worth = 0
        for count, tile in enumerate(sorted(scenario.objectives, key=lambda tile: steps.get(tile, inf))):
            if count >= FEW_MARKERS and worth >= 2 * points:
                break
            worth += scenario.objectives[tile]
            yield tile


def _landmarks(scenario: Scenario) -> list[str]:
    sides = scenario.sides.values()
    goals = [*(goal for side in sides for goal in side.victory), *(way.opens for way in scenario.exits if way.opens)]
    rules: list[Event | Modifier] = [*scenario.events.values(), *scenario.modifiers.values()]
    goals += (rule.condition for rule in rules if rule.condition)
    starts = [[tile for each in side.placements.values() for tile in each.tiles] for side in sides]
    tiles = [tile for each in starts for tile in each]
    tiles += [tile for goal in goals for tile in tiles_named(goal)]
    tiles += [way.tile for way in scenario.exits] + [each.tile for each in scenario.structures.values()]
    tiles += [token.tile for token in scenario.tokens.values()]
    for when in (event.when for event in scenario.events.values() if isinstance(event.when, Trigger)):
        tiles += (when.enters or when.tiles or ())[:FEW_TRIGGERS]
    tiles += _markers(scenario, starts, max((asked(goal, GoalState.SCORED) for goal in goals), default=0))
    return list(dict.fromkeys(tiles))


def _between(ground: nx.Graph[str], start: str, ends: list[str]) -> Iterator[str]:
    """The tiles of a shortest way from one tile to each of some others."""
    before, awaited = {}, set(ends) - {start}
    for tile, previous in nx.bfs_predecessors(ground, start):
        if not awaited:
            break
        before[tile] = previous
        awaited.discard(tile)
    for tile in ends:
        while tile in before:
            yield tile
            tile = before.pop(tile)


def region(scenario: Scenario) -> set[str]:
    """The tiles that matter, those round them, those scouted, and a shortest way between any two for each mover."""
    if len(scenario.tiles) <= WHOLE_MAP:
        return set(scenario.tiles)
    landmarks = _landmarks(scenario)
    found = {tile for side in scenario.sides.values() for tile in (*side.scouted, *side.controlled)}
    vehicles = any(side.vehicles for side in scenario.sides.values())
    movers: list[Mover] = ["foot", "wheeled", "tracked"] if vehicles else ["foot"]
    grounds = [graph(scenario, mover=mover) for mover in movers]
    if closed := {tile for modifier in scenario.modifiers.values() for tile in modifier.closed}:
        grounds += [nx.restricted_view(ground, closed, ()) for ground in grounds]
    for ground in grounds:
        ends = [tile for tile in landmarks if tile in ground]
        found.update(ends, *(ground[tile] for tile in ends))
        for start in ends[:MOST_LANDMARKS]:
            found.update(_between(ground, start, ends))
    return found
