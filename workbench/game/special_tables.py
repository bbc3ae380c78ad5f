"""A scenario's special rules as the engine takes them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Protocol
from zlib import crc32

from workbench.engine import codes as c
from workbench.engine import layout as spec
from workbench.engine.verbs import NAMED
from workbench.model.event import ALL, IT, ROUND_END, ROUND_START, Effect, Event, OnTiles, Trigger
from workbench.model.goal import Goal
from workbench.model.modifier import Modifier
from workbench.model.scenario import Scenario, event_sides

_TRIGGERS = {
    None: c.AS_SOON_AS,
    ROUND_START: c.AT_ROUND_START,
    ROUND_END: c.AT_ROUND_END,
    "enters": c.ON_ENTERING,
    "action": c.ON_ACTION,
    "card": c.ON_USE,
}


class Numbering(Protocol):
    """What `Tables` has ready before it makes its layout."""

    scenario: Scenario
    sides: list[str]
    tokens: list[str]
    tracks: list[str]
    events: list[str]
    modifiers: list[str]
    side_numbers: dict[str, int]
    tile_numbers: dict[str, int]

    def pieces(self, side: int, names: Iterable[str] | None) -> tuple[int, ...]: ...
    def gains(self, side: int, cards: Mapping[str, int]) -> tuple[spec.GainSpec, ...]: ...
    def goal(self, side: int, goal: Goal | None) -> tuple[spec.ConditionSpec, ...]: ...


def tag_of(*names: str) -> int:
    return crc32(" ".join(names).encode(errors="replace")) >> 2


def special_spec(tables: Numbering) -> spec.SpecialSpec:
    scenario, numbers = tables.scenario, tables.side_numbers
    return spec.SpecialSpec(
        tracks=tuple(spec.DialSpec(tag_of("track", name), scenario.tracks[name].start) for name in tables.tracks),
        fired=tuple(spec.DialSpec(tag_of("event", name), 0) for name in tables.events),
        tokens=tuple(_token(tables, name) for name in tables.tokens),
        events=tuple(
            _event(tables, number, numbers[side], event)
            for number, event in enumerate(scenario.events.values())
            for side in event_sides(scenario, event)
        ),
        modifiers=tuple(
            _modifier(tables, number, numbers[side], scenario.modifiers[name])
            for number, name in enumerate(tables.modifiers)
            for side in tables.sides
            if scenario.modifiers[name].side in (None, side)
        ),
    )


def _tiles(tables: Numbering, names: Iterable[str]) -> tuple[int, ...]:
    return tuple(sorted({tables.tile_numbers[name] for name in names}))


def _token(tables: Numbering, name: str) -> spec.TokenSpec:
    token = tables.scenario.tokens[name]
    takers = sum(1 << number for side, number in tables.side_numbers.items() if token.side in (None, side))
    return spec.TokenSpec(tag_of("token", name), tables.tile_numbers[token.tile], takers)


def _event(tables: Numbering, number: int, side: int, event: Event) -> spec.EventSpec:
    when, tiles, named = event.when, None, None
    verbs: tuple[str, ...] = ()
    if isinstance(when, Trigger):
        tiles = when.tiles if when.enters is None else when.enters
        named = when.card if isinstance(when.card, tuple) else when.units
        verbs = when.action or ()
    return spec.EventSpec(
        number=number,
        side=side,
        trigger=_TRIGGERS[when.kind if isinstance(when, Trigger) else when],
        verbs=tuple(NAMED[name].number for name in verbs),
        tiles=None if tiles is None else _tiles(tables, tiles),
        pieces=None if named is None else tables.pieces(side, named),
        condition=tables.goal(side, event.condition),
        roll=event.roll or 0,
        repeats=event.repeat,
        effects=tuple(each for effect in event.do for each in _effects(tables, side, effect)),
    )


def _effects(tables: Numbering, event_side: int, effect: Effect) -> Iterator[spec.EffectSpec]:
    """One, or one for each track."""
    side, who = tables.side_numbers.get(effect.side or "", event_side), effect.who
    plain = spec.EffectSpec(spec.EffectKind(effect.kind), side)
    if effect.track is not None:
        yield from (plain._replace(track=tables.tracks.index(name), amount=n) for name, n in effect.track.items())
        return
    named = effect.arrive or (who if isinstance(who, tuple) else None if who == ALL else ())
    counters = [(side, piece) for piece in tables.pieces(side, named)]
    if isinstance(who, OnTiles):
        counters = [
            (each, piece) for each in ([side] if effect.side else [0, 1]) for piece in tables.pieces(each, None)
        ]
    yield plain._replace(
        amount=effect.attack.dice if effect.attack else effect.fog or effect.points or 0,
        gains=tables.gains(side, effect.gain or {}),
        tiles=_tiles(tables, who.tiles if isinstance(who, OnTiles) else effect.scout or ()),
        who=c.IT if who == IT else c.ON_TILES if isinstance(who, OnTiles) else c.LISTED,
        counters=tuple(counters),
    )


def _modifier(tables: Numbering, number: int, side: int, modifier: Modifier) -> spec.ModifierSpec:
    changes = spec.ChangesSpec(
        actions=tuple((NAMED[name].number, amount) for name, amount in sorted(modifier.actions.items())),
        forbid=tuple(NAMED[name].number for name in modifier.forbid),
        max_range=c.NONE if modifier.max_range is None else modifier.max_range,
        defence=modifier.defence,
        protected=modifier.protected,
        halt=_tiles(tables, modifier.halt),
        closed=_tiles(tables, modifier.closed),
    )
    return spec.ModifierSpec(
        number=number,
        tag=tag_of("modifier", tables.modifiers[number]),
        side=side,
        pieces=tables.pieces(side, modifier.units),
        tiles=None if modifier.tiles is None else _tiles(tables, modifier.tiles),
        token=c.NONE if modifier.carrying is None else tables.tokens.index(modifier.carrying),
        condition=tables.goal(side, modifier.condition),
        changes=changes,
    )
