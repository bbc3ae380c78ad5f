"""The play-test table."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

from workbench.files.disk import SaveError
from workbench.game.game import Game, replay
from workbench.game.move import Move
from workbench.model.record import Record
from workbench.model.scenario import Scenario
from workbench.render.board import draw_board
from workbench.text.language import using_language
from workbench.text.messages import msg
from workbench.ui.board.widget import Board
from workbench.ui.common.shell import Shell
from workbench.ui.common.threads import TURN
from workbench.ui.table import aiming, history, opening, thinking
from workbench.ui.table.commands import Commands
from workbench.ui.table.desk import PACES, Desk, Forecast, Sight
from workbench.ui.table.hand import hand_html
from workbench.ui.table.panel import Panel
from workbench.ui.table.players import Players, seats_for
from workbench.ui.table.prompt import prompt_html
from workbench.ui.table.sheets import sheet_html, tabs_html
from workbench.ui.table.sides import forecast_html, sides_html

T = TypeVar("T")
SHORTCUTS = {
    "ctrl+z": "undo",
    "ctrl+y": "redo",
    "ctrl+shift+z": "redo",
    "escape": "back",
    "e": "finish",
    "h": "hint",
    "w": "forecast",
    "j": "step -1",
    "k": "step 1",
    "u": "umpire",
}


class Table(Shell):
    """The widget that `play` makes. `game` is the game on it, and `close()` stops its bots and frees it."""

    def __init__(self, desk: Desk) -> None:
        self._desk, self._commands = desk, Commands(desk, self)
        self._panel, self._board, self._log = Panel(), Board(), history.Log()
        self._thoughts: dict[str, thinking.Thought] = {}
        self._measured: Scenario | None = None
        self._seen, self._kept = desk.sitting.view_mark(), (desk.sitting, desk.sitting.record_mark())
        shortcuts: dict[str, Callable[[], object]] = {key: partial(self._do, each) for key, each in SHORTCUTS.items()}
        shortcuts["n"] = self._write_note
        super().__init__([self._panel, self._board], shortcuts=shortcuts, on_language=self._draw)
        self.add_class("wb-table")
        self._panel.on_msg(self.guard(self._obey))
        self._board.on_gesture(self.guard(lambda gesture: self._change(partial(self._commands.gesture, gesture))))
        with TURN:
            self._draw()
            self._think()

    @property
    def game(self) -> Game:
        """A copy of the game being played, up to its last move, with its players and notes."""
        with TURN:
            return replay(self._desk.sitting.record())

    def _obey(self, _widget: object, message: Mapping[str, Any], _buffers: object) -> None:
        self._do(message["do"], *([message["value"]] if "value" in message else []))

    def _do(self, command: str, *values: str) -> None:
        self._change(partial(self._commands.run, command, *values))

    def _write_note(self) -> None:
        self._do("umpire off")
        self._panel.focus_note()

    def _change(self, change: Callable[[], object]) -> None:
        """Every change goes through here, so that nothing stale is left on the table and no move goes unsaved."""
        try:
            change()
        finally:
            if self._seen != (seen := self._desk.sitting.view_mark()):
                self._seen = seen
                self._desk.clear()
                self._stop_thinking(*self._thoughts)
            self._draw()
            self._keep()
            self._think()

    @using_language(None)  # looked up once, rather than for each word
    def _draw(self) -> None:
        desk = self._desk
        sight, sitting = Sight(desk), desk.sitting
        self._board.mode = "pieces" if desk.umpiring else "pan"
        self._board.show(sight.scenario, sight.position, overlay=aiming.overlay(sight))
        if self._measured is not sitting.scenario:
            self._measured = sitting.scenario
            self._panel.map_size = [round(each) for each in draw_board(sitting.scenario).bounds[2:]]
        if desk.umpiring:
            older, page = "", desk.ruling.html(sitting.tables, sitting.live and not sitting.entering)
        else:
            older, page = self._log.html(sight)
        self._panel.show(
            {
                "hand": hand_html(sight),
                "prompt": prompt_html(sight),
                "latest": history.latest_html(sight),
                "timeline": history.timeline_html(sight),
                "sides": sides_html(sight),
                "forecast": forecast_html(sight),
                "tabs": tabs_html(sight),
                "older": older,
                "page": page,
                "note": history.note_html(sight),
                "sheet": sheet_html(sight),
            }
        )

    def _keep(self) -> None:
        sitting = self._desk.sitting
        before, self._kept = self._kept, (sitting, sitting.record_mark())
        if before[0] is sitting and before != self._kept:
            try:
                if notice := sitting.keep():
                    self.say(notice)
            except SaveError as error:
                self.say(msg("The game goes on, but is not being kept. {reason}", reason=error.message), tone="warn")

    def _think(self) -> None:
        """Start what the bots should be doing now, and stop what they should not."""
        desk, sitting = self._desk, self._desk.sitting
        if sitting.bot_to_move and not desk.bot_waits:
            self._start("move", lambda: thinking.bot_move(sitting, PACES[desk.pace]), self._take_move)
        else:
            self._stop_thinking("move")
        if desk.hinting:
            self._start("hint", lambda: thinking.hint(sitting), self._take_hint)
        else:
            self._stop_thinking("hint")
        if desk.forecast and not desk.forecast.done:
            self._start("forecast", lambda: thinking.forecast(sitting), self._take_forecast)

    def _take_move(self, move: Move) -> None:
        sitting = self._desk.sitting
        sitting.play(move)
        if not sitting.entering:
            self._board.reveal(aiming.tiles_of(sitting.timeline.steps[-1]))

    def _take_hint(self, move: Move) -> None:
        self._desk.hint, self._desk.hinting = move, False

    def _take_forecast(self, forecast: Forecast) -> None:
        self._desk.forecast = forecast

    def _start(self, name: str, work: Callable[[], thinking.Work[T]], take: Callable[[T], object]) -> None:
        def fail(error: Exception) -> None:
            self._desk.clear()
            self._desk.sitting.paused = name == "move"
            self._change(partial(self._stop_thinking, name))
            raise error

        if name not in self._thoughts:
            taken = self.guard(lambda result: self._change(partial(take, result)))
            self._thoughts[name] = thinking.Thought(work(), taken, self.guard(fail))

    def _stop_thinking(self, *names: str) -> None:
        for name in names:
            if thought := self._thoughts.pop(name, None):
                thought.cancel()

    def close(self) -> None:
        with TURN:
            self._stop_thinking(*self._thoughts)
            super().close()


def play(
    source: opening.Playable,
    *,
    players: Players | None = None,
    seed: int | None = None,
    open_hands: bool = False,
    table_mode: bool = False,
) -> Table:
    """A table on which to play a scenario, given as itself, as its path or by its bundled name.

    An unfinished `Game` is played on from where it stands. A finished one, a `Record` or a record's path is a replay.
    The replay of people's unfinished game shows no hand until it is asked to.

    `players` are `"person"`, a bot's name or your own `Bot`, in the order of the sides or by side. By default a person
    plays the first side against the tactician. `seed` fixes the draws and dice of a new game. `open_hands` drops the
    curtain between two people. `table_mode` asks for the real draws and dice of a game played with the box.
    """
    found = opening.loaded(source)
    if isinstance(found, Record):
        sitting = opening.sitting_of_record(found, replaying=True)
    elif isinstance(found, Game):
        sitting = opening.sitting_of_game(found)
    else:
        sitting = opening.new_sitting(found, opening.usual_seats(found), seed)
    if players is not None:
        sitting.seats = seats_for(players, sitting.sides)
    elif (open_hands or table_mode) and not sitting.recorded:
        sitting.seats = seats_for({}, sitting.sides)
    sitting.open_hands |= open_hands or (table_mode and players is None)
    sitting.veiled &= not open_hands
    if table_mode and sitting.live:
        sitting.set_table_mode(True)
    desk = Desk(sitting, sitting.scenario)
    desk.own_bots = {side: each for side, each in sitting.seats.items() if not isinstance(each.bot, str | None)}
    if isinstance(found, Scenario):
        desk.offer, desk.deals_afresh = opening.interrupted_game(found), seed is None
    return Table(desk)
