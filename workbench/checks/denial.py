"""What S6 would make of losses that have not happened. The engine is asked, on a position that shows them."""

from collections.abc import Collection
from functools import cached_property
from typing import NamedTuple

from workbench.engine import codes as c
from workbench.engine.building import build
from workbench.engine.goals import GoalState
from workbench.engine.pieces import Counter
from workbench.engine.state import State
from workbench.game.faults import layout_faults
from workbench.game.tables import Tables
from workbench.model.goal import Goal, asks_only
from workbench.model.scenario import Scenario

_HARMLESS = {"overlapping-tiles", "controlled-twice", "wrecked-vehicle", "no-goal"}
"""Faults that stop a game, but not the counting of pieces."""


class Losses(NamedTuple):
    """What is gone, seen from the side whose goals are in question."""

    eliminated: Collection[str] = ()
    escaped: Collection[str] = ()
    enemy_escaped: Collection[str] = ()
    fallen: Collection[str] = ()
    """The structures that the enemy has destroyed."""


class Denial:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario

    @cached_property
    def _position(self) -> tuple[Tables, State] | None:
        if any(fault.code not in _HARMLESS for fault in layout_faults(self._scenario)):
            return None
        tables = Tables(self._scenario)
        return tables, build(tables.layout)

    @property
    def can_tell(self) -> bool:
        """False for a draft whose pieces cannot be laid out."""
        return self._position is not None

    def entries_left(self, side: str, losses: Losses) -> list[Goal]:
        """A side's victory entries, denial aside, that S6 does not count as lost. Empty where it cannot tell."""
        if self._position is None:
            return []
        tables, state = self._position
        own = tables.side_numbers[side]
        for name, structure in zip(tables.structures, state.structures, strict=True):
            structure.standing = name not in losses.fallen
        self._show(tables, state, 1 - own, (), losses.enemy_escaped)
        # The worst case lets a counter be both. Only `escape` tells the two apart, and elimination is what loses it.
        self._show(tables, state, own, losses.eliminated, losses.escaped)
        entries = zip(self._scenario.sides[side].victory, state.victory[own], strict=True)
        return [goal for goal, entry in entries if not asks_only(goal, GoalState.LOST) and not entry.lost()]

    @staticmethod
    def _show(tables: Tables, state: State, side: int, eliminated: Collection[str], escaped: Collection[str]) -> None:
        counters: list[Counter] = [*state.sides[side].soldiers, *state.sides[side].vehicles]
        for counter in counters:
            if counter.status != c.UNPLACED:
                name = tables.piece(side, counter.piece)
                counter.status = c.ELIMINATED if name in eliminated else c.ESCAPED if name in escaped else c.READY
