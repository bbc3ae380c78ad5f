"""One idea of how to meet a goal: what to go for, in which order, and so which plays are wanted now."""

import collections
from math import inf
from random import Random
from typing import NamedTuple

from workbench.checks.facts import Fact
from workbench.checks.position import facts_of
from workbench.engine import codes as c
from workbench.engine.pieces import Card, Counter, Tile, Vehicle
from workbench.engine.special import Event
from workbench.engine.state import State
from workbench.proofs.agenda import GATES, Task, cheapest, facts_in, goal_of, is_open, keys_to
from workbench.proofs.planning import Costing, Network, Play
from workbench.proofs.ways import ALWAYS, Way

TRAP = 20.0
SHUT = 3.0
"""The guessed cost of opening a gate."""
OUTER = 100.0
MOST_GATES = 250
"""Of a chain, each of which waits on the next."""


class Choice(NamedTuple):
    """How to open a gate."""

    targets: list[tuple[Task, Fact]]
    kept: list[Task]
    """Those that are done already, and must stay so."""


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
    struck: list[Counter]
    """Who is to be hit."""
    events: list[Event]
    """Those that are to fire."""
    spots: dict[Counter, Tile]
    """Where those with a choice of tiles are to arrive."""


def _path(plays: list[Play], first: int) -> list[Tile]:
    """The tiles that a counter is to enter from one play on, until it has something else to do."""
    subject, path = plays[first].step.subject, []
    here = plays[first].step.start
    stops = [play.step.end for play in plays if play.fact[:2] == ("steps", subject)]  # E3
    for step in (play.step for play in plays[first:]):
        if step.subject is subject and step.end and step.start is here:
            here = step.end
            path.append(here)
            if here in stops:
                break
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


def _spots(facts: list[Fact]) -> dict[Counter, Tile]:
    """D3, D4: the first tile of its choice on which a plan has each counter."""
    spots: dict[Counter, Tile] = {}
    for *_, counter, tile in (fact for fact in facts if fact[0] in ("afoot", "parked", "aboard")):
        if counter.status == c.WAITING and tile in counter.choices:
            spots.setdefault(counter, tile)
    return spots


