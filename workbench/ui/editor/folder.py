"""Which files near the notebook look like scenarios, rosters or Tiled maps."""

import contextlib
import json
import re
from collections.abc import Collection
from itertools import islice
from pathlib import Path

from workbench.files import disk
from workbench.files.autosave import drafts_folder
from workbench.files.links import ROSTER_ONLY, SUFFIXES
from workbench.model.base import canonical_key
from workbench.model.roster import Roster
from workbench.model.scenario import Scenario
from workbench.text.errors import InputError

_MOST_FILES = 200
_MOST_FOLDERS = 30
_KEY = re.compile(r"""^(?:'?|[{ ]{0,2}")(\w+)["']?\s*:""", re.MULTILINE)


def nearby(suffixes: Collection[str], beside: Path | None = None) -> list[Path]:
    """Files in the working folder, in its subfolders, and beside the open file."""
    inner = []
    with contextlib.suppress(OSError):
        inner = sorted(each for each in Path.cwd().iterdir() if not each.name.startswith((".", "_")) and each.is_dir())
    folders = dict.fromkeys([Path.cwd(), *([beside.parent] if beside else []), *inner[:_MOST_FOLDERS]])
    found = (path for folder in folders for path in sorted(folder.glob("[!.]*")) if path.suffix.lower() in suffixes)
    return list(islice(found, _MOST_FILES))


def _elsewhere_list() -> Path:
    return drafts_folder() / "saved-elsewhere.txt"


def saved_elsewhere() -> list[Path]:
    """Scenarios that were saved where `nearby` does not look, and are still there."""
    with contextlib.suppress(OSError, ValueError):
        return [path for path in map(Path, json.loads(_elsewhere_list().read_bytes())) if path.is_file()]
    return []


def remember(path: Path) -> None:
    """Note a file that has been saved, if it would not be found again otherwise."""
    if path not in nearby(SUFFIXES) and path not in (known := saved_elsewhere()):
        with contextlib.suppress(OSError):
            disk.write_atomically(_elsewhere_list(), json.dumps([*map(str, known[-_MOST_FILES:]), str(path)]).encode())


def _top_keys(path: Path) -> set[str]:
    try:
        text = disk.read_text(path) if path.is_file() else ""
    except (OSError, InputError):
        return set()
    with contextlib.suppress(ValueError, RecursionError):
        if isinstance(data := json.loads(text), dict):
            return set(map(canonical_key, data))
    return set(map(canonical_key, _KEY.findall(text)))


def looks_like(path: Path) -> type[Scenario | Roster] | None:
    """Judged by its outer keys alone, so that a long list is quick and a broken scenario is still offered."""
    keys = _top_keys(path)
    # A JSON Schema has a title too.
    if keys & {"scenario", "moves", "$defs", "properties"}:
        return None
    if keys & {"title", "roster", "briefing"}:
        return Scenario
    if keys & ROSTER_ONLY:
        return Roster
    return Scenario if keys & {"tiles", "sides"} else None


def files_of(kind: type[Scenario | Roster], beside: Path | None = None) -> list[Path]:
    return [path for path in dict.fromkeys([*nearby(SUFFIXES, beside), *saved_elsewhere()]) if looks_like(path) is kind]
