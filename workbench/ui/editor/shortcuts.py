"""The editor's keys. They act only while the focus is inside it, and then JupyterLab does not see them."""

from collections.abc import Callable
from functools import partial

from workbench.ui.editor import filing, gestures, opening, playing, toolbar
from workbench.ui.editor.state import EditorState
from workbench.ui.editor.tools import SELECT


def _escape(state: EditorState) -> None:
    if state.tools.tool == SELECT:
        state.selection.select()
    state.tools.hold(SELECT)


def _select_all(state: EditorState) -> None:
    state.tools.hold(SELECT)
    state.selection.select(state.scenario.tiles)


def _hold_terrain(number: int, state: EditorState) -> None:
    for terrain in list(state.scenario.roster.terrain)[number - 1 : number]:
        state.tools.hold(f"terrain {terrain}")


_ANYWHERE: dict[str, Callable[[EditorState], object]] = {
    "ctrl+z": EditorState.undo,
    "ctrl+y": EditorState.redo,
    "ctrl+shift+z": EditorState.redo,
    "ctrl+s": filing.save,
    "ctrl+shift+s": filing.save_as,
    "ctrl+o": opening.ask_open,
    "p": playing.play_test,
    "?": toolbar.show_keys,
}
_ON_THE_MAP: dict[str, Callable[[EditorState], object]] = {
    "escape": _escape,
    "delete": gestures.remove_selection,
    "backspace": gestures.remove_selection,
    "ctrl+a": _select_all,
    "v": lambda state: state.tools.hold(SELECT),
    "e": lambda state: state.tools.hold("erase"),
    **{str(number): partial(_hold_terrain, number) for number in range(1, 10)},
}
SHORTCUTS = (*_ANYWHERE, *_ON_THE_MAP)


def press(state: EditorState, key: str) -> None:
    if state.dialogs.is_open:
        if key == "escape":
            state.dialogs.close_dialog()
    elif state.table.playing or (state.nav.shelves and key != "ctrl+o"):
        return
    elif key == "escape" and state.doc.refused:
        state.doc.refused.clear()
    elif key == "escape" and state.picking.armed:
        state.picking.arm()
    elif key in _ANYWHERE:
        _ANYWHERE[key](state)
    elif state.nav.tab == "map":
        _ON_THE_MAP[key](state)
