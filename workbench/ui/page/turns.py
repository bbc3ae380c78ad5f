"""The codes of a game between two towns. Each holds what one player has decided since the other's last code."""

import struct
from collections.abc import Callable, Iterator, Sequence
from hashlib import sha256
from typing import NamedTuple

from workbench.game.move import Move
from workbench.game.tables import Tables
from workbench.text.envelope import unwrap, wrap
from workbench.text.errors import WorkbenchError
from workbench.text.messages import msg
from workbench.ui.page.games import TownsGame

_HEAD = struct.Struct(">3sI??H2s")
_SPELT = 255
"""A move is one byte, its place among those offered, or else this and a line of text."""
_MISFIT = msg("This code does not follow from the game as it stands here. Nothing has changed.")


class Head(NamedTuple):
    revision: bytes
    seed: int
    sender: int
    invites: bool
    """Whether the sender began the game."""
    start: int
    """How many decisions came before."""
    past: bytes
    """Their digest."""


def _digest(moves: Sequence[Move]) -> bytes:
    return sha256("\n".join(moves).encode()).digest()[:2]


def code_to_send(game: TownsGame, revision: str) -> str | None:
    """None while the player at this screen has the game, and when the other has ended it."""
    start = max((at + 1 for at, each in enumerate(game.made) if each.player != game.side), default=0)
    if game.asked == game.side or (game.over and start == len(game.made)):
        return None
    sender, past = game.sides.index(game.side), _digest(game.decisions[:start])
    data = _HEAD.pack(*Head(bytes.fromhex(revision), game.seed, sender, game.inviter == game.side, start, past))
    for _, move, place in game.made[start:]:
        data += bytes([place]) if place is not None and place < _SPELT else b"%c%b\n" % (_SPELT, move.encode())
    return wrap("TURN", data)


def _moves(game: TownsGame, data: bytes) -> Iterator[Move]:
    """Each must have been made before the next is read."""
    while data:
        place, data = data[0], data[1:]
        if place == _SPELT:
            text, _, data = data.partition(b"\n")
            yield Move(text.decode())
        else:
            yield game.choices[place]


def _check_order(game: TownsGame, head: Head) -> None:
    made = len(game.made)
    if game.sides[head.sender] == game.side:
        raise WorkbenchError(msg("This is your own code. Send it to your opponent, and paste their answer here."))
    if head.start > made:
        raise WorkbenchError(msg("This code is from later in the game. Has it gone on in another browser?"))
    if head.start < made or game.asked in (game.side, None):
        raise WorkbenchError(msg("This code has been used already. Nothing has changed: paste the latest one."))
    if head.past != _digest(game.decisions):
        raise WorkbenchError(_MISFIT)


def take_code(text: str, tables: Tables, revision: str, find: Callable[[int], object]) -> tuple[TownsGame, int]:
    """The game after a code, and its number of moves before. The one that `find` gives by its seed is not changed."""
    data = unwrap("TURN", text)
    if len(data) < _HEAD.size:
        raise WorkbenchError(_MISFIT)
    head = Head(*_HEAD.unpack_from(data))
    if head.revision.hex() != revision:
        other = msg("This code is for another scenario, or another version of it. You both need the same page.")
        raise WorkbenchError(other)
    sender, before = tables.sides[head.sender], find(head.seed)
    if not isinstance(before, TownsGame):
        if head.start or not head.invites:
            raise WorkbenchError(msg("This code belongs to a game that was not begun in this browser."))
        before = TownsGame(tables, head.seed, tables.sides[1 - head.sender], inviter=sender)
    else:
        _check_order(before, head)
    game = TownsGame(tables, head.seed, before.side, before.inviter).take_up(before.saved())
    try:
        for move in _moves(game, data[_HEAD.size :]):
            if game.asked != sender:
                raise WorkbenchError(_MISFIT)
            game.decide(move)
    except (WorkbenchError, ValueError, IndexError):
        raise WorkbenchError(_MISFIT) from None
    if game.asked == sender:
        raise WorkbenchError(_MISFIT)
    return game, len(before.timeline.steps)
