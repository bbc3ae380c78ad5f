"""Why a goal can never hold."""

from collections.abc import Collection
from typing import Any, assert_never

from workbench.checks import fixes
from workbench.checks.causes import Cause, after, nearest_miss, why_no_flight, why_not_there, why_unhit, why_unscored
from workbench.checks.forces import Force, Placed
from workbench.checks.pace import most_shots
from workbench.checks.prospects import Prospects
from workbench.engine.goals import GoalState
from workbench.model.goal import Goal, Requirement, Subjects, tiles_named
from workbench.model.names import side_name, tile_name
from workbench.model.sentences import goal_phrase
from workbench.text.messages import msg, plural

_ASK_LESS = msg("Ask for less, or add what is missing.")


def why_closed(prospects: Prospects, index: int, asked: Collection[int] = ()) -> Cause:
    """Why an exit never opens. `asked` holds the exits that wait on this one."""
    scenario, way = prospects.scenario, prospects.scenario.exits[index]
    assert way.opens
    lead = msg(
        "The exit on {tile} never opens: {side} would have to {goal}.",
        tile=tile_name(scenario, way.tile),
        side=side_name(scenario, way.side),
        goal=goal_phrase(scenario, way.side, way.opens),
    )
    failing = prospects.failing(way.side, way.opens)
    if failing and index not in asked and len(asked) < 3:
        return after(lead, obstacle(prospects, way.side, way.opens, failing[0], [*asked, index]))
    if failing:
        message = msg("That takes an open exit in the first place.")
        return Cause(message, msg("Open the exit on another goal."), (way.tile,))
    late = msg("No round is left after that to flee in.")
    return after(lead, Cause(late, msg("Open it earlier, or make the game longer."), (way.tile,)))


def _why_no_escape(prospects: Prospects, counter: Placed, asked: Collection[int]) -> Cause:
    scenario = prospects.scenario
    ours = [index for index, way in enumerate(scenario.exits) if way.side == counter.force.name]
    named = [index for index in ours if scenario.exits[index].names(counter.id)]
    if usable := [index for index in named if index in prospects.open_exits]:
        return nearest_miss([why_no_flight(prospects, counter, index) for index in usable[:5]])
    if named:
        return why_closed(prospects, named[0], asked)
    if not ours:
        message = msg("{side} has no exit.", side=counter.force.title)
        return Cause(message, msg("Add an exit, and name who may flee by it."))
    message = msg("No exit names {who}.", who=counter.name)
    mend = msg("Name that counter on an exit.")
    return Cause(message, mend, (scenario.exits[ours[0]].tile,), fixes.naming(scenario, ours[0], [counter.id]))


def _too_few_points(prospects: Prospects, force: Force) -> Cause:
    missed = [prize for prize in prospects.prizes if prize.points and not prospects.scores(force.name, prize)]
    most = prospects.most_points(force.name)
    if not missed:
        return Cause(plural("The map holds {n} point in all.", "The map holds {n} points in all.", most), _ASK_LESS)
    cause = nearest_miss([why_unscored(prospects, force, prize) for prize in missed[:5]])
    lead = plural("At most {n} point is within reach.", "At most {n} points are within reach.", most)
    return after(lead, cause._replace(tiles=(*cause.tiles, *(prize.tile for prize in missed))))


def _too_few_casualties(prospects: Prospects, force: Force) -> Cause:
    enemy, most = force.enemy, prospects.most_casualties(force.name)
    lead = plural("The enemy can take at most {n} casualty.", "The enemy can take at most {n} casualties.", most)
    if 0 < most == most_shots(prospects, force):
        late = msg("There is no time for more shots by the end of round {last}.", last=prospects.last_round)
        return after(lead, Cause(late, msg("Ask for less, or make the game longer.")))
    if enemy and (safe := [man for man in enemy.soldiers.values() if not prospects.ever("hit", man)]):
        return after(lead, why_unhit(prospects, force, safe[0]))
    return Cause(lead, _ASK_LESS)


