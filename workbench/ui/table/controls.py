"""Controls that send a command to the table: `data-do` when pressed, and `data-set`, with its value, when changed."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from workbench.model.scenario import Scenario
from workbench.render.glyphs import glyph
from workbench.render.markup import Markup, h
from workbench.render.palette import side_style

_ICONS = {
    "undo": "M-3-8L-9-2-3 4M-9-2H3a6 6 0 0 1 0 12",
    "redo": "M3-8L9-2 3 4M9-2H-3a6 6 0 0 0 0 12",
    "earlier": "M4-8L-4 0 4 8",
    "later": "M-4-8L4 0-4 8",
    "close": "M-7-7L7 7M7-7L-7 7",
}


@lru_cache(maxsize=256)
def icon(name: str) -> Markup:
    """One of our own, or the picture of an action or a role."""
    drawn = f'<path d="{_ICONS[name]}" fill="none" stroke="currentColor" stroke-width="2.6"/>' if name in _ICONS else ""
    return h(
        "svg.wb-icon", Markup(drawn or glyph(name, 0, 0, 24, "currentColor")), viewBox="-13 -13 26 26", aria_hidden=True
    )


def button(command: str, *content: object, kind: str = "", first: bool = False, **attributes: object) -> Markup:
    """The keyboard's focus goes to the control that is `first`."""
    return h(f"button{kind and '.'}{kind}", *content, data_do=command, data_first=first, **attributes)


def icon_button(command: str, name: str, words: object, *, enabled: bool = True) -> Markup:
    return button(command, icon(name), kind="wb-plain", title=words, aria_label=words, aria_disabled=not enabled)


def select(command: str, options: Mapping[str, object], chosen: str, **attributes: object) -> Markup:
    items = (h("option", words, value=value, selected=value == chosen) for value, words in options.items())
    return h("select", items, data_set=command, **attributes)


def field(words: object, control: Markup) -> Markup:
    return h("label.wb-field", h("span", words), control)


def checkbox(command: str, words: object, checked: bool, *, enabled: bool = True) -> Markup:
    box = h("input", type="checkbox", data_set=command, checked=checked, disabled=not enabled)
    return h("label.wb-check", box, h("span", words))


def die(face: int, hit: bool = False) -> Markup:
    return h("span.wb-die", face, data_hit=hit)


def dice(faces: Iterable[tuple[int, bool]]) -> list[Markup]:
    return [die(*each) for each in faces]


def side_colours(scenario: Scenario, side: str | None) -> str | None:
    """For a `style` attribute."""
    if side is None:
        return None
    style = side_style(scenario, side)
    return f"--side:{style.colour};--fill:{style.fill};--ink:{style.ink};--round:{14 if style.round else 2}px"
