"""All that could ever happen in a scenario: which cards get played, where counters get to, and who can be hit.

This is an upper bound on real play, which is what keeps an error from being a false alarm. Both sides cooperate, every
die may hit, and nothing once possible is taken away: a counter may be on all of its tiles at once. Where a draft names
something unknown, it gets the benefit of the doubt. Whatever is left out here, no legal game contains.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, reduce

from workbench.checks.layout import NOWHERE, Layout, Tiles
from workbench.model.action import Action
from workbench.model.roster import FOG, Card, Seat, Vehicle, may_sit
from workbench.model.scenario import Scenario
from workbench.model.unit import ON_PLAY, Unit, VehicleUnit

WITHOUT_COUNTER = frozenset({"bolster", "command", "inspire", "recon", "conceal", "maneuver", "strafe"})  # P2
WALKING = frozenset({"move", "scout", "stalk"})
DRIVING = frozenset({"drive", "navigate"})
NEVER_FROM_A_SEAT = WALKING | {"inspire"}  # V4


@dataclass(eq=False)
class Counter:
    id: str
    placement: Unit | VehicleUnit
    arrives: bool = False
    tiles: Tiles = NOWHERE
    """Where it can be."""
    hit: bool = False
    """Whether the enemy can hit it, and so in the end eliminate it."""
    pace: int | None = None
    """The most tiles that it can go in a round, once somebody has asked."""
    ways: dict[str, str] | None = None
    """For each tile, the one before it on the way that needs the least scouting. Also worked out when asked for."""

    @property
    def first_round(self) -> int:
        return self.placement.enters if isinstance(self.placement.enters, int) else 1


@dataclass(eq=False, kw_only=True)
class Soldier(Counter):
    card: Card
    plays: bool = False
    afoot: Tiles = NOWHERE
    seats: set[tuple[str, str]] = field(default_factory=set)
    """Each (vehicle, seat) whose actions he can use."""
    carrier: Machine | None = None
    """The vehicle in which he starts."""
    actions: set[str] = field(default_factory=set)


@dataclass(eq=False, kw_only=True)
class Machine(Counter):
    kind: Vehicle
    mobile: bool
    riders: set[str] = field(default_factory=set)
    drivers: set[str] = field(default_factory=set)
    actions: set[str] = field(default_factory=set)
    """Drive and Navigate, if somebody can use them on it."""

    @cached_property
    def distinct_seats(self) -> list[tuple[str, Seat]]:
        """Its seats, less the empty ones that are just like another."""
        crew = getattr(self.placement, "crew", {})
        seats = self.kind.seats.items()
        return list({(seat.squad, seat.actions, crew.get(name)): (name, seat) for name, seat in seats}.values())


def horizon(scenario: Scenario) -> int:
    """The last round that can be played: a side that only has to hold out ends the game for sure."""
    goals = (goal for side in scenario.sides.values() for goal in side.victory)
    return min([scenario.round_limit, *(goal.survive for goal in goals if goal.survive and len(goal.kinds) == 1)])


class Force:
    """What one side can come to have and do."""

    def __init__(self, scenario: Scenario, layout: Layout, name: str, last_round: int, lost: Collection[str]) -> None:
        self.name, self.layout, self.last_round = name, layout, last_round
        self.side, self.army = scenario.sides[name], scenario.army(name)
        self.cards = {card for card, copies in self.side.deck.items() if copies and card not in lost}
        """The cards that can come to hand."""
        self.scouted = layout.tiles.intersection((*self.side.scouted, *self.side.controlled))
        self.givers: dict[str, dict[str, int]] = {}
        """Each action that the side can take, and the cards that can take it, with their best value."""
        self.soldiers = {
            who: Soldier(who, placement, card=self.army.cards[who])
            for who, placement in self.side.soldiers.items()
            if who in self.army.cards and who not in lost
        }
        self.vehicles = {
            which: Machine(which, placement, kind=kind, mobile=placement.damage < kind.immobilised_at)
            for which, placement in self.side.vehicles.items()
            if (kind := self.army.vehicles.get(which)) and which not in lost
        }
        self.counters: dict[str, Counter] = {**self.soldiers, **self.vehicles}
        self._lost = lost
        self._bolsters: set[str | None] = set()
        for vehicle in self.vehicles.values():
            self._arrive(vehicle)
        for which, placement in self.side.vehicles.items():
            for who in placement.crew.values():
                if who in self.soldiers and which in self.vehicles and self.vehicles[which].arrives:
                    self.vehicles[which].riders.add(who)
                    self.soldiers[who].carrier = self.vehicles[which]
        for soldier in self.soldiers.values():
            self._arrive(soldier)

    def able_to(self, action: str) -> list[Soldier]:
        return [soldier for soldier in self.soldiers.values() if action in soldier.actions]

    def ground_for(self, action: str) -> Tiles:
        """The tiles on which some soldier can take an action."""
        return reduce(self.layout.joined, {id(man.tiles): man.tiles for man in self.able_to(action)}.values(), NOWHERE)

    def bolsters(self, card: str) -> bool:
        """Whether a card can be taken from the supply."""
        return card in self.army.cards and not self._bolsters.isdisjoint((None, self.army.cards[card].squad))

    def copies(self, card: str) -> int:
        """How many copies of a card can be in play at once."""
        return self.side.deck.get(card, 0) + (self.side.supply.get(card, 0) if self.bolsters(card) else 0)

    def can_play(self, enemy: Force | None) -> bool:
        # R1: one card goes to the bid, so a lone card is never played, unless the enemy's Conceal brings it company.
        cards = sum(self.side.deck.values())
        return cards > 1 or bool(cards and self.side.supply.get(FOG) and enemy and "conceal" in enemy.givers)

    def is_maneuvered(self, soldier: Soldier) -> bool:
        # A4: by another card, and not while suppressed. Only his own card rallies him.
        asleep = getattr(soldier.placement, "suppressed", False) and not soldier.plays
        return not asleep and any(giver != soldier.id for giver in self.givers.get("maneuver", ()))

    def size(self) -> int:
        """A number that grows with everything that is learnt."""
        total = len(self.cards) + len(self.scouted) + len(self._bolsters) + sum(map(len, self.givers.values()))
        for man in self.soldiers.values():
            total += man.plays + man.hit + len(man.tiles) + len(man.afoot) + len(man.seats) + len(man.actions)
        for each in self.vehicles.values():
            total += each.mobile + each.hit + len(each.tiles) + len(each.riders) + len(each.drivers) + len(each.actions)
        return total

    def advance(self, enemy: Force | None) -> None:
        """Add what follows from all that is known so far."""
        if self.can_play(enemy):
            self._play_cards()
        for soldier in self.soldiers.values():
            self._ride(soldier)
            self._walk(soldier)
        workshops = self.ground_for("repair")
        for vehicle in self.vehicles.values():
            vehicle.mobile = vehicle.mobile or not vehicle.tiles.isdisjoint(workshops)
            self._drive(vehicle)
        self.scouted = self.layout.joined(self.scouted, self.ground_for("control"))  # P4
        if enemy:
            self._fire_on(enemy)

    def _arrive(self, counter: Counter) -> None:
        enters, tile = counter.placement.enters, counter.placement.tile
        if counter.arrives or counter.first_round > self.last_round:
            return
        if enters == ON_PLAY and counter.id not in self.cards:
            return
        counter.arrives = True
        counter.tiles = frozenset({tile}) if tile in self.layout.tiles else self.layout.tiles
        if counter.placement.scouted:
            self.scouted = self.layout.joined(self.scouted, counter.tiles)
        if isinstance(counter, Soldier) and not counter.carrier:
            counter.afoot = counter.tiles

    def _grant(self, card: str, actions: Iterable[Action]) -> None:
        for action in actions:
            values = self.givers.setdefault(action.name, {})
            values[card] = max(values.get(card, 0), action.value or 0)
            if action.name == "bolster":
                self._bolsters.add(action.squad)
            if card in self.soldiers:
                self.soldiers[card].actions.add(action.name)

    def _play_cards(self) -> None:
        for name, card in self.army.cards.items():
            if name not in self.cards and self.side.supply.get(name) and self.bolsters(name) and name not in self._lost:
                self.cards.add(name)
            if name in self.cards and not card.is_soldier:
                self._grant(name, (action for action in card.actions if action.name in WITHOUT_COUNTER))
        for soldier in self.soldiers.values():
            self._arrive(soldier)
            if soldier.arrives and not soldier.plays and soldier.id in self.cards:
                soldier.plays = True
                self._grant(soldier.id, soldier.card.actions)

    def _sit(self, soldier: Soldier, vehicle: Machine, seat: Seat) -> None:
        vehicle.riders.add(soldier.id)
        self._grant(soldier.id, (each for each in seat.actions if each.name not in NEVER_FROM_A_SEAT))
        if ways := DRIVING & {each.name for each in (*seat.actions, *soldier.card.actions)}:
            vehicle.drivers.add(soldier.id)
            vehicle.actions |= ways

    def _ride(self, soldier: Soldier) -> None:
        for vehicle in self.vehicles.values():
            if soldier.plays and (soldier.id in vehicle.riders or not soldier.tiles.isdisjoint(vehicle.tiles)):
                for name, seat in vehicle.distinct_seats:
                    if (vehicle.id, name) not in soldier.seats and self._can_take(soldier, vehicle, name):
                        soldier.seats.add((vehicle.id, name))
                        self._sit(soldier, vehicle, seat)
            if soldier.id in vehicle.riders:
                soldier.tiles = self.layout.joined(soldier.tiles, vehicle.tiles)
                if soldier.plays or vehicle.hit:  # V3: he dismounts. V1: he steps out of the wreck.
                    soldier.afoot = self.layout.joined(soldier.afoot, vehicle.tiles)

    def _can_take(self, soldier: Soldier, vehicle: Machine, seat: str) -> bool:
        # V3: a seat may be limited to a squad, and holds one soldier, who must first get up or fall.
        sitter = self.soldiers.get(self.side.vehicles[vehicle.id].crew.get(seat, ""))
        suits = may_sit(soldier.card, vehicle.kind.seats[seat])
        return sitter is soldier or (suits and (sitter is None or sitter.plays or sitter.hit))

    def _walk(self, soldier: Soldier) -> None:
        if "scout" in soldier.actions or "stalk" in soldier.actions:
            soldier.afoot = self.layout.spread(soldier.afoot, self.layout.tiles)
            if "scout" in soldier.actions:
                self.scouted = self.layout.joined(self.scouted, soldier.afoot)
        elif "move" in soldier.actions or self.is_maneuvered(soldier):
            soldier.afoot = self.layout.spread(soldier.afoot, self.scouted)
        soldier.tiles = self.layout.joined(soldier.tiles, soldier.afoot)

    def _drive(self, vehicle: Machine) -> None:
        if vehicle.mobile and vehicle.actions:
            ground = self.layout.open_to[vehicle.kind.tracked]
            if "navigate" in vehicle.actions:
                vehicle.tiles = self.layout.spread(vehicle.tiles, ground)
                self.scouted = self.layout.joined(self.scouted, self.layout.common(vehicle.tiles, ground))
            else:
                vehicle.tiles = self.layout.spread(vehicle.tiles, self.layout.common(ground, self.scouted))

    def _in_range(self, action: str, target: Counter) -> bool:
        # P1: with no path there is no range. A counter never leaves the island on which it starts.
        islands = self.layout.island_of
        there = islands.get(target.placement.tile)
        return any(there is None or islands.get(man.placement.tile, there) is there for man in self.able_to(action))

    def _fire_on(self, enemy: Force) -> None:
        mined = self.ground_for("demolish")
        for vehicle in enemy.vehicles.values():
            if vehicle.arrives and not vehicle.hit:
                soft = "strafe" in self.givers or self._in_range("attack", vehicle)
                hard = self._in_range("antitank", vehicle) or not vehicle.tiles.isdisjoint(mined)
                vehicle.hit = (soft and vehicle.kind.defence is not None) or (hard and vehicle.kind.armour is not None)
        for man in enemy.soldiers.values():
            if man.arrives and not man.hit:
                shot = bool(man.afoot) and ("strafe" in self.givers or self._in_range("attack", man))
                man.hit = shot or any(each.hit and man.id in each.riders for each in enemy.vehicles.values())


def forces_of(
    scenario: Scenario, layout: Layout, last_round: int, without: Mapping[str, Collection[str]]
) -> dict[str, Force]:
    """What each side can come to, `without` some of its counters, which are lost from the start."""
    forces = {name: Force(scenario, layout, name, last_round, without.get(name, ())) for name in scenario.sides}
    known = -1
    while known < (known := sum(force.size() for force in forces.values())):
        for name, force in forces.items():
            force.advance(forces.get(scenario.enemy(name) or ""))
    return forces
