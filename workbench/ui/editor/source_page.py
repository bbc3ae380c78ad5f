"""The YAML tab: the file as it would be saved, open to typing."""

from workbench.files.documents import parse_scenario, scenario_text
from workbench.text.errors import InputError, Problem
from workbench.text.messages import msg
from workbench.ui.editor import controls as c
from workbench.ui.editor.desk import Desk
from workbench.ui.editor.markup import Act, Html, act, h


def _type_source(desk: Desk, text: str) -> None:
    """Text that cannot be read is kept as typed, until it is mended or given up."""
    desk.draft.typed, desk.problems = text, ()
    try:
        desk.apply(parse_scenario(text, desk.draft.path, replacing=desk.scenario))
    except InputError as error:
        desk.problems = error.problems
    else:
        desk.draft.typed = None


def _revert_source(desk: Desk) -> None:
    desk.draft.typed = None


def _line_of(problem: Problem, desk: Desk) -> int | None:
    ours = problem.file is None or (desk.draft.home is not None and problem.file.endswith(desk.draft.home.name))
    return problem.line if ours else None


def source_page(desk: Desk) -> Html:
    typed = desk.draft.typed
    text = scenario_text(desk.scenario, desk.draft.path) if typed is None else typed
    problems = () if typed is None else desk.problems
    wrong, count = {_line_of(problem, desk) for problem in problems}, text.count("\n") + 4
    numbers = (h("b", f"{line}\n") if line in wrong else f"{line}\n" for line in range(1, count + 1))
    field = c.area(text, act(_type_source, desk), "YAML", rows=count, spellcheck="false", wrap="off")
    guide = msg("Changes apply when you leave the text, or with Ctrl+Enter.")
    if typed is not None:
        guide = msg("This text is not applied yet. The scenario is as it was.")
    return h(
        "div.source",
        h(
            "header",
            h("span.bad" if problems else "span.faint", guide),
            # Leaving the text for this button is what applies it.
            c.button(msg("Apply"), Act("apply_source", lambda: None), sign="done"),
            typed is not None and c.button(msg("Give up my typing"), act(_revert_source, desk)),
        ),
        h("ul.problems", (h("li", str(problem)) for problem in problems), role="alert"),
        h("div.code", h("pre", numbers, aria_hidden="true"), field),
    )
