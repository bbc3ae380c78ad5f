"""`workbench report`."""

from pathlib import Path
from typing import Annotated

from workbench.balance.comparison import VETERANS
from workbench.balance.experiments import SEARCH_GAMES
from workbench.balance.options import MOST_GAMES, counted, hired, match_of, seed_from
from workbench.balance.played import suffix_of
from workbench.balance.series import Series
from workbench.balance.simulation import reported
from workbench.cli.batches import USUAL_RUN, BotsOption, BudgetOption, Run, playable
from workbench.cli.output import ScenarioFile, about, say
from workbench.text.errors import WorkbenchError
from workbench.text.messages import msg


def report(
    file: ScenarioFile,
    out: Annotated[
        Path | None, about("The .html file to write. The default is NAME-balance.html, in the working folder.")
    ] = None,
    /,
    *,
    csv: Annotated[Path | None, about("A .csv file to write too, with one row for each game.")] = None,
    games: Annotated[int, about("How many games to play, besides the experiments.")] = 2000,
    search_games: Annotated[
        int, about("How many games the search bot, which is slow, plays in each of its experiments.")
    ] = SEARCH_GAMES,
    bots: BotsOption = VETERANS,
    budget: BudgetOption = None,
    run: Run = USUAL_RUN,
) -> int:
    """Write a balance report, as one HTML file that needs no network."""
    paths = [out or Path(f"{Path(file).stem}-balance.html"), *([csv] if csv else [])]
    suffix_of(paths[0])
    if csv and csv.suffix.lower() != ".csv":
        raise WorkbenchError(msg("--csv takes a file whose name ends in .csv."))
    games, search_games = counted("games", games, 1, MOST_GAMES), counted("search_games", search_games, 0, MOST_GAMES)
    series = Series(match_of(playable(file), bots, budget, tallies=True), seed_from(run.seed))
    with run.cluster() as executor, hired(run.workers, executor, True) as crew:
        result = reported(series, games, None, search_games, crew)
    paths = paths if result.simulation.games else []
    for path in paths:
        result.save(path)
    code = run.show(result, files=list(map(str, paths)))
    for path in paths:
        say(msg("Wrote {file}.", file=path))
    return code
