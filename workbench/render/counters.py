"""Counters, and how they share a tile."""

from functools import lru_cache
from itertools import count

from workbench.model.unit import ON_EVENT, ON_PLAY
from workbench.render.glyphs import glyph
from workbench.render.palette import DANGER, GOLD, INK, PAPER, TOKEN, SideStyle
from workbench.render.pieces import CounterFace, Piece
from workbench.render.svg import Box, circle, group, rect, shape, stroke, text, wrap
from workbench.render.tiles import shield

WIDTH, HEIGHT, GAP = 59, 41, 4
_FIELD = Box(6, 36, 188, 132)
"""The part of a tile between its name and its markers."""
_LARGEST = 1.52
_BENCH = 3
"""How many of a crew are listed one above the other."""
_STAR = "M0-20L6.5-10 19-6.5 11.5 4 12 17 0 12.5-12 17-11.5 4-19-6.5-6.5-10z"


def width_of(counter: CounterFace) -> int:
    """A vehicle grows to the right to hold its crew."""
    return WIDTH + -(-len(counter.crew) // _BENCH) * (WIDTH + GAP)


def _paint(counter: CounterFace) -> SideStyle:
    style = counter.style
    if counter.status == "waiting":
        return style._replace(fill=PAPER, ink=style.colour, edge=style.colour)
    if counter.status in ("suppressed", "destroyed"):
        return style._replace(fill="#8a8378" if style.round else "#d9d6d0", edge=style.colour)
    return style


def _body(counter: CounterFace, box: Box, style: SideStyle) -> str:
    radius = 11 if style.round else 1
    if counter.status == "waiting":
        return rect(box, radius, fill=style.fill, stroke=style.edge, stroke_width=1.6, stroke_dasharray="4 3.5")
    shadow = rect(box._replace(x=box.x + 1, y=box.y + 2), radius, fill="#000", fill_opacity=0.35)
    return shadow + rect(box, radius, fill=style.fill, stroke=style.edge, stroke_width=1.3)


def _badge(picture: str, x: float, y: float) -> str:
    return circle(x, y, 8, fill=GOLD, stroke=INK, stroke_width=1) + glyph(picture, x, y, 12.0, INK)


def _state(counter: CounterFace) -> str:
    """A badge at the top right: suppressed, immobilised, or when it arrives."""
    if counter.status == "destroyed":
        return stroke(f"M14 4L{WIDTH - 14} 26m0-22L14 26", DANGER, 3.5)
    if counter.status in ("suppressed", "immobilised"):
        return _badge("pinned" if counter.status == "suppressed" else "lock", WIDTH - 8, 8)
    if counter.enters in (ON_PLAY, ON_EVENT):
        picture = "card" if counter.enters == ON_PLAY else "event"
        return circle(WIDTH - 9, 9, 9, fill=INK) + glyph(picture, WIDTH - 9, 9, 12, PAPER)
    if counter.enters:
        return circle(WIDTH - 9, 9, 9, fill=INK) + text(str(counter.enters), WIDTH - 9, 9, 12, width=17, fill=PAPER)
    return ""


def token_badge(x: float, y: float, radius: float) -> str:
    body = circle(x, y, radius, fill=TOKEN, stroke=PAPER, stroke_width=radius / 7)
    return body + glyph("token", x, y - radius / 12, radius * 1.25, PAPER)


def _corner(counter: CounterFace, ink: str) -> str:
    """At the top left: that its tile is yet to be chosen, that it carries a token, or else a soldier's defence."""
    if counter.chosen:
        return circle(9, 9, 9, fill=INK) + glyph("unknown", 9, 8.6, 12, PAPER)
    if counter.carrying:
        return group(token_badge(9, 9, 10), data_carrying="")
    return "" if counter.defence is None else text(str(counter.defence), 9.5, 10, 9, width=12, fill=ink)


def _damage(counter: CounterFace, ink: str) -> str:
    """One pip for each point of integrity, filled as damage is taken. Many are written as a fraction instead."""
    if counter.integrity > 6:
        return text(f"{counter.damage}/{counter.integrity}", WIDTH / 2, 24, 7, fill=ink)
    left = WIDTH / 2 - (counter.integrity - 1) * 3.75
    return "".join(
        circle(left + pip * 7.5, 24.0, 3, fill=GOLD, stroke=INK, stroke_width=1.2)
        if pip < counter.damage
        else circle(left + pip * 7.5, 24.0, 1.3, fill=ink)
        for pip in range(counter.integrity)
    )


def _tagged(counter: CounterFace, content: str, x: float = 0, y: float = 0, scale: float = 1) -> str:
    return group(content, x, y, scale, data_piece=counter.piece.key, data_status=counter.status, data_tip=counter.tip)


def _seats(counter: CounterFace) -> list[tuple[CounterFace, Box]]:
    height = min(17.0, (HEIGHT - 3) / min(_BENCH, len(counter.crew) or 1))
    top = (HEIGHT - height * min(_BENCH, len(counter.crew))) / 2
    inset = 4 if counter.style.round else 1
    return [
        (who, Box(WIDTH + n // _BENCH * (WIDTH + GAP), top + n % _BENCH * height + 0.5, WIDTH + 2 - inset, height - 1))
        for n, who in enumerate(counter.crew)
    ]


def _crewman(who: CounterFace, box: Box) -> str:
    pinned, (_, y), radius = who.status == "suppressed", box.centre, 5 if who.style.round else 0
    plate = rect(box, radius, fill=GOLD if pinned else PAPER, stroke=who.style.edge, stroke_width=0.7)
    picture = glyph("pinned" if pinned else who.glyph, box.x + 7.5, y, 9.5, INK if pinned else who.style.colour)
    load = group(token_badge(box.x + box.width - 6, y, 7), data_carrying="") if who.carrying else ""
    name = text(who.name, box.x + 14, y, 10.5, width=box.width - (28 if load else 16), anchor="start")
    return _tagged(who, plate + picture + name + load)


def star(points: int, x: float, y: float, size: float) -> str:
    """Objective points."""
    body = shape(_STAR, GOLD, stroke=INK, stroke_width=1.8)
    return group(body + text(str(points), 0, 1, 18, width=22), x, y, size / 40)


def _structure(counter: CounterFace) -> str:
    fallen = counter.status == "destroyed"
    lines = wrap(counter.name, 11.5, WIDTH * 1.3, 2, bold=True)
    middle, size = (16.5, 19) if len(lines) < 2 else (13, 15)
    outline = f"M0 {HEIGHT}V8L{WIDTH / 2} 0L{WIDTH} 8V{HEIGHT}z"
    parts = [
        shape(outline, "#000", fill_opacity=0.35, transform="translate(1 2)"),
        shape(outline, "#a59d90" if fallen else "#463d33", stroke=INK, stroke_width=1.3),
        shield(str(counter.defence), 18, middle, size, fill=PAPER, ink=INK),
        star(counter.points, 40, middle, size * 1.15),
    ]
    for line, y in zip(lines, (33.5,) if len(lines) < 2 else (26, 35), strict=False):
        parts.append(text(line, WIDTH / 2, y, size * 0.6, width=WIDTH - 5, fill=INK if fallen else PAPER))
    return "".join(parts) + _state(counter)


def _token(counter: CounterFace) -> str:
    plate = rect(Box(1, 27, WIDTH - 2, 14), 3, fill=PAPER, stroke=TOKEN, stroke_width=1.2)
    return token_badge(WIDTH / 2, 14, 14) + plate + text(counter.name, WIDTH / 2, 34, 11, width=WIDTH - 7)


@lru_cache(maxsize=1024)
def counter_face(counter: CounterFace) -> str:
    """A counter with its corner at the origin, `width_of(counter)` by `HEIGHT`."""
    if counter.piece.kind == "objective":
        return star(counter.points, WIDTH / 2, HEIGHT / 2 + 1, 42)
    if counter.piece.kind == "structure":
        return _structure(counter)
    if counter.piece.kind == "token":
        return _token(counter)
    style, state = _paint(counter), _state(counter)
    parts = [_body(counter, Box(0, 0, width_of(counter), HEIGHT), style)]
    if counter.piece.kind == "vehicle":
        parts.append(
            glyph(counter.glyph, WIDTH / 2 + (6 if counter.chosen else -6 if state else 0), 11.5, 18, style.ink)
        )
        parts.append(_damage(counter, style.ink))
        parts += [_crewman(who, box) for who, box in _seats(counter)]
    else:
        parts.append(glyph(counter.glyph, WIDTH / 2, 14.5, 21, style.ink))
    parts.append(_corner(counter, style.ink))
    return "".join(parts) + text(counter.name, WIDTH / 2, 33.5, 12, width=WIDTH - 9, fill=style.ink) + state


def _rows(counters: tuple[CounterFace, ...], width: float) -> list[list[CounterFace]]:
    rows: list[list[CounterFace]] = []
    for counter in counters:
        row = next((row for row in rows if _span([*row, counter]) <= width), None)
        if row is None:
            rows.append([counter])
        else:
            row.append(counter)
    return rows


def _span(row: list[CounterFace]) -> int:
    return sum(width_of(counter) + GAP for counter in row) - GAP


@lru_cache(maxsize=1024)
def arranged(counters: tuple[CounterFace, ...]) -> tuple[str, dict[Piece, Box]]:
    """The counters of one tile, in rows, as large as they can be without overlapping; and where each lies."""
    for across in count(2):
        scale = min(_LARGEST, _FIELD.width / (across * (WIDTH + GAP) - GAP))
        rows = _rows(counters, across * (WIDTH + GAP))
        height = len(rows) * (HEIGHT + GAP) - GAP
        if height * scale <= _FIELD.height + 2 and max(map(_span, rows)) * scale <= _FIELD.width + 1:
            break
    parts, boxes = [], {}
    y = _FIELD.centre[1] - height * scale / 2
    for row in rows:
        x = _FIELD.centre[0] - _span(row) * scale / 2
        for counter in row:
            box = boxes[counter.piece] = Box(x, y, width_of(counter) * scale, HEIGHT * scale)
            boxes |= {who.piece: seat.inside(box, scale) for who, seat in _seats(counter)}
            parts.append(_tagged(counter, counter_face(counter), x, y, scale))
            x += box.width + GAP * scale
        y += (HEIGHT + GAP) * scale
    return "".join(parts), boxes
