"""What people's games say about a scenario, beside the bots'."""

from statistics import fmean
from typing import NamedTuple

from workbench.balance.statistics import Estimate, Rate, rate_words, score_of
from workbench.balance.study import Study
from workbench.balance.verdict import name_of
from workbench.balance.wording import decimal, games, percent
from workbench.game.journal import Entry, human_results
from workbench.game.skimming import revision_of
from workbench.model.names import side_name
from workbench.model.scenario import Scenario
from workbench.text.messages import Message, msg, plural


class Group(NamedTuple):
    who: Message
    rates: list[Rate]
    """Of the first side's wins, the second's, and draws."""


class Comment(NamedTuple):
    entry: Entry
    side: str | None
    """Its writer's, if that is known."""
    text: str


class People:
    """The journal's finished games. Branches are left out, as their players had seen what was coming."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario, self.revision, self.sides = scenario, revision_of(scenario), list(scenario.sides)
        entries = (each for each in human_results(scenario) if each.branched_at is None)
        self.entries = [each for each in entries if set(each.record.scenario.sides) == set(self.sides)]
        self.current = [each for each in self.entries if each.revision == self.revision]
        self.duels = [each for each in self.current if len(each.people) > 1 and not each.umpired]

    @property
    def groups(self) -> list[Group]:
        """This revision's, then others'. An umpire may have applied rules that bots lack, so those stand apart."""
        groups = [(msg("Two people"), [each for each in self.current if len(each.people) > 1])]
        for side in self.sides:
            who = msg("A person as {side}, against a bot", side=side_name(self.scenario, side))
            groups.append((who, [each for each in self.current if each.people == [side]]))
        groups.append((msg("People, on other revisions"), [e for e in self.entries if e.revision != self.revision]))
        apart = [(who, [each for each in played if not each.umpired]) for who, played in groups]
        for who, played in groups:
            apart.append((msg("{who}, with umpire moves", who=who), [each for each in played if each.umpired]))
        return [
            Group(who, [Rate(sum(each.winner == side for each in played), len(played)) for side in (*self.sides, None)])
            for who, played in apart
            if played
        ]

    @property
    def score(self) -> Estimate:
        """The first side's, between two people. Games against a bot say more about skill than about balance."""
        winners = [each.winner for each in self.duels]
        return score_of(winners.count(self.sides[0]), winners.count(None), len(winners))

    @property
    def against_bots(self) -> Rate:
        """How often the person won."""
        played = [each for each in self.current if len(each.people) == 1 and not each.umpired]
        return Rate(sum(each.winner in each.people for each in played), len(played))

    def disagree(self, study: Study) -> bool:
        """Whether their interval and the veterans' range have nothing in common."""
        if not (self.duels and study.done):
            return False
        score, span = self.score, study.range()
        return score.high < span.low or score.low > span.high

    def _against(self, study: Study) -> Message:
        span = study.range()
        return msg(
            "{side} scores {score} in {games} between people, and from {low} to {high} between veterans.",
            side=name_of(self.scenario, 0),
            score=rate_words(self.score),
            games=games(len(self.duels)),
            low=percent(span.low),
            high=percent(span.high),
        )

    def dispute(self, study: Study) -> Message | None:
        lead = msg("People and veterans disagree.")
        return msg("{lead} {cause}", lead=lead, cause=self._against(study)) if self.disagree(study) else None

    def comparison(self, study: Study) -> Message | None:
        if not (self.duels and study.done):
            return None
        lead = msg("People's games do not contradict the veterans.")
        return self.dispute(study) or msg("{lead} {cause}", lead=lead, cause=self._against(study))

    @property
    def marks(self) -> list[Message]:
        """Of this revision."""
        answers, said = [each for entry in self.current for each in entry.record.answers], []
        for question, name in (("fair", msg("Fairness")), ("fun", msg("Fun"))):
            if given := [mark for each in answers if (mark := getattr(each, question))]:
                words = {"name": name, "mean": decimal(fmean(given))}
                said.append(
                    plural(
                        "{name}: {mean} of 5, from {n} answer.",
                        "{name}: {mean} of 5, from {n} answers.",
                        len(given),
                        **words,
                    )
                )
        return said

    @property
    def comments(self) -> list[Comment]:
        """This revision's first, and the latest first."""
        found = []
        for entry in sorted(self.entries, key=lambda each: each.revision != self.revision):
            record = entry.record
            found += [Comment(entry, each.side, each.unclear) for each in record.answers]
            found += [Comment(entry, None, record.result.note)] if record.result else []
        return [each for each in found if each.text.strip()]
