"""Mends that take one click."""

from collections.abc import Sequence

from workbench.checks.finding import Fix
from workbench.checks.forces import Force
from workbench.checks.reach import Reachable
from workbench.editing.decks import add_cards, set_cards
from workbench.editing.fields import set_value
from workbench.editing.goals import add_goal
from workbench.editing.pieces import let_flee, mark
from workbench.editing.tiles import add_tile
from workbench.model.goal import Goal
from workbench.model.grid import Cell
from workbench.model.names import piece_name, side_name, tile_name
from workbench.model.references import Reference, rewrite_references
from workbench.model.scenario import Scenario
from workbench.text.errors import KeyPath
from workbench.text.messages import Listing, Message, all_of, msg, plural

MOST_NAMED = 5


def tile_list(scenario: Scenario, tiles: Sequence[str]) -> Listing:
    """Some tiles by name, of which a long list shows the first few."""
    if len(tiles) <= MOST_NAMED + 1:
        return all_of(tile_name(scenario, tile) for tile in tiles)
    rest = plural("{n} more tile", "{n} more tiles", len(tiles) - MOST_NAMED)
    return all_of([*(tile_name(scenario, tile) for tile in tiles[:MOST_NAMED]), rest])


def piece_list(scenario: Scenario, side: str, pieces: Sequence[str]) -> Listing:
    return all_of(piece_name(scenario, side, piece) for piece in pieces)


def setting(label: Message, path: KeyPath, value: object) -> Fix:
    return Fix(label, lambda scenario: set_value(scenario, path, value))


def scouting(scenario: Scenario, side: str, tiles: Sequence[str]) -> Fix:
    label = msg("Mark {tiles} as scouted", tiles=tile_list(scenario, tiles))
    return Fix(label, lambda draft: mark(draft, side, tiles, "scouted"))


def bridging(cells: Sequence[Cell]) -> Fix:
    def lay(scenario: Scenario) -> Scenario:
        for cell in cells:
            scenario = add_tile(scenario, cell, next(iter(scenario.roster.terrain), None))
        return scenario

    return Fix(plural("Add a tile to join them", "Add {n} tiles to join them", len(cells)), lay)


def dealing(reach: Reachable, force: Force, card: str) -> Fix:
    """Bring a card into play: the copies that are stuck in the supply, or else one from the box."""
    side, stuck, bolstered = force.name, force.side.supply.get(card, 0), reach.bolsters(force, card)

    def deal(draft: Scenario) -> Scenario:
        if bolstered and not stuck:
            return add_cards(draft, side, card)
        return set_cards(set_cards(draft, side, "supply", card, 0), side, "deck", card, stuck or 1)

    name = piece_name(reach.scenario, side, card)
    label = plural("Put a card in the deck: {card}", "Put {n} cards in the deck: {card}", stuck or 1, card=name)
    return Fix(label, deal)


def trimming(side: str, card: str, excess: int) -> Fix:
    def trim(scenario: Scenario) -> Scenario:
        placed = scenario.sides[side]
        spare = placed.supply.get(card, 0)
        scenario = set_cards(scenario, side, "supply", card, max(0, spare - excess))
        return set_cards(scenario, side, "deck", card, placed.deck.get(card, 0) - max(0, excess - spare))

    return Fix(plural("Take out {n} card", "Take out {n} cards", excess), trim)


def naming(scenario: Scenario, index: int, counters: Sequence[str]) -> Fix:
    def name(draft: Scenario) -> Scenario:
        for counter in counters:
            draft = let_flee(draft, index, counter)
        return draft

    return Fix(msg("Let {who} flee there", who=piece_list(scenario, scenario.exits[index].side, counters)), name)


def denying(scenario: Scenario, side: str) -> Fix:
    label = msg("Let {side} win by denial", side=side_name(scenario, side))
    return Fix(label, lambda draft: add_goal(draft, side, Goal(deny=True)))


def respelling(wrong: Reference, right: str) -> Fix:
    def respell(scenario: Scenario) -> Scenario:
        return rewrite_references(scenario, lambda each: right if each == wrong else each.id)

    return Fix(msg('Change it to "{name}"', name=right), respell)
