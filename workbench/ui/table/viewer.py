"""One screen's side of a game: whose secrets it may show, and which move it is looking at."""

from dataclasses import dataclass

from workbench.game.move import UMPIRE, Move
from workbench.text.errors import IllegalMoveError
from workbench.text.messages import msg
from workbench.ui.table.authority import Authority
from workbench.ui.table.players import Participant


@dataclass(eq=False)
class Viewer:
    game: Authority
    open_hands: bool = False
    veiled: bool = False
    """Whether a replay shows no hand, because people may still be playing its game."""
    paused: bool = False
    original: "Viewer | None" = None
    """That of the game from which this one branched."""
    _holder: str | None = None
    """The side that has lifted the curtain."""
    _looking_at: int | None = None
    """How many moves are shown, unless the screen follows the game."""

    @property
    def cursor(self) -> int:
        last = len(self.game.timeline.steps)
        return last if self._looking_at is None else min(self._looking_at, last)

    @property
    def at_end(self) -> bool:
        return self.cursor == len(self.game.timeline.steps)

    def go(self, cursor: int | None) -> None:
        """Look at the position after so many moves, or with `None` at the latest."""
        self._looking_at = None if cursor is None or cursor >= len(self.game.timeline.steps) else max(0, cursor)

    @property
    def live(self) -> bool:
        """Whether the position shown is the one in which the game goes on."""
        return self.at_end and not self.game.replaying and not self.game.over

    @property
    def _shared(self) -> bool:
        return len(self.game.people) == 2 and not self.open_hands and not self.game.replaying

    @property
    def curtained(self) -> bool:
        return self._shared and not self.game.placing and self.game.asked not in (None, self._holder)

    @property
    def known(self) -> tuple[str, ...]:
        """The sides whose secrets may be on the screen. All that is shown goes by this."""
        if self._shared:
            return (self._holder,) if self._holder and self._holder == self.game.asked else ()
        if self.game.replaying:
            return () if self.veiled else tuple(self.game.sides)
        return self.game.people

    @property
    def acting(self) -> str | None:
        """The side for which the person at the screen may move now."""
        game = self.game
        seated = game.people if game.placing else self.known
        return game.asked if self.at_end and game.takes_a_move and game.asked in seated else None

    @property
    def bot_to_move(self) -> bool:
        return self.at_end and self.game.takes_a_move and self.game.asked not in self.game.people

    def submit(self, seat: str, move: Move) -> None:
        if not self.at_end:
            raise IllegalMoveError(msg("No move can be made now."))
        self.game.submit(seat, move)

    def lift_curtain(self, side: str) -> None:
        self._holder = side

    def lower_curtain_if_due(self) -> None:
        """Once the screen has been handed over, it must be taken up again, even if the move is undone."""
        if self._holder != self.game.asked or self.game.placing:
            self._holder = None

    def show_hands(self, shown: bool) -> None:
        self.open_hands, self._holder = shown, None

    def uncovered_by(self, side: str, player: Participant) -> list[str]:
        """The sides whose hands would appear, with no curtain to lift, if this player took this seat."""
        game = self.game
        people = [each for each, seated in (game.seats | {side: player}).items() if seated.bot is None]
        no_hands = game.over or ((game.dealing or game.placing) and not game.can_redo)
        if no_hands or (len(people) == 2 and not self.open_hands):
            return []
        return [each for each in people if each not in self.known]

    def seat(self, side: str, player: Participant) -> None:
        if self.game.seats[side].bot != player.bot:
            self._holder = None
        self.game.seat(side, player)

    def undo(self) -> None:
        game = self.game
        if game.can_undo:
            # A bot whose move is taken back before its dice are in would only make it again.
            move = game.entering.move if game.entering and not game.entering.answers else None
            self.paused |= bool(move and move.side not in (UMPIRE, *game.people))
            game.undo()
            self.go(None)

    def redo(self) -> None:
        if self.game.can_redo:
            self.game.redo()
            self.go(None)

    def mark(self) -> tuple[object, ...]:
        """Differs once the position, or who looks at it, has changed."""
        game, line = self.game, self.game.timeline
        return line, self.cursor, line.steps[-1:], game.entering, self.known, game.replaying, [*game.seats.values()]
