"""Leaving by an exit: O3, O4 and S4."""

from typing import Final

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine.movement import immobility
from workbench.engine.pieces import Card, Counter, Side, Vehicle, among
from workbench.engine.state import State
from workbench.engine.verb import FORBIDDEN, AimedAt, UsedBy, Verb, phrase


class Flee(Verb):
    """O4: on foot with Move, Scout or Stalk; aboard with Drive or Navigate, if the vehicle and all in it are named."""

    def __init__(self) -> None:
        super().__init__(
            c.FLEE, "flee", phrase("Flee"), phrase("{card} flees"), UsedBy.SOLDIER, AimedAt.NOTHING, "move"
        )
        self.phases = [c.PLAYING, c.FOLLOWING]

    def is_open_to(self, state: State, side: Side, card: Card) -> bool:
        return card.tile.has_exit and card.on_board() and self.refusal(state, side, card) is None

    def refusal(self, state: State, side: Side, card: Card) -> str | None:
        refusal = _exit_refusal(state, side, card.mover()) or immobility(card)
        if refusal is not None:
            return refusal
        if card.influence.forbids(self.number):  # M2
            return FORBIDDEN
        seat = card.seat
        if seat is not None:
            for soldier in seat.vehicle.crew():
                if _exit_refusal(state, side, soldier) is not None:
                    return phrase("{vehicle} can flee only if an open exit names everyone aboard.")
        for action in card.actions:
            if action.rule.travels:
                return None
        return phrase("Fleeing needs Move, Scout or Stalk on foot, or Drive or Navigate aboard.")

    def play(self, state: State, side: Side, card: Card, move: i64) -> None:
        escape(state, side, card.mover())


FLEE: Final = Flee()


def _exit_refusal(state: State, side: Side, counter: Counter) -> str | None:
    # O3: only named counters flee. S4: a side's open exits on one tile pool their names.
    found = named = False
    for way in state.exits:
        if way.side is side and way.tile is counter.tile:
            found = True
            if among(counter, way.counters):
                if way.opens.holds():
                    return None
                named = True
    if named:
        return phrase("This exit is not open now.")
    return phrase("This exit does not name {vehicle}.") if found else phrase("{side} has no exit on this tile.")


def escape(state: State, side: Side, counter: Counter) -> None:
    # O3: all of the soldier's cards leave the game. O4: everyone in a vehicle leaves with it.
    counter.status = c.ESCAPED
    state.goals_touched = True
    state.note(c.FLED, side.index, counter.piece, 0)
    if isinstance(counter, Vehicle):
        for soldier in counter.crew():
            escape(state, side, soldier)
    elif isinstance(counter, Card):
        counter.sit(None)
        counter.remove_all()
