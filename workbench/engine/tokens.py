"""Carrying things: T1 and T2."""

from typing import Final

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine.markers import Token
from workbench.engine.moves import Moves, first_of, pack
from workbench.engine.pieces import Card, Side
from workbench.engine.state import State
from workbench.engine.verb import FORBIDDEN, AimedAt, UsedBy, Verb, phrase


def _token_refusal(side: Side, soldier: Card, token: Token) -> str | None:
    if token.status != c.LYING:
        return phrase("{target} is not lying on the board.")
    if token.tile is not soldier.tile:
        return phrase("{target} is not on the same tile as {card}.")
    return None if token.takers & side.bit else phrase("{side} may not pick up {target}.")


class PickUp(Verb):
    """T1: a soldier on its tile, on foot or aboard, picks a token up. He may carry several."""

    def __init__(self) -> None:
        told = phrase("{card} picks up {token}")
        super().__init__(c.PICKUP, "pickup", phrase("Pick up"), told, UsedBy.SOLDIER, AimedAt.TOKEN, "token")
        self.phases = [c.PLAYING, c.FOLLOWING]

    def offer(self, state: State, side: Side, card: Card, moves: Moves) -> None:
        for token in state.special.tokens:
            if _token_refusal(side, card, token) is None and card.on_board() and not card.influence.forbids(c.PICKUP):
                moves.append(pack(self.number, card.piece, token.index, 0))

    def refusal(self, state: State, side: Side, card: Card) -> str | None:
        return FORBIDDEN if card.influence.forbids(self.number) else None

    def aim_refusal(self, state: State, side: Side, card: Card, move: i64) -> str | None:
        return _token_refusal(side, card, state.special.tokens[first_of(move)])

    def nothing_to_aim_at(self) -> str:
        return phrase("There is nothing here that {card} may pick up.")

    def play(self, state: State, side: Side, card: Card, move: i64) -> None:
        state.special.tokens[first_of(move)].give(side, card)
        state.goals_touched = True


PICKUP: Final = PickUp()


def follow_carriers(state: State) -> None:
    """T2: a token leaves with a carrier who flees. If he leaves the board in any other way, it lies where he was."""
    for token in state.special.tokens:
        carrier = token.carrier
        if carrier is not None and not carrier.on_board():
            state.goals_touched = True
            if carrier.status == c.ESCAPED:
                state.note(c.TOKEN_RECOVERED, token.side, token.index, 0)
                token.recover(token.side)
            else:
                state.note(c.TOKEN_DROPPED, token.side, token.index, carrier.tile.index)
                token.lay(carrier.tile)
