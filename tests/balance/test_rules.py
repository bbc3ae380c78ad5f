"""Special rules in the report, in a comparison and in tuning."""

import threading

import pytest

import workbench as wb
from tests.support.duels import sapper
from tests.support.generated_rules import ruled
from tests.support.twists import TWISTS, twisted
from workbench.balance import rule_trials
from workbench.balance.changes import changes
from workbench.balance.crew import Crew, StoppedError
from workbench.balance.levers import LEVERS, edits_of
from workbench.balance.rule_trials import MOST_RULES, RuleTrials
from workbench.balance.rules import rules_of, without_rule
from workbench.balance.study import Study
from workbench.editing.fields import set_value
from workbench.game.setup import setup_faults

HERE = {"workers": 1, "progress": False}
LRDG, ITALY = ("sides", "lrdg"), ("sides", "italy")


@pytest.fixture(scope="module")
def report():
    """The raiders win if a die shows 7 at the start (40%), or else with two dice at defence 7 (64%): 78.4% in all."""
    scenario = sapper(7).replace(
        events={
            "flood": {"name": "<b>Flood</b>", "when": "round-start", "roll": 7},
            "cheer": {"if": {"fired": ["flood"]}},
            "late": {"if": {"round": 9}},
        },
        modifiers={"charges": {"side": "lrdg", "actions": {"demolish": 1}}},
        tokens={"keys": "waste"},
    )
    scenario = set_value(scenario, (*LRDG, "victory", 1), {"fired": ["flood"]})
    return wb.simulate(scenario, games=1000, **HERE).report(search_games=0, **HERE)


def test_a_rule_is_worth_what_the_odds_give(report):
    """Without the flood they win 64%. With one die, 1 - 0.6 * 0.6, which is 64% too."""
    for rule in (("events", "flood"), ("modifiers", "charges")):
        assert 0 < report.rules[rule].low < 0.144 < report.rules[rule].high
    for rule in (("events", "cheer"), ("events", "late")):
        assert -0.05 < report.rules[rule].low < 0 < report.rules[rule].high < 0.05
    assert any("changes the win rate of Raiders by +1" in each for each in report.summary)


def test_how_often_each_rule_comes_into_play(report):
    rates = {each["id"]: each["rate"] for each in report.to_dict()["rules"]}
    assert rates["flood"]["low"] < 0.4 < rates["flood"]["high"]
    assert (rates["cheer"], rates["late"]["count"]) == (rates["flood"], 0)
    assert rates["charges"]["value"] > 0.55
    assert any(each.startswith('The rule "late" hardly ever comes into play') for each in report.summary)


def test_what_waits_for_an_event_is_said_to_go_with_it(report):
    lost = {rule.id: list(map(str, each.dependants)) for rule, each in report._experiments.rules.worths.items()}
    win, cheer = lost.pop("flood")
    assert (win.startswith("a win by Raiders"), cheer) == (True, 'the rule "cheer"')
    assert lost == {"cheer": [], "late": [], "charges": []}


def test_the_page_shows_rules_and_tokens_as_text(report):
    section = report._repr_html_().partition("What the special rules do")[2].partition("On the board")[0]
    for words in ("&lt;b&gt;Flood", "on average in round 1.0", "Never seen without it", "Raiders picks it up"):
        assert words in section
    assert "<b>Flood" not in section
    assert "left in words" not in report._repr_html_()


def trials_of(count, **options):
    """Only the last of so many events ever fires."""
    events = {f"e{n}": {"if": {"round": 1 if n == count - 1 else 9}} for n in range(count)}
    study = Study(sapper(7).replace(events=events), 1)
    study.train(crew := Crew(1))
    crew.play([(study.usual, 20)])
    return RuleTrials(study), Crew(1, **options)


def test_many_rules_cost_no_more_than_a_few(monkeypatch):
    monkeypatch.setattr(rule_trials, "MOST_RULES", 3)
    costs = []
    for count in (3, 40):
        trials, crew = trials_of(count)
        trials.play(crew, 20)
        costs.append((crew.games, rule_trials.practice_games(trials.scenario), len(trials.worths)))
    assert costs[0] == costs[1]
    assert ("events", "e39") in trials.worths


def test_a_trial_that_is_cut_short_gives_no_figure():
    trials, crew = trials_of(MOST_RULES, stop=(stop := threading.Event()))
    stop.set()
    with pytest.raises(StoppedError):
        trials.play(crew, 20)
    assert trials.worths == {}


@pytest.mark.parametrize("twist", TWISTS)
def test_any_rule_of_a_twist_can_be_taken_away(twist):
    for rule in rules_of(twisted(twist)):
        batch = wb.simulate(without_rule(twisted(twist), rule), games=2, **HERE)
        assert batch._series.tally["fired" if rule.kind == "events" else "touched", rule.id] == 0


