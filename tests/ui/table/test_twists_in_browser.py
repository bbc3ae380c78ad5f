"""A game with special rules, played with the mouse on a small laptop."""

import pytest
from playwright.sync_api import expect

from tests.support.clipping import SMALL_SCREEN, clipped
from tests.support.table import click_move, press

pytestmark = [pytest.mark.browser, pytest.mark.slow]
CELL = """
import workbench as wb
from tests.support.positions import scenario

lrdg = {
    "units": {"scout": {"tile": ["a", "b"]}, "saboteur": "b", "gunner": {"tile": ["a", "b"], "enters": "on-play"}},
    "deck": {"fog": 1, "scout": 1, "saboteur": 1, "gunner": 1},
    "victory": [{"carry": ["codes"], "fired": ["cleared"], "demolish": ["depot"]}],
}
italy = {"units": {"rifleman": "e"}, "deck": {"fog": 2, "rifleman": 2}, "victory": [{"eliminate": 3}]}
mines = {
    "name": {"en": "Minefield", "fr": "Champ de mines"},
    "side": "lrdg",
    "when": {"enters": ["c"]},
    "do": [{"attack": {"dice": 1, "target": "it"}}, {"track": {"alarm": 1}}],
}
cleared = {"name": {"en": "Cut the wire", "fr": "Couper les barbelés"}, "side": "lrdg", "when": {"card": ["gunner"]}}
special = {
    "structures": {"depot": {"tile": "e", "defence": 6}},
    "tracks": {"alarm": 0},
    "tokens": {"codes": {"tile": "b", "name": {"en": "Code book", "fr": "Carnet de codes"}}},
    "events": {"mines": mines, "cleared": cleared},
    "modifiers": {"alert": {"side": "italy", "while": {"track": {"alarm": 1}}, "defence": 2}},
}
table = wb.play(scenario(lrdg, italy, initiative="lrdg", at_limit="draw", **special), seed=1, open_hands=True)
table
"""
OPENING = ["lrdg bid fog", "italy bid fog", "lrdg gunner enter a", "lrdg gunner use cleared"]


@pytest.mark.parametrize("locale", ["en-GB", "fr-FR"])
def test_from_the_choice_of_a_tile_to_a_hopeless_game(lab, locale):
    notebook = lab.open([CELL], locale=locale)
    page, french = notebook.page, locale == "fr-FR"
    page.set_viewport_size(SMALL_SCREEN)

    def asks(kind):
        expect(page.locator(".wb-prompt")).to_have_attribute("data-prompt", kind)
        notebook.answered()
        assert clipped(page, ".wb-table") == []

    asks("place")
    notebook.click('.wb-table [data-tile="b"]')
    for move in OPENING:
        asks("bid" if "bid" in move else "follow" if "use" in move else "play")
        click_move(notebook, move)
    click_move(notebook, "lrdg scout pickup codes")

    press(notebook, "sheet game")
    page.locator('[data-act="box"]').click()
    asks("play")
    click_move(notebook, "lrdg saboteur stalk c")
    asks("risk")
    expect(page.locator(".wb-prompt")).to_contain_text("Champ de mines" if french else "Minefield")
    page.locator('[data-act="dare lrdg saboteur stalk c once"]').dblclick()
    asks("die")
    press(notebook, "answer 9")
    expect(page.locator('[data-track="alarm"] b')).to_have_text("1")
    expect(page.locator(".wb-glance [data-on]")).to_contain_text("alert")
    expect(page.locator(".wb-ending")).to_contain_text("ne peut plus gagner" if french else "can no longer win")
    asks("play")

    before = notebook.value("table.game.snapshot()")
    notebook.kill_kernel()
    notebook.run_all()
    press(notebook, "offer resume")
    assert notebook.value("table.game.snapshot()") == before
    press(notebook, "back")  # the hands stay hidden
    press(notebook, "concede lrdg")
    asks("over")
    assert notebook.value("(table.game.winner, table.notice)") == ("italy", "")
    assert notebook.errors == []
