"""A side is told that it cannot win only when that is certain."""

import contextlib
import random

import pytest

import workbench as wb
from tests.support.foresight import MAKERS, busy_game, happenings, harshly_ruled, is_foreseen
from tests.support.generated_rules import ruled
from tests.support.outpost import changed
from workbench.checks.hopeless import Outlook, hopeless
from workbench.engine import codes as c
from workbench.engine import saving
from workbench.game.game import session_of
from workbench.game.tables import PILES
from workbench.text.language import using_language

RAIDERS = {"lrdg.victory.1": None}
NO_ENGINEER_CARD = ["card lrdg engineer deck removed", "card lrdg engineer hand removed"] * 2
LEADER = {"lrdg.deck.lieutenant": 1}
NOBODY_TO_DEMOLISH = (
    "Long Range Desert Group can no longer score 2 objective points and escape with engineer. "
    "It has nobody left who can use Demolish."
)


def after(scenario, rulings, seed=0):
    """The game once the umpire has made those of some changes that can be made."""
    game = wb.Game(scenario, seed=seed)
    for ruling in rulings:
        while game.snapshot()["phase"] == "place":
            game.play(game.legal_moves()[seed % len(game.legal_moves())])
        with contextlib.suppress(wb.WorkbenchError):
            game.play(f"umpire {ruling}")
    return game


def reason(game, side="lrdg"):
    session = session_of(game)
    found = hopeless(session.tables, session.state, side)
    return found and str(found)


def test_the_only_demolisher_has_no_card_left_anywhere():
    game = after(changed(RAIDERS), NO_ENGINEER_CARD)
    before = game.snapshot()
    assert (reason(game), reason(game, "italy")) == (NOBODY_TO_DEMOLISH, None)
    assert game.snapshot() == before
    with using_language("fr"):
        assert reason(game).endswith("Il n'a plus personne pour l'action Démolir.")


GIFT = {"events": {"gift": {"if": {"round": 5}, "do": [{"gain": {"engineer": 1}}]}}}
BOUNTY = {"events": {"pay": {"when": "round-end", "do": [{"points": 2}]}}, "lrdg.victory.0": {"points": 2}}
SHORT = {"round_limit": 3, "lrdg.victory": [{"track": {"days": 3}}], "tracks": {"days": 0}}
DAYS = SHORT | {"events": {"day": {"when": "round-end", "repeat": True, "do": [{"track": {"days": 1}}]}}}
PAPERS = {"tokens": {"map": {"tile": "track"}}, "lrdg.victory": [{"recover": ["map"]}]}
UNSEEN = {"events": {"seen": {"when": {"enters": ["track"]}}}, "lrdg.victory.0.not": {"fired": ["seen"]}}
CURFEW = {"modifiers": {"curfew": {"forbid": ["demolish"], "while": {"fired": ["seen"]}}}, "events": UNSEEN["events"]}


@pytest.mark.parametrize(
    ("change", "rulings", "expected"),
    [
        ({"lrdg.victory.1": {"eliminate": 1}}, NO_ENGINEER_CARD, None),
        (LEADER | {"lrdg.supply.engineer": 1}, NO_ENGINEER_CARD, None),
        ({"lrdg.supply.engineer": 1}, NO_ENGINEER_CARD, "nobody left who can use Demolish"),
        (GIFT, NO_ENGINEER_CARD, None),
        (GIFT | {"lrdg.supply.engineer": 2}, NO_ENGINEER_CARD, "nobody left who can use Demolish"),
        (GIFT, ["fire gift", *NO_ENGINEER_CARD, "card lrdg engineer discard removed"], "nobody left"),
        (BOUNTY, NO_ENGINEER_CARD, None),
        ({"at_limit": "lrdg"}, NO_ENGINEER_CARD, None),
        ({"at_limit": "lrdg", "italy.victory.0": {"survive": 9}}, NO_ENGINEER_CARD, "nobody left"),
        ({"at_limit": "points"}, NO_ENGINEER_CARD, None),
        ({}, ["destroy lrdg fuel", *NO_ENGINEER_CARD], "No card of engineer can come into play"),
        ({}, ["destroy lrdg fuel", "remove lrdg engineer eliminated"], "It has lost engineer"),
        ({}, ["remove lrdg scout eliminated"], "can no longer score 2"),
        ({"lrdg.scouted": ["track", "depot", "pass"]}, ["remove lrdg scout eliminated"], None),
        (DAYS, [], None),
        (DAYS | {"tracks": {"days": 1}, "lrdg.victory.0.track.days": 4}, ["track days 0"], "has no time left"),
        (PAPERS, ["give map italy rifleman"], None),
        (PAPERS, ["recover map italy"], "can no longer flee with map"),
        (UNSEEN, ["fire seen lrdg"], "can no longer"),
        (CURFEW, [], None),
        (CURFEW, ["fire seen lrdg"], "nobody left who can use Demolish"),
    ],
)
def test_what_does_and_does_not_end_all_hope(change, rulings, expected):
    found = reason(after(changed(RAIDERS, change), rulings))
    assert expected in found if expected else found is None


