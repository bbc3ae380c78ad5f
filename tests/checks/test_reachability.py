"""Each rule that opens or bars a way: the checker and the prover must agree on both sides of it."""

import pytest

import workbench as wb
from tests.support.outpost import CLOSED_MIDDLE, NO_DEMOLISH, NO_SCOUT, TANK, TRUCK, changed, found
from workbench.game.setup import tables_of
from workbench.proofs.search import ProofSearch


def wanting(**goal):
    return {"lrdg.victory": [goal], "italy.victory": [{"survive": 40}]}


def there(who):
    return wanting(occupy={"tile": "pass", "of": [who]})


def actions(card, *printed, side="lrdg"):
    return {f"roster.sides.{side}.cards.{card}.actions": printed}


def soldier(who, tile="camp", cards=2):
    return {f"lrdg.units.{who}": tile, f"lrdg.deck.{who}": cards}


IDLE_GUNNER = {"lrdg.units.gunner": "camp"}
RIDING_GUNNER = {"lrdg.vehicles.truck": {"tile": "camp", "crew": {"back": "gunner"}}}
OFFICER = {"lrdg.deck.warrant-officer": 1}
ONLY_DRIVE = {"roster.sides.lrdg.vehicles.truck.seats.driver.actions": ["drive 3"]}
ISLAND = {"tiles.far": {"at": [9, 9]}, "italy.units.rifleman": "far"}
UNARMED_ITALY = actions("rifleman", "move 1", side="italy")
FAR = {f"tiles.r{n}": {"at": [3 + n, 0]} for n in range(12)} | wanting(occupy="r11")

