"""Fuite exits."""

from typing import Annotated, Literal

from pydantic import Discriminator, Tag

from workbench.model.base import Model
from workbench.model.goal import Goal
from workbench.model.values import Id, Items, as_keyword, keyword

AllOrSome = Annotated[
    Annotated[Literal["all"], keyword("all"), Tag(" all")] | Annotated[Items[Id], Tag(" list")],
    Discriminator(lambda value: " all" if as_keyword(value) == "all" else " list"),
]


class Exit(Model):
    """A tile marked Fuite, from which some of a side's counters may flee."""

    tile: Id
    """The tile to flee from."""
    side: Id
    """The side that may use it."""
    units: AllOrSome = ()
    """The soldiers and vehicles that may flee, or `all`. A vehicle flees only if everyone in it is named too."""
    opens: Goal | None = None
    """The exit is open only while this goal holds for its side."""

    def names(self, unit: str) -> bool:
        return self.units == "all" or unit in self.units
