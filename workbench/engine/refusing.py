"""Why a move is not offered. `legal` decides that it is not; this only picks the reason, with the same tests."""

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine import combat, legal, movement
from workbench.engine import reasons as r
from workbench.engine.cards import take_refusal, taking_action
from workbench.engine.moves import card_of, first_of, second_of, verb_of
from workbench.engine.pieces import Action, Card, Side, Tile, find_action, goes_by_vehicle, goes_on_foot
from workbench.engine.state import State


def refusal(state: State, side: Side, move: i64, route: list[Tile]) -> i64:
    """The reason against a move that is not legal. `route` stands in for its route, which may be no path."""
    verb = verb_of(move)
    card = side.cards[card_of(move)]
    reason = turn_refusal(state, side, card, verb)
    if reason != r.ALLOWED:
        return reason
    if verb == c.TAKE:
        return take_refusal(side, taking_action(state, side), card)
    if verb == c.DONE:
        return r.TAKE_ONE_FIRST
    if verb == c.ASSIGN:
        return r.NOT_A_CANDIDATE
    if verb == c.BOARD:
        vehicle = side.vehicles[first_of(move)]
        reason = movement.beside_refusal(card, vehicle)
        return reason if reason != r.ALLOWED else movement.seat_refusal(card, vehicle.seats[second_of(move)])
    action = find_action(card.actions, verb)
    if action is None or c.CONTROL <= verb < c.REPAIR:
        return verb_refusal(state, side, card, verb)
    if verb == c.REPAIR:
        return legal.repair_refusal(card, side.vehicles[first_of(move)])
    if verb >= c.ATTACK:
        return combat.target_refusal(state, side, card, verb, first_of(move))
    if verb == c.MANEUVER:
        other = side.cards[second_of(move)]
        if not movement.can_be_maneuvered(other, card):
            return r.NOT_MANEUVERABLE
        card = other
    return _journey_refusal(side, card, action, route or [state.tiles[first_of(move)]])


def turn_refusal(state: State, side: Side, card: Card, verb: i64) -> i64:
    """Whether it is the moment for this verb, and the card is fit for it."""
    if state.phase == c.OVER:
        return r.GAME_OVER
    if side.index != state.to_move:
        return r.OUT_OF_TURN
    if not _fits_phase(state, card, verb):
        return r.WRONG_PHASE
    if verb > c.BID or state.phase == c.FOLLOWING:
        return r.ALLOWED
    if not card.hand:
        return r.NOT_IN_HAND
    if verb == c.BID:
        return r.ALLOWED
    if card is side.fog:
        return r.FOG_ONLY_BIDS
    if verb == c.HUNKER:
        return r.ALLOWED
    if card.banned:
        return r.BANNED
    if verb == c.ENTER:
        return r.ALLOWED if card.status == c.WAITING and card.enters == c.ON_PLAY else r.NOT_ENTERING
    if card.status == c.WAITING:
        return r.IS_WAITING
    if verb == c.RALLY:
        return r.ALLOWED if card.status == c.SUPPRESSED else r.NOT_SUPPRESSED
    if card.status == c.SUPPRESSED:
        return r.IS_SUPPRESSED
    return r.ALLOWED if card.status == c.READY or (card.status == c.COUNTERLESS and verb < c.FLEE) else r.NO_COUNTER


def _fits_phase(state: State, card: Card, verb: i64) -> bool:
    if verb == c.RESIGN:
        return True
    if state.phase == c.PLAYING:
        return verb <= c.ENTER or verb == c.END
    if state.phase == c.FOLLOWING:
        return verb == c.DONE or (verb <= c.FLEE and card.piece == state.pending_piece)
    if state.phase == c.TAKING:
        return verb in (c.TAKE, c.DONE)
    return verb == (c.BID if state.phase == c.BIDDING else c.ASSIGN)


def verb_refusal(state: State, side: Side, card: Card, verb: i64) -> i64:
    """The reason why a card that may act now has no legal move at all with this verb."""
    if verb == c.FLEE:
        return movement.flee_refusal(state, side, card)
    if verb == c.DISMOUNT:
        return r.NOT_ABOARD
    seat = card.seat
    action = find_action(card.actions, verb)
    if action is None:
        if goes_by_vehicle(verb) and seat is None and card.on_board():
            return r.NOT_ABOARD
        if verb != c.BOARD and find_action(card.printed, verb) is None:
            return r.LACKS_ACTION
        return r.NO_TARGET if verb == c.BOARD else r.NOT_ON_FOOT if goes_on_foot(verb) and seat else r.NO_COUNTER
    if goes_by_vehicle(verb) and seat is not None and seat.vehicle.immobilised():
        return r.IMMOBILISED
    if verb <= c.NAVIGATE:
        return r.NOWHERE_TO_GO
    if verb == c.COMMAND:
        return r.CANNOT_DRAW
    return r.NO_TARGET if verb >= c.REPAIR else legal.plain_refusal(state, side, card, action)


def _journey_refusal(side: Side, soldier: Card, action: Action, tiles: list[Tile]) -> i64:
    seat = soldier.seat
    if seat is not None and seat.vehicle.immobilised():
        return r.IMMOBILISED
    reach = c.FOOT if seat is None else seat.vehicle.reach
    if action.verb not in (c.SCOUT, c.NAVIGATE):
        if tiles[0] is soldier.tile:
            return r.ALREADY_THERE
        reason = movement.entry_refusal(tiles[0], 0 if action.verb == c.STALK else side.bit, reach)
        return r.TOO_FAR if reason == r.ALLOWED else reason
    visited = [soldier.tile]
    for tile in tiles:
        if tile in visited:
            return r.ROUTE_REPEATS
        if tile not in visited[-1].neighbours:
            return r.BROKEN_ROUTE
        if movement.entry_refusal(tile, 0, reach) != r.ALLOWED:
            return r.CLOSED_GROUND
        visited.append(tile)
    return r.TOO_FAR
