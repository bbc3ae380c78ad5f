"""One idea of how to meet a goal: what to go for, in which order, and so which plays are wanted now."""

import collections
from collections.abc import Sequence
from math import inf
from random import Random
from typing import NamedTuple

from workbench.checks.facts import Fact
from workbench.checks.position import facts_of
from workbench.engine.goals import Goal
from workbench.engine.pieces import Card, Counter, Tile, Vehicle
from workbench.engine.state import Exit, State
from workbench.proofs.agenda import Task, cheapest, tasks_for
from workbench.proofs.planning import Costing, Network, Play
from workbench.proofs.ways import Way, Ways

TRAP = 20.0
SHUT_EXIT = 3.0
"""The guessed cost of opening an exit."""


class Wish(NamedTuple):
    """A play to make now. For a journey, `path` holds the tiles ahead."""

    play: Play
    path: list[Tile]


class Plan(NamedTuple):
    plays: list[Play]
    wishes: list[Wish]
    demand: collections.Counter[Card]
    """How many plays of each card are still to come."""
    doomed: list[Counter]
    """Who is to be eliminated."""
    wants_casualties: bool
    """Whether casualties are wanted for their own sake."""


def network_for(state: State, goal: Goal, ways: Ways, most_ways: int) -> Network:
    goals = [goal, *(way.opens for way in state.exits)]
    wanted = (fact for each in goals for task in tasks_for(state, each) for way in task.options for fact in way.worth)
    return Network(ways, wanted, most_ways)


def _path(plays: list[Play], first: int) -> list[Tile]:
    """The tiles that a counter is to enter from one play on, until it has something else to do."""
    subject, path = plays[first].step.subject, []
    here = plays[first].step.start
    for step in (play.step for play in plays[first:]):
        if step.subject is subject and step.end and step.start is here:
            here = step.end
            path.append(here)
        elif subject in step.pins and step.end not in path:
            break
    return path


def _wishes(plays: list[Play]) -> list[Wish]:
    """The plays that can be made now without moving a counter that an earlier play relies on."""
    pinned: set[Counter] = set()
    wishes = []
    for index, play in enumerate(plays):
        step, moved = play.step, list(play.step.pins)
        if isinstance(step.subject, Vehicle) and step.end:
            moved += step.subject.crew()
        if play.ready and pinned.isdisjoint(moved):
            wishes.append(Wish(play, _path(plays, index) if step.end else []))
        pinned.update(step.pins)
        if isinstance(step.subject, Vehicle) and step.end:
            pinned.add(play.card)
    return wishes


class Strategy:
    """The first strategy, with no `noise`, takes whatever looks cheapest. Later ones misjudge costs on purpose."""

    def __init__(self, state: State, goal: Goal, network: Network, chance: Random, noise: float) -> None:
        self.state, self.network, self.chance, self.noise = state, network, chance, noise
        self.bias: collections.defaultdict[object, float] = collections.defaultdict(
            lambda: (1 + 6 * noise) ** (2 * chance.random() - 1)
        )
        others = [each for entries in state.victory for each in entries if each is not goal]
        tiles = [tile for entry in others for each in entry.conditions if each.by_moving for tile in each.tiles]
        self.traps = tiles if chance.random() < 2 * noise else []
        """Where a counter might end the game by another entry."""
        self.prices = [self._price(way) for way in network.ways]
        self.effort = len(self.prices)
        self.goal = goal
        self.shunned: list[Exit] = []
        self.targets: list[tuple[Task, Fact]] = []
        self._known: tuple[object, Plan | None] = (None, None)

    def _price(self, way: Way) -> float:
        if way.step is None:
            return way.cost
        detour = TRAP if way.step.end in self.traps else self.bias[way.step.end] ** 0.3
        return way.cost * self.bias[way.needs[0], way.step.verb] * detour

    def _costing(self, given: dict[Fact, float], wanted: list[Fact], barred: Sequence[Exit] = ()) -> Costing:
        usable = (way for way in self.state.exits if way not in self.shunned and way not in barred)
        shut: dict[Fact, float] = {("open", way): SHUT_EXIT * self.bias[way] for way in usable}
        costing = Costing(self.network, self.prices, shut | given, wanted)
        self.effort += costing.effort
        return costing

    def _choose(self, goal: Goal, costing: Costing) -> list[tuple[Task, Fact]] | None:
        targets: list[tuple[Task, Fact]] = []
        for task in sorted(tasks_for(self.state, goal), key=lambda task: task.late):
            if task.done() and task.late < 2:
                continue
            # One counter cannot both flee and occupy.
            busy = [fact[1] for other, fact in targets if other.late + task.late == 3]

            def cost(fact: Fact, busy: list[object] = busy) -> float:
                return inf if fact[1] in busy else (costing.cost(fact) + self.noise) * self.bias[fact]

            if (facts := cheapest(task, cost)) is None:
                return None
            # Whoever has furthest to go may need the others' help, so he comes first.
            targets += [(task, fact) for fact in (facts[::-1] if task.late else facts)]
        return targets

    def commit(self) -> bool:
        """Choose what to go for, with whatever opens the exits on the way, and say whether that can be done."""
        while True:
            costing = self._costing(facts_of(self.state), self.network.facts)
            if (targets := self._choose(self.goal, costing)) is None:
                return False
            opening = self._shut_exits(costing, targets)
            for count, way in enumerate(opening, 1):
                # What opens an exit cannot rely on that exit.
                costing = self._costing(facts_of(self.state), self.network.facts, opening[:count])
                if (keys := self._choose(way.opens, costing)) is None:
                    self.shunned.append(way)
                    break
                targets = keys + targets
                opening += [each for each in self._shut_exits(costing, keys) if each not in opening]
            else:
                if self.chance.random() < self.noise:
                    targets.sort(key=lambda _: self.chance.random())
                self.targets = targets
                return True

    def _shut_exits(self, costing: Costing, targets: list[tuple[Task, Fact]]) -> list[Exit]:
        facts = (self.network.facts[number] for number in costing.support(fact for _, fact in targets))
        return [fact[1] for fact in facts if fact[0] == "open" and costing.cost(fact)]

    def plan(self) -> Plan | None:
        """The plan from the present position; `None` if a target is out of reach."""
        given = facts_of(self.state)
        wanted = [fact for task, fact in self.targets if task.late == 2 or not task.done()]
        if self._known[0] != (given, wanted):
            self._known = (given, wanted), self._plan(self._costing(given, wanted), wanted)
        return self._known[1]

    def _plan(self, costing: Costing, wanted: list[Fact]) -> Plan | None:
        if any(costing.cost(fact) == inf for fact in wanted):
            return None
        plays = costing.plays(wanted)
        facts = [self.network.facts[number] for number in costing.support(wanted)]
        doomed = [fact[1] for fact in facts if fact[0] == "dead" and costing.cost(fact)]
        wants_casualties = any(fact[0] == "hurts" for fact in wanted)
        return Plan(plays, _wishes(plays), collections.Counter(play.card for play in plays), doomed, wants_casualties)
