"""The YAML tab: the file as it would be saved, open to typing."""

from functools import partial
from pathlib import Path

from workbench.files.documents import scenario_text
from workbench.text.errors import Problem
from workbench.text.messages import msg
from workbench.ui.common.markup import Act, Html, act, h
from workbench.ui.editor import controls as c
from workbench.ui.editor.state import EditorState
from workbench.ui.editor.typed_source import apply_source, type_source


def _line_of(problem: Problem, home: Path | None) -> int | None:
    ours = problem.file is None or (home is not None and problem.file.endswith(home.name))
    return problem.line if ours else None


def source_page(state: EditorState) -> Html:
    draft = state.doc.draft
    typed, text = draft.typed, draft.typed.text if draft.typed else scenario_text(draft.scenario, draft.path)
    problems = () if typed is None else state.doc.problems
    wrong, count = {_line_of(problem, draft.home) for problem in problems}, text.count("\n") + 4
    numbers = (h("b", f"{line}\n") if line in wrong else f"{line}\n" for line in range(1, count + 1))
    field = c.area(text, act(type_source, state), "YAML", rows=count, spellcheck="false", wrap="off")
    revert = Act("revert_source", partial(draft.note_typing, None))
    guide = msg("Changes apply when you leave the text, or with Ctrl+Enter.")
    if behind := typed is not None and typed.base != state.scenario:
        guide = msg("This text is not applied yet. Your later edits are not shown in it, and will be kept.")
    elif problems:
        guide = msg("This text is not applied yet. The scenario is as it was.")
    return h(
        "div.source",
        h(
            "header",
            h("span.bad" if problems else "span.faint", guide),
            c.button(msg("Give up my typing"), revert, hidden=not (problems or behind)),
            c.button(msg("Apply"), act(apply_source, state), sign="done"),
        ),
        h("ul.problems", (h("li", str(problem)) for problem in problems), role="alert"),
        h("div.code", h("pre", numbers, aria_hidden="true"), field, does=act(draft.note_typing), data_typing=True),
    )
