"""What a scenario takes from the box."""

from collections import Counter
from collections.abc import Iterator
from functools import reduce

from workbench.engine.verbs import SHOTS
from workbench.model.action import Action
from workbench.model.names import piece_name, side_name, structure_name, terrain_name, token_name, track_name
from workbench.model.roster import FOG
from workbench.model.scenario import Scenario, effect_sides
from workbench.text.messages import all_of, msg, plural, tr, word

REPEATS = 4
"""How often cards are laid by for an event that repeats, if the box sets no limit."""


def later_cards(scenario: Scenario, side: str) -> Counter[str]:
    """F2: those that the side may gain during the game, as far as the box has them."""
    placed, army = scenario.sides[side], scenario.army(side)
    gains = [(each.cards, False) for each in placed.placements.values()]
    gains += [
        (effect.gain, event.repeat)
        for event in scenario.events.values()
        for effect in event.do
        if effect.gain and side in effect_sides(scenario, event, effect)
    ]
    later: Counter[str] = Counter()
    for cards, repeats in gains:
        for key, n in cards.items():
            copies = army.fog_copies if key == FOG else army.cards[key].copies if key in army.cards else None
            later[key] += n * ((REPEATS if copies is None else copies) if repeats else 1)
            if copies is not None:
                later[key] = min(later[key], copies - placed.deck.get(key, 0) - placed.supply.get(key, 0))
    return +later


def card_counts(scenario: Scenario, side: str) -> dict[str, int]:
    """Deck, supply and later cards together, in the roster's order, with Fog last."""
    placed = scenario.sides[side]
    counts = Counter(placed.deck) + Counter(placed.supply) + later_cards(scenario, side)
    order = [*scenario.army(side).cards, *(key for key in counts if key != FOG), FOG]
    return {key: counts[key] for key in order if counts[key]}


def actions_of(scenario: Scenario, side: str) -> list[Action]:
    army = scenario.army(side)
    cards = [army.cards[key] for key in card_counts(scenario, side) if key in army.cards]
    vehicles = [army.vehicles[key] for key in scenario.sides[side].vehicles if key in army.vehicles]
    seats = [seat for vehicle in vehicles for seat in vehicle.seats.values()]
    return [action for card in cards for action in card.actions] + [action for seat in seats for action in seat.actions]


def _tiles(scenario: Scenario) -> str:
    labels = sorted((tile.label for tile in scenario.tiles.values() if tile.label), key=lambda text: (len(text), text))
    others = Counter(scenario.ground(key).terrain for key, tile in scenario.tiles.items() if not tile.label)
    kinds = [
        f"{count} × {word(terrain_name(scenario, terrain)) if terrain else tr('no terrain')}"
        for terrain, count in others.most_common()
    ]
    return ", ".join(labels + kinds)


def _of_side(scenario: Scenario, side: str) -> Iterator[object]:
    placed, cards = scenario.sides[side], card_counts(scenario, side)
    if total := sum(cards.values()):
        yield plural("the {n} card listed above", "the {n} cards listed above", total)
    if placed.soldiers:
        names = ", ".join(word(piece_name(scenario, side, key)) for key in placed.soldiers)
        yield plural("{n} counter ({names})", "{n} counters ({names})", len(placed.soldiers), names=names)
    if placed.vehicles:
        names, n = ", ".join(word(piece_name(scenario, side, key)) for key in placed.vehicles), len(placed.vehicles)
        yield plural("{n} vehicle with its card ({names})", "{n} vehicles with their cards ({names})", n, names=names)
    yield msg("its scouted and controlled markers")


def _dice(scenario: Scenario) -> Iterator[int]:
    """How many each shot and each event may roll."""
    for side in scenario.sides:
        for shot in (action for action in actions_of(scenario, side) if action.name in SHOTS):
            changes = (
                each.actions.get(shot.name, 0) for each in scenario.modifiers.values() if each.side in (None, side)
            )
            yield (shot.value or 0) + sum(change for change in changes if change > 0)
    for event in scenario.events.values():
        yield int(event.roll is not None)
        yield from (effect.attack.dice for effect in event.do if effect.attack)


def _for_rules(scenario: Scenario) -> Iterator[object]:
    """What the box has no piece for."""
    if tokens := [token_name(scenario, key) for key in scenario.tokens]:
        yield plural("a coin for {names}", "a coin each for {names}", len(tokens), names=all_of(tokens))
    noted: list[object] = [msg("the {track} track", track=track_name(scenario, key)) for key in scenario.tracks]
    if any(effect.points for event in scenario.events.values() for effect in event.do):
        noted.append(msg("points from events"))
    if noted:
        yield msg("pencil and paper for {things}", things=all_of(noted))


def _shared(scenario: Scenario) -> Iterator[object]:
    if n := len(scenario.objectives):
        points = " + ".join(map(str, scenario.objectives.values()))
        yield plural(
            "{n} objective marker (worth {points})", "{n} objective markers (worth {points})", n, points=points
        )
    if exits := len({(way.tile, way.side) for way in scenario.exits}):
        yield plural("{n} exit marker", "{n} exit markers", exits)
    if any(side.vehicles for side in scenario.sides.values()):
        yield msg("damage markers")
    if dice := max(_dice(scenario), default=0):
        yield plural("{n} ten-sided die", "{n} ten-sided dice", dice)
    yield msg("the initiative marker")


def _structures(scenario: Scenario) -> Iterator[object]:
    for key, each in scenario.structures.items():
        n, words = each.points, {"name": structure_name(scenario, key), "defence": each.defence}
        yield plural("{name} (defence {defence}, {n} point)", "{name} (defence {defence}, {n} points)", n, **words)


def components(scenario: Scenario) -> list[tuple[str, str]]:
    """Headings, each with its list."""
    rows = [(word(plural("{n} tile", "{n} tiles", len(scenario.tiles))), _tiles(scenario))]
    rows += [(word(side_name(scenario, side)), word(all_of(_of_side(scenario, side)))) for side in scenario.sides]
    if scenario.structures:
        rows.append((tr("Structures"), word(all_of(_structures(scenario)))))
    rows.append((tr("For both sides"), word(all_of(_shared(scenario)))))
    if extras := [word(each) for each in _for_rules(scenario)]:
        rows.append((tr("Not in the box"), reduce(lambda a, b: tr("{first}; {then}", first=a, then=b), extras)))
    return rows
