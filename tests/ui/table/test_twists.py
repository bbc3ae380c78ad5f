"""Special rules at the table, by its own controls."""

import pytest

import workbench as wb
from tests.support.positions import at, scenario, turn
from tests.support.twists import twisted

BLAST = {"attack": {"dice": 1, "target": "it"}}
MINE = {"name": "Mines", "side": "lrdg", "when": {"enters": ["b"]}, "repeat": True, "do": [BLAST]}
SCOUT = {"units": {"scout": "a"}, "hand": ["scout"] * 3, "victory": [{"survive": 9}]}
RIFLEMAN = {"units": {"rifleman": "c"}, "hand": ["rifleman"], "victory": [{"survive": 9}]}
GUNNER = SCOUT | {"units": {"gunner": "a"}, "hand": ["gunner"]}


@pytest.fixture
def ruled(sit):
    return lambda lrdg=SCOUT, italy=RIFLEMAN, **fields: sit(turn(lrdg, italy, **fields), open_hands=True)


def moves(screen):
    return list(screen.table.game.moves)


def test_a_move_onto_mines_warns_first_until_told_not_to(ruled):
    screen = ruled(events={"mine": MINE}, dice=[1, 1, 1])
    screen.press("aim lrdg scout scout")
    assert (screen.marks["tile b"], "⚠ Mines" in screen.text("prompt")) == ("warn", True)
    screen.click("b")
    screen.click("b")
    assert (screen.prompt, moves(screen)[2:]) == ("risk", [])
    assert "Mines: " in screen.text("prompt")
    screen.key("escape")
    assert (screen.prompt, moves(screen)[2:]) == ("aim", [])

    for answer in ("once", "always"):
        screen.force("play", "lrdg scout scout b")
        screen.press(f"dare lrdg scout scout b {answer}")
        screen.force("dare", "lrdg scout scout b", answer)  # the second click of two
        assert moves(screen)[2:] == ["lrdg scout scout b"]
        assert "Special rule Mines" in screen.text("latest")
        assert "scout (Long Range Desert Group) ended a move on b" in screen.text("page")
        screen.press("undo")
        assert at(screen.table.game, "fired") == {}
    screen.play("lrdg scout scout b", "lrdg end")
    assert "Special rule Mines" in screen.text("latest")


def test_passing_through_mines_asks_nothing(ruled):
    screen = ruled(events={"mine": MINE})
    screen.play("lrdg scout scout b c")
    assert moves(screen)[2:] == ["lrdg scout scout b c"]


def test_a_warning_lapses_when_the_player_does_something_else(ruled):
    screen = ruled(events={"mine": MINE})
    screen.play("lrdg scout scout b")
    screen.force("play", "lrdg scout hunker")
    screen.force("dare", "lrdg scout scout b", "once")
    assert (screen.prompt, moves(screen)[2:]) == ("play", ["lrdg scout hunker"])


def test_table_mode_asks_for_an_events_dice_and_says_what_they_are_for(ruled):
    screen = ruled(events={"mine": MINE | {"roll": 4}})
    screen.press("sheet game")
    screen.set("box", True)
    screen.play("lrdg scout scout b")
    screen.press("dare lrdg scout scout b once")
    assert "Special rule: Mines happens on 4+" in screen.text("prompt")
    screen.press("answer 4")
    assert "Mines attacks scout (Long Range Desert Group), and hits on 5+" in screen.text("prompt")
    screen.press("undo", "answer 5", "answer 9")
    assert (screen.table.game.record().dice, at(screen.table.game, "lrdg.removed")) == ((5, 9), {"scout": 1})
    assert wb.replay(screen.table._state.game.keeper.path).snapshot() == screen.table.game.snapshot()


def test_table_mode_asks_for_the_dice_of_the_first_dawn_before_the_hands(sit):
    dawn = {"when": "round-start", "roll": 2, "do": [{"track": {"wind": 1}}]}
    sides = ({"units": {card: "a"}, "deck": {card: 4, "fog": 4}} for card in ("scout", "rifleman"))
    screen = sit(scenario(*sides, events={"dawn": dawn}, tracks={"wind": 0}), seed=1, table_mode=True)
    assert (screen.prompt, "wind 0" in screen.text("special")) == ("die", True)
    screen.press("answer 1", *["answer fog"] * 8)
    assert (screen.prompt, at(screen.table.game, "tracks.wind")) == ("bid", 0)


