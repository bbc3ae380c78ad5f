"""How each of a side's victory entries could be won from here, and which is nearest."""

from typing import final

from mypy_extensions import i64

from workbench.bots.compiled.arithmetic import mix
from workbench.bots.compiled.errands import Project
from workbench.bots.compiled.planner import Planner
from workbench.bots.compiled.style import NEVER, ROUND
from workbench.bots.compiled.troops import Troops
from workbench.engine import codes as c
from workbench.engine import goals


@final
class Forecast:
    def __init__(self, troops: Troops, enemy: Troops) -> None:
        self.state = troops.state
        self.troops = troops
        self.enemy = enemy
        self.side = troops.side
        self.planner = planner = Planner(troops, enemy)
        self.atlas = planner.atlas
        self.sites = planner.sites
        self.structures = planner.structures
        self.exits = planner.exits
        self.seed: i64 = 0
        self.focus: i64 = c.NONE  # a victory entry to prefer, or one past the last for winning at the round limit
        self.round: i64 = 0  # of the last assessment
        self.stock: list[Project] = []
        self.projects: list[Project] = []
        self.time: i64 = NEVER  # of the nearest

    def begin(self, seed: i64) -> None:
        self.seed = seed
        self.focus, self.time = c.NONE, NEVER
        self.atlas.variation = mix(seed, 0)
        self.atlas.terms = c.NONE
        for index, site in enumerate(self.sites):
            site.leaning = mix(seed, index + 1) & ROUND - 1

    def assess(self) -> None:
        """Both sides' troops must have been surveyed."""
        state = self.state
        self.atlas.guide_reach = self.troops.guide_reach
        guide = self.troops.guide
        seat = None if guide is None else guide.card.seat
        self.atlas.guide_drives = c.FOOT if seat is None else seat.vehicle.reach
        self.round = state.round
        self.projects = []
        self.time = NEVER
        entry: i64 = 0
        for goal in state.victory[self.side.index]:
            if not goal.lost():
                spoils = self._easiest_to_spoil(goal)
                self._open()
                self.planner.project.goal = goal
                self._close(self._spoil_all(spoils) and self.planner.meet(goal), entry)
            entry += 1
        if state.at_limit in (self.side.index, c.MORE_POINTS):
            self._open()
            self.planner.project.goal = None
            self.planner.project.waiting = (state.round_limit + 1 - state.round) * ROUND
            lead = self.enemy.side.points + 1 - self.side.points
            self._close(state.at_limit != c.MORE_POINTS or self.planner.earn(lead), entry)
        for project in self.projects:
            share = 100 * (self.time + ROUND) // (project.time + ROUND)
            project.weight = max(5, share * share // 100)

    def _open(self) -> None:
        """Projects are used again, since making one is slow."""
        if len(self.stock) == len(self.projects):
            self.stock.append(Project())
        self.planner.open(self.stock[len(self.projects)])

    def _close(self, possible: bool, entry: i64) -> None:
        if possible:
            leaning = 90 + (mix(self.seed, -1 - len(self.projects) & 0xFFFF) & 15)
            if self.focus != c.NONE:
                leaning = leaning * 2 // 3 if entry == self.focus else leaning * 2
            self.planner.project.time = min(NEVER - 1, self.planner.time() * leaning // 100)
            self.time = min(self.time, self.planner.project.time)
            self.planner.project.share_out()
            self.projects.append(self.planner.project)

    def _easiest_to_spoil(self, goal: goals.Goal) -> list[goals.Condition] | None:
        """For a goal of denial (S6), the condition to attack in each enemy entry. None if an entry has none."""
        spoils: list[goals.Condition] = []
        for denial in goal.conditions:
            if denial.state is goals.GoalState.LOST:
                for entry in denial.goals:
                    if entry.lost():
                        continue
                    best: goals.Condition | None = None
                    lowest: i64 = NEVER
                    for condition in entry.conditions:
                        self._open()
                        if self.planner.spoil(condition) and self.planner.time() < lowest:
                            best, lowest = condition, self.planner.time()
                    if best is not None:
                        spoils.append(best)
                if denial.have() + len(spoils) < denial.need:
                    return None
        return spoils

    def _spoil_all(self, spoils: list[goals.Condition] | None) -> bool:
        if spoils is None:
            return False
        for condition in spoils:
            if not self.planner.spoil(condition):
                return False
        return True
