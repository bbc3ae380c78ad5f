"""The cards, counters and prizes of a scenario, as the facts of `rules` name them. A draft has them too."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from workbench.model.names import Name, piece_name, side_name
from workbench.model.roster import Card, Vehicle
from workbench.model.scenario import Scenario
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
        used = sorted(cards.keys() & {*self.side.deck, *self.side.supply, *self.soldiers})
        self.cards: dict[str, Actor] = {key: self.soldiers.get(key) or CardAlone(self, key, cards[key]) for key in used}


def forces_of(scenario: Scenario) -> dict[str, Force]:
    forces = {name: Force(scenario, name) for name in scenario.sides}
    for name, force in forces.items():
        force.enemy = forces.get(scenario.enemy(name) or "")
    return forces