class Strategy:
    """The first strategy, with no `noise`, takes whatever looks cheapest. Later ones misjudge costs on purpose."""

    def __init__(self, state: State, network: Network, chance: Random, noise: float, most_effort: float) -> None:
        self.state, self.network, self.chance, self.noise, self.most_effort = state, network, chance, noise, most_effort
        self.bias: collections.defaultdict[object, float] = collections.defaultdict(
            lambda: (1 + 6 * noise) ** (2 * chance.random() - 1)
        )
        self.victory = network.facts[0]
        others = [each for entries in state.victory for each in entries if each is not goal_of(self.victory)]
        tiles = [tile for entry in others for each in entry.conditions if each.by_moving for tile in each.tiles]
        self.traps = tiles if chance.random() < 2 * noise else []
        """Where a counter might end the game by another entry, or set an event off."""
        for event in state.special.by_trigger[c.ON_ENTERING]:
            self.traps += event.tiles if chance.random() < noise else []
        self.shuffles = chance.random() < noise
        self.prices = [self._price(way) for way in network.ways]
        self.effort = len(self.prices)
        self._chosen: dict[Fact, Choice] = {}
        """For each gate to open, the inner ones first."""
        self._fired: list[int] = []
        self._known: tuple[object, Plan | None] = (None, None)

    def _price(self, way: Way) -> float:
        if way.step is None:
            return way.cost
        detour = TRAP if way.step.end in self.traps else self.bias[way.step.end] ** 0.3
        return way.cost * self.bias[way.needs[0], way.step.verb] * detour

    def _given(self) -> dict[Fact, float]:
        facts = [ALWAYS, *filter(is_open, self.network.gates)]
        facts += (fact for fact in self.network.to_control if fact[2].controller != fact[1].index)
        return facts_of(self.state) | dict.fromkeys(facts, 0.0)

    def _costing(self, given: dict[Fact, float], wanted: list[Fact]) -> Costing:
        costing = Costing(self.network, self.prices, given, wanted)
        self.effort += costing.effort
        return costing

    def _choose(self, tasks: list[Task], costing: Costing) -> Choice | None:
        choice = Choice([], [])
        for task in sorted(tasks, key=lambda task: task.late):
            if task.done() and task.late < 2:
                choice.kept.append(task)
                continue
            # One counter cannot both flee and occupy.
            busy = [fact[1] for other, fact in choice.targets if other.late + task.late == 3]

            def cost(fact: Fact, busy: list[object] = busy) -> float:
                return inf if fact[1] in busy else (costing.cost(fact) + self.noise) * self.bias[fact]

            if (facts := cheapest(task, cost)) is None:
                return None
            # Whoever has furthest to go may need the others' help, so he comes first.
            choice.targets.extend((task, fact) for fact in (facts[::-1] if task.late else facts))
        return choice

    def _unlock(
        self, gates: list[Fact], given: dict[Fact, float], chosen: dict[Fact, Choice], shunned: set[Fact]
    ) -> dict[Fact, Choice] | None:
        """Add to what is chosen the keys to the last of some gates, each of which waits on the next.

        Where a shut gate on the way cannot be opened, it is shunned, and another way is looked for.
        """
        tasks = keys_to(self.state, gates[-1])
        while self.effort < self.most_effort and len(gates) <= MOST_GATES:
            # What opens a gate cannot rely on that gate.
            usable = (each for each in self.network.gates if each not in shunned and each not in gates)
            costing = self._costing({each: SHUT * self.bias[each] for each in usable} | given, facts_in(tasks))
            if (choice := self._choose(tasks, costing)) is None:
                break
            found: dict[Fact, Choice] | None = chosen
            for fact in costing.support(fact for _, fact in choice.targets):
                if found is not None and fact[0] in GATES and fact not in given and fact not in found:
                    found = self._unlock([*gates, fact], given, found, shunned)
            if found is not None:
                return found | {gates[-1]: choice}
        shunned.add(gates[-1])
        return None

    def plan(self) -> Plan | None:
        """The plan from the present position, with new targets if need be; `None` if too few are within reach."""
        given, fired = self._given(), [dial.value for dial in self.state.special.fired]
        kept = all(task.done() for choice in self._chosen.values() for task in choice.kept)
        if self._chosen and kept and fired == self._fired and (plan := self._follow(self._chosen, given, fired)):
            return plan
        chosen = self._unlock([self.victory], given, {}, set())
        if chosen and (plan := self._follow(chosen, given, fired)):
            self._chosen, self._fired = chosen, fired
            return plan
        return None

    def _follow(self, chosen: dict[Fact, Choice], given: dict[Fact, float], fired: list[int]) -> Plan | None:
        targets = (each for choice in chosen.values() for each in choice.targets)
        wanted = [fact for task, fact in targets if task.late == 2 or not task.done()]
        if self.shuffles:
            wanted.sort(key=lambda fact: self.bias["turn", fact])
        if self._known[0] != (key := (given, wanted, [*chosen], fired)):
            # An outer gate is so dear that the keys to it, and to those within, go another way.
            shut = {gate: OUTER * depth for depth, gate in enumerate(chosen, 1)}
            self._known = key, self._plan(self._costing(shut | given, wanted), wanted)
        return self._known[1]

    def _plan(self, costing: Costing, wanted: list[Fact]) -> Plan | None:
        if any(costing.cost(fact) == inf for fact in wanted):
            return None
        plays, facts = costing.plays(wanted), list(costing.support(wanted))
        return Plan(
            plays,
            _wishes(plays),
            demand=collections.Counter(play.card for play in plays),
            doomed=[fact[1] for fact in facts if fact[0] == "dead" and costing.cost(fact)],
            wants_casualties=any(fact[0] == "hurts" for fact in wanted),
            struck=[fact[1] for fact in facts if fact[0] == "hit"],
            events=[fact[1] for fact in facts if fact[0] in ("fires", "sets_off")],
            spots=_spots(facts),
        )
