"""The Briefing tab: the scenario's words, and its sides."""

from workbench.editing import rosters
from workbench.model.names import side_name
from workbench.text.messages import msg
from workbench.ui.common.markup import Html, act, h
from workbench.ui.editor import controls as c
from workbench.ui.editor.dialogs import Answer
from workbench.ui.editor.state import EditorState


def _remove_side(state: EditorState, side: str) -> None:
    state.dialogs.ask(
        msg("Take {side} out of the scenario?", side=side_name(state.scenario, side)),
        msg("Its counters, cards, exits, special rules and victory conditions go with it."),
        Answer("remove", msg("Remove"), state.doc.edit(rosters.remove_side, side).run, "danger"),
    )


def _sides(state: EditorState) -> list[Html]:
    scenario = state.scenario
    spare = [army for army in scenario.roster.sides if army not in scenario.sides]
    parts = [
        c.row(
            c.side_label(scenario, side),
            c.texts_at(state.doc, ("sides", side, "name"), msg("Name"), default=side_name(scenario, side)),
            (bool(spare) or side not in scenario.roster.sides or len(scenario.sides) > 2)
            and c.icon_button("remove", msg("Remove"), act(_remove_side, state, side)),
        )
        for side in scenario.sides
    ]
    if len(scenario.sides) < 2:
        adding = (
            c.button(side_name(scenario, army), state.doc.edit(rosters.add_side, army), sign="add") for army in spare
        )
        return [*parts, c.row(msg("Add a side"), adding)]
    return [*parts, c.row("", c.button(msg("Swap their order"), state.doc.edit(rosters.swap_sides)))]


def story_page(state: EditorState) -> Html:
    def field(name: str, label: object, rows: int = 0, note: object = None) -> Html:
        return c.row(label, c.texts_at(state.doc, (name,), label, rows=rows), note and h("small", note))

    unplayed = msg("Bots and the checker do not follow these. They do follow those of the Special rules tab.")
    fields = [
        field("title", msg("Title")),
        field("briefing", msg("Briefing"), 5),
        field("special_rules", msg("Rules in words"), 3, unplayed),
        field("author", msg("Author")),
        field("date", msg("Date")),
        field("version", msg("Version")),
        field("notes", msg("Designer's notes"), 3),
    ]
    return h("section.sheet.story", fields, h("h4", msg("Sides, and their names in this scenario")), _sides(state))
