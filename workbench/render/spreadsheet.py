"""CSV that a spreadsheet opens as it was meant. Every table that we save is written here."""

import csv
import io
from collections.abc import Iterable

from workbench.text.language import current_language

_BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel does not take the file for UTF-8."""


def _cell(value: object, *, french: bool) -> object:
    if french and isinstance(value, float):
        return str(value).replace(".", ",")
    # A spreadsheet would run a text that starts like a formula.
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")) else value


def csv_text(headings: Iterable[str], rows: Iterable[Iterable[object]], *, local: bool = False) -> str:
    """To be saved as UTF-8. Programs get commas and decimal points in every language.

    What is `local` is for the spreadsheet of the person at the screen: in French, with semicolons and decimal commas.
    """
    text, french = io.StringIO(), local and current_language() == "fr"
    writer = csv.writer(text, delimiter=";" if french else ",")
    writer.writerows([_cell(value, french=french) for value in row] for row in (headings, *rows))
    return _BYTE_ORDER_MARK + text.getvalue()
