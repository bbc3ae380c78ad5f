import shutil

import pytest

import workbench as wb
from tests.support import CASES


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The working folder, with raid.yaml and its roster.yaml in it."""
    for name in ("raid.yaml", "roster.yaml"):
        shutil.copy(CASES / name, tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def write(folder):
    def write(contents, name="typed.yaml"):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return folder / name

    return write


@pytest.fixture
def refusal(write):
    """The problems for which a text is refused."""

    def refusal(contents, name="typed.yaml", load=wb.load):
        with pytest.raises(wb.InputError) as caught:
            load(write(contents, name))
        return caught.value.problems

    return refusal
