"""The table in a notebook: its panel, its board, and its bots at work in the background."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import traitlets

from workbench.balance.veterans import is_trained
from workbench.game.game import Game, replay
from workbench.game.move import Move
from workbench.model.scenario import Scenario
from workbench.render.board import draw_board
from workbench.render.trails import tiles_of
from workbench.text.language import ViewLanguage
from workbench.ui.board.widget import BoardWidget
from workbench.ui.common.jobs import TURN, Job
from workbench.ui.common.markup import Step
from workbench.ui.common.panel import Panel
from workbench.ui.common.scripts import module
from workbench.ui.common.shell import Shell
from workbench.ui.table import aiming, bots, opening, screen
from workbench.ui.table.authority import Authority
from workbench.ui.table.commands import Commands
from workbench.ui.table.history import Log
from workbench.ui.table.players import Players
from workbench.ui.table.state import Host, TableState
from workbench.ui.table.view import View


class _TablePanel(Panel):
    _esm = module(Path(__file__).with_name("table.js"))
    _css = Path(__file__).with_name("table.css").read_text(encoding="utf-8")

    map_size = traitlets.List([1, 1]).tag(sync=True)


class Table(Shell):
    """The widget that `play` makes. `game` is the game on it, and `close()` stops its bots and frees it."""

    def __init__(self, set_up: Callable[[Host], TableState], language: ViewLanguage | None = None) -> None:
        self._state = state = set_up(self)
        state.is_trained = is_trained
        self._panel = _TablePanel(self._run, "wb-panel", frame=screen.FRAME, repeats=screen.REPEATING)
        self._board, self._log = BoardWidget(), Log()
        self._board.on_gesture(lambda gesture: self.perform(lambda: aiming.handle(View(state), gesture)))
        self._thinking: dict[str, Job] = {}
        self._measured: Scenario | None = None
        self._reviewed: Authority | None = None
        self._do = Commands(state)
        shortcuts: dict[str, Step] = {key: partial(self._run, each) for key, each in self._do.shortcuts().items()}
        shortcuts["n"] = self._write_note
        super().__init__([self._panel, self._board], shortcuts=shortcuts, draw=self._catch_up, language=language)
        self.add_class("wb-table")
        self.redraw()

    @property
    def game(self) -> Game:
        """A copy of the game being played, up to its last move, with its players and notes."""
        with TURN:
            return replay(self._state.game.record())

    def close(self) -> None:
        """Stop the bots, and free the widgets."""
        super().close()

    def _run(self, command: Step) -> None:
        self.perform(partial(self._state.run, command))

    def _write_note(self) -> None:
        self._run(partial(self._do.umpire, "off"))
        self._panel.focus_on('[data-region="note"] input')

    def _catch_up(self) -> None:
        """Follows every change, so that nothing stale is left on the table and no move goes unsaved."""
        state = self._state
        if state.catch_up():
            self._stop_thinking("move", "hint", "forecast")
        if self._reviewed is not (reviewed := state.review and state.review[0]):
            self._reviewed = reviewed
            self._stop_thinking("review")
        self._draw(View(state))
        state.keep()
        self._think("move", state.viewer.bot_to_move and not state.bot_waits, partial(bots.move, take=self._take_move))
        self._think("hint", state.hinting, bots.hint)
        self._think("forecast", bool(state.forecast and not state.forecast.done), bots.forecast)
        self._think("review", bool(state.review and not state.review[1].done), bots.review)

    def _draw(self, view: View) -> None:
        self._board.mode = "pieces" if view.table.umpiring else "pan"
        self._board.show(view.scenario, view.position, overlay=aiming.overlay(view))
        if self._measured is not view.game.scenario:
            self._measured = view.game.scenario
            self._panel.map_size = [round(each) for each in draw_board(view.game.scenario).bounds[2:]]
        self._panel.show(**screen.regions(view, self._log))

    def _think(self, name: str, wanted: bool, work: Callable[[TableState], bots.Work]) -> None:
        """Start what the bots should be doing now, or stop what they should not."""

        def fail(error: Exception) -> None:
            self._state.clear()
            self._state.review = None if name == "review" else self._state.review
            self._state.viewer.paused = name == "move"
            raise error

        if not wanted:
            self._stop_thinking(name)
        elif name not in self._thinking:
            self._thinking[name] = self.start(work(self._state), fail)

    def _stop_thinking(self, *names: str) -> None:
        for name in names:
            if job := self._thinking.pop(name, None):
                job.cancel()

    def _take_move(self, side: str, move: Move) -> None:
        game = self._state.game
        game.submit(side, move)
        if not game.entering:
            self._board.reveal(tiles_of(game.timeline.steps[-1]))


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
    return Table(lambda host: opening.set_table(host, source, players, seed, open_hands, table_mode))
