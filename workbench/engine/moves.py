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

from typing import Final, final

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


def kind_of(move: i64) -> i64:
    """Its verb and its card together."""
    return move & 8191


def first_of(move: i64) -> i64:
    return move >> 13 & 16383


def second_of(move: i64) -> i64:
    return move >> 27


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
