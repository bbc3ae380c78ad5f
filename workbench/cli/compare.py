"""`workbench compare`."""

from workbench.balance import comparison
from workbench.cli import batches
from workbench.cli.batches import BotsOption, BudgetOption, SchedulerOption, SeedOption, WorkersOption
from workbench.cli.output import JsonFlag


def compare(
    before: str,
    after: str,
    /,
    *,
    games: int = comparison.GAMES,
    bots: BotsOption = comparison.VETERANS,
    budget: BudgetOption = None,
    seed: SeedOption = 1,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    json: JsonFlag = False,
) -> int:
    """Say what changed between two revisions of a scenario, and what it does to the win rate.

    Parameters
    ----------
    before
        The earlier scenario file, or the name of a bundled scenario.
    after
        The later one.
    games
        How many games to play of each, on the same seeds.
    """
    old, new = batches.playable(before), batches.playable(after)
    with batches.cluster(scheduler) as executor:
        result = comparison.compare(
            old, new, games=games, bots=bots, budget=budget, seed=seed, workers=workers, executor=executor
        )
    return batches.shown(result, json)
