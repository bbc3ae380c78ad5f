import shutil
import subprocess
import sys

from workbench import native


def test_an_edited_engine_is_never_shadowed_by_its_old_build(tmp_path):
    shutil.copytree(native.PACKAGE, tmp_path / "workbench", ignore=shutil.ignore_patterns("__pycache__"))
    with (tmp_path / "workbench" / "engine" / "playing.py").open("a") as source:
        source.write("EDITED = 'seen'\n")
    code = "from workbench.engine import playing; print(playing.EDITED)"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True).strip() == "seen"
