"""Findings about modifiers: those that can do nothing, and those that do more than was likely meant."""

from collections.abc import Iterator
from functools import reduce
from operator import or_

from workbench.checks import fixes
from workbench.checks.causes import Cause, after, nearest_miss
from workbench.checks.finding import Finding
from workbench.checks.forces import Actor, CardAlone, Force, Law, Machine, Placed, Soldier, seats_for
from workbench.checks.goals import explained
from workbench.checks.laws import barring
from workbench.checks.obstacles import why_unmet
from workbench.checks.prospects import Prospects
from workbench.checks.rule import Use
from workbench.checks.rules import DRIVING, WALKING
from workbench.editing.striking import CHANGING, changes_by
from workbench.engine import codes as c
from workbench.engine.verbs import ACTIONS, SHOTS
from workbench.model.action import VERB_TITLES
from workbench.model.names import modifier_name, token_name
from workbench.model.sentences import goal_phrase
from workbench.text.messages import all_of, msg, one_of

ON_CARDS = ("actions", "forbid", "max_range")
"""M1 to M3. The other changes are to counters."""
RANGED = tuple(name for name, shot in SHOTS.items() if shot.reach == c.IN_RANGE)


def _by_modifier(prospects: Prospects) -> dict[str, list[Law]]:
    found: dict[str, list[Law]] = {}
    for law in prospects.rules.laws:
        found.setdefault(law.id, []).append(law)
    return found


def _named(law: Law) -> list[Actor | Placed]:
    return [each for each in {**law.force.cards, **law.force.counters}.values() if law.fits(each)]


def _is_touched(prospects: Prospects, law: Law, piece: Actor | Placed) -> bool:
    tiles, token = law.modifier.tiles, law.modifier.carrying
    if tiles is not None and not prospects.where("at", piece) & prospects.geography.spots(tiles):
        return False
    return token not in prospects.rules.items or prospects.ever("carries", piece, prospects.rules.items[token])


def _why_nobody(prospects: Prospects, law: Law) -> Cause:
    scenario, modifier = prospects.scenario, law.modifier
    if not _named(law):
        return Cause(msg("Nothing in this scenario fits it."), msg("Name units that are in the scenario."))
    if modifier.tiles == ():
        return Cause(msg("It lists no tile yet."), msg("Name its tiles."))
    if modifier.carrying is None:
        tiles = modifier.tiles or ()
        message = msg("Nobody whom it names can get to {tiles}.", tiles=fixes.tile_list(scenario, tiles))
        return Cause(message, msg("Name other tiles or other units, or open a way there."), tiles)
    message = msg("Nobody whom it touches can carry {token}.", token=token_name(scenario, modifier.carrying))
    return Cause(message, msg("Name other units, or bring the token within their reach."))


def _why_not_on_vehicles(prospects: Prospects, law: Law, vehicles: list[Machine]) -> Cause:
    side, modifier, fix = law.force.name, law.modifier, None
    riders = [name for name, man in law.force.soldiers.items() if any(any(seats_for(man, each)) for each in vehicles)]
    crew = [man.id for each in vehicles for man in each.crew.values()] or riders
    if crew and modifier.units is not None and all(key in ON_CARDS for key in CHANGING if changes_by(modifier, key)):
        label = msg("Apply it to {who} instead", who=fixes.piece_list(prospects.scenario, side, crew))
        fix = fixes.setting(label, ("modifiers", law.id, "units"), crew)
    message = msg(
        "It changes what cards can do, but {vehicles} has no card: the actions of a seat are those of its soldier.",
        vehicles=one_of(each.name for each in vehicles),
    )
    return Cause(message, msg("Name the soldiers who ride in it."), fix=fix)


def _has_any(prospects: Prospects, actors: list[Actor], verb: str) -> bool:
    if verb in ACTIONS:
        return any(use.actor in actors for use in prospects.rules.uses(actors[0].force, verb))
    soldiers = [each for each in actors if isinstance(each, Soldier)]
    return any(map(prospects.rules.exits, soldiers)) if verb == "flee" else bool(soldiers and prospects.rules.items)


