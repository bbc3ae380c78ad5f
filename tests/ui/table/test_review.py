"""Reviewing a game at the table, adding games in its journal, and taking a replay away."""

import pytest

from tests.support.lab import wait_for
from tests.support.returned import finished
from workbench.balance import reviewing
from workbench.game.returning import returned_code
from workbench.render.replay import replay_page


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr(reviewing, "PASSES", (2, 2))
    monkeypatch.setattr(reviewing, "CHECK", 4)


@pytest.fixture
def record(firing_range):
    return finished(firing_range.replace(round_limit=3)).replace(players={"lrdg": "Anne", "italy": "Bob"})


def test_a_returned_game_is_reviewed_from_the_journal(sit, record):
    screen = sit(record.scenario, players=["person", "person"])
    screen.press("sheet journal")
    screen.set("paste", {"codes": returned_code(record)})
    assert "1 game added." in screen.text("sheet")
    screen.press("open 0 analyse", "step 1", "step 1")
    wait_for(lambda: "data-done" in screen.html("page"), "the review")
    assert "played 4 games or more" in screen.text("page") and 'd="M2 0V100"' in screen.html("page")
    screen.press("go 5")
    assert "Replay: move 5" in screen.text("prompt") and "wb-chart" in screen.html("page")
    screen.press("umpire off")
    assert "wb-chart" not in screen.html("page")
    screen.press("analyse")
    assert "data-done" in screen.html("page")
    screen.press("branch")
    assert "wb-review" not in screen.html() and "analyse" not in screen.commands()


def test_a_game_whose_hands_are_hidden_is_not_reviewed(sit, record):
    screen = sit(record.replace(moves=record.moves[:6]))
    screen.force("analyse")
    assert "wb-review" not in screen.html() and "analyse" not in screen.commands()
    screen.press("hands True", "analyse")
    wait_for(lambda: "wb-chart" in screen.html("page"), "the review")


def test_a_replay_is_downloaded(sit, record):
    screen, downloads = sit(record), {}
    screen.table.download = downloads.__setitem__
    screen.press("sheet game", "download_replay")
    assert downloads == {"game.html": replay_page(screen.table.game.record())}
