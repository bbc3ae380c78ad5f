"""Every place where a scenario refers to something by its id.

One walk serves the checker (unknown ids), the reader (other letter case) and the editor (renaming).
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from typing import Any, Literal, NamedTuple

from workbench.model.base import Model
from workbench.model.event import Effect, Event, OnTiles, Trigger
from workbench.model.goal import KINDS, Goal, Occupy, SomeOf, Subjects
from workbench.model.modifier import Modifier
from workbench.model.roster import FOG
from workbench.model.scenario import Scenario, event_sides
from workbench.model.subjects import candidates_for
from workbench.model.unit import Placement
from workbench.text.errors import KeyPath

Kind = Literal[
    "tile", "terrain", "army", "side", "limit", "structure", "token", "track", "event",
    "card", "soldier", "vehicle", "seat", "counter", "piece",
]  # fmt: skip
EITHER = " either"
"""As a reference's side, in a rule that is for both. No id has a space."""


class Reference(NamedTuple):
    """A use of an id. An `army` is a side of the roster; a `counter` is a placed soldier or vehicle.

    A `piece` is any card or vehicle of the roster.
    """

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
    if reference.side == EITHER:
        each_side = (candidates(scenario, reference._replace(side=side)) for side in scenario.sides)
        return dict.fromkeys(name for names in each_side for name in names)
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
        case "token":
            return scenario.tokens
        case "track":
            return scenario.tracks
        case "event":
            return scenario.events
        case "piece":
            return [*army.cards, *army.vehicles]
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
        yield from _listed("side", structure.demolishers, ("structures", name, "demolishers"))
    yield from _keys("tile", scenario.objectives, ("objectives",))
    for index, way in enumerate(scenario.exits):
        yield Reference("tile", way.tile, ("exits", index, "tile"))
        yield Reference("side", way.side, ("exits", index, "side"))
        yield from _listed("counter", way.units, ("exits", index, "units"), way.side)
        if way.opens:
            yield from _of_goal(scenario, way.opens, ("exits", index, "opens"), way.side)
    for name, token in scenario.tokens.items():
        yield Reference("tile", token.tile, ("tokens", name, "tile"))
        yield from _one("side", token.side, ("tokens", name, "side"))
    for name, event in scenario.events.items():
        yield from _of_event(scenario, event, ("events", name))
    for name, modifier in scenario.modifiers.items():
        yield from _of_modifier(scenario, modifier, ("modifiers", name))
    for name in scenario.sides:
        yield from _of_side(scenario, name)
    yield from _keys("army", scenario.sides, ("sides",))


def _keys(kind: Kind, table: Collection[str], path: KeyPath, side: str = "", vehicle: str = "") -> Iterator[Reference]:
    return (Reference(kind, key, (*path, key), side, vehicle, True) for key in table)


def _one(kind: Kind, name: str | None, path: KeyPath) -> Iterator[Reference]:
    if name is not None:
        yield Reference(kind, name, path)


def _listed(kind: Kind, names: object, path: KeyPath, side: str = "") -> Iterator[Reference]:
    """Those of a list, or of a quota. Anything else (a number, `all`, nothing) holds no id."""
    if isinstance(names, SomeOf | Occupy):
        yield from _listed(kind, names.of, (*path, "of"), side)
    elif isinstance(names, tuple):
        yield from (Reference(kind, name, (*path, index), side) for index, name in enumerate(names))


def _of_side(scenario: Scenario, name: str) -> Iterator[Reference]:
    side, path = scenario.sides[name], ("sides", name)
    for key, unit in side.units.items():
        yield from _of_placement(unit, (*path, "units", key), name)
    for key, vehicle in side.vehicles.items():
        crew = (*path, "vehicles", key, "crew")
        yield from (Reference("soldier", who, (*crew, seat), name) for seat, who in vehicle.crew.items())
        yield from _of_placement(vehicle, (*path, "vehicles", key), name)
        yield from _keys("seat", vehicle.crew, crew, name, key)
    yield from _keys("card", side.deck, (*path, "deck"), name)
    yield from _keys("card", side.supply, (*path, "supply"), name)
    yield from _keys("soldier", side.units, (*path, "units"), name)
    yield from _keys("vehicle", side.vehicles, (*path, "vehicles"), name)
    yield from _listed("tile", side.scouted, (*path, "scouted"))
    yield from _listed("tile", side.controlled, (*path, "controlled"))
    for index, goal in enumerate(side.victory):
        yield from _of_goal(scenario, goal, (*path, "victory", index), name)


