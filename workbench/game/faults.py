"""What stops a scenario from being laid out. `Game` refuses these, and `check` reports them with the rest."""

from collections.abc import Iterator
from dataclasses import dataclass

from workbench.game.move import SIDE_VERBS, UMPIRE
from workbench.model.grid import Cell
from workbench.model.names import piece_name, seat_name, side_name, tile_name
from workbench.model.references import EITHER, Reference, candidates, references
from workbench.model.roster import FOG, may_sit
from workbench.model.scenario import Scenario
from workbench.text.errors import KeyPath
from workbench.text.messages import Message, all_of, msg, nearest, one_of, suggesting

RESERVED_SIDES = (UMPIRE, "draw", "points")
RESERVED_CARDS = SIDE_VERBS | {FOG}
MOST_SUGGESTIONS = 50
"""Looking for the nearest match is slow among thousands of tiles, so only the first unknown ids get one."""


@dataclass(frozen=True)
class Fault:
    code: str
    message: Message
    mend: Message
    path: KeyPath
    """Where it is in the scenario. A path that starts with `roster` goes on inside the roster."""
    tiles: tuple[str, ...] = ()


def layout_faults(scenario: Scenario) -> list[Fault]:
    """All that can be seen without laying the scenario out."""
    faults = [*_missing(scenario), *_unknown(scenario), *_overlaps(scenario), *_controlled_twice(scenario)]
    faults += _ambiguous_tokens(scenario)
    for side in scenario.sides:
        faults += [*_ambiguous(scenario, side), *_vehicles(scenario, side), *_empty_goals(scenario, side)]
    return faults


def _missing(scenario: Scenario) -> Iterator[Fault]:
    if len(scenario.sides) != 2:
        message = msg("A scenario needs exactly two sides, but this one has {count}.", count=len(scenario.sides))
        mend = msg("Set up two of the roster's sides: {sides}.", sides=all_of(scenario.roster.sides))
        yield Fault("missing-side", message, mend, ("sides",))
    if not scenario.tiles:
        yield Fault("no-tiles", msg("The map has no tiles yet."), msg("Lay some tiles."), ("tiles",))


def _unknown_message(scenario: Scenario, reference: Reference) -> Message:
    name, side = reference.id, side_name(scenario, reference.side)
    match reference.kind:
        case "card" | "counter" | "piece" if reference.side == EITHER:
            return msg('Neither side has "{id}".', id=name)
        case "token":
            return msg('There is no token "{id}".', id=name)
        case "track":
            return msg('There is no track "{id}".', id=name)
        case "event":
            return msg('There is no event "{id}".', id=name)
        case "piece":
            return msg('The roster has no card or vehicle "{id}" for {side}.', id=name, side=side)
        case "tile":
            return msg('There is no tile "{id}".', id=name)
        case "terrain":
            return msg('The roster has no terrain "{id}".', id=name)
        case "army":
            return msg('The roster has no side "{id}".', id=name)
        case "side" | "limit":
            return msg('There is no side "{id}".', id=name)
        case "structure":
            return msg('There is no structure "{id}".', id=name)
        case "card":
            return msg('The roster has no card "{id}" for {side}.', id=name, side=side)
        case "soldier" if name in scenario.army(reference.side).cards:
            return msg('"{id}" has no counter: only a card with a defence is a soldier.', id=name)
        case "soldier":
            return msg('The roster has no soldier "{id}" for {side}.', id=name, side=side)
        case "vehicle":
            return msg('The roster has no vehicle "{id}" for {side}.', id=name, side=side)
        case "seat":
            vehicle = piece_name(scenario, reference.side, reference.vehicle)
            return msg('{vehicle} has no seat "{id}".', id=name, vehicle=vehicle)
        case "counter":
            return msg('{side} has no soldier or vehicle "{id}" in this scenario.', id=name, side=side)


def _follows_from_another(scenario: Scenario, reference: Reference) -> bool:
    """Whether the id is unknown only because its side or its vehicle is, which is reported already."""
    if reference.side == EITHER:
        return len(scenario.sides) != 2
    if reference.kind == "seat":
        return reference.vehicle not in scenario.army(reference.side).vehicles
    if reference.kind == "counter":
        return reference.side not in scenario.sides
    return bool(reference.side) and reference.side not in scenario.roster.sides


def _unknown(scenario: Scenario) -> Iterator[Fault]:
    found = 0
    for reference in references(scenario):
        known = candidates(scenario, reference)
        if reference.id in known or _follows_from_another(scenario, reference):
            continue
        found += 1
        match = nearest(reference.id, known) if found <= MOST_SUGGESTIONS else None
        mend = msg("Correct the id, or remove it.")
        if match is None and 0 < len(known) <= 12:
            mend = msg("Use {ids}, or remove it.", ids=one_of(known))
        yield Fault("unknown-reference", suggesting(_unknown_message(scenario, reference), match), mend, reference.path)


