"""Small drawings for buttons and lists."""

from workbench.model.scenario import Scenario
from workbench.render.counters import star
from workbench.render.glyphs import card_picture, glyph, silhouette_of
from workbench.render.palette import NO_SIDE, side_style
from workbench.render.svg import Box, document, rect
from workbench.ui.common.markup import Html

_PATHS = {
    "select": "M3.5 2l9 6.2-4 .8 2.3 4.4-1.6.8-2.3-4.4-3 2.7z",
    "erase": "M6 13.5h8M6 13.5L2 9.5l7-7 5 5-6 6M5.2 6.3l5 5",
    "undo": "M5.5 2.5l-3 3 3 3M2.5 5.5H10a3.75 3.75 0 0 1 0 7.5H6",
    "redo": "M10.5 2.5l3 3-3 3M13.5 5.5H6A3.75 3.75 0 0 0 6 13h4",
    "home": "M1.5 8L8 2l6.5 6M3.5 6.5v7h3v-4h3v4h3v-7",
    "save": "M2.5 2.5h9l2 2v9h-11zM5 2.5V6h5V2.5M5 13.5v-4h6v4",
    "play": "M4.5 2.5l8.5 5.5-8.5 5.5z",
    "back": "M7 3L2 8l5 5M2 8h12",
    "window": "M9.5 2.5h4v4M13.5 2.5L9 7M6.5 13.5h-4v-4M2.5 13.5L7 9",
    "help": "M5.5 5.5c0-4 6-3.5 5.2.2C10.3 7.5 8 7.5 8 10M8 13v.1",
    "left-right": "M8 1.5v13M5.5 4.5v7H1.5zM10.5 4.5v7h4z",
    "top-bottom": "M1.5 8h13M4.5 5.5h7V1.5zM4.5 10.5h7v4z",
    "remove": "M2.5 4h11M6 4V2h4v2M4 4l.7 10h6.6L12 4M6.8 7v4M9.2 7v4",
    "close": "M4 4l8 8M12 4l-8 8",
    "add": "M8 3v10M3 8h10",
    "done": "M3 8.5l3.5 3.5L13 4.5",
    "down": "M4 6l4 4 4-4",
    "up": "M4 10l4-4 4 4",
    "copy": "M5.5 5.5h8v8h-8zM10.5 5.5v-3h-8v8h3",
    "pick": "M8 3.5a4.5 4.5 0 1 0 .01 0zM8 1v4.5M8 10.5V15M1 8h4.5M10.5 8H15",
    "list": "M2.5 4h11M2.5 8h11M2.5 12h7",
    "write": "M2.5 13.5l1-3.5 7.5-7.5L13.5 5 6 12.5zM9.5 4L12 6.5",
    "mend": "M2.5 13.5l7-7M11.5 1.5v2M14.5 4.5h-2M14 7.5l-1-.7M8.5 2l.7 1",
    "error": "M8 1.5a6.5 6.5 0 1 0 .01 0zM5.7 5.7l4.6 4.6M10.3 5.7l-4.6 4.6",
    "warning": "M8 2l6.5 11.5h-13zM8 6.5v3M8 11.6v.1",
    "note": "M8 1.5a6.5 6.5 0 1 0 .01 0zM8 7.5V11M8 5v.1",
}


def icon(name: str) -> Html:
    return Html(f'<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d="{_PATHS[name]}"/></svg>')


def picture(svg: str) -> Html:
    """One of `render.samples`, as an ornament beside words that say the same."""
    return Html(f'<span class="picture" aria-hidden="true">{svg}</span>')


def badge(scenario: Scenario, side: str, key: str) -> Html:
    """A card's or a vehicle's glyph in its side's colours and shape; with no side, a structure's."""
    army, style = scenario.army(side), side_style(scenario, side) if side else NO_SIDE
    name, size = card_picture(army, key) if side else "structure", 15
    if key in army.vehicles:
        name, size = silhouette_of(army.vehicles[key]), 11
    plate = rect(Box(0.5, 0.5, 21, 21), 7 if style.round else 1, fill=style.fill, stroke=style.edge)
    return picture(document(plate + glyph(name, 11, 11, size, style.ink), Box(0, 0, 22, 22)))


def objective_badge() -> Html:
    return picture(document(star(1, 11, 12, 22), Box(0, 0, 22, 22)))
