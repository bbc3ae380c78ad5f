"""The editor's keys. They act only while the focus is inside it, and then JupyterLab does not see them."""

from collections.abc import Callable
from functools import partial

from workbench.ui.editor import filing, gestures, opening, playing, toolbar
from workbench.ui.editor.desk import SELECT, Desk


def _escape(desk: Desk) -> None:
    if desk.tool == SELECT:
        desk.select()
    desk.hold(SELECT)


def _select_all(desk: Desk) -> None:
    desk.hold(SELECT)
    desk.select(desk.scenario.tiles)


def _hold_terrain(number: int, desk: Desk) -> None:
    for terrain in list(desk.scenario.roster.terrain)[number - 1 : number]:
        desk.hold(f"terrain {terrain}")


_ANYWHERE: dict[str, Callable[[Desk], object]] = {
    "ctrl+z": Desk.undo,
    "ctrl+y": Desk.redo,
    "ctrl+shift+z": Desk.redo,
    "ctrl+s": filing.save,
    "ctrl+shift+s": filing.save_as,
    "ctrl+o": opening.ask_open,
    "p": playing.play_test,
    "?": toolbar.show_keys,
}
_ON_THE_MAP: dict[str, Callable[[Desk], object]] = {
    "escape": _escape,
    "delete": gestures.remove_selection,
    "backspace": gestures.remove_selection,
    "ctrl+a": _select_all,
    "v": lambda desk: desk.hold(SELECT),
    "e": lambda desk: desk.hold("erase"),
    **{str(number): partial(_hold_terrain, number) for number in range(1, 10)},
}
SHORTCUTS = (*_ANYWHERE, *_ON_THE_MAP)


def press(desk: Desk, key: str) -> None:
    if desk.dialog:
        if key == "escape":
            desk.close_dialog()
    elif desk.playing or (desk.shelves and key != "ctrl+o"):
        return
    elif key == "escape" and desk.refused:
        desk.refused.clear()
    elif key in _ANYWHERE:
        _ANYWHERE[key](desk)
    elif desk.tab == "map":
        _ON_THE_MAP[key](desk)
