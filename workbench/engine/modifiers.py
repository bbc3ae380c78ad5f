"""Whom the modifiers touch. They are judged before a move, so each counter's `influence` is set after the last one."""

from workbench.engine.special import Special
from workbench.engine.state import State


def apply(state: State) -> None:
    special, stale = state.special, False
    for modifier in special.modifiers:
        in_force = not modifier.lifted and modifier.condition.holds()
        follows_counters = not modifier.anywhere or modifier.token is not None
        stale = stale or in_force != modifier.in_force or (in_force and follows_counters)
        modifier.in_force = in_force
    if stale and _spread(special):
        state.goal_changes += 1


def _spread(special: Special) -> bool:
    """Say whether any counter's influence has changed."""
    for counter in special.swayed:
        counter.gathered = special.untouched
    for modifier in special.modifiers:
        if modifier.in_force:
            for counter in modifier.counters:
                if modifier.touches(counter):
                    counter.gathered = counter.gathered.plus(modifier.index, modifier.changes)
    changed = False
    for counter in special.swayed:
        if counter.gathered is not counter.influence:
            counter.come_under(counter.gathered)
            changed = True
    return changed
