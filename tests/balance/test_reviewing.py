"""A review's chances are those that the dice give, and it names the moves that changed them."""

import pytest

import workbench as wb
from tests.support.duels import sapper
from workbench.balance.reviewing import reviews
from workbench.engine import saving
from workbench.game.game import session_of


def reviewed(scenario, dice):
    game = wb.Game(scenario, seed=1, dice=dice)
    while not game.over:
        game.play(game.suggest("tactician"))
    session = session_of(game)
    positions = [*(step.position for step in session.steps), saving.dump(session.state)]
    *drafts, last = reviews(scenario, positions, "tactician")
    assert last.done and not any(each.done for each in drafts) and len(last.standings) == len(game.moves) + 1
    return game, last


def test_one_roll_that_decides_a_game():
    """The sapper has one die, which hits four times in ten."""
    game, review = reviewed(sapper(7), [9])
    [turn] = review.turns
    assert (game.winner, game.moves[turn.move - 1].verb, turn.after) == ("lrdg", "demolish", 1)
    assert turn.before == pytest.approx(0.4, abs=0.05) and review.standings[0].score == pytest.approx(0.4, abs=0.08)


def test_noise_is_not_taken_for_a_turning_point():
    game, review = reviewed(sapper(7, rounds=4), [1] * 20)
    assert review.turns and {game.moves[turn.move - 1].verb for turn in review.turns} == {"demolish"}
    assert all(turn.after < turn.before for turn in review.turns)


def test_a_foregone_game_has_none():
    assert reviewed(sapper(1), [5])[1].turns == ()
