"""Which goals could ever hold, given all that each side can come to. Like `reach`, this errs only towards "yes"."""

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from workbench.checks.denial import Denial, Losses
from workbench.checks.layout import Layout
from workbench.checks.pace import in_time, most_shots
from workbench.checks.reach import WALKING, Counter, Force, Machine, Soldier, forces_of, horizon
from workbench.model.goal import Goal, quota_parts
from workbench.model.scenario import Scenario
from workbench.model.values import EMPTY

BOTH_AT_ONCE = "escape and occupy"


class Prize(NamedTuple):
    """A structure, or with no `structure` a plain objective marker."""

    tile: str
    points: int
    structure: str | None = None


class Tally(NamedTuple):
    """What a condition needs, and those that count towards it, split by whether they can."""

    needed: int
    able: list[str]
    unable: list[str]


def prizes(scenario: Scenario) -> list[Prize]:
    structures = [Prize(each.tile, each.points, name) for name, each in scenario.structures.items()]
    return [*structures, *(Prize(tile, points) for tile, points in scenario.objectives.items())]


class Prospects:
    def __init__(
        self,
        scenario: Scenario,
        layout: Layout,
        *,
        last_round: int | None = None,
        without: Mapping[str, Collection[str]] = EMPTY,
        fallen: str | None = None,
        forces: dict[str, Force] | None = None,
        denial: Denial | None = None,
    ) -> None:
        """`without` some counters of a side, or with a structure `fallen`, it tells what is left after that loss."""
        self.scenario, self.layout, self._fallen = scenario, layout, fallen
        self.last_round = horizon(scenario) if last_round is None else last_round
        self.forces = forces or forces_of(scenario, layout, self.last_round, without)
        self.denial = denial or Denial(scenario)
        self._within_reach: dict[str, set[Prize]] = {}
        self.open_exits: set[int] = set()
        self.flights: dict[str, dict[str, set[str]]] = {side: {} for side in self.forces}
        """Per side, each counter that can flee, and the tiles from which it can."""
        while opened := [index for index in range(len(scenario.exits)) if self._opens_now(index)]:
            self.open_exits.update(opened)
            for side, tile in {(scenario.exits[index].side, scenario.exits[index].tile) for index in opened}:
                for counter in self._fugitives(self.forces[side], tile):
                    self.flights[side].setdefault(counter, set()).add(tile)

    def enemy(self, side: str) -> Force | None:
        return self.forces.get(self.scenario.enemy(side) or "")

    def gets_to(self, force: Force, counter: Counter, tile: str) -> bool:
        if tile not in self.layout.tiles:
            return counter.arrives
        return tile in counter.tiles and in_time(force, counter, tile)

    def named_on(self, force: Force, tile: str) -> set[str]:
        """S4: a side's open exits on one tile count as one."""
        ways = (self.scenario.exits[index] for index in self.open_exits)
        here = [way for way in ways if way.side == force.name and way.tile == tile]
        return {name for name in force.counters if any(way.names(name) for way in here)}

    def _opens_now(self, index: int) -> bool:
        way = self.scenario.exits[index]
        if index in self.open_exits or way.side not in self.forces:
            return False
        # Once a round has ended, fleeing takes another.
        return not way.opens or ((way.opens.survive or 0) < self.last_round and self.allows(way.side, way.opens))

    def _fugitives(self, force: Force, tile: str) -> set[str]:
        named = self.named_on(force, tile)
        found = set()
        for counter in (force.counters[name] for name in named):
            if isinstance(counter, Soldier) and counter.actions & WALKING and self.gets_to(force, counter, tile):
                found.add(counter.id)
            elif isinstance(counter, Machine) and counter.mobile and counter.drivers & named:
                stowaways = self.stuck_aboard(force, counter) - named
                if not stowaways and self.gets_to(force, counter, tile):
                    found |= {counter.id, *(counter.riders & named)}
        return found

    def stuck_aboard(self, force: Force, vehicle: Machine) -> set[str]:
        crew = (force.soldiers.get(who) for who in force.side.vehicles[vehicle.id].crew.values())
        return {man.id for man in crew if man and not man.plays and not man.hit}

    def guard_on(self, side: str, tile: str) -> Soldier | None:
        """A6: an enemy soldier who holds a tile from the start, and whom nothing will ever shift."""
        enemy = self.enemy(side)
        if enemy is None or tile not in enemy.side.controlled:
            return None
        exits = [way for way in self.scenario.exits if way.side == enemy.name]
        for man in enemy.soldiers.values():
            stays = man.tiles == {tile} and not man.hit and not any(way.names(man.id) for way in exits)
            if stays and man.placement.enters is None:
                return man
        return None

    def method(self, side: str, prize: Prize) -> str:
        """O1, O2: the action by which a side scores a prize."""
        return self.forces[side].army.scores_structures_by if prize.structure else "control"

    def scores(self, side: str, prize: Prize) -> bool:
        return prize in self.within_reach(side)

    def within_reach(self, side: str) -> set[Prize]:
        if side not in self._within_reach:
            self._within_reach[side] = {prize for prize in self.prizes if self._can_score(side, prize)}
        return self._within_reach[side]

    def _can_score(self, side: str, prize: Prize) -> bool:
        force, method = self.forces[side], self.method(side, prize)
        if prize.structure and prize.structure == self._fallen:
            return False
        if method == "control" and prize.tile in force.side.controlled:
            return True
        if method == "control" and self.guard_on(side, prize.tile):
            return False
        return any(self.gets_to(force, man, prize.tile) for man in force.able_to(method))

    @cached_property
    def prizes(self) -> list[Prize]:
        return prizes(self.scenario)

    def most_points(self, side: str) -> int:
        return sum(prize.points for prize in self.within_reach(side))

    def most_casualties(self, side: str) -> int:
        """C6: each card of a soldier is one casualty, and his counter is the last. Each takes a shot."""
        enemy = self.enemy(side)
        lives = sum(enemy.copies(man.id) + 1 for man in enemy.soldiers.values() if man.hit) if enemy else 0
        return min(lives, most_shots(self.forces[side]))

    def tally(self, side: str, goal: Goal, kind: str) -> Tally:
        """For `demolish`, `escape`, `eliminate` and `occupy`. An unknown id is another finding, and counts as able."""
        force = self.forces[side]
        known: Collection[str]
        anyone: Collection[str]
        if kind == "demolish":
            known = anyone = self.scenario.structures.keys()
            ours = force.army.scores_structures_by == "demolish"
            able = {prize.structure for prize in self.prizes if ours and self.scores(side, prize)}
        else:
            owner = self.enemy(side) or force if kind == "eliminate" else force
            known, anyone = {*owner.side.soldiers, *owner.side.vehicles}, owner.side.soldiers.keys()
            able = {name for name, each in owner.counters.items() if self._counts(owner, each, goal, kind)}
        if kind == "occupy" and goal.occupy:
            needed, listed = goal.occupy.count, goal.occupy.of
        else:
            needed, listed = quota_parts(getattr(goal, kind))
        pool: Iterable[str] = anyone if listed is None else dict.fromkeys(listed)
        unable = [name for name in pool if name in known and name not in able]
        return Tally(needed, [name for name in pool if name not in unable], unable)

    def _counts(self, force: Force, counter: Counter, goal: Goal, kind: str) -> bool:
        if kind == "occupy" and goal.occupy:
            return self.gets_to(force, counter, goal.occupy.tile)
        return counter.hit if kind == "eliminate" else counter.id in self.flights[force.name]

    def undeniable(
        self, side: str, *, eliminated: Collection[str] | None = None, fallen: Collection[str] | None = None
    ) -> list[Goal]:
        """The enemy's entries that S6 does not count as lost, with all gone that can go, or as much as is given."""
        enemy = self.enemy(side)
        if enemy is None:
            return []
        if eliminated is None:
            eliminated = {name for name, each in enemy.counters.items() if each.hit}
        if fallen is None:
            fallen = {prize.structure for prize in self.prizes if prize.structure and self.demolishes(side, prize)}
        worst = Losses(eliminated, self.flights[enemy.name], self.flights[side], fallen)
        return self.denial.entries_left(enemy.name, worst)

    def demolishes(self, side: str, prize: Prize) -> bool:
        return self.method(side, prize) == "demolish" and self.scores(side, prize)

    def _meets(self, side: str, goal: Goal, kind: str) -> bool:
        if kind in ("eliminate", "casualties") and self.enemy(side) is None:
            return True
        match kind:
            case "points":
                return self.most_points(side) >= (goal.points or 0)
            case "casualties":
                return self.most_casualties(side) >= (goal.casualties or 0)
            case "survive":
                return (goal.survive or 0) <= self.last_round
            case "deny":
                return not self.undeniable(side)
        tally = self.tally(side, goal, kind)
        return len(tally.able) >= tally.needed

    def failing(self, side: str, goal: Goal) -> list[str]:
        """The keys of a goal that can never hold, or `BOTH_AT_ONCE` if it needs one counter in two places."""
        failing = [kind for kind in goal.kinds if not self._meets(side, goal, kind)]
        if not failing and goal.escape is not None and goal.occupy:
            gone, there = self.tally(side, goal, "escape"), self.tally(side, goal, "occupy")
            if len({*gone.able, *there.able}) < gone.needed + there.needed:
                return [BOTH_AT_ONCE]
        return failing

    def allows(self, side: str, goal: Goal) -> bool:
        return not self.failing(side, goal)
