"""A scenario's special rules, laid out. `events`, `effects`, `modifiers` and `tokens` play them.

A rule that serves either side is laid out once for each, under one index.
"""

from typing import final

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine.goals import Goal
from workbench.engine.influence import Influence
from workbench.engine.layout import EffectKind, EffectSpec, EventSpec, GainSpec, ModifierSpec
from workbench.engine.markers import Dial, Token
from workbench.engine.pieces import Card, Counter, Side, Tile, among
from workbench.engine.tape import Tape


@final
class Effect:
    def __init__(self, spec: EffectSpec, sides: list[Side], tiles: list[Tile], tracks: list[Dial]) -> None:
        self.kind: EffectKind = spec.kind
        self.side: Side = sides[spec.side]
        self.amount: i64 = spec.amount  # of Fog, points, steps or dice
        self.track: Dial | None = None if spec.track == c.NONE else tracks[spec.track]
        self.gains: list[GainSpec] = list(spec.gains)
        self.tiles: list[Tile] = [tiles[tile] for tile in spec.tiles]
        # WHO is `it`, or these counters in their order: wherever they are, or only `on_tiles`.
        self.on_it: bool = spec.who == c.IT
        self.on_tiles: bool = spec.who == c.ON_TILES
        self.owners: list[Side] = [sides[side] for side, _ in spec.counters]
        self.counters: list[Counter] = [sides[side].counter(piece) for side, piece in spec.counters]


@final
class Event:
    def __init__(self, spec: EventSpec, side: Side, fired: Dial, tiles: list[Tile], condition: Goal) -> None:
        self.index: i64 = spec.number
        self.tag: i64 = fired.tag
        self.side = side
        self.fired = fired
        self.trigger: i64 = spec.trigger
        self.verbs: list[int] = list(spec.verbs)
        self.anywhere: bool = spec.tiles is None
        self.tiles: list[Tile] = [tiles[tile] for tile in spec.tiles or ()]
        self.anyone: bool = spec.pieces is None
        self.counters: list[Counter] = [side.counter(piece) for piece in spec.pieces or ()]
        self.condition = condition
        self.roll: i64 = spec.roll  # 0 for none
        self.repeats: bool = spec.repeats
        self.effects: list[Effect] = []

    def spent(self) -> bool:
        return self.fired.value > 0 and not self.repeats

    def names(self, counter: Counter) -> bool:
        return self.anyone or among(counter, self.counters)


@final
class Modifier:
    def __init__(self, spec: ModifierSpec, side: Side, tiles: list[Tile], token: Token | None, condition: Goal) -> None:
        self.index: i64 = spec.number
        self.tag: i64 = spec.tag
        self.side = side
        self.counters: list[Counter] = [side.counter(piece) for piece in spec.pieces]
        self.anywhere: bool = spec.tiles is None
        self.tiles: list[Tile] = [tiles[tile] for tile in spec.tiles or ()]
        self.token = token
        self.condition = condition
        self.changes = spec.changes
        self.in_force = False  # whether its condition held when `modifiers.apply` last looked
        self.lifted = False  # set aside, to find out what it is to blame for

    def touches(self, counter: Counter) -> bool:
        """Of one of its `counters`, while it is in force."""
        return (self.anywhere or counter.on_board()) and self.would_touch(counter, counter.tile)

    def would_touch(self, counter: Counter, tile: Tile) -> bool:
        """If it stood there."""
        token = self.token
        return (token is None or token.carrier is counter) and (self.anywhere or among(tile, self.tiles))


@final
class Special:
    def __init__(self, tiles: i64) -> None:
        self.in_use = False  # whether there is any track, token, event or modifier
        self.tracks: list[Dial] = []
        self.fired: list[Dial] = []
        self.tokens: list[Token] = []
        self.events: list[Event] = []
        self.by_trigger: list[list[Event]] = [[] for _ in range(c.TRIGGERS)]
        self.modifiers: list[Modifier] = []
        self.swayed: list[Counter] = []  # all that any modifier might touch
        self.untouched = Influence([], tiles)
        self.awards_points = False  # G8
        self.shooter: i64 = 0  # E7: the card whose shot waits for an `assign`

    def keep(self, tape: Tape, tiles: list[Tile], sides: list[Side]) -> None:
        self.shooter = tape.keep(self.shooter)
        for dial in self.tracks:
            dial.keep(tape)
        for dial in self.fired:
            dial.keep(tape)
        for token in self.tokens:
            token.keep(tape, tiles, sides)

    def event_of(self, side: Side, index: i64) -> Event | None:
        for event in self.events:
            if event.index == index and event.side is side:
                return event
        return None

    def carried_by(self, soldier: Card) -> list[Token]:
        return [token for token in self.tokens if token.carrier is soldier]

    def touching(self, counter: Counter) -> list[Modifier]:
        """Those whose sum is its `influence`."""
        return [m for m in self.modifiers if m.in_force and among(counter, m.counters) and m.touches(counter)]
