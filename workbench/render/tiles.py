"""A tile with what is printed on it, and the markers that lie on it."""

from functools import lru_cache

from workbench.model.tile import Ground
from workbench.render.glyphs import glyph
from workbench.render.ground import TerrainArt, painted
from workbench.render.marked import border, signs
from workbench.render.palette import DANGER, INK, PAPER, SideStyle
from workbench.render.svg import Box, circle, group, rect, shape, stroke, text, text_width, wrap
from workbench.text.messages import tr


def shield(value: str, x: float, y: float, size: float, *, fill: str = INK, ink: str = PAPER) -> str:
    """A shield `size` high and centred on (x, y), for a cover or a defence."""
    body = shape("M0-17q7 4 15 4V1Q15 12 0 18-15 12-15 1V-13q8 0 15-4z", fill, stroke=ink, stroke_width=1.6)
    return group(body + text(value, 0, 0, 20 if len(value) < 3 else 14, width=26, fill=ink), x, y, size / 35)


def cover_shield(ground: Ground, x: float, y: float) -> str:
    """The cover, with the lower cover (C5) on a smaller shield at its foot."""
    if not ground.cover and ground.low_cover is None:
        return group(shield("0", x, y, 30, fill=PAPER, ink=INK), opacity=0.6)
    if ground.low_cover is None:
        return shield(str(ground.cover), x, y, 32)
    return shield(str(ground.cover), x, y, 32) + shield(str(ground.low_cover), x - 25, y + 2, 24, fill=PAPER, ink=INK)


def access_sign(vehicles: str, x: float, y: float) -> str:
    """A road sign for ground that is not open to all vehicles (V5)."""
    if vehicles == "tracked":
        return rect(Box(x - 14, y - 10, 28, 20), 6, fill=INK, stroke=PAPER) + glyph("tracks", x, y, 19, PAPER)
    bar = stroke(f"M{x - 8:g} {y - 8:g}l16 16", DANGER, 2.6)
    return circle(x, y, 12.5, fill=PAPER, stroke=DANGER, stroke_width=2.6) + glyph("truck", x, y, 10.5, INK) + bar


def marker(style: SideStyle, x: float, y: float, *, controlled: bool) -> str:
    """Scouted is an eye on paper; controlled is a flag on the side's colour."""
    fill, ink = (style.colour, PAPER) if controlled else (PAPER, style.colour)
    body = rect(Box(x - 12, y - 12, 24, 24), 12 if style.round else 1, fill=fill, stroke=style.colour, stroke_width=2.4)
    return body + glyph("control" if controlled else "recon", x, y, 16, ink)


def _name_plate(name: str, room: float) -> str:
    """A long name takes two lines rather than lose its end, which is often what sets it apart."""
    length = text_width(name, 22)
    lines = wrap(name, 22, length * 0.6, 2, bold=True) if length > room * 1.8 else [name]
    size, heights = (14, (13, 27)) if len(lines) > 1 else (22, (19.5,))
    width = min(room, max((text_width(line, size) for line in lines), default=0) * 0.88)
    written = (text(line, 13, y, size, width=width, anchor="start") for line, y in zip(lines, heights, strict=False))
    return rect(Box(7, 6, width + 12, 28), 4, fill=PAPER, fill_opacity=0.82) + "".join(written)


@lru_cache(maxsize=2048)
def tile_face(
    look: TerrainArt,
    ground: Ground,
    name: str,
    label: str | None,
    *,
    flipped: bool = False,
    marked: tuple[str, ...] = (),
    occupied: bool = False,
) -> str:
    """The signs of `marked` ground keep clear of the counters of an `occupied` tile."""
    parts = [painted(look, flipped=flipped), border(marked[0]) if marked else "", cover_shield(ground, 178, 20)]
    if name:
        parts.append(_name_plate(name, 138 if ground.low_cover is None else 122))
    right = 193.0
    if ground.vehicles != "all":
        parts.append(access_sign(ground.vehicles, 180, 181))
        right = 163
    if label:
        width = min(76, text_width(label, 17)) + 10
        parts.append(rect(Box(right - width, 171, width, 22), 3, fill=PAPER, stroke=INK, stroke_width=1.4))
        parts.append(text(label, right - width / 2, 182, 17, width=width - 8))
        right -= width + 2
    if marked:
        parts.append(signs(marked, right if occupied else None))
    return "".join(parts)


def access_words(vehicles: str) -> str:
    return tr("Tracked vehicles only") if vehicles == "tracked" else tr("No vehicles")


def cover_words(ground: Ground) -> str:
    if ground.low_cover is None:
        return tr("cover {cover}", cover=ground.cover)
    if ground.low_cover_from == "same-tile":
        return tr("cover {cover} ({low} from the same tile)", cover=ground.cover, low=ground.low_cover)
    return tr("cover {cover} ({low} from the same terrain)", cover=ground.cover, low=ground.low_cover)
