"""The recipes, and the form of the one that is open."""

from workbench.checks.report import check
from workbench.editing.questions import Answers, Question, Recipe
from workbench.editing.recipes import RECIPES
from workbench.model.scenario import Scenario
from workbench.render.findings import SEVERITY_TONES
from workbench.text.errors import WorkbenchError
from workbench.text.messages import Message, msg
from workbench.ui.common.markup import Act, Html, act, h, join
from workbench.ui.editor import controls as c
from workbench.ui.editor.icons import icon
from workbench.ui.editor.pickers import picker
from workbench.ui.editor.picking import Choice
from workbench.ui.editor.refusals import without_keys
from workbench.ui.editor.rule_desk import GALLERY, RECIPE, SUMMARY
from workbench.ui.editor.rule_list import open_rule
from workbench.ui.editor.rule_summary import changes
from workbench.ui.editor.state import EditorState


def gallery(state: EditorState) -> Html:
    cards = (
        h("button", h("b", recipe.title), h("small", recipe.about), does=act(open_rule, state, RECIPE, key))
        for key, recipe in RECIPES.items()
    )
    return join(h("header", h("h3", msg("Start from a recipe"))), h("div.recipes", cards))


def preview(state: EditorState) -> Scenario | Message | str:
    """The scenario as the open recipe would leave it, or why it cannot."""
    try:
        return state.rules.recipe.apply(state.scenario, state.rules.answers) if state.rules.recipe else state.scenario
    except WorkbenchError as error:
        return without_keys(error).message


def _use_recipe(state: EditorState, key: str) -> None:
    state.doc.apply(RECIPES[key].apply(state.scenario, state.rules.answers))
    state.rules.open_page(SUMMARY)
    state.shell.say(msg("Added: {recipe}. Click a rule to change it.", recipe=RECIPES[key].title), tone="good")


def _choice(state: EditorState, recipe: Recipe, question: Question, answers: Answers) -> Choice:
    """The first question about tiles takes the board's clicks at once. A counter's passes them on to the next."""
    desk, answer, questions = state.rules, answers[question.key], [*recipe.questions]
    on_board = [each for form in ("tile", "counter") for each in questions if each.form == form]
    after = [each for each in questions[questions.index(question) + 1 :] if each in on_board]

    def choose(names: tuple[str, ...]) -> None:
        desk.answer(question.key, names if question.many else "".join(names))
        if question.form == "counter" and not question.many and after:
            state.picking.arm(f"{desk.key} {after[0].key}")

    assert question.options
    return Choice(
        f"{desk.key} {question.key}",
        question.label,
        answer if question.many else tuple(filter(None, [answer])),
        question.options(state.scenario, answers),
        choose,
        among="tiles" if question.form == "tile" else "counters",
        sides=(answers.get("side", ""),),
        many=question.many,
        eager=question is on_board[0],
        suggested=desk.answers.get(question.key) is None,
    )


def _question(state: EditorState, recipe: Recipe, question: Question, answers: Answers) -> Html:
    label, answer = question.label, answers[question.key]
    does = Act(f"answer {question.key}", lambda value: state.rules.answer(question.key, question.checked(value)))
    match question.form:
        case "flag":
            return c.tick(answer, does, label)
        case "number":
            field = c.stepper(c.number(answer, does, label, least=question.span[0], max=question.span[1]))
        case "menu" if question.options:
            field = c.menu(answer, question.options(state.scenario, answers), does, label)
        case _:
            field = picker(state, _choice(state, recipe, question, answers), question.optional and "—")
    return c.clause(label, field)


def _objections(state: EditorState, made: Scenario) -> Html:
    """The errors and warnings that a recipe would bring."""
    known = {each.message for each in state.doc.report.findings}
    new = (each for each in check(made).findings if each.severity != "note" and each.message not in known)
    return join(h(f"p.objection.{SEVERITY_TONES[each.severity]}", icon(each.severity), each.message) for each in new)


def recipe_form(state: EditorState, recipe: Recipe) -> Html:
    answers, made = recipe.answers(state.scenario, state.rules.answers), preview(state)
    back = c.icon_button("back", msg("Back to the recipes"), act(open_rule, state, GALLERY))
    add = c.button(msg("Add to the scenario"), act(_use_recipe, state, state.rules.key), sign="add", style="main")
    return join(
        h("header", back, h("h3", recipe.title), add),
        h("p.faint", recipe.about),
        h("div.questions", (_question(state, recipe, each, answers) for each in recipe.questions)),
        h("div", _objections(state, made) if isinstance(made, Scenario) else None, role="status"),
        h("h4", msg("What it adds")),
        changes(state.scenario, made) if isinstance(made, Scenario) else h("p.bad", made),
    )
