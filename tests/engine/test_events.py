"""Rules E1 to E9, and F2 to F8."""

import pytest

import workbench as wb
from tests.support.positions import at, next_round, offered, play, refused, roster_with, scenario, turn
from workbench.game.game import session_of

WALKER = {"hand": ["sergeant"] * 3, "units": {"sergeant": "a"}, "scouted": list("bcde")}
CREWED = {"truck": {"tile": "a", "crew": {"driver": "scout", "back": "engineer"}}}
DRIVER = {"hand": ["scout"] * 3, "deck": {"engineer": 1}, "vehicles": CREWED, "scouted": list("bcde")}
MINE = {"attack": {"dice": 1, "target": "it"}}


def happenings(game, *kinds):
    """What the last move brought about."""
    return [each.special or each.piece or each.kind for each in session_of(game).steps[-1].events if each.kind in kinds]


def on_b(*effects, **fields):
    return {"trap": {"when": {"enters": ["b"]}, "repeat": True, "do": effects, **fields}}


def test_e1_a_round_starts_after_its_arrivals_and_before_its_draws():
    events = {"dawn": {"when": "round-start", "if": {"occupy": "c"}, "do": [{"gain": {"scout": 1}}]}}
    game = next_round(turn({"units": {"scout": {"tile": "c", "enters": 2}}}, events=events))
    assert happenings(game, "round", "arrival", "event", "reshuffle")[:4] == ["round", "scout", "dawn", "reshuffle"]


def test_e2_a_round_ends_once_it_is_survived_and_before_the_limit():
    events = {"dusk": {"when": "round-end", "if": {"survive": 1}, "do": [{"points": 1, "side": "italy"}]}}
    game = next_round(turn({}, {"victory": [{"points": 1}]}, events=events, round_limit=1))
    assert (game.winner, at(game, "ending")) == ("italy", "goal")


def test_e3_only_the_end_of_a_journey_counts_and_it_is_what_moved():
    late = {"gunner": {"tile": "b", "enters": 1}}
    game = turn(DRIVER | {"units": late}, events=on_b(MINE), dice=[1])
    assert at(play(game, "lrdg scout drive c"), "fired") == {}
    assert happenings(play(game, "lrdg scout drive b"), "event-miss") == ["truck"]
    game = turn(WALKER | {"hand": ["warrant-officer"]}, events=on_b({"suppress": "it"}))
    assert at(play(game, "lrdg warrant-officer maneuver sergeant b"), "lrdg.units.sergeant.status") == "suppressed"


@pytest.mark.parametrize(("side", "points"), [(None, [1, 1]), ("italy", [0, 1])])
def test_an_event_is_for_its_side_or_for_whoever_moved(side, points):
    italy = {"hand": ["rifleman"], "units": {"rifleman": "c"}, "scouted": ["b"]}
    game = turn(WALKER, italy, events=on_b({"points": 1}, side=side))
    play(game, "lrdg sergeant move b", "lrdg end", "italy rifleman move b")
    assert [at(game, "lrdg.points"), at(game, "italy.points")] == points


def test_e4_an_action_counts_hit_or_miss_and_it_is_the_vehicle_of_one_aboard():
    events = {"noise": {"when": {"action": ["attack", "strafe"]}, "repeat": True, "do": [{"suppress": "it"}]}}
    game = turn(DRIVER, {"hand": ["aircraft"], "units": {"rifleman": "e"}}, events=events, dice=[1] * 3)
    assert at(play(game, "lrdg scout drive b"), "fired") == {}
    assert happenings(play(game, "lrdg scout attack rifleman"), "miss", "suppression") == ["miss", "engineer", "scout"]
    assert happenings(play(game, "lrdg end", "italy aircraft strafe truck"), "event", "suppression") == ["noise"]


