"""From a goal to the facts that would meet it, or undo it.

A **gate** is a fact that holds when some goal does, or when it does not: an open exit, an event's `if`, a modifier's
`while`, a nested goal, the victory entry itself. No rule leads to one. Its keys are tasks.
"""

from collections.abc import Callable, Collection, Iterator
from math import ceil, inf
from operator import itemgetter
from typing import NamedTuple, assert_never

from workbench.checks.facts import Fact, meeting, spoiling
from workbench.engine import codes as c
from workbench.engine.goals import UNBOUNDED, Condition, Goal, GoalState, demolishers
from workbench.engine.layout import EffectKind
from workbench.engine.pieces import Side
from workbench.engine.special import Effect
from workbench.engine.state import State
from workbench.model.goal import KINDS, Subjects

GATES = frozenset(("open", "ready", "lifted", "holds", "fails"))


class Enough(NamedTuple):
    """Facts, each worth something, of which enough must come about. Those worth nothing may be worth more later."""

    worth: dict[Fact, int]
    needed: int
    repeating: Collection[Fact] = ()
    """Those that are worth as much each time that they come about."""


class Task(NamedTuple):
    """Any one of its options will do. It is done with once `done()`."""

    options: list[Enough]
    done: Callable[[], bool]
    late: int = 0
    """Fleeing, and then occupying, are best left until the counters have done their other work."""


_LATE = {GoalState.ESCAPED: 1, GoalState.RECOVERED: 1, GoalState.ON_TILE: 2}
_SUBJECTS = {kind.state: kind.subjects for kind in KINDS.values()}


def goal_of(gate: Fact) -> Goal:
    word, subject = gate[0], gate[1]
    goal: Goal = subject.opens if word == "open" else subject.condition if word in ("ready", "lifted") else subject
    return goal


def _is_negative(gate: Fact) -> bool:
    return gate[0] in ("lifted", "fails")


def is_open(gate: Fact) -> bool:
    return goal_of(gate).holds() != _is_negative(gate)


def _prizes(state: State, side: Side) -> dict[Fact, int]:
    """What each deed is worth to a side, done or not."""
    worth: dict[Fact, int] = {("controls", side, tile): tile.points for tile in state.markers}
    for each in state.structures:
        if each.standing and each.points:
            fact: Fact = ("demolishes", side, each) if side.demolishes else ("controls", side, each.tile)
            worth[fact] = worth.get(fact, 0) + each.points
    return worth


def _is_held(fact: Fact) -> bool:
    return fact[0] == "controls" and fact[2].controller == fact[1].index


def _adds_to(condition: Condition, effect: Effect) -> bool:
    if condition.state is GoalState.SCORED:
        return effect.kind is EffectKind.POINTS and effect.side is condition.side
    return effect.track is condition.dials[0]


def _with_events(state: State, condition: Condition, worth: dict[Fact, int], needed: int, sign: int) -> Enough:
    """F4, F5: add the events that raise points or a track or, with a sign of -1, lower them."""
    repeating: list[Fact] = []
    for event in state.special.events:
        amount = sign * sum(effect.amount for effect in event.effects if _adds_to(condition, effect))
        if amount > 0 and event.repeats and event.verbs == [c.FLEE]:  # which each can do but once
            worth |= {("sets_off", event, man): amount for man in event.side.soldiers if event.names(man)}
        elif amount > 0:
            worth["fires", event] = amount
            repeating += [("fires", event)] if event.repeats else []
    return Enough(worth, needed, repeating)


