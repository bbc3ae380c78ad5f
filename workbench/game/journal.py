"""The games that have been played of a scenario. Each is an ordinary record, in a folder beside the scenario."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import lru_cache
from itertools import chain
from pathlib import Path

from workbench import display
from workbench.files import disk
from workbench.files.bundle import is_bundled
from workbench.files.replacing import write_output
from workbench.game.collecting import Collector, keep_new, result_record
from workbench.game.keeping import STAMP, leads_to, name_of, records_in
from workbench.game.skimming import revision_of, skim
from workbench.game.summary import Summary
from workbench.model.base import origin_of
from workbench.model.given import GivenScenario, as_scenario
from workbench.model.record import BOT, THEN, Record
from workbench.model.scenario import Scenario
from workbench.text.errors import InputError

GAMES, UNTITLED = "games", "untitled"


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
        found = re.search(r"-from-([0-9]{1,6})$", name_of(self.path) or self.path.stem)
        return int(found[1]) if found else None

    @property
    def people(self) -> list[str]:
        """The sides that no bot had a hand in."""
        players = self.record.players
        return [side for side, who in players.items() if not any(each.startswith(BOT) for each in who.split(THEN))]


def summary_of(entry: Entry) -> Summary:
    return entry._summary


def _entry(path: Path, changed: float) -> Entry:
    record, revision, summary = skim(path)
    try:
        started = datetime.strptime(name_of(path)[:17] or path.stem[:17], STAMP)
    except ValueError:
        started = datetime.fromtimestamp(changed).replace(microsecond=0)
    return Entry(path, started, revision, record, summary)


@lru_cache(maxsize=16)
def _already_read(_folder: Path) -> dict[str, tuple[tuple[int, ...], Entry]]:
    """A whole folder is remembered, however large: a cache that a long journal overflowed would never be of use."""
    return {}


def read_entry(path: Path) -> Entry:
    """Raises `InputError`."""
    try:
        status = path.stat()
    except OSError:
        return _entry(path, 0)  # which says why
    known, version = _already_read(path.parent), (status.st_mtime_ns, status.st_size, status.st_ino)
    if path.name not in known or known[path.name][0] != version:
        known[path.name] = version, _entry(path, status.st_mtime)
    return known[path.name][1]


def _once_each(entries: Iterable[Entry]) -> Iterator[Entry]:
    """Of the files that hold one game, the one that goes furthest, with the notes of them all."""
    games: list[list[Entry]] = []
    by_name: dict[str, list[list[Entry]]] = defaultdict(list)
    by_play: dict[object, list[list[Entry]]] = defaultdict(list)
    for entry in sorted(entries, key=lambda e: (-len(e.record.moves), not name_of(e.path), len(e.path.name))):
        record, name = entry.record, name_of(entry.path)
        twins = by_play[entry.revision, record.seed or 0, record.moves, record.players, record.result]
        # Two tables given one seed may play the same short game, which their names then tell apart. But a note
        # in the replay of a game that was not opened from its file puts that same game under a second name.
        noted = (game for game in twins if record.notes or game[0].record.notes)
        alike = chain(by_name[name], noted) if name else twins
        game = next((game for game in alike if leads_to(record, game[0].record)), None)
        if game is None:
            games.append(game := [])
            twins.append(game)
        by_name[name].append(game)
        game.append(entry)
    for first, *copies in games:
        if copies:
            notes = dict.fromkeys(note for each in (first, *copies) for note in each.record.notes)
            first = replace(first, record=first.record.replace(notes=sorted(notes, key=lambda note: note.move)))
        yield first


@dataclass(repr=False)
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

    def add(self, path_or_text: disk.StrPath) -> list[Entry]:
        """Take in what friends have sent back: a file, a folder of files, or a text with any number of codes.

        It returns the games that are new. If some cannot be used, it adds the others before it raises `InputError`.
        """
        taken = collector_of(self).take(path_or_text)
        entries = self._read_again(taken.added)
        if taken.problems:
            raise InputError(taken.problems)
        return entries

    def add_result(
        self,
        winner: str | None,
        rounds: int = 0,
        players: Mapping[str, str] | None = None,
        note: str = "",
        *,
        revision: str | None = None,
    ) -> Entry:
        """Enter a game with the box by its result. `winner` is a side, or None for a draw.

        `revision` is the code beside the result box of the sheet that was used, if the scenario has changed since.
        """
        record = result_record(self.scenario, winner, rounds, players or {}, note, revision)
        return self._read_again([keep_new(self.folder, record)])[0]

    def _read_again(self, added: Iterable[Path]) -> list[Entry]:
        now = journal(self.scenario)
        self.entries, self.unreadable = now.entries, now.unreadable
        return [read_entry(path) for path in added]

    def save_csv(self, path: disk.StrPath) -> None:
        """Write one row for each game. A file that held anything but an earlier export is kept beside it."""
        write_output(path, display.draw("journal", "journal_csv", self).encode())

    def __repr__(self) -> str:
        return f"<Journal of {self.scenario!r}: {len(self.entries)} games>"

    def _repr_html_(self) -> str:
        return display.draw("journal", "journal_html", self)


def journal(scenario: GivenScenario) -> Journal:
    """The games of a scenario, in all of its revisions: those that `play` has kept, and those that were added."""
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
    games = sorted(_once_each(entries), key=lambda entry: (entry.started, entry.path.name), reverse=True)
    return Journal(scenario, folder, tuple(games), unreadable)


def collector_of(games: Journal) -> Collector:
    """It goes by the folder as it is now."""
    return Collector(games.scenario, games.folder, {each.path: each.record for each in journal(games.scenario).entries})


def last_change(scenario: Scenario) -> tuple[int, ...]:
    """Differs once a game has been added, saved or removed. It is empty if there is no journal."""
    folder, times = journal_folder(scenario), []
    for each in (folder, folder.with_name(UNTITLED)):
        with suppress(OSError):
            times.append(each.stat().st_mtime_ns)
    return tuple(times)


def human_results(scenario: Scenario) -> list[Entry]:
    """The finished games, of any revision, in which a person played at least one side throughout."""
    return [entry for entry in journal(scenario).entries if entry.over and entry.people]
