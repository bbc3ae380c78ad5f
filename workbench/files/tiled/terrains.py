"""From pictures to terrain."""

import re
from collections.abc import Collection, Mapping
from itertools import count
from typing import Any

from workbench.files.tiled.document import Part, TileImage
from workbench.files.tiled.linked import file_name
from workbench.model import limits
from workbench.model.base import canonical_key
from workbench.model.roster import Roster
from workbench.model.tile import Terrain
from workbench.model.values import clean_id
from workbench.text.errors import InputError

GROUND = ("cover", "low_cover", "low_cover_from", "vehicles")
_OTHER_WORDS_FOR_TERRAIN = ("terrain_type", "biome", "ground", "sol", "type")


def as_id(text: str) -> str:
    printable = "".join(letter if letter.isprintable() else " " for letter in clean_id(text[: limits.ID_LENGTH * 4]))
    return re.sub(" +", "-", printable.strip())[: limits.ID_LENGTH]


def unused(wanted: str, taken: Collection[str]) -> str:
    spares = (f"{wanted[: limits.ID_LENGTH - 6]}-{number}" for number in count(2))
    return wanted if wanted not in taken else next(spare for spare in spares if spare not in taken)


def text_property(part: Part, name: str) -> object:
    """A property such as `title`, or else one text per language from `title.en` and `title.fr`."""
    each = {key.partition(".")[2]: value for key, value in part.properties.items() if key.startswith(f"{name}.")}
    return each or part.properties.get(name)


def ground_fields(part: Part) -> dict[str, Any]:
    fields = {canonical_key(key): value for key, value in part.properties.items()}
    return {key: fields[key] for key in GROUND if fields.get(key, "") != ""}


def _first_word(value: object) -> str | None:
    """A property's text. One of a custom class holds others, of which the first that is not a number is taken."""
    pending = [value]
    while pending:
        if isinstance(each := pending.pop(), Mapping):
            pending += [inner for inner in reversed(list(each.values())) if not str(inner)[:1].isdigit()]
        elif isinstance(each, str | int) and not isinstance(each, bool):
            return str(each)
    return None


def declared(picture: TileImage) -> str | None:
    """The terrain that a picture's properties or class name. An empty `terrain` property names none, on purpose."""
    fields = {canonical_key(key): value for key, value in picture.properties.items()}
    words = [_first_word(fields.get("terrain")), picture.kind]
    words += [_first_word(fields.get(key)) for key in _OTHER_WORDS_FOR_TERRAIN]
    return next((as_id(each) for each in words if each and as_id(each)), "" if "terrain" in fields else None)


class Terrains:
    """A roster's terrain, and that which a map adds to it."""

    def __init__(self, roster: Roster) -> None:
        self.table = dict(roster.terrain)
        self.blank: list[str] = []
        """New terrain that has no values yet."""
        self.misread: list[tuple[str, InputError]] = []
        self.overflowed = False
        self._settled: set[str] = set()
        self._known = {
            as_id(name).casefold(): key
            for key, terrain in roster.terrain.items()
            for name in (*(terrain.name.values() if isinstance(terrain.name, dict) else [terrain.name or key]), key)
        }

    def _key(self, tileset: str, picture: TileImage) -> str:
        key = declared(picture)
        if key is None:
            plain = f"{as_id(tileset)[:40] or 'picture'}-{picture.id}"
            return unused(as_id(file_name(picture.image).stem) or plain, self.table)
        # "Hill" or "Colline" is the roster's hill, unless the picture brings a cover of its own.
        return key if key in self.table or "cover" in picture.properties else self._known.get(key.casefold(), key)

    def tile_fields(self, tileset: str, picture: TileImage) -> dict[str, Any]:
        """What a tile with this picture sets. The first picture of a terrain gives the terrain its values."""
        key, fields = self._key(tileset, picture), ground_fields(picture)
        if key and key not in self.table and len(self.table) == limits.ENTRIES:
            key, self.overflowed = "", True
        before = self.table.get(key) or Terrain()
        try:
            # A picture that gives a cover describes its terrain in full, and inherits nothing from the roster's.
            base = Terrain() if "cover" in fields else before
            terrain = base.replace(**fields, name=text_property(picture, "name") or before.name)
        except InputError as error:
            self.misread.append((key, error))
            terrain, fields = before, {}
        if not key or key in self._settled:
            return {"terrain": key or None} | {field: getattr(terrain, field) for field in fields}
        if key not in self.table and not fields:
            self.blank.append(key)
        self.table[key] = terrain
        self._settled.add(key)
        return {"terrain": key}
