"""From a goal to the facts that would meet it."""

from collections.abc import Callable, Iterator
from math import inf
from typing import NamedTuple

from workbench.engine import codes as c
from workbench.engine.goals import Condition, Goal, GoalState
from workbench.engine.pieces import Counter, Side, find_action
from workbench.engine.state import State
from workbench.proofs.facts import Fact


class Option(NamedTuple):
    """Facts, each worth something, of which enough must come about."""

    worth: dict[Fact, int]
    needed: int


class Task(NamedTuple):
    """Any one of its options will do. It is done with once `done()`."""

    options: list[Option]
    done: Callable[[], bool]
    late: int = 0
    """Fleeing, and then occupying, are best left until the counters have done their other work."""


def _each(word: str, counters: list[Counter], needed: int, *more: object) -> Option:
    return Option({(word, counter, *more): 1 for counter in counters if counter.remains()}, needed)


def _prizes(state: State, side: Side) -> dict[Fact, int]:
    worth: dict[Fact, int] = {("controls", side, tile): tile.points for tile in state.markers}
    for each in state.structures:
        if each.standing:
            fact = ("demolishes", side, each) if side.demolishes else ("controls", side, each.tile)
            worth[fact] = worth.get(fact, 0) + each.points
    held = [fact for fact in worth if fact[0] == "controls" and fact[2].controller == side.index]
    return {fact: points for fact, points in worth.items() if points and fact not in held}


def _to_meet(state: State, condition: Condition) -> Task:
    side, short = condition.side, condition.need - condition.have()
    if condition.state is GoalState.SCORED:
        return Task([Option(_prizes(state, side), short)], condition.holds)
    if condition.state is GoalState.DEMOLISHED:
        standing = {("demolishes", side, each): 1 for each in condition.structures if each.standing}
        return Task([Option(standing, short)], condition.holds)
    if condition.state is GoalState.ELIMINATED:
        return Task([_each("dead", condition.counters, short)], condition.holds)
    if condition.state is GoalState.ESCAPED:
        return Task([_each("fled", condition.counters, short)], condition.holds, 1)
    if condition.state is GoalState.ON_TILE:
        return Task([_each("at", condition.counters, condition.need, *condition.tiles)], condition.holds, 2)
    if condition.state is GoalState.INFLICTED:
        return Task([Option({("hurts", side): 1}, 1)], condition.holds)
    return Task([Option({}, 0)], condition.holds)


def _to_spoil(condition: Condition) -> Iterator[Option]:
    """The ways to leave one of the enemy's conditions needing more than is left."""
    side, excess = condition.side, condition.most() - condition.need + 1
    if condition.counters:
        word = {GoalState.ESCAPED: "dead", GoalState.ELIMINATED: "fled", GoalState.ON_TILE: "gone"}[condition.state]
        yield _each(word, condition.counters, excess)
    elif condition.state in (GoalState.SCORED, GoalState.DEMOLISHED):
        by_points = condition.state is GoalState.SCORED
        worth = {each: each.points if by_points else 1 for each in condition.structures if each.standing}
        yield Option({("spoilt", side, each): value for each, value in worth.items() if value}, excess)
        if side.demolishes and sum(worth.values()) >= excess:
            tools: list[Counter] = [man for man in side.soldiers if find_action(man.printed, c.DEMOLISH)]
            tools += [each for each in side.vehicles if any(find_action(s.actions, c.DEMOLISH) for s in each.seats)]
            yield _each("gone", tools, sum(each.remains() for each in tools))


def tasks_for(state: State, goal: Goal) -> list[Task]:
    tasks = []
    for condition in goal.conditions:
        if condition.state is GoalState.LOST:
            for entry in condition.goals:
                if any(each.state is not GoalState.LOST for each in entry.conditions):
                    tasks.append(Task([way for each in entry.conditions for way in _to_spoil(each)], entry.lost))
        else:
            tasks.append(_to_meet(state, condition))
    return tasks


def facts_in(tasks: list[Task]) -> list[Fact]:
    return [fact for task in tasks for option in task.options for fact in option.worth]


def cheapest(task: Task, cost: Callable[[Fact], float]) -> list[Fact] | None:
    """Enough facts to do a task, cheap ones first; `None` if too few are within reach."""
    best: tuple[float, list[Fact] | None] = (inf, None)
    for worth, needed in task.options:
        chosen: list[Fact] = []
        gained = 0
        for fact in sorted(worth, key=lambda each: cost(each) / min(worth[each], max(1, needed))):
            if gained < needed and cost(fact) < inf:
                chosen.append(fact)
                gained += worth[fact]
        if gained >= needed and (total := sum(map(cost, chosen))) < best[0]:
            best = (total, chosen)
    return best[1]
