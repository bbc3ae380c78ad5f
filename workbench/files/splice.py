"""Changes written into a file's own text, so that all else stays as its author typed it."""

import re
from bisect import bisect_left
from typing import Any

from workbench.files import layout
from workbench.files.comments import Span, comments_in, end_below, start_above, starts_line
from workbench.files.inheritance import TEXTS, differences
from workbench.files.pairing import old_places, renamed_keys
from workbench.files.plain import Fields
from workbench.files.sequence import Kind, Piece, block_text, flow_text
from workbench.files.tree import Node, Tree, column_of, matched, parse
from workbench.model.event import Event
from workbench.model.markers import Token, Track
from workbench.model.modifier import Modifier
from workbench.model.scenario import Side
from workbench.model.values import clean_id

_DASH = re.compile(r"(?:\s|#.*|[&!]\S*)*+-")
_COMMENT = re.compile(r"[^\S\n]+#.*")


class CannotSpliceError(Exception):
    """A collection has to be written afresh."""


def splice(tree: Tree, old: Fields, new: Fields, *, afresh: frozenset[str] = frozenset()) -> tuple[str, list[int]]:
    """The text that read as `old`, changed to read as `new`, and the lines where more than the change was rewritten.

    The top-level sections named in `afresh` are rewritten whole. Raises `CannotSpliceError`.
    """
    lines: list[int] = []
    while True:
        splicer = _Splicer(tree, afresh)
        root = tree.root
        text = tree.text[: root.start] + splicer.collection(root, old, new, False) + tree.text[splicer.end(root) :]
        shared = [alias for alias in tree.aliases if splicer.disturbs(alias)]
        if not shared:
            return text, sorted({*lines, *splicer.rewritten})
        # Editing one use leaves the others alone: they first get their own copy.
        lines += [alias.line for alias in shared]
        text = tree.text
        for alias in reversed(shared):
            text = text[: alias.start] + layout.flow(_as_typed(alias)) + text[alias.end :]
        tree = parse(text)


def _as_typed(node: Node) -> Any:
    node = node.target
    if node.kind == "scalar":
        return layout.Verbatim(node.text) if not node.style and re.fullmatch(r"[\w.~+-]*", node.text) else node.text
    if node.kind == "list":
        return [_as_typed(child) for child in node.children]
    return {name: _as_typed(value) for name, (_, value) in node.entries().items()}


def _same(old: Any, new: Any) -> bool:
    return bool(old == new) and not (_is_ordered(new) and list(old) != list(new))


def _holds(table: Any, *models: type) -> bool:
    first = next(iter(table.values()), None) if isinstance(table, dict) else None
    return isinstance(first, Fields) and first.model in models


def _is_ordered(table: Any) -> bool:
    """Whether it is one of a scenario's `ORDERED` tables."""
    return _holds(table, Side, Event, Modifier, Token, Track)


def _in_order(runs: dict[int, list[Piece]], order: list[int]) -> list[list[Piece]]:
    """Some old entries, each with the new ones that follow it, change places so as to stand in `order`."""
    upcoming = iter(order)
    return [runs[next(upcoming)] if index in order else run for index, run in runs.items()]


