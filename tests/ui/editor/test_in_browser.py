import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

import workbench as wb
from tests.support import CASES
from tests.support.table import click_move

pytestmark = pytest.mark.browser

CROSSING = """\
title: The crossing
tiles:
  camp: {at: [0, 0], terrain: desert}
  bridge: {at: [1, 0], terrain: desert}
  well: {at: [2, 0], terrain: oasis}
  fort: {at: [3, 0], terrain: building}
objectives: {well: 1}
sides:
  lrdg:
    deck: {sergeant: 4}
    units: {sergeant: camp}
    scouted: [bridge, well]
    victory: [{points: 1}]
  italy:
    deck: {fog: 4}
    units: {rifleman: fort}
    victory: [{survive: 9}]
"""


def control(notebook, key):
    return notebook.page.locator(f'.wb-editor [data-act="{key}"]').first


def tile(name):
    return f'.wb-map [data-tile="{name}"]'


def slot(cell):
    return f'[data-slot="{cell}"]'


def piece(key):
    return f'.wb-map [data-piece="{key}"]'


def drop(notebook, item, target, becomes=None):
    notebook.drag(f'[data-drag="{item}"]', target)
    expect(notebook.page.locator(f'[data-mark="{becomes or item}"]')).to_be_attached()


@pytest.mark.slow
def test_a_scenario_is_built_from_blank_by_gestures_alone(lab):
    notebook = lab.open(["import workbench as wb\nwb.edit(meter=False)"])
    page = notebook.page
    notebook.drag(slot("0,0"), slot("3,0"), slot("3,1"), slot("0,1"))
    expect(page.locator("[data-tile]")).to_have_count(8)
    notebook.drag('[data-drag="terrain building"]', tile("T4"))
    expect(page.locator(tile("T4"))).to_have_attribute("data-tip", re.compile("Building"))

    drop(notebook, "vehicle lrdg truck", tile("T1"))
    for soldier in ("scout", "engineer"):
        drop(notebook, f"soldier lrdg {soldier}", piece("vehicle lrdg truck"))
        control(notebook, f"add_cards lrdg {soldier} 2").click()
    drop(notebook, "structure", tile("T3"), "structure structure")
    control(notebook, "rename_structure structure").fill("depot")
    page.keyboard.press("Enter")
    expect(page.locator(piece("structure depot"))).to_be_visible()
    drop(notebook, "exit lrdg", tile("T8"), "exit 0")

    # By keyboard: the cursor rests where the last click was.
    control(notebook, "show_side italy").click()
    notebook.click(tile("T3"))
    control(notebook, "hold soldier italy rifleman").press("Enter")
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator('[data-on="T4"] [data-piece="soldier italy rifleman"]')).to_be_visible()

    control(notebook, "show_tab decks").click()
    for side in ("lrdg", "italy"):
        control(notebook, f"usual_deck {side}").click()
    expect(control(notebook, "set_cards italy deck fog")).to_have_value("2")
    more = control(notebook, "set_cards italy deck fog").locator("+ button")
    more.dblclick()
    control(notebook, "rest_to_supply italy").focus()
    page.keyboard.press("Control+z")
    expect(control(notebook, "set_cards italy deck fog")).to_have_value("3")

    control(notebook, "show_tab victory").click()
    control(notebook, "add_condition lrdg sides lrdg victory 0").select_option("demolish")
    expect(page.locator(".entry")).to_have_count(1)
    control(notebook, "add_condition lrdg sides lrdg victory 0").select_option("escape")
    control(notebook, "set_counted sides lrdg victory 0 escape engineer").check()
    control(notebook, "add_condition italy sides italy victory 0").select_option("eliminate")
    expect(page.locator(".sentence").first).to_have_text("To win, LRDG must demolish depot and escape with Engineer.")

    control(notebook, "show_tab story").click()
    control(notebook, "set_text briefing en").press_sequentially("Go\nhome")
    control(notebook, "set_text title en").fill("First $raid$")
    page.keyboard.press("Control+s")
    expect(page.locator(".dialog input")).to_have_value("first-raid.yaml")
    page.keyboard.press("Enter")
    expect(page.locator(".wb-notice")).to_contain_text("Saved as first-raid.yaml")
    expect(page.locator(".unsaved")).to_have_count(0)

    file = notebook.path.parent / "first-raid.yaml"
    checked = subprocess.run([sys.executable, "-m", "workbench", "check", file], capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout
    scenario = wb.load(file)
    assert scenario.briefing == "Go\nhome"
    assert scenario.sides["lrdg"].vehicles["truck"].crew == {"driver": "scout", "gun": "engineer"}
    assert (scenario.structures["depot"].tile, scenario.exits[0].tile, scenario.title) == ("T3", "T8", "First $raid$")
    assert not notebook.errors


def test_a_map_is_split_restored_and_played_to_a_win(lab, tmp_path):
    (tmp_path / "crossing.yaml").write_text(CROSSING)
    notebook = lab.open(
        ["import workbench as wb", 'wb.edit("crossing.yaml", meter=False)'], files=[tmp_path / "crossing.yaml"]
    )
    page, split = notebook.page, notebook.page.locator('[data-code="disconnected-map"]')
    notebook.command("notebook:insert-cell-below")
    cells = page.locator(".jp-Cell").count()

    notebook.click(tile("bridge"))
    page.keyboard.press("Delete")
    expect(page.locator(".dialog")).to_contain_text("markers of LRDG")
    for reached in ("cancel", "close_dialog", "answer remove"):
        page.keyboard.press("Tab")
        expect(control(notebook, reached)).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(tile("bridge"))).to_have_count(0)
    split.locator("button").first.click()
    expect(page.locator('[data-tint="camp"]')).to_be_attached()
    page.keyboard.press("Control+z")
    expect(split).to_have_count(0)
    expect(page.locator(tile("bridge"))).to_be_visible()
    for key in "abddz":
        page.keyboard.press(key)

    control(notebook, "play_test").click()
    for move in ("bid sergeant", "sergeant move bridge", "sergeant move well", "sergeant control"):
        click_move(notebook, f"lrdg {move}")
    expect(page.locator('[data-prompt="over"]')).to_contain_text("LRDG wins")
    control(notebook, "come_back").click()
    expect(page.locator(".wb-table")).to_have_count(0)
    expect(page.locator(tile("bridge"))).to_be_visible()
    assert page.locator(".jp-Cell").count() == cells
    assert not notebook.errors


