"""What the checker needs to know about a map. It is worked out once, and kept while only other things are edited."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable
from functools import cached_property

import networkx as nx

from workbench.model.grid import Cell, neighbours
from workbench.model.limits import COORDINATE
from workbench.model.scenario import Scenario
from workbench.terrain.adjacency import graph, ranges_from

Tiles = frozenset[str]
NOWHERE: Tiles = frozenset()
LONGEST_BRIDGE = 3
MOST_REMEMBERED = 1_000


class Layout:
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
        self._sets: dict[object, Tiles] = {}
        self._parts: dict[Tiles, dict[str, Tiles]] = {}
        self._ranges: dict[str, dict[str, int]] = {}

    def in_order(self, tiles: Iterable[str]) -> tuple[str, ...]:
        """Those of some tiles that exist, each once, in the order of the file."""
        return tuple(sorted(self.tiles.intersection(tiles), key=self._rank.__getitem__))

    @cached_property
    def cut_tiles(self) -> tuple[str, ...]:
        return self.in_order(nx.articulation_points(self.graph))

    def ranges(self, start: str) -> dict[str, int]:
        if start not in self._ranges:
            self._ranges[start] = ranges_from(self.graph, start)
        return self._ranges[start]

    def is_within(self, start: str, end: str, steps: int) -> bool:
        """For two tiles of one island. A detour by its first tile often settles it, without ranges from each start."""
        detour = self.ranges(self._hubs[self.island_of[start]])
        return detour[start] + detour.get(end, 0) <= steps or self.ranges(start).get(end, 0) <= steps

    @cached_property
    def _hubs(self) -> dict[Tiles, str]:
        return {island: min(island) for island in self.islands}

    def within(self, tiles: Tiles) -> nx.Graph[str]:
        """The map of some tiles alone. Unlike a subgraph view, it keeps the file's order, so ties break one way."""
        if len(tiles) == len(self.tiles):
            return self.graph
        part = self.graph.copy()
        part.remove_nodes_from(self.tiles - tiles)
        return part

    def _remembered(self, key: object, work_out: Callable[[], Tiles]) -> Tiles:
        """Many counters share the same ground. With one object for each set, comparing them takes no time."""
        if (tiles := self._sets.get(key)) is None:
            if len(self._sets) > MOST_REMEMBERED:
                self._sets.clear()
                self._parts.clear()
            tiles = work_out()
            tiles = self._sets[key] = self._sets.setdefault(tiles, tiles)
        return tiles

    def joined(self, first: Tiles, second: Tiles) -> Tiles:
        return first if first is second else self._remembered((first, "or", second), lambda: first | second)

    def common(self, first: Tiles, second: Tiles) -> Tiles:
        return self._remembered((first, "and", second), lambda: first & second)

    def spread(self, start: Tiles, through: Tiles) -> Tiles:
        """Where one can get from `start` by entering only tiles of `through`."""

        def flood() -> Tiles:
            doors = {*start, *(tile for outside in start - through for tile in self.beside[outside])} & through
            found = start
            while doors:
                part = self._part(doors.pop(), through)
                doors -= part
                found = part if found <= part else found | part
            return found

        return self._remembered((start, "through", through), flood)

    def _part(self, start: str, through: Tiles) -> Tiles:
        """The tiles of `through` that are joined to one of them. Each part is flooded once, whoever stands in it."""
        parts = self._parts.setdefault(through, {})
        if start not in parts:
            seen, edge = {start}, [start]
            while edge:
                for tile in self.beside[edge.pop()]:
                    if tile not in seen and tile in through:
                        seen.add(tile)
                        edge.append(tile)
            parts.update(dict.fromkeys(seen, frozenset(seen)))
        return parts[start]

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


_recent: deque[tuple[object, Layout]] = deque(maxlen=4)


def layout_of(scenario: Scenario) -> Layout:
    # An edit keeps the tiles that it does not touch, so comparing them is quick where hashing them is not.
    key = (tuple(scenario.tiles.items()), scenario.stagger, scenario.roster.terrain, scenario.roster.tiles)
    for known, layout in tuple(_recent):
        if known == key:
            return layout
    layout = Layout(scenario)
    _recent.appendleft((key, layout))
    return layout


def forget_layouts() -> None:
    _recent.clear()
