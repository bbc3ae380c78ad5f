"""YAML or JSON text as a tree that knows where each value is written.

Every scalar stays text, so ids keep their spelling, and no tag ever builds an object. The limits on nesting and on
alias expansion are held while parsing, before anything is expanded.
"""

import gc
import json
import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal

import yaml

from workbench.files import syntax
from workbench.files.python_parser import PythonParser
from workbench.model import limits
from workbench.model.base import canonical_key
from workbench.model.values import brief, clean_id, shown
from workbench.text.errors import KeyPath, Problem, refusal, step_name
from workbench.text.messages import Message, msg

_PARSER = getattr(yaml, "CBaseLoader", PythonParser)
_NULLS = frozenset(("", "~", "null", "Null", "NULL"))
_TAGS = {None, "!", *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "map", "seq"))}
_DOCUMENT_START: Any = yaml.DocumentStartEvent
MERGE = "<<"
_ABSENT = "absent"


@dataclass(slots=True, eq=False)
class Node:
    kind: Literal["scalar", "list", "map", "alias"]
    start: int
    end: int
    line: int
    text: str = ""
    style: str = ""
    """A scalar's quote or block sign, or `flow` for a collection in brackets."""
    children: tuple["Node", ...] = ()
    """A list's items, a map's keys and values in turn, or the node that an alias stands for."""
    _entries: dict[str, tuple["Node", "Node"]] | None = None

    @property
    def target(self) -> "Node":
        return self.children[0] if self.kind == "alias" else self

    @property
    def is_merge(self) -> bool:
        return self.text == MERGE and not self.style

    def pairs(self) -> Iterator[tuple["Node", "Node"]]:
        return zip(self.children[::2], self.children[1::2], strict=True)

    def entries(self) -> dict[str, tuple["Node", "Node"]]:
        """A map's key and value nodes by the key's text, with those that it merges in."""
        if self.kind != "map":
            return self.target.entries() if self.kind == "alias" else {}
        if self._entries is not None:
            return self._entries
        found: dict[str, tuple[Node, Node]] = {}
        for key, value in self.pairs():
            if key.is_merge:
                for source in _merged(value):
                    found |= {name: pair for name, pair in source.entries().items() if name not in found}
            elif value.style != _ABSENT:
                found[clean_id(key.target.text)] = key, value
        self._entries = found
        return found


def _merged(value: Node) -> tuple[Node, ...]:
    return value.target.children if value.target.kind == "list" else (value,)


def spelling(key: str | int, typed: dict[str, Any]) -> str | None:
    """How a key of the model is spelt among those typed."""
    if key in typed:
        return str(key)
    if len(typed) > limits.ENTRIES:  # only a table of ids is so long, and errors give its keys as typed
        return None
    wanted = canonical_key(key).casefold()
    return next((name for name in typed if canonical_key(name).casefold() == wanted), None)


def matched(typed: Collection[str], keys: Collection[str]) -> dict[str, str]:
    """For each of the model's keys that was typed, how it is spelt."""
    found = {name: name for name in typed if name in keys}
    if len(found) < len(typed):
        loose = {canonical_key(key).casefold(): key for key in keys if key not in found}
        folded = {key.casefold(): key for key in keys if key not in found}
        for name in typed:
            if name not in keys and (key := folded.get(name.casefold()) or loose.get(canonical_key(name).casefold())):
                found.setdefault(key, name)
    return found


def place_of(node: Node, path: KeyPath) -> tuple[int, tuple[object, ...]]:
    """The line of a value, or else of the nearest section around it, and the way to it in the words typed."""
    line = node.line
    names: list[object] = []
    for part in path:
        if node.target.kind == "list" and isinstance(part, int) and part < len(node.target.children):
            node = node.target.children[part]
            line = node.line
            names.append(shown(node.target.text) if node.target.text else step_name(part))
        elif (name := spelling(clean_id(str(part)), entries := node.entries())) is not None:
            line, node = entries[name][0].line, entries[name][1]
            names.append(brief(name))
        elif part != 0:  # one item stands for a list of one
            break
    return line, tuple(names)


