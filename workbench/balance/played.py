"""What a batch of games came to, and each of its games again."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from workbench import display
from workbench.balance import verdict
from workbench.balance.playing import afresh
from workbench.balance.rows import game_seeds
from workbench.balance.series import Series
from workbench.balance.statistics import Estimate, Rate, mean_words, rate_words
from workbench.bots.matches import Runner
from workbench.bots.protocol import bot_name
from workbench.display import plain_data
from workbench.engine.codes import NONE
from workbench.files.disk import StrPath
from workbench.files.replacing import write_output
from workbench.game.game import Game, replay
from workbench.model.record import Record
from workbench.model.scenario import Scenario
from workbench.model.values import shown
from workbench.text.errors import WorkbenchError
from workbench.text.messages import msg, nearest, one_of, suggesting, tr, word

COLUMNS = ("game", "seed", "winner", "ending", "goal", "rounds", "decisions", "lead_changes")


class PlayedGames:
    """`wins` and `draws` are counts. `seconds` were spent playing, start-up aside."""

    def __init__(
        self, series: Series, *, seconds: float | None = None, interrupted: bool = False, before: Record | None = None
    ) -> None:
        self._series, self._before = series, before
        self.scenario = series.match.scenario
        self.bots = tuple(map(bot_name, series.match.bots))
        self.seed = series.seed
        self.games = series.games
        self.wins = {side: series.wins(index) for index, side in enumerate(self.scenario.sides)}
        self.draws = series.wins(NONE)
        self.decisions = series.decisions
        self.seconds = series.seconds if seconds is None else seconds
        self.interrupted = interrupted

    def rate(self, side: str) -> Rate:
        """How often a side won, with `.value`, `.low` and `.high`. With `"draw"`, how often nobody did."""
        return self._series.rate(NONE if side == "draw" else side_index(self.scenario, side))

    def share(self, side: str) -> Rate:
        """How often a side won the games that were not drawn."""
        return self._series.share(side_index(self.scenario, side))

    @property
    def rounds(self) -> Estimate:
        """The mean length of a game."""
        return self._series.length()

    def rows(self) -> Iterator[dict[str, Any]]:
        """One row for each game. `goal` is the index of the victory entry that won."""
        sides, tallied = list(self.wins), self._series.match.tallies
        for row, seed in zip(self._series, self._series.seeds(), strict=True):
            winner, goal = None if row.winner == NONE else sides[row.winner], None if row.goal == NONE else row.goal
            values = (row.game, seed, winner, "limit" if goal is None else "goal", goal, row.rounds, row.decisions)
            yield dict(zip(COLUMNS, (*values, row.lead_changes if tallied else None), strict=True))

    def to_frame(self) -> Any:
        """The rows as a pandas data frame."""
        try:
            import pandas
        except ImportError:
            message = msg("A data frame needs pandas. Install it, or save the rows as a .csv file.")
            raise WorkbenchError(message) from None
        frame = pandas.DataFrame(self.rows(), columns=COLUMNS)
        return frame.astype({"goal": "Int64", "lead_changes": "Int64"}).set_index("game")

    def record(self, game: int) -> Record:
        """The record of a game, by its number from 0. It is played again from its seed."""
        if not hasattr(game, "__index__") or game < 0 or self._series.missing(range(game, game + 1)):
            raise WorkbenchError(msg("This batch has no game {game}. Games are numbered from 0.", game=shown(game)))
        runner = Runner(self._series.match)
        (seed,) = game_seeds(self.seed, range(game, game + 1))
        with afresh(runner, seed):
            return runner.record(seed, self._before)

    def game(self, game: int) -> Game:
        """A game by its number, played to its end."""
        return replay(self.record(game))

    def to_dict(self) -> dict[str, Any]:
        """The batch as plain data, as `workbench simulate --json` prints it."""
        counts = plain_data(self, "games", "wins", "draws", "decisions", "seconds", "bots", "seed")
        rates = {side: self.rate(side).to_dict() for side in (*self.wins, "draw")}
        return counts | {"rates": rates} | plain_data(self, "rounds", "interrupted")

    def __str__(self) -> str:
        series = self._series
        if not self.games:
            return str(verdict.verdict(series))
        names = [word(verdict.name_of(self.scenario, side)) for side in (0, 1)] + [tr("Draws")]
        rows = [(name, str(rate_words(series.rate(side)))) for name, side in zip(names, (0, 1, NONE), strict=True)]
        rows.append((tr("Mean length in rounds"), str(mean_words(self.rounds))))
        width = max(len(name) for name, _ in rows)
        lines = [verdict.verdict(series), *(f"  {name:{width}}  {figure}" for name, figure in rows)]
        notes = verdict.method(series, interrupted=self.interrupted)
        return "\n".join(map(str, [*lines, *notes]))

    def __repr__(self) -> str:
        rates = ", ".join(f"{side} {self.rate(side)}" for side in self.wins)
        return f"<Simulation of {self.games} games, {' v '.join(self.bots)}: {rates}>"

    def _repr_html_(self) -> str:
        return display.draw("balance", "simulation_html", self)


def side_index(scenario: Scenario, side: str) -> int:
    sides = list(scenario.sides)
    if side not in sides:
        unknown = msg("Choose {sides}, not {side}.", sides=one_of(sides), side=shown(side))
        raise WorkbenchError(suggesting(unknown, nearest(str(side), sides)))
    return sides.index(side)


def series_of(played: PlayedGames) -> Series:
    return played._series


def save_rows(played: PlayedGames, path: StrPath) -> None:
    write_output(path, display.draw("balance", "rows_csv", played).encode())


def suffix_of(path: StrPath) -> str:
    """Which of the two kinds of file a path asks for."""
    suffix = Path(path).suffix.lower()
    if suffix not in (".csv", ".html", ".htm"):
        raise WorkbenchError(msg("End the file's name in .html for the report, or in .csv for one row a game."))
    return suffix
