"""Changes written into a file's own text, so that all else stays as its author typed it."""

import re
from bisect import bisect_left
from difflib import SequenceMatcher
from typing import Any

from workbench.files import layout
from workbench.files.inheritance import TEXTS, differences
from workbench.files.plain import Fields
from workbench.files.sequence import Piece, Span, block_text, flow_text
from workbench.files.tree import Node, Tree, column_of, end_of_line, matched, parse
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
    return bool(old == new) and not (_are_sides(new) and list(old) != list(new))


def _are_sides(table: Any) -> bool:
    """Order matters in this table alone: the first side starts with the initiative."""
    first = next(iter(table.values()), None) if isinstance(table, dict) else None
    return isinstance(first, Fields) and first.model is Side


def _in_order(pieces: list[Piece], keys: list[str], order: list[str]) -> list[Piece]:
    """The entries of `keys` change places, so as to stand in `order`."""
    texts = dict(zip(keys, (text for _, text in pieces if text is not None), strict=True))
    upcoming = iter(order)
    return [(index, None if text is None else texts[next(upcoming)]) for index, text in pieces]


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

    def end(self, node: Node) -> int:
        """A collection on lines of its own takes in the comment that ends its last line."""
        is_block = node.kind in ("map", "list") and not node.style
        return end_of_line(self.text, node.end) if is_block else node.end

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
        if node.style:
            return flow_text(self.text, (node.start, node.end), spans, pieces)
        return self.text[node.start : spans[0][0]] + block_text(self.text, spans, pieces, column)

    def spans(self, node: Node) -> list[Span]:
        """Where each entry or item is written."""
        if node.kind == "map":
            spans = [(key.start, max(key.end, value.end)) for key, value in node.pairs()]
        else:
            spans = [(child.start, child.end) for child in node.children]
        if node.style:
            return spans
        spans = [(start, end_of_line(self.text, end)) for start, end in spans]
        if node.kind == "list":
            dashes = [_DASH.match(self.text, at) for at in (node.start, *(end for _, end in spans[:-1]))]
            if not all(dashes):
                raise CannotSpliceError
            spans = [(dash.end() - 1, end) for dash, (_, end) in zip(dashes, spans, strict=True) if dash]
        return spans

    def inline(self, node: Node, new: Any, key: str = "") -> str:
        """A value between brackets, in the style of the one that it replaces."""
        if isinstance(new, Fields) and new.bare and node.kind == "scalar":
            new = new.bare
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
        pieces: list[Piece] = []
        matcher = SequenceMatcher(None, list(map(repr, before)), list(map(repr, new)))
        for _, first, last, start, stop in matcher.get_opcodes():
            for step in range(max(last - first, stop - start)):
                index, value = first + step, new[start + step] if start + step < stop else None
                if index >= last:
                    fresh = layout.flow(value, as_json=self.tree.json) if node.style else layout.item(value, column)
                    pieces.append((None, fresh))
                elif value is None:
                    self.drop(node.children[index])
                    pieces.append((index, None))
                else:
                    pieces.append((index, self.item(node, index, spans[index], before[index], value, column)))
        return pieces

    def item(self, parent: Node, index: int, span: Span, old: Any, new: Any, column: int) -> str:
        node = parent.children[index]
        if _same(old, new):
            return self.text[span[0] : span[1]]
        text = self.patched(node, old, new, False)
        if text is None:
            self.drop(node)
            if not parent.style and (node.start == node.end or "\n" in self.text[node.start : node.end]):
                return layout.item(new, column)
            text = self.inline(node, new)
        return self.text[span[0] : node.start] + text + self.text[self.end(node) : span[1]]

    def entries(self, node: Node, spans: list[Span], old: Any, new: Any, column: int, partial: bool) -> list[Piece]:
        pairs = list(node.pairs())
        own = {clean_id(key.target.text): index for index, (key, _) in enumerate(pairs) if not key.is_merge}
        fields = isinstance(new, Fields)
        spelt = matched(node.entries(), dict.fromkeys([*new, *old, *(new.model.__pydantic_fields__ if fields else ())]))
        index_of = {key: own[name] for key, name in spelt.items() if name in own}
        merges = len(own) < len(pairs)
        if merges and (_are_sides(new) or any(_needs_no_entry(key, new) for key in old)):
            raise CannotSpliceError
        if fields:
            # A default that replaces a value is written out, so that its line and comment stay.
            kept = {key: new.default(key) for key in old if key not in new}
            inherited = partial or merges
            new = {**new, **{key: v for key, v in kept.items() if v is not None and (inherited or _is_number(v))}}
        else:
            for before, after in zip(old, new, strict=False):
                if before not in new and after not in old and after not in index_of and before in index_of:
                    index_of[after] = index_of.pop(before)
                    old = {**old, after: old[before]}
        key_of = {index: key for key, index in index_of.items()}
        added = self.added(node, spans, old, new, index_of, column, partial)
        pieces: list[Piece] = added.get(-1, [])
        for index, (key_node, value) in enumerate(pairs):
            key = key_of.get(index, "")
            if key in new:
                renamed = None if key in spelt else key
                inner = partial and not (fields and key in TEXTS)
                text = self.entry(node, pairs[index], spans[index], old.get(key), new[key], key, renamed, inner)
                pieces.append((index, text))
            elif key_node.is_merge or (fields and key not in old):
                pieces.append((index, self.text[spans[index][0] : spans[index][1]]))
            else:
                self.dropped.append((key_node.start, value.end))
                pieces.append((index, None))
            pieces += added.get(index, [])
        if _are_sides(new) and all(key in index_of for key in new):
            return _in_order(pieces, sorted(new, key=index_of.__getitem__), list(new))
        return pieces

    def added(
        self, node: Node, spans: list[Span], old: Any, new: Any, index_of: dict[str, int], column: int, partial: bool
    ) -> dict[int, list[Piece]]:
        """The new entries, by the old entry that they follow."""
        added: dict[int, list[Piece]] = {}
        after = -1 if _are_sides(new) or any(key in index_of for key in new) else len(spans) - 1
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
        self,
        parent: Node,
        pair: tuple[Node, Node],
        span: Span,
        old: Any,
        new: Any,
        key: str,
        renamed: str | None,
        partial: bool,
    ) -> str:
        key_node, node = pair
        name = self.text[key_node.start : key_node.end]
        if renamed is not None:
            self.drop(key_node)
            name = self.inline(key_node, renamed)
        forced = parent is self.tree.root and key in self.afresh
        if forced:
            self.rewritten.append(key_node.line)
        elif _same(old, new):
            return name + self.text[key_node.end : span[1]]
        between, after = self.text[key_node.end : node.start], self.text[self.end(node) : span[1]]
        if not forced and (text := self.patched(node, old, new, partial)) is not None:
            return name + between + text + after
        self.drop(node)
        if parent.style:
            return name + (between if node.start < node.end else ": ") + self.inline(node, new, key)
        return name + self.block_value(key_node, node, new, key, between, after)

    def block_value(self, key_node: Node, node: Node, new: Any, key: str, between: str, after: str) -> str:
        """What follows a key on a line of its own, when its value is replaced."""
        column = column_of(self.text, key_node.start)
        was_inline = node.start < node.end and node.style not in ("|", ">") and (node.style or not node.children)
        if isinstance(new, Fields) and new.bare and node.kind == "scalar":
            new = new.bare
        if (was_inline or node.kind == "alias") and (line := layout.one_line(new, key, column)) is not None:
            return between + (self.inline(node, new) if node.style in ("'", '"') else line) + after
        first, newline, rest = layout.after_key(new, key, column).partition("\n")
        comment = _COMMENT.search(between.partition("\n")[0] if "\n" in between else after)
        return f":{first}{comment[0] if comment else ''}{newline}{rest}"


def _is_number(value: object) -> bool:
    return isinstance(value, int) and not isinstance(value, bool)


def _needs_no_entry(key: str, new: Any) -> bool:
    return key not in new and (not isinstance(new, Fields) or new.default(key) is None)
