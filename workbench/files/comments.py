"""Whose each comment is.

An entry owns the comment lines just above it, the comments on its own lines, and those below it that are indented
further. They move with it and go with it. A comment with a blank line under it is nobody's, and stays where it is.
"""

import re
from collections.abc import Iterator

from workbench.files.tree import Node, column_of, end_of_line

Span = tuple[int, int]

_ABOVE = re.compile(r"[^\S\n]*(?:#|//).*")
_COMMENT = re.compile(r"(?<!\S)#.*")


def starts_line(text: str, index: int) -> bool:
    return not text[index - column_of(text, index) : index].strip()


def start_above(text: str, index: int, floor: int = 0) -> int:
    """The line break before the comments above an entry that starts its line. Nothing before `floor` is looked at."""
    start = text.rfind("\n", 0, index)
    while (before := text.rfind("\n", floor, max(start, 0))) >= 0 and _ABOVE.fullmatch(text, before + 1, start):
        start = before
    return start


def end_below(text: str, index: int, column: int) -> int:
    """Where an entry at `column` ends, with its comments, if its value ends at `index`."""
    end = end_of_line(text, index)
    deeper = re.compile(rf"(?:(?:\n[^\S\n]*(?=\n))*+\n {{{column + 1},}}#.*)*").match(text, end)
    return deeper.end() if deeper else end


def _scalars(node: Node) -> Iterator[Node]:
    if node.kind == "scalar":
        yield node
    elif node.kind != "alias":
        for child in node.children:
            yield from _scalars(child)


def comments_in(text: str, span: Span, *nodes: Node) -> list[str]:
    """The comments in a stretch of YAML that holds `nodes`, in whose texts a `#` is no comment."""
    if text.find("#", *span) < 0:
        return []
    found, start = [], span[0]
    for scalar in (each for node in nodes for each in _scalars(node)):
        # The line that opens a block of text may end in a comment.
        opening = text.find("\n", scalar.start) if scalar.style in ("|", ">") else scalar.start
        found += _COMMENT.findall(text, start, opening)
        start = scalar.end
    return found + _COMMENT.findall(text, start, span[1])
