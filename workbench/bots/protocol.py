"""What a bot is, and how one is named."""

from collections.abc import Sequence
from typing import Any, Protocol, runtime_checkable

from workbench.bots.veteran import Veteran, Veterans
from workbench.game.move import Move
from workbench.model.values import shown
from workbench.text.errors import WorkbenchError
from workbench.text.messages import all_of, msg, nearest, suggesting

BUILT_IN = ("random", "tactician", "veteran", "search")
TRAINED = ("veteran", "search")
"""Those that must practise a scenario before they can play it."""
TACTICIANS = ("tactician", "tactician")
DEFAULT_BUDGET = 1_000
"""The trials that `search` spends on a decision."""


@runtime_checkable
class Bot(Protocol):
    """A player: any object with this one method."""

    def choose(self, view: dict[str, Any], moves: Sequence[Move]) -> Move | str:
        """Return one of `moves`.

        `view` is `Game.view` for the side to move, with two more keys: `scenario`, and `seed`, a number that changes
        with each decision. A bot that takes its chance from `random.Random(view["seed"])`, and remembers nothing from
        one game to the next, plays the same games every time.
        """


AnyBot = str | Bot | Veteran | Veterans


def checked_bot(bot: object) -> AnyBot:
    """A built-in bot's name, a veteran or a user's bot. Anything else is refused."""
    if isinstance(bot, str):
        name = bot.strip().lower()
        if name in BUILT_IN:
            return name
        unknown = msg("There is no bot called {name}. The bots are {bots}.", name=shown(bot), bots=all_of(BUILT_IN))
        raise WorkbenchError(suggesting(unknown, nearest(name, BUILT_IN)))
    if isinstance(bot, type):
        raise WorkbenchError(msg("{name} is a class. Write {name}() to make a bot of it.", name=bot.__name__))
    if not isinstance(bot, Veteran | Veterans | Bot):
        raise WorkbenchError(msg("A bot is a name, such as tactician, or an object with a method choose(view, moves)."))
    return bot


def checked_budget(budget: object) -> int:
    if budget is None:
        return DEFAULT_BUDGET
    if type(budget) is not int or not 1 <= budget <= 10**9:
        raise WorkbenchError(msg("A search budget is a whole number of iterations, from 1 to a billion."))
    return budget


def needs_training(bot: AnyBot) -> bool:
    return isinstance(bot, str) and bot in TRAINED


def standing_on(bot: AnyBot, veteran: Veteran) -> AnyBot:
    """The bot that a name in `TRAINED` means, once there is a veteran. Any other stays as it is."""
    return Veterans((veteran,), searching=bot == "search") if needs_training(bot) else bot


def is_built_in(bot: AnyBot) -> bool:
    return isinstance(bot, str | Veteran | Veterans)


def bot_name(bot: AnyBot) -> str:
    """What to call a bot in a report: its `name` if it has one, or else its class."""
    return bot if isinstance(bot, str) else str(getattr(bot, "name", type(bot).__name__))
