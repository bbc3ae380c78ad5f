"""Counts of what happens in games, for the balance report."""

from typing import Final, final

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine.goals import Goal
from workbench.engine.movement import Journey
from workbench.engine.moves import FIRST_STRUCTURE, card_of, first_of, verb_of
from workbench.engine.pieces import Counter, Side, find_action
from workbench.engine.playing import play
from workbench.engine.state import State
from workbench.engine.verbs import VERBS, rule_of

WHOLE: Final = 1000


def progress(goal: Goal) -> i64:
    """The mean share of its conditions that is met, out of WHOLE. A lost goal has none."""
    if goal.lost():
        return 0
    total: i64 = 0
    for condition in goal.conditions:
        total += i64(WHOLE) if condition.holds() else WHOLE * max(0, condition.have()) // condition.need
    return total // max(1, len(goal.conditions))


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
        self.games: i64 = 0
        self.leader: i64 = c.NONE
        self.lead_changes: i64 = 0

    def begin(self) -> None:
        self.leader = c.NONE
        self.lead_changes = 0
        for own in self.sides:
            own.to_pass = [progress(goal) for goal in own.goals]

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
        inflicted, suffered = own.side.inflicted, other.side.inflicted
        play(state, move)
        if own.side.inflicted > inflicted and first < FIRST_STRUCTURE:
            other.casualties[other.side.counter(first).tile.index] += 1
        if other.side.inflicted > suffered:
            own.casualties[card.tile.index] += 1
        if state.round != now or state.phase == c.OVER:
            self._close_round()
        if state.phase == c.OVER:
            self._close_game()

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
