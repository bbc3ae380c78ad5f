"""The record of a game, from which it replays."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from workbench.model import limits
from workbench.model.base import Document, Model
from workbench.model.scenario import Scenario
from workbench.model.values import EMPTY, BadValueError, Id, PlainText, Table, at_most, whole
from workbench.text.messages import msg

PERSON, BOT, THEN = "person", "bot:", " → "
"""A record's `players` holds `person`, a person's name or `bot:NAME`; if a seat changed hands, each in turn."""


def _row(value: object) -> object:
    """Dice or cards typed in a row, without brackets."""
    return value.replace(",", " ").split() if isinstance(value, str) else () if value in (None, {}) else value


def _lines(value: object) -> object:
    """Moves pasted as one text, a move to a line."""
    return [line.strip() for line in value.splitlines() if line.strip()] if isinstance(value, str) else value or ()


Seed = Annotated[int, Field(gt=-(10**40), lt=10**40), BeforeValidator(whole)]
Die = Annotated[int, Field(ge=0, le=10), BeforeValidator(whole), AfterValidator(lambda face: face or 10)]
Draws = Table[Annotated[tuple[Id, ...], at_most(limits.CHANCES), BeforeValidator(_row)]]
Dice = Annotated[tuple[Die, ...], at_most(limits.CHANCES), BeforeValidator(_row)]


class Note(Model):
    """A remark pinned to a move."""

    move: Annotated[int, Field(ge=0, le=limits.MOVES), BeforeValidator(whole)]
    """How many moves had been played: 0 is the set-up."""
    text: PlainText
    """The remark."""


def _brief(text: str) -> str:
    if len(text) > limits.ANSWER_LENGTH:
        raise BadValueError(msg("A text has at most {limit} characters.", limit=limits.ANSWER_LENGTH))
    return text


Mark = Annotated[int, Field(ge=1, le=5), BeforeValidator(whole)]


class Answers(Model):
    """What a player said of a game. Any question may be left out."""

    side: Id | None = None
    """The side that they played. Two people at one screen answer together, and name none."""
    fair: Mark | None = None
    """How fair it was, from 1 (not at all) to 5 (very)."""
    fun: Mark | None = None
    """How much fun it was, from 1 (none) to 5 (a lot)."""
    unclear: Annotated[PlainText, AfterValidator(_brief)] = ""
    """What was unclear."""


class Result(Model):
    """How a game with the box ended."""

    winner: Id | None = None
    """The side that won. A draw names none."""
    rounds: Annotated[int, Field(ge=0, le=limits.ROUNDS), BeforeValidator(whole)] = 0
    """The round in which it ended, if that is known."""
    revision: Id | None = None
    """The code on the sheet that was used, if that was not this scenario's."""
    note: Annotated[PlainText, AfterValidator(_brief)] = ""
    """What its players said."""


class Record(Document):
    """A game: its scenario, its chance and its moves."""

    scenario: Scenario
    """The scenario, written in place with its roster, or a path beside this file."""
    seed: Seed | None = None
    """Decides the draws and dice that are not listed."""
    draws: Draws = EMPTY
    """Per side, the cards drawn, in order."""
    dice: Dice = ()
    """The dice rolled, in order. 0 and 10 are the same face."""
    moves: Annotated[tuple[PlainText, ...], at_most(limits.MOVES), BeforeValidator(_lines)] = ()
    """One decision a line, starting with the side that makes it."""
    players: Table[PlainText] = EMPTY
    """Per side, who played it."""
    notes: Annotated[tuple[Note, ...], at_most(limits.MOVES)] = ()
    """Remarks pinned to moves."""
    answers: Annotated[tuple[Answers, ...], at_most(limits.ANSWERS)] = ()
    """What its players said when they sent it back."""
    result: Result | None = None
    """In place of its moves, if nobody wrote them down."""

    def __repr__(self) -> str:
        return f"<Record of {self.scenario!r}: {len(self.moves)} moves>"

    __str__ = __repr__
