"""What all commands share: the language, the exit codes, and never a traceback."""

import codecs
import contextlib
import io
import os
import sys
import warnings
from collections.abc import Sequence
from itertools import takewhile

from cyclopts import App, CycloptsError, Parameter

from workbench.cli import usage
from workbench.cli.output import FINE, UNUSABLE, complain, listed, only_json_on_stdout, print_json
from workbench.files.disk import cause_of
from workbench.text.errors import InputError, Problem, WorkbenchError
from workbench.text.language import LANGUAGES, set_language
from workbench.text.messages import Message, msg, nearest, one_of, suggesting, tr
from workbench.version import __version__

# As a shell reports a command that a signal stopped.
INTERRUPTED = 130
PIPE_CLOSED = 141

_HELP = ("--help", "-h")

COMMANDS = {
    "lab": ("lab:lab", msg("Open JupyterLab on the start notebook.")),
    "check": ("check:check", msg("Look for mistakes in scenarios.")),
    "replay": ("replay:replay", msg("Replay a game record.")),
    "prove": ("prove:prove", msg("Find a winning game for each victory entry.")),
    "simulate": ("batches:simulate", msg("Let bots play a scenario many times.")),
    "assess": ("batches:assess", msg("Say whom a scenario favours once both sides have learnt it.")),
    "report": ("batches:report", msg("Write a balance report.")),
    "compare": ("batches:compare", msg("Compare the balance of scenarios.")),
    "tune": ("batches:tune", msg("Look for changes that even a scenario out.")),
    "export": ("export:export", msg("Write a scenario as a sheet, a page to play on, a picture or a Tiled map.")),
    "collect": ("collect:collect", msg("Add the games that friends have sent back to a scenario's journal.")),
    "import": ("import_map:import_map", msg("Turn a Tiled map into a draft scenario.")),
}
"""Each command's module in this package and function, and its summary."""


def _version() -> str:
    from workbench.game.mode import engine_mode

    if engine_mode() == "compiled":
        return tr("workbench {version} (compiled engine)", version=__version__)
    return tr("workbench {version} (interpreted engine)", version=__version__)


def application() -> App:
    app = App(
        name="workbench",
        version=_version,
        default_parameter=Parameter(negative=()),
        result_action="return_value",
        exit_on_error=False,
        print_error=False,
        suppress_keyboard_interrupt=False,
    )
    for name, (function, _) in COMMANDS.items():
        app.command(f"workbench.cli.{function}", name=name)
    return app


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command line, and return its exit code."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A C locale claims to be ASCII, but the terminal behind it is UTF-8, as are the file names it was given.
            if codecs.lookup(stream.encoding).name == "ascii":
                stream.reconfigure(encoding="utf-8", errors="surrogateescape")
            elif stream.errors == "strict":
                stream.reconfigure(errors="backslashreplace")
    try:
        with only_json_on_stdout() if "--json" in words else contextlib.nullcontext(), warnings.catch_warnings():
            warnings.simplefilter("default", UserWarning)  # They are a part of what a command says.
            warnings.showwarning = lambda message, *_, **__: complain(message)
            code = _guarded(words)
        sys.stdout.flush()
    except KeyboardInterrupt:
        complain(msg("Stopped."))
        return INTERRUPTED
    except BrokenPipeError:
        # Or Python would complain again when it flushes on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    except OSError as error:
        complain(cause_of(error))
        return UNUSABLE
    return code


def _guarded(words: list[str]) -> int:
    try:
        words = _take_language(words)
        return _run(words)
    except BrokenPipeError:
        raise
    except Exception as error:
        if os.environ.get("WORKBENCH_DEBUG"):
            raise
        problems = _problems(error)
        for problem in problems:
            complain(problem)
        if "--json" in words:
            print_json({"ok": False, "errors": listed(problems)})
        return UNUSABLE


def _run(words: list[str]) -> int:
    if not words or words[0] in _HELP:
        usage.print_overview({name: summary for name, (_, summary) in COMMANDS.items()})
    elif words[0] not in (*COMMANDS, "--version"):
        unknown = msg('There is no command "{name}". See "workbench --help".', name=words[0])
        raise WorkbenchError(suggesting(unknown, nearest(words[0], COMMANDS)))
    elif words[0] in COMMANDS and any(each in _HELP for each in takewhile("--".__ne__, words)):
        usage.print_help(application(), words[0], COMMANDS[words[0]][1])
    elif isinstance(code := application()(words), int):
        return code
    return FINE


def _problems(error: Exception) -> Sequence[Problem]:
    if isinstance(error, InputError):
        return error.problems
    if isinstance(error, WorkbenchError):
        return [Problem(Message("{text}", {"text": str(error)}))]
    if isinstance(error, CycloptsError):
        return [Problem(usage.complaint(error))]
    if isinstance(error, OSError):
        return [Problem(cause_of(error), file=error.filename and str(error.filename))]
    message = msg(
        "The workbench met a fault of its own ({fault}). WORKBENCH_DEBUG=1 shows where; please report it.",
        fault=f"{type(error).__name__}: {error}",
    )
    return [Problem(message)]


def _take_language(words: list[str]) -> list[str]:
    """Apply `--language`, which may stand anywhere, and return the other words."""
    others: list[str] = []
    remaining = iter(words)
    for each in remaining:
        if each == "--":
            return [*others, each, *remaining]
        if each.partition("=")[0] != "--language":
            others.append(each)
            continue
        language = each.partition("=")[2] or next(remaining, "")
        if language.lower()[:2] not in LANGUAGES:
            raise WorkbenchError(msg("--language takes {choices}.", choices=one_of(LANGUAGES)))
        set_language(language)
    return others
