"""S8: between moves, an umpire may change the position. Call `settle` after each change."""

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine import combat, events, fleeing, modifiers, movement, rounds, tokens
from workbench.engine.pieces import Card, Counter, Side, Tile, Vehicle, VehicleSeat
from workbench.engine.state import State


def between_moves(state: State) -> bool:
    return state.phase in (c.BIDDING, c.PLAYING)


def place(counter: Counter, tile: Tile) -> None:
    """Put a soldier on foot, or a vehicle with its crew, on a tile. It scouts nothing, and a wreck comes back whole."""
    if isinstance(counter, Vehicle):
        if counter.damage >= counter.integrity:
            counter.damage = 0
        movement.place_vehicle(counter, tile)
        for soldier in counter.crew():
            _bring_back(soldier)
    elif isinstance(counter, Card):
        counter.sit(None)
        counter.tile = tile
    _bring_back(counter)


def _bring_back(counter: Counter) -> None:
    if not counter.on_board():
        counter.status = c.READY


def seat_soldier(soldier: Card, seat: VehicleSeat) -> None:
    place(soldier, seat.vehicle.tile)
    soldier.sit(seat)


def remove(state: State, side: Side, counter: Counter, status: i64) -> None:
    """Take a counter off: eliminated or escaped as the rules would, or just waiting, with its cards left alone."""
    if status == c.ESCAPED:
        fleeing.escape(state, side, counter)
    elif isinstance(counter, Vehicle):
        if status == c.ELIMINATED:
            combat.set_damage(state, side, counter, counter.integrity)
        else:
            counter.status = status
            for soldier in counter.crew():
                soldier.status = status
    elif isinstance(counter, Card):
        if status == c.ELIMINATED:
            combat.eliminate(counter)
        else:
            counter.sit(None)
            counter.status = status


def unmark(side: Side, tile: Tile) -> None:
    tile.scouted &= ~side.bit
    if tile.controller == side.index:
        tile.controller = c.NONE


def settle(state: State) -> None:
    """Count points again, let special rules follow, and check victory.

    A secret bid whose card has left the hand is asked for again.
    """
    state.recount()
    tokens.follow_carriers(state)
    if state.phase == c.PLAYING:  # E8
        events.look(state)
    modifiers.apply(state)
    if not rounds.check_victory(state) and state.phase == c.BIDDING:
        for side in state.sides:
            if side.bid != c.NONE and not side.cards[side.bid].hand:
                side.bid = c.NONE
        rounds.ask_for_bid(state)
