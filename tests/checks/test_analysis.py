from itertools import combinations

import networkx as nx
import pytest

import workbench as wb
from tests.support.generated import generated
from tests.support.outpost import NO_SCOUT, OUTPOST, changed


def analysis(*changes):
    return wb.check(changed(*changes)).map


def test_islands_and_cut_tiles():
    found = analysis({"tiles.flats": None, "tiles.far": {"at": [9, 9]}})
    assert found.islands == (("camp", "track", "depot", "wadi", "pass"), ("far",))
    assert found.cut_tiles == ("track", "depot")
    assert found.out_of_reach() == ("far",)


def test_ground_out_of_reach_follows_the_rules_of_movement():
    found = analysis(NO_SCOUT, {"lrdg.scouted": ["wadi", "pass"]})
    assert found.out_of_reach("lrdg") == ("track", "depot", "flats", "pass")
    assert (found.reach("lrdg", "engineer"), found.reach("lrdg", "scout")) == (("camp", "wadi"), ())
    assert found.out_of_reach() == ("track", "flats", "pass")
    assert found.distances("lrdg") == {"depot": None, "pass": None}


def test_distances_go_round_what_cannot_be_entered():
    assert analysis().distances("lrdg") == {"depot": 2, "pass": 3}
    assert analysis().distances("italy") == {"depot": 0}
    assert analysis(NO_SCOUT, {"lrdg.scouted": ["wadi", "flats", "depot"]}).distances("lrdg")["depot"] == 3


def test_the_safest_route_takes_cover_but_no_needless_detour():
    assert analysis({"tiles.wadi.cover": 3}).safest_routes("lrdg")["pass"] == ("camp", "wadi", "flats", "pass")
    assert analysis({"tiles.wadi.cover": 3}).safest_routes("lrdg")["depot"] == ("camp", "track", "depot")
    covered = analysis({"tiles.wadi.cover": 4, "tiles.flats.cover": 4})
    assert covered.safest_routes("lrdg")["depot"] == ("camp", "wadi", "flats", "depot")


def test_the_smallest_cut():
    assert len(analysis().smallest_cut("lrdg")) == 2
    assert analysis({"tiles.wadi": None}).smallest_cut("lrdg") == ("track",)
    assert analysis().smallest_cut("italy") == ()


def test_the_smallest_cut_cuts_and_no_smaller_one_does():
    sizes = []
    for seed in range(40):
        scenario = generated(seed, tiles=12)
        found, tiles = wb.check(scenario).map, wb.graph(scenario)
        for side in scenario.sides:
            ground, starts = tiles.subgraph(set(tiles) - set(found.out_of_reach(side))), set(found.starts(side))
            ends = set(found.objectives(side)) & set(ground) - starts - nx.node_boundary(tiles, starts)

            def cuts(some, ground=ground, starts=starts, ends=ends):
                parts = nx.connected_components(ground.subgraph(set(ground) - set(some)))
                return not any(part & starts and part & ends for part in parts)

            if cut := found.smallest_cut(side):
                assert not any(map(cuts, combinations(set(ground) - starts - ends, len(cut) - 1)))
            assert cuts(cut)
            sizes.append(len(cut))
    assert {0, 1, 2, 3} <= set(sizes)


def test_an_unknown_side_or_view_is_refused():
    found = wb.check(OUTPOST).map
    with pytest.raises(wb.WorkbenchError, match='Did you mean "italy"'):
        found.distances("itali")
    with pytest.raises(wb.WorkbenchError, match="chokepoints"):
        found.show("cuts")
