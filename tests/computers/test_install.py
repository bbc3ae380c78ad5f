"""The workbench as a user installs it, away from the checkout."""

import json
import os
import shutil
import socket
import subprocess
import sys
import urllib.error
import urllib.request

import pytest

import workbench as wb
from tests.support import ROOT
from tests.support.fresh import sampler, set_up_without_a_compiler, users_environment
from tests.support.lab import wait_for

pytestmark = pytest.mark.slow

UV = shutil.which("uv", path=os.pathsep.join([str(ROOT / ".uv" / "bin"), os.environ["PATH"]]))


def run(*command, cwd, **environment):
    done = subprocess.run(command, cwd=cwd, env=users_environment(**environment), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def opens_the_lab(program, folder):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    private = {f"JUPYTER_{kind}_DIR": str(folder / kind) for kind in ("CONFIG", "DATA", "RUNTIME")}
    environment = os.environ | private | {"JUPYTER_TOKEN": "test", "PYTHONPATH": ""}
    command = [program, "lab", folder / "mine", "--no-browser", "--allow-root", f"--port={port}"]
    with subprocess.Popen(command, cwd=folder, env=environment) as server:
        try:
            wait_for(lambda: server.poll() is not None or listens(port), "JupyterLab to start")
            address = f"http://127.0.0.1:{port}/api/contents/start.ipynb"
            fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
            with fetch(f"{address}?token=test", timeout=60) as answer:
                assert "<svg" in answer.read().decode()
            with pytest.raises(urllib.error.HTTPError, match="403"):
                fetch(address, timeout=60)
        finally:
            server.terminate()


def works(python, folder, mode):
    program = python.with_name("workbench")
    assert mode in run(program, "--version", cwd=folder).stdout
    assert json.loads(run(program, "check", "night-raid", "--json", cwd=folder).stdout)["ok"]
    game = wb.Game(wb.load("night-raid"), seed=1)
    while not game.over:
        game.play(game.legal_moves()[-1])
    game.save(folder / "game.yaml")
    replayed = run(program, "replay", "game.yaml", "--json", cwd=folder)
    assert json.loads(replayed.stdout) == game.snapshot()
    assert ("install the workbench again" in replayed.stderr) == (mode == "interpreted")
    run(program, "export", "night-raid", "sheet.pdf", cwd=folder)
    batch = run(program, "simulate", "night-raid", "--games", "4", "--json", cwd=folder, WORKBENCH_LANGUAGE="fr")
    assert json.loads(batch.stdout)["games"] == 4
    assert batch.stderr.count("interprété") == (mode == "interpreted")
    opens_the_lab(program, folder)


def test_a_fresh_clone_with_no_compiler_plays_the_same_games_compiled(tmp_path):
    """`bench compilers` gives its speed."""
    clone, said = set_up_without_a_compiler(tmp_path)
    assert "Zig" in said and "(compiled engine)" in said, said
    with sampler(clone, clone / ".venv" / "bin" / "python") as zig, sampler(ROOT, sys.executable) as own:
        theirs, ours = (each.communicate()[0].split() for each in (zig, own))
    assert theirs == ["compiled", *ours[1:]] and len(ours) == 3


def test_from_a_wheel_with_the_lowest_versions(tmp_path):
    """That is built from the source distribution. It is left interpreted, to show what such a user is told."""
    python = tmp_path / "venv" / "bin" / "python"
    run(UV, "venv", "--python", sys.executable, "venv", cwd=tmp_path)
    run(UV, "build", "--python", sys.executable, "--out-dir", "dist", ROOT, cwd=tmp_path, WORKBENCH_INTERPRETED="1")
    lowest = ["--resolution=lowest-direct", "--only-binary=:all:", "-r", ROOT / "pyproject.toml"]
    run(UV, "pip", "install", "--python", python, *lowest, *(tmp_path / "dist").glob("*.whl"), cwd=tmp_path)
    works(python, tmp_path, "interpreted")


@pytest.mark.parametrize("compiler", ["own", "zig"])
def test_pip_compiles_with_or_without_a_compiler(compiler, checkout, tmp_path):
    run(UV, "venv", "--seed", "--python", sys.executable, "venv", cwd=tmp_path)
    python, broken = tmp_path / "venv" / "bin" / "python", {"CC": str(tmp_path / "none")} if compiler == "zig" else {}
    done = run(python, "-m", "pip", "install", "--verbose", "--no-deps", checkout, cwd=tmp_path, **broken)
    assert ("with Zig" in done.stderr) == (compiler == "zig")
    code = "from workbench.engine import rules; print(rules.__file__[-3:], rules.CARDS)"
    assert run(python, "-c", code, cwd=tmp_path).stdout.split() == [".so", "4"]


def resolves(system, version):
    command = [UV, "pip", "compile", "--quiet", "pyproject.toml", "--group=build", "--only-binary=:all:"]
    command += [f"--python-platform={system}", f"--python-version={version}", "--constraints=constraints.txt"]
    return subprocess.run(
        command, cwd=ROOT, env=users_environment(MACOSX_DEPLOYMENT_TARGET="12.0"), capture_output=True
    )


@pytest.mark.parametrize("version", ["3.11", "3.15"])
@pytest.mark.parametrize("system", ["windows", "aarch64-apple-darwin", "x86_64-apple-darwin", "x86_64-manylinux_2_28"])
def test_the_pins_resolve_to_wheels(system, version):
    done = resolves(system, version)
    assert done.returncode == 0, done.stderr.decode()


def test_but_not_on_arm_windows():
    assert b"typst" in resolves("aarch64-pc-windows-msvc", "3.13").stderr
