"""Let bots play a scenario many times."""

import threading
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import replace

from workbench.balance.crew import StoppedError
from workbench.balance.options import MOST_GAMES, Bots, counted, hired, match_of, seed_from
from workbench.balance.series import Series, is_quick
from workbench.balance.simulation import Simulation
from workbench.balance.training import seated
from workbench.bots.protocol import TACTICIANS, needs_training
from workbench.engine import saving
from workbench.game.game import Game, session_of
from workbench.model.given import GivenScenario, as_scenario
from workbench.text.errors import WorkbenchError
from workbench.text.messages import msg


def simulate(
    scenario: GivenScenario | Game,
    *,
    games: int = 1000,
    bots: Bots = TACTICIANS,
    budget: int | None = None,
    seed: int | None = 1,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: bool = True,
    stop: threading.Event | None = None,
) -> Simulation:
    """Play a scenario many times, or play a `Game` on many times from where it stands.

    `bots` are the first side's and the second's: `"random"`, `"tactician"`, `"veteran"`, `"search"`, a veteran from
    `train`, or a `Bot` of your own. `budget` is the trials that `search` spends on a decision. The results depend on
    `seed`, never on where the games run: on every local core, on as many as `workers` says, or on `executor`.
    Interrupting, or setting `stop` from another thread, returns the games that were finished.
    """
    games = counted("games", games, 1, MOST_GAMES)
    match, before = (
        match_of(scenario.scenario if isinstance(scenario, Game) else as_scenario(scenario), bots, budget),
        None,
    )
    if isinstance(scenario, Game):
        if scenario.over:
            raise WorkbenchError(msg("This game is over, so there is nothing to play on."))
        match, before = replace(match, position=tuple(saving.dump(session_of(scenario).state))), scenario.record()
    # Counting what happens costs next to nothing beside a bot that thinks, and spares the report a second batch.
    series = Series(replace(match, tallies=match.bots != ("random", "random")), seed_from(seed))
    quick_games = games if is_quick(match) and not any(map(needs_training, match.bots)) else None
    with hired(workers, executor, progress, stop, quick_games=quick_games) as crew, suppress(StoppedError):
        series = Series(seated(series.match, crew), series.seed)
        crew.play([(series, games)])
    return Simulation(series, seconds=crew.seconds, interrupted=series.games < games, before=before)
