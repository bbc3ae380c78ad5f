"""Going from tile to tile, taking control, boarding and fleeing."""

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine import reasons as r
from workbench.engine.cards import gain_fog
from workbench.engine.moves import STEP_BITS, STEP_MASK, Moves, card_of, first_of, pack, second_of, verb_of
from workbench.engine.pieces import (
    Card,
    Counter,
    Side,
    Tile,
    Vehicle,
    VehicleSeat,
    among,
    goes_by_vehicle,
    goes_on_foot,
)
from workbench.engine.state import State


def entry_refusal(tile: Tile, scouted_by: i64, reach: i64) -> i64:
    """Whether a mover may enter a tile. `scouted_by` is the side's bit, or 0 if it needs no scouting."""
    # V5: a tile is open to all vehicles, to tracked ones only, or to none.
    if tile.access > reach:
        return r.CLOSED_GROUND
    # A1: Move enters only tiles that the side has scouted.
    return r.ALLOWED if tile.scouted & scouted_by == scouted_by else r.UNSCOUTED


def add_destinations(
    state: State, start: Tile, steps: i64, scouted_by: i64, reach: i64, move: i64, moves: Moves
) -> None:
    """Add `move` once for each other tile within `steps`, with that tile as its first field."""
    state.visit += 1
    start.visit = state.visit
    # The moves added so far are the queue of a breadth-first search.
    first = moves.count
    _add_neighbours(start, state.visit, scouted_by, reach, move, moves)
    while steps > 1 and first < moves.count:
        steps -= 1
        last = moves.count
        for index in range(first, last):
            _add_neighbours(state.tiles[first_of(moves.at(index))], state.visit, scouted_by, reach, move, moves)
        first = last


def _add_neighbours(here: Tile, visit: i64, scouted_by: i64, reach: i64, move: i64, moves: Moves) -> None:
    for tile in here.neighbours:
        if tile.visit != visit and entry_refusal(tile, scouted_by, reach) == r.ALLOWED:
            tile.visit = visit
            moves.append(move | pack(0, 0, tile.index, 0))


def add_routes(here: Tile, steps: i64, reach: i64, move: i64, shift: i64, moves: Moves) -> None:
    """Add `move` once for each way of going on from `here`. Start with a `shift` of 0."""
    # A2: up to X tiles, none twice and not back to the start.
    here.visit = c.NONE
    step: i64 = 0
    for tile in here.neighbours:
        step += 1
        if tile.visit != c.NONE and entry_refusal(tile, 0, reach) == r.ALLOWED:
            longer = move | pack(0, 0, step << shift, 0)
            moves.append(longer)
            if steps > 1:
                add_routes(tile, steps - 1, reach, longer, shift + STEP_BITS, moves)
    here.visit = 0


def route_tiles(start: Tile, route: i64) -> list[Tile]:
    tiles: list[Tile] = []
    while route:
        start = start.neighbours[(route & STEP_MASK) - 1]
        tiles.append(start)
        route >>= STEP_BITS
    return tiles


def tiles_entered(state: State, side: Side, move: i64) -> list[Tile]:
    """By a legal journey that is about to be made. Where it names only its destination, a shortest way that is open."""
    verb = verb_of(move)
    soldier = side.cards[second_of(move) if verb == c.MANEUVER else card_of(move)]
    if verb in (c.SCOUT, c.NAVIGATE):
        return route_tiles(soldier.tile, first_of(move))
    seat, end = soldier.seat, state.tiles[first_of(move)]
    if among(end, soldier.tile.neighbours):
        return [end]
    reach = i64(c.FOOT) if seat is None else seat.vehicle.reach
    scouted_by = 0 if verb == c.STALK else side.bit
    state.visit += 1
    soldier.tile.visit = state.visit
    ways: list[list[Tile]] = [[soldier.tile]]
    for way in ways:
        for tile in way[-1].neighbours:
            if tile is end:
                return [*way[1:], end]
            if tile.visit != state.visit and entry_refusal(tile, scouted_by, reach) == r.ALLOWED:
                tile.visit = state.visit
                ways.append([*way, tile])
    raise ValueError


