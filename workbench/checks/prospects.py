"""Which goals could ever hold, given all that each side can come to. Like `reach`, this errs only towards "yes"."""

from collections.abc import Collection, Iterable, Iterator
from itertools import accumulate
from typing import assert_never

from workbench.checks.denial import Denial, Losses
from workbench.checks.facts import ON_TILES, Word, meeting
from workbench.checks.forces import Force, Placed, Prize, Soldier
from workbench.checks.geography import geography_of
from workbench.checks.pace import in_time, most_shots
from workbench.checks.reach import Reachable
from workbench.checks.rules import Rules
from workbench.engine.goals import GoalState
from workbench.model.goal import Goal, Requirement, Subjects, asked, asks_only, requirements
from workbench.model.scenario import Scenario
from workbench.model.subjects import Candidates, candidates_for


def _enough(amounts: Iterable[int], needed: int) -> bool:
    """It asks about no more of them than it must."""
    return any(total >= needed for total in accumulate(amounts, initial=0))


def horizon(scenario: Scenario) -> int:
    """The last round that can be played: a side that only has to hold out ends the game for sure."""
    goals = (goal for side in scenario.sides.values() for goal in side.victory if asks_only(goal, GoalState.ENDED))
    return min([scenario.round_limit, *filter(None, (asked(goal, GoalState.ENDED) for goal in goals))])


def prospects_of(scenario: Scenario) -> "Prospects":
    return Prospects(Rules(scenario, geography_of(scenario)), Denial(scenario), horizon(scenario))