def test_e5_a_card_is_played_for_an_event_while_it_can_fire():
    events = {
        "radio": {"when": {"card": "all"}},
        "dig": {"side": "lrdg", "when": {"card": ["sergeant", "lieutenant"], "tiles": ["b"]}, "repeat": True},
        "late": {"when": {"card": "all"}, "if": {"round": 2}},
        "theirs": {"side": "italy", "when": {"card": "all"}},
    }
    game = turn(WALKER | {"hand": ["sergeant", "sergeant", "lieutenant"]}, events=events)
    assert offered(game, "lrdg sergeant use") == offered(game, "lrdg lieutenant use") == {"radio"}
    assert "not on a tile" in refused(game, "lrdg sergeant use dig")
    assert "does not hold" in refused(game, "lrdg sergeant use late")
    assert "not an event that" in refused(game, "lrdg sergeant use theirs")
    play(game, "lrdg sergeant move b", "lrdg lieutenant use radio")
    assert (at(game, "fired"), at(game, "lrdg.played")) == ({"radio": 1}, {"sergeant": 1, "lieutenant": 1})
    assert offered(game, "lrdg sergeant use") == {"dig"}
    assert "already" in refused(game, "lrdg sergeant use radio")


def test_e5_not_by_fog_nor_by_a_soldier_who_is_suppressed_or_off_the_board():
    units = {"scout": {"tile": "a", "suppressed": True}, "gunner": {"tile": "a", "enters": "on-play"}}
    game = turn({"hand": ["scout", "gunner"], "units": units}, events={"radio": {"when": {"card": "all"}}})
    assert not [move for move in game.legal_moves() if move.verb == "use"]
    assert "lrdg gunner use radio" in play(game, "lrdg gunner enter").legal_moves()


def test_e6_units_names_the_counter_that_moved_or_the_card_that_was_played():
    events = {
        f"{kind}-{unit}": {"when": {kind: value, "units": [unit]}}
        for kind, value in (("enters", ["b"]), ("action", ["attack"]))
        for unit in ("scout", "truck" if kind == "enters" else "engineer")
    }
    game = play(turn(DRIVER, {"units": {"rifleman": "e"}}, events=events), "lrdg scout drive b")
    assert at(play(game, "lrdg scout attack rifleman"), "fired") == {"enters-truck": 1, "action-scout": 1}


def test_e7_a_trigger_waits_for_the_assign_and_survives_an_undo():
    events = {"noise": {"when": {"action": ["attack"], "units": ["rifleman"]}, "do": [{"suppress": "it"}]}}
    italy = {"hand": ["rifleman"], "units": {"rifleman": "e"}}
    game = play(turn(DRIVER, italy, first="italy", events=events, dice=[10]), "italy rifleman attack truck")
    assert at(game, "fired") == {}
    play(game, "lrdg assign scout").undo()
    assert at(play(game, "lrdg assign engineer"), "italy.units.rifleman.status") == "suppressed"


def test_e7_events_are_tried_in_the_order_of_the_file_each_with_its_if_and_then_its_die():
    when = {"enters": ["b"]}
    events = {
        "z": {"when": when, "if": {"fired": ["y"]}, "roll": 2},
        "y": {"when": when, "roll": 5},
        "x": {"when": when, "if": {"fired": ["y"]}},
        "w": {"when": when, "roll": 10},
    }
    game = play(turn(WALKER, events=events, dice=[5, 9, 1, 0]), "lrdg sergeant move b")
    assert (happenings(game, "event"), game.record().dice) == (["y", "x"], (5, 9))
    assert happenings(play(game, "lrdg sergeant move a", "lrdg sergeant move b"), "event") == ["w"]
    assert scenario(events=events) != scenario(events=dict(reversed(events.items())))


def test_e8_the_look_starts_again_after_each_event():
    events = {"third": {"if": {"fired": ["second"]}}, "second": {"if": {"fired": ["trap"]}}}
    events |= {"last": {"if": {"fired": ["trap"]}}} | on_b()
    game = play(turn(WALKER, events=events), "lrdg sergeant move b")
    assert happenings(game, "event") == ["trap", "second", "third", "last"]


