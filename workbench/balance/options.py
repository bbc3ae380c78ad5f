"""What simulating, comparing and tuning all take: bots, counts, a seed, workers and a progress bar."""

import operator
import secrets
import sys
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from contextlib import closing, contextmanager
from typing import Any

from workbench.balance.crew import Crew
from workbench.balance.pool import shared_pool_is_warm
from workbench.balance.wording import whole
from workbench.bots.matches import Match
from workbench.bots.protocol import AnyBot, checked_bot
from workbench.game.mode import mention_slow_engine
from workbench.game.setup import tables_of
from workbench.model.scenario import Scenario
from workbench.model.values import shown
from workbench.text.errors import WorkbenchError
from workbench.text.messages import Message, msg

Bots = AnyBot | Sequence[AnyBot]

MOST_GAMES = 100_000_000
MOST_WORKERS = 1_024
FEW_GAMES = 1_000
"""Quick bots finish this many before workers could start."""


def counted(name: str, value: Any, least: int, most: int) -> int:
    """An option that must be a whole number within bounds."""
    if isinstance(value, bool) or not hasattr(value, "__index__") or not least <= value <= most:
        words = {"name": name, "least": whole(least), "most": whole(most), "value": shown(value)}
        raise WorkbenchError(msg('"{name}" takes a whole number from {least} to {most}, not {value}.', **words))
    return operator.index(value)


def seed_from(seed: Any) -> int:
    """With no seed, one is picked."""
    if seed is None:
        return secrets.randbits(32)
    if isinstance(seed, bool) or not hasattr(seed, "__index__") or abs(seed) >= 10**40:
        raise WorkbenchError(msg("A seed is a whole number, not {value}.", value=shown(seed)))
    return operator.index(seed)


def match_of(scenario: Scenario, bots: Bots, budget: int | None, *, tallies: bool = False) -> Match:
    """One bot plays both sides. A scenario that cannot be played is refused here, before any worker starts."""
    tables_of(scenario)
    chosen = [checked_bot(bot) for bot in (bots if isinstance(bots, list | tuple) else [bots])]
    if not 1 <= len(chosen) <= 2:
        raise WorkbenchError(msg("Name two bots, one for each side."))
    budget = None if budget is None else counted("budget", budget, 1, 10**9)
    return Match(scenario, (chosen[0], chosen[-1]), budget, tallies=tallies)


class _ProgressBar:
    """One progress bar for all the stages of a job. It shows only on a terminal or in a notebook."""

    def __init__(self) -> None:
        self._bar: Any = None

    def __call__(self, stage: Message, done: int, total: int) -> None:
        if self._bar is None:
            from tqdm.auto import tqdm

            layout = "{desc} {bar} {n_fmt}/{total_fmt} [{elapsed}<{remaining}]"
            self._bar = tqdm(desc=str(stage), total=total, leave=False, disable=None, delay=0.3, bar_format=layout)
        elif not done and total and not self._bar.disable and (self._bar.n or self._bar.total != total):
            self._bar.set_description_str(str(stage), refresh=False)
            self._bar.reset(total)
        self._bar.update(done - self._bar.n)

    def tell(self, news: Message) -> None:
        if self._bar is not None and not self._bar.disable:
            self._bar.write(str(news), file=sys.stderr if sys.stderr.isatty() else sys.stdout)
        else:
            print(news, file=sys.stderr)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.leave = False
            self._bar.total = self._bar.n  # or a notebook would keep the unfinished bar, in red
            self._bar.close()


@contextmanager
def hired(
    workers: int | None,
    executor: Executor | None,
    progress: bool,
    stop: threading.Event | None = None,
    *,
    quick_games: int | None = None,
) -> Iterator[Crew]:
    """The crew that a user's options ask for. `quick_games` is the size of the job, if only quick bots play."""
    mention_slow_engine()
    if workers is not None:
        workers = counted("workers", workers, 1, MOST_WORKERS)
    elif executor is None and quick_games is not None and quick_games < FEW_GAMES and not shared_pool_is_warm():
        workers = 1
    with closing(_ProgressBar()) as bar:
        news: dict[str, Any] = {"watch": bar, "tell": bar.tell} if progress else {}
        yield Crew(workers, executor, stop=stop, **news)
