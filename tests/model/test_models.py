import copy
import pickle

import pytest

import workbench as wb
from tests.support.generated import generated
from workbench.model.base import origin_of
from workbench.model.grid import centre, neighbours
from workbench.model.references import candidates, references, rewrite_references


def test_a_scenario_built_in_plain_python():
    scenario = wb.Scenario(
        tiles={"camp": wb.Tile(at=(0, 0), terrain="hill")},
        sides={"lrdg": wb.Side(units={"scout": "camp"}, victory=[wb.Goal(escape=wb.SomeOf(count=1, of=["scout"]))])},
    )
    assert scenario.sides["lrdg"].units["scout"] == wb.Unit(tile="camp")
    assert (scenario.round_limit, scenario.roster.stand_in, scenario.ground("camp").cover) == (50, True, 3)


def test_scenarios_are_frozen(raid):
    with pytest.raises(TypeError, match="replace"):
        raid.tiles["new"] = raid.tiles["camp"]
    with pytest.raises(ValueError, match="frozen"):
        raid.title = "a"


def test_replace_validates_and_keeps_the_origin(raid):
    assert origin_of(raid.replace(title="a")) is origin_of(raid)
    assert raid.replace(round_limit=3).replace(round_limit=None) == raid
    with pytest.raises(wb.InputError, match="Round limit"):
        raid.replace(round_limit=0)


@pytest.mark.parametrize("seed", range(5))
def test_copies_and_dumps_are_equal(seed):
    scenario = generated(seed)
    copies = [
        pickle.loads(pickle.dumps(scenario)),
        copy.deepcopy(scenario),
        wb.Scenario(**scenario.model_dump()),
        wb.Scenario.model_validate_json(scenario.model_dump_json()),
    ]
    assert {scenario, *copies} == {scenario}


def test_the_order_of_the_sides_counts_when_it_says_who_starts():
    one, other = wb.Scenario(sides={"lrdg": {}, "italy": {}}), wb.Scenario(sides={"italy": {}, "lrdg": {}})
    assert one != other
    assert one.replace(initiative="lrdg") == other.replace(initiative="lrdg")


@pytest.mark.parametrize(
    ("model", "fields", "cause"),
    [
        (wb.Tile, {"at": [0, True]}, "whole number"),
        (wb.Tile, {"at": [0, 0], "low_cover": 1}, "needs low_cover_from"),
        (wb.Card, {"initiative": 1, "actions": ["control 1"]}, "takes no value"),
        (wb.Card, {"initiative": 1, "actions": ["attack"]}, "needs a value"),
        (wb.Card, {"initiative": 1, "actions": ["attack 0"]}, "needs a value"),
        (wb.Card, {"initiative": 1, "actions": ["attack 1 A"]}, "takes no squad"),
        (wb.Card, {"initiative": 1, "actions": ["attack 1", "Attack 2"]}, "twice"),
        (wb.Card, {"initiative": 1, "actions": ["attack two"]}, 'after "Attack", but found "two"'),
        (wb.Vehicle, {"integrity": 0}, "at least 1"),
        (wb.Vehicle, {"integrity": 1, "seats": {f"s{n}": {} for n in range(21)}}, "at most 20 seats"),
        (wb.Unit, {"tile": "a", "enters": "on-play", "suppressed": True}, "cannot start suppressed"),
        (wb.Unit, {"tile": "a", "scouted": "perhaps"}, "true or false"),
        (wb.VehicleUnit, {"tile": "a", "enters": "on-play"}, "on-event"),
        (wb.Side, {"deck": {1: 1, "1": 2}}, "twice"),
        (wb.Scenario, {"title": {"French": "a"}}, "language"),
        (wb.Scenario, {"title": {"fr": "a", "FR": "b"}}, "twice"),
    ],
)
def test_wrong_shapes(model, fields, cause):
    with pytest.raises(wb.InputError, match=cause):
        model(**fields)


def test_a_tile_takes_its_own_fields_then_its_physical_tile_then_its_terrain():
    roster = {"extends": "north-africa", "tiles": {"1A": {"terrain": "hill", "cover": 2}}}
    tiles = {"a": {"at": [0, 0], "label": "1A"}, "b": {"at": [1, 0], "label": "1A", "cover": 0}, "c": {"at": [2, 0]}}
    scenario = wb.Scenario(roster=roster, tiles=tiles)
    assert [scenario.ground(tile) for tile in "abc"] == [
        ("hill", 2, 1, "same-terrain", "none"),
        ("hill", 0, 1, "same-terrain", "none"),
        (None, 0, None, None, "all"),
    ]


@pytest.mark.parametrize("stagger", ["rows", "columns"])
@pytest.mark.parametrize("cell", [(0, 0), (2, 1), (-3, -1), (-1, -2)])
def test_neighbours_are_the_squares_that_touch(cell, stagger):
    x, y = centre(cell, stagger)
    around = [(cell[0] + dx, cell[1] + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
    touching = [each for each in around if abs(centre(each, stagger)[0] - x) + abs(centre(each, stagger)[1] - y) < 2]
    assert sorted(neighbours(cell, stagger)) == touching


@pytest.mark.parametrize("seed", range(10))
def test_the_walk_finds_every_use_of_a_tile(seed):
    scenario = generated(seed)
    assert all(reference.id in candidates(scenario, reference) for reference in references(scenario))
    renamed = rewrite_references(scenario, lambda use: use.id.upper() if use.kind == "tile" else use.id)
    rest = renamed.model_dump_json(exclude={"tiles", "roster"})
    assert not any(f'"{tile}"' in rest for tile in scenario.tiles)
