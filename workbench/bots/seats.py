"""Any bot, built-in or not, seated at one side of an engine state."""

import traceback
from collections.abc import Callable
from hashlib import blake2b

from workbench.bots.compiled.habits import Habits
from workbench.bots.compiled.player import Player, RandomPlayer
from workbench.bots.compiled.referee import Referee
from workbench.bots.compiled.search import Search
from workbench.bots.compiled.tactician import Tactician
from workbench.bots.compiled.veteran import VeteranPlayer
from workbench.bots.protocol import AnyBot, Bot, bot_name, checked_bot, checked_budget
from workbench.bots.veteran import Veteran, Veterans, knowledge_of
from workbench.engine.codes import NONE
from workbench.engine.state import State
from workbench.game import views
from workbench.game.move import Move
from workbench.game.notation import offered
from workbench.game.tables import Tables
from workbench.model.values import shown
from workbench.text.errors import IllegalMoveError, MalformedMoveError, WorkbenchError
from workbench.text.messages import msg

Cancelled = Callable[[], bool]

PLAYERS: dict[str, Callable[[State, int], Player]] = {"random": RandomPlayer, "tactician": Tactician}
"""The built-in bots that need no training."""


class CancelledError(Exception):
    """The caller no longer wants the move, or the game."""


class SeatedBot:
    """`player` is set for the built-in bots, which only a `Referee` may ask."""

    def __init__(self, tables: Tables, state: State, side: int, bot: AnyBot, budget: int | None) -> None:
        budget, bot = checked_budget(budget), checked_bot(bot)
        self.tables, self.state, self.side = tables, state, side
        self.bot: AnyBot = Veterans((bot,)) if isinstance(bot, Veteran) else bot
        self.seed = 0
        self.player: Player | None = None
        self.habits: Habits | None = None
        if isinstance(self.bot, str):
            self.player = PLAYERS[self.bot](state, side)
        elif isinstance(self.bot, Veterans):
            self._knowledge = list(map(knowledge_of, self.bot.members))
            if self.bot.searching:
                self.player = Search(state, side, self._knowledge[0], budget)
            else:
                if self.bot.dropped is not None:
                    self.habits = Habits(state, state.sides[side], list(self.bot.dropped))
                self.player = VeteranPlayer(state, side, self._knowledge[0], self.habits)

    def begin(self, seed: int) -> None:
        """Get ready for the game of this seed, before the referee begins it."""
        self.seed = seed
        if isinstance(self.bot, Veterans) and isinstance(self.player, VeteranPlayer | Search):
            self.player.know(self._knowledge[self.bot.turn(seed)])

    def choose(self, referee: Referee, cancelled: Cancelled | None) -> int:
        """The engine's int for the bot's move. Raises `CancelledError` once `cancelled()` is true."""
        while cancelled is None or not cancelled():
            if self.player is None:
                assert isinstance(self.bot, Bot)
                return self._ask(self.bot, referee.decisions)
            if (move := referee.ask(self.player)) != NONE:
                return move
        raise CancelledError

    def _ask(self, bot: Bot, decision: int) -> int:
        moves = offered(self.tables, self.state)
        # Hashed, so that the number tells nothing about the game's own draws and dice.
        seed = int.from_bytes(blake2b(f"{self.seed} {decision}".encode(), digest_size=6).digest())
        view = views.view(self.tables, self.state, self.side) | {"scenario": self.tables.scenario, "seed": seed}
        try:
            answer = bot.choose(view, list(moves))
        except Exception as error:
            raise _failure(bot, error) from error
        try:
            return moves[answer if isinstance(answer, Move) else Move(answer)]
        except (KeyError, MalformedMoveError):
            message = msg(
                "The bot {name} answered {answer}, which is not one of the moves that it was offered.",
                name=bot_name(bot),
                answer=shown(answer),
            )
            raise IllegalMoveError(message) from None


def _failure(bot: Bot, error: Exception) -> WorkbenchError:
    frames = traceback.extract_tb(error.__traceback__)
    frame = frames[min(1, len(frames) - 1)]
    message = msg(
        "The bot {name} failed in its own code, at line {line} of {file}: {fault}",
        name=bot_name(bot),
        line=frame.lineno,
        file=frame.filename,
        fault=f"{type(error).__name__}: {error}",
    )
    return WorkbenchError(message)
