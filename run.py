#!/usr/bin/env python3
"""Set the workbench up inside this folder, then run it. Needs nothing but Python 3.11 or later.

python3 run.py lab          open JupyterLab on the start notebook
python3 run.py test         run the tests; further options go to pytest
python3 run.py bench        run the benchmarks
python3 run.py COMMAND ...  any other `workbench` command
"""

import hashlib
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

UV = "uv==0.13.15"
ROOT = Path(__file__).absolute().parent
TOOLS = ROOT / ".uv"
VENV = ROOT / ".venv"
GROUPS = {"test": ["dev"], "bench": ["dev", "bench"]}


def program(environment: Path, name: str) -> Path:
    return environment / "Scripts" / f"{name}.exe" if os.name == "nt" else environment / "bin" / name


def step(failure: str, *command: object) -> None:
    """Run one step of the set-up. It prints to standard error, so that `--json` output stays clean."""
    if subprocess.run([str(word) for word in command], cwd=ROOT, stdout=sys.stderr, check=False).returncode:
        print(failure, file=sys.stderr)
        sys.exit(2)


def once(name: str, inputs: str, failure: str, *command: object) -> None:
    """Run a step unless it has already succeeded with the same inputs."""
    stamp, digest = VENV / f"{name}.done", hashlib.sha256(inputs.encode(errors="replace")).hexdigest()
    if not stamp.exists() or stamp.read_text(encoding="ascii") != digest:
        step(failure, *command)
        stamp.write_text(digest, encoding="ascii")


def set_up(groups: list[str]) -> None:
    """Install whatever is missing or out of date; when nothing is, this takes a moment and needs no network."""
    uv, python = program(TOOLS, "uv"), program(VENV, "python")
    offline = "The set-up could not install its packages. Check your connection, then run this command again."
    if not uv.exists():
        shutil.rmtree(TOOLS, ignore_errors=True)
        no_venv = "Python cannot make a virtual environment. On Debian or Ubuntu: sudo apt install python3-venv"
        step(no_venv, sys.executable, "-m", "venv", TOOLS)
        step(offline, program(TOOLS, "python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", UV)
    if not python.exists():
        print("Setting up the workbench. The first time takes a few minutes.", file=sys.stderr)
        step(f"Could not create {VENV}.", uv, "venv", "--quiet", "--clear", "--python", sys.executable, VENV)
    install = [uv, "pip", "install", "--quiet", "--compile-bytecode", "--python", python, "-c", "constraints.txt"]
    pins = "".join((ROOT / name).read_text(encoding="utf-8") for name in ("pyproject.toml", "constraints.txt"))
    for group in groups:
        once(group, pins, offline, *install, f"--group={group}")
    # The engine is compiled again when its source changes, or a compiler appears.
    engine = runpy.run_path(str(ROOT / "workbench" / "native.py"))
    build = [pins, ROOT, engine["digest"](), [*map(shutil.which, ("cc", "gcc", "cl"))]]
    if engine["source_wanted"]() and not engine["STAMP"].exists():
        build.append("not compiled")
    once("workbench", str(build), offline, *install, "--reinstall-package=undaunted-workbench", "--editable", ".")


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        print("The workbench needs Python 3.11 or later.", file=sys.stderr)
        return 2
    if not arguments:
        print(__doc__)
        return 0
    set_up(GROUPS.get(arguments[0], []))
    if arguments[0] == "test":
        module = ["pytest", "--numprocesses=2", "--dist=loadfile", "-m", "not slow", *arguments[1:]]
    elif arguments[0] == "bench":
        module = ["benchmarks", *arguments[1:]]
    else:
        module = ["workbench", *arguments]
    if arguments[0] in GROUPS:
        os.chdir(ROOT)
    python = program(VENV, "python")
    os.environ["PATH"] = os.pathsep.join([str(python.parent), os.environ.get("PATH", "")])
    # -P: a `workbench` folder or a stray module in the user's current folder must not be imported.
    command = [str(python), *([] if arguments[0] in GROUPS else ["-P"]), "-m", *module]
    if os.name != "nt":
        os.execv(python, command)
    return subprocess.run(command, check=False).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