@pytest.mark.parametrize(
    ("twist", "path", "value", "sentence"),
    [
        ("minefield", ("events", "cleared", "roll"), 6, 'In the rule "cleared", the roll needed is 6 instead of 4.'),
        ("minefield", ("events", "mine", "do", 0, "attack", "dice"), 2, "the number of dice is 2 instead of 1."),
        ("minefield", ("events", "mine", "repeat"), False, 'The rule "mine" has changed. Now: '),
        ("minefield", ("modifiers", "mines"), None, 'The rule "mines" is gone.'),
        ("minefield", ("modifiers", "fog"), {"max_range": 1}, 'There is a new rule, "fog". '),
        ("minefield", ("events", "mine", "text"), "Bang.", "that play no part in the game differ."),
        ("sandstorm", ("modifiers", "storm", "actions", "drive"), -2, "the change to Drive is −2 instead of −1."),
        ("sandstorm", ("modifiers", "storm", "max_range"), 0, "the longest range is 0 instead of 1."),
        ("sandstorm", ("modifiers", "storm", "while", "round"), 5, 'The rule "storm" applies when '),
        ("alarm", ("events", "awake", "if", "track", "alarm"), 3, 'The rule "awake" applies when '),
        ("alarm", ("events", "shot", "do", 0, "track", "alarm"), 1, "the change to alarm is 1 instead of 2."),
        ("alarm", ("tracks", "alarm"), 1, "The track alarm starts at 1 instead of 0."),
        ("alarm", ("tracks", "fuel"), 1, "There is a new track. "),
        ("documents", ("tokens", "codebook", "tile"), "fort", "The token codebook lies on fort instead of radio."),
        ("documents", ("tokens", "codebook", "side"), None, "Either side may pick up codebook."),
        ("documents", ("tokens", "maps"), "fort", "There is a new token. "),
        ("documents", (*LRDG, "victory", 0), {"carry": ["codebook"]}, "must carry codebook (before: "),
        ("relief", (*ITALY, "vehicles", "medium-tank", "cards", "driver"), 1, "brings 1 driver card on arriving"),
        ("relief", (*ITALY, "vehicles", "medium-tank", "enters"), 3, "arrives in round 3 instead of on an event."),
        ("ambush", (*ITALY, "units", "rifleman", "tile"), "fort", "on fort instead of on fort, radio or gate, as its"),
        ("ambush", (*ITALY, "units", "rifleman", "tile"), ["gate", "fort", "radio"], "that play no part"),
        ("scorched-earth", ("structures", "pump", "demolishers"), [], "may no longer demolish pump."),
    ],
)
def test_each_change_is_said_once(twist, path, value, sentence):
    (said,) = changes(twisted(twist), set_value(twisted(twist), path, value))
    assert sentence in str(said)


def test_a_change_of_order_is_said_where_it_bears_on_play():
    alarm = twisted("alarm").replace(initiative="lrdg")
    events, sides = (dict(reversed(table.items())) for table in (alarm.events, alarm.sides))
    assert list(map(str, changes(alarm, alarm.replace(events=events)))) == ["The events are tried in another order."]
    assert "is now the first side" in str(*changes(alarm, alarm.replace(sides=sides)))
    plain = twisted().replace(initiative="lrdg")
    assert not any("first side" in str(each) for each in changes(plain, plain.replace(sides=sides)))


def test_a_wording_that_a_change_may_have_outdated_is_pointed_out():
    before = set_value(twisted("minefield"), ("events", "cleared", "wording"), "On a 4, the mines are gone.")
    after = set_value(before, ("events", "cleared", "roll"), 6)
    assert str(changes(before, after)[-1]) == 'Your own wording of "cleared" has not followed: check it.'
    assert len(changes(before, set_value(after, ("events", "cleared", "wording"), "On a 6, they are."))) == 1


def test_any_two_sets_of_rules_can_be_told_apart_in_both_languages():
    for seed in range(6):
        assert all(each.text("en") != each.text("fr") for each in changes(ruled(seed), ruled(seed + 1)))


def test_every_edit_to_rules_and_arrivals_can_be_played_and_is_described():
    for scenario in (*map(twisted, ("relief", "ambush")), *map(ruled, range(3))):
        for edit in edits_of(scenario, ["rules", "starts", "arrivals", "goals"]):
            edited = edit.apply(scenario)
            assert {fault.code for fault in setup_faults(edited)} <= {"already-won"}
            assert "play no part" not in str(changes(scenario, edited)[0])
        assert all(edit.apply(scenario) != scenario for edit in edits_of(scenario, LEVERS)[::20])


@pytest.mark.parametrize(
    ("twist", "turned"),
    [
        ("minefield", {"dice", "roll"}),
        ("sandstorm", {"drive", "max_range", "round"}),
        ("alarm", {"alarm", "roll", "start"}),
        ("relief", {"demolish", "driver", "crewman"}),
        ("documents", {"defence"}),
        ("hold-the-well", {"points"}),
    ],
)
def test_the_numbers_that_tuning_turns(twist, turned):
    assert {edit.subject[-1] for edit in edits_of(twisted(twist), ["rules"])} == turned


def test_tuning_never_turns_a_penalty_into_a_bonus():
    scenario = twisted("documents")
    assert {edit.apply(scenario).modifiers["burden"].defence for edit in edits_of(scenario, ["rules"])} == {-2, -3}


def test_tuning_finds_the_roll_that_evens_a_game():
    scenario = sapper(10, deck={"fog": 4}).replace(events={"flood": {"when": "round-start", "roll": 9}})
    scenario = set_value(scenario, (*LRDG, "victory"), [{"fired": ["flood"]}])
    tuning = wb.tune(scenario, change="rules", alternatives=1, search_games=0, tolerance=0.04, **HERE)
    assert tuning.suggestions[0].changes == ['In the rule "flood", the roll needed is 6 instead of 9.']