# name: (a change that bars the goal, words of the cause, a further change that opens it)
RULES = {
    "Move needs scouted ground": (NO_SCOUT | there("engineer"), "nobody can scout", soldier("scout")),
    "Stalk does not": (NO_SCOUT | there("engineer"), "only enter scouted", actions("engineer", "stalk 1")),
    "Navigate scouts too": (NO_SCOUT | there("engineer"), "nobody can scout", TRUCK),
    "Control marks a tile as scouted": (
        NO_SCOUT | soldier("saboteur") | there("engineer"),
        "nobody can scout",
        actions("saboteur", "stalk 1", "control"),
    ),
    "an arrival scouts its tile": (
        NO_SCOUT
        | there("engineer")
        | {"lrdg.scouted": ["track", "pass"], "lrdg.units.gunner": {"tile": "flats", "enters": 2, "scouted": False}},
        "nobody can scout",
        {"lrdg.units.gunner.scouted": True},
    ),
    "Drive needs scouted ground": (
        NO_SCOUT | TRUCK | ONLY_DRIVE | there("truck"),
        "nobody can scout",
        soldier("scout"),
    ),
    "terrain stops a vehicle": (TRUCK | CLOSED_MIDDLE | there("truck"), "closed to", {"tiles.track.vehicles": "all"}),
    "tracks cross dunes": (
        TRUCK | CLOSED_MIDDLE | {"tiles.track.vehicles": "tracked"} | there("truck"),
        "closed to",
        {"roster.sides.lrdg.vehicles.truck.tracked": True},
    ),
    "a vehicle may leave a closed tile": (
        TRUCK | {"tiles.camp.vehicles": "none", "tiles.pass.vehicles": "none"} | there("truck"),
        "closed to",
        {"tiles.pass.vehicles": "all"},
    ),
    "a driver must get to the vehicle": (
        NO_SCOUT | {"lrdg.vehicles.truck": {"tile": "flats"}} | there("truck"),
        "take a seat",
        {"lrdg.scouted": ["wadi"]},
    ),
    "a seat may be for one squad": (
        TRUCK | {"roster.sides.lrdg.vehicles.truck.seats.driver.squad": "T"} | there("truck"),
        "take a seat",
        {"roster.sides.lrdg.cards.scout.squad": "T"},
    ),
    "a soldier with no cards keeps his seat until he falls": (
        UNARMED_ITALY | {"lrdg.vehicles.truck": {"tile": "camp", "crew": {"driver": "gunner"}}} | there("truck"),
        "take a seat",
        actions("rifleman", "attack 1", side="italy"),
    ),
    "Repair frees a vehicle": (
        TRUCK | NO_DEMOLISH | {"lrdg.vehicles.truck.damage": 2} | there("truck"),
        "immobilised",
        actions("engineer", "repair 1"),
    ),
    "he may be maneuvered": (IDLE_GUNNER | there("gunner"), "has no card", OFFICER),
    "but not while suppressed": (
        OFFICER | {"lrdg.units.gunner": {"tile": "camp", "suppressed": True}} | there("gunner"),
        "has no card",
        {"lrdg.deck.gunner": 1},
    ),
    "nor by his own card": (actions("engineer", "maneuver 1") | there("engineer"), "has no Move", OFFICER),
    "he may be carried": (
        IDLE_GUNNER | TRUCK | there("gunner"),
        "has no card",
        {"lrdg.units.gunner": None} | RIDING_GUNNER,
    ),
    "crew step out of a wreck": (
        UNARMED_ITALY | OFFICER | RIDING_GUNNER | CLOSED_MIDDLE | there("gunner"),
        "has no card",
        actions("rifleman", "attack 1", side="italy")
        | {"lrdg.units.scout": None, "lrdg.vehicles.truck.crew.gun": "scout", "lrdg.vehicles.truck.damage": 2},
    ),
    "the supply counts only with Bolster": (
        {"lrdg.deck.engineer": None, "lrdg.supply.engineer": 1} | wanting(points=2),
        "no Bolster",
        {"lrdg.deck.lieutenant": 1},
    ),
    "a lone card goes to the bid": (
        {"lrdg.deck": {"scout": 1}, "lrdg.supply.fog": 1} | there("scout"),
        "goes to the bid",
        {"lrdg.deck.fog": 1},
    ),
    "an arrival on play needs a card": (
        {"lrdg.units.gunner": {"tile": "pass", "enters": "on-play"}} | there("gunner"),
        "has no card",
        {"lrdg.deck.gunner": 1},
    ),
    "an arrival may come too late": (
        {"lrdg.units.gunner": {"tile": "pass", "enters": 41}} | there("gunner"),
        "arrives in round 41",
        {"lrdg.units.gunner.enters": 40},
    ),
    "a place may be too far": (FAR | {"round_limit": 3}, "too far", {"round_limit": 9}),
    "there may be too few shots": (
        wanting(casualties=3) | {"round_limit": 1, "lrdg.deck": {"scout": 2, "fog": 2}},
        "no time",
        {"round_limit": 2},
    ),
    "each card is a casualty, and the counter": (wanting(casualties=4), "at most 3", {"italy.deck.rifleman": 3}),
    "a structure needs Demolish": (NO_DEMOLISH | wanting(points=2), "has Demolish", soldier("saboteur")),
    "a marker needs Control": ({"objectives.wadi": 1} | wanting(points=3), "has Control", soldier("sergeant")),
    "a guard who cannot be shifted blocks Control": (
        actions("scout", "scout 2", "control")
        | actions("engineer", "move 1")
        | {"structures": {}, "objectives.depot": 1, "italy.controlled": ["depot"]}
        | wanting(points=1),
        "neither leave nor be hit",
        {"italy.scouted": ["pass"]},
    ),
    "only a demolishing side demolishes": (
        {"roster.sides.lrdg.scores_structures_by": "control"} | wanting(demolish=1),
        "may not demolish",
        {"roster.sides.lrdg.scores_structures_by": "demolish"},
    ),
    "armour needs Antitank": (
        TANK | NO_DEMOLISH | wanting(eliminate=["medium-tank"]),
        "only armour",
        soldier("antitank"),
    ),
    "or Demolish, to which the enemy may drive": (
        TANK | NO_SCOUT | wanting(eliminate=["medium-tank"]) | CLOSED_MIDDLE,
        "only armour",
        {"tiles.track.vehicles": "tracked"},
    ),
    "crew can be shot once they dismount": (
        TANK | NO_DEMOLISH | {"italy.deck.driver": None} | wanting(eliminate=["driver"]),
        "never leave the vehicle",
        {"italy.deck.driver": 1},
    ),
    "Strafe needs no path": (ISLAND | wanting(eliminate=1), "no Attack in range", actions("scout", "strafe 1")),
    "an exit must name him": (wanting(escape=["scout"]), "No exit names", {"exits.0.units": "all"}),
    "fleeing takes a movement action": (
        OFFICER | actions("engineer", "attack 1") | wanting(escape=["engineer"]),
        "to flee with",
        TRUCK | {"exits.0.units": ["engineer", "truck"]},
    ),
    "an exit must open": (
        {"exits.0.opens": {"points": 3}} | wanting(escape=1),
        "never opens",
        {"exits.0.opens": {"points": 2}},
    ),
    "and leave a round to flee in": (
        {"exits.0.opens": {"survive": 40}} | wanting(escape=1),
        "No round is left",
        {"exits.0.opens": {"survive": 39}},
    ),
    "and not wait on itself": (
        {"exits.0.opens": {"escape": 1}} | wanting(escape=["engineer"]),
        "never opens",
        {"exits.1": {"tile": "wadi", "side": "lrdg", "units": ["scout"]}},
    ),
    "one counter cannot flee and occupy": (
        wanting(escape=["engineer"], occupy={"tile": "flats", "count": 2}),
        "too few to do both",
        soldier("gunner"),
    ),
    "the enemy's holding out ends the game": (
        wanting(survive=41),
        "Another victory entry",
        {"italy.victory.0.survive": 42},
    ),
    "holding out cannot be denied": (
        wanting(deny=True),
        "Nothing that can be lost",
        {"italy.victory": [{"points": 2}]},
    ),
}


