"""Each code is raised by one change to a clean scenario, and not by a change that only just misses."""

import re

import pytest

import workbench as wb
from tests.support import ROOT
from tests.support.outpost import CLOSED_MIDDLE, NO_DEMOLISH, NO_SCOUT, OUTPOST, TANK, TRUCK, changed, found
from workbench.checks.finding import SEVERITIES

CATALOGUE = {"roster.tiles": {"1A": {"terrain": "desert"}, "1B": {"cover": 1}, "2A": {}}}
DRIVEN = {"lrdg.units.scout": None, "lrdg.vehicles.truck": {"tile": "camp", "crew": {"driver": "scout"}}}
LEADER = {"lrdg.deck.lieutenant": 1}
IN_SUPPLY = {"lrdg.deck.scout": None, "lrdg.supply.scout": 2}
LORRY = "roster.sides.lrdg.vehicles.truck"
RELIEF = {"events": {"relief": {"if": {"round": 2}, "do": [{"arrive": ["scout"]}]}}}
IN_THE_TEXT = "hash-in-text"
"""No change to a scenario raises this one: `test_texts.py` has its cases."""

CASES = {
    "missing-side": ({"sides.italy": None}, {"sides.italy": {}}),
    "no-tiles": ({"tiles": {}}, {"tiles": {"camp": {"at": [0, 0]}}}),
    "unknown-reference": ({"lrdg.units.scout": "kamp"}, {"lrdg.units.scout": "wadi"}),
    "ambiguous-id": (
        {"structures.scout": {"tile": "wadi", "defence": 5}},
        {"structures.wadi": {"tile": "wadi", "defence": 5}},
    ),
    "overlapping-tiles": ({"tiles.extra": {"at": [0, 0]}}, {"tiles.extra": {"at": [0, -1]}}),
    "controlled-twice": (
        {"lrdg.controlled": ["wadi"], "italy.controlled": ["wadi"]},
        {"lrdg.controlled": ["wadi"], "italy.scouted": ["wadi"]},
    ),
    "wrecked-vehicle": (TRUCK | {"lrdg.vehicles.truck.damage": 3}, TRUCK | {"lrdg.vehicles.truck.damage": 2}),
    "wrong-crew": (TANK | {"italy.units": {}, "italy.vehicles.medium-tank.crew.turret": "rifleman"}, TANK),
    "no-goal": ({"italy.victory": []}, {"italy.victory": [], "at_limit": "italy"}),
    "already-won": ({"italy.controlled": ["depot"]}, {"italy.scouted": ["depot"]}),
    "disconnected-map": ({"tiles.far": {"at": [4, 0]}}, {"tiles.far": {"at": [3, 0]}}),
    "card-without-counter": ({"lrdg.deck.gunner": 1}, LEADER),
    "vehicle-on-closed-tile": (
        TRUCK | {"tiles.camp.terrain": "dunes"},
        TANK | {"tiles.pass.terrain": "dunes"},
    ),
    "exit-unreachable": (NO_SCOUT, NO_SCOUT | {"lrdg.scouted": ["track", "depot", "pass"]}),
    "goal-unreachable": ({"italy.victory.0": {"points": 3}}, {"italy.victory.0": {"points": 2}}),
    "cannot-play": ({"italy.deck": {"rifleman": 1}}, {"italy.deck": {"rifleman": 1, "fog": 1}}),
    "counter-without-cards": ({"lrdg.units.gunner": "camp"}, {"lrdg.units.gunner": "camp", "lrdg.supply.gunner": 1}),
    "card-never-enters": (IN_SUPPLY, IN_SUPPLY | LEADER),
    "never-arrives": ({"lrdg.units.scout.enters": 51}, {"lrdg.units.scout.enters": 50}),
    "objective-unreachable": ({"objectives.camp": 1}, {"objectives.depot": 1}),
    "goal-shadowed": ({"italy.victory.0": {"eliminate": 1}}, {"italy.victory.0": {"eliminate": 1, "survive": 9}}),
    "invulnerable-vehicle": (TANK | NO_DEMOLISH, TANK),
    "stranded-vehicle": (
        TRUCK | {"tiles.track.vehicles": "none", "tiles.wadi.vehicles": "tracked"},
        TRUCK | {"tiles.track.vehicles": "none"},
    ),
    "exit-omits-crew": (DRIVEN | {"exits.0.units": ["truck"]}, DRIVEN | {"exits.0.units": ["truck", "scout"]}),
    "exit-names-nobody": ({"exits.0.units": []}, {"exits.0.units": "all"}),
    "event-never-fires": (
        {"events": {"dawn": {"if": {"round": 51}}}},
        {"events": {"dawn": {"if": {"round": 50}}}},
    ),
    "idle-effect": (RELIEF, RELIEF | {"lrdg.units.scout.enters": "on-event"}),
    "token-unreachable": (
        NO_SCOUT | {"tokens": {"map": {"tile": "track", "side": "lrdg"}}},
        NO_SCOUT | {"tokens": {"map": {"tile": "camp", "side": "lrdg"}}},
    ),
    "idle-modifier": (
        DRIVEN | {"modifiers": {"sand": {"units": ["truck"], "actions": {"drive": -1}}}},
        DRIVEN | {"modifiers": {"sand": {"units": ["scout"], "actions": {"drive": -1}}}},
    ),
    "modifier-pins": (
        {"modifiers": {"mud": {"actions": {"move": -1}}}},
        {"modifiers": {"mud": {"actions": {"scout": -1}}}},
    ),
    "closed-off": (
        {"modifiers": {"wall": {"closed": ["track", "flats"]}}},
        {"modifiers": {"wall": {"closed": ["track", "flats"], "while": {"not": {"round": 4}}}}},
    ),
    "too-many-copies": ({"lrdg.supply.scout": 3}, {"lrdg.supply.scout": 2}),
    "tile-used-twice": (
        {"tiles.camp.label": "1A", "tiles.wadi.label": "1B"},
        {"tiles.camp.label": "1A", "tiles.wadi.label": "11A"},
    ),
    "unknown-label": (CATALOGUE | {"tiles.camp.label": "2B"}, {"tiles.camp.label": "2B"}),
    "low-cover-unused": ({"tiles.camp.low_cover": 0}, {"tiles.camp.terrain": "hill", "tiles.camp.low_cover": 0}),
    "unusable-action": (
        LEADER | {"roster.sides.lrdg.cards.lieutenant.actions": ["attack 1"]},
        LEADER | {"roster.sides.lrdg.cards.lieutenant.actions": ["strafe 1"]},
    ),
    "critical-too-high": ({f"{LORRY}.critical": 9}, {f"{LORRY}.critical": 3}),
    "chokepoint": ({"tiles.flats": None}, {"tiles.pass": None}),
    "can-stall": ({"italy.victory.1": None}, {"italy.victory.1": None, "lrdg.victory.2": {"deny": True}}),
    "cards-clog-deck": ({"lrdg.units.scout.enters": 3}, {"lrdg.units.scout.enters": 2}),
}


