"""Comments that follow a thing from one section of its side to another: a soldier who takes a seat, a card that goes
from the deck to the supply, a tile that was scouted and is now controlled.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from workbench.files.comments import Span, comments_in, end_below, start_above, starts_line
from workbench.files.tree import Node, column_of, parse, parse_once, spelling
from workbench.text.errors import KeyPath

_BEFORE_ENTRY = re.compile(r"[ -]*")
_AFTER_ENTRY = re.compile(r"[^\S\n]*,?[^\S\n]*(?:#.*)?$", re.MULTILINE)


class Carried(NamedTuple):
    name: str
    path: KeyPath
    """Where it now is."""
    above: list[str]
    beside: list[str]


def _homes(scenario: Mapping[str, Any]) -> Iterator[tuple[tuple[str, str, str], KeyPath]]:
    """Each thing that can change section, by its side, kind and id, and its path."""
    for name, side in scenario.get("sides", {}).items():
        here = ("sides", name)
        for kind, sections in (("soldier", ["units"]), ("card", ["deck", "supply"])):
            yield from (((name, kind, key), (*here, each, key)) for each in sections for key in side.get(each, ()))
        for each in ("scouted", "controlled"):
            yield from (((name, "tile", tile), (*here, each, at)) for at, tile in enumerate(side.get(each, ())))
        for vehicle, placed in side.get("vehicles", {}).items():
            for seat, who in placed.get("crew", {}).items():
                yield (name, "soldier", who), (*here, "vehicles", vehicle, "crew", seat)


def _section(path: KeyPath) -> KeyPath:
    return path[:-1] if isinstance(path[-1], int) else path


def _entries(root: Node, path: KeyPath) -> list[tuple[Node, Node]]:
    """The key and value of each entry on the way to a path; none if it is not spelt out. An item is its own key."""
    found, node = [], root
    for part in path:
        if node.kind == "list" and isinstance(part, int) and part < len(node.children):
            found.append((node.children[part], node.children[part]))
        elif node.kind == "map" and (name := spelling(part, node.entries())) is not None:
            found.append(node.entries()[name])
        elif part != 0 or node.kind != "scalar":  # one item stands for a list of one
            return []
        node = found[-1][1]
    return found


def _own_lines(text: str, key: Node, value: Node) -> Span | None:
    """From the first character of an entry's lines to the last, if it shares them with no other."""
    margin = text[key.start - column_of(text, key.start) : key.start]
    rest = _AFTER_ENTRY.match(text, max(key.end, value.end))
    if not rest or not _BEFORE_ENTRY.fullmatch(margin):
        return None
    column = len(margin) - len(margin.lstrip())
    return key.start - len(margin) + column, end_below(text, rest.end(), column)


def lift(text: str, old: Mapping[str, Any], new: Mapping[str, Any]) -> tuple[str, list[Carried]]:
    """A scenario's text without the comments of whatever changes section, and those comments."""
    homes = list(_homes(new))
    now, staying = dict(homes), {(thing, _section(path)) for thing, path in homes}
    carried = []
    for thing, path in _homes(old) if "#" in text else ():
        if thing not in now or (thing, _section(path)) in staying:
            continue
        way = _entries(parse_once(text).root, path)
        # In `units: {scout: camp}  # ahead`, the line is his too.
        alone = len(way) > 1 and len(way[-2][1].children) == (2 if way[-2][1].kind == "map" else 1)
        for key, value in way[:-3:-1] if alone else way[-1:]:
            if span := _own_lines(text, key, value):
                top, line = start_above(text, span[0]), text.rfind("\n", 0, span[0])
                above, beside = comments_in(text, (top, line)), comments_in(text, span, *dict.fromkeys((key, value)))
                carried.append(Carried(thing[2], now[thing], above, beside))
                text = text[:top] + _without(text[line : span[1]], beside) + text[span[1] :]
                break
    return text, [each for each in carried if each.above or each.beside]


def _without(text: str, comments: list[str]) -> str:
    for comment in comments:
        text = re.sub(rf"\s+{re.escape(comment)}$", "", text, count=1, flags=re.MULTILINE)
    return text


def put_back(text: str, carried: list[Carried]) -> str:
    """Where a thing now shares its line, its comments go above that line, with its id."""
    for name, path, above, beside in carried:
        way = _entries(parse(text).root, path) or _entries(parse(text).root, path[:2])
        key, value = next((each for each in reversed(way) if starts_line(text, each[0].start)), way[-1])
        if _own_lines(text, *way[-1]) is None:
            above, beside = [f"# {name}: {each.lstrip('# ')}" for each in (*above, *beside)], []
        else:
            key, value = way[-1]
        start, end = key.start - column_of(text, key.start), text.find("\n", key.start) % (len(text) + 1)
        line = text[start:end]
        if len(beside) == 1 and "#" not in line and value.end <= end:
            line += f"  {beside[0]}"
        else:
            above = [*above, *beside]
        margin = " " * (len(line) - len(line.lstrip()))
        text = text[:start] + "".join(f"{margin}{each}\n" for each in above) + line + text[end:]
    return text
