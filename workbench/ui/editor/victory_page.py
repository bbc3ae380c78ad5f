"""The Victory tab: each side's ways to win, read back as sentences, and how a game starts and ends."""

from workbench.editing.fields import set_value
from workbench.editing.goals import remove_goal
from workbench.model import limits
from workbench.model.names import side_name
from workbench.model.sentences import goal_sentence, limit_sentence
from workbench.text.messages import msg
from workbench.ui.editor import controls as c
from workbench.ui.editor.desk import Desk
from workbench.ui.editor.goal_builder import goal_builder
from workbench.ui.editor.markup import Html, h, join


def _entry(desk: Desk, side: str, index: int) -> Html:
    scenario = desk.scenario
    remove = c.icon_button("remove", msg("Remove this way to win"), desk.edit(remove_goal, side, index))
    return join(
        index > 0 and h("div.or", msg("or")),
        h(
            "div.entry",
            h("header", h("p.sentence", goal_sentence(scenario, side, scenario.sides[side].victory[index])), remove),
            goal_builder(desk, side, ("sides", side, "victory", index), msg("+ Choose a condition…")),
        ),
    )


def _side(desk: Desk, side: str) -> Html:
    count = len(desk.scenario.sides[side].victory)
    start = msg("+ Another way to win…") if count else msg("+ Choose how this side wins…")
    return h(
        "section.sheet",
        h("header", h("h3", c.side_label(desk.scenario, side))),
        h("div", (_entry(desk, side, index) for index in range(count))),
        goal_builder(desk, side, ("sides", side, "victory", count), start),
    )


def _frame(desk: Desk) -> Html:
    scenario = desk.scenario
    endings = {"draw": msg("A draw"), "points": msg("More points wins")}
    endings |= {side: msg("{side} wins", side=side_name(scenario, side)) for side in scenario.sides}
    first = scenario.initiative or next(iter(scenario.sides), "")
    fields = [
        (
            msg("First initiative"),
            c.menu(first, c.side_options(scenario), desk.edit(set_value, ("initiative",)), msg("First initiative")),
        ),
        (
            msg("Last round"),
            c.stepper(c.number_at(desk, ("round_limit",), msg("Last round"), least=1, max=limits.ROUNDS)),
        ),
        (msg("Then"), c.menu_at(desk, ("at_limit",), endings, msg("Then"))),
    ]
    return h("section.sheet.frame", (c.row(*each) for each in fields), h("p.sentence", limit_sentence(scenario)))


def victory_page(desk: Desk) -> Html:
    return join(h("div.columns", (_side(desk, side) for side in desk.scenario.sides)), _frame(desk))
