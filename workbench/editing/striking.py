"""Strike ids off all that names them, and leave no rule wider than it was.

What is left with nothing to name can never apply, so it goes too: a condition, an effect, or a whole rule.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any

from workbench.editing.goals import stands_alone
from workbench.model.base import Model
from workbench.model.event import Attack, Effect, Event, OnTiles, Trigger
from workbench.model.exit import Exit
from workbench.model.goal import Goal, Occupy, SomeOf
from workbench.model.markers import Token
from workbench.model.modifier import Modifier
from workbench.model.references import Reference, references
from workbench.model.scenario import Scenario
from workbench.model.structure import Structure
from workbench.text.errors import KeyPath

CHANGING = ("actions", "forbid", "max_range", "defence", "protected", "halt", "closed")
"""The keys of a modifier that say what it does."""
_ALWAYS = Goal()
_TABLES = {"structure": "structures", "token": "tokens", "track": "tracks", "event": "events"}


def strike(scenario: Scenario, doomed: Callable[[Reference], bool]) -> Scenario:
    return take_out(scenario, [each.path for each in references(scenario) if doomed(each)])


def take_out(scenario: Scenario, paths: list[KeyPath]) -> Scenario:
    """Remove the values at some paths, then each mention of a structure, token, track or event that has gone."""
    if not paths:
        return scenario
    after: Scenario = _struck(scenario, paths, ())
    gone = {kind: getattr(scenario, table).keys() - getattr(after, table).keys() for kind, table in _TABLES.items()}
    return strike(after, lambda each: each.id in gone.get(each.kind, ())) if any(gone.values()) else after


def _struck(holder: Any, paths: list[KeyPath], at: KeyPath) -> Any:
    """What is left of the value that lies `at` a path, or `None`."""
    if at in paths:
        return None
    entries: dict[Any, Any] = dict(enumerate(holder) if isinstance(holder, tuple) else holder)
    deeper: dict[Any, list[KeyPath]] = defaultdict(list)
    for path in paths:
        deeper[path[len(at)]].append(path)
    changes = {key: _struck(entries[key], inner, (*at, key)) for key, inner in deeper.items()}
    if isinstance(holder, Model):
        return _settled(holder, changes, at)
    left = {key: value for key, value in (entries | changes).items() if value is not None}
    return left if isinstance(holder, Mapping) else tuple(left.values())


def _settled(model: Model, changes: dict[str, Any], at: KeyPath) -> Model | None:
    emptied = {key for key, value in changes.items() if not value}
    match model:
        case Goal():
            return _settled_goal(model, changes, emptied, at)
        case SomeOf() | Occupy():
            return None if emptied else model.replace(**changes, count=min(model.count, len(changes["of"])))
        case Trigger() | OnTiles() | Attack() | Effect() | Token() if emptied:
            return None
        case Exit() | Structure() if emptied & {"tile", "side"}:
            return None
        case Event() if emptied - {"do"}:
            return None
        case Modifier() if emptied - {*CHANGING}:
            return None
    left = model.replace(**{key: None if value == _ALWAYS else value for key, value in changes.items()})
    idle = isinstance(left, Modifier) and emptied and not any(changes_by(left, key) for key in CHANGING)
    return None if idle else left


def changes_by(modifier: Modifier, key: str) -> bool:
    """Whether a modifier has one of its keys."""
    return bool(getattr(modifier, key) != Modifier.model_fields[key].default)


def _settled_goal(goal: Goal, changes: dict[str, Any], emptied: set[str], at: KeyPath) -> Goal | None:
    """`None` for a goal that can never hold, and no keys for one that always does.

    A victory entry, or what opens an exit, only loses the conditions that can never hold, and goes with its last.
    """
    never = emptied - {"not"} | ({"not"} if changes.get("not") == _ALWAYS else set())
    always = {key for key in ("enemy", "any") if _ALWAYS in (changes.get(key), *_listed(changes.get(key)))}
    left = goal.replace(**changes | dict.fromkeys(never | always))
    if stands_alone(at):
        return left if left.kinds else None
    return None if never else left


def _listed(value: object) -> tuple[object, ...]:
    return value if isinstance(value, tuple) else ()
