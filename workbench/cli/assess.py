"""`workbench assess`."""

from workbench.balance import assessment
from workbench.cli import batches
from workbench.cli.batches import SchedulerOption, SeedOption, WorkersOption
from workbench.cli.output import JsonFlag


def assess(
    file: str,
    /,
    *,
    seed: SeedOption = 1,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    json: JsonFlag = False,
) -> int:
    """Say whom a scenario favours once both sides have learnt it, and what they have learnt.

    Parameters
    ----------
    file
        A scenario file, or the name of a bundled scenario.
    """
    scenario = batches.playable(file)
    with batches.cluster(scheduler) as executor:
        result = assessment.assess(scenario, seed=seed, workers=workers, executor=executor)
    return batches.shown(result, json)
