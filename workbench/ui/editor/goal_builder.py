"""The controls of one goal, all of whose conditions must hold: a victory entry, or a condition of an exit or a rule."""

from workbench.editing import goals
from workbench.editing.fields import value_at
from workbench.editing.questions import tile_options
from workbench.model.goal import KINDS, Goal, Requirement, Subjects, requirement
from workbench.model.names import track_name
from workbench.model.references import EITHER
from workbench.model.scenario import Scenario
from workbench.text.errors import KeyPath
from workbench.text.messages import msg
from workbench.ui.common.markup import Html, h, join, key_of
from workbench.ui.editor import controls as c
from workbench.ui.editor.pickers import amounts_at, picker
from workbench.ui.editor.picking import Choice
from workbench.ui.editor.state import EditorState


def _add_condition(scenario: Scenario, side: str, path: KeyPath, kind: str) -> Scenario:
    return goals.set_condition(scenario, path, kind, goals.first_condition(scenario, side, kind)) if kind else scenario


def _drop_condition(scenario: Scenario, path: KeyPath, kind: str) -> Scenario:
    return goals.set_condition(scenario, path, kind, None)


def _set_needed(scenario: Scenario, path: KeyPath, count: int | None) -> Scenario:
    return goals.set_needed(scenario, path, 1 if count is None else count)


def _subjects(state: EditorState, side: str, path: KeyPath, required: Requirement) -> Html:
    doc, listed, options = state.doc, required.listed or (), goals.choices(state.scenario, side, required)
    if required.kind.subjects is Subjects.TILES:
        choose, key = doc.edit(goals.set_listed, path).run, key_of(goals.set_listed, path)
        return picker(state, Choice(key, msg("Tiles"), listed, options, choose, "tiles", eager=not listed))
    chips = [
        c.tick(name in listed, doc.edit(goals.set_counted, path, name), shown, style="chip")
        for name, shown in options.items()
    ]
    lead = msg("Among:") if listed or not required.kind.any_of else msg("Any will do, or choose:")
    return h("div.chips", h("small", lead), chips) if chips else Html()


def _counted(state: EditorState, side: str, path: KeyPath) -> tuple[Html, Html]:
    doc, key = state.doc, str(path[-1])
    required, field = requirement(key, value_at(state.scenario, path)), Html()
    kind, needed = required.kind, required.needed
    if kind.these and (kind.any_of or len(required.listed or ()) > 1 or needed != 1):
        field = c.stepper(c.number(needed, doc.edit(_set_needed, path), msg("How many"), least=1))
    elif not kind.these and (most := goals.most_needed(kind)):
        field = c.stepper(
            c.number(needed, doc.edit(goals.set_condition, path[:-1], key), kind.label, least=1, max=most)
        )
    if kind.on_tile:
        field = join(c.menu_at(doc, (*path, "tile"), tile_options(state.scenario), msg("Tile")), field)
    return field, _subjects(state, side, path, required)


def _nested(state: EditorState, side: str, path: KeyPath) -> Html:
    value, start = value_at(state.scenario, path), msg("+ Choose a condition…")
    if isinstance(value, Goal):
        swaps = KINDS[str(path[-1])].subjects is Subjects.ENEMY_GOALS and side != EITHER
        return h("div.nested", goal_builder(state, state.scenario.enemy(side) or "" if swaps else side, path, start))
    ways = [h("div.nested", goal_builder(state, side, (*path, index), start)) for index in range(len(value))]
    return join(ways, goal_builder(state, side, (*path, len(value)), msg("+ or else…") if value else start))


def _condition(state: EditorState, side: str, goal_path: KeyPath, key: str) -> Html:
    kind, path, field = KINDS[key], (*goal_path, key), Html()
    if kind.subjects in (Subjects.OWN_GOALS, Subjects.ENEMY_GOALS):
        body = _nested(state, side, path)
    elif kind.subjects is Subjects.TRACK:
        tracks = {name: track_name(state.scenario, name) for name in state.scenario.tracks}
        body = amounts_at(state.doc, path, msg("Track"), tracks, least=0)
    else:
        field, body = _counted(state, side, path)
    drop = c.icon_button("close", msg("Remove this condition"), state.doc.edit(_drop_condition, goal_path, key))
    return h("div.condition", h("div.head", h("span.kind", kind.label), field, drop), body)


def goal_builder(state: EditorState, side: str, path: KeyPath, start: object) -> Html:
    """`start` invites the first condition, where the path holds no goal yet."""
    goal = value_at(state.scenario, path) or Goal()
    prompt = msg("+ and also…") if goal.kinds else start
    options = {"": prompt, **{key: KINDS[key].label for key in goals.kinds_at(path) if key not in goal.kinds}}
    more = c.menu("", options, state.doc.edit(_add_condition, side, path), prompt)
    return h("div.goal", (_condition(state, side, path, key) for key in goal.kinds), h("div.more", more))
