import shutil

import pytest

from tests.support import ROOT


@pytest.fixture
def checkout(tmp_path):
    """Just enough of one for `run.py` and the build hook, with an engine of one file."""
    folder = tmp_path / "Hélène et Zoé"
    for package in ("engine", "bots/compiled"):
        (folder / "workbench" / package).mkdir(parents=True)
    (folder / "workbench" / "__init__.py").write_text("FOUND = True\n")
    (folder / "workbench" / "engine" / "rules.py").write_text("CARDS = 4\n")
    for name in ("run.py", "hatch_build.py", "pyproject.toml", "constraints.txt", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    for name in ("native.py", "compilers.py", "version.py"):
        shutil.copy(ROOT / "workbench" / name, folder / "workbench")
    return folder


@pytest.fixture(autouse=True)
def usual_build(monkeypatch):
    monkeypatch.delenv("WORKBENCH_REQUIRE_COMPILED", raising=False)
    monkeypatch.delenv("WORKBENCH_COMPILER", raising=False)
