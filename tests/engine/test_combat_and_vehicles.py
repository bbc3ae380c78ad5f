"""Rules C1 to C7 and V1 to V5."""

import pytest

from tests.support.positions import at, offered, play, refused, roster_with, row, turn
from workbench.game.game import session_of

GUNNER = {"hand": ["gunner"] * 3, "units": {"gunner": "a"}}
HITS = [10] * 12
TANK = {"medium-tank": {"tile": "a", "crew": {"driver": "driver", "turret": "crewman"}}}
RIFLEMAN = {"hand": ["rifleman"] * 3, "units": {"rifleman": "a"}}


def total(game, move):
    """The total defence that the engine rolls against."""
    (result,) = (event for event in session_of(game).play(move).events if event.kind in ("hit", "miss"))
    return result.number


def shoot_truck(crew, damage=0, italy=RIFLEMAN):
    lrdg = {"vehicles": {"truck": {"tile": "b", "crew": crew, "damage": damage}}, "deck": {"scout": 3, "engineer": 3}}
    return turn(lrdg, italy, first="italy", dice=HITS)


def test_c1_total_defence_is_base_and_cover_and_range():
    tiles = row("hill", "building", "scrub")
    assert total(turn(GUNNER, {"units": {"scout": "c"}}, tiles=tiles), "lrdg gunner attack scout") == 5 + 1 + 2
    strafing = turn({"units": {"gunner": "c"}}, {"hand": ["aircraft"]}, tiles=tiles, first="italy")
    assert total(strafing, "italy aircraft strafe gunner") == 4 + 1
    sapper = turn({"hand": ["saboteur"], "units": {"saboteur": "a"}}, {"vehicles": TANK}, tiles=row("scrub"))
    assert total(sapper, "lrdg saboteur demolish medium-tank") == 7


@pytest.mark.parametrize(
    ("cover", "dice", "removed"), [(0, [3, 3], 0), (0, [1, 4], 1), (0, [9, 9], 1), (9, [9, 9], 0), (9, [0, 1], 1)]
)
def test_c2_any_die_that_reaches_the_total_or_shows_0_makes_one_hit(cover, dice, removed):
    game = turn(GUNNER, RIFLEMAN, tiles=row({"cover": cover}), dice=dice)
    assert at(play(game, "lrdg gunner attack rifleman"), "italy.sizes.removed") == removed


def test_c3_standard_and_armoured_defence():
    lrdg = {"hand": ["gunner", "antitank"], "units": {"gunner": "a", "antitank": "b"}}
    game = turn(lrdg, {"vehicles": {"medium-tank": TANK["medium-tank"]}})
    assert refused(game, "lrdg gunner attack medium-tank") == (
        "The medium-tank has no standard defence: use Antitank, or Demolish from its tile."
    )
    assert "no standard defence" in refused(game, "lrdg gunner suppress medium-tank")
    assert total(game, "lrdg antitank antitank medium-tank") == 7 + 1
    italy = {"hand": ["crewman", "crewman"], "vehicles": TANK}
    game = turn({"vehicles": {"truck": "a"}}, italy, first="italy")
    assert (total(game, "italy crewman attack truck"), total(game, "italy crewman antitank truck")) == (5, 3)


def test_c4_what_each_action_may_target():
    roster = roster_with("italy", vehicles={"cart": {"defence": 3, "integrity": 1}})
    lrdg = {"hand": ["antitank", "saboteur", "engineer"], "units": {"antitank": "a", "saboteur": "a", "engineer": "b"}}
    italy = {"units": {"rifleman": "a"}, "vehicles": TANK | {"cart": "a"}}
    game = turn(lrdg, italy, roster=roster, structures={"depot": {"tile": "a", "defence": 6}})
    assert offered(game, "lrdg antitank antitank") == {"medium-tank"}
    assert offered(game, "lrdg antitank attack") == {"rifleman", "cart"}
    assert offered(game, "lrdg saboteur demolish") == {"medium-tank", "depot"}
    assert "not on the same tile" in refused(game, "lrdg engineer demolish depot")
    assert "aboard a vehicle" in refused(game, "lrdg antitank attack driver")
    assert "has none" in refused(game, "lrdg antitank antitank cart")
    assert "only to Demolish" in refused(game, "lrdg antitank attack depot")


def test_c4_strafe_reaches_a_tile_with_no_path():
    islands = {"a": {"at": [0, 0]}, "b": {"at": [9, 9]}}
    game = turn({"units": {"scout": "b"}}, {"hand": ["aircraft"]}, tiles=islands, first="italy")
    assert offered(game, "italy aircraft strafe") == {"scout"}


