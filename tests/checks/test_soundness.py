"""An error is never a false alarm: neither play nor the bare prover gets past what the checker allows."""

import random

import pytest

import workbench as wb
from tests.support.generated import generated
from tests.support.generated_rules import ruled, with_rules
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


def harshly_ruled(seed):
    return with_rules(harsh(seed), seed)


MAKERS = [generated, harsh, ruled, harshly_ruled]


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


def happenings(tables, state):
    """What is so in a position, each as a word, a side and what it is about."""
    special, sides = state.special, tables.sides
    for side, name in zip(state.sides, sides, strict=True):
        for counter in side.counters:
            who = tables.piece(side.index, counter.piece)
            if counter.on_board():
                yield "reaches", name, who, tables.tiles[counter.tile.index]
            elif counter.status in (c.ELIMINATED, c.ESCAPED):
                yield "hit" if counter.status == c.ELIMINATED else "fled", name, who
        if state.winner == side.index and state.ending == c.BY_GOAL:
            yield from (("wins", name, index) for index, goal in enumerate(state.victory[side.index]) if goal.holds())
        if special.in_use:
            yield "points", name, side.points
            yield "casualties", name, side.inflicted
    yield from (("fired", sides[0], tables.events[dial.index]) for dial in special.fired if dial.value)
    yield from (("track", sides[0], tables.tracks[dial.index], dial.value) for dial in special.tracks)
    for token in (each for each in special.tokens if each.status != c.LYING):
        yield "carried" if token.carrier else "recovered", sides[token.side], tables.tokens[token.index]
    for event in special.events if state.round else ():
        yield "if", sides[event.side.index], tables.events[event.index], event.condition.holds()
    for modifier in special.modifiers if state.round else ():
        yield "while", sides[modifier.side.index], tables.modifiers[modifier.index], modifier.condition.holds()


def is_foreseen(prospects, word, side, name, value=None):
    force, scenario = prospects.forces[side], prospects.scenario
    match word:
        case "reaches":
            return prospects.ever(word, force.counters[name], value)
        case "hit" | "fled":
            return prospects.ever(word, force.counters[name])
        case "wins":
            return not list(entry_findings(prospects, side, name))
        case "points":
            return prospects.least_points(side) <= name <= prospects.most_points(side)
        case "casualties":
            return name <= prospects.most_casualties(side)
        case "fired":
            return prospects.ever(word, prospects.rules.incidents[name])
        case "track":
            return value <= prospects.highest(name)
        case "carried" | "recovered":
            return prospects.ever(word, force, prospects.rules.items[name])
    goal = (scenario.events if word == "if" else scenario.modifiers)[name].condition or wb.Goal()
    return prospects.allows(side, goal) if value else prospects.may_fail(side, goal)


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
