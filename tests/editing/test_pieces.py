from itertools import combinations

import pytest

import workbench as wb
from workbench.editing import decks, goals, pieces, rosters, tiles
from workbench.editing.fields import set_value, value_at
from workbench.editing.removal import remove_counter, remove_named
from workbench.editing.renaming import rename
from workbench.editing.starts import blank
from workbench.editing.texts import set_text
from workbench.text.language import using_language

LRDG = ("roster", "sides", "lrdg")


def test_any_field_is_set_by_its_path(raid):
    changed = set_value(raid, ("sides", "lrdg", "units", "gunner", "enters"), "3")
    assert value_at(changed, ("sides", "lrdg", "units", "gunner")) == wb.Unit(tile="camp", enters=3)
    assert set_value(changed, ("sides", "lrdg", "units", "gunner", "enters"), None) == raid
    with pytest.raises(wb.InputError, match="cannot be negative"):
        set_value(raid, ("structures", "mast", "defence"), -1)
    with pytest.raises(wb.WorkbenchError, match='no "tower"'):
        set_value(raid, ("structures", "tower", "defence"), 1)


def test_a_text_is_plain_until_it_has_a_second_language():
    plain = set_text(blank(), ("title",), "en", "Wells")
    both = set_text(plain, ("title",), "fr", "Puits")
    assert (plain.title, both.title) == ("Wells", {"en": "Wells", "fr": "Puits"})
    assert set_text(both, ("title",), "fr", " ") == plain
    with using_language("fr"):
        assert set_text(plain, ("title",), "fr", "Puits") == both


def test_a_soldier_is_in_one_place_at_a_time(raid):
    walking = pieces.place_soldier(raid, "lrdg", "scout", "well").sides["lrdg"]
    assert (walking.units["scout"].tile, walking.vehicles["truck"].crew) == ("well", {"back": "engineer"})
    seated = pieces.seat_soldier(raid, "lrdg", "gunner", "truck").sides["lrdg"]
    assert "gunner" not in seated.units
    assert seated.vehicles["truck"].crew["gun"] == "gunner"
    swapped = pieces.seat_soldier(raid, "lrdg", "engineer", "truck", "driver").sides["lrdg"]
    assert (swapped.vehicles["truck"].crew, swapped.units["scout"].tile) == ({"driver": "engineer"}, "camp")


def test_seats_refuse_with_the_reason(raid):
    with pytest.raises(wb.WorkbenchError, match="no seat for the squad"):
        pieces.seat_soldier(raid, "italy", "scout", "medium-tank")
    with pytest.raises(wb.WorkbenchError, match="no free seat"):
        pieces.seat_soldier(pieces.seat_soldier(raid, "lrdg", "gunner", "truck"), "lrdg", "sergeant", "truck")
    with pytest.raises(wb.WorkbenchError, match="has no counter"):
        pieces.place_soldier(raid, "lrdg", "lieutenant", "camp")


def test_a_vehicle_moves_with_its_crew_and_leaves_it_behind_when_removed(raid):
    moved = pieces.place_vehicle(raid, "lrdg", "truck", "flats")
    gone = remove_counter(moved, "lrdg", "truck")
    assert gone.sides["lrdg"].units["scout"].tile == "flats"
    assert gone.exits[0].units == ("engineer", "saboteur", "scout")


def test_only_one_side_controls_a_tile(raid):
    ours = pieces.mark(raid, "lrdg", ["track", "well"], "controlled")
    theirs = pieces.mark(ours, "italy", ["well"], "controlled")
    assert (theirs.sides["lrdg"].controlled, theirs.sides["lrdg"].scouted) == (("track",), ("well",))
    assert pieces.mark(theirs, "lrdg", ["track", "well"], None).sides["lrdg"].controlled == ()


def test_structures_objectives_and_exits(raid):
    assert list(pieces.add_structure(raid, "camp", "fuel").structures)[-1] == "fuel-2"
    assert pieces.move_objective(pieces.add_objective(raid, "camp"), "well", "camp").objectives == {"camp": 2}
    italian = pieces.let_flee(pieces.add_exit(raid, "italy", "fort"), 1, "scout", False)
    assert set(italian.exits[1].units) == {"rifleman", "machine-gunner", "driver", "crewman", "medium-tank"}