NAMELESS = {"cover": 3, "low_cover": 1, "low_cover_from": "same-terrain"}


@pytest.mark.parametrize(
    ("tiles", "target", "cover"),
    [
        (("hill", "hill"), "b", 1),
        (("desert", "hill"), "b", 3),
        (("building", "building"), "b", 3),
        (("building",), "a", 1),
        ((NAMELESS, NAMELESS), "b", 3),
    ],
)
def test_c5_low_cover(tiles, target, cover):
    game = turn(GUNNER, {"units": {"rifleman": target}}, tiles=row(*tiles))
    assert total(game, "lrdg gunner attack rifleman") == 4 + cover + (target == "b")


def test_c5_a_card_without_a_counter_never_gets_low_cover():
    game = turn({"units": {"gunner": "a"}}, {"hand": ["aircraft"]}, tiles=row("hill"), first="italy")
    assert total(game, "italy aircraft strafe gunner") == 4 + 3


def test_c6_a_casualty_comes_from_hand_then_discard_then_deck_then_the_counter():
    italy = {"hand": ["rifleman"] * 2, "deck": {"rifleman": 1}, "supply": {"rifleman": 1}, "units": {"rifleman": "a"}}
    game = play(turn(GUNNER, italy, dice=HITS), "umpire card italy rifleman hand discard")
    for left in ((0, 1, 1), (0, 0, 1), (0, 0, 0)):
        play(game, "lrdg gunner attack rifleman")
        assert tuple(at(game, f"italy.{pile}.rifleman") or 0 for pile in ("hand", "discard", "deck")) == left
    assert at(game, "italy.units.rifleman.status") == "ready"
    play(game, "umpire card lrdg gunner played hand", "lrdg gunner attack rifleman")
    assert at(game, "italy.units.rifleman") == {"tile": None, "aboard": None, "status": "eliminated"}
    assert (at(game, "italy.removed"), at(game, "italy.supply")) == ({"rifleman": 4}, {})


def test_c7_suppress_costs_no_card_and_cannot_be_repeated():
    game = play(turn(GUNNER, RIFLEMAN, dice=HITS), "lrdg gunner suppress rifleman")
    assert (at(game, "italy.units.rifleman.status"), at(game, "italy.removed")) == ("suppressed", {})
    assert "nobody left to suppress" in refused(game, "lrdg gunner suppress rifleman")
    assert offered(game, "lrdg gunner attack") == {"rifleman"}


def test_v1_the_owner_picks_the_casualty_then_the_vehicle_is_damaged():
    game = play(shoot_truck({"driver": "scout", "back": "engineer"}), "italy rifleman attack truck")
    assert set(game.legal_moves()) == {"lrdg assign scout", "lrdg assign engineer"}
    assert at(play(game, "lrdg assign engineer"), "lrdg.removed") == {"engineer": 1}
    assert (at(game, "lrdg.vehicles.truck.status"), game.to_move) == ("ready", "italy")
    play(game, "italy rifleman attack truck", "lrdg assign scout")
    assert at(game, "lrdg.vehicles.truck") == {"tile": "b", "damage": 2, "status": "immobilised"}
    play(game, "italy rifleman attack truck", "lrdg assign scout")
    assert at(game, "lrdg.vehicles.truck") == {"tile": None, "damage": 3, "status": "destroyed"}
    assert at(game, "lrdg.units.scout") == {"tile": "b", "aboard": None, "status": "ready"}


def test_v1_with_one_soldier_aboard_nobody_is_asked():
    game = play(shoot_truck({"driver": "scout"}), "italy rifleman attack truck")
    assert (at(game, "lrdg.removed"), game.to_move) == ({"scout": 1}, "italy")


def test_v2_an_empty_vehicle_only_takes_damage_and_cannot_be_suppressed():
    game = shoot_truck({}, italy={"hand": ["machine-gunner"] * 2, "units": {"machine-gunner": "a"}})
    assert "nobody left" in refused(game, "italy machine-gunner suppress truck")
    play(game, "italy machine-gunner attack truck")
    assert (at(game, "lrdg.vehicles.truck.damage"), at(game, "lrdg.removed")) == (1, {})


def test_v2_suppress_picks_an_unsuppressed_soldier_and_does_no_damage():
    italy = {"hand": ["machine-gunner"] * 3, "units": {"machine-gunner": "a"}}
    game = shoot_truck({"driver": "scout", "back": "engineer"}, italy=italy)
    play(game, "italy machine-gunner suppress truck", "lrdg assign scout", "italy machine-gunner suppress truck")
    assert [unit["status"] for unit in at(game, "lrdg.units").values()] == ["suppressed"] * 2
    assert (at(game, "lrdg.vehicles.truck.damage"), offered(game, "italy machine-gunner suppress")) == (0, set())


