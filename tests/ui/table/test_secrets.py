"""Two games that differ only in one side's secrets must look the same to the browser, message for message."""

import re

import ipywidgets
import pytest

import workbench as wb
from tests.support.table import Screen

LRDG = ["fog", "gunner", "scout", "saboteur", "fog", "sergeant", "scout", "engineer"]
ITALY = (
    ["fog", "rifleman", "rifleman", "driver", "fog", "scout", "crewman", "aircraft"],
    ["aircraft", "scout", "fog", "crewman", "tank-commander", "platoon-sergeant", "driver", "fog"],
)


class Idle:
    """Bids Fog, and plays nothing."""

    def choose(self, view, moves):
        return "italy bid fog" if view["phase"] == "bid" else "italy end"


@pytest.fixture
def wire(monkeypatch):
    """All that is sent to the browser."""
    sent = []
    monkeypatch.setattr(ipywidgets.Widget, "_send", lambda _, message, buffers=None: sent.append((message, buffers)))
    return sent


def state(table):
    found = [each.get_state() for each in (table, *table.children)]
    return [{key: value for key, value in each.items() if key not in ("layout", "children")} for each in found]


def traffic(raid, wire, script, **options):
    """For each of Italy's two deals: the synced state after each step of the script, and every message."""
    both = []
    wb.Game(raid).suggest("veteran")  # or only the first table would say that it is practising
    for seed, italy in enumerate(ITALY):
        game = wb.Game(raid, seed=seed, draws={"lrdg": LRDG, "italy": italy}, dice=[1, 2, 3])
        screen = Screen(wb.play(game, **options))
        screen.table._state.pace = "instant"
        seen = [state(screen.table)]
        for _ in script(screen, italy, wire):
            screen.wait()
            seen.append((state(screen.table), list(wire)))
            wire.clear()
        screen.table.close()
        wire.clear()
        both.append([re.sub(r"\d{4}-\d\d-\d\d-\d{6}-\w{4}|IPY_MODEL_\w+", "", repr(each)) for each in seen])
    return both


def pry(screen):
    """Everything that a curious player could try."""
    tries = ["sheet piles", "back", "forecast", "hint", "go 0", "go 1", "go 99", "sheet game", "download", "back"]
    for command in [*tries, "aim italy rifleman attack"]:
        yield screen.force(*command.split())
    for key in "jjkk":
        yield screen.key(key)
    yield screen.force("play", "italy bid rifleman")
    yield screen.key("u")
    yield screen.set("ruling", "card")
    for blank, value in {"SIDE": "italy", "CARD": "rifleman", "FROM-PILE": "hand", "TO-PILE": "removed"}.items():
        yield screen.set(f"blank {blank}", value)
    yield screen.press("rule")
    yield screen.key("u")


def against_a_bot(screen, _italy, _wire):
    yield
    yield from pry(screen)
    for move in ("lrdg bid fog", "lrdg gunner attack rifleman", "lrdg end", "lrdg bid fog"):
        yield screen.play(move)
    for _ in range(3):
        yield screen.press("undo")
    yield from pry(screen)
    yield screen.press("redo")
    yield screen.press("sheet game", "play lrdg resign")
    assert screen.prompt == "over"
    yield screen.press("undo")


@pytest.fixture(autouse=True)
def short_forecasts(monkeypatch):
    monkeypatch.setattr("workbench.ui.table.bots.FORECAST_GAMES", (20,))


def test_a_bots_secrets_never_reach_the_browser(raid, wire):
    first, second = traffic(raid, wire, against_a_bot, players=("person", Idle()))
    assert first == second
    assert any("games between tactician bots" in each for each in first)
    assert any("The veteran suggests" in each for each in first)


def hot_seat(screen, italy, wire):
    """What is sent while Italy holds the screen is Italy's to see, and is dropped from the wire."""
    screen.play(f"italy bid {italy[1]}")
    del wire[:-1]
    yield
    assert screen.prompt == "curtain"
    yield screen.key("w")
    yield screen.press("lift lrdg")
    yield from pry(screen)
    # Once the bids are shown the games differ for all to see. Undoing makes them secret again.
    screen.play("lrdg bid fog")
    screen.press("undo")
    wire.clear()
    yield
    yield screen.press("lift lrdg")
    yield screen.press("undo")
    assert screen.prompt == "curtain"
    yield screen.press("redo")


def test_a_curtained_sides_secrets_never_reach_the_browser(raid, wire):
    first, second = traffic(raid.replace(initiative="italy"), wire, hot_seat, players=("person", "person"))
    assert first == second


def test_open_hands_do_tell_the_two_games_apart(raid, wire):
    first, second = traffic(raid, wire, lambda *_: iter([None]), open_hands=True)
    assert first != second


def test_the_curtain_falls_at_each_hand_over_and_stays_down_after_undo(sit, raid):
    screen = sit(wb.Game(raid, draws={"lrdg": LRDG, "italy": ITALY[0]}), players=("person", "person"))
    assert (screen.prompt, screen.text("hand")) == ("curtain", "")
    screen.press("lift lrdg")
    assert "saboteur" in screen.text("hand")
    screen.press("play lrdg bid gunner")
    assert (screen.prompt, screen.text("hand")) == ("curtain", "")
    screen.press("undo")
    assert (screen.prompt, screen.text("hand")) == ("curtain", "")
    screen.press("redo", "lift italy")
    assert "Long Range Desert Group draws 4 cards" in screen.text("page")
    assert "Long Range Desert Group bids in secret" in screen.text("page")


def test_open_hands_do_not_open_a_bots(sit, raid):
    screen = sit(raid, players=("person", "random"), open_hands=True)
    assert "Italian army draws 4 cards" in screen.text("page")


def test_changing_seats_before_the_first_move_deals_again(sit, raid):
    screen = sit(raid)
    seed = screen.table.game.seed
    screen.set("seat italy", "person")
    assert screen.table.game.seed != seed
    assert screen.prompt == "curtain"
