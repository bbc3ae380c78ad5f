"""Making a move."""

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine import events, modifiers, rounds, tokens
from workbench.engine.movement import Journey
from workbench.engine.moves import card_of
from workbench.engine.pieces import Card, Side
from workbench.engine.state import State
from workbench.engine.verb import Verb
from workbench.engine.verbs import VERBS, rule_of


def play(state: State, move: i64) -> None:
    """Make one of `legal_moves`, or resign. Nothing is checked here."""
    side, verb = state.sides[state.to_move], rule_of(move)
    card = side.cards[card_of(move)]
    if verb.spends_card:
        if state.phase == c.PLAYING:
            # R3: a card goes into the play area, for one action.
            card.hand -= 1
            card.played += 1
        else:
            # V3, S2: it went there when its soldier changed seats or arrived.
            state.resume_turn()
    if state.special.in_use:
        _play_with_special_rules(state, side, card, verb, move)
    else:
        verb.play(state, side, card, move)
    # O6: victory is checked when each move is complete. The end of a round has checks of its own.
    if verb.number != c.END and state.phase not in (c.ASSIGNING, c.OVER, c.PLACING):
        rounds.check_victory(state)


def _play_with_special_rules(state: State, side: Side, card: Card, verb: Verb, move: i64) -> None:
    special, shot = state.special, state.pending_verb
    verb.play(state, side, card, move)
    if verb.number == c.BID:  # E8: it changes nothing that a rule could ask about, and none is looked at
        return
    if state.phase == c.ASSIGNING:
        special.shooter = card.piece
        return
    if verb.number == c.ASSIGN:
        # E7: only now has the shot resolved.
        side = state.enemy(side)
        card, verb, special.shooter = side.cards[special.shooter], VERBS[shot], 0
    tokens.follow_carriers(state)
    if isinstance(verb, Journey):
        events.after_journey(state, side, verb.traveller(side, card, move).mover())
    elif verb.spends_card:
        events.after_action(state, side, card, verb.number)
    # E8: whenever a side is free to play its next card. `rounds` looks after the end of a turn, and after set-up.
    if state.phase == c.PLAYING and verb.number != c.END and verb.number != c.PLACE:
        events.look(state)
    modifiers.apply(state)
