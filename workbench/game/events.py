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
    c.EVENT_ROLLED: "event-roll",
    c.EVENT_FIRED: "event",
    c.EVENT_HIT: "event-hit",
    c.EVENT_MISSED: "event-miss",
    c.CARDS_GAINED: "gain",
    c.POINTS_GAINED: "points",
    c.TRACK_MOVED: "track",
    c.TILE_SCOUTED: "scouting",
    c.RALLIED: "rally",
    c.TOKEN_DROPPED: "drop",
    c.TOKEN_RECOVERED: "recovery",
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
    | event-roll                      |                  | the face      |                                         |
    | event                           | `it`, if any     |               |                                         |
    | event-hit, event-miss           | the target       | its defence   |                                         |
    | gain                            | the card         | how many      |                                         |
    | points, track                   |                  | gain; value   |                                         |
    | rally                           | the soldier      |               |                                         |
    | scouting, drop                  |                  |               | the tile                                |

    `special` is the event, the track, the token of a `drop` or a `recovery`, or the modifier that is now `in-force` or
    `lifted`. A `die` comes before what it decided.
    """

    kind: str
    side: str
    piece: str | None = None
    number: int | None = None
    place: str | None = None
    special: str | None = None


def _event(tables: Tables, code: int, side: int, first: int, second: int) -> Event:
    kind, who = KINDS[code], tables.sides[side]
    if code == c.EVENT_FIRED:
        return Event(kind, who, None if second == c.NONE else tables.piece(side, second), special=tables.events[first])
    if code in (c.EVENT_ROLLED, c.TRACK_MOVED):
        return Event(kind, who, number=second, special=(tables.tracks if kind == "track" else tables.events)[first])
    if code in (c.TOKEN_DROPPED, c.TOKEN_RECOVERED):
        return Event(kind, who, place=tables.tiles[second] if kind == "drop" else None, special=tables.tokens[first])
    if code == c.TILE_SCOUTED:
        return Event(kind, who, place=tables.tiles[first])
    if code in (c.ROUND_BEGAN, c.FOG_GAINED, c.POINTS_GAINED, c.DIE_ROLLED, c.SHOT_RESOLVED):
        return Event("hit" if second else kind, who, number=first)
    if code in (c.RESHUFFLED, c.INITIATIVE_WON) or first == c.NONE:
        return Event(kind, who)
    piece = tables.piece(side, first)
    if code == c.ARRIVED:
        return Event(kind, who, piece, place=tables.tiles[second])
    if code == c.CASUALTY_TAKEN:
        return Event(kind, who, piece, place=None if second == c.NONE else PILES[second])
    return Event(kind, who, piece, second if code in (c.DAMAGED, c.EVENT_HIT, c.EVENT_MISSED, c.CARDS_GAINED) else None)


def named_events(tables: Tables, log: Iterable[tuple[int, int, int, int]]) -> tuple[Event, ...]:
    return tuple(_event(tables, *entry) for entry in log)
