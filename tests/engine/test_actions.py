"""Rules A1 to A13."""

from tests.support.positions import at, offered, play, refused, roster_with, row, turn

SCOUT = {"hand": ["scout", "scout"], "units": {"scout": "a"}}
SERGEANT = {"hand": ["sergeant"], "units": {"sergeant": "a"}}
TRIANGLE = {"a": {"at": [0, 0]}, "b": {"at": [1, 0]}, "c": {"at": [0, 1]}}


def test_a1_move_enters_only_scouted_tiles():
    roster = roster_with("lrdg", cards={"runner": {"initiative": 1, "defence": 4, "actions": ["move 2"]}})
    lrdg = {"hand": ["runner"], "units": {"runner": "c"}, "scouted": ["a", "d", "e", "f"]}
    game = turn(lrdg, {"scouted": ["b"]}, roster=roster, tiles=row(*["hill"] * 6))
    assert offered(game, "lrdg runner move") == {"d", "e"}
    assert "has not scouted b" in refused(game, "lrdg runner move b")
    assert "too far" in refused(game, "lrdg runner move a")
    assert "too far" in refused(game, "lrdg runner move f")


def test_a2_a_route_enters_no_tile_twice_and_does_not_return():
    game = turn(SCOUT, tiles=TRIANGLE | {"far": {"at": [2, 0]}})
    assert offered(game, "lrdg scout scout") == {"b", "c", "b c", "c b", "b far"}
    assert "come back" in refused(game, "lrdg scout scout b a")
    assert "must touch" in refused(game, "lrdg scout scout far")
    assert "too far" in refused(game, "lrdg scout scout c b far")


def test_a2_each_new_tile_costs_a_fog_while_the_supply_lasts():
    game = play(turn(SCOUT | {"supply": {"fog": 2}, "scouted": ["b"]}), "lrdg scout scout b c")
    assert (at(game, "lrdg.supply"), at(game, "lrdg.discard")) == ({"fog": 1}, {"fog": 2})
    play(game, "lrdg scout scout d e")
    assert (at(game, "lrdg.supply"), at(game, "lrdg.discard")) == ({}, {"fog": 3})
    assert at(game, "lrdg.scouted") == ["a", "b", "c", "d", "e"]


def test_a3_stalk_needs_no_scouting_and_leaves_no_marker():
    game = turn({"hand": ["saboteur"], "units": {"saboteur": "a"}, "supply": {"fog": 1}})
    play(game, "lrdg saboteur stalk b")
    assert at(game, "lrdg.units.saboteur.tile") == "b"
    assert (at(game, "lrdg.scouted"), at(game, "lrdg.supply")) == (["a"], {"fog": 1})


def test_a4_maneuver_moves_another_soldier_on_foot_and_not_suppressed():
    lrdg = {
        "hand": ["warrant-officer"],
        "units": {"scout": "a", "gunner": {"tile": "a", "suppressed": True}},
        "vehicles": {"truck": {"tile": "a", "crew": {"back": "engineer"}}},
        "scouted": ["b", "c", "d"],
    }
    game = turn(lrdg)
    assert offered(game, "lrdg warrant-officer maneuver") == {"scout b", "scout c"}
    assert "on foot" in refused(game, "lrdg warrant-officer maneuver engineer b")
    assert at(play(game, "lrdg warrant-officer maneuver scout c"), "lrdg.units.scout.tile") == "c"


def test_a4_a_soldier_does_not_maneuver_himself():
    roster = roster_with("lrdg", cards={"boss": {"initiative": 1, "defence": 4, "actions": ["maneuver 1"]}})
    game = turn({"hand": ["boss"], "units": {"boss": "a", "scout": "b"}}, roster=roster)
    assert offered(game, "lrdg boss maneuver") == {"scout a"}


def test_a5_drive_and_navigate_move_the_vehicle_and_all_aboard():
    truck = {"tile": "a", "crew": {"driver": "gunner", "back": "engineer"}}
    game = turn({"hand": ["gunner", "gunner"], "vehicles": {"truck": truck}, "supply": {"fog": 5}})
    assert "has not scouted" in refused(game, "lrdg gunner drive b")
    play(game, "lrdg gunner navigate b c")
    assert (at(game, "lrdg.units.engineer.tile"), at(game, "lrdg.supply")) == ("c", {"fog": 3})
    assert offered(game, "lrdg gunner drive") == {"a", "b"}
    assert at(play(game, "lrdg gunner drive a"), "lrdg.vehicles.truck.tile") == "a"


def test_a6_control_is_blocked_only_by_enemy_control_with_a_soldier():
    assert "has a soldier on it" in refused(
        turn(SERGEANT, {"units": {"rifleman": "a"}, "controlled": ["a"]}), "lrdg sergeant control"
    )
    for italy in ({"units": {"rifleman": "a"}}, {"controlled": ["a"], "vehicles": {"medium-tank": "a"}}):
        assert at(play(turn(SERGEANT, italy), "lrdg sergeant control"), "lrdg.controlled") == ["a"]


