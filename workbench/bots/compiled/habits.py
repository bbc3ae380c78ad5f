"""The ways in which a veteran plays unlike the tactician: counted, or taken away to see what they are worth.

A habit is a sort of move that it makes where the tactician would not or, with SHUNNED, the reverse. It is written as a
move: a verb, perhaps an actor, and perhaps an object. All journeys have the verb MOVE, and harmful shots ATTACK.
"""

from typing import Final, final

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine import combat
from workbench.engine.movement import Journey
from workbench.engine.moves import FIRST_STRUCTURE, FIRST_VEHICLE, MOST_VERBS, card_of, first_of, second_of, verb_of
from workbench.engine.pieces import Side
from workbench.engine.state import State
from workbench.engine.verbs import rule_of

FOCUS: Final = MOST_VERBS
"""As a verb: playing for one victory entry, which is its object."""
SHUNNED: Final = 1 << 40


def habit(verb: i64, actor: i64, thing: i64) -> i64:
    return verb | actor + 1 << 9 | thing + 1 << 20


def parts_of(number: i64) -> tuple[bool, i64, i64, i64]:
    """Whether it is shunned, its verb, its actor and its object."""
    return number >= SHUNNED, number & 511, (number >> 9 & 2047) - 1, (number >> 20 & 0xFFFFF) - 1


def sorts_of(state: State, side: Side, move: i64) -> tuple[i64, i64]:
    """The two sorts that a move is of, which may be the same."""
    verb, card = verb_of(move), side.cards[card_of(move)]
    rule = rule_of(move)
    if isinstance(rule, Journey):
        mover = rule.traveller(side, card, move).mover().piece
        return habit(c.MOVE, mover, c.NONE), habit(c.MOVE, mover, rule.end(state, card, move).index)
    if isinstance(rule, combat.Shot):
        if rule.harms and first_of(move) < FIRST_STRUCTURE:
            verb = c.ATTACK
        return habit(verb, card.piece, c.NONE), habit(verb, c.NONE, first_of(move))
    if verb == c.TAKE:
        only = habit(state.pending_verb, c.NONE, card.piece)
    elif verb == c.BOARD:
        only = habit(verb, card.piece, FIRST_VEHICLE + first_of(move))
    elif verb in (c.USE, c.PICKUP):
        only = habit(verb, card.piece, first_of(move))
    elif verb == c.PLACE:
        only = habit(verb, second_of(move), first_of(move))
    elif verb == c.ENTER:
        return habit(verb, card.piece, c.NONE), habit(verb, card.piece, first_of(move) - 1)
    else:
        only = habit(verb, card.piece, card.tile.index if verb == c.CONTROL else i64(c.NONE))
    return only, only


@final
class Habits:
    def __init__(self, state: State, side: Side, dropped: list[int]) -> None:
        self.state = state
        self.side = side
        self.dropped = set(dropped)
        self.counts: dict[int, int] = {}  # the games in which each showed
        self.shown: set[int] = set()

    def begin(self) -> None:
        self.shown = set()

    def between(self, move: i64, usual: i64) -> list[int]:
        """The habits that show in making one move where the tactician makes another."""
        if move == usual:
            return []
        made, left = sorts_of(self.state, self.side, move), sorts_of(self.state, self.side, usual)
        found: list[int] = []
        for number in (made[0], made[1]):
            if number not in (left[0], left[1]):
                found.append(number)
        for number in (left[0], left[1]):
            if number not in (made[0], made[1]):
                found.append(number + SHUNNED)
        return found

    def may_show(self, habits: list[int]) -> bool:
        """Whether none of them is dropped. They are then counted."""
        for number in habits:
            if number in self.dropped:
                return False
        for number in habits:
            if number not in self.shown:
                self.shown.add(number)
                self.counts[number] = self.counts.get(number, 0) + 1
        return True
