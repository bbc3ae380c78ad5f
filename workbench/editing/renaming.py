"""Change an id. Every reference to it follows."""

from collections.abc import Callable, Collection

from pydantic import TypeAdapter, ValidationError

from workbench.editing.fields import existing, set_value
from workbench.model.goal import Goal, SomeOf
from workbench.model.references import EITHER, Reference, candidates, references, rewrite_references
from workbench.model.roster import FOG
from workbench.model.scenario import Scenario
from workbench.model.shape import shape_problems
from workbench.model.values import Id
from workbench.text.errors import InputError, KeyPath, WorkbenchError
from workbench.text.messages import msg

_ID = TypeAdapter(Id)


def taken_ids(scenario: Scenario, table: KeyPath) -> set[str]:
    """Those of a table, and of the tables that may not share ids with it."""
    taken, things = set(existing(scenario, table)), {*scenario.structures, *scenario.tokens, FOG}
    match table:
        case ("structures" | "tokens",):
            taken.update(things, *({*army.cards, *army.vehicles} for army in scenario.roster.sides.values()))
        case ("roster", "sides", str(side), "cards" | "vehicles"):
            taken.update(things, scenario.army(side).cards, scenario.army(side).vehicles)
    return taken


def new_id(scenario: Scenario, table: KeyPath, typed: str) -> str:
    """An id as typed, if it is valid and free for a table."""
    try:
        name = _ID.validate_python(typed)
    except ValidationError as error:
        raise InputError(shape_problems(error)) from None
    if name in taken_ids(scenario, table):
        raise WorkbenchError(msg('"{name}" is already taken.', name=name))
    return name


def rename(scenario: Scenario, path: KeyPath, typed: str) -> Scenario:
    """Rename the tile, structure, rule or roster entry at a path, such as `("tiles", "camp")`. It keeps its place."""
    existing(scenario, path)
    table, old = path[:-1], path[-1]
    if typed.strip() == old:
        return scenario
    new, refers = new_id(scenario, table, typed), _referring(table)
    if table[:2] == ("roster", "sides") and table[3:] in (("cards",), ("vehicles",)):
        scenario = _in_rules_for_both(scenario, str(table[2]), str(old), new)
    scenario = rewrite_references(scenario, lambda each: new if each.id == old and refers(each) else each.id)
    if table == ("roster", "tiles"):
        scenario = _field_renamed(scenario, ("tiles",), "label", old, new)
    if table == ("roster", "terrain"):
        scenario = _field_renamed(scenario, ("roster", "tiles"), "terrain", old, new)
    entries = existing(scenario, table)
    return set_value(scenario, table, {new if key == old else key: value for key, value in entries.items()})


def _in_rules_for_both(scenario: Scenario, side: str, old: str, new: str) -> Scenario:
    """Rename a piece in the rules that serve both sides. Where the enemy has one of the old id, they name the two."""
    if side not in scenario.sides:
        return scenario
    shared = [each for each in references(scenario) if each.side == EITHER and each.id in (old, new)]

    def named_by(each: Reference, owner: str | None) -> Collection[str]:
        return candidates(scenario, each._replace(side=owner or ""))

    if any(new in named_by(each, scenario.enemy(side)) for each in shared):
        raise WorkbenchError(msg('A rule for both sides would confuse it with the enemy\'s "{name}".', name=new))
    ours = [each for each in shared if each.id == old and old in named_by(each, side)]
    alone = {each for each in ours if old not in named_by(each, scenario.enemy(side))}
    scenario = rewrite_references(scenario, lambda each: new if each in alone else each.id)
    for path in dict.fromkeys(each.path[:-1] for each in ours if each not in alone):
        named = existing(scenario, path)
        both: object = (*named, new) if isinstance(named, tuple) else named | {new: named[old]}
        if isinstance(existing(scenario, path[:-1]), Goal):
            both = SomeOf(count=len(set(named)), of=(*named, new))
        scenario = set_value(scenario, path, both)
    return scenario


def _field_renamed(scenario: Scenario, table: KeyPath, field: str, old: object, new: str) -> Scenario:
    entries = existing(scenario, table)
    changed = {key: entry.replace(**{field: new}) for key, entry in entries.items() if getattr(entry, field) == old}
    return set_value(scenario, table, entries | changed)


def _referring(table: KeyPath) -> Callable[[Reference], bool]:
    match table:
        case ("tiles" | "structures" | "tokens" | "tracks" | "events" | "modifiers" as plural,):
            return lambda each: f"{each.kind}s" == plural
        case ("roster", "terrain"):
            return lambda each: each.kind == "terrain"
        case ("roster", "tiles"):
            return lambda each: False
        case ("roster", "sides"):
            return lambda each: each.kind in ("army", "side", "limit")
        case ("roster", "sides", side, "cards" | "vehicles"):
            return lambda each: each.side == side and each.kind in ("card", "soldier", "vehicle", "counter", "piece")
        case ("roster", "sides", side, "vehicles", vehicle, "seats"):
            return lambda each: (each.kind, each.side, each.vehicle) == ("seat", side, vehicle)
    raise WorkbenchError(msg("This cannot be renamed."))
