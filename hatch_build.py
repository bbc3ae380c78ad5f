"""The build hook that compiles the engine and the bots with mypyc.

Without a C compiler the package is built all the same, and runs interpreted. `WORKBENCH_REQUIRE_COMPILED=1` makes that
an error instead, and `WORKBENCH_INTERPRETED=1` skips compiling.
"""

import os
import runpy
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT = Path(__file__).absolute().parent
NATIVE = runpy.run_path(str(ROOT / "workbench" / "native.py"))
SETUP = """
from mypyc.build import mypycify
from setuptools import setup
setup(name="engine", packages=[], ext_modules=mypycify({files!r}, opt_level="3", debug_level="0",
                                                       group_name="workbench.engine.all"))
"""


def compile_engine(folder: Path) -> list[Path]:
    """Compile a copy of the sources in `folder`, and return what was built, relative to it."""
    files = [source.relative_to(ROOT) for source in NATIVE["sources"]()]
    for file in files:
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(ROOT / file, folder / file)
        # Empty packages, so that mypyc does not follow the real ones into Pydantic and the widgets.
        for package in file.parents[:-1]:
            (folder / package / "__init__.py").touch()
    (folder / "setup.py").write_text(SETUP.format(files=[file.as_posix() for file in files]), encoding="utf-8")
    command = [sys.executable, "setup.py", "--quiet", "build_ext", "--inplace"]
    if subprocess.run(command, cwd=folder, check=False).returncode:
        if os.environ.get("WORKBENCH_REQUIRE_COMPILED"):
            raise RuntimeError("The engine did not compile, and WORKBENCH_REQUIRE_COMPILED is set.")
        print("The engine did not compile, so it will run interpreted.", file=sys.stderr)
        return []
    stamp = NATIVE["STAMP"].relative_to(ROOT)
    (folder / stamp).write_text(NATIVE["digest"](), encoding="ascii")
    built = [path for path in (folder / "workbench").rglob("*") if path.suffix in (".so", ".pyd")]
    return [*(path.relative_to(folder) for path in built), stamp]


class CompileEngine(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = tempfile.TemporaryDirectory()
        folder = Path(self.scratch.name)
        for file in [] if NATIVE["source_wanted"]() else compile_engine(folder):
            if version == "editable":
                # Unlinked first: a running kernel may have the old file mapped.
                (ROOT / file).unlink(missing_ok=True)
                shutil.copy(folder / file, ROOT / file)
            else:
                build_data["force_include"][str(folder / file)] = file.as_posix()
                build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
