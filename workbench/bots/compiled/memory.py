"""What an attentive player can tell of the enemy's hand, deck and discard from all that has been shown (P6)."""

from typing import Final, final

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine.chance import Generator
from workbench.engine.moves import card_of, verb_of
from workbench.engine.pieces import Card, Side

OLD_HAND: Final = -2
"""As a pile: those cards of the hand that were drawn before the last reshuffle."""


@final
class Sighting:
    """Of one card. Each count is the least that there can be."""

    def __init__(self) -> None:
        self.held: i64 = 0
        self.discarded: i64 = 0
        self.reshuffled: i64 = 0  # in this turn
        self.played: i64 = 0
        self.no_more_held = False
        self.no_more_discarded = False

    def spare(self, card: Card, pile: i64) -> i64:
        """How many of the copies still to be dealt could lie in a pile."""
        if pile == c.DECK:
            return card.deck
        if self.no_more_discarded if pile == c.DISCARD else self.no_more_held:
            return 0
        return max(0, card.deck - self.reshuffled) if pile == OLD_HAND else card.deck


@final
class Memory:
    """Of one side's cards. It is told each move and then its events, and reads only open piles and sizes."""

    def __init__(self, side: Side) -> None:
        self.side = side
        self.cards: list[Sighting] = []
        self.hand: i64 = 0
        self.discard: i64 = 0
        self.old_hand: i64 = 0  # the unknown cards among them
        self.forget()

    def forget(self) -> None:
        self.cards = [Sighting() for _ in self.side.cards]
        self.old_hand = 0
        self.look()

    def look(self) -> None:
        """Take in what is on the table, once a move is over."""
        self.hand = self.discard = 0
        for card in self.side.cards:
            seen = self.cards[card.piece]
            self.hand += card.hand
            self.discard += card.discard
            seen.played = card.played
            if not card.in_use():
                seen.held = seen.discarded = seen.reshuffled = 0
        self.old_hand = min(self.old_hand, self._unknown_hand())

    def _unknown_hand(self) -> i64:
        unknown = self.hand
        for seen in self.cards:
            unknown -= seen.held
        return unknown

    def see_move(self, move: i64, phase: i64, pending_verb: i64) -> None:
        """One of that side's moves, in the phase in which it is made. A bid is seen only when it is shown."""
        verb, seen = verb_of(move), self.cards[card_of(move)]
        if verb == c.END:
            self._end_turn()
        elif phase == c.PLAYING:
            self._leave_hand(seen)
        if verb == c.RECON:
            self._leave_hand(self.cards[0])
        elif verb == c.TAKE and pending_verb == c.BOLSTER:
            seen.discarded += 1
        elif verb == c.TAKE:
            seen.held += 1
            self.hand += 1
        elif verb == c.FLEE:
            self.old_hand = 0  # some of it may leave with the soldier

    def _leave_hand(self, seen: Sighting) -> None:
        self.hand -= 1
        seen.held = max(0, seen.held - 1)
        seen.reshuffled = max(0, seen.reshuffled - 1)
        self.old_hand = max(0, self.old_hand - 1)

    def _end_turn(self) -> None:
        unknown = self._unknown_hand() > 0
        for seen in self.cards:
            seen.discarded += seen.played + seen.held
            seen.no_more_discarded = seen.no_more_discarded and (seen.no_more_held or not unknown)
            seen.held = seen.reshuffled = 0
        self.hand = self.old_hand = 0

    def see_event(self, event: i64, first: i64, second: i64) -> None:
        """One that befell that side. Which card was drawn is not looked at."""
        if event == c.DREW:
            self.hand += 1
            for seen in self.cards:
                seen.no_more_held = False
        elif event == c.RESHUFFLED:
            self.old_hand = self._unknown_hand()
            for seen in self.cards:
                seen.reshuffled, seen.discarded = seen.discarded, 0
        elif event == c.FOG_GAINED:
            self.cards[0].discarded += first
        elif event == c.CARDS_GAINED:
            self.cards[first].discarded += second
        elif event == c.BID_SHOWN and first != c.NONE:
            self._leave_hand(self.cards[first])
            self.cards[first].discarded += 1
        elif event == c.CASUALTY_TAKEN:
            self._see_casualty(self.cards[first], second)

    def _see_casualty(self, seen: Sighting, pile: i64) -> None:
        # C6: the pile that pays shows that the piles before it hold no such card.
        if pile == c.HAND:
            self._leave_hand(seen)
            return
        seen.no_more_held = True
        seen.discarded = max(0, seen.discarded - 1)
        if pile != c.DISCARD:
            seen.no_more_discarded = True
            seen.reshuffled = max(0, seen.reshuffled - 1)

    def deal(self, side: Side, generator: Generator) -> None:
        """Deal out a copy of that side, whose hand and discard lie pooled in its deck, in a way that fits."""
        hand, discard = self.hand, self.discard
        for card in side.cards:
            seen = self.cards[card.piece]
            card.hand, card.discard = seen.held, seen.discarded
            card.deck -= seen.held + seen.discarded
            hand -= seen.held
            discard -= seen.discarded
        for dealt in range(hand):
            self._draw(side, OLD_HAND if dealt < self.old_hand else c.HAND, generator).hand += 1
        for _ in range(discard):
            self._draw(side, c.DISCARD, generator).discard += 1

    def _draw(self, side: Side, pile: i64, generator: Generator) -> Card:
        size: i64 = 0
        for card in side.cards:
            size += self.cards[card.piece].spare(card, pile)
        if not size and pile != c.DECK:  # the cards dealt so far have left none that fits
            return self._draw(side, c.DECK, generator)
        place = generator.below(size)
        for card in side.cards:
            place -= self.cards[card.piece].spare(card, pile)
            if place < 0:
                card.deck -= 1
                return card
        raise IndexError
