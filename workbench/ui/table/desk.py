"""All that is on the table besides the game: what is half picked, what is open, and what the bots have said."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from workbench.game.choices import Aim
from workbench.game.journal import Entry, Journal
from workbench.game.move import Move
from workbench.game.notation import offered
from workbench.game.odds import Odds, odds_of
from workbench.model.scenario import Scenario
from workbench.render.twins import told_apart
from workbench.text.messages import Message
from workbench.ui.table.players import Player
from workbench.ui.table.ruling import Ruling
from workbench.ui.table.sitting import Sitting

PACES = {"slow": 1.6, "steady": 0.8, "quick": 0.3, "instant": 0.0}
"""The seconds for which each move stays in view before a bot makes the next."""


class Forecast(NamedTuple):
    wins: dict[str, int]
    games: int
    done: bool


class Unveiling(NamedTuple):
    """What was asked for would put hands on the screen, so it waits for a yes."""

    sides: list[str]
    why: Message
    proceed: Callable[[], object]
    seat: tuple[str, Player] | None = None
    """The seat that would change hands."""


@dataclass
class Desk:
    sitting: Sitting
    scenario: Scenario
    """That of new games. A game opened from the journal may be of an older revision."""
    deals_afresh: bool = False
    """Whether the opening hands were dealt at random, and may be dealt again."""
    aim: Aim | None = None
    reason: object = None
    """Why the last thing clicked cannot be done."""
    hint: Move | None = None
    hinting: bool = False
    forecast: Forecast | None = None
    umpiring: bool = False
    ruling: Ruling = field(default_factory=Ruling)
    sheet: str = ""
    """What lies over the board: `game`, `journal`, `piles` or nothing."""
    pace: str = "steady"
    own_bots: dict[str, Player] = field(default_factory=dict)
    """The bots of the user's own that were given for each side."""
    offer: Entry | None = None
    """An unfinished game that could be resumed."""
    journal: Journal | None = None
    """As it was when its sheet was opened."""
    unveiling: Unveiling | None = None

    @property
    def bot_waits(self) -> bool:
        """A bot does not play over moves that could still be redone, under the umpire's hands, or behind a question."""
        return self.sitting.paused or self.umpiring or bool(self.sitting.timeline.undone or self.unveiling)

    def clear(self) -> None:
        """Forget what belonged to the position, or to the player who was looking at it."""
        self.aim = self.hint = self.forecast = None
        self.hinting = False


class Sight:
    """What one drawing of the table is made from. `position` and `legal` hold no secret that may not be shown."""

    def __init__(self, desk: Desk) -> None:
        self.desk, self.sitting = desk, desk.sitting
        self.scenario, self.position = told_apart(self.sitting.scenario), self.sitting.position()
        self.known = () if self.sitting.dealing else self.sitting.known
        self.acting = self.sitting.acting

    @cached_property
    def legal(self) -> dict[Move, int]:
        return offered(self.sitting.tables, self.sitting.session.state) if self.acting else {}

    def odds(self, move: str) -> Odds | None:
        code = self.legal.get(Move(move))
        return None if code is None else odds_of(self.sitting.tables, self.sitting.session.state, code)
