"""Print and play: the tiles, cards, counters and markers of one scenario, on pages to cut out."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import Any, NamedTuple

from workbench.model.goal import within
from workbench.model.names import tile_name, track_name
from workbench.model.scenario import Scenario
from workbench.render.cards import CARD, card_face, track_face, track_markers, vehicle_face
from workbench.render.components import actions_of, card_counts
from workbench.render.counters import HEIGHT, WIDTH, counter_face
from workbench.render.exits import exit_arrow
from workbench.render.glyphs import glyph
from workbench.render.ground import BLANK, SIZE, terrain_looks
from workbench.render.marked import marks_by_tile, sign
from workbench.render.palette import GOLD, INK, PAPER, side_style
from workbench.render.pieces import (
    objective_counter,
    setup_position,
    soldier_counter,
    structure_counter,
    token_counter,
    vehicle_counter,
)
from workbench.render.svg import Box, circle, document, group, rect, text
from workbench.render.tiles import marker, tile_face
from workbench.text.errors import WorkbenchError
from workbench.text.messages import msg, tr, word

MOST_PAGES = 100
_MARGIN = 7
"""Millimetres that printers may not reach."""
_COUNTER = Box(-4, -4, WIDTH + 8, HEIGHT + 8)
_MARKER = Box(-15, -15, 30, 30)

Copies = Iterator[tuple[str, int]]


class Paper(NamedTuple):
    name: str
    width: float
    height: float


PAPERS = {"a4": Paper("a4", 210, 297), "letter": Paper("us-letter", 215.9, 279.4)}


def _tiles(scenario: Scenario) -> Copies:
    looks = terrain_looks(scenario)
    for index, (key, tile) in enumerate(scenario.tiles.items()):
        ground, name = scenario.ground(key), word(tile_name(scenario, key))
        yield tile_face(looks.get(ground.terrain or "", BLANK), ground, name, tile.label, flipped=index % 2 == 1), 1


def _thresholds(scenario: Scenario, track: str) -> set[int]:
    """The values of a track that some goal asks for."""
    goals = [
        *(goal for side in scenario.sides.values() for goal in side.victory),
        *(way.opens for way in scenario.exits),
        *(event.condition for event in scenario.events.values()),
        *(modifier.condition for modifier in scenario.modifiers.values()),
    ]
    return {part.track[track] for goal in goals if goal for part in within(goal) if part.track and track in part.track}


def _cards(scenario: Scenario) -> Copies:
    for side, placed in scenario.sides.items():
        yield from ((card_face(scenario, side, key), count) for key, count in card_counts(scenario, side).items())
        yield from ((vehicle_face(scenario, side, key), 1) for key in placed.vehicles)
    for key, track in scenario.tracks.items():
        yield track_face(word(track_name(scenario, key)), track.start, _thresholds(scenario, key)), 1


def _counters(scenario: Scenario) -> Copies:
    counters = [structure_counter(scenario, key) for key in scenario.structures]
    counters += [objective_counter(tile, points) for tile, points in scenario.objectives.items()]
    counters += [token_counter(scenario, key) for key in scenario.tokens]
    for side, placed in scenario.sides.items():
        counters += [soldier_counter(scenario, side, key) for key in placed.soldiers]
        counters += [vehicle_counter(scenario, side, key) for key in placed.vehicles]
    yield from ((counter_face(counter), 1) for counter in counters)
    plate = rect(Box(0, 0, WIDTH, HEIGHT), 4, fill=PAPER, stroke=INK)
    for side, _ in dict.fromkeys((way.side, way.tile) for way in scenario.exits):
        arrow = group(exit_arrow((0, 0), (60, 0), side_style(scenario, side)), 12, 15, 0.6)
        yield plate + arrow + text(tr("Exit"), WIDTH / 2, 33.5, 11, width=WIDTH - 6), 1
    label = text(tr("Initiative"), WIDTH / 2, 33.5, 11, width=WIDTH - 6)
    yield plate + glyph("navigate", WIDTH / 2, 15, 22, INK) + label, 1


def _markers(scenario: Scenario) -> Copies:
    for side, placed in scenario.sides.items():
        style = side_style(scenario, side)
        controls = any(action.name == "control" for action in actions_of(scenario, side))
        yield marker(style, 0, 0, controlled=False), len(scenario.tiles)
        yield marker(style, 0, 0, controlled=True), len(scenario.tiles if controls else placed.controlled)
    disc = circle(0, 0, 12.5, fill=GOLD, stroke=INK, stroke_width=1.2)
    yield disc + glyph("pinned", 0, 0, 18, INK), sum(len(placed.soldiers) for placed in scenario.sides.values())
    kinds = (scenario.army(side).vehicles.get(key) for side, each in scenario.sides.items() for key in each.vehicles)
    yield disc + glyph("cross", 0, 0, 15, INK), sum(kind.integrity for kind in kinds if kind)


def _rule_markers(scenario: Scenario) -> Copies:
    """Signs are markers, and not printed on the tiles, so that they can be lifted when their rule ends."""
    for tile, marks in marks_by_tile(scenario, setup_position(scenario)).items():
        yield from ((sign(sort, 0, 0, 25), 1) for sort in marks.sorts if tile in scenario.tiles)
    pointer = circle(0, 0, 12.5, fill=INK) + circle(0, 0, 6, fill=PAPER)
    for key, track in scenario.tracks.items():
        yield pointer, track_markers(track.start, _thresholds(scenario, key))


def kit_pages(scenario: Scenario, paper: Paper, title: str) -> dict[str, Any]:
    """What `templates/kit.typ` lays out: each different picture once, and pages that list them by index."""
    note = [tr("stand-in values")] if scenario.roster.stand_in else []
    markers = chain(_markers(scenario), _rule_markers(scenario))
    pictures: list[str] = []
    pages: list[dict[str, Any]] = []
    for heading, things, view, width, height in (
        (tr("Tiles"), _tiles(scenario), Box(0, 0, SIZE, SIZE), 90, 90),
        (tr("Cards"), _cards(scenario), CARD, 63, 88),
        (tr("Counters"), _counters(scenario), _COUNTER, 26, 19),
        (tr("Markers: scouted, controlled, suppressed, damage"), markers, _MARKER, 15, 15),
    ):
        margin = _MARGIN if height > 50 else 2 * _MARGIN
        across, down = int((paper.width - 2 * margin) // width), int((paper.height - 2 * margin) // height)
        copies: Counter[str] = Counter()
        for face, count in things:
            copies[face] += count
        if len(pages) + copies.total() / (across * down) > MOST_PAGES:
            raise WorkbenchError(msg("Print and play would take more than {limit} pages.", limit=MOST_PAGES))
        items = [index for index, count in enumerate(copies.values(), len(pictures)) for _ in range(count)]
        pictures += [document(face, view) for face in copies]
        caption = " · ".join([title, heading, *note, tr("Print at 100% and cut along the marks.")])
        grid = {"caption": caption, "width": width, "height": height, "across": across, "down": down}
        for start in range(0, len(items), across * down):
            pages.append(grid | {"items": items[start : start + across * down]})
    return {"pages": pages, "pictures": pictures}
