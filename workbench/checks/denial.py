"""What S6 would make of losses that have not happened: the checker asks this even of drafts that cannot be played."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from workbench.model.action import Action
from workbench.model.goal import Goal, quota_parts
from workbench.model.scenario import Scenario


class Losses(NamedTuple):
    """What is gone, seen from the side whose goal is in question."""

    eliminated: Collection[str] = ()
    escaped: Collection[str] = ()
    enemy_escaped: Collection[str] = ()
    fallen: Collection[str] = ()
    """The structures that the enemy has destroyed."""


def _has_demolish(actions: Iterable[Action]) -> bool:
    return any(action.name == "demolish" for action in actions)


def _structures_left(scenario: Scenario, side: str, losses: Losses) -> list[str]:
    placed, army = scenario.sides[side], scenario.army(side)
    sources = {who for who in placed.soldiers if who in army.cards and _has_demolish(army.cards[who].actions)}
    for name in placed.vehicles.keys() & army.vehicles.keys():
        if any(_has_demolish(seat.actions) for seat in army.vehicles[name].seats.values()):
            sources.add(name)
    if army.scores_structures_by == "demolish" and not sources.difference(losses.eliminated, losses.escaped):
        return []
    return [name for name in scenario.structures if name not in losses.fallen]


def _short(needed: int, listed: Iterable[str] | None, anyone: Iterable[str], gone: Collection[str]) -> bool:
    return len(set(anyone if listed is None else listed).difference(gone)) < needed


def is_lost(scenario: Scenario, side: str, goal: Goal, losses: Losses) -> bool:
    """Whether a victory entry would need more than is left."""
    soldiers = scenario.sides[side].soldiers
    if goal.points or goal.demolish is not None:
        left = _structures_left(scenario, side, losses)
        if sum(scenario.objectives.values()) + sum(scenario.structures[name].points for name in left) < (
            goal.points or 0
        ):
            return True
        targets = left if scenario.army(side).scores_structures_by == "demolish" else []
        out_of_reach = scenario.structures.keys() - targets
        if goal.demolish is not None and _short(*quota_parts(goal.demolish), scenario.structures, out_of_reach):
            return True
    if goal.escape is not None and _short(*quota_parts(goal.escape), soldiers, losses.eliminated):
        return True
    if goal.occupy and _short(goal.occupy.count, goal.occupy.of, soldiers, {*losses.eliminated, *losses.escaped}):
        return True
    enemy = scenario.sides.get(scenario.enemy(side) or "")
    if goal.eliminate is None or enemy is None:
        return False
    return _short(*quota_parts(goal.eliminate), enemy.soldiers, losses.enemy_escaped)
