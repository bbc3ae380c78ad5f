"""A position, a counter's place and a move's end, as the numbers that a veteran's features are made of."""

from typing import final

from mypy_extensions import i64

from workbench.bots.compiled.weights import joined
from workbench.engine import codes as c
from workbench.engine.goals import Condition, Goal, GoalState, conditions_in
from workbench.engine.markers import Dial
from workbench.engine.moves import FIRST_VEHICLE
from workbench.engine.pieces import Card, Side, Tile, among
from workbench.engine.state import State


def _goals(state: State) -> list[Goal]:
    special = state.special
    goals = state.victory[0] + state.victory[1] + [way.opens for way in state.exits]
    return goals + [event.condition for event in special.events] + [each.condition for each in special.modifiers]


def contested_tiles(state: State) -> list[Tile]:
    """G1: those whose control some goal asks about."""
    named = [each.tiles for each in conditions_in(_goals(state)) if each.state is GoalState.CONTROLLED]
    return [state.tiles[index] for index in sorted({int(tile.index) for tiles in named for tile in tiles})]


def branches(state: State) -> list[Condition]:
    """G7: the conditions that are made of other goals."""
    return [each for each in conditions_in(_goals(state)) if each.state in (GoalState.MET, GoalState.UNMET)]


@final
class Situation:
    def __init__(self, state: State) -> None:
        self.state = state
        self.goal_changes: i64 = c.NONE
        self.progress: i64 = 0  # how far each condition of each side has come
        self.board: i64 = 0  # which structures stand, and who controls what counts
        self.rules: i64 = 0  # which events have fired, which modifiers are in force, and who has the tokens
        self.conditions = [
            each
            for each in conditions_in(state.victory[0] + state.victory[1])
            if each.state is not GoalState.ENDED and each.state is not GoalState.BEGUN
        ]
        self.prizes = state.markers + [tile for tile in contested_tiles(state) if not among(tile, state.markers)]

    def forget(self) -> None:
        self.goal_changes = c.NONE

    def update(self) -> None:
        state = self.state
        if self.goal_changes == state.goal_changes:
            return
        self.goal_changes = state.goal_changes
        self.progress = self.board = 0
        for condition in self.conditions:
            if condition.have() > 0:
                reached = min(condition.have(), condition.need) * 4 // max(4, condition.need)
                self.progress ^= joined(joined(condition.side.tag, condition.number), 8 * condition.need + reached)
        for structure in state.structures:
            if not structure.standing or structure.tile.controller != c.NONE:
                self.board ^= joined(structure.tag, structure.tile.controller + 1 if structure.standing else 0)
        for tile in self.prizes:
            if tile.controller != c.NONE:
                self.board ^= joined(tile.tag, tile.controller)
        if state.special.in_use:
            self._read_rules()

    def _read_rules(self) -> None:
        special = self.state.special
        self.rules = 0
        for event in special.events:
            if event.spent():
                self.rules ^= joined(event.tag, event.side.tag)
        for modifier in special.modifiers:
            if modifier.in_force:
                self.rules ^= joined(modifier.tag, modifier.side.tag)
        for token in special.tokens:
            self.rules ^= joined(token.tag, 4 * (token.side + 1) + token.status)


def level_of(track: Dial) -> i64:
    """Its value, more roughly as it grows."""
    return track.value if track.value < 12 else 9 + min(20, track.value >> 2)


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
