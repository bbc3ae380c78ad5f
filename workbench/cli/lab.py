"""`workbench lab`."""

import contextlib
import os
import subprocess
import sys
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from workbench.cli.output import about, say
from workbench.cli.workspace import START, furnish
from workbench.files.disk import WINDOWS, absolute
from workbench.text.errors import refusal
from workbench.text.language import current_language, language_is_chosen
from workbench.text.messages import msg

HOME = "~/undaunted-workbench"
CONFIG = Path(__file__).with_name("jupyter")
_HELP = about(
    "Your folder, by default `~/undaunted-workbench`, and any options for JupyterLab, such as `--port 8890`. "
    "The notebooks and examples are copied there. No file that you have changed is ever replaced."
)


def lab(*arguments: Annotated[str, _HELP, Parameter(name="[FOLDER] [OPTIONS]", allow_leading_hyphen=True)]) -> int:
    """Open JupyterLab on the start notebook."""
    given, options = split_arguments(list(arguments))
    folder = absolute(given or HOME)
    if folder.is_file():
        raise refusal(msg("This is a file, not a folder."), file=given)
    furnish(folder)
    say(msg("Your files are in {folder}. To stop JupyterLab, press Ctrl+C twice here.", folder=folder))
    sys.stdout.flush()
    environment = dict(os.environ)
    # A kernel called python3 that the user installed elsewhere would not have the workbench.
    environment.setdefault("JUPYTER_PREFER_ENV_PATH", "1")
    # This turns off JupyterLab's news and update checks, which go to the network and cover a corner of the board.
    # It also turns on `browser_language`.
    places = [environment.get("JUPYTER_CONFIG_PATH"), str(CONFIG)]
    environment["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, places))
    if language_is_chosen():
        environment["WORKBENCH_LANGUAGE"] = current_language()
    command = jupyter_command(folder, options)
    if not WINDOWS:
        os.execve(sys.executable, command, environment)
    with subprocess.Popen(command, env=environment) as server:
        while True:
            with contextlib.suppress(KeyboardInterrupt):  # JupyterLab gets Ctrl+C too, and must stop its kernels
                return server.wait()


def split_arguments(arguments: list[str]) -> tuple[str | None, list[str]]:
    """The folder is the first word that is neither an option nor an option's value."""
    for index, word in enumerate(arguments):
        if not word.startswith("-") and (index == 0 or not _takes_value(arguments[index - 1])):
            return word, arguments[:index] + arguments[index + 1 :]
    return None, arguments


def _takes_value(word: str) -> bool:
    if not word.startswith("-") or "=" in word:
        return False
    from jupyterlab.labapp import LabApp  # type: ignore[import-untyped, unused-ignore]

    return word.lstrip("-") not in LabApp.flags


def jupyter_command(folder: Path, options: list[str]) -> list[str]:
    """We set nothing about the token or the address, so Jupyter's own safe defaults hold."""
    ours = {"--ServerApp.root_dir": str(folder), "--LabApp.default_url": f"/lab/tree/{START}"}
    theirs = {option.partition("=")[0].replace("--notebook-dir", "--ServerApp.root_dir") for option in options}
    defaults = [f"{name}={value}" for name, value in ours.items() if name not in theirs]
    return [sys.executable, "-P", "-m", "jupyterlab", *defaults, *options]
