"""A position as a list of ints, and back: for undo, for search, and to start the next game in place.

A dump holds no chance (see `Chance.dump`), and can be restored into any state built from the same layout.
Of the tiles it holds only the marked ones, so that a large map costs no more than a small one.
"""

from mypy_extensions import i64

from workbench.engine import modifiers
from workbench.engine.state import State
from workbench.engine.tape import Tape


def dump(state: State) -> list[i64]:
    tape = Tape([], False)
    state.keep(tape)
    for tile in state.marked:
        tape.keep(tile.index)
        tile.keep(tape)
    return tape.values


def restore(state: State, saved: list[i64]) -> None:
    blank, tape = Tape(state.unmarked, True), Tape(saved, True)
    for tile in state.marked:
        blank.at, tile.marked = 0, False
        tile.keep(blank)
    state.marked = []
    state.keep(tape)
    while tape.at < len(saved):
        tile = state.tiles[tape.keep(0)]
        tile.keep(tape)
        state.mark(tile)
    state.goals_touched = True
    modifiers.apply(state)
