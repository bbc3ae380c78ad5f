"""How much a side could get done in the rounds that it has, with every draw in its favour."""

from workbench.checks.reach import DRIVING, WALKING, Counter, Force, Machine
from workbench.engine.rounds import HAND_SIZE

PLAYS = HAND_SIZE - 1
"""R1: one card of the hand is bid."""


def _strides(force: Force, counter: Counter) -> dict[str, int]:
    """Each card that can move a counter, and the most tiles that one play of it gives."""
    carriers = [each for each in force.vehicles.values() if each is counter or counter.id in each.riders]
    movers = dict.fromkeys(DRIVING, set[str]().union(*(vehicle.drivers for vehicle in carriers)))
    if not isinstance(counter, Machine):
        movers |= {action: {counter.id} for action in WALKING}
        movers["maneuver"] = force.cards - {counter.id}
    strides: dict[str, int] = {}
    for action, cards in movers.items():
        for card, value in force.givers.get(action, {}).items():
            if card in cards:
                strides[card] = max(strides.get(card, 0), value)
    return strides


def _best_round(force: Force, gains: dict[str, int]) -> int:
    """The most that a round can add up to, where each play of some cards gains so much."""
    plays = [gain for card, gain in gains.items() for _ in range(min(PLAYS, force.copies(card)))]
    plays.sort(reverse=True)
    if "command" not in force.givers and "inspire" not in force.givers:
        return sum(plays[:PLAYS])
    # A10: a played card comes back only by Inspire, and a card that has Inspire never does.
    replays = sum(value * force.copies(card) for card, value in force.givers.get("inspire", {}).items())
    return sum(gain * force.copies(card) for card, gain in gains.items()) + replays * max(plays, default=0)


def most_shots(force: Force) -> int:
    weapons = ("attack", "strafe", "antitank", "demolish")
    return force.last_round * _best_round(force, {card: 1 for each in weapons for card in force.givers.get(each, ())})


def in_time(force: Force, counter: Counter, tile: str) -> bool:
    """Whether there are rounds enough for a counter to get to one of its tiles."""
    layout, start = force.layout, counter.placement.tile
    rounds = force.last_round - counter.first_round + 1
    if start not in layout.tiles or rounds >= len(counter.tiles):
        return True
    if counter.pace is None:
        counter.pace = max(1, _best_round(force, _strides(force, counter)))
    return layout.is_within(start, tile, rounds * counter.pace)
