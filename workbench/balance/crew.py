"""Sharing games out among workers, and getting every one of them back."""

import math
import threading
import time
import warnings
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from typing import Any

from workbench.balance.playing import Batch, Parcel, play_batch
from workbench.balance.pool import Pool, cores, shared_pool
from workbench.balance.rows import ROW
from workbench.balance.series import Series, is_quick
from workbench.text.errors import WorkbenchError
from workbench.text.language import current_language
from workbench.text.messages import Message, msg, tr

Watcher = Callable[[Message, int, int], object]
"""Told what is being played, how many of its games are done, and how many there are."""
Order = tuple[Series, range]

FIRST_BATCH = 128
RESTARTS = 3
"""How often in a row the workers may die with no game to show."""


class StoppedError(Exception):
    """The user asked to stop. The games that were finished are in their series."""


def _width(executor: Any) -> int:
    """How many batches an executor plays at once. The standard has no way to ask, so this knows the usual ones."""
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
        batch_seconds: float = 0.1,
    ) -> None:
        if hasattr(executor, "get_executor"):  # a Dask client
            executor = executor.get_executor(pure=False)  # type: ignore[union-attr]
        if executor is not None and not callable(getattr(executor, "submit", None)):
            raise WorkbenchError(msg("An executor is a concurrent.futures.Executor, or a Dask client."))
        self._executor = executor or (None if (workers or cores()) == 1 else shared_pool(workers))
        self._workers = workers
        self._stop, self._watch, self._batch_seconds = stop or threading.Event(), watch, batch_seconds
        self.games = 0
        self.seconds = 0.0
        """From the first game's start to the last one's end, so without the workers' start-up."""

    def play(self, wanted: Iterable[tuple[Series, int]], stage: Message | None = None) -> None:
        """Bring each series up to its number of games, in this order. Raises `StoppedError` if interrupted.

        A series may come several times, with a higher number each time.
        """
        self._queue: deque[Order] = deque()
        ordered: dict[Series, int] = {}
        for series, games in wanted:
            self._queue += ((series, gap) for gap in series.missing(range(ordered.get(series, 0), games)))
            ordered[series] = games
        self._total = self._waiting = sum(len(gap) for _, gap in self._queue)
        self._stage, self._done, self._began = stage or msg("Playing"), 0, math.inf
        self._running: dict[Future[Batch], Order] = {}
        before, slow = self.seconds, any(not is_quick(series.match) for series, _ in self._queue)
        try:
            self._watch(self._stage, 0, self._total)
            if self._executor is None:
                self._play_here()
            else:
                self._play_elsewhere()
        except BaseException as error:
            # Quick batches end by themselves at once, so a stop that the program asks for can leave the workers warm.
            if slow or not isinstance(error, StoppedError):
                self.dismiss()
            if not isinstance(self._executor, Pool):
                for future in self._running:
                    future.cancel()
            if isinstance(error, KeyboardInterrupt):
                raise StoppedError from None
            raise
        finally:
            self.seconds = before + max(0.0, time.perf_counter() - self._began)

    def dismiss(self) -> None:
        """End the workers, unless they are the user's own."""
        if isinstance(self._executor, Pool):
            self._executor.stop()

    def _next(self, width: int) -> Order:
        """About `batch_seconds` of games, and fewer towards the end, so that all workers finish together."""
        if self._stop.is_set():
            raise StoppedError
        series, games = self._queue.popleft()
        usual = series.games / series.seconds * self._batch_seconds if series.seconds else FIRST_BATCH
        fair = max(self._waiting / (2 * width), usual / 8 if series.seconds else 1) if width > 1 else usual
        count = min(len(games), max(1, int(min(usual, fair))))
        if games[count:]:
            self._queue.appendleft((series, games[count:]))
        self._waiting -= count
        return series, games[:count]

    def _arguments(self, order: Order) -> tuple[Parcel, int, range, float, str]:
        series, games = order
        return series.parcel, series.seed, games, 1.5 * self._batch_seconds, current_language()

    def _put_back(self, series: Series, games: range) -> None:
        if games:
            self._queue.appendleft((series, games))
            self._waiting += len(games)

    def _take(self, order: Order, batch: Batch) -> None:
        series, games = order
        count = len(batch.rows) // ROW.size
        series.add(games.start, batch)
        self._put_back(series, games[count:])
        self._began = min(self._began, time.perf_counter() - batch.seconds)
        self._done += count
        self.games += count
        self._watch(self._stage, self._done, self._total)

    def _play_here(self) -> None:
        while self._queue:
            order = self._next(1)
            self._take(order, play_batch(*self._arguments(order)))

    def _play_elsewhere(self) -> None:
        failures, width, asked = 0, 1, -math.inf
        while self._queue or self._running:
            if time.monotonic() > asked + 2:  # a cluster may grow
                pool = self._executor
                width = pool.workers if isinstance(pool, Pool) else self._workers or _width(pool)
                asked = time.monotonic()
            done = self._done
            try:
                self._hand_out(width)
                self._collect()
            except BrokenExecutor:
                failures += 1
                self._recover(failures)
            if self._done > done:
                failures = 0

    def _hand_out(self, width: int) -> None:
        assert self._executor is not None
        while self._queue and len(self._running) < 2 * width:
            order = self._next(width)
            _ = order[0].parcel.packed  # a bot that cannot be sent is refused here, not deep in the executor
            try:
                self._running[self._executor.submit(play_batch, *self._arguments(order))] = order
            except BrokenExecutor:
                self._put_back(*order)
                raise

    def _collect(self) -> None:
        for future in wait(self._running, timeout=0.02, return_when=FIRST_COMPLETED).done:
            if self._stop.is_set():
                break
            error = future.exception()
            # These are loky's and Dask's own words for a batch that was lost with its worker.
            if type(error).__name__ in ("ShutdownExecutorError", "KilledWorker"):
                raise BrokenExecutor from error
            batch = future.result()
            self._take(self._running.pop(future), batch)
        if self._stop.is_set():
            raise StoppedError

    def _recover(self, failures: int) -> None:
        """A worker died. Its games, and any that were waiting for it, are played again."""
        for order in self._running.values():
            self._put_back(*order)
        self._running.clear()
        if failures > RESTARTS:
            raise WorkbenchError(
                msg("The worker processes keep dying. With workers=1 the games run here, which may show why.")
            ) from None
        if isinstance(self._executor, Pool):
            self.dismiss()
        else:
            warnings.warn(tr("The executor broke down. The remaining games are played on this machine."), stacklevel=2)
            self._executor = shared_pool(None)
