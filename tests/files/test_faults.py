"""A failed write, a dead kernel or a second editor loses nothing."""

import errno
import os
import subprocess
import sys

import pytest

import workbench as wb
from tests.support import ROOT
from workbench.files.autosave import Autosave, drafts_folder
from workbench.files.disk import FileChangedError
from workbench.files.documents import forked, save_draft, scenario_text


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_failed_write_leaves_the_old_file_and_no_litter(step, folder, monkeypatch):
    def fail(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = {path: path.read_bytes() for path in folder.iterdir()}
    draft = wb.load("raid.yaml").replace(title="a")
    with monkeypatch.context() as patch:
        patch.setattr(os, step, fail)
        with pytest.raises(wb.WorkbenchError, match=r"raid\.yaml was not saved\. The disk is full"):
            wb.save(draft, "raid.yaml")
    assert {path: path.read_bytes() for path in folder.iterdir()} == before
    wb.save(draft, "raid.yaml")
    assert wb.load("raid.yaml") == draft


def test_a_killed_write_leaves_the_old_file(folder, raid):
    script = "import os, workbench as wb; os.fsync = lambda _: os._exit(9); wb.save(wb.Scenario(), 'raid.yaml')"
    result = subprocess.run([sys.executable, "-c", script], env=os.environ | {"PYTHONPATH": str(ROOT)}, check=False)
    assert result.returncode == 9
    assert wb.load("raid.yaml") == raid


@pytest.mark.skipif(os.name == "nt", reason="needs links and permissions")
def test_a_link_and_the_permissions_stay(folder):
    (folder / "raid.yaml").chmod(0o640)
    (folder / "link.yaml").symlink_to("raid.yaml")
    wb.save(wb.load("link.yaml").replace(title="a"), "link.yaml")
    assert (folder / "link.yaml").is_symlink()
    assert (wb.load("raid.yaml").title, (folder / "raid.yaml").stat().st_mode & 0o777) == ("a", 0o640)


def test_a_folder_is_not_replaced(folder):
    with pytest.raises(wb.WorkbenchError, match="a folder"):
        wb.save(wb.Scenario(), folder)


@pytest.mark.parametrize("save", [wb.save, save_draft])
def test_two_editors_do_not_overwrite_each_other(save, folder):
    first = wb.load("raid.yaml")
    others = wb.load("raid.yaml"), forked(first)
    save(first.replace(title="first"), "raid.yaml")
    for other in others:
        with pytest.raises(FileChangedError, match="changed on disk"):
            save(other.replace(title="second"), "raid.yaml")
    assert wb.load("raid.yaml").title == "first"
    save(others[0].replace(title="second"), "raid.yaml", overwrite=True)
    assert wb.load("raid.yaml").title == "second"


def test_one_editor_may_undo_past_a_save(folder):
    before = (folder / "raid.yaml").read_bytes()
    opened = wb.load("raid.yaml")
    saved = save_draft(opened.replace(title="a"), "raid.yaml").document
    save_draft(saved.replace(title="b"), "raid.yaml")
    save_draft(opened, "raid.yaml")
    assert (folder / "raid.yaml").read_bytes() == before


def test_an_editor_does_not_replace_a_file_that_it_never_read(folder):
    with pytest.raises(FileChangedError, match="already exists"):
        save_draft(wb.Scenario(), "raid.yaml")


def test_a_new_scenario_may_be_undone_past_its_first_save(folder):
    blank = forked(wb.Scenario())
    save_draft(blank.replace(title="a"), "new.yaml")
    save_draft(blank, "new.yaml")
    assert wb.load("new.yaml") == blank


@pytest.fixture
def store(folder, monkeypatch):
    monkeypatch.setenv("WORKBENCH_DRAFTS", str(folder / "drafts"))


def test_a_draft_comes_back_with_its_comments_and_roster(store):
    opened = wb.load("raid.yaml")
    for draft in (opened.replace(title="a"), opened.replace(roster=opened.roster.replace(name="Mine"))):
        Autosave().keep(draft, "raid.yaml")
        (offer,) = Autosave().offers("raid.yaml")
        assert scenario_text(offer.scenario) == scenario_text(draft)
        offer.discard()
    save_draft(offer.scenario, "raid.yaml")
    assert wb.load("raid.yaml") == draft
    assert Autosave().offers("raid.yaml") == []


def test_a_recovered_draft_knows_that_its_file_changed(store):
    Autosave().keep(wb.load("raid.yaml").replace(title="a"), "raid.yaml")
    wb.save(wb.load("raid.yaml").replace(title="b"), "raid.yaml")
    with pytest.raises(FileChangedError):
        save_draft(Autosave().offers("raid.yaml")[0].scenario, "raid.yaml")


def test_a_draft_outlives_its_roster_file(store, folder):
    draft = wb.load("raid.yaml").replace(title="a")
    Autosave().keep(draft, "raid.yaml")
    (folder / "roster.yaml").unlink()
    recovered = Autosave().offers("raid.yaml")[0].scenario
    assert recovered == draft
    assert scenario_text(recovered).startswith("# A full-size scenario")


def test_each_editor_keeps_its_own_draft(store):
    one, two = Autosave(), Autosave()
    one.keep(wb.Scenario(title="old"), None)
    one.keep(wb.Scenario(title="one"), None)
    two.keep(wb.Scenario(title="two"), None)
    assert {offer.scenario.title for offer in Autosave().offers(None)} == {"one", "two"}
    assert scenario_text(two.offers(None)[0].scenario) == "format: 1\ntitle: one\nroster: north-africa\n"
    assert two.offers("raid.yaml") == []
    one.clear()
    assert two.offers(None) == []


def test_a_damaged_draft_is_passed_over(store):
    Autosave().keep(wb.Scenario(), None)
    next(drafts_folder().iterdir()).write_text('{"scenario": ')
    assert Autosave().offers(None) == []
