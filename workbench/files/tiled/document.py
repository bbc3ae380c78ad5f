"""The parts of a Tiled file that we read, shaped as in its JSON format. Whatever else a file holds is ignored."""

import json
from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, Field, FiniteFloat, ValidationError, field_validator

from workbench.files.encoding import decode
from workbench.files.tiled import tmx
from workbench.model import limits
from workbench.model.values import shown
from workbench.text.errors import InputError, Problem, refusal
from workbench.text.messages import msg

T = TypeVar("T")
Many = Annotated[list[T], Field(fail_fast=True)]
Size = Annotated[int, Field(ge=0, le=2**31)]
Place = Annotated[int, Field(ge=-(2**31), le=2**31)]
Pixels = Annotated[FiniteFloat, Field(ge=-1e12, le=1e12)]


class Part(BaseModel):
    line: int | None = Field(default=None, validation_alias=tmx.LINE)
    properties: dict[str, Any] = {}
    """By name, in lower case."""

    @field_validator("properties", mode="before")
    @classmethod
    def _by_name(cls, value: object) -> object:
        """They are a list, or before Tiled 1.2 a mapping."""
        if isinstance(value, list) and all(isinstance(each, Mapping) for each in value):
            value = {str(each.get("name")): each.get("value") for each in value}
        return {name.strip().lower(): each for name, each in value.items()} if isinstance(value, Mapping) else value


class Classed(Part):
    type: str = ""
    class_: str = Field(default="", alias="class")

    @property
    def kind(self) -> str:
        """Tiled 1.9 alone writes `class` where other versions write `type`."""
        return (self.type or self.class_).strip()


class Offset(BaseModel):
    x: Pixels = 0
    y: Pixels = 0


class TileImage(Classed):
    id: Size
    image: str = ""
    imagewidth: Size = 0
    imageheight: Size = 0
    width: Size = 0
    height: Size = 0
    """With `width`, the part of its image that it shows."""


class Tileset(Part):
    firstgid: Size = 1
    source: str = ""
    name: str = ""
    type: str = ""
    tilewidth: Size = 0
    tileheight: Size = 0
    objectalignment: str = "unspecified"
    tileoffset: Offset = Offset()
    tiles: Many[TileImage] = []

    @cached_property
    def pictures(self) -> dict[int, TileImage]:
        return {picture.id: picture for picture in self.tiles}

    @field_validator("tiles", mode="before")
    @classmethod
    def _listed(cls, value: object) -> object:
        """Before Tiled 1.2 they are a mapping from ids."""
        if isinstance(value, Mapping) and all(isinstance(each, Mapping) for each in value.values()):
            return [{"id": key, **each} for key, each in value.items()]
        return value


class MapObject(Classed):
    """One of what Tiled calls objects."""

    name: str = ""
    x: Pixels = 0
    y: Pixels = 0
    width: Pixels = 0
    height: Pixels = 0
    rotation: Pixels = 0
    gid: Annotated[int, Field(ge=0, lt=2**32)] = 0
    template: str = ""
    point: bool = False
    ellipse: bool = False
    polygon: Many[Offset] = []
    polyline: Many[Offset] = []


class Template(Part):
    object: MapObject
    tileset: Tileset | None = None


class Chunk(Part):
    x: Place = 0
    y: Place = 0
    width: Size = 0
    height: Size = 0
    data: Any = None


class Layer(Chunk):
    type: str = "tilelayer"
    name: str = ""
    encoding: str | None = None
    compression: str | None = None
    offsetx: Pixels = 0
    offsety: Pixels = 0
    chunks: Many[Chunk] = []
    objects: Many[MapObject] = []
    layers: Many["Layer"] = []


class Map(Part):
    orientation: str
    staggeraxis: str = "y"
    staggerindex: str = "odd"
    width: Size = 0
    height: Size = 0
    tilewidth: Size = 0
    tileheight: Size = 0
    hexsidelength: Size = 0
    tilesets: Many[Tileset] = []
    layers: Many[Layer] = []


P = TypeVar("P", Map, Tileset, Template)


def _tree(text: str, file: str) -> object:
    if text.lstrip().startswith("<"):
        return tmx.as_json(text, file)
    if text.count("{") > tmx.SECTIONS:
        raise refusal(msg("Too many entries: the limit is {limit}.", limit=tmx.SECTIONS), file=file)
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        if not text.lstrip().startswith("{"):
            return None
        raise refusal(
            msg("This is not valid JSON. Save the map again from Tiled."), file=file, line=error.lineno
        ) from None
    except (RecursionError, ValueError):
        return None


def _line_at(tree: Any, path: tuple[str | int, ...]) -> int | None:
    line = tree.get(tmx.LINE)
    for key in path:
        try:
            tree = tree[key]
        except (LookupError, TypeError):
            break
        line = tree.get(tmx.LINE, line) if isinstance(tree, dict) else line
    return line if isinstance(line, int) else None


def parse(kind: type[P], content: bytes, file: str) -> P:
    """Read a map, a tileset or a template, in XML or JSON whatever the file is called."""
    tree = _tree(decode(content, file), file)
    is_tileset = isinstance(tree, dict) and (tree.get("type") == "tileset" or {"tilecount", "tilewidth"} <= tree.keys())
    if kind is Map and is_tileset:
        raise refusal(msg("This is a Tiled tileset. Import the map that uses it."), file=file)
    fits = isinstance(tree, dict) and ("orientation" in tree if kind is Map else tree.get("type") == "template")
    if not (is_tileset if kind is Tileset else fits):
        raise refusal(msg("This is not a Tiled map (.tmx or .tmj)."), file=file)
    try:
        return kind.model_validate(tree)
    except ValidationError as error:
        problems = []
        for each in error.errors(include_url=False)[: limits.PROBLEMS]:
            path = each["loc"]
            message = msg("This cannot be {value}.", value=shown(each["input"]))
            if each["type"] == "missing":
                message = msg('"{key}" is missing.', key=path[-1])
            problems.append(Problem(message, path[: limits.NESTING], file, _line_at(tree, path)))
        raise InputError(problems) from None
