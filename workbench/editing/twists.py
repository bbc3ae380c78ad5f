"""Twelve twists, each laid over any scenario. `recipes` has their forms."""

from collections.abc import Sequence

from workbench.editing.arrivals import hold_back, placement_path, set_arrival, set_starts
from workbench.editing.fields import existing, set_fields, set_value
from workbench.editing.pieces import add_exit, add_structure, dismount, place_soldier, place_vehicle
from workbench.editing.rules import add_rule, in_each_language
from workbench.model.event import ALL, IT, ROUND_END
from workbench.model.scenario import Scenario, may_demolish
from workbench.model.unit import ON_EVENT, ON_PLAY
from workbench.text.errors import WorkbenchError
from workbench.text.messages import Message, msg

Ids = Sequence[str]

_NOISES = ("attack", "suppress", "antitank", "demolish")
_ASLEEP = ("attack", "suppress", "strafe", "antitank", "control", "drive", "navigate")


def _event(scenario: Scenario, name: Message, **fields: object) -> Scenario:
    return add_rule(scenario, "events", name, fields)[0]


def _modifier(scenario: Scenario, name: Message, **fields: object) -> Scenario:
    return add_rule(scenario, "modifiers", name, fields)[0]


def _winning(scenario: Scenario, side: str, only: bool, *goals: object) -> Scenario:
    path = ("sides", side, "victory")
    scenario = set_value(scenario, path, (*(() if only else existing(scenario, path)), *goals))
    return set_value(scenario, path, tuple(dict.fromkeys(existing(scenario, path))))


def _way_out(scenario: Scenario, side: str, tile: str, *, for_all: bool = True) -> Scenario:
    for index, way in enumerate(scenario.exits):
        if (way.side, way.tile) == (side, tile):
            return set_value(scenario, ("exits", index, "units"), ALL) if for_all else scenario
    return add_exit(scenario, side, tile)


def _structure(scenario: Scenario, tile: str, key: str, name: Message, **fields: object) -> tuple[Scenario, str]:
    scenario = add_structure(scenario, tile, key, points=0, **fields)
    key = [*scenario.structures][-1]
    return set_value(scenario, ("structures", key, "name"), in_each_language(name)), key


def minefield(scenario: Scenario, side: str, tiles: Ids, dice: int, clearers: Ids, edge: Ids, roll: int) -> Scenario:
    live = None
    if clearers:
        when = {"card": clearers, "tiles": [*dict.fromkeys([*edge, *tiles])]}
        scenario, key = add_rule(scenario, "events", msg("Mine clearing"), {"side": side, "when": when, "roll": roll})
        live = {"not": {"fired": [key]}}
    blast = {"attack": {"dice": dice, "target": IT}}
    scenario = _event(scenario, msg("Mine"), side=side, when={"enters": tiles}, if_=live, repeat=True, do=[blast])
    return _modifier(scenario, msg("Minefield"), side=side, halt=tiles, while_=live)


def sandstorm(scenario: Scenario, first: int, rounds: int, reach: int) -> Scenario:
    blowing = {"round": first, "not": {"round": first + rounds}}
    return _modifier(
        scenario, msg("Sandstorm"), while_=blowing, max_range=reach, actions={"drive": -1}, forbid=["strafe"]
    )


def alarm(scenario: Scenario, side: str, tiles: Ids, roll: int, level: int) -> Scenario:
    scenario, track = add_rule(scenario, "tracks", msg("Alarm"), {"start": 0})
    loud = [{"track": {track: level}}]
    scenario = _event(scenario, msg("Gunfire"), side=side, when={"action": _NOISES}, repeat=True, do=loud)
    if tiles:
        seen = [{"track": {track: 1}}]
        scenario = _event(scenario, msg("Sighting"), side=side, when={"enters": tiles}, repeat=True, roll=roll, do=seen)
    waking = {"if": {"track": {track: level}}, "text": in_each_language(msg("The garrison wakes."))}
    scenario, awake = add_rule(scenario, "events", msg("Stand-to"), waking)
    asleep = {"not": {"fired": [awake]}}
    return _modifier(scenario, msg("Sleeping garrison"), side=scenario.enemy(side), while_=asleep, forbid=_ASLEEP)


def relief(scenario: Scenario, side: str, counters: Ids, cause: str, count: int, cards: int) -> Scenario:
    """`cause` is `round`, or a goal of the enemy's that takes a number."""
    for counter in counters:
        scenario = hold_back(scenario, side, counter, cards)
    called = {cause: count} if cause == "round" else {"enemy": {cause: count}}
    return _event(scenario, msg("Relief column"), side=side, if_=called, do=[{"arrive": counters}])


