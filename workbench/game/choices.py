"""The legal moves, as a player comes to them: a card, then one of its actions, then each tile or target in turn."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from workbench.engine import codes as c
from workbench.engine.state import State
from workbench.game.move import VERB_NAMES, Move
from workbench.game.tables import Tables
from workbench.model.action import WITH_DICE, WITH_ROUTE

JOURNEYS = ("move", "stalk", "drive", "scout", "navigate", "maneuver")
ROUTES, SHOTS = WITH_ROUTE, WITH_DICE


class Ability(NamedTuple):
    verb: str
    value: int | None = None
    squad: str | None = None


def abilities(tables: Tables, state: State, side: str, card: str) -> list[Ability]:
    """What is worth showing on a card, whether or not it can be done now: its own actions, its seat's, and the rest."""
    index = tables.side_numbers[side]
    owner, army = state.sides[index], tables.scenario.army(side)
    held = owner.cards[tables.card_numbers[index][card]]
    if held is owner.fog:
        return []
    written = list(army.cards[card].actions)
    found = {each.name: Ability(each.name, each.value, each.squad) for each in written}
    if seat := held.seat:
        vehicle = seat.vehicle.index
        written += (
            army.vehicles[tables.vehicles[index][vehicle]].seats[tables.seats[index][vehicle][seat.index]].actions
        )
        for action in held.actions:
            verb = VERB_NAMES[action.verb]
            squads = (each.squad for each in written if (each.name, each.value) == (verb, action.value) and each.squad)
            found[verb] = Ability(verb, action.value or None, None if action.squad == c.NONE else next(squads))
    here = held.on_board()
    others = {
        "enter": held.status == c.WAITING and held.enters == c.ON_PLAY,
        "rally": held.status == c.SUPPRESSED,
        "flee": here and any(way.side is owner and way.tile is held.tile for way in state.exits),
        "board": here and any(each.on_board() and each.tile is held.tile and each.seats for each in owner.vehicles),
        "dismount": here and seat is not None,
        "hunker": True,
    }
    return [*found.values(), *(Ability(verb) for verb, shown in others.items() if shown)]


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
