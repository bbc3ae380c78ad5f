"""One move from a bot, for a seat at the table or a hint."""

from workbench.bots.protocol import Bot
from workbench.bots.seats import Cancelled, CancelledError, Seat
from workbench.engine import codes as c
from workbench.engine import saving
from workbench.engine.building import build
from workbench.game.move import Move
from workbench.game.notation import spell
from workbench.game.session import Session
from workbench.text.errors import IllegalMoveError
from workbench.text.messages import msg


class Question:
    """A copy of a session's position, to put to a bot. The session may go on while another thread gets the answer."""

    def __init__(self, session: Session) -> None:
        if session.state.phase == c.OVER:
            raise IllegalMoveError(msg("The game is over, so a bot has no move to choose."))
        self.tables = session.tables
        self.position = saving.dump(session.state)
        self.decision = len(session.steps)

    def answer(
        self, bot: str | Bot, *, seed: int, budget: int | None = None, cancelled: Cancelled | None = None
    ) -> Move | None:
        """The bot's move, or None once `cancelled()` is true, which `search` asks every few milliseconds.

        Keep one `seed` for a whole game: it sets the tactician's leanings among its goals.
        """
        state = build(self.tables.layout)
        saving.restore(state, self.position)
        seat = Seat(self.tables, state, state.to_move, bot, budget)
        seat.begin(seed)
        try:
            return spell(self.tables, state, seat.choose(self.decision, cancelled))
        except CancelledError:
            return None


def choose(session: Session, bot: str | Bot, *, seed: int, budget: int | None = None) -> Move:
    """The move that a bot makes for the side to move. The session is left as it was."""
    move = Question(session).answer(bot, seed=seed, budget=budget)
    assert move is not None
    return move
