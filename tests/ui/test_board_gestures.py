import pytest
from playwright.sync_api import expect

from tests.support import CASES

pytestmark = pytest.mark.browser

CELL = """
import threading, ipywidgets, workbench as wb
from workbench.render.overlay import Mark, Overlay
from workbench.ui.board.widget import BoardWidget
from workbench.ui.common.shell import Shell
from workbench.ui.common.jobs import call_soon

raid, seen = wb.load("raid.yaml"), []
board = BoardWidget(mode="move", slots=True)
board.layout.height = "480px"
tray = ipywidgets.HTML('<span data-drag="sniper">Sniper</span>')
keys = {"ctrl+z": lambda: seen.append("undo"), "b": lambda: 1 / 0, "d": lambda: shell.download("é.txt", "été")}
shell = Shell([tray, board], shortcuts=keys, draw=lambda: board.show(raid))
board.on_gesture(seen.append)
board.show(raid)

def brief(gesture):
    spots = [gesture.at, gesture.to] if gesture.to else gesture.spots or [gesture.at]
    words = [spot.piece.key if spot.piece else spot.tile or spot.cell for spot in spots]
    return [gesture.kind, *words, *filter(None, [gesture.item, gesture.adding and "shift"])]
"""


def tile(name):
    return f'[data-tile="{name}"]'


def piece(key):
    return f'[data-piece="{key}"]'


def test_the_board_reports_gestures_and_survives_a_reload(lab):
    notebook = lab.open([CELL, "shell"], files=[CASES / "raid.yaml", CASES / "roster.yaml"], locale="fr-FR")
    page = notebook.page

    def reported():
        notebook.until("seen")
        return notebook.value("brief(seen.pop())")

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    expect(page.locator(piece("exit 0"))).to_contain_text("Fuite")
    notebook.click(tile("camp"))
    assert reported() == ["click", "camp"]
    notebook.click(piece("soldier lrdg engineer"))
    assert reported() == ["click", "soldier lrdg engineer"]
    notebook.drag(piece("soldier lrdg saboteur"), piece("vehicle lrdg truck"))
    assert reported() == ["drag", "soldier lrdg saboteur", "vehicle lrdg truck"]
    notebook.drag(tile("dunes"), '[data-slot="0,2"]')
    assert reported() == ["drag", "dunes", (0, 2)]
    notebook.drag('[data-slot="4,3"]', tile("knoll"))
    kind, *banded = reported()
    assert (kind, sorted(banded)) == ("select", ["knoll", "palms"])
    notebook.drag("[data-drag]", tile("well"))
    assert reported() == ["drop", "well", "sniper"]
    page.mouse.move(*notebook.point(piece("structure fuel")))
    expect(page.locator(".wb-tip")).to_contain_text("défense 7")

    notebook.click(tile("track"))
    assert reported() == ["click", "track"]
    press("ArrowDown", "ArrowDown", "Shift+Enter")
    assert reported() == ["click", "flats", "shift"]
    press("ArrowLeft", ".", "Space", "ArrowRight", "Space")
    assert reported() == ["drag", "soldier lrdg saboteur", "flats"]
    notebook.run("board.show(raid, overlay=Overlay(tiles={'fort': Mark()})); board.mode = 'paint'")
    expect(page.locator(".wb-board")).to_have_attribute("data-mode", "paint")
    press("PageDown", "Enter")
    assert reported() == ["paint", "fort"]
    notebook.drag(tile("pass"), '[data-slot="4,3"]')
    assert reported() == ["paint", "pass", "knoll", "palms", (4, 3)]

    fitted = page.locator(tile("well")).bounding_box()
    press("+")
    assert page.locator(tile("well")).bounding_box()["width"] == pytest.approx(fitted["width"] * 1.25, abs=1)
    press("0")
    assert page.locator(tile("well")).bounding_box() == fitted

    press("a", "Control+z", "b")
    expect(page.locator(".wb-notice")).to_contain_text("ZeroDivisionError")
    assert notebook.value("seen") == ["undo"]
    expect(page.locator(".jp-Notebook .jp-Cell")).to_have_count(2)
    with page.expect_download() as download:
        press("d")
    assert (download.value.suggested_filename, download.value.path().read_text("utf-8")) == ("é.txt", "été")

    notebook.run("threading.Thread(target=call_soon, args=[lambda: board.show(raid.replace(structures={}))]).start()")
    expect(page.locator(piece("structure fuel"))).to_have_count(0)
    notebook.reload()
    expect(page.locator("[data-tile]")).to_have_count(18)
    expect(page.locator(piece("structure fuel"))).to_have_count(0)
    assert notebook.errors == []
