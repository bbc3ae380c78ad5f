"""The other files that a map names: its tilesets and its templates.

A stranger's map may name any path. So only a plain file with a fitting suffix is opened, it is used only if it is what
was asked for, and one note, which quotes nothing from the file, covers every way in which that can fail.
"""

import contextlib
from bisect import bisect_right
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import Any, TypeVar

from workbench.files import disk
from workbench.files.tiled.document import Template, TileImage, Tileset, parse
from workbench.model import limits
from workbench.text.errors import InputError

L = TypeVar("L", Tileset, Template)
_SUFFIXES = {Tileset: (".tsx", ".tsj", ".json", ".xml"), Template: (".tx", ".tj", ".json", ".xml")}


def file_name(reference: str) -> PurePosixPath:
    return PurePosixPath(reference.replace("\\", "/").rpartition("/")[2])


class LinkedFiles:
    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._budget = limits.FILE_BYTES
        self._opened: dict[tuple[type, str], Any] = {}

    def open(self, kind: type[L], reference: str) -> L | None:
        """A file by its path from the map's folder, if it can be read."""
        if (kind, reference) not in self._opened:
            self._opened[kind, reference] = self._read(kind, reference.replace("\\", "/"))
        found: L | None = self._opened[kind, reference]
        return found

    def unread(self, kind: type[L]) -> list[str]:
        """The names of the files that were needed and could not be read."""
        failed = (reference for (each, reference), found in self._opened.items() if each is kind and found is None)
        return list(dict.fromkeys(str(file_name(reference)) for reference in failed))

    def _read(self, kind: type[L], reference: str) -> L | None:
        name = file_name(reference)
        # On Windows, merely looking at //host/share goes out to the network.
        if self._folder and name.suffix.lower() in _SUFFIXES[kind] and not reference.startswith("//"):
            # A map that was sent by mail often has its files beside it, wherever they were before.
            for path in (self._folder / reference, self._folder / name):
                with contextlib.suppress(InputError, OSError, ValueError):
                    if path.is_file() and path.stat().st_size <= self._budget:
                        content = disk.read_bytes(path)
                        self._budget -= len(content)
                        return parse(kind, content, str(name))
        return None


class Tilesets:
    def __init__(self, listed: Iterable[Tileset], files: LinkedFiles) -> None:
        self._listed = sorted(listed, key=lambda tileset: tileset.firstgid)
        self._files = files

    def picture(self, number: int) -> tuple[Tileset, TileImage]:
        """A picture's tileset, and its entry there, by its number in the map."""
        index = bisect_right(self._listed, number, key=lambda tileset: tileset.firstgid) - 1
        tileset = self._listed[index] if index >= 0 else Tileset(firstgid=0)
        local = number - tileset.firstgid
        if tileset.source:
            tileset = self._files.open(Tileset, tileset.source) or Tileset(name=file_name(tileset.source).stem)
        return tileset, tileset.pictures.get(local) or TileImage(id=local)
