"""Keeping a side's hand, deck, discard and bid from the other side's bot (P6)."""

from typing import final

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine.chance import Generator
from workbench.engine.pieces import Card, Side


@final
class Hidden:
    def __init__(self, card: Card) -> None:
        self.card = card
        self.hand: i64 = 0
        self.discard: i64 = 0


@final
class Veil:
    """While it is down, the side's hand and discard lie pooled in its deck, and it has no bid.

    The pool is no secret: it is the cards that the side began with, less those in its open piles.
    """

    def __init__(self, side: Side) -> None:
        self.side = side
        self.cards = [Hidden(card) for card in side.cards]
        self.bid: i64 = c.NONE

    def lower(self) -> None:
        self.bid = self.side.bid
        self.side.bid = c.NONE
        for hidden in self.cards:
            card = hidden.card
            hidden.hand = card.hand
            hidden.discard = card.discard
            card.deck += card.hand + card.discard
            card.hand = card.discard = 0

    def lift(self) -> None:
        self.side.bid = self.bid
        for hidden in self.cards:
            card = hidden.card
            card.hand = hidden.hand
            card.discard = hidden.discard
            card.deck -= card.hand + card.discard


def redeal(side: Side, generator: Generator) -> None:
    """Deal a side's hand, deck and discard afresh, each at its size. A bid becomes the hand's likeliest one.

    The outcome depends only on what the enemy can see.
    """
    in_hand: i64 = 0
    discarded: i64 = 0
    size: i64 = 0
    for card in side.cards:
        in_hand += card.hand
        discarded += card.discard
        card.deck += card.hand + card.discard
        card.hand = card.discard = 0
        size += card.deck
    for dealt in range(in_hand + discarded):
        card = _from_deck(side, generator.below(size - dealt))
        if dealt < in_hand:
            card.hand += 1
        else:
            card.discard += 1
    if side.bid != c.NONE:
        place = generator.below(in_hand)
        side.bid = 0 if side.fog.hand and generator.below(4) else _in_hand(side, place).piece


def _from_deck(side: Side, place: i64) -> Card:
    for card in side.cards:
        place -= card.deck
        if place < 0:
            card.deck -= 1
            return card
    raise IndexError


def _in_hand(side: Side, place: i64) -> Card:
    for card in side.cards:
        place -= card.hand
        if place < 0:
            return card
    raise IndexError
