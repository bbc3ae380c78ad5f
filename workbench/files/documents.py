"""Loading and saving scenarios, rosters and records."""

import contextlib
import dataclasses
import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from workbench.files import bundle, disk, reading, replacing
from workbench.files.disk import FileChangedError, StrPath
from workbench.files.encoding import encode_like
from workbench.files.links import SUFFIXES, kind_of, wrong_kind
from workbench.files.source import Source
from workbench.files.writing import Written, record_text, written
from workbench.model.base import D, Document, origin_of, with_origin
from workbench.model.origin import Origin, shown_path
from workbench.model.record import Record
from workbench.model.roster import Roster
from workbench.model.scenario import Scenario
from workbench.text.errors import InputError, refusal
from workbench.text.messages import Message, msg, nearest, suggesting

S = TypeVar("S", Scenario, Roster, Record)
_EXPORTED = (".pdf", ".svg", ".png", ".tmx", ".tmj")


def bundled() -> list[str]:
    """The names of the scenarios that come with the workbench. `load` takes any of them."""
    return bundle.names_in(bundle.SCENARIOS)


def load(source: StrPath) -> Scenario:
    """Read a scenario from a YAML or JSON file, or by its bundled name.

    A half-finished draft loads; `check` says what it lacks. A file of the wrong shape raises `InputError`, which lists
    each mistake with its line.
    """
    return reading.read(Scenario, Source.of_file(_find(source, bundle.SCENARIOS)))


def load_roster(source: StrPath) -> Roster:
    """Read a roster from a YAML or JSON file, or by its bundled name, with whatever it extends merged in."""
    path = _find(source, bundle.ROSTERS)
    return reading.bundled_roster(path) if path.parent == bundle.ROSTERS else reading.read(Roster, Source.of_file(path))


def load_record(source: StrPath) -> Record:
    return reading.read(Record, Source.of_file(source))


def load_either(source: StrPath) -> Scenario | Record:
    try:
        return load(source)
    except InputError:
        if not _is_record(source):
            raise
    return load_record(source)


def _is_record(path: StrPath) -> bool:
    with contextlib.suppress(InputError):
        tree = Source.of_file(path).parse()
        data = tree.data(tree.root)
        return isinstance(data, dict) and ("scenario" in data or kind_of(data) is Record)
    return False


def _find(source: StrPath, folder: Path) -> Path:
    path = disk.absolute(source)
    with contextlib.suppress(OSError):
        if not path.is_file() and (inside := bundle.bundled_path(folder, str(source))):
            return inside
        if not path.exists():
            beside = (Path(source).with_name(each.name) for each in path.parent.glob("*") if each.suffix in SUFFIXES)
            match = nearest(str(source), [*bundle.names_in(folder), *map(str, beside)])
            raise refusal(suggesting(msg("There is no such file or folder."), match), file=str(source))
    return path


def parse_scenario(
    text: str | bytes | memoryview, path: StrPath | None = None, *, replacing: Scenario | None = None
) -> Scenario:
    """Read a scenario from typed text or uploaded bytes. A roster's path starts from `path`, or the working folder.

    `replacing` is the draft whose text was edited: the result belongs to the same file, and saves as that one would.
    """
    before = origin_of(replacing) if replacing else Origin()
    source = Source.of_text(text, before.path if path is None else disk.absolute(path))
    scenario = reading.read(Scenario, source)
    data = before.data if isinstance(text, str) else bytes(text)
    seen = {} if before.seen is None else before.seen
    return with_origin(scenario, dataclasses.replace(origin_of(scenario), data=data, seen=seen))


def scenario_text(scenario: Scenario, path: StrPath | None = None, *, portable: bool = False) -> str:
    """The text that saving to `path`, or to the scenario's own file, would write.

    With `portable` it names no other file: a roster that is not bundled is written in place.
    """
    target = None if path is None else disk.absolute(path)
    return written(scenario, target, origin=origin_of(scenario), portable=portable).text


def forked(document: D) -> D:
    """The same document for another editor: from now on, each of the two sees the other's saves as changes on disk."""
    origin = origin_of(document)
    if isinstance(document, Scenario) and origin_of(document.roster).seen:
        document = document.replace(roster=forked(document.roster))
    return with_origin(document, dataclasses.replace(origin, seen=dict(origin.seen or {})))


@dataclass(frozen=True)
class Saved(Generic[S]):
    document: S
    """The same value, which now belongs to the file that it was saved to."""
    notice: Message | None
    """Set if more than the changes had to be rewritten, or if what the file held was kept beside it."""


