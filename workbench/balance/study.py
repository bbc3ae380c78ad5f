"""The score between veterans, and how far from it the best replies that can be found take each side."""

from __future__ import annotations

import copy
import math
import statistics
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

from workbench.balance.crew import Crew
from workbench.balance.rows import derived_seed
from workbench.balance.series import Series, change_in_rate
from workbench.balance.statistics import Estimate, Z, score_of, widened
from workbench.balance.training import COST, Training, finish, usual_games
from workbench.bots.matches import Match
from workbench.bots.protocol import AnyBot
from workbench.bots.veteran import Veteran, Veterans, each_against_each
from workbench.engine.codes import NONE
from workbench.model.scenario import Scenario
from workbench.text.messages import msg

TRAININGS = 3
FEW_TRAININGS_T = 2.78
"""For the four degrees of freedom that two sets of three trainings have."""
SEARCH_BUDGET = 150
SEARCH_COST = 400
"""Of a game with search in one seat, in games between tacticians."""
VETERAN_COST = 2.3
TELLING = 200
"""With this many games, a reply's score is within the range even if another reply is surer."""
SECOND_LOOK = 4
"""Search plays this many times its games where it seems to be the best reply."""


def games_for(part: int, least: int = 100) -> int:
    """Some part of a training's games."""
    return max(least, usual_games() // part)


def trainings_of(
    scenario: Scenario, seed: int, starts: Sequence[Veteran] = (), *, games: int | None = None
) -> list[Training]:
    """Several that have nothing to do with each other. Without `starts`, the first is that of `wb.train`."""
    seeds = [seed, *(derived_seed(seed, f"training {number}") for number in range(1, TRAININGS))]
    return [Training(scenario, each, games=games, start=starts[n] if starts else None) for n, each in enumerate(seeds)]


def scores_by(series: Series, side: int, group: Callable[[int], Hashable]) -> dict[Hashable, Estimate]:
    """A side's score in each group of games, which are told apart by their seeds."""
    counts: dict[Hashable, Counter[int]] = {}
    for row, seed in zip(series, series.seeds(), strict=True):
        counts.setdefault(group(seed), Counter())[row.winner] += 1
    return {key: score_of(each[side], each[NONE], each.total()) for key, each in counts.items()}


def error_of(score: Estimate) -> float:
    return (score.high - score.low) / (2 * Z)


def spread_of(scores: Sequence[Estimate]) -> float:
    """How much they differ beyond what luck explains, as a standard deviation."""
    if len(scores) < 2:
        return 0.0
    luck = statistics.fmean(error_of(each) ** 2 for each in scores)
    return math.sqrt(max(0.0, statistics.variance(each.value for each in scores) - luck))


def trainings_in(series: Series) -> int:
    """How many veterans take turns in its seats."""
    return max(len(bot.members) if isinstance(bot, Veterans) else 1 for bot in series.match.bots)


def _pairing(series: Series, seed: int) -> tuple[int, ...]:
    return tuple(bot.turn(seed) for bot in series.match.bots if isinstance(bot, Veterans))


def pairings_of(series: Series, side: int = 0) -> dict[Hashable, Estimate]:
    """A side's score for each of the first side's veterans against each of the other's."""
    return scores_by(series, side, partial(_pairing, series))


def change_over_trainings(before: Series, after: Series, side: str | None) -> Estimate:
    """As `change_in_rate`, widened by what other trainings might have given. There are few, so Student's t is large."""
    change, trainings = change_in_rate(before, after, side), trainings_in(before)
    if trainings == 1:
        return change
    if before.seed == after.seed:
        games: dict[Hashable, set[int]] = {}
        for row, seed in zip(before, before.seeds(), strict=True):
            games.setdefault(_pairing(before, seed), set()).add(row.game)
        spread = spread_of([change_in_rate(before, after, side, among) for among in games.values()])
    else:
        spread = math.hypot(*(spread_of(list(pairings_of(each).values())) for each in (before, after)))
    return widened(change, FEW_TRAININGS_T * spread / math.sqrt(trainings))


class Reach(NamedTuple):
    """The most that one side has been seen to score against the other side's veterans."""

    kind: str
    """Of player: `veterans`, `tactician`, `training` or `search`."""
    score: Estimate
    spread: float
    """Between the trainings."""
    bound: float
    """The score, widened for luck and for the spread."""


class Study:
    """It holds all that is known so far, so it can be interrupted, and `run` again."""

    def __init__(
        self, scenario: Scenario, seed: int, *, starts: Sequence[Veteran] = (), search_games: int | None = None
    ) -> None:
        self.scenario, self.seed = scenario, seed
        self.first_look = Series(Match(scenario), seed)
        self.usual = Series(Match(scenario), seed)
        """Each veteran against each, once they are trained."""
        self.replies: dict[tuple[int, str], Series] = {}
        """By the side that replies to the other side's veterans."""
        self.veterans: tuple[Veteran, ...] = ()
        self.done = False
        self.starts = tuple(starts)
        self._trainings: list[Training] = []
        self._counters: list[Training] = []
        self._search_games = games_for(500, 4) if search_games is None else search_games

    def so_far(self) -> tuple[Veteran, ...]:
        """The veterans for the next revision to go on from."""
        return self.veterans or tuple(each.veteran for each in self._trainings) or self.starts

    def look(self, crew: Crew) -> None:
        crew.play([(self.first_look, games_for(8))], msg("Taking a first look, with tacticians"))

    def _begun(self) -> list[Training]:
        self._trainings = self._trainings or trainings_of(self.scenario, self.seed, self.starts)
        return self._trainings

    def training_left(self) -> float:
        """In games between tacticians."""
        return 0 if self.veterans else COST * sum(each.games - each.played for each in self._begun())

    def work_left(self) -> float:
        """Likewise."""
        played = VETERAN_COST * (games_for(6) + 2 * games_for(10) + games_for(30))
        replies = COST * TRAININGS * self._counter_games() + SEARCH_COST * SECOND_LOOK * self._search_games
        return self.training_left() + played + replies

    def _counter_games(self) -> int:
        return games_for(14 if self.starts else 7, 1)

    def train(self, crew: Crew) -> tuple[Veterans, Veterans]:
        """The two seats, in which each veteran meets each."""
        if not self.veterans:
            veterans = finish(self._begun(), crew)
            self.usual = Series(Match(self.scenario, each_against_each(veterans), tallies=True), self.seed)
            self.veterans = veterans
        return each_against_each(self.veterans)

    def run(self, crew: Crew) -> None:
        if self.done:
            return
        self.train(crew)
        crew.play([(self.usual, games_for(6))], msg("Veterans are playing each other"))
        self._counters = self._counters or [
            Training(self.scenario, self.seed, games=self._counter_games(), start=each, rival=each)
            for each in self.veterans
        ]
        counters = finish(self._counters, crew, stage := msg("Looking for the best replies"))
        crew.play([(each, games_for(30)) for each in self._replies("tactician", "tactician")], stage)
        crew.play([(each, games_for(10)) for each in self._replies("training", Veterans(counters))], stage)
        searches, stage = self._replies("search", Veterans(self.veterans, searching=True)), msg("Search is replying")
        crew.play([(each, self._search_games) for each in searches], stage)
        for side, series in enumerate(searches):
            rivals = (self.usual, self.replies[side, "training"], self.replies[side, "tactician"])
            if series.score(side).value > max(each.score(side).value for each in rivals):
                crew.play([(series, SECOND_LOOK * self._search_games)], stage)
        self.done, self._trainings, self._counters = True, [], []

    def _replies(self, kind: str, bot: AnyBot) -> list[Series]:
        for side in (0, 1):
            if (side, kind) not in self.replies:
                bots = (Veterans(self.veterans), bot) if side else (bot, Veterans(self.veterans))
                match = Match(self.scenario, bots, SEARCH_BUDGET)
                self.replies[side, kind] = Series(match, derived_seed(self.seed, kind))
        return [self.replies[side, kind] for side in (0, 1)]

    def frozen(self, scenario: Scenario) -> Study:
        """A copy that no thread changes, as that of a scenario that plays the same."""
        other = copy.copy(self)
        other.scenario, other.first_look, other.usual = (
            scenario,
            self.first_look.copy(scenario),
            self.usual.copy(scenario),
        )
        other.replies = {key: series.copy(scenario) for key, series in self.replies.items()}
        return other

    def replies_of(self, side: int) -> dict[str, Series]:
        """The games that a side has played against the other's veterans, by its kind of player."""
        replies = {kind: each for (own, kind), each in self.replies.items() if own == side and each.games}
        return {"veterans": self.usual, **replies}

    def reach(self, side: int) -> Reach:
        """The best reply is the one whose interval begins highest, and so not merely the luckiest."""
        tried = self.replies_of(side)
        scores = {kind: each.score(side) for kind, each in tried.items()}
        best = max(scores, key=lambda kind: scores[kind].low)
        # Search plays too few games to tell one training from another.
        by_training = scores_by(tried.get("training", self.usual), side, Veterans(self.veterans).turn)
        spread = max(spread_of(list(by_training.values())), spread_of(list(pairings_of(self.usual).values())))
        seen = max((scores[kind].value for kind, each in tried.items() if each.games >= TELLING), default=0.0)
        bound = scores[best].value + math.hypot(scores[best].high - scores[best].value, spread)
        return Reach(best, scores[best], spread, min(1.0, max(bound, seen)))

    def range(self) -> Estimate:
        """The first side's score between veterans, from the least that it keeps to the most that it can get."""
        usual = self.usual.score(0)
        if not self.done:
            return Estimate(usual.value, 0.0, 1.0)
        return Estimate(usual.value, min(usual.low, 1 - self.reach(1).bound), max(usual.high, self.reach(0).bound))
