"""Special rules as a player meets them: in the log, the odds, the warnings and the umpire's moves."""

import random

import pytest

import workbench as wb
from tests.support.generated_rules import ruled
from tests.support.positions import at, play, turn
from workbench.game.entering import Entering
from workbench.game.game import session_of
from workbench.game.harm import Risks
from workbench.game.log import step_lines
from workbench.game.rolls import rolls
from workbench.game.session import Session
from workbench.game.skimming import _quickly
from workbench.game.summary import progress, summarise
from workbench.text.language import using_language

BLAST = {"attack": {"dice": 2, "target": "it"}}
MINE = {"side": "lrdg", "when": {"enters": ["b"]}, "repeat": True, "do": [BLAST]}
SCOUT = {"units": {"scout": "a"}, "hand": ["scout", "scout"]}
GUNNER = {"units": {"gunner": "a"}, "hand": ["gunner", "gunner"]}
RIFLEMAN = {"units": {"rifleman": "b"}, "hand": ["rifleman"]}


def last_lines(game):
    return step_lines(game.scenario, session_of(game).steps[-1], [])


def test_the_log_says_which_rule_fired_and_why_with_its_text():
    mine = MINE | {"name": "Mines", "text": {"en": "Bang.", "fr": "Boum."}, "roll": 4}
    mine |= {"when": {"enters": ["b", "c"]}}
    game = play(turn(SCOUT, events={"mine": mine}, dice=[4, 1, 9]), "lrdg scout scout b")
    assert game.log()[-5:] == [
        "Mines happens on 4+: yes, rolling 4",
        "Special rule Mines: scout (Long Range Desert Group) ended a move on b",
        "Bang.",
        "Mines attacks scout (Long Range Desert Group), and hits on 5+: hit, rolling 1 and 9",
        "scout loses a card (hand)",
    ]
    with using_language("fr"):
        assert game.log()[-3] == "Boum."
    failed = play(turn(SCOUT, events={"mine": mine}, dice=[3]), "lrdg scout scout b")
    assert failed.log()[-1] == "Mines happens on 4+: not this time, rolling 3"


def test_the_log_tells_every_effect_in_both_languages():
    effects = [{"arrive": ["gunner"]}, {"gain": {"scout": 1}}, {"fog": 1}, {"points": -2}, {"points": 1}]
    effects += [{"track": {"alarm": 2}}, {"scout": ["d", "e"]}, {"suppress": "it"}, {"rally": "it"}, BLAST]
    lrdg = {"units": {"scout": "a", "gunner": {"tile": "a", "enters": "on-event"}}, "supply": {"fog": 2}}
    game = turn(SCOUT | lrdg, events={"mine": MINE | {"do": effects}}, tracks={"alarm": 0}, dice=[1, 2])
    lines = last_lines(play(game, "lrdg scout scout b"))[3:]
    assert all(line.words.text("en") != line.words.text("fr") for line in lines)
    assert [str(line.words).replace("Long Range Desert Group", "LRDG") for line in lines] == [
        "gunner arrives on a",
        "LRDG gains scout ×1",
        "LRDG gains 1 Fog of War",
        "LRDG loses 2 points",
        "LRDG gains 1 point",
        "alarm now stands at 2",
        "LRDG has scouted d and e",
        "scout is suppressed",
        "scout is rallied",
        "mine attacks scout (LRDG), and hits on 5+: miss",
    ]


def test_a_shots_dice_sum_and_luck_are_apart_from_an_events():
    echo = {"side": "lrdg", "when": {"action": ["attack", "flee"]}, "do": [BLAST]}
    modifiers = {"dug-in": {"side": "italy", "defence": 3}, "glare": {"tiles": ["b"], "defence": -1}}
    game = turn(GUNNER, RIFLEMAN, events={"echo": echo}, modifiers=modifiers, dice=[6, 6, 10, 1])
    game.play("lrdg gunner attack rifleman")
    _, shot, firing, blast, _ = last_lines(game)
    assert str(firing.cause) == "gunner (Long Range Desert Group) used Attack"
    assert str(shot.words) == "Miss (4 + cover 0 + range 1 + dug-in 3 − glare 1 = 7, 2 dice, 64%)"
    assert (shot.dice, blast.dice) == (((6, False), (6, False)), ((10, True), (1, False)))
    luck = summarise(session_of(game)).luck
    assert (luck["lrdg"].shots, luck["lrdg"].hits, luck["italy"].shots) == (1, 0, 0)


