"""`workbench export`."""

from typing import Annotated

from workbench.cli.output import about, say
from workbench.render import export as exporting
from workbench.text.messages import msg

_FORMS = (
    "The file to write: .pdf (the sheet), .html (a page to play on), .svg or .png (the map), .json (the scenario), "
    ".tmx or .tmj (for Tiled)."
)


def export(
    file: Annotated[str, about("A scenario file, a bundled scenario's name, or a game record to export as a replay.")],
    out: Annotated[str, about(_FORMS)],
    /,
    *,
    paper: Annotated[str, about("The sheet's paper: a4 or letter.")] = "a4",
    print_and_play: Annotated[bool, about("Add tiles, cards and counters to cut out to the PDF.")] = False,
) -> None:
    """Write a scenario as a sheet, a page to play on, a picture or a Tiled map."""
    exporting.export(file, out, paper=paper, print_and_play=print_and_play)
    say(msg("Wrote {file}.", file=out))
