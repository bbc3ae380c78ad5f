"""Counts of what happens in games, for the balance report."""

from typing import Final, final

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine.goals import Condition, Goal, GoalState
from workbench.engine.movement import Journey
from workbench.engine.moves import FIRST_STRUCTURE, card_of, first_of, verb_of
from workbench.engine.pieces import Counter, Side, find_action
from workbench.engine.playing import play
from workbench.engine.special import Modifier
from workbench.engine.state import State
from workbench.engine.verbs import VERBS, rule_of

WHOLE: Final = 1000


def progress(goal: Goal) -> i64:
    """The mean share of its conditions that is met, out of WHOLE. A lost goal has none."""
    if goal.lost():
        return 0
    total: i64 = 0
    for condition in goal.conditions:
        total += i64(WHOLE) if condition.holds() else _share(condition)
    return total // max(1, len(goal.conditions))


def _share(condition: Condition) -> i64:
    if condition.state is GoalState.MET:
        return max([progress(goal) for goal in condition.goals])
    return WHOLE * max(0, condition.have()) // max(1, condition.need)


@final
class Occurrences:
    """For each of some things, the games in which it was seen."""

    def __init__(self, size: int) -> None:
        self.games = [0] * size
        self.seen = [False] * size  # in this game

    def begin(self) -> None:
        self.seen = [False] * len(self.games)

    def see(self, index: i64) -> bool:
        """Say whether it is for the first time in this game."""
        first = not self.seen[index]
        self.seen[index] = True
        self.games[index] += int(first)
        return first


@final
class RuleTally:
    def __init__(self, state: State) -> None:
        self.state = state
        self.special = special = state.special
        self.fired = [0] * len(special.fired)
        self.first_rounds = [0] * len(special.fired)  # added up
        self.fired_in = Occurrences(len(special.fired))
        self.touched = Occurrences(len({modifier.index for modifier in special.modifiers}))
        self.carried = [Occurrences(len(special.tokens)) for _ in state.sides]
        self.recovered = [Occurrences(len(special.tokens)) for _ in state.sides]

    def begin(self) -> None:
        for each in [self.fired_in, self.touched, *self.carried, *self.recovered]:
            each.begin()
        for dial in self.special.fired:
            for _ in range(dial.value):
                self.see_firing(dial.index, self.state.round)
        self.look()

    def see_firing(self, event: i64, now: i64) -> None:
        self.fired[event] += 1
        if self.fired_in.see(event):
            self.first_rounds[event] += now

    def look(self) -> None:
        for modifier in self.special.modifiers:
            if modifier.in_force and not self.touched.seen[modifier.index] and _touches_somebody(modifier):
                self.touched.see(modifier.index)
        for token in self.special.tokens:
            if token.status != c.LYING:
                (self.carried if token.status == c.CARRIED else self.recovered)[token.side].see(token.index)


def _touches_somebody(modifier: Modifier) -> bool:
    for counter in modifier.counters:
        in_play = counter.on_board() or (counter.status == c.COUNTERLESS and counter is not modifier.side.fog)
        if in_play and modifier.touches(counter):
            return True
    return False


@final
class SideTally:
    def __init__(self, state: State, side: Side) -> None:
        self.side = side
        self.goals = state.victory[side.index]
        self.counters: list[Counter] = [*side.cards, *side.vehicles]
        self.movement = [0] * len(state.tiles)
        self.casualties = [0] * len(state.tiles)
        self.control = [0] * len(state.tiles)
        self.plays = [[0] * len(VERBS) for _ in side.cards]
        self.rides = [0] * len(side.vehicles)
        self.eliminated = [0] * len(self.counters)
        self.escaped = [0] * len(self.counters)
        self.advanced = [0] * len(self.goals)
        self.to_pass: list[i64] = []  # each entry's progress at the start, until it has advanced

    def nearest(self) -> i64:
        """The progress of its nearest entry. Those that have advanced are counted on the way."""
        best: i64 = 0
        for index, goal in enumerate(self.goals):
            now = progress(goal)
            best = max(best, now)
            if now > self.to_pass[index]:
                self.to_pass[index] = WHOLE
                self.advanced[index] += 1
        return best


@final
class Tally:
    def __init__(self, state: State) -> None:
        self.state = state
        self.sides = [SideTally(state, side) for side in state.sides]
        self.destroyed = [0] * len(state.structures)
        self.rules = RuleTally(state)
        self.games: i64 = 0
        self.leader: i64 = c.NONE
        self.lead_changes: i64 = 0

    def begin(self) -> None:
        self.leader = c.NONE
        self.lead_changes = 0
        for own in self.sides:
            own.to_pass = [progress(goal) for goal in own.goals]
        if self.state.special.in_use:
            self.rules.begin()
        if self.state.phase == c.OVER:  # E9: by round 1's events
            self._close_game()

    def play(self, move: i64) -> None:
        """Make a move, and count what it does."""
        state = self.state
        own, other = self.sides[state.to_move], self.sides[1 - state.to_move]
        verb, first, now = verb_of(move), first_of(move), state.round
        if verb not in (c.DONE, c.END):
            own.plays[card_of(move)][verb] += 1
        rule, card = rule_of(move), own.side.cards[card_of(move)]
        if isinstance(rule, Journey):
            for tile in rule.way(state, own.side, card, move):
                own.movement[tile.index] += 1
        seat = card.seat
        if seat is not None and (verb == c.FLEE or find_action(seat.actions, verb) is not None):
            own.rides[seat.vehicle.index] += 1
        if state.special.in_use:
            self._play_with_special_rules(move)
        else:
            inflicted, suffered = own.side.inflicted, other.side.inflicted
            play(state, move)
            if own.side.inflicted > inflicted and first < FIRST_STRUCTURE:
                other.casualties[other.side.counter(first).tile.index] += 1
            if other.side.inflicted > suffered:
                own.casualties[card.tile.index] += 1
        if (state.round != now and now > 0) or state.phase == c.OVER:
            self._close_round()
        if state.phase == c.OVER:
            self._close_game()

    def _play_with_special_rules(self, move: i64) -> None:
        """Any move may then cost casualties, and end one round and begin the next, so the log is read."""
        state = self.state
        kept, now = state.log, state.round
        log: list[tuple[int, int, int, int]] = []
        state.log = log
        play(state, move)
        state.log = kept
        if kept is not None:
            kept.extend(log)
        for code, side, first, _ in log:
            if code == c.ROUND_BEGAN:
                now = first
            elif code == c.EVENT_FIRED:
                self.rules.see_firing(first, now)
            elif code == c.CASUALTY_TAKEN:
                self.sides[side].casualties[state.sides[side].cards[first].tile.index] += 1
        self.rules.look()

    def _close_round(self) -> None:
        for tile in self.state.marked:
            if tile.controller != c.NONE:
                self.sides[tile.controller].control[tile.index] += 1
        gap = self.sides[0].nearest() - self.sides[1].nearest()
        if gap:
            leader: i64 = 0 if gap > 0 else 1
            if self.leader == 1 - leader:
                self.lead_changes += 1
            self.leader = leader

    def _close_game(self) -> None:
        self.games += 1
        for index, structure in enumerate(self.state.structures):
            if not structure.standing:
                self.destroyed[index] += 1
        for own in self.sides:
            for index, counter in enumerate(own.counters):
                if counter.status == c.ELIMINATED:
                    own.eliminated[index] += 1
                elif counter.status == c.ESCAPED:
                    own.escaped[index] += 1
