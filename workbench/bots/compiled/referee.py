"""The loop of a game between bots."""

from typing import Final, final

from mypy_extensions import i64

from workbench.bots.compiled.player import Player
from workbench.bots.compiled.secrets import redeal
from workbench.bots.compiled.tally import Tally
from workbench.engine import codes as c
from workbench.engine import rounds, saving
from workbench.engine.pieces import Side
from workbench.engine.playing import play
from workbench.engine.state import State

STRETCH: Final = 1000
"""Compiled code holds up interrupts and other threads, so it returns to Python after this many decisions."""


@final
class Referee:
    """Asks the sides that have a `Player`. For the others, the caller finds the move and calls `make`."""

    def __init__(self, state: State, first: Player | None, second: Player | None) -> None:
        self.state = state
        self.players = [first, second]
        self.position: list[i64] = []  # where games start, if not at set-up
        self.hidden: list[Side] = []
        self.tally: Tally | None = None
        self.moves: list[int] | None = None
        self.decisions: i64 = 0

    def begin(self, seed: i64) -> None:
        state = self.state
        if self.position:
            saving.restore(state, self.position)
            state.chance.restart(seed)
            for side in self.hidden:
                redeal(side, state.chance.generator)
        else:
            rounds.start(state, seed)
        self.decisions = 0
        for player in self.players:
            if player is not None:
                player.begin(seed)
        if self.tally is not None:
            self.tally.begin()

    def advance(self) -> bool:
        """Play on for a while, and say whether a move is still wanted."""
        state = self.state
        for _ in range(STRETCH):
            if state.phase == c.OVER:
                break
            player = self.players[state.to_move]
            if player is None:
                break
            self.make(player.decide(self.decisions))
        return state.phase != c.OVER

    def make(self, move: i64) -> None:
        self.decisions += 1
        if self.moves is not None:
            self.moves.append(move)
        if self.tally is None:
            play(self.state, move)
        else:
            self.tally.play(move)

    def result(self) -> tuple[int, int, int, int, int, int]:
        state = self.state
        entry = rounds.winning_entry(state, state.winner) if state.ending == c.BY_GOAL else i64(c.NONE)
        lead_changes = i64(0) if self.tally is None else self.tally.lead_changes
        return state.winner, state.ending, entry, state.round, self.decisions, lead_changes