def _to_meet(state: State, condition: Condition) -> list[Enough]:
    side, subjects, need = condition.side, _SUBJECTS[condition.state], condition.need
    match subjects:
        case Subjects.POINTS:
            worth = {fact: 0 if _is_held(fact) else points for fact, points in _prizes(state, side).items()}
            return [_with_events(state, condition, worth, need - condition.have(), 1)]
        case Subjects.TRACK:
            return [_with_events(state, condition, {}, need - condition.have(), 1)]
        case Subjects.CASUALTIES:
            return [Enough({("hurts", side): 1}, 1)]
        case Subjects.ROUNDS | Subjects.ENEMY_ENTRIES:
            return [Enough({}, 0)] if need <= state.round_limit else []
        case Subjects.OWN_GOALS | Subjects.ENEMY_GOALS:
            return [_nested(condition, need, holding=condition.state is GoalState.MET)]
        case Subjects.TILES:
            return [Enough({meeting(condition.state, side, each, None): 1 for each in condition.tiles}, need)]
        case Subjects.STRUCTURES | Subjects.OWN_COUNTERS | Subjects.ENEMY_COUNTERS | Subjects.TOKENS | Subjects.EVENTS:
            pieces = (*condition.counters, *condition.structures, *condition.tokens, *condition.dials)
            tile = next(iter(condition.tiles), None)
            return [Enough({meeting(condition.state, side, each, tile): 1 for each in pieces}, need)]
    assert_never(subjects)


def _nested(condition: Condition, needed: int, *, holding: bool) -> Enough:
    return Enough({("holds" if holding else "fails", goal): 1 for goal in condition.goals}, needed)


def _to_undo(state: State, condition: Condition) -> Enough:
    """The way to make a condition that holds stop holding. Most states last, and have none."""
    side, enemy, excess = condition.side, state.enemy(condition.side), condition.have() - condition.need + 1
    worth: dict[Fact, int] = {}
    match condition.state:
        case GoalState.SCORED:
            prizes = {fact: points for fact, points in _prizes(state, side).items() if fact[0] == "controls"}
            worth = {("controls", enemy, fact[2]): points * _is_held(fact) for fact, points in prizes.items()}
            return _with_events(state, condition, worth, excess, -1)
        case GoalState.RAISED:
            return _with_events(state, condition, {}, excess, -1)
        case GoalState.MET | GoalState.UNMET:
            return _nested(condition, len(condition.goals), holding=condition.state is GoalState.UNMET)
        case GoalState.CONTROLLED:
            worth = {("controls", enemy, tile): tile.controller == side.index for tile in condition.tiles}
        case GoalState.ON_TILE:
            [tile] = condition.tiles
            worth = {("leaves", each, tile): each.tile is tile and each.on_board() for each in condition.counters}
        case GoalState.CARRIED:
            worth = {("gone", man): sum(each.carrier is man for each in condition.tokens) for man in side.soldiers}
    return Enough(worth, excess)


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


def keys_to(state: State, gate: Fact) -> list[Task]:
    goal, tasks = goal_of(gate), []
    if _is_negative(gate):
        return [Task([_to_undo(state, each) for each in goal.conditions], lambda: not goal.holds())]
    for condition in goal.conditions:
        if condition.state is GoalState.LOST:
            for entry in condition.goals:
                if any(each.state is not GoalState.LOST for each in entry.conditions):
                    tasks.append(Task([way for each in entry.conditions for way in _to_spoil(state, each)], entry.lost))
        else:
            tasks.append(Task(_to_meet(state, condition), condition.holds, _LATE.get(condition.state, 0)))
    return tasks


def facts_in(tasks: list[Task]) -> list[Fact]:
    return [fact for task in tasks for option in task.options for fact in option.worth]


def _cheapest_for(option: Enough, cost: Callable[[Fact], float]) -> tuple[float, list[Fact]]:
    needed = max(1, option.needed)
    offers = {fact: (cost(fact), min(worth, needed)) for fact, worth in option.worth.items() if worth}
    # Each time after the first takes about a round.
    offers |= {fact: (cost(fact) + ceil(needed / option.worth[fact]) - 1, needed) for fact in option.repeating}
    chosen, total, gained = [], 0.0, 0
    for fact, (price, worth) in sorted(offers.items(), key=lambda offer: offer[1][0] / offer[1][1]):
        if gained < option.needed:
            chosen.append(fact)
            total, gained = total + price, gained + worth
    # Those who flee for the sake of an event do their other work first.
    return total if gained >= option.needed else inf, sorted(chosen, key=lambda fact: fact[0] == "sets_off")


def cheapest(task: Task, cost: Callable[[Fact], float]) -> list[Fact] | None:
    """Enough facts to do a task, cheap ones first; `None` if too few are within reach."""
    total, facts = min((_cheapest_for(each, cost) for each in task.options), key=itemgetter(0), default=(inf, []))
    return facts if total < inf else None
