"""What the checker needs to know about a map. It is worked out once, and kept while only other things are edited.

Where sets of tiles are joined and cut many times over, each is an int, with a bit for each tile.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Collection, Iterable
from functools import cached_property, lru_cache

import networkx as nx

from workbench.model.grid import Cell, neighbours
from workbench.model.limits import COORDINATE
from workbench.model.scenario import Scenario
from workbench.terrain.adjacency import graph, ranges_from

Tiles = frozenset[str]
ANYWHERE = -1
LONGEST_BRIDGE = 3
MOST_REMEMBERED = 256


class Geography:
    def __init__(self, scenario: Scenario) -> None:
        self.graph = graph(scenario)
        self.beside = {tile: tuple(others) for tile, others in self.graph.adjacency()}
        self.tiles = frozenset(self.beside)
        self.ground = {tile: scenario.ground(tile) for tile in scenario.tiles}
        self.open_to = {
            tracked: frozenset(tile for tile, ground in self.ground.items() if ground.admits(tracked=tracked))
            for tracked in (False, True)
        }
        """The ground that a vehicle may enter, by whether it is tracked."""
        self.islands = sorted(map(frozenset, nx.connected_components(self.graph)), key=len, reverse=True)
        self.island_of = {tile: island for island in self.islands for tile in island}
        self._cells = {name: tile.at for name, tile in scenario.tiles.items()}
        self._taken = frozenset(self._cells.values())
        self._stagger = scenario.stagger
        self._rank = {tile: index for index, tile in enumerate(scenario.tiles)}
        self.everywhere = (1 << len(self.tiles)) - 1 or 1
        self.ground_for = {tracked: self.mask(tiles) for tracked, tiles in self.open_to.items()}
        remembered = lru_cache(MOST_REMEMBERED)
        self.ranges, self.names = remembered(self._ranges), remembered(self._names)
        self.least_scouting, self._parts = remembered(self._least_scouting), remembered(self._find_parts)
        self.not_beyond = remembered(self._not_beyond)

    def mask(self, tiles: Iterable[str]) -> int:
        return sum(1 << self._rank[tile] for tile in self.tiles.intersection(tiles))

    def _names(self, mask: int) -> Tiles:
        return frozenset(tile for tile, bit in zip(self._rank, reversed(f"{mask:b}"), strict=False) if bit == "1")

    def spot(self, tile: str) -> int:
        """A tile that a draft names wrongly could be any."""
        return 1 << self._rank[tile] if tile in self._rank else self.everywhere

    def spots(self, tiles: Collection[str]) -> int:
        return self.mask(tiles) if self.tiles.issuperset(tiles) else self.everywhere

    def around(self, tile: str) -> int:
        return self.mask(self.beside[tile]) if tile in self.beside else self.everywhere

    def in_order(self, tiles: Iterable[str]) -> tuple[str, ...]:
        """Those of some tiles that exist, each once, in the order of the file."""
        return tuple(sorted(self.tiles.intersection(tiles), key=self._rank.__getitem__))

    @cached_property
    def cut_tiles(self) -> tuple[str, ...]:
        return self.in_order(nx.articulation_points(self.graph))

    def _ranges(self, start: str) -> dict[str, int]:
        return ranges_from(self.graph, start)

    @cached_property
    def widest(self) -> int:
        """No range is longer: at worst, a way goes by the first tile of its island."""
        return max((2 * max(self.ranges(min(island)).values()) for island in self.islands), default=0)

    def _not_beyond(self, start: str, steps: int) -> int:
        return self.everywhere - self.mask(tile for tile, away in self.ranges(start).items() if away > steps)

    def within(self, tiles: Tiles) -> nx.Graph[str]:
        """The map of some tiles alone. Unlike a subgraph view, it keeps the file's order, so ties break one way."""
        if len(tiles) == len(self.tiles):
            return self.graph
        part = self.graph.copy()
        part.remove_nodes_from(self.tiles - tiles)
        return part

    def spread(self, start: int, through: int) -> int:
        """The tiles of `through` that one can get to from `start`, entering no others."""
        return sum(part for part, doors in self._parts(through) if start & doors) if self.tiles else start & through

    def _find_parts(self, through: int) -> list[tuple[int, int]]:
        """Each connected part of some tiles, and the same with the tiles round it."""
        left, parts = set(self.names(through)), []
        while left:
            part = [left.pop()]
            for tile in part:
                part += left.intersection(self.beside[tile])
                left.difference_update(self.beside[tile])
            parts.append((self.mask(part), self.mask({*part}.union(*(self.beside[tile] for tile in part)))))
        return parts

    def _least_scouting(self, start: str, ground: Tiles, scouted: Tiles) -> dict[str, str]:
        """For each other tile, the one before it on the way over some ground that needs the least scouting."""

        def cost(_: str, to: str, __: object) -> int | None:
            return None if to not in ground else 1 if to in scouted else len(ground)

        before, _ = nx.dijkstra_predecessor_and_distance(self.graph, start, weight=cost)
        return {to: others[0] for to, others in before.items() if to != start}

    def bridge(self, island: Tiles) -> list[Cell]:
        """The fewest empty places that would join an island to another; none if that takes too many."""
        own = [self._cells[tile] for tile in self.in_order(island)]
        seen = set(own)
        queue: deque[tuple[Cell, list[Cell]]] = deque((cell, []) for cell in own)
        while queue:
            cell, laid = queue.popleft()
            for step in neighbours(cell, self._stagger):
                if step in seen or max(map(abs, step)) > COORDINATE:
                    continue
                if step in self._taken:
                    return laid
                seen.add(step)
                if len(laid) < LONGEST_BRIDGE:
                    queue.append((step, [*laid, step]))
        return []


_recent: deque[tuple[object, Geography]] = deque(maxlen=4)


def geography_of(scenario: Scenario) -> Geography:
    # An edit keeps the tiles that it does not touch, so comparing them is quick where hashing them is not.
    key = (tuple(scenario.tiles.items()), scenario.stagger, scenario.roster.terrain, scenario.roster.tiles)
    for known, geography in tuple(_recent):
        if known == key:
            return geography
    geography = Geography(scenario)
    _recent.appendleft((key, geography))
    return geography


def forget_maps() -> None:
    _recent.clear()
