"""A game with its players: who may see what, whose turn it is to act, and keeping it in the journal."""

import secrets
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from workbench.engine import codes as c
from workbench.game import views
from workbench.game.entering import Entering
from workbench.game.journal import THEN, Keeper, journal_folder
from workbench.game.move import UMPIRE, Move
from workbench.game.session import Session, Step
from workbench.game.timeline import Timeline
from workbench.model.record import Record
from workbench.text.errors import IllegalMoveError
from workbench.text.messages import Message, msg
from workbench.ui.table.players import Player


class Sitting:
    def __init__(
        self, timeline: Timeline, seats: Mapping[str, Player], keeper: Keeper, *, players: Mapping[str, str]
    ) -> None:
        """`players` are those of the record that the game comes from."""
        self.timeline, self.seats, self.keeper = timeline, dict(seats), keeper
        self.tables = timeline.session.tables
        self.scenario, self.sides = self.tables.scenario, self.tables.sides
        self.open_hands = False
        self.replaying = False
        """A replay shows everything, and takes notes but no moves."""
        self.veiled = False
        """Whether a replay shows no hand, because people may still be playing its game."""
        self.paused = False
        self.entering: Entering | None = None
        self.original: Sitting | None = None
        self._holder: str | None = None
        self.recorded = dict(players)
        self._earlier = {side: who.split(THEN) for side, who in players.items()}

    @property
    def session(self) -> Session:
        return self.timeline.session

    @property
    def people(self) -> tuple[str, ...]:
        return tuple(side for side in self.sides if self.seats[side].bot is None)

    @property
    def over(self) -> bool:
        return self.session.state.phase == c.OVER

    @property
    def live(self) -> bool:
        """Whether the position shown is the one in which the game goes on."""
        return self.timeline.at_end and not self.replaying and not self.over

    @property
    def table_mode(self) -> bool:
        return self.session.state.chance.listed_only

    @property
    def dealing(self) -> bool:
        """Whether the real opening hands are being entered. Until then, those of the session mean nothing."""
        return self.entering is not None and self.entering.move is None

    @property
    def moved(self) -> bool:
        """Whether the game is past its set-up. A bot's opening bid does not count."""
        return any(map(self._is_undone_alone, self.timeline.steps))

    @property
    def begun(self) -> bool:
        """Whether anything has happened that is worth keeping."""
        return self.moved or bool(self.timeline.notes or self.timeline.undone)

    @property
    def asked(self) -> str | None:
        """The side that the game is waiting for."""
        return (self.entering and self.entering.side) or views.side_id(self.tables, self.session.state.to_move)

    @property
    def _shared(self) -> bool:
        return len(self.people) == 2 and not self.open_hands and not self.replaying

    @property
    def curtained(self) -> bool:
        return self._shared and self.asked not in (None, self._holder)

    @property
    def known(self) -> tuple[str, ...]:
        """The sides whose secrets may be on the screen. All that is shown goes by this."""
        if self._shared:
            return (self._holder,) if self._holder and self._holder == self.asked else ()
        if self.replaying:
            return () if self.veiled else tuple(self.sides)
        return self.people

    def uncovered_by(self, side: str, seat: Player) -> list[str]:
        """The sides whose hands would appear, with no curtain to lift, if this player took this seat."""
        people = [each for each, player in (self.seats | {side: seat}).items() if player.bot is None]
        if (self.dealing and not self.can_redo) or self.over or (len(people) == 2 and not self.open_hands):
            return []
        return [each for each in people if each not in self.known]

    @property
    def acting(self) -> str | None:
        """The side for which the person at the screen may move now."""
        return self.asked if self.live and not self.entering and self.asked in self.known else None

    @property
    def bot_to_move(self) -> bool:
        return self.live and not self.entering and self.asked not in self.people

    def position(self) -> dict[str, Any]:
        """The position at the cursor, with no more in it than may be shown."""
        known, state = () if self.dealing else self.known, self.timeline.state
        if len(known) == 2:
            return views.snapshot(self.tables, state)
        return views.view(self.tables, state, self.tables.side_numbers[known[0]] if known else c.NONE)

    def lift_curtain(self, side: str) -> None:
        self._holder = side if side == self.asked else None

    def _settle(self) -> None:
        """Once the screen has been handed over, it must be taken up again, even if the move is undone."""
        if self._holder != self.asked:
            self._holder = None

    def show_hands(self, shown: bool) -> None:
        self.open_hands, self._holder = shown, None

    def seat(self, side: str, seat: Player) -> None:
        before = self.seats[side]
        if before.bot is None and seat.bot is None:
            self._earlier[side] = [each for each in self._earlier.get(side, ()) if each != before.label]
        elif before.bot != seat.bot:
            if self.moved and any(step.move.side == side for step in self.timeline.steps):
                self._earlier[side] = list(dict.fromkeys([*self._earlier.get(side, ()), before.label]))
            self._holder = None
        self.seats[side] = seat
        if self.entering:
            self._enter(replace(self.entering, answers=[]))

    def set_table_mode(self, wanted: bool) -> None:
        self.session.state.chance.listed_only, self.entering = wanted, None
        if wanted and not self.moved:
            self._enter(Entering(None))
        self._settle()

    def deal_afresh(self) -> None:
        self._take_deal(Session(self.tables, secrets.randbits(32), {}, ()))

    def _take_deal(self, dealt: Session) -> None:
        """Other opening hands make another game. One whose moves were undone stays in the journal."""
        notes = self.timeline.notes
        if self.timeline.undone:
            self.keeper, notes = Keeper(self.keeper.folder), []
        boxed = dealt.state.chance.listed_only
        self.timeline = Timeline(dealt, (note.replace(move=0) for note in notes), boxed=boxed)

    def play(self, move: Move) -> None:
        """Make a move. In table mode it may first have to wait for its draws or dice."""
        if not self.live or self.entering:
            raise IllegalMoveError(msg("No move can be made now."))
        if self.table_mode:
            self._enter(Entering(move))
        else:
            self.timeline.play(move)
            self._settle()

    def answer(self, outcome: str) -> None:
        if self.entering and not self.curtained and outcome in self.entering.options:
            self._enter(replace(self.entering, answers=[*self.entering.answers, outcome]))

    def _enter(self, entering: Entering) -> None:
        def make(draws: dict[str, list[str]], dice: list[int]) -> None:
            if entering.move:
                self.timeline.play(entering.move, draws=draws, dice=dice)
            else:
                self._take_deal(Session(self.tables, self.session.seed, draws, dice, listed_only=True))

        entering.unseen = [side for side in self.sides if side not in self.people]
        self.entering = None if entering.attempt(make) else entering
        self._settle()

    def _is_undone_alone(self, step: Step) -> bool:
        """A bot's moves are undone along with the person's move before them."""
        return not self.people or step.move.side in (UMPIRE, *self.people)

    @property
    def can_undo(self) -> bool:
        if self.entering:
            return bool(self.entering.answers or self.entering.move)
        return not self.replaying and (self.table_mode or self.moved)

    @property
    def can_redo(self) -> bool:
        """An opening deal that was undone can be redone until another has been entered."""
        if self.dealing:
            return self.timeline.boxed or bool(self.timeline.undone)
        return bool(self.timeline.undone) and not self.entering

    def undo(self) -> None:
        if not self.can_undo:
            return
        if self.entering and self.entering.answers:
            self._enter(replace(self.entering, answers=self.entering.answers[:-1]))
        elif self.entering:
            self.entering, self.paused = None, self.paused or self.asked not in self.people
        elif not self.moved:
            self._enter(Entering(None))
        else:
            while not self._is_undone_alone(self.timeline.undo()):
                pass
        self._settle()

    def redo(self) -> None:
        if not self.can_redo:
            return
        if self.dealing:
            self.entering = None
        else:
            self.timeline.redo()
            while self.timeline.undone and not self._is_undone_alone(self.timeline.undone[-1][0]):
                self.timeline.redo()
        self._settle()

    def branch(self) -> "Sitting":
        """A new game from the position shown. This one stays as it is."""
        keeper = Keeper(journal_folder(self.scenario), branched_at=self.timeline.cursor)
        branch = Sitting(self.timeline.branch(), self.seats, keeper, players=self.record().players)
        branch.original, branch.open_hands = self, self.open_hands
        branch.session.state.chance.listed_only = self.table_mode and not self.replaying
        return branch

    def record(self) -> Record:
        players = {}
        for side, seat in self.seats.items():
            players[side] = THEN.join(
                [*(each for each in self._earlier.get(side, ()) if each != seat.label), seat.label]
            )
        return self.timeline.record(self.recorded if self.replaying else players)

    def review(self) -> None:
        """Turn a finished game into a replay."""
        self.recorded, self.replaying, self.veiled = dict(self.record().players), True, False
        self.timeline.undone.clear()
        self.timeline.go(0)

    def view_mark(self) -> tuple[object, ...]:
        """Differs once the position, or who looks at it, has changed."""
        timeline = self.timeline
        last = timeline.steps[-1] if timeline.steps else None
        return timeline, timeline.cursor, last, self.entering, self.known, self.replaying, [*self.seats.values()]

    def record_mark(self) -> tuple[object, ...]:
        """Differs once the record has changed."""
        timeline = self.timeline
        return timeline, len(timeline.steps), timeline.notes, [*self.seats.values()]

    def keep(self) -> Message | None:
        """A game that is undone all the way is kept whole, rather than empty. Raises `SaveError`."""
        if not (self.begun or self.keeper.path):
            return None
        record = self.record()
        return self.keeper.keep(record if self.moved else self.timeline.whole_record(record.players))
