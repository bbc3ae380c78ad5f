"""What happened during a move, from the engine's log."""

from collections.abc import Iterable
from dataclasses import dataclass

from workbench.engine import codes as c
from workbench.game.tables import PILES, Tables

KINDS = {
    c.ROUND_BEGAN: "round",
    c.ARRIVED: "arrival",
    c.DREW: "draw",
    c.RESHUFFLED: "reshuffle",
    c.BID_SHOWN: "bid",
    c.INITIATIVE_WON: "initiative",
    c.FOG_GAINED: "fog",
    c.DIE_ROLLED: "die",
    c.SHOT_RESOLVED: "miss",
    c.CASUALTY_TAKEN: "casualty",
    c.GOT_SUPPRESSED: "suppression",
    c.DAMAGED: "damage",
    c.STRUCTURE_FELL: "demolition",
    c.FLED: "escape",
}


@dataclass(frozen=True)
class Event:
    """One thing that happened to `side`, or that it did. Only the `piece` of a `draw` is secret.

    | kind                            | piece            | number        | place                                   |
    |---------------------------------|------------------|---------------|-----------------------------------------|
    | round                           |                  | the round     |                                         |
    | arrival                         | the counter      |               | its tile                                |
    | draw, bid                       | the card, if any |               |                                         |
    | reshuffle, initiative           |                  |               |                                         |
    | fog                             |                  | how many      |                                         |
    | die                             |                  | the face      |                                         |
    | hit, miss                       |                  | total defence |                                         |
    | casualty                        | the soldier      |               | the pile that paid; none if he is gone  |
    | damage (a repair too)           | the vehicle      | its damage    |                                         |
    | suppression, demolition, escape | which            |               |                                         |
    """

    kind: str
    side: str
    piece: str | None = None
    number: int | None = None
    place: str | None = None


def _event(tables: Tables, code: int, side: int, first: int, second: int) -> Event:
    kind, who = KINDS[code], tables.sides[side]
    if code in (c.ROUND_BEGAN, c.FOG_GAINED, c.DIE_ROLLED, c.SHOT_RESOLVED):
        return Event("hit" if second else kind, who, number=first)
    if code in (c.RESHUFFLED, c.INITIATIVE_WON) or first == c.NONE:
        return Event(kind, who)
    piece = tables.piece(side, first)
    if code == c.ARRIVED:
        return Event(kind, who, piece, place=tables.tiles[second])
    if code == c.CASUALTY_TAKEN:
        return Event(kind, who, piece, place=None if second == c.NONE else PILES[second])
    return Event(kind, who, piece, second if code == c.DAMAGED else None)


def named_events(tables: Tables, log: Iterable[tuple[int, int, int, int]]) -> tuple[Event, ...]:
    return tuple(_event(tables, *entry) for entry in log)
