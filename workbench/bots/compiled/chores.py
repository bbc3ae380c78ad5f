"""What special rules make worth doing on the side, by soldiers whom no goal needs more."""

from typing import Final, final

from mypy_extensions import i64

from workbench.bots.compiled import style
from workbench.bots.compiled.errands import Project
from workbench.bots.compiled.prospects import Omen, Prospects
from workbench.bots.compiled.style import ROUND, STEP
from workbench.engine import codes as c
from workbench.engine.markers import Token
from workbench.engine.pieces import among
from workbench.engine.special import Modifier

MOST: Final = 4
"""The most that are planned at a time."""


@final
class Chore:
    """Its worth is negative for something to put an end to."""

    def __init__(self, subject: Omen | Modifier | Token, worth: i64) -> None:
        self.subject = subject
        self.worth = worth


@final
class Chores:
    def __init__(self, prospects: Prospects) -> None:
        self.prospects = prospects
        self.forecast = prospects.forecast
        self.planner = prospects.forecast.planner
        self.stock = [Project() for _ in range(MOST)]
        self.projects: list[Project] = []

    def plan(self) -> None:
        self.projects = []
        state = self.forecast.state
        spare = (state.round_limit - state.round) * ROUND - self.forecast.time
        for omen in self.prospects.omens:
            omen.passing = False
        for chore in sorted(self._find(), key=_slightness)[:MOST]:
            project = self.stock[len(self.projects)]
            self.planner.open(project)
            if self._plan(chore):
                project.time = self.planner.time()
                project.share_out()
                worth = max(chore.worth, -chore.worth) * style.CHORE // STEP
                project.weight = min(style.HEAVIEST_CHORE, worth * 4 * ROUND // (4 * ROUND + project.time))
                self.projects.append(project)
                if isinstance(chore.subject, Omen) and chore.worth < 0:
                    chore.subject.passing = project.time < spare

    def _find(self) -> list[Chore]:
        prospects, special = self.prospects, self.forecast.state.special
        found: list[Chore] = []
        for omen in prospects.omens:
            event = omen.event
            if omen.outlook < 0 and event.condition.conditions and event.condition.holds():
                found.append(Chore(omen, omen.outlook))
            elif omen.worth > 0 and omen.outlook >= 0 and not omen.wanted:
                found.append(Chore(omen, max(omen.worth, omen.outlook)))
        for index, modifier in enumerate(special.modifiers):
            worth = prospects.modifiers[index]
            if modifier.condition.conditions and (worth > 0 or modifier.in_force):
                found.append(Chore(modifier, worth))
        for token in special.tokens:
            if token.status == c.LYING and token.takers & self.forecast.side.bit:
                found.append(Chore(token, self._rate_token(token)))
        return [chore for chore in found if max(chore.worth, -chore.worth) >= STEP // 2]

    def _rate_token(self, token: Token) -> i64:
        """For keeping it from the enemy, and for what it does to its carrier."""
        for project in self.forecast.projects:
            if among(token, project.tokens):
                return 0
        worth: i64 = 0
        for project in self.prospects.enemy_forecast.projects:
            if among(token, project.tokens):
                worth = max(worth, style.VICTORY * project.weight // 200)
        for index, modifier in enumerate(self.forecast.state.special.modifiers):
            if modifier.token is token and modifier.side is self.forecast.side:
                worth += self.prospects.modifiers[index]
        return max(0, worth)

    def _plan(self, chore: Chore) -> bool:
        planner, subject = self.planner, chore.subject
        if isinstance(subject, Token):
            return planner.fetcher.fetch([subject], 1, planner.troops.soldiers, False)
        if isinstance(subject, Omen):
            event = subject.event
            return planner.schemer.cause(event, 1) if chore.worth > 0 else planner.schemer.undo(event.condition)
        return planner.meet(subject.condition) if chore.worth > 0 else planner.schemer.undo(subject.condition)


def _slightness(chore: Chore) -> int:
    return min(chore.worth, -chore.worth)
