import pytest

import workbench as wb
from tests.support.widgets import live_widgets
from workbench.editing.fields import set_value
from workbench.editing.starts import blank
from workbench.game.odds import setup_odds
from workbench.render.board import draw_board
from workbench.render.palette import TONES

GUNNER, TRUCK = "camp/soldier lrdg gunner", "camp/vehicle lrdg truck"


def test_a_stroke_is_one_step_of_undo(designer):
    me = designer().paint((0, 0), (1, 0), (-1, 0))
    me.key("6").paint((1, 0), (2, 0))
    assert [tile.terrain for tile in me.scenario.tiles.values()] == ["desert", "hill", "desert", "hill"]
    assert len(me.key("ctrl+z").drawn("tiles")) == 3
    assert me.key("ctrl+z").scenario == blank()
    assert not me.editor.unsaved
    assert len(me.key("ctrl+y").use("redo").drawn("tiles")) == 4
    assert "Unsaved" in me.text("bar")


def test_a_selection_moves_with_what_stands_on_it(designer, raid):
    me = designer(raid).click("camp").click("track", adding=True).drag("camp", (0, -2))
    assert [me.scenario.tiles[name].at for name in ("camp", "track")] == [(0, -2), (1, -2)]
    assert me.scenario.sides == raid.sides
    me.drag("camp", "ridge", refused="in the way")
    assert me.key("ctrl+z").scenario == raid


def test_removing_a_tile_asks_only_if_something_would_go_with_it(designer, raid):
    me = designer(raid).click("palms").key("delete")
    assert "palms" not in me.scenario.tiles
    me.key("e").paint("wadi", "flats")
    assert "saboteur (Long Range Desert Group), with his cards" in me.text("dialog")
    assert "wadi" in me.key("escape").scenario.tiles
    me.paint("wadi", "flats").use("answer remove")
    assert not {"wadi", "flats", "saboteur"} & {*me.scenario.tiles, *me.scenario.sides["lrdg"].units}


def test_the_tile_inspector(designer, raid):
    me = designer(raid).click("camp").use("rename_tile camp", "Old camp")
    assert me.scenario.sides["lrdg"].vehicles["truck"].tile == "Old-camp"
    me.use("set_label Old-camp", "12B").use("set_each cover", 2).use("set_each low_cover", 1)
    me.use("set_each vehicles", "tracked").use("set_each cover", -1, refused="cannot be negative")
    assert me.scenario.ground("Old-camp") == ("desert", 2, 1, "same-terrain", "tracked")
    me.use("rename_tile Old-camp", "track", refused="already taken")
    assert me.key("ctrl+a").use("set_each terrain", "hill").scenario.ground("flats").cover == 3


def test_the_tray_offers_the_physical_tiles_that_are_left(designer):
    me = designer().use("show_tab roster").use("show_page tiles").use("add_entry roster tiles", {"name": "1A 1B 2A"})
    me.use("set_value roster tiles 1B terrain", "hill").use("show_tab map").drop("label 1B", (0, 0))
    assert me.scenario.ground("T1").cover == 3
    assert [key for key in me.acts() if key.startswith("hold label")] == ["hold label 2A"]


def test_a_soldier_dropped_on_a_vehicle_or_its_crew_takes_a_seat(designer, raid):
    me = designer(raid).drag(GUNNER, "camp/soldier lrdg scout")
    assert me.scenario.sides["lrdg"].vehicles["truck"].crew["gun"] == "gunner"
    me.drop("soldier lrdg sergeant", TRUCK, refused="no free seat")
    me.drag(GUNNER, "road/vehicle italy medium-tank")
    assert me.scenario.sides["lrdg"].units["gunner"].tile == "road"
    me.drop("soldier lrdg sergeant", (9, 9), refused="no tile there")


def test_placing_a_soldier_offers_his_cards(designer):
    me = designer().paint((0, 0)).use("hold soldier lrdg scout").click("T1")
    assert "no cards yet" in me.text("inspector")
    side = me.use("add_cards lrdg scout 2").scenario.sides["lrdg"]
    assert (side.deck, side.supply) == ({"scout": 2}, {"scout": 2})


