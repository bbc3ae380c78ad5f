"""Coming onto the board: S1, S3, D1 to D4."""

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine.cards import gain_cards
from workbench.engine.pieces import Counter, Side, Tile, Vehicle
from workbench.engine.state import State


def arrive(state: State, side: Side, counter: Counter, tile: Tile) -> None:
    counter.status = counter.arrives_as
    counter.tile = tile
    if isinstance(counter, Vehicle):
        for soldier in counter.crew():
            soldier.status = c.READY
            soldier.tile = tile
    # P5, S3: its tile is scouted, at no cost in Fog, unless its placement opts out.
    if counter.scouts:
        state.mark_scouted(side, tile)
    state.goals_touched = True
    state.note(c.ARRIVED, side.index, counter.piece, tile.index)
    gain_cards(state, side, counter.gains)  # D2


def bring_on(state: State) -> None:
    """S1: place those whose round this is. Set-up is round 0."""
    for side in state.sides:
        for vehicle in side.vehicles:
            if vehicle.awaits(state.round):
                arrive(state, side, vehicle, vehicle.home)
        for soldier in side.soldiers:
            if soldier.awaits(state.round):
                arrive(state, side, soldier, soldier.home)


def next_to_place(side: Side) -> Counter | None:
    """D3: soldiers before vehicles, each in the order of their ids."""
    for counter in side.counters:
        if counter.awaits(c.BY_CHOICE):
            return counter
    return None


def side_to_place(state: State) -> i64:
    """D3: the first side of the file places all of its counters, and then the second."""
    for side in state.sides:
        if side.chooses and next_to_place(side) is not None:
            return side.index
    return c.NONE
