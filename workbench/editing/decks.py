"""Decks and supplies, and the odds of the first hand."""

from math import comb
from typing import Literal

from workbench.editing.fields import existing, set_value
from workbench.engine.rounds import HAND_SIZE
from workbench.model.roster import FOG
from workbench.model.scenario import Scenario, effect_sides

USUAL_COPIES = 4
"""What "the rest" is counted from where the roster sets no limit."""


def set_cards(scenario: Scenario, side: str, pile: Literal["deck", "supply"], card: str, count: int) -> Scenario:
    """Set how many copies of a card start in a pile. With none, the pile does not list it."""
    return set_value(scenario, ("sides", side, pile, card), count or None)


def copies_used(scenario: Scenario, side: str, card: str) -> int:
    placed = existing(scenario, ("sides", side))
    return int(placed.deck.get(card, 0) + placed.supply.get(card, 0))


def copies_later(scenario: Scenario, side: str, card: str) -> int:
    """How many copies come out of the box during a game, with arrivals and by events."""
    brought = [each.cards for each in existing(scenario, ("sides", side)).placements.values()]
    for event in scenario.events.values():
        brought += (each.gain for each in event.do if each.gain and side in effect_sides(scenario, event, each))
    return sum(cards.get(card, 0) for cards in brought)


def cards_listed(scenario: Scenario) -> list[tuple[str, str]]:
    """Each side and card of the decks and supplies, Fog aside."""
    return [(side, card) for side, each in scenario.sides.items() for card in each.deck | each.supply if card != FOG]


def copies_left(scenario: Scenario, side: str, card: str) -> int | None:
    """How many copies stay in the box: below zero if too many are used, `None` if the roster sets no limit."""
    army = scenario.army(side)
    copies = army.fog_copies if card == FOG else army.cards[card].copies if card in army.cards else None
    return None if copies is None else copies - copies_used(scenario, side, card)


def _rest_to_supply(scenario: Scenario, side: str, card: str) -> Scenario:
    left = copies_left(scenario, side, card)
    rest = USUAL_COPIES - copies_used(scenario, side, card) if left is None else left
    if later := copies_later(scenario, side, card):
        # In the supply, the cards of a soldier who is not there yet could be bolstered into the deck.
        rest = rest - later if copies_used(scenario, side, card) else 0
    return set_cards(scenario, side, "supply", card, scenario.sides[side].supply.get(card, 0) + max(0, rest))


def rest_to_supply(scenario: Scenario, side: str) -> Scenario:
    """Put in the supply the copies left in the box of Fog, of each placed soldier and of each card in use."""
    placed = existing(scenario, ("sides", side))
    for card in dict.fromkeys([*placed.deck, *placed.supply, *placed.soldiers, FOG]):
        scenario = _rest_to_supply(scenario, side, card)
    return scenario


def soldiers_without_cards(scenario: Scenario, side: str) -> list[str]:
    soldiers = existing(scenario, ("sides", side)).soldiers
    return [who for who in soldiers if not copies_used(scenario, side, who) + copies_later(scenario, side, who)]


def add_cards(scenario: Scenario, side: str, card: str, in_deck: int = 1) -> Scenario:
    """Put some copies of a card in the deck, and the rest in the supply."""
    return _rest_to_supply(set_cards(scenario, side, "deck", card, in_deck), side, card)


def usual_deck(scenario: Scenario, side: str) -> Scenario:
    """Fill out a side's piles: a card of each soldier who has none, a leader if none can Bolster, and Fog."""
    for soldier in soldiers_without_cards(scenario, side):
        scenario = add_cards(scenario, side, soldier)
    bolsters = [
        name
        for name, card in scenario.army(side).cards.items()
        if not card.is_soldier and any(action.name == "bolster" and action.squad is None for action in card.actions)
    ]
    if bolsters and not any(scenario.sides[side].deck.get(name) for name in bolsters):
        scenario = set_cards(set_cards(scenario, side, "supply", bolsters[0], 0), side, "deck", bolsters[0], 1)
    left = copies_left(scenario, side, FOG)
    if not copies_used(scenario, side, FOG):
        scenario = add_cards(scenario, side, FOG, 2 if left is None else min(2, left))
    return scenario


def first_hand_chance(scenario: Scenario, side: str, card: str) -> float:
    """R1: the chance that at least one copy of a card is among the four drawn first."""
    deck = existing(scenario, ("sides", side)).deck
    total = sum(deck.values())
    hand = min(HAND_SIZE, total)
    return 1 - comb(total - deck.get(card, 0), hand) / comb(total, hand)
