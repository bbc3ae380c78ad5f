"""An error is never a false alarm: neither play nor the bare prover gets past what the checker allows."""

import random

import pytest

import workbench as wb
from tests.support.generated import generated
from tests.support.harsh import harsh
from workbench.checks.goals import entry_findings
from workbench.checks.prospects import prospects_of
from workbench.engine import codes as c
from workbench.engine import rounds
from workbench.engine.building import build
from workbench.engine.legal import legal_moves
from workbench.engine.moves import verb_of
from workbench.engine.playing import play
from workbench.game.setup import tables_of
from workbench.proofs.search import ProofSearch


def ruled_out(prospects):
    entries = [(side, index) for side, each in prospects.scenario.sides.items() for index in range(len(each.victory))]
    return [entry for entry in entries if list(entry_findings(prospects, *entry))]


def busy_game(state, seed):
    """Random play that seldom passes or hunkers down, with dice that always hit. Yields after each move."""
    rng = random.Random(seed)
    state.chance.dice.listed = [10] * 20_000
    rounds.start(state, seed)
    shy = (c.END, c.HUNKER, *((c.ATTACK, c.STRAFE, c.SUPPRESS) if seed % 2 else ()))
    while state.phase != c.OVER:
        moves = legal_moves(state)
        busy = [move for move in moves if verb_of(move) not in shy] if rng.random() < 0.95 else moves
        play(state, rng.choice(busy or moves[-1:]))
        yield


def witnessed(tables, state, games):
    """Each thing that happened, with the earliest round in which it did."""
    seen = {}
    for seed in range(games):
        for _ in busy_game(state, seed):
            for side in state.sides:
                for counter in [*side.soldiers, *side.vehicles]:
                    place = counter.tile.index if counter.on_board() else None
                    key = (side.index, counter.piece, counter.status, place)
                    seen[key] = min(state.round, seen.get(key, state.round))
        if state.ending == c.BY_GOAL:
            for index, goal in enumerate(state.victory[state.winner]):
                if goal.holds():
                    seen[state.winner, index] = min(state.round, seen.get((state.winner, index), state.round))
    return seen


def assert_play_stays_within_reach(scenario, games=6):
    tables = tables_of(scenario)
    seen = witnessed(tables, build(tables.layout), games)
    by_round = {last: prospects_of(scenario).by_round(last) for last in set(seen.values())}
    for key, last in seen.items():
        prospects, side = by_round[last], tables.sides[key[0]]
        if len(key) == 2:
            assert (side, key[1]) not in ruled_out(prospects), (scenario, key)
            continue
        force, name = prospects.forces[side], tables.piece(key[0], key[1])
        if key[3] is not None:
            assert prospects.ever("reaches", force.counters[name], tables.tiles[key[3]]), (scenario, name, key)
        elif key[2] == c.ELIMINATED:
            assert prospects.ever("hit", force.counters[name]), (scenario, name)
        elif key[2] == c.ESCAPED:
            assert prospects.ever("fled", force.counters[name]), (scenario, name)
    return len(seen)


def assert_nothing_ruled_out_is_proven(scenario, budget=200):
    tables, prospects = tables_of(scenario), prospects_of(scenario)
    entries = ruled_out(prospects)
    for side, index in entries:
        assert ProofSearch(tables, tables.side_numbers[side], index, budget).run() is None, (scenario, side, index)
    return len(entries)


@pytest.mark.parametrize("make", [generated, harsh])
def test_play_reaches_nothing_that_the_checker_rules_out(make):
    assert sum(assert_play_stays_within_reach(make(seed)) for seed in range(40)) > 1_000


@pytest.mark.parametrize("make", [generated, harsh])
def test_the_prover_reaches_no_goal_that_the_checker_rules_out(make):
    assert sum(assert_nothing_ruled_out_is_proven(make(seed)) for seed in range(40)) > 20


@pytest.mark.slow
@pytest.mark.parametrize("make", [generated, harsh])
def test_both_hold_for_many_more_scenarios(make):
    for seed in range(100, 200):
        assert_play_stays_within_reach(make(seed))
        assert_nothing_ruled_out_is_proven(make(seed))


def test_the_test_would_catch_a_checker_that_forgot_a_rule(monkeypatch):
    monkeypatch.setattr("workbench.checks.rules.Rules._led", lambda *_: ())
    with pytest.raises(AssertionError):
        for seed in range(40):
            assert_play_stays_within_reach(harsh(seed))


@pytest.mark.parametrize("seed", range(25))
def test_every_fix_applies_and_takes_its_finding_away(seed):
    scenario = harsh(seed)
    for finding in wb.check(scenario).findings:
        if finding.fix:
            after = wb.check(finding.fix.apply(scenario)).findings
            assert (finding.path, finding.message) not in [(each.path, each.message) for each in after], finding
