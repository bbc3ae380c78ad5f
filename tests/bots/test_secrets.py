"""No bot's choice depends on the enemy's hand, deck, discard or bid, or on the draws and dice to come."""

import random
from collections import Counter

import pytest

import workbench as wb
from tests.support.generated import generated
from workbench.bots.choosing import choose
from workbench.bots.compiled.secrets import Veil, redeal
from workbench.bots.matches import Match, Runner
from workbench.engine import codes as c
from workbench.engine import saving
from workbench.engine.chance import Generator
from workbench.game.game import session_of


class Nosy:
    """Its move depends on everything that it is shown."""

    def choose(self, view, moves):
        return random.Random(repr(view)).choice(moves)


def shuffle_secrets(state, rng):
    """Another position that looks the same to the side to move."""
    enemy = state.sides[1 - state.to_move]
    piles = [(card, pile) for card in enemy.cards for pile in ("deck", "hand", "discard")]
    slots = [(card, pile) for card, pile in piles for _ in range(getattr(card, pile))]
    places = rng.sample([pile for _, pile in slots], len(slots))
    counts = Counter((card.piece, pile) for (card, _), pile in zip(slots, places, strict=True))
    for card, pile in piles:
        setattr(card, pile, counts[card.piece, pile])
    if enemy.bid != c.NONE:
        enemy.bid = rng.choice([card.piece for card in enemy.cards if card.hand])
    state.chance.generator.seed(rng.getrandbits(32))


def positions(scenario, seed):
    session = session_of(wb.Game(scenario, seed=seed))
    for move in Runner(Match(scenario)).record(seed).moves[:80]:
        yield session
        session.play(move)


@pytest.mark.parametrize("bot", ["random", "tactician", "search", Nosy()], ids=["random", "tactician", "search", "own"])
def test_no_choice_changes_with_the_enemys_secrets(raid, bot):
    rng = random.Random(1)
    seen = Counter()
    for seed, scenario in enumerate([raid, *map(generated, range(3 if bot == "search" else 10))]):
        for session in positions(scenario, seed):
            state = session.state
            position, chance = saving.dump(state), state.chance.dump()
            move = choose(session, bot, seed=seed, budget=20)
            shuffle_secrets(state, rng)
            seen["changed"] += saving.dump(state) != position
            seen["bid"] += state.sides[1 - state.to_move].bid != c.NONE
            assert choose(session, bot, seed=seed, budget=20) == move
            saving.restore(state, position)
            state.chance.restore(chance)
    assert seen["changed"] > 100
    assert seen["bid"] > 10


@pytest.mark.parametrize("hide", [lambda side: Veil(side).lower(), lambda side: redeal(side, Generator(7))])
def test_the_state_that_a_built_in_bot_reads_holds_no_secret(raid, hide):
    rng = random.Random(2)
    for session in positions(raid, 0):
        state = session.state
        position, chance = saving.dump(state), state.chance.dump()
        shown = set()
        for _ in range(3):
            shuffle_secrets(state, rng)
            hide(state.sides[1 - state.to_move])
            shown.add(tuple(saving.dump(state)))
            saving.restore(state, position)
        state.chance.restore(chance)
        assert len(shown) == 1


def test_a_lifted_veil_leaves_the_position_as_it_was(raid):
    for session in positions(raid, 0):
        position = saving.dump(session.state)
        veil = Veil(session.state.sides[0])
        veil.lower()
        veil.lift()
        assert saving.dump(session.state) == position


def test_a_fresh_deal_changes_nothing_that_the_enemy_sees(raid):
    game = wb.Game(raid, seed=1)
    view, hands = game.view("italy"), set()
    for seed in range(20):
        redeal(session_of(game).state.sides[0], Generator(seed))
        hands.add(repr(game.view("lrdg")["sides"]["lrdg"]["hand"]))
        assert game.view("italy") == view
    assert len(hands) > 10


def test_games_from_a_position_do_not_betray_a_hidden_side(raid):
    state = session_of(wb.Game(raid, seed=1)).state
    results = {(): set(), ("italy",): set()}
    for shuffle in range(3):
        shuffle_secrets(state, random.Random(shuffle))
        for hidden, rows in results.items():
            runner = Runner(Match(raid, position=tuple(saving.dump(state)), hidden=hidden))
            rows.add(tuple(map(runner.play, range(10))))
    assert [len(rows) for rows in results.values()] == [3, 1]
