"""The meter, the balance panel and the progress bar, in real JupyterLab."""

import re

import psutil
import pytest
from playwright.sync_api import expect

from tests.support.clipping import SMALL_SCREEN, clipped

pytestmark = pytest.mark.browser

CELL = """
import workbench as wb
from tests.support.duels import sapper
%env WORKBENCH_TRAINING_GAMES=12000
editor = wb.edit(sapper(2))
editor
"""


def settled_rate(page):
    page.wait_for_selector('[data-meter="final"]')
    return float(page.locator('.wb-meter [data-side="lrdg"]').get_attribute("data-rate"))


@pytest.mark.slow
def test_the_meter_moves_after_a_decisive_edit_and_one_click_evens_it_out(lab):
    notebook = lab.open([CELL])
    page, meter = notebook.page, notebook.page.locator(".wb-meter")
    assert settled_rate(page) == pytest.approx(0.9, abs=0.02)
    expect(meter).to_contain_text("Heavily favours Raiders")

    notebook.click('.wb-map [data-piece="structure depot"]')
    page.locator('.wbe-inspector [data-act*="defence"]').first.fill("9")
    page.keyboard.press("Enter")
    expect(meter).to_contain_text("Heavily favours Garrison")
    assert settled_rate(page) == pytest.approx(0.2, abs=0.02)
    expect(meter).to_contain_text(re.compile("Last edit: −(6[89]|7[012]) points"))

    page.click('[data-act="show_tab balance"]')
    expect(page.locator(".wb-levers")).to_be_visible()
    for lever in page.locator('[data-act^="set lever"]:not([data-act$="defence"])').all():
        lever.dispatch_event("click")
    page.click('[data-act="start tune"]')
    expect(page.locator(".wb-choice")).to_contain_text("The defence of depot is 6 instead of 9.")
    page.click('[data-act="apply 1"]')
    expect(meter.locator(".wb-head")).to_have_text(re.compile("^(Roughly even|Even)$"))
    page.keyboard.press("Control+z")
    expect(meter).to_contain_text("Heavily favours Garrison")

    workers = [psutil.Process(pid) for pid in notebook.value("editor._meter.pool.pids")]
    notebook.run("editor.close()")
    assert workers
    assert not any(worker.is_running() for worker in workers)
    assert notebook.errors == []


@pytest.mark.slow
def test_the_stop_button_keeps_the_finished_games(lab):
    cells = ["import workbench as wb", "result = wb.simulate(wb.load(wb.bundled()[0]), games=10**7, workers=2)\nresult"]
    notebook = lab.open(cells, run=False)
    page = notebook.page
    page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
    expect(page.locator(".jp-OutputArea .progress")).to_be_visible()
    notebook.command("kernelmenu:interrupt")
    expect(page.locator(".wb-balance")).to_contain_text("Stopped early")
    expect(page.locator(".jp-OutputArea .progress")).to_have_count(0)
    assert 0 < notebook.value("result.games") < 10**7
    assert notebook.value("__import__('multiprocessing').active_children()") == []


@pytest.mark.slow
def test_the_verdict_and_its_lessons_fit_a_small_screen_in_both_languages(lab):
    cell = CELL.replace("duels import sapper", "exploit import back_door").replace("sapper(2)", "back_door(steps=2)")
    notebook = lab.open([cell.replace("12000", "3000")])
    page = notebook.page
    page.set_viewport_size(SMALL_SCREEN)
    page.wait_for_selector('[data-meter="final"]')
    notebook.run("editor.scenario = editor.scenario.replace(round_limit=2)")
    page.wait_for_selector('[data-meter="final"]:has(.wb-change b)')
    notebook.run("editor.undo()")
    page.click('[data-act="show_tab balance"]')
    page.click('[data-act="turn_to report"]')
    page.dblclick('[data-act="start report"]')
    for language, words in (("fr", "Un plan dominant"), ("en", "A dominant plan")):
        notebook.click(f'[data-act="switch_language {language}"]')
        expect(page.locator(".wb-lessons")).to_contain_text(words)
        page.wait_for_selector('[data-meter="final"]')
        assert clipped(page, ".wb-editor") == []
    page.locator('[data-act^="watch_lesson"]').first.click()
    expect(page.locator(".wb-table")).to_be_visible()
    assert notebook.errors == []
