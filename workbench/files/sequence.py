"""The text of a list or a map, put together again with some items dropped or added, and its comments kept."""

import re
from collections.abc import Sequence

Piece = tuple[int | None, str | None]
"""An item of the result: which old item it was (`None` if it is new), and its text (`None` if it is dropped)."""

Span = tuple[int, int]

_COMMA = re.compile(r"((?:\s|#.*|//.*|/\*[\s\S]*?\*/)*+),")


def block_text(text: str, spans: Sequence[Span], pieces: Sequence[Piece], column: int) -> str:
    """Items on lines of their own, from the start of the first to the end of the last."""
    margin = "\n" + " " * column
    parts = []
    for index, piece in pieces:
        lead = text[spans[index - 1][1] : spans[index][0]] if index else margin
        parts.append(lead[: lead.rfind("\n")] if piece is None else lead + piece)
    return "".join(parts).lstrip()


def flow_text(text: str, whole: Span, spans: Sequence[Span], pieces: Sequence[Piece]) -> str:
    """Items between brackets, with the brackets."""
    opening = min(at for bracket in "[{" if (at := text.find(bracket, whole[0], spans[0][0])) >= 0) + 1
    ends = [opening, *(end for _, end in spans)]
    leads = [_without_comma(text[end:start]) for end, (start, _) in zip(ends, spans, strict=False)]
    tail = text[ends[-1] : whole[1]]
    usual = leads[-1][leads[-1].rfind("\n") :] if "\n" in leads[-1] else " "
    parts: list[str] = []
    vacant: str | None = None  # the place of an item that was dropped, which the next one takes
    for index, piece in pieces:
        if index is None:
            lead = usual if parts else _bare(leads[0])
        else:
            lead = usual if index == 0 and parts and "\n" not in leads[0] else leads[index]
        if vacant is not None:
            lead = vacant.rstrip() + _on_new_line(lead, vacant) if lead.strip() else vacant
        vacant = lead if piece is None else None
        if piece is not None:
            parts.append(lead + piece)
    if vacant and vacant.strip():
        tail = vacant.rstrip() + _on_new_line(_without_comma(tail), vacant)
    return text[whole[0] : opening] + ",".join(parts) + tail


def _without_comma(gap: str) -> str:
    match = _COMMA.match(gap)
    return (match[1] if match[1].strip() or "\n" in match[1] else "") + gap[match.end() :] if match else gap


def _bare(lead: str) -> str:
    return lead[lead.rfind("\n") :] if "\n" in lead else lead


def _on_new_line(text: str, after: str) -> str:
    """Text that can follow a comment."""
    return text if not after.strip() or text.lstrip(" ").startswith("\n") else _bare(after) + text.lstrip(" ")
