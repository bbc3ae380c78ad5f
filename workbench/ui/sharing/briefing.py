"""The sheet's contents, and how to play on a page, as HTML that needs no script."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any
from urllib.parse import quote

from workbench.model.names import piece_name
from workbench.model.roster import FOG
from workbench.model.scenario import Scenario
from workbench.render.components import card_counts
from workbench.render.markup import Markup, h, joined
from workbench.render.own_values import values_words
from workbench.render.sheet import sheet_data
from workbench.render.twins import told_apart
from workbench.text.messages import msg, tr

Data = Mapping[str, Any]

_LESSONS = (
    (
        msg("The page keeps the rules."),
        msg("It deals, rolls the dice, moves the Fog, applies the special rules, and offers only what is allowed."),
    ),
    (msg("To bid,"), msg("press Bid on a card. Your cards lie under the map, or beside it.")),
    (
        msg("To play a card,"),
        msg(
            "press one of its actions, then a lit tile or target on the map. A shot shows its chance first. "
            "A faded action says why it cannot be used. End the turn when you are done."
        ),
    ),
    (
        msg("To read the map,"),
        msg("point at a tile or a counter, or touch it. Drag to move the map, and zoom with + and −, or two fingers."),
    ),
    (
        msg("On the right"),
        msg("are each side's piles and goals, and all that has happened. Press the piles to see what they hold."),
    ),
    (
        msg("To take a move back,"),
        msg("press the curved arrow. That is allowed until a card is drawn, a die is rolled or the bids are shown."),
    ),
    (msg("At the end,"), msg("answer three short questions, and send the game back to the designer.")),
)


def _picture(svg: str, words: str = "") -> Markup:
    return h("img", src=f"data:image/svg+xml;charset=utf-8,{quote(svg, safe=' =:/,')}", alt=words)


def _prose(paragraphs: Iterable[str]) -> list[Markup]:
    return [h("p", each) for each in paragraphs]


def _entries(rows: Iterable[tuple[object, object]]) -> list[Markup]:
    return [h("p", h("b", name), " ", value) for name, value in rows]


def _section(heading: object, *content: object) -> Markup | None:
    return joined(h("h2", heading), body) if (body := joined(*content)) else None


def _abreast(data: Data, cells: Iterable[object]) -> Markup:
    def banner(side: Data) -> Markup:
        style = f"background:{side['fill']};color:{side['ink']};border-radius:{14 if side['round'] else 0}px"
        return h("h3", side["name"], style=style)

    return h("div.wb-abreast", (h("div", banner(side), cell) for side, cell in zip(data["sides"], cells, strict=True)))


def _rules(data: Data) -> Iterator[object]:
    for each in data["played"]:
        story = bool(each["story"]) and [h("i", each["story"]), " "]
        yield h("p", map(_picture, each["signs"]), h("b", each["name"]), " ", story, each["words"])
    if data["rules"]:
        yield _prose(data["rules"])
        yield h("p.wb-faint", tr("The page cannot apply rules that are only in words: use the table's Umpire tab."))
    if data["conventions"]:
        yield h("p.wb-faint", data["conventions"])


def _goals(side: Data, otherwise: str) -> list[object]:
    goals = [[index > 0 and h("h4", otherwise), h("p", goal)] for index, goal in enumerate(side["goals"])]
    return [goals, _entries(side["exits"])]


def _forces(side: Data, card: str) -> list[object]:
    rows = (
        h("tr", h("td", icon and _picture(icon), name), (h("td", count) for count in counts))
        for icon, name, *counts in side["cards"]
    )
    head = h("tr", (h("th", each) for each in (card, *side["piles"])))
    return [h("table", head, rows), [[h("h4", name), _entries(listed)] for name, listed in side["lists"] if listed]]


def _values(scenario: Scenario, side: str) -> list[Markup]:
    pieces = [key for key in (*card_counts(scenario, side), *scenario.sides[side].vehicles) if key != FOG]
    return _entries((piece_name(scenario, side, key), values_words(scenario, side, key)) for key in pieces)


def briefing_html(scenario: Scenario) -> Markup:
    """In the current language."""
    scenario = told_apart(scenario)
    data = sheet_data(scenario)
    words, sides = data["words"], data["sides"]
    return joined(
        h("h1", data["title"]),
        data["byline"] and h("p.wb-faint", data["byline"]),
        _prose(data["briefing"]),
        _picture(data["map"]["svg"], tr("Map")),
        _picture(data["legend"]),
        _section(words["rules"], _rules(data)),
        _section(words["victory"], _abreast(data, (_goals(side, words["or"]) for side in sides))),
        _entries(data["terms"]),
        _section(tr("How to play here"), _entries(_LESSONS)),
        _section(words["forces"], _abreast(data, (_forces(side, words["card"]) for side in sides))),
        _section(
            tr("Cards and vehicles"),
            h("p.wb-faint", tr("The page plays with these values. Above, † marks a changed or new card.")),
            _abreast(data, (_values(scenario, side) for side in scenario.sides)),
        ),
        _section(words["components"], _entries(data["components"])),
        _section(words["notes"], _prose(data["notes"])),
        h("p.wb-faint", words["footer"]),
    )
