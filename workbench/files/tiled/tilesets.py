"""What a map's tilesets say of each picture.

A stranger's map may name any path as a tileset. So only a plain file with a tileset's suffix is opened, it is used only
if it is a tileset, and one note, which quotes nothing from the file, covers every way in which that can fail.
"""

import contextlib
from bisect import bisect_right
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from workbench.files import disk
from workbench.files.tiled.document import Map, Picture, Tileset, parse
from workbench.model import limits
from workbench.text.errors import InputError

_SUFFIXES = (".tsx", ".tsj", ".json", ".xml")


def file_name(reference: str) -> PurePosixPath:
    return PurePosixPath(reference.replace("\\", "/").rpartition("/")[2])


class Tilesets:
    def __init__(self, tiled: Map, folder: Path | None) -> None:
        self._listed = sorted(tiled.tilesets, key=lambda tileset: tileset.firstgid)
        self._folder = folder
        self._budget = limits.FILE_BYTES
        self.unread: list[str] = []
        """The external tilesets that were needed and could not be read."""

    def pictures(self, numbers: Iterable[int]) -> dict[int, tuple[str, Picture]]:
        """For each picture's number in the map, the name of its tileset and its entry there."""
        firsts = [tileset.firstgid for tileset in self._listed]
        opened: dict[int, tuple[str, dict[int, Picture]]] = {-1: ("", {})}
        found = {}
        for number in numbers:
            index = bisect_right(firsts, number) - 1
            if index not in opened:
                tileset = self._opened(self._listed[index])
                opened[index] = tileset.name, {picture.id: picture for picture in tileset.tiles}
            name, entries = opened[index]
            local = number - firsts[index] if index >= 0 else number
            found[number] = name, entries.get(local) or Picture(id=local)
        return found

    def _opened(self, tileset: Tileset) -> Tileset:
        if not tileset.source:
            return tileset
        reference, name = tileset.source.replace("\\", "/"), file_name(tileset.source)
        # On Windows, merely looking at //host/share goes out to the network.
        if self._folder and name.suffix.lower() in _SUFFIXES and not reference.startswith("//"):
            # A map that was sent by mail often has its tilesets beside it, wherever they were before.
            for path in (self._folder / reference, self._folder / name):
                with contextlib.suppress(InputError, OSError, ValueError):
                    if path.is_file() and path.stat().st_size <= self._budget:
                        content = disk.read_bytes(path)
                        self._budget -= len(content)
                        return parse(Tileset, content, str(name))
        self.unread.append(str(name))
        return Tileset(name=name.stem)
