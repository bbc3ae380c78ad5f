"""Unsaved drafts, kept outside the user's folder so that they outlive a dead kernel.

Each editor has a file of its own, so two never clobber each other. A draft is kept as plain JSON beside the text that
it was opened from: keeping one parses nothing, and its comments come back with it. An editor that is alive
holds a lock beside its file, which the system lets go when the kernel dies.
"""

import base64
import contextlib
import dataclasses
import hashlib
import json
import os
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

import locket

from workbench.files import disk, reading
from workbench.files.plain import fields_of, plain
from workbench.files.source import Source
from workbench.model.base import D, origin_of, with_origin
from workbench.model.origin import Origin
from workbench.model.roster import Roster
from workbench.model.scenario import Scenario
from workbench.text.errors import InputError


def drafts_folder() -> Path:
    return disk.data_folder("drafts")


def _key(path: disk.StrPath | None) -> str:
    """Drafts with no file yet belong to the working folder."""
    name = f"new {disk.absolute('.')}" if path is None else str(disk.absolute(path))
    return hashlib.sha256(os.fsencode(name)).hexdigest()[:20]


class Typed(NamedTuple):
    """Text of the YAML tab that is not applied yet, and the scenario whose text it began as."""

    text: str
    base: Scenario


def _lock_of(file: Path) -> Path:
    return file.with_suffix(".lock")


@dataclass(frozen=True)
class Autosaved:
    """Work that some editor never saved."""

    scenario: Scenario
    time: datetime
    file: Path
    home: Path | None
    """The scenario's own file, if it has one."""
    typed: Typed | None

    @property
    def in_use(self) -> bool:
        """Whether an editor is still working on it, in any kernel."""
        try:
            if _lock_of(self.file).exists():
                with locket.lock_file(_lock_of(self.file), timeout=0):
                    pass
        except locket.LockError:
            return True
        except OSError:  # a disk with no locks
            pass
        return False

    def discard(self) -> None:
        """The backup of an editor that is alive is left to it."""
        if not self.in_use:
            for file in (self.file, _lock_of(self.file)):
                disk.remove(file)


class Autosave:
    """One editor's place in the store."""

    def __init__(self) -> None:
        self.name = secrets.token_hex(6)
        self.file: Path | None = None
        """Where the draft is kept, while there is one."""
        self._held = False
        self._lock = contextlib.ExitStack()

    def keep(self, scenario: Scenario, path: disk.StrPath | None, typed: Typed | None = None) -> None:
        """Store the draft of the file at `path`, or of a new scenario. Raises `SaveError`."""
        file = drafts_folder() / f"{_key(path)}-{self.name}.json"
        stored = {
            **_stored_scenario(scenario),
            "home": path and str(disk.absolute(path)),
            "folder": str(disk.absolute(".")),
            "typed": typed and [typed.text, None if typed.base is scenario else _stored_scenario(typed.base)],
        }
        disk.write_atomically(file, json.dumps(stored).encode())
        if file != self.file:
            self.clear()
            self.file = file
            self.hold(self._held)

    def hold(self, held: bool) -> None:
        """Say whether an editor is working on the draft."""
        self._held = held
        with contextlib.suppress(OSError):
            self._lock.close()
            if held and self.file:
                self._lock.callback(_lock_of(self.file).unlink, missing_ok=True)
                self._lock.enter_context(locket.lock_file(_lock_of(self.file)))

    def clear(self) -> None:
        """Forget this editor's draft, once it is saved or given up."""
        if self.file:
            disk.remove(self.file)
        self.file = None
        self.hold(self._held)

    def offers(self, path: disk.StrPath | None) -> list[Autosaved]:
        """The drafts that other editors, dead or alive, hold for a file or for a new scenario. The newest is first."""
        return self._drafts(f"{_key(path)}-*.json", lambda file, stored: True)

    def offers_here(self) -> list[Autosaved]:
        """Likewise, all those that were made in the working folder, or of a file under it."""
        here = disk.absolute(".")

        def belongs(file: Path, stored: dict[str, Any]) -> bool:
            home = _home(file, stored)
            if home and home.is_relative_to(here):
                return True
            # Release 1.0.0 did not note the folder.
            return stored["folder"] == str(here) if "folder" in stored else bool(home) or _is_of(file, None)

        return self._drafts("*.json", belongs)

    def _drafts(self, pattern: str, wanted: Callable[[Path, dict[str, Any]], bool]) -> list[Autosaved]:
        drafts = []
        for file in set(drafts_folder().glob(pattern)) - {self.file}:
            # A draft that cannot be read stays where it is, and must not keep the editor from opening.
            with contextlib.suppress(OSError, ValueError, LookupError, TypeError):
                if wanted(file, stored := json.loads(file.read_bytes())):
                    drafts.append(_draft(file, stored))
        return sorted(drafts, key=lambda draft: draft.time, reverse=True)


def _is_of(file: Path, path: str | None) -> bool:
    return file.name.startswith(_key(path))


def _home(file: Path, stored: dict[str, Any]) -> Path | None:
    path = stored.get("home") or stored["origin"]["path"]
    return Path(path) if path and _is_of(file, path) else None


def _draft(file: Path, stored: dict[str, Any]) -> Autosaved:
    scenario, typed = _restored(stored), None
    if stored.get("typed"):
        text, base = stored["typed"]
        typed = Typed(text, _restored(base) if base else scenario)
    return Autosaved(scenario, datetime.fromtimestamp(file.stat().st_mtime), file, _home(file, stored), typed)


def _stored_scenario(scenario: Scenario) -> dict[str, Any]:
    return {
        "scenario": fields_of(scenario, roster=plain(scenario.roster)),
        "origin": _stored(origin_of(scenario)),
        "roster": _stored(origin_of(scenario.roster)),
    }


def _stored(origin: Origin) -> dict[str, Any]:
    seen = (origin.seen or {}).get(origin.path) if origin.path else None
    return {
        "path": origin.path and str(origin.path),
        "text": origin.text,
        "data": origin.data and base64.b64encode(origin.data).decode(),
        "seen": seen and base64.b64encode(seen).decode(),
        "reference": origin.reference,
        "base": origin.base and _stored(origin_of(origin.base)),
    }


def _reread(kind: type[D], stored: dict[str, Any] | None, *rosters: Roster | None) -> D | None:
    """A document as it was when the draft was opened, unless a roster that it needs has gone since."""
    if not stored or stored["text"] is None:
        return None
    path = stored["path"] and Path(stored["path"])
    known = {reference: each for each in rosters if each and (reference := origin_of(each).reference)}
    try:
        document = reading.read(kind, Source(stored["text"], path), known=known)
    except InputError:
        return None
    origin = dataclasses.replace(
        origin_of(document),
        reference=stored["reference"],
        data=stored["data"] and base64.b64decode(stored["data"]),
        seen={path: base64.b64decode(stored["seen"])} if stored["seen"] else {},
    )
    return with_origin(document, origin)


def _restored(stored: dict[str, Any]) -> Scenario:
    roster = Roster(**stored["scenario"].pop("roster"))
    base = _reread(Roster, stored["roster"]["base"])
    named = _reread(Roster, stored["roster"], base)
    origin = origin_of(named) if named else Origin(base=base)
    scenario = Scenario(**stored["scenario"], roster=with_origin(roster, origin))
    opened = _reread(Scenario, stored["origin"], named, base)
    path = stored["origin"]["path"]
    return with_origin(scenario, origin_of(opened) if opened else Origin(path and Path(path), seen={}))
