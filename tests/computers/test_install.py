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
from tests.support.lab import wait_for

pytestmark = pytest.mark.slow

UV = shutil.which("uv", path=os.pathsep.join([str(ROOT / ".uv" / "bin"), os.environ["PATH"]]))


def run(*command, cwd, **environment):
    kept = {
        name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "WORKBENCH_REQUIRE_COMPILED")
    }
    done = subprocess.run(command, cwd=cwd, env=kept | environment, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def environment_with_dependencies(folder):
    run(UV, "venv", "--seed", "--python", sys.executable, folder / "venv", cwd=folder)
    python = folder / "venv" / "bin" / "python"
    run(
        UV,
        "pip",
        "install",
        "--python",
        python,
        "-r",
        ROOT / "pyproject.toml",
        "-c",
        ROOT / "constraints.txt",
        cwd=folder,
    )
    return python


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
    assert ("install a C compiler" in replayed.stderr) == (mode == "interpreted")
    run(program, "export", "night-raid", "sheet.pdf", cwd=folder)
    batch = run(program, "simulate", "night-raid", "--games", "4", "--json", cwd=folder, WORKBENCH_LANGUAGE="fr")
    assert json.loads(batch.stdout)["games"] == 4
    assert batch.stderr.count("compilateur C") == (mode == "interpreted")
    opens_the_lab(program, folder)


def test_from_a_wheel_built_with_a_c_compiler(tmp_path):
    python = environment_with_dependencies(tmp_path)
    # This builds the source distribution, then the wheel from that.
    run(UV, "build", "--python", sys.executable, "--out-dir", tmp_path / "dist", ROOT, cwd=tmp_path)
    run(python, "-m", "pip", "install", *(tmp_path / "dist").glob("*.whl"), cwd=tmp_path)
    works(python, tmp_path, "compiled")


def test_from_a_git_url_without_a_c_compiler(tmp_path):
    python = environment_with_dependencies(tmp_path)
    run(python, "-m", "pip", "install", f"git+{ROOT.as_uri()}", cwd=tmp_path, CC=str(tmp_path / "no-compiler"))
    works(python, tmp_path, "interpreted")
