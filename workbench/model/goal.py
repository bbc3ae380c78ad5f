"""Goals: what a side must do to win, or to open an exit.

However a key is written, it has one form, a `Requirement`: at least so many of these subjects are in that state.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from enum import Enum, auto
from functools import lru_cache
from itertools import islice
from typing import Annotated, NamedTuple, Self

from pydantic import Discriminator, Tag, model_validator

from workbench.engine.goals import GoalState
from workbench.model import limits
from workbench.model.base import Model, add_keyword_field
from workbench.model.values import BadValueError, Count, Flag, Id, Items, Round, Table, is_number
from workbench.text.messages import Message, msg, plural


class SomeOf(Model):
    """Some of a list: "any two of these"."""

    count: Count = 1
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
Named = Annotated[
    Annotated[Items[Id], Tag(" list")] | Annotated[SomeOf, Tag(" some")],
    Discriminator(lambda value: " some" if _form(value) == " some" else " list"),
]
"""All of a list, or some of it."""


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
    """A victory entry, or the condition of an exit, an event or a modifier. All of its keys must hold at once."""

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
    control: Named | None = None
    """Control tiles: a list, or `{count, of}`."""
    carry: Named | None = None
    """Have soldiers on the board carry tokens: a list, or `{count, of}`."""
    recover: Named | None = None
    """Flee with tokens: a list, or `{count, of}`."""
    fired: Named | None = None
    """Holds once events have fired, for either side: a list, or `{count, of}`."""
    track: Table[Count] | None = None
    """Holds while each track stands at least this high: track -> value."""
    round: Round | None = None
    """Holds once this round has begun."""
    add_keyword_field(vars(), "not", "Goal | None", "Holds while that goal does not.")
    enemy: Goal | None = None
    """Holds while that goal holds for the other side."""
    any: Items[Goal] | None = None
    """Holds while one of these goals does."""

    @property
    def kinds(self) -> tuple[str, ...]:
        """The keys that are set."""
        return tuple(kind for kind, value in self.__dict__.items() if value is not None and value is not False)

    @model_validator(mode="after")
    def _nests_within_limits(self) -> Self:
        if len(list(islice(within(self), limits.GOAL_PARTS + 2))) > limits.GOAL_PARTS + 1:
            raise BadValueError(msg("A goal holds at most {limit} others.", limit=limits.GOAL_PARTS))
        if _depth(self) > limits.GOAL_DEPTH:
            raise BadValueError(msg("Goals are nested at most {limit} deep.", limit=limits.GOAL_DEPTH))
        for inner in _inner(self):
            without_denial(inner)
        return self


def _inner(goal: Goal) -> list[Goal]:
    return [each for each in (getattr(goal, "not"), goal.enemy, *(goal.any or ())) if each is not None]


def _depth(goal: Goal) -> int:
    return max((1 + _depth(each) for each in _inner(goal)), default=0)


def within(goal: Goal) -> Iterator[Goal]:
    """A goal, and all those inside it."""
    yield goal
    for inner in _inner(goal):
        yield from within(inner)


def without_denial(goal: Goal | None) -> None:
    if goal is not None and goal.deny:
        raise BadValueError(msg('"deny" stands only in a victory entry, or in what opens an exit, and not nested.'))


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
    TOKENS = auto()
    EVENTS = auto()
    TRACK = auto()
    OWN_GOALS = auto()
    ENEMY_GOALS = auto()


class GoalKind(NamedTuple):
    """What a key of a goal means, and its words. Each phrase is also given the name of its tile or track, if any."""

    subjects: Subjects
    state: GoalState
    label: Message
    any_of: Callable[[int, object], Message] | None
    """The phrase for a number of any subjects. Without one, they must be named."""
    these: Callable[[object, object], Message] | None = None
    """The phrase for subjects that are named. Without one, they cannot be."""
    on_tile: bool = False


def _reach(clause: object, _: object) -> Message:
    return msg("reach a point where {clause}", clause=clause)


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
    "control": GoalKind(
        Subjects.TILES,
        GoalState.CONTROLLED,
        msg("Control tiles"),
        None,
        lambda what, _: msg("control {what}", what=what),
    ),
    "carry": GoalKind(
        Subjects.TOKENS, GoalState.CARRIED, msg("Carry tokens"), None, lambda what, _: msg("carry {what}", what=what)
    ),
    "recover": GoalKind(
        Subjects.TOKENS,
        GoalState.RECOVERED,
        msg("Flee with tokens"),
        None,
        lambda what, _: msg("flee with {what}", what=what),
    ),
    "fired": GoalKind(
        Subjects.EVENTS,
        GoalState.FIRED,
        msg("An event has happened"),
        None,
        lambda what, _: msg("see {events} happen", events=what),
    ),
    "track": GoalKind(
        Subjects.TRACK,
        GoalState.RAISED,
        msg("A track is high enough"),
        lambda n, track: msg("have the {track} track at {n} or more", n=n, track=track),
    ),
    "round": GoalKind(
        Subjects.ROUNDS, GoalState.BEGUN, msg("A round has begun"), lambda n, _: msg("reach round {round}", round=n)
    ),
    "not": GoalKind(Subjects.OWN_GOALS, GoalState.UNMET, msg("It is not so that…"), None, _reach),
    "enemy": GoalKind(Subjects.ENEMY_GOALS, GoalState.MET, msg("For the enemy…"), None, _reach),
    "any": GoalKind(
        Subjects.OWN_GOALS, GoalState.MET, msg("One of these…"), None, lambda it, _: msg("either {goals}", goals=it)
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
    goals: tuple[Goal, ...] = ()
    """The subjects of `not`, `enemy` and `any`."""


def requirement(key: str, value: int | tuple[str, ...] | SomeOf | Occupy) -> Requirement:
    """For a key that counts things, rather than a track's steps or other goals."""
    if isinstance(value, int):
        return Requirement(key, KINDS[key], int(value))
    names = value if isinstance(value, tuple) else value.of
    listed = None if names is None else tuple(dict.fromkeys(names))
    needed = len(listed or ()) if isinstance(value, tuple) else value.count
    return Requirement(key, KINDS[key], needed, listed, value.tile if isinstance(value, Occupy) else None)


@lru_cache(maxsize=1_024)
def requirements(goal: Goal) -> tuple[Requirement, ...]:
    """One for each key, and for each track."""
    found: list[Requirement] = []
    for key in goal.kinds:
        kind, value = KINDS[key], getattr(goal, key)
        if kind.subjects is Subjects.TRACK:
            found += (Requirement(key, kind, least, (track,)) for track, least in value.items())
        elif kind.subjects in (Subjects.OWN_GOALS, Subjects.ENEMY_GOALS):
            found.append(Requirement(key, kind, 1, goals=value if isinstance(value, tuple) else (value,)))
        else:
            found.append(requirement(key, value))
    return tuple(found)


def asked(goal: Goal, state: GoalState) -> int:
    """How many subjects a goal needs in a state."""
    return max((each.needed for each in requirements(goal) if each.kind.state is state), default=0)


def asks_only(goal: Goal, *states: GoalState) -> bool:
    """Whether a goal asks for some of these states, and for no other."""
    keys = goal.kinds
    return bool(keys) and all(KINDS[key].state in states for key in keys)


def tiles_named(goal: Goal) -> list[str]:
    found: list[str] = []
    for each in (each for part in within(goal) for each in requirements(part)):
        found += (each.listed or ()) if each.kind.subjects is Subjects.TILES else filter(None, [each.tile])
    return found