def _of_placement(placement: Placement, path: KeyPath, side: str) -> Iterator[Reference]:
    if placement.is_chosen:
        yield from _listed("tile", placement.tile, (*path, "tile"))
    else:
        yield Reference("tile", placement.home, (*path, "tile"))
    yield from _keys("card", placement.cards, (*path, "cards"), side)


def _of_goal(scenario: Scenario, goal: Goal | None, path: KeyPath, side: str) -> Iterator[Reference]:
    for key in goal.kinds if goal else ():
        value, subjects = getattr(goal, key), KINDS[key].subjects
        if isinstance(value, Occupy):
            yield Reference("tile", value.tile, (*path, key, "tile"))
        if isinstance(value, Goal):
            swaps = subjects is Subjects.ENEMY_GOALS and side != EITHER
            yield from _of_goal(scenario, value, (*path, key), (scenario.enemy(side) or "") if swaps else side)
        elif subjects is Subjects.OWN_GOALS:
            for index, inner in enumerate(value):
                yield from _of_goal(scenario, inner, (*path, key, index), side)
        elif subjects is Subjects.TRACK:
            yield from _keys("track", value, (*path, key))
        elif not isinstance(value, int) and (among := candidates_for(scenario, side, subjects)):
            owner = EITHER if side == EITHER and among.kind == "counter" else among.owner
            yield from _listed(among.kind, value, (*path, key), owner)


def _of_event(scenario: Scenario, event: Event, path: KeyPath) -> Iterator[Reference]:
    sides, when = event_sides(scenario, event), event.when
    side = sides[0] if len(sides) == 1 else EITHER
    yield from _one("side", event.side, (*path, "side"))
    if isinstance(when, Trigger):
        yield from _listed("tile", when.enters, (*path, "when", "enters"))
        yield from _listed("tile", when.tiles, (*path, "when", "tiles"))
        yield from _listed("card", when.card, (*path, "when", "card"), side)
        yield from _listed("card" if when.enters is None else "counter", when.units, (*path, "when", "units"), side)
    yield from _of_goal(scenario, event.condition, (*path, "if"), side)
    for index, effect in enumerate(event.do):
        yield from _of_effect(effect, (*path, "do", index), effect.side or side)


def _of_effect(effect: Effect, path: KeyPath, side: str) -> Iterator[Reference]:
    yield from _one("side", effect.side, (*path, "side"))
    yield from _listed("counter", effect.arrive, (*path, "arrive"), side)
    yield from _keys("card", effect.gain or (), (*path, "gain"), side)
    yield from _keys("track", effect.track or (), (*path, "track"))
    yield from _listed("tile", effect.scout, (*path, "scout"))
    aim = (*path, "attack", "target") if effect.attack else (*path, effect.kind)
    if isinstance(who := effect.who, OnTiles):
        yield from _listed("tile", who.tiles, (*aim, "tiles"))
    else:
        yield from _listed("counter", who, aim, side)


def _of_modifier(scenario: Scenario, modifier: Modifier, path: KeyPath) -> Iterator[Reference]:
    side = modifier.side or EITHER
    yield from _one("side", modifier.side, (*path, "side"))
    yield from _listed("piece", modifier.units, (*path, "units"), side)
    yield from _one("token", modifier.carrying, (*path, "carrying"))
    yield from _of_goal(scenario, modifier.condition, (*path, "while"), side)
    for key in ("tiles", "halt", "closed"):
        yield from _listed("tile", getattr(modifier, key), (*path, key))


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
