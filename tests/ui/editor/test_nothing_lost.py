import pytest

import workbench as wb
from tests.support.designer import die
from tests.support.lab import wait_for
from workbench.editing.starts import blank
from workbench.files.autosave import Autosave, drafts_folder
from workbench.files.documents import parse_scenario
from workbench.ui.editor import app

GUNNER = "camp/soldier lrdg gunner"


def moved(me, tile="well"):
    return me.drag(GUNNER, tile)


def gunner(scenario):
    return scenario.sides["lrdg"].units["gunner"].tile


def test_saving_changes_only_what_was_edited(designer, folder):
    file = folder / "raid.yaml"
    before = file.read_bytes()
    me = designer("raid.yaml").key("ctrl+s")
    assert file.read_bytes() == before
    assert not moved(me).use("save").editor.unsaved
    assert file.read_bytes() == before.replace(b"gunner: camp", b"gunner: well")
    assert me.key("ctrl+z").editor.unsaved
    me.key("ctrl+s")
    assert file.read_bytes() == before


def test_a_half_finished_draft_saves_and_reopens(designer, folder):
    me = designer().paint((0, 0), (5, 5)).drop("exit lrdg", "T1").use("show_tab story")
    me.use("set_text title en", "../Wells: at dawn").key("ctrl+s")
    assert 'value="wells-at-dawn.yaml"' in me.panels["dialog"].html
    me.use("choose_name", {"name": "raid"}).use("answer rename").use("choose_name", {"name": "wells"})
    assert (me.editor.path, wb.load("wells.yaml")) == (folder / "wells.yaml", me.scenario)
    assert not me.key("ctrl+z").key("ctrl+s").text("dialog")
    assert wb.load("wells.yaml").title == ""
    assert "camp" in wb.load("raid.yaml").tiles


@pytest.mark.parametrize(("answer", "on_disk", "shown"), [("replace", "well", "well"), ("reload", "wire", "wire")])
def test_a_file_that_changed_on_disk_is_not_silently_replaced(designer, folder, answer, on_disk, shown):
    me, file = moved(designer("raid.yaml")), folder / "raid.yaml"
    file.write_text(file.read_text().replace("gunner: camp", "gunner: wire"))
    assert "has changed on disk" in me.key("ctrl+s").text("dialog")
    assert gunner(wb.load(file)) == "wire"
    me.use(f"answer {answer}")
    assert (gunner(wb.load(file)), gunner(me.scenario), me.editor.unsaved) == (on_disk, shown, False)
    assert answer == "reload" or ("raid.old.yaml" in me.editor.notice and gunner(wb.load("raid.old.yaml")) == "wire")
    assert not me.key("ctrl+z").key("ctrl+s").text("dialog")


def test_a_failed_save_says_why_and_the_draft_stays_unsaved(designer):
    me = moved(designer("raid.yaml")).use("save_as")
    me.use("choose_name", {"name": "raid.yaml/inside"}, refused="was not saved")
    assert me.editor.unsaved and me.editor.path.name == "raid.yaml"


def test_a_slash_in_a_name_makes_no_folder(designer, folder):
    me = designer("raid.yaml").use("save_as").use("choose_name", {"name": "Raid 1/2"})
    assert me.editor.path == folder / "Raid 1-2.yaml"
    (folder / "campaign").mkdir()
    assert me.use("save_as").use("choose_name", {"name": "campaign/a: b?"}).editor.path == folder / "campaign/a-b.yaml"


def test_a_document_is_known_by_its_opening(designer, folder, raid):
    me = designer("raid.yaml")
    history = me.editor._state.doc.draft.history
    moved(me).use("show_tab victory").use("set_value round_limit", 9).use("save_as").use("choose_name", {"name": "b"})
    assert me.key("ctrl+z").editor._state.doc.draft.history.opening is history.opening
    assert history.opening.scenario == raid
    openings = {history.opening}
    for _ in range(2):
        me.key("ctrl+o").upload({name: (folder / name).read_bytes() for name in ("raid.yaml", "roster.yaml")})
        openings.add(me.use("answer drop").editor._state.doc.draft.history.opening)
    assert len(openings) == 3


