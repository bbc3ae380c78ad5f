"""Where a scenario, roster or record came from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from workbench.text.errors import KeyPath, Problem
from workbench.text.messages import Message


def shown_path(path: Path) -> str:
    """A path as the user would type it: from the working folder if it lies below it."""
    try:
        return str(path.relative_to(Path.cwd()))
    except (ValueError, OSError):
        return str(path)


@dataclass(frozen=True, eq=False, repr=False)
class Origin:
    path: Path | None = None
    """Absolute. For a roster or a scenario written in place, it is the file around it."""
    text: str | None = None
    """The text, with `\\n` line endings, of a document that is a file of its own."""
    lines: Mapping[KeyPath, int] = field(default_factory=dict)
    """The line, from 1, of each key and list item of `text`."""
    cut_texts: Mapping[KeyPath, str] = field(default_factory=dict)
    """Each text that a `#` seems to have cut short, as it was typed."""
    reference: str | None = None
    """The bundled name or the path by which a scenario named this roster."""
    data: bytes | None = None
    """The text as it was encoded."""
    read: Any = None
    """The document as it was read, before any edit."""
    base: Any = None
    """The roster that this one extends."""
    seen: dict[Path, bytes] | None = None
    """What each file held when last read or saved. All edited copies of a document share it, and saving updates it."""

    @property
    def file(self) -> str | None:
        return None if self.path is None else shown_path(self.path)

    def line_of(self, path: KeyPath) -> int | None:
        """The line of a value, or else of the nearest section around it."""
        for length in range(len(path), -1, -1):
            if path[:length] in self.lines:
                return self.lines[path[:length]]
        return None

    def problem(self, message: Message, path: KeyPath = ()) -> Problem:
        return Problem(message, path, self.file, self.line_of(path))
