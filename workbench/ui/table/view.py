"""What one drawing of the table is made from."""

from functools import cached_property

from workbench.game.choices import Aim
from workbench.game.move import Move
from workbench.game.odds import Odds, odds_of
from workbench.render.twins import told_apart
from workbench.text.messages import Message
from workbench.ui.table.commands import Commands
from workbench.ui.table.state import TableState


class View:
    """`do` has what its controls can do. `position` and `legal` hold no secret that may not be shown."""

    def __init__(self, table: TableState) -> None:
        self.table, self.viewer, self.game, self.do = table, table.viewer, table.game, Commands(table)
        self.scenario, self.cursor, self.acting = told_apart(self.game.scenario), self.viewer.cursor, self.viewer.acting
        self.known = () if self.game.dealing else self.viewer.known
        self.position = self.game.view(self.known, self.cursor)

    @cached_property
    def legal(self) -> dict[Move, int]:
        return self.game.legal(self.acting)

    @property
    def hopeless(self) -> dict[str, Message]:
        return self.game.hopeless if self.viewer.live else {}

    def risks(self, aim: Aim) -> list[str]:
        """Of the move that it is so far, if that is a whole one."""
        return self.game.risks(self.legal[Move(aim.text)]) if aim.text in self.legal else []

    def odds(self, move: str) -> Odds | None:
        code = self.legal.get(Move(move))
        return None if code is None else odds_of(self.game.tables, self.game.session.state, code)
