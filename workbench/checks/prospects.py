"""Which goals could ever hold, given all that each side can come to. Like `reach`, this errs only towards "yes"."""

from collections.abc import Collection, Iterable, Iterator
from itertools import accumulate
from typing import assert_never

from workbench.checks.denial import Denial, Losses
from workbench.checks.facts import ON_TILES, Fact, Word, meeting
from workbench.checks.forces import Force, Law, Placed, Prize, Soldier
from workbench.checks.geography import geography_of
from workbench.checks.pace import in_time, most_shots
from workbench.checks.reach import Reachable
from workbench.checks.rules import Rules
from workbench.engine.effects import TOP_OF_TRACK
from workbench.engine.goals import UNBOUNDED, GoalState
from workbench.model.goal import Goal, Requirement, Subjects, asked, asks_only, requirements
from workbench.model.scenario import Scenario
from workbench.model.subjects import Candidates, candidates_for

_JUDGED = frozenset(("in_time", "open", "ready", "lifted"))
_LASTING = (GoalState.DEMOLISHED, GoalState.ESCAPED, GoalState.ELIMINATED, GoalState.RECOVERED, GoalState.FIRED)
BY_TIME = (GoalState.ENDED, GoalState.BEGUN)


def _enough(amounts: Iterable[int], needed: int) -> bool:
    """It asks about no more of them than it must."""
    return any(total >= needed for total in accumulate(amounts, initial=0))


def _implies(goal: Goal, other: Goal) -> bool:
    """Whether it asks for all that another does, or for more of the same."""
    own = {each._replace(needed=0): each.needed for each in requirements(goal)}
    return all(own.get(each._replace(needed=0), -1) >= each.needed for each in requirements(other))


def contradicts(goal: Goal, required: Requirement) -> bool:
    """Whether one of its keys is a `not` of the others."""
    return required.kind.state is GoalState.UNMET and _implies(goal, required.goals[0])


def horizon(scenario: Scenario) -> int:
    """The last round that can be played: a side that only has to hold out ends the game for sure."""
    goals = (goal for side in scenario.sides.values() for goal in side.victory if asks_only(goal, *BY_TIME))
    return min([scenario.round_limit, *(max(each.needed for each in requirements(goal)) for goal in goals)])


def prospects_of(scenario: Scenario) -> "Prospects":
    return Prospects(Rules(scenario, geography_of(scenario)), Denial(scenario), horizon(scenario))


