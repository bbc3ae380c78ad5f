"""Any bot, built-in or not, seated at one side of an engine state."""

from collections.abc import Callable
from hashlib import blake2b

from workbench.bots.compiled.player import Player, RandomPlayer
from workbench.bots.compiled.search import Search
from workbench.bots.compiled.tactician import Tactician
from workbench.bots.protocol import DEFAULT_BUDGET, Bot, bot_name, checked_bot
from workbench.engine.chance import SEED_RANGE
from workbench.engine.state import State
from workbench.game import views
from workbench.game.move import Move
from workbench.game.notation import offered
from workbench.game.tables import Tables
from workbench.model.values import shown
from workbench.text.errors import IllegalMoveError, MalformedMoveError, WorkbenchError
from workbench.text.messages import msg

Cancelled = Callable[[], bool]


class CancelledError(Exception):
    """The caller no longer wants the move, or the game."""


class Seat:
    """`player` is set for the bots that answer at once, which compiled code can then ask directly."""

    def __init__(self, tables: Tables, state: State, side: int, bot: str | Bot, budget: int | None) -> None:
        if budget is not None and (type(budget) is not int or not 1 <= budget <= 10**9):
            raise WorkbenchError(msg("A search budget is a whole number of iterations, from 1 to a billion."))
        self.tables, self.state, self.side = tables, state, side
        self.bot = checked_bot(bot)
        self.seed = 0
        self.player: Player | None = None
        self.search: Search | None = None
        if self.bot == "random":
            self.player = RandomPlayer(state, side)
        elif self.bot == "tactician":
            self.player = Tactician(state, side)
        elif self.bot == "search":
            self.search = Search(state, side, budget or DEFAULT_BUDGET)

    def begin(self, seed: int) -> None:
        """Forget the last game."""
        self.seed = seed % SEED_RANGE
        if self.player is not None:
            self.player.begin(self.seed)

    def choose(self, decision: int, cancelled: Cancelled | None) -> int:
        """The engine's int for the bot's move. `decision` counts the game's moves so far."""
        if self.player is not None:
            return self.player.decide(decision)
        if self.search is not None:
            self.search.begin(self.seed, decision)
            while self.search.think():
                if cancelled is not None and cancelled():
                    raise CancelledError
            return self.search.best()
        assert not isinstance(self.bot, str)
        return self._ask(self.bot, decision)

    def _ask(self, bot: Bot, decision: int) -> int:
        moves = offered(self.tables, self.state)
        # Hashed, so that the number tells nothing about the game's own draws and dice.
        seed = int.from_bytes(blake2b(f"{self.seed} {decision}".encode(), digest_size=6).digest())
        view = views.view(self.tables, self.state, self.side) | {"scenario": self.tables.scenario, "seed": seed}
        answer = bot.choose(view, list(moves))
        try:
            return moves[answer if isinstance(answer, Move) else Move(answer)]
        except (KeyError, MalformedMoveError):
            message = msg(
                "The bot {name} answered {answer}, which is not one of the moves that it was offered.",
                name=bot_name(bot),
                answer=shown(answer),
            )
            raise IllegalMoveError(message) from None
