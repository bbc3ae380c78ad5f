"""Single things as whole SVG pictures, for trays, hands and legends. `size` is a height in pixels."""

from workbench.model.names import terrain_name
from workbench.model.scenario import Scenario
from workbench.model.tile import Tile, ground_of
from workbench.render.exits import exit_arrow
from workbench.render.glyphs import glyph
from workbench.render.ground import BLANK, SIZE, painted, terrain_looks
from workbench.render.palette import side_style
from workbench.render.svg import Box, document
from workbench.render.tiles import cover_shield, marker, tile_face
from workbench.text.messages import word


def _picture(content: str, view: Box, size: float, title: object = "") -> str:
    return document(content, view, scale=size / view.height, title=word(title))


def exit_svg(scenario: Scenario, side: str, *, size: float = 44) -> str:
    return _picture(exit_arrow((4, 22), (56, 22), side_style(scenario, side)), Box(0, 0, 60, 44), size)


def marker_svg(scenario: Scenario, side: str, *, controlled: bool = False, size: float = 28) -> str:
    return _picture(marker(side_style(scenario, side), 14, 14, controlled=controlled), Box(0, 0, 28, 28), size)


def terrain_face(scenario: Scenario, terrain: str | None) -> str:
    """The terrain's art, with a cover shield large enough to read on a swatch."""
    ground = ground_of(Tile(at=(0, 0), terrain=terrain), scenario.roster.terrain, {})
    cover = f'<g transform="scale(2.4)">{cover_shield(ground._replace(low_cover=None), 65, 20)}</g>'
    return painted(terrain_looks(scenario).get(terrain or "", BLANK)) + cover


def terrain_svg(scenario: Scenario, terrain: str | None, *, size: float = 44) -> str:
    return _picture(terrain_face(scenario, terrain), Box(0, 0, SIZE, SIZE), size, terrain_name(scenario, terrain or ""))


def physical_tile_svg(scenario: Scenario, label: str, *, size: float = 64) -> str:
    """One face of a tile that the roster lists."""
    ground = ground_of(Tile(at=(0, 0), label=label), scenario.roster.terrain, scenario.roster.tiles)
    face = tile_face(terrain_looks(scenario).get(ground.terrain or "", BLANK), ground, "", label)
    return _picture(face, Box(0, 0, SIZE, SIZE), size, label)


def glyph_svg(name: str, *, colour: str = "currentColor", size: float = 16) -> str:
    """The picture of an action (by its name), or of `glyphs.card_picture`."""
    return _picture(glyph(name, 0, 0, 24, colour), Box(-13, -13, 26, 26), size)