def _why_not_counted(
    prospects: Prospects, force: Force, required: Requirement, subject: Any, asked: Collection[int]
) -> Cause:
    """Why one subject is never in the state that a goal asks for."""
    state = required.kind.state
    match state:
        case GoalState.DEMOLISHED:
            return why_unscored(prospects, force, subject)
        case GoalState.ESCAPED:
            return _why_no_escape(prospects, subject, asked)
        case GoalState.ELIMINATED:
            return why_unhit(prospects, force, subject)
        case GoalState.ON_TILE:
            return why_not_there(prospects, subject, required.tile or "")
        case GoalState.SCORED | GoalState.INFLICTED | GoalState.ENDED | GoalState.LOST:
            raise ValueError(f"{state} is not asked of subjects one by one.")
    assert_never(state)


def _too_few(prospects: Prospects, force: Force, required: Requirement, asked: Collection[int]) -> Cause:
    scenario, state, needed = prospects.scenario, required.kind.state, required.needed
    if state is GoalState.DEMOLISHED and force.army.scores_structures_by != "demolish":
        side = force.title
        message = msg("{side} scores structures by controlling them, and may not demolish them.", side=side)
        return Cause(message, msg("Ask for objective points instead."))
    able, unable = prospects.able(force.name, required), prospects.unable(force.name, required)
    exits = [way for way in scenario.exits if way.side == force.name and state is GoalState.ESCAPED]
    named = [name for name in unable if any(way.names(name) for way in exits)]
    # Where those whom the exits name would be enough, what stops them is the cause.
    blamed = named if len(able) + len(named) >= needed else [name for name in unable if name not in named]
    subjects = filter(None, (unable[name] for name in blamed[:5]))
    causes = [_why_not_counted(prospects, force, required, each, asked) for each in subjects]
    if len(able) + len(unable) < needed or not causes:
        there = len(able) + len(unable) if causes else len(able)
        message = plural("The scenario has {n} that counts.", "The scenario has only {n} that count.", there)
        return Cause(message, _ASK_LESS)
    return nearest_miss(causes)


def _too_few_rounds(prospects: Prospects, last: int, asked: Collection[int]) -> Cause:
    if prospects.last_round == prospects.scenario.round_limit:
        fix = fixes.setting(msg("Raise the round limit to {round}", round=last), ("round_limit",), last)
        message = msg("The round limit is {round}.", round=prospects.last_round)
        return Cause(message, msg("Ask for an earlier round, or raise the limit."), fix=None if asked else fix)
    message = msg("Another victory entry ends the game with round {round}.", round=prospects.last_round)
    return Cause(message, msg("Ask for an earlier round, or change that entry."))


def _never_denied(prospects: Prospects, side: str) -> Cause:
    scenario, enemy = prospects.scenario, prospects.scenario.enemy(side) or ""
    message = msg(
        "Nothing that can be lost would stop {side} from trying to {goal}.",
        side=side_name(scenario, enemy),
        goal=goal_phrase(scenario, enemy, prospects.undeniable(side)[0]),
    )
    mend = msg("Denial counts only points, structures and counters: change that entry, or drop the denial.")
    return Cause(message, mend)


def obstacle(
    prospects: Prospects, side: str, goal: Goal, required: Requirement | None, asked: Collection[int] = ()
) -> Cause:
    """Why one of the keys that `Prospects.failing` gave can never hold."""
    if required is None:
        message = msg("A counter that has fled occupies nothing, and there are too few to do both.")
        return Cause(message, _ASK_LESS, tuple(tiles_named(goal)))
    force, subjects = prospects.forces[side], required.kind.subjects
    match subjects:
        case Subjects.POINTS:
            return _too_few_points(prospects, force)
        case Subjects.CASUALTIES:
            return _too_few_casualties(prospects, force)
        case Subjects.ROUNDS:
            return _too_few_rounds(prospects, required.needed, asked)
        case Subjects.ENEMY_ENTRIES:
            return _never_denied(prospects, side)
        case Subjects.STRUCTURES | Subjects.TILES | Subjects.OWN_COUNTERS | Subjects.ENEMY_COUNTERS:
            return _too_few(prospects, force, required, asked)
    assert_never(subjects)
