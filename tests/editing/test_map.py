from collections import Counter

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import workbench as wb
from tests.support.generated import generated
from workbench.editing import layout, tiles
from workbench.editing.removal import losses, remove_tiles
from workbench.editing.renaming import rename
from workbench.editing.starts import blank, generated_map
from workbench.model.references import candidates, references

cells = st.tuples(st.integers(-9, 9), st.integers(-9, 9))


def touching(scenario):
    return {frozenset(edge) for edge in wb.graph(scenario).edges}


def dangling(scenario):
    return [each for each in references(scenario) if each.id not in candidates(scenario, each)]


def test_a_place_holds_one_tile():
    one = tiles.add_tile(blank(), (0, 0), "hill")
    assert one.tiles == {"T1": wb.Tile(at=(0, 0), terrain="hill")}
    with pytest.raises(wb.WorkbenchError, match="already a tile"):
        tiles.add_tile(one, (0, 0))


def test_paint_lays_new_tiles_and_repaints_old_ones(raid):
    painted = tiles.paint(tiles.set_tiles(raid, ["camp"], cover=2), [(0, 0), (-1, 0), (-1, 0), (-2, 0)], "hill")
    assert list(painted.tiles) == [*raid.tiles, "T1", "T2"]
    assert painted.ground("camp") == painted.ground("T2") == raid.ground("ridge")
    assert painted.sides == raid.sides


def test_the_tray_offers_neither_face_of_a_tile_that_is_laid():
    box = blank().roster.replace(tiles={"1A": {"terrain": "hill"}, "1B": {"cover": 1}, "11A": {}})
    laid = tiles.lay_physical_tile(tiles.paint(blank(box), [(0, 0)], "desert"), (0, 0), "1A")
    assert (laid.ground("T1").cover, tiles.unused_labels(laid)) == (3, ["11A"])
    assert tiles.unused_labels(tiles.paint(laid, [(0, 0)], "scrub")) == ["1A", "1B", "11A"]


@settings(max_examples=40)
@given(st.integers(0, 999), cells, cells, st.sampled_from(["left-right", "top-bottom"]))
def test_shifting_mirroring_and_turning_keep_who_touches_whom(seed, start, end, direction):
    scenario = generated(seed)
    shifted = layout.move_tiles(scenario, list(scenario.tiles), start, end)
    mirrored = layout.mirror(shifted, direction)
    turned = layout.set_stagger(mirrored, "rows" if scenario.stagger == "columns" else "columns")
    assert touching(scenario) == touching(shifted) == touching(mirrored) == touching(turned)
    assert (shifted == scenario) == (start == end)
    assert layout.mirror(mirrored, direction) == shifted


def test_mirror_swaps_the_ends(firing_range):
    mirrored = layout.mirror(firing_range, "left-right")
    assert mirrored.tiles["gap"].at[0] > mirrored.tiles["camp"].at[0] > mirrored.tiles["yard"].at[0]


def test_one_tile_swaps_but_a_selection_needs_room(raid):
    swapped = layout.move_tiles(raid, ["camp"], (0, 0), (2, 0))
    assert (swapped.tiles["camp"].at, swapped.tiles["ridge"].at) == ((2, 0), (0, 0))
    with pytest.raises(wb.WorkbenchError, match="in the way"):
        layout.move_tiles(raid, ["camp", "track"], (0, 0), (1, 0))


def test_removing_a_tile_says_what_goes(raid):
    after = remove_tiles(raid, ["camp", "track", "depot", "well", "pass"])
    said = " / ".join(map(str, losses(raid, after))).lower()
    for part in (
        "engineer",
        "with his cards",
        "truck",
        "fuel",
        "marker on well",
        "exit on pass",
        "markers of",
        "victory",
    ):
        assert part in said
    assert after.sides["lrdg"].victory == (wb.Goal(points=2), wb.Goal(demolish=["mast", "bomber"]))
    assert losses(raid, remove_tiles(raid, ["palms"])) == []


@settings(max_examples=60)
@given(st.integers(0, 999), st.randoms(use_true_random=False))
def test_removing_and_renaming_tiles_leave_no_reference_dangling(seed, rng):
    scenario = generated(seed)
    names = rng.sample(list(scenario.tiles), 3)
    assert not dangling(remove_tiles(scenario, names))
    renamed = rename(scenario, ("tiles", names[0]), "Défilé")
    assert not dangling(renamed)
    assert list(renamed.tiles).index("Défilé") == list(scenario.tiles).index(names[0])
    assert rename(renamed, ("tiles", "Défilé"), names[0]) == scenario


@pytest.mark.parametrize(
    ("typed", "reason"), [("track", "already taken"), ("old well", "without spaces"), ("", "one word")]
)
def test_a_bad_new_id_is_refused(raid, typed, reason):
    with pytest.raises(wb.WorkbenchError, match=reason):
        rename(raid, ("tiles", "camp"), typed)


@pytest.mark.parametrize("size", [1, 2, 22, 220])
def test_a_generated_map_is_connected_and_of_the_size_asked(size):
    scenario = generated_map(size, seed=size)
    assert len(tiles.tiles_by_cell(scenario)) == size
    assert nx.is_connected(wb.graph(scenario))
    assert scenario == generated_map(size, seed=size)


def test_a_generated_map_follows_the_mix():
    scenario = generated_map(20, {"desert": 3, "hill": 1, "oasis": 0}, seed=1)
    assert Counter(tile.terrain for tile in scenario.tiles.values()) == {"desert": 15, "hill": 5}
    with pytest.raises(wb.WorkbenchError, match="above zero"):
        generated_map(20, {"desert": 0})
