"""Modifiers: rules that change what some counters can do, or suffer, for as long as they fit."""

from __future__ import annotations

from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from workbench.engine.verbs import ACTIONS, FORBIDDABLE
from workbench.model import limits
from workbench.model.base import add_keyword_field
from workbench.model.event import Rule
from workbench.model.goal import Goal, without_denial
from workbench.model.values import (
    EMPTY,
    Count,
    Flag,
    FrozenMap,
    Id,
    Items,
    Signed,
    TileList,
    Whole,
    as_keyword,
    at_most,
    distinct,
    keyword,
)

VALUED = tuple(name for name, verb in ACTIONS.items() if verb.valued)

_Changes = Annotated[
    dict[
        Annotated[str, keyword(*VALUED)],
        Annotated[int, Field(ge=-limits.ACTION_VALUE, le=limits.ACTION_VALUE), Whole],
    ],
    distinct(as_keyword),
    at_most(limits.ENTRIES),
    AfterValidator(FrozenMap),
]


class Modifier(Rule):
    """It touches each counter, or card without one, that fits all of `side`, `units`, `tiles`, `carrying`, `while`."""

    side: Id | None = None
    """Only this side's."""
    units: Items[Id] | None = None
    """Only these cards and vehicles. A vehicle does not stand for its occupants, nor the reverse."""
    tiles: TileList | None = None
    """Only counters that stand on these tiles."""
    carrying: Id | None = None
    """Only the soldier who carries this token."""
    add_keyword_field(vars(), "while", "Goal | None", "Only while this goal holds for the counter's side.")
    actions: _Changes = EMPTY
    """Changes to the values of the card's actions: action -> amount. At 0 the card lacks the action."""
    forbid: Items[Annotated[str, keyword(*FORBIDDABLE)]] = Field((), examples=[[name] for name in FORBIDDABLE])
    """Actions that the card lacks, `flee` and `pickup` among them."""
    max_range: Count | None = None
    """The card's Attack, Suppress and Antitank reach no further."""
    defence: Signed = 0
    """Added to the total that any shot at the counter must reach."""
    protected: Flag = False
    """Whether no card can shoot at the counter."""
    halt: TileList = ()
    """The counter must stop on entering one of these tiles."""
    closed: TileList = ()
    """The counter cannot enter these tiles."""

    @property
    def condition(self) -> Goal | None:
        """Its `while`, a word that Python keeps for itself."""
        goal: Goal | None = getattr(self, "while")
        return goal

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        without_denial(self.condition)
        return self
