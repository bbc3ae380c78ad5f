"""Add, order and build events, modifiers, tokens and tracks. A part that is new names nothing until it is told to."""

from collections.abc import Mapping, Sequence

from workbench.editing.arrivals import placement_path, set_arrival
from workbench.editing.fields import existing, free_id, id_from, set_fields, set_value
from workbench.editing.renaming import taken_ids
from workbench.editing.texts import texts_by_language
from workbench.model.base import Model
from workbench.model.event import ALL, IT, Effect, OnTiles, Trigger
from workbench.model.goal import SomeOf
from workbench.model.scenario import Scenario, effect_sides
from workbench.model.unit import ON_EVENT
from workbench.text.errors import KeyPath
from workbench.text.language import LANGUAGES
from workbench.text.messages import Message, msg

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
    """A rule to build on. `tile` is where a token lies."""
    if table == "tokens":
        existing(scenario, ("tiles", tile))
    first: dict[str, dict[str, object]] = {
        "events": {"side": next(iter(scenario.sides), None), "when": {"enters": ()}},
        "tokens": {"tile": tile},
        "tracks": {"start": 0},
    }
    return add_rule(scenario, table, TABLES[table], first.get(table, {}))[0]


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
    first = {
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


def set_arriving(scenario: Scenario, key: str, index: int, counters: Sequence[str]) -> Scenario:
    """Name those that an effect brings on. Each that is new to it now waits for an event."""
    path, event = ("events", key, "do", index, "arrive"), existing(scenario, ("events", key))
    for side in scenario.sides.keys() & effect_sides(scenario, event, event.do[index]):
        for counter in scenario.sides[side].placements.keys() & {*counters} - {*existing(scenario, path)}:
            scenario = set_arrival(scenario, placement_path(scenario, side, counter), ON_EVENT)
    return set_value(scenario, path, counters)


def blanks(value: object, path: KeyPath) -> list[KeyPath]:
    """The lists, in the value at a path, that still name nothing."""
    if value == () or (isinstance(value, SomeOf) and not value.of):
        return [path]
    if isinstance(value, Model):
        given = {key: each for key, each in value if each != type(value).model_fields[key].default}
    else:
        given = dict(enumerate(value)) if isinstance(value, tuple) else {}  # type: ignore[arg-type]
    return [found for key, each in given.items() for found in blanks(each, (*path, key))]
