"""Rosters as files of their own, and across Tiled maps."""

import pytest

import workbench as wb

DEFENCE = "set_value roster sides lrdg cards scout defence"


def defence(file):
    return wb.load(file).army("lrdg").cards["scout"].defence


def save_roster(me, name):
    return me.use("ask_roster_name").use("choose_name", {"name": name})


@pytest.mark.parametrize("overridden_first", [False, True])
def test_what_is_saved_is_what_is_shown_after_a_roster_is_saved_and_undone(designer, folder, overridden_first):
    before, text = defence("raid.yaml"), (folder / "raid.yaml").read_text()
    me = designer("raid.yaml").use("show_tab roster").use(DEFENCE, 9)
    if overridden_first:
        me.key("ctrl+s")
    save_roster(me, "roster.yaml")
    if "answer replace" in me.acts():
        me.use("answer replace")
    assert (me.key("ctrl+s").editor.path.read_text(), defence("raid.yaml")) == (text, 9)
    while me.scenario.army("lrdg").cards["scout"].defence == 9:
        me.key("ctrl+z")
    assert me.editor.unsaved
    assert (me.key("ctrl+s").scenario, defence("raid.yaml")) == (wb.load("raid.yaml"), before)
    assert wb.load_roster("roster.yaml").sides["lrdg"].cards["scout"].defence == 9
    assert (me.key("ctrl+y").key("ctrl+s").editor.path.read_text(), defence("raid.yaml")) == (text, 9)


def test_the_stand_in_header_goes_with_the_tick(designer, folder):
    me = save_roster(designer().use("show_tab roster").use("show_page general"), "box")
    assert "STAND-IN" in (folder / "box.yaml").read_text()
    save_roster(me.use("set_value roster stand_in", False), "box")
    assert "STAND-IN" not in (folder / "box.yaml").read_text()
    assert wb.load_roster("box.yaml") == me.scenario.roster


def test_a_tiled_map_leaves_typed_covers_alone(designer):
    wb.export(wb.load("signal-post"), "post.tmx")
    me = designer().use("show_tab roster").use("show_page terrain").use("set_value roster terrain desert cover", 2)
    me.key("ctrl+o").use("open map post.tmx").use("answer drop")
    assert me.scenario.roster.terrain["desert"].cover == 2


def test_a_map_opened_again_with_its_tileset_leaves_no_junk_terrain(designer):
    tileset = b'<tileset name="set" tilecount="1"><tile id="0" type="hill"/></tileset>'
    tiled = b"""<map orientation="hexagonal" width="2" height="1" tilewidth="9" tileheight="9" staggeraxis="y"
        staggerindex="odd"><tileset firstgid="1" source="set.tsx"/>
        <layer width="2" height="1"><data encoding="csv">1,1</data></layer></map>"""
    me = designer().use("show_tab roster").use("show_page terrain").use("add_entry roster terrain", {"name": "wadi"})
    usual = set(me.scenario.roster.terrain)
    me.key("ctrl+o").upload({"map.tmx": tiled}).use("answer drop")
    assert set(me.scenario.roster.terrain) > usual
    me.key("ctrl+o").upload({"map.tmx": tiled, "set.tsx": tileset}).use("answer drop")
    assert set(me.scenario.roster.terrain) == usual
