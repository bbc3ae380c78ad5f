"""What every bundled scenario promises, and what they cover between them."""

from collections import Counter
from functools import cache

import pytest

import workbench as wb
from workbench.bots.matches import Match, Runner
from workbench.model.goal import within

GAMES = 2000
NAMED = ("tiles", "structures", "tokens", "tracks", "events", "modifiers")
each_scenario = pytest.mark.parametrize("name", wb.bundled())
load = cache(wb.load)


@cache
def played(name):
    """Games between tacticians: their rows, and the counts of what happened in them."""
    runner = Runner(Match(load(name), tallies=True))
    return [runner.play(seed) for seed in range(GAMES)], runner.take_tallies()


def test_the_book_runs_from_a_small_lesson_to_a_full_map():
    sizes = {name: len(load(name).tiles) for name in wb.bundled()}
    assert len(sizes) == 12
    assert sizes["signal-post"] == min(sizes.values())
    assert sizes["great-raid"] == max(sizes.values()) == 22


def test_the_book_uses_every_kind_of_goal_card_vehicle_and_arrival():
    book = [load(name) for name in wb.bundled()]
    sides = [(name, side) for scenario in book for name, side in scenario.sides.items()]
    goals = [goal for _, side in sides for goal in side.victory]
    goals += [rule.condition for scenario in book for rule in scenario.events.values() if rule.condition]
    assert {kind for goal in goals for part in within(goal) for kind in part.kinds} == set(wb.Goal.model_fields)
    for name, army in book[0].roster.sides.items():
        used = {piece for own, side in sides if own == name for piece in [*side.deck, *side.supply, *side.vehicles]}
        assert used >= {*army.cards, *army.vehicles}
    assert any(unit.enters == "on-play" for _, side in sides for unit in side.units.values())
    assert any(vehicle.enters for _, side in sides for vehicle in side.vehicles.values())


@each_scenario
def test_everything_is_worded_in_both_languages(name):
    scenario = load(name)
    rules = [*scenario.events.values(), *scenario.modifiers.values()]
    for text in (scenario.title, scenario.briefing, *(rule.text for rule in rules if rule.text)):
        assert set(text) == {"en", "fr"}
        assert text["en"] != text["fr"]
    for group in (getattr(scenario, key) for key in NAMED):
        for language in ("en", "fr"):
            # A plain name is a word that the two languages share.
            names = [each.name if isinstance(each.name, str) else each.name[language] for each in group.values()]
            assert len(set(names)) == len(group)


@each_scenario
def test_there_is_no_error_or_warning(name):
    assert [finding.message for finding in wb.check(load(name)).findings if finding.severity != "note"] == []


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=pytest.mark.slow) if name == "great-raid" else name for name in wb.bundled()]
)
def test_every_goal_is_proven(name):
    assert {proof.status for proof in wb.prove(load(name))} == {"proven"}


@each_scenario
def test_games_come_to_an_end_in_an_evening(name):
    """Whether they are even is for veterans to say, in the gallery's benchmark."""
    rows, _ = played(name)
    assert Counter(row.winner for row in rows)[-1] < 0.05 * GAMES
    assert 5 <= sum(row.rounds for row in rows) / GAMES <= 15


IDEAS = {
    "signal-post": [("destroyed", "mast"), ("escaped", "lrdg", "engineer")],
    "rearguard": [("plays", "lrdg", "sergeant", "control"), ("plays", "italy", "rifleman", "control")],
    "missing-man": [("plays", "lrdg", "staff-sergeant", "board"), ("plays", "italy", "aircraft", "strafe")],
    "landing-ground": [("plays", "lrdg", "scout", "navigate"), ("escaped", "lrdg", "truck")],
    "convoy": [("plays", "lrdg", "saboteur", "enter"), ("escaped", "italy", "tankette")],
    "lame-tank": [("plays", "italy", "driver", "repair"), ("eliminated", "italy", "medium-tank")],
    "night-raid": [("plays", "italy", "rifleman", "rally"), ("escaped", "lrdg", "saboteur")],
    "great-raid": [("destroyed", "fuel"), ("destroyed", "mast"), ("plays", "italy", "gunner", "antitank")],
    "minefield": [("touched", "minefield"), ("fired in", "cleared"), ("escaped", "lrdg", "truck")],
    "courier": [("recovered", "lrdg", "case"), ("fired in", "hunt"), ("touched", "burden")],
    "wells": [("fired in", "lrdg-draws"), ("fired in", "italy-draws")],
    "prisoner": [("fired in", "stones"), ("fired in", "alarm"), ("escaped", "italy", "driver")],
}


@each_scenario
def test_the_idea_happens_in_play(name):
    _, counts = played(name)
    assert [event for event in IDEAS[name] if counts[event] < 0.1 * GAMES] == []


@pytest.mark.slow
@each_scenario
def test_skill_wins_from_either_seat(name):
    for seat, bots in enumerate([("tactician", "random"), ("random", "tactician")]):
        runner = Runner(Match(load(name), bots))
        assert sum(runner.play(seed).winner == seat for seed in range(400)) >= 0.95 * 400
