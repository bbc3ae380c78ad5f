"""Take things out of a scenario, with every mention of them, and say what goes."""

from collections.abc import Collection, Iterable

from workbench.editing.decks import copies_used
from workbench.editing.fields import existing, set_value, value_at, without
from workbench.editing.pieces import dismount
from workbench.model.goal import Goal, Occupy, SomeOf
from workbench.model.names import counter_name, side_name, structure_name, tile_name
from workbench.model.references import Reference, references
from workbench.model.scenario import Scenario, Side
from workbench.text.errors import KeyPath
from workbench.text.messages import Message, msg


def remove_tiles(scenario: Scenario, names: Iterable[str]) -> Scenario:
    """Remove tiles and all that stands on them. `losses` says what that was."""
    gone = {name for name in names if existing(scenario, ("tiles", name))}
    for side, placed in scenario.sides.items():
        for counter, placement in (placed.soldiers | placed.vehicles).items():
            if placement.tile in gone:
                scenario = remove_counter(scenario, side, counter)
    for name, structure in scenario.structures.items():
        if structure.tile in gone:
            scenario = remove_structure(scenario, name)
    scenario = scenario.replace(
        tiles=without(scenario.tiles, gone),
        objectives=without(scenario.objectives, gone),
        exits=[way for way in scenario.exits if way.tile not in gone],
    )
    return _forget(scenario, "tile", gone)


def remove_counter(scenario: Scenario, side: str, counter: str) -> Scenario:
    """Take a soldier off the map, with his cards, or a vehicle, whose crew steps out."""
    placed: Side = existing(scenario, ("sides", side))
    if counter in placed.vehicles:
        for soldier in placed.vehicles[counter].crew.values():
            scenario = dismount(scenario, side, soldier)
        scenario = set_value(scenario, ("sides", side, "vehicles", counter), None)
    else:
        scenario = dismount(scenario, side, counter)
        for table in ("units", "deck", "supply"):
            scenario = set_value(scenario, ("sides", side, table, counter), None)
    return _forget(scenario, "counter", [counter], side)


def remove_structure(scenario: Scenario, structure: str) -> Scenario:
    existing(scenario, ("structures", structure))
    return _forget(set_value(scenario, ("structures", structure), None), "structure", [structure])


def remove_objective(scenario: Scenario, tile: str) -> Scenario:
    return set_value(scenario, ("objectives", tile), None)


def remove_exit(scenario: Scenario, index: int) -> Scenario:
    return set_value(scenario, ("exits", index), None)


def _forget(scenario: Scenario, kind: str, ids: Collection[str], side: str = "") -> Scenario:
    """Strike ids off the markers, exits and goals that name them. Last first, so that indexes stay true."""
    for reference in reversed(list(references(scenario))):
        if (reference.kind, reference.side) == (kind, side) and reference.id in ids:
            scenario = _struck(scenario, reference)
    return scenario


def _struck(scenario: Scenario, reference: Reference) -> Scenario:
    path = reference.path
    length = 4 if path[2:3] == ("victory",) else 3 if path[2:3] == ("opens",) else 0
    if not length:
        return set_value(scenario, path, None)
    goal = _goal_without(value_at(scenario, path[:length]), path[length:])
    return set_value(scenario, path[:length], goal if goal.kinds else None)


def _goal_without(goal: Goal, path: KeyPath) -> Goal:
    """A condition that is left with nothing to name goes too, and none asks for more than it still lists."""
    key = str(path[0])
    if path[1:] == ("tile",):
        return goal.replace(**{key: None})
    condition = getattr(set_value(goal, path, None), key)
    if isinstance(condition, SomeOf | Occupy):
        condition = condition.replace(count=min(condition.count, len(condition.of))) if condition.of else None
    return goal.replace(**{key: condition or None})


def losses(before: Scenario, after: Scenario) -> list[Message]:
    """What a removal took away or changed, besides tiles."""
    lost = []
    for side, placed in before.sides.items():
        left = after.sides[side]
        for counter in without(placed.soldiers | placed.vehicles, left.soldiers | left.vehicles):
            name = counter_name(before, side, counter)
            if counter not in placed.vehicles and copies_used(before, side, counter):
                name = msg("{piece} ({side}), with his cards", **name.arguments)
            lost.append(name)
    for structure in without(before.structures, after.structures):
        lost.append(msg("the structure {name}", name=structure_name(before, structure)))
    for tile in without(before.objectives, after.objectives):
        lost.append(msg("the objective marker on {tile}", tile=tile_name(before, tile)))
    kept = {way.tile for way in after.exits}
    gone = (way.tile for way in before.exits if way.tile not in kept)
    lost += (msg("the exit on {tile}", tile=tile_name(before, tile)) for tile in gone)
    if [way.opens for way in before.exits if way.tile in kept] != [way.opens for way in after.exits]:
        lost.append(msg("part of the condition that opens an exit"))
    for side, placed in before.sides.items():
        left = after.sides[side]
        if (placed.scouted, placed.controlled) != (left.scouted, left.controlled):
            lost.append(msg("markers of {side}", side=side_name(before, side)))
        if placed.victory != left.victory:
            lost.append(msg("part of the victory conditions of {side}", side=side_name(before, side)))
    return lost
