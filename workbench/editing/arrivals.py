"""When and where a counter comes on, and the cards that come with it."""

from collections.abc import Iterable, Mapping

from workbench.editing.decks import set_cards
from workbench.editing.fields import existing, set_fields
from workbench.model.scenario import Scenario
from workbench.model.unit import ON_EVENT, ON_PLAY, Unit
from workbench.text.errors import KeyPath, WorkbenchError
from workbench.text.messages import msg


def placement_path(scenario: Scenario, side: str, counter: str) -> KeyPath:
    """Of a vehicle, or of a soldier on foot."""
    return ("sides", side, "vehicles" if counter in existing(scenario, ("sides", side)).vehicles else "units", counter)


def into_deck(scenario: Scenario, side: str, cards: Mapping[str, int]) -> Scenario:
    for card, copies in cards.items():
        scenario = set_cards(scenario, side, "deck", card, scenario.sides[side].deck.get(card, 0) + copies)
    return scenario


def set_arrival(scenario: Scenario, path: KeyPath, enters: int | str | None) -> Scenario:
    """Back at set-up, the cards that it brought go into the deck. Only the first tile of a choice suits a round."""
    placed = existing(scenario, path)
    fields = {"enters": enters, "tile": placed.tile if enters in (None, ON_PLAY) else placed.home}
    if enters == ON_PLAY and isinstance(placed, Unit):
        fields["suppressed"] = False
    if enters is None:
        return into_deck(set_fields(scenario, path, **fields, cards=None), str(path[1]), placed.cards)
    return set_fields(scenario, path, **fields)


def set_starts(scenario: Scenario, path: KeyPath, tiles: Iterable[str]) -> Scenario:
    """Give a counter its tile, or several for its side to choose from."""
    if not (listed := tuple(tiles)):
        raise WorkbenchError(msg("Name at least one tile."))
    return set_fields(scenario, path, tile=listed if len(listed) > 1 else listed[0])


def hold_back(scenario: Scenario, side: str, counter: str, most: int) -> Scenario:
    """Have a counter wait for an event. Its soldiers' cards leave the piles, and up to `most` of each come with it."""
    path, ours = placement_path(scenario, side, counter), scenario.sides[side]
    placed = existing(scenario, path)
    soldiers = [counter] if isinstance(placed, Unit) else [*placed.crew.values()]
    scenario, cards = set_arrival(scenario, path, ON_EVENT), dict(placed.cards)
    for card in [*soldiers, *_idle_leaders(scenario, side, soldiers)]:
        entry = scenario.army(side).cards.get(card)
        copies = cards.get(card, 0) + ours.deck.get(card, 0) + ours.supply.get(card, 0)
        cards[card] = min(most, copies or (entry and entry.copies) or most)
        scenario = set_cards(set_cards(scenario, side, "deck", card, 0), side, "supply", card, 0)
    return set_fields(scenario, path, cards=cards)


def _idle_leaders(scenario: Scenario, side: str, late: list[str]) -> list[str]:
    """Those in the deck who lead only the squads of some late soldiers, with nobody else of them on the board."""
    ours, cards = scenario.sides[side], scenario.army(side).cards
    present = {cards[who].squad for who, placed in ours.soldiers.items() if who in cards and placed.enters is None}
    away = {cards[who].squad for who in late if who in cards} - present - {None}
    leaders = {name: cards[name] for name in ours.deck if name in cards and not cards[name].is_soldier}
    return [name for name, card in leaders.items() if card.actions and all(each.squad in away for each in card.actions)]
