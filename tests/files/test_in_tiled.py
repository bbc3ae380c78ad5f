"""With the Tiled editor itself: it reads what we write, we read what it writes, and it draws objects where we say."""

import os
import shutil
import subprocess

import numpy as np
import pytest
from matplotlib.image import imread, imsave

import workbench as wb
from tests.support.tiled import CASES, GRID, SIDE, box_in, shape, write_map

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not shutil.which("tiled") and os.environ.get("CI") != "true", reason="needs Tiled"),
]


@pytest.fixture
def run(tmp_path):
    def run(*words):
        own = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"), str(tmp_path))
        environment = os.environ | own | {"QT_QPA_PLATFORM": "offscreen", "LC_ALL": "C.UTF-8"}
        result = subprocess.run(words, cwd=tmp_path, env=environment, capture_output=True, text=True, check=False)
        assert result.returncode == 0, result.stderr

    return run


def tiles_of(scenario):
    return {key: (tile.at, tile.name, tile.label, scenario.ground(key)) for key, tile in scenario.tiles.items()}


@pytest.mark.parametrize("stagger", ["rows", "columns"])
@pytest.mark.parametrize(("ours", "theirs"), [("tmx", "tmx"), ("tmx", "json"), ("tmj", "tmx"), ("tmj", "json")])
def test_a_map_comes_back_from_tiled_as_it_went(ours, theirs, stagger, raid, run, tmp_path):
    far = {"Défilé": {"at": (-20, -3), "name": {"fr": "Défilé <n° 1>"}, "cover": 2}} if stagger == "columns" else {}
    scenario = raid.replace(stagger=stagger, tiles=raid.tiles | far)
    wb.export(scenario, tmp_path / f"ours.{ours}")
    run("tiled", "--export-map", theirs, f"ours.{ours}", f"theirs.{theirs}")
    back = wb.import_map(tmp_path / f"theirs.{theirs}")
    assert (tiles_of(back), back.title, back.stagger) == (tiles_of(scenario), scenario.title, stagger)


def painted(folder, width=32, height=32):
    """A tileset whose pictures are told apart by their red. Each is a dot, so that none covers another."""
    dots = np.zeros((height, width * SIDE * SIDE, 4), np.uint8)
    for index in range(SIDE * SIDE):
        x, y = index * width + width // 2, height // 2
        dots[y - 2 : y + 3, x - 2 : x + 3] = index * 5, 0, 0, 255
    imsave(folder / "dots.png", dots)
    imsave(folder / "mark.png", np.full((32, 32, 4), 255, np.uint8))
    size = f'tilewidth="{width}" tileheight="{height}"'
    return f'<tileset firstgid="1" name="t" {size}><image source="dots.png"/></tileset>'


def drawn(run, folder, *layers):
    # The rasterizer reads no templates, so Tiled first writes them out.
    run("tiled", "--export-map", "tmx", "--detach-templates", "map.tmx", "detached.tmx")
    for layer in layers:
        run("tmxrasterizer", "--no-smoothing", "--show-layer", layer, "detached.tmx", "drawn.png")
        yield imread(folder / "drawn.png")


def cell_of(pixel):
    return divmod(round(pixel[0] * 255 / 5), SIDE)[::-1]


@pytest.mark.parametrize("case", CASES)
def test_tiled_draws_each_object_on_the_cell_that_it_names_and_its_json_says_the_same(case, run, tmp_path):
    body, cell = CASES[case]
    write_map(tmp_path, body, tilesets=painted(tmp_path))
    names, ground = drawn(run, tmp_path, "names", "ground")
    outline, dots = np.argwhere(names[..., 3] > 0), np.argwhere(ground[..., 3] == 1)
    middle = (outline.min(axis=0) + outline.max(axis=0)) / 2
    y, x = dots[np.linalg.norm(dots - middle, axis=1).argmin()]
    assert cell_of(ground[y, x]) == cell
    run("tiled", "--export-map", "json", "map.tmx", "map.tmj")
    assert box_in(tmp_path / "map.tmj").at == cell


@pytest.mark.parametrize("index", ["odd", "even"])
@pytest.mark.parametrize("axis", "xy")
def test_our_grid_is_the_one_that_tiled_draws(axis, index, run, tmp_path):
    grid = GRID.replace('"y"', f'"{axis}"').replace("odd", index).replace('"32"', '"15"').replace('"16"', '"6"')
    tilesets = painted(tmp_path, 15, 15)
    write_map(tmp_path, shape(""), grid, tilesets)
    [picture] = drawn(run, tmp_path, "ground")
    for y, x in np.argwhere(picture[..., 3] == 1)[::13]:
        column, row = cell_of(picture[y, x])
        at = (column + (index == "even"), row) if axis == "x" else (column, row + (index == "even"))
        assert box_in(write_map(tmp_path, shape(f'x="{x + 0.5}" y="{y + 0.5}"'), grid, tilesets)).at == at
