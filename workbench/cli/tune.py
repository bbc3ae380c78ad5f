"""`workbench tune`."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from workbench.balance import tuning
from workbench.balance.levers import LEVERS
from workbench.balance.options import hired
from workbench.cli.batches import USUAL_RUN, Run, playable
from workbench.cli.frame import INTERRUPTED
from workbench.cli.output import FAULTY, FINE, about, print_json, say
from workbench.files.documents import save
from workbench.text.errors import WorkbenchError
from workbench.text.messages import msg

_CHANGE_HELP = about(f"What may change: {', '.join(LEVERS)}. The default is all of them.")


def _share(text: str) -> float:
    """People write a half as 0.5, 0,5, 50 or 50%."""
    try:
        number = float(text.replace(",", ".").replace("%", ""))
    except ValueError:
        raise WorkbenchError(msg('Write a share as 50% or as 0.5, not as "{text}".', text=text)) from None
    return number / 100 if "%" in text or number >= 1 else number


def tune(
    file: Annotated[str, about("A scenario file, or the name of a bundled scenario. It is not changed.")],
    /,
    *,
    out: Annotated[
        Path | None,
        about("A folder in which to write each suggestion as a scenario file, NAME-tuned-1.yaml and so on."),
    ] = None,
    target: Annotated[str, about("The share of the decided games that the side should win.")] = "50%",
    side: Annotated[str | None, about("The side that the target is for. The default is the first.")] = None,
    tolerance: Annotated[str, about("How far from the target will do.")] = "3%",
    rounds: Annotated[float | None, about("A mean length to aim for too.")] = None,
    change: Annotated[list[str] | None, _CHANGE_HELP, Parameter(consume_multiple=True)] = None,
    max_edits: Annotated[int, about("The most edits in one suggestion.")] = 4,
    alternatives: Annotated[int, about("How many suggestions to look for.")] = 3,
    search_games: Annotated[
        int, about("How many games the search bot, which is slow, plays to cross-check each suggestion.")
    ] = tuning.SEARCH_GAMES,
    run: Run = USUAL_RUN,
) -> int:
    """Look for the fewest, smallest edits that even a scenario out. The exit code is 1 if none is found."""
    scenario = playable(file, mention_errors=False)
    kinds = change and [name for each in change for name in each.split(",") if name]
    with run.cluster() as executor:
        request = tuning.Request(
            _share(target), side, _share(tolerance), rounds, kinds, max_edits, alternatives, search_games, run.seed
        )
        with hired(run.workers, executor, True) as crew:
            result = tuning.tuned(scenario, request, crew)
    if not run.json:  # first, so that a folder that cannot be written to does not cost the search
        say(result)
    paths = []
    for number, suggestion in enumerate(result.suggestions if out else (), 1):
        paths.append(Path(out or "", f"{Path(file).stem}-tuned-{number}.yaml"))
        save(suggestion.scenario, paths[-1], overwrite=True)
        say(msg("Wrote {file}.", file=paths[-1]))
    if run.json:
        print_json(result.to_dict() | {"files": list(map(str, paths))})
    return INTERRUPTED if result.interrupted else FINE if result.reached else FAULTY
