import shutil

import pytest

import workbench as wb
from tests.support import CASES
from tests.support.designer import Designer


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A working folder that holds raid.yaml and its roster, with an autosave store of its own."""
    work = tmp_path / "work"
    work.mkdir()
    for name in ("raid.yaml", "roster.yaml"):
        shutil.copy(CASES / name, work)
    monkeypatch.chdir(work)
    monkeypatch.setenv("WORKBENCH_DRAFTS", str(tmp_path / "drafts"))
    return work


@pytest.fixture
def designer(folder):
    """Opens an editor as `wb.edit` does, and closes it after the test."""
    opened = []

    def sit_down(*source):
        opened.append(wb.edit(*source, meter=False))
        return Designer(opened[-1])

    yield sit_down
    for editor in opened:
        editor.close()