def test_v2_immobilised_stops_only_travel_and_ends_with_repair():
    truck = {"tile": "a", "damage": 2, "crew": {"driver": "engineer"}}
    lrdg = {"hand": ["engineer"] * 2, "vehicles": {"truck": truck}, "scouted": ["b"]}
    game = turn(lrdg, {"units": {"rifleman": "e"}}, exits=[{"tile": "a", "side": "lrdg", "units": "all"}])
    for travel in ("drive b", "navigate b", "flee"):
        assert "immobilised" in refused(game, f"lrdg engineer {travel}")
    assert {"attack rifleman", "dismount"} <= offered(game, "lrdg engineer")
    assert {"drive b", "navigate b", "flee"} <= offered(play(game, "lrdg engineer repair truck"), "lrdg engineer")


def test_v3_boarding_is_free_once_and_he_may_then_act_or_not():
    lrdg = {"hand": ["scout", "scout", "gunner"], "units": {"scout": "a", "gunner": "a"}, "vehicles": {"truck": "a"}}
    game = play(turn(lrdg, {"supply": {"fog": 1}}), "lrdg scout board truck back")
    assert set(game.legal_moves()) == {"lrdg scout conceal", "lrdg done"}
    assert "card just played" in refused(game, "lrdg scout dismount")
    play(game, "lrdg done")
    assert "seat is taken" in refused(game, "lrdg gunner board truck back")
    play(game, "lrdg scout board truck driver", "lrdg scout navigate b")
    assert (at(game, "lrdg.played"), at(game, "lrdg.crews")) == ({"scout": 2}, {"truck": {"driver": "scout"}})
    assert "not on the same tile" in refused(game, "lrdg gunner board truck back")


def test_v3_a_seat_may_be_limited_to_a_squad_and_done_is_always_asked():
    italy = {
        "hand": ["rifleman", "driver"],
        "units": {"rifleman": "a", "driver": "a"},
        "vehicles": {"medium-tank": "a"},
    }
    game = turn(italy=italy, first="italy")
    assert "another squad" in refused(game, "italy rifleman board medium-tank turret")
    assert play(game, "italy driver board medium-tank turret").legal_moves() == ["italy done"]


def test_v4_aboard_he_has_his_seats_actions_and_his_own_but_cannot_walk():
    seat = {"actions": ["attack 1", "demolish 4", "move 1", "scout 1", "stalk 1", "inspire 1", "control"]}
    roster = roster_with("lrdg", vehicles={"van": {"integrity": 1, "seats": {"odd": seat}}})
    lrdg = {"hand": ["gunner"] * 3, "vehicles": {"van": {"tile": "a", "crew": {"odd": "gunner"}}}, "scouted": ["b"]}
    game = turn(lrdg, RIFLEMAN, roster=roster, structures={"depot": {"tile": "a", "defence": 6}})
    assert session_of(game).play("lrdg gunner attack rifleman").odds.dice == 2
    verbs = {move.verb for move in game.legal_moves()}
    assert verbs == {"attack", "suppress", "demolish", "control", "dismount", "hunker", "end"}
    assert "must dismount" in refused(game, "lrdg gunner move b")


def test_v4_the_seats_value_counts_where_it_is_higher():
    game = turn({"hand": ["scout"], "vehicles": {"truck": {"tile": "a", "crew": {"gun": "scout"}}}}, RIFLEMAN)
    assert session_of(game).play("lrdg scout attack rifleman").odds.dice == 2


def test_v5_ground_is_open_to_all_vehicles_to_tracked_ones_or_to_none():
    tiles, everywhere = row("desert", "desert", "dunes", "hill"), ["a", "b", "c", "d"]
    truck = {"truck": {"tile": "b", "crew": {"driver": "scout"}}}
    game = turn({"hand": ["scout"], "vehicles": truck, "scouted": everywhere}, tiles=tiles)
    assert offered(game, "lrdg scout drive") == offered(game, "lrdg scout navigate") == {"a"}
    assert "closed" in refused(game, "lrdg scout navigate c")
    tank = {"medium-tank": {"tile": "b", "crew": {"driver": "driver"}}}
    game = turn(italy={"hand": ["driver"], "vehicles": tank, "scouted": everywhere}, tiles=tiles, first="italy")
    assert offered(game, "italy driver drive") == {"a", "c"}
