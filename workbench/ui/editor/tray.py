"""The tools, and the tray of terrain and pieces. Each item can be dragged onto the board, or picked up by a click."""

from workbench.editing.tiles import unused_labels
from workbench.model.names import piece_name, terrain_name
from workbench.model.scenario import Scenario
from workbench.render import samples
from workbench.text.messages import Message, msg, word
from workbench.ui.common.markup import Html, act, h, join
from workbench.ui.editor.controls import flag, side_label, switch
from workbench.ui.editor.icons import badge, icon, objective_badge, picture
from workbench.ui.editor.tools import SELECT, Tools

_SIZE = 22


def _item(tools: Tools, tool: str, image: Html, label: object, *, tip: object = None, placed: bool = False) -> Html:
    return h(
        "button.item.placed" if placed else "button.item",
        image,
        h("span", label),
        does=act(tools.hold, tool),
        data_drag=None if tool == SELECT else tool,
        aria_pressed=flag(tools.tool == tool),
        title=tip or label,
    )


def _group(title: object, items: list[Html]) -> Html:
    return h("section", title and h("h4", title), h("div.items", items)) if items else Html()


def _terrain(scenario: Scenario, tools: Tools) -> list[Html]:
    items = []
    for number, terrain in enumerate(scenario.roster.terrain, 1):
        name = terrain_name(scenario, terrain)
        image = picture(samples.terrain_svg(scenario, terrain, size=_SIZE))
        items.append(_item(tools, f"terrain {terrain}", image, name, tip=number < 10 and f"{word(name)} ({number})"))
    return [*items, _item(tools, "terrain", picture(samples.terrain_svg(scenario, None, size=_SIZE)), msg("Bare tile"))]


def _physical(scenario: Scenario, tools: Tools) -> Html:
    labels = unused_labels(scenario)
    items = [
        _item(tools, f"label {label}", picture(samples.physical_tile_svg(scenario, label, size=_SIZE)), label)
        for label in labels
    ]
    return h("div.box", _group(msg("Your unused tiles"), items))


def _counters(scenario: Scenario, tools: Tools, side: str) -> list[Html]:
    army, placed = scenario.army(side), scenario.sides[side]
    on_map = {*placed.soldiers, *placed.vehicles}
    soldiers = {name: "soldier" for name, card in army.cards.items() if card.is_soldier}
    return [
        _item(
            tools,
            f"{kind} {side} {name}",
            badge(scenario, side, name),
            piece_name(scenario, side, name),
            placed=name in on_map,
        )
        for name, kind in (soldiers | dict.fromkeys(army.vehicles, "vehicle")).items()
    ]


def _markers(scenario: Scenario, tools: Tools, side: str) -> list[Html]:
    scouted, controlled = (samples.marker_svg(scenario, side, controlled=each, size=_SIZE) for each in (False, True))
    return [
        _item(tools, f"marker {side} scouted", picture(scouted), msg("Scouted")),
        _item(tools, f"marker {side} controlled", picture(controlled), msg("Controlled")),
        _item(tools, f"exit {side}", picture(samples.exit_svg(scenario, side, size=16)), msg("Exit")),
        _item(tools, f"marker {side} none", icon("close"), msg("No marker")),
    ]


def tray(scenario: Scenario, tools: Tools) -> Html:
    side = tools.side(scenario)
    pointers = [
        _item(tools, SELECT, icon("select"), msg("Select"), tip=msg("Select and move (V)")),
        _item(tools, "erase", icon("erase"), msg("Erase"), tip=msg("Erase tiles and pieces (E)")),
    ]
    objectives = [
        _item(tools, "structure", badge(scenario, "", ""), msg("Structure")),
        _item(tools, "objective", objective_badge(), msg("Objective")),
    ]
    sides = switch([(side_label(scenario, each), act(tools.show_side, each), each == side) for each in scenario.sides])
    return join(
        _group(None, pointers),
        _group(msg("Terrain"), _terrain(scenario, tools)),
        _physical(scenario, tools),
        _group(msg("Objectives"), objectives),
        bool(side)
        and h(
            "section.forces",
            sides,
            h("div.items", _counters(scenario, tools, side)),
            h("div.items", _markers(scenario, tools, side)),
        ),
    )


def tray_inputs(scenario: Scenario, tools: Tools) -> object:
    """All that the tray depends on. Most edits change none of it."""
    sides = [
        (name, side.name, [(key, each.name) for key, each in (side.soldiers | side.vehicles).items()])
        for name, side in scenario.sides.items()
    ]
    return (
        scenario.roster,
        sides,
        tools,
        tools.tool,
        tools.side(scenario),
        scenario.roster.tiles and unused_labels(scenario),
    )


def hint(tool: str) -> Message:
    """What to do with the tool in hand."""
    match tool.split(" ")[0]:
        case "select":
            return msg("Click to inspect, drag to move. Shift selects several tiles.")
        case "terrain":
            return msg("Click or drag to lay tiles, or to repaint them.")
        case "marker":
            return msg("Click or drag over tiles to change their marker.")
        case "erase":
            return msg("Click a piece, or drag over tiles, to remove them.")
        case "soldier":
            return msg("Click a tile to place him, or a vehicle to seat him.")
    return msg("Click where it goes.")
