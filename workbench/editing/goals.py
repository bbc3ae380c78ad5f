"""Goals: victory entries, and the conditions of exits, events and modifiers."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from workbench.editing.fields import existing, set_value, value_at
from workbench.model import limits
from workbench.model.goal import KINDS, Goal, GoalKind, Occupy, Requirement, SomeOf, Subjects, requirement
from workbench.model.names import Name
from workbench.model.references import EITHER
from workbench.model.scenario import Scenario, Side
from workbench.model.subjects import candidates_for
from workbench.text.errors import KeyPath, WorkbenchError
from workbench.text.messages import Message, msg


def add_goal(scenario: Scenario, side: str, goal: Goal) -> Scenario:
    """Give a side one more way to win."""
    return set_value(scenario, ("sides", side, "victory"), (*existing(scenario, ("sides", side)).victory, goal))


def remove_goal(scenario: Scenario, side: str, index: int) -> Scenario:
    return set_value(scenario, ("sides", side, "victory", index), None)


def set_condition(scenario: Scenario, path: KeyPath, key: str, value: object) -> Scenario:
    """Set one key of the goal at a path, which need not exist yet. A goal goes with its last key."""
    goal = (value_at(scenario, path) or Goal()).replace(**{key: value})
    return set_value(scenario, path, goal) if goal.kinds else drop_goal(scenario, path)


def drop_goal(scenario: Scenario, path: KeyPath) -> Scenario:
    """Remove the goal at a path. One that is inside another takes that one's key with it, unless others share it."""
    if isinstance(value_at(scenario, path[:-1]), Goal):
        return set_condition(scenario, path[:-1], str(path[-1]), None)
    if isinstance(value_at(scenario, path[:-2]), Goal):
        left = value_at(set_value(scenario, path, None), path[:-1])
        return set_condition(scenario, path[:-2], str(path[-2]), left or None)
    return set_value(scenario, path, None)


def _far_tile(scenario: Scenario, side: str) -> str:
    if not scenario.tiles:
        raise WorkbenchError(msg("Lay some tiles first."))
    starts = {each.home for each in scenario.sides.get(side, Side()).soldiers.values()}
    tiles = [*scenario.objectives, *(each.tile for each in scenario.structures.values()), *reversed(scenario.tiles)]
    return next((tile for tile in tiles if tile not in starts), tiles[0])


def _first(names: Iterable[str], lack: Message) -> str:
    for name in names:
        return name
    raise WorkbenchError(lack)


def stands_alone(path: KeyPath) -> bool:
    """Whether a goal's path is that of a whole victory entry, or of what opens an exit."""
    return (path[0], len(path)) in (("sides", 4), ("exits", 3))


def kinds_at(path: KeyPath) -> list[str]:
    """The keys that the goal at a path may have. Denial is only for a victory entry, and for what opens an exit."""
    return [key for key, kind in KINDS.items() if stands_alone(path) or kind.subjects is not Subjects.ENEMY_ENTRIES]


def first_condition(scenario: Scenario, side: str, key: str) -> object:
    """A value to start a new condition from, fitted to what is on the map."""
    kind = KINDS[key]
    match kind.subjects:
        case Subjects.POINTS:
            return max(1, sum(scenario.objectives.values()) + sum(each.points for each in scenario.structures.values()))
        case Subjects.CASUALTIES:
            return 3
        case Subjects.ROUNDS:
            return min(8, scenario.round_limit)
        case Subjects.ENEMY_ENTRIES:
            return True
        case Subjects.STRUCTURES:
            return tuple(scenario.structures) or 1
        case Subjects.TILES:
            return SomeOf(of=())
        case Subjects.TOKENS:
            return (_first(scenario.tokens, msg("There is no token yet. Add one in the Special rules tab.")),)
        case Subjects.EVENTS:
            only = _first(scenario.events, msg("There is no event yet. Add one in the Special rules tab."))
            return (only,) if len(scenario.events) == 1 else SomeOf(of=())
        case Subjects.TRACK:
            return {_first(scenario.tracks, msg("There is no track yet. Add one in the Special rules tab.")): 1}
        case Subjects.OWN_GOALS | Subjects.ENEMY_GOALS:
            return () if key == "any" else Goal()
        case Subjects.OWN_COUNTERS | Subjects.ENEMY_COUNTERS:
            return Occupy(tile=_far_tile(scenario, side)) if kind.on_tile else 1
    assert_never(kind.subjects)


def most_needed(kind: GoalKind) -> int | None:
    """The highest number that a kind of condition takes; `None` if it takes no number."""
    if kind.subjects is Subjects.ENEMY_ENTRIES:
        return None
    return limits.ROUNDS if kind.subjects is Subjects.ROUNDS else limits.COUNT


def choices(scenario: Scenario, side: str, required: Requirement) -> dict[str, Name]:
    """What a condition could name, and whatever it does name."""
    found: dict[str, Name] = {}
    for each in scenario.sides if side == EITHER else [side]:
        if among := candidates_for(scenario, each, required.kind.subjects):
            found |= {name: among.name(scenario, name) for name in among.ids if name not in found}
    return found | {name: name for name in required.listed or () if name not in found}


def _reshaped(scenario: Scenario, path: KeyPath, count: int, listed: tuple[str, ...] | None) -> Scenario:
    """Write a condition in its shortest form."""
    condition = existing(scenario, path)
    if isinstance(condition, Occupy):
        return set_value(scenario, path, condition.replace(count=count, of=listed or None))
    if not listed:
        return set_value(scenario, path, count if KINDS[str(path[-1])].any_of else SomeOf(count=count, of=()))
    return set_value(scenario, path, listed if count == len(listed) else SomeOf(count=count, of=listed))


def set_needed(scenario: Scenario, path: KeyPath, count: int) -> Scenario:
    """Set how many the condition at a path needs."""
    listed = requirement(str(path[-1]), existing(scenario, path)).listed
    if listed and count > len(listed):
        raise WorkbenchError(
            msg("Only {count} are chosen. Choose more, or none so that any will do.", count=len(listed))
        )
    return _reshaped(scenario, path, count, listed)


def set_listed(scenario: Scenario, path: KeyPath, listed: Sequence[str]) -> Scenario:
    """Name the subjects of the condition at a path. "All of these" stays all."""
    required = requirement(str(path[-1]), existing(scenario, path))
    wanted_all = required.needed >= len(required.listed or ())
    count = len(listed) if wanted_all else min(required.needed, len(listed))
    return _reshaped(scenario, path, max(1, count), tuple(listed))


def set_counted(scenario: Scenario, path: KeyPath, name: str, counted: bool) -> Scenario:
    """Name a subject in the condition at a path, or strike it off."""
    before = requirement(str(path[-1]), existing(scenario, path)).listed or ()
    return set_listed(scenario, path, tuple(each for each in before if each != name) + (name,) * counted)
