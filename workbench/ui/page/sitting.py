"""One game on a page's table. There is no thread: what takes its time is done a step at each `tick`."""

import time
from collections.abc import Callable, Mapping
from typing import Any, Protocol

from workbench.game.move import Move
from workbench.game.returning import returned_text
from workbench.game.session import Session
from workbench.model import limits
from workbench.render.board import draw_board
from workbench.render.trails import tiles_of
from workbench.text.errors import WorkbenchError
from workbench.ui.board.traits import board_traits
from workbench.ui.common.markup import Html, Step
from workbench.ui.page import panes
from workbench.ui.page.games import PageGame, TownsGame
from workbench.ui.page.turns import code_to_send
from workbench.ui.table import aiming, screen
from workbench.ui.table.commands import Commands
from workbench.ui.table.history import Log
from workbench.ui.table.state import Host, TableState
from workbench.ui.table.view import View
from workbench.ui.table.viewer import Viewer

_KEYS = {"h": "hint", "w": "forecast", "u": "umpire"}


class Room(Host, Protocol):
    """The page round the table."""

    revision: str
    stem: str

    def veteran_move(self, session: Session, seed: int | None) -> Move: ...
    def take_code(self, text: str) -> None: ...
    def reveal(self, tiles: list[str]) -> None: ...


class Sitting:
    def __init__(self, room: Room, game: PageGame, pace: str, *, seen: int | None = None) -> None:
        """The moves after those `seen` are shown one by one."""
        self.room, self.game, self._log = room, game, Log()
        lacks = {"forecast", "analyse", "branch", "seat"}
        lacks |= set() if game.way == "screen" else {"truce"}
        lacks |= {"hint"} if game.way == "towns" else set()
        lacks |= set() if game.scenario.special_rules else {"umpire"}
        self.table = TableState(room, Viewer(game), game.scenario, lacks=frozenset(lacks))
        Commands(self.table).pace(pace)
        self.table.viewer.go(None if seen is None or not self.table.pause else seen + 1)
        self._unrolled = self.table.viewer.cursor
        self._since, self._has_ended = time.monotonic(), False
        self.map_size = [round(each) for each in draw_board(game.scenario).bounds[2:]]
        keys = Commands(self.table).shortcuts().items()
        self.shortcuts: dict[str, Step] = {key: step for key, step in keys if _KEYS.get(key) not in lacks}

    @property
    def code(self) -> str | None:
        return code_to_send(self.game, self.room.revision) if isinstance(self.game, TownsGame) else None

    @property
    def unrolling(self) -> bool:
        """It stops once the player looks elsewhere."""
        viewer = self.table.viewer
        if viewer.at_end or viewer.cursor != self._unrolled:
            self._unrolled = -1
        return self._unrolled >= 0

    # The page's own commands

    def paste(self, form: Mapping[str, str]) -> None:
        try:
            self.room.take_code(form["code"])
        except WorkbenchError as error:
            self.table.reason = error.message

    def mark(self, question: str, mark: int) -> None:
        self.game.answers = self.game.answers.replace(**{question: mark})

    def unclear(self, text: str) -> None:
        self.game.answers = self.game.answers.replace(unclear=text[: limits.ANSWER_LENGTH])

    def save(self) -> None:
        self.room.download(f"{self.room.stem}-{self.game.seed:08x}.json", returned_text(self.game.returned()))

    # Time

    def _next(self) -> tuple[float, Callable[[], None]] | None:
        table = self.table
        if table.hinting:
            return 0, self._hint
        if self.unrolling:
            return self._since + table.pause, self._unroll
        if self.game.way == "veteran" and table.viewer.bot_to_move and not table.bot_waits:
            return self._since + table.pause, self._bot_move
        return None

    @property
    def wait(self) -> float | None:
        """The seconds until the next `tick`, if one is wanted."""
        coming = self._next()
        return None if coming is None else max(0, coming[0] - time.monotonic())

    def tick(self) -> None:
        if coming := self._next():
            coming[1]()

    def _hint(self) -> None:
        self.table.hinting = False
        self.table.hint = self.room.veteran_move(self.game.session, 0)

    def _unroll(self) -> None:
        self._unrolled += 1
        self.table.viewer.go(self._unrolled)
        self.room.reveal(tiles_of(self.game.timeline.steps[self._unrolled - 1]))

    def _bot_move(self) -> None:
        self.table.viewer.paused = True  # which it stays if the bot fails
        move = self.room.veteran_move(self.game.session, None)
        self.game.submit(move.side, move)
        self.table.viewer.paused = False
        self.room.reveal(tiles_of(self.game.timeline.steps[-1]))

    def draw(self) -> tuple[dict[str, Html], dict[str, Any]]:
        """The panel's regions, and the board's traits."""
        table = self.table
        if table.catch_up():
            self._since = time.monotonic()
        if self.game.over and table.viewer.at_end and not self._has_ended:
            table.sheet, self._has_ended = "answers", True
        view = View(table)
        _, board = board_traits(view.scenario, view.position, aiming.overlay(view))
        regions = screen.regions(view, self._log) | panes.own_regions(self, view)
        return regions, board | {"mode": "pieces" if table.umpiring else "pan"}
