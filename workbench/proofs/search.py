"""Look for a game that one victory entry wins, by playing one strategy after another on the engine."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from workbench.checks.geography import geography_of
from workbench.checks.prospects import BY_TIME
from workbench.checks.rules import Rules
from workbench.engine import codes as c
from workbench.engine import rounds, saving
from workbench.engine.building import build
from workbench.engine.playing import play
from workbench.game.session import Session
from workbench.game.setup import opening_position
from workbench.game.tables import Tables
from workbench.model.record import Record
from workbench.proofs.agenda import goal_of
from workbench.proofs.choices import Chooser, Manner
from workbench.proofs.luck import Luck
from workbench.proofs.planning import Network
from workbench.proofs.region import region
from workbench.proofs.strategy import Strategy
from workbench.proofs.ways import Ways

WAYS_PER_STEP = 200
"""Planning is charged too: looking at this many ways takes about as long as choosing and making a move."""
STEPS_PER_TRY = 10
POLISH = 6
"""How many more strategies are tried for a shorter game, once one has won."""
PATIENCE = 12
"""The rounds that a plan with plays left may go without changing."""


class Win(NamedTuple):
    rounds: int
    moves: list[int]
    draws: list[list[int]]
    dice: list[int]

    def record(self, tables: Tables) -> Record:
        names = zip(tables.sides, tables.cards, self.draws, strict=True)
        session = Session(tables, 0, {side: [cards[each] for each in drawn] for side, cards, drawn in names}, self.dice)
        for move in self.moves:
            session.play(move)
        return session.record()


class ProofSearch:
    """It depends on nothing but the scenario and the budget, so it gives the same game on every machine."""

    def __init__(self, tables: Tables, side: int, index: int, budget: int) -> None:
        self.state = state = build(tables.layout)
        self._luck, self._opening = Luck(state), saving.dump(opening_position(tables))
        saving.restore(state, self._opening)
        self.hero, self.goal = state.sides[side], state.victory[side][index]
        tiles = [state.tiles[tables.tile_numbers[name]] for name in sorted(region(tables.scenario))]
        rules = Rules(tables.scenario, geography_of(tables.scenario))
        # Just to price a larger network would use up the budget.
        self.network = Network(Ways(rules, tables, state, tiles), state, ("holds", self.goal), budget * WAYS_PER_STEP)
        self.budget, self.steps = budget, 0.0
        conditions = (each for gate in self.network.gates for each in goal_of(gate).conditions)
        self._longest_wait = max((each.need for each in conditions if each.state in BY_TIME), default=0)

    def run(self, is_shortest: Callable[[int], bool] = lambda _: False) -> Win | None:
        best: Win | None = None
        tries, last_try = 0, self.budget
        while self.steps < self.budget and tries <= last_try:
            if win := self._attempt(tries, best.rounds - 1 if best else self.state.round_limit):
                last_try, best = min(last_try, tries + POLISH), win
                if is_shortest(win.rounds):
                    break
            tries += 1
        return best

    def _manner(self, number: int, chance: Random, wants_casualties: bool) -> Manner:
        if number == 0:
            return Manner(yields=not wants_casualties)
        odds = [chance.random() for _ in range(4)]
        yields = odds[1] < (0.4 if wants_casualties else 0.9)
        return Manner(odds[0] < 0.75, yields, odds[2] < 0.4, int(odds[3] * 2), number)

    def _attempt(self, number: int, last_round: int) -> Win | None:
        state, chance = self.state, Random(number)
        saving.restore(state, self._opening)
        self._luck.restart()
        self.steps += STEPS_PER_TRY
        noise = chance.random() if number else 0
        strategy = Strategy(state, self.network, chance, noise, (self.budget - self.steps) * WAYS_PER_STEP)
        moves = self._play_out(strategy, number, last_round)
        self.steps += strategy.effort / WAYS_PER_STEP
        return None if moves is None else Win(state.round, moves, *self._luck.outcomes())

    def _play_out(self, strategy: Strategy, number: int, last_round: int) -> list[int] | None:
        state = self.state
        if (plan := strategy.plan()) is None:
            return None
        chooser = Chooser(state, plan, self._manner(number, strategy.chance, plan.wants_casualties), self.hero)
        saving.restore(state, state.opening)
        if not self._try(lambda: rounds.go_on_setting_up(state), chooser, strategy):
            return None
        moves: list[int] = []
        changed = state.round
        while state.phase != c.OVER:
            if state.round > last_round or self.steps + strategy.effort / WAYS_PER_STEP >= self.budget:
                return None
            if chooser.plan is not plan:
                plan, changed = chooser.plan, state.round
            if plan.plays and state.round > changed + PATIENCE + self._longest_wait:
                return None
            for move in chooser.moves():
                if self._try(partial(play, state, move), chooser, strategy, chooser.misses(move)):
                    moves.append(move)
                    break
            else:
                return None
        return moves if state.round <= last_round else None

    def _try(self, change: Callable[[], object], chooser: Chooser, strategy: Strategy, misses: int = 0) -> bool:
        """Make a change, and the next plan, unless that ends the game some other way or leaves no plan."""
        state = self.state
        self.steps += 1 + self._luck.make(change, chooser, self.budget - self.steps, misses)
        if state.phase == c.OVER:
            fine = state.ending == c.BY_GOAL and state.winner == self.hero.index and self.goal.holds()
        else:
            plan = None if self.goal.lost() else strategy.plan()
            fine, chooser.plan = plan is not None, plan or chooser.plan
        if not fine:
            self._luck.take_back()
        return fine
