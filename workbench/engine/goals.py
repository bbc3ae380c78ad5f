"""O1, O2, S5, S6 and G1 to G8. Each condition has one form: at least so many of these subjects are in that state."""

from enum import Enum
from typing import Final, assert_never, final

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine.layout import ConditionSpec
from workbench.engine.markers import Dial, Token
from workbench.engine.pieces import Counter, Side, Structure, Tile

UNBOUNDED: Final = 1 << 40


class GoalState(Enum):
    """What a goal asks of its subjects. Trained veterans rely on these numbers."""

    SCORED = 0  # points
    DEMOLISHED = 1  # structures
    ESCAPED = 2  # counters
    ELIMINATED = 3  # counters; a destroyed vehicle counts, and an escaped soldier does not (O4)
    ON_TILE = 4  # counters
    INFLICTED = 5  # casualties
    ENDED = 6  # rounds
    LOST = 7  # the enemy's victory entries (S6)
    CONTROLLED = 8  # tiles
    CARRIED = 9  # tokens
    RECOVERED = 10  # tokens
    FIRED = 11  # events
    RAISED = 12  # the steps of a track
    BEGUN = 13  # rounds
    MET = 14  # other goals, each judged for its own side
    UNMET = 15  # other goals


# S6, G8: no other can be lost.
_LOSABLE: Final = (GoalState.SCORED, GoalState.DEMOLISHED, GoalState.ESCAPED, GoalState.ELIMINATED, GoalState.ON_TILE)


def demolishers(side: Side) -> list[Counter]:
    """The remaining soldiers that have Demolish, and the remaining vehicles with a seat that has."""
    return [counter for counter in side.sappers if counter.remains()]


def can_demolish(side: Side) -> bool:
    # S6: standing structures are out of reach once no remaining soldier or seat has Demolish.
    for counter in side.sappers:
        if counter.remains():
            return True
    return False


def count_points(side: Side, markers: list[Tile], structures: list[Structure]) -> i64:
    total = side.awarded
    for tile in markers:  # O2: a plain marker scores for whoever controls its tile
        if tile.controller == side.index:
            total += tile.points
    # O1: a structure scores by being demolished, or by control of its tile while it stands.
    for each in structures:
        held = each.standing and each.tile.controller == side.index
        if (each.destroyed_by == side.index) if side.demolishes else held:
            total += each.points
    return total


@final
class Condition:
    """One key of a goal. It holds when `have` reaches `need`, and is lost (S6) when `most` cannot."""

    def __init__(self, spec: ConditionSpec, side: Side) -> None:
        self.state = GoalState(spec.state)
        self.number: i64 = spec.state  # of its state
        self.need: i64 = spec.need
        self.side = side
        # Its subjects, and the tiles that it names. Points lie in the structures, and in the markers on the tiles.
        self.counters: list[Counter] = []
        self.structures: list[Structure] = []
        self.tiles: list[Tile] = []
        self.tokens: list[Token] = []
        self.dials: list[Dial] = []  # of its events, or of its track
        self.goals: list[Goal] = []  # for LOST, the victory entries
        self.losable: bool = self.state in _LOSABLE
        self.by_moving: bool = self.state is GoalState.ON_TILE  # whether a journey to one of its tiles can meet it

    def have(self) -> i64:
        state = self.state
        total: i64 = 0
        if state is GoalState.SCORED:
            total = self.side.points
        elif state is GoalState.DEMOLISHED:
            for each in self.structures:
                total += i64(each.destroyed_by == self.side.index)
        elif state is GoalState.ESCAPED:
            for counter in self.counters:
                total += i64(counter.status == c.ESCAPED)
        elif state is GoalState.ELIMINATED:
            for counter in self.counters:
                total += i64(counter.status == c.ELIMINATED)
        elif state is GoalState.ON_TILE:
            for counter in self.counters:
                total += i64(counter.tile is self.tiles[0] and counter.on_board())
        elif state is GoalState.INFLICTED:
            total = self.side.inflicted
        elif state is GoalState.ENDED:
            total = self.side.survived
        elif state is GoalState.LOST:
            for goal in self.goals:
                total += i64(goal.lost())
        elif state is GoalState.CONTROLLED:
            for tile in self.tiles:
                total += i64(tile.controller == self.side.index)
        elif state is GoalState.CARRIED or state is GoalState.RECOVERED:
            status: i64 = c.CARRIED if state is GoalState.CARRIED else c.RECOVERED
            for token in self.tokens:
                total += i64(token.status == status and token.side == self.side.index)
        elif state is GoalState.FIRED:
            for dial in self.dials:
                total += i64(dial.value > 0)
        elif state is GoalState.RAISED:
            total = self.dials[0].value
        elif state is GoalState.BEGUN:
            total = self.side.round
        elif state is GoalState.MET or state is GoalState.UNMET:
            for goal in self.goals:
                total += i64(goal.holds() == (state is GoalState.MET))
        else:
            assert_never(state)
        return total

    def most(self) -> i64:
        """S6: what is left."""
        state = self.state
        if not self.losable:
            return UNBOUNDED
        if state is GoalState.SCORED:
            return self._points_left()
        if state is GoalState.DEMOLISHED:
            return self.have() + (self._standing() if can_demolish(self.side) else i64(0))
        if state is GoalState.ESCAPED or state is GoalState.ELIMINATED:
            return self.have() + self._remaining()
        assert state is GoalState.ON_TILE
        return self._remaining()

    def holds(self) -> bool:
        return self.have() >= self.need

    def lost(self) -> bool:
        return self.most() < self.need

    def _remaining(self) -> i64:
        total: i64 = 0
        for counter in self.counters:
            total += i64(counter.remains())
        return total

    def _standing(self) -> i64:
        total: i64 = 0
        for each in self.structures:
            total += i64(each.standing and each.demolishers & self.side.bit != 0)
        return total

    def _points_left(self) -> i64:
        side = self.side
        able = can_demolish(side)
        total = side.awarded
        for tile in self.tiles:
            total += tile.points
        for each in self.structures:
            in_reach = not side.demolishes or (able and each.demolishers & side.bit != 0)  # D5
            if in_reach if each.standing else side.demolishes and each.destroyed_by == side.index:
                total += each.points
        return total


@final
class Goal:
    """A victory entry, or what opens an exit: all of its conditions must hold."""

    def __init__(self, conditions: list[Condition]) -> None:
        self.conditions = conditions

    def holds(self) -> bool:
        for condition in self.conditions:
            if not condition.holds():
                return False
        return True

    def lost(self) -> bool:
        for condition in self.conditions:
            if condition.lost():
                return True
        return False


def conditions_in(goals: list[Goal]) -> list[Condition]:
    """Their conditions, with those of the goals nested in them (G7)."""
    found: list[Condition] = []
    for goal in goals:
        for condition in goal.conditions:
            found.append(condition)
            if condition.state is not GoalState.LOST:
                found += conditions_in(condition.goals)
    return found
