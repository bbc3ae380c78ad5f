"""The main browser tests again, in the system's own Firefox, driven through WebDriver BiDi."""

import os

import pytest
from playwright.sync_api import Locator, Playwright

from tests.support.lab import Lab
from tests.support.table import DOWNLOADS
from tests.support.visitor import find_firefox, launched
from tests.ui.editor import test_in_browser as editor
from tests.ui.table import test_in_browser as table

pytestmark = [pytest.mark.browser, pytest.mark.slow]

test_a_scenario_is_built_from_blank = editor.test_a_scenario_is_built_from_blank_by_gestures_alone
test_a_map_is_split_restored_and_played = editor.test_a_map_is_split_restored_and_played_to_a_win
test_a_whole_game_against_a_bot = table.test_a_whole_game_against_a_bot_with_a_dead_kernel_on_the_way
test_a_hot_seat_game = table.test_a_hot_seat_game_with_a_vehicle_a_demolition_and_an_escape
test_a_hurried_player = table.test_a_hurried_player_loses_nothing_and_sees_no_hand


@pytest.fixture(scope="module")
def firefox(jupyterlab):
    """The session's JupyterLab, in another browser."""
    if find_firefox() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("these tests need firefox on PATH")
    # A thread can run only one Playwright, and a browser has no public way back to its own.
    playwright = Playwright(jupyterlab.browser.browser_type._impl_obj._playwright)
    downloads = jupyterlab.folder / DOWNLOADS
    downloads.mkdir()
    with launched(playwright, "firefox", downloads) as browser:
        lab = Lab(browser, jupyterlab.url, jupyterlab.token, jupyterlab.folder)
        lab._numbers = jupyterlab._numbers
        yield lab


def type_over(field, text):
    """Through BiDi, `fill` sets a value by script, and Enter then reports no change. Real keys do."""
    field.select_text()
    field.press_sequentially(text) if text else field.press("Delete")


@pytest.fixture
def lab(firefox, monkeypatch):
    monkeypatch.setattr(Locator, "fill", type_over)
    yield firefox
    assert firefox.notebooks, "the test did not run in Firefox"
    while firefox.notebooks:
        firefox.notebooks.pop().close()
