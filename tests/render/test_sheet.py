"""Whoever reads the sheet plays the scenario that its designer made."""

import io
import re

import pytest
from pypdf import PdfReader

import workbench as wb
from tests.support.squads import TWO_SQUADS
from workbench.editing.fields import set_value
from workbench.render.export import exported
from workbench.render.ground import terrain_looks
from workbench.render.pieces import counters_by_tile, setup_position
from workbench.render.sheet import sheet_data
from workbench.render.twins import told_apart

LRDG, ITALY = ("roster", "sides", "lrdg"), ("roster", "sides", "italy", "cards")
PLAIN = wb.Scenario(
    tiles={"a": {"at": (0, 0)}},
    sides={"lrdg": {"deck": {"sniper": 2}, "units": {"sniper": "a"}, "vehicles": {"jeep": "a"}}},
)


def printed(scenario, **options):
    pages = PdfReader(io.BytesIO(exported(scenario, ".pdf", **options).content)).pages
    return re.sub(r"\s", "", "".join(page.extract_text() for page in pages))


def values(scenario):
    return dict(sheet_data(scenario)["sides"][0]["values"])


def counters(scenario):
    return [each.name for each in counters_by_tile(scenario, setup_position(scenario))["b"]]


def test_the_result_box_has_the_version_and_the_code_that_the_journal_asks_for():
    scenario = TWO_SQUADS.replace(version="2b")
    box = f"RESULT,FORTHEDESIGNERVersion2b·code{wb.journal(scenario).revision}Winner"
    assert box in printed(scenario) and box not in printed(scenario.replace(round_limit=7))


def test_a_changed_card_is_printed_with_its_values():
    ace = set_value(PLAIN, (*LRDG, "cards", "sniper", "actions"), ["stalk 2", "attack 5"])
    assert re.search("Sniper†.*Sniperinitiative3,defence6·Stalk2,Attack5", printed(ace))
    assert "†" not in printed(PLAIN)


def test_only_what_changes_the_game_is_listed():
    assert values(set_value(PLAIN, (*LRDG, "cards", "sniper", "copies"), 9)) == {}
    assert values(set_value(PLAIN, (*LRDG, "cards", "scout", "defence"), 9)) == {}
    jeep = values(set_value(PLAIN, (*LRDG, "vehicles", "jeep", "seats", "gun", "actions"), ["attack 4"]))["Jeep"]
    assert re.fullmatch(r"defence \d, armour \d, immobilised at \d, destroyed at \d · Driver: .+ · Gun: Attack 4", jeep)


def test_a_change_back_to_our_stand_in_is_still_a_change_to_the_owners_box(tmp_path):
    box = set_value(PLAIN, (*LRDG, "cards", "sniper", "defence"), 9).roster
    wb.save(box, tmp_path / "box.yaml")
    usual = PLAIN.army("lrdg").cards["sniper"].defence
    changed = set_value(PLAIN.replace(roster=tmp_path / "box.yaml"), (*LRDG, "cards", "sniper", "defence"), usual)
    assert list(values(changed)) == ["Sniper"]


@pytest.mark.parametrize("where", [(*LRDG, "cards"), ("sides", "lrdg", "units")])
def test_a_renamed_soldier_says_which_card_to_take(where):
    renamed = set_value(PLAIN, (*where, "sniper", "name"), "Paddy")
    assert sheet_data(renamed)["sides"][0]["cards"][0][1] == "Paddy (Sniper)"


def test_twins_and_an_invented_card_are_told_apart_on_the_sheet_and_in_the_kit():
    text = printed(TWO_SQUADS, print_and_play=True)
    assert "eliminateRiflemanAandRiflemanB." in text
    assert "RiflemanBinitiative5,defence4·Move1,Attack1" in text
    assert re.findall("Rifleman(?![AB])", text) == []


def test_twin_counters_differ_on_every_board():
    same_short = set_value(TWO_SQUADS, (*ITALY, "rifleman-b", "short"), "Rifle")
    assert counters(same_short) == ["Rifle A", "Rifle B"]
    assert counters(set_value(same_short, (*ITALY, "rifleman-b", "name"), "Bersagliere")) == ["Rifle A", "Rifle B"]
    assert counters(set_value(same_short, (*ITALY, "rifleman-b", "squad"), "A")) == ["Rifle 1", "Rifle 2"]


def test_tiles_and_structures_of_one_name_are_numbered_and_others_left_alone(raid):
    names = {"a": "Road", "b": "Road", "c": "Road 1"}
    draft = wb.Scenario(
        tiles={key: {"at": (column, 0), "name": name} for column, (key, name) in enumerate(names.items())},
        structures={key: {"tile": key, "defence": 5, "name": "Dump"} for key in "ab"},
    )
    apart = told_apart(draft)
    assert [each.name for each in apart.tiles.values()] == ["Road 2", "Road 3", "Road 1"]
    assert [each.name for each in apart.structures.values()] == ["Dump 1", "Dump 2"]
    assert told_apart(raid) is raid


@pytest.mark.parametrize("roster", ["north-africa", {}])
@pytest.mark.parametrize("terrain", ["woods", "forêt", "bois-dense"])
def test_woods_are_trees_and_not_palms(roster, terrain):
    draft = wb.Scenario(roster=roster, tiles={"a": {"at": (0, 0), "terrain": terrain}})
    assert terrain_looks(draft)[terrain].art == "woods"
