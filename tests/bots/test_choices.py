"""Drawing lots among moves, as a veteran does while it practises."""

import math
import statistics

import pytest

from tests.support.exploit import back_door
from workbench.bots.compiled.arithmetic import ONE, mix
from workbench.bots.compiled.choices import Choices
from workbench.bots.compiled.practice import ITSELF, Practice
from workbench.bots.compiled.weights import FULL
from workbench.engine.building import build
from workbench.game.setup import tables_of

CHANCES = 0.6, 0.3, 0.05, 0.03, 0.02
DRAWS = 4000


def draws():
    for number in range(DRAWS):
        choices = Choices()
        for move, chance in enumerate(CHANCES):
            choices.offer(move).score = round(ONE * math.log(chance))
        yield choices, choices.draw(mix(7, number), 1).move, mix(8, number)


def shares(choices):
    return [option.share / ONE for option in choices.options]


def test_rarity_is_the_surprise_of_a_draw_less_the_mean_surprise():
    entropy = -sum(chance * math.log(chance) for chance in CHANCES)
    for choices, move, _ in draws():
        assert choices.rarity / ONE == pytest.approx(-math.log(CHANCES[move]) - entropy, abs=0.01)


def test_pooling_leaves_one_slight_share_and_changes_none_on_average():
    changes = []
    for choices, move, luck in draws():
        before = shares(choices)
        choices.pool_slight_shares(luck)
        after = shares(choices)
        assert (after[:2], after[move], sum(after)) == (before[:2], before[move], sum(before))
        assert sum(share < 0 for share in after[2:]) == 1
        changes.append([new - old for new, old in zip(after, before, strict=True)])
    assert [statistics.fmean(each) for each in zip(*changes, strict=True)] == pytest.approx([0] * 5, abs=0.003)


@pytest.mark.parametrize(("roaming", "tried"), [(0, {1}), (FULL, {0, 1, 2, 3})])
def test_a_pupil_that_roams_tries_the_ways_to_win_that_it_has_given_up(roaming, tried):
    practice = Practice(build(tables_of(back_door(steps=2).replace(round_limit=1, at_limit="lrdg")).layout))
    pupil = practice.pupils[0]
    pupil.scales.share = ONE
    pupil.features.of_focus(1)
    pupil.scales.share = 0
    (weight,) = practice.own.judgement.taught
    weight.value = 10 * ONE
    practice.roaming, focuses = roaming, set()
    for seed in range(30):
        practice.play(seed, ITSELF, 0)
        focuses.add(pupil.features.focus)
    assert focuses == tried
