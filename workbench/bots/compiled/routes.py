"""Ways across the map. A search looks only at the tiles near its way, so a large map costs no more than a small one."""

from typing import Final, final

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine.influence import Influence
from workbench.engine.pieces import Counter, Side, Tile
from workbench.engine.state import State

STRIDE: Final = 10
"""The least that entering a tile costs."""
WAIT_FOR_GUIDE: Final = 9
GAIN_FOG: Final = 3
HALTED: Final = 5
ALL_THE_WAY: Final = 1000
"""As the cost of each tile left between a route's end and its aim: any detour is better."""
THEN_WALK: Final = 28


@final
class Route:
    def __init__(self, counter: Counter) -> None:
        self.counter = counter
        self.aim = counter.tile
        self.under = counter.influence  # when it was found
        self.tolls: dict[int, int] = {}  # for harmful tiles
        self.tiles: list[Tile] = []
        self.terms: i64 = c.NONE  # what it was found for
        self.scoutings: i64 = 0
        self.here: i64 = 0  # the traveller's place in `tiles`

    def charge(self, tolls: dict[int, int]) -> None:
        if tolls != self.tolls:
            self.tolls, self.terms = tolls, c.NONE

    def toll(self, tile: Tile) -> i64:
        """What special rules add to the cost of a tile, or NONE if they close it."""
        if self.under.closes(tile.index):
            return c.NONE
        return i64(self.tolls.get(tile.index, 0)) + HALTED * i64(self.under.halts_on(tile.index))

    def place(self, tile: Tile) -> i64:
        index: i64 = 0
        for each in self.tiles:
            if each is tile:
                return index
            index += 1
        return c.NONE

    def left(self) -> i64:
        return len(self.tiles) - 1 - self.here


@final
class Waypoint:
    """A tile, with what searches note on it."""

    def __init__(self, tile: Tile) -> None:
        self.tile = tile
        self.search: i64 = 0
        self.cost: i64 = 0
        self.estimate: i64 = 0
        self.before = tile
        self.flood: i64 = 0
        self.wanted: i64 = 0  # how much others need it scouted
        self.wanted_at: i64 = 0
        self.danger: i64 = 0
        self.danger_key: i64 = 0  # the defences that it was worked out for
        self.danger_at: i64 = 0


