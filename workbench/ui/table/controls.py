"""The table's buttons and fields."""

from collections.abc import Mapping
from functools import lru_cache

from workbench.model.scenario import Scenario
from workbench.render.glyphs import glyph
from workbench.render.palette import side_style
from workbench.ui.common.markup import Act, Html, h

_ICONS = {
    "undo": "M-3-8L-9-2-3 4M-9-2H3a6 6 0 0 1 0 12",
    "redo": "M3-8L9-2 3 4M9-2H-3a6 6 0 0 0 0 12",
    "earlier": "M4-8L-4 0 4 8",
    "later": "M-4-8L4 0-4 8",
    "close": "M-7-7L7 7M7-7L-7 7",
}


@lru_cache(maxsize=256)
def icon(name: str) -> Html:
    """One of our own, or the picture of an action or a role."""
    drawn = f'<path d="{_ICONS[name]}" fill="none" stroke="currentColor" stroke-width="2.6"/>' if name in _ICONS else ""
    return h(
        "svg.wb-icon", Html(drawn or glyph(name, 0, 0, 24, "currentColor")), viewBox="-13 -13 26 26", aria_hidden=True
    )


def button(
    does: Act,
    *content: object,
    main: bool = False,
    kind: str = "",
    first: bool = False,
    enabled: bool = True,
    **more: object,
) -> Html:
    """The keyboard's focus goes to the control that is `first`. One that comes to do something else is a new button."""
    marks = {"data_key": does.key, "data_first": first, "aria_disabled": not enabled} | more
    return h(f"button{'.wb-primary' if main else ''}.{kind}", *content, does=does if enabled else None, **marks)


def icon_button(does: Act, name: str, words: object, *, enabled: bool = True) -> Html:
    return button(does, icon(name), kind="wb-plain", title=words, aria_label=words, enabled=enabled)


def select(does: Act, options: Mapping[str, object], chosen: str, **attributes: object) -> Html:
    items = (h("option", words, value=value, selected=value == chosen) for value, words in options.items())
    return h("select", items, does=does, data_key=does.key, **attributes)


def line(does: Act, value: str) -> Html:
    return h("input", does=does, type="text", maxlength=60, value=value, data_key=does.key)


def field(words: object, control: Html) -> Html:
    return h("label.wb-field", h("span", words), control)


def checkbox(does: Act, words: object, checked: bool, *, enabled: bool = True) -> Html:
    box = h("input", type="checkbox", does=does, checked=checked, disabled=not enabled)
    return h("label.wb-check", box, h("span", words))


def die(face: int, hit: bool = False) -> Html:
    return h("span.wb-die", face, data_hit=hit)


def side_colours(scenario: Scenario, side: str | None) -> str | None:
    """For a `style` attribute."""
    if side is None:
        return None
    style = side_style(scenario, side)
    return f"--side:{style.colour};--fill:{style.fill};--ink:{style.ink};--round:{14 if style.round else 2}px"