def _why_idle(prospects: Prospects, law: Law) -> Cause | None:
    """Why it does nothing for one side; or why some of it does nothing, as it names the wrong kind of piece."""
    modifier, side = law.modifier, law.force.name
    keys = {key for key in CHANGING if changes_by(modifier, key)}
    if not keys:
        return Cause(msg("It changes nothing yet."), msg("Say what it changes, or remove it."))
    if modifier.condition and not prospects.allows(side, modifier.condition):
        goal = goal_phrase(prospects.scenario, side, modifier.condition)
        lead = msg("It never comes into force: {side} would have to {goal}.", side=law.force.title, goal=goal)
        return after(lead, why_unmet(prospects, side, modifier.condition, ()))
    if not (touched := [each for each in _named(law) if _is_touched(prospects, law, each)]):
        return _why_nobody(prospects, law)
    actors = [each for each in touched if isinstance(each, Actor)]
    if not actors and keys.intersection(ON_CARDS):
        return _why_not_on_vehicles(prospects, law, [each for each in touched if isinstance(each, Machine)])
    if keys.difference(ON_CARDS):
        if all(isinstance(each, CardAlone) for each in touched):
            message = msg("It changes how a counter moves or is shot at, but those that it names have no counter.")
            return Cause(message, msg("Name soldiers or vehicles."))
        return None
    verbs = dict.fromkeys([*modifier.actions, *modifier.forbid, *(RANGED if "max_range" in keys else ())])
    if any(_has_any(prospects, actors, verb) for verb in verbs):
        return None
    message = msg("No card that it touches can use {actions}.", actions=one_of(VERB_TITLES[verb] for verb in verbs))
    return Cause(message, msg("Name another action, or a card that has this one."))


def idle_modifiers(prospects: Prospects) -> Iterator[Finding]:
    for name, laws in _by_modifier(prospects).items():
        units = laws[0].modifier.units or ()
        if not all(map(laws[0].force.is_known, units)):
            continue
        causes = [_why_idle(prospects, law) for law in [each for each in laws if _named(each)] or laws]
        if all(causes):
            lead = msg('The rule "{rule}" cannot work as written.', rule=modifier_name(prospects.scenario, name))
            yield explained("idle-modifier", lead, nearest_miss([*filter(None, causes)]), ("modifiers", name))


def _journeys(prospects: Prospects, counter: Placed) -> list[Use]:
    """The ways for it to get about by itself."""
    if isinstance(counter, Machine):
        return list(prospects.rules.drivers(counter, *DRIVING))
    assert isinstance(counter, Soldier)
    return [Use(counter, each, None, barring(counter, each)) for each in counter.card.actions if each.name in WALKING]


def _pinned(prospects: Prospects, law: Law) -> list[Placed]:
    """M1: those that its numbers leave with no way to move. One that passes may stop a few, but not all it slows."""
    cut = {name for name, amount in law.modifier.actions.items() if amount < 0} - {*law.modifier.forbid}
    slowed: dict[Placed, bool] = {}
    for counter in law.force.counters.values() if cut.intersection((*WALKING, *DRIVING)) else ():
        uses = _journeys(prospects, counter)
        if any(use.action.name in cut and law.fits(use.actor) for use in uses):
            slowed[counter] = all(law in use.bars for use in uses)
    return [each for each in slowed if slowed[each]] if law.modifier.condition is None or all(slowed.values()) else []


def pinning_modifiers(prospects: Prospects) -> Iterator[Finding]:
    for name, laws in _by_modifier(prospects).items():
        if pinned := [counter for law in laws for counter in _pinned(prospects, law)]:
            message = msg(
                'The rule "{rule}" does not slow {who} down, but stops them: at 0, a card lacks the action.',
                rule=modifier_name(prospects.scenario, name),
                who=all_of({each.id: each.name for each in pinned[: fixes.MOST_NAMED]}.values()),
            )
            mend = msg("To slow the faster ones, name only them, or make them halt. To stop these, forbid the action.")
            yield Finding("modifier-pins", message, mend, ("modifiers", name, "actions"), laws[0].modifier.tiles or ())


def _ground(prospects: Prospects, force: Force) -> int:
    return reduce(or_, (prospects.where("at", counter) for counter in force.counters.values()), 0)


def _cut_off(prospects: Prospects, law: Law) -> int:
    """M7: the open tiles that a side could get to but for it."""
    geography, ground = prospects.geography, _ground(prospects, law.force)
    unclosed = geography.everywhere & ~geography.mask(law.modifier.closed)
    beyond = unclosed & ~ground & ~geography.spread(ground & unclosed, unclosed)
    return beyond and beyond & _ground(prospects.without({law}), law.force)


def cutting_modifiers(prospects: Prospects) -> Iterator[Finding]:
    scenario, geography = prospects.scenario, prospects.geography
    for name, laws in _by_modifier(prospects).items():
        lost = {law.force: cut for law in laws if law.modifier.closed and (cut := _cut_off(prospects, law))}
        for force, mask in [*lost.items()][:1]:
            tiles = geography.in_order(geography.names(mask))
            message = msg(
                'The rule "{rule}" closes every way by which {side} could get to {tiles}, and never opens one.',
                rule=modifier_name(scenario, name),
                side=force.title,
                tiles=fixes.tile_list(scenario, tiles),
            )
            mend = msg("Leave a way open, or make the rule last only while some goal holds.")
            yield Finding("closed-off", message, mend, ("modifiers", name, "closed"), tiles)
