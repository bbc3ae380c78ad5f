"""From the engine's moves to text, and from text to its moves."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TypeVar, assert_never

from workbench.engine import codes as c
from workbench.engine.legal import legal_moves
from workbench.engine.movement import route_tiles
from workbench.engine.moves import FIRST_VEHICLE, card_of, first_of, kind_of, pack, second_of
from workbench.engine.pieces import Tile
from workbench.engine.state import State
from workbench.engine.verb import AimedAt, UsedBy
from workbench.engine.verbs import NAMED, rule_of
from workbench.game.move import PLACE, Move, as_card_play
from workbench.game.tables import Tables
from workbench.model import limits
from workbench.model.names import side_name
from workbench.model.values import is_number, shown, whole
from workbench.text.errors import MalformedMoveError
from workbench.text.messages import Message, msg, nearest, suggesting

V = TypeVar("V")

_move = lru_cache(maxsize=20_000)(Move)


def spell(tables: Tables, state: State, code: int) -> Move:
    """The text of a move that the side to move could make now."""
    side, verb, first = state.to_move, rule_of(code), first_of(code)
    card = tables.cards[side][card_of(code)]
    match verb.aim:
        case AimedAt.NOTHING:
            aim = []
        case AimedAt.CARD | AimedAt.OCCUPANT:
            aim = [card]
        case AimedAt.TILE:
            aim = [tables.tiles[first]]
        case AimedAt.ROUTE:
            aim = [tables.tiles[tile.index] for tile in route_tiles(state.sides[side].cards[card_of(code)].tile, first)]
        case AimedAt.SOLDIER_AND_TILE:
            aim = [tables.cards[side][second_of(code)], tables.tiles[first]]
        case AimedAt.COUNT:
            aim = [str(first)]
        case AimedAt.VEHICLE:
            aim = [tables.vehicles[side][first]]
        case AimedAt.SEAT:
            aim = [tables.vehicles[side][first], tables.seats[side][first][second_of(code)]]
        case AimedAt.TARGET:
            aim = [tables.piece(1 - side, first)]
        case AimedAt.TOKEN:
            aim = [tables.tokens[first]]
        case AimedAt.EVENT:
            aim = [tables.events[first]]
        case AimedAt.COUNTER_AND_TILE:
            aim = [tables.piece(side, second_of(code)), tables.tiles[first]]
        case AimedAt.ARRIVAL:
            aim = [tables.tiles[first - 1]] if first else []
        case unknown:
            assert_never(unknown)
    move = _move(" ".join([tables.sides[side], *([] if verb.users is UsedBy.SIDE else [card]), verb.name, *aim]))
    return as_card_play(move) if card == PLACE else move


def offered(tables: Tables, state: State) -> dict[Move, int]:
    """The legal moves, each with the engine's int for it."""
    return {spell(tables, state, code): code for code in legal_moves(state)}


def look_up(name: str, known: Mapping[str, V], unknown: Message) -> V:
    """What an id stands for, forgiving letter case where only one thing can be meant."""
    if name in known:
        return known[name]
    alike = [key for key in known if key.casefold() == name.casefold()]
    if len(alike) == 1:
        return known[alike[0]]
    raise MalformedMoveError(suggesting(unknown, nearest(name, known)))


def _index(name: str, ids: list[str], unknown: Message) -> int:
    return look_up(name, {each: index for index, each in enumerate(ids)}, unknown)


