"""Keeping a side's hand, deck, discard and bid (P6), and the game's chance, from the other side's bot."""

from typing import final

from mypy_extensions import i64

from workbench.bots.compiled.memory import Memory
from workbench.engine import codes as c
from workbench.engine.chance import Chance, Generator
from workbench.engine.pieces import Card, Side
from workbench.engine.state import State


@final
class Hidden:
    def __init__(self, card: Card) -> None:
        self.card = card
        self.hand: i64 = 0
        self.discard: i64 = 0


@final
class Veil:
    """While it is down, the side's hand and discard lie pooled in its deck, it has no bid, and chance is a blank.

    The pool is no secret: it is the cards that the side began with, less those in its open piles.
    """

    def __init__(self, state: State, side: Side) -> None:
        self.state = state
        self.side = side
        self.cards = [Hidden(card) for card in side.cards]
        self.bid: i64 = c.NONE
        self.blank = Chance()
        self.chance = self.blank

    def lower(self) -> None:
        self.chance = self.state.chance
        self.state.chance = self.blank
        self.bid = self.side.bid
        self.side.bid = c.NONE
        for hidden in self.cards:
            card = hidden.card
            hidden.hand = card.hand
            hidden.discard = card.discard
            card.deck += card.hand + card.discard
            card.hand = card.discard = 0

    def lift(self) -> None:
        self.state.chance = self.chance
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
    sizes = Memory(side)
    for card in side.cards:
        card.deck += card.hand + card.discard
    sizes.deal(side, generator)
    if side.bid != c.NONE:
        place = generator.below(sizes.hand)
        side.bid = 0 if side.fog.hand and generator.below(4) else _in_hand(side, place).piece


def _in_hand(side: Side, place: i64) -> Card:
    for card in side.cards:
        place -= card.hand
        if place < 0:
            return card
    raise IndexError
