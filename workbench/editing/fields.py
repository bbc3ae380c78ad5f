"""Read and set any field by its path in the file, such as `("sides", "lrdg", "deck", "scout")`."""

import re
from collections.abc import Collection, Mapping
from typing import Any, TypeVar

from workbench.model import limits
from workbench.model.base import Model
from workbench.text.errors import KeyPath, WorkbenchError
from workbench.text.messages import msg

M = TypeVar("M", bound=Model)


def value_at(root: object, path: KeyPath) -> Any:
    """The value at a path, or `None` if there is none."""
    for key in path:
        if isinstance(root, Model):
            root = getattr(root, str(key)) if key in type(root).model_fields else None
        elif isinstance(root, Mapping):
            root = root.get(key)
        elif isinstance(root, tuple) and isinstance(key, int) and 0 <= key < len(root):
            root = root[key]
        else:
            return None
    return root


def existing(root: object, path: KeyPath) -> Any:
    """The value at a path, which must be there."""
    if (value := value_at(root, path)) is None:
        raise WorkbenchError(msg('There is no "{name}" here.', name=path[-1]))
    return value


def set_value(root: M, path: KeyPath, value: object) -> M:
    """Set a field, a table's entry or a list's item. `None` gives a field its default, and removes an entry or item.

    An index one past the end of a list adds to it.
    """
    changed: M = _set(root, path, value)
    return changed


def _set(holder: Any, path: KeyPath, value: object) -> Any:
    key = path[0]
    if len(path) > 1:
        value = _set(existing(holder, (key,)), path[1:], value)
    if isinstance(holder, Model):
        return holder.replace(**{str(key): value})
    if isinstance(holder, Mapping):
        return without(holder, [key]) if value is None else {**holder, key: value}
    if isinstance(holder, tuple) and isinstance(key, int) and 0 <= key <= len(holder):
        return (*holder[:key], *([] if value is None else [value]), *holder[key + 1 :])
    raise WorkbenchError(msg('There is no "{name}" here.', name=key))


def set_fields(root: M, path: KeyPath, **fields: object) -> M:
    """Set several fields of one model at once, for those that are valid only together."""
    return set_value(root, path, existing(root, path).replace(**fields))


def without(table: Mapping[Any, Any], keys: Collection[object]) -> dict[Any, Any]:
    return {key: value for key, value in table.items() if key not in keys}


def id_from(name: str) -> str:
    """An id for something that a person has named: `Old well` is `old-well`."""
    return "-".join(re.findall(r"\w+", name.lower()))[: limits.ID_LENGTH - 4]


def free_id(stem: str, taken: Collection[str]) -> str:
    """`stem`, or else `stem-2`, `stem-3`..."""
    numbered = (stem if number == 1 else f"{stem}-{number}" for number in range(1, len(taken) + 2))
    return next(name for name in numbered if name not in taken)
