"""The moves that are offered, in each phase of a turn. R7: an action with no possible effect is not among them."""

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine import combat, events, fleeing, support, tokens, turns, vehicles
from workbench.engine.moves import Moves, pack
from workbench.engine.pieces import Card, Side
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
        # R3: any card of the hand, or end the turn. R4: Fog of War is good only for bidding.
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
        for card in side.cards:
            if support.TAKE.refusal(state, side, card) is None:
                moves.append(pack(c.TAKE, card.piece, 0, 0))
        if turns.DONE.refusal(state, side, side.fog) is None:  # it names no card, so any will do
            moves.append(c.DONE)
    elif phase == c.ASSIGNING:
        for card in combat.candidates(side.vehicles[state.pending_piece], state.pending_verb):
            moves.append(pack(c.ASSIGN, card.piece, 0, 0))
    elif phase == c.PLACING:
        turns.PLACE.offer(side, moves)
    else:
        raise NotImplementedError(f"No moves are offered in phase {phase}.")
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
        # V3: one free change of seat, or out.
        if card.seat is not None:
            moves.append(pack(c.DISMOUNT, card.piece, 0, 0))
        vehicles.BOARD.offer(side, card, moves)
    elif card.status == c.SUPPRESSED:
        # R6: a suppressed soldier's card can only rally him or hunker down.
        moves.append(pack(c.RALLY, card.piece, 0, 0))
    elif card.awaits_play():
        # S2: his card is played to place him. S1: other waiting soldiers' cards can only hunker down.
        turns.ENTER.offer(card, moves)


def _add_actions(state: State, side: Side, card: Card, moves: Moves) -> None:
    for action in card.actions:
        action.rule.offer(state, side, card, action, moves)
    if fleeing.FLEE.is_open_to(state, side, card):
        moves.append(pack(c.FLEE, card.piece, 0, 0))
    if state.special.in_use:
        tokens.PICKUP.offer(state, side, card, moves)
        events.USE.offer(state, side, card, moves)
