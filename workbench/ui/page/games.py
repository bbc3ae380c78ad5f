"""The games that a page offers: against the veteran, at one screen, and between two towns."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple, Self

from workbench.engine import codes as c
from workbench.game.keeping import Keeper
from workbench.game.move import UMPIRE, Move
from workbench.game.notation import offered
from workbench.game.session import Session, Step
from workbench.game.tables import Tables
from workbench.game.timeline import Timeline
from workbench.model.record import Answers, Record
from workbench.text.errors import IllegalMoveError
from workbench.text.messages import Message, msg
from workbench.ui.table.authority import Authority
from workbench.ui.table.players import Participant

Way = Literal["veteran", "screen", "towns"]


def _tells(step: Step) -> bool:
    return any(event.kind in ("draw", "die", "bid") for event in step.events)


class PageGame(Authority):
    """Its result goes to the designer, so a move that has shown a card or a die cannot be taken back."""

    def __init__(self, tables: Tables, seed: int, way: Way, side: str) -> None:
        """`side` is that of the person at this screen, unless both are."""
        bots = {each: "veteran" if way == "veteran" and each != side else None for each in tables.sides}
        seats = {each: Participant(bot) for each, bot in bots.items()}
        super().__init__(Timeline(Session(tables, seed, {}, ())), seats, Keeper(Path()), players={})
        self.way, self.side, self.seed = way, side, seed
        self.answers = Answers(side=None if way == "screen" else side)

    @property
    def hopeless(self) -> dict[str, Message]:
        """Nobody gives up for a player who is not at the screen, as that one may still hold out for a draw."""
        found = super().hopeless if self.asked in self.people else {}
        return found if found.keys() & set(self.people) else {}

    @property
    def can_undo(self) -> bool:
        if self.replaying or self.over:
            return False
        for step in reversed(self.timeline.steps):
            if _tells(step):
                break
            if self._is_undone_alone(step):
                return True
        return False

    def undo(self) -> None:
        super().undo()
        self.timeline.undone.clear()

    @property
    def decisions(self) -> list[Move]:
        """What the players have chosen, in the order in which they did."""
        return [step.move for step in self.timeline.steps]

    def returned(self) -> Record:
        players = {side: seat.label for side, seat in self.seats.items()}
        said = self.answers != Answers(side=self.answers.side)
        return self.timeline.record(players).replace(answers=[self.answers] * said)

    def saved(self) -> dict[str, Any]:
        """For the browser to keep."""
        return {
            "way": self.way,
            "side": self.side,
            "seed": self.seed,
            "decisions": self.decisions,
            "notes": [(note.text, note.move) for note in self.timeline.notes],
            "names": {side: seat.name for side, seat in self.seats.items() if seat.name},
            "answers": dict(self.answers),
            "round": self.session.state.round,
            "asked": self.asked,
            "begun": self.begun or self.way == "towns",
        }

    def take_up(self, saved: dict[str, Any]) -> Self:
        for move in map(Move, saved["decisions"]):
            self.submit(move.side, move)
        for text, at in saved["notes"]:
            self.timeline.pin(text, at)
        self.seats |= {side: Participant(name=name) for side, name in saved["names"].items()}
        self.answers = Answers(**saved["answers"])
        return self


class Decision(NamedTuple):
    player: str
    move: Move
    place: int | None
    """Among the choices. Resigning and rulings have none."""


class TownsGame(PageGame):
    """Each of two pages holds the whole game, and shows one side of it. One player at a time has it in hand.

    Bids are secret, so their order does not matter: whoever has the game bids at once, even if the rules would ask the
    other side first. That bid is `sealed` until its turn comes, which saves two codes in many rounds.
    """

    def __init__(self, tables: Tables, seed: int, side: str, inviter: str) -> None:
        super().__init__(tables, seed, "towns", side)
        self.inviter = inviter
        self.sealed: Move | None = None
        self.made: list[Decision] = []

    @property
    def people(self) -> tuple[str, ...]:
        return (self.side,)

    @property
    def decisions(self) -> list[Move]:
        return [each.move for each in self.made]

    @property
    def _last_to_decide(self) -> str:
        return self.made[-1].player if self.made else self.inviter

    @cached_property
    def early_bids(self) -> dict[Move, int]:
        """Those that the last to decide will be offered once the other side has bid, whatever it bids."""
        session, side = self.session, self.tables.side_numbers[self._last_to_decide]
        if self.sealed or session.state.phase != c.BIDDING or session.state.to_move == side:
            return {}
        session.play(next(iter(offered(self.tables, session.state).values())))
        follows = session.state.phase == c.BIDDING and session.state.to_move == side
        bids = offered(self.tables, session.state) if follows else {}
        session.undo()
        return bids

    @property
    def asked(self) -> str | None:
        return self._last_to_decide if self.early_bids else super().asked

    def legal(self, seat: str | None) -> dict[Move, int]:
        return self.early_bids if self.early_bids and seat == self.asked else super().legal(seat)

    @property
    def hopeless(self) -> dict[str, Message]:
        return {} if self.early_bids else super().hopeless

    @property
    def choices(self) -> list[Move]:
        return sorted(self.legal(self.asked))

    def view(self, seats: Sequence[str], moves: int) -> dict[str, Any]:
        position = super().view(seats, moves)
        if moves == len(self.timeline.steps):
            position["to_move"] = self.asked
            if self.sealed and self.sealed.side in seats:
                position["sides"][self.sealed.side]["bid"] = self.sealed.card
        return position

    def submit(self, seat: str, move: Move) -> None:
        """Only the player at this screen submits moves. The other's come in codes, through `decide`."""
        if self.asked != self.side:
            raise IllegalMoveError(msg("No move can be made now."))
        self.decide(move)

    def decide(self, move: Move) -> None:
        """A decision of whoever has the game."""
        player, choices = self.asked or "", self.choices
        if move in self.early_bids:
            self.sealed = move
        elif self.early_bids or move.side not in (player, UMPIRE):
            raise IllegalMoveError(msg("No move can be made now."))
        else:
            super().submit(move.side, move)
            if self.sealed and super().asked in (self.sealed.side, None):
                bid, self.sealed = self.sealed, None
                with suppress(IllegalMoveError):  # a ruling has taken the card, or the game is over
                    super().submit(bid.side, bid)
        self.made.append(Decision(player, move, choices.index(move) if move in choices else None))
        vars(self).pop("early_bids", None)

    @property
    def can_undo(self) -> bool:
        """Once the game has been handed over, its code may have been sent."""
        return bool(self.made) and self.asked == self.side == self._last_to_decide and super().can_undo

    def undo(self) -> None:
        if self.can_undo:
            self.timeline.undo()
            self.timeline.undone.clear()
            self.made.pop()
            vars(self).pop("early_bids", None)

    def saved(self) -> dict[str, Any]:
        return super().saved() | {"inviter": self.inviter}

    def take_up(self, saved: dict[str, Any]) -> Self:
        for move in saved["decisions"]:
            self.decide(Move(move))
        return super().take_up(saved | {"decisions": []})


def new_game(tables: Tables, seed: int, way: Way, side: str) -> PageGame:
    return TownsGame(tables, seed, side, inviter=side) if way == "towns" else PageGame(tables, seed, way, side)


def restored(tables: Tables, saved: dict[str, Any]) -> PageGame:
    if saved["way"] == "towns":
        return TownsGame(tables, saved["seed"], saved["side"], saved["inviter"]).take_up(saved)
    return PageGame(tables, saved["seed"], saved["way"], saved["side"]).take_up(saved)
