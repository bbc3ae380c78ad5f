"""The course of a game: arrivals, bids, turns and how it ends. R1 to R3, O5, O6, S1, S3 and S7."""

from typing import Final

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine.cards import draw
from workbench.engine.pieces import Counter, Side
from workbench.engine.saving import restore
from workbench.engine.state import State

HAND_SIZE: Final = 4


def start(state: State, seed: i64) -> None:
    """Begin a new game in place."""
    restore(state, state.opening)
    state.chance.restart(seed)
    if open_round(state):
        deal(state)


def arrive(state: State, side: Side, counter: Counter) -> None:
    counter.status = counter.arrives_as
    counter.tile = counter.home
    # P5, S3: its tile is scouted, at no cost in Fog, unless its placement opts out.
    if counter.scouts:
        state.mark_scouted(side, counter.home)
    state.goals_touched = True
    state.note(c.ARRIVED, side.index, counter.piece, counter.home.index)


def bring_on(state: State) -> None:
    """S1: place those whose round this is. Set-up is round 0."""
    for side in state.sides:
        for vehicle in side.vehicles:
            if vehicle.status == c.WAITING and vehicle.enters == state.round:
                arrive(state, side, vehicle)
                for soldier in vehicle.crew():
                    soldier.status = c.READY
                    soldier.tile = vehicle.tile
        for soldier in side.soldiers:
            if soldier.status == c.WAITING and soldier.enters == state.round and soldier.seat is None:
                arrive(state, side, soldier)


def open_round(state: State) -> bool:
    """Begin the next round, up to its draws, and say whether the game goes on."""
    state.round += 1
    state.note(c.ROUND_BEGAN, state.holder, state.round, 0)
    if state.round <= state.last_arrival:
        bring_on(state)
    # S1: victory is checked after arrivals.
    return not check_victory(state)


def deal(state: State) -> None:
    # R1: both sides draw 4 cards.
    for side in state.sides:
        draw(state, side, HAND_SIZE)
    state.phase = c.BIDDING
    ask_for_bid(state)


def ask_for_bid(state: State) -> None:
    # R2: the holder is asked first. A side with no card bids 0 and is not asked.
    holder = state.sides[state.holder]
    other = state.enemy(holder)
    if holder.bid == c.NONE and holder.has_hand():
        state.to_move = holder.index
    elif other.bid == c.NONE and other.has_hand():
        state.to_move = other.index
    else:
        # R1: the higher initiative takes the marker and plays first; on a tie its holder keeps it.
        if _show_bid(state, holder) < _show_bid(state, other):
            state.holder = other.index
        state.note(c.INITIATIVE_WON, state.holder, 0, 0)
        state.active = state.to_move = state.holder
        state.second_turn = False
        state.phase = c.PLAYING


def _show_bid(state: State, side: Side) -> i64:
    state.note(c.BID_SHOWN, side.index, side.bid, 0)
    if side.bid == c.NONE:
        return 0
    # R1: both bids are discarded.
    card = side.cards[side.bid]
    card.hand -= 1
    card.discard += 1
    side.bid = c.NONE
    return card.initiative


def end_turn(state: State, side: Side) -> None:
    # R3: ending the turn discards hand and play area.
    for card in side.cards:
        card.discard += card.hand + card.played
        card.hand = card.played = 0
    if not state.second_turn:
        state.second_turn = True
        state.active = state.to_move = 1 - side.index
        return
    # O6: conditions are checked at the end of each round, before the limit.
    for each in state.sides:
        each.survived = state.round
    state.goals_touched = True
    if check_victory(state):
        return
    if state.round >= state.round_limit:
        finish(state, _winner_at_limit(state), c.BY_LIMIT)
    elif open_round(state):
        deal(state)


def _winner_at_limit(state: State) -> i64:
    # O6: a draw. S7: or a named side, or the side with more points; on a tie, the holder of the initiative.
    if state.at_limit != c.MORE_POINTS:
        return state.at_limit
    holder = state.sides[state.holder]
    other = state.enemy(holder)
    return other.index if other.points > holder.points else holder.index


def winning_entry(state: State, side: i64) -> i64:
    """The first of a side's victory entries that holds, or NONE."""
    index: i64 = 0
    for goal in state.victory[side]:
        if goal.holds():
            return index
        index += 1
    return c.NONE


def check_victory(state: State) -> bool:
    if not state.goals_touched:
        return False
    state.goals_touched = False
    state.goal_changes += 1
    # O5: a side wins the moment it meets its conditions. O6: if both do, the side whose turn it is, or just was.
    if winning_entry(state, state.active) != c.NONE:
        finish(state, state.active, c.BY_GOAL)
    elif winning_entry(state, 1 - state.active) != c.NONE:
        finish(state, 1 - state.active, c.BY_GOAL)
    return state.phase == c.OVER


def finish(state: State, winner: i64, ending: i64) -> None:
    state.phase = c.OVER
    state.to_move = c.NONE
    state.winner = winner
    state.ending = ending