def test_a7_suppressed_soldiers_and_those_aboard_block_too():
    asleep = {"units": {"rifleman": {"tile": "a", "suppressed": True}}}
    aboard = {"vehicles": {"medium-tank": {"tile": "a", "crew": {"driver": "driver"}}}}
    for italy in (asleep, aboard):
        assert "has a soldier" in refused(turn(SERGEANT, italy | {"controlled": ["a"]}), "lrdg sergeant control")


def test_a7_control_needs_no_scouting_costs_no_fog_and_drops_the_enemy_to_scouted():
    lrdg = SERGEANT | {"units": {"sergeant": {"tile": "a", "scouted": False}}, "supply": {"fog": 1}}
    game = play(turn(lrdg, {"controlled": ["a"]}), "lrdg sergeant control")
    assert (at(game, "lrdg.controlled"), at(game, "italy.scouted"), at(game, "lrdg.supply")) == (
        ["a"],
        ["a"],
        {"fog": 1},
    )


def test_a8_bolster_takes_one_to_x_cards_and_never_fog():
    game = play(turn({"hand": ["lieutenant"], "supply": {"scout": 4, "fog": 2}}), "lrdg lieutenant bolster")
    assert game.legal_moves() == ["lrdg take scout"]
    assert "at least one" in refused(game, "lrdg done")
    assert "cannot be taken" in refused(game, "lrdg take fog")
    assert set(play(game, "lrdg take scout").legal_moves()) == {"lrdg take scout", "lrdg done"}
    play(game, "lrdg take scout", "lrdg take scout")
    assert (at(game, "lrdg.discard"), game.legal_moves()) == ({"scout": 3, "fog": 1}, ["lrdg end"])


def test_a8_a_squad_letter_limits_the_choice_and_it_ends_when_none_is_left():
    italy = {"hand": ["tank-commander"], "supply": {"rifleman": 2, "driver": 1}}
    game = play(turn(italy=italy, first="italy"), "italy tank-commander bolster")
    assert "not in the squad" in refused(game, "italy take rifleman")
    assert play(game, "italy take driver").legal_moves() == ["italy end"]


def test_a9_command_draws_no_more_than_deck_and_discard_hold():
    assert offered(turn({"hand": ["lieutenant"], "deck": {"scout": 9}}), "lrdg lieutenant command") == {"1", "2"}
    game = turn({"hand": ["lieutenant"]})
    assert offered(game, "lrdg lieutenant command") == {"1"}
    assert "no more than deck and discard hold" in refused(game, "lrdg lieutenant command 2")


def test_a10_inspire_takes_back_played_cards_but_none_that_has_inspire():
    lrdg = {"hand": ["sergeant", "saboteur", "warrant-officer"], "units": {"sergeant": "a", "saboteur": "a"}}
    game = play(turn(lrdg), "lrdg sergeant control")
    assert "no card that Inspire" in refused(game, "lrdg warrant-officer inspire")
    play(game, "lrdg saboteur stalk b", "lrdg warrant-officer inspire")
    assert "has Inspire" in refused(game, "lrdg take sergeant")
    assert at(play(game, "lrdg take saboteur"), "lrdg.hand") == {"saboteur": 1}


def test_a10_a_squad_letter_limits_inspire():
    italy = {"hand": ["rifleman", "crewman", "tank-commander"], "units": {"rifleman": "a", "crewman": "b"}}
    game = play(turn(italy=italy, first="italy"), "italy rifleman control", "italy crewman control")
    assert play(game, "italy tank-commander inspire").legal_moves() == ["italy take crewman"]


def test_a11_recon_removes_a_fog_from_the_hand_and_draws():
    game = play(turn(SCOUT | {"deck": {"gunner": 1}}), "lrdg scout recon")
    assert (at(game, "lrdg.removed"), at(game, "lrdg.hand")) == ({"fog": 1}, {"scout": 1, "gunner": 1})
    assert "needs a Fog" in refused(game, "lrdg scout recon")


def test_a12_conceal_moves_a_fog_from_the_enemys_supply_to_their_discard():
    game = play(turn(SCOUT, {"supply": {"fog": 1}}), "lrdg scout conceal")
    assert (at(game, "italy.supply"), at(game, "italy.discard")) == ({}, {"fog": 2})
    assert "no Fog of War left" in refused(game, "lrdg scout conceal")


def test_a13_repair_takes_up_to_x_damage_off_a_vehicle_on_your_tile():
    def mechanic(tile):
        tank = {"medium-tank": {"tile": "a", "damage": 3}}
        return turn(italy={"hand": ["driver"] * 2, "units": {"driver": tile}, "vehicles": tank}, first="italy")

    assert "not on the same tile" in refused(mechanic("b"), "italy driver repair medium-tank")
    game = mechanic("a")
    assert at(play(game, "italy driver repair medium-tank"), "italy.vehicles.medium-tank.damage") == 1
    assert at(play(game, "italy driver repair medium-tank"), "italy.vehicles.medium-tank.damage") == 0
