"""The files to double-click, with a `run.py` that only says what it was asked."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import ROOT

WINDOWS = os.name == "nt"
FILE = "open-on-windows.bat" if WINDOWS else "open-on-mac.command"


@pytest.fixture
def double_click(checkout, tmp_path):
    shutil.copy(ROOT / FILE, checkout)
    (checkout / "run.py").write_text("import sys; print('asked for', *sys.argv[1:])")

    def double_click(*places):
        settings = {"PATH": os.pathsep.join(map(str, places)), "WINEPATH": "", "WORKBENCH_PYTHONS": ""}
        options = {"cwd": tmp_path, "env": os.environ | settings, "input": b"\n", "capture_output": True}
        done = subprocess.run([*[os.environ.get("COMSPEC"), "/c"] * WINDOWS, checkout / FILE], **options)
        return done.returncode, done.stdout.decode(errors="replace").strip()

    return double_click


@pytest.fixture
def old_python(tmp_path):
    """It fails whatever it is asked, as the stand-ins of Microsoft and Apple do."""
    (tmp_path / "old").mkdir()
    for name in ("python.bat", "py.bat") if WINDOWS else ("python3",):
        (tmp_path / "old" / name).write_text("@exit /b 9009\n" if WINDOWS else "#!/bin/sh\nexit 1\n")
        (tmp_path / "old" / name).chmod(0o755)
    return tmp_path / "old"


def test_it_opens_the_lab_from_any_folder(double_click, old_python):
    assert double_click(*[old_python] * (not WINDOWS), Path(sys.executable).parent) == (0, "asked for lab")


def test_it_says_where_to_get_python_in_both_languages(double_click, old_python):
    code, said = double_click(old_python)
    assert code == 2
    assert all(words in said for words in ("python.org/downloads", "open this file again", "rouvrez ce fichier"))


def test_the_batch_file_is_as_every_console_reads_it():
    data = (ROOT / "open-on-windows.bat").read_bytes()
    assert data.isascii() and data.count(b"\n") == data.count(b"\r\n")
