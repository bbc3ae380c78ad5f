"""The things on the table. Each holds what is printed on it, then what changes in play, which it `keep`s."""

from __future__ import annotations

from typing import Any, final

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine.influence import LONGEST_ROUTE, UNTOUCHED, Influence
from workbench.engine.layout import (
    ActionSpec,
    CardSpec,
    GainSpec,
    SeatSpec,
    StartSpec,
    StructureSpec,
    TileSpec,
    VehicleSpec,
)
from workbench.engine.moves import FIRST_STRUCTURE, FIRST_VEHICLE
from workbench.engine.tape import Tape
from workbench.engine.verb import AimedAt, Printed, UsedBy


@final
class Tile:
    def __init__(self, index: i64, spec: TileSpec) -> None:
        self.index = index
        self.tag: i64 = spec.tag
        self.terrain: i64 = spec.terrain
        self.cover: i64 = spec.cover
        self.low_cover: i64 = spec.low_cover
        self.low_cover_from: i64 = spec.low_cover_from
        self.access: i64 = spec.access
        self.points: i64 = spec.points
        self.neighbours: list[Tile] = []
        self.ranges: list[i64] = []  # filled when first needed
        self.has_ranges = False
        self.has_exit = False
        self.visit: i64 = 0  # scratch for searches
        self.marked = False  # whether it is in State.marked
        self.scouted: i64 = 0  # a bit for each side; set for the controller too (P4)
        self.controller: i64 = c.NONE

    def keep(self, tape: Tape) -> None:
        """Only for a tile that `State.mark` has marked."""
        self.scouted, self.controller = tape.keep(self.scouted), tape.keep(self.controller)


@final
class Action:
    """An action as one card or seat prints it."""

    def __init__(self, rule: Printed, spec: ActionSpec) -> None:
        self.rule = rule
        self.verb: i64 = spec.verb  # the number of `rule`
        self.value: i64 = spec.value  # X
        self.squad: i64 = spec.squad


def find_action(actions: list[Action], verb: i64) -> Action | None:
    for action in actions:
        if action.verb == verb:
            return action
    return None


def modified(actions: list[Action], influence: Influence) -> list[Action]:
    # M1: at 0 or less the card lacks the action, and Scout and Navigate stop at 4. M2: it lacks what is forbidden.
    found: list[Action] = []
    for action in actions:
        value = action.value + influence.amount(action.verb)
        if action.rule.aim is AimedAt.ROUTE:
            value = min(value, LONGEST_ROUTE)
        if not influence.forbids(action.verb) and (value > 0 or not action.rule.valued):
            found.append(Action(action.rule, ActionSpec(action.verb, value, action.squad)))
    return found


def among(item: object, items: list[Any]) -> bool:
    """As `item in items`, which compiles to a much slower test of equality."""
    for each in items:
        if each is item:
            return True
    return False


class Counter:
    """What soldiers and vehicles share. Off the board, `tile` is where it was or will be."""

    def __init__(self, piece: i64, tag: i64, defence: i64, tile: Tile, start: StartSpec | None) -> None:
        self.piece = piece
        self.tag = tag
        self.defence = defence
        self.armour: i64 = c.NONE
        self.home = tile  # where it starts or arrives
        self.enters: i64 = c.AT_SETUP if start is None else start.enters
        self.scouts: bool = start is not None and start.scouts  # P5, S3: whether arriving scouts its tile
        self.arrives_as: i64 = c.SUPPRESSED if start is not None and start.suppressed else c.READY
        self.choices: list[Tile] = []  # D3, D4: where its side may have it arrive, in place of `home`
        self.gains: list[GainSpec] = [] if start is None else list(start.gains)
        self.influence = UNTOUCHED  # follows from the position, so it is not kept
        self.gathered = UNTOUCHED  # scratch for `modifiers`
        self.tile = tile
        self.status: i64 = c.WAITING if start is not None else c.COUNTERLESS if defence == c.NONE else c.UNPLACED

    def keep(self, tape: Tape, tiles: list[Tile]) -> None:
        self.tile, self.status = tiles[tape.keep(self.tile.index)], tape.keep(self.status)

    def on_board(self) -> bool:
        return self.status <= c.SUPPRESSED

    def remains(self) -> bool:
        return self.status <= c.WAITING

    def awaits(self, when: i64) -> bool:
        """Whether it is waiting to arrive then."""
        return self.status == c.WAITING and self.enters == when

    def come_under(self, influence: Influence) -> None:
        self.influence = influence


