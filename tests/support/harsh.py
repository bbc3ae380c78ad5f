"""Generated scenarios, made harder: cards, actions, ground and rounds are taken away, so that much is out of reach."""

import random

from tests.support.generated import generated, some
from workbench.engine.verbs import ACTIONS
from workbench.game.setup import setup_faults


def _actions(rng, actions):
    kept = {action.name: action for action in actions if rng.random() < 0.8}
    extra = some(rng, ACTIONS, 0, 1)
    return list((kept | {name: f"{name} 1" if ACTIONS[name].valued else name for name in extra}).values())


def _army(rng, army):
    cards = {name: card.replace(actions=_actions(rng, card.actions)) for name, card in army.cards.items()}
    vehicles = {}
    for name, vehicle in army.vehicles.items():
        seats = {key: seat.replace(actions=_actions(rng, seat.actions)) for key, seat in vehicle.seats.items()}
        vehicles[name] = vehicle.replace(seats=seats, **dict.fromkeys(some(rng, ["defence", "armour"], 0, 1)))
    method = rng.choice([army.scores_structures_by] * 3 + ["control", "demolish"])
    return army.replace(cards=cards, vehicles=vehicles, scores_structures_by=method)


def _side(rng, side):
    deck, supply = dict(side.deck), dict(side.supply)
    for card in some(rng, deck, 0, 3):
        supply[card] = rng.choice([0, deck.pop(card)])
    return side.replace(deck=deck, supply=supply)


def _harder(rng, scenario):
    tiles = dict(scenario.tiles)
    for name in some(rng, tiles, 0, 2):
        tiles[name] = tiles[name].replace(vehicles=rng.choice(["none", "tracked"]))
    if rng.random() < 0.2:
        name = rng.choice(list(tiles))
        tiles[name] = tiles[name].replace(at=(50, 50))
    roster = scenario.roster.replace(sides={name: _army(rng, army) for name, army in scenario.roster.sides.items()})
    sides = {name: _side(rng, side) for name, side in scenario.sides.items()}
    return scenario.replace(tiles=tiles, roster=roster, sides=sides, round_limit=rng.choice([1, 2, 3, 5, 12, 20, 30]))


def harsh(seed, **options):
    """Like `generated`, it can always be laid out."""
    rng, scenario = random.Random(seed), generated(seed, **options)
    while setup_faults(harder := _harder(rng, scenario)):
        pass
    return harder
