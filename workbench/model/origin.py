"""Where a scenario, roster or record came from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from workbench.text.errors import KeyPath, Problem
from workbench.text.messages import Message


@dataclass(frozen=True)
class Origin:
    path: Path | None = None
    text: str | None = None
    lines: Mapping[KeyPath, int] = field(default_factory=dict)
    """The line, from 1, of each key and list item of `text`."""
    reference: str | None = None
    """The bundled name or the path by which a scenario named this roster."""

    @property
    def file(self) -> str | None:
        return None if self.path is None else str(self.path)

    def line_of(self, path: KeyPath) -> int | None:
        """The line of a value, or else of the nearest section around it."""
        for length in range(len(path), -1, -1):
            if path[:length] in self.lines:
                return self.lines[path[:length]]
        return None

    def problem(self, message: Message, path: KeyPath = ()) -> Problem:
        return Problem(message, path, self.file, self.line_of(path))
