"""`workbench simulate`, `assess` and `compare`, and what all the commands that play batches of games share."""

from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated, Any

from cyclopts import Parameter

from workbench.balance import assessment, comparison, simulation
from workbench.balance.assessment import Assessment
from workbench.balance.comparison import Comparison
from workbench.balance.report import BalanceReport
from workbench.balance.simulation import Simulation
from workbench.bots.protocol import TACTICIANS
from workbench.checks.report import check
from workbench.cli.frame import INTERRUPTED
from workbench.cli.output import FINE, JsonFlag, ScenarioFile, about, complain, print_json, say
from workbench.files.documents import load
from workbench.game.mode import mention_slow_engine
from workbench.game.setup import tables_of
from workbench.model.scenario import Scenario
from workbench.text.errors import WorkbenchError
from workbench.text.messages import msg

CONNECT_SECONDS = 10

BotsOption = Annotated[
    tuple[str, str], about("The first side's bot and the second's: random, tactician, veteran or search.")
]
BudgetOption = Annotated[int | None, about("The trials that the search bot spends on a decision.")]


def playable(file: str, *, mention_errors: bool = True) -> Scenario:
    """A scenario that can be laid out. Errors that still let it be played are mentioned, as they skew the figures."""
    scenario = load(file)
    tables_of(scenario)
    mention_slow_engine()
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
    bots: BotsOption = comparison.VETERANS,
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
