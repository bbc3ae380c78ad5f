"""`wb.train`, and a bot's move with whatever training it needs."""

import threading
from concurrent.futures import Executor
from contextlib import suppress

from workbench.balance.crew import StoppedError
from workbench.balance.options import MOST_GAMES, counted, hired, seed_from
from workbench.balance.training import USUAL_SEED, Training, finish, usual_games
from workbench.bots.choosing import Question
from workbench.bots.protocol import AnyBot, checked_bot, checked_budget, needs_training, standing_on
from workbench.bots.seats import CancelledError
from workbench.bots.veteran import Veteran
from workbench.game.move import Move
from workbench.game.session import Session
from workbench.game.tables import Tables
from workbench.model.given import GivenScenario, as_scenario
from workbench.model.values import shown
from workbench.text.errors import WorkbenchError
from workbench.text.messages import msg

KEPT = 4
_usual: dict[object, Training] = {}
_turn = threading.Lock()


def train(
    scenario: GivenScenario,
    *,
    games: int | None = None,
    seed: int | None = USUAL_SEED,
    start: Veteran | None = None,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: bool = True,
    stop: threading.Event | None = None,
) -> Veteran:
    """Let a bot practise a scenario, and return it. It plays either side, wherever a bot is asked for.

    `start` is a veteran to go on from, such as the last revision's, which then needs far fewer `games`. The other
    options are those of `simulate`, and the result never depends on where it is trained. It is kept on disk, so asking
    again costs nothing. Interrupting returns it as far as it has come.
    """
    if start is not None and not isinstance(start, Veteran):
        raise WorkbenchError(msg('"start" takes a veteran from wb.train, not {value}.', value=shown(start)))
    games = None if games is None else counted("games", games, 1, MOST_GAMES)
    training = Training(as_scenario(scenario), seed_from(seed), games=games, start=start)
    with hired(workers, executor, progress, stop, quick_games=training.games) as crew, suppress(StoppedError):
        finish([training], crew)
    return training.veteran


def _usual_training(tables: Tables) -> Training:
    """It is kept, so one that is cancelled goes on where it stopped."""
    key = tables.layout, usual_games()
    training = _usual.pop(key, None)
    training = _usual[key] = training or Training(tables.scenario)
    for old in list(_usual)[:-KEPT]:
        _usual.pop(old, None)
    return training


def is_trained(tables: Tables) -> bool:
    """Whether the bot called "veteran" can play a scenario at once."""
    return not _usual_training(tables).veteran.interrupted


def usual_veteran(tables: Tables, stop: threading.Event | None) -> Veteran:
    """The bot called "veteran". Raises `CancelledError` once `stop` is set."""
    training = _usual_training(tables)
    if training.veteran.interrupted:
        try:
            with _turn, hired(None, None, stop is None, stop, quick_games=training.games) as crew:
                finish([training], crew)
        except StoppedError:
            raise (KeyboardInterrupt if stop is None else CancelledError) from None
    return training.veteran


def answer(question: Question, bot: AnyBot, budget: int | None = None, stop: threading.Event | None = None) -> Move:
    """A bot's move. Raises `CancelledError` once `stop` is set."""
    budget = checked_budget(budget)
    if needs_training(bot):
        bot = standing_on(bot, usual_veteran(question.tables, stop))
    return question.answer(bot, budget=budget, cancelled=None if stop is None else stop.is_set)


def suggestion(session: Session, bot: object, budget: int | None) -> Move:
    """For `Game.suggest`."""
    return answer(Question(session), checked_bot(bot), budget)