@pytest.mark.parametrize("table_mode", [False, True])
def test_counters_are_placed_by_a_click_with_no_curtain(sit, table_mode):
    screen = sit(twisted("ambush"), players=("person", "person"), table_mode=table_mode)
    assert screen.marks == dict.fromkeys(("tile fort", "tile radio", "tile gate"), "good")
    screen.click("camp")
    assert (moves(screen), "camp" in screen.text("prompt")) == ([], True)
    screen.click("radio")
    assert screen.prompt == "curtain"
    screen.press("undo")
    assert (screen.prompt, moves(screen)) == ("place", [])
    screen.play("italy place rifleman gate")
    screen.press(screen.commands("prompt")[0])
    assert screen.prompt == ("draw" if table_mode else "bid")
    assert moves(screen) == ([] if table_mode else ["italy place rifleman gate"])


def test_a_counter_enters_on_the_tile_that_is_clicked(ruled):
    screen = ruled(SCOUT | {"units": {"scout": {"tile": ["a", "e"], "enters": "on-play"}}})
    screen.press("aim lrdg scout enter")
    assert {mark for mark, tone in screen.marks.items() if tone == "good"} == {"tile a", "tile e"}
    screen.click("e")
    assert (moves(screen)[2:], screen.prompt) == (["lrdg scout enter e"], "follow")
    assert screen.text("latest").endswith("scout is brought on at e")


def test_tokens_tracks_and_modifiers_are_shown_as_they_stand_at_the_move_shown(ruled):
    signal = {"name": "Signal", "side": "lrdg", "when": {"card": "all"}, "do": [{"track": {"alarm": 2}}]}
    signal |= {"if": {"carry": ["map"]}}
    burden = {"carrying": "map", "actions": {"scout": -1}}
    screen = ruled(tokens={"map": "a"}, tracks={"alarm": 0}, events={"signal": signal}, modifiers={"burden": burden})
    before = screen.text("special")
    assert before == "Special rules… alarm 0 map on a"
    screen.press("aim lrdg scout use signal")
    assert (moves(screen)[2:], "Signal" in screen.text("prompt")) == ([], True)

    screen.play("lrdg scout pickup map", "lrdg scout use signal")
    assert screen.text("special").endswith("alarm 2 In force: burden map carried by scout")
    assert ("Scout 1 ▼" in screen.text("hand"), "Signal" in screen.text("hand")) == (True, False)
    screen.key("r")
    for words in ("In force for scout (Long Range Desert Group)", "Has happened once", "Now at 2"):
        assert words in screen.text("sheet")
    screen.press("back", "step -1", "step -1")
    assert screen.text("special") == before


def test_a_sum_and_a_refusal_name_their_rule(ruled):
    storm = {"name": "Sandstorm", "max_range": 1}
    italy = RIFLEMAN | {"units": {"rifleman": "b", "scout": "d"}}
    screen = ruled(GUNNER, italy, modifiers={"storm": storm, "dug-in": {"side": "italy", "defence": 2}})
    screen.press("aim lrdg gunner attack")
    assert "4 + cover 0 + range 1 + dug-in 2 = 7" in screen.text("prompt")
    screen.click("d", "soldier italy scout")
    assert "Special rule: Sandstorm." in screen.text("prompt")


def test_a_forbidden_action_stays_on_the_card_and_names_its_rule(ruled):
    screen = ruled(GUNNER, modifiers={"truce": {"forbid": ["attack"]}})
    assert [each["data-act"] for each in screen.elements("hand") if "data-barred" in each] == ["aim lrdg gunner attack"]
    screen.press("aim lrdg gunner attack")
    assert "Special rule: truce." in screen.text("prompt")


def test_the_umpire_drags_a_token_and_the_journal_lists_the_game_apart(ruled):
    screen = ruled(tokens={"map": "a"})
    screen.press("aim lrdg scout hunker", "sheet journal")
    assert "umpire" not in screen.text("sheet")
    screen.press("back", "umpire on")
    screen.drag("token map", "d")
    assert moves(screen)[-1] == "umpire lay map d"
    screen.press("sheet journal")
    assert "Games with umpire moves" in screen.text("sheet")


def test_a_rules_words_stay_text(ruled):
    name = "<img src=x>"
    events = {"mine": MINE | {"name": name, "text": name, "wording": name}}
    screen = ruled(events=events, tokens={"map": {"tile": "a", "name": name}}, dice=[1])
    for command in ("aim lrdg scout scout", "pick b", "play lrdg scout scout b", "dare lrdg scout scout b once"):
        screen.press(command)
        assert "<img" not in screen.html()
    screen.key("r")
    assert ("<img" in screen.html(), screen.text("sheet").count(name) >= 4) == (False, True)
