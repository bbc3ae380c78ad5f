"""The ways in which each fact can come about, worked backwards from what is wanted."""

from collections.abc import Iterator
from typing import NamedTuple

from workbench.engine import codes as c
from workbench.engine.pieces import (
    Card,
    Counter,
    Side,
    Structure,
    Tile,
    Vehicle,
    VehicleSeat,
    find_action,
)
from workbench.engine.state import State
from workbench.engine.verb import UsedBy
from workbench.proofs.facts import Fact, in_play

DRIVING = (c.DRIVE, c.NAVIGATE)


class Step(NamedTuple):
    """A play of a card. The card is the one that the way's first need comes from."""

    verb: int
    subject: Counter | Structure | None = None
    """Who is moved, boarded, taken, mended or shot at."""
    pins: tuple[Counter, ...] = ()
    """The counters that must stay where they are until this is done."""
    start: Tile | None = None
    end: Tile | None = None
    seat: VehicleSeat | None = None


class Way(NamedTuple):
    needs: tuple[Fact, ...]
    step: Step | None = None
    cost: float = 0.0


def _effort(card: Card, value: int = 1) -> float:
    """Roughly the rounds that one tile, or one action, takes with a card."""
    return 1 / (value * (max(1, in_play(card)) + card.supply / 4))


