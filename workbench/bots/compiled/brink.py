"""Ruling out wins on the spot where special rules, or their goals, bear on victory. It may only overestimate."""

from typing import final

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine.combat import Shot
from workbench.engine.goals import Condition, Goal, GoalState, conditions_in
from workbench.engine.layout import EffectKind
from workbench.engine.movement import Journey
from workbench.engine.moves import card_of, first_of, verb_of
from workbench.engine.pieces import Side, Tile, among
from workbench.engine.state import State
from workbench.engine.verbs import rule_of


@final
class Brink:
    def __init__(self, state: State, side: Side, cannot_miss: bool) -> None:
        self.state = state
        self.side = side
        self.cannot_miss = cannot_miss
        events = state.special.events
        goals = state.victory[side.index] + [event.condition for event in events]
        self.posts: list[Tile] = [each.tiles[0] for each in conditions_in(goals) if each.by_moving]
        # Those that one of its own moves could be sure to fire.
        self.events = [
            event for event in events if event.roll <= 1 and (event.side is side or event.trigger < c.ON_ENTERING)
        ]
        timed = [each for each in conditions_in(goals) if each.state in (GoalState.ENDED, GoalState.BEGUN)]
        rounds = [event for event in events if event.trigger in (c.AT_ROUND_START, c.AT_ROUND_END)]
        self.lapses = len(self.posts) + len(timed) + len(rounds) > 0  # whether a round's mere end could win
        self.entered = [tile for event in self.events if event.trigger == c.ON_ENTERING for tile in event.tiles]
        self.verbs = {verb for event in self.events for verb in event.verbs}
        actions = [each.printed for each in side.cards] + [s.actions for each in side.vehicles for s in each.seats]
        journeys = [action.value for each in actions for action in each if action.rule.travels]
        gains = [max(0, amount) for each in state.special.modifiers for _, amount in each.changes.actions]
        self.farthest: i64 = max([0, *journeys]) + sum(gains)  # that one move can take a counter
        self.prizes = state.markers + [each.tile for each in state.structures]
        worths = {int(tile.index): int(tile.points) for tile in state.markers}
        for each in state.structures:
            worths[each.tile.index] = worths.get(each.tile.index, 0) + each.points
        self.prize: i64 = max([0, *worths.values()])  # of the richest tile

    def is_reached(self) -> bool:
        """Whether one move could meet a victory entry."""
        for goal in self.state.victory[self.side.index]:
            if self._is_near(goal):
                return True
        return False

    def _is_near(self, goal: Goal) -> bool:
        for condition in goal.conditions:
            if condition.have() + self._stride(condition) < condition.need:
                return False
        return True

    def _stride(self, condition: Condition) -> i64:
        """The most that one move could add."""
        state, kind, enough = self.state, condition.state, condition.need
        total: i64 = 0
        if kind is GoalState.ESCAPED or kind is GoalState.RECOVERED:
            return enough * i64(self._is_at_exit())
        if kind is GoalState.DEMOLISHED or kind is GoalState.ELIMINATED or kind is GoalState.INFLICTED:
            return enough * i64(self.cannot_miss)
        if kind is GoalState.ENDED or kind is GoalState.BEGUN:
            return i64(state.second_turn)
        if kind is GoalState.CONTROLLED or kind is GoalState.CARRIED:
            return 1
        if kind is GoalState.ON_TILE and condition.side is self.side:
            for counter in condition.counters:
                near = counter.on_board() and state.range_between(condition.tiles[0], counter.tile) <= self.farthest
                total += i64(near or counter.status == c.WAITING)
        elif kind is GoalState.MET:
            for goal in condition.goals:
                total += i64(self._is_near(goal))
        elif kind is GoalState.FIRED:
            for event in self.events:
                total += i64(not event.fired.value and among(event.fired, condition.dials))
        elif kind is GoalState.SCORED or kind is GoalState.RAISED:
            total = self._gain(condition)
        else:
            total = enough
        return total

    def _gain(self, condition: Condition) -> i64:
        scores = condition.state is GoalState.SCORED
        total: i64 = 0
        if scores and (self.cannot_miss or self._could_take_a_tile()):
            total = self.prize if self.cannot_miss or not self.side.demolishes else self._best_marker()
        for event in self.events:
            if not event.spent():
                for effect in event.effects:
                    if effect.kind is EffectKind.POINTS if scores else effect.track is condition.dials[0]:
                        total += max(0, effect.amount)
        return total

    def _could_take_a_tile(self) -> bool:
        for soldier in self.side.soldiers:
            tile = soldier.tile
            if soldier.status == c.READY and tile.controller != self.side.index and among(tile, self.prizes):
                return True
        return False

    def _best_marker(self) -> i64:
        best: i64 = 0
        for tile in self.state.markers:
            if tile.controller != self.side.index:
                best = max(best, tile.points)
        return best

    def _is_at_exit(self) -> bool:
        for soldier in self.side.soldiers:
            if soldier.tile.has_exit and soldier.status == c.READY:
                return True
        return False

    def might_win(self, move: i64) -> bool:
        state, side, verb, rule = self.state, self.side, verb_of(move), rule_of(move)
        card = side.cards[card_of(move)]
        if isinstance(rule, Journey):
            start, end = rule.traveller(side, card, move).tile, rule.end(state, card, move)
            return among(end, self.posts) or among(start, self.posts) or among(end, self.entered)
        if int(verb) in self.verbs:
            return True
        if isinstance(rule, Shot):
            return self.cannot_miss and rule.total_of(state, side, card, first_of(move)) <= 1
        if verb == c.END:
            return state.second_turn and (self.lapses or state.round >= state.round_limit)
        return verb in (c.CONTROL, c.FLEE, c.ENTER, c.PICKUP, c.USE, c.DONE, c.PLACE)