@pytest.mark.parametrize(("answer", "on_disk"), [("answer save", "well"), ("answer drop", "camp")])
def test_unsaved_work_is_dropped_only_when_the_designer_says_so(designer, answer, on_disk):
    me = moved(designer("raid.yaml")).use("ask_new").use("start_blank").use("cancel")
    assert gunner(me.scenario) == "well"
    me.use("ask_new").use("start_blank").use(answer)
    assert (me.scenario.tiles, me.editor.path, gunner(wb.load("raid.yaml"))) == ({}, None, on_disk)
    assert not list(drafts_folder().glob("*"))


def test_opening_the_same_file_without_saving_goes_back_to_it(designer):
    me = moved(designer("raid.yaml")).key("ctrl+o").use("open file raid.yaml").use("answer drop")
    assert (gunner(me.scenario), me.text("dialog")) == ("camp", "")


def test_an_edit_is_autosaved_without_being_asked(designer):
    moved(designer("raid.yaml"))
    assert gunner(wait_for(lambda: Autosave().offers("raid.yaml"), "the autosave")[0].scenario) == "well"


def test_new_generates_a_map(designer):
    shares = {f"share {name}": int(name == "oasis") for name in blank().roster.terrain}
    me = designer().use("ask_new").use("generate", {"size": None, **shares}, refused="from 1 to")
    me.use("generate", {"size": 7, **shares})
    assert ([tile.terrain for tile in me.scenario.tiles.values()], me.editor.unsaved) == (["oasis"] * 7, True)


def test_open_lists_scenarios_and_maps_but_no_roster(designer, folder, raid):
    wb.export(raid, "field.tmx")
    (folder / "broken.yaml").write_text("title: x\ntiles: 3\n")
    me = designer().key("ctrl+o")
    listed = {key for key in me.acts() if key.startswith(("open file", "open map"))}
    assert listed == {"open file broken.yaml", "open file raid.yaml", "open map field.tmx"}
    assert me.use("open file broken.yaml", refused="broken.yaml, line 2").use("open file raid.yaml").scenario == raid
    me.key("ctrl+o").use("open map field.tmx")
    assert (wb.graph(me.scenario).edges, me.editor.path) == (wb.graph(raid).edges, None)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_open_lists_files_however_they_were_saved(designer, folder, encoding):
    texts = {
        "a.yaml": "# Été\r\nTitle : Défilé\r\n",
        "b.YML": '"tiles":\n  a: {at: [0, 0]}\n',
        "c.json": '{"format":1,"tiles":{"é":{"at":[0,0],"terrain":"hill"}}}',
        "game.json": '{"scenario": {"title": "x"}, "moves": []}',
        "other.json": "[1, 2]",
    }
    for name, text in texts.items():
        (folder / name).write_bytes(text.encode(encoding))
    listed = [key.split()[-1] for key in designer().key("ctrl+o").acts() if key.startswith("open file")]
    assert listed == ["a.yaml", "b.YML", "c.json", "raid.yaml"]


def test_a_bundled_scenario_is_saved_as_a_copy(designer, folder):
    name = wb.bundled()[0]
    me = designer().key("ctrl+o").use(f"open example {name}").key("ctrl+s")
    assert f'value="{name}.yaml"' in me.panels["dialog"].html
    assert me.use("choose_name", {"name": "copy"}).editor.path == folder / "copy.yaml"
    assert wb.load("copy.yaml") == wb.load(name)


def test_upload_and_download(designer, folder, raid):
    files = {name: (folder / name).read_bytes() for name in ("roster.yaml", "raid.yaml")}
    for name in files:
        (folder / name).unlink()
    me = designer().key("ctrl+o").upload({"raid.yaml": files["raid.yaml"]}, refused="raid.yaml, line 5")
    me.upload({"huge.yaml": None}, refused="too large").upload(files)
    assert (me.scenario, me.editor.unsaved, me.editor.path) == (raid, True, None)
    text = me.use("download").downloads["raid-on-the-fuel-depot.yaml"]
    assert text.startswith("# A full-size scenario") and parse_scenario(text) == raid


