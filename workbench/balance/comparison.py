"""Compare the balance of two revisions of a scenario."""

import threading
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import replace
from typing import Any

from workbench import display
from workbench.balance.changes import changes
from workbench.balance.crew import Crew, StoppedError
from workbench.balance.options import MOST_GAMES, Bots, counted, hired, match_of, seed_from
from workbench.balance.rows import derived_seed
from workbench.balance.series import Series, changes_in_length, is_quick
from workbench.balance.simulation import Simulation
from workbench.balance.statistics import Estimate, excludes, mean_of, mean_words, points_words, rate_words
from workbench.balance.study import VETERAN_COST, Study, change_over_trainings, trainings_in
from workbench.balance.training import seated
from workbench.balance.verdict import INTERVALS_NOTE, STOPPED_NOTE, cautions, name_of, played_by
from workbench.bots.protocol import needs_training
from workbench.display import plain_data
from workbench.engine.codes import NONE
from workbench.model.given import GivenScenario, as_scenario
from workbench.text.errors import WorkbenchError
from workbench.text.messages import Message, all_of, msg, tr, word

GAMES = 4_000
VETERANS = ("veteran", "veteran")
_STEP = 2_000
_CLEAR = 20
"""Draws and length are mentioned only when they change so clearly that false alarms stay near one in twenty."""


class Comparison:
    """Two revisions, played on the same seeds.

    `difference` is the change in the win rate of `side`, the first side of `before`, with its 95% interval. Between
    veterans, that allows for the spread between trainings too.
    """

    def __init__(self, before: Series, after: Series, *, interrupted: bool) -> None:
        self.before = Simulation(before, interrupted=interrupted)
        self.after = Simulation(after, interrupted=interrupted)
        self.interrupted = interrupted
        self.side = next(iter(before.match.scenario.sides))
        longer = changes_in_length(before, after)
        self.games = longer.total()
        self._series = before, after
        sides, rounds = before.match.scenario.sides, before.match.scenario.round_limit
        self._differences = {side: change_over_trainings(before, after, side) for side in (*sides, None)}
        self._length = mean_of(longer, least=1 - rounds, most=after.match.scenario.round_limit - 1)
        self._changes = changes(before.match.scenario, after.match.scenario)

    @property
    def difference(self) -> Estimate:
        return self._differences[self.side]

    @property
    def differs(self) -> bool:
        """Whether the interval of `difference` leaves out zero."""
        return excludes(self.difference)

    @property
    def changes(self) -> list[str]:
        """What was edited, in the game's words."""
        return [str(each) for each in self._changes]

    @property
    def summary(self) -> list[str]:
        """What the edits did, in plain sentences."""
        scenario, draws = self.before.scenario, self._differences[None]
        words = {"side": name_of(scenario, 0), "change": points_words(self.difference)}
        if not self.games:
            return [tr("Stopped before any game was played, so there is nothing to compare yet.")]
        if not self.differs:
            lead = tr("No clear difference: the win rate of {side} changes by {change}, which may be chance.", **words)
        elif self.difference.value > 0:
            lead = tr("The revision helps {side}: its win rate changes by {change}.", **words)
        else:
            lead = tr("The revision hurts {side}: its win rate changes by {change}.", **words)
        said, longer = [lead], mean_words(self._length, signed=True)
        if excludes(draws, among=_CLEAR):
            said.append(tr("The rate of draws changes by {change}.", change=points_words(draws)))
        if excludes(self._length, among=_CLEAR) and abs(self._length.value) >= 0.25:
            said.append(tr("The mean length in rounds changes by {change}.", change=longer))
        if self.interrupted:
            said.append(str(STOPPED_NOTE))
        return said

    def _table(self) -> list[tuple[object, Message, Message, Message]]:
        """What is measured, before, after, and the change."""
        before, after = self._series
        if not self.games:
            return []
        rows: list[tuple[object, Message, Message, Message]] = []
        for index, side in enumerate(self.before.scenario.sides):
            rates = rate_words(self.before.rate(side)), rate_words(self.after.rate(side))
            rows.append((name_of(self.before.scenario, index), *rates, points_words(self._differences[side])))
        rates = rate_words(before.rate(NONE)), rate_words(after.rate(NONE))
        lengths = mean_words(before.length()), mean_words(after.length())
        rows.append((msg("Draws"), *rates, points_words(self._differences[None])))
        return [*rows, (msg("Mean length in rounds"), *lengths, mean_words(self._length, signed=True))]

    def _method(self) -> list[Message]:
        before, after = self._series
        if not self.games:
            return []
        played = played_by(before, self.games)
        if before.seed == after.seed:
            method = msg("For each revision: {played}, on the same seeds.", played=played)
        else:
            method = msg("For each revision: {played}, on seeds of its own.", played=played)
        trained = msg("Several veterans were trained afresh on each revision, and the change allows for their spread.")
        return [method, *[trained] * (trainings_in(before) > 1), INTERVALS_NOTE, *cautions(self.after.scenario)]

    def to_dict(self) -> dict[str, Any]:
        """The comparison as plain data, as `workbench compare --json` prints it."""
        figures = plain_data(self, "games", "side", "difference", "differs")
        return figures | plain_data(self, "changes", "summary", "before", "after", "interrupted")

    def __str__(self) -> str:
        edits = [f"- {each}" for each in self.changes] or [tr("The two are the same.")]
        rows = [f"  {word(what)}  {old} → {new}  {change}" for what, old, new, change in self._table()]
        return "\n".join([*edits, "", *self.summary, *rows, "", *map(str, self._method())])

    def __repr__(self) -> str:
        return f"<Comparison: {self.side} {points_words(self.difference)}>"

    def _repr_html_(self) -> str:
        return display.draw("balance", "comparison_html", self)


