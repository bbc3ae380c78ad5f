"""Table mode and the umpire."""

import pytest

import workbench as wb
from workbench.game.move import UMPIRE_FORMS, blanks_of
from workbench.ui.table.view import View


def enter(screen, outcomes):
    screen.press(*(f"answer {each}" for each in outcomes.split()))


@pytest.fixture
def boxed(sit, firing_range):
    screen = sit(firing_range, table_mode=True)
    assert (screen.prompt, screen.text("hand")) == ("draw", "")
    enter(screen, "fog gunner scout sergeant fog rifleman rifleman driver")
    screen.play("lrdg bid fog", "italy bid fog")
    return screen


def test_real_draws_and_dice_make_the_record(boxed, firing_range):
    boxed.play("lrdg gunner attack rifleman")
    assert (boxed.prompt, len(boxed.table.game.moves)) == ("die", 2)
    enter(boxed, "2 10")
    (entry,) = wb.journal(firing_range).entries
    assert (entry.record.seed, entry.record.dice) == (None, (2, 10))
    assert entry.record.draws["italy"] == ("fog", "rifleman", "rifleman", "driver")
    assert wb.replay(entry.path).snapshot()["sides"]["italy"]["removed"] == {"rifleman": 1}


def test_only_cards_that_the_deck_holds_are_offered(boxed):
    boxed.play("lrdg end", "italy end")
    assert "answer sergeant" not in boxed.commands()
    enter(boxed, "fog")
    assert "answer fog" not in boxed.commands()


def test_a_wrong_entry_can_be_taken_back(boxed):
    boxed.play("lrdg gunner attack rifleman")
    enter(boxed, "9")
    boxed.press("undo")
    enter(boxed, "1 2")
    boxed.press("undo", "redo")
    assert boxed.table.game.record().dice == (1, 2)
    boxed.press("undo")
    boxed.play("lrdg gunner attack rifleman")
    enter(boxed, "3 4")
    assert boxed.table.game.record().dice == (3, 4)
    boxed.press("undo", "undo", "undo", "undo")
    assert boxed.prompt == "draw"


def test_a_resumed_game_still_asks_for_its_dice(boxed, sit, firing_range):
    screen = sit(firing_range, open_hands=True)
    screen.press("offer resume")
    screen.play("lrdg gunner attack rifleman")
    assert screen.prompt == "die"


def test_a_bots_cards_are_drawn_for_it(sit, firing_range):
    screen = sit(firing_range, table_mode=True, players=("person", "tactician"))
    enter(screen, "fog gunner scout sergeant")
    assert screen.prompt == "bid"
    assert "Italian army draws 4 cards" in screen.text("page")


def test_table_mode_can_be_left_midway(boxed):
    boxed.press("sheet game")
    boxed.set("box", False)
    boxed.play("lrdg gunner attack rifleman")
    assert len(boxed.table.game.record().dice) == 2


RULINGS = [
    "umpire place lrdg gunner hill",
    "umpire seat lrdg antitank truck gun",
    "umpire remove italy machine-gunner waiting",
    "umpire card italy fog supply hand",
    "umpire mark lrdg hill controlled",
    "umpire damage italy medium-tank 3",
    "umpire suppress italy rifleman",
    "umpire rally italy rifleman",
    "umpire destroy lrdg depot",
    "umpire rebuild depot",
    "umpire points italy -2",
    "umpire fire panic lrdg scout",
    "umpire fire alert italy",
    "umpire track alarm 7",
    "umpire lay map hill",
    "umpire give map italy rifleman",
    "umpire recover map lrdg",
    "umpire winner italy",
]


