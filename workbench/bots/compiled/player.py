"""What the built-in bots share, and the simplest of them."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from workbench.bots.compiled.arithmetic import mix
from workbench.bots.compiled.memory import Memory
from workbench.engine.legal import offer
from workbench.engine.state import State


@mypyc_attr(allow_interpreted_subclasses=True)
class Player:
    """A bot for one side of one state. Its chance comes from `mix`, never from the game's generator.

    Only a `Referee` asks it, with the enemy's secrets and the game's chance out of the state.
    """

    def __init__(self, state: State, side: i64) -> None:
        self.state = state
        self.side = state.sides[side]
        self.seed: i64 = 0
        self.memory: Memory | None = None  # of the enemy's cards, which the referee then keeps up to date

    def begin(self, seed: i64) -> None:
        """Forget the last game."""
        self.seed = mix(seed, self.side.index)

    def decide(self, decision: i64) -> i64:
        """Its move, or NONE to be asked again. `decision` counts the game's moves so far."""
        return self.choose(mix(self.seed, decision))

    def follow(self, decision: i64) -> None:
        """Bring its plans to where deciding would, for a move that has been made already."""
        self.decide(decision)

    def choose(self, luck: i64) -> i64:
        raise NotImplementedError


@final
class RandomPlayer(Player):
    def choose(self, luck: i64) -> i64:
        moves = offer(self.state)
        return moves.at(luck * moves.count >> 31)
