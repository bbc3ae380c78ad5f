"""From a goal to the facts that would meet it."""

from collections.abc import Callable, Iterator
from math import inf
from typing import NamedTuple, assert_never

from workbench.checks.facts import Fact, meeting, spoiling
from workbench.engine.goals import UNBOUNDED, Condition, Goal, GoalState, demolishers
from workbench.engine.pieces import Side
from workbench.engine.state import State
from workbench.model.goal import KINDS, Subjects


class Enough(NamedTuple):
    """Facts, each worth something, of which enough must come about."""

    worth: dict[Fact, int]
    needed: int


class Task(NamedTuple):
    """Any one of its options will do. It is done with once `done()`."""

    options: list[Enough]
    done: Callable[[], bool]
    late: int = 0
    """Fleeing, and then occupying, are best left until the counters have done their other work."""


_LATE = {GoalState.ESCAPED: 1, GoalState.ON_TILE: 2}
_SUBJECTS = {kind.state: kind.subjects for kind in KINDS.values()}


def _prizes(state: State, side: Side) -> dict[Fact, int]:
    worth: dict[Fact, int] = {("controls", side, tile): tile.points for tile in state.markers}
    for each in state.structures:
        if each.standing:
            fact: Fact = ("demolishes", side, each) if side.demolishes else ("controls", side, each.tile)
            worth[fact] = worth.get(fact, 0) + each.points
    held = [fact for fact in worth if fact[0] == "controls" and fact[2].controller == side.index]
    return {fact: points for fact, points in worth.items() if points and fact not in held}


def _to_meet(state: State, condition: Condition) -> Enough:
    side, subjects = condition.side, _SUBJECTS[condition.state]
    match subjects:
        case Subjects.POINTS:
            return Enough(_prizes(state, side), condition.need - condition.have())
        case Subjects.CASUALTIES:
            return Enough({("hurts", side): 1}, 1)
        case Subjects.ROUNDS | Subjects.ENEMY_ENTRIES:
            return Enough({}, 0)
        case Subjects.TILES:
            return Enough({meeting(condition.state, side, each, None): 1 for each in condition.tiles}, condition.need)
        case Subjects.STRUCTURES | Subjects.OWN_COUNTERS | Subjects.ENEMY_COUNTERS:
            pieces, tile = (*condition.counters, *condition.structures), next(iter(condition.tiles), None)
            return Enough({meeting(condition.state, side, each, tile): 1 for each in pieces}, condition.need)
    assert_never(subjects)


def _to_spoil(state: State, condition: Condition) -> Iterator[Enough]:
    """The ways to leave one of the enemy's conditions needing more than is left."""
    side, excess = condition.side, condition.most() - condition.need + 1
    if condition.most() == UNBOUNDED:
        return
    by_points = condition.state is GoalState.SCORED
    worth: dict[object, int] = {each: 1 for each in condition.counters if each.remains()}
    worth |= {each: each.points if by_points else 1 for each in condition.structures if each.standing}
    facts = {spoiling(condition.state, state.enemy(side), each): value for each, value in worth.items() if value}
    yield Enough(facts, excess)
    if condition.structures and side.demolishes and sum(worth.values()) >= excess:
        yield Enough({("gone", each): 1 for each in demolishers(side)}, len(demolishers(side)))


def tasks_for(state: State, goal: Goal) -> list[Task]:
    tasks = []
    for condition in goal.conditions:
        if condition.state is GoalState.LOST:
            for entry in condition.goals:
                if any(each.state is not GoalState.LOST for each in entry.conditions):
                    tasks.append(Task([way for each in entry.conditions for way in _to_spoil(state, each)], entry.lost))
        else:
            tasks.append(Task([_to_meet(state, condition)], condition.holds, _LATE.get(condition.state, 0)))
    return tasks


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
