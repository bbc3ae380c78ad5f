"""A position as a list of ints, and back: for undo, for search, and to start the next game in place.

A dump holds no chance (see `Chance.dump`), and can be restored into any state built from the same layout.
"""

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine.state import State


def dump(state: State) -> list[i64]:
    saved: list[i64] = [state.round, state.phase, state.holder, state.active, state.to_move, i64(state.second_turn)]
    saved += [state.winner, state.ending, state.pending_verb, state.pending_piece, state.taken]
    for side in state.sides:
        saved += [side.points, side.awarded, side.inflicted, side.survived, side.bid]
        for card in side.cards:
            seat = card.seat
            place: i64 = c.NONE if seat is None else seat.vehicle.index << 8 | seat.index
            saved += [card.deck, card.hand, card.played, card.discard, card.supply, card.removed]
            saved += [card.status, card.tile.index, place]
        for vehicle in side.vehicles:
            saved += [vehicle.status, vehicle.tile.index, vehicle.damage]
    for structure in state.structures:
        saved += [i64(structure.standing), structure.destroyed_by]
    for tile in state.marked:
        saved.append(tile.index << 4 | (tile.controller + 1) << 2 | tile.scouted)
    return saved


def restore(state: State, saved: list[i64]) -> None:
    state.round, state.phase, state.holder, state.active = saved[0], saved[1], saved[2], saved[3]
    state.to_move, state.second_turn, state.winner, state.ending = saved[4], saved[5] != 0, saved[6], saved[7]
    state.pending_verb, state.pending_piece, state.taken = saved[8], saved[9], saved[10]
    state.goals_touched = True
    at: i64 = 11
    for side in state.sides:
        side.points, side.awarded, side.inflicted = saved[at], saved[at + 1], saved[at + 2]
        side.survived, side.bid = saved[at + 3], saved[at + 4]
        at += 5
        for card in side.cards:
            card.deck, card.hand, card.played = saved[at], saved[at + 1], saved[at + 2]
            card.discard, card.supply, card.removed = saved[at + 3], saved[at + 4], saved[at + 5]
            card.status, card.tile, place = saved[at + 6], state.tiles[saved[at + 7]], saved[at + 8]
            card.sit(None if place == c.NONE else side.vehicles[place >> 8].seats[place & 255])
            at += 9
        for vehicle in side.vehicles:
            vehicle.status, vehicle.tile, vehicle.damage = saved[at], state.tiles[saved[at + 1]], saved[at + 2]
            at += 3
    for structure in state.structures:
        structure.standing, structure.destroyed_by = saved[at] != 0, saved[at + 1]
        at += 2
    for tile in state.marked:
        tile.scouted, tile.controller, tile.marked = 0, c.NONE, False
    state.marked = []
    while at < len(saved):
        tile = state.tiles[saved[at] >> 4]
        tile.scouted, tile.controller, tile.marked = saved[at] & 3, (saved[at] >> 2 & 3) - 1, True
        state.marked.append(tile)
        at += 1
