import math
import random
from collections import Counter

import pytest

import workbench as wb
from workbench.balance import wording
from workbench.balance.statistics import Estimate, Rate, excludes, mean_of, paired_difference, points_words


def chance(count, games, rate):
    return math.comb(games, count) * rate**count * (1 - rate) ** (games - count)


@pytest.mark.parametrize(
    ("count", "games", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718)]
)
def test_wilson_intervals_match_newcombes_published_examples(count, games, low, high):
    assert (Rate(count, games).low, Rate(count, games).high) == pytest.approx((low, high), abs=1e-4)


@pytest.mark.parametrize("rate", [0.03, 0.25, 0.5, 0.9])
@pytest.mark.parametrize("games", [40, 300])
def test_exact_coverage_of_a_rate(rate, games):
    covered = sum(chance(n, games, rate) for n in range(games + 1) if not excludes(Rate(n, games), rate))
    assert 0.93 < covered < 0.975


def test_intervals_of_real_games_cover_a_known_rate(one_shot):
    """The scenario's only chance is one Demolish roll, whose odds the rules give."""
    scenario, known = one_shot
    rates = [wb.simulate(scenario, games=60, seed=seed, workers=1, progress=False).rate("lrdg") for seed in range(300)]
    assert 0.92 <= sum(rate.low <= known <= rate.high for rate in rates) / 300 <= 0.98
    assert not excludes(Rate(sum(rate.count for rate in rates), 300 * 60), known, among=20)


@pytest.mark.parametrize(("gain", "loss"), [(0.25, 0.25), (0.12, 0.04), (0.02, 0.02)])
def test_coverage_of_a_paired_difference(gain, loss):
    rng, covered = random.Random(1), 0
    for _ in range(1000):
        seen = Counter(rng.choices("gl=", [gain, loss, 1 - gain - loss], k=300))
        covered += not excludes(paired_difference(gained=seen["g"], lost=seen["l"], pairs=300), gain - loss)
    assert 930 <= covered <= 980


def test_a_mean_uses_students_t():
    mean = mean_of(Counter(range(1, 11)), least=1, most=50)
    assert (mean.value, mean.high) == pytest.approx((5.5, 5.5 + 2.262 * 3.0277 / 10**0.5), abs=0.005)


def test_nothing_is_claimed_from_nothing():
    assert (Rate(0, 0).low, Rate(0, 0).high, str(Rate(0, 0))) == (0, 1, "no games")
    assert not excludes(paired_difference(gained=0, lost=0, pairs=0))
    assert not excludes(paired_difference(gained=1, lost=0, pairs=1))
    assert mean_of({7: 1}, least=1, most=50) == Estimate(7, 1, 50)
    assert mean_of({2: 1, 17: 1}, least=1, most=20) == Estimate(9.5, 1, 20)


def test_one_of_many_must_differ_more():
    assert excludes(Estimate(0.05, 0.01, 0.09))
    assert not excludes(Estimate(0.05, 0.01, 0.09), among=16)


def test_figures_are_written_as_each_language_writes_them():
    assert (str(Rate(52, 100)), str(Rate(20800, 40000))) == ("52% (42 to 62)", "52.0% (51.5 to 52.5)")
    assert (str(Rate(0, 9000)), str(Rate(9000, 9000))) == ("0% (0 to 1)", "100% (99 to 100)")
    assert str(points_words(Estimate(0.012, -0.02, 0.04))) == "+1 point (−2 to +4)"
    assert str(points_words(Estimate(0.02, 0.003, 0.037))) == "+2.0 points (+0.3 to +3.7)"
    assert str(points_words(Estimate(-0.001, -0.04, 0.04))) == "0 points (−4 to +4)"
    assert str(wording.games(1_002_003)) == "1,002,003 games"
    wb.set_language("fr")
    assert str(Rate(20800, 40000)) == "52,0\u00a0% (51,5 à 52,5)"
    assert str(wording.games(2000)) == "2\u202f000 parties"
