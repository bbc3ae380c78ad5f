"""Findings about victory entries, objectives and exits."""

from collections.abc import Iterator

from workbench.checks import fixes
from workbench.checks.causes import (
    Cause,
    after,
    is_barred,
    nearest_miss,
    why_left_behind,
    why_no_flight,
    why_stranded,
    why_unscored,
)
from workbench.checks.finding import Finding
from workbench.checks.forces import Force, Machine, Prize
from workbench.checks.obstacles import obstacle, why_closed
from workbench.checks.prospects import Prospects
from workbench.checks.shadows import shadowing
from workbench.engine.goals import GoalState
from workbench.model.goal import asked
from workbench.model.names import piece_name, side_name, structure_name, tile_name
from workbench.model.scenario import Scenario
from workbench.model.sentences import condition_phrase, goal_phrase
from workbench.text.errors import KeyPath
from workbench.text.messages import Message, msg, one_of


def explained(code: str, lead: Message | None, cause: Cause, path: KeyPath, *tiles: str) -> Finding:
    message = after(lead, cause).message if lead else cause.message
    return Finding(code, message, cause.mend, path, (*tiles, *cause.tiles), cause.fix)


def goalless_sides(scenario: Scenario) -> Iterator[Finding]:
    for name, side in scenario.sides.items():
        if not side.victory and scenario.at_limit not in (name, "points"):
            message = msg("{side} has no way to win.", side=side_name(scenario, name))
            yield Finding("no-goal", message, msg("Add a victory entry."), ("sides", name, "victory"))


def entry_findings(prospects: Prospects, side: str, index: int) -> Iterator[Finding]:
    """Why no game is ever won by a victory entry; nothing if one may be."""
    scenario, path = prospects.scenario, ("sides", side, "victory", index)
    goal, name = scenario.sides[side].victory[index], side_name(scenario, side)
    failing = prospects.failing(side, goal)
    for required in failing:
        phrase = condition_phrase(scenario, side, required) if required else goal_phrase(scenario, side, goal)
        lead = msg("{side} can never {goal}.", side=name, goal=phrase)
        if required and required.kind.state is GoalState.LOST:
            lead = msg("{side} can never win by denial.", side=name)
        key = required.key if required else "escape and occupy"
        yield explained("goal-unreachable", lead, obstacle(prospects, side, goal, required), (*path, key))
    if not failing and (rivals := shadowing(prospects, side, index)):
        message = msg(
            "{side} never gets to {goal}: it has always won before, as it only needs to {rival}.",
            side=name,
            goal=goal_phrase(scenario, side, goal),
            rival=one_of(goal_phrase(scenario, side, rival) for rival in rivals),
        )
        mend = msg("Remove this entry, or make the other one harder.")
        yield Finding("goal-shadowed", message, mend, path, fix=fixes.setting(msg("Remove this entry"), path, None))


def _wants_points(scenario: Scenario, side: str) -> bool:
    goals = [*scenario.sides[side].victory, *(way.opens for way in scenario.exits if way.side == side and way.opens)]
    return scenario.at_limit == "points" or any(asked(goal, GoalState.SCORED) for goal in goals)


def _meant_for_the_enemy(prospects: Prospects, side: str, prize: Prize) -> bool:
    """Raiders who cannot Control at all, and who get their points by demolition, have no use for a plain marker."""
    force, enemy = prospects.forces[side], prospects.scenario.enemy(side)
    wanted = max((asked(goal, GoalState.SCORED) for goal in force.side.victory), default=0)
    raiders = not prospects.givers(force, "control") and 0 < wanted <= prospects.most_points(side)
    return not prize.structure and raiders and enemy is not None and _wants_points(prospects.scenario, enemy)


