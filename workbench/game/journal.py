"""The games that have been played of a scenario. Each is an ordinary record, in a folder beside the scenario."""

import hashlib
import json
import os
import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from pathlib import Path

from workbench import display
from workbench.files import disk
from workbench.files.bundle import is_bundled
from workbench.files.documents import load_record
from workbench.files.links import SUFFIXES
from workbench.files.plain import plain
from workbench.files.writing import record_text
from workbench.game.game import replay, session_of
from workbench.game.summary import Summary, summarise
from workbench.model.base import origin_of
from workbench.model.given import GivenScenario, as_scenario
from workbench.model.record import Record
from workbench.model.scenario import Scenario
from workbench.text.errors import InputError

GAMES, UNTITLED = "games", "untitled"
PERSON, BOT, THEN = "person", "bot:", " → "
"""A record's `players` holds `person`, a person's name or `bot:NAME`; if a seat changed hands, each in turn."""
_STAMP = "%Y-%m-%d-%H%M%S"


def journal_folder(scenario: Scenario) -> Path:
    """`games/NAME` beside the scenario's file. For a bundled or unsaved scenario, it is in the working folder."""
    origin, chosen = origin_of(scenario), os.environ.get("WORKBENCH_JOURNAL")
    path = origin.path
    home = disk.absolute(".") if path is None or is_bundled(path) else path.parent
    root = disk.absolute(chosen) if chosen else home / GAMES
    # The scenario of a record that lies in a journal.
    if path and origin.text is None and (path.parent.parent == root or path.parent.parent.name == GAMES):
        return path.parent
    return root / ((path.stem.strip(". ") if path else "") or UNTITLED)


def revision_of(scenario: Scenario) -> str:
    """A few characters that change with any value of the scenario or its roster, but not with comments or layout."""
    content = json.dumps([list(scenario.sides), plain(scenario)], sort_keys=True)
    return hashlib.sha256(content.encode()).hexdigest()[:6]


@dataclass(frozen=True)
class Entry:
    """One game of a journal. `wb.play(entry.path)` opens it as a replay."""

    path: Path
    started: datetime
    revision: str
    """The same for games of the same version of the scenario."""
    record: Record
    _summary: Summary

    @property
    def over(self) -> bool:
        return self._summary.ending is not None

    @property
    def winner(self) -> str | None:
        return self._summary.winner

    @property
    def rounds(self) -> int:
        return self._summary.rounds

    @property
    def umpired(self) -> bool:
        return self._summary.umpired

    @property
    def branched_at(self) -> int | None:
        """The move of another game from which this one was played on."""
        found = re.search(r"-from-([0-9]{1,6})$", self.path.stem)
        return int(found[1]) if found else None

    @property
    def people(self) -> list[str]:
        """The sides that no bot had a hand in."""
        players = self.record.players
        return [side for side, who in players.items() if not any(each.startswith(BOT) for each in who.split(THEN))]


def summary_of(entry: Entry) -> Summary:
    return entry._summary


@lru_cache(maxsize=1024)
def _read(path: Path, changed: float, _size: int) -> Entry:
    record = load_record(path)
    try:
        started = datetime.strptime(path.stem[:17], _STAMP)
    except ValueError:
        started = datetime.fromtimestamp(changed).replace(microsecond=0)
    return Entry(path, started, revision_of(record.scenario), record, summarise(session_of(replay(record))))


def read_entry(path: Path) -> Entry:
    """Raises `InputError`."""
    try:
        status = path.stat()
    except OSError:
        return _read.__wrapped__(path, 0, 0)  # which says why
    return _read(path, status.st_mtime, status.st_size)


def records_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("[!.]*") if path.suffix.lower() in SUFFIXES)


@dataclass(frozen=True, repr=False)
class Journal:
    """A scenario's games, newest first. It draws itself in a notebook."""

    scenario: Scenario
    folder: Path
    entries: tuple[Entry, ...]
    unreadable: Mapping[Path, str]
    """The files of the folder that are not games, each with the reason."""

    @property
    def revision(self) -> str:
        """That of the scenario as it is now."""
        return revision_of(self.scenario)

    def save_csv(self, path: disk.StrPath) -> None:
        """Write one row for each game."""
        disk.write_atomically(path, display.draw("journal", "journal_csv", self).encode())

    def __repr__(self) -> str:
        return f"<Journal of {self.scenario!r}: {len(self.entries)} games>"

    def _repr_html_(self) -> str:
        return display.draw("journal", "journal_html", self)


def journal(scenario: GivenScenario) -> Journal:
    """The games that `play` has kept of a scenario, in all of its revisions."""
    scenario = as_scenario(scenario)
    folder, revision = journal_folder(scenario), revision_of(scenario)
    entries, unreadable = [], {}
    # Games played before the draft was first saved are known by their revision.
    for path in dict.fromkeys([*records_in(folder), *records_in(folder.with_name(UNTITLED))]):
        try:
            entry = read_entry(path)
        except InputError as error:
            if path.parent == folder:
                unreadable[path] = str(error.problems[0])
        else:
            if path.parent == folder or entry.revision == revision:
                entries.append(entry)
    entries.sort(key=lambda entry: (entry.started, entry.path.name), reverse=True)
    return Journal(scenario, folder, tuple(entries), unreadable)


def human_results(scenario: Scenario) -> list[Entry]:
    """The finished games, of any revision, in which a person played at least one side throughout."""
    return [entry for entry in journal(scenario).entries if entry.over and entry.people]


class Keeper:
    """Keeps one game in a journal. It never overwrites what another table has saved: it takes a new file instead."""

    def __init__(self, folder: Path, *, resumed: Record | None = None, branched_at: int | None = None) -> None:
        self.folder, self._branched_at = folder, branched_at
        self.path: Path | None = None
        self._written: bytes | None = None
        if resumed and (origin := origin_of(resumed)).path in records_in(folder):
            self.path, self._written = origin.path, origin.data

    def keep(self, record: Record) -> None:
        """Raises `SaveError`."""
        if self.path is None or not self._is_ours(self.path):
            branch = "" if self._branched_at is None else f"-from-{self._branched_at}"
            self.path = self.folder / f"{datetime.now():{_STAMP}}-{secrets.token_hex(2)}{branch}.yaml"
        data = record_text(record, as_json=self.path.suffix.lower() == ".json").encode()
        disk.write_atomically(self.path, data)
        self._written = data

    def _is_ours(self, path: Path) -> bool:
        try:
            return not path.exists() or disk.read_bytes(path) == self._written
        except (InputError, OSError):
            return False
