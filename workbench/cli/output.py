"""What commands print, and the codes that they return."""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Annotated, TextIO

from cyclopts import Parameter

from workbench.text.errors import Problem
from workbench.text.messages import word

FINE = 0
FAULTY = 1
"""The scenario has errors, or a goal went unproven."""
UNUSABLE = 2
"""The input cannot be read or used."""


def about(text: str) -> Parameter:
    """An argument's help. The English text is its key in the catalogues."""
    return Parameter(help=text)


ScenarioFile = Annotated[str, about("A scenario file, or the name of a bundled scenario.")]
JsonFlag = Annotated[bool, Parameter(name="--json", help="Print one JSON value, and nothing else, on standard output.")]

_json_stream: TextIO | None = None


def _harmless(text: object) -> str:
    """A stranger's text must not steer the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "?", word(text))


def say(text: object = "") -> None:
    print(_harmless(text))


def complain(text: object) -> None:
    print(_harmless(text), file=sys.stderr)


def listed(problems: Iterable[Problem]) -> list[dict[str, object]]:
    return [{"message": str(each.message), "file": each.file, "line": each.line} for each in problems]


def print_json(value: object) -> None:
    """The output is ASCII, so that it reads the same in any locale."""
    print(json.dumps(value, indent=2), file=_json_stream or sys.stdout)


@contextmanager
def only_json_on_stdout() -> Iterator[None]:
    """Send whatever else is printed to standard error."""
    global _json_stream
    _json_stream = sys.stdout
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        _json_stream = None
