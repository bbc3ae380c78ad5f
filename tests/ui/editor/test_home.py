"""The home screen finds all work again."""

import json
import shutil
import subprocess
import sys

import pytest

import workbench as wb
from tests.support.designer import Designer, die
from tests.support.table import Screen
from workbench.cli.workspace import furnish
from workbench.files.autosave import Autosave, drafts_folder

OTHER_KERNEL = """
import workbench as wb
editor = wb.edit("raid.yaml", meter=False)
editor.scenario = editor.scenario.replace(round_limit=9)
editor._state.doc.draft.autosave()
print("ready", flush=True)
input()
"""


@pytest.fixture
def home(folder):
    opened = []

    def arrive():
        opened.append(wb.home(meter=False))
        return Designer(opened[-1])

    yield arrive
    for editor in opened:
        editor.close()


def cards(me, kind):
    return [key for key in me.acts() if key.startswith(kind)]


def test_it_lists_my_scenarios_and_the_examples_but_no_schema(home, folder, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(folder.parent))
    furnish(folder)
    wb.save(wb.load("scenarios/signal-post.yaml").replace(title="Changed"), "scenarios/signal-post.yaml")
    (folder / "broken.yaml").write_text("title: x\ntiles: 3\n")
    me = home()
    assert set(cards(me, "open file")) == {
        f"open file {name}.yaml" for name in ("raid", "broken", "scenarios/signal-post")
    }
    assert len(cards(me, "open example")) == len(wb.bundled())
    assert me.panels["page"].html.count("<img") == len(wb.bundled()) + 2
    assert not [key for key in me.key("ctrl+o").acts() if "schema" in key]
    me.key("escape").use("open file broken.yaml", refused="line 2").use("open file raid.yaml")
    assert (me.editor.path.name, len(me.drawn("tiles"))) == ("raid.yaml", 18)


@pytest.mark.parametrize("way", ["new", "example", "save as"])
def test_a_draft_is_found_however_it_began(home, way):
    me = home()
    if way == "example":
        me.use("open example signal-post")
    else:
        me.use("ask_new").use("start_blank")
    if way == "save as":
        me.use("save_as").use("choose_name", {"name": "mine"})
    die(me.use("hold terrain hill").paint((20, 20), (21, 20)))
    again = home()
    [card] = cards(again, "recover")
    assert (again.use(card).scenario, again.editor.path, again.editor.unsaved) == (me.scenario, me.editor.path, True)
    assert not cards(again.use("go_home"), "recover")
    assert again.use("leave_home").scenario == me.scenario


@pytest.mark.parametrize("source", [(), ("raid.yaml",), ("signal-post",)])
def test_a_draft_of_the_first_release_is_found(home, designer, source):
    me = designer(*source).use("hold terrain hill").paint((20, 20))
    die(me)
    [file] = drafts_folder().iterdir()
    stored = json.loads(file.read_bytes())
    file.write_text(json.dumps({key: stored[key] for key in ("scenario", "origin", "roster")}))
    again = home()
    assert (again.use(*cards(again, "recover")).scenario, again.editor.path) == (me.scenario, me.editor.path)


def test_a_scenario_saved_far_away_is_found(home, folder):
    me = home().use("open example signal-post").use("save_as").use("choose_name", {"name": f"{folder.parent}/a/far"})
    assert f"open file {folder.parent}/a/far.yaml" in me.use("go_home").acts()


def test_drafts_of_another_folder_stay_there(home, folder, monkeypatch):
    die(home().use("ask_new").use("start_blank").paint((0, 0)))
    monkeypatch.chdir(shutil.copytree(folder, folder.with_name("other")))
    assert not cards(home(), "recover")


def test_a_draft_that_another_kernel_holds_is_neither_offered_nor_thrown_away(home, designer):
    with subprocess.Popen([sys.executable, "-c", OTHER_KERNEL], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        try:
            assert other.stdout.readline() == b"ready\n"
            assert not designer("raid.yaml").text("dialog")
            Autosave().offers("raid.yaml")[0].discard()
            me = home()
            assert "Open in another editor" in me.text("page") and not cards(me, "throw_away")
        finally:
            other.kill()
    me = home()
    me.use(*cards(me, "throw_away")).use("answer discard")
    assert not cards(me, "recover")


def test_a_game_in_progress_is_played_on_in_its_own_file(home, raid):
    table = wb.play("raid.yaml", seed=1, open_hands=True)
    Screen(table).play(str(table.game.legal_moves()[0]))
    table.close()
    me = home()
    [table] = me.use(*cards(me, "resume")).editor._table.children
    Screen(table).play(str(table.game.legal_moves()[0]))
    assert "2 moves" in me.use("come_back").text("page")
    assert len(wb.journal("raid.yaml").entries) == 1
