"""Rules G1 to G8, D1 to D5, T1 and T2."""

import pytest

import workbench as wb
from tests.engine.test_options import HITS, lost
from tests.support.positions import at, next_round, offered, play, refused, roster_with, scenario, turn

SERGEANT = {"hand": ["sergeant"] * 3, "units": {"sergeant": "a"}, "scouted": ["b"]}
BOOK = {"book": {"tile": "a"}}
WAY_OUT = [{"tile": "a", "side": "lrdg", "units": "all"}]


def test_g1_control_of_all_of_a_list_or_of_some():
    both = turn(SERGEANT | {"victory": [{"control": ["a", "b"]}]})
    assert not play(both, "lrdg sergeant control", "lrdg sergeant move b").over
    assert play(both, "lrdg sergeant control").winner == "lrdg"
    either = turn(SERGEANT | {"victory": [{"control": {"of": ["a", "b"]}}]})
    assert play(either, "lrdg sergeant control").winner == "lrdg"


def test_g2_a_token_counts_for_the_side_that_carries_it():
    game = turn(SERGEANT, {"victory": [{"carry": ["book"]}]}, tokens=BOOK)
    assert not play(game, "lrdg sergeant pickup book").over
    game = turn(SERGEANT | {"victory": [{"carry": ["book"]}]}, tokens=BOOK)
    assert play(game, "lrdg sergeant pickup book").winner == "lrdg"


def test_g3_t2_a_token_is_recovered_when_its_carrier_flees():
    lrdg = SERGEANT | {"victory": [{"recover": ["book"]}]}
    assert not play(turn(lrdg, tokens=BOOK, exits=WAY_OUT), "lrdg sergeant flee").over
    game = play(turn(lrdg, tokens=BOOK, exits=WAY_OUT), "lrdg sergeant pickup book", "lrdg sergeant flee")
    assert game.winner == "lrdg"
    assert at(game, "tokens.book") == {"status": "recovered", "tile": None, "side": "lrdg", "carrier": None}


def test_g4_an_event_counts_as_fired_for_either_side():
    events = {"trip": {"side": "lrdg", "when": {"enters": ["b"]}}, "other": {"if": {"round": 9}}}
    game = turn(SERGEANT, {"victory": [{"fired": {"count": 1, "of": ["trip", "other"]}}]}, events=events)
    assert at(game, "fired") == {}
    assert play(game, "lrdg sergeant move b").winner == "italy"
    assert at(game, "fired") == {"trip": 1}


def test_g5_each_track_named_must_be_high_enough():
    events = {"tick": {"when": "round-end", "repeat": True, "do": [{"track": {"slow": 1, "fast": 2}}]}}
    game = turn({"victory": [{"track": {"slow": 3, "fast": 2}}]}, tracks={"slow": 1, "fast": 0}, events=events)
    assert not next_round(game).over
    assert (next_round(game).winner, at(game, "tracks")) == ("lrdg", {"fast": 4, "slow": 3})


def test_g6_a_round_counts_as_it_begins_before_its_draws():
    game = next_round(turn({"victory": [{"round": 3}]}))
    assert not game.over
    assert (next_round(game).winner, at(game, "round"), at(game, "lrdg.hand")) == ("lrdg", 3, {})


@pytest.mark.parametrize(
    ("side", "goal"),
    [
        ("lrdg", {"not": {"occupy": "a"}}),
        ("lrdg", {"any": [{"points": 5}, {"occupy": "b"}]}),
        ("italy", {"enemy": {"occupy": {"tile": "b", "of": ["sergeant"]}}}),
        ("italy", {"not": {"enemy": {"any": [{"occupy": "a"}, {"occupy": "c"}]}}}),
    ],
)
def test_g7_goals_within_goals(side, goal):
    sides = {"lrdg": SERGEANT, "italy": {}}
    game = turn(**sides | {side: sides[side] | {"victory": [goal]}})
    assert not play(game, "lrdg sergeant control").over
    assert play(game, "lrdg sergeant move b").winner == side


def test_g8_new_goals_are_never_lost_nor_points_that_an_event_might_give():
    entries = [{"recover": ["book"]}, {"any": [{"points": 9}]}, {"points": 9}]
    assert lost(turn({"victory": entries}, tokens=BOOK), "lrdg") == [False, False, True]
    gift = {"gift": {"side": "italy", "if": {"round": 40}, "do": [{"points": -1}]}}
    assert lost(turn({"victory": entries}, tokens=BOOK, events=gift), "lrdg") == [False, False, False]


