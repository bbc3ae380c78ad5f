"""Making a move."""

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine import rounds
from workbench.engine.moves import card_of
from workbench.engine.state import State
from workbench.engine.verbs import rule_of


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
    verb.play(state, side, card, move)
    # O6: victory is checked when each move is complete. The end of a round has checks of its own.
    if verb.number != c.END and state.phase not in (c.ASSIGNING, c.OVER):
        rounds.check_victory(state)