@dataclass(frozen=True)
class Tree:
    text: str
    root: Node
    json: bool
    aliases: tuple[Node, ...]
    slips: tuple[Problem, ...]
    """Mistakes that leave the rest readable, such as a repeated key."""
    nulls: frozenset[str]
    """The words that mean "nothing" here. One that is also a key is an id."""

    def data(self, node: Node) -> Any:
        """A node as dicts, lists, text and `None`."""
        node = node.target
        if node.kind == "scalar":
            return None if node.text in self.nulls and not node.style else node.text
        if node.kind == "list":
            return [self.data(child) for child in node.children]
        return {name: self.data(value) for name, (_, value) in node.entries().items()}


def repeated(key: str, first: int, second: int) -> Problem:
    if first == second:
        return Problem(msg('"{key}" is written twice.', key=key), line=second)
    message = msg('"{key}" is written twice, on lines {first} and {second}.', key=key, first=first, second=second)
    return Problem(message, line=second)


def _without_value(key: str) -> Message:
    if ":" in key:
        return msg('"{key}" needs a space after its colon.', key=key)
    return msg('"{key}" has no value. Between braces, a text that holds a comma needs double quotes.', key=key)


class _Builder:
    def __init__(self, text: str) -> None:
        self.text = text
        self.json = syntax.is_json(text)
        self.seen = syntax.masked(text)
        self.anchors: dict[str, tuple[Node, int, int, int]] = {}
        self.aliases: list[Node] = []
        self.slips: list[Problem] = []
        self.keys: set[str] = set()
        self.values = self.characters = self.deepest = 0
        if odd := syntax.UNREADABLE.search(self.seen):
            message = msg("This line holds an invisible control character. Retype it.")
            raise refusal(message, line=text.count("\n", 0, odd.start()) + 1)
        self.next: Callable[[], Any] = _PARSER(self.seen).get_event

    def tree(self) -> Tree:
        documents = []
        while type(event := self.next()) is not yaml.StreamEndEvent:
            if type(event) is _DOCUMENT_START:
                node = self.node(self.next(), 0)
                if node.kind != "scalar" or node.text:
                    documents.append(node)
                if len(documents) > 1:
                    message = msg('A second document starts here. Remove the "---", or split the file.')
                    raise refusal(message, line=event.start_mark.line + 1)
        if not documents:
            raise refusal(msg("The file is empty."), line=1)
        nulls = _NULLS if self.json else _NULLS - self.keys | {""}
        return Tree(self.text, documents[0], self.json, tuple(self.aliases), tuple(self.slips), nulls)

    def node(self, event: Any, depth: int) -> Node:
        mark, kind = event.start_mark, type(event)
        line, values, characters, deepest = mark.line + 1, self.values, self.characters, self.deepest
        self.values += 1
        self.deepest = depth
        if kind is yaml.AliasEvent:
            node = self.alias(event, depth)
        elif event.tag not in _TAGS:
            raise refusal(
                msg('Tags are not read. A text that starts with "!" must be put between double quotes.'), line=line
            )
        elif kind is yaml.ScalarEvent:
            node = Node("scalar", mark.index, event.end_mark.index, line, event.value, event.style or "")
            self.characters += len(node.text)
            if node.style or event.tag:
                self.finish_scalar(node, event.tag)
        else:
            node = self.collection(event, depth)
        if self.values > limits.VALUES or self.characters > limits.FILE_BYTES:
            message = msg(
                "The file holds too much: the limit is {values} values and {size} MB, with aliases written out.",
                values=limits.VALUES,
                size=limits.FILE_BYTES // 1_000_000,
            )
            raise refusal(message, line=line)
        if event.anchor and kind is not yaml.AliasEvent:
            self.anchors[event.anchor] = node, self.values - values, self.characters - characters, self.deepest - depth
        if deepest > self.deepest:
            self.deepest = deepest
        return node

    def finish_scalar(self, node: Node, tag: str | None) -> None:
        if node.style in ("|", ">"):
            node.end = node.start + len(self.seen[node.start : node.end].rstrip())
        elif not node.style and tag and tag.endswith("str"):
            node.style = "!"
        elif self.json and node.style == '"' and self.text[node.start : node.end] != self.seen[node.start : node.end]:
            try:
                node.text = json.loads(syntax.STRAY_SPACE.sub(" ", self.text[node.start : node.end]), strict=False)
            except ValueError:
                raise refusal(msg("Between double quotes, a backslash must be doubled."), line=node.line) from None

    def alias(self, event: Any, depth: int) -> Node:
        line = event.start_mark.line + 1
        if event.anchor not in self.anchors:
            message = msg('No anchor above matches this alias. A text that starts with "*" needs double quotes.')
            raise refusal(message, line=line)
        target, values, characters, height = self.anchors[event.anchor]
        self.values += values
        self.characters += characters
        self.reach(depth + height, line)
        self.aliases.append(Node("alias", event.start_mark.index, event.end_mark.index, line, children=(target,)))
        return self.aliases[-1]

    def reach(self, depth: int, line: int) -> None:
        if depth > limits.NESTING:
            raise refusal(syntax.TOO_DEEP, line=line)
        self.deepest = depth

    def collection(self, event: Any, depth: int) -> Node:
        is_map = type(event) is yaml.MappingStartEvent
        node = Node("map" if is_map else "list", event.start_mark.index, 0, event.start_mark.line + 1)
        self.reach(depth + 1, node.line)
        closing: Any = yaml.MappingEndEvent if is_map else yaml.SequenceEndEvent
        children = []
        while type(inner := self.next()) is not closing:
            children.append(self.node(inner, depth + 1))
        node.children = tuple(children)
        node.style, node.end = ("flow", inner.end_mark.index) if event.flow_style else ("", children[-1].end)
        if is_map:
            self.check_keys(node)
        return node

    def check_keys(self, node: Node) -> None:
        lines: dict[str, int] = {}
        for key, value in node.pairs():
            if key.target.kind != "scalar":
                raise refusal(msg("A key must be a word. Look for a misplaced bracket or colon."), line=key.line)
            name = clean_id(key.target.text)
            if key.is_merge:
                if any(source.target.kind != "map" for source in _merged(value)):
                    raise refusal(msg('"<<" merges sections only.'), line=key.line)
            elif len(self.slips) > limits.PROBLEMS:
                continue
            elif value.start == value.end and ":" not in self.seen[key.end : value.start]:
                value.style = _ABSENT
                self.slips.append(Problem(_without_value(brief(name)), line=key.line))
            elif name in lines:
                self.slips.append(repeated(brief(name), lines[name], key.line))
            lines[name] = key.line
        self.keys.update(_NULLS.intersection(lines))


def parse(text: str) -> Tree:
    """Raises `InputError`, whose problems have a line but no file."""
    # The collector would scan the growing tree again and again, which takes as long as building it.
    collecting = gc.isenabled()
    gc.disable()
    try:
        return _Builder(text).tree()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        context_line = error.context_mark.line + 1 if error.context_mark else line
        message, line = syntax.explain(text, error.problem or "", error.context or "", line, context_line)
        raise refusal(message, line=line) from None
    finally:
        if collecting:
            gc.enable()


parse_once = lru_cache(maxsize=4)(parse)
"""For a text that is spliced again after each edit."""


def column_of(text: str, index: int) -> int:
    return index - text.rfind("\n", 0, index) - 1


def end_of_line(text: str, index: int) -> int:
    """Where a line ends, if only spaces or a comment follow `index` on it."""
    match = re.compile(r"[^\S\n]*(#.*)?$", re.MULTILINE).match(text, index)
    return match.end() if match else index
