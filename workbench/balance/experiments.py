"""The further games that a report needs, and what they show."""

from dataclasses import replace
from functools import cached_property
from itertools import permutations
from typing import NamedTuple

from workbench.balance.crew import Crew
from workbench.balance.happenings import cards_in
from workbench.balance.rule_trials import RuleTrials, rule_work
from workbench.balance.series import Series, change_in_rate
from workbench.balance.statistics import Estimate, Rate, excludes
from workbench.balance.study import SEARCH_BUDGET, SEARCH_COST, VETERAN_COST, Study
from workbench.bots.veteran import Veterans
from workbench.engine.codes import NONE
from workbench.model.scenario import Scenario, first_holder
from workbench.text.messages import msg

SEARCH_GAMES = 40
SLIGHT = 0.05
"""A card does not matter if its whole interval lies within this of no worth at all."""


class Worth(NamedTuple):
    """The win rate that a side loses when it may only bid a card or hunker down with it."""

    side: str
    card: str
    loss: Estimate
    clear: bool
    """Whether it differs from none by more than chance, given how many cards were tried."""


class Rung(NamedTuple):
    """How a stronger bot fares against a weaker one, over both seats."""

    stronger: str
    weaker: str
    share: Rate
    """Of the decided games."""


def work_of(scenario: Scenario, games: int, search_games: int) -> float:
    """What the experiments will take, in games between tacticians."""
    return (
        VETERAN_COST * (len(cards_in(scenario)) + 3) * games + SEARCH_COST * search_games + rule_work(scenario, games)
    )


class Experiments:
    """All are played by the study's veterans, on its seeds, whatever bots the report's batch had."""

    def __init__(self, study: Study, games: int, search_games: int) -> None:
        self.games, self.search_games = games, search_games
        self.scenario = scenario = study.scenario
        self.sides = list(scenario.sides)
        self.usual, veterans = study.usual, Veterans(study.veterans)

        def variant(**changes: object) -> Series:
            return Series(replace(study.usual.match, tallies=False, **changes), study.seed)  # type: ignore[arg-type]

        self.holder = first_holder(scenario)
        self.other_initiative = variant(initiative=scenario.enemy(self.holder))
        self.bans = {each: variant(banned=(each,)) for each in cards_in(scenario)}
        self.rules = RuleTrials(study)
        at_random = variant(bots=("random", "random"))
        self.mirrors = {"random": at_random, "tactician": study.first_look, "veteran": self.usual}
        self.duels = {
            ("tactician", "random"): (variant(bots=("tactician", "random")), variant(bots=("random", "tactician"))),
            ("veteran", "tactician"): (variant(bots=(veterans, "tactician")), variant(bots=("tactician", veterans))),
            ("search", "tactician"): tuple(
                variant(bots=bots, budget=SEARCH_BUDGET)
                for bots in permutations((replace(veterans, searching=True), "tactician"))
            ),
        }

    def play(self, crew: Crew) -> None:
        games = self.games
        crew.play([(self.usual, games), (self.other_initiative, games)], msg("Trying the other initiative"))
        crew.play([(each, games) for each in self.bans.values()], msg("Trying each side without each card"))
        self.rules.play(crew, games)
        duels = [
            (each, ((self.search_games if stronger == "search" else games) + 1) // 2)
            for (stronger, _), pair in self.duels.items()
            for each in pair
        ]
        crew.play([(self.mirrors["random"], games), *duels], msg("Trying stronger play against weaker"))

    @cached_property
    def initiative(self) -> Estimate | None:
        """What the side that holds the marker first gains by it."""
        played = self.other_initiative.games and self.usual.games
        return change_in_rate(self.other_initiative, self.usual, self.holder) if played else None

    @cached_property
    def cards(self) -> list[Worth]:
        """The most valuable first."""
        losses = {key: change_in_rate(series, self.usual, key[0]) for key, series in self.bans.items() if series.games}
        found = [Worth(*key, loss, excludes(loss, among=len(self.bans))) for key, loss in losses.items()]
        return sorted(found, key=lambda worth: -worth.loss.value)

    @cached_property
    def ladder(self) -> list[Rung]:
        rungs = []
        for (stronger, weaker), (first, second) in self.duels.items():
            decided = first.games + second.games - first.wins(NONE) - second.wins(NONE)
            # Both seats must count alike, or the side that the scenario favours would pass for skill.
            if first.games == second.games and decided:
                rungs.append(Rung(stronger, weaker, Rate(first.wins(0) + second.wins(1), decided)))
        return rungs
