import pytest

import workbench as wb
from tests.support.positions import at, next_round, play, refused, turn
from workbench.game.move import UMPIRE_FORMS

CHANGES = [
    ("place lrdg gunner c", "lrdg.units.gunner.tile", "c"),
    ("place lrdg truck c", "lrdg.units.scout.tile", "c"),
    ("place lrdg scout c", "lrdg.units.scout", {"tile": "c", "aboard": None, "status": "ready"}),
    ("place lrdg engineer c", "lrdg.units.engineer.status", "ready"),
    ("seat lrdg gunner truck gun", "lrdg.units.gunner", {"tile": "b", "aboard": "truck", "status": "ready"}),
    ("remove lrdg gunner eliminated", "lrdg.removed", {"gunner": 1}),
    ("remove lrdg gunner waiting", "lrdg.units.gunner.status", "waiting"),
    ("remove lrdg truck escaped", "lrdg.units.scout.status", "escaped"),
    ("remove lrdg truck waiting", "lrdg.units.scout.status", "waiting"),
    ("remove lrdg truck eliminated", "lrdg.units.scout", {"tile": "b", "aboard": None, "status": "ready"}),
    ("card lrdg gunner hand supply", "lrdg.supply.gunner", 1),
    ("mark lrdg e controlled", "lrdg.points", 1),
    ("mark lrdg d scouted", "lrdg.scouted", ["a", "b", "d"]),
    ("mark lrdg a none", "lrdg.scouted", ["b"]),
    ("damage lrdg truck 2", "lrdg.vehicles.truck.status", "immobilised"),
    ("suppress lrdg gunner", "lrdg.units.gunner.status", "suppressed"),
    ("rally italy rifleman", "italy.units.rifleman.status", "ready"),
    ("destroy lrdg depot", "lrdg.points", 2),
    ("rebuild depot", "structures.depot", "standing"),
    ("points italy -2", "italy.points", -2),
    ("points italy 5", "winner", "italy"),
    ("fire alert", "tracks.alarm", 3),
    ("track alarm 7", "tracks.alarm", 7),
    ("lay map d", "tokens.map.tile", "d"),
    ("give map lrdg scout", "tokens.map", {"status": "carried", "tile": "b", "side": "lrdg", "carrier": "scout"}),
    ("recover map italy", "tokens.map.status", "recovered"),
    ("concede lrdg", "winner", "italy"),
    ("winner lrdg", "ending", "umpire"),
    ("winner draw", "over", True),
]


@pytest.fixture
def game():
    lrdg = {
        "hand": ["gunner", "lieutenant"],
        "supply": {"engineer": 2},
        "units": {"gunner": "a"},
        "vehicles": {"truck": {"tile": "b", "crew": {"driver": "scout"}}},
    }
    italy = {"units": {"rifleman": {"tile": "d", "suppressed": True}}, "victory": [{"points": 5}]}
    alert = {"if": {"round": 9}, "do": [{"track": {"alarm": 3}}]}
    special = {"tracks": {"alarm": 0}, "tokens": {"map": "e"}, "events": {"alert": alert}}
    depot = {"tile": "c", "defence": 6, "points": 2}
    return turn(lrdg, italy, objectives={"e": 1}, structures={"depot": depot}, **special)


def test_the_changes_below_cover_every_move():
    assert {change.split()[0] for change, _, _ in CHANGES} == set(UMPIRE_FORMS)


@pytest.mark.parametrize(("change", "path", "value"), CHANGES)
def test_a_change_is_made_recorded_and_undone(game, change, path, value):
    if change.startswith("rebuild"):
        game.play("umpire destroy lrdg depot")
    before = game.snapshot()
    assert at(game, path) != value
    assert at(play(game, f"umpire {change}"), path) == value
    assert wb.replay(game.record()).snapshot() == game.snapshot()
    game.undo()
    assert game.snapshot() == before


def test_what_the_umpire_cannot_do(game):
    assert "no gunner card there" in refused(game, "umpire card lrdg gunner deck hand")
    assert "no counter" in refused(game, "umpire place lrdg lieutenant a")
    assert "seat is taken" in refused(game, "umpire seat lrdg gunner truck driver")
    assert "not on the board" in refused(game, "umpire suppress lrdg engineer")
    assert "between moves" in refused(play(game, "lrdg lieutenant bolster"), "umpire points lrdg 1")


def test_a_secret_bid_whose_card_is_taken_away_is_asked_for_again(game):
    play(next_round(game), "lrdg bid gunner", "umpire card lrdg gunner hand removed")
    assert set(game.legal_moves()) == {"lrdg bid fog", "lrdg bid lieutenant"}
