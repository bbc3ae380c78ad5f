"""Whatever we write over is kept, unless it is just our own earlier output. Saves take turns."""

import errno
import os
import re
import subprocess
import sys
import tempfile
import warnings

import pytest

import workbench as wb
from tests.support import CASES, ROOT
from workbench.cli import main
from workbench.files import disk, replacing
from workbench.files.documents import save_draft
from workbench.files.replacing import write_output

OWN_MAP = b"""<map orientation="hexagonal" width="1" height="1" tilewidth="32" tileheight="32" hexsidelength="16">
<layer><data encoding="csv">1</data></layer><objectgroup><object name="ambush" x="5" y="5"/></objectgroup></map>"""


def kept(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.old*")}


@pytest.fixture
def silence():
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        yield


def test_our_own_output_is_replaced_in_silence(folder, silence):
    for data in (b"one", b"two", b"three"):
        write_output("report.html", data)
    assert ((folder / "report.html").read_bytes(), kept(folder)) == (b"three", {})


def test_each_edit_of_an_output_is_kept_once(folder):
    write_output("report.html", b"ours")
    for edit, name in ((b"first", "old"), (b"second", "old-2"), (b"first", "old")):
        (folder / "report.html").write_bytes(edit)
        with pytest.warns(UserWarning, match=rf"report\.html was replaced.* kept as report\.{name}\.html"):
            write_output("report.html", b"ours")
    assert kept(folder) == {"report.old.html": b"first", "report.old-2.html": b"second"}


def test_export_keeps_the_map_that_was_imported(folder, write, capsys):
    write(OWN_MAP, "own.tmx")
    assert main(["import", "own.tmx", "own.yaml"]) == main(["export", "own.yaml", "own.tmx"]) == 0
    assert "kept as own.old.tmx" in capsys.readouterr().err
    wb.save(wb.load("own.yaml").replace(title="Changed"), "own.yaml")
    assert (main(["export", "own.yaml", "own.tmx"]), capsys.readouterr().err) == (0, "")
    assert kept(folder) == {"own.old.tmx": OWN_MAP}


def test_import_keeps_the_draft_that_was_filled_in(folder, write, capsys):
    before = (folder / "raid.yaml").read_bytes()
    assert main(["import", str(write(OWN_MAP, "own.tmx")), "raid.yaml", "--overwrite"]) == 0
    assert "kept as raid.old.yaml" in capsys.readouterr().err
    assert kept(folder) == {"raid.old.yaml": before}


def test_prove_keeps_a_record_that_was_annotated(folder, capsys):
    command = ["prove", str(CASES / "firing-range.yaml"), "--side", "lrdg", "--out", "."]
    assert (main(command), main(command), kept(folder)) == (0, 0, {})
    record, other = folder / "firing-range-lrdg-0.yaml", folder / "firing-range-lrdg-1.yaml"
    record.write_bytes(noted := b"# mine\n" + record.read_bytes())
    other.write_bytes(scenario := (folder / "raid.yaml").read_bytes())
    assert main(command) == 0
    assert capsys.readouterr().err.count("is kept as") == 2
    assert kept(folder) == {"firing-range-lrdg-0.old.yaml": noted, "firing-range-lrdg-1.old.yaml": scenario}


@pytest.mark.parametrize("first", [wb.save, wb.export, save_draft])
@pytest.mark.parametrize("second", [wb.save, wb.export])
def test_another_scenario_is_kept(first, second, folder, raid, firing_range):
    first(raid, "mine.json")
    with pytest.warns(UserWarning, match="mine.old.json"):
        second(firing_range, "mine.json")
    assert (wb.load("mine.old.json"), wb.load("mine.json")) == (raid, firing_range)


def test_a_script_may_run_again_until_its_file_is_edited(folder):
    def script(limit):
        scenario = wb.load("raid.yaml")
        wb.save(scenario, "tuned.yaml")
        wb.save(scenario.replace(round_limit=limit), "tuned.yaml")

    script(8)
    script(9)
    wb.save(wb.load("tuned.yaml").replace(title="Edited"), "tuned.yaml")
    assert kept(folder) == {}
    with pytest.warns(UserWarning, match="tuned.old.yaml"):
        script(10)
    assert wb.load("tuned.old.yaml").title == "Edited"


def test_overwriting_keeps_the_changes_of_the_other_editor(folder):
    mine = wb.load("raid.yaml")
    save_draft(wb.load("raid.yaml").replace(title="Theirs"), "raid.yaml")
    assert "raid.old.yaml" in str(save_draft(mine, "raid.yaml", overwrite=True).notice)
    assert wb.load("raid.old.yaml").title == "Theirs"


def test_without_a_ledger_files_are_still_written_and_kept(folder, monkeypatch):
    monkeypatch.setenv("WORKBENCH_LEDGER", str(folder / "raid.yaml" / "ledger"))
    write_output("a.svg", b"one")
    with pytest.warns(UserWarning):
        write_output("a.svg", b"two")
    assert kept(folder) == {"a.old.svg": b"one"}


def full_disk(*_, **__):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_file_that_cannot_be_kept_is_not_replaced(folder, monkeypatch):
    before = {path: path.read_bytes() for path in folder.iterdir()}
    monkeypatch.setattr("shutil.copyfileobj", full_disk)
    with pytest.raises(wb.WorkbenchError, match=r"raid\.yaml was not saved\. The disk is full"):
        write_output("raid.yaml", b"new")
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


@pytest.mark.parametrize(("chosen", "words"), [("here", "folder here cannot .* disk is full"), (None, "No temporary")])
def test_a_full_temporary_folder_is_named(chosen, words, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", chosen)
    with pytest.raises(wb.WorkbenchError, match=words), disk.temporary_files():
        full_disk()


FULL_TEMPORARY_FOLDER = """
import errno, shutil, workbench as wb

def full(*_):
    raise OSError(errno.ENOSPC, "No space left on device")

copy, shutil.copyfile = shutil.copyfile, full
try:
    wb.export("raid.yaml", "sheet.pdf")
except wb.WorkbenchError as error:
    print(error, open("sheet.pdf").read())
shutil.copyfile = copy
wb.export("raid.yaml", "sheet.pdf")
"""


def test_a_sheet_waits_for_room_in_the_temporary_folder(folder, write):
    write("Old sheet", "sheet.pdf")
    command, environment = [sys.executable, "-c", FULL_TEMPORARY_FOLDER], os.environ | {"PYTHONPATH": str(ROOT)}
    said = subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout
    assert re.fullmatch(r"The temporary folder .* cannot be written to. The disk is full. Old sheet\n", said)
    assert (folder / "sheet.pdf").read_bytes().startswith(b"%PDF")


def test_a_save_that_never_gets_its_turn_says_so(folder, monkeypatch):
    monkeypatch.setattr(replacing, "_PATIENCE", 0)
    with replacing.locked("raid.yaml"), pytest.raises(wb.WorkbenchError, match="still saving"):
        wb.save(wb.load("raid.yaml").replace(title="a"), "raid.yaml")


ADDING_TILES = """
import sys, workbench as wb
row, saved = int(sys.argv[1]), 0
wb.load("shared.yaml")
print(flush=True)
input()
while saved < 20:
    scenario = wb.load("shared.yaml")
    try:
        wb.save(scenario.replace(tiles=scenario.tiles | {f"t{row}-{saved}": {"at": (saved, row)}}), "shared.yaml")
        saved += 1
    except wb.FileChangedError:
        pass
"""


def test_each_save_that_two_processes_report_is_in_the_file(folder, write):
    write("title: Shared\n", "shared.yaml")
    options = {"env": os.environ | {"PYTHONPATH": str(ROOT)}, "stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    writers = [subprocess.Popen([sys.executable, "-c", ADDING_TILES, row], bufsize=0, **options) for row in "01"]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.write(b"\n")
    assert [(writer.communicate()[0], writer.returncode) for writer in writers] == [(b"", 0)] * 2
    assert (len(wb.load("shared.yaml").tiles), kept(folder)) == (40, {})
