"""Take things out of a scenario, with every mention of them, and say what goes."""

from collections.abc import Callable, Iterable, Iterator

from workbench.editing.decks import copies_later, copies_used
from workbench.editing.fields import existing, set_value, without
from workbench.editing.pieces import dismount
from workbench.editing.striking import strike, take_out
from workbench.model.names import counter_name, side_name, structure_name, tile_name
from workbench.model.references import EITHER, Reference
from workbench.model.scenario import Scenario, Side
from workbench.text.messages import Message, msg

_RULES: dict[str, Callable[[object], Message]] = {
    "events": lambda name: msg("the event {name}", name=name),
    "modifiers": lambda name: msg("the modifier {name}", name=name),
    "tokens": lambda name: msg("the token {name}", name=name),
    "tracks": lambda name: msg("the track {name}", name=name),
}


def remove_tiles(scenario: Scenario, names: Iterable[str]) -> Scenario:
    """Remove tiles and all that stands on them. `losses` says what that was."""
    gone = {name for name in names if existing(scenario, ("tiles", name))}
    for side, placed in scenario.sides.items():
        for counter, placement in (placed.soldiers | placed.vehicles).items():
            if gone.issuperset(placement.tiles):
                scenario = remove_counter(scenario, side, counter)
    scenario = scenario.replace(tiles=without(scenario.tiles, gone))
    return strike(scenario, lambda each: each.kind == "tile" and each.id in gone)


def remove_counter(scenario: Scenario, side: str, counter: str) -> Scenario:
    """Take a soldier off the map, with his cards, or a vehicle, whose crew steps out. A leader leaves the piles."""
    placed: Side = existing(scenario, ("sides", side))
    if counter in placed.vehicles:
        for soldier in placed.vehicles[counter].crew.values():
            scenario = dismount(scenario, side, soldier)
        scenario = set_value(scenario, ("sides", side, "vehicles", counter), None)
    elif counter in placed.soldiers:
        scenario = set_value(dismount(scenario, side, counter), ("sides", side, "units", counter), None)
    theirs = scenario.sides.get(scenario.enemy(side) or "", Side())

    def doomed(each: Reference) -> bool:
        """A rule for both sides goes on naming the enemy's piece of the same id."""
        if each.id != counter or each.kind not in ("counter", "card", "piece"):
            return False
        shared = {*theirs.soldiers, *theirs.vehicles, *(() if each.kind == "counter" else theirs.deck | theirs.supply)}
        return each.side == side or (each.side == EITHER and counter not in shared)

    return strike(scenario, doomed)


def remove_named(scenario: Scenario, table: str, key: str) -> Scenario:
    """Remove one of the `structures`, `events`, `modifiers`, `tokens` or `tracks`."""
    existing(scenario, (table, key))
    return take_out(scenario, [(table, key)])


def remove_objective(scenario: Scenario, tile: str) -> Scenario:
    return set_value(scenario, ("objectives", tile), None)


def remove_exit(scenario: Scenario, index: int) -> Scenario:
    return set_value(scenario, ("exits", index), None)


def rules_touched(before: Scenario, after: Scenario) -> Iterator[tuple[Message, bool]]:
    """Each special rule that has changed, and whether it is still there."""
    for table, words in _RULES.items():
        left = getattr(after, table)
        yield from (
            (words(rule.name or key), key in left)
            for key, rule in getattr(before, table).items()
            if left.get(key) != rule
        )


def losses(before: Scenario, after: Scenario) -> list[Message]:
    """What a removal took away or changed, besides tiles."""
    lost = []
    for side, placed in before.sides.items():
        left = after.sides.get(side, Side())
        for counter in without(placed.soldiers | placed.vehicles, left.soldiers | left.vehicles):
            name = counter_name(before, side, counter)
            if counter not in placed.vehicles and copies_used(before, side, counter) + copies_later(
                before, side, counter
            ):
                name = msg("{piece} ({side}), with his cards", **name.arguments)
            lost.append(name)
        for counter, now in left.placements.items():
            if (was := placed.placements.get(counter)) and was.tiles != now.tiles:
                lost.append(msg("a tile that {piece} could choose", piece=counter_name(before, side, counter)))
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
        left = after.sides.get(side, Side())
        if (placed.scouted, placed.controlled) != (left.scouted, left.controlled):
            lost.append(msg("markers of {side}", side=side_name(before, side)))
        if placed.victory != left.victory:
            lost.append(msg("part of the victory conditions of {side}", side=side_name(before, side)))
    return lost + [msg("part of {rule}", rule=rule) if kept else rule for rule, kept in rules_touched(before, after)]
