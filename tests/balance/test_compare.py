import json
import threading

import pytest

import workbench as wb
from tests.support.duels import sapper
from tests.support.exploit import back_door
from tests.support.generated import generated
from workbench.balance.changes import changes
from workbench.cli import main
from workbench.editing import pieces
from workbench.editing.fields import set_value

HERE = {"workers": 1, "progress": False}
QUICK = HERE | {"bots": "tactician"}
LRDG = ("sides", "lrdg")


def false_alarms(scenario, games):
    return sum(
        wb.compare(scenario, scenario, games=games, seed=seed, shared_seeds=False, **QUICK).differs
        for seed in range(200)
    )


def test_about_one_comparison_in_twenty_is_a_false_alarm():
    assert 4 <= false_alarms(sapper(9, rounds=3), 100) <= 16


@pytest.mark.slow
def test_false_alarms_on_a_full_scenario(raid):
    # 200 fair comparisons fall within these bounds 99 times in 100.
    assert 3 <= false_alarms(raid, 80) <= 19


def test_a_planted_change_is_found_and_measured():
    result = wb.compare(sapper(7), sapper(6), games=1000, **HERE)
    assert result.differs
    assert result.difference.low < 0.1 < result.difference.high
    assert result.changes == ["The defence of depot is 6 instead of 7."]
    assert result.summary[0].startswith("The revision helps Raiders")
    assert wb.compare(sapper(6), sapper(7), games=1000, **HERE).summary[0].startswith("The revision hurts Raiders")


def test_shared_seeds_narrow_the_interval():
    shared, apart = (wb.compare(sapper(7), sapper(6), games=500, shared_seeds=each, **HERE) for each in (True, False))
    assert shared.difference.high - shared.difference.low < 0.6 * (apart.difference.high - apart.difference.low)


def test_a_scenario_does_not_differ_from_itself_on_shared_seeds(raid):
    result = wb.compare(short := raid.replace(round_limit=4), short, games=40, **HERE)
    assert (result.difference.value, result.differs, result.changes) == (0, False, [])
    assert "The two are the same." in str(result)


def test_sides_are_matched_by_id_and_keep_their_bots():
    scenario = sapper(2).replace(initiative="lrdg")
    swapped = scenario.replace(sides=dict(reversed(scenario.sides.items())))
    result = wb.compare(scenario, swapped, games=300, bots=("tactician", "random"), **HERE)
    assert result.after.bots == ("random", "tactician")
    assert abs(result.difference.value) < 0.1


def test_scenarios_of_other_armies_are_refused():
    renamed = wb.Scenario(**json.loads(sapper(7).model_dump_json().replace('"italy"', '"dak"')))
    with pytest.raises(wb.WorkbenchError, match="same sides"):
        wb.compare(sapper(7), renamed)


def test_a_stopped_comparison_claims_nothing():
    stop = threading.Event()
    stop.set()
    result = wb.compare(sapper(7), sapper(2), stop=stop)
    assert (result.interrupted, result.games, result.differs) == (True, 0, False)
    assert "nothing to compare yet" in result._repr_html_()
    assert "0 games" not in str(result) + result._repr_html_()


def test_a_comparison_sees_what_only_good_play_makes_of_an_edit(monkeypatch):
    monkeypatch.setenv("WORKBENCH_TRAINING_GAMES", "3000")
    revisions = back_door(planted=False, steps=2), back_door(steps=2)
    assert not wb.compare(*revisions, games=600, **QUICK).differs
    result = wb.compare(*revisions, games=600, **HERE)
    assert (result.after.bots, result.differs) == (("veteran", "veteran"), True)
    assert result.difference.value > 0.3


@pytest.mark.parametrize(
    ("path", "value", "sentence"),
    [
        (("initiative",), "italy", "Italian army starts with the initiative."),
        (("round_limit",), 12, "The last round is round 12 instead of 50."),
        (("tiles", "palms"), None, "The map loses palms."),
        (("tiles", "oasis"), {"at": (4, 3)}, "The map gains oasis."),
        (("tiles", "palms", "at"), (0, 3), "palms lies elsewhere."),
        (("tiles", "well", "cover"), 2, "The cover of well is 2 instead of 1."),
        (("tiles", "well", "vehicles"), "none", "The tile well is closed to vehicles."),
        (("structures", "fuel", "points"), 1, "The structure fuel is worth 1 point instead of 2."),
        (("objectives", "well"), 2, "Control of well is worth 2 points instead of 1."),
        (("exits", 0), None, "loses its exit on pass, for engineer, saboteur, scout and truck."),
        ((*LRDG, "deck", "fog"), 1, "Long Range Desert Group starts with 1 Fog of War card in its deck instead of 2."),
        ((*LRDG, "supply", "scout"), None, "has 0 scout cards in its supply instead of 2."),
        (
            (*LRDG, "units", "gunner", "tile"),
            "wadi",
            "gunner (Long Range Desert Group) starts on wadi instead of on camp.",
        ),
        ((*LRDG, "units", "gunner", "suppressed"), True, "starts suppressed."),
        ((*LRDG, "units", "gunner"), None, "no longer takes part."),
        (
            (*LRDG, "vehicles", "truck", "enters"),
            3,
            "truck (Long Range Desert Group) arrives in round 3 instead of at set-up.",
        ),
        ((*LRDG, "vehicles", "truck", "damage"), 1, "starts with damage 1 instead of 0."),
        ((*LRDG, "scouted"), (), "no longer starts with a marker on track."),
        ((*LRDG, "controlled"), ("track",), "starts in control of track."),
        (
            ("sides", "italy", "victory", 0, "points"),
            3,
            "must score 3 objective points (before: score 4 objective points).",
        ),
        (("sides", "italy", "victory", 2), {"survive": 9}, "has a new way to win: hold out until the end of round 9."),
        (("roster", *LRDG, "cards", "gunner", "defence"), 5, "has defence: 5 instead of 4."),
        (("special_rules",), "Night.", "Bots do not play those."),
        (("title",), "Other", "that play no part in the game differ."),
    ],
)
def test_each_change_is_one_sentence(raid, path, value, sentence):
    (said,) = changes(raid, set_value(raid, path, value))
    assert str(said).endswith(sentence)


def test_boarding_is_said_of_the_soldier(raid):
    (said,) = changes(raid, pieces.seat_soldier(raid, "lrdg", "gunner", "truck"))
    assert str(said).endswith("starts aboard truck (gun) instead of on camp.")


def test_any_two_scenarios_can_be_told_apart_in_both_languages():
    for seed in range(12):
        said = changes(generated(seed), generated(seed + 1))
        assert len(said) > 1
        assert all(each.text("en") != each.text("fr") for each in said)


def test_the_command(tmp_path, capsys):
    files = [str(tmp_path / name) for name in ("old.yaml", "new.yaml")]
    wb.save(sapper(7), files[0])
    wb.save(sapper(4), files[1])
    assert main(["compare", *files, "--games", "300", "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert printed["differs"]
    assert printed["difference"]["low"] < 0.3 < printed["difference"]["high"]


def test_a_path_will_do_for_a_scenario(tmp_path):
    path = tmp_path / "sapper.yaml"
    wb.save(sapper(6), path)
    assert wb.simulate(path, games=1).scenario == sapper(6)
    assert wb.compare(path, str(path), games=1).changes == []
    assert wb.tune(path, tolerance=0.1, **HERE).reached