@final
class Card(Counter):
    """P2: all copies of one card and, if it has a defence, the soldier. P3: each pile is a number of copies."""

    def __init__(self, index: i64, spec: CardSpec, tile: Tile, printed: list[Action]) -> None:
        super().__init__(index, spec.tag, spec.defence, tile, spec.start)
        if spec.defence == c.NONE:  # P2: leaders and aircraft have only some actions
            on_foot = [action for action in printed if action.rule.users is UsedBy.SOLDIER_OR_LEADER]
        else:
            on_foot = [action for action in printed if action.rule.users is not UsedBy.ABOARD]
        self.initiative: i64 = spec.initiative
        self.squad: i64 = spec.squad
        self.printed = printed
        self.on_foot = on_foot
        self.inspires: bool = find_action(printed, c.INSPIRE) is not None
        self.banned = False  # it can then only be bid or hunker down: how a card's worth is measured
        self.deck: i64 = spec.deck
        self.hand: i64 = 0
        self.played: i64 = 0
        self.discard: i64 = 0
        self.supply: i64 = spec.supply
        self.removed: i64 = 0
        self.seat: VehicleSeat | None = None
        self.unmodified = on_foot  # those that he has where he sits or stands
        self.actions = on_foot  # those that he has now
        self.modified: list[tuple[Influence, list[Action], list[Action]]] = []  # each worked out once

    def keep(self, tape: Tape, tiles: list[Tile]) -> None:
        super().keep(tape, tiles)
        self.deck, self.hand, self.played = tape.keep(self.deck), tape.keep(self.hand), tape.keep(self.played)
        self.discard, self.supply = tape.keep(self.discard), tape.keep(self.supply)
        self.removed = tape.keep(self.removed)

    def action(self, verb: i64) -> Action:
        """One that he has now, with its value."""
        action = find_action(self.actions, verb)
        assert action is not None
        return action

    def awaits(self, when: i64) -> bool:
        """One who is aboard arrives only with his vehicle."""
        return self.status == c.WAITING and self.enters == when and self.seat is None

    def awaits_play(self) -> bool:
        return self.status == c.WAITING and self.enters == c.ON_PLAY

    def come_under(self, influence: Influence) -> None:
        self.influence = influence
        self.actions = self._under(influence) if influence.alters_actions else self.unmodified

    def _under(self, influence: Influence) -> list[Action]:
        for known, before, after in self.modified:
            if known is influence and before is self.unmodified:
                return after
        self.modified.append((influence, self.unmodified, modified(self.unmodified, influence)))
        return self.modified[-1][2]

    def mover(self) -> Counter:
        """The counter that moves when he does."""
        seat = self.seat
        return self if seat is None else seat.vehicle

    def reach(self) -> i64:
        seat = self.seat
        return i64(c.FOOT) if seat is None else seat.vehicle.reach

    def sit(self, seat: VehicleSeat | None) -> None:
        """Take a seat, or with None stand up."""
        old = self.seat
        if old is not None and old.soldier is self:
            old.soldier = None
        self.seat = seat
        if seat is None:
            self.unmodified = self.on_foot
        else:
            seat.soldier = self
            self.unmodified = seat.actions_for(self)
        self.come_under(self.influence)

    def in_use(self) -> i64:
        """The copies that go round through the hand. How many there are is no secret."""
        return self.deck + self.hand + self.played + self.discard

    def remove_all(self) -> None:
        self.removed += self.deck + self.hand + self.played + self.discard + self.supply
        self.deck = self.hand = self.played = self.discard = self.supply = 0


@final
class VehicleSeat:
    def __init__(self, vehicle: Vehicle, index: i64, spec: SeatSpec, printed: list[Action]) -> None:
        self.vehicle = vehicle
        self.index = index
        self.squad: i64 = spec.squad
        self.actions = [action for action in printed if action.rule.from_seat]
        self.merged: dict[int, list[Action]] = {}
        self.soldier: Card | None = None

    def suits(self, soldier: Card) -> bool:
        return self.squad in (c.NONE, soldier.squad)

    def actions_for(self, soldier: Card) -> list[Action]:
        # V4: his seat's actions and his own, except Move, Scout and Stalk. Where both give one, the higher counts.
        merged = self.merged.get(soldier.piece)
        if merged is None:
            best = {int(each.verb): each for each in soldier.printed if each.rule.users is not UsedBy.ON_FOOT}
            for action in self.actions:
                own = best.get(action.verb)
                if own is None or action.value > own.value or (action.value == own.value and action.squad == c.NONE):
                    best[action.verb] = action
            merged = list(best.values())
            self.merged[soldier.piece] = merged
        return merged


