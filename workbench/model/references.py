"""Every place where a scenario refers to something by its id.

One walk serves the checker (unknown ids), the reader (other letter case) and the editor (renaming).
"""

from collections.abc import Callable, Collection, Mapping
from typing import Any, Literal, NamedTuple, TypeVar

from workbench.model.base import Model
from workbench.model.exit import Exit
from workbench.model.goal import KINDS, Goal, Occupy, SomeOf
from workbench.model.roster import FOG
from workbench.model.scenario import Scenario, Side
from workbench.model.subjects import candidates_for
from workbench.model.unit import Unit, VehicleUnit
from workbench.text.errors import KeyPath

Kind = Literal["tile", "terrain", "army", "side", "limit", "card", "soldier", "vehicle", "seat", "counter", "structure"]
M = TypeVar("M", bound=Model)


class Reference(NamedTuple):
    """A use of an id. An `army` is a side of the roster; a `counter` is a placed soldier or vehicle."""

    kind: Kind
    id: str
    path: KeyPath
    side: str = ""
    vehicle: str = ""
    """For a seat: whose."""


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


def references(scenario: Scenario) -> list[Reference]:
    found: list[Reference] = []

    def note(reference: Reference) -> str:
        found.append(reference)
        return reference.id

    rewrite_references(scenario, note)
    return found


def rewrite_references(scenario: Scenario, rewrite: Callable[[Reference], str]) -> Scenario:
    """The scenario with each reference replaced by `rewrite(reference)`. What does not change is not copied.

    A key is left alone where rewriting it would merge two entries.
    """
    return _Walk(scenario, rewrite).scenario()


def _updated(model: M, **fields: object) -> M:
    changes = {name: value for name, value in fields.items() if value != getattr(model, name)}
    return model.replace(**changes) if changes else model


class _Walk:
    def __init__(self, source: Scenario, rewrite: Callable[[Reference], str]) -> None:
        self.source = source
        self.rewrite = rewrite

    def one(self, kind: Kind, name: str | None, path: KeyPath, side: str = "") -> str | None:
        return None if name is None else self.rewrite(Reference(kind, name, path, side))

    def each(self, kind: Kind, names: object, path: KeyPath, side: str = "") -> object:
        """Rewrite a list of ids, or a quota. Anything else (a number, `all`, nothing) holds no id."""
        if isinstance(names, SomeOf | Occupy):
            return _updated(names, of=self.each(kind, names.of, (*path, "of"), side))
        if isinstance(names, tuple):
            return tuple(self.one(kind, name, (*path, index), side) for index, name in enumerate(names))
        return names

    def keys(
        self, kind: Kind, table: Mapping[str, Any], path: KeyPath, side: str = "", vehicle: str = ""
    ) -> dict[str, Any]:
        result: dict[str, Any] = {}
        for key, value in table.items():
            new = self.rewrite(Reference(kind, key, (*path, key), side, vehicle))
            result[key if new in table or new in result else new] = value
        return result

    def scenario(self) -> Scenario:
        source = self.source
        return _updated(
            source,
            initiative=self.one("side", source.initiative, ("initiative",)),
            at_limit=self.one("limit", source.at_limit, ("at_limit",)),
            tiles={
                name: _updated(tile, terrain=self.one("terrain", tile.terrain, ("tiles", name, "terrain")))
                for name, tile in source.tiles.items()
            },
            structures={
                name: _updated(structure, tile=self.one("tile", structure.tile, ("structures", name, "tile")))
                for name, structure in source.structures.items()
            },
            objectives=self.keys("tile", source.objectives, ("objectives",)),
            exits=tuple(self.exit(way, ("exits", index)) for index, way in enumerate(source.exits)),
            sides=self.keys("army", {name: self.side(name, side) for name, side in source.sides.items()}, ("sides",)),
        )

    def exit(self, way: Exit, path: KeyPath) -> Exit:
        return _updated(
            way,
            tile=self.one("tile", way.tile, (*path, "tile")),
            side=self.one("side", way.side, (*path, "side")),
            units=self.each("counter", way.units, (*path, "units"), way.side),
            opens=way.opens and self.goal(way.opens, (*path, "opens"), way.side),
        )

    def side(self, name: str, side: Side) -> Side:
        path = ("sides", name)
        units = {key: self.unit(unit, (*path, "units", key)) for key, unit in side.units.items()}
        vehicles = {key: self.vehicle(name, key, vehicle) for key, vehicle in side.vehicles.items()}
        return _updated(
            side,
            deck=self.keys("card", side.deck, (*path, "deck"), name),
            supply=self.keys("card", side.supply, (*path, "supply"), name),
            units=self.keys("soldier", units, (*path, "units"), name),
            vehicles=self.keys("vehicle", vehicles, (*path, "vehicles"), name),
            scouted=self.each("tile", side.scouted, (*path, "scouted")),
            controlled=self.each("tile", side.controlled, (*path, "controlled")),
            victory=tuple(self.goal(goal, (*path, "victory", i), name) for i, goal in enumerate(side.victory)),
        )

    def unit(self, unit: Unit, path: KeyPath) -> Unit:
        return _updated(unit, tile=self.one("tile", unit.tile, (*path, "tile")))

    def vehicle(self, side: str, name: str, vehicle: VehicleUnit) -> VehicleUnit:
        path = ("sides", side, "vehicles", name)
        crew = {seat: self.one("soldier", who, (*path, "crew", seat), side) for seat, who in vehicle.crew.items()}
        return _updated(
            vehicle,
            tile=self.one("tile", vehicle.tile, (*path, "tile")),
            crew=self.keys("seat", crew, (*path, "crew"), side, name),
        )

    def goal(self, goal: Goal, path: KeyPath, side: str) -> Goal:
        keys: dict[str, object] = {}
        for key in goal.kinds:
            value = getattr(goal, key)
            if isinstance(value, Occupy):
                value = _updated(value, tile=self.one("tile", value.tile, (*path, key, "tile")))
            if not isinstance(value, int) and (among := candidates_for(self.source, side, KINDS[key].subjects)):
                keys[key] = self.each(among.kind, value, (*path, key), among.owner)
        return _updated(goal, **keys)
