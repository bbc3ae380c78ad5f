"""What veterans have found: the habits in which they differ from the tactician, and what each is worth.

A habit is taken away by making the veteran do as the tactician would wherever the habit shows. The commonest habits
are screened that way, and the best of them are measured again on fresh seeds.
"""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from workbench.balance.crew import Crew
from workbench.balance.habits import habit_phrase, has_words, is_specific, overlap, way_to_win
from workbench.balance.played import PlayedGames
from workbench.balance.rows import derived_seed
from workbench.balance.series import Series, change_in_score
from workbench.balance.statistics import Estimate, excludes, points_words
from workbench.balance.study import VETERAN_COST, Study, games_for, pairings_of
from workbench.balance.verdict import name_of
from workbench.balance.wording import percent
from workbench.bots.matches import Match
from workbench.bots.veteran import Veteran, Veterans
from workbench.display import plain_data
from workbench.game.game import Game
from workbench.game.setup import tables_of
from workbench.text.messages import Message, all_of, msg

SCREENED = 18
FINALISTS = 5
MOST_LESSONS = 3
"""For each side."""
COMMON = 0.1
"""A habit must show in this share of the games."""
SLIGHT = 0.02
CHIEF = 0.4
"""A plan is made of the habits that are worth this much of the best one."""
DOMINANT = 0.15
"""A plan is dominant if it is worth this much, and no reply was found that brings its side back to even."""


class Lesson:
    """Something that a side's veteran has learnt. `worth` is the score that it loses without it, from 0 to 1."""

    def __init__(self, side: int, words: Message, usual: Series, without: Series, *, dominant: bool = False) -> None:
        self.side = list(usual.match.scenario.sides)[side]
        self.dominant = dominant
        self._side, self._words, self._usual, self._without = side, words, usual, without
        self._worth = change_in_score(without, usual, side)

    @property
    def text(self) -> str:
        return str(self._words)

    @property
    def worth(self) -> float:
        return self._worth.value

    @cached_property
    def game(self) -> Game:
        """A short game that the side wins, and does not win on the same seed without what it has learnt."""
        otherwise = self._without.winners()
        won = [row for row in self._usual if row.game < len(otherwise)]
        best = min(won, key=lambda row: (row.winner != self._side, otherwise[row.game] == self._side, row.decisions))
        return PlayedGames(self._usual).game(best.game)

    def to_dict(self) -> dict[str, Any]:
        return plain_data(self, "side", "text", "worth", "dominant")

    def __repr__(self) -> str:
        return f"<Lesson: {self.text}>"


@dataclass(frozen=True)
class Trial:
    """Two veterans on one seed, and the games of one of them without some habits."""

    match: Match
    seed: int

    def without(self, side: int | None, *habits: int) -> Series:
        bots = [
            replace(bot, dropped=habits) if index == side and isinstance(bot, Veterans) else bot
            for index, bot in enumerate(self.match.bots)
        ]
        return Series(replace(self.match, bots=(bots[0], bots[1])), self.seed)


def work_needed() -> float:
    """In games between tacticians."""
    return VETERAN_COST * 2 * (SCREENED * games_for(128) + (FINALISTS + 2) * games_for(25))


def _strongest(study: Study, side: int) -> Veteran:
    totals: Counter[int] = Counter()
    for pair, score in pairings_of(study.usual, side).items():
        assert isinstance(pair, tuple)
        totals[pair[side]] += round(1000 * score.value)
    return study.veterans[totals.most_common(1)[0][0]]


def _candidates(trial: Trial, crew: Crew, stage: Message) -> list[list[int]]:
    """For each side, the habits that seem to be worth most."""
    games = games_for(128)
    watched = [trial.without(side) for side in (0, 1)]
    crew.play([(each, games) for each in watched], stage)
    found = []
    for side, usual in enumerate(watched):
        counts = {int(key[2]): n for key, n in usual.tally.items() if key[0] == "habit" and n >= COMMON * games}
        common = sorted(filter(has_words, counts), key=lambda habit: (-counts[habit], habit))[:SCREENED]
        tried = {habit: trial.without(side, habit) for habit in common}
        crew.play([(each, games) for each in tried.values()], stage)
        losses = {habit: usual.score(side).value - each.score(side).value for habit, each in tried.items()}
        found.append(sorted((each for each in common if losses[each] > 0), key=lambda each: -losses[each])[:FINALISTS])
    return found


def lessons_of(study: Study, crew: Crew) -> list[Lesson]:
    """The most valuable first."""
    match = Match(study.scenario, (Veterans((_strongest(study, 0),)), Veterans((_strongest(study, 1),))))
    stage, games = msg("Finding what the veterans have learnt"), games_for(25)
    candidates = _candidates(Trial(match, derived_seed(study.seed, "habits")), crew, stage)
    trial = Trial(match, derived_seed(study.seed, "lessons"))
    usual, lessons = trial.without(None), []
    for side, habits in enumerate(candidates):
        tried = {habit: trial.without(side, habit) for habit in habits}
        crew.play([(each, games) for each in (usual, *tried.values())], stage)
        worths = {habit: change_in_score(each, usual, side) for habit, each in tried.items()}
        clear = [each for each in habits if worths[each].value >= SLIGHT and excludes(worths[each], among=len(habits))]
        kept: list[int] = []
        # Of two that are worth about the same, the one that names a tile or a target says more.
        for habit in sorted(clear, key=lambda each: -worths[each].value * (1.1 if is_specific(each) else 1)):
            if len(kept) < MOST_LESSONS and not any(overlap(habit, other) for other in kept):
                kept.append(habit)
        chief = [each for each in kept if worths[each].value >= CHIEF * worths[kept[0]].value]
        whole = tried[chief[0]] if len(chief) == 1 else trial.without(side, *chief)
        crew.play([(whole, games * bool(kept))], stage)
        plan = _dominant_plan(study, side, chief, usual, whole)
        lessons += [plan] if plan else []
        for habit in kept[1:] if plan and len(chief) == 1 else kept:
            words = msg(
                "{side} gains by {habit}: {worth}.",
                side=name_of(study.scenario, side),
                habit=habit_phrase(tables_of(study.scenario), side, habit),
                worth=points_words(worths[habit]),
            )
            lessons.append(Lesson(side, words, usual, tried[habit]))
    return sorted(lessons, key=lambda each: (not each.dominant, -each.worth))


def _dominant_plan(study: Study, side: int, habits: list[int], usual: Series, without: Series) -> Lesson | None:
    worth: Estimate = change_in_score(without, usual, side)
    keeps = 1 - study.reach(1 - side).score.value
    if worth.value < DOMINANT or keeps <= 0.5:
        return None
    tables = tables_of(study.scenario)
    ways = Counter({entry: games for (winner, entry), games in usual.endings.items() if winner == side})
    words = msg(
        "A dominant plan: {side} wins by {habits}, in order to {goal}. That is worth {worth}, and it keeps {keeps} "
        "against the best reply found.",
        side=name_of(study.scenario, side),
        habits=all_of(habit_phrase(tables, side, each) for each in habits),
        goal=way_to_win(tables, side, max(sorted(ways), key=ways.__getitem__)),
        worth=points_words(worth),
        keeps=percent(keeps),
    )
    return Lesson(side, words, usual, without, dominant=True)
