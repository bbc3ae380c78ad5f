"""No bot's choice depends on the enemy's hand, deck, discard or bid, or on the draws and dice to come.

Bots are asked as in a real batch, through their seat and its referee. Bots that cheat are the controls.
"""

import random
from collections import Counter

import pytest

import workbench as wb
from tests.support.generated import generated
from tests.support.generated_rules import ruled
from workbench.bots import seats
from workbench.bots.compiled.player import Player
from workbench.bots.compiled.secrets import Veil, redeal
from workbench.bots.matches import Match, Runner
from workbench.bots.veteran import Veterans
from workbench.engine import codes as c
from workbench.engine import saving
from workbench.engine.chance import Generator
from workbench.engine.legal import legal_moves
from workbench.game.game import session_of

BUDGET = 60
SPOILS = {
    "hand": lambda state, enemy: [card.hand for card in enemy.cards],
    "deck": lambda state, enemy: [card.deck for card in enemy.cards],
    "bid": lambda state, enemy: enemy.bid,
    "generator": lambda state, enemy: state.chance.dump()[:4],
    "listed dice": lambda state, enemy: state.chance.dice.listed,
}


class Nosy:
    """Its move depends on everything that it is shown."""

    def choose(self, view, moves):
        return random.Random(repr(view)).choice(moves)


def cheat(spoil):
    class Cheat(Player):
        def choose(self, luck):
            seen = SPOILS[spoil](self.state, self.state.enemy(self.side))
            return random.Random(repr(seen)).choice(legal_moves(self.state))

    return Cheat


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
    state.chance.dice.listed = [rng.randint(1, 10) for _ in range(state.chance.dice.used + 5)]


def positions(scenario, seed):
    session = session_of(wb.Game(scenario, seed=seed))
    for move in Runner(Match(scenario)).record(seed).moves[:80]:
        yield session
        session.play(move)


def through_its_seat(runner):
    return runner.seats[runner.state.to_move].choose(runner.referee, None)


def leaks(scenario, bot, seed, ask=through_its_seat):
    """A game at two tables, at one of which the secrets are other ones whenever a bot is asked."""
    plain, other = (Runner(Match(scenario, (bot, bot), BUDGET)) for _ in range(2))
    rng, seen, state = random.Random(seed), Counter(), other.state
    for runner in (plain, other):
        runner.begin(seed)
    while state.phase != c.OVER and plain.referee.decisions < 80:
        position, chance = saving.dump(state), state.chance.dump()
        shuffle_secrets(state, rng)
        seen["changed"] += saving.dump(state) != position
        seen["bid"] += state.sides[1 - state.to_move].bid != c.NONE
        move = ask(plain)
        seen["leaks"] += ask(other) != move
        seen["overruled"] += getattr(plain.seats[state.to_move].player, "first", move) != move
        touched, state.chance.dice.listed = state.goals_touched, []
        saving.restore(state, position)
        state.goals_touched = touched
        state.chance.restore(chance)
        for runner in (plain, other):
            runner.referee.make(move)
    return seen


@pytest.mark.parametrize("name", ["random", "tactician", "veteran", "search", "own"])
def test_no_choice_changes_with_the_enemys_secrets(raid, name):
    seen = Counter()
    seeds = range(2 if name in ("veteran", "search") else 6)
    for seed, scenario in enumerate([raid, *map(generated, seeds), *map(ruled, seeds)]):
        bot = Nosy() if name == "own" else name
        if name in ("veteran", "search"):
            bot = Veterans((wb.train(scenario, games=128, workers=1),), searching=name == "search")
        seen += leaks(scenario, bot, seed)
    assert seen["leaks"] == 0
    assert seen["changed"] > 100
    assert seen["bid"] > 10
    assert (seen["overruled"] > 0) == (name == "search"), "The budget must be enough for search to branch."


@pytest.mark.parametrize("spoil", SPOILS)
def test_a_bot_that_cheats_finds_nothing_in_its_seat_and_is_caught_outside_it(raid, monkeypatch, spoil):
    def with_no_veil(runner):
        return runner.seats[runner.state.to_move].player.decide(runner.referee.decisions)

    monkeypatch.setitem(seats.PLAYERS, "tactician", cheat(spoil))
    assert leaks(raid, "tactician", 1)["leaks"] == 0
    assert leaks(raid, "tactician", 1, with_no_veil)["leaks"] > 0


def test_a_bot_cannot_turn_the_games_generator(raid, monkeypatch):
    class Meddler(Player):
        def choose(self, luck):
            self.state.chance.roll()
            return legal_moves(self.state)[-1]

    monkeypatch.setitem(seats.PLAYERS, "tactician", Meddler)
    runner = Runner(Match(raid))
    runner.begin(1)
    chance = runner.state.chance.dump()
    through_its_seat(runner)
    assert runner.state.chance.dump() == chance
    runner.seats[0].player.decide(0)
    assert runner.state.chance.dump() != chance


def test_a_lifted_veil_leaves_the_position_as_it_was(raid):
    for session in positions(raid, 0):
        before = session.moment()
        veil = Veil(session.state, session.state.sides[0])
        veil.lower()
        veil.lift()
        assert session.moment() == before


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
