"""The moves that are offered. R7: an action that could change nothing is not among them."""

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine import combat, movement
from workbench.engine import reasons as r
from workbench.engine.cards import can_take, take_refusal, taking_action
from workbench.engine.moves import Moves, pack
from workbench.engine.pieces import Action, Card, Side, Vehicle
from workbench.engine.state import State


def legal_moves(state: State) -> list[i64]:
    moves = offer(state)
    return [moves.at(index) for index in range(moves.count)]


def offer(state: State) -> Moves:
    """The legal moves, in a list that the next call overwrites."""
    moves = state.offered
    moves.count = 0
    phase = state.phase
    if phase == c.OVER:
        return moves
    side = state.sides[state.to_move]
    if phase == c.PLAYING:
        # R4: Fog of War is never played and cannot hunker down.
        for card in side.cards:
            if card.hand and card is not side.fog:
                add_plays(state, side, card, moves)
        moves.append(c.END)
    elif phase == c.BIDDING:
        for card in side.cards:
            if card.hand:
                moves.append(pack(c.BID, card.piece, 0, 0))
    elif phase == c.FOLLOWING:
        _add_actions(state, side, side.cards[state.pending_piece], moves)
        moves.append(c.DONE)
    elif phase == c.TAKING:
        action = taking_action(state, side)
        for card in side.cards:
            if take_refusal(side, action, card) == r.ALLOWED:
                moves.append(pack(c.TAKE, card.piece, 0, 0))
        if state.taken:
            moves.append(c.DONE)
    else:
        for card in combat.candidates(side.vehicles[state.pending_piece], state.pending_verb):
            moves.append(pack(c.ASSIGN, card.piece, 0, 0))
    return moves


def add_plays(state: State, side: Side, card: Card, moves: Moves) -> None:
    # R5: any card but Fog may hunker down instead of acting.
    moves.append(pack(c.HUNKER, card.piece, 0, 0))
    add_preludes(side, card, moves)
    if card.status in (c.READY, c.COUNTERLESS) and not card.banned:
        _add_actions(state, side, card, moves)


def add_preludes(side: Side, card: Card, moves: Moves) -> None:
    """Add the plays that get a soldier ready: taking or leaving a seat, rallying and entering."""
    if card.banned:
        return
    if card.status == c.READY:
        _add_seats(side, card, moves)
    elif card.status == c.SUPPRESSED:
        # R6: a suppressed soldier's card can only rally him or hunker down.
        moves.append(pack(c.RALLY, card.piece, 0, 0))
    elif card.status == c.WAITING and card.enters == c.ON_PLAY:
        # S2: his card is played to place him. S1: other waiting soldiers' cards can only hunker down.
        moves.append(pack(c.ENTER, card.piece, 0, 0))


def _add_seats(side: Side, soldier: Card, moves: Moves) -> None:
    # V3: he may first take an empty seat of one of his side's vehicles on his tile, or dismount.
    if soldier.seat is not None:
        moves.append(pack(c.DISMOUNT, soldier.piece, 0, 0))
    for vehicle in side.vehicles:
        if movement.beside_refusal(soldier, vehicle) == r.ALLOWED:
            for seat in vehicle.seats:
                if movement.seat_refusal(soldier, seat) == r.ALLOWED:
                    moves.append(pack(c.BOARD, soldier.piece, vehicle.index, seat.index))


def _add_actions(state: State, side: Side, card: Card, moves: Moves) -> None:
    for action in card.actions:
        add_action(state, side, card, action, moves)
    if card.tile.has_exit and movement.flee_refusal(state, side, card) == r.ALLOWED:
        moves.append(pack(c.FLEE, card.piece, 0, 0))


def add_action(state: State, side: Side, card: Card, action: Action, moves: Moves) -> None:
    """Add each way of using one action."""
    verb = action.verb
    move = pack(verb, card.piece, 0, 0)
    if verb >= c.ATTACK:
        _add_shots(state, side, card, verb, move, moves)
    elif verb <= c.NAVIGATE:
        _add_journeys(state, side, card, action, move, moves)
    elif verb == c.COMMAND:
        # A9: 1 to X cards, and no more than deck and discard hold.
        for count in range(min(action.value, side.drawable())):
            moves.append(pack(verb, card.piece, count + 1, 0))
    elif verb == c.REPAIR:
        for vehicle in side.vehicles:
            if repair_refusal(card, vehicle) == r.ALLOWED:
                moves.append(pack(verb, card.piece, vehicle.index, 0))
    elif plain_refusal(state, side, card, action) == r.ALLOWED:
        moves.append(move)


def plain_refusal(state: State, side: Side, card: Card, action: Action) -> i64:
    """Whether an action that takes no argument can be used."""
    if action.verb == c.CONTROL:
        return movement.control_refusal(state, side, card.tile)
    if action.verb == c.RECON:
        return r.ALLOWED if side.fog.hand else r.NO_FOG_IN_HAND
    if action.verb == c.CONCEAL:
        return r.ALLOWED if state.enemy(side).fog.supply else r.NO_FOG_IN_SUPPLY
    return r.ALLOWED if can_take(side, action) else r.NOTHING_TO_TAKE


def repair_refusal(soldier: Card, vehicle: Vehicle) -> i64:
    # A13: one of your vehicles, on your tile.
    refusal = movement.beside_refusal(soldier, vehicle)
    return r.UNDAMAGED if refusal == r.ALLOWED and not vehicle.damage else refusal


def _add_journeys(state: State, side: Side, card: Card, action: Action, move: i64, moves: Moves) -> None:
    verb = action.verb
    if verb == c.MANEUVER:
        for other in side.soldiers:
            if movement.can_be_maneuvered(other, card):
                order = move | pack(0, 0, 0, other.piece)
                movement.add_destinations(state, other.tile, action.value, side.bit, c.FOOT, order, moves)
        return
    reach: i64 = c.FOOT
    seat = card.seat
    if seat is not None:
        # V2: immobilised stops Drive and Navigate.
        if seat.vehicle.immobilised():
            return
        reach = seat.vehicle.reach
    if verb in (c.SCOUT, c.NAVIGATE):
        movement.add_routes(card.tile, action.value, reach, move, 0, moves)
    else:
        # A3: Stalk goes over tiles scouted or not.
        movement.add_destinations(
            state, card.tile, action.value, 0 if verb == c.STALK else side.bit, reach, move, moves
        )


def _add_shots(state: State, side: Side, card: Card, verb: i64, move: i64, moves: Moves) -> None:
    enemy = state.enemy(side)
    for soldier in enemy.soldiers:
        if combat.soldier_refusal(state, card, verb, soldier) == r.ALLOWED:
            moves.append(move | pack(0, 0, soldier.piece, 0))
    for vehicle in enemy.vehicles:
        if combat.vehicle_refusal(state, card, verb, vehicle) == r.ALLOWED:
            moves.append(move | pack(0, 0, vehicle.piece, 0))
    if verb == c.DEMOLISH:
        for structure in state.structures:
            if combat.structure_refusal(state, side, card, verb, structure) == r.ALLOWED:
                moves.append(move | pack(0, 0, structure.piece, 0))
