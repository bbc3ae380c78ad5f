import os
import subprocess
import sys
from collections import Counter

import pytest

import workbench as wb
from tests.support import CASES, ROOT
from tests.support.generated import generated, grown
from tests.support.outpost import NO_SCOUT, OUTPOST, changed
from workbench.game.game import session_of
from workbench.game.setup import tables_of
from workbench.proofs.region import region
from workbench.proofs.search import WAYS_PER_STEP, ProofSearch


def assert_wins_by_its_entry(proof):
    game = proof.replay()
    session, snapshot = session_of(game), game.snapshot()
    assert (game.winner, snapshot["ending"], snapshot["round"]) == (proof.side, "goal", proof.rounds)
    assert session.state.victory[session.tables.side_numbers[proof.side]][proof.index].holds()
    assert not any(move.verb == "resign" or move.side == "umpire" for move in game.moves)


def share_proven(seeds):
    tally = Counter()
    for seed in seeds:
        for proof in wb.prove(generated(seed), budget=2_000):
            tally[proof.status] += 1
            if proof.record:
                assert_wins_by_its_entry(proof)
    return tally["proven"] / (tally["proven"] + tally["unknown"])


def test_every_goal_of_the_raid_is_proven_by_a_record_that_replays_from_its_file(raid, tmp_path):
    proofs = wb.prove(raid)
    assert proofs.ok
    assert [(proof.side, proof.index) for proof in proofs] == [("lrdg", 0), ("lrdg", 1), ("italy", 0), ("italy", 1)]
    for proof in proofs:
        assert_wins_by_its_entry(proof)
    wb.save(proofs[0].record.replace(seed=99), tmp_path / "proof.yaml")
    end = wb.replay(tmp_path / "proof.yaml").snapshot()["sides"]["lrdg"]
    assert end["points"] >= 2 and end["units"]["engineer"]["status"] == "escaped"


def test_nearly_all_goals_that_the_checker_passes_are_proven():
    assert share_proven(range(20_000, 20_030)) >= 0.95


@pytest.mark.slow
def test_nearly_all_of_many_more():
    assert share_proven(range(20_030, 20_130)) >= 0.95


def test_a_large_map_is_no_obstacle(raid):
    assert_wins_by_its_entry(wb.prove(grown(raid, 600), side="lrdg", index=0)[0])


def strewn(scenario, size, points):
    large = grown(scenario, size)
    return changed({"objectives": dict.fromkeys(large.tiles, 1), "lrdg.victory": [{"points": points}]}, base=large)


def test_of_a_thousand_markers_only_the_nearest_are_planned_for(raid):
    scenario = strewn(raid, 1_000, 4)
    assert len(region(scenario)) < 150
    assert_wins_by_its_entry(wb.prove(scenario, side="lrdg", budget=2_000)[0])


def test_a_goal_that_needs_many_markers_gets_enough_of_them(raid):
    assert len(region(strewn(raid, 300, 120))) >= 240


def test_the_budget_bounds_the_planning_too(raid):
    search = ProofSearch(tables_of(strewn(raid, 300, 120)), 0, 0, budget=10)
    assert len(search.network.ways) < 2 * 10 * WAYS_PER_STEP
    assert search.run() is None


def test_an_impossible_goal_comes_with_its_reason():
    proofs = wb.prove(changed(NO_SCOUT), side="lrdg")
    assert [proof.status for proof in proofs] == ["impossible", "proven"] and not proofs.ok
    assert "nobody can scout" in proofs[0].message and proofs[0].record is proofs[0].rounds is None
    with pytest.raises(wb.WorkbenchError, match="nobody can scout"):
        proofs[0].replay()


def test_a_budget_that_runs_out_gives_unknown(raid):
    assert [proof.status for proof in wb.prove(raid, budget=20)] == ["unknown"] * 4


def test_a_game_is_called_the_shortest_only_where_that_is_known(raid):
    [late] = wb.prove(changed({"lrdg.victory": [{"eliminate": 1}], "italy.units.rifleman.enters": 3}), side="lrdg")
    assert (late.rounds, late.shortest, late.message) == (3, True, "It can be won by round 3, and no sooner.")
    [long] = wb.prove(raid, side="lrdg", index=1)
    assert not long.shortest and long.message == f"It can be won by round {long.rounds}."


def test_it_steers_round_an_entry_that_would_win_first():
    goals = [{"occupy": {"tile": "pass", "of": ["engineer"]}}, {"occupy": "track"}]
    [proof] = wb.prove(changed({"lrdg.victory": goals}), side="lrdg", index=0)
    assert_wins_by_its_entry(proof)


def test_a_long_wait_is_sat_out():
    scenario = changed({"round_limit": 1_000, "lrdg.victory": [{"survive": 1_000, "points": 2}]})
    assert wb.prove(scenario, side="lrdg")[0].rounds == 1_000


def test_the_same_game_is_found_in_any_process(raid):
    code = (
        f"import workbench as wb; print(wb.prove(wb.load({str(CASES / 'raid.yaml')!r}), side='italy')[0].record.moves)"
    )
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    other = subprocess.run([sys.executable, "-c", code], cwd=ROOT, env=environment, capture_output=True, text=True)
    assert other.stdout.strip() == str(wb.prove(raid, side="italy", index=0)[0].record.moves)


@pytest.mark.parametrize(
    "options", [{"side": "nobody"}, {"index": 0}, {"side": "lrdg", "index": 2}, {"budget": 0}, {"budget": "much"}]
)
def test_bad_options_are_refused(options):
    with pytest.raises(wb.WorkbenchError):
        wb.prove(OUTPOST, **options)


def test_a_scenario_that_cannot_be_laid_out_is_refused():
    with pytest.raises(wb.InputError, match="kamp"):
        wb.prove(changed({"lrdg.units.scout": "kamp"}))


def test_it_does_not_wait_for_an_enemy_whose_last_card_always_goes_to_the_bid():
    late = {"italy.units.scout": {"tile": "pass", "enters": "on-play"}, "italy.deck": {"scout": 1}}
    [proof] = wb.prove(changed(late, {"lrdg.victory": [{"casualties": 1}]}), side="lrdg")
    assert_wins_by_its_entry(proof)
