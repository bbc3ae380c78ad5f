"""An object names the cell under its middle, wherever Tiled draws that."""

import json

import pytest

import workbench as wb
from tests.support.tiled import BIG, BOX, CASES, SIDE, box_in, ground, instance, objects, shape, write_map
from workbench.files.tiled.importing import read_map_file


@pytest.mark.parametrize("case", CASES)
def test_each_kind_of_object(case, tmp_path):
    body, cell = CASES[case]
    assert box_in(write_map(tmp_path, body)).at == cell


@pytest.mark.parametrize(
    ("attributes", "inner", "cell"),
    [
        (f'x="48" y="64" {BIG}', "<point/>", (1, 2)),
        (f'x="0" y="16" {BIG}', "<text>box</text>", (1, 2)),
        ('x="48" y="49"', "", (1, 2)),
        ('x="48" y="79"', "", (1, 2)),
        ('x="35" y="53"', "", (0, 1)),
        ('x="61" y="53"', "", (1, 1)),
    ],
)
def test_points_text_and_the_tips_of_a_hexagon(attributes, inner, cell, tmp_path):
    assert box_in(write_map(tmp_path, shape(attributes, inner))).at == cell


def test_the_same_in_json(tmp_path):
    marks = {"type": "tileset", "tilewidth": 32, "tileheight": 32, "objectalignment": "top", "tileoffset": {"x": 32}}
    mark = {"type": "tile", "gid": 7, "properties": [{"name": "cover", "value": 2}, {"name": "label", "value": "1A"}]}
    template = {"type": "template", "tileset": {"firstgid": 7, "source": "marks.tsj"}, "object": mark}
    things = [
        {"name": "line", "class": "tile", "x": 0, "y": 0, "polyline": [{"x": 0, "y": 0}, {"x": 128, "y": 80}]},
        {"name": "mark", "template": "mark.tj", "x": -16, "y": 48, "properties": [{"name": "label", "value": "2B"}]},
    ]
    names = {"type": "group", "offsetx": 32, "layers": [{"type": "objectgroup", "objects": things}]}
    grid = {"orientation": "hexagonal", "width": 3, "height": 3, "tilewidth": 32, "tileheight": 32, "hexsidelength": 16}
    for name, tree in {
        "marks.tsj": marks,
        "mark.tj": template,
        "m.tmj": grid | {"layers": [{"data": [1] * 9}, names]},
    }.items():
        (tmp_path / name).write_text(json.dumps(tree))
    tiles = read_map_file(tmp_path / "m.tmj").scenario.tiles
    assert (tiles["line"].at, tiles["mark"].at, tiles["mark"].cover, tiles["mark"].label) == ((2, 1), (1, 2), 2, "2B")


def test_a_layer_that_lies_whole_cells_away_is_read_where_it_is_drawn(tmp_path):
    first = [1] + [0] * (SIDE * SIDE - 1)
    layers = ground(cells=first) + ground('offsetx="48" offsety="24"', first)
    scenario, notes = read_map_file(write_map(tmp_path, layers))
    assert ([tile.at for tile in scenario.tiles.values()], "offsets" in str(notes)) == ([(0, 0), (1, 1)], False)


def test_any_other_offset_is_told_and_its_objects_still_find_their_cell(tmp_path):
    layers = ground(cells=[1] + [0] * (SIDE * SIDE - 1)) + ground('offsety="200"', [0, 1] + [0] * (SIDE * SIDE - 2))
    scenario, notes = read_map_file(write_map(tmp_path, layers + objects(f'<object {BOX} x="48" y="216"/>')))
    assert (scenario.tiles["box"].at, str(notes[0])) == ((1, 0), 'Layer offsets were left out: "ground".')


@pytest.mark.parametrize("content", [None, "<private/>", '{"object": {"name": "private", "type": "tile"}}'])
def test_a_template_that_cannot_be_read_is_named_and_nothing_of_it_is_shown(content, tmp_path):
    path = write_map(tmp_path, instance("other", 'x="16" y="16"'))
    if content:
        (tmp_path / "parts" / "other.tx").write_text(content)
    scenario, notes = read_map_file(path)
    assert 'templates could not be read, so their objects may be missing or misplaced: "other.tx"' in str(notes[1])
    assert "private" not in str((notes, scenario.tiles))


def test_a_damaged_shape_is_refused_with_its_line(tmp_path):
    with pytest.raises(wb.InputError, match=r'line 2: .*polygon › item 2 › y: This cannot be "a"'):
        read_map_file(write_map(tmp_path, "\n" + shape("", '<polygon points="0,0 1,a"/>')))