class Prospects(Reachable):
    """It adds the facts that take counting: which tiles are near enough, and which goals can hold or fail."""

    def __init__(self, rules: Rules, denial: Denial, last_round: int, lost: Collection[object] = ()) -> None:
        super().__init__(rules, last_round, lost)
        self.denial, self.prizes = denial, rules.prizes
        self._structures = {prize.structure: prize for prize in self.prizes if prize.structure}
        self._unjudged: list[Fact] = []
        self._judging = False
        self._unmodified: dict[int, Prospects] = {}

    def without(self, lost: Collection[Placed | Prize | Law]) -> "Prospects":
        """What is left if some counters, with their cards, some structures or modifiers are gone from the start."""
        return Prospects(self.rules, self.denial, self.last_round, lost)

    def unmodified(self, count: int) -> "Prospects":
        """What could happen without the first so many modifiers."""
        if count not in self._unmodified:
            self._unmodified[count] = self.without(set(self.rules.laws[:count]))
        return self._unmodified[count]

    def by_round(self, last_round: int) -> "Prospects":
        return Prospects(self.rules, self.denial, last_round)

    def _ask(self, fact: Fact) -> int:
        if fact[0] in _JUDGED:
            self._unjudged.append(fact)
        return super()._ask(fact)

    def _settled(self, fact: Fact) -> int:
        held = super()._settled(fact)
        while self._unjudged and not self._judging and held != self.geography.everywhere:
            self._judge_all()
            held = super()._settled(fact)
        return held

    def _judge_all(self) -> None:
        """Judge each fact after those that it leads to, and all again until none grows: they may wait on each other."""
        stack, everywhere, self._judging = self._unjudged, self.geography.everywhere, True
        while stack:
            short, grown = [], False
            while stack:
                fact, depth = stack[-1], len(stack)
                known = self._known[fact]
                tiles = known if known == everywhere else self._judge(fact)
                grown = grown or bool(tiles & ~known)
                self.grant(fact, tiles)
                if len(stack) == depth and self._known[stack.pop()] != everywhere:
                    short.append(fact)
            stack += short if grown else ()
        self._judging = False

    def _judge(self, fact: Fact) -> int:
        subject = fact[1]
        match fact[0]:
            case "in_time":
                return in_time(self, subject)
            case "ready":
                holds = self.allows(subject.force.name, subject.event.condition)
            case "lifted":
                holds = self.may_fail(subject.force.name, subject.modifier.condition)
            case _:
                way = self.scenario.exits[subject[1]]
                # Once a round has ended, fleeing takes another.
                holds = not way.opens or (
                    asked(way.opens, GoalState.ENDED) < self.last_round and self.allows(way.side, way.opens)
                )
        return self.geography.everywhere * holds

    def opens(self, index: int) -> bool:
        """Whether an exit ever does."""
        force = self.forces.get(self.scenario.exits[index].side)
        return force is not None and self.ever("open", (force, index))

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

    def awarded(self, side: str) -> int:
        """The points that events have given already."""
        return 0

    def inflicted(self, side: str) -> int:
        """The casualties so far."""
        return 0

    def level(self, track: str) -> int:
        """Where a track stands now."""
        return self.scenario.tracks[track].start

    def _awards(self, side: str, sign: int) -> Iterator[int]:
        """All that each effect can add to a side's points or, with a sign of -1, take from them."""
        for cue, effect, force in self.rules.outcomes["points"]:
            if force.name == side and (amount := sign * (effect.points or 0)) > 0:
                yield amount * self.times(cue)

    def _steps_of(self, track: str, sign: int) -> Iterator[int]:
        """The same, for a track."""
        return (sign * amount * self.times(cue) for cue, amount in self.rules.tracks[track] if sign * amount > 0)

    def _points(self, side: str) -> Iterator[int]:
        yield from (prize.points for prize in self.prizes if self.scores(side, prize))
        yield from self._awards(side, 1)

    def most_points(self, side: str) -> int:
        return self.awarded(side) + sum(self._points(side))

    def least_points(self, side: str) -> int:
        """Those that it has already, and cannot lose."""
        force, enemy = self.forces[side], self.forces[side].enemy

        def is_safe(prize: Prize) -> bool:
            if self.method(side, prize) == "demolish":
                return bool(self._at_first(("demolishes", force, prize)))
            held = self._keeps(force, prize.tile) and (not prize.structure or self.ever("standing", prize))
            return held and not any(self.demolishes(each.name, prize) for each in (force, enemy) if each)

        return (
            self.awarded(side) - sum(self._awards(side, -1)) + sum(each.points for each in self.prizes if is_safe(each))
        )

    def _keeps(self, force: Force, tile: str) -> bool:
        held = self._at_first(("controls", force, tile))
        return bool(held) and not (force.enemy and self.ever("controls", force.enemy, tile))

    def highest(self, track: str) -> int:
        return min(TOP_OF_TRACK, self.level(track) + sum(self._steps_of(track, 1)))

    def most_casualties(self, side: str) -> int:
        """C6: each card of a soldier is one casualty, and his counter is the last. Each takes a shot, or an event."""
        force = self.forces[side]
        men = force.enemy.soldiers.values() if force.enemy else ()
        lives = sum(self.copies(man.force, man.id) + 1 for man in men if self.ever("hit", man))
        by_events = any(self.ever("fires", each.cue) for each in self.rules.outcomes["attack"])  # F8
        return self.inflicted(side) + min(lives, UNBOUNDED if by_events else most_shots(self, force))

    def _subject(self, among: Candidates, name: str) -> object:
        if among.kind == "counter":
            return self.forces[among.owner].counters.get(name)
        things = {"structure": self._structures, "token": self.rules.items, "event": self.rules.incidents}
        return things[among.kind][name] if among.kind in things else name  # type: ignore[index]

    def _can_count(self, side: str, required: Requirement, subject: object) -> bool:
        fact = meeting(required.kind.state, self.forces[side], subject, required.tile)
        if fact[0] in ON_TILES:
            return bool(self.where(fact[0], *fact[1:-1]) & self.geography.spot(fact[-1]))
        return self.ever(*fact)

    def _subjects(self, side: str, required: Requirement) -> Iterator[tuple[str, object]]:
        """Each id, and what the facts call it: `None` if the roster lacks it, and "" if the scenario does."""
        among = candidates_for(self.scenario, side, required.kind.subjects)
        assert among
        known = set(among.ids)
        return ((name, self._subject(among, name) if name in known else "") for name in among.counted(required))

    def _count(self, side: str, required: Requirement) -> Iterator[tuple[str, object, bool]]:
        """Each subject's id, itself, and whether it can count. An unknown id is another finding, and can."""
        for name, subject in self._subjects(side, required):
            yield name, subject, subject == "" or bool(subject and self._can_count(side, required, subject))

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
            eliminated = self.who("dead", force.enemy)
        if fallen is None:
            # D5: a side that scores by control loses a structure by destroying it, too.
            sides = [side] if force.enemy.army.scores_structures_by == "demolish" else [side, force.enemy.name]
            fallen = {name for name, each in self._structures.items() if any(self.demolishes(s, each) for s in sides)}
        worst = Losses(eliminated, self.who("fled", force.enemy), self.who("fled", force), fallen)
        return self.denial.entries_left(force.enemy.name, worst)

    def _meets(self, side: str, required: Requirement) -> bool:
        subjects, alone = required.kind.subjects, self.forces[side].enemy is None
        match subjects:
            case Subjects.POINTS:
                return _enough(self._points(side), required.needed - self.awarded(side))
            case Subjects.CASUALTIES:
                return alone or self.most_casualties(side) >= required.needed
            case Subjects.ROUNDS:
                return self.last_round >= required.needed
            case Subjects.ENEMY_ENTRIES:
                return not self.undeniable(side)
            case Subjects.TRACK:
                [track] = required.listed or ()
                known = track in self.scenario.tracks
                return not known or _enough(self._steps_of(track, 1), required.needed - self.level(track))
            case Subjects.ENEMY_COUNTERS | Subjects.ENEMY_GOALS if alone:
                return True
            case Subjects.OWN_GOALS | Subjects.ENEMY_GOALS:
                judge = self.may_fail if required.kind.state is GoalState.UNMET else self.allows
                return any(judge(self.judged_for(side, required), goal) for goal in required.goals)
            case (
                Subjects.STRUCTURES | Subjects.TILES | Subjects.OWN_COUNTERS | Subjects.ENEMY_COUNTERS
                | Subjects.TOKENS | Subjects.EVENTS
            ):  # fmt: skip
                return _enough((able for _, _, able in self._count(side, required)), required.needed)
        assert_never(subjects)

    def judged_for(self, side: str, required: Requirement) -> str:
        """The side whose goals a key's nested goals are."""
        return (self.scenario.enemy(side) or "") if required.kind.subjects is Subjects.ENEMY_GOALS else side

    def _stays(self, side: str, required: Requirement) -> bool:
        """Whether a key holds now, and surely always will."""
        subjects, state, force = required.kind.subjects, required.kind.state, self.forces[side]
        match subjects:
            case Subjects.POINTS:
                return self.least_points(side) >= required.needed
            case Subjects.CASUALTIES:
                return self.inflicted(side) >= required.needed
            case Subjects.ROUNDS:
                return self.first_round - (state is GoalState.ENDED) >= required.needed
            case Subjects.ENEMY_ENTRIES:
                return False
            case Subjects.TRACK:
                [track] = required.listed or ()
                level = self.level(track) - sum(self._steps_of(track, -1)) if track in self.scenario.tracks else 0
                return max(0, level) >= required.needed
            case Subjects.ENEMY_GOALS if force.enemy is None:
                return False
            case Subjects.OWN_GOALS | Subjects.ENEMY_GOALS:
                judge = self.allows if state is GoalState.UNMET else self.may_fail
                return not all(judge(self.judged_for(side, required), goal) for goal in required.goals)
            case Subjects.TILES:
                return sum(self._keeps(force, tile) for tile in required.listed or ()) >= required.needed
            case (
                Subjects.STRUCTURES
                | Subjects.OWN_COUNTERS
                | Subjects.ENEMY_COUNTERS
                | Subjects.TOKENS
                | Subjects.EVENTS
            ):
                lasting = (each for _, each in self._subjects(side, required) if each and state in _LASTING)
                return (
                    sum(bool(self._at_first(meeting(state, force, each, None))) for each in lasting) >= required.needed
                )
        assert_never(subjects)

    def may_fail(self, side: str, goal: Goal) -> bool:
        """Whether there could be a time when a goal does not hold."""
        return not all(self._stays(side, each) for each in requirements(goal))

    def failing(self, side: str, goal: Goal) -> list[Requirement | None]:
        """The keys of a goal that can never hold. `None` stands for the whole, if it needs a counter in two places."""
        required = requirements(goal)
        if failing := [each for each in required if contradicts(goal, each) or not self._meets(side, each)]:
            return [*failing]
        apart = [each for each in required if each.kind.state in (GoalState.ESCAPED, GoalState.ON_TILE)]
        able = {name for each in apart for name in self.able(side, each)} if len(apart) > 1 else None
        return [None] if able is not None and len(able) < sum(each.needed for each in apart) else []

    def allows(self, side: str, goal: Goal) -> bool:
        return not self.failing(side, goal)
