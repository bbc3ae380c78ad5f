"""Every refusal of the workbench."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from workbench.text.messages import Message, msg, word

KeyPath = tuple[str | int, ...]
"""Where a value lies in a file, as keys and list indexes: `("sides", "lrdg", "victory", 0)`."""


class WorkbenchError(Exception):
    """The base of all refusals. `str(error)` is worded for the user, in the current language."""

    def __init__(self, message: Message | str) -> None:
        super().__init__(message)
        self.message = message


def fault_words(error: Exception) -> Message:
    """For an error that is no refusal of ours."""
    reason = f"{type(error).__name__}: {error}"
    return msg("That failed because of a fault in the workbench: {reason}", reason=reason)


@dataclass(frozen=True)
class Problem:
    """One thing wrong with some input, and where, as far as that is known."""

    message: Message
    path: KeyPath = ()
    file: str | None = None
    line: int | None = None
    _names: tuple[object, ...] | None = field(default=None, compare=False, repr=False)
    """The path in the user's words, where those are not its keys."""

    def __str__(self) -> str:
        place = msg("line {line}", line=self.line) if self.line and not self.file else self.file
        if self.file and self.line:
            place = msg("{file}, line {line}", file=self.file, line=self.line)
        names = map(step_name, self.path) if self._names is None else self._names
        text = self.message
        for part in filter(None, (" › ".join(map(word, names)), place)):
            text = msg("{place}: {text}", place=part, text=text)
        return str(text)


def step_name(part: str | int) -> Message | str:
    """People count a list's items from 1."""
    return msg("item {number}", number=part + 1) if isinstance(part, int) else part


class InputError(WorkbenchError, ValueError):
    """A file or a value that cannot be read or used. `problems` holds all that is wrong with it."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        Exception.__init__(self, self.problems)
        self.message = self.problems[0].message

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refusal(message: Message, path: KeyPath = (), *, file: str | None = None, line: int | None = None) -> InputError:
    """An error with one problem."""
    return InputError([Problem(message, path, file, line)])


class SetupError(InputError):
    """A scenario that cannot be laid out or played."""


class FrozenError(WorkbenchError, TypeError, ValueError):
    """An attempt to change a scenario, or a part of one, in place."""

    def __init__(self, *_: object) -> None:
        super().__init__(msg("Scenarios and their parts are frozen: make a changed copy with .replace(...)."))


class MalformedMoveError(WorkbenchError, ValueError):
    """Text that is no move of this scenario."""


class IllegalMoveError(WorkbenchError, ValueError):
    """A move that the rules do not allow now."""
