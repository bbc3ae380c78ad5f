"""What the quick bots share, and the simplest of them."""

from typing import Final, final

from mypy_extensions import i64

from workbench.bots.compiled.secrets import Veil
from workbench.engine.legal import offer
from workbench.engine.state import State

LOW_31: Final = 0x7FFFFFFF


def mix(seed: i64, number: i64) -> i64:
    """A well-stirred number under 2**31, from two under 2**62. No product reaches 2**63."""
    x = ((seed ^ seed >> 31) & LOW_31) * 0x2C1B3C6D + ((number ^ number >> 31) & LOW_31) * 0x297A2D39 + 0x3C6EF372
    x = ((x ^ x >> 29) & LOW_31) * 0x5BD1E995
    x = ((x ^ x >> 27) & LOW_31) * 0x45D9F3B5
    return x >> 24 & LOW_31


class Player:
    """A bot for one side of one state. Its chance comes from `mix`, never from the game's generator."""

    def __init__(self, state: State, side: i64) -> None:
        self.state = state
        self.side = state.sides[side]
        self.veil = Veil(state.sides[1 - side])
        self.seed: i64 = 0

    def begin(self, seed: i64) -> None:
        """Forget the last game."""
        self.seed = mix(seed, self.side.index)

    def decide(self, decision: i64) -> i64:
        """Its move, chosen with the enemy's secrets out of the state. `decision` counts the game's moves so far."""
        self.veil.lower()
        move = self.choose(mix(self.seed, decision))
        self.veil.lift()
        return move

    def choose(self, luck: i64) -> i64:
        raise NotImplementedError


@final
class RandomPlayer(Player):
    def decide(self, decision: i64) -> i64:
        # It looks at nothing but the legal moves, so there is nothing to hide.
        moves = offer(self.state)
        return moves.at(mix(self.seed, decision) * moves.count >> 31)
