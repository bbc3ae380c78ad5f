import networkx as nx
import pytest

import workbench as wb
from tests.support.generated import generated
from tests.support.positions import row, scenario
from workbench.model.grid import centre


def places(*cells, **fields):
    return scenario(tiles={f"{column},{line}": {"at": [column, line]} for column, line in cells}, **fields)


@pytest.mark.parametrize(
    ("tile", "touches"),
    [
        ("0,0", {"-1,0", "1,0", "-1,-1", "0,-1", "-1,1", "0,1"}),
        ("0,-1", {"-1,-1", "1,-1", "0,-2", "1,-2", "0,0", "1,0"}),
    ],
)
def test_odd_rows_sit_half_a_tile_to_the_right(tile, touches):
    block = places(*((column, line) for column in range(-2, 3) for line in range(-2, 3)))
    assert set(wb.graph(block)[tile]) == touches


@pytest.mark.parametrize("seed", range(20))
def test_tiles_touch_exactly_when_their_squares_share_an_edge(seed):
    drawn = generated(seed)
    centres = {name: centre(tile.at, drawn.stagger) for name, tile in drawn.tiles.items()}
    near = {
        frozenset((one, other))
        for one, (x, y) in centres.items()
        for other, (u, v) in centres.items()
        if one != other and abs(x - u) <= 1 and abs(y - v) <= 1
    }
    assert set(map(frozenset, wb.graph(drawn).edges)) == near


@pytest.mark.parametrize("seed", range(20))
def test_a_map_and_its_column_staggered_mirror_have_the_same_adjacency(seed):
    rows = generated(seed, options=False)
    mirror = {name: tile.replace(at=tile.at[::-1]) for name, tile in rows.tiles.items()}
    assert nx.utils.edges_equal(wb.graph(rows).edges, wb.graph(rows.replace(tiles=mirror, stagger="columns")).edges)


def test_the_ground_open_to_each_mover():
    strip = scenario(tiles=row("desert", "dunes", "hill", {"terrain": "hill", "vehicles": "all"}))
    ground = {mover: "".join(wb.graph(strip, mover=mover)) for mover in ("foot", "tracked", "wheeled")}
    assert ground == {"foot": "abcd", "tracked": "abd", "wheeled": "ad"}
    assert wb.graph(strip).nodes["b"] == {"at": (1, 0), "terrain": "dunes", "cover": 1, "vehicles": "tracked"}
    with pytest.raises(wb.WorkbenchError, match="wheeled"):
        wb.graph(strip, mover="camel")
