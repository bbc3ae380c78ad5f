"""`workbench tune`."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from workbench.balance import tuning
from workbench.cli import batches
from workbench.cli.batches import SchedulerOption, SeedOption, WorkersOption
from workbench.cli.frame import INTERRUPTED
from workbench.cli.output import FAULTY, FINE, JsonFlag, print_json, say
from workbench.files.documents import save
from workbench.text.errors import WorkbenchError
from workbench.text.messages import msg


def _share(text: str) -> float:
    """People write a half as 0.5, 0,5, 50 or 50%."""
    try:
        number = float(text.replace(",", ".").replace("%", ""))
    except ValueError:
        raise WorkbenchError(msg('Write a share as 50% or as 0.5, not as "{text}".', text=text)) from None
    return number / 100 if "%" in text or number >= 1 else number


def tune(
    file: str,
    /,
    *,
    out: Path | None = None,
    target: str = "50%",
    side: str | None = None,
    tolerance: str = "3%",
    rounds: float | None = None,
    change: Annotated[list[str] | None, Parameter(consume_multiple=True)] = None,
    max_edits: int = 4,
    alternatives: int = 3,
    search_games: int = tuning.SEARCH_GAMES,
    seed: SeedOption = 1,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    json: JsonFlag = False,
) -> int:
    """Look for the fewest, smallest edits that even a scenario out. The exit code is 1 if none is found.

    Parameters
    ----------
    file
        A scenario file, or the name of a bundled scenario. It is not changed.
    out
        A folder in which to write each suggestion as a scenario file, NAME-tuned-1.yaml and so on.
    target
        The share of the decided games that the side should win.
    side
        The side that the target is for. The default is the first.
    tolerance
        How far from the target will do.
    rounds
        A mean length to aim for too.
    change
        What may change: deck, supply, fog, initiative, starts, scouted, arrivals, cover, defence, goals.
        The default is all of them.
    max_edits
        The most edits in one suggestion.
    alternatives
        How many suggestions to look for.
    search_games
        How many games the search bot, which is slow, plays to cross-check each suggestion.
    """
    scenario = batches.playable(file, mention_errors=False)
    with batches.cluster(scheduler) as executor:
        result = tuning.tune(
            scenario,
            target=_share(target),
            side=side,
            tolerance=_share(tolerance),
            rounds=rounds,
            change=change and [name for each in change for name in each.split(",") if name],
            max_edits=max_edits,
            alternatives=alternatives,
            search_games=search_games,
            seed=seed,
            workers=workers,
            executor=executor,
        )
    if not json:  # first, so that a folder that cannot be written to does not cost the search
        say(result)
    paths = []
    for number, suggestion in enumerate(result.suggestions if out else (), 1):
        paths.append(Path(out or "", f"{Path(file).stem}-tuned-{number}.yaml"))
        save(suggestion.scenario, paths[-1], overwrite=True)
        say(msg("Wrote {file}.", file=paths[-1]))
    if json:
        print_json(result.to_dict() | {"files": list(map(str, paths))})
    return INTERRUPTED if result.interrupted else FINE if result.reached else FAULTY
