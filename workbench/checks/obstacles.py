"""Why a goal can never hold."""

from collections.abc import Collection
from typing import Any, assert_never

from workbench.checks import fixes
from workbench.checks.causes import (
    Cause,
    after,
    blamed,
    nearest_miss,
    why_no_flight,
    why_not_there,
    why_unhit,
    why_unscored,
)
from workbench.checks.forces import Cue, Force, Incident, Item, Placed, Prize
from workbench.checks.pace import most_shots
from workbench.checks.prospects import Prospects, contradicts
from workbench.checks.triggers import why_never_set_off, why_not_picked_up
from workbench.engine.goals import GoalState
from workbench.model.goal import Goal, Requirement, Subjects, tiles_named
from workbench.model.names import event_name, side_name, tile_name, token_name, track_name
from workbench.model.sentences import goal_phrase
from workbench.text.messages import msg, plural

_ASK_LESS = msg("Ask for less, or add what is missing.")
DEEPEST = 3
Asked = Collection[int | str]
"""The exits and events whose causes are being looked for, each of which waits on the next."""


def why_closed(prospects: Prospects, index: int, asked: Asked = ()) -> Cause:
    """Why an exit never opens."""
    scenario, way = prospects.scenario, prospects.scenario.exits[index]
    assert way.opens
    lead = msg(
        "The exit on {tile} never opens: {side} would have to {goal}.",
        tile=tile_name(scenario, way.tile),
        side=side_name(scenario, way.side),
        goal=goal_phrase(scenario, way.side, way.opens),
    )
    failing = prospects.failing(way.side, way.opens)
    if failing and index not in asked and len(asked) < DEEPEST:
        return after(lead, obstacle(prospects, way.side, way.opens, failing[0], [*asked, index]))
    if failing:
        message = msg("That takes an open exit in the first place.")
        return Cause(message, msg("Open the exit on another goal."), (way.tile,))
    late = msg("No round is left after that to flee in.")
    return after(lead, Cause(late, msg("Open it earlier, or make the game longer."), (way.tile,)))


def why_unmet(prospects: Prospects, side: str, goal: Goal, asked: Asked) -> Cause:
    return obstacle(prospects, side, goal, prospects.failing(side, goal)[0], asked)


def _why_not_cued(prospects: Prospects, cue: Cue, asked: Asked) -> Cause:
    side, goal = cue.force.name, cue.event.condition
    if goal is None or prospects.allows(side, goal):
        return why_never_set_off(prospects, cue)
    phrase = goal_phrase(prospects.scenario, side, goal)
    lead = msg("{side} would have to {goal}.", side=cue.force.title, goal=phrase)
    return after(lead, why_unmet(prospects, side, goal, [*asked, cue.id]))


def why_never_fired(prospects: Prospects, incident: Incident, asked: Asked = ()) -> Cause:
    name = event_name(prospects.scenario, incident.id)
    if incident.id in asked:
        message = msg('That takes the event "{event}" in the first place.', event=name)
        return Cause(message, msg("Let one of these rules start without the others."))
    lead = msg('The event "{event}" can never fire.', event=name)
    if len(asked) >= DEEPEST:
        return Cause(lead, msg("Mend that event first."))
    return after(lead, nearest_miss([_why_not_cued(prospects, cue, asked) for cue in incident.cues]))


def _why_not_recovered(prospects: Prospects, force: Force, item: Item, asked: Asked) -> Cause:
    carriers = [man for man in force.soldiers.values() if prospects.ever("carries", man, item)]
    if not carriers:
        return why_not_picked_up(prospects, force, item)
    lead = msg("Nobody who can pick up {token} can flee.", token=token_name(prospects.scenario, item.id))
    return after(lead, nearest_miss([_why_no_escape(prospects, man, asked) for man in carriers[:5]]))


def _why_too_low(prospects: Prospects, track: str, asked: Asked) -> Cause:
    name, most = track_name(prospects.scenario, track), prospects.highest(track)
    raising = [cue for cue, amount in prospects.rules.tracks[track] if amount > 0]
    if not raising:
        return Cause(msg("No event raises {track}.", track=name), msg("Add an event that adds to it."))
    lead = msg("{track} can rise no higher than {most}.", track=name, most=most)
    if silent := [cue for cue in raising if not prospects.ever("fired", prospects.rules.incidents[cue.id])]:
        return after(lead, why_never_fired(prospects, prospects.rules.incidents[silent[0].id], asked))
    if once := [cue for cue in raising if cue.event.when is not None and not cue.event.repeat]:
        event = event_name(prospects.scenario, once[0].id)
        fix = fixes.setting(msg('Let "{event}" repeat', event=event), ("events", once[0].id, "repeat"), True)
        message = msg('The event "{event}" fires only once.', event=event)
        return after(lead, Cause(message, msg("Let it repeat, or ask for less."), fix=fix))
    return Cause(lead, _ASK_LESS)