def test_first_hand_odds_match_a_count_of_all_hands(raid):
    deck = [card for card, count in raid.sides["lrdg"].deck.items() for _ in range(count)]
    hands = list(combinations(deck, 4))
    for card in ("scout", "gunner", "nobody"):
        share = sum(card in hand for hand in hands) / len(hands)
        assert decks.first_hand_chance(raid, "lrdg", card) == pytest.approx(share)
    assert decks.first_hand_chance(blank(), "lrdg", "fog") == 0
    assert decks.first_hand_chance(decks.set_cards(blank(), "lrdg", "deck", "fog", 2), "lrdg", "fog") == 1


def test_the_rest_goes_to_the_supply():
    placed = pieces.place_soldier(tiles.add_tile(blank(), (0, 0)), "lrdg", "scout", "T1")
    filled = decks.rest_to_supply(decks.set_cards(placed, "lrdg", "deck", "scout", 3), "lrdg")
    assert filled.sides["lrdg"].supply == {"scout": 1, "fog": 8}
    assert decks.copies_left(filled, "lrdg", "scout") == 0
    usual = decks.usual_deck(placed, "lrdg")
    assert usual.sides["lrdg"].deck == {"scout": 1, "lieutenant": 1, "fog": 2}
    assert decks.usual_deck(usual, "lrdg") == usual


def test_a_quota_takes_its_shortest_form(raid):
    path = ("sides", "italy", "victory", 1, "eliminate")
    both = goals.set_counted(goals.set_counted(raid, path, "truck", True), path, "scout", True)
    either = goals.set_needed(both, path, 1)
    assert value_at(both, path) == ("truck", "scout")
    assert value_at(either, path) == wb.SomeOf(count=1, of=["truck", "scout"])
    assert value_at(goals.set_counted(either, path, "truck", False), path) == ("scout",)
    with pytest.raises(wb.WorkbenchError, match="Only 2"):
        goals.set_needed(both, path, 3)


def test_a_goal_comes_with_its_first_condition_and_goes_with_its_last(raid):
    path, raid = ("sides", "italy", "victory", 2), raid.replace(tokens={"a": "camp"}, tracks={"b": 0}, events={"c": {}})
    for kind in wb.Goal.model_fields:
        added = goals.set_condition(raid, path, kind, goals.first_condition(raid, "italy", kind))
        assert added.sides["italy"].victory[2].kinds == (kind,)
        assert goals.set_condition(added, path, kind, None) == raid


def test_a_goal_never_asks_for_more_than_it_still_lists(raid):
    some = goals.add_goal(raid, "lrdg", wb.Goal(demolish={"count": 2, "of": ["mast", "fuel"]}))
    assert remove_named(some, "structures", "mast").sides["lrdg"].victory[2].demolish == wb.SomeOf(count=1, of=["fuel"])


def test_renaming_in_the_roster_reaches_the_scenario(raid):
    renamed = rename(raid, (*LRDG, "cards", "scout"), "guide")
    renamed = rename(renamed, (*LRDG, "vehicles", "truck", "seats", "driver"), "wheel")
    renamed = rename(rename(renamed, ("roster", "sides", "lrdg"), "sas"), ("roster", "terrain", "hill"), "jebel")
    assert renamed.sides["sas"].vehicles["truck"].crew == {"wheel": "guide", "back": "engineer"}
    assert (renamed.initiative, renamed.exits[0].side, renamed.ground("ridge").cover) == ("sas", "sas", 3)
    assert renamed.sides["italy"] == raid.sides["italy"]
    with pytest.raises(wb.WorkbenchError, match="already taken"):
        rename(raid, (*LRDG, "cards", "scout"), "truck")


def test_roster_entries_come_and_go(raid):
    added = rosters.add_entry(raid, (*LRDG, "cards"), "Radio Operator")
    assert added.army("lrdg").cards["radio-operator"].name == "Radio Operator"
    assert rosters.remove_entry(added, (*LRDG, "cards", "radio-operator")) == raid
    assert list(rosters.add_entry(raid, ("roster", "tiles"), "1A, 1B 2A").roster.tiles) == ["1A", "1B", "2A"]
    without = rosters.remove_entry(raid, (*LRDG, "cards", "engineer")).sides["lrdg"]
    assert "engineer" not in {*without.deck, *without.supply, *without.soldiers}
    with pytest.raises(wb.WorkbenchError, match="Some tiles"):
        rosters.remove_entry(raid, ("roster", "terrain", "hill"))


def test_a_side_leaves_with_all_that_is_its_own(raid):
    alone = rosters.remove_side(raid, "lrdg")
    assert (list(alone.sides), alone.exits, alone.initiative) == (["italy"], (), None)
    assert list(rosters.add_side(alone, "lrdg").sides) == ["italy", "lrdg"]
