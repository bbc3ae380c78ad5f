"""A scenario as plain numbers, from which a `State` is built. Unlike a state, it can be pickled and shared.

Everything refers to everything else by index, and NONE stands for "none". A *piece* is a soldier (his card's index), a
vehicle or a structure, numbered as `workbench.engine.moves` says. Each side's card 0 is Fog of War.
A *tag* is a number under 2**30 made from an id. Unlike an index, it stays the same from one revision to the next.
"""

from collections.abc import Callable
from enum import Enum
from typing import Any, NamedTuple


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


class GainSpec(NamedTuple):
    card: int
    copies: int
    most: int
    """How many the box holds."""


class StartSpec(NamedTuple):
    tile: int
    enters: int
    scouts: bool
    suppressed: bool
    choices: tuple[int, ...]
    """The tiles that its side chooses from, if it does."""
    gains: tuple[GainSpec, ...]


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
    demolishers: int
    """A bit for each side that may aim Demolish at it."""


class ConditionSpec(NamedTuple):
    state: int
    need: int
    owner: int
    """The side whose counters, victory entries or goals it counts."""
    counters: tuple[int, ...]
    structures: tuple[int, ...]
    tiles: tuple[int, ...]
    markers: tuple[int, ...]
    """Tokens, events or a track."""
    goals: tuple[tuple[Any, ...], ...]
    """Each is a tuple of `ConditionSpec`, which mypyc cannot spell here."""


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


class DialSpec(NamedTuple):
    tag: int
    start: int


class TokenSpec(NamedTuple):
    tag: int
    tile: int
    takers: int


class EffectKind(Enum):
    ARRIVE = "arrive"
    GAIN = "gain"
    FOG = "fog"
    POINTS = "points"
    TRACK = "track"
    SCOUT = "scout"
    SUPPRESS = "suppress"
    RALLY = "rally"
    ATTACK = "attack"


class EffectSpec(NamedTuple):
    kind: EffectKind
    side: int
    amount: int = 0
    track: int = -1
    gains: tuple[GainSpec, ...] = ()
    tiles: tuple[int, ...] = ()
    who: int = 0
    counters: tuple[tuple[int, int], ...] = ()
    """Each as its side and its piece."""


class EventSpec(NamedTuple):
    number: int
    side: int
    trigger: int
    verbs: tuple[int, ...]
    tiles: tuple[int, ...] | None
    pieces: tuple[int, ...] | None
    condition: tuple[ConditionSpec, ...]
    roll: int
    repeats: bool
    effects: tuple[EffectSpec, ...]


class ChangesSpec(NamedTuple):
    actions: tuple[tuple[int, int], ...]
    """Each as a verb and an amount."""
    forbid: tuple[int, ...]
    max_range: int
    defence: int
    protected: bool
    halt: tuple[int, ...]
    closed: tuple[int, ...]


class ModifierSpec(NamedTuple):
    number: int
    tag: int
    side: int
    pieces: tuple[int, ...]
    tiles: tuple[int, ...] | None
    token: int
    condition: tuple[ConditionSpec, ...]
    changes: ChangesSpec


class SpecialSpec(NamedTuple):
    tracks: tuple[DialSpec, ...]
    fired: tuple[DialSpec, ...]
    tokens: tuple[TokenSpec, ...]
    events: tuple[EventSpec, ...]
    modifiers: tuple[ModifierSpec, ...]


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
    special: SpecialSpec