class _Splicer:
    def __init__(self, tree: Tree, afresh: frozenset[str]) -> None:
        self.tree = tree
        self.text = tree.text
        self.afresh = afresh
        self.rewritten: list[int] = []
        self.changed: set[Node] = set()
        self.dropped: list[Span] = []

    def disturbs(self, alias: Node) -> bool:
        """Whether an alias would no longer read as it did."""
        self.dropped.sort()
        return not self.is_dropped(alias) and (alias.target in self.changed or self.is_dropped(alias.target))

    def is_dropped(self, node: Node) -> bool:
        index = bisect_left(self.dropped, (node.start + 1, 0)) - 1
        return index >= 0 and node.end <= self.dropped[index][1]

    def drop(self, node: Node) -> None:
        self.dropped.append((node.start, node.end))

    def first(self, node: Node) -> int | None:
        """Where the first key or dash stands, in a collection that is not between brackets."""
        if node.kind not in ("map", "list") or node.style:
            return None
        if node.kind == "map":
            return node.children[0].start
        return dash.end() - 1 if (dash := _DASH.match(self.text, node.start)) else None

    def top(self, node: Node, first: int) -> int:
        """Where the comments of a collection's first entry start. Those that open a file are the file's."""
        return start_above(self.text, first) if node is not self.tree.root and starts_line(self.text, first) else first

    def start(self, node: Node) -> int:
        """A collection on lines of its own takes in the comments of its first entry, and of its last."""
        return node.start if (first := self.first(node)) is None else min(node.start, self.top(node, first))

    def end(self, node: Node) -> int:
        first = self.first(node)
        return node.end if first is None else end_below(self.text, node.end, column_of(self.text, first))

    def patched(self, node: Node, old: Any, new: Any, partial: bool) -> str | None:
        """A collection's new text, or `None` if the value must be written afresh."""
        if not (node.children and new and (node.kind, isinstance(new, dict)) in (("map", True), ("list", False))):
            return None
        if not isinstance(new, dict | list) or (old is not None and type(old) is not type(new)):
            return None
        marks = len(self.dropped), len(self.rewritten)
        try:
            return self.collection(node, old, new, partial)
        except CannotSpliceError:
            del self.dropped[marks[0] :], self.rewritten[marks[1] :]
            self.rewritten.append(node.line)
            return None

    def collection(self, node: Node, old: Any, new: Any, partial: bool) -> str:
        self.changed.add(node)
        spans = self.spans(node)
        column = column_of(self.text, spans[0][0]) if spans else 0
        if not spans or (node.style and node.start == spans[0][0]):  # `{}`, or a pair without braces in a list
            raise CannotSpliceError
        if node.kind == "list":
            pieces = self.items(node, spans, old, new, column)
        else:
            pieces = self.entries(node, spans, old or {}, new, column, partial or getattr(new, "partial", False))
        if all(piece is None for _, piece in pieces):
            if node is not self.tree.root:
                raise CannotSpliceError
            pieces.append((None, f"{layout.scalar('format', as_json=self.tree.json)}: {new['format']}"))
        is_table = isinstance(new, dict) and not isinstance(new, Fields) and not _holds(new, Side)
        kind: Kind = "file" if node is self.tree.root else "table" if is_table else "other"
        if node.style:
            return flow_text(self.text, (node.start, node.end), spans, pieces, kind=kind)
        top = self.top(node, spans[0][0])
        return self.text[node.start : top] + block_text(self.text, top, spans, pieces, column, kind=kind)

    def spans(self, node: Node) -> list[Span]:
        """Where each entry or item is written."""
        if node.kind == "map":
            spans = [(key.start, max(key.end, value.end)) for key, value in node.pairs()]
        else:
            spans = [(child.start, child.end) for child in node.children]
        if node.style:
            return spans
        if (first := self.first(node)) is None:
            raise CannotSpliceError
        column = column_of(self.text, first)
        spans = [(start, end_below(self.text, end, column)) for start, end in spans]
        if node.kind == "list":
            dashes = [_DASH.match(self.text, at) for at in (node.start, *(end for _, end in spans[:-1]))]
            if not all(dashes):
                raise CannotSpliceError
            spans = [(dash.end() - 1, end) for dash, (_, end) in zip(dashes, spans, strict=True) if dash]
        return spans

    def inline(self, node: Node, new: Any, key: str = "") -> str:
        """A value between brackets, in the style of the one that it replaces."""
        if isinstance(new, Fields) and node.kind == "scalar":
            new = new.shortest
        if isinstance(new, str) and node.style == "'" and new.isprintable():
            return "'" + new.replace("'", "''") + "'"
        if isinstance(new, str) and node.style == '"':
            return layout.quoted(new)
        return self.fresh_flow(new, key, node.start)

    def fresh_flow(self, value: Any, key: str, beside: int) -> str:
        before = self.text[self.text.rfind("\n", 0, beside) + 1 : beside]
        if self.tree.json and before.count(":") < 2 and "{" not in before and "[" not in before:
            return layout.json_block(value, key, len(before) - len(before.lstrip()))
        return layout.flow(value, as_json=self.tree.json)

    def items(self, node: Node, spans: list[Span], old: list[Any] | None, new: list[Any], column: int) -> list[Piece]:
        before = old if old is not None and len(old) == len(spans) else [None] * len(spans)
        was = old_places(before, new)
        gone = sorted(set(range(len(spans))).difference(was.values()), reverse=True)
        for index in gone:
            self.drop(node.children[index])
        pieces: list[Piece] = []
        for place, value in enumerate(new):
            if place not in was:
                fresh = layout.flow(value, as_json=self.tree.json) if node.style else layout.item(value, column)
                pieces.append((None, fresh))
                continue
            index = was[place]
            while gone and gone[-1] < index:
                pieces.append((gone.pop(), None))
            pieces.append((index, self.item(node, index, spans[index], before[index], value, column)))
        return pieces + [(index, None) for index in reversed(gone)]

    def item(self, parent: Node, index: int, span: Span, old: Any, new: Any, column: int) -> str:
        node = parent.children[index]
        if _same(old, new):
            return self.text[span[0] : span[1]]
        before, after = self.text[span[0] : self.start(node)], self.text[self.end(node) : span[1]]
        if (text := self.patched(node, old, new, False)) is not None:
            return before + text + after
        self.drop(node)
        if parent.style:
            return before + self.inline(node, new) + after
        if self.start(node) == node.end or "\n" in self.text[self.start(node) : node.end]:
            return self.with_comments(layout.item(new, column), span, node)
        return self.with_comments(before + self.inline(node, new) + after, span, node)

    def with_comments(self, text: str, span: Span, *nodes: Node) -> str:
        """The text of an entry whose value was written afresh, under whatever comments that left no place for."""
        margin = "\n" + " " * column_of(self.text, span[0])
        return "".join(each + margin for each in comments_in(self.text, span, *nodes) if each not in text) + text

    def has_comment(self, key: Node, value: Node, span: Span) -> bool:
        """Whether a key has a comment above it, or on its own line."""
        if self.tree.json or not starts_line(self.text, key.start):
            return False
        top = key.start if key is self.tree.root.children[0] else start_above(self.text, key.start)
        own = (key, value) if self.first(value) is None else (key,)
        return bool(comments_in(self.text, (top, span[1] if value in own else self.start(value)), *own))

    def entries(self, node: Node, spans: list[Span], old: Any, new: Any, column: int, partial: bool) -> list[Piece]:
        pairs = list(node.pairs())
        own = {clean_id(key.target.text): index for index, (key, _) in enumerate(pairs) if not key.is_merge}
        fields = isinstance(new, Fields)
        spelt = matched(node.entries(), dict.fromkeys([*new, *old, *(new.model.__pydantic_fields__ if fields else ())]))
        index_of = {key: own[name] for key, name in spelt.items() if name in own}
        merges = len(own) < len(pairs)
        if merges and (_is_ordered(new) or any(_needs_no_entry(key, new) for key in old)):
            raise CannotSpliceError
        if fields:
            # A default that replaces a value is written out, so that its line and comment stay.
            kept = {key: new.default(key) for key in old if key not in new}
            inherited = partial or merges
            noted = {
                key for key in kept if key in index_of and self.has_comment(*pairs[index_of[key]], spans[index_of[key]])
            }
            new = {**new} | {
                key: value
                for key, value in kept.items()
                if value is not None and (inherited or type(value) is int or (key in noted and value != ""))
            }
        else:
            old = dict(old)
            for after, before in renamed_keys(old, new).items():
                if after not in index_of and before in index_of:
                    index_of[after], old[after] = index_of.pop(before), old[before]
        key_of = {index: key for key, index in index_of.items()}
        added = self.added(node, spans, old, new, index_of, column, partial)
        runs: dict[int, list[Piece]] = {-1: added.get(-1, [])}
        for index, (key_node, value) in enumerate(pairs):
            key, text = key_of.get(index, ""), None
            if key in new:
                inner = partial and not (fields and key in TEXTS)
                text = self.entry(node, index, spans[index], old.get(key), new[key], key, key not in spelt, inner)
            elif key_node.is_merge or (fields and key not in old):
                text = self.text[spans[index][0] : spans[index][1]]
            else:
                self.dropped.append((key_node.start, value.end))
            runs[index] = [(index, text), *added.get(index, [])]
        order = [index_of[key] for key in new if key in index_of] if _is_ordered(new) else []
        return [piece for run in _in_order(runs, order) for piece in run]

    def added(
        self, node: Node, spans: list[Span], old: Any, new: Any, index_of: dict[str, int], column: int, partial: bool
    ) -> dict[int, list[Piece]]:
        """The new entries, by the old entry that they follow."""
        added: dict[int, list[Piece]] = {}
        after = -1 if _holds(new, Side) or any(key in index_of for key in new) else len(spans) - 1
        for key, value in new.items():
            if key in index_of:
                after = index_of[key]
            elif not _same(old.get(key), value):
                value = differences(old.get(key), value) if partial and key not in TEXTS else value
                if node.style:
                    text = f"{layout.scalar(key, as_json=self.tree.json)}: {self.fresh_flow(value, key, spans[0][0])}"
                else:
                    text = layout.entry(key, value, column)
                added.setdefault(after, []).append((None, text))
        return added

    def entry(
        self, parent: Node, index: int, span: Span, old: Any, new: Any, key: str, renamed: bool, partial: bool
    ) -> str:
        key_node, node = parent.children[2 * index : 2 * index + 2]
        name = self.text[key_node.start : key_node.end]
        if renamed:
            self.drop(key_node)
            name = self.inline(key_node, key)
        forced = parent is self.tree.root and key in self.afresh
        if forced:
            self.rewritten.append(key_node.line)
        elif _same(old, new):
            return name + self.text[key_node.end : span[1]]
        between, after = self.text[key_node.end : self.start(node)], self.text[self.end(node) : span[1]]
        if not forced and (text := self.patched(node, old, new, partial)) is not None:
            return name + between + text + after
        self.drop(node)
        if parent.style:
            return name + (between if node.start < node.end else ": ") + self.inline(node, new, key)
        if isinstance(new, str) and after.strip() and new.endswith(after.strip()):  # no comment, but the text's end
            return name + self.block_value(key_node, node, new, key, between, "")
        text = name + self.block_value(key_node, node, new, key, between, after)
        # The comments of a section's entries go with them.
        return text if new in ({}, []) else self.with_comments(text, span, key_node, node)

    def block_value(self, key_node: Node, node: Node, new: Any, key: str, between: str, after: str) -> str:
        """What follows a key on a line of its own, when its value is replaced."""
        column = column_of(self.text, key_node.start)
        was_inline = node.start < node.end and node.style not in ("|", ">") and (node.style or not node.children)
        if isinstance(new, Fields) and node.kind == "scalar":
            new = new.shortest
        if (was_inline or node.kind == "alias") and (line := layout.one_line(new, key, column)) is not None:
            return between + (self.inline(node, new) if node.style in ("'", '"') else line) + after
        first, newline, rest = layout.after_key(new, key, column).partition("\n")
        opening = self.text[node.start : node.end] if node.style in ("|", ">") else after
        comment = _COMMENT.search(between.partition("\n")[0]) or _COMMENT.search(opening.partition("\n")[0])
        return f":{first}{comment[0] if comment else ''}{newline}{rest}"


def _needs_no_entry(key: str, new: Any) -> bool:
    return key not in new and (not isinstance(new, Fields) or new.default(key) is None)
