"""The work that a crew shares out: games, cut into batches as it goes, or a list of calls."""

import math
import time
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from workbench.balance.playing import Batch, play_batch
from workbench.balance.rows import ROW
from workbench.balance.series import Series, is_quick
from workbench.text.language import current_language

T = TypeVar("T")

FIRST_BATCH = 128
SECONDS_A_BYTE = 1e-7
"""Veterans travel with each batch, so theirs are longer."""


class Call(NamedTuple):
    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    label: Any
    """By which its orders know it again."""


class Workload(Protocol):
    done: int
    total: int
    slow: bool
    """Whether a task may take more than a moment."""

    def next(self, width: int, *, sent: bool) -> Call | None: ...

    def put_back(self, task: Call) -> None: ...

    def take(self, task: Call, result: Any) -> None: ...


class Games:
    """Bring each series up to its number of games, in this order. One may come again with a higher number."""

    def __init__(self, wanted: Iterable[tuple[Series, int]], batch_seconds: float) -> None:
        self._queue: deque[tuple[Series, range]] = deque()
        ordered: dict[Series, int] = {}
        for series, games in wanted:
            self._queue += ((series, gap) for gap in series.missing(range(ordered.get(series, 0), games)))
            ordered[series] = games
        self._batch_seconds = batch_seconds
        self.total = self._waiting = sum(len(gap) for _, gap in self._queue)
        self.done = 0
        self.slow = any(not is_quick(series.match) for series, _ in self._queue)
        self.began = math.inf
        """When the first game did."""

    def next(self, width: int, *, sent: bool) -> Call | None:
        """About `batch_seconds` of games, and fewer towards the end, so that all workers finish together."""
        if not self._queue:
            return None
        series, games = self._queue.popleft()
        # A bot that cannot be sent is refused here, not deep in the executor.
        seconds = self._batch_seconds + (SECONDS_A_BYTE * len(series.parcel.packed) if sent else 0)
        usual = series.games / series.seconds * seconds if series.seconds else FIRST_BATCH
        fair = max(self._waiting / (2 * width), usual / 8 if series.seconds else 1) if width > 1 else usual
        count = min(len(games), max(1, int(min(usual, fair))))
        self._waiting -= len(games)
        self._put_back(series, games[count:])
        arguments = series.parcel, series.seed, games[:count], 1.5 * seconds, current_language()
        return Call(play_batch, arguments, (series, games[:count]))

    def _put_back(self, series: Series, games: range) -> None:
        if games:
            self._queue.appendleft((series, games))
            self._waiting += len(games)

    def put_back(self, task: Call) -> None:
        self._put_back(*task.label)

    def take(self, task: Call, result: Batch) -> None:
        series, games = task.label
        count = len(result.rows) // ROW.size
        series.add(games.start, result)
        self._put_back(series, games[count:])
        self.began = min(self.began, time.perf_counter() - result.seconds)
        self.done += count


class Calls(Generic[T]):
    """One function on each of some arguments. They are a part of a longer job, of which so much is `done`."""

    slow = False

    def __init__(self, function: Callable[..., T], arguments: Sequence[tuple[Any, ...]], done: int, total: int) -> None:
        self._queue = deque(Call(function, each, index) for index, each in enumerate(arguments))
        self.results: dict[int, T] = {}
        self.done, self.total = done, total

    def next(self, width: int, *, sent: bool) -> Call | None:
        return self._queue.popleft() if self._queue else None

    def put_back(self, task: Call) -> None:
        self._queue.appendleft(task)

    def take(self, task: Call, result: T) -> None:
        self.results[task.label] = result
