"""What search remembers, and how it decides."""

from collections import Counter

import pytest

import workbench as wb
from tests.support.generated import generated
from tests.support.generated_rules import ruled
from workbench.bots.choosing import Follower, Question
from workbench.bots.compiled.secrets import Veil
from workbench.bots.matches import Match, Runner
from workbench.bots.veteran import Veteran, Veterans
from workbench.editing.fields import set_value
from workbench.engine import codes as c
from workbench.engine import saving
from workbench.engine.building import build
from workbench.engine.chance import Generator
from workbench.game.game import session_of

UNTRAINED = Veterans((Veteran(),), searching=True)


def deals(state, memory, count):
    """The enemy's cards, as search would deal them."""
    world, veil = build(state.layout), Veil(state, memory.side)
    veil.lower()
    position = saving.dump(state)
    veil.lift()
    for seed in range(count):
        saving.restore(world, position)
        memory.deal(world.sides[memory.side.index], Generator(seed))
        yield world.sides[memory.side.index].cards


def follower_of(game):
    question = Question(session_of(game))
    follower = Follower(question, UNTRAINED, 1)
    follower.answer(question.steps, None)
    return follower


def test_a_card_shown_as_a_bid_is_not_dealt_back_into_the_hand(raid):
    scenario = set_value(raid, ("sides", "italy", "deck", "driver"), 1)
    game = wb.Game(scenario, seed=1, draws={"italy": ["driver"], "lrdg": ["lieutenant"]})
    game.play("lrdg bid lieutenant")
    game.play("italy bid driver")
    follower = follower_of(game)
    driver, memory = follower.tables.card_numbers[1]["driver"], follower.seat.player.memory
    assert {(cards[driver].hand, cards[driver].discard) for cards in deals(follower.state, memory, 200)} == {(0, 1)}
    memory.forget()
    assert sum(cards[driver].hand for cards in deals(follower.state, memory, 200)) > 30


def test_what_it_remembers_is_true_and_its_deals_keep_every_size(raid):
    known = Counter()
    for seed, scenario in enumerate([raid, raid, *map(generated, range(20)), *map(ruled, range(10))]):
        runner, moves = (
            Runner(Match(scenario, (UNTRAINED, UNTRAINED), 1)),
            Runner(Match(scenario, ("random", "tactician"))),
        )
        moves.referee.moves = []
        moves.play(seed)
        runner.begin(seed)
        for move in moves.referee.moves[:200]:
            runner.referee.make(move)
            for memory in runner.referee.memories:
                cards = memory.side.cards
                for card, seen in zip(cards, memory.cards, strict=True):
                    assert seen.held <= card.hand and seen.discarded <= card.discard
                    assert not seen.no_more_held or seen.held == card.hand
                    assert not seen.no_more_discarded or seen.discarded == card.discard
                    assert seen.reshuffled <= card.deck + card.hand - seen.held
                    known.update(held=seen.held, discarded=seen.discarded, reshuffled=seen.reshuffled)
                    known.update(ruled_out=seen.no_more_held)
                (dealt,) = deals(runner.state, memory, 1)
                assert min(card.deck for card in dealt) >= 0
                for pile in ("hand", "discard", "deck"):
                    assert sum(getattr(card, pile) for card in dealt) == sum(getattr(card, pile) for card in cards)
    assert min(known[kind] for kind in ("held", "discarded", "reshuffled", "ruled_out")) > 0


def test_an_umpire_may_move_cards_so_a_ruling_wipes_its_memory(raid):
    game = wb.Game(raid, seed=1, draws={"italy": ["driver"], "lrdg": ["lieutenant"]})
    for move in ("lrdg bid lieutenant", "italy bid driver", "umpire card italy driver discard hand"):
        game.play(move)
    assert not any(seen.discarded for seen in follower_of(game).seat.player.memory.cards)


@pytest.mark.parametrize("budget", [1, 8, 50, 300])
def test_it_keeps_to_its_budget_and_overrules_only_on_fresh_deals(raid, budget):
    search = Veterans((wb.train(raid, workers=1),), searching=True)
    runner, overruled = Runner(Match(raid, (search, search), budget)), 0
    runner.begin(1)
    while runner.referee.decisions < 30 and runner.state.phase != c.OVER:
        seat = runner.seats[runner.state.to_move]
        move, search = seat.choose(runner.referee, None), seat.player
        assert search.trials <= budget
        if move != search.first:
            overruled += 1
            assert search.lead > 0
            # The deals are numbered, and those of the rematch come after all that the race saw.
            assert search.sample > search.rematches > 0
            assert search.trials >= budget // 2 + 2 * search.rematches
        runner.referee.make(move)
    assert (overruled > 0) == (budget >= 50)


@pytest.mark.slow
def test_search_beats_the_tactician():
    scenario, wins = wb.load("signal-post"), Counter()
    search = Veterans((wb.train(scenario, games=6000, workers=1),), searching=True)
    for seat, bots in enumerate([(search, "tactician"), ("tactician", search)]):
        runner = Runner(Match(scenario, bots, budget=200))
        wins.update(runner.play(seed).winner == seat for seed in range(60))
    assert wins[True] >= 0.6 * wins.total()