def test_the_log_tells_when_a_modifier_comes_and_goes():
    storm = {"while": {"track": {"wind": 1}}, "max_range": 1, "text": "Sand everywhere."}
    game = play(turn(tracks={"wind": 0}, modifiers={"storm": storm}), "umpire track wind 1", "umpire track wind 0")
    assert game.log()[-5:] == [
        "Umpire: wind is set to 1",
        "Special rule storm is in force",
        "Sand everywhere.",
        "Umpire: wind is set to 0",
        "Special rule storm is no longer in force",
    ]


def test_the_umpire_fires_an_event_whatever_its_conditions():
    mine = MINE | {"if": {"round": 9}, "roll": 10, "repeat": False}
    game = play(turn(SCOUT, events={"mine": mine}, dice=[9, 1]), "umpire fire MINE lrdg scout")
    assert game.moves[-1] == "umpire fire mine lrdg scout"
    assert (at(game, "fired"), at(game, "lrdg.removed")) == ({"mine": 1}, {"scout": 1})
    assert "Special rule mine: the umpire has ruled so" in game.log()


def test_events_goals_and_modifiers_follow_the_umpires_tracks_and_tokens():
    game = turn(
        SCOUT | {"victory": [{"recover": ["map"]}]},
        tokens={"map": "e"},
        tracks={"alarm": 0},
        events={"awake": {"if": {"track": {"alarm": 2}}}},
    )
    play(game, "umpire track alarm 2", "umpire lay map c")
    assert (at(game, "fired"), at(game, "tokens.map.tile")) == ({"awake": 1}, "c")
    assert at(play(game, "umpire give map lrdg scout"), "tokens.map.carrier") == "scout"
    assert at(play(game, "umpire remove lrdg scout waiting"), "tokens.map.tile") == "a"
    assert play(game, "umpire recover map lrdg").winner == "lrdg"


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("fire mine", "Name the counter"),
        ("fire mine italy rifleman", "is an event of Long Range"),
        ("fire either", "Name the side"),
        ("fire mine lrdg gunner", "not on the board"),
        ("fire mien", 'Did you mean "mine"'),
        ("track alarm -1", "from 0 to 999"),
        ("give map lrdg gunner", "not on the board"),
        ("lay map z", "no tile"),
    ],
)
def test_a_wrong_ruling_is_refused_and_changes_nothing(move, reason):
    lrdg = {"units": {"scout": "a", "gunner": {"tile": "a", "enters": 3}}}
    events = {"mine": MINE, "either": {"when": {"action": ["attack"]}}}
    game = turn(lrdg, RIFLEMAN, events=events, tracks={"alarm": 0}, tokens={"map": "e"})
    before = game.snapshot()
    with pytest.raises(wb.WorkbenchError, match=reason):
        game.play(f"umpire {move}")
    assert game.snapshot() == before


@pytest.mark.parametrize("arrival", ["place lrdg scout b", "seat lrdg scout truck driver"])
def test_a_waiting_counter_that_the_umpire_brings_on_gains_its_cards(arrival):
    late = {"tile": "a", "enters": "on-event", "cards": {"scout": 1}}
    game = turn({"units": {"scout": late}, "vehicles": {"truck": "a"}})
    assert at(play(game, f"umpire {arrival}"), "lrdg.discard.scout") == 1
    assert at(play(game, "umpire place lrdg scout c"), "lrdg.discard.scout") == 1


@pytest.mark.parametrize(("loser", "winner"), [("italy", "lrdg"), ("both", None)])
def test_a_conceded_game_is_hopeless_rather_than_umpired(loser, winner):
    summary = summarise(session_of(play(turn(), f"umpire concede {loser}")))
    assert (summary.winner, summary.ending, summary.umpired) == (winner, "hopeless", False)
    assert summarise(session_of(play(turn(), "umpire points lrdg 1", f"umpire concede {loser}"))).umpired


