"""The course of a game: rounds, bids, turns and how it ends. R1 to R3, O5, O6, S7 and E9."""

from typing import Final

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine import events, modifiers
from workbench.engine.arrivals import bring_on, side_to_place
from workbench.engine.cards import draw
from workbench.engine.pieces import Side
from workbench.engine.saving import restore
from workbench.engine.state import State

HAND_SIZE: Final = 4


def start(state: State, seed: i64) -> None:
    """Begin a new game in place."""
    restore(state, state.opening)
    state.chance.restart(seed)
    go_on_setting_up(state)


def go_on_setting_up(state: State) -> None:
    """D3: ask where the next counter goes, or begin round 1."""
    placer = side_to_place(state)
    if placer != c.NONE:
        state.phase, state.to_move = c.PLACING, placer
    elif open_round(state):
        deal(state)


def begin_round(state: State) -> None:
    """Up to its events."""
    state.round += 1
    for side in state.sides:
        side.round = state.round
    state.goals_touched = state.goals_touched or state.round_counts
    state.note(c.ROUND_BEGAN, state.holder, state.round, 0)
    if state.round <= state.last_arrival:
        bring_on(state)


def open_round(state: State) -> bool:
    """Begin the next round, up to its draws, and say whether the game goes on."""
    begin_round(state)
    if state.special.in_use:
        events.of_round(state, c.AT_ROUND_START)
        modifiers.apply(state)
    # S1, E9: victory is checked after arrivals and events.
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
        if state.special.in_use:  # E8
            events.look(state)
            check_victory(state)
        return
    # O6: conditions are checked at the end of each round, before the limit.
    for each in state.sides:
        each.survived = state.round
    state.goals_touched = True
    if state.special.in_use:
        events.of_round(state, c.AT_ROUND_END)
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
