"""What a scenario takes from the box."""

from collections import Counter
from collections.abc import Iterator

from workbench.engine.verbs import SHOTS
from workbench.model.action import Action
from workbench.model.names import piece_name, side_name, structure_name, terrain_name
from workbench.model.roster import FOG
from workbench.model.scenario import Scenario
from workbench.text.messages import all_of, msg, plural, tr, word


def card_counts(scenario: Scenario, side: str) -> dict[str, int]:
    """Deck and supply together, in the roster's order, with Fog last."""
    placed = scenario.sides[side]
    counts = Counter(placed.deck) + Counter(placed.supply)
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


def _shared(scenario: Scenario) -> Iterator[object]:
    actions = [action for side in scenario.sides for action in actions_of(scenario, side)]
    if n := len(scenario.objectives):
        points = " + ".join(map(str, scenario.objectives.values()))
        yield plural(
            "{n} objective marker (worth {points})", "{n} objective markers (worth {points})", n, points=points
        )
    if exits := len({(way.tile, way.side) for way in scenario.exits}):
        yield plural("{n} exit marker", "{n} exit markers", exits)
    if any(side.vehicles for side in scenario.sides.values()):
        yield msg("damage markers")
    if dice := max((action.value or 0 for action in actions if action.name in SHOTS), default=0):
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
    return [*rows, (tr("For both sides"), word(all_of(_shared(scenario))))]
