"""Going to the table, and coming back."""

from workbench.game.setup import tables_of
from workbench.text.errors import SetupError
from workbench.text.messages import msg
from workbench.ui.editor.home_page import go_home
from workbench.ui.editor.state import EditorState


def require_playable(state: EditorState) -> bool:
    """Whether a game can be laid out. If not, say why."""
    try:
        tables_of(state.scenario)
    except SetupError as error:
        reasons = "\n".join(f"• {problem.message}" for problem in error.problems)
        state.shell.say(f"{msg('This draft cannot be played yet.')}\n{reasons}", tone="bad")
        return False
    return True


def play_test(state: EditorState) -> None:
    if require_playable(state):
        state.table.play(state.scenario)


def come_back(state: EditorState) -> None:
    state.table.clear()
    if state.nav.shelves:
        go_home(state)