@pytest.mark.parametrize(("points", "lost"), [(2, False), (3, True)])
def test_an_objective_marker_is_still_there_to_be_taken(points, lost):
    markers = {"structures": {}, "objectives": {"depot": 2}, "italy.victory": [{"points": points}]}
    game = after(changed(markers, {"lrdg.victory": [{"eliminate": 1}]}), [])
    assert bool(reason(game, "italy")) == lost


def test_it_cannot_tell_once_the_umpire_has_left_the_scenario_behind():
    isle = changed({"tiles.isle": {"at": [5, 0]}, "italy.units.rifleman": "isle", "lrdg.victory.0": None})
    assert "can no longer eliminate" in reason(after(isle, []))
    assert reason(after(isle, ["place lrdg scout isle"])) is None


def rulings_for(scenario, rng):
    name, tile = rng.choice(list(scenario.sides)), rng.choice(list(scenario.tiles))
    side = scenario.sides[name]
    piece, token = rng.choice([*side.deck, *side.placements]), rng.choice([*scenario.tokens, "none"])
    return [
        f"place {name} {piece} {tile}",
        f"seat {name} {piece} {rng.choice([*side.vehicles, 'none'])} {rng.choice(['driver', 'gun'])}",
        f"remove {name} {piece} {rng.choice(['waiting', 'escaped', 'eliminated'])}",
        f"card {name} {piece} {rng.choice(PILES)} {rng.choice(PILES)}",
        f"mark {name} {tile} {rng.choice(['none', 'scouted', 'controlled'])}",
        f"damage {name} {piece} {rng.randint(0, 2)}",
        f"suppress {name} {piece}",
        f"points {name} {rng.choice([-1, 1])}",
        f"destroy {name} {rng.choice([*scenario.structures, 'none'])}",
        f"fire {rng.choice([*scenario.events, 'none'])}",
        f"give {token} {name} {piece}",
        f"lay {token} {tile}",
    ]


def assert_the_rest_is_foreseen(scenario, seed, looks=6):
    """From some positions of a game, umpired at first or not. It returns how often a side was found hopeless."""
    rng = random.Random(seed)
    session = session_of(after(scenario, [rng.choice(rulings_for(scenario, rng)) for _ in range(seed % 2 * 10)], seed))
    tables, state, positions, last_seen = session.tables, session.state, [], {}
    for _ in busy_game(state, seed, start=False):
        last_seen |= dict.fromkeys(happenings(tables, state), len(positions))
        positions.append(saving.dump(state))
    winner, found = tables.sides[state.winner] if state.winner != c.NONE else None, 0
    for index in rng.sample(range(len(positions) - 1), min(looks, len(positions) - 1)):
        saving.restore(state, positions[index])
        outlook, lost = Outlook(tables, state), [side for side in tables.sides if hopeless(tables, state, side)]
        assert winner not in lost, (scenario, seed, index)
        for key in (key for key, last in last_seen.items() if last >= index) if outlook.is_ordinary() else ():
            assert is_foreseen(outlook, *key), (scenario, seed, index, key)
        found += len(lost)
    return found


def test_all_that_happens_later_in_a_game_was_foreseen():
    assert sum(assert_the_rest_is_foreseen(make(seed), seed) for make in MAKERS for seed in range(10)) > 0


@pytest.mark.slow
@pytest.mark.parametrize("make", [ruled, harshly_ruled])
def test_and_in_many_more_games(make):
    assert sum(assert_the_rest_is_foreseen(make(seed), seed, 12) for seed in range(100, 160)) > 50


@pytest.mark.parametrize("word", ["scouted", "awaited", "unspent"])
def test_the_test_would_catch_an_outlook_that_overlooked_something(monkeypatch, word):
    at_first = Outlook._at_first
    monkeypatch.setattr(Outlook, "_at_first", lambda self, fact: 0 if fact[0] == word else at_first(self, fact))
    with pytest.raises(AssertionError):
        for seed in range(30):
            assert_the_rest_is_foreseen(ruled(seed), seed)


def test_it_gives_away_no_secret():
    scenario = changed(RAIDERS, {"lrdg.deck.fog": 6})
    games = [after(scenario, ["remove lrdg scout eliminated"][:lost], seed) for lost in (0, 1) for seed in range(6)]
    assert len({str(game.snapshot()["sides"]["lrdg"]["hand"]) for game in games[:6]}) > 1
    outlooks = [Outlook(session_of(game).tables, session_of(game).state) for game in games]
    facts = [{(word, *(getattr(each, "id", None) for each in about)) for word, *about in o._facts} for o in outlooks]
    assert facts[:6] == facts[:1] * 6 != facts[6:]
