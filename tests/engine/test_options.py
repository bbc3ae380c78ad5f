"""Rules S1 to S8, and the catalogue of physical tiles."""

import pytest

import workbench as wb
from tests.support.positions import ROSTER, at, next_round, offered, play, refused, roster_with, scenario, turn
from workbench.game.game import session_of
from workbench.game.summary import progress

HITS = [10] * 12
STORES = {name: {"tile": "a", "defence": 6} for name in ("oil", "food", "mail")}
SAPPER = {"hand": ["saboteur"] * 3, "units": {"saboteur": "a"}}


def lost(game, side):
    session = session_of(game)
    return [any(each.lost for each in entry) for entry in progress(session.tables, session.state, side)]


def test_s1_a_waiting_soldier_is_off_the_board_and_arrives_on_his_round():
    lrdg = {"hand": ["scout", "gunner"], "units": {"scout": {"tile": "c", "enters": 3}, "gunner": "a"}}
    game = turn(lrdg, {"units": {"rifleman": {"tile": "e", "enters": 2}}})
    assert at(game, "lrdg.units.scout") == {"tile": None, "aboard": None, "status": "waiting"}
    assert offered(game, "lrdg scout") == {"hunker"}
    assert "not arrived" in refused(game, "lrdg scout recon")
    assert "not on the board" in refused(game, "lrdg gunner attack rifleman")
    assert at(next_round(game), "lrdg.units.scout.tile") is None
    assert at(next_round(game), "lrdg.units.scout.tile") == "c"


def test_s1_a_vehicle_arrives_with_its_crew_and_victory_is_checked():
    truck = {"tile": "c", "enters": 2, "crew": {"driver": "scout"}}
    game = turn({"vehicles": {"truck": truck}, "victory": [{"occupy": {"tile": "c"}}]})
    assert (at(game, "lrdg.vehicles.truck.status"), at(game, "lrdg.units.scout.status")) == ("waiting", "waiting")
    next_round(game)
    assert at(game, "lrdg.units.scout") == {"tile": "c", "aboard": "truck", "status": "ready"}
    assert (game.winner, at(game, "round")) == ("lrdg", 2)


def test_s2_a_soldier_arrives_on_play_and_may_then_act():
    game = turn({"hand": ["scout"], "units": {"scout": {"tile": "a", "enters": "on-play"}}})
    assert offered(game, "lrdg scout") == {"enter", "hunker"}
    assert {"lrdg done", "lrdg scout scout b"} <= set(play(game, "lrdg scout enter").legal_moves())
    play(game, "lrdg scout scout b")
    assert (at(game, "lrdg.units.scout.tile"), at(game, "lrdg.played")) == ("b", {"scout": 1})


def test_s3_an_arrival_scouts_its_tile_for_free_unless_it_opts_out():
    units = {
        "scout": {"tile": "a", "scouted": False},
        "gunner": {"tile": "b", "enters": 2, "suppressed": True},
        "engineer": {"tile": "c", "enters": 2, "scouted": False},
    }
    game = turn({"units": units, "vehicles": {"truck": {"tile": "d", "scouted": False}}, "supply": {"fog": 2}})
    assert at(game, "lrdg.scouted") == []
    next_round(game)
    assert (at(game, "lrdg.scouted"), at(game, "lrdg.supply")) == (["b"], {"fog": 2})
    assert at(game, "lrdg.units.gunner.status") == "suppressed"


def test_s3_a_soldier_who_arrives_on_play_cannot_start_suppressed():
    with pytest.raises(wb.InputError, match="cannot start suppressed"):
        wb.Unit(tile="a", enters="on-play", suppressed=True)


def test_s4_an_exit_for_everyone_is_open_only_while_its_goal_holds():
    exits = [{"tile": "a", "side": "lrdg", "units": "all", "opens": {"points": 1}}]
    lrdg = {"hand": ["sergeant", "scout"], "units": {"sergeant": "a", "scout": "a"}}
    game = turn(lrdg, exits=exits, objectives={"a": 1})
    assert "not open" in refused(game, "lrdg scout flee")
    assert "flee" in offered(play(game, "lrdg sergeant control"), "lrdg scout")
    assert at(game, "exits") == [True]
    assert "not open" in refused(play(game, "umpire mark italy a controlled"), "lrdg scout flee")


def test_s4_a_sides_open_exits_on_one_tile_count_as_one():
    lrdg = {"hand": ["scout"], "vehicles": {"truck": {"tile": "a", "crew": {"driver": "scout"}}}}
    for_truck, for_scout = ({"tile": "a", "side": "lrdg", "units": [who]} for who in ("truck", "scout"))
    assert "flee" in offered(turn(lrdg, exits=[for_truck, for_scout]), "lrdg scout")
    assert "everyone aboard" in refused(
        turn(lrdg, exits=[for_truck, for_scout | {"opens": {"survive": 5}}]), "lrdg scout flee"
    )
    assert "no exit" in refused(turn(lrdg, exits=[{"tile": "a", "side": "italy", "units": "all"}]), "lrdg scout flee")


def test_s5_some_of_a_list():
    goal = {"demolish": {"count": 2, "of": ["oil", "food"]}}
    game = turn(SAPPER | {"victory": [goal]}, structures=STORES, dice=HITS)
    assert not play(game, "lrdg saboteur demolish oil", "lrdg saboteur demolish mail").over
    assert play(game, "lrdg saboteur demolish food").winner == "lrdg"


