"""From text to a validated document that remembers where it came from."""

import dataclasses
import os
from collections.abc import Callable, Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar

from workbench.files import bundle, tree
from workbench.files.inheritance import merged
from workbench.files.links import linked_path, linked_source, wrong_kind
from workbench.files.plain import plain
from workbench.files.source import Source, locate
from workbench.files.tree import Node, Tree
from workbench.model import limits
from workbench.model.base import D, canonical_key, origin_of, with_origin
from workbench.model.origin import Origin
from workbench.model.record import Record
from workbench.model.roster import Roster
from workbench.model.scenario import DEFAULT_ROSTER, Scenario
from workbench.model.shape import WRITTEN_TWICE, capped
from workbench.model.spelling import respelt_record, respelt_roster, respelt_scenario
from workbench.text.errors import InputError, KeyPath, Problem, refusal
from workbench.text.messages import msg

T = TypeVar("T")


def read(kind: type[D], source: Source, *, known: Mapping[str, Roster] | None = None) -> D:
    """Read a document, or raise one `InputError` with all that is wrong with it.

    `known` gives the rosters that some references stand for, in place of what is on disk now.
    """
    return _Reader(source, (), known or {}).document(kind)


def roster_from_python(value: str | Mapping[str, Any]) -> Roster:
    """What `Scenario(roster=...)` makes of a name, a path or a dict. Paths start from the working folder."""
    reader = _Reader(Source(""), (), {})
    roster = reader.attempt(lambda: reader.roster_field(value, ("roster",)))
    if roster is None or reader.problems:
        raise InputError(reader.problems)
    return roster


@cache
def bundled_roster(path: Path) -> Roster:
    roster = read(Roster, Source.of_file(path))
    # Everyone shares this one value, so it must not remember where any of them saved it.
    return with_origin(roster, dataclasses.replace(origin_of(roster), reference=path.stem, seen=None))


