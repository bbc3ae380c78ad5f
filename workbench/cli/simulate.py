"""`workbench simulate`."""

from workbench.balance import batch
from workbench.bots.protocol import TACTICIANS
from workbench.cli import batches
from workbench.cli.batches import BotsOption, BudgetOption, SchedulerOption, SeedOption, WorkersOption
from workbench.cli.output import JsonFlag


def simulate(
    file: str,
    /,
    *,
    games: int = 1000,
    bots: BotsOption = TACTICIANS,
    budget: BudgetOption = None,
    seed: SeedOption = 1,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    json: JsonFlag = False,
) -> int:
    """Let bots play a scenario many times. Ctrl+C keeps the games that are finished.

    Parameters
    ----------
    file
        A scenario file, or the name of a bundled scenario.
    games
        How many games to play.
    """
    scenario = batches.playable(file)
    with batches.cluster(scheduler) as executor:
        result = batch.simulate(
            scenario, games=games, bots=bots, budget=budget, seed=seed, workers=workers, executor=executor
        )
    return batches.shown(result, json)
