"""The roster: the cards, vehicles, terrain and physical tiles that scenarios are made from."""

from collections.abc import Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import ModelWrapValidatorHandler, model_validator

from workbench.model import limits
from workbench.model.action import Actions
from workbench.model.base import Document, Model
from workbench.model.tile import PhysicalTile, Terrain
from workbench.model.values import EMPTY, BadValueError, Count, Flag, Id, Positive, Table, Text, TileTable, keyword
from workbench.text.messages import msg, word

FOG = "fog"
FOG_INITIATIVE = 1


def resolve_roster(given: str | Mapping[str, Any]) -> "Roster":
    """The roster that a name, a path or `extends` gives. Files lie above this layer, so the reader is imported late."""
    roster: Roster = import_module("workbench.files.reading").roster_from_python(given)
    return roster


class Card(Model):
    """A kind of card. With a `defence` it is a soldier and has a counter; without one it is a leader or an aircraft."""

    name: Text | None = None
    """The name to show."""
    short: Text | None = None
    """A short name for the counter. The default is cut from the name."""
    initiative: Count
    """What the card is worth as a bid."""
    defence: Count | None = None
    """The soldier's base defence. Leave it out for a card with no counter."""
    copies: Count | None = None
    """How many are in the box. Leave it out for no limit."""
    squad: Id | None = None
    """The squad letter, which Bolster, Inspire and seats may ask for."""
    actions: Actions = ()
    """Each action once, written `name [value] [squad]`."""

    @property
    def is_soldier(self) -> bool:
        return self.defence is not None


class Seat(Model):
    """A place for one soldier in a vehicle."""

    name: Text | None = None
    """The name to show."""
    squad: Id | None = None
    """Only soldiers of this squad may take the seat."""
    actions: Actions = ()
    """The actions that the seat adds to its soldier's own. A seat never gives Move, Scout, Stalk or Inspire."""


def may_sit(card: Card, seat: Seat) -> bool:
    """V3, for drafts, which the engine cannot lay out."""
    return seat.squad in (None, card.squad)


class Vehicle(Model):
    """A kind of vehicle."""

    name: Text | None = None
    """The name to show."""
    short: Text | None = None
    """A short name for the counter. The default is cut from the name."""
    defence: Count | None = None
    """Standard defence, against Attack, Strafe and Suppress. Without it, those cannot target the vehicle."""
    armour: Count | None = None
    """Armoured defence, against Antitank and Demolish. Without it, those cannot target the vehicle."""
    critical: Positive | None = None
    """The damage that immobilises it. The default is its integrity."""
    integrity: Positive
    """The damage that destroys it."""
    tracked: Flag = False
    """Whether it may enter ground that is open to tracked vehicles only."""
    seats: Table[Seat] = EMPTY
    """Its seats, by id."""

    @model_validator(mode="after")
    def _has_few_seats(self) -> Self:
        if len(self.seats) > limits.SEATS:
            raise BadValueError(msg("A vehicle has at most {limit} seats.", limit=limits.SEATS))
        return self

    @property
    def immobilised_at(self) -> int:
        return min(self.critical or self.integrity, self.integrity)


class Army(Model):
    """What one side has in the box."""

    name: Text | None = None
    """The name to show."""
    scores_structures_by: Annotated[Literal["control", "demolish"], keyword("control", "demolish")] = "control"
    """How the side scores a structure: by controlling its tile, or by destroying it."""
    fog_copies: Count | None = None
    """How many Fog of War cards are in the box. Leave it out for no limit."""
    cards: Table[Card] = EMPTY
    """Its cards, by id. `fog` is built in."""
    vehicles: Table[Vehicle] = EMPTY
    """Its vehicles, by id."""


class Roster(Document):
    """The contents of a box. A loaded roster is whole: whatever it extends has been merged in."""

    extends: str | None = None
    """A bundled roster's name, or a path beside this file, to start from and override field by field."""
    name: Text | None = None
    """The name to show."""
    stand_in: Flag = False
    """True if the values are not the printed ones. The workbench then says so wherever it shows them."""
    terrain: Table[Terrain] = EMPTY
    """The kinds of ground, by id."""
    tiles: TileTable[PhysicalTile] = EMPTY
    """The physical tiles that you own, by label."""
    sides: Table[Army] = EMPTY
    """The armies, by id."""

    if not TYPE_CHECKING:

        def __init__(self, /, **fields):
            if fields.get("extends") is None:
                super().__init__(**fields)
            else:
                self.__setstate__(resolve_roster(fields).__getstate__())

        __init__.__pydantic_base_init__ = True

    @model_validator(mode="wrap")
    @classmethod
    def _merged(cls, data: object, handler: ModelWrapValidatorHandler["Roster"]) -> "Roster":
        return resolve_roster(data) if isinstance(data, Mapping) and data.get("extends") else handler(data)

    def __repr__(self) -> str:
        note = msg(" (stand-in values)") if self.stand_in else ""
        return f"<Roster {word(self.name)!r}{note}: {', '.join(self.sides)}>"

    __str__ = __repr__
