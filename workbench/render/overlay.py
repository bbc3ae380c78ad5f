"""What others lay over the board: plain data, and how it is drawn.

A tone is one of `palette.TONES` (select, good, bad, warn, info, neutral) or a colour such as `#a3321f`. Words may be
text, messages or a user's text per language. Whatever names a tile or a piece that is not on the board is left out.
"""

import math
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from workbench.render.palette import INK, PAPER, colour_of
from workbench.render.pieces import Piece
from workbench.render.svg import Box, circle, group, number, rect, shape, stroke, text, text_width
from workbench.text.messages import word


class Tint(NamedTuple):
    """A wash of colour over a tile. `strength` runs from 0 to 1."""

    tone: str
    strength: float = 0.5


class Mark(NamedTuple):
    """A bright outline round a tile or a piece, with a short label on it and a longer text on hover."""

    tone: str = "select"
    label: object = ""
    tip: object = ""


class Line(NamedTuple):
    """A line through the middles of some tiles."""

    tiles: Sequence[str]
    tone: str = "neutral"
    arrow: bool = False
    dashed: bool = False
    label: object = ""


class Key(NamedTuple):
    """An entry of the legend. Without a tone, it is a plain note."""

    words: object
    tone: str | None = None
    strength: float = 1


@dataclass(frozen=True, kw_only=True)
class Overlay:
    """`first | second` shows both. Where they speak of one thing, the second wins."""

    tints: Mapping[str, Tint] = field(default_factory=dict)
    labels: Mapping[str, object] = field(default_factory=dict)
    """A few characters on a tile, such as a range or a percentage."""
    tiles: Mapping[str, Mark] = field(default_factory=dict)
    pieces: Mapping[Piece, Mark] = field(default_factory=dict)
    lines: Sequence[Line] = ()
    legend: Sequence[Key] = ()

    def __or__(self, other: "Overlay") -> "Overlay":
        return Overlay(
            tints={**self.tints, **other.tints},
            labels={**self.labels, **other.labels},
            tiles={**self.tiles, **other.tiles},
            pieces={**self.pieces, **other.pieces},
            lines=(*self.lines, *other.lines),
            legend=(*self.legend, *other.legend),
        )


def wash(strength: float) -> float:
    """The opacity of a tint. The strongest still lets the terrain show."""
    return round(0.75 * min(1.0, max(0.0, strength)), 2)


@lru_cache(maxsize=2048)
def _pill(words: str, x: float, y: float, size: float, colour: str, room: float = 184) -> str:
    width = min(room, text_width(words, size) + size * 0.7)
    box = Box(x - width / 2, y - size * 0.7, width, size * 1.4)
    body = rect(box, size * 0.7, fill=colour, stroke=PAPER, stroke_width=2)
    return body + text(words, x, y, size, width=width - size * 0.5, fill="#fff")


@lru_cache(maxsize=2048)
def _tint(tint: Tint, frame: Box, tile: str) -> str:
    return rect(frame.grown(-2), 6, fill=colour_of(tint.tone), fill_opacity=wash(tint.strength), data_tint=tile)


def _outline(box: Box, mark: Mark, key: str, width: float) -> str:
    ring = rect(box, 8, stroke=PAPER, stroke_width=width + 4)
    ring += rect(box, 8, stroke=colour_of(mark.tone), stroke_width=width)
    return group(ring, fill="none", data_mark=key, data_tone=mark.tone, data_tip=word(mark.tip) or None)


@lru_cache(maxsize=2048)
def _line(points: tuple[tuple[float, float], ...], colour: str, arrow: bool, dashed: bool) -> str:
    (ax, ay), (bx, by) = points[-2:]
    length = math.dist((ax, ay), (bx, by))
    head = ""
    if arrow:
        # The point stops short of the tile's middle, where the counters are.
        short = min(44, length / 4) / length
        bx, by = bx - (bx - ax) * short, by - (by - ay) * short
        turn = f"translate({number(bx)} {number(by)})rotate({math.degrees(math.atan2(by - ay, bx - ax)):.0f})"
        head = shape("M12 0L-20-16-14 0-20 16z", colour, stroke=PAPER, stroke_width=2.5, transform=turn)
        bx, by = bx - (bx - ax) * 10 / length, by - (by - ay) * 10 / length
    path = "M" + "L".join(f"{number(x)} {number(y)}" for x, y in (*points[:-1], (bx, by)))
    width, dashes = 7 if arrow else 4, "10 15" if dashed else None
    body = stroke(path, PAPER, width + 4, stroke_dasharray=dashes, opacity=0.8)
    ends = "".join(circle(x, y, 7, fill=colour) for x, y in ((points[0],) if arrow else (points[0], points[-1])))
    return body + stroke(path, colour, width, stroke_dasharray=dashes) + ends + head


def _lines(lines: Sequence[Line], frames: Mapping[str, Box]) -> Iterator[tuple[str, str]]:
    for line in lines:
        through = [frames[tile].centre for tile in line.tiles if tile in frames]
        points = tuple(through[:1] + [after for before, after in pairwise(through) if before != after])
        if len(points) > 1:
            key, colour = " ".join([line.tone, *line.tiles]), colour_of(line.tone)
            yield f"lines {line.arrow:d}{line.dashed:d} {key}", _line(points, colour, line.arrow, line.dashed)
            if words := word(line.label):
                (ax, ay), (bx, by) = points[(len(points) - 1) // 2 :][:2]
                yield f"labels line {key}", _pill(words, (ax + bx) / 2, (ay + by) / 2, 19, colour, 320)


def overlay_fragments(
    overlay: Overlay, frames: Mapping[str, Box], boxes: Mapping[Piece, list[Box]], crowded: Container[str]
) -> Iterator[tuple[str, str]]:
    """`frames` and `boxes` say where tiles and pieces lie. A label keeps clear of the counters of a `crowded` tile."""
    for tile, tint in overlay.tints.items():
        if tile in frames:
            yield f"tints {tile}", _tint(tint, frames[tile], tile)
    yield from _lines(overlay.lines, frames)
    labels = {tile: (word(words), INK) for tile, words in overlay.labels.items()}
    for tile, mark in overlay.tiles.items():
        if tile in frames:
            yield f"marks tile {tile}", _outline(frames[tile].grown(-4), mark, f"tile {tile}", 6)
            if words := word(mark.label):
                labels[tile] = words, colour_of(mark.tone)
    for tile, (words, colour) in labels.items():
        if words and tile in frames:
            x, y = frames[tile].centre
            drop, size = (frames[tile].height * 0.41, 22) if tile in crowded else (0, 30)
            yield f"labels tile {tile}", group(_pill(words, x, y + drop, size, colour), data_label=f"tile {tile}")
    for piece, mark in overlay.pieces.items():
        if places := boxes.get(piece):
            box = places[0]
            yield f"marks {piece.key}", "".join(_outline(each.grown(1.5), mark, piece.key, 4) for each in places)
            if words := word(mark.label):
                size, room = 22 if box.width > 70 else 16, max(box.width, 56)
                pill = _pill(words, box.centre[0], box.y + 2, size, colour_of(mark.tone), room)
                yield f"labels {piece.key}", group(pill, data_label=piece.key)
