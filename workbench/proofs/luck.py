"""Choosing the draws and the dice that a plan wants."""

from collections.abc import Callable

from workbench.engine import codes as c
from workbench.engine import saving
from workbench.engine.chance import ChanceError
from workbench.engine.combat import FACES
from workbench.engine.state import State
from workbench.model.limits import ACTION_VALUE
from workbench.proofs.choices import Chooser

BEST, WORST = FACES, 1


class Luck:
    """It answers each call for a draw or a die, and can take back the last change."""

    def __init__(self, state: State) -> None:
        self.state = state
        state.chance.listed_only = True
        self._scripts = [*state.chance.draws, state.chance.dice]
        self._before: tuple[list[int], list[int]] = ([], [])

    def restart(self) -> None:
        self.state.chance.restart(0)
        self._forget_unused()

    def outcomes(self) -> tuple[list[list[int]], list[int]]:
        """Each side's draws so far, and the dice."""
        first, second, dice = (list(script.listed) for script in self._scripts)
        return [first, second], dice

    def make(self, change: Callable[[], object], chooser: Chooser, most: float, misses: int = 0) -> int:
        """Make a change whose first so many dice miss. Others hit, unless they are for an event that is not wanted.

        It says how many of these it went back for, which is at most `most`.
        """
        state, dice, retries = self.state, self.state.chance.dice, 0
        self._before = saving.dump(state), state.chance.dump()
        first = dice.used
        dice.listed += [WORST] * misses
        while True:
            state.log = [] if state.special.events else None
            try:
                change()
            except ChanceError as wanted:
                if wanted.side == c.NONE:
                    dice.listed += [BEST] * max(ACTION_VALUE, dice.used - first)
                else:
                    state.chance.draws[wanted.side].listed.append(chooser.draw(state.sides[wanted.side]).piece)
                self._go_back()
                continue
            unwanted = self._unwanted(chooser, first)
            if not unwanted or retries >= most:
                self._forget_unused()
                return retries
            kept, retries = dice.listed[: unwanted.start], retries + 1
            self.take_back()
            dice.listed = kept + [WORST] * len(unwanted)

    def _unwanted(self, chooser: Chooser, first: int) -> range:
        """The first dice of the change that made an event fire, or hit, against the plan."""
        state, plan, start, end = self.state, chooser.plan, first, first
        for what, side, subject, _ in state.log or ():
            if what == c.DIE_ROLLED:
                end += 1
                continue
            if what == c.EVENT_ROLLED and state.special.event_of(state.sides[side], subject) not in plan.events:
                start = end - 1
            elif what != c.EVENT_HIT or state.sides[side].counter(subject) in plan.struck:
                start = end
            if start < end and state.chance.dice.listed[start] == BEST:
                return range(start, end)
            start = end
        return range(0)

    def _go_back(self) -> None:
        saving.restore(self.state, self._before[0])
        self.state.chance.restore(self._before[1])

    def take_back(self) -> None:
        self._go_back()
        self._forget_unused()

    def _forget_unused(self) -> None:
        for script in self._scripts:
            del script.listed[script.used :]