def test_a_game_with_every_ruling_undoes_and_replays_to_the_same_snapshot(dealt, firing_range):
    assert {wb.Move(each).verb for each in RULINGS} == set(UMPIRE_FORMS) - {"concede"}
    events = {
        "alert": {"side": "italy", "if": {"round": 9}},
        "panic": {"when": {"action": ["flee"]}, "do": [{"suppress": "it"}]},
    }
    firing_range = firing_range.replace(events=events, tracks={"alarm": 0}, tokens={"map": "camp"})
    screen = dealt("gunner scout saboteur", scenario=firing_range)

    def live():
        return View(screen.table._state).position

    snapshots = [live()]
    screen.press("umpire on")
    for move in map(wb.Move, RULINGS):
        screen.set("ruling", move.verb)
        for blank, word in zip(blanks_of(move.verb), move.arguments, strict=False):
            screen.set(f"blank {blank}", word)
        screen.press("rule")
        assert live() != snapshots[-1]
        assert screen.text("latest").count("Umpire: ") == 1
        snapshots.append(live())
    (entry,) = wb.journal(firing_range).entries
    assert (entry.umpired, list(entry.record.moves[2:])) == (True, RULINGS)
    assert wb.replay(entry.path).snapshot() == snapshots[-1]
    for snapshot in reversed(snapshots[:-1]):
        screen.press("undo")
        assert live() == snapshot


def test_the_umpire_works_on_the_board(dealt):
    screen = dealt("gunner scout saboteur")
    screen.drag("soldier italy rifleman", "hill")
    assert len(screen.table.game.moves) == 2
    screen.key("u")
    screen.drag("soldier italy rifleman", "hill")
    screen.click("yard", "vehicle italy medium-tank")
    screen.click("camp")
    screen.press("rule")
    assert screen.table.game.moves[2:] == ["umpire place italy rifleman hill", "umpire place italy medium-tank camp"]


@pytest.mark.parametrize("number", ["2.5", "1e9"])
def test_a_ruling_that_makes_no_sense_says_why(dealt, number):
    screen = dealt("gunner scout saboteur")
    screen.key("u")
    screen.set("ruling", "points")
    screen.set("blank N", number)
    screen.press("rule")
    assert "Expected a number" in screen.text("prompt")


def test_undo_past_the_first_move_loses_nothing(boxed, firing_range):
    boxed.play("lrdg gunner attack rifleman")
    enter(boxed, "2 10")
    whole = wb.journal(firing_range).entries[0].record
    for _ in range(9):
        boxed.key("ctrl+z")
    assert (boxed.prompt, "redo" in boxed.commands("prompt")) == ("draw", True)
    assert [entry.record for entry in wb.journal(firing_range).entries] == [whole]
    enter(boxed, "scout")
    boxed.press(*["redo"] * 4)
    assert boxed.table.game.snapshot() == wb.replay(whole).snapshot()


def test_other_opening_hands_start_another_game_and_the_undone_one_is_kept(boxed, firing_range):
    whole = wb.journal(firing_range).entries[0].record
    boxed.press("undo", "undo", "undo")
    enter(boxed, "fog gunner scout saboteur fog rifleman rifleman driver")
    boxed.play("lrdg bid saboteur")
    kept = [entry.record for entry in wb.journal(firing_range).entries]
    assert (len(kept), whole in kept, ("lrdg bid saboteur",) in [each.moves for each in kept]) == (2, True, True)


def test_table_mode_ticked_after_a_note_asks_for_the_real_hands(sit, firing_range):
    screen = sit(firing_range, open_hands=True)
    screen.set("pin", "At the club")
    screen.press("sheet game")
    screen.set("box", True)
    enter(screen, "fog gunner scout sergeant fog rifleman rifleman driver")
    (entry,) = wb.journal(firing_range).entries
    assert (entry.record.draws["lrdg"], entry.record.seed) == (("fog", "gunner", "scout", "sergeant"), None)
    assert entry.record.notes[0].text == "At the club"


def with_the_box(scenario):
    return "played with the box" in wb.journal(scenario)._repr_html_()


def test_a_game_is_played_with_the_box_until_the_workbench_rolls_for_it(boxed, firing_range):
    boxed.press("sheet game")
    boxed.set("box", False)
    boxed.play("lrdg scout hunker")
    assert with_the_box(firing_range)
    boxed.play("lrdg gunner attack rifleman")
    boxed.press("sheet game")
    boxed.set("box", True)
    boxed.play("lrdg sergeant hunker")
    assert not with_the_box(firing_range)
    boxed.press("undo", "undo")
    assert with_the_box(firing_range)


def test_ticking_table_mode_does_not_make_a_game_one_with_the_box(dealt, firing_range):
    screen = dealt("gunner scout saboteur")
    screen.press("sheet game")
    screen.set("box", True)
    screen.press("sheet game", "play lrdg resign")
    assert not with_the_box(firing_range)
