"""What the commands that play batches of games share."""

from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from typing import Annotated, Any, Protocol

from cyclopts import Parameter

from workbench.checks.report import check
from workbench.cli.frame import INTERRUPTED
from workbench.cli.output import FINE, complain, print_json, say
from workbench.files.documents import load
from workbench.game.mode import mention_slow_engine
from workbench.game.setup import tables_of
from workbench.model.scenario import Scenario
from workbench.text.errors import WorkbenchError
from workbench.text.messages import msg

CONNECT_SECONDS = 10

BotsOption = Annotated[
    tuple[str, str], Parameter(help="The first side's bot and the second's: random, tactician, veteran or search.")
]
BudgetOption = Annotated[int | None, Parameter(help="The trials that the search bot spends on a decision.")]
SeedOption = Annotated[int, Parameter(help="The same seed gives the same games.")]
WorkersOption = Annotated[int | None, Parameter(help="How many processes play. The default is one for each core.")]
SchedulerOption = Annotated[str | None, Parameter(help="The address of a Dask scheduler, to play on its cluster.")]


class Result(Protocol):
    interrupted: bool

    def to_dict(self) -> dict[str, Any]: ...


def playable(file: str, *, mention_errors: bool = True) -> Scenario:
    """A scenario that can be laid out. Errors that still let it be played are mentioned, as they skew the figures."""
    scenario = load(file)
    tables_of(scenario)
    mention_slow_engine()
    for finding in check(scenario).findings if mention_errors else ():
        if finding.severity == "error":
            complain(finding)
    return scenario


@contextmanager
def cluster(address: str | None) -> Iterator[Executor | None]:
    if address is None:
        yield None
        return
    try:
        from distributed import Client
    except ImportError:
        raise WorkbenchError(msg("--scheduler needs Dask. Install undaunted-workbench[dask].")) from None
    connect: Any = Client
    try:
        client = connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise WorkbenchError(msg("No Dask scheduler answers at {address}.", address=address)) from None
    with client:
        if not client.nthreads():
            complain(msg("The cluster has no workers yet. The games will start when one joins."))
        yield client.get_executor(pure=False)


def shown(result: Result, json: bool, **more: object) -> int:
    """Print a result, and return the exit code."""
    if json:
        print_json(result.to_dict() | more)
    else:
        say(result)
    return INTERRUPTED if result.interrupted else FINE
