"""The parts from which the meter and the balance pages are made."""

import base64
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from workbench.balance.claims import for_side
from workbench.balance.series import Series
from workbench.balance.statistics import Estimate, Rate, rate_parts
from workbench.engine.codes import NONE
from workbench.model.names import side_name
from workbench.model.scenario import Scenario
from workbench.render.markup import Markup, h, joined, output
from workbench.render.palette import side_style
from workbench.text.messages import word


@cache
def stylesheet() -> str:
    return (Path(__file__).parent / "balance.css").read_text(encoding="utf-8")


def sheet(*children: object, styled: bool = True) -> Markup:
    return output("wb-balance", styled and h("style", Markup(stylesheet())), *children)


def data_address(kind: str, content: str) -> str:
    return f"data:{kind};base64,{base64.b64encode(content.encode()).decode()}"


def picture(svg: str, description: object) -> Markup:
    return h("img", src=data_address("image/svg+xml", svg), alt=description)


def small_print(notes: Iterable[object]) -> Markup:
    return h("p.wb-small", " ".join(map(word, notes)))


def table(heads: Sequence[object], rows: Iterable[Sequence[object]]) -> Markup:
    body = (h("tr", (h("td", cell) for cell in row)) for row in rows)
    return h("table", bool(heads) and h("thead", h("tr", (h("th", head) for head in heads))), h("tbody", body))


def figure(words: object) -> Markup:
    """A figure, with its interval in fainter ink."""
    value, bracket, interval = word(words).partition("(")
    return h("span.wb-figure", value, h("span", bracket + interval))


def swatch(scenario: Scenario, side: str) -> Markup:
    style = side_style(scenario, side)
    return h("span.wb-swatch", style=f"background:{style.fill};border-radius:{'50%' if style.round else '2px'}")


def side_label(scenario: Scenario, side: str) -> Markup:
    return h("span.wb-camp", swatch(scenario, side), side_name(scenario, side))


def _stretch(classes: str, start: float, end: float, fill: str | None = None) -> Markup:
    place = f"left:{100 * start:.2f}%;width:{100 * (end - start):.2f}%"
    return h(f"i{classes}", style=f"{place};background:{fill}" if fill else place)


def _end(scenario: Scenario, side: str, rate: Rate | Estimate) -> Markup:
    value, span = rate_parts(rate)
    shown = h("span.wb-figure", h("b", value), h("span", f" ({span})"), data_side=side, data_rate=f"{rate.value:.4f}")
    name = side_name(scenario, side)
    return h("span", swatch(scenario, side), h("span.wb-name", name, title=name), shown)


def win_bar(series: Series) -> Markup:
    """Each side's win rate from its own end, with the draws between them."""
    return _bar(series.match.scenario, series.rate(0), series.rate(1), drawn=bool(series.wins(NONE)))


def range_bar(scenario: Scenario, score: Estimate) -> Markup:
    """The first side's score and its range from one end, and so the other's from the other."""
    return _bar(scenario, score, for_side(score, 1), drawn=False)


def _bar(scenario: Scenario, first: Rate | Estimate, second: Rate | Estimate, *, drawn: bool) -> Markup:
    fills = [side_style(scenario, side).fill for side in scenario.sides]
    bar = [
        _stretch("", 0, first.value, fills[0]),
        _stretch("", 1 - second.value, 1, fills[1]),
        _stretch(".wb-doubt", first.low, first.high),
        drawn and _stretch(".wb-doubt", 1 - second.high, 1 - second.low),
        h("i.wb-half"),
    ]
    ends = (_end(scenario, side, rate) for side, rate in zip(scenario.sides, (first, second), strict=True))
    return joined(h("div.wb-ends", ends), h("div.wb-bar", bar, aria_hidden=True))


def interval_mark(estimate: Estimate | Rate, least: float, most: float, fill: str) -> Markup:
    """A dot with its interval, on a scale from `least` to `most` that includes zero."""

    def at(value: float) -> float:
        return 0.04 + 0.92 * (value - least) / (most - least)

    parts = [
        h("i.wb-zero", style=f"left:{100 * at(0):.2f}%"),
        _stretch(".wb-range", at(estimate.low), at(estimate.high)),
        h("i.wb-dot", style=f"left:{100 * at(estimate.value):.2f}%;background:{fill}"),
    ]
    return h("div.wb-span", parts, aria_hidden=True)
