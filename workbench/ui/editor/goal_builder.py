"""The controls of one goal, all of whose conditions must hold: a victory entry, or what opens an exit."""

from workbench.editing import goals
from workbench.editing.fields import value_at
from workbench.model import limits
from workbench.model.goal import Goal
from workbench.model.names import Name, piece_name, structure_name, tile_name
from workbench.model.scenario import Scenario, Side
from workbench.text.errors import KeyPath
from workbench.text.messages import msg
from workbench.ui.editor import controls as c
from workbench.ui.editor.desk import Desk
from workbench.ui.editor.markup import Html, h, join

KINDS = {
    "points": msg("Score objective points"),
    "demolish": msg("Demolish structures"),
    "escape": msg("Escape by an exit"),
    "eliminate": msg("Eliminate enemies"),
    "occupy": msg("Occupy a tile"),
    "casualties": msg("Inflict casualties"),
    "survive": msg("Hold out to the end of round"),
    "deny": msg("Leave the enemy no way to win"),
}


def _add_condition(scenario: Scenario, side: str, path: KeyPath, kind: str) -> Scenario:
    return goals.set_condition(scenario, path, kind, goals.first_condition(scenario, side, kind)) if kind else scenario


def _set_needed(scenario: Scenario, path: KeyPath, count: int | None) -> Scenario:
    return goals.set_needed(scenario, path, 1 if count is None else count)


def _choices(scenario: Scenario, side: str, kind: str, listed: tuple[str, ...]) -> dict[str, Name]:
    """What a condition could name, and whatever it does name."""
    if kind == "demolish":
        return {name: structure_name(scenario, name) for name in [*scenario.structures, *listed]}
    owner = scenario.enemy(side) or "" if kind == "eliminate" else side
    placed = scenario.sides.get(owner, Side())
    return {name: piece_name(scenario, owner, name) for name in [*placed.soldiers, *placed.vehicles, *listed]}


def _quota(desk: Desk, side: str, path: KeyPath, kind: str) -> tuple[Html, Html]:
    scenario = desk.scenario
    count, listed = goals.condition_parts(value_at(scenario, path))
    needed = c.stepper(c.number(count, desk.edit(_set_needed, path), msg("How many"), least=1))
    if kind == "occupy":
        tiles = {name: tile_name(scenario, name) for name in scenario.tiles}
        needed = join(c.menu_at(desk, (*path, "tile"), tiles, msg("Tile")), needed)
    chips = [
        c.tick(name in (listed or ()), desk.edit(goals.set_counted, path, name), shown, style="chip")
        for name, shown in _choices(scenario, side, kind, listed or ()).items()
    ]
    lead = msg("Among:") if listed else msg("Any will do, or choose:")
    return needed, h("div.chips", h("small", lead), chips) if chips else Html()


def _condition(desk: Desk, side: str, path: KeyPath, kind: str) -> Html:
    field, chips = Html(), Html()
    if kind in ("points", "casualties", "survive"):
        most = limits.ROUNDS if kind == "survive" else limits.COUNT
        value, does = value_at(desk.scenario, (*path, kind)), desk.edit(goals.set_condition, path, kind)
        field = c.stepper(c.number(value, does, KINDS[kind], least=1, max=most))
    elif kind != "deny":
        field, chips = _quota(desk, side, (*path, kind), kind)
    drop = desk.edit(_drop_condition, path, kind)
    head = h("div.head", h("span.kind", KINDS[kind]), field, c.icon_button("close", msg("Remove this condition"), drop))
    return h("div.condition", head, chips)


def _drop_condition(scenario: Scenario, path: KeyPath, kind: str) -> Scenario:
    return goals.set_condition(scenario, path, kind, None)


def goal_builder(desk: Desk, side: str, path: KeyPath, start: object) -> Html:
    """`start` invites the first condition, where the path holds no goal yet."""
    kinds = (value_at(desk.scenario, path) or Goal()).kinds
    prompt = msg("+ and also…") if kinds else start
    options = {"": prompt, **{kind: label for kind, label in KINDS.items() if kind not in kinds}}
    more = c.menu("", options, desk.edit(_add_condition, side, path), prompt)
    return h("div.goal", (_condition(desk, side, path, kind) for kind in kinds), h("div.more", more))
