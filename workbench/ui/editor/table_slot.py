"""The place where a table takes over from the editor."""

from pathlib import Path

import ipywidgets

from workbench.game.game import Game
from workbench.model.record import Record
from workbench.model.scenario import Scenario
from workbench.text.language import ViewLanguage
from workbench.ui.table.opening import resumed_table, set_table
from workbench.ui.table.widget import Table


class TableSlot(ipywidgets.VBox):  # type: ignore[misc]
    def __init__(self, language: ViewLanguage) -> None:
        super().__init__(_dom_classes=["wbe-table"])
        self._language = language
        self.playing: Scenario | Game | Record | Path | None = None

    def play(self, subject: Scenario | Game | Record | Path) -> None:
        """Open a table on a new game, a replay, or a game of a journal to go on with. The editor waits as it is."""
        table = Table(
            lambda host: resumed_table(host, subject) if isinstance(subject, Path) else set_table(host, subject),
            self._language,
        )
        self.clear()
        self.children, self.playing = [table], subject

    def clear(self) -> None:
        tables, self.children, self.playing = self.children, [], None
        for table in tables:
            table.close()
