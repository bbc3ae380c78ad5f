"""The text of a list or a map, put together again with some items dropped, added or moved, each with its comments."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from workbench.files.comments import Span, start_above, starts_line

Piece = tuple[int | None, str | None]
"""An item of the result: which old item it was (`None` if it is new), and its text (`None` if it is dropped)."""
Kind = Literal["file", "table", "other"]
"""A table's keys are ids. At the top level of a file, no comment above a key is ever dropped."""

_COMMA = re.compile(r"((?:\s|#.*|//.*|/\*[\s\S]*?\*/)*+),")
_BESIDE = re.compile(r"[^\S\n]*(?:#|//).*")


@dataclass
class _Place:
    """What stands around an old item."""

    loose: str
    """Blank lines, and comments that are not the item's. These stay when it goes."""
    above: str = ""
    """Its comment lines, each after a line break."""
    margin: str = ""
    beside: str = ""


def _place(text: str, start: int, end: int) -> _Place:
    """For an item that starts a line at `end`, where what is before it stops at `start`."""
    top, line = start_above(text, end, start), text.rfind("\n", 0, end)
    return _Place(text[start:top], text[top:line], text[line:end])


def _pass_on_headings(text: str, spans: Sequence[Span], places: Sequence[_Place], pieces: Sequence[Piece]) -> None:
    """A comment that opens a run of one-line entries, and does not name the first, is about them all."""
    heads = False
    for index, piece in pieces:
        if index is None or piece is not None or index + 1 == len(places):
            heads = False
            continue
        own, following, entry = places[index], places[index + 1], text[slice(*spans[index])]
        name = re.escape(entry.partition(":")[0].strip("\"' "))
        named = re.search(rf"(?<![\w-]){name}(?![\w-])", own.above, re.IGNORECASE)
        heads = heads or index == 0 or "\n" in own.loose
        heads = heads and not named and "\n" not in entry + following.loose + following.above
        if heads:
            own.above, following.above = "", own.above


def block_text(
    text: str, start: int, spans: Sequence[Span], pieces: Sequence[Piece], column: int, *, kind: Kind
) -> str:
    """Items on lines of their own, from `start`, before the first one's comments, to the end of the last."""
    margin, inline = "\n" + " " * column, start == spans[0][0]
    places = [_Place("", margin=margin) if inline else _place(text, start, spans[0][0])]
    places += [_place(text, end, begin) for (_, end), (begin, _) in pairwise(spans)]
    if kind == "table":
        _pass_on_headings(text, spans, places, pieces)
    parts: list[str] = []
    pending = ""
    slots = iter(places)
    for index, piece in pieces:
        loose, place = ("", None) if index is None else (next(slots).loose, places[index])
        # Blank lines do not pile up where entries were.
        pending = pending + loose if pending.strip() else loose or pending
        if piece is not None:
            lead = place.above + place.margin if place else margin
            parts.append((pending if parts or pending.strip() else "") + lead + piece)
            pending = ""
        elif place and place.above and kind == "file":
            pending += place.above + "\n"
    result = "".join(parts) + pending.rstrip()
    return result.lstrip() if inline else result


def flow_text(text: str, whole: Span, spans: Sequence[Span], pieces: Sequence[Piece], *, kind: Kind) -> str:
    """Items between brackets, with the brackets. Only an item that is alone on its lines has comments of its own."""
    opening = min(at for bracket in "[{" if (at := text.find(bracket, whole[0], spans[0][0])) >= 0) + 1
    ends, starts = [opening, *(end for _, end in spans)], [*(start for start, _ in spans), whole[1]]
    gaps = [_without_comma(text[end:start]) for end, start in zip(ends, starts, strict=True)]
    first, usual = _bare(gaps[0]), _bare(gaps[-2]) if "\n" in gaps[-2] else " "
    places = []
    for number, (start, _) in enumerate(spans):
        gap, following = gaps[number], gaps[number + 1]
        alone = "\n" in gap and "\n" in following and starts_line(text, start) and "/*" not in gap + following
        places.append(_place(gap, 0, len(gap)) if alone else _Place(gap))
        if alone and (beside := _BESIDE.match(following)):
            places[-1].beside, gaps[number + 1] = beside[0], following[beside.end() :]
    if kind == "table":
        _pass_on_headings(text, spans, places, pieces)
    parts: list[tuple[str, _Place]] = []
    vacant: str | None = None  # what was loose before an item that was dropped, whose place the next one takes
    slots = iter(places)
    for index, piece in pieces:
        slot, own = (_Place(usual if parts else first), _Place("")) if index is None else (next(slots), places[index])
        lead = slot.loose + slot.margin
        if index is not None and slot is places[0] and parts and "\n" not in lead:
            lead = usual
        if vacant is not None:
            lead = vacant.rstrip() + _on_new_line(lead, vacant) if lead.strip() else vacant
        vacant = lead if piece is None else None
        if piece is not None:
            if own.above:
                lead = (lead[: lead.rfind("\n")] if "\n" in lead else "") + own.above + own.margin
            parts.append((lead + piece, own))
    tail = vacant.rstrip() + _on_new_line(gaps[-1], vacant) if vacant and vacant.strip() else gaps[-1]
    last_comma = "," if _COMMA.match(text, ends[-1], whole[1]) else ""
    result = [text[whole[0] : opening]]
    for number, (part, own) in enumerate(parts, 1):
        comma, following = (",", parts[number][0]) if number < len(parts) else (last_comma, tail)
        runs_on = own.beside and not following.lstrip(" ").startswith("\n")
        result.append(part + comma + own.beside + (own.margin if runs_on else ""))
    return "".join(result) + tail


def _without_comma(gap: str) -> str:
    match = _COMMA.match(gap)
    return (match[1] if match[1].strip() or "\n" in match[1] else "") + gap[match.end() :] if match else gap


def _bare(lead: str) -> str:
    return lead[lead.rfind("\n") :] if "\n" in lead else lead


def _on_new_line(text: str, after: str) -> str:
    """Text that can follow a comment."""
    return text if not after.strip() or text.lstrip(" ").startswith("\n") else _bare(after) + text.lstrip(" ")
