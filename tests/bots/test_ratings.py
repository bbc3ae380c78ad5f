"""What the tactician's ratings stand on."""

import random

import pytest

import workbench as wb
from tests.support.generated import generated
from tests.support.generated_rules import ruled
from tests.support.positions import row, turn
from workbench.bots.compiled.tactician import Tactician
from workbench.engine import codes as c
from workbench.engine.layout import ActionSpec
from workbench.engine.legal import legal_moves
from workbench.engine.moves import pack
from workbench.engine.pieces import Action
from workbench.engine.playing import play
from workbench.engine.support import CONCEAL, Conceal
from workbench.engine.verb import UsedBy
from workbench.engine.verbs import NAMED, VERBS, rule_of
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


def test_an_action_with_no_rating_is_not_taken_for_another():
    game = turn({"units": {"scout": "a"}, "hand": ["scout"]}, {"supply": {"fog": 1}})
    state = session_of(game).state
    tactician = Tactician(state, 0)
    tactician.begin(1)
    tactician.look(0)
    scout = state.sides[0].soldiers[0]
    unknown = Conceal(len(VERBS), "decoy", "Decoy", "", UsedBy.SOLDIER)
    scout.actions = [Action(rule, ActionSpec(rule.number, 1, c.NONE)) for rule in (CONCEAL, unknown)]
    assert tactician.rate(pack(c.CONCEAL, scout.piece, 0, 0)) > 0
    with pytest.raises(NotImplementedError, match="decoy"):
        tactician.rate(pack(unknown.number, scout.piece, 0, 0))


def test_every_legal_move_has_a_rating():
    rated = set()
    for seed in range(60):
        rng, state = random.Random(seed), session_of(wb.Game((generated if seed % 3 else ruled)(seed), seed=seed)).state
        tacticians = [Tactician(state, 0), Tactician(state, 1)]
        for tactician in tacticians:
            tactician.begin(seed)
        for _ in range(200):
            if not (legal := legal_moves(state)):
                break
            tactician = tacticians[state.to_move]
            tactician.look(0)
            fresh = [move for move in legal if rule_of(move).name not in rated]
            rated |= {rule_of(move).name for move in fresh if isinstance(tactician.rate(move), int)}
            play(state, rng.choice(fresh or legal))
    assert rated == NAMED.keys() - {"resign"}
