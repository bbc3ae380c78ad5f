"""What describes a verb. Each one's description stands with its rules, in the files that `verbs` lists."""

from __future__ import annotations

from abc import abstractmethod
from enum import Enum, auto
from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine.moves import Moves, pack

if TYPE_CHECKING:
    from workbench.engine.pieces import Action, Card, Side
    from workbench.engine.state import State


def phrase(template: str) -> str:
    """Marks English text for the catalogues. `game.notation` fills in a refusal, and `game.log` a move."""
    return template


FORBIDDEN: Final = phrase("{card} may not use {action} now.")


class AimedAt(Enum):
    """What follows the verb when a move is written. `moves` says how the engine holds it."""

    NOTHING = ""
    TILE = "TILE"
    ROUTE = "TILE..."
    SOLDIER_AND_TILE = "SOLDIER TILE"
    TARGET = "TARGET"
    VEHICLE = "VEHICLE"
    SEAT = "VEHICLE SEAT"
    COUNT = "N"
    CARD = "CARD"
    OCCUPANT = "SOLDIER"
    TOKEN = "TOKEN"
    EVENT = "EVENT"
    COUNTER_AND_TILE = "COUNTER TILE"
    ARRIVAL = "[TILE]"  # D4: only where there is a choice


class UsedBy(Enum):
    """Who may use a verb."""

    SIDE = auto()  # no card is played
    ANY_CARD = auto()  # but Fog
    WAITING = auto()  # a soldier who arrives on play
    SUPPRESSED = auto()
    SOLDIER = auto()  # one who is ready, on foot or aboard
    SOLDIER_OR_LEADER = auto()  # P2: or an aircraft
    ON_FOOT = auto()
    ABOARD = auto()


class Verb:
    """`name` is its notation, `title` its label, `told` its line in the log, and `glyph` the name of its picture."""

    def __init__(self, number: i64, name: str, title: str, told: str, users: UsedBy, aim: AimedAt, glyph: str) -> None:
        self.number = number
        self.name = name
        self.title = title
        self.told = told
        self.users = users
        self.aim = aim
        self.glyph = glyph
        self.phases: list[int] = [c.PLAYING]
        # R3: whether the card goes into the play area.
        self.spends_card: bool = users is not UsedBy.SIDE and users is not UsedBy.ANY_CARD

    def refusal(self, state: State, side: Side, card: Card) -> str | None:
        """Why one of its users cannot use it now, whatever it is aimed at."""
        return None

    def aim_refusal(self, state: State, side: Side, card: Card, move: i64) -> str | None:
        """Why it cannot be aimed as this move aims it."""
        return None

    def nothing_to_aim_at(self) -> str:
        return phrase("There is nothing to use this on.")

    @abstractmethod
    def play(self, state: State, side: Side, card: Card, move: i64) -> None:
        """Its effect."""
        raise NotImplementedError


class Decision(Verb):
    """A side's move that plays no card."""

    def __init__(self, number: i64, name: str, told: str, phases: list[int], aim: AimedAt = AimedAt.NOTHING) -> None:
        super().__init__(number, name, "", told, UsedBy.SIDE, aim, "")
        self.phases = phases


class Printed(Verb):
    """An action that a card or a seat can print: with a value X if it is `valued`, and perhaps with a `squad`."""

    def __init__(
        self,
        number: i64,
        name: str,
        title: str,
        told: str,
        users: UsedBy,
        aim: AimedAt = AimedAt.NOTHING,
        *,
        valued: bool = True,
        squad: bool = False,
        from_seat: bool = True,
        glyph: str = "",
    ) -> None:
        super().__init__(number, name, title, told, users, aim, glyph or name)
        self.phases = [c.PLAYING, c.FOLLOWING]
        self.valued = valued
        self.squad = squad
        self.from_seat: bool = from_seat and users is not UsedBy.ON_FOOT  # V4
        self.travels = False  # whether it moves the card's own soldier, or his vehicle

    def drives(self) -> bool:
        return self.travels and self.users is UsedBy.ABOARD

    @abstractmethod
    def offer(self, state: State, side: Side, card: Card, action: Action, moves: Moves) -> None:
        """Add each way in which a card that has this action can use it."""
        raise NotImplementedError


class Unaimed(Printed):
    def offer(self, state: State, side: Side, card: Card, action: Action, moves: Moves) -> None:
        if self.refusal(state, side, card) is None:
            moves.append(pack(self.number, card.piece, 0, 0))
