import pytest
from playwright.sync_api import expect

from tests.support.clipping import SMALL_SCREEN, clipped
from tests.support.recipes import GESTURES

pytestmark = [pytest.mark.browser, pytest.mark.slow]

CELL = """
import workbench as wb
from tests.support.recipes import essence
from tests.support.twists import twisted
editor = wb.edit(twisted(), meter=False); editor
"""
COUNT = "for (const name of ['pointerdown', 'keydown']) addEventListener(name, () => window.gestures++, true)"


def perform(notebook, kind, *where):
    if kind in ("press", "tick"):
        notebook.click(f'.wb-editor [data-act="{where[0]}"]')
    elif kind == "counter":
        notebook.click(f'.wb-map [data-piece="{where[0].partition("/")[2]}"]')
    else:
        notebook.drag(*(f'.wb-map [data-tile="{tile}"]' for tile in where))
    notebook.answered()


def test_each_twist_is_made_from_its_recipe_in_under_ten_gestures(lab):
    """The page counts them: each press of a key or of the mouse's button."""
    notebook = lab.open([CELL], locale="fr-FR")
    page, counts = notebook.page, {}
    page.set_viewport_size(SMALL_SCREEN)
    expect(page.locator(".wb-map [data-tile]")).to_have_count(18)
    page.evaluate(COUNT)
    for name, gestures in GESTURES.items():
        page.evaluate("window.gestures = 0")
        for gesture in gestures[:-1]:
            perform(notebook, *gesture)
        assert clipped(page, ".wb-editor") == [], name
        perform(notebook, *gestures[-1])
        counts[name] = page.evaluate("window.gestures")
        assert notebook.value(f"essence(editor.scenario) == essence(twisted({name!r}))"), name
        for key in ("undo", "open_rule recipes", "show_tab map"):
            perform(notebook, "press", key)
    assert counts == {name: len(gestures) for name, gestures in GESTURES.items()}
    assert max(counts.values()) < 10
    assert notebook.errors == []
