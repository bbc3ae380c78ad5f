"""Edits follow into special rules."""

import random

import pytest

import workbench as wb
from tests.support.generated_rules import ruled
from tests.support.twists import twisted
from workbench.editing import arrivals, layout, pieces, removal, rosters, rules
from workbench.editing.merging import merged
from workbench.editing.recipes import RECIPES
from workbench.editing.renaming import rename
from workbench.files.bundle import SCENARIOS
from workbench.files.documents import parse_scenario, scenario_text
from workbench.model.references import candidates, references


def dangling(scenario):
    return {(each.kind, each.id) for each in references(scenario) if each.id not in candidates(scenario, each)}


def any_paths(scenario, rng):
    """One thing of each sort that has an id."""
    side = rng.choice([*scenario.sides])
    ours = scenario.sides[side]
    tables = {(table,): getattr(scenario, table) for table in ("tiles", "structures", *rules.TABLES)}
    tables |= {("roster", "sides"): scenario.sides, ("roster", "sides", side, "cards"): ours.soldiers}
    tables[("roster", "sides", side, "vehicles")] = ours.vehicles
    return [(*table, rng.choice([*ids])) for table, ids in tables.items() if ids]


def removed(scenario, path):
    match path:
        case ("tiles", tile):
            return removal.remove_tiles(scenario, [tile])
        case ("roster", "sides", side):
            return rosters.remove_side(scenario, side)
        case ("roster", *_):
            return rosters.remove_entry(scenario, path)
    return removal.remove_named(scenario, *path)


@pytest.mark.parametrize("seed", range(25))
def test_no_renaming_or_removal_leaves_a_rule_naming_what_is_not_there(seed):
    scenario = ruled(seed)
    assert not dangling(scenario)
    for path in any_paths(scenario, random.Random(seed)):
        renamed = rename(scenario, path, "new")
        assert not dangling(renamed), path
        assert len([*references(renamed)]) >= len([*references(scenario)])
        if path[0] != "roster" or len(path) == 3:
            assert rename(renamed, (*path[:-1], "new"), path[-1]) == scenario
        assert not dangling(removed(scenario, path)), path
    assert dangling(scenario.replace(tokens={"lost": "nowhere"}))


def test_a_rule_loses_a_tile_and_goes_with_its_last():
    mined = twisted("minefield")
    less = removal.remove_tiles(mined, ["flats"])
    assert less.events["mine"].when.enters == less.modifiers["mines"].halt == ("well",)
    none = removal.remove_tiles(less, ["well"])
    assert ([*none.events], [*none.modifiers]) == (["cleared"], [])
    said = [*map(str, removal.losses(less, none))]
    assert said[-3:] == ["the event mine", "part of the event cleared", "the modifier mines"]


def test_without_an_event_what_waited_for_it_goes_and_what_it_ended_lasts():
    for_ever = removal.remove_named(twisted("minefield"), "events", "cleared")
    assert for_ever.events["mine"].condition is for_ever.modifiers["mines"].condition is None
    assert not removal.remove_named(twisted("explosion"), "structures", "fuel").events
    assert not removal.remove_named(twisted("documents"), "tokens", "codebook").modifiers


def test_a_rule_for_one_counter_does_not_become_a_rule_for_all(raid):
    scenario = raid.replace(modifiers={"lame": {"side": "lrdg", "units": ["gunner"], "defence": -1}})
    assert not removal.remove_counter(scenario, "lrdg", "gunner").modifiers


def test_a_rule_for_both_sides_follows_one_sides_scout(raid):
    scenario = raid.replace(modifiers={"keen": {"units": ["scout"], "defence": 1}})
    renamed = rename(scenario, ("roster", "sides", "lrdg", "cards", "scout"), "guide")
    assert renamed.modifiers["keen"].units == ("scout", "guide")
    assert removal.remove_counter(scenario, "lrdg", "scout").modifiers == scenario.modifiers


def test_rules_stay_on_their_tiles_when_the_map_is_moved():
    mined = twisted("minefield")
    moved = layout.set_stagger(
        layout.mirror(layout.move_tiles(mined, ["well"], (2, 2), (0, 0)), "left-right"), "columns"
    )
    assert moved.tiles["well"].at != mined.tiles["well"].at
    assert moved.replace(tiles=mined.tiles, stagger="rows") == mined


def test_swapping_the_sides_leaves_an_event_with_the_side_that_had_it():
    assert rosters.swap_sides(twisted("explosion")).events["blast"].side == "lrdg"


def test_a_choice_of_tiles_outlives_a_drag_and_the_loss_of_one():
    moved = pieces.place_soldier(twisted("ambush"), "italy", "rifleman", "road")
    assert moved.sides["italy"].units["rifleman"].tiles == ("road", "radio", "gate")
    assert removal.remove_tiles(moved, ["road"]).sides["italy"].units["rifleman"].tiles == ("radio", "gate")


def test_a_late_soldiers_cards_go_where_he_goes():
    relief, tank = twisted("relief"), ("sides", "italy", "vehicles", "medium-tank")
    afoot = pieces.dismount(relief, "italy", "driver")
    assert afoot.sides["italy"].units["driver"].cards == {"driver": 3}
    assert afoot.events["relief"].do[0].arrive == ("medium-tank", "driver")
    assert pieces.seat_soldier(afoot, "italy", "driver", "medium-tank").sides == relief.sides
    assert arrivals.set_arrival(relief, tank, None).sides["italy"].deck["crewman"] == 3


def test_a_new_order_of_events_outlives_a_merge():
    alarm = twisted("alarm")
    both = merged(alarm, alarm.replace(round_limit=9), rules.shift(alarm, ("events", "awake"), -1))
    assert ([*both.scenario.events], both.scenario.round_limit, both.clashes) == (["shot", "awake", "seen"], 9, [])


@pytest.mark.parametrize("table", rules.TABLES)
def test_a_new_order_is_saved_with_its_comments(table):
    value = {"tokens": "camp", "tracks": "0"}.get(table, "{}")
    entries = {key: f"  # About {key}.\n  {key}: {value}\n" for key in "abc"}
    scenario = parse_scenario(f"{table}:\n{''.join(entries.values())}")
    assert scenario_text(rules.shift(scenario, (table, "c"), -1)) == f"{table}:\n{''.join(map(entries.get, 'acb'))}"
    for key in "abc":
        copied = rules.shift(rules.duplicate(scenario, table, key), (table, f"{key}-2"), -1)
        assert [*getattr(parse_scenario(scenario_text(copied)), table)] == [*getattr(copied, table)]


@pytest.mark.slow
@pytest.mark.parametrize("path", sorted(SCENARIOS.glob("*.yaml")), ids=lambda path: path.stem)
def test_each_recipe_as_it_is_suggested_can_be_set_up_on_any_scenario(path):
    scenario = wb.load(path)
    found = {name: wb.check(recipe.apply(scenario, {})).findings for name, recipe in RECIPES.items()}
    errors = {(name, each.code) for name in found for each in found[name] if each.severity == "error"}
    # A twist's goal may be beyond a side that has no scout, say. The recipe's form says so.
    assert {each for each in errors if each[1] != "goal-unreachable"} == set()
