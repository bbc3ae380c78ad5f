"""Put counters, structures, objective markers, exits and markers on the map, and move them."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from workbench.editing.arrivals import into_deck
from workbench.editing.fields import existing, free_id, set_fields, set_value, without
from workbench.editing.renaming import taken_ids
from workbench.model.exit import Exit
from workbench.model.names import piece_name, seat_name
from workbench.model.roster import Card, may_sit
from workbench.model.scenario import Scenario, Side, effect_sides
from workbench.model.structure import Structure
from workbench.model.unit import Placement, Unit, VehicleUnit
from workbench.text.errors import WorkbenchError
from workbench.text.messages import msg

STRUCTURE_DEFENCE = 6


def _unseated(side: Side, soldier: str) -> Side:
    vehicles = {
        name: vehicle.replace(crew={seat: who for seat, who in vehicle.crew.items() if who != soldier})
        for name, vehicle in side.vehicles.items()
        if soldier in vehicle.crew.values()
    }
    return side.replace(vehicles=side.vehicles | vehicles)


def _soldier_card(scenario: Scenario, side: str, soldier: str) -> Card:
    card: Card = existing(scenario.army(side), ("cards", soldier))
    if not card.is_soldier:
        raise WorkbenchError(msg("{card} has no counter.", card=piece_name(scenario, side, soldier)))
    return card


def _moved(placed: Placement, tile: str) -> Placement:
    """Of a choice of tiles it is the first that moves, where the counter is drawn."""
    if not placed.is_chosen:
        return placed.replace(tile=tile)
    others = placed.tiles if tile in placed.tiles else placed.tiles[1:]
    return placed.replace(tile=tuple(dict.fromkeys([tile, *others])))


def place_soldier(scenario: Scenario, side: str, soldier: str, tile: str) -> Scenario:
    """Put a soldier on foot on a tile, wherever he was."""
    existing(scenario, ("tiles", tile))
    _soldier_card(scenario, side, soldier)
    if (aboard := existing(scenario, ("sides", side)).soldiers.get(soldier)) and soldier in aboard.cards:
        scenario = dismount(scenario, side, soldier)
    placed = _unseated(scenario.sides[side], soldier)
    unit = _moved(placed.units[soldier], tile) if soldier in placed.units else Unit(tile=tile)
    return set_value(scenario, ("sides", side), placed.replace(units=placed.units | {soldier: unit}))


def place_vehicle(scenario: Scenario, side: str, vehicle: str, tile: str) -> Scenario:
    """Put a vehicle on a tile. One that is already on the map brings its crew."""
    existing(scenario, ("tiles", tile))
    existing(scenario.army(side), ("vehicles", vehicle))
    placed = existing(scenario, ("sides", side)).vehicles.get(vehicle)
    unit = _moved(placed, tile) if placed else VehicleUnit(tile=tile)
    return set_value(scenario, ("sides", side, "vehicles", vehicle), unit)


def seats_for(scenario: Scenario, side: str, soldier: str, vehicle: str) -> list[str]:
    """The seats of a vehicle that a soldier's squad may take, free or not."""
    card = _soldier_card(scenario, side, soldier)
    seats = existing(scenario.army(side), ("vehicles", vehicle)).seats
    return [name for name, seat in seats.items() if may_sit(card, seat)]


def seat_soldier(scenario: Scenario, side: str, soldier: str, vehicle: str, seat: str | None = None) -> Scenario:
    """Put a soldier in a seat, by default the first free one that he may take. Whoever sat there steps out."""
    placed = existing(scenario, ("sides", side, "vehicles", vehicle))
    seats = seats_for(scenario, side, soldier, vehicle)
    who, where = piece_name(scenario, side, soldier), piece_name(scenario, side, vehicle)
    if seat is None:
        if soldier in placed.crew.values():
            return scenario
        if not seats:
            raise WorkbenchError(msg("{vehicle} has no seat for the squad of {soldier}.", soldier=who, vehicle=where))
        if (seat := next((each for each in seats if each not in placed.crew), None)) is None:
            raise WorkbenchError(msg("{vehicle} has no free seat for {soldier}.", soldier=who, vehicle=where))
    elif seat not in seats:
        name = seat_name(scenario, side, vehicle, seat)
        raise WorkbenchError(msg('{soldier} may not take the seat "{seat}".', soldier=who, seat=name))
    if placed.crew.get(seat) == soldier:
        return scenario
    if seat in placed.crew:
        scenario = dismount(scenario, side, placed.crew[seat])
    if soldier not in placed.crew.values() and soldier in scenario.sides[side].soldiers:
        scenario = dismount(scenario, side, soldier)
    ours, path = _unseated(scenario.sides[side], soldier), ("sides", side, "vehicles", vehicle)
    brought = ours.units[soldier].cards if soldier in ours.units else {}
    scenario = set_value(scenario, ("sides", side), ours.replace(units=without(ours.units, [soldier])))
    scenario = set_value(scenario, (*path, "crew", seat), soldier)
    if placed.enters is None:
        return into_deck(scenario, side, brought)
    return set_fields(scenario, path, cards=Counter(ours.vehicles[vehicle].cards) + Counter(brought))