@final
class Atlas:
    """The map as one side can travel it. A tile that its guide could scout counts as open."""

    def __init__(self, state: State, side: Side) -> None:
        self.state = state
        self.side = side
        self.spots = [Waypoint(tile) for tile in state.tiles]
        self.guide_reach: i64 = c.NONE
        self.guide_drives: i64 = c.FOOT  # the reach of the guide as he is now, which may be less
        self.variation: i64 = 0  # varies its choice among equal routes from game to game
        self.searches: i64 = 0
        self.edge: list[Waypoint] = []  # of a search; it never shrinks, which would be slow
        self.edge_size: i64 = 0
        self.floods: i64 = 0
        self.fresh: i64 = 0  # floods up to this one are out of date
        self.terms: i64 = c.NONE
        self.detours: dict[tuple[Influence, int], dict[int, int]] = {}  # the steps to a tile, from each that has a way

    def steps(self, under: Influence, start: Tile, end: Tile) -> i64:
        """The range, but around the tiles that are closed (M7). NONE if there is no way."""
        if not under.hinders:
            return self.state.range_between(end, start)
        found = self.detours.get((under, end.index))
        if found is None:
            found = self.detours[under, end.index] = {end.index: 0}
            edge = [end]
            for tile in edge:
                if not under.closes(tile.index):
                    for other in tile.neighbours:
                        if int(other.index) not in found:
                            found[other.index] = found[tile.index] + 1
                            edge.append(other)
        return found.get(start.index, c.NONE)

    def is_open(self, tile: Tile, reach: i64) -> bool:
        return tile.access <= reach and (tile.scouted & self.side.bit != 0 or tile.access <= self.guide_reach)

    def connects(self, start: Tile, end: Tile, reach: i64) -> bool:
        """Whether a mover who needs scouted tiles can get there, given that the two have a range."""
        if start is end or self.guide_reach == reach == c.FOOT:
            return True
        if not self.is_open(end, reach):
            return False
        terms = self.side.scoutings << 4 | (self.guide_reach + 1) << 2 | reach
        if terms != self.terms:
            self.terms, self.fresh = terms, self.floods
        goal = self.spots[end.index]
        if goal.flood <= self.fresh:
            self._flood(goal, reach)
        for tile in start.neighbours:
            if self.spots[tile.index].flood == goal.flood:
                return True
        return False

    def _flood(self, first: Waypoint, reach: i64) -> None:
        self.floods += 1
        first.flood = self.floods
        edge = [first]
        while edge:
            for tile in edge.pop().tile.neighbours:
                spot = self.spots[tile.index]
                if spot.flood != self.floods and self.is_open(tile, reach):
                    spot.flood = self.floods
                    edge.append(spot)

    def follow(self, route: Route, start: Tile, aim: Tile, gait: i64, reach: i64, shortfall: i64) -> Route:
        """Bring a route up to date. It is kept for as long as it serves."""
        terms = shortfall << 8 | gait << 4 | (self.guide_reach + 1) << 2 | reach
        if route.aim is aim and route.terms == terms and route.under is route.counter.influence:
            route.here = route.place(start)
            if route.here != c.NONE:
                if route.scoutings == self.side.scoutings or gait != c.MOVE:
                    return route
                if route.left() and route.tiles[route.here + 1].scouted & self.side.bit:
                    return route
        route.aim, route.terms, route.scoutings, route.here = aim, terms, self.side.scoutings, 0
        route.under = route.counter.influence
        route.tiles = self._find(route, start, aim, gait, reach, shortfall)
        return route

    def _find(self, route: Route, start: Tile, aim: Tile, gait: i64, reach: i64, shortfall: i64) -> list[Tile]:
        """A*, which may stop short of its aim at a cost of `shortfall` a tile."""
        state, bit = self.state, self.side.bit
        distance = state.range_between(aim, start)
        if distance <= 0:
            return [start]
        self.searches += 1
        end = self.spots[start.index]
        end.search, end.cost, end.estimate = self.searches, 0, STRIDE * distance
        lowest = shortfall * distance
        toll = WAIT_FOR_GUIDE if gait == c.MOVE else GAIN_FOG if gait == c.SCOUT else 0
        ruled = route.under.hinders or len(route.tolls) > 0
        self.edge_size = 0
        self._push(end)
        while self.edge_size:
            here = self._pop_best()
            if here.estimate >= lowest:
                break
            for tile in here.tile.neighbours:
                if not (self.is_open(tile, reach) if gait == c.MOVE else tile.access <= reach):
                    continue
                cost = here.cost + STRIDE + max(0, 2 - tile.cover) + (self.variation >> (tile.index & 15) & 1)
                if not tile.scouted & bit:
                    cost += 2 * toll if gait == c.MOVE and tile.access > self.guide_drives else toll
                if ruled:
                    extra = route.toll(tile)
                    if extra == c.NONE:
                        continue
                    cost += extra
                spot = self.spots[tile.index]
                if spot.search == self.searches and spot.cost <= cost:
                    continue
                distance = state.range_between(aim, tile)
                spot.search, spot.cost, spot.before = self.searches, cost, here.tile
                spot.estimate = cost + (STRIDE + 2) * distance
                if cost + shortfall * distance < lowest:
                    end, lowest = spot, cost + shortfall * distance
                if spot.estimate < lowest:
                    self._push(spot)
        tiles = [end.tile]
        while end.tile is not start:
            end = self.spots[end.before.index]
            tiles.append(end.tile)
        tiles.reverse()
        return tiles

    def _push(self, spot: Waypoint) -> None:
        if self.edge_size == len(self.edge):
            self.edge.append(spot)
        self.edge[self.edge_size] = spot
        self.edge_size += 1

    def _pop_best(self) -> Waypoint:
        edge = self.edge
        self.edge_size -= 1
        best = edge[self.edge_size]
        for index in range(self.edge_size):
            other = edge[index]
            if other.estimate < best.estimate:
                edge[index] = best
                best = other
        return best
