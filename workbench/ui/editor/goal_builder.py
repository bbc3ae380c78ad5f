"""The controls of one goal, all of whose conditions must hold: a victory entry, or what opens an exit."""

from workbench.editing import goals
from workbench.editing.fields import value_at
from workbench.model.goal import KINDS, Goal, Requirement, requirements
from workbench.model.names import tile_name
from workbench.model.scenario import Scenario
from workbench.text.errors import KeyPath
from workbench.text.messages import msg
from workbench.ui.common.markup import Html, h, join
from workbench.ui.editor import controls as c
from workbench.ui.editor.working_copy import WorkingCopy


def _add_condition(scenario: Scenario, side: str, path: KeyPath, kind: str) -> Scenario:
    return goals.set_condition(scenario, path, kind, goals.first_condition(scenario, side, kind)) if kind else scenario


def _set_needed(scenario: Scenario, path: KeyPath, count: int | None) -> Scenario:
    return goals.set_needed(scenario, path, 1 if count is None else count)


def _condition(doc: WorkingCopy, side: str, goal_path: KeyPath, required: Requirement) -> Html:
    scenario, (key, kind, needed, listed, _) = doc.scenario, required
    path, field = (*goal_path, key), Html()
    if kind.these:
        field = c.stepper(c.number(needed, doc.edit(_set_needed, path), msg("How many"), least=1))
    elif most := goals.most_needed(kind):
        field = c.stepper(
            c.number(needed, doc.edit(goals.set_condition, goal_path, key), kind.label, least=1, max=most)
        )
    if kind.on_tile:
        tiles = {name: tile_name(scenario, name) for name in scenario.tiles}
        field = join(c.menu_at(doc, (*path, "tile"), tiles, msg("Tile")), field)
    chips = [
        c.tick(name in (listed or ()), doc.edit(goals.set_counted, path, name), shown, style="chip")
        for name, shown in goals.choices(scenario, side, required).items()
    ]
    lead = msg("Among:") if listed else msg("Any will do, or choose:")
    drop = doc.edit(_drop_condition, goal_path, key)
    head = h("div.head", h("span.kind", kind.label), field, c.icon_button("close", msg("Remove this condition"), drop))
    return h("div.condition", head, h("div.chips", h("small", lead), chips) if chips else Html())


def _drop_condition(scenario: Scenario, path: KeyPath, kind: str) -> Scenario:
    return goals.set_condition(scenario, path, kind, None)


def goal_builder(doc: WorkingCopy, side: str, path: KeyPath, start: object) -> Html:
    """`start` invites the first condition, where the path holds no goal yet."""
    goal = value_at(doc.scenario, path) or Goal()
    prompt = msg("+ and also…") if goal.kinds else start
    options = {"": prompt, **{key: kind.label for key, kind in KINDS.items() if key not in goal.kinds}}
    more = c.menu("", options, doc.edit(_add_condition, side, path), prompt)
    return h("div.goal", (_condition(doc, side, path, each) for each in requirements(goal)), h("div.more", more))
