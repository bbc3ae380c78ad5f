"""Cards going from pile to pile: drawing, Fog, Bolster and Inspire."""

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine import reasons as r
from workbench.engine.chance import ChanceError
from workbench.engine.pieces import Action, Card, Side, find_action
from workbench.engine.state import State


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


def take_refusal(side: Side, action: Action, card: Card) -> i64:
    """Whether a Bolster or an Inspire may take this card."""
    # A8: from the supply, never Fog. A10: from the play area, never a card that has Inspire.
    if card is side.fog:
        return r.FOG_NOT_TAKEN
    if (card.supply if action.verb == c.BOLSTER else card.played) == 0:
        return r.NOT_IN_PILE
    if action.verb == c.INSPIRE and card.inspires:
        return r.HAS_INSPIRE
    return r.ALLOWED if action.squad in (c.NONE, card.squad) else r.WRONG_SQUAD


def can_take(side: Side, action: Action) -> bool:
    for card in side.cards:
        if take_refusal(side, action, card) == r.ALLOWED:
            return True
    return False


def taking_action(state: State, side: Side) -> Action:
    """The Bolster or Inspire that is under way."""
    action = find_action(side.cards[state.pending_piece].actions, state.pending_verb)
    assert action is not None
    return action


def take(state: State, side: Side, card: Card) -> bool:
    """Take one card, and say whether the action goes on."""
    action = taking_action(state, side)
    if action.verb == c.BOLSTER:
        card.supply -= 1
        card.discard += 1
    else:
        card.played -= 1
        card.hand += 1
    state.taken += 1
    return state.taken < action.value and can_take(side, action)
