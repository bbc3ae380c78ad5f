"""Add, order and build events, modifiers, tokens and tracks. A part that is new names nothing until it is told to."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from workbench.editing.arrivals import placement_path, set_arrival
from workbench.editing.fields import existing, free_id, id_from, set_fields, set_value
from workbench.editing.renaming import taken_ids
from workbench.editing.texts import as_text, texts_by_language
from workbench.model.event import ALL, IT, Effect, OnTiles, Trigger
from workbench.model.names import Name, piece_name
from workbench.model.references import Reference, candidates
from workbench.model.roster import FOG
from workbench.model.scenario import Scenario, effect_sides
from workbench.model.unit import ON_EVENT
from workbench.text.errors import KeyPath, WorkbenchError
from workbench.text.language import LANGUAGES, current_language
from workbench.text.messages import Message, msg

Pieces = Literal["counter", "card", "piece", "placement"]

TABLES = {"events": msg("Event"), "modifiers": msg("Modifier"), "tokens": msg("Token"), "tracks": msg("Track")}
"""Where special rules are kept, and what one of each is called."""


def in_each_language(words: Message) -> dict[str, str]:
    return {language: words.text(language) for language in LANGUAGES}


def _numbered(names: Mapping[str, str], key: str, stem: str) -> dict[str, str]:
    """`mine-2` is called "Mine 2"."""
    return {language: name + key.removeprefix(stem).replace("-", " ") for language, name in names.items()}


def add_rule(scenario: Scenario, table: str, name: Message, fields: Mapping[str, object]) -> tuple[Scenario, str]:
    """Add to one of the `TABLES`, at its end, and give the new id too."""
    stem = id_from(name.text("en"))
    key = free_id(stem, taken_ids(scenario, (table,)))
    return set_value(scenario, (table, key), {"name": _numbered(in_each_language(name), key, stem), **fields}), key


def add_blank(scenario: Scenario, table: str, tile: str = "") -> Scenario:
    """A rule to build on. `tile` is where a token lies.

    It is named in one language alone, so that the name that the designer types over it shows in all.
    """
    if table == "tokens" and tile not in scenario.tiles:
        raise WorkbenchError(msg("Lay some tiles first."))
    first: dict[str, dict[str, object]] = {
        "events": {"side": next(iter(scenario.sides), None), "when": {"enters": ()}, "repeat": True},
        "tokens": {"tile": tile},
        "tracks": {"start": 0},
    }
    scenario, key = add_rule(scenario, table, TABLES[table], first.get(table, {}))
    name = existing(scenario, (table, key, "name", language := current_language()))
    return set_value(scenario, (table, key, "name"), as_text({language: name}))


def duplicate(scenario: Scenario, table: str, key: str) -> Scenario:
    """The copy comes just after."""
    rule, entries, stem = existing(scenario, (table, key)), [*getattr(scenario, table).items()], key[:60]
    new = free_id(stem, {key, *taken_ids(scenario, (table,))})
    copy = rule.replace(name=_numbered(texts_by_language(rule.name), new, stem) or None)
    entries.insert(entries.index((key, rule)) + 1, (new, copy))
    return set_value(scenario, (table,), dict(entries))


def shift(scenario: Scenario, path: KeyPath, step: int) -> Scenario:
    """Move a rule, or an effect, up (-1) or down (1) among its like."""
    existing(scenario, path)
    holder = existing(scenario, path[:-1])
    keys = [*range(len(holder))] if isinstance(holder, tuple) else [*holder]
    index = keys.index(path[-1])
    keys.insert(max(0, index + step), keys.pop(index))
    moved = {key: holder[key] for key in keys}
    return set_value(scenario, path[:-1], tuple(moved.values()) if isinstance(holder, tuple) else moved)


def set_trigger(scenario: Scenario, key: str, kind: str) -> Scenario:
    """`kind` is a key of a trigger, a moment of the round, or empty. The tiles that were chosen are kept."""
    path, before = ("events", key), existing(scenario, ("events", key)).when
    if not kind:
        return set_fields(scenario, path, when=None, roll=None, repeat=None)
    tiles = (before.enters or before.tiles or None) if isinstance(before, Trigger) else None
    moves = {"enters": {"enters": tiles or ()}, "action": {"action": ()}, "card": {"card": ALL, "tiles": tiles}}
    return set_fields(scenario, path, when=moves.get(kind, kind))


def set_effect(scenario: Scenario, key: str, index: int, kind: str) -> Scenario:
    """Make an event's effect one of another kind, or one past the last a new one."""
    event = existing(scenario, ("events", key))
    old = event.do[index] if index < len(event.do) else None
    who = (old and old.who) or (IT if isinstance(event.when, Trigger) else OnTiles(tiles=()))
    if kind == "track" and not scenario.tracks:
        scenario = add_blank(scenario, "tracks")
    first: dict[str, Any] = {
        "arrive": (),
        "gain": {},
        "fog": 1,
        "points": 1,
        "track": dict.fromkeys([*scenario.tracks][:1], 1),
        "scout": (),
        "suppress": who,
        "rally": who,
        "attack": {"dice": 1, "target": who},
    }
    return set_value(scenario, ("events", key, "do", index), Effect(**{kind: first[kind]}, side=old and old.side))


def set_target(scenario: Scenario, path: KeyPath, form: str) -> Scenario:
    """Aim an effect at `it`, at `all`, at a `list` of counters or at those on some `tiles`."""
    return set_value(scenario, path, {"list": (), "tiles": OnTiles(tiles=())}.get(form, form))


def calls(scenario: Scenario, side: str, counter: str) -> list[str]:
    """The events that bring a counter on."""
    return [
        key
        for key, event in scenario.events.items()
        if any(counter in (each.arrive or ()) and side in effect_sides(scenario, event, each) for each in event.do)
    ]


def add_call(scenario: Scenario, side: str, counter: str) -> Scenario:
    """Add an event, to build on, that brings a counter on."""
    fields = {"side": side, "if": {"round": min(3, scenario.round_limit)}, "do": [{"arrive": [counter]}]}
    return add_rule(scenario, "events", msg("Reinforcements"), fields)[0]


def set_arriving(scenario: Scenario, key: str, index: int, counters: Sequence[str]) -> Scenario:
    """Name those that an effect brings on. A new one now waits, and one that nothing calls no longer does."""
    path, event = ("events", key, "do", index, "arrive"), existing(scenario, ("events", key))
    changed, scenario = {*counters} ^ {*existing(scenario, path)}, set_value(scenario, path, counters)
    for side in scenario.sides.keys() & effect_sides(scenario, event, event.do[index]):
        for counter, placed in scenario.sides[side].placements.items():
            freed = placed.enters == ON_EVENT and not placed.cards and not calls(scenario, side, counter)
            if counter in changed and (counter in counters or freed):
                scenario = set_arrival(scenario, placement_path(scenario, side, counter), None if freed else ON_EVENT)
    return scenario


def piece_options(scenario: Scenario, kind: Pieces, sides: Sequence[str], *, fog: bool = False) -> dict[str, Name]:
    """What a rule could name of some sides'. A `placement` is a soldier on foot, or a vehicle, of the map."""
    found: dict[str, Name] = {}
    for side in filter(scenario.sides.__contains__, sides):
        ours = scenario.sides[side]
        ids = ours.placements if kind == "placement" else candidates(scenario, Reference(kind, "", (), side))
        found |= {each: piece_name(scenario, side, each) for each in ids if each not in found and (fog or each != FOG)}
    return found
