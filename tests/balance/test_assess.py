"""`wb.assess`: its range, its verdict and its lessons."""

import json
import threading
from collections import Counter

import pytest

import workbench as wb
from tests.support.duels import sapper
from tests.support.exploit import back_door
from workbench.balance import claims, crew, training
from workbench.balance.crew import Crew
from workbench.balance.habits import habit_phrase, has_words
from workbench.balance.playing import Batch
from workbench.balance.rows import ROW, game_seeds
from workbench.balance.series import Series
from workbench.balance.statistics import Estimate
from workbench.balance.study import Study
from workbench.bots.matches import Match, Runner
from workbench.bots.veteran import Veteran, Veterans, each_against_each
from workbench.cli import main
from workbench.editing.fields import set_value

HERE = {"workers": 1, "progress": False}


@pytest.fixture(scope="module")
def assessed():
    """The planted flaw, and the same scenario without it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(training.SETTING, "4000")
        return wb.assess(back_door(), **HERE), wb.assess(back_door(planted=False), **HERE)


def test_a_planted_exploit_is_found_and_named(assessed):
    flawed, _ = assessed
    plan = flawed.lessons[0]
    assert flawed.first_look < 0.5 < flawed.share
    assert (plan.side, plan.dominant) == ("lrdg", True)
    assert "Sergeant" in plan.text.partition("in order to")[0]
    assert "in order to have Sergeant on mess" in plan.text
    assert plan.worth > 0.3
    assert plan.game.winner == "lrdg"
    assert plan.game.moves[-1] == "lrdg warrant-officer maneuver sergeant mess"
    assert any("depends on how well it is played" in each for each in flawed.summary)


def test_without_it_no_plan_is_called_dominant(assessed):
    _, sound = assessed
    assert not any(lesson.dominant for lesson in sound.lessons if lesson.side == "lrdg")
    assert sound.high < 0.6


def test_it_draws_itself_in_both_languages(assessed):
    flawed, _ = assessed
    assert "A dominant plan" in flawed._repr_html_()
    wb.set_language("fr")
    assert "Un plan dominant" in flawed._repr_html_()
    assert "Un plan dominant" in str(flawed)


def test_the_range_holds_a_score_that_the_rules_give_exactly(monkeypatch):
    monkeypatch.setenv(training.SETTING, "6000")
    found = wb.assess(sapper(7), **HERE)
    assert 0.3 < found.low < 0.4 < found.high < 0.5
    assert (found.settled, found.lessons) == (True, ())


def test_a_goal_and_a_unit_that_good_play_never_uses_are_named(monkeypatch):
    monkeypatch.setenv(training.SETTING, "3000")
    scenario = set_value(
        sapper(6, deck={"sapper": 1, "cook": 1, "fog": 2}), ("sides", "lrdg", "victory", 1), {"survive": 9}
    )
    said = " ".join(wb.assess(scenario, **HERE).summary)
    assert "Raiders hardly ever wins this way: hold out until the end of round 9" in said
    assert "Hardly any use is made of Cook (Raiders)" in said
    assert "Sapper" not in said


@pytest.mark.parametrize(
    ("score", "headline"),
    [
        ((0.68, 0.52, 0.80), "Unsettled, but favours Raiders"),
        ((0.68, 0.45, 0.80), "Unsettled"),
        ((0.85, 0.76, 0.90), "Heavily favours Raiders"),
        ((0.85, 0.74, 0.90), "Favours Raiders"),
        ((0.40, 0.35, 0.48), "Leans towards Garrison"),
        ((0.52, 0.51, 0.54), "Even"),
        ((0.50, 0.42, 0.58), "Roughly even"),
        ((0.56, 0.48, 0.64), "No clear favourite"),
    ],
)
def test_a_verdict_claims_no_more_than_its_range(score, headline):
    assert str(claims.headline(sapper(7), Estimate(*score))) == headline


def played(match, games, chance):
    """A series in which the first side wins a share of the games that `chance` gives for their seed."""
    series, credit, rows = Series(match, 1), Counter(), []
    for game, seed in enumerate(game_seeds(1, range(games))):
        credit[chance(seed)] += chance(seed)
        won = credit[chance(seed)] >= 1
        credit[chance(seed)] -= won
        rows.append(ROW.pack(game, 0 if won else 1, 0, 1, 1, 0))
    series.add(0, Batch(b"".join(rows), 1, Counter(), 0))
    return series


def study_with(usual=lambda _: 0.5, **replies):
    """Italy's replies are given as the games played, and the first side's score in them."""
    study = Study(sapper(7), 1)
    study.veterans, study.done = (Veteran(), Veteran(games=1), Veteran(games=2)), True
    match = Match(study.scenario, each_against_each(study.veterans))
    study.usual = played(match, 4500, usual)
    study.replies = {(1, kind): played(match, games, lambda _, x=share: x) for kind, (games, share) in replies.items()}
    return study


@pytest.mark.parametrize(
    ("study", "lowest", "why"),
    [
        (lambda: study_with(training=(3000, 0.47), search=(240, 0.5)), 0.45, None),
        (lambda: study_with(training=(3000, 0.25), search=(240, 0.5)), 0.23, "Garrison, trained against"),
        (lambda: study_with(training=(3000, 0.47), search=(240, 0.25)), 0.2, "search takes Garrison from 50% to 75%"),
        (lambda: study_with(tactician=(1000, 0.25)), 0.22, "the plain tactician takes Garrison"),
        (lambda: study_with(lambda seed: 0.3 + 0.2 * (seed % 3)), 0.3, "the trainings learnt different play"),
        (lambda: study_with(training=(3000, 0.47), search=(240, 0.43)), 0.43, None),
        (lambda: study_with(training=(3000, 0.47), search=(4, 0.25)), 0.45, None),
    ],
)
def test_the_range_follows_the_best_reply_and_says_why_it_is_wide(study, lowest, why):
    made = study()
    assert made.range().low == pytest.approx(lowest, abs=0.012)
    assert claims.is_settled(made.range()) == (why is None)
    assert why in str(claims.doubt(made)) if why else claims.doubt(made) is None


def test_a_stopped_assessment_claims_nothing():
    stop = threading.Event()
    stop.set()
    found = wb.assess(sapper(2), stop=stop, **HERE)
    assert (found.interrupted, found.settled, found.share, found.low, found.high) == (True, False, None, 0, 1)
    assert "No verdict" in found._repr_html_()


def test_every_habit_has_words_in_both_languages(raid):
    for scenario in (raid, wb.load("convoy"), wb.load("missing-man")):
        watched = Veterans((wb.train(scenario, games=300, **HERE),), dropped=())
        runner = Runner(Match(scenario, (watched, watched)))
        for seed in range(60):
            runner.play(seed)
        habits = [
            (runner.tables.side_numbers[side], habit) for _, side, habit in runner.take_tallies() if has_words(habit)
        ]
        phrases = {(side, habit): habit_phrase(runner.tables, side, habit) for side, habit in habits}
        assert len({(side, str(each)) for (side, _), each in phrases.items()}) == len(habits) > 10
        assert all(each.text("en") != each.text("fr") for each in phrases.values())


def test_a_long_job_says_how_long_it_will_take():
    told, sample = [], played(Match(sapper(7)), 1000, lambda _: 0.5)
    for games in (1000 * crew.WORTH_SAYING - 1000, 42_000, 300_000):
        Crew(1, tell=told.append).foretell(games, sample)
    assert list(map(str, told)) == ["This will take about 40 seconds.", "This will take about 5 minutes."]


@pytest.mark.parametrize("command", [["assess"], ["tune", "--change", "defence"], ["report"]])
def test_the_commands_say_it_before_they_begin(command, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(crew, "WORTH_SAYING", 0)
    wb.save(sapper(7), "sapper.yaml")
    assert main([command[0], "sapper.yaml", *command[1:], "--workers", "1"]) == 0
    assert "This will take about" in capsys.readouterr().err


def test_the_command_prints_what_python_returns(tmp_path, capsys):
    wb.save(sapper(3), tmp_path / "sapper.yaml")
    assert main(["assess", str(tmp_path / "sapper.yaml"), "--seed", "4", "--workers", "2", "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert printed == wb.assess(sapper(3), seed=4, **HERE).to_dict()
    assert printed.keys() >= {"side", "share", "low", "high", "verdict", "settled", "first_look", "lessons"}
    assert printed["low"] < printed["share"] < printed["high"]