def place_vehicle(vehicle: Vehicle, tile: Tile) -> None:
    vehicle.tile = tile
    for seat in vehicle.seats:
        soldier = seat.soldier
        if soldier is not None:
            soldier.tile = tile


def go(state: State, soldier: Card, tile: Tile) -> None:
    """Move a soldier, or the vehicle that he sits in (A5)."""
    seat = soldier.seat
    if seat is None:
        soldier.tile = tile
    else:
        place_vehicle(seat.vehicle, tile)
    if state.occupation_counts:
        state.goals_touched = True


def scout(state: State, side: Side, soldier: Card, route: i64) -> None:
    # A2: mark each unscouted tile entered, and gain 1 Fog for each.
    tile = soldier.tile
    new: i64 = 0
    while route:
        tile = tile.neighbours[(route & STEP_MASK) - 1]
        route >>= STEP_BITS
        if not tile.scouted & side.bit:
            state.mark_scouted(side, tile)
            new += 1
    gain_fog(state, side, new)
    go(state, soldier, tile)


def can_be_maneuvered(soldier: Card, by: Card) -> bool:
    # A4: another of your soldiers, on foot and not suppressed.
    return soldier is not by and soldier.status == c.READY and soldier.seat is None


def control_refusal(state: State, side: Side, tile: Tile) -> i64:
    if tile.controller == side.index:
        return r.ALREADY_CONTROLLED
    # A6, A7: blocked if the enemy controls the tile and has a soldier there, even suppressed or aboard.
    if tile.controller != c.NONE:
        for soldier in state.enemy(side).soldiers:
            if soldier.tile is tile and soldier.on_board():
                return r.CONTROL_BLOCKED
    return r.ALLOWED


def beside_refusal(soldier: Card, vehicle: Vehicle) -> i64:
    if not vehicle.on_board():
        return r.OFF_THE_BOARD
    return r.ALLOWED if vehicle.tile is soldier.tile else r.OTHER_TILE


def seat_refusal(soldier: Card, seat: VehicleSeat) -> i64:
    # V3: a seat holds one soldier, and may be limited to a squad.
    if seat.soldier is not None:
        return r.SEAT_TAKEN
    return r.ALLOWED if seat.suits(soldier) else r.SEAT_SQUAD


def _exit_refusal(state: State, side: Side, counter: Counter) -> i64:
    # O3: only named counters flee. S4: a side's open exits on one tile count as one.
    refusal: i64 = r.NO_EXIT
    for way in state.exits:
        if way.side is side and way.tile is counter.tile:
            if not among(counter, way.counters):
                refusal = r.NOT_NAMED if refusal == r.NO_EXIT else refusal
            elif way.opens.holds():
                return r.ALLOWED
            else:
                refusal = r.EXIT_SHUT
    return refusal


def flee_refusal(state: State, side: Side, soldier: Card) -> i64:
    # O4: on foot with Move, Scout or Stalk; aboard with Drive or Navigate, if the vehicle and all in it are named.
    if not soldier.on_board():
        return r.NO_COUNTER
    seat = soldier.seat
    refusal = _exit_refusal(state, side, soldier if seat is None else seat.vehicle)
    if refusal != r.ALLOWED:
        return refusal
    if seat is not None:
        if seat.vehicle.immobilised():
            return r.IMMOBILISED
        for each in seat.vehicle.crew():
            if _exit_refusal(state, side, each) != r.ALLOWED:
                return r.CREW_NOT_NAMED
    for action in soldier.actions:
        if goes_on_foot(action.verb) or goes_by_vehicle(action.verb):
            return r.ALLOWED
    return r.CANNOT_TRAVEL


def escape(state: State, side: Side, counter: Counter) -> None:
    # O3: all of the soldier's cards are removed from the game. O4: everyone in a vehicle leaves with it.
    counter.status = c.ESCAPED
    state.goals_touched = True
    state.note(c.FLED, side.index, counter.piece, 0)
    if isinstance(counter, Vehicle):
        for soldier in counter.crew():
            escape(state, side, soldier)
    elif isinstance(counter, Card):
        counter.sit(None)
        counter.remove_all()
