"""The build hook that compiles the engine and the bots with mypyc, using this computer's C compiler or else Zig.

If neither works the package is built all the same, with the reason, and runs interpreted.

WORKBENCH_REQUIRE_COMPILED=1   makes that an error instead
WORKBENCH_INTERPRETED=1        skips compiling
WORKBENCH_COMPILER=zig         passes over this computer's compiler
WORKBENCH_TARGET=win-64        builds for another system, whose Python is in the folder WORKBENCH_TARGET_PYTHON
"""

import json
import os
import runpy
import secrets
import shutil
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT = Path(__file__).absolute().parent
NATIVE = runpy.run_path(str(ROOT / "workbench" / "native.py"))
COMPILERS = runpy.run_path(str(ROOT / "workbench" / "compilers.py"))
SETUP = """
import json, sys
from mypyc.build import mypycify
from setuptools import setup
modules = mypycify({files!r}, opt_level="3", debug_level="0", group_name={group!r})
if sys.argv[1:]:
    setup(name="engine", packages=[], ext_modules=modules)
else:
    print(json.dumps([(each.name, each.sources, each.include_dirs) for each in modules]))
"""
PROBE = "from setuptools import Extension, setup; setup(name='probe', ext_modules=[Extension('probe', ['probe.c'])])"
POINTER = """\"\"\"An editable install: this package stands for the one in the checkout.\"\"\"
import importlib.util, sys
spec = importlib.util.spec_from_file_location(__name__, {path!a})
sys.modules[__name__] = importlib.util.module_from_spec(spec)
spec.loader.exec_module(sys.modules[__name__])
"""
LIBRARIES = (".so", ".pyd")


class BuildError(Exception):
    """Why the engine did not compile."""


def run(folder: Path, command: list[str], **settings: str) -> str:
    done = subprocess.run(
        command, cwd=folder, env=os.environ | settings, capture_output=True, text=True, errors="replace", check=False
    )
    if done.returncode:
        raise BuildError(f"{' '.join(command)}\nended with code {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def other_system() -> Any:
    """The target, if it is not this computer."""
    return COMPILERS["TARGETS"][name] if (name := os.environ.get("WORKBENCH_TARGET")) else None


def has_headers() -> bool:
    return bool((COMPILERS["headers"]() / "Python.h").is_file())


def own_compiler_works() -> bool:
    if not COMPILERS["own_compiler"]():
        return False
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "probe.c").write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
        try:
            run(Path(folder), [sys.executable, "-c", PROBE, "build_ext"])
        except BuildError:
            return False
    return True


def with_own_compiler(folder: Path) -> None:
    if not (compiler := COMPILERS["own_compiler"]()):
        raise BuildError("This computer has no C compiler of its own.")
    print(f"Compiling the engine with {compiler}.", file=sys.stderr)
    run(folder, [sys.executable, "setup.py", "--quiet", "build_ext", "--inplace"])


def with_zig(folder: Path) -> None:
    """Zig is called directly, as setuptools on Windows calls nothing but Microsoft's compiler."""
    target = other_system() or COMPILERS["own_target"]()
    if target is None or not find_spec("ziglang"):
        raise BuildError("Zig was not fetched." if target else "Zig cannot build on this system.")
    print(f"Compiling the engine with Zig, for {target.triple}.", file=sys.stderr)
    prefix = Path(os.environ["WORKBENCH_TARGET_PYTHON"]).absolute() if other_system() else None
    # With no CC, setuptools would look for one on a Mac by running Apple's stubs.
    modules = json.loads(run(folder, [sys.executable, "setup.py"], CC="zig").splitlines()[-1])
    commands = [
        COMPILERS["zig_command"](target, prefix, sources, includes, name.replace(".", "/") + target.suffix)
        for name, sources, includes in modules
    ]
    with ThreadPoolExecutor(2) as threads:  # one for the library, and one for its many stubs
        list(threads.map(partial(run, folder, ZIG_LOCAL_CACHE_DIR=str(folder / "zig")), commands))


