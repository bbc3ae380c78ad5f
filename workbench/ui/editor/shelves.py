"""What the home screen finds: the designer's scenarios, drafts and unfinished games, and the examples."""

import base64
import contextlib
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from workbench.files import bundle
from workbench.files.autosave import Autosaved
from workbench.files.documents import load
from workbench.game.journal import Entry, journal, journal_folder, read_entry
from workbench.game.keeping import records_in
from workbench.model.base import with_origin
from workbench.model.origin import Origin
from workbench.model.scenario import Scenario
from workbench.render.board import draw_board
from workbench.render.svg import document
from workbench.text.errors import InputError
from workbench.text.language import using_language
from workbench.ui.editor.draft import Draft
from workbench.ui.editor.folder import files_of


class File(NamedTuple):
    path: Path
    time: datetime

    @property
    def scenario(self) -> Scenario | None:
        """`None` if the file cannot be read. Opening it says why."""
        return _read(self)


@lru_cache(maxsize=256)
def _read(file: File) -> Scenario | None:
    try:
        return load(file.path)
    except InputError:
        return None


@dataclass(frozen=True)
class Shelves:
    """Each is newest first, but for the examples, which are smallest first."""

    drafts: list[Autosaved]
    games: list[Entry]
    files: list[File]
    examples: list[File]


def _dated(paths: Iterable[Path]) -> list[File]:
    files = []
    for path in paths:
        with contextlib.suppress(OSError):
            files.append(File(path, datetime.fromtimestamp(path.stat().st_mtime)))
    return files


def _is_example(path: Path) -> bool:
    """The user's folder starts with a copy of each example, which is not the user's work until it is changed."""
    with contextlib.suppress(OSError):
        return path.parent.name == "scenarios" and path.read_bytes() == (bundle.SCENARIOS / path.name).read_bytes()
    return False


def _unfinished_games(beside: Iterable[Path | None]) -> list[Entry]:
    roots = {journal_folder(with_origin(Scenario(), Origin(path, ""))).parent for path in beside}
    games: dict[Path, Entry] = {}
    for folder in (each for root in roots for each in root.glob("*/")):
        # A game holds its scenario, so it is found even if that was never saved.
        for path in records_in(folder):
            with contextlib.suppress(InputError):
                games |= {entry.path: entry for entry in journal(read_entry(path).record.scenario).entries}
                break
    found = _dated(path for path, entry in games.items() if not entry.over and entry.record.moves)
    return [games[each.path] for each in sorted(found, key=lambda each: each.time, reverse=True)]


def _size(file: File) -> tuple[int, Path]:
    return len(file.scenario.tiles) if file.scenario else 0, file.path


def look_around(draft: Draft) -> Shelves:
    paths = files_of(Scenario, draft.path)
    mine = _dated(path for path in paths if not _is_example(path) and not bundle.is_bundled(path))
    return Shelves(
        draft.others(),
        _unfinished_games([None, *{path.parent: path for path in paths}.values()]),
        sorted(mine, key=lambda each: each.time, reverse=True),
        sorted(_dated(bundle.SCENARIOS.glob("*.yaml")), key=_size),
    )


@lru_cache(maxsize=64)
def picture_of(scenario: Scenario, language: str) -> str:
    """The map, as the address of an image: a page of many then holds no clashing ids."""
    with using_language(language):
        drawing = draw_board(scenario)
    svg = document(drawing.flat(), drawing.bounds.grown(12))
    return f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"
