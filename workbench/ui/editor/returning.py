"""Coming back to the same place once the kernel has been restarted. The browser holds the bookmark meanwhile."""

from collections.abc import Mapping
from pathlib import Path

from workbench.ui.editor.home_page import go_home
from workbench.ui.editor.opening import open_path
from workbench.ui.editor.playing import play_test
from workbench.ui.editor.recovery import recover
from workbench.ui.editor.state import EditorState


def bookmark(state: EditorState) -> dict[str, str]:
    playing = state.table.playing
    return {
        "draft": state.doc.draft.name,
        "file": str(state.doc.draft.home or ""),
        "tab": state.nav.tab,
        "rule": f"{state.rules.page} {state.rules.key}",
        "home": "yes" if state.nav.shelves else "",
        "playing": str(playing) if isinstance(playing, Path) else "draft" if playing else "",
    }


def return_to(state: EditorState, place: Mapping[str, str]) -> None:
    state.dialogs.close_dialog()
    if found := next((each for each in state.doc.draft.others() if each.file.stem.endswith(place["draft"])), None):
        recover(state, found)
    elif place["file"] and Path(place["file"]) != state.doc.draft.home:
        open_path(state, Path(place["file"]))
    state.nav.leave_home()
    state.nav.show_tab(place["tab"])
    state.rules.open_page(*place["rule"].split(" "))
    if place["home"]:
        go_home(state)
    if place["playing"] == "draft":
        play_test(state)
    elif place["playing"]:
        state.table.play(Path(place["playing"]))
