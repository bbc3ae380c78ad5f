"""Small tools for writing SVG that a browser and a PDF draw alike: no ids, no CSS, no scripts."""

import unicodedata
from functools import lru_cache
from html import escape
from typing import NamedTuple

from workbench.render.palette import INK

FONT = "'DejaVu Sans',Verdana,sans-serif"
_NARROWEST = _SMALLEST = 0.72
"""How far text is squeezed, and then shrunk, before it is cut short."""
_WIDTHS = {
    **dict.fromkeys(" \u00a0\u202fijlIJîï.,:;'’|/·", 0.37),
    **dict.fromkeys('ftr()[]-!"*', 0.49),
    **dict.fromkeys("cszç", 0.6),
    **dict.fromkeys("mwMW@%…—œŒæÆ", 1.05),
    **dict.fromkeys("&#<>=+~^ONQDGHU", 0.85),
}


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def grown(self, margin: float) -> "Box":
        return Box(self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin)

    def inside(self, frame: "Box", scale: float) -> "Box":
        """Where this lies once it is drawn at `scale` from the corner of `frame`."""
        return Box(frame.x + self.x * scale, frame.y + self.y * scale, self.width * scale, self.height * scale)


def around(boxes: list[Box]) -> Box:
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    right, bottom = max(box.x + box.width for box in boxes), max(box.y + box.height for box in boxes)
    return Box(left, top, right - left, bottom - top)


def number(value: float) -> str:
    return f"{value:.3f}".rstrip("0").rstrip(".")


def attributes(**values: object) -> str:
    """`stroke_width=2` becomes ` stroke-width="2"`. `None` is left out."""
    return "".join(
        f' {name.replace("_", "-")}="{number(value) if isinstance(value, float) else escape(str(value))}"'
        for name, value in values.items()
        if value is not None
    )


def group(content: str, x: float = 0, y: float = 0, scale: float = 1, **values: object) -> str:
    moved = f"translate({number(x)} {number(y)})" if x or y else ""
    transform = moved + (f"scale({number(scale)})" if scale != 1 else "")
    return f"<g{attributes(transform=transform or None, **values)}>{content}</g>"


def rect(box: Box, radius: float = 0, **values: object) -> str:
    return f"<rect{attributes(**box._asdict(), rx=radius or None, **values)}/>"


def circle(x: float, y: float, radius: float, **values: object) -> str:
    return f"<circle{attributes(cx=x, cy=y, r=radius, **values)}/>"


def shape(outline: str, fill: str, **values: object) -> str:
    return f"<path{attributes(d=outline, fill=fill, **values)}/>"


def stroke(outline: str, colour: str, width: float, **values: object) -> str:
    return shape(outline, "none", stroke=colour, stroke_width=width, **values)


@lru_cache(maxsize=4096)
def _ems(words: str) -> float:
    return sum(
        _WIDTHS.get(letter) or (1.05 if unicodedata.east_asian_width(letter) in "WF" else 0.7 + 0.07 * letter.isupper())
        for letter in words
    )


def text_width(words: str, size: float, *, bold: bool = True) -> float:
    """A slight overestimate for DejaVu Sans and Verdana, which are wider than any font that may stand in for them."""
    return _ems(words) * size * (1 if bold else 0.9)


def cut(words: str, size: float, width: float, *, bold: bool = True) -> str:
    """The words on one line, cut short with an ellipsis if they are wider than `width`."""
    words = " ".join(words.split())
    if text_width(words, size, bold=bold) <= width:
        return words
    words = words[: int(width / size / 0.3) + 1]
    while words and text_width(words + "…", size, bold=bold) > width:
        words = words[:-1]
    return words.rstrip() + "…"


def wrap(words: str, size: float, width: float, lines: int, *, bold: bool = False) -> list[str]:
    """The words on at most `lines` lines. The last may be too long: `text` squeezes or cuts it."""
    result: list[str] = []
    for each in filter(None, words.replace("\n", " ").split(" ")):
        if result and (len(result) == lines or text_width(f"{result[-1]} {each}", size, bold=bold) <= width):
            result[-1] += " " + each
        else:
            result.append(each)
    return result


def text(
    words: str,
    x: float,
    y: float,
    size: float,
    *,
    width: float | None = None,
    anchor: str = "middle",
    fill: str = INK,
    bold: bool = True,
) -> str:
    """One line whose capitals are centred on `y`. It is squeezed, then shrunk, then cut short, to fit `width`."""
    squeeze = 1.0
    if width is not None:
        words = cut(words, size, width / _NARROWEST / _SMALLEST, bold=bold)
        share = min(1.0, width / (text_width(words, size, bold=bold) or 1))
        squeeze = max(share, _NARROWEST)
        size *= share / squeeze
    place = f"translate({number(x)} {number(y + size * 0.36)})" + (f"scale({squeeze:.2f} 1)" if squeeze < 1 else "")
    style = attributes(font_size=size, text_anchor=anchor, fill=fill, font_weight="bold" if bold else None)
    return f'<text transform="{place}"{style}>{escape(words)}</text>'


def document(content: str, view: Box, *, scale: float = 1, title: str = "") -> str:
    """A whole SVG file, or an `<svg>` to put in HTML."""
    frame = attributes(
        viewBox=" ".join(map(number, view)),
        width=float(view.width * scale),
        height=float(view.height * scale),
        font_family=FONT,
        stroke_linecap="round",
        stroke_linejoin="round",
        role="img",
        aria_label=title or None,
    )
    return f'<svg xmlns="http://www.w3.org/2000/svg"{frame}>{content}</svg>'
