"""A move is one int with four fields: verb, card, first and second.

| aimed at           | first            | second      |
|--------------------|------------------|-------------|
| a tile             | the tile         |             |
| a route            | the route        |             |
| a soldier and tile | the tile         | the soldier |
| a target           | the piece        |             |
| a vehicle, a seat  | the vehicle      | the seat    |
| a count            | the count        |             |
| a token, an event  | its index        |             |
| a counter and tile | the tile         | the piece   |
| an arrival         | 0, or tile + 1   |             |

For bid, take and assign, the card is the one chosen. A route holds three bits a step, first step lowest: one more than
the index of the next tile among the neighbours of the last.
"""

from typing import Final, final

from mypy_extensions import i64

FIRST_VEHICLE: Final = 256
"""Pieces below this are soldiers. From here they are vehicles, and from FIRST_STRUCTURE they are structures."""
FIRST_STRUCTURE: Final = 512
STEP_BITS: Final = 3
STEP_MASK: Final = 7
# What each field holds. `verbs` and `building` refuse more, so that packing need check nothing.
MOST_VERBS: Final = 1 << 8
MOST_CARDS: Final = 1 << 8
MOST_FIRST: Final = 1 << 14


def pack(verb: i64, card: i64, first: i64, second: i64) -> i64:
    return verb | card << 8 | first << 16 | second << 30


def verb_of(move: i64) -> i64:
    return move & MOST_VERBS - 1


def card_of(move: i64) -> i64:
    return move >> 8 & MOST_CARDS - 1


def kind_of(move: i64) -> i64:
    """Its verb and its card together."""
    return move & MOST_VERBS * MOST_CARDS - 1


def first_of(move: i64) -> i64:
    return move >> 16 & MOST_FIRST - 1


def second_of(move: i64) -> i64:
    return move >> 30


@final
class Slot:
    def __init__(self) -> None:
        self.move: i64 = 0


@final
class Moves:
    """A list of moves that is filled again and again. Unlike a Python list of ints, it allocates nothing."""

    def __init__(self) -> None:
        self.slots: list[Slot] = []
        self.room: i64 = 0
        self.count: i64 = 0

    def append(self, move: i64) -> None:
        if self.count == self.room:
            self._grow()
        self.slots[self.count].move = move
        self.count += 1

    def _grow(self) -> None:
        self.slots += [Slot() for _ in range(self.room + 16)]
        self.room = len(self.slots)

    def at(self, index: i64) -> i64:
        return self.slots[index].move
