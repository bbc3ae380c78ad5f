"""A modifier: whom it touches, and what it changes."""

from workbench.engine.verbs import FORBIDDABLE
from workbench.model import limits
from workbench.model.action import VERB_TITLES
from workbench.model.modifier import VALUED
from workbench.model.names import token_name
from workbench.model.references import EITHER
from workbench.text.messages import msg
from workbench.ui.common.markup import Html, h
from workbench.ui.editor import controls as c
from workbench.ui.editor.goal_builder import goal_builder
from workbench.ui.editor.pickers import amounts_at, choice_at, picker, pieces_at, tiles_at
from workbench.ui.editor.state import EditorState


def _touched(state: EditorState, key: str) -> list[Html]:
    doc, scenario, path = state.doc, state.scenario, ("modifiers", key)
    modifier = scenario.modifiers[key]
    sides = [modifier.side] if modifier.side else [*scenario.sides]
    side = c.menu_at(doc, (*path, "side"), {"": msg("Both sides"), **c.side_options(scenario)}, msg("Side"))
    units = pieces_at(state, (*path, "units"), msg("Counters"), "piece", sides, msg("all counters and cards"))
    tokens = {"": "—", **{name: token_name(scenario, name) for name in scenario.tokens}}
    carrying = c.clause(msg("Carrying"), c.menu_at(doc, (*path, "carrying"), tokens, msg("Carrying")))
    period = goal_builder(state, modifier.side or EITHER, (*path, "while"), msg("+ Add a condition…"))
    return [
        c.clause(msg("Applies to"), side, units),
        c.clause(msg("Standing on"), tiles_at(state, (*path, "tiles"), msg("Standing on"), msg("any tile"))),
        carrying if scenario.tokens or modifier.carrying else Html(),
        c.clause(msg("While"), period),
    ]


def _changes(state: EditorState, key: str) -> list[Html]:
    doc, path, most = state.doc, ("modifiers", key), limits.ACTION_VALUE
    valued, verbs = ({name: VERB_TITLES[name] for name in names} for names in (VALUED, FORBIDDABLE))
    values, forbid, reach, defence = msg("Action bonus"), msg("Cannot use"), msg("Longest range"), msg("Defence bonus")
    halt, closed = msg("Must stop on"), msg("Cannot enter")
    return [
        c.clause(halt, tiles_at(state, (*path, "halt"), halt, "—")),
        c.clause(closed, tiles_at(state, (*path, "closed"), closed, "—")),
        c.clause(forbid, picker(state, choice_at(doc, (*path, "forbid"), forbid, verbs), "—")),
        c.clause(values, amounts_at(doc, (*path, "actions"), values, valued, least=-most, most=most, none="—")),
        c.clause(reach, c.stepper(c.number_at(doc, (*path, "max_range"), reach, placeholder="∞"))),
        c.clause(
            defence,
            c.stepper(c.number_at(doc, (*path, "defence"), defence, least=-limits.COUNT)),
            c.tick_at(doc, (*path, "protected"), msg("Cannot be shot at")),
        ),
    ]


def modifier_builder(state: EditorState, key: str) -> Html:
    return h("div.questions", _touched(state, key), h("h4", msg("What it changes")), _changes(state, key))
