"""Windows' names, and files that another program holds. Elsewhere, `disk` is told that it is on Windows."""

import os
import time
from pathlib import Path

import pytest

import workbench as wb
from workbench.files import disk
from workbench.files.autosave import Autosave


@pytest.fixture(autouse=True)
def windows(monkeypatch):
    monkeypatch.setattr(disk, "WINDOWS", True)


@pytest.fixture
def hold(folder, monkeypatch):
    """Holds raid.yaml, as an antivirus does, until the workbench has waited for so many seconds."""
    if os.name == "nt":
        import _winapi
    handles, waited = [], []

    def refusing(method, place):
        def refuse(*arguments, **options):
            if handles and Path(arguments[place]).name == "raid.yaml":
                raise PermissionError(13, "Access is denied")
            return method(*arguments, **options)

        return refuse

    def release():
        while handles:
            if handle := handles.pop():
                _winapi.CloseHandle(handle)

    def hold(seconds):
        def sleep(pause):
            waited.append(pause)
            if sum(waited) >= seconds:
                release()

        monkeypatch.setattr(time, "sleep", sleep)
        if os.name == "nt":
            handles.append(_winapi.CreateFile("raid.yaml", _winapi.GENERIC_READ, 0, 0, _winapi.OPEN_EXISTING, 0, 0))
        else:
            handles.append(None)
            monkeypatch.setattr(Path, "open", refusing(Path.open, 0))
            monkeypatch.setattr(Path, "replace", refusing(Path.replace, 1))
            monkeypatch.setattr(Path, "unlink", refusing(Path.unlink, 0))
        return waited

    hold.release = release
    yield hold
    release()


@pytest.mark.parametrize(
    "use",
    [
        lambda draft: wb.load("raid.yaml"),
        lambda draft: wb.save(draft, "raid.yaml"),
        lambda draft: disk.write_atomically("raid.yaml", b"title: a"),
    ],
)
def test_a_file_that_is_held_for_a_moment_is_waited_for(use, hold):
    draft = wb.load("raid.yaml").replace(title="a")
    waited = hold(2)
    used = use(draft)
    assert sum(waited) >= 2
    assert (wb.load("raid.yaml").title == "a") != isinstance(used, wb.Scenario)


def test_so_is_a_draft_that_is_no_longer_needed(hold, folder):
    autosave = Autosave()
    autosave.file = folder / "raid.yaml"
    hold(1)
    autosave.clear()
    assert not (folder / "raid.yaml").exists()


def test_one_that_stays_held_is_refused_in_seconds_and_left_whole(hold, folder):
    before = {path: path.read_bytes() for path in folder.iterdir()}
    draft = wb.load("raid.yaml").replace(title="a")
    waited = hold(60)
    with pytest.raises(wb.WorkbenchError, match=r"raid\.yaml.*another program has the file open"):
        wb.save(draft, "raid.yaml")
    hold.release()
    assert sum(waited) < 10
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("aux.yaml", 'keeps the name "aux"'),
        ("COM1 .old.yaml", 'keeps the name "COM1"'),
        ("nul/raid.yaml", 'keeps the name "nul"'),
        ("what?.yaml", "allows no ?"),
        ("raid: dawn.yaml", "allows no :"),
    ],
)
def test_a_name_that_windows_refuses(name, cause, folder, raid):
    before = set(folder.iterdir())
    for use in (lambda: wb.save(raid, name), lambda: wb.load(name), lambda: wb.export(raid, name[:-4] + "svg")):
        with pytest.raises(wb.WorkbenchError) as refusal:
            use()
        assert cause in str(refusal.value)
    assert set(folder.iterdir()) == before


@pytest.mark.parametrize("name", ["auxiliary.yaml", "convoy.yaml", "com10.yaml", "raid.aux.yaml", "Hélène d'été.yaml"])
def test_a_name_that_it_allows(name, folder, raid):
    wb.save(raid, folder / name)
    assert wb.load(name) == raid