def test_arrivals_exits_and_markers(designer, raid):
    me = designer(raid).click(GUNNER).use("set_value sides lrdg units gunner suppressed", True)
    me.use("set_arrival sides lrdg units gunner", "on-play")
    me.click(TRUCK).use("set_arrival sides lrdg vehicles truck", "round")
    me.use("set_value sides lrdg vehicles truck enters", 4).use("set_crew lrdg truck back", "")
    ours = me.scenario.sides["lrdg"]
    assert (ours.units["gunner"].enters, ours.vehicles["truck"].enters, ours.units["engineer"].enters) == (
        "on-play",
        4,
        4,
    )
    me.use("show_side italy").drop("exit italy", "fort").use("let_all_flee 1", False).use("let_flee 1 scout", True)
    me.use("add_condition italy exits 1 opens", "survive").drag("fort/exit 1", "gate")
    assert me.scenario.exits[1] == wb.Exit(tile="gate", side="italy", units=["scout"], opens={"survive": 8})
    me.use("hold marker italy controlled").paint("well", (9, 9), "depot")
    assert me.scenario.sides["italy"].controlled == ("well", "depot")


def test_a_finding_lights_its_tiles_and_its_mend_is_one_step(designer, firing_range):
    me = designer(firing_range)
    me.editor.scenario = split = firing_range.replace(tiles=firing_range.tiles | {"far": {"at": (5, 0)}})
    finding = next(each for each in wb.check(split).findings if each.code == "disconnected-map")
    assert finding.message in me.text("findings")
    show, mend = (
        next(key for key in me.acts() if key.startswith(f"{verb} disconnected")) for verb in ("show_finding", "mend")
    )
    assert me.use(show).drawn("tints") == set(finding.tiles)
    assert finding.message not in me.use(mend).text("findings")
    assert me.key("ctrl+z").scenario == split


def test_range_ground_and_odds_overlays(designer, raid):
    me = designer(raid).click("camp").use("show_overlay", "range")
    assert ">6<" in next(
        drawn for key, drawn in me.board.fragments.items() if key.startswith("labels") and "fort" in key
    )
    assert len(me.use("show_overlay", "adjacency").drawn("lines")) == wb.graph(raid).number_of_edges()
    me.use("show_overlay", "ground").use("show_subject", "tracked")
    assert len(me.drawn("lines")) == wb.graph(raid, mover="tracked").number_of_edges()
    me.use("show_subject", "vehicle lrdg truck")
    tints = {tile: me.board.fragments[f"tints {tile}"] for tile in raid.tiles}
    assert {tile for tile in tints if TONES["bad"] in tints[tile]} == {"ridge", "radio", "dunes", "fort", "knoll"}
    me.use("show_overlay", "odds").use("select_piece", "soldier lrdg gunner")
    picture = "".join(me.board.fragments.values())
    assert all(str(shot.sum) in picture for shot in setup_odds(raid, "lrdg", "gunner"))
    assert "19%" in picture


def test_a_shot_that_may_miss_is_never_marked_as_certain(designer, raid):
    deadly = set_value(raid, ("roster", "sides", "lrdg", "cards", "gunner", "actions"), ["strafe 20"])
    assert any(0.995 < shot.chance < 1 for shot in setup_odds(deadly, "lrdg", "gunner"))
    me = designer(deadly).use("show_overlay", "odds").use("select_piece", "soldier lrdg gunner")
    picture = "".join(me.board.fragments.values())
    assert ">99%<" in picture and ">100%<" not in picture


@pytest.mark.parametrize("view", ["islands", "chokepoints", "out-of-reach", "distances", "routes"])
def test_each_map_analysis_has_a_legend(designer, raid, view):
    me = designer(raid)
    assert not me.board._legend
    assert me.use("show_overlay", view).board._legend


def test_200_selections_leave_the_number_of_live_widgets_flat(designer, raid):
    before = live_widgets()
    me = designer(raid)
    opened = live_widgets()
    places = [*raid.tiles, GUNNER, TRUCK, "pass/exit 0", "depot/structure fuel", "well/objective well"]
    shown = set()
    for number in range(200):
        shown.add(me.click(places[number % len(places)]).text("inspector"))
        assert live_widgets() == opened
    assert len(shown) == len(places)
    me.editor.close()
    assert live_widgets() == before


def test_an_edit_draws_no_hidden_tab(designer, raid):
    me = designer(raid).use("show_tab decks")
    board, page = me.board.fragments, me.use("set_cards lrdg deck scout", 1).panels["page"].html
    assert me.board.fragments is board
    me.use("show_tab map").click(GUNNER).use("set_cards lrdg deck gunner", 0)
    assert me.panels["page"].html is page


def test_an_exit_below_the_map_keeps_clear_of_the_legend(designer, raid):
    ringed = raid.replace(exits=[{"tile": "knoll", "side": "lrdg", "units": "all"}])
    plate = draw_board(ringed).bounds
    _, top, _, height = designer(ringed).board._frame["bounds"]
    assert top + height >= plate.y + plate.height + 40
