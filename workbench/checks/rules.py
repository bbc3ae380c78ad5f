"""All that could ever happen in a scenario, as preconditions and effects: for each fact, the rules that bring it about.

The checker (`reach`) follows them to see what is possible at all, and the prover (`proofs.ways`) to plan a game. No
rule takes a fact away, and every die hits. A rule that is missing here makes the checker raise false errors; a
precondition that is missing only makes the prover's plans worse, as the engine checks each of its moves. Journeys and
shots get their rules from their descriptions in the engine. An action that changes none of the `facts` needs no rule.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import get_args

from workbench.checks.facts import Fact, Given
from workbench.checks.forces import Actor, Force, Machine, Placed, Prize, Soldier, prizes, seats_for, suits
from workbench.checks.geography import ANYWHERE, Geography
from workbench.checks.laws import barring, closing, forbidding, protecting, shortening
from workbench.checks.rule import Rule, SeatOf, Use, clear, spared
from workbench.checks.special_rules import SpecialRules
from workbench.engine import codes as c
from workbench.engine.combat import Shot
from workbench.engine.movement import Journey
from workbench.engine.verb import AimedAt, Printed, UsedBy
from workbench.engine.verbs import ACTIONS, SHOTS
from workbench.model.action import Action
from workbench.model.roster import FOG
from workbench.model.scenario import Scenario, may_demolish
from workbench.model.unit import ON_EVENT, ON_PLAY

JOURNEYS = {name: verb for name, verb in ACTIONS.items() if isinstance(verb, Journey)}
WALKING = tuple(name for name, verb in JOURNEYS.items() if verb.users is UsedBy.ON_FOOT)
DRIVING = tuple(name for name, verb in JOURNEYS.items() if verb.users is UsedBy.ABOARD)
LEADING = tuple(name for name, verb in JOURNEYS.items() if not verb.travels)
SCOUTING = tuple(name for name, verb in JOURNEYS.items() if verb.aim is AimedAt.ROUTE)  # A2, A5
WEAPONS = {name: shot for name, shot in SHOTS.items() if shot.harms}
WITHOUT_COUNTER = tuple(name for name, verb in ACTIONS.items() if verb.users is UsedBy.SOLDIER_OR_LEADER)
_GIVEN = frozenset(get_args(Given))


def suits_target(shot: Shot, target: Placed) -> bool:
    """C3, C4."""
    if isinstance(target, Machine):
        return (target.kind.armour if shot.armour else target.kind.defence) is not None
    return not shot.armour


def weapons_against(target: Placed) -> list[Shot]:
    """The shots that can harm a counter."""
    return [shot for shot in WEAPONS.values() if suits_target(shot, target)]


def _starts_suppressed(man: Soldier) -> bool:
    return getattr(man.placement, "suppressed", False)


def _arrives_with(counter: Placed, host: Placed) -> bool:
    """D1."""
    return counter.placement.enters == ON_EVENT and counter.host is host


def _uses(force: Force, name: str) -> list[Use]:
    """Those that need no change of seat come first, which spares the checker most of the others."""
    verb = ACTIONS[name]
    leaders = verb.users is UsedBy.SOLDIER_OR_LEADER  # P2
    own = [(actor, each) for actor in force.cards.values() for each in actor.card.actions if each.name == name]
    own = [(who, each) for who, each in own if isinstance(who, Soldier) or (leaders and not who.card.is_soldier)]
    first = [Use(actor, each, None, barring(actor, each)) for actor, each in own if verb.users is not UsedBy.ABOARD]
    later: list[Use] = []
    for vehicle in force.vehicles.values():
        for key, seat in vehicle.kind.seats.items():  # V4
            given = [each for each in seat.actions if each.name == name and verb.from_seat]
            seated = [(man, each) for each in given for man in force.soldiers.values()]
            for man, each in (*seated, *(own if verb.users is UsedBy.ABOARD else ())):
                if suits(man, vehicle, key):
                    use = Use(man, each, (vehicle, key), barring(man, each))
                    (first if vehicle.crew.get(key) is man else later).append(use)
    return first + later


def _exits(counter: Placed) -> dict[str, list[int]]:
    """The exits that name a counter, by their tiles."""
    found: dict[str, list[int]] = {}
    for index, way in enumerate(counter.force.scenario.exits):
        if way.side == counter.force.name and way.names(counter.id):
            found.setdefault(way.tile, []).append(index)
    return found


class Rules(SpecialRules):
    """Each fact's rules come from the method that is named after its word, when they are first asked for."""

    def __init__(self, scenario: Scenario, geography: Geography) -> None:
        super().__init__(scenario, geography)
        self.prizes = prizes(scenario)
        self._made: dict[Fact, list[Rule]] = {}
        self.uses, self.exits = cache(_uses), cache(_exits)

    def giving(self, fact: Fact) -> list[Rule]:
        if (rules := self._made.get(fact)) is None:
            rules = self._made[fact] = [] if fact[0] in _GIVEN else list(getattr(self, f"_{fact[0]}")(*fact[1:]))
        return rules

    # Cards and their actions.

    def _simplest_uses(self, force: Force, name: str) -> list[Use]:
        """A card that has the action itself needs no seat for it."""
        uses = self.uses(force, name)
        anyway = {use.actor for use in uses if not use.seat and not use.bars}
        return [use for use in uses if not use.seat or use.actor not in anyway]

    def _using(self, use: Use, verb: Printed, *, timed: bool = False) -> Rule:
        actor, needs = use.actor, use.needs
        if not isinstance(actor, Soldier) or verb.name in WITHOUT_COUNTER:
            return Rule(needs)
        if isinstance(verb, Shot) and verb.reach == c.IN_RANGE:
            # P1: with no path there is no range, and no counter leaves the island on which it starts.
            return Rule(needs, on=self.geography.spread(self.home(actor), self.geography.everywhere))
        more: tuple[Fact, ...] = (("in_time", actor),) if timed else ()
        more += clear(use.bars, actor)
        there: Fact = ("aboard", actor, use.seat[0]) if use.seat else ("at", actor)
        return Rule((*needs, there, *more), rough=(*needs, ("at", actor), *more))

    def _can(self, force: Force, verb: Printed, *, timed: bool = False) -> Iterator[Rule]:
        return (self._using(use, verb, timed=timed) for use in self._simplest_uses(force, verb.name))

    def _can_in_time(self, force: Force, verb: Printed) -> Iterator[Rule]:
        return self._can(force, verb, timed=True)

    def _plays(self, force: Force) -> Iterator[Rule]:
        # R1: a lone card always goes to the bid, until the enemy's Conceal brings it company (A12).
        if force.enemy and any(force.side.deck.values()) and force.side.supply.get(FOG):
            yield Rule((("can", force.enemy, ACTIONS["conceal"]),), c.CONCEAL)
        yield from self._swelling(force)

    def _bolsters(self, force: Force, squad: str | None) -> Iterator[Rule]:
        return (Rule(use.needs) for use in self.uses(force, "bolster") if use.action.squad in (None, squad))

    def _card(self, actor: Actor) -> Iterator[Rule]:
        yield Rule((("bolsters", actor.force, actor.card.squad), ("spare", actor)), c.BOLSTER, actor)  # A8
        yield from self._gaining(actor)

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
        yield from () if _starts_suppressed(man) else self._on_arrival(man)
        yield from self._rallying(man)

    def _asleep(self, man: Soldier) -> list[Rule]:
        return self._on_arrival(man) if _starts_suppressed(man) else []

    def _joins(self, counter: Placed) -> Iterator[Rule]:
        yield from self._entering(counter) if isinstance(counter, Soldier) else ()
        yield from self._on_arrival(counter)

    def _does(self, actor: Actor, name: str) -> Iterator[Rule]:
        """E4: hit or miss, but with something to aim at."""
        if name in ACTIONS:
            for use in (each for each in self._simplest_uses(actor.force, name) if each.actor is actor):
                able = self._using(use, ACTIONS[name])
                own = (actor,) if isinstance(actor, Soldier) and able.rough else ()
                for aim in self._aims(actor, ACTIONS[name]):
                    needs, pins = (*able.needs, *aim.needs), (*own, *aim.pins)
                    rough = (*(able.rough or able.needs), *(aim.rough or aim.needs))
                    yield Rule(needs, ACTIONS[name].number, aim.subject, pins, on=able.on & aim.on, rough=rough)
        elif isinstance(actor, Soldier) and name == "pickup":
            yield from (rule for item in self.items.values() for rule in self._carries(actor, item))
        elif isinstance(actor, Soldier):
            yield from (rule for tile in self.exits(actor) for rule in self._fleeing(actor, tile))

    def _aims(self, actor: Actor, verb: Printed) -> Iterator[Rule]:
        """What an action takes besides its card, for each thing that it could be used on."""
        force = actor.force
        if verb.number == c.CONTROL:
            yield Rule((("uncontrolled", force),))
        elif verb.number == c.REPAIR:
            for vehicle in force.vehicles.values():
                yield Rule((("damaged", vehicle), ("parked", vehicle)), subject=vehicle, pins=(vehicle,))
        elif isinstance(verb, Shot):
            for prize in self.prizes if verb.number == c.DEMOLISH else ():
                if prize.structure and may_demolish(self.scenario, force.name, prize.structure):
                    yield Rule((("standing", prize),), subject=prize, on=self.geography.spot(prize.tile))
            for target in force.enemy.counters.values() if force.enemy else ():
                if suits_target(verb, target):
                    yield self._in_sights(verb, target, actor)

    # Getting about.

    def _step(self, name: str, mover: Placed, before: Fact, *needs: Fact) -> Rule:
        """One tile of a journey."""
        scouted: tuple[Fact, ...] = (("scouted", mover.force),) if JOURNEYS[name].needs_scouting else ()  # A1
        ground = self.geography.ground_for[mover.kind.tracked] if isinstance(mover, Machine) else ANYWHERE  # V5
        if mover.force.laws:  # M7
            scouted += tuple(("passable", law, mover) for law in closing(mover))
        return Rule((*needs, *scouted), JOURNEYS[name].number, mover, (mover,), on=ground, before=before)

    def _walking(self, man: Soldier, action: Action) -> Rule:
        return self._step(action.name, man, ("afoot", man), *Use(man, action, None, barring(man, action)).needs)

    def _driving(self, vehicle: Machine, name: str, before: Fact) -> Rule:
        return self._step(name, vehicle, before, ("drives", vehicle, JOURNEYS[name]))

    def _steps(self, counter: Placed) -> Iterator[Rule]:
        if isinstance(counter, Soldier):
            yield from (self._walking(counter, action) for action in counter.card.actions if action.name in WALKING)
            for name in LEADING:  # A4
                yield self._step(
                    name, counter, ("afoot", counter), ("led", counter, JOURNEYS[name]), ("awake", counter)
                )
        elif isinstance(counter, Machine):
            yield from (self._driving(counter, name, ("parked", counter)) for name in DRIVING)

    def _afoot(self, man: Soldier) -> Iterator[Rule]:
        yield from self._steps(man)
        for vehicle in self.rides(man):
            yield self._leaving(man, vehicle, ("aboard", man, vehicle))
            yield Rule((("aboard", man, vehicle), ("dead", vehicle)))  # V1
        yield from self._entering(man, self.home(man))
        yield from self._on_arrival(man, self.home(man)) if _arrives_with(man, man) else ()

    def _led(self, man: Soldier, verb: Printed) -> Iterator[Rule]:
        return (Rule(use.needs) for use in self._simplest_uses(man.force, verb.name) if use.actor is not man)

    def _parked(self, vehicle: Machine) -> Iterator[Rule]:
        yield from self._steps(vehicle)
        yield from self._on_arrival(vehicle, self.home(vehicle))

    def _aboard(self, man: Soldier, vehicle: Machine) -> Iterator[Rule]:
        yield from (self._driving(vehicle, name, ("aboard", man, vehicle)) for name in DRIVING)
        able: tuple[Fact, ...] = (("acts", man), ("room", man, vehicle))
        rough: tuple[Fact, ...] = (*able, ("beside", man, vehicle), ("parked", vehicle))
        yield Rule((*able, ("meets", man, vehicle)), c.BOARD, vehicle, (man, vehicle), rough=rough)
        yield from self._on_arrival(man, self.home(man)) if _arrives_with(man, vehicle) else ()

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
            walks = (action for action in man.card.actions if action.name in WALKING)
            yield from (self._walking(man, action) for action in walks if action.name in SCOUTING)
            if man.placement.scouted:  # S3
                yield from self._entering(man, self.home(man))
        for vehicle in force.vehicles.values():
            yield from (self._driving(vehicle, name, ("parked", vehicle)) for name in DRIVING if name in SCOUTING)
        yield Rule((("can", force, ACTIONS["control"]),), c.CONTROL)  # P4
        yield from self._revealing(force)

    # Vehicles.

    def _leaving(self, man: Soldier, vehicle: Machine, aboard: Fact) -> Rule:
        return Rule((("acts", man), aboard), c.DISMOUNT, man, (man, vehicle))

    def _meets(self, man: Soldier, vehicle: Machine) -> Iterator[Rule]:
        yield Rule((("parked", vehicle), ("at", man)))

    def _beside(self, man: Soldier, vehicle: Machine) -> Iterator[Rule]:
        yield Rule((("meets", man, vehicle),))

    def _room(self, man: Soldier, vehicle: Machine) -> Iterator[Rule]:
        return (Rule((("free", seat),)) for seat in seats_for(man, vehicle))

    def _seated(self, man: Soldier, seat: SeatOf) -> Iterator[Rule]:
        yield Rule((("acts", man), ("beside", man, seat[0]), ("free", seat)), c.BOARD, seat[0], (man, seat[0]), seat)
        yield from self._on_arrival(man) if seat[0].crew.get(seat[1]) is man else ()

    def _free(self, seat: SeatOf) -> Iterator[Rule]:
        for man in seat[0].force.soldiers.values():
            if suits(man, *seat):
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

    def _damaged(self, vehicle: Machine) -> Iterator[Rule]:
        yield Rule((("hit", vehicle),))

    # Objectives.

    def _uncontrolled(self, force: Force) -> Iterator[Rule]:
        if force.enemy:
            yield Rule((("can", force.enemy, ACTIONS["control"]),), c.CONTROL)

    def _controls(self, force: Force, tile: str) -> Iterator[Rule]:
        enemy = force.enemy
        guards = enemy.soldiers.values() if enemy and tile in enemy.side.controlled else ()  # A6
        needs: list[Fact] = [("can_in_time", force, ACTIONS["control"])]
        needs += (("off", man, tile) for man in guards)
        yield Rule(tuple(needs), c.CONTROL, on=self.geography.spot(tile))

    def _off(self, man: Soldier, tile: str) -> Iterator[Rule]:
        return self._leaves(man, tile)

    def _leaves(self, counter: Placed, tile: str) -> Iterator[Rule]:
        yield Rule((("at", counter),), on=self.geography.around(tile))
        yield Rule((("gone", counter),))

    def _demolishes(self, force: Force, prize: Prize) -> Iterator[Rule]:
        if prize.structure and may_demolish(self.scenario, force.name, prize.structure):
            needs: tuple[Fact, ...] = (("can_in_time", force, ACTIONS["demolish"]), ("standing", prize))
            yield Rule(needs, c.DEMOLISH, prize, on=self.geography.spot(prize.tile))

    # Combat.

    def _exposed(self, counter: Placed) -> Iterator[Rule]:
        if isinstance(counter, Soldier):
            yield from self._entering(counter)
            yield from (self._leaving(counter, each, ("riding", counter, each)) for each in self.rides(counter))
            for vehicle in self.rides(counter) if self.incidents else ():  # V1: only an event could tell
                yield Rule((("riding", counter, vehicle), ("dead", vehicle)))
        yield from self._on_arrival(counter) if _arrives_with(counter, counter) else ()

    def _in_sights(self, shot: Shot, target: Placed, actor: Actor | None = None) -> Rule:
        """What a shot asks of its target. The checker takes any range to be short enough."""
        open_to_fire = protecting(target) if target.force.laws else ()  # M5
        if shot.reach == c.OWN_TILE:
            there: Fact = ("afoot" if isinstance(target, Soldier) else "parked", target)
            return Rule((there, *clear(open_to_fire, target)), shot.number, target, (target,))
        needs: tuple[Fact, ...] = (("exposed", target), *spared(open_to_fire, target))
        limits = shortening(actor) if actor and shot.reach == c.IN_RANGE else []  # M3
        near: list[Fact] = [("near", law, actor, target) for law in limits]
        return Rule((*needs, *near), shot.number, target, on=self.home(target), rough=needs)

    def _hit(self, target: Placed) -> Iterator[Rule]:
        for enemy in (each for each in self.forces.values() if each.enemy is target.force):
            for shot in weapons_against(target):
                if shot.reach == c.IN_RANGE and any(law.modifier.max_range is not None for law in enemy.laws):
                    yield from self._from_close_by(enemy, shot, target)
                else:
                    aim = self._in_sights(shot, target)
                    yield Rule((("can", enemy, shot), *aim.needs), shot.number, target, aim.pins, on=aim.on)
        if self.outcomes["attack"] and weapons_against(target):  # F8
            yield from self._aiming("attack", target)
        if isinstance(target, Soldier):  # V1
            yield from (Rule((("hit", vehicle), ("riding", target, vehicle))) for vehicle in self.rides(target))

    def _from_close_by(self, force: Force, shot: Shot, target: Placed) -> Iterator[Rule]:
        for use in self._simplest_uses(force, shot.name):
            aim = self._in_sights(shot, target, use.actor)
            on, rough = aim.on & self._using(use, shot).on, (*use.needs, *(aim.rough or ()))
            yield replace(aim, needs=(*use.needs, *aim.needs), on=on, rough=rough)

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

    def _may_leave(self, vehicle: Machine, tile: str, driver: Soldier | None = None) -> Iterator[Rule]:
        others: list[Fact] = [("cleared", man, vehicle, tile) for man in vehicle.force.soldiers.values()]
        for use in (each for each in self.drivers(vehicle, *DRIVING) if driver in (None, each.actor)):
            named: tuple[Fact, ...] = (("allowed", vehicle, tile), ("allowed", use.actor, tile))
            free = spared(forbidding(use.actor, "flee"), use.actor)
            yield Rule((*use.needs, ("mobile", vehicle), *named, *others, *free))

    def _walking_off(self, man: Soldier, tile: str) -> Iterator[Rule]:
        needs: tuple[Fact, ...] = (("acts", man), ("allowed", man, tile), ("afoot", man), ("in_time", man))
        for bars in dict.fromkeys(barring(man, action) for action in man.card.actions if action.name in WALKING):
            free = clear((*bars, *forbidding(man, "flee")), man)  # M1, M2
            yield Rule((*needs, *free), c.FLEE, man, (man,), on=self.geography.spot(tile))

    def _driving_off(self, vehicle: Machine, tile: str, able: Fact, *needs: Fact) -> Rule:
        return Rule((able, *needs, ("in_time", vehicle)), c.FLEE, vehicle, (vehicle,), on=self.geography.spot(tile))

    def _fleeing(self, man: Soldier, tile: str) -> Iterator[Rule]:
        """By his own card."""
        yield from self._walking_off(man, tile)
        for vehicle in self.rides(man):
            yield self._driving_off(vehicle, tile, ("may_leave", vehicle, tile, man), ("aboard", man, vehicle))

    def _flees(self, counter: Placed, tile: str) -> Iterator[Rule]:
        rides: list[tuple[Machine, Fact]] = [(counter, ("parked", counter))] if isinstance(counter, Machine) else []
        if isinstance(counter, Soldier):
            rides = [(vehicle, ("aboard", counter, vehicle)) for vehicle in self.rides(counter)]
            yield from self._walking_off(counter, tile)
        for vehicle, there in rides:
            yield self._driving_off(vehicle, tile, ("may_leave", vehicle, tile), ("allowed", counter, tile), there)

    def _fled(self, counter: Placed) -> Iterator[Rule]:
        return (Rule((("flees", counter, tile),)) for tile in self.exits(counter))

    def _gone(self, counter: Placed) -> Iterator[Rule]:
        yield Rule((("dead", counter),))
        yield Rule((("fled", counter),))
