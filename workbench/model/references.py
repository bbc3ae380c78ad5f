"""Every place where a scenario refers to something by its id.

One walk serves the checker (unknown ids), the reader (other letter case) and the editor (renaming).
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from typing import Any, Literal, NamedTuple

from workbench.model.base import Model
from workbench.model.goal import KINDS, Goal, Occupy, SomeOf
from workbench.model.roster import FOG
from workbench.model.scenario import Scenario
from workbench.model.subjects import candidates_for
from workbench.text.errors import KeyPath

Kind = Literal["tile", "terrain", "army", "side", "limit", "card", "soldier", "vehicle", "seat", "counter", "structure"]


class Reference(NamedTuple):
    """A use of an id. An `army` is a side of the roster; a `counter` is a placed soldier or vehicle."""

    kind: Kind
    id: str
    path: KeyPath
    side: str = ""
    vehicle: str = ""
    """For a seat: whose."""
    is_key: bool = False
    """Whether the id is the last key of the path, and not the value there."""


def candidates(scenario: Scenario, reference: Reference) -> Collection[str]:
    """The ids that a reference could rightly use."""
    army = scenario.army(reference.side)
    match reference.kind:
        case "tile":
            return scenario.tiles
        case "terrain":
            return scenario.roster.terrain
        case "army":
            return scenario.roster.sides
        case "side":
            return scenario.sides
        case "limit":
            return ["draw", "points", *scenario.sides]
        case "structure":
            return scenario.structures
        case "card":
            return [*army.cards, FOG]
        case "soldier":
            return [name for name, card in army.cards.items() if card.is_soldier]
        case "vehicle":
            return army.vehicles
        case "seat":
            return army.vehicles[reference.vehicle].seats if reference.vehicle in army.vehicles else ()
        case "counter":
            side = scenario.sides.get(reference.side)
            return [*side.soldiers, *side.vehicles] if side else ()


def references(scenario: Scenario) -> Iterator[Reference]:
    if scenario.initiative is not None:
        yield Reference("side", scenario.initiative, ("initiative",))
    yield Reference("limit", scenario.at_limit, ("at_limit",))
    for name, tile in scenario.tiles.items():
        if tile.terrain is not None:
            yield Reference("terrain", tile.terrain, ("tiles", name, "terrain"))
    for name, structure in scenario.structures.items():
        yield Reference("tile", structure.tile, ("structures", name, "tile"))
    yield from _keys("tile", scenario.objectives, ("objectives",))
    for index, way in enumerate(scenario.exits):
        yield Reference("tile", way.tile, ("exits", index, "tile"))
        yield Reference("side", way.side, ("exits", index, "side"))
        yield from _listed("counter", way.units, ("exits", index, "units"), way.side)
        if way.opens:
            yield from _of_goal(scenario, way.opens, ("exits", index, "opens"), way.side)
    for name in scenario.sides:
        yield from _of_side(scenario, name)
    yield from _keys("army", scenario.sides, ("sides",))


def _keys(kind: Kind, table: Collection[str], path: KeyPath, side: str = "", vehicle: str = "") -> Iterator[Reference]:
    return (Reference(kind, key, (*path, key), side, vehicle, True) for key in table)


def _listed(kind: Kind, names: object, path: KeyPath, side: str = "") -> Iterator[Reference]:
    """Those of a list, or of a quota. Anything else (a number, `all`, nothing) holds no id."""
    if isinstance(names, SomeOf | Occupy):
        yield from _listed(kind, names.of, (*path, "of"), side)
    elif isinstance(names, tuple):
        yield from (Reference(kind, name, (*path, index), side) for index, name in enumerate(names))


def _of_side(scenario: Scenario, name: str) -> Iterator[Reference]:
    side, path = scenario.sides[name], ("sides", name)
    yield from (Reference("tile", unit.tile, (*path, "units", key, "tile")) for key, unit in side.units.items())
    for key, vehicle in side.vehicles.items():
        crew = (*path, "vehicles", key, "crew")
        yield from (Reference("soldier", who, (*crew, seat), name) for seat, who in vehicle.crew.items())
        yield Reference("tile", vehicle.tile, (*path, "vehicles", key, "tile"))
        yield from _keys("seat", vehicle.crew, crew, name, key)
    yield from _keys("card", side.deck, (*path, "deck"), name)
    yield from _keys("card", side.supply, (*path, "supply"), name)
    yield from _keys("soldier", side.units, (*path, "units"), name)
    yield from _keys("vehicle", side.vehicles, (*path, "vehicles"), name)
    yield from _listed("tile", side.scouted, (*path, "scouted"))
    yield from _listed("tile", side.controlled, (*path, "controlled"))
    for index, goal in enumerate(side.victory):
        yield from _of_goal(scenario, goal, (*path, "victory", index), name)


def _of_goal(scenario: Scenario, goal: Goal, path: KeyPath, side: str) -> Iterator[Reference]:
    for key in goal.kinds:
        value = getattr(goal, key)
        if isinstance(value, Occupy):
            yield Reference("tile", value.tile, (*path, key, "tile"))
        if not isinstance(value, int) and (among := candidates_for(scenario, side, KINDS[key].subjects)):
            yield from _listed(among.kind, value, (*path, key), among.owner)


def rewrite_references(scenario: Scenario, rewrite: Callable[[Reference], str]) -> Scenario:
    """The scenario with each reference replaced by `rewrite(reference)`. What does not change is not copied.

    A key is left alone where rewriting it would merge two entries.
    """
    changes = [(each, new) for each in references(scenario) if (new := rewrite(each)) != each.id]
    return _rewritten(scenario, changes, 0) if changes else scenario


def _rewritten(holder: Any, changes: list[tuple[Reference, str]], depth: int) -> Any:
    """A model, a table or a list, to which the first `depth` steps of each reference's path lead."""
    entries: dict[Any, Any] = dict(enumerate(holder) if isinstance(holder, tuple) else holder)
    deeper, old_keys = defaultdict(list), dict[str, object]()
    for reference, new in changes:
        if len(reference.path) > depth + 1:
            deeper[reference.path[depth]].append((reference, new))
        elif not reference.is_key:
            entries[reference.path[depth]] = new
        elif new not in entries:
            old_keys.setdefault(new, reference.id)
    entries |= {key: _rewritten(entries[key], inner, depth + 1) for key, inner in deeper.items()}
    if isinstance(holder, Model):
        return holder if entries == dict(holder) else holder.replace(**entries)
    new_keys = {old: new for new, old in old_keys.items()}
    entries = {new_keys.get(key, key): value for key, value in entries.items()}
    return tuple(entries.values()) if isinstance(holder, tuple) else entries
