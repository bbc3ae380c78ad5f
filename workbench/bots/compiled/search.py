"""Monte Carlo search over what a player cannot see."""

from typing import final

from mypy_extensions import i64

from workbench.bots.compiled.player import mix
from workbench.bots.compiled.secrets import redeal
from workbench.bots.compiled.tactician import Tactician
from workbench.engine import codes as c
from workbench.engine import saving
from workbench.engine.building import build
from workbench.engine.legal import legal_moves
from workbench.engine.playing import play
from workbench.engine.state import State


@final
class Search:
    def __init__(self, real: State, side: i64, budget: i64) -> None:
        self.real = real
        self.side = side
        self.budget = budget
        self.state = build(real.layout)
        self.players = [Tactician(self.state, 0), Tactician(self.state, 1)]
        self.position: list[i64] = []
        self.moves: list[i64] = []
        self.wins: list[i64] = []
        self.seed: i64 = 0
        self.done: i64 = 0

    def begin(self, seed: i64, decision: i64) -> None:
        self.position = saving.dump(self.real)
        self.moves = legal_moves(self.real)
        self.wins = [0 for _ in self.moves]
        self.seed = mix(seed, decision)
        self.done = 0

    def think(self) -> bool:
        """Search for a moment, and say whether there is more to do."""
        state = self.state
        for index, move in enumerate(self.moves):
            saving.restore(state, self.position)
            state.chance.restart(mix(self.seed, self.done))
            redeal(state.sides[1 - self.side], state.chance.generator)
            play(state, move)
            while state.phase != c.OVER:
                play(state, self.players[state.to_move].choose(state.chance.generator.below(1 << 30)))
            self.wins[index] += i64(state.winner == self.side)
        self.done += len(self.moves)
        return self.done < self.budget and len(self.moves) > 1

    def best(self) -> i64:
        return self.moves[self.wins.index(max(self.wins))]
