"""Unsaved drafts, kept outside the user's folder so that they outlive a dead kernel.

Each editor has a file of its own, so two never clobber each other. A draft is kept as plain JSON beside the text that
it was opened from: keeping one parses nothing, and its comments come back with it.
"""

import base64
import contextlib
import dataclasses
import hashlib
import json
import os
import secrets
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from jupyter_core.paths import jupyter_data_dir

from workbench.files import disk, reading
from workbench.files.plain import fields_of, plain
from workbench.files.source import Source
from workbench.model.base import D, origin_of, with_origin
from workbench.model.origin import Origin
from workbench.model.roster import Roster
from workbench.model.scenario import Scenario
from workbench.text.errors import InputError


def drafts_folder() -> Path:
    return Path(os.environ.get("WORKBENCH_DRAFTS") or Path(jupyter_data_dir(), "undaunted-workbench", "drafts"))


def _key(path: disk.StrPath | None) -> str:
    """Drafts with no file yet belong to the working folder."""
    name = f"new {disk.absolute('.')}" if path is None else str(disk.absolute(path))
    return hashlib.sha256(os.fsencode(name)).hexdigest()[:20]


@dataclass(frozen=True)
class Draft:
    """Work that some editor never saved."""

    scenario: Scenario
    time: datetime
    file: Path

    def discard(self) -> None:
        self.file.unlink(missing_ok=True)


class Autosave:
    """One editor's place in the store."""

    def __init__(self) -> None:
        self._name = secrets.token_hex(6)
        self.file: Path | None = None
        """Where the draft is kept, while there is one."""

    def keep(self, scenario: Scenario, path: disk.StrPath | None) -> None:
        """Store the draft of the file at `path`, or of a new scenario. Raises `SaveError`."""
        file = drafts_folder() / f"{_key(path)}-{self._name}.json"
        stored = {
            "scenario": fields_of(scenario, roster=plain(scenario.roster)),
            "origin": _stored(origin_of(scenario)),
            "roster": _stored(origin_of(scenario.roster)),
        }
        disk.write_atomically(file, json.dumps(stored).encode())
        if file != self.file:
            self.clear()
        self.file = file

    def clear(self) -> None:
        """Forget this editor's draft, once it is saved or given up."""
        if self.file:
            self.file.unlink(missing_ok=True)
        self.file = None

    def offers(self, path: disk.StrPath | None) -> list[Draft]:
        """The drafts that other editors, dead or alive, hold for a file or for a new scenario. The newest is first."""
        drafts = []
        for file in drafts_folder().glob(f"{_key(path)}-*.json"):
            if file != self.file:
                # A draft that cannot be read stays where it is, and must not keep the editor from opening.
                with contextlib.suppress(OSError, ValueError, LookupError, TypeError):
                    time = datetime.fromtimestamp(file.stat().st_mtime)
                    drafts.append(Draft(_restored(json.loads(file.read_bytes())), time, file))
        return sorted(drafts, key=lambda draft: draft.time, reverse=True)


def _encoded(data: bytes) -> str:
    return base64.b64encode(data).decode()


def _stored(origin: Origin) -> dict[str, Any]:
    seen = (origin.seen or {}).get(origin.path) if origin.path else None
    return {
        "path": origin.path and str(origin.path),
        "text": origin.text,
        "data": origin.data and _encoded(origin.data),
        "seen": seen and _encoded(seen),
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
