"""A position, a counter's place and a move's end, as the numbers that a veteran's features are made of."""

from typing import final

from mypy_extensions import i64

from workbench.bots.compiled.weights import joined
from workbench.engine import codes as c
from workbench.engine.goals import GoalState
from workbench.engine.moves import FIRST_VEHICLE
from workbench.engine.pieces import Card, Side
from workbench.engine.state import State


@final
class Situation:
    def __init__(self, state: State) -> None:
        self.state = state
        self.goal_changes: i64 = c.NONE
        self.progress: i64 = 0  # how far each condition of each side has come
        self.board: i64 = 0  # which structures stand, and who controls what scores

    def forget(self) -> None:
        self.goal_changes = c.NONE

    def update(self) -> None:
        state = self.state
        if self.goal_changes == state.goal_changes:
            return
        self.goal_changes = state.goal_changes
        self.progress = self.board = 0
        for side in state.sides:
            for goal in state.victory[side.index]:
                for condition in goal.conditions:
                    if condition.state is not GoalState.ENDED and condition.have() > 0:
                        reached = min(condition.have(), condition.need) * 4 // max(4, condition.need)
                        self.progress ^= joined(joined(side.tag, condition.number), 8 * condition.need + reached)
        for structure in state.structures:
            if not structure.standing or structure.tile.controller != c.NONE:
                self.board ^= joined(structure.tag, structure.tile.controller + 1 if structure.standing else 0)
        for tile in state.markers:
            if tile.controller != c.NONE:
                self.board ^= joined(tile.tag, tile.controller)


def place_of(card: Card) -> i64:
    seat = card.seat
    return card.tile.tag if seat is None else card.tile.tag ^ seat.vehicle.tag ^ seat.index


def wear_of(side: Side, piece: i64) -> i64:
    """What a soldier or a vehicle has left."""
    if piece < FIRST_VEHICLE:
        card = side.cards[piece]
        return 8 * card.in_use() + card.status
    vehicle = side.vehicles[piece - FIRST_VEHICLE]
    wear = vehicle.damage
    for seat in vehicle.seats:
        if seat.soldier is not None:
            wear += 64
    return wear