@pytest.mark.parametrize(
    "fields",
    [
        {"events": {"x": {"if": {"deny": True}}}},
        {"modifiers": {"x": {"while": {"deny": True}}}},
        {"lrdg": {"victory": [{"not": {"deny": True}}]}},
        {"lrdg": {"victory": [{"any": [{"deny": True}]}]}},
    ],
)
def test_g8_denial_stands_only_in_a_victory_entry_or_an_exit(fields):
    with pytest.raises(wb.InputError, match="deny"):
        scenario(**fields)


def test_d1_d2_f1_a_counter_waits_for_its_event_and_brings_its_cards():
    truck = {"tile": "d", "enters": "on-event", "crew": {"driver": "scout"}, "cards": {"scout": 2}}
    lrdg = SERGEANT | {"vehicles": {"truck": truck}}
    events = {"call": {"when": {"enters": ["a", "b"]}, "repeat": True, "do": [{"arrive": ["truck", "sergeant"]}]}}
    game = turn(lrdg, events=events)
    assert (at(game, "lrdg.units.scout.status"), at(game, "lrdg.discard")) == ("waiting", {"fog": 1})
    play(game, "lrdg sergeant move b")
    assert at(game, "lrdg.units.scout") == {"tile": "d", "aboard": "truck", "status": "ready"}
    assert (at(game, "lrdg.units.sergeant.tile"), at(game, "lrdg.scouted")) == ("b", ["a", "b", "d"])
    assert at(play(game, "lrdg sergeant move a"), "lrdg.discard") == {"fog": 1, "scout": 2}


def test_d2_cards_come_with_any_kind_of_arrival():
    units = {"scout": {"tile": "a", "enters": "on-play", "cards": {"scout": 2}}}
    units["gunner"] = {"tile": "a", "enters": 2, "cards": {"gunner": 3}}
    game = play(turn({"hand": ["scout"], "deck": {"fog": 4}, "units": units}), "lrdg scout enter", "lrdg done")
    assert at(game, "lrdg.discard") == {"fog": 1, "scout": 2}
    assert at(next_round(game), "lrdg.discard.gunner") == 3
    with pytest.raises(wb.InputError, match="arrives later"):
        wb.Unit(tile="a", cards={"scout": 1})


def chosen(**fields):
    lrdg = {"deck": {"fog": 4}, "units": {"scout": ["a", "b"], "gunner": {"tile": ["c"], "scouted": False}}}
    lrdg["vehicles"] = {"truck": {"tile": ["a", "d"], "crew": {"driver": "engineer"}}}
    italy = {"deck": {"fog": 4}, "units": {"rifleman": ["d", "e"], "scout": "e"}, "victory": fields.pop("victory", ())}
    return wb.Game(scenario(lrdg, italy, initiative="italy", **fields), seed=1)


def test_d3_sides_place_in_the_order_of_the_file_and_of_ids_before_anything_else():
    game = chosen(events={"dawn": {"if": {"not": {"round": 5}}}})
    assert [at(game, key) for key in ("phase", "round", "fired", "lrdg.hand")] == ["place", 0, {}, {}]
    assert (at(game, "italy.units.scout.tile"), at(game, "lrdg.units.engineer.status")) == ("e", "waiting")
    assert game.legal_moves() == ["lrdg place gunner c"]
    assert "gunner" in refused(game, "lrdg place scout a")
    assert "must first place" in refused(game, "lrdg bid fog")
    assert offered(play(game, "lrdg place gunner c"), "lrdg place") == {"scout a", "scout b"}
    assert "to choose from" in refused(game, "lrdg place scout c")
    play(game, "lrdg place scout b", "lrdg place truck d")
    assert (at(game, "lrdg.units.engineer.tile"), at(game, "lrdg.scouted"), at(game, "fired")) == ("d", ["b", "d"], {})
    play(game, "italy place rifleman e")
    assert [at(game, key) for key in ("phase", "round", "to_move", "fired")] == ["bid", 1, "italy", {"dawn": 1}]


def test_d3_a_goal_met_by_placing_wins_once_all_are_placed_but_one_met_before_is_refused():
    game = chosen(victory=[{"enemy": {"occupy": "c"}}])
    assert not play(game, "lrdg place gunner c", "lrdg place scout a", "lrdg place truck a").over
    assert play(game, "italy place rifleman d").winner == "italy"
    with pytest.raises(wb.WorkbenchError, match="met at set-up"):
        chosen(victory=[{"occupy": "e"}])


def test_d3_a_goal_met_by_the_events_of_round_1_wins():
    events = {"gift": {"when": "round-start", "do": [{"points": 1}]}}
    assert wb.Game(scenario({"victory": [{"points": 1}]}, events=events)).winner == "lrdg"


