"""A text to be read, and the lines on which a document's values stand in it."""

import dataclasses
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from workbench.files import disk, tree
from workbench.files.encoding import decode, unify_lines
from workbench.files.tree import Node, Tree
from workbench.model.base import Document, Model
from workbench.model.origin import shown_path
from workbench.model.places import is_text
from workbench.text.errors import InputError, KeyPath

# People leave a space after the "#" of a comment, or set it off from the text.
_HASH_IN_TEXT = re.compile(r"(?:[^\S\n]+#[0-9]|[^\S\n]#[^\s#]).*")


@dataclass(frozen=True)
class Source:
    text: str
    path: Path | None = None
    data: bytes | None = None
    """The bytes of the file at `path`, if the text came from it."""

    @classmethod
    def of_file(cls, path: disk.StrPath) -> Self:
        where = disk.absolute(path)
        data = disk.read_bytes(shown_path(where))
        return cls(decode(data, shown_path(where)), where, data)

    @classmethod
    def of_text(cls, text: str | bytes | memoryview, path: Path | None) -> Self:
        name = shown_path(path) if path else None
        disk.check_size(len(text), name)
        return cls(unify_lines(text) if isinstance(text, str) else decode(bytes(text), name), path)

    @property
    def name(self) -> str | None:
        return shown_path(self.path) if self.path else None

    @property
    def folder(self) -> Path:
        return self.path.parent if self.path else disk.absolute(".")

    def parse(self) -> Tree:
        try:
            return tree.parse(self.text)
        except InputError as error:
            raise InputError(dataclasses.replace(each, file=self.name) for each in error.problems) from None


def locate(parsed: Tree, node: Node, document: Document) -> tuple[dict[KeyPath, int], dict[KeyPath, str]]:
    """By the model's own key paths: the line of each value that is spelt out, and each text that a `#` cuts short."""
    lines: dict[KeyPath, int] = {(): node.line}
    cut: dict[KeyPath, str] = {}

    def visit(node: Node, value: object, path: KeyPath) -> None:
        if isinstance(value, tuple):
            items = node.target.children if node.target.kind == "list" else (node,)
            for index, (child, item) in enumerate(zip(items, value, strict=False)):
                lines[(*path, index)] = child.line
                visit(child, item, (*path, index))
        elif isinstance(value, Model | dict) and node.target.kind == "map":
            values = value.__dict__ if isinstance(value, Model) else value
            entries = node.entries()
            for key, name in tree.matched(entries, values).items():
                lines[(*path, key)] = entries[name][0].line
                visit(entries[name][1], values[key], (*path, key))
        elif node.kind == "scalar" and not node.style and (rest := _HASH_IN_TEXT.match(parsed.text, node.end)):
            cut[path] = (node.text + rest[0]).strip()

    visit(node, document, ())
    return lines, {path: typed for path, typed in cut.items() if is_text(path)}
