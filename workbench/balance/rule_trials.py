"""What each special rule is worth: the change in the first side's win rate from a scenario without it to one with it.

A minefield that everyone walks round is worth the detour, which only a veteran that unlearns it can show. So the
veterans practise the scenario without the rule. As practice alone moves the score, they practise it as it stands too.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from workbench.balance.crew import Crew
from workbench.balance.happenings import Happenings
from workbench.balance.rules import RuleId, rule_name, rules_of, without_rule
from workbench.balance.series import Series
from workbench.balance.statistics import Estimate, Rate, excludes
from workbench.balance.study import TRAININGS, VETERAN_COST, Study, change_over_trainings, games_for, trainings_of
from workbench.balance.training import AFTER_AN_EDIT, COST, finish
from workbench.bots.matches import Match
from workbench.bots.veteran import each_against_each
from workbench.game.setup import setup_faults
from workbench.model.names import side_name
from workbench.model.scenario import Scenario
from workbench.model.sentences import goal_phrase
from workbench.text.messages import Message, msg

MOST_RULES = 10
COMMON = 0.05
"""What happens in this share of the games, and in none without a rule, is said to go with it."""


class RuleWorth(NamedTuple):
    gain: Estimate
    """In the first side's win rate."""
    clear: bool
    """Whether it differs from none by more than chance, given how many rules were tried."""
    dependants: list[Message]
    """The other rules, and the ways to win, that were never seen without it."""


def _trials(scenario: Scenario) -> int:
    rules = len(rules_of(scenario))
    return min(rules, MOST_RULES) + bool(rules)


def practice_games(scenario: Scenario) -> int:
    """Of one veteran in one trial. All the trials together take no more than one whole training."""
    return games_for(max(AFTER_AN_EDIT, TRAININGS * _trials(scenario)), 1)


def rule_work(scenario: Scenario, games: int) -> float:
    """In games between tacticians."""
    return _trials(scenario) * (COST * TRAININGS * practice_games(scenario) + VETERAN_COST * games)


class RuleTrials:
    def __init__(self, study: Study) -> None:
        self._study, self.scenario = study, study.scenario
        self.control: Series | None = None
        self._without: dict[RuleId, Series] = {}

    def play(self, crew: Crew, games: int) -> None:
        """Of too many rules, those that come into play most often are tried."""
        seen = Happenings(self._study.usual)
        for rule in sorted(rules_of(self.scenario), key=lambda each: -seen.rule_rate(each).count)[:MOST_RULES]:
            self.control = self.control or self._trial(self.scenario, crew, games)
            if not setup_faults(scenario := without_rule(self.scenario, rule)):
                self._without[rule] = self._trial(scenario, crew, games)

    def _trial(self, scenario: Scenario, crew: Crew, games: int) -> Series:
        study, stage = self._study, msg("Trying the scenario without each rule")
        trainings = trainings_of(scenario, study.seed, study.veterans, games=practice_games(self.scenario))
        series = Series(Match(scenario, each_against_each(finish(trainings, crew, stage)), tallies=True), study.seed)
        crew.play([(series, games)], stage)
        return series

    @cached_property
    def worths(self) -> dict[RuleId, RuleWorth]:
        """The weightiest first."""
        found = {}
        for rule, series in self._without.items():
            assert self.control
            gain = change_over_trainings(series, self.control, next(iter(self.scenario.sides)))
            dependants = list(_dependants(rule, self.control, series))
            found[rule] = RuleWorth(gain, excludes(gain, among=len(self._without)), dependants)
        return dict(sorted(found.items(), key=lambda each: -abs(each[1].gain.value)))


def _dependants(rule: RuleId, control: Series, without: Series) -> Iterator[Message]:
    scenario, before, after = control.match.scenario, Happenings(control), Happenings(without)
    for index, (side, placed) in enumerate(scenario.sides.items()):
        for entry, goal in enumerate(placed.victory):
            if not without.endings[index, entry] and Rate(control.endings[index, entry], control.games).low >= COMMON:
                words = {"side": side_name(scenario, side), "goal": goal_phrase(scenario, side, goal)}
                yield msg('a win by {side} with the goal "{goal}"', **words)
    for other in rules_of(scenario):
        if other != rule and not after.rule_rate(other).count and before.rule_rate(other).low >= COMMON:
            yield msg('the rule "{name}"', name=rule_name(scenario, other))
