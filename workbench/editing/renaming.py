"""Change an id. Every reference to it follows."""

from collections.abc import Callable

from pydantic import TypeAdapter, ValidationError

from workbench.editing.fields import existing, set_value
from workbench.model.references import Reference, rewrite_references
from workbench.model.scenario import Scenario
from workbench.model.shape import shape_problems
from workbench.model.values import Id
from workbench.text.errors import InputError, KeyPath, WorkbenchError
from workbench.text.messages import msg

_ID = TypeAdapter(Id)


def new_id(scenario: Scenario, table: KeyPath, typed: str) -> str:
    """An id as typed, if it is valid and free in a table and in those that may not share ids with it."""
    try:
        name = _ID.validate_python(typed)
    except ValidationError as error:
        raise InputError(shape_problems(error)) from None
    taken = set(existing(scenario, table))
    match table:
        case ("structures",):
            taken.update(*({*army.cards, *army.vehicles} for army in scenario.roster.sides.values()))
        case ("roster", "sides", str(side), "cards" | "vehicles"):
            taken.update(scenario.army(side).cards, scenario.army(side).vehicles, scenario.structures, ["fog"])
    if name in taken:
        raise WorkbenchError(msg('"{name}" is already taken.', name=name))
    return name


def rename(scenario: Scenario, path: KeyPath, typed: str) -> Scenario:
    """Rename the tile, structure or roster entry at a path, such as `("tiles", "camp")`. It keeps its place."""
    existing(scenario, path)
    table, old = path[:-1], path[-1]
    if typed.strip() == old:
        return scenario
    new, refers = new_id(scenario, table, typed), _referring(table)
    scenario = rewrite_references(scenario, lambda each: new if each.id == old and refers(each) else each.id)
    if table == ("roster", "tiles"):
        scenario = _field_renamed(scenario, ("tiles",), "label", old, new)
    if table == ("roster", "terrain"):
        scenario = _field_renamed(scenario, ("roster", "tiles"), "terrain", old, new)
    entries = existing(scenario, table)
    return set_value(scenario, table, {new if key == old else key: value for key, value in entries.items()})


def _field_renamed(scenario: Scenario, table: KeyPath, field: str, old: object, new: str) -> Scenario:
    entries = existing(scenario, table)
    changed = {key: entry.replace(**{field: new}) for key, entry in entries.items() if getattr(entry, field) == old}
    return set_value(scenario, table, entries | changed)


def _referring(table: KeyPath) -> Callable[[Reference], bool]:
    match table:
        case ("tiles",):
            return lambda each: each.kind == "tile"
        case ("structures",):
            return lambda each: each.kind == "structure"
        case ("roster", "terrain"):
            return lambda each: each.kind == "terrain"
        case ("roster", "tiles"):
            return lambda each: False
        case ("roster", "sides"):
            return lambda each: each.kind in ("army", "side", "limit")
        case ("roster", "sides", side, "cards" | "vehicles"):
            return lambda each: each.side == side and each.kind in ("card", "soldier", "vehicle", "counter")
        case ("roster", "sides", side, "vehicles", vehicle, "seats"):
            return lambda each: (each.kind, each.side, each.vehicle) == ("seat", side, vehicle)
    raise WorkbenchError(msg("This cannot be renamed."))
