"""The lie of the land, as data: `check(scenario).map`."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import networkx as nx

from workbench import display
from workbench.checks.forces import Force
from workbench.checks.geography import Tiles
from workbench.checks.prospects import Prospects
from workbench.display import plain_data
from workbench.engine.combat import FACES, lowest_hit
from workbench.model.goal import tiles_named
from workbench.text.errors import WorkbenchError
from workbench.text.messages import msg, nearest, one_of, suggesting

VIEWS = ("islands", "chokepoints", "out-of-reach", "distances", "routes")
_USUAL_TOTAL = 5
"""The total defence, before cover, of a soldier with defence 4 who is shot at from the next tile."""


@dataclass(frozen=True)
class Picture:
    """A drawing that a notebook shows."""

    svg: str = field(repr=False)

    def _repr_svg_(self) -> str:
        return self.svg


class MapAnalysis:
    """Islands, chokepoints, distances and routes. A side's ground is what its counters can really get to."""

    def __init__(self, prospects: Prospects) -> None:
        self._prospects = prospects
        self._scenario = prospects.scenario
        self._geography = prospects.geography

    @cached_property
    def islands(self) -> tuple[tuple[str, ...], ...]:
        """The parts of the map that no path joins, the largest first."""
        return tuple(map(self._geography.in_order, self._geography.islands))

    @property
    def cut_tiles(self) -> tuple[str, ...]:
        """The tiles without any one of which the map would split."""
        return self._geography.cut_tiles

    def out_of_reach(self, side: str | None = None) -> tuple[str, ...]:
        """The tiles that no counter of a side can ever enter; with no side, those that nobody can."""
        forces = self._prospects.forces.values() if side is None else [self._force(side)]
        return self._geography.in_order(self._geography.tiles.difference(*map(self._ground, forces)))

    def reach(self, side: str, counter: str) -> tuple[str, ...]:
        """The tiles that one soldier or vehicle can ever get to; none if the side has no such counter."""
        found = self._force(side).counters.get(counter)
        return self._geography.in_order(self._prospects.tiles("at", found) if found else ())

    def starts(self, side: str) -> tuple[str, ...]:
        """Where a side's counters start or arrive."""
        counters = (each for each in self._force(side).counters.values() if self._prospects.ever("at", each))
        return self._geography.in_order(tile for each in counters for tile in each.placement.tiles)

    def objectives(self, side: str) -> tuple[str, ...]:
        """The tiles that a side may want to get to: structures, markers, tokens, its exits and its goals' tiles."""
        exits = [way for way in self._scenario.exits if way.side == side]
        goals = [*self._force(side).side.victory, *(way.opens for way in exits if way.opens)]
        tiles = [prize.tile for prize in self._prospects.prizes] + [way.tile for way in exits]
        tiles += [token.tile for token in self._scenario.tokens.values() if token.side in (None, side)]
        return self._geography.in_order([*tiles, *(tile for goal in goals for tile in tiles_named(goal))])

    def distances(self, side: str) -> dict[str, int | None]:
        """For each of a side's objectives, the fewest tiles to enter on the way; `None` if it is out of reach."""
        steps = self.steps(side)
        return {tile: steps.get(tile) for tile in self.objectives(side)}

    def steps(self, side: str) -> dict[str, int]:
        """For each tile that a side can get to, the fewest tiles to enter on the way."""
        fewest: dict[str, int] = {}
        for start, ground in self._journeys(side):
            for tile, steps in nx.single_source_shortest_path_length(ground, start).items():
                fewest[tile] = min(steps, fewest.get(tile, steps))
        return {tile: fewest[tile] for tile in self._geography.in_order(fewest)}

    def safest_routes(self, side: str) -> dict[str, tuple[str, ...]]:
        """For each objective within reach, the route to it, start included, that is least exposed.

        A tile's exposure is the chance that one die hits a soldier of defence 4 on it, from the next tile.
        """
        ground, objectives = self._geography.ground, self.objectives(side)

        def exposure(_: str, to: str, __: object) -> int:
            return FACES + 1 - lowest_hit(_USUAL_TOTAL + ground[to].cover)

        best: dict[str, tuple[float, int, tuple[str, ...]]] = {}
        for start, tiles in self._journeys(side):
            costs: Any
            paths: Any
            costs, paths = nx.single_source_dijkstra(tiles, start, weight=exposure)
            for tile in costs.keys() & objectives:
                route = (costs[tile], len(paths[tile]), tuple(paths[tile]))
                best[tile] = min(route, best.get(tile, route))
        return {tile: best[tile][2] for tile in objectives if tile in best}

    def smallest_cut(self, side: str) -> tuple[str, ...]:
        """The fewest tiles that lie across all of a side's ways to its objectives.

        An objective on or beside a starting tile is left out, as nothing can come between.
        """
        starts = set(self.starts(side))
        ground = self._ground(self._force(side))
        near = starts.union(*(self._geography.beside[tile] for tile in starts))
        ends = ground.intersection(self.objectives(side)) - near
        if not ends or not starts:
            return ()
        # Each tile becomes a way in and a way out, joined by the only kind of edge that can be cut.
        flow: nx.DiGraph[tuple[str, str]] = nx.DiGraph()
        source, sink = ("", "out"), ("", "in")
        flow.add_nodes_from((source, sink))
        flow.add_edges_from((((tile, "in"), (tile, "out")) for tile in ground - starts - ends), capacity=1)
        flow.add_edges_from(
            (source if tile in starts else (tile, "out"), sink if to in ends else (to, "in"))
            for tile in ground - ends
            for to in self._geography.beside[tile]
            if to in ground and to not in starts
        )
        _, (ours, _) = nx.minimum_cut(flow, source, sink, flow_func=nx.flow.edmonds_karp)
        between = ground - starts - ends
        return self._geography.in_order(tile for tile in between if (tile, "in") in ours and (tile, "out") not in ours)

    def to_dict(self) -> dict[str, Any]:
        """All of it as plain data."""
        sides = {
            side: {
                "out_of_reach": list(self.out_of_reach(side)),
                "smallest_cut": list(self.smallest_cut(side)),
                "distances": self.distances(side),
                "safest_routes": {tile: list(route) for tile, route in self.safest_routes(side).items()},
            }
            for side in self._prospects.forces
        }
        return plain_data(self, "islands", "cut_tiles") | {"out_of_reach": list(self.out_of_reach()), "sides": sides}

    def show(self, view: str, *, side: str | None = None) -> Picture:
        """The map with `islands`, `chokepoints`, `out-of-reach`, `distances` or `routes` on it, for a side or both."""
        if view not in VIEWS:
            raise WorkbenchError(msg('There is no view "{view}". Use {views}.', view=view, views=one_of(VIEWS)))
        if side is not None:
            self._force(side)
        return Picture(display.draw("analysis", "analysis_svg", self._scenario, self, view, side))

    def _repr_html_(self) -> str:
        return display.draw("findings", "analysis_html", self._scenario, self)

    def _force(self, side: str) -> Force:
        if side not in self._prospects.forces:
            message = msg('There is no side "{id}".', id=side)
            raise WorkbenchError(suggesting(message, nearest(str(side), self._prospects.forces)))
        return self._prospects.forces[side]

    def _journeys(self, side: str) -> list[tuple[str, nx.Graph[str]]]:
        """Each start, with the ground of the counters that set out from it."""
        counters = self._force(side).counters.values()
        grounds = {each: self._prospects.tiles("at", each) for each in counters}
        found = dict.fromkeys((start, tiles) for each, tiles in grounds.items() for start in each.placement.tiles)
        return [(start, self._geography.within(tiles)) for start, tiles in found if start in tiles]

    def _ground(self, force: Force) -> Tiles:
        return Tiles().union(*(self._prospects.tiles("at", counter) for counter in force.counters.values()))

    def __repr__(self) -> str:
        return f"<MapAnalysis of {self._scenario!r}>"


def sides_of(analysis: MapAnalysis) -> tuple[str, ...]:
    return tuple(analysis._prospects.forces)
