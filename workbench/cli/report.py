"""`workbench report`."""

from pathlib import Path

from workbench.balance.comparison import VETERANS
from workbench.balance.experiments import SEARCH_GAMES
from workbench.balance.options import MOST_GAMES, counted, hired, match_of, seed_from
from workbench.balance.played import suffix_of
from workbench.balance.series import Series
from workbench.balance.simulation import reported
from workbench.cli import batches
from workbench.cli.batches import BotsOption, BudgetOption, SchedulerOption, SeedOption, WorkersOption
from workbench.cli.output import JsonFlag, say
from workbench.text.errors import WorkbenchError
from workbench.text.messages import msg


def report(
    file: str,
    out: Path | None = None,
    /,
    *,
    csv: Path | None = None,
    games: int = 2000,
    search_games: int = SEARCH_GAMES,
    bots: BotsOption = VETERANS,
    budget: BudgetOption = None,
    seed: SeedOption = 1,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    json: JsonFlag = False,
) -> int:
    """Write a balance report, as one HTML file that needs no network.

    Parameters
    ----------
    file
        A scenario file, or the name of a bundled scenario.
    out
        The .html file to write. The default is NAME-balance.html, in the working folder.
    csv
        A .csv file to write too, with one row for each game.
    games
        How many games to play, besides the experiments.
    search_games
        How many games the search bot, which is slow, plays in each of its experiments.
    """
    paths = [out or Path(f"{Path(file).stem}-balance.html"), *([csv] if csv else [])]
    suffix_of(paths[0])
    if csv and csv.suffix.lower() != ".csv":
        raise WorkbenchError(msg("--csv takes a file whose name ends in .csv."))
    games, search_games = counted("games", games, 1, MOST_GAMES), counted("search_games", search_games, 0, MOST_GAMES)
    series = Series(match_of(batches.playable(file), bots, budget, tallies=True), seed_from(seed))
    with batches.cluster(scheduler) as executor, hired(workers, executor, True) as crew:
        result = reported(series, games, None, search_games, crew)
    paths = paths if result.simulation.games else []
    for path in paths:
        result.save(path)
    code = batches.shown(result, json, files=list(map(str, paths)))
    for path in paths:
        say(msg("Wrote {file}.", file=path))
    return code
