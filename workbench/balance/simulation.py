"""Let bots play a scenario many times, and then the games of its report."""

import threading
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import replace

from workbench.balance.assessment import assessed
from workbench.balance.crew import Crew, StoppedError
from workbench.balance.experiments import SEARCH_GAMES, Experiments, work_of
from workbench.balance.options import MOST_GAMES, Bots, counted, hired, match_of, seed_from
from workbench.balance.played import PlayedGames, save_rows, suffix_of
from workbench.balance.report import BalanceReport
from workbench.balance.series import Series, is_quick
from workbench.balance.study import VETERAN_COST, Study
from workbench.balance.training import seated
from workbench.bots.protocol import TACTICIANS, needs_training
from workbench.engine import saving
from workbench.files.disk import StrPath
from workbench.game.game import Game, session_of
from workbench.model.given import GivenScenario, as_scenario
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


def simulate(
    scenario: GivenScenario | Game,
    *,
    games: int = 1000,
    bots: Bots = TACTICIANS,
    budget: int | None = None,
    seed: int | None = 1,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: bool = True,
    stop: threading.Event | None = None,
) -> Simulation:
    """Play a scenario many times, or play a `Game` on many times from where it stands.

    `bots` are the first side's and the second's: `"random"`, `"tactician"`, `"veteran"`, `"search"`, a veteran from
    `train`, or a `Bot` of your own. `budget` is the trials that `search` spends on a decision. The results depend on
    `seed`, never on where the games run: on every local core, on as many as `workers` says, or on `executor`.
    Interrupting, or setting `stop` from another thread, returns the games that were finished.
    """
    games = counted("games", games, 1, MOST_GAMES)
    start = scenario.scenario if isinstance(scenario, Game) else as_scenario(scenario)
    match, before = match_of(start, bots, budget), None
    if isinstance(scenario, Game):
        if scenario.over:
            raise WorkbenchError(msg("This game is over, so there is nothing to play on."))
        match, before = replace(match, position=tuple(saving.dump(session_of(scenario).state))), scenario.record()
    # Counting what happens costs next to nothing beside a bot that thinks, and spares the report a second batch.
    series = Series(replace(match, tallies=match.bots != ("random", "random")), seed_from(seed))
    quick_games = games if is_quick(match) and not any(map(needs_training, match.bots)) else None
    with hired(workers, executor, progress, stop, quick_games=quick_games) as crew, suppress(StoppedError):
        series = Series(seated(series.match, crew), series.seed)
        crew.play([(series, games)])
    return Simulation(series, seconds=crew.seconds, interrupted=series.games < games, before=before)
