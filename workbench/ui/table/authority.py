"""A game with its players. A seat submits a move, and is told only what it may know."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from workbench.checks.hopeless import hopeless
from workbench.engine import codes as c
from workbench.engine.building import build
from workbench.engine.state import State
from workbench.game import views
from workbench.game.choices import Aim
from workbench.game.entering import Entering
from workbench.game.harm import Risks
from workbench.game.journal import journal_folder
from workbench.game.keeping import Keeper
from workbench.game.log import LogLine, event_lines, step_lines
from workbench.game.move import UMPIRE, Move
from workbench.game.notation import offered
from workbench.game.session import Session, Step
from workbench.game.timeline import Timeline
from workbench.model.record import THEN, Record
from workbench.render.twins import told_apart
from workbench.text.errors import IllegalMoveError
from workbench.text.messages import Message, msg
from workbench.ui.table.players import Participant


class Authority:
    """It knows nothing of who is looking. A seat is a side's id, or for a ruling `umpire`."""

    def __init__(
        self, timeline: Timeline, seats: Mapping[str, Participant], keeper: Keeper, *, players: Mapping[str, str]
    ) -> None:
        """`players` are those of the record that the game comes from."""
        self.timeline, self.seats, self.keeper = timeline, dict(seats), keeper
        self.tables = timeline.session.tables
        self.scenario, self.sides = self.tables.scenario, self.tables.sides
        self.replaying = False
        """A replay takes notes but no moves."""
        self.entering: Entering | None = None
        self.recorded = dict(players)
        self._risks = Risks(self.tables)
        self._judged: tuple[object, dict[str, Message]] = None, {}
        self._earlier = {side: who.split(THEN) for side, who in players.items()}

    @property
    def session(self) -> Session:
        return self.timeline.session

    @property
    def people(self) -> tuple[str, ...]:
        return tuple(side for side in self.sides if self.seats[side].bot is None)

    @property
    def over(self) -> bool:
        return self.session.state.phase == c.OVER and not self.dealing

    @property
    def placing(self) -> bool:
        """Whether the sides are choosing where to set up. No card has been drawn, so nothing is secret."""
        return self.session.state.phase == c.PLACING and not self.entering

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
        to_move = self.sides[0] if self.dealing else views.side_id(self.tables, self.session.state.to_move)
        return (self.entering and self.entering.side) or to_move

    @property
    def takes_a_move(self) -> bool:
        return not (self.replaying or self.over or self.entering)

    # What each seat may know. With no seat it is what an onlooker may, and with both it is everything.

    @property
    def _opening_is_void(self) -> bool:
        """Whether the seed has rolled dice for round 1, which the real ones are about to replace."""
        return self.dealing and any(event.kind == "die" for event in self.session.opening)

    def state_after(self, moves: int) -> State:
        """It is only lent, and holds every secret."""
        return build(self.tables.layout) if self._opening_is_void else self.timeline.state_after(moves)

    def view(self, seats: Sequence[str], moves: int) -> dict[str, Any]:
        """The position after so many moves."""
        state, seats = self.state_after(moves), () if self.dealing else seats
        if len(seats) == 2:
            return views.snapshot(self.tables, state)
        return views.view(self.tables, state, self.tables.side_numbers[seats[0]] if seats else c.NONE)

    def events(self, seats: Sequence[str], move: int) -> list[LogLine]:
        """What happened at a move. The deal is move 0."""
        scenario, seats = told_apart(self.scenario), () if self.dealing else seats
        if move == 0:
            return [] if self._opening_is_void else list(event_lines(scenario, self.session.opening, seats))
        return step_lines(scenario, self.timeline.steps[move - 1], seats)

    def legal(self, seat: str | None) -> dict[Move, int]:
        """Each move that a seat may make now, with the engine's number for it."""
        return offered(self.tables, self.session.state) if self.takes_a_move and seat == self.asked else {}

    def why_not(self, aim: Aim) -> Message | str | None:
        """Why a card cannot be played that way. If anything has been picked, the aim is a whole move."""
        if not aim.picked:
            return self.session.why_not(aim.side, aim.card, aim.verb)
        try:
            self.session.code_of(Move(aim.text))
        except IllegalMoveError as error:
            return error.message
        return None

    def risks(self, code: int) -> list[str]:
        """The events through which one of those moves may harm its own side."""
        return self._risks.of(self.session.state, code)

    @property
    def hopeless(self) -> dict[str, Message]:
        """Each side that can no longer win, by what an onlooker knows, and why not."""
        if not self.takes_a_move or self.placing:
            return {}
        if self._judged[0] != (now := (self.timeline, self.timeline.steps[-1:])):
            state = self.session.state
            self._judged = now, {side: why for side in self.sides if (why := hopeless(self.tables, state, side))}
        return self._judged[1]

    # What each seat may do

    def submit(self, seat: str, move: Move) -> None:
        """Make a seat's own move. In table mode it may first have to wait for its draws or dice."""
        if not self.takes_a_move or move.side != seat:
            raise IllegalMoveError(msg("No move can be made now."))
        if self.table_mode:
            self._enter(Entering(move))
        else:
            self.timeline.play(move)

    def answer(self, outcome: str) -> None:
        """Enter the card that was drawn, or the face that was rolled."""
        if self.entering and outcome in self.entering.options:
            self._enter(replace(self.entering, answers=[*self.entering.answers, outcome]))

    def _enter(self, entering: Entering) -> None:
        def make(draws: dict[str, list[str]], dice: list[int]) -> None:
            if entering.move:
                self.timeline.play(entering.move, draws=draws, dice=dice)
            else:
                self._take_deal(Session(self.tables, self.session.seed, draws, dice, listed_only=True))

        entering.unseen = [side for side in self.sides if side not in self.people]
        self.entering = None if entering.attempt(make) else entering

    def seat(self, side: str, player: Participant) -> None:
        before = self.seats[side]
        if before.bot is None and player.bot is None:
            self._earlier[side] = [each for each in self._earlier.get(side, ()) if each != before.label]
        elif before.bot != player.bot and self.moved and any(step.move.side == side for step in self.timeline.steps):
            self._earlier[side] = list(dict.fromkeys([*self._earlier.get(side, ()), before.label]))
        self.seats[side] = player
        if self.entering:
            self._enter(replace(self.entering, answers=[]))

    def set_table_mode(self, wanted: bool) -> None:
        self.session.state.chance.listed_only, self.entering = wanted, None
        if wanted and not self.moved:
            self._enter(Entering(None))

    def deal_afresh(self) -> None:
        self._take_deal(Session(self.tables, secrets.randbits(32), {}, ()))

    def _take_deal(self, dealt: Session) -> None:
        """Other opening hands make another game. One whose moves were undone stays in the journal."""
        notes = self.timeline.notes
        if self.timeline.undone:
            self.keeper, notes = Keeper(self.keeper.folder), []
        boxed = dealt.state.chance.listed_only
        self.timeline = Timeline(dealt, (note.replace(move=0) for note in notes), boxed=boxed)

    # Going back

    def _is_undone_alone(self, step: Step) -> bool:
        """A bot's moves are undone along with the person's move before them."""
        return not self.people or step.move.side in (UMPIRE, *self.people)

    @property
    def can_undo(self) -> bool:
        if self.entering:
            return bool(self.entering.answers or self.entering.move)
        dealt = bool(self.timeline.steps) or any(event.kind in ("draw", "die") for event in self.session.opening)
        return not self.replaying and (self.moved or (self.table_mode and dealt))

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
            self.entering = None
        elif not self.moved:
            self._enter(Entering(None))
        else:
            while not self._is_undone_alone(self.timeline.undo()):
                pass

    def redo(self) -> None:
        if not self.can_redo:
            return
        if self.dealing:
            self.entering = None
        else:
            self.timeline.redo()
            while self.timeline.undone and not self._is_undone_alone(self.timeline.undone[-1][0]):
                self.timeline.redo()

    def branch(self, moves: int) -> "Authority":
        """A new game from after so many moves. This one stays as it is."""
        keeper = Keeper(journal_folder(self.scenario), branched_at=moves)
        branch = Authority(self.timeline.branch(moves), self.seats, keeper, players=self.record().players)
        branch.session.state.chance.listed_only = self.table_mode and not self.replaying
        return branch

    def review(self) -> None:
        """Turn a finished game into a replay."""
        self.recorded, self.replaying = dict(self.record().players), True
        self.timeline.undone.clear()

    # The journal

    def record(self) -> Record:
        players = {
            side: THEN.join([*(each for each in self._earlier.get(side, ()) if each != player.label), player.label])
            for side, player in self.seats.items()
        }
        return self.timeline.record(self.recorded if self.replaying else players)

    def mark(self) -> tuple[object, ...]:
        """Differs once the record has changed."""
        return self.timeline, len(self.timeline.steps), self.timeline.notes, [*self.seats.values()]

    def keep(self) -> Message | None:
        """A game that is undone all the way is kept whole, rather than empty. Raises `SaveError`."""
        if not (self.begun or self.keeper.path):
            return None
        record = self.record()
        return self.keeper.keep(record if self.moved else self.timeline.whole_record(record.players))
