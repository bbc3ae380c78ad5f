"""`extends`: a roster laid over another, and the reverse, what one roster changes in another."""

from collections.abc import Mapping
from typing import Any

from workbench.files.plain import Fields
from workbench.model.base import canonical_key
from workbench.model.spelling import speller

# A text by language is one value, not a table to merge.
TEXTS = ("name", "short")


class RemovalError(Exception):
    """`extends` adds and overrides, but cannot take away."""


def merged(base: Any, override: Any) -> Any:
    """Typed data over a roster's plain form: entry by entry, field by field. Lists and texts are replaced whole."""
    if not isinstance(base, dict) or not isinstance(override, Mapping):
        return base if override is None else override
    result = dict(base)
    taken, known = set(), speller(base)
    for key, value in override.items():
        if isinstance(base, Fields):
            name = canonical_key(key) if canonical_key(key) in base else key
        else:
            name = known(str(key))
        if name in taken or (name != key and name in override):
            name = key
        taken.add(name)
        is_text = isinstance(base, Fields) and name in TEXTS
        result[name] = value if is_text and value is not None else merged(base.get(name), value)
    return result


def differences(base: Any, new: Any) -> Any:
    """The least that, merged over `base`, gives `new`. Raises `RemovalError` if nothing can."""
    if not isinstance(base, dict) or not isinstance(new, dict):
        return new
    if not isinstance(new, Fields):
        if any(key not in new for key in base):
            raise RemovalError
        return {key: differences(base.get(key), value) for key, value in new.items() if value != base.get(key)}
    changes = {}
    for name in new | base:
        value = new.get(name, new.default(name))
        if value is None:
            raise RemovalError
        if value != base.get(name):
            changes[name] = value if name in TEXTS else differences(base.get(name), value)
    return Fields(new.model, changes)
