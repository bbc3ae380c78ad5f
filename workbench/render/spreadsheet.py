"""CSV that a spreadsheet opens as it was meant. Every table that we save is written here."""

import csv
import io
from collections.abc import Iterable

_BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel does not take the file for UTF-8."""


def _cell(value: object) -> object:
    """A spreadsheet would run a text that starts like a formula."""
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")) else value


def csv_text(headings: Iterable[str], rows: Iterable[Iterable[object]]) -> str:
    """To be saved as UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(_cell, headings))
    writer.writerows(map(_cell, row) for row in rows)
    return _BYTE_ORDER_MARK + text.getvalue()