def _overlaps(scenario: Scenario) -> Iterator[Fault]:
    first: dict[Cell, str] = {}
    for name, tile in scenario.tiles.items():
        if (other := first.setdefault(tile.at, name)) != name:
            both = all_of(tile_name(scenario, each) for each in (other, name))
            message = msg("{tiles} are both at {place}.", tiles=both, place=list(tile.at))
            yield Fault("overlapping-tiles", message, msg("Move one of them."), ("tiles", name, "at"), (other, name))


def _controlled_twice(scenario: Scenario) -> Iterator[Fault]:
    controller: dict[str, str] = {}
    for name, side in scenario.sides.items():
        for index, tile in enumerate(side.controlled):
            if controller.setdefault(tile, name) != name:
                message = msg("Both sides control {tile}.", tile=tile_name(scenario, tile))
                mend = msg("Leave it scouted for one of them.")
                yield Fault("controlled-twice", message, mend, ("sides", name, "controlled", index), (tile,))


def _ambiguous(scenario: Scenario, side: str) -> Iterator[Fault]:
    army, rename = scenario.army(side), msg("Give it another id.")
    if side.lower() in RESERVED_SIDES:
        yield Fault("ambiguous-id", msg('A side cannot be called "{id}".', id=side), rename, ("sides", side))
    for name in army.cards:
        path = ("roster", "sides", side, "cards", name)
        if name in RESERVED_CARDS:
            yield Fault("ambiguous-id", msg('A card cannot be called "{id}".', id=name), rename, path)
    for name in army.vehicles:
        if name in army.cards or name == FOG:
            message = msg('"{id}" is both a card and a vehicle of {side}.', id=name, side=side_name(scenario, side))
            yield Fault("ambiguous-id", message, rename, ("roster", "sides", side, "vehicles", name))
    for name, structure in scenario.structures.items():
        if name in army.cards or name in army.vehicles or name == FOG:
            who = side_name(scenario, side)
            message = msg('"{id}" is both a structure and a card or vehicle of {side}.', id=name, side=who)
            yield Fault("ambiguous-id", message, rename, ("structures", name), (structure.tile,))


def _ambiguous_tokens(scenario: Scenario) -> Iterator[Fault]:
    armies = [scenario.army(side) for side in scenario.sides]
    taken = {FOG, *scenario.structures, *(name for army in armies for name in (*army.cards, *army.vehicles))}
    for name, token in scenario.tokens.items():
        if name in taken:
            message = msg('"{id}" is both a token and a card, a vehicle or a structure.', id=name)
            yield Fault("ambiguous-id", message, msg("Give it another id."), ("tokens", name), (token.tile,))


def _vehicles(scenario: Scenario, side: str) -> Iterator[Fault]:
    army, placed = scenario.army(side), set(scenario.sides[side].units)
    for name, vehicle in scenario.sides[side].vehicles.items():
        kind, path, tiles = army.vehicles.get(name), ("sides", side, "vehicles", name), vehicle.tiles
        shown = piece_name(scenario, side, name)
        if kind and vehicle.damage >= kind.integrity:
            damage = vehicle.damage
            message = msg("{vehicle} starts with {damage} damage, which destroys it.", vehicle=shown, damage=damage)
            mend = msg("Give it at most {damage} damage.", damage=kind.integrity - 1)
            yield Fault("wrecked-vehicle", message, mend, (*path, "damage"), tiles)
        for seat, soldier in vehicle.crew.items():
            who, card = piece_name(scenario, side, soldier), army.cards.get(soldier)
            if soldier in placed:
                message = msg("{soldier} has one counter, but is placed twice.", soldier=who)
                yield Fault("wrong-crew", message, msg("Keep him in one place."), (*path, "crew", seat), tiles)
            elif card and kind and seat in kind.seats and not may_sit(card, kind.seats[seat]):
                squad = kind.seats[seat].squad
                message = msg(
                    "{soldier} cannot take the seat {seat} of {vehicle}, which is for squad {squad}.",
                    soldier=who,
                    seat=seat_name(scenario, side, name, seat),
                    vehicle=shown,
                    squad=squad,
                )
                mend = msg("Seat a soldier of squad {squad} there.", squad=squad)
                yield Fault("wrong-crew", message, mend, (*path, "crew", seat), tiles)
            placed.add(soldier)


def _empty_goals(scenario: Scenario, side: str) -> Iterator[Fault]:
    for index, goal in enumerate(scenario.sides[side].victory):
        if not goal.kinds:
            message = msg("A victory entry of {side} asks for nothing.", side=side_name(scenario, side))
            mend = msg("Add a condition to it, or remove it.")
            yield Fault("no-goal", message, mend, ("sides", side, "victory", index))
