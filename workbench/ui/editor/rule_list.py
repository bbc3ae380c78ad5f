"""The list of special rules, at the left of their tab."""

from workbench.checks.finding import SEVERITY_NAMES
from workbench.editing import rules
from workbench.editing.questions import nearest_tile
from workbench.text.messages import msg
from workbench.ui.common.markup import Html, act, h, join
from workbench.ui.editor import controls as c
from workbench.ui.editor.icons import icon
from workbench.ui.editor.rule_desk import GALLERY, RECIPE, SUMMARY, WORDS
from workbench.ui.editor.state import EditorState

_GROUPS = {
    "events": (msg("Events"), msg("New event"), msg("When something happens, do something.")),
    "modifiers": (msg("Modifiers"), msg("New modifier"), msg("Change what some counters can do.")),
    "tokens": (msg("Tokens"), msg("New token"), msg("Something to pick up and carry.")),
    "tracks": (msg("Tracks"), msg("New track"), msg("A number that events change.")),
}


def open_rule(state: EditorState, page: str, key: str = "") -> None:
    state.nav.show_tab("rules")
    state.rules.open_page(page, key)


def _add_rule(state: EditorState, table: str) -> None:
    state.doc.apply(rules.add_blank(state.scenario, table, nearest_tile(state.scenario)))
    open_rule(state, table, [*getattr(state.scenario, table)][-1])


def _item(state: EditorState, label: object, page: str, key: str = "", sign: object = None) -> Html:
    here = (GALLERY, "") if state.rules.page == RECIPE else (state.rules.page, state.rules.key)
    does = act(open_rule, state, page, *filter(None, [key]))
    return h("button.item", sign, h("span", label), does=does, aria_pressed=c.flag(here == (page, key)))


def _group(state: EditorState, table: str) -> Html:
    title, adding, about = _GROUPS[table]
    worst = {each.path[:2]: each.severity for each in reversed(state.doc.report.findings)}

    def sign(key: str) -> Html | None:
        severity = worst.get((table, key))
        return h(f"span.{severity}", icon(severity), title=SEVERITY_NAMES[severity]) if severity else None

    entries = getattr(state.scenario, table).items()
    items = [_item(state, rule.name or key, table, key, sign(key)) for key, rule in entries]
    head = h("header", h("h4", title), c.icon_button("add", adding, act(_add_rule, state, table)))
    return h("section", head, items or h("small", about))


def rule_list(state: EditorState) -> Html:
    pages = join(
        _item(state, msg("Start from a recipe"), GALLERY, sign=icon("mend")),
        _item(state, msg("Read all the rules"), SUMMARY, sign=icon("list")),
        _item(state, msg("Rules in words"), WORDS, sign=icon("write")),
    )
    return h("nav.rules", pages, (_group(state, table) for table in rules.TABLES))
