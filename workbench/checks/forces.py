"""The cards, counters, prizes and special rules of a scenario, as facts name them. A draft has them too."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from workbench.checks.facts import Fact
from workbench.game.tables import gained_cards
from workbench.model.event import Event, Trigger
from workbench.model.markers import Token
from workbench.model.modifier import Modifier
from workbench.model.names import Name, piece_name, side_name
from workbench.model.roster import FOG, Card, Vehicle, may_sit
from workbench.model.scenario import Scenario, event_sides
from workbench.model.unit import Unit, VehicleUnit


class Prize(NamedTuple):
    """A structure, or with no `structure` a plain objective marker."""

    tile: str
    points: int
    structure: str | None = None


def prizes(scenario: Scenario) -> list[Prize]:
    structures = [Prize(each.tile, each.points, name) for name, each in scenario.structures.items()]
    return [*structures, *(Prize(tile, points) for tile, points in scenario.objectives.items())]


@dataclass(eq=False)
class Placed:
    """A counter."""

    force: Force
    id: str
    placement: Unit | VehicleUnit

    @property
    def name(self) -> Name:
        return piece_name(self.force.scenario, self.force.name, self.id)

    @property
    def first_round(self) -> int:
        return self.placement.enters if isinstance(self.placement.enters, int) else 1

    @property
    def host(self) -> Placed:
        """The vehicle that he comes with, or else itself."""
        return next((each for each in self.force.vehicles.values() if self in each.crew.values()), self)


@dataclass(eq=False)
class Soldier(Placed):
    card: Card


@dataclass(eq=False)
class Machine(Placed):
    kind: Vehicle
    crew: dict[str, Soldier]
    """Who starts in each seat."""


@dataclass(eq=False)
class CardAlone:
    """A leader, an aircraft, or a soldier whose counter is not in the scenario (P2)."""

    force: Force
    id: str
    card: Card


Actor = Soldier | CardAlone


def suits(man: Actor, vehicle: Machine, seat: str) -> bool:
    return may_sit(man.card, vehicle.kind.seats[seat]) or vehicle.crew.get(seat) is man  # V3


def seats_for(man: Soldier, vehicle: Machine) -> Iterator[tuple[Machine, str]]:
    return ((vehicle, key) for key in vehicle.kind.seats if suits(man, vehicle, key))


def rides_of(man: Soldier) -> list[Machine]:
    vehicles = man.force.vehicles.values()
    return [each for each in vehicles if any(seats_for(man, each)) or man in each.crew.values()]


@dataclass(eq=False)
class Item:
    """A token."""

    id: str
    token: Token


@dataclass(eq=False)
class Law:
    """A modifier, for one side."""

    force: Force
    id: str
    modifier: Modifier

    @property
    def is_standing(self) -> bool:
        """Whether it touches those that it names always, and everywhere."""
        return all(each is None for each in (self.modifier.tiles, self.modifier.carrying, self.modifier.condition))

    def fits(self, piece: Actor | Placed) -> bool:
        """Whether it could ever touch one of its side's pieces."""
        modifier = self.modifier
        return (
            (modifier.units is None or piece.id in modifier.units)
            and (modifier.tiles is None or isinstance(piece, Placed))
            and (modifier.carrying is None or isinstance(piece, Soldier))
        )


@dataclass(eq=False)
class Cue:
    """An event, for one side."""

    force: Force
    id: str
    event: Event

    @property
    def needs(self) -> tuple[Fact, ...]:
        """What it takes for it to fire when it comes up."""
        return (("unspent", self), ("ready", self)) if self.event.condition else (("unspent", self),)

    @cached_property
    def pieces(self) -> list[Actor | Placed]:
        """E5, E6: the counters or cards that count for its trigger. With an unknown id among them, all do."""
        when, force = self.event.when, self.force
        if not isinstance(when, Trigger):
            return []
        playable = [each for each in force.cards.values() if isinstance(each, Soldier) or not each.card.is_soldier]
        pieces: list[Actor | Placed] = [*playable] if when.enters is None else [*force.counters.values()]
        named = when.card if isinstance(when.card, tuple) else when.units
        if named is None or not all(map(force.is_known, named)):
            return pieces
        return [each for each in pieces if each.id in named]


@dataclass(eq=False)
class Incident:
    """An event, for whichever side."""

    id: str
    cues: list[Cue]


class Force:
    """One side's pieces, less any that its roster lacks."""

    def __init__(self, scenario: Scenario, name: str) -> None:
        self.name, self.side, self.army = name, scenario.sides[name], scenario.army(name)
        self.scenario, self.title = scenario, side_name(scenario, name)
        self.enemy: Force | None = None
        cards, kinds = self.army.cards, self.army.vehicles
        self.soldiers = {
            who: Soldier(self, who, at, cards[who]) for who, at in self.side.soldiers.items() if who in cards
        }
        self.vehicles: dict[str, Machine] = {}
        for which, at in self.side.vehicles.items():
            if which in kinds:
                crew = {seat: self.soldiers[who] for seat, who in at.crew.items() if who in self.soldiers}
                self.vehicles[which] = Machine(self, which, at, kinds[which], crew)
        self.counters: dict[str, Placed] = {**self.soldiers, **self.vehicles}
        used = sorted(
            cards.keys() & {*self.side.deck, *self.side.supply, *self.soldiers, *gained_cards(scenario, name)}
        )
        self.cards: dict[str, Actor] = {key: self.soldiers.get(key) or CardAlone(self, key, cards[key]) for key in used}
        self.laws = [Law(self, key, each) for key, each in scenario.modifiers.items() if each.side in (None, name)]

    def is_known(self, piece: str) -> bool:
        """Whether it, or the enemy, has such a card or vehicle in the roster."""
        armies = map(self.scenario.army, self.scenario.sides)
        return piece == FOG or any(piece in army.cards or piece in army.vehicles for army in armies)


def forces_of(scenario: Scenario) -> dict[str, Force]:
    forces = {name: Force(scenario, name) for name in scenario.sides}
    for name, force in forces.items():
        force.enemy = forces.get(scenario.enemy(name) or "")
    return forces


def incidents_of(scenario: Scenario, forces: dict[str, Force]) -> dict[str, Incident]:
    """An event of a side that a draft lacks could be anyone's."""
    found = {}
    for name, event in scenario.events.items():
        sides = [side for side in event_sides(scenario, event) if side in forces] or [*forces]
        found[name] = Incident(name, [Cue(forces[side], name, event) for side in sides])
    return found
