"""Coming back to the same place once the kernel has been restarted. The browser holds the bookmark meanwhile."""

from collections.abc import Mapping
from pathlib import Path

from workbench.ui.editor.desk import Desk
from workbench.ui.editor.home_page import go_home
from workbench.ui.editor.opening import open_path
from workbench.ui.editor.playing import play_test
from workbench.ui.editor.recovery import recover


def bookmark(desk: Desk) -> dict[str, str]:
    return {
        "draft": desk.draft.name,
        "file": str(desk.draft.home or ""),
        "tab": desk.tab,
        "home": "yes" if desk.shelves else "",
        "playing": str(desk.playing) if isinstance(desk.playing, Path) else "draft" if desk.playing else "",
    }


def return_to(desk: Desk, place: Mapping[str, str]) -> None:
    desk.close_dialog()
    if found := next((each for each in desk.draft.others() if each.file.stem.endswith(place["draft"])), None):
        recover(desk, found)
    elif place["file"] and Path(place["file"]) != desk.draft.home:
        open_path(desk, Path(place["file"]))
    desk.shelves = None
    desk.show_tab(place["tab"])
    if place["home"]:
        go_home(desk)
    if place["playing"] == "draft":
        play_test(desk)
    elif place["playing"]:
        desk.host._play(Path(place["playing"]))
