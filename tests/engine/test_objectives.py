"""Rules O1 to O6."""

import workbench as wb
from tests.support.positions import at, next_round, offered, play, refused, roster_with, scenario, turn

DEPOT = {"depot": {"tile": "a", "defence": 6, "points": 2}}
SAPPER = {"hand": ["saboteur", "saboteur", "sergeant"], "units": {"saboteur": "a", "sergeant": "a"}}
TRUCK = {"truck": {"tile": "a", "crew": {"driver": "scout", "back": "engineer"}}}


def exit_for(*units):
    return [{"tile": "a", "side": "lrdg", "units": units}]


def test_o1_the_lrdg_scores_a_structure_only_by_demolishing_it():
    game = play(turn(SAPPER, structures=DEPOT, dice=[6, 1]), "lrdg sergeant control")
    assert at(game, "lrdg.points") == 0
    assert at(play(game, "lrdg saboteur demolish depot"), "lrdg.points") == 2


def test_o1_italy_scores_it_by_control_while_it_stands():
    game = turn(SAPPER, {"controlled": ["a"]}, structures=DEPOT, dice=[6, 1])
    assert at(game, "italy.points") == 2
    assert at(play(game, "lrdg saboteur demolish depot"), "italy.points") == 0


def test_o2_a_structure_falls_to_one_hit_against_its_own_defence():
    game = play(turn(SAPPER, structures=DEPOT, dice=[5, 5, 6, 1]), "lrdg saboteur demolish depot")
    assert at(game, "structures") == {"depot": "standing"}
    assert at(play(game, "lrdg saboteur demolish depot"), "structures") == {"depot": "destroyed"}


def test_o2_only_a_side_that_scores_by_demolition_may_target_it():
    roster = roster_with("italy", cards={"sapper": {"initiative": 1, "defence": 4, "actions": ["demolish 1"]}})
    game = turn(italy={"hand": ["sapper"], "units": {"sapper": "a"}}, first="italy", roster=roster, structures=DEPOT)
    assert "may not demolish" in refused(game, "italy sapper demolish depot")


def test_o2_a_marker_scores_for_whoever_controls_its_tile():
    game = turn(SAPPER, {"controlled": ["a"]}, objectives={"a": 3})
    assert (at(game, "lrdg.points"), at(game, "italy.points")) == (0, 3)
    play(game, "lrdg sergeant control")
    assert (at(game, "lrdg.points"), at(game, "italy.points")) == (3, 0)


def test_o3_only_named_counters_flee_from_an_exit_and_their_cards_go_too():
    lrdg = SAPPER | {"deck": {"saboteur": 1}, "supply": {"saboteur": 1}}
    game = turn(lrdg, exits=exit_for("saboteur"))
    assert "does not name" in refused(game, "lrdg sergeant flee")
    assert "no exit on this tile" in refused(play(game, "lrdg saboteur stalk b"), "lrdg saboteur flee")
    game.undo()
    play(game, "lrdg saboteur flee")
    assert (at(game, "lrdg.removed"), at(game, "lrdg.hand")) == ({"saboteur": 4}, {"sergeant": 1})
    assert at(game, "lrdg.units.saboteur") == {"tile": None, "aboard": None, "status": "escaped"}


def test_o4_a_vehicle_flees_when_it_and_everyone_in_it_are_named():
    lrdg = {"hand": ["scout", "engineer"], "vehicles": TRUCK}
    assert "everyone aboard" in refused(turn(lrdg, exits=exit_for("truck", "scout")), "lrdg scout flee")
    assert "does not name truck" in refused(turn(lrdg, exits=exit_for("scout", "engineer")), "lrdg scout flee")
    game = turn(lrdg, exits=exit_for("truck", "scout", "engineer"))
    assert "Drive or Navigate aboard" in refused(game, "lrdg engineer flee")
    play(game, "lrdg scout flee")
    statuses = [at(game, f"lrdg.{who}.status") for who in ("vehicles.truck", "units.scout", "units.engineer")]
    assert (statuses, at(game, "lrdg.removed")) == (["escaped"] * 3, {"scout": 1, "engineer": 1})


def test_o4_he_may_dismount_and_flee_and_is_then_not_eliminated():
    lrdg, italy = {"hand": ["engineer"], "vehicles": TRUCK}, {"victory": [{"eliminate": 1}]}
    game = play(turn(lrdg, italy, exits=exit_for("engineer")), "lrdg engineer dismount", "lrdg engineer flee")
    assert (at(game, "lrdg.units.engineer.status"), game.over) == ("escaped", False)


def test_o4_maneuver_cannot_make_a_soldier_flee():
    game = turn({"hand": ["warrant-officer"], "units": {"scout": "a"}}, exits=exit_for("scout"))
    assert offered(game, "lrdg warrant-officer") == {"hunker"}


def test_o5_a_side_wins_at_once_when_all_keys_of_one_entry_hold():
    lrdg = SAPPER | {"victory": [{"points": 9}, {"points": 2, "escape": ["saboteur"]}]}
    game = play(turn(lrdg, structures=DEPOT, exits=exit_for("saboteur"), dice=[6, 1]), "lrdg saboteur demolish depot")
    assert not game.over
    play(game, "lrdg saboteur flee")
    assert (game.winner, game.to_move, at(game, "ending"), game.legal_moves()) == ("lrdg", None, "goal", [])
    assert "game is over" in refused(game, "lrdg end")


def test_o5_a_destroyed_vehicle_counts_by_name_but_not_as_a_soldier():
    def after_the_wreck(goal):
        italy = {"hand": ["rifleman"], "units": {"rifleman": "a"}, "victory": [{"eliminate": goal}]}
        game = turn({"vehicles": {"truck": {"tile": "a", "damage": 2}}}, italy, first="italy", dice=[10])
        return play(game, "italy rifleman attack truck").winner

    assert (after_the_wreck(["truck"]), after_the_wreck(1)) == ("italy", None)


def test_o6_if_both_win_at_once_the_side_whose_turn_it_is_wins():
    both = {"victory": [{"survive": 1}]}
    game = next_round(turn(both, both))
    assert (game.winner, at(game, "round")) == ("italy", 1)
    assert next_round(turn(both, both, first="italy")).winner == "lrdg"


def test_o6_victory_waits_until_the_hit_has_fully_resolved():
    italy = {"hand": ["rifleman"], "units": {"rifleman": "a"}, "victory": [{"eliminate": ["truck"]}]}
    game = turn({"vehicles": {"truck": TRUCK["truck"] | {"damage": 2}}}, italy, first="italy", dice=[10])
    assert not play(game, "italy rifleman attack truck").over
    assert play(game, "lrdg assign scout").winner == "italy"


def test_o6_no_winner_at_the_round_limit_is_a_draw():
    game = next_round(wb.Game(scenario(round_limit=2)))
    assert not game.over
    next_round(game)
    assert (game.over, game.winner, at(game, "round"), at(game, "ending")) == (True, None, 2, "limit")
