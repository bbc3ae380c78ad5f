import runpy
import shutil
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES

from workbench import native


def test_an_edited_engine_is_never_shadowed_by_its_old_build(tmp_path):
    shutil.copytree(native.PACKAGE, tmp_path / "workbench", ignore=shutil.ignore_patterns("__pycache__"))
    with (tmp_path / "workbench" / "engine" / "playing.py").open("a") as source:
        source.write("EDITED = 'seen'\n")
    code = "from workbench.engine import playing; print(playing.EDITED)"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True).strip() == "seen"


def test_line_endings_do_not_change_the_digest(checkout):
    digest = runpy.run_path(str(checkout / "workbench" / "native.py"))["digest"]

    def digest_of(source):
        (checkout / "workbench" / "engine" / "rules.py").write_bytes(source)
        return digest()

    assert digest_of(b"A = 1\nB = 2\n") == digest_of(b"A = 1\r\nB = 2\r\n") != digest_of(b"A = 1\nB = 3\n")


def test_a_build_that_cannot_be_loaded_gives_way_to_the_source(tmp_path):
    shutil.copytree(
        native.PACKAGE, tmp_path / "workbench", ignore=shutil.ignore_patterns("__pycache__", "*.so", "*.pyd")
    )
    (tmp_path / "workbench" / native.STAMP.name).write_text(native.digest())
    for name in ("all__mypyc", "codes"):
        (tmp_path / "workbench" / "engine" / f"{name}{EXTENSION_SUFFIXES[0]}").write_text("damaged")
    code = "from workbench.engine import codes; print(codes.__file__[-8:])"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True).strip() == "codes.py"
