"""Why a move is not offered: the turn, then who may use its verb, then the verb's own conditions."""

from typing import Final

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine.cards import hand_refusal
from workbench.engine.movement import Scouting
from workbench.engine.moves import card_of
from workbench.engine.pieces import Card, Side, Tile, find_action
from workbench.engine.state import State
from workbench.engine.verb import FORBIDDEN, Printed, UsedBy, Verb, phrase
from workbench.engine.verbs import rule_of

GAME_OVER: Final = phrase("The game is over.")
NO_COUNTER: Final = phrase("{card} has no counter on the board.")
_WANTED: Final = {
    c.PLACING: phrase("{side} must first place {next}."),
    c.BIDDING: phrase("{side} must bid a card first."),
    c.PLAYING: phrase("{side} must now play a card or end the turn."),
    c.FOLLOWING: phrase("{side} must first act with the card just played, or be done."),
    c.TAKING: phrase("{side} must first finish taking cards."),
    c.ASSIGNING: phrase("{side} must first choose who aboard takes the hit."),
}


def refusal(state: State, side: Side, move: i64, route: list[Tile]) -> str | None:
    """None for a legal move. `route` stands in for its route, which may be no path."""
    verb, card = rule_of(move), side.cards[card_of(move)]
    return verb_refusal(state, side, card, verb) or (
        verb.route_refusal(card, route) if isinstance(verb, Scouting) else verb.aim_refusal(state, side, card, move)
    )


def verb_refusal(state: State, side: Side, card: Card, verb: Verb) -> str | None:
    """Why a card cannot use a verb, whatever it is aimed at."""
    if state.phase == c.OVER:
        return GAME_OVER
    if side.index != state.to_move:
        return phrase("It is for {mover} to move.")
    another_card = state.phase == c.FOLLOWING and verb.spends_card and card.piece != state.pending_piece
    if state.phase not in verb.phases or another_card:
        return _WANTED[state.phase]
    if verb.users is UsedBy.SIDE:
        return verb.refusal(state, side, card)
    not_held = hand_refusal(card) if state.phase == c.PLAYING else None
    return not_held or _user_refusal(side, card, verb) or verb.refusal(state, side, card)


def _leaders_may_have(verb: Verb) -> bool:
    return isinstance(verb, Printed) or verb.users is UsedBy.SOLDIER_OR_LEADER


def _user_refusal(side: Side, card: Card, verb: Verb) -> str | None:
    if card is side.fog:  # R4
        return phrase("Fog of War can only be bid: it is never played and cannot hunker down.")
    if verb.users is UsedBy.ANY_CARD:
        return None
    if card.banned:
        return phrase("{card} may not be played in this trial.")
    if verb.users is UsedBy.WAITING:  # S2
        return None if card.awaits_play() else phrase("{card} is not waiting to arrive on play.")
    if card.status == c.WAITING:  # S1
        return phrase("{card} has not arrived yet.")
    if verb.users is UsedBy.SUPPRESSED:  # R6
        ready = phrase("{card} is not suppressed, so there is nothing to rally.")
        return None if card.status == c.SUPPRESSED else ready
    if card.status == c.SUPPRESSED:
        return phrase("{card} is suppressed: his card can only rally him or hunker down.")
    # P2: without a counter on the board, only a leader or an aircraft acts.
    if card.status != c.READY and not (card.status == c.COUNTERLESS and _leaders_may_have(verb)):
        return NO_COUNTER
    if verb.users is UsedBy.ABOARD and card.on_board() and card.seat is None:  # A5, V3
        return phrase("{card} is not aboard a vehicle.")
    if not isinstance(verb, Printed) or find_action(card.actions, verb.number):
        return None
    if find_action(card.unmodified, verb.number):  # M1, M2
        return FORBIDDEN
    if not find_action(card.printed, verb.number):  # if it is printed, V4 or P2 has taken it away
        return phrase("{card} does not have the action {action}.")
    return phrase("{card} is aboard a vehicle, and must dismount to use {action}.") if card.seat else NO_COUNTER
