"""A move is one int with four fields: verb, card, first and second.

| verb                                           | first            | second   |
|------------------------------------------------|------------------|----------|
| move, stalk, drive                             | the tile         |          |
| scout, navigate                                | the route        |          |
| maneuver                                       | the tile         | soldier  |
| attack, suppress, strafe, antitank, demolish   | the target piece |          |
| repair                                         | the vehicle      |          |
| board                                          | the vehicle      | the seat |
| command                                        | how many cards   |          |

For bid, take and assign, the card is the one chosen. A route holds three bits a step, first step lowest: one more than
the index of the next tile among the neighbours of the last.
"""

from typing import Final

from mypy_extensions import i64

FIRST_VEHICLE: Final = 256
"""Pieces below this are soldiers. From here they are vehicles, and from FIRST_STRUCTURE they are structures."""
FIRST_STRUCTURE: Final = 512
STEP_BITS: Final = 3
STEP_MASK: Final = 7


def pack(verb: i64, card: i64, first: i64, second: i64) -> i64:
    return verb | card << 5 | first << 13 | second << 27


def verb_of(move: i64) -> i64:
    return move & 31


def card_of(move: i64) -> i64:
    return move >> 5 & 255


def first_of(move: i64) -> i64:
    return move >> 13 & 16383


def second_of(move: i64) -> i64:
    return move >> 27
