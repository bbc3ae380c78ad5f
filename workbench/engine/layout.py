"""A scenario as plain numbers, from which a `State` is built. Unlike a state, it can be pickled and shared.

Everything refers to everything else by index, and NONE stands for "none". A *piece* is a soldier (his card's index), a
vehicle or a structure, numbered as `workbench.engine.moves` says. Each side's card 0 is Fog of War.
A *tag* is a number under 2**30 made from an id. Unlike an index, it stays the same from one revision to the next.
"""

from collections.abc import Callable
from typing import NamedTuple


class TileSpec(NamedTuple):
    tag: int
    neighbours: tuple[int, ...]
    terrain: int
    cover: int
    low_cover: int
    low_cover_from: int
    access: int
    points: int


class ActionSpec(NamedTuple):
    verb: int
    value: int
    squad: int


class StartSpec(NamedTuple):
    tile: int
    enters: int
    scouts: bool
    suppressed: bool


class CardSpec(NamedTuple):
    tag: int
    initiative: int
    defence: int
    squad: int
    actions: tuple[ActionSpec, ...]
    deck: int
    supply: int
    start: StartSpec | None


class SeatSpec(NamedTuple):
    squad: int
    actions: tuple[ActionSpec, ...]
    soldier: int


class VehicleSpec(NamedTuple):
    tag: int
    defence: int
    armour: int
    critical: int
    integrity: int
    reach: int
    seats: tuple[SeatSpec, ...]
    damage: int
    start: StartSpec


class StructureSpec(NamedTuple):
    tag: int
    tile: int
    defence: int
    points: int


class ConditionSpec(NamedTuple):
    state: int
    need: int
    owner: int
    """The side whose counters, or victory entries, it counts."""
    counters: tuple[int, ...]
    structures: tuple[int, ...]
    tiles: tuple[int, ...]


class ExitSpec(NamedTuple):
    side: int
    tile: int
    pieces: tuple[int, ...]
    opens: tuple[ConditionSpec, ...]


class SideSpec(NamedTuple):
    tag: int
    demolishes: bool
    cards: tuple[CardSpec, ...]
    vehicles: tuple[VehicleSpec, ...]
    scouted: tuple[int, ...]
    controlled: tuple[int, ...]
    victory: tuple[tuple[ConditionSpec, ...], ...]


class Layout(NamedTuple):
    tiles: tuple[TileSpec, ...]
    ranges: Callable[[int], list[int]]
    """The range from one tile to each tile, NONE where there is no path. Asked only for tiles that need it."""
    structures: tuple[StructureSpec, ...]
    exits: tuple[ExitSpec, ...]
    sides: tuple[SideSpec, ...]
    initiative: int
    round_limit: int
    at_limit: int
