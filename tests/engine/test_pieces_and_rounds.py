"""Rules P1 to P6 and R1 to R7."""

import workbench as wb
from tests.support.positions import at, next_round, offered, play, refused, roster_with, row, scenario, turn

GUNNER = {"hand": ["gunner", "gunner"], "units": {"gunner": "a"}}


def test_p1_range_goes_round_a_gap_and_nothing_blocks_it():
    # a and c are two places apart, but the way between them is three tiles long.
    tiles = {"a": {"at": [0, 0]}, "c": {"at": [2, 0]}, "d": {"at": [0, 1], "cover": 3}, "e": {"at": [1, 1]}}
    italy = {"units": {"rifleman": "c", "scout": "d"}, "deck": {"rifleman": 2}}
    game = turn(GUNNER, italy, tiles=tiles, dice=[6, 6, 7, 1])
    assert at(play(game, "lrdg gunner attack rifleman"), "italy.removed") == {}
    assert at(play(game, "lrdg gunner attack rifleman"), "italy.removed") == {"rifleman": 1}


def test_p1_with_no_path_there_is_no_range():
    game = turn(GUNNER, {"units": {"rifleman": "b"}}, tiles={"a": {"at": [0, 0]}, "b": {"at": [5, 0]}})
    assert "no range" in refused(game, "lrdg gunner attack rifleman")


def test_p1_a_tile_holds_any_number_of_counters():
    game = turn(GUNNER | {"scouted": ["b"]}, {"units": dict.fromkeys(["rifleman", "scout", "driver"], "b")})
    assert at(play(game, "lrdg gunner move b"), "lrdg.units.gunner.tile") == "b"


def test_p2_a_card_without_a_counter_has_only_the_actions_that_need_none():
    chief = {"initiative": 9, "actions": ["move 1", "attack 1", "control", "demolish 1", "strafe 1", "command 1"]}
    lrdg = {"hand": ["chief"], "scouted": ["a", "b"]}
    game = turn(lrdg, {"units": {"rifleman": "a"}}, roster=roster_with("lrdg", cards={"chief": chief}))
    assert offered(game, "lrdg chief") == {"hunker", "strafe rifleman", "command 1"}
    assert "no counter" in refused(game, "lrdg chief control")
    assert at(game, "lrdg.units") == {}


def test_p2_a_soldiers_card_with_no_counter_in_the_scenario_cannot_act():
    assert offered(turn({"hand": ["scout"]}), "lrdg scout") == {"hunker"}


def test_p3_the_deck_is_rebuilt_only_when_a_card_must_be_drawn():
    game = turn({"hand": ["lieutenant"], "deck": {"scout": 1}})
    play(game, "lrdg lieutenant command 1")
    assert (at(game, "lrdg.deck"), at(game, "lrdg.discard")) == ({}, {"fog": 1})
    game.undo()
    play(game, "lrdg lieutenant command 2")
    assert (at(game, "lrdg.hand"), at(game, "lrdg.discard")) == ({"fog": 3, "scout": 1}, {})


def test_p3_with_deck_and_discard_empty_no_card_is_drawn():
    assert at(wb.Game(scenario({"deck": {"fog": 2}})), "lrdg.hand") == {"fog": 2}


def test_p4_controlled_counts_as_scouted_and_has_one_owner():
    lrdg = {"hand": ["sergeant"] * 3, "units": {"sergeant": "a"}, "controlled": ["b"]}
    game = play(turn(lrdg, {"controlled": ["a"]}), "lrdg sergeant control", "lrdg sergeant move b")
    assert (at(game, "lrdg.controlled"), at(game, "lrdg.scouted"), at(game, "italy.controlled")) == (["a", "b"], [], [])


def test_p5_tiles_under_soldiers_and_empty_vehicles_start_scouted():
    game = turn({"units": {"scout": "a"}, "vehicles": {"truck": "c"}}, {"units": {"rifleman": "e"}})
    assert (at(game, "lrdg.scouted"), at(game, "italy.scouted")) == (["a", "c"], ["e"])


