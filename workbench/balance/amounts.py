"""The numbers inside events and modifiers: tuning turns them, and a comparison says which were turned."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from workbench.engine.combat import FACES
from workbench.model import limits
from workbench.model.action import ACTION_NAMES
from workbench.model.event import Effect, Event
from workbench.model.modifier import Modifier
from workbench.model.names import piece_name, track_name
from workbench.model.scenario import Scenario, event_sides
from workbench.text.errors import KeyPath
from workbench.text.messages import Message, msg


class Amount(NamedTuple):
    path: KeyPath
    """Within its rule."""
    value: int
    label: Message
    least: int
    most: int
    """Past these bounds the rule would do nothing, or the opposite."""
    reach: int = 2
    """How far one edit may turn it."""


def _signed(path: KeyPath, value: int, label: Message, most: int = limits.COUNT) -> Amount:
    return Amount(path, value, label, *((-most, -1) if value < 0 else (1, most)))


def amounts_of(scenario: Scenario, rule: Event | Modifier) -> Iterator[Amount]:
    """Those of its condition are a goal's, and are not among them."""
    if isinstance(rule, Modifier):
        for action, change in rule.actions.items():
            label = msg("the change to {action}", action=ACTION_NAMES[action])
            yield _signed(("actions", action), change, label, limits.ACTION_VALUE)
        if rule.max_range is not None:
            yield Amount(("max_range",), rule.max_range, msg("the longest range"), 0, limits.COUNT)
        if rule.defence:
            yield _signed(("defence",), rule.defence, msg("the change to defence"))
        return
    if rule.roll is not None:
        yield Amount(("roll",), rule.roll, msg("the roll needed"), 2, FACES, 3)
    side = next(iter(event_sides(scenario, rule)), "")
    for index, effect in enumerate(rule.do):
        for each in _of_effect(scenario, effect, partial(piece_name, scenario, effect.side or side)):
            yield each._replace(path=("do", index, *each.path))


def _of_effect(scenario: Scenario, effect: Effect, card_name: Callable[[str], object]) -> Iterator[Amount]:
    if effect.attack:
        yield Amount(("attack", "dice"), effect.attack.dice, msg("the number of dice"), 1, limits.ACTION_VALUE)
    if effect.fog:
        yield _signed(("fog",), effect.fog, msg("the number of Fog of War cards"))
    if effect.points:
        yield _signed(("points",), effect.points, msg("the number of points"))
    for track, steps in (effect.track or {}).items():
        yield _signed(("track", track), steps, msg("the change to {track}", track=track_name(scenario, track)))
    for card, copies in (effect.gain or {}).items():
        yield _signed(("gain", card), copies, msg("the number of {card} cards gained", card=card_name(card)))
