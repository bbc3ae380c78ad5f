"""What `run.py` does and says, with a stand-in for the installer. `test_install.py` runs the real one."""

import importlib.util
import os
import runpy
import subprocess
import sys
from types import SimpleNamespace

import pytest

from tests.support import ROOT

# As uv and pip word them.
OFFLINE = "error: Failed to fetch: `https://example.invalid/babel/`\n  cause: error sending request for url"
NO_WHEEL = "error: No solution found when resolving dependencies\n  cause: Because typst==0.15.2 has no usable\n wheels"
FAILURES = {
    OFFLINE: "Check your connection",
    "Retrying after connection broken by 'NewConnectionError'\nERROR: No matching distribution": "your connection",
    f"{OFFLINE}\n  cause: invalid peer certificate: UnknownIssuer": "certificate was refused",
    "error: Failed to install: babel\n  cause: No space left on device (os error 28)": "disk is full",
    "error: Failed to fetch: babel\n  cause: Espace insuffisant sur le disque. (os error 112)": "disk is full",
    "error: failed to remove file `_yaml.pyd`: Accès refusé. (os error 5)": "Close any other workbench",
    NO_WHEEL: "does not exist for this Python",
    "The virtual environment was not created successfully because ensurepip is not available.": "python3-venv",
    "error: something new": "for the reason above",
}


@pytest.fixture
def computer(checkout, monkeypatch, capsys):
    """It has no compiler. A step whose title is in `failing` fails in those words."""
    spec = importlib.util.spec_from_file_location("run", checkout / "run.py")
    run = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(run)
    native = runpy.run_path(str(checkout / "workbench" / "native.py"))
    computer = SimpleNamespace(run=run, failing={}, compiler=None, commands=[], loads=True)

    def step(title, *command, **settings):
        computer.steps.append(title)
        computer.commands.append(list(map(str, command)))
        if failure := computer.failing.get(title):
            raise run.StepError(failure) if isinstance(failure, str) else failure
        for program in (run.program(run.TOOLS, "uv"), run.program(run.VENV, "python")):
            program.parent.mkdir(parents=True, exist_ok=True)
            program.touch()
        (run.VENV / "pyvenv.cfg").write_text(f"home = {sys.base_prefix}\n", encoding="utf-8")
        if title in ("compiling", "zig"):
            native["STAMP"].write_text(native["digest"]())

    def start(*words):
        computer.steps = []
        computer.code = run.main(list(words or ["--version"]))
        computer.said = capsys.readouterr().err
        return computer.steps

    def read(path):
        return runpy.run_path(path) | {"own_compiler": lambda: computer.compiler}

    computer.start = start
    monkeypatch.setenv("PATH", os.environ["PATH"])
    monkeypatch.setenv("WORKBENCH_INTERPRETED", "0")
    monkeypatch.setattr(run, "step", step)
    monkeypatch.setattr(run, "runpy", SimpleNamespace(run_path=read))
    monkeypatch.setattr(run, "runs_compiled", lambda: computer.loads)
    monkeypatch.setattr(run, "hand_over", lambda command: 0)
    return computer


def test_zig_compiles_once_and_again_when_the_engine_changes_or_on_request(computer, checkout):
    assert computer.start()[-2:] == ["installing", "zig"]
    assert computer.start() == []
    assert computer.said == ""
    (checkout / "workbench" / "engine" / "rules.py").write_text("CARDS = 5\n")
    assert computer.start() == ["zig"]
    assert computer.start("compile") == ["zig"]


@pytest.mark.parametrize("loads", [True, False])
def test_a_new_venv_keeps_the_last_build_only_if_it_can_load_it(loads, computer):
    computer.start()
    (computer.run.VENV / "engine.done").unlink()
    computer.loads = loads
    assert computer.start() == ([] if loads else ["zig"])


def test_zig_takes_over_from_a_compiler_that_fails(computer):
    computer.compiler, computer.failing = "gcc", {"compiling": "cc1: out of memory"}
    assert computer.start()[-2:] == ["compiling", "zig"]
    assert "slow" not in computer.said


def test_a_failed_build_keeps_its_reason_and_waits_for_a_new_compiler(computer, checkout):
    computer.failing = {"zig": "error: CacheCheckFailed"}
    computer.start()
    reason = checkout / "workbench" / "compiled.log"
    assert (computer.code, reason.read_text()) == (0, "error: CacheCheckFailed\n")
    assert str(reason) in computer.said
    assert computer.start() == []
    assert (computer.start("compile"), computer.code) == (["zig"], 2)
    computer.compiler = "cl"
    assert computer.start() == ["compiling"]


def test_a_build_that_failed_offline_is_tried_again(computer):
    computer.failing = {"zig": OFFLINE}
    computer.start()
    assert (computer.code, "Check your connection" in computer.said) == (0, True)
    assert computer.start() == ["zig"]


@pytest.mark.parametrize("output", FAILURES)
def test_each_failure_is_shown_with_its_own_cure(output, computer):
    computer.failing = {"installing": output}
    computer.start()
    assert computer.code == 2
    assert output in computer.said and FAILURES[output] in computer.said
    assert ("Check your connection" in computer.said) == ("connection" in FAILURES[output])


def test_a_failed_step_gives_what_it_printed(checkout):
    run = runpy.run_path(str(checkout / "run.py"))
    with pytest.raises(run["StepError"], match="the reason"):
        run["step"]("installing", sys.executable, "-c", "exit('the reason')")


def test_every_install_is_pinned_and_so_is_its_build(computer):
    computer.start()
    installs = [set(each) for each in computer.commands if each[1:3] == ["pip", "install"]]
    assert len(installs) == 2
    assert all({"--constraints=constraints.txt", "--build-constraints=constraints.txt"} < each for each in installs)


def test_ctrl_c_stops_the_set_up_quietly_and_in_french(computer, monkeypatch):
    monkeypatch.setenv("WORKBENCH_LANGUAGE", "fr")
    computer.failing = {"zig": KeyboardInterrupt()}
    computer.start()
    assert (computer.code, computer.said.split()[-1]) == (130, "Arrêté.")
    computer.failing = {}
    assert computer.start() == ["zig"]


def test_arm_windows_is_told_which_python_to_get(computer, monkeypatch):
    monkeypatch.setattr(computer.run, "sysconfig", SimpleNamespace(get_platform=lambda: "win-arm64"))
    assert (computer.start(), computer.code) == ([], 2)
    assert "Windows installer (64-bit)" in computer.said


INTERRUPTING = """
import runpy, subprocess, sys
from workbench.cli import lab, main
real = subprocess.Popen.wait
def interrupted(child, timeout=None):
    subprocess.Popen.wait = real
    raise KeyboardInterrupt
subprocess.Popen.wait = interrupted
child = [sys.executable, "-c", "exit(7)"]
if sys.argv[1] == "lab":
    lab.WINDOWS, lab.furnish, lab.jupyter_command = True, str, lambda *_: child
    sys.exit(main(["lab"]))
hand_over = runpy.run_path("run.py")["hand_over"]
hand_over.__globals__["WINDOWS"] = True
sys.exit(hand_over(child))
"""


@pytest.mark.parametrize("waiter", ["run.py", "lab"])
def test_on_windows_ctrl_c_is_left_to_the_program_that_was_started(waiter):
    done = subprocess.run([sys.executable, "-c", INTERRUPTING, waiter], cwd=ROOT, capture_output=True)
    assert (done.returncode, done.stderr) == (7, b"")