def test_p6_a_player_sees_their_own_piles_and_only_the_sizes_of_the_enemys(firing_range):
    draws = {"lrdg": ["scout", "gunner", "fog", "fog"], "italy": ["rifleman", "rifleman", "fog", "fog"]}
    game = play(wb.Game(firing_range, draws=draws), "lrdg bid gunner")
    own, other = game.view("lrdg")["sides"]["lrdg"], game.view("italy")["sides"]["lrdg"]
    assert (own["hand"], own["bid"]) == ({"scout": 1, "gunner": 1, "fog": 2}, "gunner")
    assert set(own) - set(other) == {"hand", "deck", "discard", "bid"}
    assert other["sizes"] == {"deck": 7, "hand": 4, "played": 0, "discard": 0, "supply": 4, "removed": 0}
    assert other["supply"] == {"scout": 1, "gunner": 1, "fog": 2}
    assert game.view("lrdg")["legal"] == []


def test_r1_the_higher_bid_plays_first_and_a_tie_keeps_the_marker():
    duel = scenario({"deck": {"scout": 1, "gunner": 1}}, {"deck": {"scout": 1}}, initiative="italy")
    assert play(wb.Game(duel), "italy bid scout", "lrdg bid scout").to_move == "italy"
    game = play(wb.Game(duel.replace(initiative="lrdg")), "lrdg bid gunner", "italy bid scout")
    assert (game.to_move, at(game, "initiative"), at(game, "lrdg.discard")) == ("italy", "italy", {"gunner": 1})


def test_r2_the_holder_bids_first_and_a_side_with_no_card_is_not_asked():
    both = wb.Game(scenario({"deck": {"fog": 1}}, {"deck": {"fog": 1}}, initiative="italy"))
    assert "Italian army" in refused(both, "lrdg bid fog")
    game = wb.Game(scenario({"deck": {"fog": 1}}, initiative="italy"))
    assert game.legal_moves() == ["lrdg bid fog"]
    assert at(play(game, "lrdg bid fog"), "initiative") == "lrdg"
    assert wb.Game(scenario()).legal_moves() == ["lrdg end"]


def test_r3_ending_the_turn_discards_hand_and_play_area():
    game = play(turn(GUNNER | {"scouted": ["b"]}), "lrdg gunner move b")
    assert at(game, "lrdg.played") == {"gunner": 1}
    play(game, "lrdg end")
    assert (at(game, "lrdg.discard"), at(game, "lrdg.hand"), game.to_move) == ({"gunner": 2, "fog": 2}, {}, "italy")
    assert at(next_round(game), "round") == 2


def test_r4_fog_can_only_be_bid():
    game = turn()
    assert game.legal_moves() == ["lrdg end"]
    assert "can only be bid" in refused(game, "lrdg fog hunker")


def test_r5_fog_has_initiative_one():
    cards = {"nought": {"initiative": 0}, "one": {"initiative": 1}, "two": {"initiative": 2}}
    duel = scenario({"deck": dict.fromkeys(cards, 1)}, {"deck": {"fog": 1}}, roster=roster_with("lrdg", cards=cards))
    holders = [at(play(wb.Game(duel), f"lrdg bid {card}", "italy bid fog"), "initiative") for card in cards]
    assert holders == ["italy", "lrdg", "lrdg"]


def test_r5_hunkering_down_puts_the_card_in_the_supply():
    game = play(turn(GUNNER), "lrdg gunner hunker")
    assert (at(game, "lrdg.supply"), at(game, "lrdg.played")) == ({"gunner": 1}, {})


def test_r6_a_suppressed_soldier_can_only_rally_or_hunker():
    game = turn(GUNNER | {"units": {"gunner": {"tile": "a", "suppressed": True}}, "scouted": ["b"]})
    assert offered(game, "lrdg gunner") == {"rally", "hunker"}
    assert "suppressed" in refused(game, "lrdg gunner move b")
    play(game, "lrdg gunner rally")
    assert (at(game, "lrdg.played"), offered(game, "lrdg gunner")) == ({"gunner": 1}, {"move b", "hunker"})


def test_r7_an_action_that_could_change_nothing_is_not_offered():
    lrdg = {
        "hand": ["sergeant", "engineer", "warrant-officer"],
        "units": {"sergeant": "a", "engineer": "a"},
        "vehicles": {"truck": {"tile": "a", "crew": {"driver": "scout", "gun": "gunner", "back": "antitank"}}},
        "controlled": ["a"],
    }
    game = turn(lrdg, tiles=row("desert"))
    assert {move.verb for move in game.legal_moves()} == {"hunker", "end"}
    assert "already controls" in refused(game, "lrdg sergeant control")
    assert "already stands" in refused(game, "lrdg sergeant move a")
    assert "no damage" in refused(game, "lrdg engineer repair truck")
    assert "no card that Bolster" in refused(game, "lrdg warrant-officer bolster")
