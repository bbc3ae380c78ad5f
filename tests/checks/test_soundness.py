"""An error is never a false alarm: neither play nor the bare prover gets past what the checker allows."""

import pytest

import workbench as wb
from tests.support.foresight import MAKERS, busy_game, happenings, harshly_ruled, is_foreseen
from tests.support.generated import generated
from tests.support.generated_rules import ruled
from tests.support.harsh import harsh
from workbench.checks.goals import entry_findings
from workbench.checks.prospects import prospects_of
from workbench.engine.building import build
from workbench.game.setup import tables_of
from workbench.proofs.search import ProofSearch


def ruled_out(prospects):
    entries = [(side, index) for side, each in prospects.scenario.sides.items() for index in range(len(each.victory))]
    return [entry for entry in entries if list(entry_findings(prospects, *entry))]


def assert_play_stays_within_reach(scenario, games=6):
    tables, seen = tables_of(scenario), {}
    state = build(tables.layout)
    for seed in range(games):
        for _ in busy_game(state, seed):
            for key in happenings(tables, state):
                seen[key] = min(max(1, state.round), seen.get(key, scenario.round_limit))
    whole = prospects_of(scenario)
    by_round = {last: whole.by_round(last) for last in set(seen.values())}
    for key, last in seen.items():
        assert is_foreseen(by_round[last], *key), (scenario, key, last)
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


@pytest.mark.parametrize("make", [ruled, harshly_ruled])
def test_both_hold_with_special_rules(make):
    assert sum(assert_play_stays_within_reach(make(seed), games=2) for seed in range(12)) > 300
    assert sum(assert_nothing_ruled_out_is_proven(make(seed)) for seed in range(6)) > 5


@pytest.mark.slow
@pytest.mark.parametrize("make", MAKERS)
def test_both_hold_for_many_more_scenarios(make):
    for seed in range(100, 200 if make in (generated, harsh) else 140):
        assert_play_stays_within_reach(make(seed))
        assert_nothing_ruled_out_is_proven(make(seed))


@pytest.mark.parametrize(
    ("rule", "make"), [("_led", harsh), ("_arrives", ruled), ("_sets_off", ruled), ("_untouched", ruled)]
)
def test_the_test_would_catch_a_checker_that_forgot_a_rule(monkeypatch, rule, make):
    monkeypatch.setattr(f"workbench.checks.rules.Rules.{rule}", lambda *_: ())
    with pytest.raises(AssertionError):
        for seed in range(40):
            assert_play_stays_within_reach(make(seed))


@pytest.mark.parametrize(
    ("make", "seed"), [*((harsh, seed) for seed in range(25)), *((ruled, seed) for seed in range(5))]
)
def test_every_fix_applies_and_takes_its_finding_away(make, seed):
    scenario = make(seed)
    for finding in wb.check(scenario).findings:
        if finding.fix:
            after = wb.check(finding.fix.apply(scenario)).findings
            assert (finding.path, finding.message) not in [(each.path, each.message) for each in after], finding
