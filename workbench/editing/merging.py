"""Two sets of changes to one scenario, brought together."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from workbench.editing.history import listed_orders
from workbench.model.base import Model
from workbench.model.scenario import Scenario
from workbench.text.errors import InputError, KeyPath


class Merged(NamedTuple):
    scenario: Scenario
    clashes: list[KeyPath]
    """The values that both changed, each in its own way."""


def merged(base: Scenario, ours: Scenario, theirs: Scenario, *, ours_win: bool = True) -> Merged:
    """`ours`, with what `theirs` has changed in `base`. It keeps the file and the comments of `ours`."""
    clashes: list[KeyPath] = []

    def merge(old: Any, our: Any, their: Any, path: KeyPath) -> Any:
        if _same(their, old) or _same(their, our):
            return our
        if _same(our, old) and path:
            return their
        if all(isinstance(each, Mapping) for each in (old, our, their)):
            order = _woven(our, their) if _reordered(old, our) or not _reordered(old, their) else _woven(their, our)
            entries = {key: merge(old.get(key), our.get(key), their.get(key), (*path, key)) for key in order}
            return {key: value for key, value in entries.items() if value is not None}
        if isinstance(old, Model) and type(old) is type(our) is type(their):
            fields = {
                name: merge(value, getattr(our, name), getattr(their, name), (*path, name)) for name, value in old
            }
            try:
                return our.replace(**fields)
            except InputError:  # each change is valid, but not the two together
                pass
        clashes.append(path)
        return our if ours_win else their

    return Merged(merge(base, ours, theirs, ()), clashes)


def _woven(first: Mapping[Any, Any], second: Mapping[Any, Any]) -> list[Any]:
    """The keys of the first in order. One that only the second has comes before the key that it precedes there."""
    before: dict[Any, list[Any]] = {}
    waiting: list[Any] = []
    for key in second:
        if key in first:
            before[key], waiting = waiting, []
        else:
            waiting.append(key)
    return [each for key in first for each in (*before.get(key, ()), key)] + waiting


def _reordered(old: Mapping[Any, Any], new: Mapping[Any, Any]) -> bool:
    return [key for key in old if key in new] != [key for key in new if key in old]


def _same(one: object, other: object) -> bool:
    """`==` overlooks the order of tables."""
    if isinstance(one, Scenario) and isinstance(other, Scenario):
        return one == other and listed_orders(one) == listed_orders(other)
    return one == other and not (isinstance(one, Mapping) and isinstance(other, Mapping) and _reordered(one, other))