@pytest.mark.parametrize("rule", RULES)
def test_a_rule_bars_the_way_and_a_small_change_opens_it(rule):
    barred, cause, opening = RULES[rule]
    [finding] = [each for each in found("goal-unreachable", barred) if each.path[1] == "lrdg"]
    assert cause in finding.message
    assert ProofSearch(tables_of(changed(barred)), 0, 0, 400).run() is None
    assert wb.prove(changed(barred, opening), side="lrdg")[0].replay().winner == "lrdg"


@pytest.mark.parametrize(
    "first, second, shadowed",
    [
        ({"eliminate": 1}, {"eliminate": 2}, True),
        ({"eliminate": ["driver"]}, {"eliminate": 2}, False),
        ({"eliminate": ["medium-tank"]}, {"eliminate": 2}, False),
        ({"casualties": 1}, {"eliminate": 2}, True),
        ({"casualties": 2}, {"eliminate": 2}, False),
        ({"points": 1}, {"points": 2}, False),
        ({"points": 1}, {"points": 3}, True),
        ({"points": 2}, {"points": 2, "escape": ["scout"]}, False),
        ({"escape": 1}, {"escape": 2}, True),
        ({"occupy": "pass"}, {"escape": 1}, True),
        ({"occupy": {"tile": "pass", "of": ["scout"]}}, {"escape": 1}, False),
        ({"eliminate": 1}, {"deny": True}, True),
        ({"eliminate": 2}, {"deny": True}, False),
    ],
)
def test_an_entry_is_shadowed_only_if_no_order_of_play_gets_round_the_other(first, second, shadowed):
    scenario = changed(
        TANK,
        {"structures.mast": {"tile": "wadi", "defence": 5}, "exits.0.units": "all", "lrdg.victory": [first, second]},
        {"italy.victory": [{"occupy": "track"}]},
    )
    status = wb.prove(scenario, side="lrdg", index=1)[0].status
    assert status == ("impossible" if shadowed else "proven")
    if shadowed:
        assert ProofSearch(tables_of(scenario), 0, 1, 1_000).run() is None
