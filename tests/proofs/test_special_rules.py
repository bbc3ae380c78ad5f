"""The prover wins through events, tokens, modifiers and choices of tiles."""

from collections import Counter

import pytest

import workbench as wb
from tests.proofs.test_proving import assert_wins_by_its_entry
from tests.support.generated import grown
from tests.support.generated_rules import ruled
from tests.support.outpost import changed
from tests.support.twists import TWISTS, twisted
from workbench.game.setup import tables_of
from workbench.proofs.search import ProofSearch


@pytest.mark.parametrize("name", TWISTS)
def test_each_side_can_win_each_twist(name):
    tables = tables_of(twisted(name))
    for side in (0, 1):
        win = ProofSearch(tables, side, 0, 5_000).run(lambda _: True)
        assert wb.replay(win.record(tables)).winner == tables.sides[side]


@pytest.mark.slow
@pytest.mark.parametrize("name", TWISTS)
def test_every_entry_of_each_twist_is_proven(name):
    proofs = wb.prove(twisted(name))
    assert proofs.ok
    for proof in proofs:
        assert_wins_by_its_entry(proof)


def winning(goal, **rules):
    return rules | {"lrdg.victory": [goal], "italy.victory": [{"eliminate": 2}]}


def use(*tiles, **more):
    return {"side": "lrdg", "when": {"card": "all", "tiles": tiles}, **more}


def until(event, **changes):
    return {"side": "lrdg", "while": {"not": {"fired": [event]}}, **changes}


RAID, SHOOT = {"points": 2}, {"eliminate": ["rifleman"]}
MINES = {"side": "lrdg", "when": {"enters": ["track", "flats", "depot"]}, "repeat": True}
BLAST = [{"attack": {"dice": 3, "target": "it"}}] * 4
UP, DOWN = ({"repeat": True, "do": [{"track": {"heat": step}}]} for step in (1, -1))
CHAIN = {f"e{n}": use(tile, if_={"fired": [f"e{n - 1}"]} if n else None) for n, tile in enumerate(["pass", "wadi"] * 2)}
CASES = {
    "a gate that a card opens": winning(
        RAID, events={"key": use("wadi", roll=10)}, modifiers={"wall": until("key", closed=["track", "flats"])}
    ),
    "a storm to sit out": winning(RAID, modifiers={"storm": {"while": {"not": {"round": 20}}, "forbid": ["demolish"]}}),
    "a way round": winning(RAID, modifiers={"cliff": {"closed": ["track"], "halt": ["flats"]}}),
    "a guard to lift": winning(
        SHOOT, events={"cut": use("pass")}, modifiers={"bunker": until("cut", protected=True, side="italy")}
    ),
    "a short range": winning(SHOOT, modifiers={"night": {"max_range": 0}}),
    "mines that miss": winning(RAID, events={"mine": MINES | {"do": BLAST}}),
    "a sentry who looks away": winning(RAID | {"not": {"fired": ["seen"]}}, events={"seen": MINES | {"roll": 2}}),
    "a tile to keep off": winning(
        RAID | {"not": {"fired": ["seen"]}}, events={"seen": {"when": {"enters": ["track"]}}}
    ),
    "a trap that kills": winning(
        SHOOT,
        events={"trap": {"side": "italy", "when": {"enters": ["pass"]}, "do": BLAST}},
        modifiers={"truce": {"protected": True}},
        **{"italy.scouted": ["pass"]},
    ),
    "a chain of events": winning({"fired": ["e3"]}, events=CHAIN),
    "a track to raise": winning({"track": {"heat": 5}}, tracks={"heat": 0}, events={"stoke": use("flats", **UP)}),
    "a track to lower": winning(
        {"not": {"track": {"heat": 1}}}, tracks={"heat": 3}, events={"cool": use("pass", **DOWN)}
    ),
    "shots that must miss": winning(
        {"track": {"heat": 6}, "not": {"casualties": 1}},
        tracks={"heat": 0},
        events={"noise": {"side": "lrdg", "when": {"action": ["attack"]}, **UP}},
    ),
    "a tile to stop on": winning(
        {"fired": ["a", "b"]}, events={"a": {"when": {"enters": ["track"]}}, "b": {"when": {"enters": ["depot"]}}}
    ),
    "cards from the box": winning(
        RAID, events={"gift": use("wadi", do=[{"gain": {"engineer": 2}}])}, **{"lrdg.deck.engineer": None}
    ),
    "a token for two": winning({"carry": ["map"], "enemy": {"carry": ["key"]}})
    | {"tokens": {"map": {"tile": "pass"}, "key": {"tile": "depot"}}},
    "one of two": winning({"any": [{"control": ["pass"]}, {"demolish": 1, "round": 9}]}),
    "a tile to leave": winning({"not": {"occupy": "camp"}}),
    "the one good start": winning(RAID, round_limit=1) | {"lrdg.units.engineer": ["camp", "wadi", "depot"]},
    "the one good arrival": winning(RAID, round_limit=1)
    | {"lrdg.units.engineer": {"tile": ["camp", "depot", "wadi"], "enters": "on-play"}},
    "no move at all": winning(RAID, events={"gift": {"when": "round-start", "roll": 9, "do": [RAID]}})
    | {"structures": {}},
}


@pytest.mark.parametrize("name", CASES)
def test_it_finds(name):
    [proof] = wb.prove(changed(CASES[name]), side="lrdg", budget=2_000)
    assert proof.status == "proven"
    assert_wins_by_its_entry(proof)


def test_events_that_wait_on_each_other_are_impossible():
    events = {"a": use("camp", if_={"fired": ["b"]}), "b": use("camp", if_={"fired": ["a"]})}
    [proof] = wb.prove(changed(winning({"fired": ["a"]}, events=events)), side="lrdg")
    assert proof.status == "impossible" and 'takes the event "a" in the first place' in proof.message


def test_a_token_and_a_trigger_far_out_on_a_large_map(raid):
    large = grown(raid, 300)
    near, far = list(large.tiles)[60], list(large.tiles)[120]
    rules = {"tokens": {"map": {"tile": far}}, "events": {"sign": use(near)}}
    scenario = changed(winning({"carry": ["map"], "fired": ["sign"]}, **rules), base=large)
    assert_wins_by_its_entry(wb.prove(scenario, side="lrdg", budget=3_000)[0])


def alone(scenario, proof):
    """Without the other entries, one of which often wins first whatever is played."""
    goal, enemy = scenario.sides[proof.side].victory[proof.index], scenario.enemy(proof.side)
    entries = {f"{proof.side}.victory": [goal]} | ({} if goal.deny else {f"{enemy}.victory": [{"survive": 999}]})
    return wb.prove(changed(entries, base=scenario), side=proof.side, budget=1_000)[0]


@pytest.mark.slow
def test_most_generated_goals_that_the_checker_passes_are_proven():
    found = [
        (scenario, each) for scenario in map(ruled, range(1_000, 1_030)) for each in wb.prove(scenario, budget=1_000)
    ]
    proofs = [alone(scenario, each) if each.status == "unknown" else each for scenario, each in found]
    tally = Counter(proof.status for proof in proofs)
    assert tally["proven"] >= 0.9 * (tally["proven"] + tally["unknown"])
    for proof in (each for each in proofs if each.record):
        assert_wins_by_its_entry(proof)
