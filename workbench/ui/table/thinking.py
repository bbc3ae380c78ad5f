"""What the bots do for the table, away from the kernel's thread: their moves, hints and forecasts."""

import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import TypeVar

from workbench.balance.veterans import answer
from workbench.bots.choosing import Question
from workbench.bots.matches import Match, Runner
from workbench.bots.seats import CancelledError
from workbench.engine import saving
from workbench.game.move import Move
from workbench.ui.common.threads import call_soon
from workbench.ui.table.desk import Forecast
from workbench.ui.table.players import HINTING_BOT, USUAL_BOT
from workbench.ui.table.sitting import Sitting

T = TypeVar("T")
Work = Callable[[threading.Event], Iterator[T]]
"""Gives results until it is done, or the event is set."""

FORECAST_GAMES = (200, 1000)
"""A first figure, and the last."""


class Thought:
    """Work on a thread of its own. Each result is handed over between two of the user's clicks, unless it is stale."""

    def __init__(self, work: Work[T], take: Callable[[T], object], fail: Callable[[Exception], object]) -> None:
        self._stop = threading.Event()
        self.thread = threading.Thread(target=self._run, args=(work, take, fail), daemon=True)
        self.thread.start()

    def _run(self, work: Work[T], take: Callable[[T], object], fail: Callable[[Exception], object]) -> None:
        try:
            with suppress(CancelledError):
                for result in work(self._stop):
                    self._hand_over(partial(take, result))
        except Exception as error:
            self._hand_over(partial(fail, error))

    def _hand_over(self, deliver: Callable[[], object]) -> None:
        call_soon(lambda: self._stop.is_set() or deliver())

    def cancel(self) -> None:
        self._stop.set()


def bot_move(sitting: Sitting, pause: float) -> Work[Move]:
    """The move comes no sooner than `pause` seconds from now, or twice that after dice or bids were shown."""
    if any(event.kind in ("die", "bid") for step in sitting.timeline.steps[-1:] for event in step.events):
        pause *= 2
    question, due = Question(sitting.session), time.monotonic() + pause
    bot = sitting.seats[sitting.asked or ""].bot
    assert bot is not None

    def work(stop: threading.Event) -> Iterator[Move]:
        move = answer(question, bot, stop=stop)
        if not stop.wait(due - time.monotonic()):
            yield move

    return work


def hint(sitting: Sitting) -> Work[Move]:
    """It owes nothing to the game's seed, so it can tell nothing of the draws."""
    question = Question(sitting.session, seed=0)

    def work(stop: threading.Event) -> Iterator[Move]:
        yield answer(question, HINTING_BOT, stop=stop)

    return work


def forecast(sitting: Sitting) -> Work[Forecast]:
    """Games from the position shown. What may not be seen is dealt afresh in each, so the figures cannot betray it."""
    hidden = tuple(side for side in sitting.sides if side not in sitting.known or sitting.dealing)
    position = tuple(saving.dump(sitting.timeline.state))
    match = Match(sitting.scenario, (USUAL_BOT, USUAL_BOT), position=position, hidden=hidden)

    def work(stop: threading.Event) -> Iterator[Forecast]:
        runner, winners = Runner(match), Counter[int]()
        for games in range(1, FORECAST_GAMES[-1] + 1):
            if stop.is_set():
                return
            winners[runner.play(games, stop.is_set).winner] += 1
            if games in FORECAST_GAMES:
                wins = {side: winners[index] for index, side in enumerate(runner.tables.sides)}
                yield Forecast(wins, games, done=games == FORECAST_GAMES[-1])

    return work
