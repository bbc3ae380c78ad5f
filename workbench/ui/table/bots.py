"""What the bots do for the table, as jobs: moves, hints, forecasts and reviews. Each first reads the game."""

import time
from collections import Counter
from collections.abc import Callable

from workbench.balance.reviewing import reviews
from workbench.balance.veterans import answer, usual_veteran
from workbench.bots.choosing import Question
from workbench.bots.matches import Match, Runner
from workbench.engine import saving
from workbench.game.move import Move
from workbench.game.review import Review
from workbench.ui.common.jobs import Job
from workbench.ui.table.players import HINTING_BOT, USUAL_BOT
from workbench.ui.table.state import Chances, TableState

Work = Callable[[Job], None]

FORECAST_GAMES = (200, 1000)
"""A first figure, and the last."""


def move(table: TableState, take: Callable[[str, Move], object]) -> Work:
    """The move comes no sooner than the pace allows."""
    game, side = table.game, table.game.asked or ""
    due = time.monotonic() + table.pause
    question, bot = Question(game.session), game.seats[side].bot
    assert bot is not None

    def work(job: Job) -> None:
        chosen = answer(question, bot, stop=job.stop)
        job.stop.wait(due - time.monotonic())
        job.hand_over(take, side, chosen)

    return work


def hint(table: TableState) -> Work:
    """It owes nothing to the game's seed, so it can tell nothing of the draws."""
    question = Question(table.game.session, seed=0)

    def take(move: Move) -> None:
        table.hint, table.hinting = move, False

    return lambda job: job.hand_over(take, answer(question, HINTING_BOT, stop=job.stop))


def forecast(table: TableState) -> Work:
    """Games from the position shown. What may not be seen is dealt afresh in each, so the figures cannot betray it."""
    game, viewer = table.game, table.viewer
    hidden = tuple(side for side in game.sides if side not in viewer.known or game.dealing)
    position = tuple(saving.dump(game.timeline.state_after(viewer.cursor)))
    match = Match(game.scenario, (USUAL_BOT, USUAL_BOT), position=position, hidden=hidden)

    def take(chances: Chances) -> None:
        table.forecast = chances

    def work(job: Job) -> None:
        runner, winners = Runner(match), Counter[int]()
        for games in range(1, FORECAST_GAMES[-1] + 1):
            if job.stop.is_set():
                return
            winners[runner.play(games, job.stop.is_set).winner] += 1
            if games in FORECAST_GAMES:
                wins = {side: winners[index] for index, side in enumerate(runner.tables.sides)}
                job.hand_over(take, Chances(wins, games, done=games == FORECAST_GAMES[-1]))

    return work


def review(table: TableState) -> Work:
    game = table.game
    positions = [*(step.position for step in game.timeline.steps), saving.dump(game.session.state)]

    def take(found: Review) -> None:
        table.review = game, found

    def work(job: Job) -> None:
        for found in reviews(game.scenario, positions, usual_veteran(game.tables, job.stop), job.stop.is_set):
            job.hand_over(take, found)

    return work
