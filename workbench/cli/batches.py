"""The commands that play batches of games: `simulate`, `assess`, `compare`, `report` and `tune`."""

from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from cyclopts import Parameter

from workbench.balance import assessment, comparison, simulation, tuning
from workbench.balance.assessment import Assessment
from workbench.balance.comparison import VETERANS, Comparison
from workbench.balance.experiments import SEARCH_GAMES
from workbench.balance.levers import LEVERS
from workbench.balance.options import MOST_GAMES, counted, hired, match_of, seed_from
from workbench.balance.played import suffix_of
from workbench.balance.report import BalanceReport
from workbench.balance.series import Series
from workbench.balance.simulation import Simulation, reported
from workbench.bots.protocol import TACTICIANS
from workbench.checks.report import check
from workbench.cli.frame import INTERRUPTED
from workbench.cli.output import FAULTY, FINE, JsonFlag, ScenarioFile, about, complain, print_json, say
from workbench.files.documents import load, save
from workbench.game.setup import tables_of
from workbench.model.scenario import Scenario
from workbench.text.errors import WorkbenchError
from workbench.text.messages import msg

CONNECT_SECONDS = 10

BotsOption = Annotated[
    tuple[str, str], about("The first side's bot and the second's: random, tactician, veteran or search.")
]
BudgetOption = Annotated[int | None, about("The trials that the search bot spends on a decision.")]
_CHANGE_HELP = about(f"What may change: {', '.join(LEVERS)}. The default is all of them.")


def playable(file: str, *, mention_errors: bool = True) -> Scenario:
    """A scenario that can be laid out. Errors that still let it be played are mentioned, as they skew the figures."""
    scenario = load(file)
    tables_of(scenario)
    for finding in check(scenario).findings if mention_errors else ():
        if finding.severity == "error":
            complain(finding)
    return scenario


@Parameter(name="*")
@dataclass(frozen=True, kw_only=True)
class Run:
    """The options that they all take."""

    seed: Annotated[int, about("The same seed gives the same games.")] = 1
    workers: Annotated[int | None, about("How many processes play. The default is one for each core.")] = None
    scheduler: Annotated[str | None, about("The address of a Dask scheduler, to play on its cluster.")] = None
    json: JsonFlag = False

    @contextmanager
    def cluster(self) -> Iterator[Executor | None]:
        if self.scheduler is None:
            yield None
            return
        try:
            from distributed import Client
        except ImportError:
            raise WorkbenchError(msg("--scheduler needs Dask. Install undaunted-workbench[dask].")) from None
        connect: Any = Client
        try:
            client = connect(self.scheduler, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError):
            raise WorkbenchError(msg("No Dask scheduler answers at {address}.", address=self.scheduler)) from None
        with client:
            if not client.nthreads():
                complain(msg("The cluster has no workers yet. The games will start when one joins."))
            yield client.get_executor(pure=False)

    def show(self, result: Simulation | Assessment | Comparison | BalanceReport, **more: object) -> int:
        """Print a result, and return the exit code."""
        if self.json:
            print_json(result.to_dict() | more)
        else:
            say(result)
        return INTERRUPTED if result.interrupted else FINE


USUAL_RUN = Run()


def simulate(
    file: ScenarioFile,
    /,
    *,
    games: Annotated[int, about("How many games to play.")] = 1000,
    bots: BotsOption = TACTICIANS,
    budget: BudgetOption = None,
    run: Run = USUAL_RUN,
) -> int:
    """Let bots play a scenario many times. Ctrl+C keeps the games that are finished."""
    scenario = playable(file)
    with run.cluster() as executor:
        result = simulation.simulate(
            scenario, games=games, bots=bots, budget=budget, seed=run.seed, workers=run.workers, executor=executor
        )
    return run.show(result)


def assess(file: ScenarioFile, /, *, run: Run = USUAL_RUN) -> int:
    """Say whom a scenario favours once both sides have learnt it, and what they have learnt."""
    scenario = playable(file)
    with run.cluster() as executor:
        result = assessment.assess(scenario, seed=run.seed, workers=run.workers, executor=executor)
    return run.show(result)


def compare(
    before: Annotated[str, about("The earlier scenario file, or the name of a bundled scenario.")],
    after: Annotated[str, about("The later one.")],
    /,
    *,
    games: Annotated[int, about("How many games to play of each, on the same seeds.")] = comparison.GAMES,
    bots: BotsOption = VETERANS,
    budget: BudgetOption = None,
    run: Run = USUAL_RUN,
) -> int:
    """Say what changed between two revisions of a scenario, and what it does to the win rate."""
    old, new = playable(before), playable(after)
    with run.cluster() as executor:
        result = comparison.compare(
            old, new, games=games, bots=bots, budget=budget, seed=run.seed, workers=run.workers, executor=executor
        )
    return run.show(result)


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
