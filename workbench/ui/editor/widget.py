"""The `Editor` widget: it lays the panels out, passes on what the designer does, and redraws."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import ipywidgets

from workbench.files import disk
from workbench.model.scenario import Scenario
from workbench.render.markup import NO_MATHS
from workbench.text.errors import WorkbenchError
from workbench.text.language import ViewLanguage, current_language
from workbench.text.messages import msg
from workbench.ui.board.gesture import Gesture
from workbench.ui.board.widget import BoardWidget
from workbench.ui.common.jobs import TURN
from workbench.ui.common.markup import Html, Step, h
from workbench.ui.common.panel import Panel
from workbench.ui.common.shell import Shell
from workbench.ui.editor import gestures
from workbench.ui.editor.deck_page import deck_page
from workbench.ui.editor.draft import Draft
from workbench.ui.editor.findings import findings
from workbench.ui.editor.home_page import home_page
from workbench.ui.editor.inspector import inspector
from workbench.ui.editor.overlays import board_overlay, strip
from workbench.ui.editor.refusals import without_keys
from workbench.ui.editor.returning import bookmark, return_to
from workbench.ui.editor.roster_page import roster_page
from workbench.ui.editor.rule_list import rule_list
from workbench.ui.editor.rules_page import open_at, rules_page, shown_scenario
from workbench.ui.editor.shortcuts import SHORTCUTS, press
from workbench.ui.editor.source_page import source_page
from workbench.ui.editor.state import EditorState
from workbench.ui.editor.story_page import story_page
from workbench.ui.editor.table_slot import TableSlot
from workbench.ui.editor.toolbar import toolbar
from workbench.ui.editor.tools import SELECT
from workbench.ui.editor.tray import tray, tray_inputs
from workbench.ui.editor.victory_page import victory_page
from workbench.ui.meter.meter import Meter
from workbench.ui.meter.panel import BalancePanel

_PANEL_DATA = {"repeats": '[data-step], [data-drag], [data-act="undo"], [data-act="redo"]', "undoable": ""}
_STYLE_SHEETS = ("layout.css", "controls.css", "pages.css", "rules.css")
_PAGES = {
    "decks": deck_page,
    "victory": victory_page,
    "story": story_page,
    "roster": roster_page,
    "source": source_page,
}
_BESIDE_THE_BOARD = {"map": inspector, "rules": rules_page}


def _in_screen_words(step: Step) -> None:
    try:
        step()
    except WorkbenchError as error:
        raise without_keys(error) from None


def _on_board(state: EditorState, gesture: Gesture) -> None:
    if (armed := state.picking.armed) and gesture.kind in ("click", "paint"):
        armed.take(state.scenario, gesture)
    elif state.nav.tab == "rules":
        open_at(state, gesture)
    else:
        gestures.handle(state, gesture)


class _StyledPanel(Panel):
    """The one panel of an editor that brings the style sheet."""

    _css = "".join(Path(__file__).with_name(name).read_text("utf-8") for name in _STYLE_SHEETS)


class Editor(Shell):
    """The scenario editor. `scenario` is the live draft: read it from any cell, or set it to redraw."""

    def __init__(self, draft: Draft, *, meter: bool, language: ViewLanguage | None = None) -> None:
        language = language or ViewLanguage()
        self._table = TableSlot(language)
        self._state = state = EditorState(draft, self, self._table)
        self._drawn: dict[str, object] = {}
        self._panels = {
            name: (_StyledPanel if name == "bar" else Panel)(self._perform, "wbe-panel", f"wbe-{name}", **_PANEL_DATA)
            for name in ("bar", "tray", "strip", "inspector", "page", "findings", "dialog")
        }
        self._board = BoardWidget(slots=True)
        self._board.on_gesture(lambda gesture: self._perform(partial(_on_board, state, gesture)))
        self._meter = Meter(self, on=meter, people=lambda: self._balance.people.result)
        self._balance = BalancePanel(
            self,
            apply=lambda scenario: self._perform(partial(state.doc.apply, scenario)),
            replay=lambda game: self._perform(partial(self._table.play, game)),
            on_people=self._meter.draw,
        )
        bar, tray_panel, strip_panel, *others, dialog = self._panels.values()
        self._body = ipywidgets.Box([tray_panel, strip_panel, self._board, self._balance, *others, self._meter])
        super().__init__(
            [bar, self._body, self._table, dialog],
            shortcuts={key: partial(self._perform, partial(press, state, key)) for key in SHORTCUTS},
            draw=self._draw,
            language=language,
            on_press=self._meter.stand_aside,
            on_return=lambda place: self._perform(partial(return_to, state, place)),
        )
        self._dom_classes += ("wb-editor", *NO_MATHS)
        self.redraw()

    @property
    def scenario(self) -> Scenario:
        """The draft as it is now. Setting it is one step of undo."""
        return self._state.scenario

    @scenario.setter
    def scenario(self, scenario: Scenario) -> None:
        if not isinstance(scenario, Scenario):
            raise WorkbenchError(msg("Expected a scenario, but found {value}.", value=type(scenario).__name__))
        self._command(partial(self._state.doc.apply, scenario))

    @property
    def path(self) -> Path | None:
        """The file that Save writes to, once there is one."""
        return self._state.doc.draft.path

    @property
    def unsaved(self) -> bool:
        return self._state.doc.draft.unsaved

    def undo(self) -> None:
        self._command(self._state.doc.undo)

    def redo(self) -> None:
        self._command(self._state.doc.redo)

    def save(self, path: disk.StrPath | None = None, *, overwrite: bool = False) -> None:
        """Save to `path`, or to the editor's file. What the editor has not read is replaced only with `overwrite`."""
        if (target := path or self.path) is None:
            raise WorkbenchError(msg("This scenario has no file yet. Give a path to save it to."))
        self._command(lambda: self.say(self._state.doc.draft.save(target, overwrite=overwrite), tone="warn"))

    def close(self) -> None:
        """Close the editor. Unsaved work stays in the autosave, which is offered back."""
        if getattr(self, "comm", None) is not None:
            self._state.doc.draft.release()
            super().close()

    def __repr__(self) -> str:
        return f"<Editor of {self.scenario!r}{', unsaved' if self.unsaved else ''}>"

    def _command(self, step: Step) -> None:
        """Do something that a cell asked for, which is where any refusal belongs."""
        with TURN:
            step()
            self.redraw()

    def _perform(self, step: Step) -> None:
        """Do something that the designer asked for, and show the outcome or the reason that it failed."""
        with TURN:
            self.say()
            self.perform(partial(_in_screen_words, step))

    def _stale(self, part: str, *inputs: object) -> bool:
        """Whether what a part is drawn from has changed since this was last asked."""
        inputs = (current_language(), *inputs)
        stale, self._drawn[part] = self._drawn.get(part) != inputs, inputs
        return stale

    def _draw(self) -> None:
        """Only the visible tab is drawn, and only what differs is sent."""
        state, panels = self._state, self._panels
        doc, nav = state.doc, state.nav
        # The bar comes first: whatever else fails to draw, undo and Save are still there.
        panels["bar"].show(html=toolbar(state))
        panels["dialog"].show(html=state.dialogs.html())
        view = "table" if self._table.playing else "home" if nav.shelves else "page" if nav.tab in _PAGES else nav.tab
        self._body._dom_classes = ("wbe-body", f"wbe-on-{view}")
        if view in _BESIDE_THE_BOARD:
            self._draw_board(_BESIDE_THE_BOARD[view])
        elif view == "home" and nav.shelves:
            panels["page"].show(html=home_page(state, nav.shelves))
        elif view == "page":
            panels["page"].show(html=h("div", _PAGES[nav.tab](state), data_key=nav.tab))
        if self._stale("findings", doc, doc.report, state.selection.finding, nav.tall_findings):
            panels["findings"].show(html=findings(state))
        if view not in _BESIDE_THE_BOARD:
            state.picking.follow(())
        elif self._stale("tray", view, tray_inputs(doc.scenario, state.tools)) or view == "rules":
            panels["tray"].show(html=tray(doc.scenario, state.tools) if view == "map" else rule_list(state))
        if self._stale("balance", doc.report, opening := doc.draft.history.opening):
            self._balance.follow(doc.scenario, doc.report, opening)
            self._balance.people.refresh()
            self._meter.follow(doc.scenario, doc.report, opening)
        else:
            self._balance.people.refresh()
        self.bookmark(bookmark(state))

    def _draw_board(self, beside: Callable[[EditorState], Html]) -> None:
        """The fields beside the board are made first, as one of them may be picking from it."""
        state, slots = self._state, self._board.slots
        fields = beside(state)
        if state.picking.follow(fields.acts.values()):
            fields = beside(state)
        if state.nav.tab == "map" and state.tools.tool != SELECT and state.picking.armed:
            state.picking.arm()
            fields = beside(state)
        with self._board.hold_sync():
            self._board.mode, self._board.slots = gestures.board_mode(state), state.nav.tab == "map"
            scenario = shown_scenario(state) if state.nav.tab == "rules" else state.scenario
            self._board.show(scenario, overlay=board_overlay(state))
        self._panels["inspector"].show(html=fields)
        self._panels["strip"].show(html=strip(state))
        if tiles := state.nav.take_look():
            self._board.reveal(tiles)
        elif tiles is not None or slots != self._board.slots:
            self._board.fit()
