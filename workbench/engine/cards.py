"""Cards going from pile to pile: drawing, and gaining Fog or cards from the box."""

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine.chance import ChanceError
from workbench.engine.layout import GainSpec
from workbench.engine.pieces import Card, Side
from workbench.engine.state import State
from workbench.engine.verb import phrase


def draw(state: State, side: Side, count: i64) -> None:
    size: i64 = 0
    for card in side.cards:
        size += card.deck
    while count > 0:
        # P3: an empty deck is rebuilt from the discard when a card must be drawn; with both empty, none is drawn.
        if size == 0:
            size = _reshuffle(state, side)
            if size == 0:
                return
        card = _pick(state, side, size)
        card.deck -= 1
        card.hand += 1
        state.note(c.DREW, side.index, card.piece, 0)
        size -= 1
        count -= 1


def _reshuffle(state: State, side: Side) -> i64:
    size: i64 = 0
    for card in side.cards:
        card.deck = card.discard
        card.discard = 0
        size += card.deck
    if size:
        state.note(c.RESHUFFLED, side.index, 0, 0)
    return size


def _pick(state: State, side: Side, size: i64) -> Card:
    """A deck has no order: a draw is a random pick, so there is nothing about it to leak."""
    chance = state.chance
    place = chance.generator.below(size)
    listed = chance.draws[side.index].next()
    if listed != c.NONE:
        if side.cards[listed].deck:
            return side.cards[listed]
    elif not chance.listed_only:
        for card in side.cards:
            place -= card.deck
            if place < 0:
                return card
    raise ChanceError(side.index, listed)


def gain_fog(state: State, side: Side, count: i64) -> None:
    """Move Fog from a side's supply, while it lasts, to its discard."""
    fog = side.fog
    count = min(count, fog.supply)
    if count:
        fog.supply -= count
        fog.discard += count
        state.note(c.FOG_GAINED, side.index, count, 0)


def gain_cards(state: State, side: Side, gains: list[GainSpec]) -> None:
    """F2: from the box, while it lasts, to the discard. A soldier who has left the game gains none."""
    for gain in gains:
        card = side.cards[gain.card]
        count = min(i64(gain.copies), i64(gain.most) - card.in_use() - card.supply - card.removed)
        if count > 0 and card.status != c.ELIMINATED and card.status != c.ESCAPED:
            card.discard += count
            state.note(c.CARDS_GAINED, side.index, card.piece, count)


def hand_refusal(card: Card) -> str | None:
    return None if card.hand else phrase("{side} has no {card} card in hand.")
