"""Events: when something happens, and if a goal holds, do these things."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import Discriminator, Field, Tag, model_validator

from workbench.engine.combat import FACES
from workbench.engine.verbs import TRIGGERS
from workbench.model import limits
from workbench.model.base import Model, add_keyword_field
from workbench.model.exit import AllOrSome
from workbench.model.goal import Goal, without_denial
from workbench.model.values import (
    BadValueError,
    Count,
    Flag,
    Id,
    Items,
    Signed,
    Table,
    Text,
    TileList,
    Whole,
    as_keyword,
    at_most,
    keyword,
)
from workbench.text.messages import msg, one_of

ROUND_START, ROUND_END = "round-start", "round-end"
IT, ALL = "it", "all"


def _only_key(model: Model, keys: tuple[str, ...]) -> str:
    given = [key for key in keys if getattr(model, key) is not None]
    if len(given) != 1:
        raise BadValueError(msg("Exactly one of these keys is needed here: {keys}.", keys=one_of(keys)))
    return given[0]


class Trigger(Model):
    """A side's move that brings an event up. It has one of `enters`, `action` and `card`."""

    enters: TileList | None = None
    """A counter ends a journey on one of these tiles."""
    action: Items[Annotated[str, keyword(*TRIGGERS)]] | None = Field(None, examples=[[name] for name in TRIGGERS])
    """One of these actions has been used, hit or miss."""
    card: AllOrSome | None = None
    """The side chooses to play one of these cards, or any with `all`, for this event."""
    tiles: TileList | None = None
    """With `card`: where its soldier must be."""
    units: Items[Id] | None = None
    """With `enters`, the counters that count. With `action`, the cards."""

    @property
    def kind(self) -> str:
        return _only_key(self, ("enters", "action", "card"))

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        if self.kind == "card" and self.units is not None:
            raise BadValueError(msg('"units" goes with "enters" or "action". List these under "card".'))
        if self.kind != "card" and self.tiles is not None:
            raise BadValueError(msg('"tiles" goes only with "card".'))
        return self


When = Annotated[
    Annotated[
        Literal["round-start", "round-end"],
        keyword(ROUND_START, ROUND_END, besides=msg("a section with enters, action or card")),
        Tag(" round"),
    ]
    | Annotated[Trigger, Tag(" move")],
    Discriminator(lambda value: " move" if isinstance(value, Mapping | Trigger) else " round"),
]


class OnTiles(Model):
    """Every counter on some tiles: of both sides, unless the effect has a `side`."""

    tiles: TileList
    """The tiles."""


def _who(value: object) -> str:
    return " tiles" if isinstance(value, Mapping | OnTiles) else " word" if as_keyword(value) in (IT, ALL) else " list"


Who = Annotated[
    Annotated[Literal["it", "all"], keyword(IT, ALL), Tag(" word")]
    | Annotated[Items[Id], Tag(" list")]
    | Annotated[OnTiles, Tag(" tiles")],
    Discriminator(_who),
]
"""`it`, the counter that brought the event up; `all` or a list of the side's counters; or those on some tiles."""


class Attack(Model):
    """Dice against each target's own defence, with no cover, range or modifier."""

    dice: Annotated[int, Field(ge=1, le=limits.ACTION_VALUE), Whole]
    """How many are rolled at each target."""
    target: Who
    """`it`, `all`, a list of counters, or `{tiles: [...]}`."""


class Effect(Model):
    """One thing that an event does. It has one key, and perhaps `side`."""

    arrive: Items[Id] | None = None
    """Bring on these counters, which wait with `enters: on-event`."""
    gain: Table[Count] | None = None
    """Put cards from the box into the discard: card -> copies."""
    fog: Count | None = None
    """Move so many Fog of War from the supply to the discard."""
    points: Signed | None = None
    """Add to the side's points for good. It may be negative."""
    track: Table[Signed] | None = None
    """Add to tracks: track -> amount."""
    scout: TileList | None = None
    """Mark these tiles scouted, with no Fog."""
    suppress: Who | None = None
    """Suppress soldiers: `it`, `all`, a list, or `{tiles: [...]}`. A vehicle stands for its occupants."""
    rally: Who | None = None
    """Rally soldiers, named as for `suppress`."""
    attack: Attack | None = None
    """Roll dice at counters."""
    side: Id | None = None
    """The side that it happens to. The default is the event's."""

    @property
    def kind(self) -> str:
        return _only_key(self, EFFECTS)

    @property
    def who(self) -> Who | None:
        """The counters that it is aimed at, if it suppresses, rallies or attacks."""
        return self.attack.target if self.attack else self.rally if self.suppress is None else self.suppress

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        _only_key(self, EFFECTS)
        return self


EFFECTS = tuple(key for key in Effect.model_fields if key != "side")


class Rule(Model):
    """The words that events and modifiers may have. None of them changes play."""

    name: Text | None = None
    """The name to show."""
    text: Text | None = None
    """A line of story, shown when the rule comes into play."""
    wording: Text | None = None
    """Your own wording of the rule, shown and printed in place of ours."""


class Event(Rule):
    """Something that happens in a game."""

    side: Id | None = None
    """Whose move brings it up, and for whom `if` is judged. The default is whoever moved, or else the first side."""
    when: When | None = None
    """`round-start`, `round-end`, or a move. Without it, the event fires as soon as `if` holds."""
    add_keyword_field(vars(), "if", "Goal | None", "It fires only while this goal holds.")
    roll: Annotated[int, Field(ge=1, le=FACES), Whole] | None = None
    """It fires only if one die shows at least this."""
    repeat: Flag = False
    """Whether it can fire again."""
    do: Annotated[Items[Effect], at_most(limits.EFFECTS)] = ()
    """Its effects, in order."""

    @property
    def condition(self) -> Goal | None:
        """Its `if`, a word that Python keeps for itself."""
        goal: Goal | None = getattr(self, "if")
        return goal

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if self.when is None and (self.roll is not None or self.repeat):
            key = "repeat" if self.roll is None else "roll"
            raise BadValueError(msg('"{key}" needs a "when", such as "when: round-start".', key=key))
        without_denial(self.condition)
        return self
