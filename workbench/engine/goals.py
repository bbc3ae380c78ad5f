"""Each kind of goal, in one class that knows how near it is, and so whether it holds and whether it is lost."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine.layout import ConditionSpec
from workbench.engine.pieces import Counter, Side, Structure, Tile

UNBOUNDED: Final = 1 << 40


class Condition:
    """One key of a goal. It holds when `have` reaches `need`, and is lost (S6) when `most` cannot."""

    def __init__(self, spec: ConditionSpec, side: Side) -> None:
        self.kind: i64 = spec.kind
        self.need: i64 = spec.need
        self.side = side

    def have(self) -> i64:
        raise NotImplementedError

    def most(self) -> i64:
        return UNBOUNDED

    def holds(self) -> bool:
        return self.have() >= self.need

    def lost(self) -> bool:
        return self.most() < self.need


def demolishers(side: Side) -> list[Counter]:
    """The remaining soldiers that have Demolish, and the remaining vehicles with a seat that has."""
    return [counter for counter in side.sappers if counter.remains()]


def can_demolish(side: Side) -> bool:
    # S6: standing structures are out of reach once no remaining soldier or seat has Demolish.
    for counter in side.sappers:
        if counter.remains():
            return side.demolishes
    return False


def count_points(side: Side, markers: list[Tile], structures: list[Structure]) -> i64:
    total = side.awarded
    # O2: a plain marker scores for whoever controls its tile.
    for tile in markers:
        if tile.controller == side.index:
            total += tile.points
    # O1: a structure scores by being demolished, or by control of its tile while it stands.
    for each in structures:
        if each.destroyed_by == side.index if side.demolishes else each.standing and each.tile.controller == side.index:
            total += each.points
    return total


@final
class Points(Condition):
    def __init__(self, spec: ConditionSpec, side: Side, markers: list[Tile], structures: list[Structure]) -> None:
        super().__init__(spec, side)
        self.markers = markers
        self.structures = structures

    def have(self) -> i64:
        return self.side.points

    def most(self) -> i64:
        side = self.side
        in_reach = not side.demolishes or can_demolish(side)
        total = side.awarded
        for tile in self.markers:
            total += tile.points
        for each in self.structures:
            if in_reach if each.standing else side.demolishes and each.destroyed_by == side.index:
                total += each.points
        return total


@final
class Demolish(Condition):
    def __init__(self, spec: ConditionSpec, side: Side, structures: list[Structure]) -> None:
        super().__init__(spec, side)
        self.structures = structures

    def have(self) -> i64:
        total: i64 = 0
        for each in self.structures:
            if each.destroyed_by == self.side.index:
                total += 1
        return total

    def most(self) -> i64:
        total = self.have()
        if can_demolish(self.side):
            for each in self.structures:
                if each.standing:
                    total += 1
        return total


class AboutCounters(Condition):
    def __init__(self, spec: ConditionSpec, side: Side, counters: list[Counter]) -> None:
        super().__init__(spec, side)
        self.counters = counters

    def count(self, status: i64) -> i64:
        total: i64 = 0
        for counter in self.counters:
            if counter.status == status:
                total += 1
        return total

    def remaining(self) -> i64:
        total: i64 = 0
        for counter in self.counters:
            if counter.remains():
                total += 1
        return total


@final
class Escape(AboutCounters):
    def have(self) -> i64:
        return self.count(c.ESCAPED)

    def most(self) -> i64:
        return self.have() + self.remaining()


@final
class Eliminate(AboutCounters):
    """Its counters are the enemy's. A destroyed vehicle counts, and an escaped soldier does not (O4)."""

    def have(self) -> i64:
        return self.count(c.ELIMINATED)

    def most(self) -> i64:
        return self.have() + self.remaining()


@final
class Occupy(AboutCounters):
    def __init__(self, spec: ConditionSpec, side: Side, counters: list[Counter], tile: Tile) -> None:
        super().__init__(spec, side, counters)
        self.tile = tile

    def have(self) -> i64:
        total: i64 = 0
        for counter in self.counters:
            if counter.tile is self.tile and counter.on_board():
                total += 1
        return total

    def most(self) -> i64:
        return self.remaining()


@final
class Casualties(Condition):
    def have(self) -> i64:
        return self.side.inflicted


@final
class Survive(Condition):
    def have(self) -> i64:
        return self.side.survived


@final
class Deny(Condition):
    """S6: counts the enemy's lost entries. `need` is the number of their entries that ask for more than denial."""

    def __init__(self, spec: ConditionSpec, side: Side, enemy_goals: list[Goal]) -> None:
        super().__init__(spec, side)
        self.enemy_goals = enemy_goals

    def have(self) -> i64:
        total: i64 = 0
        for goal in self.enemy_goals:
            if goal.lost():
                total += 1
        return total


@final
class Goal:
    """A victory entry, or what opens an exit: all of its conditions must hold."""

    def __init__(self, conditions: list[Condition]) -> None:
        self.conditions = conditions

    def holds(self) -> bool:
        for condition in self.conditions:
            if not condition.holds():
                return False
        return True

    def lost(self) -> bool:
        for condition in self.conditions:
            if condition.lost():
                return True
        return False
