"""Keeping one game in one file, while other tables, or the user, may write to it too."""

import os
import re
import secrets
from collections import Counter
from datetime import datetime
from pathlib import Path

from workbench.files import disk, replacing
from workbench.files.documents import load_record
from workbench.files.links import SUFFIXES
from workbench.files.writing import record_text
from workbench.model.base import origin_of
from workbench.model.record import Record
from workbench.text.errors import InputError
from workbench.text.messages import Message

STAMP = "%Y-%m-%d-%H%M%S"
_NAME = re.compile(r"\d{4}-\d\d-\d\d-\d{6}-[0-9a-f]{4}(-from-\d+)?")
_SET_ASIDE = re.compile(r"\.old(-\d+)?$")
"""What `replacing` has kept of a record that someone had typed in."""


def records_in(folder: Path) -> list[Path]:
    found = (path for path in folder.glob("[!.]*") if path.suffix.lower() in SUFFIXES)
    return sorted((path for path in found if not _SET_ASIDE.search(path.stem)), key=lambda path: path.name)


def leads_to(earlier: Record, later: Record) -> bool:
    """Whether one record is the same game as another, at the same move or an earlier one."""
    return (
        earlier.moves == later.moves[: len(earlier.moves)]
        and earlier.dice == later.dice[: len(earlier.dice)]
        and all(cards == later.draws.get(side, ())[: len(cards)] for side, cards in earlier.draws.items())
        and earlier.scenario == later.scenario
    )


def name_of(path: Path) -> str:
    """The name that a table gave a game. A synced folder's copies add words to it; other files have none."""
    found = _NAME.search(path.stem)
    return found[0] if found else ""


def _merged(before: Record, ours: Record, theirs: Record) -> Record | None:
    """What each has changed since `before`, in one record; or None if they have become two games."""
    if (before.moves == ours.moves and leads_to(before, ours)) or (
        leads_to(ours, theirs) and len(theirs.moves) > len(before.moves)
    ):
        ahead = theirs if theirs.scenario == ours.scenario else None
    else:
        ahead = ours if leads_to(theirs, before) or leads_to(theirs, ours) else None
    if ahead is None:
        return None
    had, has = Counter(before.notes), Counter(ours.notes)
    notes = ((Counter(theirs.notes) - (had - has)) | (has - had)).elements()
    last = len(ahead.moves)
    return ahead.replace(
        players=(theirs if ours.players == before.players else ours).players or ours.players,
        answers=ours.answers or theirs.answers,
        notes=sorted((note.replace(move=min(note.move, last)) for note in notes), key=lambda note: note.move),
    )


class Keeper:
    """Notes and moves that reach the file from elsewhere stay in it. A game that has gone two ways takes a new file."""

    def __init__(self, folder: Path, *, resumed: Record | None = None, branched_at: int | None = None) -> None:
        self.folder, self._branched_at = folder, branched_at
        self.path: Path | None = None
        self._before: Record | None = None
        self._written: bytes | None = None
        """The file, if it holds just `_before`."""
        if resumed and (path := origin_of(resumed).path) in records_in(folder):
            self.path, self._before = path, resumed

    def keep(self, record: Record) -> Message | None:
        """Returns what the user must be told. Raises `SaveError`."""
        if self.path:
            with replacing.locked(self.path):
                whole, by_hand = self._with_file(self.path, record)
                if whole:
                    return self._write(self.path, record, whole, by_hand=by_hand)
        self.path = self._free_path()
        return self._write(self.path, record, record, by_hand=False)

    def _free_path(self) -> Path:
        branch = "" if self._branched_at is None else f"-from-{self._branched_at}"
        while True:
            path = self.folder / f"{datetime.now():{STAMP}}-{secrets.token_hex(2)}{branch}.yaml"
            if not os.path.lexists(path):
                return path

    def _with_file(self, path: Path, record: Record) -> tuple[Record | None, bool]:
        """What the file should now hold, if it is still this game's, and whether someone has typed in it."""
        try:
            if not path.exists() or disk.read_bytes(path) == self._written:
                return record, False
            theirs = load_record(path)
        except (InputError, OSError):
            return None, False
        return self._before and _merged(self._before, record, theirs), origin_of(theirs).text != _text(theirs, path)

    def _write(self, path: Path, ours: Record, whole: Record, *, by_hand: bool) -> Message | None:
        data, notice = _text(whole, path).encode(), None
        if by_hand:
            notice = replacing.replace(path, data, source=None, generated=False)
        else:
            disk.write_atomically(path, data)
        self._before, self._written = ours, data if whole == ours else None
        return notice


def _text(record: Record, path: Path) -> str:
    return record_text(record, as_json=path.suffix.lower() == ".json")
