"""One move from a bot, for `Game.suggest`, a seat at the table or a hint."""

import threading
from weakref import WeakKeyDictionary

from workbench.bots.compiled.referee import Referee
from workbench.bots.protocol import AnyBot, checked_budget, is_built_in
from workbench.bots.seats import Cancelled, SeatedBot
from workbench.engine import codes as c
from workbench.engine.building import build
from workbench.engine.chance import SEED_RANGE
from workbench.game import umpire
from workbench.game.events import Event
from workbench.game.move import Move
from workbench.game.notation import spell
from workbench.game.session import Session, Step
from workbench.text.errors import IllegalMoveError
from workbench.text.messages import msg

KEPT_FOLLOWERS = 6


class Question:
    """A session's game so far, to put to a bot. The session may go on while another thread gets the answer."""

    def __init__(self, session: Session, *, seed: int | None = None) -> None:
        """`seed` is the bot's, if it is not to be the game's."""
        if session.state.phase == c.OVER:
            raise IllegalMoveError(msg("The game is over, so a bot has no move to choose."))
        self.tables, self.side = session.tables, session.state.to_move
        self.seed = (session.seed if seed is None else seed) % SEED_RANGE
        self.opening, self.steps = session.opening, list(session.steps)
        self._followers = _followers.setdefault(session, {})

    def answer(self, bot: AnyBot, *, budget: int | None = None, cancelled: Cancelled | None = None) -> Move:
        """The move that the bot would make here in a batch's game. Raises `CancelledError` once `cancelled()`."""
        key = self.side, self.seed, bot if is_built_in(bot) else id(bot), checked_budget(budget)
        # It is taken out while in use, so that no other thread has it, and one that fails is not used again.
        with _lock:
            follower = self._followers.pop(key, None)
        if follower is None or not follower.has_kept_to(self):
            follower = Follower(self, bot, budget)
        move = follower.answer(self.steps, cancelled)
        with _lock:
            self._followers[key] = follower
            if len(self._followers) > KEPT_FOLLOWERS:
                del self._followers[next(iter(self._followers))]
        return move


class Follower:
    """A bot in one seat of a copy of a game. It goes through every move, as its plans and its memory depend on them."""

    def __init__(self, question: Question, bot: AnyBot, budget: int | None) -> None:
        self.tables, self.opening = question.tables, question.opening
        self.state = state = build(self.tables.layout)
        self.seat = SeatedBot(self.tables, state, question.side, bot, budget)
        self.referee = Referee(state, *(self.seat.player if side == question.side else None for side in (0, 1)))
        self.steps: list[Step] = []
        self.move: Move | None = None
        """Its answer after those steps, if it has been asked."""
        self._list(self.opening)
        self.seat.begin(question.seed)
        self.referee.begin(question.seed)

    def has_kept_to(self, question: Question) -> bool:
        """Whether the game still holds the moves that it has followed."""
        followed = len(self.steps)
        same_start = question.opening is self.opening and followed <= len(question.steps)
        return same_start and (not followed or question.steps[followed - 1] is self.steps[-1])

    def answer(self, steps: list[Step], cancelled: Cancelled | None) -> Move:
        for step in steps[len(self.steps) :]:
            self._follow(step)
        if self.move is None or self.seat.player is None:
            self.move = spell(self.tables, self.state, self.seat.choose(self.referee, cancelled))
        return self.move

    def _list(self, events: tuple[Event, ...]) -> None:
        chance = self.state.chance
        for event in events:
            side = self.tables.side_numbers[event.side]
            if event.kind == "draw" and event.piece is not None:
                chance.draws[side].listed.append(self.tables.card_numbers[side][event.piece])
            elif event.kind == "die" and event.number is not None:
                chance.dice.listed.append(event.number)

    def _follow(self, step: Step) -> None:
        self._list(step.events)
        if step.code is None:
            umpire.rule(self.tables, self.state, step.move)
            self.referee.decisions += 1
            self.referee.forget()
        elif self.move is None:
            self.referee.follow(step.code)
        else:
            self.referee.make(step.code)
        self.steps.append(step)
        self.move = None


_followers: WeakKeyDictionary[Session, dict[object, Follower]] = WeakKeyDictionary()
_lock = threading.Lock()