@pytest.mark.slow
def test_a_draft_outlives_its_cell_and_its_kernel(lab):
    cell = 'import workbench as wb\neditor = wb.edit("raid.yaml"); editor'
    notebook = lab.open([cell], files=[CASES / "raid.yaml", CASES / "roster.yaml"], locale="fr-FR")
    page, moved = notebook.page, notebook.page.locator('[data-on="palms"] [data-piece="soldier lrdg gunner"]')
    expect(control(notebook, "show_tab decks")).to_have_text("Pioches")
    notebook.drag(piece("soldier lrdg gunner"), tile("palms"))
    expect(moved).to_be_visible()

    notebook.run_cell(0)
    expect(page.locator(".wb-notice")).to_contain_text("conservé")
    expect(moved).to_be_visible()

    notebook.kill_kernel()
    notebook.run_cell(0)
    expect(page.locator(".dialog")).to_contain_text("raid.yaml")
    expect(moved).to_have_count(0)
    control(notebook, "answer recover").click()
    expect(moved).to_be_visible()


@pytest.mark.slow
def test_fields_files_and_the_window(lab):
    notebook = lab.open(["import workbench as wb\neditor = wb.edit(meter=False); editor"])
    page = notebook.page
    page.locator(".menu summary").click()
    control(notebook, "ask_open").click()
    control(notebook, "upload").set_input_files([CASES / "raid.yaml", CASES / "roster.yaml"])
    expect(page.locator("[data-tile]")).to_have_count(18)

    page.locator(".wbe-bar [data-window]").click()
    assert page.locator(".wb-editor").bounding_box() == {"x": 0, "y": 0, "width": 1366, "height": 768}
    drop(notebook, "objective", tile("palms"), "objective palms")

    control(notebook, "show_tab roster").click()
    defences = [
        control(notebook, f"set_value roster sides lrdg cards {card} defence")
        for card in ("scout", "engineer", "saboteur")
    ]
    defences[0].click(click_count=3)
    page.keyboard.type("7\n8\n-1\n")
    expect(page.locator(".wb-notice")).to_contain_text("cannot be negative")
    for field, value in zip(defences, "785", strict=True):
        expect(field).to_have_value(value)
    page.keyboard.press("Control+z")
    expect(defences[1]).to_have_value("4")

    control(notebook, "show_tab source").click()
    control(notebook, "type_source").press("Control+End")
    page.keyboard.type("round_limit: x")
    page.keyboard.press("Control+Enter")
    expect(page.locator(".problems")).to_contain_text("whole number")
    for key in ("Backspace", "7", "Control+Enter"):
        page.keyboard.press(key)
    notebook.until("editor.scenario.round_limit == 7")

    page.locator(".menu summary").click()
    with page.expect_download() as download:
        control(notebook, "download").click()
    assert wb.load(download.value.path()).round_limit == 7
    assert not notebook.errors


@pytest.mark.slow
def test_typing_outlives_the_language_switch_a_refusal_and_the_kernel(lab):
    notebook = lab.open(["import workbench as wb\neditor = wb.edit(meter=False); editor"], locale="fr-FR")
    page = notebook.page
    control(notebook, "show_tab story").click()
    control(notebook, "set_text title fr").press_sequentially("Embuscade")
    control(notebook, "switch_language en").click()
    expect(control(notebook, "show_tab decks")).to_have_text("Decks")
    page.locator(".story input").first.press_sequentially("Ambush")

    control(notebook, "show_tab roster").click()
    actions, adder = control(notebook, "type_actions roster sides lrdg cards scout"), page.locator(".adder input").first
    actions.fill("Move 1, Attack")
    adder.press_sequentially("Scout\n")
    expect(adder).to_have_attribute("aria-invalid", "true")
    expect(actions).to_have_value("Move 1, Attack")
    page.keyboard.type(" 2\n")
    notebook.until("'scout-2' in editor.scenario.army('lrdg').cards")

    control(notebook, "show_tab source").click()
    control(notebook, "type_source").press("Control+End")
    page.keyboard.type("round_limit: nine")
    notebook.run("from workbench.files.autosave import Autosave")
    notebook.until("any(each.typed and each.typed.text.endswith('nine') for each in Autosave().offers(None))")
    notebook.kill_kernel()
    page.locator(".wb-stopped button").dblclick(delay=60)
    expect(page.locator(".problems")).to_contain_text("nine")
    control(notebook, "revert_source").dblclick(delay=60)
    expect(page.locator(".problems li")).to_have_count(0)
    notebook.settle()
    page.keyboard.press("Control+s")
    expect(page.locator(".dialog input")).to_have_value("ambush.yaml")
    assert notebook.value("dict(editor.scenario.title)") == {"fr": "Embuscade", "en": "Ambush"}
    assert not notebook.errors