class Reader:
    """Finds the number of each id in a move, or refuses the move as malformed."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables

    def side(self, name: str) -> int:
        return look_up(name, self.tables.side_numbers, msg('There is no side "{id}".', id=name))

    def tile(self, name: str) -> int:
        return look_up(name, self.tables.tile_numbers, msg('There is no tile "{id}".', id=name))

    def structure(self, name: str) -> int:
        return look_up(name, self.tables.structure_numbers, msg('There is no structure "{id}".', id=name))

    def token(self, name: str) -> int:
        return _index(name, self.tables.tokens, msg('There is no token "{id}".', id=name))

    def track(self, name: str) -> int:
        return _index(name, self.tables.tracks, msg('There is no track "{id}".', id=name))

    def event(self, name: str) -> int:
        return _index(name, self.tables.events, msg('There is no event "{id}".', id=name))

    def _who(self, side: int) -> object:
        return side_name(self.tables.scenario, self.tables.sides[side])

    def card(self, side: int, name: str) -> int:
        unknown = msg('{side} has no card "{id}" in this scenario.', side=self._who(side), id=name)
        return look_up(name, self.tables.card_numbers[side], unknown)

    def vehicle(self, side: int, name: str) -> int:
        """Its index among the side's vehicles."""
        unknown = msg('{side} has no vehicle "{id}" in this scenario.', side=self._who(side), id=name)
        return look_up(name, self.tables.vehicle_numbers[side], unknown) - FIRST_VEHICLE

    def seat(self, side: int, vehicle: int, name: str) -> int:
        unknown = msg('{vehicle} has no seat "{id}".', vehicle=self.tables.vehicles[side][vehicle], id=name)
        return _index(name, self.tables.seats[side][vehicle], unknown)

    def piece(self, side: int, name: str, *, or_structure: bool = False) -> int:
        known = self.tables.card_numbers[side] | self.tables.vehicle_numbers[side]
        unknown = msg('{side} has no soldier or vehicle "{id}" in this scenario.', side=self._who(side), id=name)
        return look_up(name, known | self.tables.structure_numbers if or_structure else known, unknown)

    @staticmethod
    def number(text: str, lowest: int = 0) -> int:
        if not is_number(text) or not lowest <= whole(text) <= limits.COUNT:
            words = {"low": lowest, "high": limits.COUNT, "value": shown(text)}
            raise MalformedMoveError(msg("Expected a number from {low} to {high}, but found {value}.", **words))
        return whole(text)


def read(tables: Tables, state: State, move: Move) -> tuple[int, int, list[Tile]]:
    """A player's move, legal or not, as its side, its int with no route in it, and the tiles of its route."""
    reader = Reader(tables)
    side = reader.side(move.side)
    if state.phase != c.PLACING and PLACE in tables.card_numbers[side]:
        move = as_card_play(move)
    verb, words = NAMED[move.verb], move.arguments
    card = 0 if move.card is None else reader.card(side, move.card)
    first = second = 0
    route = []
    match verb.aim:
        case AimedAt.NOTHING | AimedAt.CARD | AimedAt.OCCUPANT:
            pass
        case AimedAt.TILE:
            first = reader.tile(words[0])
        case AimedAt.ROUTE:
            route = [state.tiles[reader.tile(word)] for word in words]
        case AimedAt.SOLDIER_AND_TILE:
            second, first = reader.card(side, words[0]), reader.tile(words[1])
        case AimedAt.COUNT:
            first = reader.number(words[0])
        case AimedAt.VEHICLE:
            first = reader.vehicle(side, words[0])
        case AimedAt.SEAT:
            first = reader.vehicle(side, words[0])
            second = reader.seat(side, first, words[1])
        case AimedAt.TARGET:
            first = reader.piece(1 - side, words[0], or_structure=True)
        case AimedAt.TOKEN:
            first = reader.token(words[0])
        case AimedAt.EVENT:
            first = reader.event(words[0])
        case AimedAt.COUNTER_AND_TILE:
            second, first = reader.piece(side, words[0]), reader.tile(words[1])
        case AimedAt.ARRIVAL:
            first = reader.tile(words[0]) + 1 if words else 0
        case unknown:
            assert_never(unknown)
    return side, pack(verb.number, card, first, second), route


def find_legal(state: State, side: int, code: int, route: list[Tile]) -> int | None:
    """The engine's int for what `read` gave, if that move may be made now."""
    if side != state.to_move:
        return None
    legal = legal_moves(state)
    if not route:
        return code if code == c.RESIGN or code in legal else None
    start = state.sides[side].cards[card_of(code)].tile
    alike = (each for each in legal if kind_of(each) == code)
    return next((each for each in alike if route_tiles(start, first_of(each)) == route), None)
