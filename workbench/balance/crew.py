"""Sharing work out among workers, and getting all of it back."""

import math
import threading
import time
import warnings
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, CancelledError, Executor, Future, wait
from contextlib import contextmanager
from typing import Any

from workbench.balance.orders import Call, Games, Workload
from workbench.balance.pool import Pool, cores, shared_pool
from workbench.balance.series import Series
from workbench.text.errors import WorkbenchError
from workbench.text.messages import Message, msg, plural, tr

Watcher = Callable[[Message, int, int], object]
"""Told what is being played, how many of its games are done, and how many there are."""

RESTARTS = 3
"""How often in a row the workers may die with nothing to show."""
LOST = ("ShutdownExecutorError", "KilledWorker", "CancelledError", "FutureCancelledError", "CommClosedError")
"""loky's and Dask's own words for a task that was lost with its worker or its scheduler."""
WORTH_SAYING = 20
"""The seconds from which a job says how long it will take."""


class StoppedError(Exception):
    """The user asked to stop. The games that were finished are in their series."""


def _width(executor: Any) -> int:
    """How many tasks an executor runs at once. The standard has no way to ask, so this knows the usual ones."""
    if client := getattr(executor, "_client", None):
        return max(1, sum(client.nthreads().values()))
    return getattr(executor, "_max_workers", None) or cores()


class Crew:
    """Plays on `executor` if there is one, in this process if `workers` is 1, and otherwise on the shared pool."""

    def __init__(
        self,
        workers: int | None = None,
        executor: Executor | Pool | None = None,
        *,
        stop: threading.Event | None = None,
        watch: Watcher = lambda *_: None,
        tell: Callable[[Message], object] = lambda _: None,
        batch_seconds: float = 0.1,
    ) -> None:
        if hasattr(executor, "get_executor"):  # a Dask client
            executor = executor.get_executor(pure=False)  # type: ignore[union-attr]
        if executor is not None and not callable(getattr(executor, "submit", None)):
            raise WorkbenchError(msg("An executor is a concurrent.futures.Executor, or a Dask client."))
        self._executor = executor or (None if (workers or cores()) == 1 else shared_pool(workers))
        self._workers, self._width, self._asked = workers, 1, -math.inf
        self._stop, self._watch, self._tell, self._batch_seconds = stop or threading.Event(), watch, tell, batch_seconds
        self._running: dict[Future[Any], Call] = {}
        self.backlog = 2
        """The tasks handed out for each worker. With a spare one, it never waits."""
        self.games = 0
        self.seconds = 0.0
        """From the first game's start to the last one's end, so without the workers' start-up, or any training."""

    def play(self, wanted: Iterable[tuple[Series, int]], stage: Message | None = None) -> None:
        """Bring each series up to its number of games, in this order. Raises `StoppedError` if interrupted."""
        games = Games(wanted, self._batch_seconds)
        try:
            self.carry_out(games, stage or msg("Playing"))
        finally:
            self.games += games.done
            self.seconds += max(0.0, time.perf_counter() - games.began)

    def carry_out(self, orders: Workload, stage: Message) -> None:
        """Raises `StoppedError` if interrupted."""

        def take(task: Call, result: object) -> None:
            orders.take(task, result)
            self._watch(stage, orders.done, orders.total)

        try:
            self._watch(stage, orders.done, orders.total)
            if self._executor is None:
                while task := self._next(orders):
                    take(task, task.function(*task.arguments))
            else:
                self._work_elsewhere(orders, take)
        except BaseException as error:
            # Quick tasks end by themselves at once, so a stop that the program asks for can leave the workers warm.
            if orders.slow or not isinstance(error, StoppedError):
                self.dismiss()
            if not isinstance(self._executor, Pool):
                for future in self._running:
                    future.cancel()
            self._running = {}
            if isinstance(error, KeyboardInterrupt):
                raise StoppedError from None
            raise

    def foretell(self, games: float, sample: Series) -> None:
        """Say how long a job will take, if it is long. It is as much work as so many games like the sample's."""
        seconds = games * sample.seconds / max(1, sample.games) / self._width
        if seconds >= 90:
            minutes = round(seconds / 60)
            self._tell(plural("This will take about {n} minute.", "This will take about {n} minutes.", minutes))
        elif seconds >= WORTH_SAYING:
            self._tell(msg("This will take about {n} seconds.", n=10 * round(seconds / 10)))

    def dismiss(self) -> None:
        """End the workers, unless they are the user's own."""
        if isinstance(self._executor, Pool):
            self._executor.stop()

    def _next(self, orders: Workload) -> Call | None:
        task = orders.next(self._width, sent=self._executor is not None)
        if task and self._stop.is_set():
            raise StoppedError
        return task

    def _work_elsewhere(self, orders: Workload, take: Callable[[Call, object], None]) -> None:
        failures = 0
        while True:
            try:
                self._hand_out(orders)
                if not self._running:
                    return
                if self._collect(take):
                    failures = 0
            except BrokenExecutor:
                failures += 1
                self._recover(orders, failures)

    @contextmanager
    def _asking(self) -> Iterator[None]:
        """An executor that is not ours has errors of its own for being shut down, or cut off."""
        try:
            yield
        except (Exception, CancelledError) as error:
            if isinstance(self._executor, Pool):
                raise
            raise BrokenExecutor from error

    def _hand_out(self, orders: Workload) -> None:
        executor = self._executor
        assert executor is not None
        if time.monotonic() > self._asked + 2:  # a cluster may grow
            with self._asking():
                self._width = executor.workers if isinstance(executor, Pool) else self._workers or _width(executor)
            self._asked = time.monotonic()
        while len(self._running) < self.backlog * self._width and (task := self._next(orders)):
            try:
                with self._asking():
                    self._running[executor.submit(task.function, *task.arguments)] = task
            except BrokenExecutor:
                orders.put_back(task)
                raise

    def _collect(self, take: Callable[[Call, object], None]) -> bool:
        """Whether anything came back."""
        finished = wait(self._running, timeout=0.02, return_when=FIRST_COMPLETED).done
        finished |= {future for future in self._running if future.cancelled()}  # which `wait` may never report
        for future in finished:
            if self._stop.is_set():
                break
            if future.cancelled() or type(future.exception()).__name__ in LOST:
                raise BrokenExecutor
            result = future.result()
            take(self._running.pop(future), result)
        if self._stop.is_set():
            raise StoppedError
        return bool(finished)

    def _recover(self, orders: Workload, failures: int) -> None:
        """A worker died. Its tasks, and any that were waiting for it, are done again."""
        for task in self._running.values():
            orders.put_back(task)
        self._running.clear()
        if failures > RESTARTS:
            raise WorkbenchError(
                msg("The worker processes keep dying. With workers=1 the games run here, which may show why.")
            ) from None
        if isinstance(self._executor, Pool):
            self.dismiss()
        else:
            warnings.warn(tr("The executor broke down. The remaining games are played on this machine."), stacklevel=2)
            self._executor, self._asked = shared_pool(None), -math.inf