def test_e8_it_waits_until_a_card_is_done_and_never_follows_a_bid():
    lrdg = {"hand": ["scout"], "units": {"scout": {"tile": "c", "enters": "on-play"}}}
    game = play(turn(lrdg, events={"seen": {"if": {"occupy": "c"}}}), "lrdg scout enter")
    assert at(game, "fired") == {}
    assert at(play(game, "lrdg done"), "fired") == {"seen": 1}
    game = wb.Game(scenario({"deck": {"fog": 4}}, events={"rich": {"if": {"points": 1}}}))
    assert at(play(game, "umpire points lrdg 1", "lrdg bid fog"), "fired") == {}
    assert at(play(game, "lrdg end"), "fired") == {"rich": 1}


def test_e9_victory_is_checked_after_all_events_and_not_between_them():
    events = on_b({"points": 1}) | {"tax": {"if": {"points": 1}, "do": [{"points": -1}]}}
    game = turn(WALKER | {"victory": [{"points": 1}]}, events=events)
    assert not play(game, "lrdg sergeant move b", "lrdg sergeant move a").over
    assert play(game, "lrdg sergeant move b").winner == "lrdg"


def test_e9_an_arrival_on_play_wins_before_any_event_is_looked_at():
    lrdg = {"hand": ["scout"], "units": {"scout": {"tile": "c", "enters": "on-play"}}}
    lrdg["victory"] = [{"occupy": "c", "not": {"fired": ["seen"]}}]
    assert play(turn(lrdg, events={"seen": {"if": {"occupy": "c"}}}), "lrdg scout enter").winner == "lrdg"


@pytest.mark.parametrize(
    ("when", "round_", "winner"), [("round-start", 1, "italy"), ("round-start", 2, "lrdg"), ("round-end", 1, "lrdg")]
)
def test_e9_between_rounds_a_tie_goes_to_whoever_played_last_or_at_first_to_the_holder(when, round_, winner):
    both = {"victory": [{"fired": ["bell"]}]}
    game = wb.Game(scenario(both, both, initiative="italy", events={"bell": {"when": when, "if": {"round": round_}}}))
    assert next_round(game).winner == winner


def test_f2_cards_come_from_the_box_while_it_lasts_and_not_for_the_dead():
    lrdg = WALKER | {"supply": {"scout": 1, "fog": 5}, "units": {"sergeant": "a", "gunner": "a"}}
    roster = roster_with("lrdg", cards={"endless": {"initiative": 1}})
    gain = {"gain": {"sergeant": 3, "scout": 2, "fog": 9, "gunner": 1, "endless": 9}}
    game = turn(lrdg, events=on_b(gain), roster=roster)
    play(game, "umpire remove lrdg gunner eliminated", "lrdg sergeant move b")
    assert at(game, "lrdg.discard") == {"sergeant": 1, "scout": 2, "fog": 3, "endless": 9}


def test_f3_to_f6_fog_points_tracks_and_scouting():
    effects = [{"fog": 3, "side": "italy"}, {"points": -2}, {"track": {"low": -5, "high": 5}}]
    effects.append({"scout": ["d", "e"], "side": "italy"})
    game = turn(WALKER, {"supply": {"fog": 2}}, events=on_b(*effects), tracks={"low": 3, "high": 997})
    play(game, "lrdg sergeant move b", "lrdg sergeant control")
    assert (at(game, "italy.discard"), at(game, "italy.scouted")) == ({"fog": 3}, ["d", "e"])
    assert (at(game, "lrdg.points"), at(game, "tracks")) == (-2, {"high": 999, "low": 0})


@pytest.mark.parametrize(
    ("effect", "suppressed"),
    [
        ({"suppress": "it", "side": "italy"}, ["sergeant"]),
        ({"suppress": "all"}, ["engineer", "scout", "sergeant"]),
        ({"suppress": "all", "side": "italy"}, ["rifleman"]),
        ({"suppress": ["truck", "gunner"]}, ["engineer", "scout"]),
        ({"suppress": {"tiles": ["b"]}}, ["sergeant", "rifleman"]),
        ({"suppress": {"tiles": ["b"]}, "side": "lrdg"}, ["sergeant"]),
    ],
)
def test_f7_whom_an_effect_is_aimed_at(effect, suppressed):
    lrdg = WALKER | {"vehicles": CREWED, "units": {"sergeant": "a", "gunner": {"tile": "b", "enters": 5}}}
    game = play(turn(lrdg, {"units": {"rifleman": "b"}}, events=on_b(effect)), "lrdg sergeant move b")
    assert happenings(game, "suppression") == suppressed


