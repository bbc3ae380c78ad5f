"""On a small laptop, no word of the table is cut off, whatever it shows."""

import pytest
from playwright.sync_api import expect

from tests.support.clipping import SMALL_SCREEN, clipped

pytestmark = pytest.mark.browser
CELL = """
import workbench as wb
from tests.support.tour import crowded, tour
table = wb.play(crowded({size}), seed=1, open_hands=True)
table
"""
ARRANGED = "async () => { for (let frames = 3; frames--; ) await new Promise(requestAnimationFrame) }"
PROMPTS = {"bid", "play", "aim", "follow", "take", "assign", "past", "curtain", "paused", "over", "draw", "die"}


@pytest.mark.slow
@pytest.mark.parametrize("locale", ["fr-FR", "en-GB"])
@pytest.mark.parametrize("beside", [True, False])
def test_no_state_of_the_table_cuts_a_word_off(lab, locale, beside):
    notebook = lab.open([CELL.format(size="2, 4" if beside else "6, 2")], locale=locale, sidebar=beside)
    page, found, met = notebook.page, {}, set()
    page.set_viewport_size(SMALL_SCREEN)
    expect(page.locator(".wb-round")).to_contain_text("Manche" if locale == "fr-FR" else "Round")
    expect(page.locator(".wb-panel[data-beside]")).to_have_count(int(beside))

    narrow = page.add_style_tag(content=".wb-action span { flex: none !important; width: 30px; overflow: hidden }")
    assert clipped(page, ".wb-table"), "the check misses an action that is cut"
    narrow.evaluate("style => style.remove()")

    notebook.run("stops = tour(table)")
    while stop := notebook.value("next(stops, None)"):
        name, prompt = stop
        page.wait_for_selector(f'[data-prompt="{prompt}"]', state="attached")
        page.evaluate(ARRANGED)
        on_the_map = [words for words in page.locator(".wb-map text").all_text_contents() if "…" in words]
        found |= dict.fromkeys([*clipped(page, ".wb-table"), *on_the_map], name)
        met.add(prompt)
    assert (found, met) == ({}, PROMPTS)
