import threading

import pytest

import workbench as wb
from tests.support.table import Screen
from workbench.balance import training


class Slow:
    """Thinks until it is told to answer."""

    def __init__(self):
        self.thinking, self.answer = threading.Event(), threading.Event()

    def choose(self, view, moves):
        self.thinking.set()
        self.answer.wait()
        return moves[0]


def test_the_table_answers_while_a_bot_thinks_and_a_stale_move_is_dropped(firing_range):
    bot = Slow()
    screen = Screen(wb.play(firing_range, players=("person", bot)))
    screen.table._state.pace = "instant"
    screen.press(screen.commands("hand")[0])
    bot.thinking.wait()
    thread = screen.table._thinking["move"].thread
    assert "Bot Slow is playing for Italian army" in screen.text("prompt")
    screen.press("undo")
    bot.answer.set()
    thread.join()
    assert (screen.prompt, screen.table.game.moves) == ("bid", [])
    screen.table.close()


def test_a_bot_that_fails_says_so_and_can_be_replaced(firing_range):
    class Broken:
        def choose(self, view, moves):
            return "italy surrender"

    screen = Screen(wb.play(firing_range, players=("person", Broken())))
    screen.table._state.pace = "instant"
    screen.press(screen.commands("hand")[0])
    screen.wait()
    assert "The bot Broken answered" in screen.table.notice
    screen.set("seat italy", "random")
    screen.press("continue")
    screen.wait()
    assert screen.table.game.moves[1].side == "italy"
    assert screen.table.game.record().players["italy"] == "bot:random"
    screen.table.close()


def test_two_bots_play_a_game_out_and_it_is_kept(sit, firing_range):
    scenario = firing_range.replace(round_limit=3)
    screen = sit(scenario, players=("tactician", "random"), seed=2)
    assert screen.prompt == "over"
    (entry,) = wb.journal(scenario).entries
    assert entry.record.moves == tuple(screen.table.game.moves)


def test_a_bots_turn_leaves_its_trail_on_the_board(sit, firing_range):
    class Sniping:
        def choose(self, view, moves):
            wanted = ("italy bid aircraft", "italy rifleman attack sergeant", "italy end")
            return next(move for move in wanted if move in moves)

    draws = {"lrdg": ["fog"], "italy": ["aircraft", "rifleman", "fog", "fog"]}
    screen = sit(wb.Game(firing_range, draws=draws, dice=[10]), players=("person", Sniping()))
    screen.play("lrdg bid fog")
    screen.wait()
    assert screen.marks == {"soldier lrdg sergeant": "bad", "soldier italy rifleman": "warn"}
    assert any(key.startswith("lines") and key.endswith("yard scrub") for key in screen.board.fragments)


def test_a_hint_finds_the_winning_move_and_goes_with_the_position(dealt):
    screen = dealt("gunner scout saboteur", dice=[10, 1])
    screen.play("lrdg saboteur demolish depot", "lrdg gunner hunker")
    screen.key("h")
    screen.wait()
    assert "The veteran suggests: scout flees" in screen.text("prompt")
    screen.press("undo")
    assert "suggests" not in screen.text("prompt")


@pytest.mark.parametrize("bots", [("tactician", "tactician"), ("veteran", "tactician")])
def test_a_bot_at_the_table_plays_as_it_does_in_a_batch(sit, raid, bots):
    record = wb.simulate(raid.replace(round_limit=3), games=1, bots=bots, workers=1).record(0)
    assert tuple(sit(record.scenario, players=bots, seed=record.seed).table.game.moves) == record.moves


def test_the_table_says_that_the_veteran_must_practise_and_stays_alive_meanwhile(firing_range, monkeypatch):
    began, go_on, practise = threading.Event(), threading.Event(), training.practise

    def slowly(*arguments):
        began.set()
        go_on.wait()
        return practise(*arguments)

    monkeypatch.setattr(training, "practise", slowly)
    monkeypatch.setattr("workbench.balance.options.shared_pool_is_warm", lambda: False)
    screen = Screen(wb.play(firing_range.replace(round_limit=17), players=("person", "veteran")))
    screen.table._state.pace = "instant"
    screen.press(screen.commands("hand")[0])
    assert began.wait(60)
    assert "Veteran bot is playing" in screen.text("prompt")
    assert "is practising this scenario first" in screen.text("prompt")
    go_on.set()
    screen.wait()
    assert screen.table.game.moves[1].side == "italy"
    assert "practising" not in screen.text("prompt")
    screen.table.close()


def test_who_is_winning_starts_from_the_position_shown(sit, firing_range, monkeypatch):
    monkeypatch.setattr("workbench.ui.table.bots.FORECAST_GAMES", (10, 50))
    game = wb.Game(firing_range.replace(round_limit=8), seed=1)
    game.play("umpire remove lrdg scout eliminated")
    game.play("umpire remove italy machine-gunner escaped")
    screen = sit(game, open_hands=True)
    screen.press("forecast")
    screen.wait()
    assert "Long Range Desert Group 0%" in screen.text("forecast")
    assert "50 games" in screen.text("forecast")
    screen.set("go", 0)
    assert screen.text("forecast") == ""
    screen.press("forecast")
    screen.wait()
    assert "Long Range Desert Group 0%" not in screen.text("forecast")