class _Reader:
    def __init__(self, source: Source, chain: tuple[Path | None, ...], known: Mapping[str, Roster]) -> None:
        self.source = source
        self.chain = (*chain, source.path)
        self.known = known
        self.tree: Tree | None = None
        self.problems: list[Problem] = []

    def document(self, kind: type[D]) -> D:
        source = self.source
        self.tree = parsed = source.parse()
        data = parsed.data(parsed.root)
        if mistake := wrong_kind(kind, data):
            raise refusal(mistake, file=source.name, line=parsed.root.line)
        data.pop("$schema", None)
        self.problems += [dataclasses.replace(each, file=source.name) for each in parsed.slips]
        build: Any = {Scenario: self.scenario, Roster: self.roster, Record: self.record}[kind]
        document: D | None = self.attempt(lambda: build(data, ()))
        if document is None or self.problems:
            in_order = sorted(self.problems, key=lambda each: (each.file != source.name, each.line or 0))
            raise InputError(capped(in_order))
        seen = {source.path: source.data} if source.path and source.data is not None else {}
        origin = dataclasses.replace(origin_of(document), text=source.text, data=source.data, seen=seen)
        return with_origin(document, origin)

    def attempt(self, step: Callable[[], T]) -> T | None:
        """Take one step, noting its problems so that the rest of the file can still be looked at."""
        try:
            return step()
        except InputError as error:
            self.problems += [each if each.file or each.line else self.placed(each) for each in error.problems]
            return None

    def placed(self, problem: Problem) -> Problem:
        path = problem.path
        if self.tree is None:
            return problem
        if problem.message.template == WRITTEN_TWICE.template and (node := self.node_at(path[:-1])):
            key = canonical_key(path[-1])
            lines = [each.line for name, (each, _) in node.entries().items() if canonical_key(name) == key]
            if len(lines) > 1:
                _, names = tree.place_of(self.tree.root, path[:-1])
                return Problem(tree.repeated(key, *lines[:2]).message, path[:-1], self.source.name, lines[1], names)
        return Problem(problem.message, path, self.source.name, *tree.place_of(self.tree.root, path))

    def node_at(self, path: KeyPath) -> Node | None:
        node = self.tree.root if self.tree else None
        for part in path:
            if node and node.target.kind == "list" and isinstance(part, int):
                node = node.target.children[part]
            elif node and part != 0:
                name = tree.spelling(part, entries := node.entries())
                node = None if name is None else entries[name][1]
        return node

    def build(self, kind: type[D], data: dict[Any, Any], at: KeyPath, respell: Callable[[D], D], **origin: Any) -> D:
        try:
            document = respell(kind(**{str(key): value for key, value in data.items()}))
        except InputError as error:
            raise InputError(dataclasses.replace(each, path=(*at, *each.path)) for each in error.problems) from None
        lines, cut = locate(self.tree, node, document) if self.tree and (node := self.node_at(at)) else ({}, {})
        return with_origin(document, Origin(self.source.path, lines=lines, cut_texts=cut, read=document, **origin))

    def check_format(self, data: dict[str, Any], at: KeyPath) -> None:
        """A later format is the one thing to say about a file: its other keys may be right in that format."""
        try:
            Roster().replace(format=data.get(tree.spelling("format", data) or "format"))
        except InputError as error:
            if "known" in error.problems[0].message.arguments:
                raise InputError([dataclasses.replace(error.problems[0], path=(*at, "format"))]) from None

    def record(self, data: dict[str, Any], at: KeyPath) -> Record:
        self.check_format(data, at)
        key = tree.spelling("scenario", data) or "scenario"
        if isinstance(given := data.get(key), str | dict):
            read: Any = partial(self.linked, Scenario) if isinstance(given, str) else self.scenario
            data[key] = self.attempt(lambda: read(given, ("scenario",))) or Scenario()
        return self.build(Record, data, at, respelt_record)

    def scenario(self, data: dict[str, Any], at: KeyPath) -> Scenario:
        self.check_format(data, at)
        key = tree.spelling("roster", data) or "roster"
        if isinstance(given := DEFAULT_ROSTER if data.get(key) is None else data[key], str | dict):
            data[key] = self.attempt(lambda: self.roster_field(given, (*at, "roster"))) or Roster()
        return self.build(Scenario, data, at, respelt_scenario)

    def roster_field(self, given: str | Mapping[str, Any], at: KeyPath) -> Roster:
        return self.linked_roster(given, at) if isinstance(given, str) else self.roster(dict(given), at)

    def roster(self, data: dict[str, Any], at: KeyPath) -> Roster:
        self.check_format(data, at)
        reference = data.pop(tree.spelling("extends", data) or "extends", None)
        if (again := tree.spelling("extends", data)) is not None:
            raise refusal(msg('"{key}" is written twice.', key="extends"), (*at, again))
        if isinstance(reference, str | os.PathLike):
            base = self.linked_roster(str(reference), (*at, "extends"))
            return self.build(Roster, merged(plain(base), data), at, respelt_roster, base=base)
        if reference is not None:
            raise refusal(msg("Expected a roster's name or path."), (*at, "extends"))
        return self.build(Roster, data, at, respelt_roster)

    def linked_roster(self, reference: str, at: KeyPath) -> Roster:
        if reference in self.known:
            return self.known[reference]
        if path := bundle.bundled_path(bundle.ROSTERS, reference):
            return bundled_roster(path)
        roster = self.linked(Roster, reference, at)
        return with_origin(roster, dataclasses.replace(origin_of(roster), reference=reference))

    def linked(self, kind: type[D], reference: str, at: KeyPath) -> D:
        path = linked_path(kind, reference, self.source.folder, at)
        if path in self.chain and kind is Roster:
            raise refusal(msg('The rosters go round in a circle: "{name}" leads back here.', name=reference), at)
        if len(self.chain) > limits.EXTENDS:
            raise refusal(msg("Too many rosters extend one another: the limit is {limit}.", limit=limits.EXTENDS), at)
        return _Reader(linked_source(kind, path, reference, at), self.chain, {}).document(kind)
