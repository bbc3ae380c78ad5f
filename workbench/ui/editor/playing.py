"""Going to the table, and coming back."""

from workbench.game.setup import tables_of
from workbench.text.errors import SetupError
from workbench.text.messages import msg
from workbench.ui.editor.desk import Desk
from workbench.ui.editor.home_page import go_home


def require_playable(desk: Desk) -> bool:
    """Whether a game can be laid out. If not, say why."""
    try:
        tables_of(desk.scenario)
    except SetupError as error:
        reasons = "\n".join(f"• {problem.message}" for problem in error.problems)
        desk.host.say(f"{msg('This draft cannot be played yet.')}\n{reasons}", tone="bad")
        return False
    return True


def play_test(desk: Desk) -> None:
    if require_playable(desk):
        desk.host._play(desk.scenario)


def come_back(desk: Desk) -> None:
    desk.host._play(None)
    if desk.shelves:
        go_home(desk)
