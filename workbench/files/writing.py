"""The text that a document is saved as."""

import contextlib
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from workbench.files import bundle, layout
from workbench.files.carrying import lift, put_back
from workbench.files.inheritance import RemovalError, differences
from workbench.files.plain import Fields, fields_of, plain
from workbench.files.reading import read
from workbench.files.source import Source
from workbench.files.splice import CannotSpliceError, splice
from workbench.files.syntax import is_json
from workbench.files.tree import parse_once
from workbench.model.base import Document, origin_of, with_origin
from workbench.model.origin import Origin
from workbench.model.record import Record
from workbench.model.roster import Roster
from workbench.model.scenario import ORDERED, Scenario
from workbench.model.spelling import respelt_roster, respelt_scenario
from workbench.text.errors import InputError
from workbench.text.messages import Message, all_of, msg, plural


@dataclass(frozen=True)
class Written:
    text: str
    rosters: dict[str, Roster]
    """The roster that each reference in the text stands for."""
    notice: Message | None = None
    """Set if more than the changes had to be rewritten."""


class _Forms:
    """How rosters are written in a file that lies in `folder`. With no folder, none but bundled ones are named."""

    def __init__(self, folder: Path | None, target: Path | None = None, *, as_typed: bool = False) -> None:
        self.folder = folder
        self.target = target
        self.as_typed = as_typed
        self.rosters: dict[str, Roster] = {}

    def reference(self, roster: Roster) -> str | None:
        """The name or path that gives a roster as it was read, if there is one."""
        origin = origin_of(roster)
        if origin.text is None or origin.path is None or self.target in _files_of(roster):
            return None
        if origin.path.parent == bundle.ROSTERS and not (self.as_typed and origin.reference != origin.path.stem):
            name = origin.path.stem
        elif self.folder is None or not (self.as_typed or origin.path.is_file()):
            return None
        else:
            try:
                name = Path(os.path.relpath(origin.path, self.folder)).as_posix()
            except ValueError:  # on another Windows drive
                name = origin.path.as_posix()
        self.rosters[name] = _as_read(roster)
        return name

    def over(self, base: Roster | None, roster: Roster, **written: object) -> tuple[Fields, Fields]:
        """A roster as what it changes in `base`, and in full. Both are the whole roster if it cannot extend `base`."""
        whole = fields_of(roster, **written)
        if base is not None and (name := self.reference(base)):
            with contextlib.suppress(RemovalError):
                changes = differences(plain(_as_read(base)), plain(roster))
                head = {**written, "extends": name}
                return Fields(Roster, head | changes), Fields(Roster, head | whole, partial=True)
        return whole, whole

    def forms(self, document: Scenario | Roster) -> tuple[Fields, Fields]:
        """A document as it is written afresh, and with all that its roster inherits."""
        if isinstance(document, Roster):
            # A roster that is saved under a new name is a copy, not an extension.
            return self.over(origin_of(document).base, document, format=document.format)
        roster, origin = document.roster, origin_of(document.roster)
        forms: tuple[Any, Any]
        if (name := self.reference(roster)) and roster == origin.read:
            forms = name, name
        else:
            forms = self.over(roster if name else origin.base, roster)
        short = fields_of(document, format=document.format, roster=forms[0])
        return short, Fields(Scenario, short | {"roster": forms[1]})


def _files_of(roster: Roster) -> list[Path]:
    """The files that a roster is read from. One that is being replaced can no longer give it."""
    origin = origin_of(roster)
    return [*filter(None, [origin.path]), *(_files_of(origin.base) if origin.base else ())]


def _as_read(roster: Roster) -> Roster:
    read: Roster = origin_of(roster).read
    return with_origin(read, origin_of(roster))


