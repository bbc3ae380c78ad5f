import base64
import gzip
import json
import math
import random
import re
import struct
import zlib
from itertools import combinations, product

import pytest

import workbench as wb
from tests.support.generated import generated
from workbench.files.tiled.exporting import palette, tmj_text, tmx_text
from workbench.files.tiled.importing import import_map, read_map, read_map_file

GRID = [1, 2, 0, 2, 1, 1]
PICTURES = """<tileset firstgid="1" name="set">
  <tile id="0" type="hill"/>
  <tile id="1"><properties><property name="Terrain" value="Désert"/></properties></tile>
</tileset>"""
GRID_TERRAIN = {(0, 0): "hill", (1, 0): "desert", (0, 1): "desert", (1, 1): "hill", (2, 1): "hill"}


def layer(cells=GRID, attributes="", size='width="3" height="2"'):
    return f'<layer name="ground" {size} {attributes}><data encoding="csv">{",".join(map(str, cells))}</data></layer>'


def tmx(body=None, tilesets=PICTURES, *, axis="y", index="odd", orientation="hexagonal"):
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<map orientation="{orientation}" staggeraxis="{axis}" staggerindex="{index}" width="3" height="2">
{tilesets}
{body or layer()}
</map>""".encode()


def tmj(**fields):
    tileset = {
        "firstgid": 1,
        "tiles": [{"id": 0, "class": "hill"}, {"id": 1, "properties": [{"name": "terrain", "value": "desert"}]}],
    }
    layers = [{"type": "tilelayer", "width": 3, "height": 2, "data": GRID} | fields]
    return json.dumps({"orientation": "hexagonal", "tilesets": [tileset], "layers": layers}).encode()


def packed(cells, compress=bytes):
    return base64.b64encode(compress(struct.pack(f"<{len(cells)}I", *cells))).decode()


def terrain(content, **options):
    return {tile.at: tile.terrain for tile in read_map(content, "m.tmx", **options).scenario.tiles.values()}


def notes(content, **options):
    return [str(note) for note in read_map(content, "m.tmx", **options).notes]


@pytest.mark.parametrize(("axis", "index"), list(product("xy", ["odd", "even"])))
def test_tiles_touch_as_the_hexagons_do(axis, index):
    rng = random.Random(axis + index)
    cells = {cell: number for number, cell in enumerate(rng.sample(list(product(range(-4, 4), repeat=2)), 35), 1)}
    chunks = "".join(
        f'<chunk x="{x}" y="{y}" width="4" height="4">'
        + ",".join(str(cells.get((x + n % 4, y + n // 4), 0)) for n in range(16))
        + "</chunk>"
        for x, y in product((-4, 0), repeat=2)
    )
    body = f'<layer><data encoding="csv">{chunks}</data></layer>'
    scenario = read_map(tmx(body, '<tileset firstgid="0" name="n"/>', axis=axis, index=index), "m.tmx").scenario

    def middle(cell):
        along, across = cell if axis == "y" else cell[::-1]
        return along + (across % 2 == (index == "odd")) / 2, across * math.sqrt(3) / 2

    touching = {
        frozenset(f"n-{cells[each]}" for each in pair)
        for pair in combinations(cells, 2)
        if math.dist(*map(middle, pair)) < 1.01
    }
    assert {frozenset(scenario.tiles[key].terrain for key in edge) for edge in wb.graph(scenario).edges} == touching
    assert len(scenario.tiles) == 35 < len(touching)


@pytest.mark.parametrize(("compression", "compress"), [("", bytes), ("zlib", zlib.compress), ("gzip", gzip.compress)])
def test_base64_with_every_flag_bit(compression, compress):
    data = packed([cell | flag << 28 for cell, flag in zip(GRID, (8, 4, 15, 2, 1, 15), strict=True)], compress)
    body = f'<layer><data encoding="base64" compression="{compression}">\n  {data}\n</data></layer>'
    assert terrain(tmx(body)) == terrain(tmj(data=data, encoding="base64", compression=compression)) == GRID_TERRAIN


def test_other_ways_to_write_the_same_map():
    elements = "".join(f'<tile gid="{cell}"/>' if cell else "<tile/>" for cell in GRID)
    text, hidden = tmx().decode(), layer(attributes='visible="0"')
    for content in (
        tmj(),
        tmx(f"<layer><data>{elements}</data></layer>"),
        tmx(f'<group><group>{hidden}</group></group><layer><data encoding="csv"/></layer>'),
        text.replace("\n", "\r\n").encode("utf-16"),
        ("\n " + text).encode("cp1252"),
        text.replace("<map", '<!DOCTYPE map SYSTEM "map.dtd">\n<map').encode("utf-8-sig"),
    ):
        assert terrain(content) == GRID_TERRAIN


def test_pictures_become_terrain_and_the_rest_is_told():
    tilesets = """<tileset firstgid="1" name="my set">
      <tile id="1"><image source="art\\desert.png"/></tile>
      <tile id="2" class="salt pan"><properties><property name="cover" type="int" value="2"/></properties></tile>
      <tile id="3"><properties><property name="Biome" type="class"><properties>
        <property name="cost" value="1"/><property name="kind" value="Marsh"/>
      </properties></property></properties></tile>
    </tileset><tileset firstgid="9" name="more"><tile id="0" type="oasis">
      <properties><property name="cover" value="lots"/></properties></tile></tileset>"""
    body = layer([1, 2, 3, 4, 9, 0]) + layer([0, 0, 1, 0, 0, 1], 'offsetx="4"')
    content = tmx(body + "<objectgroup><object/><object/></objectgroup><imagelayer/>", tilesets)
    scenario = read_map(content, "m.tmx").scenario
    assert {key: scenario.ground(key)[:2] for key in scenario.tiles} == {
        "A1": ("my-set-0", 0),
        "B1": ("desert-2", 0),
        "C1": ("salt-pan", 2),
        "A2": ("Marsh", 0),
        "B2": ("oasis", 2),
        "C2": ("my-set-0", 0),
    }
    assert notes(content) == [
        "2 objects were left out.",
        "1 image layer was left out.",
        'Layer offsets were left out: "ground".',
        "1 cell has pictures in several layers: only the top terrain was kept.",
        'The properties of "oasis" were left out. cover: Expected a whole number, but found "lots".',
        "Fill in the cover and vehicle access of the new terrain: Marsh, my-set-0 and desert-2.",
    ]


def test_more_pictures_than_a_roster_can_hold():
    content = tmx(layer(range(1, 301), size='width="300" height="1"'), "")
    assert list(terrain(content).values()).count(None) == 300 - (200 - 7)
    assert "the rarest pictures have none" in notes(content)[0]


def test_external_tilesets(tmp_path):
    (tmp_path / "maps").mkdir()
    (tmp_path / "a b.tsx").write_text(PICTURES, encoding="utf-8")
    (tmp_path / "maps" / "c.tsj").write_text(json.dumps(json.loads(tmj())["tilesets"][0] | {"type": "tileset"}))
    for source in ("../a b.tsx", "..\\a b.tsx", "c.tsj", "C:/elsewhere/c.tsj"):
        (tmp_path / "maps" / "m.tmx").write_bytes(tmx(tilesets=f'<tileset firstgid="1" source="{source}"/>'))
        scenario = import_map(tmp_path / "maps" / "m.tmx")
        assert {tile.at: tile.terrain for tile in scenario.tiles.values()} == GRID_TERRAIN
    assert "could not be read" in notes((tmp_path / "maps" / "m.tmx").read_bytes())[0]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", '<tileset name="private"/>'),
        ("a.json", '{"name": "private", "tiles": [{"id": 0, "type": "private"}]}'),
        ("a.xml", '<settings name="private"/>'),
        ("a.tsx", '<tileset><tile id="private"/></tileset>'),
    ],
)
def test_a_map_cannot_show_another_file_nor_tell_that_it_exists(tmp_path, name, content):
    (tmp_path / "m.tmx").write_bytes(tmx(tilesets=f'<tileset firstgid="1" source="{name}"/>'))
    without = read_map_file(tmp_path / "m.tmx")
    (tmp_path / name).write_text(content)
    with pytest.warns(UserWarning) as told:
        assert import_map(tmp_path / "m.tmx") == without.scenario
    assert [str(each.message) for each in told] == [str(note) for note in without.notes]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (tmx(orientation="orthogonal"), "m.tmx, line 2: This map is orthogonal, so its cells do not touch six"),
        (tmx(orientation="isometric"), "is isometric"),
        (tmx(orientation="staggered"), "is isometric"),
        (tmx(axis="z"), "stagger axis"),
        (tmx(layer([1, 2])), 'line 7: The layer "ground" does not hold the 6 cells'),
        (tmx(layer([1, "x", 1, 1, 1, 1])), "line 7: The cells of the layer"),
        (tmx(layer([-1] * 6)), "damaged"),
        (tmx(layer([0] * 6)), "No cell"),
        (tmx(layer(size='width="wide"')), 'line 7: layers › item 1 › width: This cannot be "wide"'),
        (tmx(layer([1] * 5001, size='width="5001" height="1"')), "more than 5000 tiles"),
        (
            tmx("".join(layer(range(n, n + 3000), size='width="50" height="60"') for n in (1, 3001))),
            "different pictures",
        ),
        (tmj(objects=[{}] * 100_000), "Too many entries"),
        (tmx("<layer>"), "line 8: This is not valid XML"),
        (tmx("<group>" * 99), "nested too deeply"),
        (b'<!DOCTYPE map [<!ENTITY a "b">]><map/>', "entities"),
        (PICTURES.encode(), "This is a Tiled tileset"),
        (tmj(x=200_000), "from the origin"),
        (tmj(data="AAAA", encoding="base64", compression="zstd"), '"zstd", which is not read'),
        (tmj(data=packed(GRID, zlib.compress)[:-4], encoding="base64", compression="zlib"), "damaged"),
        (tmj(data=packed([0] * 10**5, zlib.compress), encoding="base64", compression="zlib"), "does not hold"),
        (tmj(width=10**5, height=10**5), "more than 2000000 cells"),
        (tmj()[:-9], "line 1: This is not valid JSON"),
        (b"[" * 10**5, "not a Tiled map"),
        (b"", "not a Tiled map"),
        (b" " * 5_000_001, "too large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_give_the_reason(content, reason):
    with pytest.raises(wb.InputError, match=re.escape(reason)):
        read_map(content, "m.tmx")


def both_formats(scenario):
    return tmx_text(scenario, [b""] * len(palette(scenario))).encode(), tmj_text(scenario, "p.png").encode()


def awkward():
    roster = {"terrain": {"hill": {"cover": 1}, "Désert": {"name": {"fr": "<é>"}}, "010": {"vehicles": "none"}}}
    tiles = {
        "1e3": {"at": (-900, 7), "terrain": "hill", "name": {"en": 'a "b"\n&', "fr": "c"}},
        "<&>": {"at": (0, 0), "cover": 2, "vehicles": "tracked", "label": "12B"},
        "A1": {"at": (1, 0), "terrain": "Désert", "low_cover": 0, "low_cover_from": "same-tile"},
        "no": {"at": (0, 1), "terrain": "010", "vehicles": "all"},
        "x": {"at": (1, 1), "terrain": "unlisted"},
    }
    return wb.Scenario(title="<b>R&D</b>", roster=roster, tiles=tiles)


@pytest.mark.parametrize("seed", [*range(12), None])
def test_export_then_import_keeps_the_map(seed, tmp_path):
    scenario = awkward() if seed is None else generated(seed)
    for content in both_formats(scenario):
        back, told = read_map(content, "m.tmx")
        assert (told, back.title, back.stagger) == ((), scenario.title, scenario.stagger)
        wb.save(back, tmp_path / "back.yaml")
        before, after = (
            [(key, tile.at, tile.name, tile.label, each.ground(key)) for key, tile in each.tiles.items()]
            for each in (scenario, wb.load(tmp_path / "back.yaml"))
        )
        assert after == before
        assert wb.graph(back).edges == wb.graph(scenario).edges
        (tmp_path / "back.yaml").unlink()


def test_a_map_repainted_in_tiled_keeps_its_names(firing_range):
    tree = json.loads(both_formats(firing_range)[1])
    ground = tree["layers"][0].get("chunks", tree["layers"])[0]
    ground["data"] = [palette(firing_range).index("hill") + 1] * len(ground["data"])
    back = read_map(json.dumps(tree).encode(), "m.tmj").scenario
    assert len(back.tiles) == len(ground["data"]) > len(firing_range.tiles)
    assert {back.tiles[key].at for key in firing_range.tiles} == {tile.at for tile in firing_range.tiles.values()}
    assert {tile.terrain for tile in back.tiles.values()} == {"hill"}


def test_overlapping_tiles_are_not_exported():
    with pytest.raises(wb.InputError, match="b lies on another"):
        tmj_text(wb.Scenario(tiles={"a": {"at": (0, 0)}, "b": {"at": (0, 0)}}), "")


ODDITIES = ["", "-1", "0", "1e999", "NaN", "9" * 30, "9" * 5000, "null", "true", "[]", "{}", "[[1]]", '{"a":{}}', "1.5"]
ODDITIES += ['"\\ud800"', '"\\u0000"', '" "', '"a b"', '"' + "x" * 99 + '"', "<a/>", "&#0;", "tile", "group", "name.x"]


def test_damaged_maps_raise_only_our_errors(tmp_path):
    rng = random.Random(0)
    small = awkward().replace(tiles={key: tile for key, tile in awkward().tiles.items() if key != "1e3"})
    zipped = tmj(data=packed(GRID, gzip.compress), encoding="base64", compression="gzip")
    external = tmx(tilesets='<tileset firstgid="1" source="a.tsx"/>')
    samples = [
        re.findall(r'"[\w. ]*"(?=[,}\]:])|[\w.]+|\W', each.decode())
        for each in (*both_formats(small), zipped, external)
    ]
    outcomes = set()
    for _ in range(2500):
        tokens = list(rng.choice(samples))
        words = [index for index, token in enumerate(tokens) if len(token) > 1 or token.isalnum()]
        for _ in range(rng.randint(1, 2)):
            tokens[rng.choice(words)] = rng.choice([*ODDITIES, *(tokens[index] for index in rng.choices(words, k=12))])
        try:
            scenario, told = read_map("".join(tokens).encode(), "m.tmx", folder=tmp_path)
            outcomes.add("read")
            (scenario.model_dump_json() + "".join(map(str, told))).encode()
        except wb.InputError as error:
            outcomes.add("refused")
            assert str(error).startswith("m.tmx")
    assert outcomes == {"read", "refused"}
