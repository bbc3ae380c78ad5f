"""Finding a move that wins on the spot, whatever the dice."""

from typing import Final, final

from mypy_extensions import i64

from workbench.bots.compiled.brink import Brink
from workbench.engine import codes as c
from workbench.engine import legal, saving
from workbench.engine.building import build
from workbench.engine.combat import FACES, Shot
from workbench.engine.goals import GoalState
from workbench.engine.movement import Journey
from workbench.engine.moves import card_of, first_of, verb_of
from workbench.engine.pieces import Card, Tile, among, find_action
from workbench.engine.playing import play
from workbench.engine.state import State
from workbench.engine.verbs import rule_of

MOST_DICE: Final = 8
"""A move that rolls more is not taken to be sure."""


@final
class Finisher:
    """The engine has the last word: each move that might win is tried on a copy. The rest only rules moves out."""

    def __init__(self, state: State, side: i64) -> None:
        self.state = state
        self.side = state.sides[side]
        self.copy: State | None = None
        self.posts: list[Tile] = []  # the tiles that it can win by standing on
        self.prizes = state.markers + [each.tile for each in state.structures]
        self.first_lapse: i64 = state.round_limit  # the first round whose mere end could win
        for goal in state.victory[side]:
            for condition in goal.conditions:
                if condition.by_moving:
                    self.posts += condition.tiles
                    self.first_lapse = 0
                elif condition.state is GoalState.ENDED:
                    self.first_lapse = min(self.first_lapse, condition.need)
        enemy = state.enemy(self.side)
        defences = [each.defence for each in enemy.soldiers] + [each.defence for each in state.structures]
        defences += [value for each in enemy.vehicles for value in (each.defence, each.armour) if value != c.NONE]
        special = state.special
        if special.events:  # F8: they may strike its own counters too
            defences += [value for each in self.side.counters for value in (each.defence, each.armour) if value >= 0]
        weakening = sum([min(0, each.changes.defence) for each in special.modifiers])
        self.cannot_miss = len(defences) > 0 and min(defences) + weakening <= 1
        kinds = [condition.number for goal in state.victory[side] for condition in goal.conditions]
        plain = not special.in_use and not self.side.chooses and max([0, *kinds]) < GoalState.CONTROLLED.value
        self.brink = None if plain else Brink(state, self.side, self.cannot_miss)

    def winning_move(self) -> i64:
        """NONE if there is none."""
        state, brink = self.state, self.brink
        if state.phase not in (c.PLAYING, c.FOLLOWING, c.PLACING):
            return c.NONE
        if not (self._has_hope() if brink is None else brink.is_reached()):
            return c.NONE
        moves = legal.offer(state)
        for index in range(moves.count):
            move = moves.at(index)
            if (self._might_win(move) if brink is None else brink.might_win(move)) and self._wins(move, []):
                return move
        return c.NONE

    def _has_hope(self) -> bool:
        state = self.state
        if self.cannot_miss or (state.second_turn and state.round >= self.first_lapse):
            return True
        for card in self.side.cards:
            if card.hand or (state.phase == c.FOLLOWING and card.piece == state.pending_piece):
                if self._may_finish(card):
                    return True
        return False

    def _may_finish(self, card: Card) -> bool:
        if len(self.posts) > 0:
            return card.piece != 0
        if card.status != c.READY:
            return False
        tile = card.tile
        if tile.has_exit:
            for way in self.state.exits:
                if way.tile is tile and way.side is self.side and way.opens.holds():
                    return self._is_near(GoalState.ESCAPED) or self._is_near(GoalState.SCORED)
        if tile.controller != self.side.index and find_action(card.actions, c.CONTROL) is not None:
            return among(tile, self.prizes) and self._is_near(GoalState.SCORED)
        return False

    def _is_near(self, wanted: GoalState) -> bool:
        """Whether some entry lacks nothing but subjects in this state, or denial."""
        for goal in self.state.victory[self.side.index]:
            near = True
            for condition in goal.conditions:
                if condition.state is not wanted and condition.state is not GoalState.LOST and not condition.holds():
                    near = False
            if near:
                return True
        return False

    def _might_win(self, move: i64) -> bool:
        state, verb, rule, card = self.state, verb_of(move), rule_of(move), self.side.cards[card_of(move)]
        if isinstance(rule, Journey):
            return len(self.posts) > 0 and among(rule.end(state, card, move), self.posts)
        if isinstance(rule, Shot):
            return self.cannot_miss and rule.total_of(state, self.side, card, first_of(move)) <= 1
        if verb == c.END:
            return state.second_turn and state.round >= self.first_lapse
        return verb in (c.CONTROL, c.FLEE, c.ENTER)

    def _wins(self, move: i64, faces: list[int]) -> bool:
        """After these first dice, whatever the rest. A die only has to reach a number, so 1 and 10 stand for all."""
        copy = self.copy
        if copy is None:
            copy = self.copy = build(self.state.layout)
        saving.restore(copy, saving.dump(self.state))
        dice = copy.chance.dice
        dice.listed, dice.used = faces, 0
        play(copy, move)
        if copy.winner != self.side.index or (dice.used > MOST_DICE and self.brink is not None):
            return False
        if self.brink is None or dice.used <= len(faces):
            return True
        return self._wins(move, [*faces, 1]) and self._wins(move, [*faces, FACES])
