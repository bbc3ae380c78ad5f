"""Small Tiled maps with one object, called `box`, and the cell that each must name.

The hexagons are 32 pixels across. The middle of cell (1, 2) is at (48, 64), and that of (2, 1) at (96, 40).
"""

from workbench.files.tiled.importing import read_map_file

SIDE = 6
GRID = 'tilewidth="32" tileheight="32" hexsidelength="16" staggeraxis="y" staggerindex="odd"'
BOX = 'name="box" type="tile"'
PICTURE = '<tile id="0"{}><image source="mark.png" width="32" height="32"/></tile>'


def tileset(attributes="", inner="", picture="", first='firstgid="100"'):
    size = 'tilewidth="32" tileheight="32" tilecount="1" columns="0"'
    return f'<tileset {first} name="marks" {size} {attributes}>{inner}{PICTURE.format(picture)}</tileset>'


def ground(attributes="", cells=None):
    data = ",".join(map(str, cells or range(1, SIDE * SIDE + 1)))
    return (
        f'<layer name="ground" width="{SIDE}" height="{SIDE}" {attributes}><data encoding="csv">{data}</data></layer>'
    )


def objects(thing, attributes=""):
    return f'<objectgroup name="names" {attributes}>{thing}</objectgroup>'


def shape(attributes, inner=""):
    return ground() + objects(f"<object {BOX} {attributes}>{inner}</object>")


def instance(name, attributes):
    return ground() + objects(f'<object template="parts/{name}.tx" {attributes}/>')


SQUARE = 'width="32" height="32"'
BIG = 'width="96" height="96"'
AT_ORIGIN = f'<object {BOX} x="0" y="0" {SQUARE}/>'
CASES = {
    "rectangle": (shape(f'x="32" y="48" {SQUARE}'), (1, 2)),
    "ellipse": (shape(f'x="0" y="16" {BIG}', "<ellipse/>"), (1, 2)),
    "polygon": (shape('x="88" y="100"', '<polygon points="0,0 -80,0 -80,-72 0,-72"/>'), (1, 2)),
    "polyline": (shape('x="8" y="8"', '<polyline points="0,0 80,20 40,112"/>'), (1, 2)),
    "turned": (shape('x="112" y="8" width="64" height="32" rotation="90"'), (2, 1)),
    "turned back": (shape('x="80" y="72" width="64" height="32" rotation="-90"'), (2, 1)),
    "picture": (tileset() + shape(f'gid="100" x="0" y="112" {BIG}'), (1, 2)),
    "picture of its own size": (tileset() + shape('gid="100" x="30" y="82"'), (1, 2)),
    "flipped picture": (tileset() + shape(f'gid="{100 + (3 << 30)}" x="0" y="112" {BIG}'), (1, 2)),
    "turned picture": (tileset() + shape(f'gid="100" x="0" y="16" {BIG} rotation="90"'), (1, 2)),
    "offset picture": (tileset(inner='<tileoffset x="16" y="-8"/>') + shape(f'gid="100" x="0" y="112" {BIG}'), (2, 1)),
    "class of the picture": (
        tileset(picture=' type="tile"') + ground() + objects(f'<object name="box" gid="100" x="32" y="80" {SQUARE}/>'),
        (1, 2),
    ),
    "layer offset": (ground() + objects(AT_ORIGIN, 'offsetx="32" offsety="48"'), (1, 2)),
    "group offsets": (
        ground() + '<group offsetx="40"><group offsety="24">' + objects(AT_ORIGIN, 'offsetx="40"') + "</group></group>",
        (2, 1),
    ),
    "ground offset": (ground('offsetx="-32" offsety="-48"') + objects(AT_ORIGIN), (1, 2)),
    "all in one group": (f'<group offsetx="70" offsety="50">{ground()}{objects(AT_ORIGIN)}</group>', (0, 0)),
    "template": (instance("big", 'x="0" y="16"'), (1, 2)),
    "template overridden": (instance("big", f'x="80" y="24" {SQUARE}'), (2, 1)),
    "template of a polygon": (instance("turned", 'x="112" y="8"'), (2, 1)),
    "template of a picture": (instance("picture", 'x="96" y="112"'), (1, 2)),
}
CASES |= {
    f"aligned {corner}": (tileset(f'objectalignment="{corner}"') + shape(f'gid="100" x="{x}" y="{y}" {BIG}'), (1, 2))
    for vertical, y in (("top", 16), ("", 64), ("bottom", 112))
    for horizontal, x in (("left", 0), ("", 48), ("right", 96))
    for corner in [vertical + horizontal or "center"]
}
PARTS = {
    "big.tx": f"<template><object {BOX} {BIG}/></template>",
    "turned.tx": f'<template><object {BOX} rotation="90"><polygon points="0,0 64,0 64,32 0,32"/></object></template>',
    "picture.tx": f'<template><tileset firstgid="1" source="../marks.tsx"/><object {BOX} gid="1" {BIG}/></template>',
    "../marks.tsx": tileset('objectalignment="bottomright"', first=""),
}


def write_map(folder, body, grid=GRID, tilesets='<tileset firstgid="1" name="t" tilewidth="32" tileheight="32"/>'):
    (folder / "parts").mkdir(exist_ok=True)
    for name, text in PARTS.items():
        (folder / "parts" / name).write_text(text)
    head = f'<map version="1.8" orientation="hexagonal" width="{SIDE}" height="{SIDE}" {grid}>'
    (folder / "map.tmx").write_text(f"{head}{tilesets}{body}</map>")
    return folder / "map.tmx"


def box_in(path):
    return read_map_file(path).scenario.tiles["box"]
