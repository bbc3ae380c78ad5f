"""Where soldiers and vehicles start, and when."""

from typing import Annotated, Literal, Self

from pydantic import Discriminator, SerializerFunctionWrapHandler, Tag, model_serializer, model_validator

from workbench.model.base import Model
from workbench.model.values import EMPTY, BadValueError, Count, Flag, Id, Round, Table, Text, is_number, keyword
from workbench.text.messages import msg

ON_PLAY = "on-play"

Arrival = Annotated[
    Annotated[Round, Tag(" round")]
    | Annotated[Literal["on-play"], keyword(ON_PLAY, besides=msg("a round's number")), Tag(" word")],
    Discriminator(lambda value: " round" if is_number(value) else " word"),
]


class Placement(Model):
    _shorthand = "tile"

    tile: Id
    """The tile where it starts, or arrives."""
    name: Text | None = None
    """A name to show in this scenario, in place of the roster's."""
    scouted: Flag = True
    """False leaves its tile unscouted."""


class Unit(Placement):
    """A soldier on foot. A bare tile id will do."""

    enters: Arrival | None = None
    """The round at whose start he arrives, or `on-play` to arrive when his card is played."""
    suppressed: Flag = False
    """Whether he starts suppressed."""

    @model_validator(mode="after")
    def _arrives_awake(self) -> Self:
        if self.suppressed and self.enters == ON_PLAY:
            raise BadValueError(msg("A soldier who arrives on play cannot start suppressed."))
        return self

    @model_serializer(mode="wrap")
    def _shortest_form(self, handler: SerializerFunctionWrapHandler):  # type: ignore[no-untyped-def]
        plain = self.scouted and not self.suppressed and self.name is None and self.enters is None
        return self.tile if plain else handler(self)


class VehicleUnit(Placement):
    """A vehicle, with its crew."""

    enters: Round | None = None
    """The round at whose start it arrives, with its crew."""
    damage: Count = 0
    """The damage that it starts with."""
    crew: Table[Id] = EMPTY
    """Who starts aboard: seat -> soldier."""
