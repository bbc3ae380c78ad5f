"""Goals: what a side must do to win, or to open an exit.

However a key is written, it has one form, a `Requirement`: at least so many of these subjects are in that state.
"""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from functools import lru_cache
from typing import Annotated, NamedTuple

from pydantic import Discriminator, Tag

from workbench.engine.goals import GoalState
from workbench.model.base import Model
from workbench.model.values import Count, Flag, Id, Items, Round, is_number
from workbench.text.messages import Message, msg, plural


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


class Subjects(Enum):
    """What a goal counts."""

    POINTS = auto()
    CASUALTIES = auto()
    ROUNDS = auto()
    ENEMY_ENTRIES = auto()
    STRUCTURES = auto()
    TILES = auto()
    OWN_COUNTERS = auto()
    ENEMY_COUNTERS = auto()


class GoalKind(NamedTuple):
    """What a key of a goal means, and its words. Each phrase is also given the name of the key's tile, if any."""

    subjects: Subjects
    state: GoalState
    label: Message
    any_of: Callable[[int, object], Message]
    """The phrase for a number of any subjects."""
    these: Callable[[object, object], Message] | None = None
    """The phrase for subjects that are named. Without one, they cannot be."""
    on_tile: bool = False


KINDS = {
    "points": GoalKind(
        Subjects.POINTS,
        GoalState.SCORED,
        msg("Score objective points"),
        lambda n, _: plural("score {n} objective point", "score {n} objective points", n),
    ),
    "demolish": GoalKind(
        Subjects.STRUCTURES,
        GoalState.DEMOLISHED,
        msg("Demolish structures"),
        lambda n, _: plural("demolish {n} structure", "demolish {n} structures", n),
        lambda what, _: msg("demolish {what}", what=what),
    ),
    "escape": GoalKind(
        Subjects.OWN_COUNTERS,
        GoalState.ESCAPED,
        msg("Escape by an exit"),
        lambda n, _: plural("escape with {n} soldier", "escape with {n} soldiers", n),
        lambda who, _: msg("escape with {who}", who=who),
    ),
    "eliminate": GoalKind(
        Subjects.ENEMY_COUNTERS,
        GoalState.ELIMINATED,
        msg("Eliminate enemies"),
        lambda n, _: plural("eliminate {n} enemy soldier", "eliminate {n} enemy soldiers", n),
        lambda who, _: msg("eliminate {who}", who=who),
    ),
    "occupy": GoalKind(
        Subjects.OWN_COUNTERS,
        GoalState.ON_TILE,
        msg("Occupy a tile"),
        lambda n, tile: plural("have {n} soldier on {tile}", "have {n} soldiers on {tile}", n, tile=tile),
        lambda who, tile: msg("have {who} on {tile}", who=who, tile=tile),
        on_tile=True,
    ),
    "casualties": GoalKind(
        Subjects.CASUALTIES,
        GoalState.INFLICTED,
        msg("Inflict casualties"),
        lambda n, _: plural("inflict {n} casualty", "inflict {n} casualties", n),
    ),
    "survive": GoalKind(
        Subjects.ROUNDS,
        GoalState.ENDED,
        msg("Hold out to the end of round"),
        lambda n, _: msg("hold out until the end of round {round}", round=n),
    ),
    "deny": GoalKind(
        Subjects.ENEMY_ENTRIES,
        GoalState.LOST,
        msg("Leave the enemy no way to win"),
        lambda *_: msg("leave the enemy no way to win"),
    ),
}


class Requirement(NamedTuple):
    """One key of a goal: `needed` of its kind's subjects must be in its kind's state."""

    key: str
    kind: GoalKind
    needed: int
    listed: tuple[str, ...] | None = None
    """Those that count, each once. `None` means any; of counters, any soldier."""
    tile: str | None = None


def requirement(key: str, value: int | tuple[str, ...] | SomeOf | Occupy) -> Requirement:
    if isinstance(value, int):
        return Requirement(key, KINDS[key], int(value))
    names = value if isinstance(value, tuple) else value.of
    listed = None if names is None else tuple(dict.fromkeys(names))
    needed = len(listed or ()) if isinstance(value, tuple) else value.count
    return Requirement(key, KINDS[key], needed, listed, value.tile if isinstance(value, Occupy) else None)


@lru_cache(maxsize=1_024)
def requirements(goal: Goal) -> tuple[Requirement, ...]:
    return tuple(requirement(key, getattr(goal, key)) for key in goal.kinds)


def asked(goal: Goal, state: GoalState) -> int:
    """How many subjects a goal needs in a state."""
    return max((each.needed for each in requirements(goal) if each.kind.state is state), default=0)


def asks_only(goal: Goal, *states: GoalState) -> bool:
    """Whether a goal asks for some of these states, and for no other."""
    keys = goal.kinds
    return bool(keys) and all(KINDS[key].state in states for key in keys)


def tiles_named(goal: Goal) -> list[str]:
    found: list[str] = []
    for each in requirements(goal):
        found += (each.listed or ()) if each.kind.subjects is Subjects.TILES else filter(None, [each.tile])
    return found
