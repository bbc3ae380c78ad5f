"""Plans that ignore what a move undoes: the cheapest way to each fact, by Knuth's form of Dijkstra's algorithm."""

from collections.abc import Iterable, Iterator
from heapq import heapify, heappop, heappush
from math import inf
from typing import NamedTuple

from workbench.checks.facts import Fact
from workbench.engine.pieces import Card
from workbench.engine.state import State
from workbench.proofs.agenda import GATES, facts_in, keys_to
from workbench.proofs.ways import Deed, Way, Ways

SIDE_BY_SIDE = 0.1
"""Needs are met side by side, so the dearest sets the cost. The others count for this much, to break ties."""


class Play(NamedTuple):
    """A step of a plan."""

    step: Deed
    fact: Fact
    """What it is made for."""
    card: Card
    ready: bool
    """Whether all that it needs holds now."""
    cost: float


class Network:
    """All facts that could bear on a gate, numbered, with the ways between them.

    It stops growing past `most` ways, and the facts that are left then have none.
    """

    def __init__(self, ways: Ways, state: State, goal: Fact, most: int) -> None:
        self.facts, self.numbers = [goal], {goal: 0}
        self.ways: list[Way] = []
        self.needs: list[list[int]] = []
        self.results: list[int] = []
        self.users: list[list[int]] = [[] for _ in self.facts]
        for number, fact in enumerate(self.facts):
            if len(self.ways) > most:
                break
            for key in facts_in(keys_to(state, fact)) if fact[0] in GATES else ():
                self._number(key)
            for way in ways.of(fact):
                needs = list(dict.fromkeys(map(self._number, way.needs)))
                for need in needs:
                    self.users[need].append(len(self.ways))
                self.ways.append(way)
                self.needs.append(needs)
                self.results.append(number)
        self.counts = [len(needs) for needs in self.needs]
        self.gates = [fact for fact in self.facts if fact[0] in GATES]
        self.to_control = [fact for fact in self.facts if fact[0] == "uncontrolled"]

    def _number(self, fact: Fact) -> int:
        number = self.numbers.setdefault(fact, len(self.facts))
        if number == len(self.facts):
            self.facts.append(fact)
            self.users.append([])
        return number


class Costing:
    """The cheapest way to each wanted fact from one position. `prices` gives the cost of each of the network's ways."""

    def __init__(self, network: Network, prices: list[float], given: dict[Fact, float], wanted: Iterable[Fact]) -> None:
        self.network = network
        self.costs = costs = [inf] * len(network.facts)
        self.best = best = [-1] * len(network.facts)
        self.effort = 0
        """How many ways were looked at."""
        queue = [(cost, network.numbers[fact]) for fact, cost in given.items() if fact in network.numbers]
        for cost, number in queue:
            costs[number] = cost
        heapify(queue)
        unmet, others = network.counts.copy(), [0.0] * len(prices)
        results, awaited = network.results, {network.numbers[fact] for fact in wanted if fact in network.numbers}
        while queue and awaited:
            cost, number = heappop(queue)
            if cost > costs[number]:
                continue
            awaited.discard(number)
            users = network.users[number]
            self.effort += len(users)
            for way in users:
                unmet[way] -= 1
                if unmet[way]:
                    others[way] += cost
                elif (total := cost + others[way] * SIDE_BY_SIDE + prices[way]) < costs[results[way]]:
                    costs[results[way]], best[results[way]] = total, way
                    heappush(queue, (total, results[way]))

    def cost(self, fact: Fact) -> float:
        number = self.network.numbers.get(fact)
        return inf if number is None else self.costs[number]

    def support(self, facts: Iterable[Fact]) -> Iterator[Fact]:
        """The facts that some rest on, each after those that it needs."""
        return (self.network.facts[number] for number in self._support(facts))

    def _support(self, facts: Iterable[Fact]) -> Iterator[int]:
        network, seen = self.network, set()
        stack = [(network.numbers[fact], False) for fact in facts][::-1]
        while stack:
            number, expanded = stack.pop()
            if expanded:
                yield number
            elif number not in seen:
                seen.add(number)
                stack.append((number, True))
                if self.best[number] >= 0:
                    stack.extend((need, False) for need in reversed(network.needs[self.best[number]]))

    def plays(self, facts: Iterable[Fact]) -> list[Play]:
        network, found = self.network, []
        for number in self._support(facts):
            if (way := self.best[number]) >= 0 and (step := network.ways[way].step):
                ready = not any(self.costs[need] for need in network.needs[way])
                card = self._card(network.needs[way][0])
                found.append(Play(step, network.facts[number], card, ready, self.costs[number]))
        return found

    def _card(self, number: int) -> Card:
        while self.network.facts[number][0] != "card":
            number = self.network.needs[self.best[number]][0]
        card: Card = self.network.facts[number][1]
        return card
