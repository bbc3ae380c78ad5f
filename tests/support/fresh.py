"""A fresh clone on a computer that has Python and nothing else."""

import os
import shutil
import subprocess
import sys

from tests.support import ROOT

_OURS = ("PYTHONPATH", "CC", "VIRTUAL_ENV", "WORKBENCH_REQUIRE_COMPILED", "WORKBENCH_INTERPRETED")


def users_environment(**changes):
    return {name: value for name, value in os.environ.items() if name not in _OURS} | changes


def set_up_without_a_compiler(folder):
    """Returns the clone, and what its `run.py --version` says. The files are those that git knows, as they are now."""
    clone = folder / "Hélène et Zoé"
    for name in subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, text=True).split("\0")[:-1]:
        (clone / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, clone / name)
    # uv starts its scripts with `sh` where a path has a space.
    (programs := folder / "programs").mkdir()
    for name in ("sh", "dirname", "realpath"):
        (programs / name).symlink_to(shutil.which(name))
    command = [os.path.realpath(sys.executable), "run.py", "--version"]
    done = subprocess.run(command, cwd=clone, env=users_environment(PATH=str(programs)), capture_output=True, text=True)
    return clone, done.stderr + done.stdout


def sampler(checkout, python):
    """`sample_games`, with that checkout's engine and no veteran of another's."""
    command = [python, "-m", "tests.support.sample_games"]
    environment = users_environment(WORKBENCH_VETERANS=os.devnull)
    return subprocess.Popen(command, cwd=checkout, env=environment, stdin=-1, stdout=-1, text=True)