@pytest.mark.parametrize(("form", "start"), [(".pdf", b"%PDF"), (".svg", b"<svg"), (".tmj", b"{")])
def test_export(designer, form, start):
    me = designer("raid.yaml").use("ask_export").use("export", {"form": form, "paper": "letter", "language": "fr"})
    assert me.downloads[f"raid{form}"].startswith(start)
    assert len(me.downloads) == 1 + (form == ".tmj")


@pytest.mark.parametrize("source", [("raid.yaml",), ()])
def test_an_autosave_is_offered_back_with_its_file_and_comments(designer, folder, source):
    before = (folder / "raid.yaml").read_text()
    die(moved(designer("raid.yaml")))
    me = designer(*source)
    assert "raid.yaml has changes from" in me.text("dialog")
    assert me.use("answer recover").editor.unsaved
    me.key("ctrl+s")
    assert (folder / "raid.yaml").read_text() == before.replace("gunner: camp", "gunner: well")
    assert not list(drafts_folder().glob("*"))


def test_a_recovered_draft_does_not_replace_a_newer_file_unasked(designer, folder):
    die(moved(designer("raid.yaml")))
    wb.save(wb.load("raid.yaml").replace(round_limit=9), "raid.yaml")
    assert "has changed on disk" in designer("raid.yaml").use("answer recover").key("ctrl+s").text("dialog")


def test_an_autosave_stays_until_it_is_thrown_away(designer):
    die(designer().paint((0, 0)))
    designer().use("cancel").editor.close()
    assert not designer().use("answer discard").text("dialog")
    assert not list(drafts_folder().glob("*"))


def test_a_failing_autosave_is_told(designer, folder, monkeypatch):
    monkeypatch.setenv("WORKBENCH_DRAFTS", str(folder / "raid.yaml" / "drafts"))
    me = moved(designer("raid.yaml"))
    me.editor._state.doc.draft.autosave()
    assert "The autosave failed" in me.editor.notice


@pytest.mark.parametrize("source", [lambda: "raid.yaml", lambda: wb.load("raid.yaml")])
def test_running_the_cell_again_keeps_the_draft_and_closes_the_old_editor(designer, source):
    old = moved(designer(source()))
    new = designer(source())
    assert (old.editor.comm, gunner(new.scenario), new.editor.unsaved, new.text("dialog")) == (None, "well", True, "")
    assert gunner(new.key("ctrl+z").scenario) == "camp"


def test_a_cell_that_now_gives_another_value_shows_it_with_the_draft_one_undo_away(designer):
    moved(designer("raid.yaml"))
    new = designer(wb.load("raid.yaml").replace(round_limit=9))
    assert (new.scenario.round_limit, gunner(new.key("ctrl+z").scenario)) == (9, "well")


def test_editors_of_other_cells_stay_open(designer, monkeypatch):
    def run(cell, number, *source):
        monkeypatch.setattr(app, "_running_cell", lambda: (cell, number))
        return designer(*source)

    first = run("a", "1").paint((0, 0))
    first.editor._state.doc.draft.autosave()
    second = run("b", "2")
    assert not second.text("dialog")
    assert (first.editor.comm is None, second.scenario.tiles) == (False, {})
    assert run("a", "3", "raid.yaml").editor.path.name == "raid.yaml"
    assert (first.editor.comm is None, second.editor.comm is None) == (True, False)
    assert "never saved" in run("c", "4").text("dialog")


def test_the_live_value(designer, raid):
    me = designer()
    me.editor.scenario = raid
    assert me.drawn("tiles") == set(raid.tiles)
    assert repr(me.editor) == "<Editor of <Scenario 'Raid on the fuel depot': 18 tiles, lrdg v italy>, unsaved>"
    with pytest.raises(wb.WorkbenchError, match="Expected a scenario"):
        me.editor.scenario = "raid.yaml"
    with pytest.raises(wb.WorkbenchError, match="no file yet"):
        me.editor.save()
    with pytest.raises(wb.WorkbenchError, match="already exists"):
        me.editor.save("raid.yaml")
