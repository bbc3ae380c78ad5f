"""Look for a game that one victory entry wins, by playing one strategy after another on the engine."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from workbench.checks.geography import geography_of
from workbench.checks.rules import Rules
from workbench.engine import codes as c
from workbench.engine import rounds, saving
from workbench.engine.building import build
from workbench.engine.chance import ChanceError
from workbench.engine.combat import FACES
from workbench.engine.goals import GoalState
from workbench.engine.moves import verb_of
from workbench.engine.playing import play
from workbench.game.session import Session
from workbench.game.setup import opening_position
from workbench.game.tables import Tables
from workbench.model.record import Record
from workbench.proofs.choices import Chooser, Manner
from workbench.proofs.region import region
from workbench.proofs.strategy import Strategy, network_for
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
        state.chance.listed_only = True
        self._opening = saving.dump(opening_position(tables))
        saving.restore(state, self._opening)
        self.hero, self.goal = state.sides[side], state.victory[side][index]
        tiles = [state.tiles[tables.tile_numbers[name]] for name in sorted(region(tables.scenario))]
        rules = Rules(tables.scenario, geography_of(tables.scenario))
        # Just to price a larger network would use up the budget.
        self.network = network_for(state, self.goal, Ways(rules, tables, state, tiles), budget * WAYS_PER_STEP)
        self.budget, self.steps = budget, 0.0
        self._scripts = [*state.chance.draws, state.chance.dice]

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
        return Manner(odds[0] < 0.75, odds[1] < (0.4 if wants_casualties else 0.9), odds[2] < 0.4, int(odds[3] * 2))

    def _attempt(self, number: int, last_round: int) -> Win | None:
        state, chance = self.state, Random(number)
        saving.restore(state, self._opening)
        state.chance.restart(0)
        for script in self._scripts:
            script.listed = []
        strategy = Strategy(state, self.goal, self.network, chance, chance.random() if number else 0)
        self.steps += STEPS_PER_TRY
        moves = self._play_out(strategy, number, last_round)
        self.steps += strategy.effort / WAYS_PER_STEP
        if moves is None:
            return None
        first, second, dice = (script.listed[: script.used] for script in self._scripts)
        return Win(state.round, moves, [first, second], dice)

    def _play_out(self, strategy: Strategy, number: int, last_round: int) -> list[int] | None:
        state = self.state
        if not strategy.commit() or (plan := strategy.plan()) is None:
            return None
        chooser = Chooser(state, plan, self._manner(number, strategy.chance, plan.wants_casualties), self.hero)
        self._with_chance(lambda: rounds.deal(state), chooser)
        moves: list[int] = []
        changed = state.round
        while state.phase != c.OVER:
            if state.round > last_round or self.steps + strategy.effort / WAYS_PER_STEP >= self.budget:
                return None
            plan = strategy.plan() or (strategy.plan() if strategy.commit() else None)
            if plan is None or (plan.plays and state.round > changed + PATIENCE + self._longest_wait()):
                return None
            if plan is not chooser.plan:
                chooser.plan, changed = plan, state.round
            move = next((move for move in chooser.moves() if self._try(move, chooser, strategy)), None)
            if move is None:
                return None
            moves.append(move)
        return moves

    def _longest_wait(self) -> int:
        goals = [self.goal, *(way.opens for way in self.state.exits)]
        conditions = (each for goal in goals for each in goal.conditions if each.state is GoalState.ENDED)
        return max((each.need for each in conditions), default=0)

    def _with_chance(self, change: Callable[[], object], chooser: Chooser) -> None:
        """Make a change, answering each call for a draw or a die. Every die shows 0, which always hits."""
        state = self.state
        position, chance = saving.dump(state), state.chance.dump()
        while True:
            try:
                change()
                return
            except ChanceError as wanted:
                if wanted.side == c.NONE:
                    state.chance.dice.listed.append(FACES)
                else:
                    state.chance.draws[wanted.side].listed.append(chooser.draw(state.sides[wanted.side]).piece)
                saving.restore(state, position)
                state.chance.restore(chance)

    def _try(self, move: int, chooser: Chooser, strategy: Strategy) -> bool:
        """Make a move, unless it ends the game some other way, or takes off the board a counter that has work left."""
        state = self.state
        self.steps += 1
        position, chance = saving.dump(state), state.chance.dump()
        self._with_chance(lambda: play(state, move), chooser)
        if state.phase == c.OVER:
            fine = state.ending == c.BY_GOAL and state.winner == self.hero.index and self.goal.holds()
        else:
            fine = not self.goal.lost() and (verb_of(move) != c.FLEE or strategy.plan() is not None)
        if not fine:
            saving.restore(state, position)
            state.chance.restore(chance)
            for script in self._scripts:
                script.listed = script.listed[: script.used]
        return fine
