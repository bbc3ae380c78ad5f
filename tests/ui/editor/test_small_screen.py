"""At 1366×657, no word of the editor is cut off, in either language."""

import pytest
from playwright.sync_api import expect

from tests.support import CASES
from tests.support.clipping import SMALL_SCREEN, clipped
from workbench.ui.editor.toolbar import TABS

pytestmark = pytest.mark.browser


class Tour:
    def __init__(self, notebook):
        self.notebook, self.page, self.cut = notebook, notebook.page, {}

    def keys(self, start):
        shown = self.page.locator(f'.wb-editor [data-act^="{start}"]:visible')
        return shown.evaluate_all("all => all.map(each => each.dataset.act)")

    def look(self, name):
        self.notebook.answered()
        for words in clipped(self.page, ".wb-editor"):
            self.cut.setdefault(words, name)

    def use(self, key):
        # By script, as a mouse would have to wait for each press to settle.
        self.page.locator(f'.wb-editor [data-act="{key}"]').first.dispatch_event("click")
        self.look(key)

    def tabs(self):
        for tab in reversed(TABS):
            self.use(f"show_tab {tab}")
            for key in self.keys("show_page") + self.keys("show_side"):
                self.use(key)

    def pieces(self):
        keys = self.page.locator(".wb-map [data-piece]").evaluate_all("all => all.map(each => each.dataset.piece)")
        # The longest of each kind.
        for key in {key.split()[0]: key for key in sorted(keys, key=len)}.values():
            self.notebook.run(f"editor._command(lambda: editor._state.selection.select_piece({key!r}))")
            self.look(key)
        self.notebook.run("editor._command(lambda: editor._state.selection.select(list(editor.scenario.tiles)[:1]))")
        self.look("tile")


def tour(lab, scenario, *, thorough):
    notebook = lab.open(
        ["import workbench as wb\neditor = wb.home(meter=False); editor"],
        files=[CASES / "raid.yaml", CASES / "roster.yaml"],
    )
    notebook.page.set_viewport_size(SMALL_SCREEN)
    expect(notebook.page.locator(".home")).to_be_visible()
    visit = Tour(notebook)
    for language in ("fr", "en") if thorough else ("fr",):
        visit.use(f"switch_language {language}")
        visit.use(scenario)
        visit.tabs()
        if thorough:
            visit.pieces()
            for dialog in ("ask_new", "ask_open", "ask_export", "show_keys"):
                visit.use(dialog)
                visit.use("close_dialog")
        visit.use("go_home")
    return visit


@pytest.mark.slow
def test_the_home_screen_and_every_tab_in_french(lab):
    visit = tour(lab, "open example great-raid", thorough=False)
    assert visit.cut == {}
    visit.page.add_style_tag(content=".home h3 { max-width: 30px; overflow: hidden; white-space: nowrap }")
    assert "Exemples" in clipped(visit.page, ".wb-editor")


@pytest.mark.slow
def test_both_languages_with_the_inspectors_and_dialogs(lab):
    for scenario in ("open file raid.yaml", "open example landing-ground"):
        visit = tour(lab, scenario, thorough=True)
        visit.notebook.close()
        assert visit.cut == {}
