"""A game that a side can no longer win."""

import pytest

import workbench as wb
from tests.support.positions import turn
from workbench.game.journal import summary_of

NEWS = "Long Range Desert Group can no longer win."


def last_stand(hand=("saboteur",), deck=(), italy_wins=({"eliminate": 2},), **fields):
    """Only the saboteur can demolish, and he has one card. The rifleman is about to hit him."""
    lrdg = {"units": {"saboteur": "a", "scout": "a"}, "hand": hand, "deck": deck, "victory": [{"demolish": ["depot"]}]}
    italy = {"units": {"rifleman": "b"}, "hand": ["rifleman"] * 2, "victory": italy_wins}
    depot = {"tile": "a", "defence": 6}
    return turn(lrdg, italy, first="italy", dice=[10], structures={"depot": depot}, **({"at_limit": "draw"} | fields))


@pytest.mark.parametrize(("answer", "winner"), [("lrdg", "italy"), ("both", None)])
def test_the_table_says_so_and_ends_the_game(sit, answer, winner):
    screen = sit(last_stand(), open_hands=True)
    assert "no longer" not in screen.text("sheet", "sides")
    screen.force("concede", answer)
    screen.play("italy rifleman attack saboteur")
    assert NEWS in screen.text("sheet")
    assert "nobody left who can use Demolish" in screen.text("sheet")
    screen.press(f"concede {answer}")
    screen.force("concede", answer)  # the second click of two
    assert (screen.prompt, screen.text("sheet"), "hopeless" in screen.text("prompt")) == ("over", "", True)
    (entry,) = wb.journal(screen.table.game.scenario).entries
    assert (entry.winner, summary_of(entry).ending, entry.umpired) == (winner, "hopeless", False)
    screen.press("undo")
    assert NEWS in screen.text("sheet")
    screen.press("undo")
    assert "no longer" not in screen.text("sheet", "sides")


def test_players_who_play_on_are_not_asked_again_but_can_change_their_minds(sit):
    screen = sit(last_stand(), open_hands=True)
    screen.play("italy rifleman attack saboteur")
    screen.press("aim italy rifleman attack")
    assert screen.text("sheet") == ""
    screen.press("back", "play_on True")
    screen.play("italy end")
    assert (screen.text("sheet"), "Can no longer win" in screen.text("sides")) == ("", True)
    screen.press("play_on False")
    assert NEWS in screen.text("sheet")
    screen.press("step -1")
    assert "no longer" not in screen.text("sheet", "sides")


@pytest.mark.parametrize(
    ("fields", "offered", "words"),
    [
        ({"at_limit": "italy"}, ["concede lrdg"], NEWS),
        ({"italy_wins": []}, ["concede both"], "Neither side can win"),
        ({"special_rules": "Anyone may demolish."}, ["concede lrdg", "concede both"], "leaves out the rules in words"),
        ({"at_limit": "lrdg"}, [], ""),
        ({"deck": {"saboteur": 1}}, [], ""),
    ],
)
def test_only_endings_that_the_game_could_have_are_offered(sit, fields, offered, words):
    screen = sit(last_stand(**fields), open_hands=True)
    screen.play("italy rifleman attack saboteur")
    assert [each for each in screen.commands("sheet") if each.startswith("concede")] == offered
    assert words in screen.text("sheet")


def test_it_does_not_tell_where_the_last_card_is(sit):
    """In the last round, a card left in the deck can never be played. Only its side knows that."""
    in_hand = last_stand(["saboteur"], {"fog": 1}, round_limit=1)
    in_deck = last_stand([], {"saboteur": 1}, round_limit=1)
    first, second = (sit(game, players=("person", "person")) for game in (in_hand, in_deck))
    assert first.text("sheet", "sides") == second.text("sheet", "sides")
    assert NEWS not in second.text("sheet")


def test_the_reason_follows_a_change_of_language(sit):
    screen = sit(last_stand(), open_hands=True)
    screen.play("italy rifleman attack saboteur")
    screen.press("sheet game")
    screen.set("language", "fr")
    screen.key("escape")
    assert ("Démolir" in screen.text("sheet"), "no longer" in screen.text("sheet")) == (True, False)
