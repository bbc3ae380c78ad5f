"""What becomes of text typed in the YAML tab. It is kept as typed until it is applied or given up."""

from functools import partial

from workbench.editing.merging import merged
from workbench.files.autosave import Typed
from workbench.files.documents import parse_scenario, scenario_text
from workbench.model.scenario import Scenario
from workbench.text.errors import InputError
from workbench.text.messages import msg
from workbench.ui.editor.desk import Desk
from workbench.ui.editor.dialogs import Answer, ask
from workbench.ui.editor.markup import h


def shown_text(desk: Desk) -> str:
    return desk.draft.typed.text if desk.draft.typed else scenario_text(desk.scenario, desk.draft.path)


def note_typing(desk: Desk, text: str) -> None:
    draft = desk.draft
    draft.typed = Typed(text, draft.typed.base if draft.typed else desk.scenario)
    draft.autosave_soon()


def type_source(desk: Desk, text: str) -> None:
    note_typing(desk, text)
    apply_source(desk)


def apply_source(desk: Desk) -> None:
    """Edits that were made since the typing began are kept. Where the two clash, the designer chooses."""
    if (typed := desk.draft.typed) is None:
        return
    desk.problems = ()
    try:
        read = parse_scenario(typed.text, desk.draft.path, replacing=desk.scenario)
    except InputError as error:
        desk.problems = error.problems
        return
    scenario, clashes = merged(typed.base, read, desk.scenario)
    if not clashes:
        _take(desk, scenario)
        return
    other = merged(typed.base, read, desk.scenario, ours_win=False).scenario
    text = msg("You have changed these both in the text and in another tab. All your other changes are kept.")
    ask(
        desk,
        "clash",
        msg("Which do you keep?"),
        lambda: [h("p", text), h("ul", (h("li", " › ".join(map(str, path))) for path in clashes))],
        [
            Answer("typed", msg("What I typed here"), partial(_take, desk, scenario), "main"),
            Answer("edited", msg("What I did in the other tab"), partial(_take, desk, other)),
        ],
    )


def _take(desk: Desk, scenario: Scenario) -> None:
    revert_source(desk)
    desk.apply(scenario)


def revert_source(desk: Desk) -> None:
    desk.draft.typed = None
    desk.draft.autosave_soon()
