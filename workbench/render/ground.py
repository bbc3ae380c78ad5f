"""How each terrain is painted on a square of 200 units. Patterns differ as well as colours, for greyscale."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from workbench.model.scenario import Scenario
from workbench.render.glyphs import disc
from workbench.render.svg import Box, rect, shape, stroke

SIZE = 200

Points = Iterable[tuple[int, int]]


class TerrainArt(NamedTuple):
    art: str
    colour: str


BLANK = TerrainArt("blank", "#e6dfcd")


def _at(points: Points, outline: str) -> str:
    return "".join(f"M{x} {y}{outline}" for x, y in points)


def _lattice(step: int) -> Points:
    rows = enumerate(range(22, 190, step))
    return [(x, y) for row, y in rows for x in range(18 + row % 2 * step // 2, 186, step)]


def _grit(count: int, colour: str) -> str:
    return stroke(_at(((10 + n * n * 37 % 181, 10 + n * 67 % 179) for n in range(count)), "h.1"), colour, 2.6)


def _desert() -> str:
    ripples = _at([(18, 66), (112, 92), (40, 138), (122, 160)], "q14-7 28-1t30-2")
    return _grit(34, "#c7ad74") + stroke(ripples, "#d6bf88", 2)


def _scrub() -> str:
    spots = [(26, 62), (92, 54), (160, 74), (56, 104), (126, 112), (178, 132), (22, 148), (88, 160), (142, 168)]
    tufts = _at(spots, "l-9-8m9 8l-4-13m4 13l3-14m-3 14l9-9")
    return _grit(14, "#aaa267") + stroke(_at(spots, "m-9 2h20"), "#b9b074", 4) + stroke(tufts, "#6f7a3c", 2)


def _dunes() -> str:
    crests = [(10, 72), (104, 62), (56, 116), (8, 162), (106, 156)]
    lee = shape(_at(crests, "q30-30 52-18t34 20q-26-4-40-10t-46 8z"), "#d29f55")
    return lee + stroke(_at(crests, "q30-30 52-18t34 20"), "#a87633", 2) + stroke("M150 108q18-14 38-2", "#c79348", 2)


def _rocks() -> str:
    big, small = [(14, 84), (112, 76), (68, 132), (140, 156)], [(72, 66), (166, 104), (18, 140), (122, 112), (52, 168)]
    body = _at(big, "l6-22 18-9 17 12 5 19-20 5z") + _at(small, "l4-11 11-3 7 9-2 7z")
    shade = _at(big, "m24-31l17 12 5 19-20 5 4-18z") + _at(small, "m15-14l7 9-2 7-7-1z")
    return _grit(20, "#8b806f") + shape(body, "#d6cdbb") + shape(shade, "#958a78") + stroke(body, "#675d4f", 1.6)


def _oasis() -> str:
    water = "M48 128c-8-24 26-36 52-30s58 0 58 26-36 32-62 28-42-4-48-24z"
    pool = shape(water, "#7db4b8", stroke="#e9e2b4", stroke_width=5)
    palms = [(34, 66), (160, 68), (98, 56), (170, 140), (26, 132)]
    fronds = "q-12-9-21 3q10-5 21-3q-5-15-18-13q11 4 18 13q4-16 17-13q-10 4-17 13q14-8 21 5q-10-6-21-5z"
    crowns = shape(_at(palms, fronds), "#3f7040", stroke="#3f7040", stroke_width=2)
    return pool + stroke("M78 122h22m8 12h24", "#dff0ee", 2) + stroke(_at(palms, "q5 14 1 29"), "#76562f", 3.5) + crowns


def _woods() -> str:
    back = [(30, 74), (78, 58), (126, 72), (170, 62)]
    trees = [*back, (52, 118), (104, 112), (156, 120), (26, 160), (82, 162), (134, 164)]
    crowns = _at(trees, "m-11 4a9 9 0 0 1-3-17a10 10 0 0 1 14-9a10 10 0 0 1 14 9a9 9 0 0 1-3 17z")
    return stroke(_at(trees, "v15"), "#5f4426", 4) + shape(crowns, "#5b8a4c", stroke="#2f5530", stroke_width=1.8)


def _hill() -> str:
    contours = (
        ("M12 112C8 62 50 36 104 38s88 30 85 76-40 66-94 64S15 154 12 112z", "#d2a468"),
        ("M36 110C34 76 66 56 106 58s62 22 59 54-30 46-68 44-59-16-61-46z", "#dcb47c"),
        ("M62 106C62 86 82 76 108 78s36 14 34 32-20 26-42 24-38-10-38-28z", "#e7c694"),
    )
    rings = "".join(shape(outline, fill, stroke="#93652f", stroke_width=1.8) for outline, fill in contours)
    return rings + shape("M103 96l9 16H94z", "#7b5224")


def _building() -> str:
    houses = "M18 46h62v30H54v26H18zM120 48h60v48h-60zM24 124h48v40H24zM104 122h34v-8h42v50h-76z"
    shadow = shape(houses, "#8f7b63", transform="translate(5 5)")
    roofs = shape(houses, "#f1e8d6", stroke="#66553f", stroke_width=2)
    details = disc(150, 72, 15) + disc(150, 72, 2) + "M25 53h20v16H25zM31 131h34v26H31zM138 122v42M150 126h20v14h-20z"
    return shadow + roofs + stroke(details, "#a8957a", 1.8)


def _road() -> str:
    bed = stroke("M4 104H196", "#c9b48a", 52, stroke_linecap="butt")
    return _grit(16, "#c7ad74") + bed + stroke("M8 92H192M8 116H192", "#8f7a52", 2.5, stroke_dasharray="16 8")


def _wadi() -> str:
    bed = "M4 78C50 56 80 100 124 84s52-14 72-6v50c-30-12-44 2-76 10S46 108 4 128z"
    stream = stroke("M12 102c40-16 70 22 110 8s46-12 66-6", "#a98c58", 2.5, stroke_dasharray="1 8")
    return shape(bed, "#eee0bb", stroke="#94733f", stroke_width=2) + stream


def _wire() -> str:
    posts = [(x, y) for y in (64, 108, 152) for x in range(24, 190, 30)]
    return stroke("M8 64H192M8 108H192M8 152H192" + _at(posts, "m-5-6l10 12m0-12l-10 12"), "#5d564c", 1.8)


def _trench() -> str:
    line = "M12 84h30v-18h36v18h42v-18h36v18h32M12 146h30v-18h36v18h42v-18h36v18h32"
    return stroke(line, "#e4d3a6", 15) + stroke(line, "#6e5836", 6)


def _repeated(outline: str, step: int = 32, colour: str = "#5a4a32") -> Callable[[], str]:
    return lambda: stroke(_at(_lattice(step), outline), colour, 2, opacity=0.5)


# Each art's painter, its colour, and the words of a terrain's id that call for it.
_NAMED: dict[str, tuple[Callable[[], str], str, str]] = {
    "desert": (_desert, "#eddcb0", "desert sand sable open plain plaine flat"),
    "scrub": (_scrub, "#d5cd97", "scrub broussaille brush bush grass herbe maqui"),
    "dunes": (_dunes, "#ecc782", "dune erg"),
    "rocks": (_rocks, "#b9ae9a", "rock rocky rocher roche rocaille boulder stone pierre cliff falaise"),
    "oasis": (_oasis, "#b7c590", "oasi palm palmier palmeraie well puit"),
    "woods": (_woods, "#a9bd88", "wood woodland forest foret boi bosquet tree arbre grove orchard verger"),
    "hill": (_hill, "#c59558", "hill colline ridge crete mountain montagne jebel djebel escarpment"),
    "building": (_building, "#c9b69b", "building batiment village town ville house maison fort ruin ruine"),
    "road": (_road, "#e6d6ab", "road route track piste runway airstrip airfield"),
    "wadi": (_wadi, "#d3b67e", "wadi oued ravine ravin gully"),
    "wire": (_wire, "#d9cfb4", "wire barbele mine minefield"),
    "trench": (_trench, "#c9b482", "trench tranchee sangar dugout"),
    "water": (_repeated("m-9 0q4-6 9 0t9 0", 32, "#1f5d75"), "#9cc3cc", "water eau sea mer lake lac river riviere"),
    "marsh": (_repeated("m-8 0h16m-8 0v-8m-5 8l-2-6m12 6l2-6"), "#d6dccb", "marsh marai swamp salt sel chott sebkha"),
}
_PLAIN = {
    "hatch": _repeated("m-7 7l14-14", 24),
    "rings": _repeated("m-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0"),
    "chevrons": _repeated("m-8 4l8-8 8 8"),
    "crosses": _repeated("m-6 0h12m-6-6v12"),
    "dashes": _repeated("m-7 0h14", 24),
    "diamonds": _repeated("m0-7l7 7-7 7-7-7z"),
    "bars": _repeated("m-3-6v12m6 0v-12"),
    "arches": _repeated("m-8 4a8 8 0 0 1 16 0"),
}
_COLOURS = ("#dfb99a", "#c3c9a8", "#d9c36f", "#b7bfc0", "#cfa9a0", "#e5d9c3", "#b5a582")
_ART_OF_WORD = {each: art for art, (_, _, words) in _NAMED.items() for each in words.split()}


@lru_cache(maxsize=64)
def _looks(terrains: tuple[str, ...]) -> dict[str, TerrainArt]:
    looks = {name: TerrainArt(name, _NAMED[name][1]) for name in terrains if name in _NAMED}
    plain = 0
    for name in terrains:
        if name in looks:
            continue
        words = re.findall("[a-z]+", unicodedata.normalize("NFD", name.lower()).encode("ascii", "ignore").decode())
        taken = {look.art for look in looks.values()}
        arts = (_ART_OF_WORD.get(each.removesuffix("s")) for each in words)
        if art := next((art for art in arts if art and art not in taken), None):
            looks[name] = TerrainArt(art, _NAMED[art][1])
        else:
            looks[name] = TerrainArt(list(_PLAIN)[plain % len(_PLAIN)], _COLOURS[plain % len(_COLOURS)])
            plain += 1
    return looks


def terrain_looks(scenario: Scenario) -> dict[str, TerrainArt]:
    """A different look for each terrain. An invented one gets the art that its id suggests, or else a pattern."""
    unknown = {tile.terrain for tile in scenario.tiles.values() if tile.terrain} - scenario.roster.terrain.keys()
    return _looks((*scenario.roster.terrain, *sorted(unknown)))


@cache
def painted(look: TerrainArt, *, flipped: bool = False) -> str:
    """The bare square. Flipping some tiles keeps a plain of one terrain from looking stamped."""
    art = _NAMED[look.art][0]() if look.art in _NAMED else _PLAIN[look.art]() if look.art in _PLAIN else ""
    if flipped:
        art = f'<g transform="matrix(-1 0 0 1 {SIZE} 0)">{art}</g>'
    square = Box(0, 0, SIZE, SIZE)
    bevel = rect(square.grown(-4), 4, fill="none", stroke="#fff", stroke_opacity=0.3, stroke_width=2)
    return rect(square.grown(-2), 6, fill=look.colour, stroke="#5f4e36", stroke_width=1.5) + art + bevel
