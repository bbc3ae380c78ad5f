"""Rules M1 to M7, and whom a modifier touches."""

import pytest

from tests.support.positions import at, next_round, offered, play, refused, turn
from workbench.game.game import session_of

ALL = list("abcde")
GUNNER = {"hand": ["gunner"] * 3, "units": {"gunner": "a"}, "scouted": ALL}
DRIVER = {"hand": ["scout"] * 3, "vehicles": {"truck": {"tile": "a", "crew": {"driver": "scout"}}}, "scouted": ALL}
ITALY = {"hand": ["rifleman", "aircraft"], "units": {"rifleman": "b", "scout": "d"}}
WAY_OUT = [{"tile": "a", "side": "lrdg", "units": "all"}]


def under(*modifiers, lrdg=GUNNER, italy=ITALY, **fields):
    return turn(lrdg, italy, modifiers={f"rule{index}": each for index, each in enumerate(modifiers)}, **fields)


def shot(game, move):
    """The total to reach, and the dice rolled."""
    events = session_of(play(game, move)).steps[-1].events
    return next(e.number for e in events if e.kind in ("hit", "miss")), sum(e.kind == "die" for e in events)


@pytest.mark.parametrize(
    ("keys", "touched"),
    [
        ({}, True),
        ({"side": "italy"}, False),
        ({"side": "lrdg", "units": ["gunner"], "tiles": ["a"], "while": {"occupy": "a"}}, True),
        ({"units": ["scout"]}, False),
        ({"units": []}, False),
        ({"tiles": ["b"]}, False),
        ({"carrying": "book"}, False),
        ({"while": {"occupy": "b"}}, False),
        ({"while": {"enemy": {"occupy": "b"}}}, True),
    ],
)
def test_a_modifier_touches_what_fits_all_of_its_keys(keys, touched):
    game = under({"actions": {"move": 1}, **keys}, tokens={"book": "a"})
    assert offered(game, "lrdg gunner move") == ({"b", "c"} if touched else {"b"})


def test_it_follows_the_counter_the_token_and_the_round_and_an_undo():
    lift = {"actions": {"move": 1}}
    game = under(lift | {"tiles": ["b"]}, lift | {"carrying": "book"}, tokens={"book": "a"})
    assert offered(play(game, "lrdg gunner pickup book"), "lrdg gunner move") == {"b", "c"}
    assert offered(play(game, "lrdg gunner move b"), "lrdg gunner move") == {"a", "c", "d", "e"}
    game.undo(), game.undo()
    assert offered(game, "lrdg gunner move") == {"b"}
    game = under(lift | {"while": {"round": 2, "not": {"round": 3}}})
    assert [at(game, "modifiers"), at(next_round(game), "modifiers")] == [{}, {"rule0": ["lrdg", "italy"]}]
    assert at(next_round(game), "modifiers") == {}


def test_a_vehicle_does_not_stand_for_its_occupants_nor_the_reverse():
    for unit, ends in (("truck", "bcd"), ("scout", "bc")):
        assert offered(under({"units": [unit], "actions": {"drive": -1}}, lrdg=DRIVER), "lrdg scout drive") == set(ends)
    for unit, ends in (("truck", "b"), ("scout", "bcd")):
        assert offered(under({"units": [unit], "closed": ["c"]}, lrdg=DRIVER), "lrdg scout drive") == set(ends)


def test_m1_values_add_up_after_the_seat_is_counted():
    lrdg = {"hand": ["scout"], "vehicles": {"truck": {"tile": "a", "crew": {"gun": "scout"}}}}
    game = under({"actions": {"attack": 3, "antitank": 1}}, {"actions": {"attack": -1}}, lrdg=lrdg)
    assert "does not have" in refused(game, "lrdg scout antitank rifleman")
    assert shot(game, "lrdg scout attack rifleman") == (5, 4)


def test_m1_at_0_the_action_is_gone_also_for_fleeing_and_routes_stop_at_4():
    assert "lrdg gunner flee" in under(exits=WAY_OUT).legal_moves()
    game = under({"name": "Mud", "actions": {"move": -1}}, {"defence": 1}, exits=WAY_OUT)
    assert refused(game, "lrdg gunner move b").endswith("may not use Move now. Special rule: Mud.")
    assert refused(game, "lrdg gunner flee").endswith("Special rule: Mud.")
    tiles = {name: {"at": [index, 0]} for index, name in enumerate("abcdef")}
    game = under({"actions": {"scout": 9}}, lrdg={"hand": ["scout"], "units": {"scout": "a"}}, tiles=tiles)
    assert max(offered(game, "lrdg scout scout")) == "b c d e"


