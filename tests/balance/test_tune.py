import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import workbench as wb
from tests.support.duels import sapper
from tests.support.exploit import back_door
from tests.support.generated import generated
from workbench.balance.changes import changes
from workbench.balance.crew import Crew
from workbench.balance.levers import LEVERS, edits_of
from workbench.balance.series import Series
from workbench.balance.target import Target
from workbench.balance.tuning import Request, tuned
from workbench.bots.matches import Match
from workbench.cli import main
from workbench.editing.fields import set_value

QUICK = {"workers": 1, "progress": False, "search_games": 0, "tolerance": 0.04}


@pytest.fixture(scope="module")
def found():
    """One roll at defence 9 wins 20%. Defence 6 gives 50%, and three rolls give 48.8%."""
    return wb.tune(sapper(9), change=["defence", "goals"], **QUICK | {"search_games": 6})


def test_the_smallest_single_edits_come_first(found):
    assert [each.changes for each in found.suggestions[:2]] == [
        ["To win, Garrison must hold out until the end of round 3 (before: hold out until the end of round 1)."],
        ["The defence of depot is 6 instead of 9."],
    ]
    assert found.reached


def test_suggestions_are_valid_confirmed_afresh_and_cross_checked(found):
    chosen_on = {row["seed"] for row in found.before.rows()}
    for each in found.suggestions:
        assert wb.check(each.scenario).ok
        assert 0.46 <= each.share.low < each.share.high <= 0.54
        assert not chosen_on & {row["seed"] for row in each.simulation.rows()}
        assert each.search_share.games == 6
    assert "Search bots" in str(found)


def test_no_suggestion_pads_out_another(found):
    sets = [set(each.changes) for each in found.suggestions]
    assert not any(one < other for one in sets for other in sets)


def test_two_edits_are_combined_when_one_cannot_do():
    result = wb.tune(sapper(10), target=0.8, change=["defence", "goals"], alternatives=1, **QUICK)
    (only,) = result.suggestions
    miss = (only.scenario.structures["depot"].defence - 1) / 10
    assert len(only.changes) == 2
    assert 1 - miss ** only.scenario.sides["italy"].victory[0].survive == pytest.approx(0.8, abs=0.04)


def test_a_target_for_the_second_side_on_any_executor():
    options = {"target": 0.3, "side": "italy", "change": "defence", **QUICK}
    here = wb.tune(sapper(6), **options)
    assert here.suggestions[0].scenario == sapper(4)
    with ThreadPoolExecutor(2) as threads:
        assert wb.tune(sapper(6), **options | {"workers": None, "executor": threads}).to_dict() == here.to_dict()


def test_a_length_picks_among_the_even_scenarios():
    result = wb.tune(sapper(9), rounds=2.5, change=["defence", "goals"], alternatives=1, **QUICK)
    assert result.suggestions[0].scenario == sapper(9, rounds=3)


def test_an_even_scenario_is_left_alone():
    result = wb.tune(sapper(6), **QUICK)
    assert (result.reached, result.suggestions) == (True, ())
    assert "nothing needs to change" in str(result)


def test_a_target_out_of_reach_is_said_to_be():
    result = wb.tune(sapper(10), change=["defence"], **QUICK)
    assert (result.reached, result.suggestions, result.nearest.scenario) == (False, (), sapper(7))
    assert "out of reach" in result._repr_html_()


def test_an_interrupt_keeps_what_was_confirmed():
    confirmations = []

    def watch(stage, done, _total):
        if not done and "Confirming" in str(stage):
            confirmations.append(stage)
        if len(confirmations) == 3:
            raise KeyboardInterrupt

    result = tuned(sapper(9), Request(change=["defence", "goals"], tolerance=0.04), Crew(1, watch=watch))
    assert (result.interrupted, len(result.suggestions)) == (True, 1)
    assert "has not checked" in str(result)


def test_it_helps_the_side_that_is_behind_once_both_have_learnt(monkeypatch):
    """Tacticians would have the raiders helped, though with the back door they are far ahead."""
    monkeypatch.setenv("WORKBENCH_TRAINING_GAMES", "3000")
    result = wb.tune(back_door(steps=2), change=["goals", "fog"], alternatives=1, **QUICK | {"tolerance": 0.06})
    assert (
        wb.simulate(back_door(steps=2), games=400, workers=1).rate("lrdg").high < 0.5 < result.before.share("lrdg").low
    )
    fresh = wb.train(evened := result.suggestions[0].scenario, seed=99, workers=1)
    assert wb.simulate(evened, games=2000, bots=fresh, seed=99, workers=1).share("lrdg").value == pytest.approx(
        0.5, abs=0.08
    )


