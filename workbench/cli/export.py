"""`workbench export`."""

from workbench.cli.output import say
from workbench.render import export as exporting
from workbench.text.messages import msg


def export(file: str, out: str, /, *, paper: str = "a4", print_and_play: bool = False) -> None:
    """Write a scenario as a sheet, a picture or a Tiled map.

    Parameters
    ----------
    file
        A scenario file, or the name of a bundled scenario.
    out
        The file to write: .pdf (the sheet), .svg or .png (the map), .json (the scenario), .tmx or .tmj (for Tiled).
    paper
        The sheet's paper: a4 or letter.
    print_and_play
        Add tiles, cards and counters to cut out to the PDF.
    """
    exporting.export(file, out, paper=paper, print_and_play=print_and_play)
    say(msg("Wrote {file}.", file=out))