class Ways:
    """`of(fact)` calls the method that is named after the fact's word. With no method, there is no way."""

    def __init__(self, state: State, tiles: list[Tile]) -> None:
        self.state, self.tiles, self._within = state, tiles, set(tiles)
        self.side: dict[Counter, Side] = {each: side for side in state.sides for each in (*side.cards, *side.vehicles)}

    def of(self, fact: Fact) -> Iterator[Way]:
        method = getattr(self, f"_{fact[0]}", None)
        astray = isinstance(fact[-1], Tile) and fact[-1] not in self._within
        return method(*fact[1:]) if method and not astray else iter(())

    def _soldiers(self, side: Side) -> list[Card]:
        return [man for man in side.soldiers if man.remains()]

    def _seats(self, man: Card) -> list[VehicleSeat]:
        return [seat for vehicle in self.side[man].vehicles for seat in vehicle.seats if seat.suits(man)]

    def _rides(self, man: Card) -> list[Vehicle]:
        return list(dict.fromkeys(seat.vehicle for seat in self._seats(man)))

    def _able(self, side: Side, verb: int, tile: Tile | None = None) -> Iterator[tuple[Card, tuple[Fact, ...]]]:
        """Each card that could take an action, perhaps on a tile, and what that needs."""
        for card in side.cards:
            if find_action(card.on_foot, verb):
                yield card, (("acts", card), *([("at", card, tile)] if tile else []))
            elif card.remains():
                for seat in self._seats(card):
                    if find_action(seat.actions_for(card), verb):
                        there = [("aboard", card, seat.vehicle, tile)] if tile else []
                        yield card, (("acts", card), ("seated", card, seat), *there)

    def _card(self, card: Card) -> Iterator[Way]:
        for holder, needs in self._able(self.side[card], c.BOLSTER):
            seat = needs[1][2] if needs[1:] else None
            action = find_action(seat.actions_for(holder) if seat else holder.on_foot, c.BOLSTER)
            if action and action.squad in (c.NONE, card.squad):
                yield Way((*needs, ("spare", card)), Step(c.BOLSTER, card), 2.0)

    def _acts(self, card: Card) -> Iterator[Way]:
        yield Way((("card", card),) if card.status == c.COUNTERLESS else (("card", card), ("awake", card)))

    def _entering(self, man: Card) -> Iterator[Way]:
        if man.enters == c.ON_PLAY:
            yield Way((("card", man), ("offstage", man)), Step(c.ENTER, man), _effort(man))

    def _awake(self, man: Card) -> Iterator[Way]:
        yield Way((("card", man), ("asleep", man)), Step(c.RALLY, man), _effort(man))
        yield from self._entering(man)

    def _leaving(self, man: Card, vehicle: Vehicle, *needs: Fact) -> Iterator[Way]:
        yield Way((("acts", man), *needs), Step(c.DISMOUNT, man, (man, vehicle)), 0.2)

    def _afoot(self, man: Card, tile: Tile) -> Iterator[Way]:
        scouted = ("scouted", self.side[man], tile)
        for start in tile.neighbours:
            for action in man.on_foot:
                if action.rule.users is UsedBy.ON_FOOT:
                    needs = (("acts", man), ("afoot", man, start), *([scouted] if action.verb == c.MOVE else []))
                    yield Way(needs, Step(action.verb, man, (man,), start, tile), _effort(man, action.value))
            needs = (("led", man), ("awake", man), ("afoot", man, start), scouted)
            yield Way(needs, Step(c.MANEUVER, man, (man,), start, tile), 1.1)
        for vehicle in self._rides(man):
            yield from self._leaving(man, vehicle, ("aboard", man, vehicle, tile))
            yield Way((("aboard", man, vehicle, tile), ("dead", vehicle)), cost=5.0)
        if tile is man.home:
            yield from self._entering(man)

    def _led(self, man: Card) -> Iterator[Way]:
        return (Way(needs) for card, needs in self._able(self.side[man], c.MANEUVER) if card is not man)

    def _at(self, counter: Counter, tile: Tile) -> Iterator[Way]:
        if isinstance(counter, Card):
            yield Way((("afoot", counter, tile),))
            yield from (Way((("aboard", counter, vehicle, tile),)) for vehicle in self._rides(counter))
        else:
            yield Way((("parked", counter, tile),))

    def _driving(self, vehicle: Vehicle, tile: Tile, there: Fact, verbs: tuple[int, ...] = DRIVING) -> Iterator[Way]:
        """Drive onto a tile. `there` is the fact, less its tile, that must hold on the tile before."""
        for verb in verbs if tile.access <= vehicle.reach else ():
            speed = max((each.value for seat in vehicle.seats for each in seat.actions if each.verb == verb), default=1)
            scouted = [("scouted", self.side[vehicle], tile)] if verb == c.DRIVE else []
            for start in tile.neighbours:
                needs = (("drives", vehicle, verb), (*there, start), *scouted)
                yield Way(needs, Step(verb, vehicle, (vehicle,), start, tile), 0.45 / int(speed))

    def _parked(self, vehicle: Vehicle, tile: Tile) -> Iterator[Way]:
        return self._driving(vehicle, tile, ("parked", vehicle))

    def _aboard(self, man: Card, vehicle: Vehicle, tile: Tile) -> Iterator[Way]:
        yield from self._driving(vehicle, tile, ("aboard", man, vehicle))
        needs = (("acts", man), ("meets", man, vehicle, tile), ("room", man, vehicle))
        yield Way(needs, Step(c.BOARD, vehicle, (man, vehicle)), 0.5)

    def _meets(self, man: Card, vehicle: Vehicle, tile: Tile) -> Iterator[Way]:
        yield Way((("parked", vehicle, tile), ("at", man, tile)))

    def _beside(self, man: Card, vehicle: Vehicle) -> Iterator[Way]:
        return (Way((("meets", man, vehicle, tile),)) for tile in self.tiles)

    def _room(self, man: Card, vehicle: Vehicle) -> Iterator[Way]:
        return (Way((("free", seat),)) for seat in vehicle.seats if seat.suits(man))

    def _seated(self, man: Card, seat: VehicleSeat) -> Iterator[Way]:
        needs = (("acts", man), ("beside", man, seat.vehicle), ("free", seat))
        yield Way(needs, Step(c.BOARD, seat.vehicle, (man, seat.vehicle), seat=seat), _effort(man) / 2)

    def _free(self, seat: VehicleSeat) -> Iterator[Way]:
        for man in self._soldiers(self.side[seat.vehicle]):
            if seat.suits(man):
                yield from self._leaving(man, seat.vehicle, ("seated", man, seat))
                yield Way((("seated", man, seat), ("dead", man)), cost=5.0)

    def _out(self, man: Card, vehicle: Vehicle) -> Iterator[Way]:
        yield from self._leaving(man, vehicle, ("riding", man, vehicle))
        yield Way((("dead", man),), cost=5.0)

    def _drivers(self, vehicle: Vehicle, verb: int) -> Iterator[tuple[Card, tuple[Fact, ...]]]:
        for card, needs in self._able(self.side[vehicle], verb):
            if needs[1][2].vehicle is vehicle:
                yield card, (*needs, ("mobile", vehicle))

    def _drives(self, vehicle: Vehicle, verb: int) -> Iterator[Way]:
        return (Way(needs) for _, needs in self._drivers(vehicle, verb))

    def _mobile(self, vehicle: Vehicle) -> Iterator[Way]:
        for man, needs in self._able(self.side[vehicle], c.REPAIR):
            yield Way((*needs, ("beside", man, vehicle)), Step(c.REPAIR, vehicle, (man, vehicle)), _effort(man))

    def _scouted(self, side: Side, tile: Tile) -> Iterator[Way]:
        for man in self._soldiers(side):
            if action := find_action(man.on_foot, c.SCOUT):
                for start in tile.neighbours:
                    step = Step(c.SCOUT, man, (man,), start, tile)
                    yield Way((("acts", man), ("afoot", man, start)), step, _effort(man, action.value))
            if man.scouts and man.home is tile:
                yield from self._entering(man)
        for vehicle in side.vehicles:
            yield from self._driving(vehicle, tile, ("parked", vehicle), (c.NAVIGATE,))
        yield Way((("controls", side, tile),))

    def _controls(self, side: Side, tile: Tile) -> Iterator[Way]:
        enemy = self.state.enemy(side)
        clear = [("off", man, tile) for man in self._soldiers(enemy)] if tile.controller == enemy.index else []
        for man, needs in self._able(side, c.CONTROL, tile):
            yield Way((*needs, *clear), Step(c.CONTROL, None, (man,)), _effort(man))

    def _off(self, man: Card, tile: Tile) -> Iterator[Way]:
        yield from (Way((("at", man, beside),)) for beside in tile.neighbours)
        yield Way((("gone", man),), cost=1.0)

    def _spoilt(self, side: Side, structure: Structure) -> Iterator[Way]:
        yield Way((("demolishes", self.state.enemy(side), structure),))

    def _demolishes(self, side: Side, structure: Structure) -> Iterator[Way]:
        for man, needs in self._able(side, c.DEMOLISH, structure.tile) if side.demolishes else ():
            yield Way((*needs, ("standing", structure)), Step(c.DEMOLISH, structure, (man,)), _effort(man))

    def _exposed(self, counter: Counter) -> Iterator[Way]:
        if isinstance(counter, Card):
            yield from self._entering(counter)
            for vehicle in self._rides(counter):
                yield from self._leaving(counter, vehicle, ("riding", counter, vehicle))

    def _hit(self, target: Counter) -> Iterator[Way]:
        side = self.state.enemy(self.side[target])
        armoured = isinstance(target, Vehicle) and target.armour != c.NONE
        for verb in (*((c.ATTACK, c.STRAFE) if target.defence != c.NONE else ()), *((c.ANTITANK,) if armoured else ())):
            for card, needs in self._able(side, verb):
                if verb == c.STRAFE or self.state.range_between(card.home, target.home) != c.NONE:
                    pins = (card,) if needs[1:] else ()
                    yield Way((*needs, ("exposed", target)), Step(verb, target, pins), _effort(card))
        for tile in self.tiles if armoured else ():
            for man, needs in self._able(side, c.DEMOLISH, tile):
                yield Way((*needs, ("parked", target, tile)), Step(c.DEMOLISH, target, (man, target)), _effort(man))
        if isinstance(target, Card):
            for vehicle in self._rides(target):
                yield Way((("hit", vehicle), ("riding", target, vehicle)), cost=0.1)

    def _dead(self, counter: Counter) -> Iterator[Way]:
        hits = counter.integrity - counter.damage if isinstance(counter, Vehicle) else 1
        yield Way((("hit", counter),), cost=hits / 3)

    def _hurts(self, side: Side) -> Iterator[Way]:
        return (Way((("hit", man), ("victim", man))) for man in self._soldiers(self.state.enemy(side)))

    def _gone(self, counter: Counter) -> Iterator[Way]:
        yield Way((("dead", counter),))
        yield Way((("fled", counter),))

    def _allowed(self, counter: Counter, tile: Tile) -> Iterator[Way]:
        return (Way((("open", way),)) for way in self.state.exits if way.tile is tile and counter in way.counters)

    def _cleared(self, man: Card, vehicle: Vehicle, tile: Tile) -> Iterator[Way]:
        yield Way((("allowed", man, tile),))
        yield Way((("out", man, vehicle),))

    def _fled(self, counter: Counter) -> Iterator[Way]:
        side = self.side[counter]
        for tile in dict.fromkeys(way.tile for way in self.state.exits if counter in way.counters):
            allowed = ("allowed", counter, tile)
            if isinstance(counter, Card) and any(action.rule.users is UsedBy.ON_FOOT for action in counter.on_foot):
                needs = (("acts", counter), allowed, ("afoot", counter, tile))
                yield Way(needs, Step(c.FLEE, counter, (counter,)), _effort(counter))
            for vehicle in self._rides(counter) if isinstance(counter, Card) else [counter]:
                assert isinstance(vehicle, Vehicle)
                there = ("parked", vehicle, tile) if vehicle is counter else ("aboard", counter, vehicle, tile)
                cleared = [("cleared", man, vehicle, tile) for man in self._soldiers(side)]
                for driver, able in (each for verb in DRIVING for each in self._drivers(vehicle, verb)):
                    named = (allowed, ("allowed", vehicle, tile), ("allowed", driver, tile))
                    step = Step(c.FLEE, vehicle, (driver, vehicle))
                    yield Way((*able, *named, there, *cleared), step, _effort(driver))
