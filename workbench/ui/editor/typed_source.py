"""What becomes of text typed in the YAML tab. It is kept as typed until it is applied or given up."""

from functools import partial

from workbench.editing.merging import merged
from workbench.model.scenario import Scenario
from workbench.text.messages import msg
from workbench.ui.editor.dialogs import Answer
from workbench.ui.editor.state import EditorState
from workbench.ui.editor.working_copy import WorkingCopy


def type_source(state: EditorState, text: str) -> None:
    state.doc.draft.note_typing(text)
    apply_source(state)


def apply_source(state: EditorState) -> None:
    """Edits that were made since the typing began are kept. Where the two clash, the designer chooses."""
    if (typed := state.doc.draft.typed) is None or (read := state.doc.read(typed.text)) is None:
        return
    scenario, clashes = merged(typed.base, read, state.scenario)
    if not clashes:
        _take(state.doc, scenario)
        return
    other = merged(typed.base, read, state.scenario, ours_win=False).scenario
    text = msg("You have changed these both in the text and in another tab. All your other changes are kept.")
    here = Answer("typed", msg("What I typed here"), partial(_take, state.doc, scenario), "main")
    there = Answer("edited", msg("What I did in the other tab"), partial(_take, state.doc, other))
    state.dialogs.ask(
        msg("Which do you keep?"), text, here, there, items=[" › ".join(map(str, each)) for each in clashes]
    )


def _take(doc: WorkingCopy, scenario: Scenario) -> None:
    doc.draft.note_typing(None)
    doc.apply(scenario)
