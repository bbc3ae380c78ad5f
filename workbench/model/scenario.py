"""The scenario: a map, two sides and how each wins."""

import os
from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field, field_validator

from workbench import display
from workbench.model.base import Document, Model, origin_of
from workbench.model.event import Effect, Event, Trigger
from workbench.model.exit import Exit
from workbench.model.goal import Goal
from workbench.model.markers import Token, Track
from workbench.model.modifier import Modifier
from workbench.model.origin import Origin
from workbench.model.roster import Army, Roster, resolve_roster
from workbench.model.structure import Structure
from workbench.model.tile import Ground, Tile, ground_of
from workbench.model.unit import Unit, VehicleUnit
from workbench.model.values import EMPTY, Count, Id, Items, Round, Table, Text, TileList, TileTable, keyword
from workbench.text.errors import KeyPath
from workbench.text.messages import word

DEFAULT_ROSTER = "north-africa"
ORDERED = ("sides", "events", "modifiers", "tokens", "tracks")
"""The tables whose order a designer sets. They are played, or printed, in it."""


class Side(Model):
    """One side's part in a scenario."""

    name: Text | None = None
    """A name to show in this scenario, in place of the roster's."""
    deck: Table[Count] = EMPTY
    """The starting deck: card -> copies. `fog` is Fog of War."""
    supply: Table[Count] = EMPTY
    """The supply, from which Bolster and scouting bring cards in: card -> copies."""
    units: Table[Unit] = EMPTY
    """The soldiers on foot: soldier -> tile, or soldier -> {tile, enters, suppressed, scouted}."""
    vehicles: Table[VehicleUnit] = EMPTY
    """The vehicles, with their crews."""
    scouted: TileList = ()
    """Tiles that start scouted, besides those under the side's counters."""
    controlled: TileList = ()
    """Tiles that start controlled."""
    victory: Items[Goal] = ()
    """Any one entry wins. All keys of an entry must hold."""

    @property
    def soldiers(self) -> dict[str, Unit | VehicleUnit]:
        """Each soldier with a counter, and what places him: his own entry or his vehicle's."""
        aboard = {soldier: vehicle for vehicle in self.vehicles.values() for soldier in vehicle.crew.values()}
        return {**self.units, **aboard}

    @property
    def placements(self) -> dict[str, Unit | VehicleUnit]:
        """The soldiers on foot, then the vehicles."""
        return {**self.units, **self.vehicles}


_NO_ARMY = Army()


class Scenario(Document):
    """A scenario. It may be a half-finished draft: `check` says what it lacks."""

    title: Text = ""
    """The title: plain text, or one text per language, like every text field."""
    author: Text | None = None
    """Who designed it."""
    date: Text | None = None
    """When, as free text."""
    version: Text | None = None
    """Which version of the scenario this is, as free text. The sheet prints it."""
    briefing: Text | None = None
    """The story, and what each side is after."""
    special_rules: Text | None = None
    """Rules in words. They are shown and printed, never simulated: `events` and `modifiers` are."""
    notes: Text | None = None
    """The designer's notes."""
    roster: Roster = Field(default=DEFAULT_ROSTER, validate_default=True)
    """A bundled roster's name, a path beside this file, or a roster written in place."""
    initiative: Id | None = None
    """The side that holds the initiative marker first. The default is the first side."""
    round_limit: Round = 50
    """The last round."""
    at_limit: Id = "draw"
    """Who wins at the round limit: `draw`, `points` (a tie goes to the initiative's holder) or a side."""
    stagger: Annotated[Literal["rows", "columns"], keyword("rows", "columns")] = "rows"
    """Whether odd rows sit half a tile to the right, or odd columns half a tile lower."""
    tiles: TileTable[Tile] = EMPTY
    """The map, by tile id."""
    structures: Table[Structure] = EMPTY
    """The objective structures, by id."""
    objectives: TileTable[Count] = EMPTY
    """Plain objective markers, which score for whoever controls their tile: tile -> points."""
    exits: Items[Exit] = ()
    """The Fuite exits."""
    tracks: Table[Track] = EMPTY
    """Numbers that events change: track -> its first value."""
    tokens: Table[Token] = EMPTY
    """Things to carry, by id."""
    events: Table[Event] = EMPTY
    """Things that happen, by id. They are tried in this order."""
    modifiers: Table[Modifier] = EMPTY
    """Changes to what counters can do or suffer, by id."""
    sides: Table[Side] = EMPTY
    """Exactly two sides, by their ids in the roster."""

    @field_validator("roster", mode="before", json_schema_input_type=str | Roster)
    @classmethod
    def _whole_roster(cls, value: object) -> object:
        value = os.fspath(value) if isinstance(value, os.PathLike) else value
        return resolve_roster(value) if isinstance(value, str | Mapping) else value

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Scenario) and super().__eq__(other) and orders(self) == orders(other)

    __hash__ = Document.__hash__

    def ground(self, tile: str) -> Ground:
        """A tile's terrain, cover and vehicle access, with those that it inherits filled in."""
        return ground_of(self.tiles[tile], self.roster.terrain, self.roster.tiles)

    def army(self, side: str) -> Army:
        """A side's part of the roster; an empty one if the roster has no such side."""
        return self.roster.sides.get(side, _NO_ARMY)

    def enemy(self, side: str) -> str | None:
        return next((other for other in self.sides if other != side), None)

    def __repr__(self) -> str:
        return f"<Scenario {word(self.title)!r}: {len(self.tiles)} tiles, {' v '.join(self.sides) or 'no sides'}>"

    __str__ = __repr__

    def _repr_svg_(self) -> str:
        return display.draw("board", "board_svg", self)


def orders(scenario: Scenario) -> list[list[str]]:
    """Tables are equal in any order, but for those whose order bears on play."""
    chosen = any(each.is_chosen for side in scenario.sides.values() for each in side.placements.values())
    by_side = scenario.initiative is None or scenario.events or chosen
    return [[*scenario.sides] if by_side else [], [*scenario.events]]


def event_sides(scenario: Scenario, event: Event) -> list[str]:
    """The sides for which an event can fire."""
    if event.side is not None:
        return [event.side]
    return [*scenario.sides] if isinstance(event.when, Trigger) else [*scenario.sides][:1]


def effect_sides(scenario: Scenario, event: Event, effect: Effect) -> list[str]:
    """The sides to which an effect of an event can happen."""
    return [effect.side] if effect.side else event_sides(scenario, event)


def may_demolish(scenario: Scenario, side: str, structure: str) -> bool:
    """O2, D5."""
    named = scenario.structures[structure].demolishers
    return scenario.army(side).scores_structures_by == "demolish" if named is None else side in named


def first_holder(scenario: Scenario) -> str:
    """The side that starts with the initiative. It is empty for a draft with no side."""
    return scenario.initiative or next(iter(scenario.sides), "")


def source_of(scenario: Scenario, path: KeyPath) -> tuple[Origin, KeyPath]:
    """Where a value was written, and its path there: a roster may have a file of its own."""
    origin, roster = origin_of(scenario), origin_of(scenario.roster)
    if path[:1] == ("roster",) and roster.path not in (None, origin.path):
        return roster, path[1:]
    return origin, path
