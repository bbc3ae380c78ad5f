"""What a release promises for good: its files open whole, and its names, signatures and flags stay."""

import json
from pathlib import Path

import pytest

import workbench as wb
from tests.support.surface import surface
from workbench.game.journal import read_entry

HERE = Path(__file__).parent
FROZEN = HERE / "format-1"
EXPECTED = json.loads((FROZEN / "expected.json").read_text(encoding="utf-8"))
PROMISED = set((HERE / "surface.txt").read_text(encoding="utf-8").splitlines())


def known_part(value, expected):
    """The value without the keys that a later release has added."""
    if isinstance(value, dict) and isinstance(expected, dict):
        return {key: known_part(value[key], expected[key]) for key in value if key in expected}
    if isinstance(value, list) and isinstance(expected, list) and len(value) == len(expected):
        return list(map(known_part, value, expected))
    return value


def test_the_frozen_scenario_and_roster_open_whole():
    scenario = wb.load(FROZEN / "scenario.yaml")
    assert known_part(scenario.model_dump(mode="json"), EXPECTED["scenario"]) == EXPECTED["scenario"]
    assert list(scenario.tiles) == ["010", "no", "Défilé", "1e3", "1.10"]
    assert wb.load_roster(FROZEN / "roster.yaml") == scenario.roster


@pytest.mark.parametrize("name", ["record.yaml", "record.json"])
def test_the_frozen_record_replays_to_the_same_end(name):
    game = wb.replay(FROZEN / name)
    assert known_part(game.snapshot(), EXPECTED["snapshot"]) == EXPECTED["snapshot"]
    assert game.scenario == wb.load(FROZEN / "scenario.yaml")
    assert (game.record().notes[0].text, game.record().players["lrdg"]) == ("A note: « gardée ».", "bot:random")


def test_a_frozen_code_with_special_rules_and_a_frozen_result_still_count():
    [entry] = wb.journal("prisoner").add(FROZEN / "returned.txt")
    end = wb.replay(entry.path).snapshot()
    assert (end["winner"], end["round"], end["tracks"]) == ("lrdg", 6, {"noise": 15})
    assert end["fired"] == {"stones": 2, "shot": 4, "freed": 1, "alarm": 1}
    assert dict(entry.record.answers[0]) == {"side": "lrdg", "fair": 3, "fun": 4, "unclear": "Le « bruit » ?"}
    entry = read_entry(FROZEN / "result.yaml")
    assert (entry.winner, entry.rounds, entry.revision, entry.record.result.note) == ("italy", 9, "12e456", "Serré")


def test_no_promise_is_broken():
    assert PROMISED - set(surface()) == set()


def test_nothing_becomes_public_by_accident():
    """To promise something new, add its line to `surface.txt`."""
    assert set(surface()) - PROMISED == set()