@final
class Vehicle(Counter):
    def __init__(self, index: i64, spec: VehicleSpec, tile: Tile) -> None:
        super().__init__(FIRST_VEHICLE + index, spec.tag, spec.defence, tile, spec.start)
        self.index = index
        self.armour = spec.armour
        self.critical: i64 = spec.critical
        self.integrity: i64 = spec.integrity
        self.reach: i64 = spec.reach  # V5: WHEELED or TRACKED
        self.seats: list[VehicleSeat] = []
        self.damage: i64 = spec.damage

    def keep(self, tape: Tape, tiles: list[Tile]) -> None:
        super().keep(tape, tiles)
        self.damage = tape.keep(self.damage)

    def immobilised(self) -> bool:
        return self.damage >= self.critical

    def crew(self) -> list[Card]:
        return [soldier for seat in self.seats if (soldier := seat.soldier) is not None]

    def has_ready_crew(self) -> bool:
        for seat in self.seats:
            soldier = seat.soldier
            if soldier is not None and soldier.status != c.SUPPRESSED:
                return True
        return False


@final
class Structure:
    def __init__(self, index: i64, spec: StructureSpec, tile: Tile) -> None:
        self.piece: i64 = FIRST_STRUCTURE + index
        self.tag: i64 = spec.tag
        self.tile = tile
        self.defence: i64 = spec.defence
        self.points: i64 = spec.points
        self.demolishers: i64 = spec.demolishers  # O2, D5: a bit for each side that may aim Demolish at it
        self.standing = True
        self.destroyed_by: i64 = c.NONE

    def keep(self, tape: Tape) -> None:
        self.standing, self.destroyed_by = tape.keep(i64(self.standing)) != 0, tape.keep(self.destroyed_by)


@final
class Side:
    def __init__(self, index: i64, tag: i64, demolishes: bool, cards: list[Card], vehicles: list[Vehicle]) -> None:
        self.index = index
        self.tag = tag
        self.bit: i64 = 1 << index
        self.demolishes = demolishes  # O1: whether it scores structures that way, or by control
        self.cards = cards
        self.fog = cards[0]
        self.soldiers = [card for card in cards if card.defence != c.NONE]
        self.vehicles = vehicles
        self.counters: list[Counter] = [*self.soldiers, *vehicles]
        self.chooses = False  # D3: whether it places any of them
        self.sappers: list[Counter] = [each for each in self.soldiers if find_action(each.printed, c.DEMOLISH)]
        for vehicle in vehicles:
            if any(find_action(seat.actions, c.DEMOLISH) for seat in vehicle.seats):
                self.sappers.append(vehicle)
        self.scoutings: i64 = 0  # goes up whenever it marks a tile, so that bots know to look for new routes
        self.points: i64 = 0
        self.awarded: i64 = 0  # the share of `points` that events and the umpire gave
        self.inflicted: i64 = 0  # casualties
        self.survived: i64 = 0  # rounds that have ended
        self.round: i64 = 0  # for its goals: the state's, which keeps it
        self.bid: i64 = c.NONE  # the card, while it is secret

    def keep(self, tape: Tape, tiles: list[Tile]) -> None:
        self.points, self.awarded, self.bid = tape.keep(self.points), tape.keep(self.awarded), tape.keep(self.bid)
        self.inflicted, self.survived = tape.keep(self.inflicted), tape.keep(self.survived)
        for vehicle in self.vehicles:
            vehicle.keep(tape, tiles)
        for card in self.cards:
            card.keep(tape, tiles)
            seat = card.seat
            held = i64(c.NONE) if seat is None else seat.vehicle.index << 8 | seat.index
            kept = tape.keep(held)
            if kept != held:
                card.sit(None if kept == c.NONE else self.vehicles[kept >> 8].seats[kept & 255])

    def counter(self, piece: i64) -> Counter:
        return self.cards[piece] if piece < FIRST_VEHICLE else self.vehicles[piece - FIRST_VEHICLE]

    def drawable(self) -> i64:
        total: i64 = 0
        for card in self.cards:
            total += card.deck + card.discard
        return total

    def has_hand(self) -> bool:
        for card in self.cards:
            if card.hand:
                return True
        return False
