"""The one board renderer, for the editor, the table, notebooks and print.

A board is a set of keyed SVG fragments. An edit changes a few of them, and the widget repaints only those. A key's
first word is its layer. The widget and tests find things by these attributes:

    data-tile="camp"  data-slot="3,-1"  data-cell="0,0"    tiles and empty places
    data-piece="soldier lrdg scout"  data-status           pieces, inside a group with data-on="camp"
    data-marker="scouted lrdg camp"                        markers
    data-ground="mines halt"                               the signs of marked ground, inside its tile
    data-carrying                                          the badge of a soldier who carries a token
    data-mark, data-label ("tile camp", or as data-piece), data-tone, data-tint="camp"    overlays
    data-tip                                               what to show on hover
"""

import math
from collections.abc import Container, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from workbench.model.grid import Cell, centre, neighbours
from workbench.model.names import side_name, terrain_name
from workbench.model.scenario import Scenario
from workbench.model.tile import Ground
from workbench.render.counters import arranged
from workbench.render.exits import drawn_exits
from workbench.render.ground import BLANK, SIZE, TerrainArt, terrain_looks
from workbench.render.legend import legend_rows, map_key, overlay_key, rules_key, stand_in_note
from workbench.render.marked import Marks, marks_by_tile
from workbench.render.overlay import Overlay, overlay_fragments
from workbench.render.palette import DANGER, INK, PAPER, TABLE, SideStyle, side_style
from workbench.render.pieces import Piece, Position, counters_by_tile, setup_position
from workbench.render.svg import Box, around, document, group, rect, stroke, text
from workbench.render.tiles import access_words, cover_words, marker, tile_face
from workbench.text.language import current_language, using_language
from workbench.text.messages import tr, word

LAYERS = ("slots", "tiles", "tints", "lines", "markers", "exits", "pieces", "marks", "labels")
_SQUARE = Box(0, 0, SIZE, SIZE)


class Drawing(NamedTuple):
    fragments: dict[str, str]
    bounds: Box

    def flat(self) -> str:
        keys = sorted(self.fragments, key=lambda key: LAYERS.index(key.partition(" ")[0]))
        return "".join(self.fragments[key] for key in keys)


@lru_cache(maxsize=8192)
def _place(cell: Cell, stagger: str) -> Box:
    x, y = centre(cell, stagger)
    return Box(x * SIZE, y * SIZE, SIZE, SIZE)


