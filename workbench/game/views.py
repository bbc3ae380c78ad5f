"""A position as plain dicts: all of it, or what one player may know."""

from typing import Any

from workbench.engine import codes as c
from workbench.engine.arrivals import next_to_place
from workbench.engine.events import is_ready
from workbench.engine.markers import Token
from workbench.engine.pieces import Card, Counter, Side, Vehicle
from workbench.engine.state import State
from workbench.engine.verbs import VERBS
from workbench.game.notation import offered
from workbench.game.tables import PILES, Tables

PHASES = ("bid", "play", "follow", "take", "assign", "over", "place")
STATUSES = ("ready", "suppressed", "waiting", "eliminated", "escaped")
ENDINGS = {c.BY_GOAL: "goal", c.BY_LIMIT: "limit", c.BY_RESIGNING: "resigned", c.BY_UMPIRE: "umpire"}
TOKEN_STATUSES = ("lying", "carried", "recovered")
OPEN_PILES = ("played", "supply", "removed")


def side_id(tables: Tables, side: int) -> str | None:
    return None if side == c.NONE else tables.sides[side]


def snapshot(tables: Tables, state: State) -> dict[str, Any]:
    return _position(tables, state, (0, 1))


def view(tables: Tables, state: State, viewer: int) -> dict[str, Any]:
    """What a side may know (P6). With NONE, what an onlooker may."""
    return {"side": side_id(tables, viewer)} | _position(tables, state, () if viewer == c.NONE else (viewer,))


def _position(tables: Tables, state: State, known: tuple[int, ...]) -> dict[str, Any]:
    """All that is public, and the secrets of the `known` sides. Nothing is put in and then blanked."""
    return {
        "round": state.round,
        "phase": PHASES[state.phase],
        "pending": _pending(tables, state),
        "to_move": side_id(tables, state.to_move),
        "initiative": tables.sides[state.holder],
        "over": state.phase == c.OVER,
        "winner": side_id(tables, state.winner),
        "ending": ENDINGS.get(state.ending),
        "legal": list(map(str, offered(tables, state))) if state.to_move in known else [],
        "structures": {
            name: "standing" if structure.standing else "destroyed"
            for name, structure in zip(tables.structures, state.structures, strict=True)
        },
        "exits": [way.opens.holds() for way in state.exits],
        "tracks": {tables.tracks[track.index]: track.value for track in state.special.tracks},
        "fired": {tables.events[event.index]: event.value for event in state.special.fired if event.value},
        "tokens": {tables.tokens[token.index]: _token(tables, token) for token in state.special.tokens},
        "modifiers": _in_force(tables, state),
        "armed": sorted({tables.events[event.index] for event in state.special.events if is_ready(event)}),
        "sides": {
            name: _public(tables, state, side) | (_secrets(tables, side) if side.index in known else {})
            for name, side in zip(tables.sides, state.sides, strict=True)
        },
    }


def _token(tables: Tables, token: Token) -> dict[str, str | None]:
    return {
        "status": TOKEN_STATUSES[token.status],
        "tile": None if token.status == c.RECOVERED else tables.tiles[token.place().index],
        "side": side_id(tables, token.side),
        "carrier": None if token.carrier is None else tables.cards[token.side][token.carrier.piece],
    }


def _in_force(tables: Tables, state: State) -> dict[str, list[str]]:
    """Modifier -> the sides for which its `while` holds."""
    found: dict[str, list[str]] = {}
    for modifier in state.special.modifiers:
        if modifier.in_force:
            found.setdefault(tables.modifiers[modifier.index], []).append(tables.sides[modifier.side.index])
    return found


def _pending(tables: Tables, state: State) -> dict[str, Any] | None:
    if state.phase == c.PLACING and (counter := next_to_place(state.sides[state.to_move])):
        return {"verb": "place", "counter": tables.piece(state.to_move, counter.piece)}
    if state.phase not in (c.FOLLOWING, c.TAKING, c.ASSIGNING):
        return None
    verb = VERBS[state.pending_verb].name
    if state.phase == c.ASSIGNING:
        return {"verb": verb, "vehicle": tables.vehicles[state.to_move][state.pending_piece]}
    return {"verb": verb, "card": tables.cards[state.to_move][state.pending_piece], "taken": state.taken}


def _pile(tables: Tables, side: Side, pile: str) -> dict[str, int]:
    counts = (getattr(card, pile) for card in side.cards)
    return {name: count for name, count in zip(tables.cards[side.index], counts, strict=True) if count}


def _secrets(tables: Tables, side: Side) -> dict[str, Any]:
    bid = None if side.bid == c.NONE else tables.cards[side.index][side.bid]
    return {"bid": bid} | {pile: _pile(tables, side, pile) for pile in PILES if pile not in OPEN_PILES}


def _public(tables: Tables, state: State, side: Side) -> dict[str, Any]:
    marked = [tile for tile in state.marked if tile.scouted & side.bit]
    return {
        "points": side.points,
        "casualties_inflicted": side.inflicted,
        "scouted": sorted(tables.tiles[tile.index] for tile in marked if tile.controller != side.index),
        "controlled": sorted(tables.tiles[tile.index] for tile in marked if tile.controller == side.index),
        "sizes": {pile: sum(getattr(card, pile) for card in side.cards) for pile in PILES},
        **{pile: _pile(tables, side, pile) for pile in OPEN_PILES},
        "units": {
            tables.cards[side.index][soldier.piece]: _unit(tables, side, soldier)
            for soldier in side.soldiers
            if soldier.status != c.UNPLACED
        },
        "vehicles": {tables.piece(side.index, each.piece): _vehicle(tables, side, each) for each in side.vehicles},
        "crews": _seats(tables, side),
    }


def _tile(tables: Tables, counter: Counter) -> str | None:
    return tables.tiles[counter.tile.index] if counter.on_board() else None


def _unit(tables: Tables, side: Side, soldier: Card) -> dict[str, Any]:
    aboard = None if soldier.seat is None else tables.piece(side.index, soldier.seat.vehicle.piece)
    return {"tile": _tile(tables, soldier), "aboard": aboard, "status": STATUSES[soldier.status]}


def _vehicle(tables: Tables, side: Side, vehicle: Vehicle) -> dict[str, Any]:
    status = "destroyed" if vehicle.status == c.ELIMINATED else STATUSES[vehicle.status]
    if vehicle.on_board() and vehicle.immobilised():
        status = "immobilised"
    return {"tile": _tile(tables, vehicle), "damage": vehicle.damage, "status": status}


def _seats(tables: Tables, side: Side) -> dict[str, dict[str, str]]:
    """Vehicle -> seat -> soldier."""
    return {
        tables.vehicles[side.index][vehicle.index]: {
            name: tables.cards[side.index][seat.soldier.piece]
            for name, seat in zip(tables.seats[side.index][vehicle.index], vehicle.seats, strict=True)
            if seat.soldier is not None
        }
        for vehicle in side.vehicles
    }
