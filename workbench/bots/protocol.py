"""What a bot is, and how one is named."""

from collections.abc import Sequence
from typing import Any, Protocol, runtime_checkable

from workbench.game.move import Move
from workbench.model.values import shown
from workbench.text.errors import WorkbenchError
from workbench.text.messages import all_of, msg, nearest, suggesting

BUILT_IN = ("random", "tactician", "search")
DEFAULT_BUDGET = 1_000
"""The iterations that `search` spends on a decision."""


@runtime_checkable
class Bot(Protocol):
    """A player: any object with this one method."""

    def choose(self, view: dict[str, Any], moves: Sequence[Move]) -> Move | str:
        """Return one of `moves`.

        `view` is `Game.view` for the side to move, with two more keys: `scenario`, and `seed`, a number that changes
        with each decision. A bot that takes its chance from `random.Random(view["seed"])`, and remembers nothing from
        one game to the next, plays the same games every time.
        """


def checked_bot(bot: object) -> str | Bot:
    """A built-in bot's name or a user's bot. Anything else is refused."""
    if isinstance(bot, str):
        name = bot.strip().lower()
        if name in BUILT_IN:
            return name
        unknown = msg("There is no bot called {name}. The bots are {bots}.", name=shown(bot), bots=all_of(BUILT_IN))
        raise WorkbenchError(suggesting(unknown, nearest(name, BUILT_IN)))
    if isinstance(bot, type):
        raise WorkbenchError(msg("{name} is a class. Write {name}() to make a bot of it.", name=bot.__name__))
    if not isinstance(bot, Bot):
        raise WorkbenchError(msg("A bot is a name, such as tactician, or an object with a method choose(view, moves)."))
    return bot


def bot_name(bot: str | Bot) -> str:
    """What to call a bot in a report: its `name` if it has one, or else its class."""
    return bot if isinstance(bot, str) else str(getattr(bot, "name", type(bot).__name__))
