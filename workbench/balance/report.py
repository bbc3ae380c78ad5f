"""The balance report."""

from __future__ import annotations

import threading
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any

from workbench import display
from workbench.balance import advice, verdict
from workbench.balance.crew import Crew, StoppedError
from workbench.balance.experiments import Experiments
from workbench.balance.happenings import Happenings
from workbench.balance.options import MOST_GAMES, counted, hired
from workbench.balance.people import people_results
from workbench.balance.series import Series
from workbench.balance.simulation import Simulation, series_of, suffix_of
from workbench.balance.statistics import Estimate
from workbench.engine.codes import NONE
from workbench.files.disk import StrPath, write_atomically
from workbench.game.game import Game
from workbench.text.errors import WorkbenchError
from workbench.text.messages import msg

EXPERIMENT_GAMES = 1_000


class BalanceReport:
    """What a batch of games, and some experiments beside it, say about a scenario. It draws itself in a notebook."""

    def __init__(self, series: Series, experiments: Experiments, *, interrupted: bool) -> None:
        self.simulation = Simulation(series, interrupted=interrupted)
        self.interrupted = interrupted
        self._series, self._experiments = series, experiments
        self._happenings = Happenings(series)
        self._people = people_results(series.match.scenario)

    @property
    def summary(self) -> list[str]:
        """A few plain sentences, the most pressing first."""
        return [str(each) for each in advice.sentences(self._series, self._experiments, self._happenings)]

    @property
    def initiative(self) -> Estimate | None:
        """The win rate that the side holding the initiative first gains by it."""
        return self._experiments.initiative

    @property
    def cards(self) -> dict[tuple[str, str], Estimate]:
        """For each side and card, the win rate that the side loses when it may not play that card."""
        return {(each.side, each.card): each.loss for each in self._experiments.cards}

    @cached_property
    def _examples(self) -> dict[str, int]:
        """The numbers of the games worth watching."""
        series, found = self._series, {}
        if decided := [row for row in series if row.winner != NONE]:
            usual = max({(row.winner, row.goal) for row in decided}, key=lambda end: (series.endings[end], end))
            alike = sorted((row for row in decided if (row.winner, row.goal) == usual), key=lambda row: row.rounds)
            found["typical"] = alike[len(alike) // 2].game
            found["shortest"] = min(decided, key=lambda row: (row.rounds, row.decisions)).game
        if (stalled := next((row.game for row in series if row.goal == NONE), None)) is not None:
            found["stalled"] = stalled
        return found

    @cached_property
    def replays(self) -> dict[str, Game]:
        """A `"typical"` game, the `"shortest"`, and one that `"stalled"` until the round limit, if any did."""
        return {kind: self.simulation.game(number) for kind, number in self._examples.items()}

    def save(self, path: StrPath) -> None:
        """Write the report to an `.html` file that needs no network, or one row a game to a `.csv` file."""
        if suffix_of(path) == ".csv":
            self.simulation.save(path)
        else:
            write_atomically(path, display.draw("balance_report", "report_page", self).encode())

    def to_dict(self) -> dict[str, Any]:
        """The main figures as plain data, as `workbench report --json` prints them."""
        tried, seen = self._experiments, self._happenings
        return self.simulation.to_dict() | {
            "summary": self.summary,
            "initiative": tried.initiative and tried.initiative.to_dict(),
            "cards": [{"side": each.side, "card": each.card, "worth": each.loss.to_dict()} for each in tried.cards],
            "ladder": [
                {"stronger": each.stronger, "weaker": each.weaker, "share": each.share.to_dict()}
                for each in tried.ladder
            ],
            "unused_tiles": seen.unused_tiles,
            "examples": self._examples,
        }

    def __str__(self) -> str:
        notes = verdict.method(self._series, interrupted=self.interrupted)
        return "\n".join([*(f"- {each}" for each in self.summary), *map(str, notes)])

    def __repr__(self) -> str:
        return f"<Balance report on {self.simulation.scenario!r}: {verdict.headline(self._series)}>"

    def _repr_html_(self) -> str:
        return display.draw("balance_report", "report_html", self)


def reported(series: Series, batch: int, games: int | None, search_games: int, crew: Crew) -> BalanceReport:
    """Bring a series with tallies up to `batch` games, then play the experiments."""
    experiments = None
    with suppress(StoppedError):
        crew.play([(series, batch)])
        experiments = Experiments(series, games or min(series.games, EXPERIMENT_GAMES), search_games)
        experiments.play(crew)
        return BalanceReport(series, experiments, interrupted=False)
    return BalanceReport(series, experiments or Experiments(series, 0, 0), interrupted=True)


def report_on(
    simulation: Simulation,
    games: int | None,
    search_games: int,
    workers: int | None,
    executor: Executor | None,
    progress: bool,
    stop: threading.Event | None,
) -> BalanceReport:
    games = None if games is None else counted("games", games, 1, MOST_GAMES)
    search_games = counted("search_games", search_games, 0, MOST_GAMES)
    series, batch = series_of(simulation), 0
    if series.match.position is not None:
        raise WorkbenchError(msg("A report is on a scenario, not on a game in progress. Simulate game.scenario."))
    if not series.games:
        raise WorkbenchError(msg("No games were played, so there is nothing to report."))
    if not series.match.tallies:
        series, batch = Series(replace(series.match, tallies=True), series.seed), series.games
    with hired(workers, executor, progress, stop) as crew:
        return reported(series, batch, games, search_games, crew)
