"""Where soldiers and vehicles start, and when."""

from typing import Annotated, Literal, Self

from pydantic import Discriminator, SerializerFunctionWrapHandler, Tag, model_serializer, model_validator

from workbench.model.base import Model
from workbench.model.values import EMPTY, BadValueError, Count, Flag, Id, Items, Round, Table, Text, is_number, keyword
from workbench.text.messages import msg

ON_PLAY, ON_EVENT = "on-play", "on-event"

_A_ROUND = msg("a round's number")
_ROUND_OR_WORD = Discriminator(lambda value: " round" if is_number(value) else " word")
Arrival = Annotated[
    Annotated[Round, Tag(" round")]
    | Annotated[Literal["on-play", "on-event"], keyword(ON_PLAY, ON_EVENT, besides=_A_ROUND), Tag(" word")],
    _ROUND_OR_WORD,
]
VehicleArrival = Annotated[
    Annotated[Round, Tag(" round")] | Annotated[Literal["on-event"], keyword(ON_EVENT, besides=_A_ROUND), Tag(" word")],
    _ROUND_OR_WORD,
]
Start = Annotated[
    Annotated[Id, Tag(" one")] | Annotated[Items[Id], Tag(" choice")],
    Discriminator(lambda value: " choice" if isinstance(value, list | tuple) else " one"),
]


class Placement(Model):
    _shorthand = "tile"

    tile: Start
    """The tile where it starts, or arrives. With a list, its side chooses one: at set-up, or with `enters: on-play`."""
    name: Text | None = None
    """A name to show in this scenario, in place of the roster's."""
    scouted: Flag = True
    """False leaves its tile unscouted."""
    enters: Arrival | None = None
    cards: Table[Count] = EMPTY
    """Cards that its side gains from the box when it arrives: card -> copies."""

    @classmethod
    def _expand(cls, data: object) -> object:
        return {"tile": data} if data and isinstance(data, list | tuple) else super()._expand(data)

    @property
    def is_chosen(self) -> bool:
        """Whether its side chooses its tile."""
        return isinstance(self.tile, tuple)

    @property
    def tiles(self) -> tuple[str, ...]:
        """Each tile where it may start, once."""
        return tuple(dict.fromkeys(self.tile)) if isinstance(self.tile, tuple) else (self.tile,)

    @property
    def home(self) -> str:
        """The first of them, where it is drawn."""
        return self.tiles[0]

    @model_validator(mode="after")
    def _can_arrive_so(self) -> Self:
        if not self.tiles:
            raise BadValueError(msg("Name at least one tile."))
        if self.is_chosen and self.enters not in (None, ON_PLAY):
            raise BadValueError(msg("A choice of tiles is only for set-up, or for a soldier who arrives on play."))
        if self.cards and self.enters is None:
            raise BadValueError(msg('"cards" is for a counter that arrives later. Put these cards in the deck.'))
        return self


class Unit(Placement):
    """A soldier on foot. A bare tile id will do."""

    enters: Arrival | None = None
    """The round at whose start he arrives, `on-play` for when his card is played, or `on-event`."""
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
        return self.home if plain and not self.is_chosen else handler(self)


class VehicleUnit(Placement):
    """A vehicle, with its crew."""

    enters: VehicleArrival | None = None
    """The round at whose start it arrives with its crew, or `on-event`."""
    damage: Count = 0
    """The damage that it starts with."""
    crew: Table[Id] = EMPTY
    """Who starts aboard: seat -> soldier."""
