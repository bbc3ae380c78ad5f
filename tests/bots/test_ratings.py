"""What the tactician's ratings stand on."""

import pytest

from tests.support.positions import row, turn
from workbench.bots.compiled.tactician import Tactician
from workbench.game.game import session_of


@pytest.mark.parametrize(("column", "feared"), [(2, True), (9, False)])
def test_an_enemy_with_no_way_to_a_tile_is_no_danger_there(column, feared):
    tiles = row("desert", "desert") | {"post": {"at": [column, 0]}}
    game = turn({"units": {"scout": "a"}}, {"units": {"rifleman": "post"}, "hand": ["rifleman"]}, tiles=tiles)
    state = session_of(game).state
    tactician = Tactician(state, 0)
    tactician.begin(1)
    tactician.look(0)
    assert (tactician.marching.danger(tactician.own.soldiers[0], state.tiles[0]) > 0) == feared
