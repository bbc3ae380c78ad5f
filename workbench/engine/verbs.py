"""Every verb, gathered from the files that hold their rules."""

from typing import Final

from mypy_extensions import i64

from workbench.engine import combat, events, fleeing, movement, support, tokens, turns, vehicles
from workbench.engine.moves import MOST_VERBS, verb_of
from workbench.engine.verb import AimedAt, Printed, Verb


def in_order(verbs: list[Verb]) -> list[Verb]:
    """By their numbers, which must run from 0 without a gap and fit in a move."""
    if len(verbs) > MOST_VERBS:
        raise OverflowError(f"A move holds {MOST_VERBS} verbs.")
    by_number = {int(verb.number): verb for verb in verbs}
    if sorted(by_number) != list(range(len(verbs))) or len({verb.name for verb in verbs}) < len(verbs):
        raise ValueError(f"Each verb needs a name of its own, and a number of its own below {len(verbs)}.")
    return [by_number[number] for number in range(len(verbs))]


_FILES: Final = [turns, movement, support, combat, vehicles, fleeing, tokens, events]
VERBS: Final = in_order([*{each for file in _FILES for each in vars(file).values() if isinstance(each, Verb)}])
NAMED: Final = {verb.name: verb for verb in VERBS}
ACTIONS: Final = {verb.name: verb for verb in VERBS if isinstance(verb, Printed)}
SHOTS: Final = {verb.name: verb for verb in VERBS if isinstance(verb, combat.Shot)}
TRIGGERS: Final = (*SHOTS, "control", "repair", "flee", "pickup")  # E4
FORBIDDABLE: Final = (*ACTIONS, "flee", "pickup")  # M2


def rule_of(move: i64) -> Verb:
    return VERBS[verb_of(move)]


def shot_of(move: i64) -> combat.Shot | None:
    verb = rule_of(move)
    return verb if verb.aim is AimedAt.TARGET and isinstance(verb, combat.Shot) else None
