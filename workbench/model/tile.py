"""Terrain, and the tiles of a map."""

from collections.abc import Mapping
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import BeforeValidator, Field, model_validator

from workbench.model import limits
from workbench.model.base import Model
from workbench.model.values import BadValueError, Count, Id, Text, keyword, shown, whole
from workbench.text.messages import msg

Access = Annotated[Literal["all", "tracked", "none"], keyword("all", "tracked", "none")]
LowCoverFrom = Annotated[Literal["same-terrain", "same-tile"], keyword("same-terrain", "same-tile")]
Coordinate = Annotated[int, Field(ge=-limits.COORDINATE, le=limits.COORDINATE), BeforeValidator(whole)]


def _pair(value: object) -> object:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise BadValueError(msg("Expected two numbers, as [column, row], but found {value}.", value=shown(value)))
    return value


class Terrain(Model):
    """A kind of ground."""

    name: Text | None = None
    """The name to show."""
    cover: Count | None = None
    """Added to the defence of whatever stands here. The default is 0."""
    low_cover: Count | None = None
    """The lower cover that applies when the shooter is where `low_cover_from` says."""
    low_cover_from: LowCoverFrom | None = None
    """Where a shooter must be for `low_cover` to apply: on the same terrain, or on the same tile."""
    vehicles: Access | None = None
    """Which vehicles may enter: all (the default), tracked or none."""

    def _inherits(self) -> bool:
        return False

    @model_validator(mode="after")
    def _low_cover_says_from_where(self) -> Self:
        if self.low_cover is not None and self.low_cover_from is None and not self._inherits():
            raise BadValueError(msg("low_cover needs low_cover_from: same-terrain or same-tile."))
        return self


class PhysicalTile(Terrain):
    """One face of a printed tile that the user owns. 12A and 12B are the two faces of one tile."""

    terrain: Id | None = None
    """A terrain of the roster, which gives every field that is not set here."""

    def _inherits(self) -> bool:
        return self.terrain is not None


class Tile(PhysicalTile):
    """A square of the map."""

    at: Annotated[tuple[Coordinate, Coordinate], BeforeValidator(_pair)]
    """[column, row]. Odd rows sit half a tile to the right, unless `stagger` is `columns`."""
    label: Id | None = None
    """Which physical tile to lay, such as 12B. If the roster lists it, this tile takes its fields."""

    def _inherits(self) -> bool:
        return self.terrain is not None or self.label is not None


class Ground(NamedTuple):
    """What a tile is like once its physical tile and its terrain have filled in its fields."""

    terrain: str | None
    cover: int
    low_cover: int | None
    low_cover_from: str | None
    vehicles: str

    def admits(self, *, tracked: bool) -> bool:
        # V5: a tile is open to all vehicles, to tracked ones only, or to none.
        return self.vehicles == "all" or (tracked and self.vehicles == "tracked")


_BLANK = PhysicalTile()


def ground_of(tile: Tile, terrains: Mapping[str, Terrain], catalogue: Mapping[str, PhysicalTile]) -> Ground:
    """A tile's own fields come first, then its physical tile's, then its terrain's."""
    face = catalogue.get(tile.label or "", _BLANK)
    terrain = tile.terrain or face.terrain
    cover, low_cover, low_cover_from, vehicles = 0, None, None, "all"
    for layer in (terrains.get(terrain or "", _BLANK), face, tile):
        cover = cover if layer.cover is None else layer.cover
        low_cover = low_cover if layer.low_cover is None else layer.low_cover
        low_cover_from = layer.low_cover_from or low_cover_from
        vehicles = layer.vehicles or vehicles
    return Ground(terrain, cover, low_cover, low_cover_from, vehicles)
