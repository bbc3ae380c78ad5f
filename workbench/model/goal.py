"""Goals: what a side must do to win, or to open an exit."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Discriminator, Tag

from workbench.model.base import Model
from workbench.model.values import Count, Flag, Id, Items, Round, is_number


class SomeOf(Model):
    """Some of a list: "any two of these"."""

    count: Count
    """How many are needed."""
    of: Items[Id]
    """Those that count."""


def _form(value: object) -> str:
    return " some" if isinstance(value, Mapping | SomeOf) else " number" if is_number(value) else " list"


Quota = Annotated[
    Annotated[Count, Tag(" number")] | Annotated[Items[Id], Tag(" list")] | Annotated[SomeOf, Tag(" some")],
    Discriminator(_form),
]
"""A number of any, all of a list, or some of a list."""


def quota_parts(quota: int | tuple[str, ...] | SomeOf) -> tuple[int, tuple[str, ...] | None]:
    """How many are needed, and which count (each once). `None` means any soldier, or any structure."""
    if isinstance(quota, int):
        return quota, None
    listed = tuple(dict.fromkeys(quota.of if isinstance(quota, SomeOf) else quota))
    return quota.count if isinstance(quota, SomeOf) else len(listed), listed


class Occupy(Model):
    """Counters on a tile, on foot or aboard. A bare tile id will do."""

    _shorthand = "tile"

    tile: Id
    """The tile to stand on."""
    count: Count = 1
    """How many must be there at once."""
    of: Items[Id] | None = None
    """The soldiers and vehicles that count. The default is the side's soldiers."""


class Goal(Model):
    """One victory entry. All of its keys must hold at once."""

    points: Count | None = None
    """Have at least this many objective points."""
    demolish: Quota | None = None
    """Destroy structures yourself: a list, `{count, of}`, or a number of any."""
    escape: Quota | None = None
    """Flee by an exit: a number of soldiers, a list of soldiers and vehicles, or `{count, of}`."""
    eliminate: Quota | None = None
    """Eliminate enemy counters: a number of soldiers, a list of soldiers and vehicles, or `{count, of}`."""
    occupy: Occupy | None = None
    """Have counters on a tile."""
    casualties: Count | None = None
    """Inflict this many casualties on the enemy."""
    survive: Round | None = None
    """Holds once this round has ended."""
    deny: Flag = False
    """Holds once every enemy victory entry needs more than is left."""

    @property
    def kinds(self) -> tuple[str, ...]:
        """The keys that are set."""
        return tuple(kind for kind, value in self.__dict__.items() if value is not None and value is not False)
