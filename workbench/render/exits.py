"""Exits: an arrow from the tile off the map's edge, to a plate that says who may flee, and when."""

import math
from collections.abc import Collection, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from workbench.model.exit import Exit
from workbench.model.grid import Cell, centre
from workbench.model.names import piece_name, side_name, tile_name
from workbench.model.scenario import Scenario
from workbench.model.sentences import goal_phrase
from workbench.render.glyphs import glyph
from workbench.render.ground import SIZE
from workbench.render.palette import INK, PAPER, SideStyle, side_style
from workbench.render.pieces import Piece
from workbench.render.svg import Box, around, circle, group, number, rect, shape, stroke, text, wrap
from workbench.text.messages import all_of, tr, word

_REACH = 36
"""How far an arrow sticks out of the map."""
_LINE = 17

Point = tuple[float, float]


class _Outlet(NamedTuple):
    steps: int
    direction: tuple[int, int]
    start: Point
    cell: Cell


def who_flees(scenario: Scenario, way: Exit) -> str:
    if way.units == "all":
        return tr("everyone")
    return word(all_of(piece_name(scenario, way.side, unit) for unit in way.units)) or tr("no one yet")


def when_open(scenario: Scenario, way: Exit) -> str:
    if way.opens is None or not way.opens.kinds:
        return ""
    return tr("To open it: {goal}", goal=goal_phrase(scenario, way.side, way.opens))


def _cell_at(x: float, y: float, stagger: str) -> Cell:
    if stagger == "columns":
        return _cell_at(y, x, "rows")[::-1]
    row = round(y)
    return round(x - row % 2 / 2), row


def _ways(cell: Cell, stagger: str, tiles: Collection[Cell], plates: Collection[Cell]) -> Iterator[_Outlet]:
    """In each direction, the first free place with open table behind it: a hole in the map is not its edge."""
    x, y = centre(cell, stagger)
    for dx, dy in ((0, 1), (0, -1), (-1, 0), (1, 0)):
        # Across the stagger, the middle of a tile's edge is a joint between two places.
        for shift in (-0.25, 0.25) if bool(dy) == (stagger == "rows") else (0,):
            start, steps = (x + shift * abs(dy), y + shift * abs(dx)), 1
            while True:
                ahead = [_cell_at(start[0] + dx * n, start[1] + dy * n, stagger) for n in range(steps, steps + 3)]
                if ahead[0] not in plates and not any(each in tiles for each in ahead):
                    break
                steps += 1
            # From an inner tile, a trail along that joint crosses nothing that is printed on the next tiles.
            yield _Outlet(steps, (dx, dy), start if steps % 2 else (x, y), ahead[0])


def exit_arrow(start: Point, tip: Point, style: SideStyle, *, dotted: bool = False) -> str:
    length = math.dist(start, tip)
    angle = math.degrees(math.atan2(tip[1] - start[1], tip[0] - start[0]))
    tail = length - 46 if dotted else 0
    head = f"M{tail:.0f}-8H{length - 24:.0f}v-11l24 19-24 19v-11H{tail:.0f}z"
    parts = shape(head, style.colour, stroke=PAPER, stroke_width=2.5)
    if dotted:
        trail = partial(stroke, f"M0 0H{tail:.0f}", stroke_dasharray="0.1 13")
        dots = trail(PAPER, 10) + trail(style.colour, 7)
        parts = dots + circle(0, 0, 9, fill=style.colour, stroke=PAPER, stroke_width=2.5) + parts
    return f'<g transform="translate({number(start[0])} {number(start[1])})rotate({angle:.0f})">{parts}</g>'


def _plate(heading: str, who: str, when: str, style: SideStyle, *, is_open: bool) -> tuple[str, float, float]:
    width = SIZE - _REACH - 4
    condition = wrap(when, 13, width - 2, 3)
    lines = wrap(who, 13, width - 2, 7 - len(condition))
    height = 34 + _LINE * (len(lines) + len(condition))
    radius = 11 if style.round else 1
    parts = [
        rect(Box(0, 0, width, height), radius, fill=PAPER, stroke=style.colour, stroke_width=2),
        rect(Box(0, 0, width, 25), radius, fill=style.colour),
        text(heading, width / 2 + (0 if is_open else 8), 12.5, 15, width=width - (14 if is_open else 34), fill=PAPER),
        "" if is_open else glyph("lock", 15, 12, 15, PAPER),
    ]
    for index, line in enumerate(lines + condition):
        colour = INK if index < len(lines) else style.colour
        parts.append(text(line, width / 2, 37 + index * _LINE, 14, width=width - 12, fill=colour, bold=False))
    return "".join(parts), width, height


def _plate_edge(tip: float, direction: int, size: float, place: float) -> float:
    """On one axis: just past the arrow's tip or, across the arrow, as near to it as the plate's place allows."""
    if direction:
        return tip + direction * (size / 2 + 2) - size / 2
    return min(max(tip - size / 2, place + 4), place + SIZE - 4 - size)


def drawn_exits(
    scenario: Scenario, opened: list[bool], frames: Mapping[str, Box], *, upright: bool = False
) -> Iterator[tuple[Piece, str, Box]]:
    """Each exit that is on a tile, its drawing and its plate's box. A plate has an empty place to itself.

    Of the shortest ways out, it takes the one that shrinks the map least: on a screen, or on an `upright` page.
    """
    if not scenario.exits or not frames:
        return
    tiles = {tile.at for tile in scenario.tiles.values()}
    middle_x, middle_y = (extent := around(list(frames.values()))).centre

    def cost(way: _Outlet) -> tuple[float, ...]:
        x, y = ((value + 0.5) * SIZE for value in centre(way.cell, scenario.stagger))
        wider = max(0, abs(x - middle_x) - (extent.width - SIZE) / 2)
        taller = max(0, abs(y - middle_y) - (extent.height - SIZE) / 2)
        return way.steps, *((wider, taller) if upright else (taller, wider)), -math.hypot(x - middle_x, y - middle_y)

    plates: set[Cell] = set()
    for index, way in enumerate(scenario.exits):
        if way.tile not in frames:
            continue
        ways = _ways(scenario.tiles[way.tile].at, scenario.stagger, tiles, plates)
        steps, (dx, dy), start, cell = min(ways, key=cost)
        plates.add(cell)
        style, who, when = side_style(scenario, way.side), who_flees(scenario, way), when_open(scenario, way)
        heading = f"{tr('Exit')} · {word(tile_name(scenario, way.tile))}"
        is_open = not when or (index < len(opened) and opened[index])
        plate, width, height = _plate(heading, who, when, style, is_open=is_open)

        x, y = ((value + 0.5) * SIZE for value in start)
        out = (steps - 0.5) * SIZE + _REACH
        tip = (x + dx * out, y + dy * out)
        left, top = (value * SIZE for value in centre(cell, scenario.stagger))
        box = Box(_plate_edge(tip[0], dx, width, left), _plate_edge(tip[1], dy, height, top), width, height)
        arrow = exit_arrow((x + dx * 92, y + dy * 92), tip, style, dotted=steps > 1)
        piece = Piece("exit", str(index))
        words = "\n".join(filter(None, [f"{heading} · {word(side_name(scenario, way.side))}", who, when]))
        tags = {"data_piece": piece.key, "data_status": "open" if is_open else "closed", "data_tip": words}
        yield piece, group(arrow + group(plate, box.x, box.y), 0, 0, 1, data_on=way.tile, **tags), box
