"""Following a path that one file gives to another.

A stranger's file may name any path, and error messages quote what they find. So a linked file is read only if it is
plainly of the kind that was asked for; otherwise nothing of it is shown.
"""

import os
import re
import unicodedata
from functools import reduce
from pathlib import Path

from workbench.files import bundle, disk
from workbench.files.source import Source
from workbench.model import limits
from workbench.model.base import Document, canonical_key
from workbench.model.record import Record
from workbench.model.roster import Roster
from workbench.model.scenario import Scenario
from workbench.model.values import shown
from workbench.text.errors import InputError, KeyPath, refusal
from workbench.text.messages import Message, msg, nearest, suggesting

SUFFIXES = (".yaml", ".yml", ".json")
_KINDS: dict[type[Document], Message] = {
    Scenario: msg("a scenario"),
    Roster: msg("a roster"),
    Record: msg("a game record"),
}
ROSTER_ONLY = {"terrain", "extends", "stand_in"}
_TELLTALES = {"sides", "terrain", "tiles", "extends"}
_TELLTALE_LINE = re.compile(r"^[ \t{\"]{0,8}(sides|terrain|tiles|extends)\W{0,2}:", re.MULTILINE | re.IGNORECASE)


def kind_of(data: dict[str, object]) -> type[Document] | None:
    """The kind of document that a file's keys point to, if they point to one alone."""
    keys = {canonical_key(key) for key in data} - {"$schema"}
    fitting = [kind for kind in _KINDS if keys <= kind.__pydantic_fields__.keys()]
    return fitting[0] if len(fitting) == 1 else None


def wrong_kind(kind: type[Document], data: object) -> Message | None:
    if not isinstance(data, dict):
        return msg('This is not {kind}: it should be made of "key: value" lines.', kind=_KINDS[kind])
    found = kind_of(data)
    # A lone `name` is more likely a slip for `title` than a roster.
    if found in (None, kind) or (found is Roster and not ROSTER_ONLY & set(map(canonical_key, data))):
        return None
    return msg("This is {found}, not {kind}.", found=_KINDS[found or kind], kind=_KINDS[kind])


def _folded(name: str) -> str:
    # In a C locale, the accents of a file's name come as undecoded bytes.
    return unicodedata.normalize("NFC", name.encode(errors="surrogateescape").decode(errors="replace")).casefold()


def _listing(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except (OSError, ValueError):
        return []


def _step(folder: Path, name: str) -> Path:
    """Letter case and the form of accents count only where two files differ by nothing else."""
    if os.path.lexists(folder / name):
        return folder / name
    alike = [each for each in _listing(folder) if _folded(each.name) == _folded(name)]
    return alike[0] if len(alike) == 1 else folder / name


def linked_path(kind: type[Document], reference: str, folder: Path, at: KeyPath) -> Path:
    """The file that a reference names, as it would be found on Windows or macOS too."""
    home = bundle.ROSTERS if kind is Roster else bundle.SCENARIOS
    if path := bundle.bundled_path(home, reference):
        return path
    typed = reference.strip().replace("\\", "/")
    # On Windows, merely looking at //host/share goes out to the network.
    usable = typed.isprintable() and not typed.startswith("//") and len(typed) <= 1_000
    if usable and typed.lower().endswith(SUFFIXES):
        path = reduce(_step, Path(typed).parts, folder)
        if os.path.lexists(path):
            return disk.absolute(path)
    choices = [*bundle.names_in(home), *(path.name for path in _listing(folder) if path.suffix in SUFFIXES)]
    message = msg(
        "{name} is neither bundled nor a .yaml or .json file that can be found from here.", name=shown(reference)
    )
    raise refusal(suggesting(message, nearest(typed[: limits.ID_LENGTH], choices)), at)


def linked_source(kind: type[Document], path: Path, reference: str, at: KeyPath) -> Source:
    if path.suffix.lower() in SUFFIXES and os.path.isfile(path):  # noqa: PTH113  (Path's raises when access is denied)
        source = Source.of_file(path)
        if _is_plainly(kind, source):
            return source
    raise refusal(msg("{name} is not {kind}.", name=shown(reference), kind=_KINDS[kind]), at)


def _is_plainly(kind: type[Document], source: Source) -> bool:
    try:
        entries = source.parse().root.entries()
    except InputError:
        # Syntax errors quote nothing.
        return bool(_TELLTALE_LINE.search(source.text))
    keys = {canonical_key(key) for key in entries} - {"$schema"}
    fields = kind.__pydantic_fields__
    if len(keys) > 2 * len(fields):
        return False
    meant = [nearest(key[: limits.ID_LENGTH], fields) for key in keys]
    numbered = "format" in entries and entries["format"][1].text == str(limits.FORMAT)
    ours = len(meant) - meant.count(None)
    return ours > 2 * meant.count(None) and (numbered or not _TELLTALES.isdisjoint(meant))
