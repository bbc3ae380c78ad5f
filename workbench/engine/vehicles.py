"""Seats and repairs: V3 and A13. V1 and V2 are in `combat`, V4 in `pieces`, and V5 in `movement`."""

from typing import Final

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine.combat import OFF_THE_BOARD, same_tile_refusal, set_damage
from workbench.engine.moves import Moves, first_of, pack, second_of
from workbench.engine.pieces import Action, Card, Side, Vehicle, VehicleSeat
from workbench.engine.state import State
from workbench.engine.verb import AimedAt, Printed, UsedBy, Verb, phrase


def seat_refusal(soldier: Card, seat: VehicleSeat) -> str | None:
    # V3: seats hold one soldier each, and some are kept for a squad.
    if seat.soldier is not None:
        return phrase("That seat is taken.")
    return None if seat.suits(soldier) else phrase("That seat is for another squad.")


def _beside_refusal(soldier: Card, vehicle: Vehicle) -> str | None:
    return same_tile_refusal(soldier, vehicle.tile) if vehicle.on_board() else OFF_THE_BOARD


class Boarding(Verb):
    """V3: before acting, he may take an empty seat of a friendly vehicle on his tile, his own included."""

    def offer(self, side: Side, card: Card, moves: Moves) -> None:
        for vehicle in side.vehicles:
            if _beside_refusal(card, vehicle) is None:
                for seat in vehicle.seats:
                    if seat_refusal(card, seat) is None:
                        moves.append(pack(self.number, card.piece, vehicle.index, seat.index))

    def aim_refusal(self, state: State, side: Side, card: Card, move: i64) -> str | None:
        vehicle = side.vehicles[first_of(move)]
        return _beside_refusal(card, vehicle) or seat_refusal(card, vehicle.seats[second_of(move)])

    def play(self, state: State, side: Side, card: Card, move: i64) -> None:
        card.sit(side.vehicles[first_of(move)].seats[second_of(move)])
        state.ask(c.FOLLOWING, self.number, card.piece)


class Dismount(Verb):
    """V3: or he may get out."""

    def play(self, state: State, side: Side, card: Card, move: i64) -> None:
        card.sit(None)
        state.ask(c.FOLLOWING, self.number, card.piece)


_BOARDS: Final = phrase("{card} boards {piece} ({seat})")
BOARD: Final = Boarding(c.BOARD, "board", phrase("Take a seat"), _BOARDS, UsedBy.SOLDIER, AimedAt.SEAT, "wheel")
DISMOUNT: Final = Dismount(
    c.DISMOUNT, "dismount", phrase("Dismount"), phrase("{card} dismounts"), UsedBy.ABOARD, AimedAt.NOTHING, "wheel"
)


class Repair(Printed):
    """A13: one of your vehicles on your tile loses X damage, or all that it has."""

    def offer(self, state: State, side: Side, card: Card, action: Action, moves: Moves) -> None:
        for vehicle in side.vehicles:
            move = pack(self.number, card.piece, vehicle.index, 0)
            if self.aim_refusal(state, side, card, move) is None:
                moves.append(move)

    def aim_refusal(self, state: State, side: Side, card: Card, move: i64) -> str | None:
        vehicle = side.vehicles[first_of(move)]
        undamaged = None if vehicle.damage else phrase("{target} has no damage to repair.")
        return _beside_refusal(card, vehicle) or undamaged

    def play(self, state: State, side: Side, card: Card, move: i64) -> None:
        vehicle = side.vehicles[first_of(move)]
        set_damage(state, side, vehicle, max(0, vehicle.damage - card.action(self.number).value))


REPAIR: Final = Repair(
    c.REPAIR, "repair", phrase("Repair"), phrase("{card} repairs {piece}"), UsedBy.SOLDIER, AimedAt.VEHICLE
)
