"""All that could ever happen in a scenario, as preconditions and effects: for each fact, the rules that bring it about.

The checker (`reach`) follows them to see what is possible at all, and the prover (`proofs.ways`) to plan a game. No
rule takes a fact away, and every die hits. A rule that is missing here makes the checker raise false errors; a
precondition that is missing only makes the prover's plans worse, as the engine checks each of its moves. Journeys and
shots get their rules from their descriptions in the engine. An action that changes none of the `facts` needs no rule.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, get_args

from workbench.checks.facts import Fact, Given
from workbench.checks.forces import Actor, Force, Machine, Placed, Prize, Soldier, forces_of, prizes
from workbench.checks.geography import ANYWHERE, Geography
from workbench.engine import codes as c
from workbench.engine.combat import Shot
from workbench.engine.movement import Journey
from workbench.engine.verb import AimedAt, Printed, UsedBy
from workbench.engine.verbs import ACTIONS, SHOTS
from workbench.model.action import Action
from workbench.model.roster import FOG, may_sit
from workbench.model.scenario import Scenario
from workbench.model.unit import ON_PLAY

JOURNEYS = {name: verb for name, verb in ACTIONS.items() if isinstance(verb, Journey)}
WALKING = tuple(name for name, verb in JOURNEYS.items() if verb.users is UsedBy.ON_FOOT)
DRIVING = tuple(name for name, verb in JOURNEYS.items() if verb.users is UsedBy.ABOARD)
LEADING = tuple(name for name, verb in JOURNEYS.items() if not verb.travels)
SCOUTING = tuple(name for name, verb in JOURNEYS.items() if verb.aim is AimedAt.ROUTE)  # A2, A5
WEAPONS = {name: shot for name, shot in SHOTS.items() if shot.harms}
WITHOUT_COUNTER = tuple(name for name, verb in ACTIONS.items() if verb.users is UsedBy.SOLDIER_OR_LEADER)
_GIVEN = frozenset(get_args(Given))


def weapons_against(target: Placed) -> list[Shot]:
    """C3, C4: the shots that can harm a counter."""
    soft = not isinstance(target, Machine) or target.kind.defence is not None
    armoured = isinstance(target, Machine) and target.kind.armour is not None
    return [shot for shot in WEAPONS.values() if (armoured if shot.armour else soft)]


SeatOf = tuple[Machine, str]


@dataclass(eq=False, slots=True)
class Rule:
    """The preconditions of one way to a fact. The fact, and those of its needs that are on tiles, share one tile."""

    needs: tuple[Fact, ...]
    verb: int = c.NONE
    """What is played, if anything, by the card that the first need comes from."""
    subject: object = None
    """Who is moved, boarded, taken, mended or shot at."""
    pins: tuple[Placed, ...] = ()
    """The counters that must stay where they are until then."""
    seat: SeatOf | None = None
    on: int = ANYWHERE
    """The tiles on which it applies."""
    before: Fact | None = None
    """For a journey: what must hold on a neighbouring tile."""
    rough: tuple[Fact, ...] | None = None
    """What the checker asks in place of `needs`, so as to have a plain reason for each error. It is never more."""


class Use(NamedTuple):
    """A card that has an action, of its own or from a seat."""

    actor: Actor
    action: Action
    seat: SeatOf | None = None

    @property
    def needs(self) -> tuple[Fact, ...]:
        return (("acts", self.actor), ("seated", self.actor, self.seat)) if self.seat else (("acts", self.actor),)


def _suits(man: Actor, seat: SeatOf) -> bool:
    vehicle, key = seat
    return may_sit(man.card, vehicle.kind.seats[key]) or vehicle.crew.get(key) is man  # V3


def _seats(man: Soldier, vehicle: Machine) -> Iterator[SeatOf]:
    return ((vehicle, key) for key in vehicle.kind.seats if _suits(man, (vehicle, key)))


def _rides(man: Soldier) -> list[Machine]:
    vehicles = man.force.vehicles.values()
    return [each for each in vehicles if any(_seats(man, each)) or man in each.crew.values()]


def _uses(force: Force, name: str) -> list[Use]:
    """Those that need no change of seat come first, which spares the checker most of the others."""
    verb = ACTIONS[name]
    leaders = verb.users is UsedBy.SOLDIER_OR_LEADER  # P2
    own = [(actor, each) for actor in force.cards.values() for each in actor.card.actions if each.name == name]
    own = [(who, each) for who, each in own if isinstance(who, Soldier) or (leaders and not who.card.is_soldier)]
    first = [Use(actor, each) for actor, each in own if verb.users is not UsedBy.ABOARD]
    later: list[Use] = []
    for vehicle in force.vehicles.values():
        for key, seat in vehicle.kind.seats.items():  # V4
            given = [each for each in seat.actions if each.name == name and verb.from_seat]
            seated = [(man, each) for each in given for man in force.soldiers.values()]
            for man, each in (*seated, *(own if verb.users is UsedBy.ABOARD else ())):
                if _suits(man, (vehicle, key)):
                    (first if vehicle.crew.get(key) is man else later).append(Use(man, each, (vehicle, key)))
    return first + later


def _exits(counter: Placed) -> dict[str, list[int]]:
    """The exits that name a counter, by their tiles."""
    found: dict[str, list[int]] = {}
    for index, way in enumerate(counter.force.scenario.exits):
        if way.side == counter.force.name and way.names(counter.id):
            found.setdefault(way.tile, []).append(index)
    return found


class Rules:
    """Each fact's rules come from the method that is named after its word, when they are first asked for."""

    def __init__(self, scenario: Scenario, geography: Geography) -> None:
        self.scenario, self.geography = scenario, geography
        self.forces, self.prizes = forces_of(scenario), prizes(scenario)
        self._made: dict[Fact, list[Rule]] = {}
        # Not methods: a cache of one is a cycle, which would leave all the rules to the garbage collector.
        self.uses, self.rides, self.exits = cache(_uses), cache(_rides), cache(_exits)

    def giving(self, fact: Fact) -> list[Rule]:
        if (rules := self._made.get(fact)) is None:
            rules = self._made[fact] = [] if fact[0] in _GIVEN else list(getattr(self, f"_{fact[0]}")(*fact[1:]))
        return rules

    def home(self, counter: Placed) -> int:
        return self.geography.spot(counter.placement.tile)

    # Cards and their actions.

    def _simplest_uses(self, force: Force, name: str) -> list[Use]:
        """A card that has the action itself needs no seat for it."""
        uses = self.uses(force, name)
        anyway = {use.actor for use in uses if not use.seat}
        return [use for use in uses if not use.seat or use.actor not in anyway]

    def _can(self, force: Force, verb: Printed, *, timed: bool = False) -> Iterator[Rule]:
        for use in self._simplest_uses(force, verb.name):
            actor, needs = use.actor, use.needs
            if not isinstance(actor, Soldier) or verb.name in WITHOUT_COUNTER:
                yield Rule(needs)
            elif isinstance(verb, Shot) and verb.reach == c.IN_RANGE:
                # P1: with no path there is no range, and no counter leaves the island on which it starts.
                yield Rule(needs, on=self.geography.island(actor.placement.tile))
            else:
                time: tuple[Fact, ...] = (("in_time", actor),) if timed else ()
                there: Fact = ("aboard", actor, use.seat[0]) if use.seat else ("at", actor)
                yield Rule((*needs, there, *time), rough=(*needs, ("at", actor), *time))

    def _can_in_time(self, force: Force, verb: Printed) -> Iterator[Rule]:
        return self._can(force, verb, timed=True)

    def _plays(self, force: Force) -> Iterator[Rule]:
        # R1: a lone card always goes to the bid, until the enemy's Conceal brings it company (A12).
        if force.enemy and any(force.side.deck.values()) and force.side.supply.get(FOG):
            yield Rule((("can", force.enemy, ACTIONS["conceal"]),), c.CONCEAL)

    def _bolsters(self, force: Force, squad: str | None) -> Iterator[Rule]:
        return (Rule(use.needs) for use in self.uses(force, "bolster") if use.action.squad in (None, squad))

    def _card(self, actor: Actor) -> Iterator[Rule]:
        yield Rule((("bolsters", actor.force, actor.card.squad), ("spare", actor)), c.BOLSTER, actor)  # A8

    def _acts(self, actor: Actor) -> Iterator[Rule]:
        ready: tuple[Fact, ...] = (("awake", actor),) if isinstance(actor, Soldier) else ()
        yield Rule((("card", actor), *ready, ("plays", actor.force)))

    def _entering(self, man: Soldier, on: int = ANYWHERE) -> Iterator[Rule]:
        if man.placement.enters == ON_PLAY:  # S2
            needs: tuple[Fact, ...] = (("card", man), ("offstage", man))
            yield Rule((*needs, ("plays", man.force)), c.ENTER, man, on=on, rough=needs)

    def _awake(self, man: Soldier) -> Iterator[Rule]:
        yield Rule((("card", man), ("asleep", man), ("plays", man.force)), c.RALLY, man)  # R6
        yield from self._entering(man)

    # Getting about.

    def _step(self, name: str, mover: Placed, before: Fact, *needs: Fact) -> Rule:
        """One tile of a journey."""
        scouted: tuple[Fact, ...] = (("scouted", mover.force),) if JOURNEYS[name].needs_scouting else ()  # A1
        ground = self.geography.ground_for[mover.kind.tracked] if isinstance(mover, Machine) else ANYWHERE  # V5
        return Rule((*needs, *scouted), JOURNEYS[name].number, mover, (mover,), on=ground, before=before)

    def _walking(self, man: Soldier, name: str) -> Rule:
        return self._step(name, man, ("afoot", man), ("acts", man))

    def _driving(self, vehicle: Machine, name: str, before: Fact) -> Rule:
        return self._step(name, vehicle, before, ("drives", vehicle, JOURNEYS[name]))

    def _afoot(self, man: Soldier) -> Iterator[Rule]:
        yield from (self._walking(man, action.name) for action in man.card.actions if action.name in WALKING)
        for name in LEADING:  # A4
            yield self._step(name, man, ("afoot", man), ("led", man, JOURNEYS[name]), ("awake", man))
        for vehicle in self.rides(man):
            yield self._leaving(man, vehicle, ("aboard", man, vehicle))
            yield Rule((("aboard", man, vehicle), ("dead", vehicle)))  # V1
        yield from self._entering(man, self.home(man))

    def _led(self, man: Soldier, verb: Printed) -> Iterator[Rule]:
        return (Rule(use.needs) for use in self._simplest_uses(man.force, verb.name) if use.actor is not man)

    def _parked(self, vehicle: Machine) -> Iterator[Rule]:
        return (self._driving(vehicle, name, ("parked", vehicle)) for name in DRIVING)

    def _aboard(self, man: Soldier, vehicle: Machine) -> Iterator[Rule]:
        yield from (self._driving(vehicle, name, ("aboard", man, vehicle)) for name in DRIVING)
        able: tuple[Fact, ...] = (("acts", man), ("room", man, vehicle))
        rough: tuple[Fact, ...] = (*able, ("beside", man, vehicle), ("parked", vehicle))
        yield Rule((*able, ("meets", man, vehicle)), c.BOARD, vehicle, (man, vehicle), rough=rough)

    def _at(self, counter: Placed) -> Iterator[Rule]:
        if isinstance(counter, Soldier):
            yield Rule((("afoot", counter),))
            yield from (Rule((("aboard", counter, vehicle),)) for vehicle in self.rides(counter))
        else:
            yield Rule((("parked", counter),))

    def _reaches(self, counter: Placed, tile: str) -> Iterator[Rule]:
        yield Rule((("at", counter), ("in_time", counter)), on=self.geography.spot(tile))

    def _scouted(self, force: Force) -> Iterator[Rule]:
        for man in force.soldiers.values():
            walks = (action.name for action in man.card.actions if action.name in WALKING)
            yield from (self._walking(man, name) for name in walks if name in SCOUTING)
            if man.placement.scouted:  # S3
                yield from self._entering(man, self.home(man))
        for vehicle in force.vehicles.values():
            yield from (self._driving(vehicle, name, ("parked", vehicle)) for name in DRIVING if name in SCOUTING)
        yield Rule((("can", force, ACTIONS["control"]),), c.CONTROL)  # P4

    # Vehicles.

    def _leaving(self, man: Soldier, vehicle: Machine, aboard: Fact) -> Rule:
        return Rule((("acts", man), aboard), c.DISMOUNT, man, (man, vehicle))

    def _meets(self, man: Soldier, vehicle: Machine) -> Iterator[Rule]:
        yield Rule((("parked", vehicle), ("at", man)))

    def _beside(self, man: Soldier, vehicle: Machine) -> Iterator[Rule]:
        yield Rule((("meets", man, vehicle),))

    def _room(self, man: Soldier, vehicle: Machine) -> Iterator[Rule]:
        return (Rule((("free", seat),)) for seat in _seats(man, vehicle))

    def _seated(self, man: Soldier, seat: SeatOf) -> Iterator[Rule]:
        yield Rule((("acts", man), ("beside", man, seat[0]), ("free", seat)), c.BOARD, seat[0], (man, seat[0]), seat)

    def _free(self, seat: SeatOf) -> Iterator[Rule]:
        for man in seat[0].force.soldiers.values():
            if _suits(man, seat):
                yield self._leaving(man, seat[0], ("seated", man, seat))
                yield Rule((("seated", man, seat), ("dead", man)))

    def _riding(self, man: Soldier, vehicle: Machine) -> Iterator[Rule]:
        yield Rule((("aboard", man, vehicle),))

    def _out(self, man: Soldier, vehicle: Machine) -> Iterator[Rule]:
        yield self._leaving(man, vehicle, ("riding", man, vehicle))
        yield Rule((("dead", man),))

    def drivers(self, vehicle: Machine, *names: str) -> Iterator[Use]:
        return (use for name in names for use in self.uses(vehicle.force, name) if use.seat and use.seat[0] is vehicle)

    def _drives(self, vehicle: Machine, verb: Printed) -> Iterator[Rule]:
        return (Rule((*use.needs, ("mobile", vehicle))) for use in self.drivers(vehicle, verb.name))

    def _mobile(self, vehicle: Machine) -> Iterator[Rule]:
        needs: tuple[Fact, ...] = (("can", vehicle.force, ACTIONS["repair"]), ("parked", vehicle))
        yield Rule(needs, c.REPAIR, vehicle, (vehicle,))  # A13

    # Objectives.

    def _controls(self, force: Force, tile: str) -> Iterator[Rule]:
        enemy = force.enemy
        guards = enemy.soldiers.values() if enemy and tile in enemy.side.controlled else ()  # A6
        needs: list[Fact] = [("can_in_time", force, ACTIONS["control"])]
        needs += (("off", man, tile) for man in guards)
        yield Rule(tuple(needs), c.CONTROL, on=self.geography.spot(tile))

    def _off(self, man: Soldier, tile: str) -> Iterator[Rule]:
        yield Rule((("at", man),), on=self.geography.around(tile))
        yield Rule((("gone", man),))

    def _demolishes(self, force: Force, prize: Prize) -> Iterator[Rule]:
        if force.army.scores_structures_by == "demolish":  # O2
            needs: tuple[Fact, ...] = (("can_in_time", force, ACTIONS["demolish"]), ("standing", prize))
            yield Rule(needs, c.DEMOLISH, prize, on=self.geography.spot(prize.tile))

    # Combat.

    def _exposed(self, counter: Placed) -> Iterator[Rule]:
        if isinstance(counter, Soldier):
            yield from self._entering(counter)
            yield from (self._leaving(counter, each, ("riding", counter, each)) for each in self.rides(counter))

    def _hit(self, target: Placed) -> Iterator[Rule]:
        for enemy in (each for each in self.forces.values() if each.enemy is target.force):
            for shot in weapons_against(target):
                if shot.reach == c.OWN_TILE:
                    there: Fact = ("afoot" if isinstance(target, Soldier) else "parked", target)
                    yield Rule((("can", enemy, shot), there), shot.number, target, (target,))
                else:
                    yield Rule((("can", enemy, shot), ("exposed", target)), shot.number, target, on=self.home(target))
        if isinstance(target, Soldier):  # V1
            yield from (Rule((("hit", vehicle), ("riding", target, vehicle))) for vehicle in self.rides(target))

    def _dead(self, counter: Placed) -> Iterator[Rule]:
        yield Rule((("hit", counter),))

    def _hurts(self, force: Force) -> Iterator[Rule]:
        return (Rule((("hit", man), ("victim", man))) for man in (force.enemy.soldiers.values() if force.enemy else ()))

    # Fleeing: O3, O4.

    def _allowed(self, counter: Placed, tile: str) -> Iterator[Rule]:
        return (Rule((("open", (counter.force, index)),)) for index in self.exits(counter).get(tile, ()))

    def _cleared(self, man: Soldier, vehicle: Machine, tile: str) -> Iterator[Rule]:
        yield Rule((("allowed", man, tile),))
        yield Rule((("out", man, vehicle),))

    def _may_leave(self, vehicle: Machine, tile: str) -> Iterator[Rule]:
        others: list[Fact] = [("cleared", man, vehicle, tile) for man in vehicle.force.soldiers.values()]
        for use in self.drivers(vehicle, *DRIVING):
            named: tuple[Fact, ...] = (("allowed", vehicle, tile), ("allowed", use.actor, tile))
            yield Rule((*use.needs, ("mobile", vehicle), *named, *others))

    def _flees(self, counter: Placed, tile: str) -> Iterator[Rule]:
        allowed: Fact = ("allowed", counter, tile)
        spot = self.geography.spot(tile)
        rides: list[tuple[Machine, Fact]] = [(counter, ("parked", counter))] if isinstance(counter, Machine) else []
        if isinstance(counter, Soldier):
            rides = [(vehicle, ("aboard", counter, vehicle)) for vehicle in self.rides(counter)]
            if any(action.name in WALKING for action in counter.card.actions):
                needs: tuple[Fact, ...] = (("acts", counter), allowed, ("afoot", counter), ("in_time", counter))
                yield Rule(needs, c.FLEE, counter, (counter,), on=spot)
        for vehicle, there in rides:
            needs = (("may_leave", vehicle, tile), allowed, there, ("in_time", vehicle))
            yield Rule(needs, c.FLEE, vehicle, (vehicle,), on=spot)

    def _fled(self, counter: Placed) -> Iterator[Rule]:
        return (Rule((("flees", counter, tile),)) for tile in self.exits(counter))

    def _gone(self, counter: Placed) -> Iterator[Rule]:
        yield Rule((("dead", counter),))
        yield Rule((("fled", counter),))
