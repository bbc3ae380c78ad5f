"""The `Editor` widget: it lays the panels out, passes on what the designer does, and redraws."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

import ipywidgets

from workbench.files import disk
from workbench.files.documents import load_record
from workbench.model.scenario import Scenario
from workbench.render.markup import NO_MATHS
from workbench.text.errors import WorkbenchError
from workbench.text.language import current_language
from workbench.text.messages import msg
from workbench.ui.board.widget import Board
from workbench.ui.common.lifetime import replace_children
from workbench.ui.common.shell import Shell
from workbench.ui.common.threads import TURN, call_soon
from workbench.ui.editor import gestures
from workbench.ui.editor.deck_page import deck_page
from workbench.ui.editor.desk import Desk, Played
from workbench.ui.editor.draft import Draft
from workbench.ui.editor.findings import findings
from workbench.ui.editor.home_page import home_page
from workbench.ui.editor.inspector import inspector
from workbench.ui.editor.markup import Html, h
from workbench.ui.editor.overlays import board_overlay, strip
from workbench.ui.editor.panel import Panel, StyledPanel
from workbench.ui.editor.refusals import without_keys
from workbench.ui.editor.returning import bookmark, return_to
from workbench.ui.editor.roster_page import roster_page
from workbench.ui.editor.shortcuts import SHORTCUTS, press
from workbench.ui.editor.source_page import source_page
from workbench.ui.editor.story_page import story_page
from workbench.ui.editor.toolbar import toolbar
from workbench.ui.editor.tray import tray, tray_inputs
from workbench.ui.editor.victory_page import victory_page
from workbench.ui.meter.meter import Meter
from workbench.ui.meter.panel import BalancePanel
from workbench.ui.table.app import Table, play
from workbench.ui.table.desk import Desk as TableDesk
from workbench.ui.table.opening import sitting_of_record

_PAGES = {
    "decks": deck_page,
    "victory": victory_page,
    "story": story_page,
    "roster": roster_page,
    "source": source_page,
}


def _in_screen_words(step: Callable[[], object]) -> None:
    try:
        step()
    except WorkbenchError as error:
        raise without_keys(error) from None


def _resumed(game: Path) -> Table:
    sitting = sitting_of_record(load_record(game), replaying=False)
    sitting.open_hands = False
    return Table(TableDesk(sitting, sitting.scenario))


class Editor(Shell):
    """The scenario editor. `scenario` is the live draft: read it from any cell, or set it to redraw."""

    def __init__(self, draft: Draft, *, meter: bool) -> None:
        self._desk = Desk(draft, self)
        self._drawn: dict[str, object] = {}
        self._camera_move: Callable[[], None] | None = None
        self._bar = StyledPanel("bar", self._perform)
        self._panels = {
            name: Panel(name, self._perform) for name in ("tray", "strip", "inspector", "page", "findings", "dialog")
        }
        self._board = Board(slots=True)
        self._board.on_gesture(lambda gesture: self._perform(partial(gestures.handle, self._desk, gesture)))
        self._meter = Meter()
        self._meter.switch.value = meter
        self._balance = BalancePanel(
            apply=lambda scenario: self._perform(partial(self._desk.apply, scenario)),
            replay=lambda game: self._perform(partial(self._play, game)),
            download=self.download,
        )
        tray_panel, strip_panel, *others, dialog = self._panels.values()
        self._body = ipywidgets.Box([tray_panel, strip_panel, self._board, self._balance, *others, self._meter])
        self._table = ipywidgets.VBox().add_class("wbe-table")
        keys = {key: partial(self._perform, partial(press, self._desk, key)) for key in SHORTCUTS}
        super().__init__(
            [self._bar, self._body, self._table, dialog],
            shortcuts=keys,
            on_language=self._redraw,
            on_press=self._meter.stand_aside,
            on_return=lambda place: self._perform(partial(return_to, self._desk, place)),
        )
        self._dom_classes += ("wb-editor", *NO_MATHS)
        self._redraw()

    @property
    def scenario(self) -> Scenario:
        """The draft as it is now. Setting it is one step of undo."""
        return self._desk.scenario

    @scenario.setter
    def scenario(self, scenario: Scenario) -> None:
        if not isinstance(scenario, Scenario):
            raise WorkbenchError(msg("Expected a scenario, but found {value}.", value=type(scenario).__name__))
        self._command(partial(self._desk.apply, scenario))

    @property
    def path(self) -> Path | None:
        """The file that Save writes to, once there is one."""
        return self._desk.draft.path

    @property
    def unsaved(self) -> bool:
        return self._desk.draft.unsaved

    def undo(self) -> None:
        self._command(self._desk.undo)

    def redo(self) -> None:
        self._command(self._desk.redo)

    def save(self, path: disk.StrPath | None = None, *, overwrite: bool = False) -> None:
        """Save to `path`, or to the editor's file. What the editor has not read is replaced only with `overwrite`."""
        if (target := path or self.path) is None:
            raise WorkbenchError(msg("This scenario has no file yet. Give a path to save it to."))
        self._command(lambda: self.say(self._desk.draft.save(target, overwrite=overwrite), tone="warn"))

    def close(self) -> None:
        """Close the editor. Unsaved work stays in the autosave, which is offered back."""
        if getattr(self, "comm", None) is not None:
            self._desk.draft.release()
            super().close()

    def __repr__(self) -> str:
        return f"<Editor of {self.scenario!r}{', unsaved' if self.unsaved else ''}>"

    def _command(self, step: Callable[[], object]) -> None:
        """Do something that a cell asked for, which is where any refusal belongs."""
        with TURN:
            step()
            self._redraw()

    def _perform(self, step: Callable[[], object]) -> None:
        """Do something that the designer asked for, and show the outcome or the reason that it failed."""
        with TURN:
            self.say()
            self.guard(_in_screen_words)(step)
            self.guard(self._redraw)()

    def _later(self, step: Callable[[], object]) -> None:
        call_soon(lambda: [self.guard(each)() for each in (step, self._redraw)])

    def _look_at(self, tiles: Iterable[str] | None) -> None:
        """Bring tiles into view, or with `None` the whole map, once it is drawn."""
        self._camera_move = self._board.fit if tiles is None else partial(self._board.reveal, list(tiles))

    def _play(self, subject: Played | None) -> None:
        """Put a table in the editor's place, or with `None` take it away. The editor waits as it is."""
        table = None if subject is None else _resumed(subject) if isinstance(subject, Path) else play(subject)
        replace_children(self._table, [table] if table else [])
        self._desk.playing = subject

    def _stale(self, part: str, *inputs: object) -> bool:
        """Whether what a part is drawn from has changed since this was last asked."""
        inputs = (current_language(), *inputs)
        stale, self._drawn[part] = self._drawn.get(part) != inputs, inputs
        return stale

    def _redraw(self) -> None:
        """Only the visible tab is drawn, and only what differs is sent."""
        if self.comm is None:
            return
        desk, panels = self._desk, self._panels
        desk.draft.on_autosave_failure = self._autosave_failed
        # The bar comes first: whatever else fails to draw, undo and Save are still there.
        self._bar.show(toolbar(desk))
        panels["dialog"].show(desk.dialog.draw() if desk.dialog else Html())
        view = "table" if desk.playing else "home" if desk.shelves else "page" if desk.tab in _PAGES else desk.tab
        self._body._dom_classes = ("wbe-body", f"wbe-on-{view}")
        if view == "map":
            self._draw_board()
        elif view == "home" and desk.shelves:
            panels["page"].show(home_page(desk, desk.shelves))
        elif view == "page":
            panels["page"].show(h("div", _PAGES[desk.tab](desk), data_key=desk.tab))
        if self._stale("findings", desk.report, desk.finding, desk.tall_findings):
            panels["findings"].show(findings(desk))
        if view == "map":
            panels["inspector"].show(inspector(desk))
            panels["strip"].show(strip(desk))
            if self._stale("tray", tray_inputs(desk)):
                panels["tray"].show(tray(desk))
        self._feed_balance()
        self.bookmark(bookmark(desk))

    def _draw_board(self) -> None:
        with self._board.hold_sync():
            self._board.mode = gestures.board_mode(self._desk)
            self._board.show(self._desk.scenario, overlay=board_overlay(self._desk))
        if self._camera_move:
            self._camera_move()
            self._camera_move = None

    def _feed_balance(self) -> None:
        opening = self._desk.draft.history.opening
        reworded, changed = self._stale("language"), self._stale("balance", self._desk.report, opening)
        for part in (self._balance, self._meter):
            if reworded:
                part.translate()
            if changed:
                part.show(self._desk.scenario, self._desk.report, opening)

    def _autosave_failed(self, error: Exception) -> None:
        warning = msg("The autosave failed, so save your work often. {cause}", cause=str(error))
        self._later(lambda: self.say(warning, tone="warn") if self._stale("autosave", self._desk.draft) else None)