def unreachable_objectives(prospects: Prospects) -> Iterator[Finding]:
    """An objective that a side which plays for points cannot score; if neither does, one that neither can."""
    scenario = prospects.scenario
    keen = [side for side in prospects.forces if _wants_points(scenario, side)]
    for prize in prospects.prizes:
        # D5: a structure that a side may not demolish is meant to be out of its reach.
        sides = [
            side for side in prospects.forces if not is_barred(prospects, side, prize, prospects.method(side, prize))
        ]
        unable = [side for side in sides if not prospects.scores(side, prize)]
        if prize.tile not in scenario.tiles or not unable:
            continue
        path: KeyPath = ("structures", prize.structure) if prize.structure else ("objectives", prize.tile)
        marker = msg("the objective on {tile}", tile=tile_name(scenario, prize.tile))
        what = structure_name(scenario, prize.structure) if prize.structure else marker
        if len(unable) == len(prospects.forces):
            cause = nearest_miss([why_unscored(prospects, prospects.forces[side], prize) for side in keen or unable])
            lead = msg("Neither side can ever score {objective}.", objective=what)
            yield explained("objective-unreachable", lead, cause, path, prize.tile)
            continue
        for force in (prospects.forces[side] for side in unable if side in keen and prize.points):
            if not _meant_for_the_enemy(prospects, force.name, prize):
                lead = msg("{side} can never score {objective}.", side=force.title, objective=what)
                yield explained("objective-unreachable", lead, why_unscored(prospects, force, prize), path, prize.tile)


def _omits_crew(prospects: Prospects, vehicle: Machine, tile: str) -> bool:
    named = prospects.named_on(vehicle.force, tile)
    crew = vehicle.force.side.vehicles[vehicle.id].crew.values()
    return not named.issuperset(crew) or bool(prospects.drivers(vehicle) and not prospects.drivers(vehicle) & named)


def _exit_findings(prospects: Prospects, force: Force, index: int) -> Iterator[Finding]:
    scenario, way = prospects.scenario, prospects.scenario.exits[index]
    where = tile_name(scenario, way.tile)
    if way.units == "all":
        if force.counters and not any(prospects.ever("flees", each, way.tile) for each in force.counters.values()):
            some = list(force.counters.values())[:5]
            cause = nearest_miss([why_no_flight(prospects, counter, index) for counter in some])
            lead = msg("Nobody can ever flee from {tile}.", tile=where)
            yield explained("exit-unreachable", lead, cause, ("exits", index))
        return
    for name in dict.fromkeys(way.units):
        if (counter := force.counters.get(name)) is None:
            continue
        path = ("exits", index, "units", way.units.index(name))
        if isinstance(counter, Machine) and _omits_crew(prospects, counter, way.tile):
            yield explained("exit-omits-crew", None, why_left_behind(prospects, counter, index), path)
            if not why_stranded(prospects, counter) and prospects.ever("reaches", counter, way.tile):
                continue
        if not prospects.ever("flees", counter, way.tile):
            lead = msg("{who} can never flee from {tile}.", who=piece_name(scenario, force.name, name), tile=where)
            yield explained("exit-unreachable", lead, why_no_flight(prospects, counter, index), path, way.tile)


def unusable_exits(prospects: Prospects) -> Iterator[Finding]:
    scenario = prospects.scenario
    for index, way in enumerate(scenario.exits):
        if way.side not in prospects.forces or way.tile not in scenario.tiles:
            continue
        if not way.units:
            message = msg(
                "The exit on {tile} names nobody, so nobody may flee by it.", tile=tile_name(scenario, way.tile)
            )
            mend = msg("Name who may flee.")
            fix = fixes.setting(msg("Open it to everyone"), ("exits", index, "units"), "all")
            yield Finding("exit-names-nobody", message, mend, ("exits", index), (way.tile,), fix)
        elif not prospects.opens(index):
            yield explained("exit-unreachable", None, why_closed(prospects, index), ("exits", index, "opens"), way.tile)
        else:
            yield from _exit_findings(prospects, prospects.forces[way.side], index)
