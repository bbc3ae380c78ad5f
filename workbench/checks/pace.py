"""How much a side could get done in the rounds that it has, with every draw in its favour."""

from functools import reduce
from operator import or_

from workbench.checks.forces import Force, Machine, Placed, Soldier
from workbench.checks.reach import Reachable
from workbench.checks.rules import DRIVING, LEADING, WALKING, WEAPONS
from workbench.engine.rounds import HAND_SIZE

PLAYS = HAND_SIZE - 1
"""R1: one card of the hand is bid."""


def _strides(reach: Reachable, counter: Placed) -> dict[str, int]:
    """Each card that can move a counter, and the most tiles that one play of it gives."""
    carriers = (
        reach.rides(counter) if isinstance(counter, Soldier) else [counter] if isinstance(counter, Machine) else []
    )
    movers = dict.fromkeys(DRIVING, set[str]().union(*map(reach.drivers, carriers)))
    if isinstance(counter, Soldier):
        movers |= {name: {counter.id} for name in WALKING} | dict.fromkeys(
            LEADING, set(counter.force.cards) - {counter.id}
        )
    strides: dict[str, int] = {}
    for action, cards in movers.items():
        for card, value in reach.givers(counter.force, action).items():
            if card in cards:
                strides[card] = max(strides.get(card, 0), value)
    return strides


def _best_round(reach: Reachable, force: Force, gains: dict[str, int]) -> int:
    """The most that a round can add up to, where each play of some cards gains so much."""
    plays = [gain for card, gain in gains.items() for _ in range(min(PLAYS, reach.copies(force, card)))]
    plays.sort(reverse=True)
    inspirers = reach.givers(force, "inspire")
    if not inspirers and not reach.givers(force, "command") and not reach.under_way:
        return sum(plays[:PLAYS])
    # A10: a played card comes back only by Inspire, and a card that has Inspire never does.
    replays = sum(value * reach.copies(force, card) for card, value in inspirers.items())
    return sum(gain * reach.copies(force, card) for card, gain in gains.items()) + replays * max(plays, default=0)


def most_shots(reach: Reachable, force: Force) -> int:
    shooters = {card: 1 for weapon in WEAPONS for card in reach.givers(force, weapon)}
    return (reach.last_round - reach.first_round + 1) * _best_round(reach, force, shooters)


def in_time(reach: Reachable, counter: Placed) -> int:
    """The tiles that are not too far for a counter to get to by the last round."""
    geography, (starts, first_round) = reach.geography, reach.origin(counter)
    rounds = max(0, reach.last_round - first_round + 1)
    known = geography.tiles.issuperset(starts)
    if not known or rounds >= geography.widest or rounds >= reach.where("at", counter).bit_count():
        return geography.everywhere
    steps = rounds * max(1, _best_round(reach, counter.force, _strides(reach, counter)))
    if steps >= geography.widest:
        return geography.everywhere
    return reduce(or_, (geography.not_beyond(start, steps) for start in starts))