def _frames(scenario: Scenario, occupants: Mapping[Cell, list[str]]) -> dict[str, Box]:
    """Where each tile is drawn. Tiles that overlap, which is an error, share their place so that all can be seen."""
    frames = {}
    for cell, names in occupants.items():
        place = frames[names[0]] = _place(cell, scenario.stagger)
        if len(names) > 1:
            across = math.ceil(math.sqrt(len(names)))
            for index, name in enumerate(names):
                frames[name] = Box(index % across, index // across, 1, 1).inside(place, SIZE / across)
    return frames


def _framed(content: str, frame: Box, **values: object) -> str:
    return group(content, frame.x, frame.y, frame.width / SIZE, **values)


@lru_cache(maxsize=8192)
def _tile(
    key: str,
    cell: Cell,
    frame: Box,
    look: TerrainArt,
    ground: Ground,
    words: tuple[str, str, str],
    marks: Marks,
    occupied: bool,
    language: str,
) -> str:
    name, label, terrain = words
    facts = [", ".join(filter(None, [terrain, cover_words(ground)]))]
    facts += [access_words(ground.vehicles)] if ground.vehicles != "all" else []
    tip = "\n".join([" · ".join(filter(None, [name, label])), *facts, *marks.notes])
    flipped = (cell[0] + cell[1] // 2) % 2 == 1
    face = tile_face(look, ground, name, label, flipped=flipped, marked=marks.sorts, occupied=occupied)
    if frame.width < SIZE:
        face += rect(_SQUARE.grown(-5), 6, fill="none", stroke=DANGER, stroke_width=10)
    return _framed(face, frame, data_tile=key, data_cell=f"{cell[0]},{cell[1]}", data_tip=tip)


def _tiles(
    scenario: Scenario, frames: Mapping[str, Box], marks: Mapping[str, Marks], counters: Container[str]
) -> Iterator[tuple[str, str]]:
    looks, language = terrain_looks(scenario), current_language()
    terrains = {terrain: word(terrain_name(scenario, terrain)) for terrain in looks}
    for key, tile in scenario.tiles.items():
        ground = scenario.ground(key)
        words = word(tile.name, language) or key, tile.label or "", terrains.get(ground.terrain or "", "")
        look = looks.get(ground.terrain or "", BLANK)
        marked, occupied = marks.get(key, Marks()), key in marks and key in counters
        yield f"tiles {key}", _tile(key, tile.at, frames[key], look, ground, words, marked, occupied, language)


@lru_cache(maxsize=4096)
def _slot(cell: Cell, stagger: str) -> str:
    outline = rect(
        _SQUARE.grown(-8), 8, fill=PAPER, fill_opacity=0.04, stroke=PAPER, stroke_width=2, stroke_dasharray="8 10"
    )
    place = f"{cell[0]},{cell[1]}"
    face = outline + stroke("M86 100h28M100 86v28", PAPER, 3)
    return _framed(face, _place(cell, stagger), stroke_opacity=0.28, data_slot=place, data_cell=place)


def _free_places(taken: Mapping[Cell, object], stagger: str) -> list[Cell]:
    if not taken:
        return [(column, row) for row in range(3) for column in range(4)]
    return sorted({beside for cell in taken for beside in neighbours(cell, stagger)} - taken.keys())


@lru_cache(maxsize=4096)
def _marker(style: SideStyle, frame: Box, order: int, controlled: bool, key: str, tip: str) -> str:
    return _framed(marker(style, 21 + 29 * order, 181, controlled=controlled), frame, data_marker=key, data_tip=tip)


def _markers(scenario: Scenario, position: Position, frames: Mapping[str, Box]) -> Iterator[tuple[str, str]]:
    laid: dict[str, int] = {}
    for side in scenario.sides:
        state, style, name = position["sides"][side], side_style(scenario, side), side_name(scenario, side)
        tips = {"scouted": tr("Scouted by {side}", side=name), "controlled": tr("Controlled by {side}", side=name)}
        kinds = {tile: kind for kind in tips for tile in sorted(state[kind]) if tile in frames}
        for tile, kind in kinds.items():
            order = laid[tile] = laid.get(tile, -1) + 1
            drawn = _marker(style, frames[tile], order, kind == "controlled", f"{kind} {side} {tile}", tips[kind])
            yield f"markers {side} {tile}", drawn


def draw_board(
    scenario: Scenario,
    position: Position | None = None,
    *,
    overlay: Overlay | None = None,
    slots: bool = False,
    upright: bool = False,
) -> Drawing:
    """The board as fragments. With `slots`, the empty places all round the map are drawn too.

    With `upright`, exits are laid out for a page, which has more height than width to spare.
    """
    position = position or setup_position(scenario)
    occupants: dict[Cell, list[str]] = {}
    for key, tile in scenario.tiles.items():
        occupants.setdefault(tile.at, []).append(key)
    frames = _frames(scenario, occupants)
    extent = list(frames.values())
    counters, marks = counters_by_tile(scenario, position), marks_by_tile(scenario, position)
    fragments = dict(_tiles(scenario, frames, marks, counters))
    fragments.update(_markers(scenario, position, frames))
    for cell in _free_places(occupants, scenario.stagger) if slots else ():
        fragments[f"slots {cell[0]},{cell[1]}"] = _slot(cell, scenario.stagger)
        # Half a slot is enough to click on, and leaves more room for the map.
        extent.append(_place(cell, scenario.stagger).grown(-SIZE * 0.45 if frames else 0))
    boxes: dict[Piece, list[Box]] = {}
    for key, standing in counters.items():
        drawn, places = arranged(tuple(standing))
        fragments[f"pieces {key}"] = _framed(drawn, frames[key], data_on=key)
        for piece, box in places.items():
            boxes.setdefault(piece, []).append(box.inside(frames[key], frames[key].width / SIZE))
    for piece, drawn, box in drawn_exits(scenario, position.get("exits", []), frames, upright=upright):
        fragments[f"exits {piece.id}"], boxes[piece] = drawn, [box]
        # The editor writes its hint and legend along the edges of the view.
        extent.append(box.grown(SIZE / 5) if slots else box)
    if overlay:
        fragments.update(overlay_fragments(overlay, frames, boxes, {*counters, *marks}))
    return Drawing(fragments, around(extent or [Box(0, 0, 3 * SIZE, SIZE)]))


def board_svg(
    scenario: Scenario,
    position: Position | None = None,
    *,
    overlay: Overlay | None = None,
    language: str | None = None,
    title: bool = True,
    key: bool = True,
    paper: bool = False,
    width: float = 860,
) -> str:
    """A whole SVG picture of the set-up, or of a `position`, at most `width` pixels wide.

    `title` and `key` show the scenario's title, and what terrain and symbols mean; the key of a set-up also lists its
    special rules, unless it is on `paper`, which leaves the table white.
    """
    with using_language(language):
        drawing = draw_board(scenario, position, overlay=overlay)
        ink, heading = INK if paper else PAPER, word(scenario.title)
        x, y, across, down = drawing.bounds
        if across < 3 * SIZE:
            x, across = x - (3 * SIZE - across) / 2, 3 * SIZE
        # Words round the map keep their size on the screen, however large the map is.
        zoom = max(0.8, across / 1200, down / 1500)
        parts = [drawing.flat() or text(tr("This map has no tiles yet."), x + across / 2, y + down / 2, 24, fill=ink)]
        entries = (overlay_key(overlay) if overlay else []) + (map_key(scenario, position) if key else [])
        entries += stand_in_note(scenario)
        if key and not (paper or position):
            entries += rules_key(scenario, across / zoom)
        legend, height = legend_rows(entries, across / zoom, ink)
        if height:
            parts.append(group(legend, x, y + down + 18 * zoom, zoom))
            down += (height + 14) * zoom
        if title and heading:
            parts.append(text(heading, x + 2, y - 32 * zoom, 28 * zoom, width=across, anchor="start", fill=ink))
            y, down = y - 52 * zoom, down + 52 * zoom
        view = Box(x, y, across, down).grown((6 if paper else 24) * zoom)
        table = rect(view, 0 if paper else 12 * zoom, fill="#fff" if paper else TABLE)
        scale = min(0.75, width / view.width, width / view.height)
        return document(table + "".join(parts), view, scale=scale, title=heading)