def save(document: Scenario | Roster | Record, path: StrPath, *, overwrite: bool = False) -> None:
    """Write a scenario, a roster or a record: as JSON if the path ends in `.json`, or else as YAML.

    The file is replaced whole or not at all. Its comments and layout are kept, with a warning where they cannot be.
    Unless `overwrite` is true, `FileChangedError` is raised if the document was read from this file and the file has
    changed since, or if the file holds another kind of document. A file that is replaced without having been read is
    kept as `NAME.old.yaml`, with a warning, unless it is just as an earlier `save` made it.
    """
    if not isinstance(document, Scenario | Roster | Record):
        raise refusal(msg("Only a scenario, a roster or a game record can be saved."))
    target = disk.absolute(path)
    if target.suffix.lower() in _EXPORTED:
        cause = msg("Its name should end in .yaml or .json. For a sheet, a picture or a Tiled map, use export.")
        raise disk.not_saved(shown_path(target), cause)
    if not overwrite:
        refuse_other_kind(type(document), target)
    origin = origin_of(document)
    result, data = _rendered(document, target)
    overwrite = overwrite or target not in (origin.seen or ())
    kept = _store(document, target, data, overwrite=overwrite, generated=target != origin.path)
    for notice in filter(None, (result.notice and f"{shown_path(target)}: {result.notice}", kept)):
        warnings.warn(str(notice), stacklevel=2)


def refuse_other_kind(kind: type[Document], target: Path) -> None:
    """A slip in a file's name must not put a game's record in place of its scenario."""
    mistake = None
    with contextlib.suppress(InputError, OSError):
        if target.is_file():
            parsed = Source.of_file(target).parse()
            if parsed.root.target.kind == "map":
                mistake = wrong_kind(kind, dict.fromkeys(parsed.root.entries()))
    if mistake:
        raise FileChangedError(msg("{file} was not saved. {cause}", file=shown_path(target), cause=mistake))


def save_draft(document: S, path: StrPath, *, overwrite: bool = False) -> Saved[S]:
    """Save for an editor. Unlike `save`, it also refuses to replace a file that the document was never read from."""
    target = disk.absolute(path)
    result, data = _rendered(document, target)
    kept = _store(document, target, data, overwrite=overwrite, generated=False)
    seen = origin_of(document).seen or {target: data}
    if isinstance(document, Record):
        origin = Origin(target, result.text)
    else:
        origin = origin_of(reading.read(type(document), Source(result.text, target), known=result.rosters))
    if isinstance(document, Scenario) and origin.read.roster == document.roster:
        document = document.replace(roster=origin.read.roster)
    notice = kept or result.notice
    if kept and result.notice:
        notice = Message("{kept} {rewritten}", {"kept": kept, "rewritten": result.notice})
    return Saved(with_origin(document, dataclasses.replace(origin, data=data, seen=seen)), notice)


def _rendered(document: Scenario | Roster | Record, target: Path) -> tuple[Written, bytes]:
    origin, as_json = origin_of(document), target.suffix.lower() == ".json"
    if not isinstance(document, Record):
        layout = origin if origin.text is not None else _origin_at(target, document)
        result = written(document, target, origin=layout)
        same_syntax = layout.path is None or (layout.path.suffix.lower() == ".json") == as_json
        data = encode_like(result.text, layout.data if same_syntax else None)
    elif origin.text is not None and origin.data is not None and origin.path == target and origin.read == document:
        result, data = Written(origin.text, {}), origin.data
    else:
        result = Written(record_text(document, as_json=as_json), {})
        data = result.text.encode()
    try:
        disk.check_size(len(data), None)
    except InputError as error:
        raise disk.not_saved(shown_path(target), error.message) from None
    return result, data


def _store(document: Document, target: Path, data: bytes, *, overwrite: bool, generated: bool) -> Message | None:
    """Compare and write as one step, or two processes could each find the file unchanged."""
    origin, name = origin_of(document), shown_path(target)
    seen = {} if origin.seen is None else origin.seen
    kept = None
    with replacing.locked(target):
        present = _contents(target)
        known = present in (None, data, seen.get(target))
        if not known and not overwrite and target in seen:
            raise FileChangedError(msg("{file} has changed on disk since it was read. It was not saved.", file=name))
        if not known and not overwrite:
            raise FileChangedError(msg("{file} already exists. It was not replaced.", file=name))
        if present != data:
            source = origin.path if isinstance(document, Scenario | Roster) else None
            kept = replacing.replace(name, data, source=source, generated=generated, known=known)
        seen[target] = data
    return kept


def _contents(path: Path) -> bytes | None:
    """What a file holds: `None` if there is none, and nothing that we could have written if it is too large."""
    with disk.saving(shown_path(path)):
        if not path.is_file():
            return None
        disk.opened(path).close()  # one that another program holds has not changed for all that
    try:
        return disk.read_bytes(path)
    except InputError:
        return b"\0"


def _origin_at(target: Path, document: Scenario | Roster) -> Origin:
    """A document that has no text of its own keeps the comments of the file that it replaces."""
    with contextlib.suppress(InputError, OSError):
        if target.is_file():
            return origin_of(reading.read(type(document), Source.of_file(target)))
    return Origin()
