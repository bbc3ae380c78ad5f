"""A side is told to add something only if it has none. Otherwise it is told what holds back the one that it has."""

import pytest

import workbench as wb
from tests.support.outpost import CLOSED_MIDDLE, NO_DEMOLISH, NO_SCOUT, TANK, TRUCK, changed, found

ISLE = {"tiles.isle": {"at": [4, 0]}}
HUNT = {"lrdg.victory": [{"eliminate": ["rifleman"]}]}
CUT_OFF = ISLE | HUNT | {"italy.units.rifleman": "isle", "italy.victory.0": None}
UNARMED = HUNT | {f"roster.sides.lrdg.cards.{who}.actions": ["move 1", "scout 1"] for who in ("scout", "engineer")}
GUARDED = {"objectives.depot": 1, "italy.controlled": ["depot"], "italy.deck": {"fog": 2}, "italy.victory": []}
GUARDED |= {"lrdg.victory": [{"points": 3}], "roster.sides.lrdg.cards.scout.actions": ["scout 1", "control"]}
GUARDED |= {"roster.sides.lrdg.cards.engineer.actions": ["move 1", "demolish 1"]}
SPARE_GUNNER = {"lrdg.units.gunner": "camp", "lrdg.supply.gunner": 1}
DAMAGED = TRUCK | {"lrdg.vehicles.truck.damage": 2}
ROOTED = {"roster.sides.lrdg.cards.engineer.actions": ["attack 1"]}
LEGLESS = ROOTED | {"lrdg.units.engineer": "pass"}
GOAL, EXIT = "goal-unreachable", "exit-unreachable"

CASES = [
    (GOAL, UNARMED, "Add a soldier who has Attack"),
    (GOAL, CUT_OFF, "Lay tiles between them"),
    (GOAL, CUT_OFF | SPARE_GUNNER, "Lay tiles between them"),
    (GOAL, UNARMED | SPARE_GUNNER, "Start one in the deck"),
    (GOAL, UNARMED | {"lrdg.units.gunner": {"tile": "camp", "enters": 60}, "lrdg.deck.gunner": 1}, "Bring the arrival"),
    (GOAL, UNARMED | {"lrdg.deck.gunner": 1}, "Place the counter"),
    (GOAL, HUNT | {"lrdg.deck": {"scout": 1}, "lrdg.units.engineer": None}, "Add cards to the deck"),
    (GOAL, GUARDED, "Add a soldier who has Attack"),
    (GOAL, GUARDED | SPARE_GUNNER, "Start one in the deck"),
    (GOAL, {"italy.units": {}, "lrdg.victory.1": None, "italy.victory.1": None}, "Place the counter"),
    ("invulnerable-vehicle", TANK | NO_DEMOLISH, "Add a soldier who has Antitank"),
    ("invulnerable-vehicle", TANK | ISLE | {"italy.vehicles.medium-tank.tile": "isle"}, "Lay tiles between them"),
    ("invulnerable-vehicle", NO_SCOUT | {"italy.vehicles.medium-tank": {"tile": "pass"}}, "Mark the way as scouted"),
    (EXIT, NO_SCOUT, "add a soldier who has Scout"),
    (EXIT, ISLE | {"lrdg.units.scout": "isle"}, "Lay tiles between them"),
    (EXIT, {"lrdg.deck.scout": None, "lrdg.supply.scout": 2}, "Start one in the deck"),
    (EXIT, ROOTED, "add a vehicle or a card with Maneuver"),
    (EXIT, ROOTED | TRUCK | CLOSED_MIDDLE, "Open a lane for vehicles"),
    (EXIT, LEGLESS, "Give that card Move"),
    (EXIT, LEGLESS | TRUCK, "Name a vehicle"),
    (
        EXIT,
        TRUCK | {"roster.sides.lrdg.vehicles.truck.seats": {}, "exits.0.units": ["truck"]},
        "to a seat in the roster",
    ),
    ("stranded-vehicle", DAMAGED | NO_DEMOLISH, "add a soldier who has Repair"),
    ("stranded-vehicle", DAMAGED | ISLE | {"lrdg.units.engineer": "isle"}, "Lay tiles between them"),
    ("stranded-vehicle", {"italy.vehicles.medium-tank": {"tile": "depot"}}, "Seat a soldier"),
    ("stranded-vehicle", TANK | {"italy.deck.driver": None}, "Put one of those cards in the deck"),
]


@pytest.mark.parametrize(("code", "change", "mend"), CASES, ids=[mend for _, _, mend in CASES])
def test_the_mend_fits_what_the_side_has(code, change, mend):
    assert mend in found(code, change)[0].mend


def test_joining_a_cut_map_is_all_that_its_shooters_need():
    [bridge] = found("disconnected-map", CUT_OFF)
    assert not wb.check(changed(CUT_OFF)).ok
    assert wb.check(bridge.fix.apply(changed(CUT_OFF))).ok
