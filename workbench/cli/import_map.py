"""`workbench import`."""

from typing import Annotated

from workbench.cli.output import about, complain, say
from workbench.files.disk import FileChangedError
from workbench.files.documents import save_draft
from workbench.files.links import SUFFIXES
from workbench.files.tiled.importing import read_map_file
from workbench.model.scenario import DEFAULT_ROSTER
from workbench.text.errors import WorkbenchError
from workbench.text.messages import msg, one_of, plural


def import_map(
    map: Annotated[str, about("A hexagonal map, .tmx or .tmj.")],
    out: Annotated[str, about("The scenario to write, .yaml or .json.")],
    /,
    *,
    roster: Annotated[str, about("The draft's roster: a file, or the name of a bundled one.")] = DEFAULT_ROSTER,
    overwrite: Annotated[bool, about("Replace OUT if it exists. The old file is kept beside it.")] = False,
) -> None:
    """Turn a Tiled map into a draft scenario."""
    if not out.lower().endswith(SUFFIXES):
        raise WorkbenchError(msg("The file's name must end in {suffixes}.", suffixes=one_of(SUFFIXES)))
    scenario, notes = read_map_file(map, roster=roster)
    try:
        saved = save_draft(scenario, out, overwrite=overwrite)
    except FileChangedError:
        raise WorkbenchError(msg("{file} already exists. Add --overwrite to replace it.", file=out)) from None
    say(plural("Wrote {file}, with {n} tile.", "Wrote {file}, with {n} tiles.", len(scenario.tiles), file=out))
    if saved.notice:
        complain(saved.notice)
    for note in notes:
        say(note)