def written(document: Scenario | Roster, path: Path | None, *, origin: Origin, portable: bool = False) -> Written:
    """A document's text for a file at `path`, spliced into the text of `origin` if that is of the same syntax."""
    home = origin.path.parent if origin.path else Path.cwd()
    folder = path.parent if path else home
    as_json = path.suffix.lower() == ".json" if path else is_json(origin.text or "")
    same_syntax = origin.text is not None and (as_json == is_json(origin.text) or (path and path == origin.path))
    in_place = path in (None, origin.path) and not portable
    if origin.text is not None and same_syntax and in_place and _is_untouched(document, origin):
        return Written(origin.text, {})
    now = _Forms(None if portable else folder, path)
    short, full = now.forms(document)
    if origin.text is None or not same_syntax:
        return Written(layout.fresh_text(short, as_json=as_json), now.rosters)
    old_short, old_full = _Forms(home, as_typed=True).forms(with_origin(origin.read, origin))
    if _roster_part(old_full).get("extends") is None or _roster_part(full).get("extends") is None:
        old_full, full = old_short, short
    return _spliced(document, origin.text, old_full, full, short, now, path or origin.path)


def _is_untouched(document: Scenario | Roster, origin: Origin) -> bool:
    if document != origin.read or any(
        list(getattr(document, name, ())) != list(getattr(origin.read, name, ())) for name in ORDERED
    ):
        return False
    return isinstance(document, Roster) or origin_of(document.roster).path == origin_of(origin.read.roster).path


def _roster_part(fields: Fields) -> dict[str, Any]:
    roster = fields if fields.model is Roster else fields["roster"]
    return roster if isinstance(roster, dict) else {}


def _spliced(
    document: Scenario | Roster, text: str, old: Fields, new: Fields, short: Fields, forms: _Forms, path: Path | None
) -> Written:
    """Splice, and trust the result only once it reads back right. Failing that, rewrite more and more of the file."""
    rosters = forms.rosters
    if old == new and all(list(old.get(name, ())) == list(new.get(name, ())) for name in ORDERED):
        return Written(text, rosters)
    wanted: Document = respelt_roster(document) if isinstance(document, Roster) else respelt_scenario(document)
    wrong = frozenset(key for key in new if old.get(key) != new[key])
    for attempt in range(2):
        with contextlib.suppress(CannotSpliceError, RemovalError, InputError):
            bare, carried = lift(text, old, new) if isinstance(document, Scenario) and not is_json(text) else (text, [])
            result, lines = splice(parse_once(bare), old, new, afresh=wrong if attempt else frozenset())
            result = put_back(result, carried)
            again = read(type(wanted), Source(result, path), known=rosters)
            wrong = _differing(again, wanted)
            if not wrong:
                return Written(result, rosters, _notice(lines))
    whole = msg("The file had to be laid out afresh, and only its opening comments were kept.")
    heading = "" if is_json(text) else _opening_comments(text)
    return Written(heading + layout.fresh_text(short, as_json=is_json(text)), rosters, whole)


def _differing(one: Document, other: Document) -> frozenset[str]:
    names = {name for name, value in one if value != getattr(other, name)}
    if isinstance(one, Scenario) and isinstance(other, Scenario):
        names |= {name for name in ORDERED if list(getattr(one, name)) != list(getattr(other, name))}
        if "roster" in names and respelt_roster(one.roster) == respelt_roster(other.roster):
            names.remove("roster")
    return frozenset(names)


def _opening_comments(text: str) -> str:
    lines = text.split("\n")
    count = next((index for index, line in enumerate(lines) if line.strip() and not line.startswith("#")), 0)
    return "".join(line + "\n" for line in lines[:count])


def _notice(lines: list[int]) -> Message | None:
    if not lines:
        return None
    return plural(
        "The section at line {lines} had to be rewritten: look at its comments and anchors.",
        "The sections at lines {lines} had to be rewritten: look at their comments and anchors.",
        len(lines),
        lines=all_of(lines[:10]),
    )


_last_scenario: tuple[Scenario, bool, layout.Verbatim] | None = None


def record_text(record: Record, *, as_json: bool) -> str:
    """A record with its scenario and whole roster in place. The scenario is laid out once for all saves of a game."""
    global _last_scenario
    last = _last_scenario
    if last is None or last[0] is not record.scenario or last[1] != as_json:
        fields = fields_of(record.scenario, roster=plain(record.scenario.roster))
        text = layout.json_block(fields, "", 2) if as_json else layout.after_key(fields, "scenario", 0)
        last = _last_scenario = record.scenario, as_json, layout.Verbatim(text)
    return layout.fresh_text(fields_of(record, format=record.format, scenario=last[2]), as_json=as_json)