def test_the_outpost_is_clean(raid):
    assert wb.check(OUTPOST).findings == wb.check(raid).findings == ()


def test_every_code_has_a_case_and_a_row_in_the_manual():
    rows = re.findall(
        r"^\| `([a-z-]+)` \| (error|warning|note) \|", (ROOT / "docs/checking.md").read_text("utf-8"), re.M
    )
    assert [*CASES, IN_THE_TEXT] == sorted(SEVERITIES, key=IN_THE_TEXT.__eq__)
    assert rows == list(SEVERITIES.items())


@pytest.mark.parametrize("code", CASES)
def test_a_code_is_raised_and_its_near_miss_is_not(code):
    mistake, near_miss = CASES[code]
    assert found(code, mistake)
    assert not found(code, near_miss)


@pytest.mark.parametrize(
    "code, change",
    [
        ("unknown-reference", CATALOGUE | {"roster.tiles.2A.terrain": "dessert"}),
        ("objective-unreachable", {"objectives.depot": 1, "lrdg.victory.0": {"points": 3}}),
        ("no-goal", {"italy.victory.2": {}}),
        ("too-many-copies", {"lrdg.supply.fog": 8}),
        ("card-never-enters", {"lrdg.supply.scout": 1}),
        ("card-never-enters", {"italy.supply.rifleman": 1, "italy.deck.tank-commander": 1}),
        ("unusable-action", TRUCK | {"roster.sides.lrdg.vehicles.truck.seats.back.actions": ["scout 1"]}),
        ("stranded-vehicle", {"italy.vehicles.medium-tank": {"tile": "depot"}}),
        ("stranded-vehicle", TRUCK | NO_DEMOLISH | {"lrdg.vehicles.truck.damage": 2}),
        ("exit-omits-crew", TRUCK | {"exits.0.units": ["truck"]}),
        ("exit-unreachable", TRUCK | CLOSED_MIDDLE | {"exits.0.units": ["truck", "engineer"]}),
        ("exit-unreachable", NO_SCOUT | {"exits.0.units": "all"}),
    ],
)
def test_other_causes_of_a_code(code, change):
    assert found(code, change)


FIXABLE = """unknown-reference controlled-twice wrecked-vehicle disconnected-map card-without-counter
vehicle-on-closed-tile exit-unreachable cannot-play counter-without-cards card-never-enters goal-shadowed
exit-omits-crew exit-names-nobody too-many-copies critical-too-high can-stall idle-effect idle-modifier
cards-clog-deck"""


@pytest.mark.parametrize("code", FIXABLE.split())
def test_one_click_mends_it(code):
    scenario = changed(CASES[code][0])
    mended = found(code, CASES[code][0])[0].fix.apply(scenario)
    assert code not in {finding.code for finding in wb.check(mended).findings}
    assert scenario == changed(CASES[code][0])


def test_a_bridge_takes_the_fewest_tiles_and_a_wide_gap_gets_none():
    [finding] = found("disconnected-map", {"tiles.far": {"at": [5, 0]}})
    assert (finding.tiles, finding.fix.label) == (("far",), "Add 2 tiles to join them")
    assert found("disconnected-map", {"tiles.far": {"at": [50, 0]}})[0].fix is None


def test_a_stall_names_the_loss_and_offers_denial_only_where_denial_would_see_it():
    [fuel] = found("can-stall", {"italy.victory.1": None})
    assert fuel.message == "Italian army cannot win once fuel falls, but the game goes on."
    assert fuel.tiles == ("depot",)
    assert fuel.fix.apply(OUTPOST).sides["lrdg"].victory[-1] == wb.Goal(deny=True)
    engineer, scout = found("can-stall", {"lrdg.victory.1": None})[:2]
    assert "once engineer falls" in engineer.message and engineer.fix
    assert "once scout falls" in scout.message and scout.fix is None


def test_a_loss_that_ends_the_game_is_no_stall():
    assert not found("can-stall", {"italy.victory.1": None, "lrdg.victory.0": {"points": 2}})