def test_nested_goals_count_their_own_steps():
    goal = {"any": [{"track": {"alarm": 9}}, {"track": {"alarm": 3}}], "not": {"round": 2}, "round": 4}
    session = session_of(turn({"victory": [goal]}, tracks={"alarm": 2}))
    (entry,) = progress(session.tables, session.state, "lrdg")
    assert [(each.have, each.need) for each in entry] == [(1, 4), (1, 1), (2, 3)]


def risks(game, move):
    session = session_of(game)
    before = session.moment()
    found = Risks(session.tables).of(session.state, session.code_of(wb.Move(move)))
    assert session.moment() == before
    return found


@pytest.mark.parametrize(
    ("mine", "risky"),
    [
        ({}, True),
        ({"roll": 10}, True),
        ({"do": [{"fog": 1}]}, True),
        ({"do": [{"points": -1}]}, True),
        ({"do": [{"suppress": "it"}]}, True),
        ({"do": [{"points": 5, "side": "italy"}]}, True),
        ({"do": [{"points": 4, "side": "italy"}]}, False),
        ({"do": [{"suppress": "all", "side": "italy"}]}, False),
        ({"if": {"round": 2}}, False),
    ],
)
def test_a_move_is_risky_if_an_event_can_harm_its_side(mine, risky):
    game = turn(SCOUT | {"supply": {"fog": 5}}, RIFLEMAN | {"victory": [{"points": 5}]}, events={"mine": MINE | mine})
    assert risks(game, "lrdg scout scout b") == ["mine"] * risky
    assert risks(game, "lrdg scout scout b c") == []


@pytest.mark.parametrize("coming", [1, 10])
def test_risks_that_need_a_hit_or_a_failed_roll_are_found_whatever_the_dice_to_come(coming):
    events = {
        "spotted": {"side": "lrdg", "when": {"enters": ["b"]}, "roll": 2},
        "mine": MINE | {"if": {"not": {"fired": ["spotted"]}}},
        "revenge": {"side": "lrdg", "if": {"casualties": 1}, "do": [{"suppress": "all"}]},
    }
    lrdg = {"units": {"scout": "a", "gunner": "a"}, "hand": ["scout", "gunner"]}
    game = turn(lrdg, RIFLEMAN, events=events, dice=[coming] * 9)
    assert risks(game, "lrdg scout scout b") == ["mine"]
    assert risks(game, "lrdg gunner attack rifleman") == ["revenge"]


def entered_by_hand(scenario, make, move, events):
    """Answer with what really came, check what each die is said to be for, and return those rules."""
    dice = [str(each.number) for each in events if each.kind == "die"]
    entering, rules = Entering(move), []
    while not entering.attempt(make):
        if entering.side:
            own = [each.piece for each in events if (each.kind, each.side) == ("draw", entering.side)]
            entering.answers.append(own[len(entering.draws.get(entering.side, ()))])
        else:
            rules.append(entering.roll.rule)
            entering.answers.append(dice[len(entering.dice)])
    assert rules == [roll.rule for roll in rolls(scenario, events) for _ in roll.faces]
    return rules


def with_the_box(session):
    """The same game, entered by hand, and the rules for which its dice were asked."""
    tables, dealt = session.tables, []

    def deal(draws, dice):
        dealt.append(Session(tables, 0, draws, dice, listed_only=True))

    rules = entered_by_hand(tables.scenario, deal, None, session.opening)
    for step in session.steps:

        def make(draws, dice, move=step.move):
            dealt[0].play(move, draws=draws, dice=dice)

        rules += entered_by_hand(tables.scenario, make, step.move, step.events)
    return dealt[0], rules


def test_generated_games_are_entered_by_hand_and_skimmed_alike(tmp_path):
    asked, dawn = set(), {"when": "round-start", "roll": 5, "repeat": True}
    for seed in range(12):
        scenario = ruled(seed)
        game = wb.Game(scenario.replace(events={"dawn": dawn, **scenario.events}), seed=seed)
        session, chance = session_of(game), random.Random(seed)
        while not game.over and len(game.moves) < 60:
            game.play(chance.choice(game.legal_moves()))
        boxed, rules = with_the_box(session)
        asked |= set(rules)
        assert boxed.moment()[0] == session.moment()[0]
        game.save(tmp_path / f"{seed}.yaml")
        assert not game.moves or _quickly(tmp_path / f"{seed}.yaml")[2] == summarise(session)
    assert asked > {"dawn", None}