def compile_copies(folder: Path, files: list[Path]) -> None:
    """With the first compiler whose modules can then be imported."""
    if other_system():
        return with_zig(folder)
    if not has_headers():
        raise BuildError("This Python lacks its header files. On Debian or Ubuntu: sudo apt install python3-dev")
    reasons = []
    for compile_with in (with_own_compiler, with_zig):
        try:
            compile_with(folder)
            names = ", ".join(".".join(file.with_suffix("").parts) for file in files)
            run(folder, [sys.executable, "-c", f"import sys; sys.path.insert(0, '.'); import {names}"])
            return None
        except BuildError as error:
            reasons.append(str(error))
    raise BuildError("\n".join(reasons))


def compile_engine(folder: Path) -> list[Path]:
    """Compile a copy of the sources in `folder`, and return what was built, relative to it, with the stamp last."""
    files, digest = [source.relative_to(ROOT) for source in NATIVE["sources"]()], NATIVE["digest"]()
    for file in files:
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(ROOT / file, folder / file)
        # Empty packages, so that mypyc does not follow the real ones into Pydantic and the widgets.
        for package in file.parents[:-1]:
            (folder / package / "__init__.py").touch()
    script = SETUP.format(files=[file.as_posix() for file in files], group=NATIVE["GROUP"])
    (folder / "setup.py").write_text(script, encoding="utf-8")
    stamp, reason = (NATIVE[name].relative_to(ROOT) for name in ("STAMP", "REASON"))
    try:
        compile_copies(folder, files)
    except BuildError as error:
        if os.environ.get("WORKBENCH_REQUIRE_COMPILED") or other_system():
            raise BuildError(f"The engine did not compile.\n{error}") from None
        print(f"The engine did not compile, so it will run interpreted.\n{error}", file=sys.stderr)
        (folder / reason).write_text(f"{error}\n", encoding="utf-8")
        return [reason]
    (folder / stamp).write_text(digest, encoding="ascii")
    built = [path for path in (folder / "workbench").rglob("*") if path.suffix in LIBRARIES]
    return [*(path.relative_to(folder) for path in built), stamp]


def put_in_place(folder: Path, files: list[Path]) -> None:
    """Replace the checkout's last build. Its files are never written over, as a running kernel may have them loaded."""
    for note in (NATIVE["STAMP"], NATIVE["REASON"]):
        note.unlink(missing_ok=True)
    for old in [path for each in NATIVE["FOLDERS"] for path in each.iterdir() if path.suffix in LIBRARIES]:
        try:
            old.unlink()
        except PermissionError:  # Windows lets a loaded library be renamed, and a later build deletes it
            old.rename(old.with_name(f"old-{secrets.token_hex(4)}{old.suffix}"))
    for file in files:
        shutil.copy(folder / file, ROOT / file)


def drop_path_file(wheel: str) -> None:
    """`POINTER` does its job. Python may misread the accents in a `.pth` file, and skips one that iCloud hides."""
    with zipfile.ZipFile(wheel) as archive:
        kept = [(each, archive.read(each)) for each in archive.infolist() if not each.filename.endswith(".pth")]
    with zipfile.ZipFile(wheel, "w") as archive:
        for member, data in kept:
            if member.filename.endswith("/RECORD"):
                data = b"".join(line for line in data.splitlines(keepends=True) if b".pth," not in line)
            archive.writestr(member, data)


class CompileEngine(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        """Zig is a large download, so it is asked for only where it is needed, and can help."""
        if NATIVE["source_wanted"]():
            return []
        if not other_system() and (not COMPILERS["own_target"]() or not has_headers() or own_compiler_works()):
            return []
        group = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["dependency-groups"]["build"]
        return [each for each in group if each.startswith("ziglang")]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        folder = Path(self.scratch.name)
        files = [] if NATIVE["source_wanted"]() else compile_engine(folder)
        if version == "editable":
            if files:
                put_in_place(folder, files)
            (folder / "pointer.py").write_text(POINTER.format(path=str(NATIVE["PACKAGE"] / "__init__.py")))
            build_data["force_include_editable"][str(folder / "pointer.py")] = "workbench/__init__.py"
        elif files:
            build_data["force_include"] |= {str(folder / file): file.as_posix() for file in files}
            build_data.update(pure_python=False, infer_tag=True)
            if target := other_system():
                build_data["tag"] = "cp{0}-cp{0}-{1}".format(COMPILERS["VERSION"], target.tag)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
        if version == "editable":
            drop_path_file(artifact_path)
