"""Whatever changes in play is saved. The attributes are found by reflection, so a new one is covered at once."""

import random

import pytest

from tests.support.generated import generated
from tests.support.generated_rules import ruled
from workbench.engine import rounds, saving
from workbench.engine.building import build
from workbench.engine.influence import Influence
from workbench.engine.legal import legal_moves
from workbench.engine.pieces import Action
from workbench.engine.playing import play
from workbench.game.tables import Tables

SCRATCH = {
    "visit",
    "ranges",
    "has_ranges",
    "merged",
    "modified",
    "gathered",
    "hit",
    "scoutings",
    "goal_changes",
    "goals_touched",
}
"""What changes, but is no part of a position."""


def position(state):
    """Every number of the state and of all that is on the table, and where each of them points."""
    special = state.special
    things = [state, *state.tiles, *state.structures, *state.sides, special]
    things += [*special.tracks, *special.fired, *special.tokens, *special.events, *special.modifiers]
    for side in state.sides:
        things += [*side.cards, *side.vehicles, *(seat for vehicle in side.vehicles for seat in vehicle.seats)]
    places = {id(thing): place for place, thing in enumerate(things)}

    def plain(value):
        if isinstance(value, list):
            return [plain(each) for each in value]
        if isinstance(value, Action | Influence):
            return (value.verb, value.value) if isinstance(value, Action) else value.changes
        return value if isinstance(value, int | None) else places.get(id(value), "fixed")

    return {
        (place, name): plain(getattr(thing, name))
        for place, thing in enumerate(things)
        for name in dir(thing)
        if not name.startswith("_") and name not in SCRATCH
    }


def unsaved(state, other):
    saving.restore(other, saving.dump(state))
    theirs = position(other)
    return {key[1] for key, value in position(state).items() if theirs[key] != value}


@pytest.mark.parametrize("seed", range(16))
def test_a_restored_position_is_the_same_in_every_attribute(seed):
    layout, rng = Tables(generated(seed) if seed < 8 else ruled(seed)).layout, random.Random(seed)
    state, other = build(layout), build(layout)
    for game in range(2):  # the second is restored over what the first has left
        rounds.start(state, game)
        for _ in range(6):
            for _ in range(rng.randrange(40)):
                if legal := legal_moves(state):
                    play(state, rng.choice(legal))
            assert unsaved(state, other) == set()


def test_a_change_that_nothing_keeps_is_caught(raid):
    state, other = (build(Tables(raid).layout) for _ in range(2))
    state.tiles[0].cover += 1
    assert unsaved(state, other) == {"cover"}