def prisoner(scenario: Scenario, side: str, soldier: str, tile: str, way: str, cards: int, only: bool) -> Scenario:
    scenario = hold_back(place_soldier(scenario, side, soldier, tile), side, soldier, cards)
    freeing = {"card": ALL, "tiles": [tile]}
    scenario = _event(scenario, msg("Rescue"), side=side, when=freeing, do=[{"arrive": [soldier]}])
    return _winning(_way_out(scenario, side, way), side, only, {"escape": [soldier]})


def documents(scenario: Scenario, side: str, tile: str, way: str, burden: int, only: bool) -> Scenario:
    scenario, token = add_rule(scenario, "tokens", msg("Documents"), {"tile": tile, "side": side})
    if burden:
        scenario = _modifier(scenario, msg("Burden"), carrying=token, defence=-burden)
    return _winning(_way_out(scenario, side, way), side, only, {"recover": [token]})


def stolen_truck(scenario: Scenario, side: str, vehicle: str, tile: str, way: str, only: bool) -> Scenario:
    if placed := scenario.sides[side].vehicles.get(vehicle):
        for soldier in placed.crew.values():
            scenario = dismount(scenario, side, soldier)
    scenario = place_vehicle(scenario, side, vehicle, tile)
    scenario = set_arrival(scenario, ("sides", side, "vehicles", vehicle), ON_EVENT)
    scenario = _event(scenario, msg("Theft"), side=side, when={"enters": [tile]}, do=[{"arrive": [vehicle]}])
    return _winning(_way_out(scenario, side, way), side, only, {"escape": [vehicle]})


def explosion(scenario: Scenario, tile: str, dice: int, shaken: Ids) -> Scenario:
    """The structure on a tile explodes. A bare tile is given one."""
    if not (key := next((name for name, each in scenario.structures.items() if each.tile == tile), "")):
        scenario, key = _structure(scenario, tile, "fuel", msg("Fuel dump"))
    sides = [side for side in scenario.sides if may_demolish(scenario, side, key)]
    ruined = {"demolish": [key]}
    effects = [{"attack": {"dice": dice, "target": {"tiles": [tile]}}}, {"suppress": {"tiles": shaken}}]
    return _event(
        scenario,
        msg("Explosion"),
        side=sides[0] if len(sides) == 1 else None,
        if_=ruined if len(sides) == 1 else {"any": [ruined, {"enemy": ruined}]},
        do=effects if shaken else effects[:1],
    )


def holding(scenario: Scenario, tile: str, points: int, only: bool) -> Scenario:
    """The tile's objective marker, which would score as well, is taken off."""
    scenario = set_value(scenario, ("objectives", tile), None)
    for side in scenario.sides:
        held = {"control": [tile]}
        scenario = _event(
            scenario, msg("Ground held"), side=side, when=ROUND_END, if_=held, repeat=True, do=[{"points": 1}]
        )
        scenario = _winning(scenario, side, only, {"points": points})
    return scenario


def escapes(scenario: Scenario, side: str, way: str, each: int, points: int, only: bool) -> Scenario:
    fleeing = {"action": ["flee"]}
    scenario = _event(scenario, msg("Safely home"), side=side, when=fleeing, repeat=True, do=[{"points": each}])
    return _winning(_way_out(scenario, side, way, for_all=False), side, only, {"points": points})


def ambush(scenario: Scenario, side: str, soldier: str, tiles: Ids, other: str, starts: Ids) -> Scenario:
    """One soldier appears when his card is played. Another counter may choose its tile at set-up."""
    if other == soldier:
        raise WorkbenchError(msg("The one in hiding cannot also be placed at set-up."))
    scenario, path = dismount(scenario, side, soldier), placement_path(scenario, side, soldier)
    # He comes on by his own card, so none can wait for him.
    scenario = set_arrival(set_arrival(scenario, path, None), path, ON_PLAY)
    scenario = set_starts(scenario, path, tiles)
    if other and starts:
        path = placement_path(scenario, side, other)
        scenario = set_starts(set_arrival(scenario, path, None), path, starts)
    return scenario


def scorched_earth(
    scenario: Scenario, side: str, tile: str, base: str, closed: Ids, wreckers: Ids, defence: int, only: bool
) -> Scenario:
    scenario, key = _structure(scenario, tile, "pump", msg("Pump"), defence=defence, demolishers=[side])
    for soldier in wreckers:
        path = ("roster", "sides", side, "cards", soldier)
        if all(action.name != "demolish" for action in existing(scenario, path).actions):
            scenario = set_fields(scenario, path, actions=[*existing(scenario, path).actions, "demolish 2"])
    if closed:
        scenario = _modifier(scenario, msg("Impassable ground"), closed=closed)
    taken = [{"occupy": base, "not": {"enemy": {"occupy": base}}}] if base else []
    return _winning(scenario, side, only, {"demolish": [key]}, *taken)
