"""What holds in every game, shown on seeded random games of generated scenarios."""

import random
from collections import Counter
from functools import cache

import pytest

import workbench as wb
from tests.support.generated import generated
from tests.support.generated_rules import ruled
from workbench.engine import saving
from workbench.engine.verbs import NAMED
from workbench.game.game import session_of
from workbench.game.tables import PILES
from workbench.model.event import EFFECTS
from workbench.model.goal import KINDS
from workbench.text.language import using_language

FIRST_RULED = 1000


def seeds(count):
    """So many without special rules, and half as many with."""
    return [*range(count), *range(FIRST_RULED, FIRST_RULED + count // 2)]


SEEDS = seeds(60)


@cache
def scenario_of(seed):
    return generated(seed) if seed < FIRST_RULED else ruled(seed)


def choose(rng, game):
    """Random, but slow to throw cards away, so that games get somewhere."""
    moves = game.legal_moves()
    weights = {"hunker": 0.1, "end": 0.1, "flee": 10, "demolish": 5, "control": 5}
    return rng.choices(moves, [weights.get(move.verb, 1) for move in moves])[0]


@cache
def played(seed):
    """A whole game: its record, and the snapshot before each move and after the last."""
    rng, game = random.Random(seed), wb.Game(scenario_of(seed), seed=seed)
    snapshots = [game.snapshot()]
    while not game.over:
        game.play(choose(rng, game))
        snapshots.append(game.snapshot())
    return game.record(), snapshots


def positions(seed, every=1):
    """The same game again, stopping at some of its positions."""
    record, _ = played(seed)
    game = wb.Game(record.scenario, seed=seed)
    for index, move in enumerate(record.moves):
        if index % every == 0:
            yield game
        game.play(move)
    yield game


def test_every_move_and_option_comes_up():
    records = [played(seed)[0] for seed in SEEDS]
    assert {wb.Move(move).verb for record in records for move in record.moves} == set(NAMED) - {"resign"}
    scenarios = [record.scenario for record in records]
    sides = [side for scenario in scenarios for side in scenario.sides.values()]
    goals = [goal for side in sides for goal in side.victory]
    units = [unit for side in sides for unit in side.units.values()]
    exits = [way for scenario in scenarios for way in scenario.exits]
    assert {kind for goal in goals for kind in goal.kinds} == set(KINDS)
    assert all(
        any(isinstance(getattr(g, kind), wb.SomeOf) for g in goals) for kind in ("escape", "eliminate", "demolish")
    )
    assert {type(unit.enters) for unit in units} == {int, str, type(None)}
    assert any(unit.suppressed for unit in units) and not all(unit.scouted for unit in units)
    assert any(vehicle.enters for side in sides for vehicle in side.vehicles.values())
    assert any(way.opens for way in exits) and any(way.units == "all" for way in exits)
    assert any(len({(way.side, way.tile) for way in s.exits}) < len(s.exits) for s in scenarios)
    assert {scenario.at_limit for scenario in scenarios} == {"draw", "points", "lrdg", "italy"}
    assert {scenario.stagger for scenario in scenarios} == {"rows", "columns"}
    assert any(scenario.roster.tiles for scenario in scenarios)
    fired = [played(seed)[0].scenario.events[name] for seed in SEEDS for name in played(seed)[1][-1]["fired"]]
    assert {effect.kind for event in fired for effect in event.do} == set(EFFECTS)
    triggers = {None, "round-start", "round-end", "enters", "action", "card"}
    assert {getattr(event.when, "kind", event.when) for event in fired} == triggers


@pytest.mark.parametrize("seed", SEEDS)
def test_cards_are_conserved_and_an_unfinished_game_has_a_move(seed):
    record, snapshots = played(seed)
    session = session_of(wb.replay(record))
    cards = {name: Counter(side.deck) + Counter(side.supply) for name, side in record.scenario.sides.items()}
    for snapshot, events in zip(snapshots, [session.opening, *(step.events for step in session.steps)], strict=True):
        assert bool(snapshot["legal"]) != snapshot["over"]
        for gain in (event for event in events if event.kind == "gain"):
            cards[gain.side][gain.piece] += gain.number
        for name in cards:
            piles = [snapshot["sides"][name][pile] for pile in PILES]
            assert all(count > 0 for pile in piles for count in pile.values())
            assert sum(map(Counter, piles), Counter()) == cards[name]


@pytest.mark.parametrize("seed", seeds(25))
def test_every_offered_move_plays_from_its_text_and_undoes(seed):
    for game in positions(seed, every=9):
        before, moves = game.snapshot(), game.legal_moves()
        assert len(set(moves)) == len(moves) == len(before["legal"])
        for move in moves:
            game.play(str(move))
            assert game.moves[-1] == move == wb.Move(str(move))
            game.undo()
        assert game.snapshot() == before


@pytest.mark.parametrize("seed", seeds(25))
def test_undo_walks_back_through_every_position_and_the_game_goes_the_same_again(seed):
    record, snapshots = played(seed)
    game = wb.replay(record.replace(draws={}, dice=()))
    for snapshot in reversed(snapshots[:-1]):
        game.undo()
        assert game.snapshot() == snapshot
    for move in record.moves:
        game.play(move)
    assert game.record() == record


@pytest.mark.parametrize("seed", seeds(25))
def test_a_saved_record_replays_to_the_same_snapshot_whatever_its_seed(seed, tmp_path):
    record, snapshots = played(seed)
    path = tmp_path / ("game.json" if seed % 2 else "game.yaml")
    wb.save(record.replace(seed=seed + 1), path)
    assert wb.replay(path).snapshot() == snapshots[-1]


def shuffle_secrets(rng, side):
    """Deal a side's deck, hand and discard again, and pick another bid."""
    piles = ("deck", "hand", "discard")
    places = [pile for card in side.cards for pile in piles for _ in range(getattr(card, pile))]
    rng.shuffle(places)
    for card in side.cards:
        mine = [places.pop() for _ in range(card.deck + card.hand + card.discard)]
        card.deck, card.hand, card.discard = (mine.count(pile) for pile in piles)
    if side.bid >= 0:
        side.bid = rng.choice([card.piece for card in side.cards if card.hand])


@pytest.mark.parametrize("seed", seeds(25))
def test_games_that_differ_only_in_the_enemys_secrets_give_equal_views(seed):
    rng, differed = random.Random(seed), 0
    for game in positions(seed, every=2):
        state = session_of(game).state
        kept = saving.dump(state)
        for enemy, viewer in zip(state.sides, reversed(game.scenario.sides), strict=True):
            view, snapshot = game.view(viewer), game.snapshot()
            shuffle_secrets(rng, enemy)
            assert game.view(viewer) == view
            differed += game.snapshot() != snapshot
            saving.restore(state, kept)
    assert differed


def test_no_entry_that_denial_counts_as_lost_is_ever_met_later():
    watched = 0
    for seed in seeds(150):
        scenario, rng = scenario_of(seed), random.Random(seed)
        # With one more condition that never holds, no entry ends the game, and the others can be watched to the limit.
        sides = {
            name: side.replace(victory=[goal.replace(casualties=999) for goal in side.victory if not goal.deny])
            for name, side in scenario.sides.items()
        }
        game = wb.Game(scenario.replace(sides=sides, round_limit=15), seed=seed)
        session, lost = session_of(game), set()
        conditions = [each for side in session.state.victory for goal in side for each in goal.conditions]
        while not game.over:
            game.play(choose(rng, game))
            lost |= {each for each in conditions if each.lost()}
            assert not any(each.holds() for each in lost)
        watched += len(lost)
    assert watched > 30


@pytest.mark.parametrize("seed", seeds(20))
def test_any_other_move_is_refused_in_our_words_and_changes_nothing(seed):
    rng = random.Random(seed)
    record, _ = played(seed)
    words = [
        *{word for move in record.moves for word in move.split()},
        *NAMED,
        "umpire",
        "0",
        "-1",
        "9" * 50,
        "{x}",
        "é",
    ]
    words.sort()
    for game in positions(seed, every=6):
        before = game.snapshot()
        for _ in range(25):
            move = rng.choice(record.moves).split()
            move[0] = game.to_move or move[0]
            if rng.random() < 0.6:
                place = rng.randrange(len(move) + 1)
                move[place : place + rng.randint(0, 1)] = rng.sample(words, rng.randint(0, 1))
            if " ".join(move) in before["legal"] or move[1:] == ["resign"]:
                continue
            with pytest.raises((wb.IllegalMoveError, wb.MalformedMoveError)) as refusal:
                game.play(" ".join(move))
            english = str(refusal.value)
            with using_language("fr"):
                assert str(refusal.value) != english
        assert game.snapshot() == before


@pytest.mark.parametrize("seed", seeds(15))
def test_whatever_the_umpire_does_the_game_goes_on_and_replays(seed):
    rng, game = random.Random(seed), wb.Game(scenario_of(seed), seed=seed)
    scenario = game.scenario
    for _ in range(150):
        name = rng.choice(list(scenario.sides))
        side = scenario.sides[name]
        piece, tile = rng.choice([*side.deck, *side.vehicles]), rng.choice(list(scenario.tiles))
        change = rng.choice(
            [
                f"place {name} {piece} {tile}",
                f"seat {name} {piece} {rng.choice([*side.vehicles, 'none'])} {rng.choice(['driver', 'gun'])}",
                f"remove {name} {piece} {rng.choice(['waiting', 'waiting', 'escaped', 'eliminated'])}",
                f"card {name} {piece} {rng.choice(PILES)} {rng.choice(PILES)}",
                f"mark {name} {tile} {rng.choice(['none', 'scouted', 'controlled'])}",
                f"damage {name} {piece} {rng.randint(0, 4)}",
                f"{rng.choice(['suppress', 'rally'])} {name} {piece}",
            ]
        )
        before = game.snapshot()
        try:
            game.play(f"umpire {change}")
        except wb.WorkbenchError:
            assert game.snapshot() == before
        if game.over:
            break
        game.play(choose(rng, game))
    assert wb.replay(game.record()).snapshot() == game.snapshot()


@pytest.mark.parametrize("seed", range(10))
def test_options_that_are_not_asked_for_change_no_game(seed):
    plain = generated(seed, options=False)
    # The same scenario in the options' words: a mirrored map, everyone arriving in round 1, and lists as "n of".
    sides = {
        name: side.replace(
            units={who: unit.replace(enters=1) for who, unit in side.units.items()},
            vehicles={what: vehicle.replace(enters=1) for what, vehicle in side.vehicles.items()},
            victory=[
                goal.replace(**{k: {"count": len(v), "of": v} for k, v in goal if isinstance(v, tuple)})
                for goal in side.victory
            ],
        )
        for name, side in plain.sides.items()
    }
    tiles = {name: tile.replace(at=tile.at[::-1]) for name, tile in plain.tiles.items()}
    games = wb.Game(plain, seed=seed), wb.Game(plain.replace(sides=sides, tiles=tiles, stagger="columns"), seed=seed)
    rng = random.Random(seed)
    while not games[0].over:
        move = choose(rng, games[0])
        for game in games:
            game.play(move)
        assert games[0].snapshot() == games[1].snapshot()
