"""Each twist changes the tacticians' games of the raid in the way that its designer would expect."""

from functools import cache

import pytest

from tests.support.twists import TWISTS, twisted
from workbench.bots.matches import Match, Runner

GAMES = 400
LUCK = 0.07
"""Two standard errors of a difference between two shares of so many games."""


def shares(scenario):
    """Each count of the tally, and each side's wins, by the game."""
    runner = Runner(Match(scenario, tallies=True))
    winners = [runner.play(seed).winner for seed in range(GAMES)]
    seen = runner.take_tallies()
    seen.update({("wins", side): winners.count(index) for index, side in enumerate(scenario.sides)})
    for key in seen:
        seen[key] /= GAMES
    return seen


@cache
def played(twist):
    return shares(twisted(twist))


MORE_THAN_IN_THE_RAID = {
    "minefield": [("wins", "italy"), ("fired in", "mine"), ("fired in", "cleared")],
    "sandstorm": [("wins", "lrdg"), ("touched", "storm")],
    "alarm": [("destroyed", "fuel"), ("escaped", "lrdg", "engineer"), ("fired in", "awake")],
    "relief": [("fired in", "relief")],
    "prisoner": [("fired in", "freed"), ("movement", "lrdg", "depot")],
    "documents": [("recovered", "lrdg", "codebook"), ("movement", "lrdg", "radio")],
    "stolen-truck": [("fired in", "theft"), ("escaped", "lrdg", "truck")],
    "explosion": [("wins", "italy"), ("casualties", "lrdg", "depot")],
    "hold-the-well": [("control", "lrdg", "well"), ("control", "italy", "well")],
    "points-for-escapes": [("escaped", "lrdg", "scout"), ("escaped", "lrdg", "saboteur")],
    "ambush": [("plays", "italy", "fog", "place")],
    "scorched-earth": [("destroyed", "pump")],
}


@pytest.mark.parametrize("twist", TWISTS)
def test_what_a_twist_is_about_happens_more(twist):
    assert [key for key in MORE_THAN_IN_THE_RAID[twist] if played(twist)[key] < played(None)[key] + LUCK] == []


def test_the_relief_column_makes_italy_stronger():
    """Than if it never came. In the plain raid, the same tank comes sooner."""
    assert played("relief")["wins", "italy"] > shares(twisted("relief").replace(events={}))["wins", "italy"] + LUCK
