"""Victory entries, and the goals that open exits."""

from workbench.editing.fields import existing, set_value, value_at
from workbench.model.goal import Goal, Occupy, SomeOf, quota_parts
from workbench.model.scenario import Scenario
from workbench.text.errors import KeyPath, WorkbenchError
from workbench.text.messages import msg


def add_goal(scenario: Scenario, side: str, goal: Goal) -> Scenario:
    """Give a side one more way to win."""
    return set_value(scenario, ("sides", side, "victory"), (*existing(scenario, ("sides", side)).victory, goal))


def remove_goal(scenario: Scenario, side: str, index: int) -> Scenario:
    return set_value(scenario, ("sides", side, "victory", index), None)


def set_condition(scenario: Scenario, path: KeyPath, kind: str, value: object) -> Scenario:
    """Set one key of the goal at a path, which need not exist yet. A goal goes with its last key."""
    goal = (value_at(scenario, path) or Goal()).replace(**{kind: value})
    return set_value(scenario, path, goal if goal.kinds else None)


def first_condition(scenario: Scenario, side: str, kind: str) -> object:
    """A value to start a new condition from, fitted to what is on the map."""
    match kind:
        case "points":
            return max(1, sum(scenario.objectives.values()) + sum(each.points for each in scenario.structures.values()))
        case "demolish":
            return tuple(scenario.structures) or 1
        case "casualties":
            return 3
        case "survive":
            return min(8, scenario.round_limit)
        case "deny":
            return True
        case "occupy":
            if not scenario.tiles:
                raise WorkbenchError(msg("Lay some tiles first."))
            starts = {each.tile for each in existing(scenario, ("sides", side)).soldiers.values()}
            prizes = [*scenario.objectives, *(each.tile for each in scenario.structures.values())]
            tiles = [*prizes, *reversed(scenario.tiles)]
            return Occupy(tile=next((tile for tile in tiles if tile not in starts), tiles[0]))
    return 1


def condition_parts(condition: int | tuple[str, ...] | SomeOf | Occupy) -> tuple[int, tuple[str, ...] | None]:
    """How many a condition needs, and which count. `None` means any."""
    return (condition.count, condition.of) if isinstance(condition, Occupy) else quota_parts(condition)


def _reshaped(scenario: Scenario, path: KeyPath, count: int, listed: tuple[str, ...] | None) -> Scenario:
    """Write a condition in its shortest form."""
    condition = existing(scenario, path)
    if isinstance(condition, Occupy):
        return set_value(scenario, path, condition.replace(count=count, of=listed or None))
    if not listed:
        return set_value(scenario, path, count)
    return set_value(scenario, path, listed if count == len(listed) else SomeOf(count=count, of=listed))


def set_needed(scenario: Scenario, path: KeyPath, count: int) -> Scenario:
    """Set how many the `demolish`, `escape`, `eliminate` or `occupy` condition at a path needs."""
    _, listed = condition_parts(existing(scenario, path))
    if listed and count > len(listed):
        raise WorkbenchError(
            msg("Only {count} are chosen. Choose more, or none so that any will do.", count=len(listed))
        )
    return _reshaped(scenario, path, count, listed)


def set_counted(scenario: Scenario, path: KeyPath, name: str, counted: bool) -> Scenario:
    """Name a counter or structure in the condition at a path, or strike it off. "All of these" stays all."""
    count, before = condition_parts(existing(scenario, path))
    listed = tuple(each for each in before or () if each != name) + (name,) * counted
    wanted_all = not before or count >= len(before)
    return _reshaped(scenario, path, max(1, len(listed) if wanted_all else min(count, len(listed))), listed)
