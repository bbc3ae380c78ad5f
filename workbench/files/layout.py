"""Plain data written afresh, as a person would lay it out: sections on their own lines, and leaves in brackets."""

import json
import re
from typing import Any

from workbench.files.plain import Fields
from workbench.files.syntax import STRAY_SPACE
from workbench.model.base import Document
from workbench.model.roster import Army
from workbench.model.scenario import Side
from workbench.model.unit import VehicleUnit

WIDTH = 120

_WORDS = re.compile(r"[^\W\d](?:[\w ./()'’!;+–—«»-]*[\w.)'’!»])?|\d+[A-Da-d]|(?:\.\./)+[\w./-]+")
_RESERVED = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"}
_SENTENCE = re.compile(r"[^\W\d](?:(?!:\s|\s#)[^\x00-\x1f])*[^\s:]")
_ESCAPED = re.compile(r"[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


class Verbatim(str):
    """Text that is already laid out."""

    __slots__ = ()


def _escape(match: re.Match[str]) -> str:
    return f"\\u{ord(match[0]):04x}"


def quoted(text: str) -> str:
    literal = json.dumps(text, ensure_ascii=False)
    if literal.isascii() and "\x7f" not in text:
        return literal
    return STRAY_SPACE.sub(_escape, _ESCAPED.sub(_escape, literal))


def scalar(value: object, *, as_json: bool = False, in_flow: bool = True) -> str:
    """Text is quoted wherever any YAML reader could take it for something else."""
    if not isinstance(value, str):
        return json.dumps(value)
    if isinstance(value, Verbatim):
        return value
    if as_json or value.lower() in _RESERVED:
        return quoted(value)
    bare = _WORDS.fullmatch(value) or (not in_flow and value.isprintable() and _SENTENCE.fullmatch(value))
    return value if bare else quoted(value)


def _short(value: Any) -> Any:
    return value.shortest if isinstance(value, Fields) and value.model is not VehicleUnit else value


def flow(value: Any, *, as_json: bool = False) -> str:
    """A value on one line."""
    value = _short(value)
    if isinstance(value, dict):
        pairs = (f"{scalar(key, as_json=as_json)}: {flow(item, as_json=as_json)}" for key, item in value.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(flow(item, as_json=as_json) for item in value) + "]"
    return scalar(value, as_json=as_json)


def _is_section(value: Any, key: str = "") -> bool:
    """Whether a value takes several lines, however short it is."""
    if isinstance(value, list):
        return bool(value) and (key == "moves" or isinstance(value[0], dict))
    if not isinstance(value, dict) or not value:
        return isinstance(value, str) and _is_paragraphs(value)
    if isinstance(value, Fields):
        return issubclass(value.model, Document | Side | Army) or any(map(_is_section, value.values(), value))
    return any(isinstance(_short(item), dict | list) or _is_section(item) for item in value.values())


def _is_paragraphs(text: str) -> bool:
    """Whether a text can be written as it reads, under a `|`."""
    if "\n" not in text or text[0].isspace() or text.removesuffix("\n")[-1].isspace():
        return False
    lines = text.split("\n")
    return all(line.isprintable() and (not line or line.strip()) for line in lines)


def one_line(value: Any, key: str, column: int, *, as_json: bool = False) -> str | None:
    """A value as it stands after its key, or `None` if it needs lines of its own."""
    value = _short(value)
    if not isinstance(value, dict | list):
        return None if not as_json and _is_section(value) else scalar(value, as_json=as_json, in_flow=False)
    if _is_section(value, key):
        return None
    text = flow(value, as_json=as_json)
    return text if isinstance(value, list) or column + len(key) + len(text) < WIDTH or not value else None


def after_key(value: Any, key: str, column: int) -> str:
    """What follows `key:` in a YAML section whose keys stand at `column`."""
    if isinstance(value, Verbatim):
        return value
    if (line := one_line(value, key, column)) is not None:
        return " " + line
    margin = "\n" + " " * (column + 2)
    if isinstance(value, str):
        lines = value.removesuffix("\n").split("\n")
        return (" |" if value.endswith("\n") else " |-") + "".join(margin + line if line else "\n" for line in lines)
    return margin + block(value, column + 2)


def entry(key: str, value: Any, column: int) -> str:
    return f"{scalar(key)}:{after_key(value, key, column)}"


def item(value: Any, column: int) -> str:
    """An item of a YAML list whose dashes stand at `column`."""
    if not isinstance(value, dict):
        return "- " + (flow(value) if isinstance(value, list) else scalar(value, in_flow=False))
    line = one_line(value, "", column) if len(value) != 1 else None
    return "- " + (line or block(value, column + 2))


def block(value: dict[str, Any] | list[Any], column: int = 0) -> str:
    margin = "\n" + " " * column
    if isinstance(value, list):
        return margin.join(item(each, column) for each in value)
    return margin.join(entry(key, each, column) for key, each in value.items())


def json_block(value: Any, key: str = "", column: int = 0) -> str:
    if (line := one_line(value, key, column, as_json=True)) is not None:
        return line
    margin = "\n" + " " * column
    if isinstance(value, list):
        parts, brackets = [json_block(each, "", column + 2) for each in value], "[]"
    else:
        parts, brackets = [f"{quoted(k)}: {json_block(each, k, column + 2)}" for k, each in value.items()], "{}"
    return brackets[0] + ",".join(f"{margin}  {part}" for part in parts) + margin + brackets[1]


def fresh_text(fields: Fields, *, as_json: bool) -> str:
    return (json_block(fields) if as_json else block(fields)) + "\n"