def test_f7_rally():
    italy = {"units": {"rifleman": {"tile": "e", "suppressed": True}}}
    game = play(turn(WALKER, italy, events=on_b({"rally": "all", "side": "italy"})), "lrdg sergeant move b")
    assert at(game, "italy.units.rifleman.status") == "ready"


@pytest.mark.parametrize(("faces", "removed"), [([3, 3], {}), ([3, 4], {"sergeant": 1}), ([9, 9], {"sergeant": 1})])
def test_f8_an_attack_meets_the_bare_defence(faces, removed):
    tiles = {"a": {"at": [0, 0]}, "b": {"at": [1, 0], "cover": 3}}
    fields = {"tiles": tiles, "modifiers": {"dug-in": {"defence": 4, "protected": True}}, "dice": faces}
    game = turn(WALKER | {"scouted": ["b"]}, events=on_b({"attack": {"dice": 2, "target": "it"}}), **fields)
    play(game, "lrdg sergeant move b")
    assert (at(game, "lrdg.removed"), at(game, "italy.casualties_inflicted")) == (removed, len(removed))


def test_f8_a_played_card_is_taken_before_the_counter_is():
    lrdg = WALKER | {"hand": ["sergeant"]}
    game = play(turn(lrdg, events=on_b(MINE), dice=[10]), "lrdg sergeant move b")
    assert (at(game, "lrdg.played"), at(game, "lrdg.units.sergeant.status")) == ({}, "ready")
    game = play(turn(lrdg, events=on_b(MINE, MINE, MINE), dice=[10] * 3), "lrdg sergeant move b")
    assert (at(game, "lrdg.units.sergeant.status"), game.record().dice) == ("eliminated", (10, 10))


def test_f8_in_a_vehicle_the_first_id_suffers_and_those_who_step_out_are_not_attacked():
    lrdg = DRIVER | {"vehicles": {"truck": CREWED["truck"] | {"damage": 2}}, "units": {"sergeant": "a"}}
    italy = {"vehicles": {"medium-tank": {"tile": "a"}}}
    blast = {"attack": {"dice": 1, "target": {"tiles": ["a"]}}}
    game = turn(lrdg | {"hand": ["sergeant"]}, italy, events=on_b(blast), dice=[5, 6])
    play(game, "lrdg sergeant move b")
    assert (at(game, "lrdg.removed"), at(game, "lrdg.vehicles.truck.status")) == ({"engineer": 1}, "destroyed")
    assert (happenings(game, "event-hit"), happenings(game, "event-miss")) == (["truck"], ["medium-tank"])
    assert (at(game, "phase"), game.record().dice) == ("play", (5, 6))


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        ({"roll": 4}, 'needs a "when"'),
        ({"repeat": True}, 'needs a "when"'),
        ({"when": {}}, "Exactly one"),
        ({"when": {"enters": ["a"], "card": "all"}}, "Exactly one"),
        ({"when": {"enters": ["a"], "tiles": ["a"]}}, "only with"),
        ({"when": {"card": "all", "units": ["scout"]}}, "goes with"),
        ({"when": {"action": ["move"]}}, "Expected attack"),
        ({"when": "round-start", "roll": 11}, "limit is 10"),
        ({"do": [{"fog": 1, "points": 1}]}, "Exactly one"),
        ({"do": [{"side": "lrdg"}]}, "Exactly one"),
        ({"do": [{"fog": 1}] * 51}, "limit is 50"),
    ],
)
def test_an_event_that_cannot_be_played_is_refused(event, cause):
    scenario(events={"fine": {"do": [{"fog": 1}] * 50}})
    with pytest.raises(wb.InputError, match=cause):
        scenario(events={"wrong": event})
