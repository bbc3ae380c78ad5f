"""A panel whose kernel is gone says so, and one button brings it back."""

import pytest
from playwright.sync_api import expect

from tests.support import CASES
from tests.support.lab import wait_for
from tests.support.table import press
from workbench.cli.workspace import furnish

pytestmark = [pytest.mark.browser, pytest.mark.slow]


def act(notebook, key):
    return notebook.page.locator(f'[data-act="{key}"]:visible').first


def test_a_new_scenario_comes_back_after_a_crash_and_from_a_saved_notebook(lab, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(lab.folder.with_name("jupyter_data_dir")))
    furnish(lab.folder / "newcomer")
    notebook = lab.visit(lab.folder / "newcomer" / "start.ipynb", run=False)
    notebook.page.get_by_role("button", name="Start the workbench").click()
    page, tiles = notebook.page, notebook.page.locator("[data-tile]")
    for key in ("switch_language fr", "ask_new", "start_blank"):
        act(notebook, key).click()
    expect(page.locator(".dialog")).to_have_count(0)
    notebook.settle()
    notebook.drag('[data-slot="0,0"]', '[data-slot="2,0"]')
    expect(tiles).to_have_count(3)
    wait_for(lambda: notebook.value("bool(editor._state.doc.draft._store.file)"), "the autosave")
    expect(page.locator(".wb-stopped, .wb-asleep:visible")).to_have_count(0)

    page.locator("[data-window]").click()
    notebook.kill_kernel()
    page.locator(".wb-stopped").get_by_role("button", name="Relancer").click()
    expect(page.locator(".wb-stopped")).to_have_count(0)
    expect(page.locator(".wbe-bar")).to_contain_text("Non enregistré")
    expect(tiles).to_have_count(3)

    notebook.command("docmanager:save")
    notebook.close()
    notebook = lab.visit(notebook.path, run=False)
    page = notebook.page
    expect(page.locator(".wb-asleep")).to_be_visible()
    expect(page.get_by_text("model not found")).to_be_hidden()
    page.locator(".wb-asleep button").click()
    page.locator('[data-act^="recover"]').click()
    expect(page.locator("[data-tile]")).to_have_count(3)
    assert not notebook.errors


def test_a_table_comes_back_after_a_restart_with_the_cells_above_it(lab):
    cells = ["import workbench as wb", 'wb.play("firing-range.yaml", seed=1, open_hands=True)', "below = True"]
    notebook = lab.open(cells, files=[CASES / "firing-range.yaml", CASES / "roster.yaml"])
    page = notebook.page
    page.locator('[data-act^="play lrdg bid"]').first.click()
    expect(page.locator(".wb-prompt")).to_have_attribute("data-side", "italy")
    notebook.settle()
    notebook.restart_kernel()
    page.locator(".wb-stopped button").click()
    expect(page.locator(".wb-stopped")).to_have_count(0)
    press(notebook, "offer resume")
    expect(page.locator(".wb-prompt")).to_have_attribute("data-side", "italy")
    assert not notebook.value("'below' in dir()")


def test_the_first_result_of_a_notebook_is_in_the_browsers_language(lab):
    for locale, words in [("fr-FR", "Le poste de transmissions"), ("en-GB", "The signal post")]:
        with lab.open(['import workbench as wb\nwb.check("signal-post")'], locale=locale) as notebook:
            expect(notebook.page.locator(".jp-OutputArea")).to_contain_text(words)
