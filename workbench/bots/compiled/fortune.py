"""How much of what happens in a game is luck."""

from typing import final

from mypy_extensions import i64

from workbench.bots.compiled.critic import Critic
from workbench.bots.compiled.troops import chance, odds_of
from workbench.bots.compiled.weights import FULL
from workbench.engine import codes as c
from workbench.engine.moves import card_of, first_of, verb_of
from workbench.engine.pieces import Card, Side
from workbench.engine.playing import play
from workbench.engine.rounds import HAND_SIZE
from workbench.engine.verbs import shot_of


@final
class Expectation:
    def __init__(self, card: Card) -> None:
        self.card = card
        self.copies: i64 = 0  # expected in the hand, out of FULL


@final
class Fortune:
    """Makes moves, and has a critic weigh how far each draw and shot fell from its average.

    Whatever the weights, that comes to nothing on average. So it can be taken off a result, which steadies it.
    """

    def __init__(self, critic: Critic) -> None:
        self.state = critic.state
        self.critic = critic
        self.scales = critic.scales
        self.expectations = [[Expectation(card) for card in side.cards] for side in critic.state.sides]

    def play(self, move: i64) -> None:
        state, verb = self.state, verb_of(move)
        side = state.sides[state.to_move]
        if (shot := shot_of(move)) is not None:
            odds = odds_of(state, side, shot, move)
            target = self.critic.target_of(state.enemy(side), verb, first_of(move))
            play(state, move)
            self.critic.weigh_hit(target, 100 * i64(state.hit) - odds)
        elif verb == c.END and state.second_turn:
            for each in state.sides:
                self._expect(each, HAND_SIZE, True)
            play(state, move)
            if state.phase != c.OVER:
                for each in state.sides:
                    self._weigh_hand(each)
        elif verb in (c.COMMAND, c.RECON):
            self._expect(side, first_of(move) if verb == c.COMMAND else 1, False)
            expectations = self.expectations[side.index]
            expectations[card_of(move)].copies -= FULL * i64(state.phase == c.PLAYING)
            expectations[0].copies -= FULL * i64(verb == c.RECON)
            play(state, move)
            self._weigh_hand(side)
        elif verb == c.USE:
            event = state.special.event_of(side, first_of(move))
            assert event is not None
            before = event.fired.value
            play(state, move)
            self.critic.weigh_firing(event, 100 * (event.fired.value - before) - chance(event.roll, 1))
        else:
            play(state, move)

    def _expect(self, side: Side, draws: i64, new_hand: bool) -> None:
        deck: i64 = 0
        discard: i64 = 0
        for card in side.cards:
            deck += card.deck
            discard += card.in_use() - card.deck if new_hand else card.discard
        first = min(draws, deck)
        then = min(draws - first, discard)
        for expectation in self.expectations[side.index]:
            card = expectation.card
            expectation.copies = FULL * first * card.deck // max(1, deck) + (0 if new_hand else FULL * card.hand)
            if then:
                expectation.copies += FULL * then * (card.in_use() - card.deck if new_hand else card.discard) // discard

    def _weigh_hand(self, side: Side) -> None:
        for expectation in self.expectations[side.index]:
            surprise = FULL * expectation.card.hand - expectation.copies
            if surprise:
                self.critic.weigh_draw(expectation.card, surprise)
