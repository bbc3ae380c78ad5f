"""Going from tile to tile: A1 to A5, V5, M6 and M7. `reach` is the ground that a mover may enter, not a distance."""

from abc import abstractmethod
from typing import Final

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine.cards import gain_fog
from workbench.engine.influence import Influence
from workbench.engine.moves import STEP_BITS, STEP_MASK, Moves, first_of, pack, second_of
from workbench.engine.pieces import Action, Card, Side, Tile, Vehicle, among
from workbench.engine.state import State
from workbench.engine.verb import AimedAt, Printed, UsedBy, phrase

_TOO_FAR: Final = phrase("That is too far for {action} {value}, over the tiles that it may enter.")


def immobility(soldier: Card) -> str | None:
    # V2: an immobilised vehicle cannot Drive, Navigate or flee.
    seat = soldier.seat
    if seat is not None and seat.vehicle.immobilised():
        return phrase("{vehicle} is immobilised: repair it first.")
    return None


def _entry_refusal(tile: Tile, scouted_by: i64, reach: i64, under: Influence) -> str | None:
    """`scouted_by` is the side's bit, or 0 if the mover needs no scouting."""
    # V5: a tile admits every vehicle, only tracked ones, or none.
    if tile.access > reach:
        return phrase("That ground is closed to {vehicle}.")
    if tile.scouted & scouted_by != scouted_by:
        return phrase("{side} has not scouted {target}, and {action} enters only scouted tiles.")
    return phrase("{vehicle} cannot enter that tile now.") if under.closes(tile.index) else None  # M7


def place_vehicle(vehicle: Vehicle, tile: Tile) -> None:
    vehicle.tile = tile
    for seat in vehicle.seats:
        soldier = seat.soldier
        if soldier is not None:
            soldier.tile = tile


def _go(state: State, soldier: Card, tile: Tile) -> None:
    # A5: a seated soldier moves his vehicle.
    seat = soldier.seat
    if seat is None:
        soldier.tile = tile
    else:
        place_vehicle(seat.vehicle, tile)
    if state.occupation_counts:
        state.goals_touched = True


class Journey(Printed):
    """Up to X steps."""

    def __init__(
        self, number: i64, name: str, title: str, told: str, users: UsedBy, aim: AimedAt, *, anywhere: bool = False
    ) -> None:
        super().__init__(number, name, title, told, users, aim)
        self.needs_scouting: bool = not anywhere and aim is not AimedAt.ROUTE
        self.travels = aim is not AimedAt.SOLDIER_AND_TILE

    def traveller(self, side: Side, card: Card, move: i64) -> Card:
        return card if self.travels else side.cards[second_of(move)]

    def refusal(self, state: State, side: Side, card: Card) -> str | None:
        return immobility(card) if self.travels else None

    def nothing_to_aim_at(self) -> str:
        return phrase("{action} has no tile to go to. Move, Maneuver and Drive need scouted ground.")

    @abstractmethod
    def way(self, state: State, side: Side, card: Card, move: i64) -> list[Tile]:
        """The tiles that a move would enter."""
        raise NotImplementedError

    @abstractmethod
    def end(self, state: State, card: Card, move: i64) -> Tile:
        """The last of them."""
        raise NotImplementedError


class Going(Journey):
    """A1, A5: onto tiles that your side has scouted. A3: or onto any, scouting nothing. Only the end is named."""

    def offer(self, state: State, side: Side, card: Card, action: Action, moves: Moves) -> None:
        if immobility(card) is None:
            self.add_ends(state, side, card, action.value, pack(self.number, card.piece, 0, 0), moves)

    def add_ends(self, state: State, side: Side, soldier: Card, steps: i64, move: i64, moves: Moves) -> None:
        """Add `move` once for each tile that he can reach. The moves added are the queue of a breadth-first search."""
        scouted_by, reach = side.bit if self.needs_scouting else i64(0), soldier.reach()
        under = soldier.mover().influence
        state.visit += 1
        soldier.tile.visit = state.visit
        first = moves.count
        _add_neighbours(soldier.tile, state.visit, scouted_by, reach, under, move, moves)
        while steps > 1 and first < moves.count:
            steps -= 1
            last = moves.count
            for index in range(first, last):
                here = state.tiles[first_of(moves.at(index))]
                if not under.halts_on(here.index):  # M6
                    _add_neighbours(here, state.visit, scouted_by, reach, under, move, moves)
            first = last

    def aim_refusal(self, state: State, side: Side, card: Card, move: i64) -> str | None:
        soldier, end = self.traveller(side, card, move), self.end(state, card, move)
        if end is soldier.tile:
            return phrase("That is where the counter already stands.")
        too_far = None if 0 < len(self.way(state, side, card, move)) <= card.action(self.number).value else _TOO_FAR
        under = soldier.mover().influence
        return _entry_refusal(end, side.bit if self.needs_scouting else 0, soldier.reach(), under) or too_far

    def way(self, state: State, side: Side, card: Card, move: i64) -> list[Tile]:
        """A shortest one that is open, or none."""
        soldier, end = self.traveller(side, card, move), self.end(state, card, move)
        if among(end, soldier.tile.neighbours):
            return [end]
        scouted_by, reach = side.bit if self.needs_scouting else i64(0), soldier.reach()
        state.visit += 1
        soldier.tile.visit = state.visit
        under, ways = soldier.mover().influence, [[soldier.tile]]
        for way in ways:
            for tile in way[-1].neighbours:
                if tile is end:
                    return [*way[1:], end]
                if tile.visit != state.visit and _entry_refusal(tile, scouted_by, reach, under) is None:
                    tile.visit = state.visit
                    if not under.halts_on(tile.index):
                        ways.append([*way, tile])
        return []

    def end(self, state: State, card: Card, move: i64) -> Tile:
        return state.tiles[first_of(move)]

    def play(self, state: State, side: Side, card: Card, move: i64) -> None:
        _go(state, self.traveller(side, card, move), state.tiles[first_of(move)])


