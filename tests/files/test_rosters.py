"""`extends`, and how a scenario names its roster when it is saved."""

import pytest

import workbench as wb
from workbench.files.documents import parse_scenario, save_draft, scenario_text
from workbench.model.base import origin_of

BOX = """# My box
extends: north-africa
stand_in: false
sides:
  lrdg:
    cards:
      scout: {defence: 9, copies: 4}  # as printed
      cook: {initiative: 1}
"""


def with_card(roster, name, **changes):
    army = roster.sides["lrdg"]
    cards = army.cards | {name: army.cards[name].replace(**changes)}
    return roster.replace(sides=roster.sides | {"lrdg": army.replace(cards=cards)})


def test_extends_overrides_field_by_field(write):
    base, box = wb.load_roster("north-africa"), wb.load_roster(write(BOX))
    cards = box.sides["lrdg"].cards
    assert cards["scout"] == base.sides["lrdg"].cards["scout"].replace(defence=9)
    assert list(cards) == [*base.sides["lrdg"].cards, "cook"]
    assert (box.sides["italy"], box.terrain, box.extends) == (base.sides["italy"], base.terrain, None)
    assert origin_of(box).line_of(("sides", "lrdg", "cards", "scout", "defence")) == 7


def test_values_stay_stand_ins_until_a_roster_says_otherwise(write):
    assert wb.load_roster(write("extends: north-africa\nname: Mine")).stand_in
    assert not wb.load_roster(write(BOX, "box.yaml")).stand_in
    assert not wb.load_roster(write("extends: box.yaml")).stand_in


def test_lists_and_texts_are_replaced_whole():
    roster = wb.Roster(
        extends="north-africa", sides={"lrdg": {"cards": {"scout": {"name": {"fr": "Guide"}, "actions": []}}}}
    )
    scout = roster.sides["lrdg"].cards["scout"]
    assert (scout.name, scout.actions, scout.defence) == ({"fr": "Guide"}, (), 5)


def test_a_path_starts_from_the_file_that_holds_it(raid, write):
    write("extends: ../roster.yaml", "boxes/mine.yaml")
    assert wb.load(write("roster: {extends: ../boxes/mine.yaml}", "maps/a.yaml")).roster == raid.roster


def test_the_bundled_roster_is_read_once():
    assert wb.Scenario().roster is wb.load_roster("north-africa")


def test_saving_elsewhere_rebases_the_path(folder, raid):
    wb.save(wb.load("raid.yaml"), "maps/copy.yaml")
    before = (folder / "raid.yaml").read_text(encoding="utf-8")
    assert (folder / "maps/copy.yaml").read_text(encoding="utf-8") == before.replace(": roster.", ": ../roster.")
    assert wb.load("maps/copy.yaml") == raid


def test_saving_a_roster_elsewhere_rebases_what_it_extends(folder, write):
    wb.save(wb.load_roster(write("extends: roster.yaml  # the base\n")), "boxes/mine.yaml")
    assert (folder / "boxes/mine.yaml").read_text() == "extends: ../roster.yaml  # the base\n"


def test_a_file_is_never_made_to_depend_on_itself(write):
    write("extends: roster.yaml", "middle.yaml")
    top = wb.load_roster(write("extends: middle.yaml\nname: Top"))
    wb.save(top, "roster.yaml")
    assert wb.load_roster("roster.yaml") == top
    scenario = wb.load("raid.yaml")
    wb.save(scenario, "roster.yaml", overwrite=True)
    assert wb.load("roster.yaml") == scenario


def test_an_edited_roster_is_saved_as_its_differences():
    scenario = parse_scenario("title: a\n")
    text = scenario_text(scenario.replace(roster=with_card(scenario.roster, "scout", defence=9, actions=None)))
    assert text == (
        "title: a\nroster:\n  extends: north-africa\n  sides:\n    lrdg:\n      cards:\n"
        "        scout: {defence: 9, actions: []}\n"
    )
    again = parse_scenario(text)
    assert scenario_text(again.replace(roster=with_card(again.roster, "scout", defence=8))) == text.replace("9", "8")


def test_a_roster_that_lost_something_is_saved_whole(folder):
    scenario = wb.load("raid.yaml")
    draft = scenario.replace(roster=with_card(scenario.roster, "scout", copies=None))
    wb.save(draft, "raid.yaml")
    (folder / "roster.yaml").unlink()
    assert wb.load("raid.yaml") == draft


def test_editing_a_roster_file_keeps_what_its_owner_typed(write):
    path = write(BOX)
    box = wb.load_roster(path)
    wb.save(with_card(with_card(box, "scout", defence=5), "sniper", initiative=1), path)
    assert path.read_text() == BOX.replace("defence: 9", "defence: 5").replace(
        "      cook", "      sniper: {initiative: 1}\n      cook"
    )
    whole = with_card(box, "sniper", copies=None)
    assert save_draft(whole, path).notice is None
    assert wb.load_roster(path) == whole
    assert "extends" not in path.read_text()
    assert "# as printed" in path.read_text()


def test_a_roster_saved_as_a_file_is_then_named_by_its_path(folder):
    scenario = wb.Scenario()
    roster = save_draft(with_card(scenario.roster, "scout", defence=9), "box.yaml").document
    assert scenario_text(scenario.replace(roster=roster)) == "format: 1\nroster: box.yaml\n"
    assert wb.load_roster("box.yaml") == roster


def test_a_roster_file_edited_meanwhile_is_not_undone(folder):
    scenario = wb.load("raid.yaml")
    wb.save(with_card(wb.load_roster("roster.yaml"), "scout", defence=9), "roster.yaml")
    wb.save(scenario.replace(title="a"), "raid.yaml")
    assert wb.load("raid.yaml").army("lrdg").cards["scout"].defence == 9


@pytest.mark.parametrize("portable", [True, False])
def test_a_roster_that_cannot_be_named_is_written_in_place(portable, folder, raid):
    scenario = wb.load("raid.yaml").replace(title="a")
    text = scenario_text(scenario, portable=True)
    (folder / "roster.yaml").unlink()
    assert parse_scenario(text if portable else scenario_text(scenario)).roster == raid.roster