def dismount(scenario: Scenario, side: str, soldier: str) -> Scenario:
    """Put a soldier on foot beside his vehicle. He arrives when it does, and brings his own cards."""
    placed = existing(existing(scenario, ("sides", side)).soldiers, (soldier,))
    if isinstance(placed, Unit):
        return scenario
    vehicle = next(name for name, each in scenario.sides[side].vehicles.items() if each is placed)
    ours = set_value(_unseated(scenario.sides[side], soldier), ("vehicles", vehicle, "cards", soldier), None)
    cards = {card: copies for card, copies in placed.cards.items() if card == soldier}
    unit = Unit(tile=placed.tile, enters=placed.enters, scouted=placed.scouted, cards=cards)
    for key, event in scenario.events.items():
        for index, effect in enumerate(event.do):
            called = effect.arrive or ()
            if vehicle in called and soldier not in called and side in effect_sides(scenario, event, effect):
                scenario = set_value(scenario, ("events", key, "do", index, "arrive"), (*called, soldier))
    return set_value(scenario, ("sides", side), ours.replace(units=ours.units | {soldier: unit}))


def add_structure(scenario: Scenario, tile: str, name: str = "structure", **fields: object) -> Scenario:
    """Add a structure, which comes last in `structures`. A `name` that is taken gets a number."""
    existing(scenario, ("tiles", tile))
    structure = Structure(tile=tile, defence=STRUCTURE_DEFENCE).replace(**fields)
    return set_value(scenario, ("structures", free_id(name, taken_ids(scenario, ("structures",)))), structure)


def move_structure(scenario: Scenario, structure: str, tile: str) -> Scenario:
    existing(scenario, ("tiles", tile))
    return set_fields(scenario, ("structures", structure), tile=tile)


def move_token(scenario: Scenario, token: str, tile: str) -> Scenario:
    existing(scenario, ("tiles", tile))
    return set_fields(scenario, ("tokens", token), tile=tile)


def add_objective(scenario: Scenario, tile: str, points: int = 1) -> Scenario:
    """Put a plain objective marker on a tile, or add to the one that is there."""
    existing(scenario, ("tiles", tile))
    return set_value(scenario, ("objectives", tile), scenario.objectives.get(tile, 0) + points)


def move_objective(scenario: Scenario, start: str, end: str) -> Scenario:
    points = existing(scenario, ("objectives", start))
    return scenario if start == end else add_objective(set_value(scenario, ("objectives", start), None), end, points)


def add_exit(scenario: Scenario, side: str, tile: str, units: Iterable[str] | Literal["all"] = "all") -> Scenario:
    """Add a Fuite exit, which comes last in `exits`."""
    existing(scenario, ("tiles", tile))
    existing(scenario, ("sides", side))
    way = Exit(tile=tile, side=side, units="all" if units == "all" else tuple(units))
    return scenario.replace(exits=(*scenario.exits, way))


def move_exit(scenario: Scenario, index: int, tile: str) -> Scenario:
    existing(scenario, ("tiles", tile))
    return set_fields(scenario, ("exits", index), tile=tile)


def let_flee(scenario: Scenario, index: int, counter: str, allowed: bool = True) -> Scenario:
    """Name a soldier or vehicle on an exit, or strike it off."""
    way = existing(scenario, ("exits", index))
    if way.names(counter) == allowed:
        return scenario
    side = scenario.sides.get(way.side, Side())
    named = [*side.soldiers, *side.vehicles] if way.units == "all" else way.units
    units = [*named, counter] if allowed else [each for each in named if each != counter]
    return set_fields(scenario, ("exits", index), units=units)


def mark(
    scenario: Scenario, side: str, tiles: Iterable[str], marker: Literal["scouted", "controlled"] | None
) -> Scenario:
    """Give tiles a side's scouted or controlled marker, or with `None` take it off."""
    chosen = dict.fromkeys(tiles)
    for tile in chosen:
        existing(scenario, ("tiles", tile))
    existing(scenario, ("sides", side))
    sides = dict(scenario.sides)
    sides[side] = _marked(sides[side], chosen, marker)
    # P4: only one side controls a tile. The other's control drops to scouted, as in play.
    if marker == "controlled" and (enemy := scenario.enemy(side)):
        sides[enemy] = _marked(sides[enemy], [tile for tile in sides[enemy].controlled if tile in chosen], "scouted")
    return scenario.replace(sides=sides)


def _marked(side: Side, tiles: Iterable[str], marker: str | None) -> Side:
    chosen = dict.fromkeys(tiles)
    lists = {}
    for kind, marked in (("scouted", side.scouted), ("controlled", side.controlled)):
        lists[kind] = list(dict.fromkeys(marked) | chosen if kind == marker else (t for t in marked if t not in chosen))
    return side.replace(**lists)
