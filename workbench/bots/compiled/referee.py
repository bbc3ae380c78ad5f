"""The loop of a game between bots."""

from typing import Final, final

from mypy_extensions import i64

from workbench.bots.compiled.player import Player, RandomPlayer
from workbench.bots.compiled.secrets import Veil, redeal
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
        self.veils = [Veil(state, state.sides[1]), Veil(state, state.sides[0])]
        self.memories = [memory for each in self.players if each is not None and (memory := each.memory) is not None]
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
        self.forget()
        if self.tally is not None:
            self.tally.begin()

    def forget(self) -> None:
        """Wipe what the players have seen of each other's cards."""
        for memory in self.memories:
            memory.forget()

    def advance(self) -> bool:
        """Play on for a while, and say whether a move is still wanted."""
        state = self.state
        for _ in range(STRETCH):
            if state.phase == c.OVER:
                break
            player = self.players[state.to_move]
            move = i64(c.NONE) if player is None else self.ask(player)
            if move == c.NONE:
                break
            self.make(move)
        return state.phase != c.OVER

    def ask(self, player: Player) -> i64:
        """Its move, or NONE while it is still thinking."""
        if isinstance(player, RandomPlayer):  # which looks at nothing but the legal moves
            return player.decide(self.decisions)
        veil = self.veils[player.side.index]
        veil.lower()
        move = player.decide(self.decisions)
        veil.lift()
        return move

    def follow(self, move: i64) -> None:
        """Make a move of a game that has been played already, after its side's player has had its look."""
        player, veil = self.players[self.state.to_move], self.veils[self.state.to_move]
        if player is not None:
            veil.lower()
            player.follow(self.decisions)
            veil.lift()
        self.make(move)

    def make(self, move: i64) -> None:
        self.decisions += 1
        if self.moves is not None:
            self.moves.append(move)
        if len(self.memories) > 0:
            self._make_in_sight(move)
        else:
            self._play(move)

    def _play(self, move: i64) -> None:
        if self.tally is None:
            play(self.state, move)
        else:
            self.tally.play(move)

    def _make_in_sight(self, move: i64) -> None:
        state = self.state
        for memory in self.memories:
            if memory.side.index == state.to_move and state.phase != c.BIDDING:
                memory.see_move(move, state.phase, state.pending_verb)
        log: list[tuple[int, int, int, int]] = []
        state.log = log
        self._play(move)
        state.log = None
        for memory in self.memories:
            for event, side, first, second in log:
                if side == memory.side.index:
                    memory.see_event(event, c.NONE if event == c.DREW else first, second)
            memory.look()

    def result(self) -> tuple[int, int, int, int, int, int]:
        state = self.state
        entry = rounds.winning_entry(state, state.winner) if state.ending == c.BY_GOAL else i64(c.NONE)
        lead_changes = i64(0) if self.tally is None else self.tally.lead_changes
        return state.winner, state.ending, entry, state.round, self.decisions, lead_changes
