"""No hand comes on the screen, by any way round the curtain, before someone has said yes."""

import pytest

import workbench as wb

PEOPLE = ("person", "person")


def shown(screen):
    """The sides whose draws the log names, which it does only for hands that may be seen."""
    text = screen.text("older", "page")
    names = {"lrdg": "Long Range Desert Group", "italy": "Italian army"}
    return {side for side, name in names.items() if f"{name} draws 4 cards" not in text}


@pytest.fixture
def hot_seat(sit, raid):
    """The LRDG has bid, and Italy holds the screen."""
    screen = sit(raid, seed=1, players=PEOPLE)
    screen.press("lift lrdg")
    screen.press(screen.commands("hand")[0], "lift italy")
    assert shown(screen) == {"italy"}
    return screen


def test_the_replay_of_a_game_in_progress_asks_first(hot_seat):
    hot_seat.press("sheet journal", "open 0 replay")
    assert (shown(hot_seat), "Show both hands?" in hot_seat.text("sheet")) == ({"italy"}, True)
    hot_seat.key("escape")
    assert (shown(hot_seat), hot_seat.prompt) == ({"italy"}, "bid")
    hot_seat.press("open 0 replay", "unveil")
    assert (shown(hot_seat), hot_seat.prompt) == ({"lrdg", "italy"}, "past")


def test_the_replay_of_a_finished_game_does_not_ask(hot_seat):
    hot_seat.press("sheet game", "play italy resign", "sheet journal", "open 0 replay")
    assert shown(hot_seat) == {"lrdg", "italy"}


def test_a_game_in_progress_opens_from_its_file_with_hidden_hands(hot_seat, sit, raid):
    path = wb.journal(raid).entries[0].path
    screen = sit(path)
    screen.press("step 1", "sheet game")
    assert (shown(screen), screen.text("hand"), "download" in screen.commands()) == (set(), "", False)
    screen.press("hands True")
    assert shown(screen) == shown(sit(path, open_hands=True)) == {"lrdg", "italy"}


def test_giving_ones_seat_to_a_bot_asks_before_the_other_hand_is_shown(hot_seat):
    before = hot_seat.html()
    hot_seat.set("seat italy", "random")
    hot_seat.wait()
    assert (shown(hot_seat), len(hot_seat.table.game.moves)) == ({"italy"}, 1)
    assert "Show the hand of Long Range Desert Group?" in hot_seat.text("sheet")
    hot_seat.press("back")
    assert hot_seat.html() == before
    hot_seat.set("seat italy", "random")
    hot_seat.press("unveil")
    assert shown(hot_seat) == {"lrdg"}


def test_giving_the_other_seat_to_a_bot_shows_nothing_new_and_does_not_ask(hot_seat):
    hot_seat.set("seat lrdg", "random")
    assert (shown(hot_seat), hot_seat.text("sheet")) == ({"italy"}, "")


@pytest.mark.parametrize(("players", "before"), [(("person", "random"), {"lrdg"}), (("random", "random"), set())])
def test_taking_a_bots_seat_asks_where_no_curtain_would_fall(sit, raid, players, before):
    screen = sit(raid, seed=1, players=PEOPLE, open_hands=True)
    screen.force("pause")
    for side, player in zip(raid.sides, players, strict=True):
        screen.set(f"seat {side}", player)
    screen.set("seat italy", "person")
    assert shown(screen) == before
    screen.press("unveil")
    assert shown(screen) == before | {"italy"}


@pytest.mark.parametrize("option", ["table_mode", "open_hands"])
@pytest.mark.parametrize("way", [["offer resume"], ["sheet journal", "open 0 resume"]])
def test_resuming_on_a_table_with_open_hands_asks_first(hot_seat, sit, raid, option, way):
    screen = sit(raid, **{option: True})
    screen.press(*way)
    assert (shown(screen), screen.prompt) == (set(), "curtain")
    screen.press("unveil")
    assert shown(screen) == {"lrdg", "italy"}


def test_a_question_lapses_once_anything_else_is_done(hot_seat):
    hot_seat.set("seat italy", "random")
    hot_seat.press(hot_seat.commands("hand")[0])
    hot_seat.force("unveil")
    assert (shown(hot_seat), hot_seat.prompt) == (set(), "curtain")


def test_a_note_does_not_keep_a_hand_that_was_seen_for_the_next_player(sit, raid):
    screen = sit(raid)
    screen.set("pin", "With Anne")
    seed = screen.table.game.seed
    screen.set("seat italy", "person")
    (entry,) = wb.journal(raid).entries
    assert (entry.record.seed != seed, entry.record.notes[0].text, screen.prompt) == (True, "With Anne", "curtain")


def test_hands_that_redo_would_bring_back_are_asked_about_too(sit, firing_range):
    screen = sit(firing_range, players=PEOPLE, table_mode=True)
    while screen.prompt != "bid":
        screen.press(screen.commands("prompt")[0])
    screen.press("undo")
    screen.set("seat lrdg", "random")
    assert "Show the hand of Italian army?" in screen.text("sheet")