@pytest.mark.parametrize(
    ("forbid", "move"),
    [("attack", "attack rifleman"), ("flee", "flee"), ("move", "flee"), ("pickup", "pickup book")],
)
def test_m2_a_forbidden_action_is_lacking(forbid, move):
    fields = {"exits": WAY_OUT, "tokens": {"book": "a"}}
    assert f"lrdg gunner {move}" in under({"forbid": ["suppress"]}, **fields).legal_moves()
    assert "Special rule: rule0." in refused(under({"forbid": [forbid]}, **fields), f"lrdg gunner {move}")


def test_m2_a_card_without_a_counter_is_touched_unless_tiles_are_asked_for():
    assert not offered(under({"forbid": ["strafe"]}, first="italy"), "italy aircraft strafe")
    assert offered(under({"forbid": ["strafe"], "tiles": ALL}, first="italy"), "italy aircraft strafe") == {"gunner"}


def test_m3_the_shortest_range_counts_and_not_for_strafe():
    game = under({"max_range": 3}, {"max_range": 1})
    assert offered(game, "lrdg gunner attack") == offered(game, "lrdg gunner suppress") == {"rifleman"}
    assert refused(game, "lrdg gunner attack scout").endswith("out of range. Special rule: rule1.")
    assert offered(under({"max_range": 0}, first="italy"), "italy aircraft strafe") == {"gunner"}


def test_m4_defence_adds_to_any_shot_but_not_at_a_structure():
    assert shot(under({"side": "italy", "defence": 3}, {"defence": -1}), "lrdg gunner attack scout") == (10, 2)
    lrdg = {"hand": ["saboteur"] * 2, "units": {"saboteur": "a"}}
    fields = {"structures": {"fuel": {"tile": "a", "defence": 6}}, "dice": [1] * 4}
    game = under({"defence": -2}, lrdg=lrdg, italy={"vehicles": {"medium-tank": "a"}}, **fields)
    assert [shot(game, f"lrdg saboteur demolish {each}") for each in ("medium-tank", "fuel")] == [(5, 2), (6, 2)]


def test_m5_no_card_aims_at_the_protected():
    game = under({"tiles": ["b"], "protected": True})
    assert offered(game, "lrdg gunner attack") == offered(game, "lrdg gunner suppress") == {"scout"}
    assert "cannot be shot at" in refused(game, "lrdg gunner attack rifleman")


def test_m6_a_way_may_end_on_such_a_tile_or_begin_there():
    game = under({"halt": ["a", "b"]}, lrdg=DRIVER)
    assert offered(game, "lrdg scout drive") == offered(game, "lrdg scout navigate") == {"b"}
    assert refused(game, "lrdg scout drive c").endswith("Special rule: rule0.")
    assert "must stop" in refused(game, "lrdg scout navigate b c")
    assert refused(game, "lrdg scout drive e").endswith("that it may enter.")
    assert offered(play(game, "lrdg scout drive b"), "lrdg scout drive") == {"a", "c", "d", "e"}


def test_m6_a_longer_way_round_is_open():
    tiles = {"a": {"at": [0, 0]}, "b": {"at": [1, 0]}, "c": {"at": [2, 0]}, "d": {"at": [0, 1]}, "e": {"at": [1, 1]}}
    assert offered(under({"halt": ["b"]}, lrdg=DRIVER, tiles=tiles), "lrdg scout drive") == set("bcde")


def test_m7_a_closed_tile_bars_whoever_moves_but_range_is_counted_over_it():
    lrdg = GUNNER | {"hand": ["gunner", "warrant-officer"]}
    game = under({"units": ["gunner"], "closed": ["b"]}, lrdg=lrdg)
    assert offered(game, "lrdg gunner move") == offered(game, "lrdg warrant-officer maneuver") == set()
    assert refused(game, "lrdg warrant-officer maneuver gunner b").startswith("gunner cannot enter")
    assert shot(game, "lrdg gunner attack scout") == (8, 2)
