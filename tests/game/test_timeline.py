import random

import pytest

import workbench as wb
from tests.support.generated import generated
from workbench.game import views
from workbench.game.game import session_of
from workbench.game.summary import Luck, summarise
from workbench.game.timeline import Timeline
from workbench.render.summary import luck_words


@pytest.mark.parametrize("seed", range(10))
def test_looking_back_undoing_redoing_and_branching_all_meet_the_same_positions(seed):
    game, chance = wb.Game(generated(seed), seed=seed), random.Random(seed)
    snapshots = [game.snapshot()]
    while not game.over and len(snapshots) < 80:
        game.play(chance.choice(game.legal_moves()))
        snapshots.append(game.snapshot())
    timeline, record = Timeline(session_of(game)), game.record()

    def shown(line, moves=None):
        return views.snapshot(line.session.tables, line.state_after(len(line.steps) if moves is None else moves))

    for cursor in chance.choices(range(len(snapshots)), k=4):
        assert shown(timeline, cursor) == shown(timeline.branch(cursor)) == snapshots[cursor]
    while timeline.steps:
        timeline.undo()
    for snapshot in snapshots[1:]:
        timeline.redo()
        assert shown(timeline) == snapshot
    assert timeline.record({}) == record


def test_a_listed_draw_that_has_become_impossible_gives_way_to_the_seed(firing_range):
    game = wb.Game(firing_range, seed=1, draws={"lrdg": ["fog", "scout", "scout", "gunner", "sergeant"]})
    timeline = Timeline(session_of(game))
    timeline.play("umpire card lrdg sergeant deck removed")
    timeline.play("lrdg bid fog")
    timeline.play(game.legal_moves()[0])
    timeline.play(f"{game.to_move} end")
    timeline.play(f"{game.to_move} end")
    assert game.snapshot()["round"] == 2


def test_hits_are_set_against_the_odds_of_each_shot(firing_range):
    draws = {"lrdg": ["fog", "gunner", "gunner", "saboteur"], "italy": ["fog"]}
    game = wb.Game(firing_range, draws=draws, dice=[9, 9, 1, 1, 6, 1])
    for move in ("lrdg bid fog", "italy bid fog", *["lrdg gunner attack rifleman"] * 2, "lrdg saboteur demolish depot"):
        game.play(move)
    luck = summarise(session_of(game)).luck
    assert (luck["lrdg"].hits, luck["lrdg"].expected) == (2, pytest.approx(0.36 + 0.36 + 0.75))
    assert luck["italy"].shots == 0


@pytest.mark.parametrize(
    ("hits", "said"),
    [(5, "lucky: 1 game in 32 goes this well"), (3, "ordinary luck"), (0, "unlucky: 1 game in 32 goes this badly")],
)
def test_only_unusual_luck_is_remarked_on(hits, said):
    assert str(luck_words(Luck((0.5,) * 5, hits))) == said
