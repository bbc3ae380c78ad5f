"""All that is on the table besides the game: what is half picked, what is open, and what the bots have said."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from workbench.files.disk import SaveError
from workbench.game.choices import Aim
from workbench.game.journal import Entry
from workbench.game.move import Move
from workbench.game.review import Review
from workbench.game.tables import Tables
from workbench.model.scenario import Scenario
from workbench.text.errors import IllegalMoveError, MalformedMoveError
from workbench.text.messages import Message, msg
from workbench.ui.common.markup import Step
from workbench.ui.table.authority import Authority
from workbench.ui.table.desk import Desk
from workbench.ui.table.players import Participant
from workbench.ui.table.ruling import Ruling
from workbench.ui.table.viewer import Viewer

PACES = {"slow": 1.6, "steady": 0.8, "quick": 0.3, "instant": 0.0}
"""The seconds for which each move stays in view before a bot makes the next."""


class Host(Protocol):
    """Whatever shows the table, be that a notebook's `Shell` or a plain page."""

    def say(self, words: object = "", *, tone: str = "info") -> None: ...
    def download(self, name: str, content: bytes | str) -> None: ...
    def switch_language(self, language: str) -> None: ...


class Chances(NamedTuple):
    """How the games that bots played on from the position shown have ended."""

    wins: dict[str, int]
    games: int
    done: bool


class Unveiling(NamedTuple):
    """What was asked for would put hands on the screen, so it waits for a yes."""

    sides: list[str]
    why: Message
    proceed: Step
    seat: tuple[str, Participant] | None = None
    """The seat that would change hands."""


class Risk(NamedTuple):
    """A move that may harm its own side through these events, so it waits for a yes."""

    move: Move
    events: list[str]


@dataclass(eq=False)
class TableState:
    host: Host
    viewer: Viewer
    scenario: Scenario
    """That of new games. A game opened from the journal may be of an older revision."""
    deals_afresh: bool = False
    """Whether the opening hands were dealt at random, and may be dealt again."""
    aim: Aim | None = None
    reason: object = None
    """Why the last thing clicked cannot be done."""
    hint: Move | None = None
    hinting: bool = False
    forecast: Chances | None = None
    umpiring: bool = False
    ruling: Ruling = field(default_factory=Ruling)
    sheet: str = ""
    """What lies over the board: `game`, `journal`, `piles`, `rules` or nothing."""
    pace: str = "steady"
    own_bots: dict[str, Participant] = field(default_factory=dict)
    """The bots of the user's own that were given for each side."""
    is_trained: Callable[[Tables], bool] = lambda tables: True
    """Whether the veteran can play at once."""
    offer: Entry | None = None
    """An unfinished game that could be resumed."""
    desk: Desk | None = None
    """With the journal as it was when its sheet was opened."""
    review: tuple[Authority, Review] | None = None
    """The last that was asked for, with its game."""
    reviewing: bool = False
    """Whether that is shown in place of the log."""
    unveiling: Unveiling | None = None
    risk: Risk | None = None
    lacks: frozenset[str] = frozenset()
    """What a shared page does without: `forecast`, `analyse`, `branch`, `seat`, `hint`, `umpire` or `truce`."""
    heeded: set[tuple[str, str]] = field(default_factory=set)
    """Each side that wants no more warnings of an event, with that event."""
    played_on: tuple[Authority, tuple[str, ...]] | None = None
    """A game that the players chose to go on with, and the sides that could no longer win it."""

    def __post_init__(self) -> None:
        self._seen, self._kept = self.viewer.mark(), (self.game, self.game.mark())

    @property
    def game(self) -> Authority:
        return self.viewer.game

    @property
    def bot_waits(self) -> bool:
        """A bot does not play over moves that could still be redone, under the umpire's hands, or behind a question."""
        return self.viewer.paused or self.umpiring or bool(self.game.timeline.undone or self.unveiling)

    @property
    def pause(self) -> float:
        """The seconds for which the move shown stays in view: twice the pace after dice, bids or an event."""
        steps = self.game.timeline.steps[: self.viewer.cursor][-1:]
        shown = any(event.kind in ("die", "bid", "event") for step in steps for event in step.events)
        return PACES[self.pace] * (2 if shown else 1)

    def run(self, command: Step) -> None:
        """Do what a player asked for. A refusal is shown beside the hand, and an earlier question lapses."""
        asked, warned, self.reason = self.unveiling, self.risk, None
        try:
            command()
        except (IllegalMoveError, MalformedMoveError) as error:
            self.reason = error.message
        finally:
            if self.unveiling is asked:
                self.unveiling = None
            if self.risk is warned:
                self.risk = None

    def catch_up(self) -> bool:
        """To be called after every change, before drawing. Says whether the position, or who sees it, is another."""
        self.viewer.lower_curtain_if_due()
        reviewed = self.review and (self.review[0], self.review[1].moves) == (self.game, len(self.game.timeline.steps))
        if not (reviewed and self.game.replaying and len(self.viewer.known) == 2):
            self.review, self.reviewing = None, False
        before, self._seen = self._seen, self.viewer.mark()
        if before != self._seen:
            self.clear()
        return before != self._seen

    def clear(self) -> None:
        """Forget what belonged to the position, or to the player who was looking at it."""
        self.aim = self.hint = self.forecast = self.risk = None
        self.hinting = False

    def keep(self) -> None:
        """Write the game to its journal, if it has changed."""
        before, self._kept = self._kept, (self.game, self.game.mark())
        try:
            if before[0] is self.game and before != self._kept and (notice := self.game.keep()):
                self.host.say(notice)
        except SaveError as error:
            words = msg("The game goes on, but is not being kept. {reason}", reason=error.message)
            self.host.say(words, tone="warn")