class Prospects(Reachable):
    """It adds the facts that take counting: which tiles are near enough, and which exits open."""

    def __init__(self, rules: Rules, denial: Denial, last_round: int, lost: Collection[object] = ()) -> None:
        super().__init__(rules, last_round, lost)
        self.denial, self.prizes = denial, rules.prizes
        self._structures = {prize.structure: prize for prize in self.prizes if prize.structure}
        for force in self.forces.values():
            for counter in force.counters.values():
                self.grant(("in_time", counter), in_time(self, counter))
        self.open_exits: set[int] = set()
        while opened := [index for index in range(len(self.scenario.exits)) if self._opens_now(index)]:
            self.open_exits.update(opened)
            for index in opened:
                self.grant(("open", (self.forces[self.scenario.exits[index].side], index)), self.geography.everywhere)

    def without(self, lost: Collection[Placed | Prize]) -> "Prospects":
        """What is left if some counters, with their cards, or some structures are lost from the start."""
        return Prospects(self.rules, self.denial, self.last_round, lost)

    def by_round(self, last_round: int) -> "Prospects":
        return Prospects(self.rules, self.denial, last_round)

    def _opens_now(self, index: int) -> bool:
        way = self.scenario.exits[index]
        if index in self.open_exits or way.side not in self.forces:
            return False
        # Once a round has ended, fleeing takes another.
        return not way.opens or (
            asked(way.opens, GoalState.ENDED) < self.last_round and self.allows(way.side, way.opens)
        )

    def named_on(self, force: Force, tile: str) -> set[str]:
        """S4: a side's open exits on one tile count as one."""
        return {name for name, counter in force.counters.items() if self.ever("allowed", counter, tile)}

    def who(self, word: Word, force: Force) -> list[str]:
        """The counters of a side that can ever be `hit`, have `fled`..."""
        return [name for name, counter in force.counters.items() if self.ever(word, counter)]

    def guard_on(self, side: str, tile: str) -> Soldier | None:
        """A6: an enemy soldier who holds a tile from the start, and whom nothing will ever shift."""
        enemy = self.forces[side].enemy
        men = enemy.soldiers.values() if enemy and tile in enemy.side.controlled else ()
        return next((man for man in men if not self.ever("off", man, tile)), None)

    def method(self, side: str, prize: Prize) -> str:
        """O1, O2: the action by which a side scores a prize."""
        return self.forces[side].army.scores_structures_by if prize.structure else "control"

    def demolishes(self, side: str, prize: Prize) -> bool:
        return bool(prize.structure) and self.ever("demolishes", self.forces[side], prize)

    def scores(self, side: str, prize: Prize) -> bool:
        if self.method(side, prize) == "demolish":
            return self.demolishes(side, prize)
        return self.ever("standing", prize) and self.ever("controls", self.forces[side], prize.tile)

    def most_points(self, side: str) -> int:
        return sum(prize.points for prize in self.prizes if self.scores(side, prize))

    def most_casualties(self, side: str) -> int:
        """C6: each card of a soldier is one casualty, and his counter is the last. Each takes a shot."""
        force = self.forces[side]
        men = force.enemy.soldiers.values() if force.enemy else ()
        lives = sum(self.copies(man.force, man.id) + 1 for man in men if self.ever("hit", man))
        return min(lives, most_shots(self, force))

    def _subject(self, among: Candidates, name: str) -> object:
        if among.kind == "counter":
            return self.forces[among.owner].counters.get(name)
        return self._structures[name] if among.kind == "structure" else name

    def _can_count(self, side: str, required: Requirement, subject: object) -> bool:
        fact = meeting(required.kind.state, self.forces[side], subject, required.tile)
        if fact[0] in ON_TILES:
            return bool(self.where(fact[0], *fact[1:-1]) & self.geography.spot(fact[-1]))
        return self.ever(*fact)

    def _count(self, side: str, required: Requirement) -> Iterator[tuple[str, object, bool]]:
        """Each subject's id, itself, and whether it can count. An unknown id is another finding, and can."""
        among = candidates_for(self.scenario, side, required.kind.subjects)
        assert among
        known = set(among.ids)
        for name in among.counted(required):
            subject = self._subject(among, name) if name in known else None
            yield name, subject, name not in known or bool(subject and self._can_count(side, required, subject))

    def able(self, side: str, required: Requirement) -> list[str]:
        """Those that can count towards a key of a goal."""
        return [name for name, _, able in self._count(side, required) if able]

    def unable(self, side: str, required: Requirement) -> dict[str, object]:
        """The others, each with what the facts call it, or with `None` if the roster lacks it."""
        return {name: subject for name, subject, able in self._count(side, required) if not able}

    def undeniable(
        self, side: str, *, eliminated: Collection[str] | None = None, fallen: Collection[str] | None = None
    ) -> list[Goal]:
        """The enemy's entries that S6 does not count as lost, with all gone that can go, or as much as is given."""
        force = self.forces[side]
        if force.enemy is None:
            return []
        if eliminated is None:
            eliminated = self.who("hit", force.enemy)
        if fallen is None:
            fallen = {name for name, prize in self._structures.items() if self.demolishes(side, prize)}
        worst = Losses(eliminated, self.who("fled", force.enemy), self.who("fled", force), fallen)
        return self.denial.entries_left(force.enemy.name, worst)

    def _meets(self, side: str, required: Requirement) -> bool:
        subjects, alone = required.kind.subjects, self.forces[side].enemy is None
        match subjects:
            case Subjects.POINTS:
                return _enough((prize.points for prize in self.prizes if self.scores(side, prize)), required.needed)
            case Subjects.CASUALTIES:
                return alone or self.most_casualties(side) >= required.needed
            case Subjects.ROUNDS:
                return self.last_round >= required.needed
            case Subjects.ENEMY_ENTRIES:
                return not self.undeniable(side)
            case Subjects.ENEMY_COUNTERS if alone:
                return True
            case Subjects.STRUCTURES | Subjects.TILES | Subjects.OWN_COUNTERS | Subjects.ENEMY_COUNTERS:
                return _enough((able for _, _, able in self._count(side, required)), required.needed)
        assert_never(subjects)

    def failing(self, side: str, goal: Goal) -> list[Requirement | None]:
        """The keys of a goal that can never hold. `None` stands for the whole, if it needs a counter in two places."""
        required = requirements(goal)
        if failing := [each for each in required if not self._meets(side, each)]:
            return [*failing]
        apart = [each for each in required if each.kind.state in (GoalState.ESCAPED, GoalState.ON_TILE)]
        able = {name for each in apart for name in self.able(side, each)} if len(apart) > 1 else None
        return [None] if able is not None and len(able) < sum(each.needed for each in apart) else []

    def allows(self, side: str, goal: Goal) -> bool:
        return not self.failing(side, goal)