def test_the_command_keeps_a_suggestion_that_was_edited_since(tmp_path, capsys):
    wb.save(sapper(9), file := tmp_path / "sapper.yaml")
    words = ["tune", str(file), "--workers", "1", "--search-games", "0", "--change", "defence", "--out", str(tmp_path)]
    assert (main(words), main(words)) == (0, 0)
    assert not list(tmp_path.glob("*.old*"))
    with (tmp_path / "sapper-tuned-1.yaml").open("a", encoding="utf-8") as written:
        written.write("# mine\n")
    assert main(words) == 0
    assert "sapper-tuned-1.old.yaml" in capsys.readouterr().err
    assert (tmp_path / "sapper-tuned-1.old.yaml").read_text(encoding="utf-8").endswith("# mine\n")


def test_a_search_stopped_at_once_does_not_call_the_target_out_of_reach():
    stop = threading.Event()
    stop.set()
    assert "out of reach" not in str(wb.tune(sapper(9), stop=stop, **QUICK))


def test_each_lever_changes_one_thing_of_its_own_kind(raid):
    words = {
        "deck": "in its deck",
        "supply": "in its supply",
        "fog": "Fog of War",
        "initiative": "initiative",
        "starts": "starts on",
        "scouted": "marker",
        "arrivals": "arrives",
        "cover": "cover",
        "defence": "defence",
        "goals": "To win",
    }
    assert {*words, "rules"} == LEVERS.keys()
    for lever, expected in words.items():
        edits = edits_of(raid, [lever])
        assert edits
        for edit in edits:
            (said,) = changes(raid, edit.apply(raid))
            assert expected in str(said)


def test_edits_apply_to_any_scenario():
    for scenario in map(generated, range(4)):
        assert all(edit.apply(scenario) != scenario for edit in edits_of(scenario, LEVERS))


def test_the_cover_of_a_physical_tile_is_left_alone(raid):
    labelled = set_value(raid, ("tiles", "camp", "label"), "12B")
    covered = [{edit.subject[1] for edit in edits_of(each, ["cover"])} for each in (raid, labelled)]
    assert covered[0] - covered[1] == {"camp"}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"target": 50}, '"target" takes a number from 0.05 to 0.95'),
        ({"target": float("nan")}, '"target" takes a number'),
        ({"side": "itlay"}, 'Did you mean "italy"'),
        ({"change": ["decks"]}, 'Did you mean "deck"'),
        ({"change": []}, "at least one thing"),
        ({"rounds": 80}, '"rounds" takes a number from 1 to 50'),
    ],
)
def test_bad_options_are_refused(options, cause):
    with pytest.raises(wb.WorkbenchError, match=cause):
        wb.tune(sapper(9), workers=1, **options)


def test_a_scenario_with_errors_is_refused_with_their_lines(firing_range):
    with pytest.raises(wb.InputError, match=r"(?s)line 34.*Mend the scenario's errors"):
        wb.tune(firing_range, workers=1)


def test_the_command_writes_each_suggestion_and_leaves_the_file_alone(tmp_path, capsys):
    file = tmp_path / "sapper.yaml"
    wb.save(sapper(9), file)
    text = "# my notes\n" + file.read_text(encoding="utf-8")
    file.write_text(text, encoding="utf-8")
    words = ["tune", str(file), "--workers", "1", "--search-games", "0", "--tolerance", "4", "--json"]
    assert (
        main(
            [*words, "--target", "40%", "--change", "defence", "initiative", "--max-edits", "1", "--out", str(tmp_path)]
        )
        == 0
    )
    (written,) = json.loads(capsys.readouterr().out)["files"]
    assert wb.load(written) == sapper(7)
    assert (tmp_path / "sapper-tuned-1.yaml").read_text(encoding="utf-8").startswith("# my notes")
    assert file.read_text(encoding="utf-8") == text
    assert main([*words, "--change", "initiative"]) == 1


def test_a_scenario_that_nobody_wins_is_not_called_even():
    stalled = set_value(sapper(10, deck={"fog": 4}), ("sides", "italy", "victory"), [{"points": 1}])
    series = Series(Match(stalled.replace(round_limit=1)), 1)
    Crew(1).play([(series, 200)])
    target = Target(0, 0.5, 0.03, None).allowing(series)
    assert (series.wins(-1), target.draws, target.met_by(series)) == (200, 0.2, False)
    assert target.miss(series, 2) > 10
