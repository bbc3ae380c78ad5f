"""A page's games against the veteran and at one screen, and their way home."""

import random

import pytest

import workbench as wb
from tests.support.page import Tab
from workbench.files.returned import read_code, read_returned
from workbench.game.skimming import revision_of

pytestmark = pytest.mark.usefixtures("seeded")


def test_a_game_is_played_to_its_end_and_comes_home_with_its_answers(short):
    tab = Tab(short).press("begin veteran italy").play_on(random.Random(1))
    assert "How fair was it?" in tab.text("sheet")
    tab.press("mark fair 2").press("mark fun 5").press("unclear", "</textarea><b>Fog?").press("name italy", "Zoé")
    assert "<b>Fog" not in tab.html()
    tab = tab.reloaded().press("save").press("sheet returned")
    record = read_returned(tab.downloads["raid-00000001.json"])
    assert record == read_code(tab.code) and revision_of(record.scenario) == revision_of(short)
    assert record.players == {"lrdg": "bot:veteran", "italy": "Zoé"}
    assert [dict(each) for each in record.answers] == [
        {"side": "italy", "fair": 2, "fun": 5, "unclear": "</textarea><b>Fog?"}
    ]
    replayed = wb.replay(record)
    assert replayed.over and replayed.snapshot() == tab.game.view(tab.game.sides, len(record.moves))


def test_a_reload_resumes_with_the_curtain_down(short):
    tab, chance = Tab(short).press("begin screen lrdg"), random.Random(2)
    for _ in range(9):
        tab.move(chance)
    tab.press("pin", {"text": "Hm"})
    again = tab.reloaded()
    assert again.game.record() == tab.game.record() and len(tab.game.decisions) > 2
    assert 'data-prompt="curtain"' in again.html("prompt") and "data-card" not in again.html("hand")


def test_only_a_move_that_showed_nothing_is_taken_back(short):
    tab, chance, seen = Tab(short).press("begin veteran italy"), random.Random(3), set()
    while tab.move(chance):
        steps = tab.game.timeline.steps
        if steps and steps[-1].move.side == "italy" and not tab.game.over and not tab.page.sitting.table.aim:
            told = any(event.kind in ("draw", "die", "bid") for event in steps[-1].events)
            assert ("undo" in tab.acts()) != told
            before, last = len(steps), steps[-1].move
            tab.send("link", shortcut="ctrl+z")
            assert len(steps) == before - (not told)
            seen.add(told)
            if not told:
                tab.game.submit("italy", last)
                tab.send("link", dismiss=True)
    assert seen == {True, False}


def test_nothing_offers_another_players_seat_or_a_file(short):
    tab = Tab(short).press("begin veteran lrdg").settle()
    assert not [key for key in tab.acts() if key.startswith(("seat", "forecast", "umpire on", "sheet journal"))]
    tab.send("link", shortcut="u")
    assert not tab.page.sitting.table.umpiring
    assert "umpire on" in Tab(short.replace(special_rules="Night.")).press("begin veteran lrdg").acts()


def test_a_game_that_goes_on_in_another_tab_is_left_to_it(short):
    first = Tab(short).press("begin veteran lrdg")
    second = first.reloaded()
    second.move(random.Random(1))
    first.send("page", stored={"1": second.storage["1"]})
    assert first.showing["show"] == "briefing" and "another tab" in first.text("html")
    assert first.press("reopen 1").game.decisions == second.game.decisions != []


def test_what_the_browser_has_spoilt_is_passed_over(short):
    tab = Tab(short, {"1": "zz", "2": "00", "3": None, "pace": "warp"}, game="1")
    assert not tab.showing and tab.press("begin veteran lrdg").page.sitting.table.pace == "steady"
