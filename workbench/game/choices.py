"""The legal moves, as a player comes to them: a card, then one of its actions, then each tile or target in turn."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, assert_never, cast

from workbench.engine import codes as c
from workbench.engine.state import State
from workbench.engine.support import Taking
from workbench.engine.verb import AimedAt, Printed
from workbench.engine.verbs import NAMED, VERBS
from workbench.game.move import UMPIRE, Move
from workbench.game.tables import Tables
from workbench.model.action import VERB_TITLES
from workbench.text.messages import Message, msg, word

Wanted = Literal["tile", "route", "target", "piece", "seat", "count"]
"""What is picked next. A target is the enemy's, and a piece the side's own."""


class Ability(NamedTuple):
    verb: str
    value: int | None = None
    squad: str | None = None

    @property
    def words(self) -> str:
        return " ".join(word(part) for part in (VERB_TITLES[self.verb], self.value, self.squad) if part is not None)

    @property
    def glyph(self) -> str:
        return NAMED[self.verb].glyph

    @property
    def printed(self) -> bool:
        return isinstance(NAMED[self.verb], Printed)

    @property
    def follows(self) -> bool:
        """Whether it may come after a change of seat, or an arrival."""
        return c.FOLLOWING in NAMED[self.verb].phases


def abilities(tables: Tables, state: State, side: str, card: str) -> list[Ability]:
    """What is worth showing on a card, whether or not it can be done now: its own actions, its seat's, and the rest."""
    owner = state.sides[tables.side_numbers[side]]
    held = owner.cards[tables.card_numbers[owner.index][card]]
    if held is owner.fog:
        return []
    found = {
        action.verb: Ability(action.rule.name, action.value or None, tables.squad(action.squad))
        for action in [*held.printed, *held.actions]
    }
    here = held.on_board()
    others = {
        "enter": held.awaits_play(),
        "rally": held.status == c.SUPPRESSED,
        "flee": here and any(way.side is owner and way.tile is held.tile for way in state.exits),
        "board": here and any(each.on_board() and each.tile is held.tile and each.seats for each in owner.vehicles),
        "dismount": here and held.seat is not None,
        "hunker": True,
    }
    return [*found.values(), *(Ability(verb) for verb, shown in others.items() if shown)]


def copies_to_take(tables: Tables, state: State, card: str) -> int:
    """How many of a card lie where the action that is taking cards takes them from."""
    held = state.sides[state.to_move].cards[tables.card_numbers[state.to_move][card]]
    return cast(Taking, VERBS[state.pending_verb]).copies(held)


@dataclass(frozen=True)
class Aim:
    """A move half made: the card, its action, and the arguments picked so far."""

    side: str
    card: str
    verb: str
    picked: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        return " ".join([self.side, self.card, self.verb, *self.picked])

    @property
    def wants(self) -> Wanted:
        return self._next()[0]

    @property
    def question(self) -> Message:
        return self._next()[1]

    def _next(self) -> tuple[Wanted, Message]:
        match NAMED[self.verb].aim:
            case AimedAt.TILE:
                return "tile", msg("pick a tile")
            case AimedAt.ROUTE if self.picked:
                return "route", msg("pick the next tile, or stop")
            case AimedAt.ROUTE:
                return "route", msg("pick the route, tile by tile")
            case AimedAt.SOLDIER_AND_TILE:
                return ("tile", msg("pick a tile")) if self.picked else ("piece", msg("pick a soldier"))
            case AimedAt.TARGET:
                return "target", msg("pick a target")
            case AimedAt.VEHICLE | AimedAt.SEAT:
                return ("seat", msg("pick a seat")) if self.picked else ("piece", msg("pick a vehicle"))
            case AimedAt.COUNT:
                return "count", msg("how many cards?")
            case AimedAt.NOTHING | AimedAt.CARD | AimedAt.OCCUPANT:
                raise ValueError(f"There is nothing to pick for {self.verb}.")
            case unknown:
                assert_never(unknown)

    def moves(self, legal: Iterable[Move]) -> list[Move]:
        """The legal moves that this could still become."""
        start = (self.card, self.verb, self.picked)
        return [move for move in legal if (move.card, move.verb, move.arguments[: len(self.picked)]) == start]

    def options(self, legal: Iterable[Move]) -> list[str]:
        """What may be picked next."""
        at = len(self.picked)
        return list(dict.fromkeys(move.arguments[at] for move in self.moves(legal) if len(move.arguments) > at))

    def then(self, option: str) -> "Aim":
        return replace(self, picked=(*self.picked, option))

    def back(self) -> "Aim | None":
        return replace(self, picked=self.picked[:-1]) if self.picked else None


def _aimed_at(move: Move | Aim) -> AimedAt:
    return AimedAt.NOTHING if move.side == UMPIRE else NAMED[move.verb].aim


def actor_of(move: Move | Aim) -> str | None:
    """Who moves or acts: the card, or the soldier whom it maneuvers."""
    words = move.picked if isinstance(move, Aim) else move.arguments
    return words[0] if words and _aimed_at(move) is AimedAt.SOLDIER_AND_TILE else move.card


def tiles_named(move: Move) -> tuple[str, ...]:
    aim = _aimed_at(move)
    if aim is AimedAt.SOLDIER_AND_TILE:
        return move.arguments[1:]
    return move.arguments if aim in (AimedAt.TILE, AimedAt.ROUTE) else ()