def _why_not_nested(prospects: Prospects, side: str, goal: Goal, required: Requirement, asked: Asked) -> Cause:
    if contradicts(goal, required):
        return Cause(msg("The rest of that goal asks for the opposite."), msg("Change one of the two."))
    if required.kind.state is GoalState.UNMET:
        return Cause(msg("What it rules out holds from the start, and always will."), msg("Rule out something else."))
    if not required.goals:
        return Cause(msg("It lists no goal to choose from."), msg("Add a condition to it, or remove it."))
    whose = prospects.judged_for(side, required)
    return nearest_miss([why_unmet(prospects, whose, each, asked) for each in required.goals[:5]])


def _why_no_escape(prospects: Prospects, counter: Placed, asked: Asked) -> Cause:
    scenario = prospects.scenario
    ours = [index for index, way in enumerate(scenario.exits) if way.side == counter.force.name]
    named = [index for index in ours if scenario.exits[index].names(counter.id)]
    if usable := [index for index in named if prospects.opens(index)]:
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
    awards = (each for each in prospects.rules.outcomes["points"] if each.force is force)
    if not missed and any((each.effect.points or 0) > 0 for each in awards):
        return Cause(
            plural("At most {n} point is within reach.", "At most {n} points are within reach.", most), _ASK_LESS
        )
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


def _why_not_counted(prospects: Prospects, force: Force, required: Requirement, subject: Any, asked: Asked) -> Cause:
    """Why one subject is never in the state that a goal asks for."""
    state = required.kind.state
    match state:
        case GoalState.DEMOLISHED:
            return why_unscored(prospects, force, subject, "demolish")
        case GoalState.ESCAPED:
            return _why_no_escape(prospects, subject, asked)
        case GoalState.ELIMINATED:
            return why_unhit(prospects, force, subject)
        case GoalState.ON_TILE:
            return why_not_there(prospects, subject, required.tile or "")
        case GoalState.CONTROLLED:
            return why_unscored(prospects, force, Prize(subject, 0))
        case GoalState.CARRIED:
            return why_not_picked_up(prospects, force, subject)
        case GoalState.RECOVERED:
            return blamed(prospects, "recovered", force, subject) or _why_not_recovered(
                prospects, force, subject, asked
            )
        case GoalState.FIRED:
            return why_never_fired(prospects, subject, asked)
        case (
            GoalState.SCORED | GoalState.INFLICTED | GoalState.ENDED | GoalState.LOST
            | GoalState.RAISED | GoalState.BEGUN | GoalState.MET | GoalState.UNMET
        ):  # fmt: skip
            raise ValueError(f"{state} is not asked of subjects one by one.")
    assert_never(state)


def _too_few(prospects: Prospects, force: Force, required: Requirement, asked: Asked) -> Cause:
    scenario, state, needed = prospects.scenario, required.kind.state, required.needed
    by_roster = all(each.demolishers is None for each in scenario.structures.values())
    if state is GoalState.DEMOLISHED and by_roster and force.army.scores_structures_by != "demolish":
        side = force.title
        message = msg("{side} scores structures by controlling them, and may not demolish them.", side=side)
        return Cause(message, msg("Ask for objective points instead."))
    able, unable = prospects.able(force.name, required), prospects.unable(force.name, required)
    exits = [way for way in scenario.exits if way.side == force.name and state is GoalState.ESCAPED]
    named = [name for name in unable if any(way.names(name) for way in exits)]
    # Where those whom the exits name would be enough, what stops them is the cause.
    culprits = named if len(able) + len(named) >= needed else [name for name in unable if name not in named]
    subjects = filter(None, (unable[name] for name in culprits[:5]))
    causes = [_why_not_counted(prospects, force, required, each, asked) for each in subjects]
    if len(able) + len(unable) < needed or not causes:
        there = len(able) + len(unable) if causes else len(able)
        message = plural("The scenario has {n} that counts.", "The scenario has only {n} that count.", there)
        return Cause(message, _ASK_LESS)
    return nearest_miss(causes)


def _too_few_rounds(prospects: Prospects, last: int, asked: Asked) -> Cause:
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


def obstacle(prospects: Prospects, side: str, goal: Goal, required: Requirement | None, asked: Asked = ()) -> Cause:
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
        case Subjects.TRACK:
            return _why_too_low(prospects, (required.listed or ("",))[0], asked)
        case Subjects.OWN_GOALS | Subjects.ENEMY_GOALS:
            return _why_not_nested(prospects, side, goal, required, asked)
        case (
            Subjects.STRUCTURES | Subjects.TILES | Subjects.OWN_COUNTERS | Subjects.ENEMY_COUNTERS
            | Subjects.TOKENS | Subjects.EVENTS
        ):  # fmt: skip
            return _too_few(prospects, force, required, asked)
    assert_never(subjects)
