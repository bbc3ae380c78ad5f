"""`edit` and `home`, and what happens when their cell is run again."""

import os
from dataclasses import dataclass
from pathlib import Path

from workbench.editing.starts import blank
from workbench.files import bundle, disk
from workbench.model.base import origin_of
from workbench.model.given import as_scenario
from workbench.model.scenario import Scenario
from workbench.text.errors import WorkbenchError
from workbench.text.messages import msg
from workbench.ui.common.jobs import TURN, ipython
from workbench.ui.editor.draft import Draft
from workbench.ui.editor.home_page import go_home
from workbench.ui.editor.recovery import offer_autosave
from workbench.ui.editor.state import EditorState
from workbench.ui.editor.widget import Editor


@dataclass(frozen=True)
class _Call:
    """One call of `edit`: where from, and on what."""

    cell: str | None
    run: str | None
    file: Path | None
    given: Scenario | None


_open: dict[Editor, _Call] = {}


def _running_cell() -> tuple[str | None, str | None]:
    """The ids of the notebook cell that is running and of this run of it, as far as the front end tells them."""
    shell = ipython()
    request = shell.get_parent() if hasattr(shell, "get_parent") and shell else {}
    return request.get("metadata", {}).get("cellId"), request.get("header", {}).get("msg_id")


def _continues(call: _Call, editor: Editor, old: _Call) -> bool:
    """Whether a call asks for the document that an editor holds."""
    if call.file is not None and call.file == editor._state.doc.draft.home:
        return True
    if call.cell is not None:
        return _reruns(call, old) and call.file == old.file and (call.given is None) == (old.given is None)
    return (call.file, call.given) == (old.file, old.given)


def _reruns(call: _Call, old: _Call) -> bool:
    return call.cell is not None and call.cell == old.cell and call.run != old.run


def _file_of(source: disk.StrPath | Scenario | None) -> Path | None:
    if isinstance(source, Scenario):
        return origin_of(source).path if origin_of(source).text is not None else None
    if source is None:
        return None
    path = disk.absolute(source)
    return path if os.path.isfile(path) else bundle.bundled_path(bundle.SCENARIOS, str(source)) or path  # noqa: PTH113


def edit(source: Scenario | disk.StrPath | None = None, /, *, meter: bool = True) -> Editor:
    """Open the editor on a scenario, a file, a bundled name, or with nothing on an empty map.

    Running the cell again closes its old editor, and carries on with the draft if that was unsaved.
    `meter=False` starts with the balance meter off, so that no bot games run in the background.
    """
    if not isinstance(source, Scenario | str | os.PathLike | None):
        raise WorkbenchError(msg("Expected a scenario, but found {value}.", value=type(source).__name__))
    call = _Call(*_running_cell(), _file_of(source), source if isinstance(source, Scenario) else None)
    with TURN:
        for closed in [editor for editor in _open if editor.comm is None]:
            del _open[closed]
        before = next((editor for editor, old in reversed(_open.items()) if _continues(call, editor, old)), None)
        kept = before._state if before is not None and before.unsaved else None
        draft = kept.doc.draft if kept else Draft(blank() if source is None else as_scenario(source))
        changed = before is not None and call.given != _open[before].given
        language = None
        for old in [each for each, made in _open.items() if each is before or _reruns(call, made)]:
            language = old.language
            old.close()
            del _open[old]
        editor = Editor(draft, meter=meter, language=language)
        if kept:
            editor._command(lambda: _carry_on(editor._state, kept, call.given if changed else None))
        else:
            # A scenario that was begun with `edit()` may since have got a file, while its cell still says `edit()`.
            found = draft.others() if source is None else draft.earlier()
            editor._command(lambda: offer_autosave(editor._state, found))
        _open[editor] = call
        return editor


def home(*, meter: bool = True) -> Editor:
    """Open the editor on its home screen: your scenarios, unsaved drafts and unfinished games, and the examples."""
    editor = edit(meter=meter)
    editor.say()
    editor._state.dialogs.close_dialog()
    editor._command(lambda: go_home(editor._state))
    return editor


def _carry_on(state: EditorState, before: EditorState, given: Scenario | None) -> None:
    """`given` is the cell's scenario, if that is not what it gave last time."""
    state.resume(before)
    if given is not None and given not in (state.scenario, origin_of(given).read):
        state.doc.apply(given)
        state.shell.say(msg("This is the scenario that the cell gave. Undo brings back your unsaved draft."))
    else:
        state.shell.say(msg("Your unsaved draft was kept."))
