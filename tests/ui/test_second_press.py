"""A second click, or a held or repeated key, never acts on what the first one brought up."""

import pytest
from playwright.sync_api import expect

from tests.support import CASES

pytestmark = pytest.mark.browser

CELL = """
import ipywidgets, workbench as wb
from workbench.ui.common.jobs import TURN

field, place = wb.load("firing-range.yaml"), ipywidgets.VBox()
draws = {"lrdg": ["fog", "scout", "gunner", "antitank"], "italy": ["fog", "rifleman", "crewman", "driver"]}
BIDS = ["lrdg bid fog", "italy bid fog"]

def show(widget):
    global shown
    shown = widget
    old, place.children = place.children, [widget]
    for each in old:
        each.close()

def table(*moves, **options):
    game = wb.Game(field, seed=1, draws=draws)
    for move in moves:
        game.play(move)
    show(wb.play(game, players=("person", "person"), **options))

place
"""
DICE = "list(shown._state.game.entering.dice)"


@pytest.fixture(scope="module")
def notebook(jupyterlab):
    with jupyterlab.open([CELL], files=[CASES / "firing-range.yaml", CASES / "roster.yaml"]) as notebook:
        yield notebook
        assert not notebook.errors


def show(notebook, code):
    notebook.page.evaluate("document.querySelector('.wb-shell')?.classList.add('old')")
    notebook.run(code)
    expect(notebook.page.locator(".wb-shell[tabindex]:not(.old) .wb-map")).to_be_attached()


def do(command):
    return f'button[data-act="{command}"]'


def act(key):
    return f'[data-act="{key}"]'


def moves(notebook):
    return notebook.value("[str(move) for move in shown.game.moves]")


def double_click(notebook, first, second=None):
    """The slowest that a system allows: what the first click brings up is there, and `second` is under the pointer."""
    mouse = notebook.page.mouse
    notebook.click(first)
    notebook.settle()
    if second:
        mouse.move(*notebook.point(second))
    mouse.down(click_count=2)
    mouse.up(click_count=2)
    notebook.settle()


def test_bid_does_not_lift_the_curtain(notebook):
    page = notebook.page
    show(notebook, "table()")
    page.click(do("lift lrdg"))
    notebook.settle()
    double_click(notebook, do("play lrdg bid fog"), do("lift italy"))
    assert notebook.value("shown._state.viewer.curtained")
    # The control: a click of its own does lift it.
    page.click(do("lift italy"))
    expect(page.locator(do("play italy bid fog"))).to_be_visible()


@pytest.mark.parametrize("key", ["Enter", pytest.param("Space", marks=pytest.mark.slow)])
def test_a_held_key_bids_and_no_more(notebook, key):
    page = notebook.page
    show(notebook, "table()")
    page.click(do("lift lrdg"))
    page.focus(do("play lrdg bid fog"))
    page.keyboard.down(key)
    if key == "Enter":
        expect(page.locator(do("lift italy"))).to_be_focused()
    notebook.settle()
    page.keyboard.down(key)
    page.keyboard.up(key)
    notebook.settle()
    assert notebook.value("shown._state.viewer.curtained") and len(moves(notebook)) == 1


def roll_two_dice(notebook):
    show(notebook, "table(*BIDS, open_hands=True, table_mode=True)")
    for command in ("aim lrdg gunner attack", "pick rifleman"):
        notebook.page.click(do(command))


@pytest.mark.slow
def test_presses_made_while_the_kernel_is_busy_count_once(notebook):
    page = notebook.page
    roll_two_dice(notebook)
    face = notebook.point(do("answer 3"))
    notebook.settle()

    def drum():
        page.focus(do("answer 4"))
        for _ in range(3):
            page.keyboard.down("Enter")
            page.keyboard.up("Enter")

    for hurry, entered in [(lambda: [page.mouse.click(*face) for _ in range(3)], [3]), (drum, [4])]:
        notebook.run("TURN.acquire()")
        hurry()
        notebook.run("TURN.release()")
        notebook.settle()
        assert notebook.value(DICE) == entered
        page.keyboard.press("Control+z")
        notebook.until(f"not {DICE}")


def test_a_die_face_enters_one_die(notebook):
    roll_two_dice(notebook)
    double_click(notebook, do("answer 5"))
    assert notebook.value(DICE) == [5]


def test_stop_here_done_and_end_the_turn_each_do_one_thing(notebook):
    page = notebook.page
    show(notebook, "table(*BIDS, 'lrdg antitank board truck gun', open_hands=True)")
    double_click(notebook, do("play lrdg done"), do("play lrdg end"))
    page.click(do("aim lrdg scout scout"))
    page.click(do("pick camp"))
    notebook.settle()
    double_click(notebook, do("play lrdg scout scout camp"), do("play lrdg end"))
    double_click(notebook, do("play lrdg end"), do("play italy end"))
    assert moves(notebook)[3:] == ["lrdg done", "lrdg scout scout camp", "lrdg end"]
    # Undo is meant to be pressed again and again.
    page.dblclick(do("undo"))
    notebook.until("len(shown.game.moves) == 4")
    for _ in range(3):
        page.keyboard.down("e")
    page.keyboard.up("e")
    notebook.settle()
    assert moves(notebook)[4:] == ["lrdg end"]


def test_a_bin_removes_one_goal_or_card_and_the_eraser_one_piece(notebook):
    page = notebook.page
    goals = "[{'survive': 3}, {'survive': 4}, {'survive': 5}]"
    sides = f"field.sides | {{'lrdg': field.sides['lrdg'].replace(victory={goals})}}"
    show(notebook, f"show(wb.edit(field.replace(sides={sides}), meter=False))")
    page.click(act("hold erase"))
    expect(page.locator(".wb-board")).to_have_attribute("data-mode", "paint")
    gunner = notebook.point('.wb-map [data-piece="soldier lrdg gunner"]')
    page.mouse.dblclick(*gunner)
    page.click(act("show_tab victory"))
    double_click(notebook, act("remove_goal lrdg 0"))
    assert notebook.value("[goal.survive for goal in shown.scenario.sides['lrdg'].victory]") == [4, 5]
    page.click(act("show_tab roster"))
    double_click(notebook, '[data-act^="remove_entry"]')
    expect(page.locator(".wb-editor:focus-within")).to_be_attached()
    assert notebook.value("shown._state.doc.draft.history._position") == 3
    assert notebook.value("(len(shown.scenario.tiles), 'gunner' in shown.scenario.sides['lrdg'].units)") == (5, False)
