"""Logging a game played with the box: the real draws and dice of one move, entered one at a time."""

import random
from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from workbench.game.move import Move
from workbench.game.rolls import Roll
from workbench.game.session import ChanceWantedError


@dataclass
class Entering:
    """`move` is None for the opening deal. The cards of the `unseen` sides, a bot's, are drawn at random instead."""

    move: Move | None
    unseen: Collection[str] = ()
    answers: list[str] = field(default_factory=list)
    side: str | None = None
    """Whose draw is wanted next, or None for a die."""
    deck: dict[str, int] = field(default_factory=dict)
    roll: Roll | None = None
    """What the die is wanted for."""
    draws: dict[str, list[str]] = field(default_factory=dict)
    dice: list[int] = field(default_factory=list)

    @property
    def options(self) -> list[str]:
        return list(self.deck) if self.side else [str(face) for face in range(1, 11)]

    def attempt(self, make: Callable[[dict[str, list[str]], list[int]], object]) -> bool:
        """Make the move with the answers so far, and say whether they were enough."""
        self.draws, self.dice, answers = {}, [], iter(self.answers)
        while True:
            try:
                make(self.draws, self.dice)
            except ChanceWantedError as wanted:
                self.side, self.deck, self.roll = wanted.side, dict(wanted.deck), wanted.roll
            else:
                return True
            if self.side in self.unseen or len(self.deck) == 1:
                answer: str | None = random.choices(list(self.deck), list(self.deck.values()))[0]
            else:
                answer = next(answers, None)
            if answer is None:
                return False
            if self.side:
                self.draws.setdefault(self.side, []).append(answer)
            else:
                self.dice.append(int(answer))
