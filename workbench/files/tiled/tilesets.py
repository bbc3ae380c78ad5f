"""What a map's tilesets say of each picture."""

from bisect import bisect_right
from collections.abc import Iterable

from workbench.files.tiled.document import TileImage, Tileset
from workbench.files.tiled.linked import LinkedFiles, file_name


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
