"""The rules of `checks.rules` for planning: about the engine's pieces, one tile at a time, and each with a cost."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

from workbench.checks.facts import ON_TILES, Fact
from workbench.checks.position import engine_pieces
from workbench.checks.rule import Rule
from workbench.checks.rules import Rules
from workbench.engine import codes as c
from workbench.engine.markers import Token
from workbench.engine.pieces import Counter, Structure, Tile, Vehicle, VehicleSeat, find_action
from workbench.engine.special import Event
from workbench.engine.state import State
from workbench.game.tables import Tables

ALWAYS: Fact = ("always",)
SOME_CARD = ("can", "can_in_time", "bolsters", "may_leave")
"""The needs that any of several cards can meet. A plan must say which, so each gets a way of its own."""
_ROUNDS = {c.BOLSTER: 2.0, c.DISMOUNT: 0.2, c.MANEUVER: 1.1}
_DELAYS = {"afoot": 5.0, "free": 5.0, "out": 5.0, "hit": 0.1}
"""The cost of what comes about with no play of its own, through a loss."""


class Deed(NamedTuple):
    """A play of a card. The card is the one that the way's first need comes from."""

    verb: int
    subject: Counter | Structure | Token | Event | None
    pins: tuple[Counter, ...]
    seat: VehicleSeat | None
    start: Tile | None = None
    end: Tile | None = None


class Way(NamedTuple):
    needs: tuple[Fact, ...]
    step: Deed | None
    cost: float


def _cost(fact: Fact, needs: tuple[Fact, ...], deed: Deed | None) -> float:
    """Roughly the rounds that a way takes."""
    if deed is None:
        if fact[0] == "dead":
            return (fact[1].integrity - fact[1].damage if isinstance(fact[1], Vehicle) else 1) / 3
        return 1.0 if fact[0] in ("off", "leaves") and needs[0][0] == "gone" else _DELAYS.get(fact[0], 0.0)
    doer = needs[0][1]
    if isinstance(doer, Vehicle):
        values = (each.value for seat in doer.seats for each in seat.actions if each.verb == deed.verb)
        return 0.45 / int(max(values, default=1))
    if deed.verb in _ROUNDS or (deed.verb == c.BOARD and not deed.seat):
        return _ROUNDS.get(deed.verb, 0.5)
    action = find_action(doer.on_foot, deed.verb)
    gain = action.value if action and action.rule.travels else 2 if deed.seat else 1
    return float(1 / (gain * (max(1, doer.in_use()) + doer.supply / 4)))


class Ways:
    def __init__(self, rules: Rules, tables: Tables, state: State, tiles: list[Tile]) -> None:
        self._rules, self._within = rules, set(tiles)
        self._pieces = engine_pieces(rules, tables, state) | dict(zip(tables.tiles, state.tiles, strict=True))
        self._bits = {tile: rules.geography.spot(tables.tiles[tile.index]) for tile in tiles}
        self._names = {piece: name for name, piece in self._pieces.items()}
        self._on_any_tile = cache(self._translated)

    def _fact(self, fact: Fact) -> Fact:
        return (fact[0], *(self._pieces.get(each, each) for each in fact[1:]))

    def _by_each_card(self, rule: Rule) -> Iterator[tuple[tuple[Fact, ...], int, tuple[object, ...]]]:
        """A rule's needs, tiles and pins, for each card that could play it."""
        if not rule.needs or rule.needs[0][0] not in SOME_CARD:
            yield rule.needs, rule.on, rule.pins
            return
        for each in self._rules.giving(rule.needs[0]):
            # A card that needs a seat or a place must keep it.
            pins = (each.needs[0][1], *rule.pins) if each.needs[1:] else rule.pins
            yield (*each.needs, *rule.needs[1:]), each.on & rule.on, pins

    def _translated(self, fact: Fact) -> list[tuple[Way, int, Fact | None]]:
        found: list[tuple[Way, int, Fact | None]] = []
        piece: Callable[[object], Any] = self._pieces.get
        for rule in self._rules.giving((fact[0], *(self._names.get(each, each) for each in fact[1:]))):
            for wanted, on, pins in self._by_each_card(rule):
                # The search finds out by playing whether there is time.
                needs = tuple(self._fact(need) for need in wanted if need[0] != "in_time") or (ALWAYS,)
                pinned = tuple(map(piece, pins))
                step = None if rule.verb == c.NONE else Deed(rule.verb, piece(rule.subject), pinned, piece(rule.seat))
                if on:
                    before = rule.before and self._fact(rule.before)
                    found.append((Way(needs, step, _cost(fact, needs, step)), on, before))
        return found

    def of(self, fact: Fact) -> Iterator[Way]:
        if isinstance(fact[-1], Tile) and fact[-1] not in self._within:
            return
        placed = fact[0] in ON_TILES
        for way, on, before in self._on_any_tile(fact[:-1] if placed else fact):
            if not placed and not any(need[0] in ON_TILES for need in way.needs):
                yield way
                continue
            tiles: Iterable[Any] = fact[-1:] if placed else self._bits
            for tile in (each for each in tiles if self._bits[each] & on):
                needs: list[Fact] = [(*need, tile) if need[0] in ON_TILES else need for need in way.needs]
                if before is None:
                    yield Way(tuple(needs), way.step, way.cost)
                    continue
                for start in tile.neighbours:
                    step = way.step and Deed(*way.step[:4], start, tile)
                    yield Way((needs[0], (*before, start), *needs[1:]), step, way.cost)