@pytest.mark.parametrize(
    ("occupy", "wins"),
    [({"count": 2}, True), ({"count": 3}, False), ({"of": ["truck"]}, True), ({"of": ["gunner"]}, False)],
)
def test_s5_occupy_counts_soldiers_on_foot_or_aboard(occupy, wins):
    truck = {"tile": "a", "crew": {"driver": "scout", "back": "engineer"}}
    lrdg = {"hand": ["scout"], "units": {"gunner": "a"}, "vehicles": {"truck": truck}}
    game = turn(lrdg | {"victory": [{"occupy": {"tile": "b", **occupy}}]})
    assert play(game, "lrdg scout navigate b").over == wins


def test_s5_each_casualty_counts_the_last_too_but_not_suppression():
    lrdg = {"hand": ["gunner"] * 3, "units": {"gunner": "a"}, "victory": [{"casualties": 2}]}
    game = turn(lrdg, {"hand": ["rifleman"], "units": {"rifleman": "a"}}, dice=HITS)
    assert not play(game, "lrdg gunner suppress rifleman", "lrdg gunner attack rifleman").over
    assert play(game, "lrdg gunner attack rifleman").winner == "lrdg"


def test_s6_denial_wins_once_every_enemy_entry_needs_more_than_is_left():
    italy = {"victory": [{"points": 3}, {"points": 2}, {"deny": True}]}
    game = turn(SAPPER | {"victory": [{"deny": True}, {"survive": 9}]}, italy, structures=STORES, dice=HITS)
    assert (lost(play(game, "lrdg saboteur demolish oil"), "italy"), game.over) == ([True, False, False], False)
    assert play(game, "lrdg saboteur demolish food").winner == "lrdg"


def test_s6_what_is_left_of_counters():
    goals = [{"escape": ["scout"]}, {"occupy": {"tile": "e", "count": 2}}, {"escape": 1}, {"casualties": 99}]
    lrdg = {"units": {"scout": "a", "gunner": {"tile": "a", "enters": 9}}, "victory": goals}
    italy = {"victory": [{"eliminate": 2}, {"eliminate": ["gunner"]}, {"survive": 999}]}
    game = play(turn(lrdg, italy), "umpire remove lrdg scout eliminated")
    assert (lost(game, "lrdg"), lost(game, "italy")) == ([True, True, False, False], [False] * 3)
    game = turn(lrdg | {"victory": goals[1:2]}, italy)
    play(game, "umpire remove lrdg scout escaped")
    assert (lost(game, "lrdg"), lost(game, "italy")) == ([True], [True, False, False])


def test_s6_structures_are_out_of_reach_once_no_soldier_or_seat_has_demolish():
    roster = roster_with("lrdg", vehicles={"ram": {"integrity": 1, "seats": {"bar": {"actions": ["demolish 1"]}}}})
    goals = [{"demolish": ["food"]}, {"points": 3}, {"points": 2}]
    lrdg = SAPPER | {"vehicles": {"ram": "e"}, "victory": goals}
    game = turn(lrdg, roster=roster, structures=STORES, objectives={"c": 1}, dice=HITS)
    play(game, "lrdg saboteur demolish oil", "umpire remove lrdg saboteur eliminated")
    assert lost(game, "lrdg") == [False] * 3
    assert lost(play(game, "umpire damage lrdg ram 1"), "lrdg") == [True, True, False]


@pytest.mark.parametrize(
    ("at_limit", "controlled", "winner"),
    [("draw", ["a"], None), ("lrdg", [], "lrdg"), ("points", ["a"], "lrdg"), ("points", [], "italy")],
)
def test_s7_at_the_limit(at_limit, controlled, winner):
    fields = {"objectives": {"a": 1}, "round_limit": 1, "at_limit": at_limit, "initiative": "italy"}
    game = next_round(wb.Game(scenario({"controlled": controlled}, **fields)))
    assert (game.over, game.winner, at(game, "ending")) == (True, winner, "limit")


def test_s8_the_side_to_move_may_resign_but_it_is_never_offered():
    game = turn()
    assert "for Long Range Desert Group to move" in refused(game, "italy resign")
    assert "lrdg resign" not in game.legal_moves()
    play(game, "lrdg resign")
    assert (game.winner, at(game, "ending"), wb.replay(game.record()).winner) == ("italy", "resigned", "italy")


def test_a_tile_takes_its_physical_tiles_fields_unless_it_sets_its_own():
    roster = ROSTER.replace(tiles={"12A": {"terrain": "hill"}, "12B": {"cover": 2}})
    tiles = {
        "a": {"at": [0, 0], "label": "12B"},
        "b": {"at": [1, 0], "label": "12A"},
        "c": {"at": [2, 0], "label": "12A", "cover": 0},
    }
    italy = {"units": {"rifleman": "a", "driver": "b", "crewman": "c"}}
    session = session_of(turn({"hand": ["gunner"] * 3, "units": {"gunner": "a"}}, italy, roster=roster, tiles=tiles))
    assert [session.play(f"lrdg gunner attack {who}").odds.cover for who in italy["units"]] == [2, 3, 0]