def _add_neighbours(
    here: Tile, visit: i64, scouted_by: i64, reach: i64, under: Influence, move: i64, moves: Moves
) -> None:
    for tile in here.neighbours:
        if tile.visit != visit and _entry_refusal(tile, scouted_by, reach, under) is None:
            tile.visit = visit
            moves.append(move | pack(0, 0, tile.index, 0))


class Maneuver(Going):
    """A4: another soldier of yours makes a Move X. He must be on foot and not suppressed."""

    def obeys(self, soldier: Card, card: Card) -> bool:
        return soldier is not card and soldier.status == c.READY and soldier.seat is None

    def offer(self, state: State, side: Side, card: Card, action: Action, moves: Moves) -> None:
        for soldier in side.soldiers:
            if self.obeys(soldier, card):
                order = pack(self.number, card.piece, 0, soldier.piece)
                self.add_ends(state, side, soldier, action.value, order, moves)

    def aim_refusal(self, state: State, side: Side, card: Card, move: i64) -> str | None:
        if not self.obeys(self.traveller(side, card, move), card):
            return phrase("Maneuver moves another of your soldiers, on foot and not suppressed.")
        return super().aim_refusal(state, side, card, move)


class Scouting(Journey):
    """A2, A5: never revisiting a tile or the starting one. Each new tile becomes scouted, and brings one Fog."""

    def offer(self, state: State, side: Side, card: Card, action: Action, moves: Moves) -> None:
        if immobility(card) is None:
            move = pack(self.number, card.piece, 0, 0)
            _add_routes(card.tile, action.value, card.reach(), card.mover().influence, move, 0, moves)

    def route_refusal(self, card: Card, route: list[Tile]) -> str | None:
        """In place of `aim_refusal`, since a move cannot hold tiles that do not touch."""
        visited, under = [card.tile], card.mover().influence
        for tile in route:
            if tile in visited:
                return phrase("A route enters no tile twice, and does not come back to its start.")
            if tile not in visited[-1].neighbours:
                return phrase("Each tile of a route must touch the one before it.")
            if len(visited) > 1 and under.halts_on(visited[-1].index):
                return phrase("{vehicle} must stop on a tile of this route, and cannot go on from it.")
            if refusal := _entry_refusal(tile, 0, card.reach(), under):
                return refusal
            visited.append(tile)
        return _TOO_FAR if len(route) > card.action(self.number).value else None

    def way(self, state: State, side: Side, card: Card, move: i64) -> list[Tile]:
        return route_tiles(card.tile, first_of(move))

    def end(self, state: State, card: Card, move: i64) -> Tile:
        tile, route = card.tile, first_of(move)
        while route:
            tile, route = first_step(tile, route), route >> STEP_BITS
        return tile

    def play(self, state: State, side: Side, card: Card, move: i64) -> None:
        tile, route = card.tile, first_of(move)
        new: i64 = 0
        while route:
            tile, route = first_step(tile, route), route >> STEP_BITS
            if not tile.scouted & side.bit:
                state.mark_scouted(side, tile)
                new += 1
        gain_fog(state, side, new)
        _go(state, card, tile)


def _add_routes(here: Tile, steps: i64, reach: i64, under: Influence, move: i64, shift: i64, moves: Moves) -> None:
    """Add `move` once for each way of going on from `here`."""
    here.visit = c.NONE  # A2: the route is on this tile, and may not come back to it
    step: i64 = 0
    for tile in here.neighbours:
        step += 1
        if tile.visit != c.NONE and _entry_refusal(tile, 0, reach, under) is None:
            longer = move | pack(0, 0, step << shift, 0)
            moves.append(longer)
            if steps > 1 and not under.halts_on(tile.index):  # M6
                _add_routes(tile, steps - 1, reach, under, longer, shift + STEP_BITS, moves)
    here.visit = 0


def first_step(start: Tile, route: i64) -> Tile:
    return start.neighbours[(route & STEP_MASK) - 1]


def route_tiles(start: Tile, route: i64) -> list[Tile]:
    tiles: list[Tile] = []
    while route:
        start, route = first_step(start, route), route >> STEP_BITS
        tiles.append(start)
    return tiles


MOVE: Final = Going(c.MOVE, "move", phrase("Move"), phrase("{card} moves to {tile}"), UsedBy.ON_FOOT, AimedAt.TILE)
SCOUT: Final = Scouting(
    c.SCOUT, "scout", phrase("Scout"), phrase("{card} scouts {route}"), UsedBy.ON_FOOT, AimedAt.ROUTE
)
STALK: Final = Going(
    c.STALK, "stalk", phrase("Stalk"), phrase("{card} stalks to {tile}"), UsedBy.ON_FOOT, AimedAt.TILE, anywhere=True
)
_MANEUVERS: Final = phrase("{card} maneuvers {piece} to {tile}")
MANEUVER: Final = Maneuver(
    c.MANEUVER, "maneuver", phrase("Maneuver"), _MANEUVERS, UsedBy.SOLDIER_OR_LEADER, AimedAt.SOLDIER_AND_TILE
)
DRIVE: Final = Going(c.DRIVE, "drive", phrase("Drive"), phrase("{card} drives to {tile}"), UsedBy.ABOARD, AimedAt.TILE)
NAVIGATE: Final = Scouting(
    c.NAVIGATE, "navigate", phrase("Navigate"), phrase("{card} navigates through {route}"), UsedBy.ABOARD, AimedAt.ROUTE
)