def compared(before: Series, after: Series, games: int, crew: Crew) -> Comparison:
    """The two take turns, so that an interruption leaves games to pair."""
    steps = [min(games, step) for step in range(_STEP, games + _STEP, _STEP)]
    with suppress(StoppedError):
        before, after = _trained(before, after, games, crew)
        crew.play((series, step) for step in steps for series in (before, after))
    return Comparison(before, after, interrupted=min(before.games, after.games) < games)


def _trained(before: Series, after: Series, games: int, crew: Crew) -> tuple[Series, Series]:
    """Each revision has veterans of its own, who have never seen the other."""
    if before.match.bots != VETERANS:
        return Series(seated(before.match, crew), before.seed), Series(seated(after.match, crew), after.seed)
    studies = Study(before.match.scenario, before.seed), Study(after.match.scenario, after.seed)
    studies[0].look(crew)
    crew.foretell(sum(each.training_left() for each in studies) + 2 * VETERAN_COST * games, studies[0].first_look)
    old, new = replace(before.match, bots=studies[0].train(crew)), replace(after.match, bots=studies[1].train(crew))
    return Series(old, before.seed), Series(new, after.seed)


def compare(
    before: GivenScenario,
    after: GivenScenario,
    *,
    games: int = GAMES,
    bots: Bots = VETERANS,
    budget: int | None = None,
    seed: int | None = 1,
    shared_seeds: bool = True,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: bool = True,
    stop: threading.Event | None = None,
) -> Comparison:
    """Say what changed between two revisions, and what it does to the win rate.

    Each is played `games` times, by default by veterans that are trained on it. Shared seeds deal both the same luck
    for as long as their games run alike, which narrows the interval. The other options are those of `simulate`.
    """
    games, seed = counted("games", games, 1, MOST_GAMES), seed_from(seed)
    old, new = (match_of(as_scenario(each), bots, budget) for each in (before, after))
    sides = [list(each.scenario.sides) for each in (old, new)]
    if sides[0] == sides[1][::-1]:  # each bot keeps its side
        new = match_of(new.scenario, old.bots[::-1], budget)
    elif sides[0] != sides[1]:
        message = msg(
            "Only scenarios with the same sides can be compared. One has {old}, and the other {new}.",
            old=all_of(sides[0]),
            new=all_of(sides[1]),
        )
        raise WorkbenchError(message)
    quick = is_quick(old) and not any(map(needs_training, old.bots))
    with hired(workers, executor, progress, stop, quick_games=2 * games if quick else None) as crew:
        new_seed = seed if shared_seeds else derived_seed(seed, "after")
        return compared(Series(old, seed), Series(new, new_seed), games, crew)
