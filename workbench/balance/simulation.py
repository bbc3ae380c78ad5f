"""The result of `simulate`, and playing the games of its report."""

import threading
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import replace

from workbench.balance.assessment import assessed
from workbench.balance.crew import Crew, StoppedError
from workbench.balance.experiments import SEARCH_GAMES, Experiments, work_of
from workbench.balance.options import MOST_GAMES, counted, hired
from workbench.balance.played import PlayedGames, save_rows, suffix_of
from workbench.balance.report import BalanceReport
from workbench.balance.series import Series
from workbench.balance.study import VETERAN_COST, Study
from workbench.balance.training import seated
from workbench.files.disk import StrPath
from workbench.text.errors import WorkbenchError
from workbench.text.messages import msg

EXPERIMENT_GAMES = 1_000


class Simulation(PlayedGames):
    """A batch of bot games. It draws itself in a notebook, and `report()` looks deeper.

    `wins` and `draws` are counts. `seconds` were spent playing, start-up aside.
    """

    def report(
        self,
        *,
        games: int | None = None,
        search_games: int = SEARCH_GAMES,
        workers: int | None = None,
        executor: Executor | None = None,
        progress: bool = True,
        stop: threading.Event | None = None,
    ) -> BalanceReport:
        """Assess the scenario, find out what the initiative, each card and skill are worth, and report on it all.

        Each experiment takes `games` games between veterans: by default as many as this batch, up to 1,000. The search
        bot, which is slow, plays `search_games` in each of its own.
        The other options are those of `simulate`.
        """
        games = None if games is None else counted("games", games, 1, MOST_GAMES)
        search_games = counted("search_games", search_games, 0, MOST_GAMES)
        series, batch = self._series, 0
        if series.match.position is not None:
            raise WorkbenchError(msg("A report is on a scenario, not on a game in progress. Simulate game.scenario."))
        if not series.games:
            raise WorkbenchError(msg("No games were played, so there is nothing to report."))
        if not series.match.tallies:
            series, batch = Series(replace(series.match, tallies=True), series.seed), series.games
        with hired(workers, executor, progress, stop) as crew:
            return reported(series, batch, games, search_games, crew)

    def save(self, path: StrPath) -> None:
        """Write the rows to a `.csv` file, or the whole `report()` to an `.html` file."""
        if suffix_of(path) == ".csv":
            save_rows(self, path)
        else:
            self.report().save(path)


def reported(series: Series, batch: int, games: int | None, search_games: int, crew: Crew) -> BalanceReport:
    """Assess the scenario, bring a series with tallies up to `batch` games, then play the experiments."""
    study = Study(series.match.scenario, series.seed, search_games=search_games)
    games = games or min(max(batch, series.games), EXPERIMENT_GAMES)
    assessment = assessed(study, crew, more_work=work_of(study.scenario, games, search_games) + VETERAN_COST * batch)
    experiments, interrupted = Experiments(study, games, search_games), True
    with suppress(StoppedError):
        if assessment.interrupted:
            raise StoppedError
        if series.match.bots == ("veteran", "veteran"):
            series = Series(study.usual.match, series.seed)
        elif not series.games:
            series = Series(seated(series.match, crew), series.seed)
        crew.play([(series, batch)])
        experiments.play(crew)
        interrupted = False
    return BalanceReport(Simulation(series, interrupted=interrupted), assessment, experiments)
