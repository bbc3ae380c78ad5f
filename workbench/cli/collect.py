"""`workbench collect`."""

from typing import Annotated

from workbench.cli.output import FINE, UNUSABLE, JsonFlag, ScenarioFile, about, complain, listed, print_json, say
from workbench.game.journal import collector_of, journal
from workbench.model.origin import shown_path
from workbench.text.errors import WorkbenchError
from workbench.text.messages import msg


def collect(
    file: ScenarioFile,
    /,
    *games: Annotated[str, about("Each a game's file, a file of codes, a folder of either, or a code.")],
    json: JsonFlag = False,
) -> int:
    """Add the games that friends have sent back to a scenario's journal."""
    if not games:
        raise WorkbenchError(msg("Name at least one game to add."))
    collector = collector_of(journal(file))
    for game in games:
        collector.take(game)
    taken = collector.taken
    for problem in taken.problems:
        complain(problem)
    if json:
        errors = listed(taken.problems)
        print_json({"ok": not errors, "added": list(map(str, taken.added)), "known": taken.known, "errors": errors})
    else:
        say(taken.words)
        say(msg("Games are kept in {folder}.", folder=shown_path(collector.folder)))
    return UNUSABLE if taken.problems else FINE
