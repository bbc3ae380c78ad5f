"""Games as friends would send them back."""

import random

import workbench as wb


def finished(scenario, seed=1):
    """The record of random moves."""
    game, chance = wb.Game(scenario, seed=seed), random.Random(seed)
    while not game.over:
        game.play(chance.choice(game.legal_moves()))
    return game.record()
