"""Which old entry or item each new one is, so that its comments stay with it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from typing import Any

from workbench.files.plain import Fields
from workbench.model.event import Rule


def _likeness(value: Any) -> str:
    """What stays the same of an entry that was given another id."""
    if isinstance(value, Fields) and issubclass(value.model, Rule):
        return repr([key for key in value if key != "name"])
    return repr(value.get("at") or value.get("tile") if isinstance(value, Fields) else value)


def _by_gap(keys: Iterable[str], kept: Collection[str]) -> dict[str | None, list[str]]:
    """The keys that are not kept, by the next one that is."""
    gaps: dict[str | None, list[str]] = {None: []}
    for key in keys:
        if key in kept:
            gaps[key], gaps[None] = gaps[None], []
        else:
            gaps[None].append(key)
    return gaps


def renamed_keys(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, str]:
    """For each entry of a table that was renamed, its old key. It keeps its place, while a new entry comes last."""
    kept = old.keys() & new.keys()
    gone_before = _by_gap(old, kept)
    found: dict[str, str] = {}
    for following, fresh in _by_gap(new, kept).items():
        if not fresh:
            continue
        alike = defaultdict(list)
        for key in reversed(gone_before[following]):
            alike[_likeness(old[key])].append(key)
        pairs = {key: twins.pop() for key in fresh if (twins := alike[_likeness(new[key])])}
        if following is not None:
            taken = set(pairs.values())
            rest = (key for key in gone_before[following] if key not in taken)
            pairs |= dict(zip([key for key in fresh if key not in pairs], rest, strict=False))
        found |= pairs
    return found


def _shared(one: Any, other: Any) -> int:
    if not (isinstance(one, dict) and isinstance(other, dict)):
        return 0
    return sum(1 + (value == other[key]) for key, value in one.items() if key in other)


def old_places(old: Sequence[Any], new: Sequence[Any]) -> dict[int, int]:
    """For each item of a list that was there before, moved or changed, its old index."""
    if len(old) == len(new) and all(isinstance(each, int) for each in new):
        return {index: index for index in range(len(new))}  # Numbers mean what their place says: [column, row].
    before, after = list(map(repr, old)), list(map(repr, new))
    changes = SequenceMatcher(None, before, after).get_opcodes()
    found: dict[int, int] = {}
    free = defaultdict(list)
    for tag, first, last, start, stop in changes:
        if tag == "equal":
            found |= zip(range(start, stop), range(first, last), strict=True)
        else:
            for index in range(first, last):
                free[before[index]].append(index)
    found |= {index: free[each].pop(0) for index, each in enumerate(after) if index not in found and free[each]}
    taken = set(found.values())
    for _, first, last, start, stop in changes:
        olds = [index for index in range(first, last) if index not in taken]
        news = [index for index in range(start, stop) if index not in found]
        if len(olds) == len(news) or not any(isinstance(new[index], dict) for index in news):
            found |= zip(news, olds, strict=False)
            continue
        for _, index, was in sorted((-_shared(old[was], new[index]), index, was) for index in news for was in olds):
            if index not in found and was not in taken:
                found[index] = was
                taken.add(was)
    return found