def test_d4_a_soldier_who_arrives_on_play_may_have_a_choice_and_no_other_arrival_may():
    units = {"scout": {"tile": ["b", "d"], "enters": "on-play"}, "gunner": {"tile": "a", "enters": "on-play"}}
    game = turn({"hand": ["scout", "gunner"], "units": units})
    assert offered(game, "lrdg scout enter") == {"b", "d"}
    assert "Name the tile" in refused(game, "lrdg scout enter")
    assert "to choose from" in refused(game, "lrdg scout enter c")
    assert "no choice" in refused(game, "lrdg gunner enter a")
    assert at(play(game, "lrdg scout enter d"), "lrdg.units.scout.tile") == "d"
    for enters in (1, "on-event"):
        with pytest.raises(wb.InputError, match="choice of tiles"):
            wb.Unit(tile=["a", "b"], enters=enters)


def test_a_card_whose_id_is_place_is_played_as_ever():
    roster = roster_with("lrdg", cards={"place": {"initiative": 3, "defence": 4, "actions": ["scout 1", "move 1"]}})
    game = turn({"hand": ["place"] * 3, "units": {"place": "a"}}, roster=roster)
    play(game, "lrdg place scout b", "lrdg place move a", "lrdg place hunker")
    assert [(move.card, move.verb) for move in game.moves[-3:]] == [("place", v) for v in ("scout", "move", "hunker")]
    assert wb.replay(game.record()).snapshot() == game.snapshot()


def sappers(**fields):
    roster = roster_with("italy", cards={"rifleman": {"initiative": 5, "defence": 4, "actions": ["demolish 1"]}})
    structures = {
        "pump": {"tile": "a", "defence": 6, "points": 2, "demolishers": ["italy"]},
        "wall": {"tile": "a", "defence": 6, "points": 1, "demolishers": []},
        "fuel": {"tile": "a", "defence": 6, "points": 4},
    }
    lrdg = {"hand": ["saboteur"], "units": {"saboteur": "a"}, "victory": [{"points": 4}, {"points": 5}]}
    italy = {"hand": ["rifleman"], "units": {"rifleman": "a"}}
    italy["victory"] = [{"demolish": ["pump"], "round": 9}, {"demolish": ["fuel"]}, {"points": 7}]
    return turn(lrdg, italy, roster=roster, structures=structures, dice=HITS, **fields)


def test_d5_a_structure_says_who_may_demolish_it_and_scores_as_ever():
    assert offered(sappers(), "lrdg saboteur demolish") == {"fuel"}
    assert "may not demolish" in refused(sappers(), "lrdg saboteur demolish pump")
    game = sappers(first="italy")
    assert offered(game, "italy rifleman demolish") == {"pump"}
    assert (lost(game, "lrdg"), lost(game, "italy")) == ([False, True], [False, True, False])
    play(game, "italy rifleman demolish pump")
    assert (at(game, "structures.pump"), at(game, "italy.points")) == ("destroyed", 0)
    assert lost(game, "italy") == [False, True, True]


def test_t1_a_soldier_picks_up_what_lies_on_his_tile_on_foot_or_aboard():
    tokens = BOOK | {"map": "a", "far": "c", "theirs": {"tile": "a", "side": "italy"}}
    lrdg = {"hand": ["scout", "scout", "lieutenant"], "vehicles": {"truck": {"tile": "a", "crew": {"driver": "scout"}}}}
    game = turn(lrdg, {"hand": ["rifleman"], "units": {"rifleman": "a"}}, tokens=tokens)
    assert (offered(game, "lrdg scout pickup"), offered(game, "lrdg lieutenant pickup")) == ({"book", "map"}, set())
    assert "same tile" in refused(game, "lrdg scout pickup far")
    assert "may not pick up" in refused(game, "lrdg scout pickup theirs")
    play(game, "lrdg scout pickup book", "lrdg scout pickup map", "lrdg end")
    assert at(game, "tokens.map") == {"status": "carried", "tile": "a", "side": "lrdg", "carrier": "scout"}
    assert offered(game, "italy rifleman pickup") == {"theirs"}


def test_t2_a_token_goes_with_its_carrier_and_lies_where_he_is_eliminated():
    lrdg = {"hand": ["sergeant"] * 2, "units": {"sergeant": "a"}, "scouted": ["b"]}
    game = turn(lrdg, {"hand": ["rifleman"] * 3, "units": {"rifleman": "e"}}, tokens=BOOK, dice=HITS)
    play(game, "lrdg sergeant pickup book", "lrdg sergeant move b", "lrdg end", *["italy rifleman attack sergeant"] * 2)
    assert at(game, "tokens.book") == {"status": "carried", "tile": "b", "side": "lrdg", "carrier": "sergeant"}
    play(game, "italy rifleman attack sergeant")
    assert at(game, "tokens.book") == {"status": "lying", "tile": "b", "side": None, "carrier": None}
