"""Worker processes on this machine. They start when first needed, give way to other work, and die with their parent."""

import atexit
import contextlib
import ctypes
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
import weakref
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar

from workbench.files.disk import cause_of
from workbench.text.errors import WorkbenchError
from workbench.text.messages import msg

T = TypeVar("T")

BACKGROUND = 10
"""The niceness of workers that nobody is waiting for. Against a busy program, it leaves them a tenth of a core."""
IDLE_SECONDS = 300
"""How long a worker stays warm with nothing to do."""


def cores() -> int:
    """Those that this process may use, within a container's quota too."""
    import loky

    return 1 if multiprocessing.current_process().daemon else int(loky.cpu_count())  # a daemon may have no children


def _watch(parent: int) -> None:
    if sys.platform == "win32":  # where an orphan keeps its parent's number
        import _winapi

        _winapi.WaitForSingleObject(_winapi.OpenProcess(_winapi.SYNCHRONIZE, False, parent), _winapi.INFINITE)
    else:
        while os.getppid() == parent:
            time.sleep(0.5)
    os._exit(1)


def _start_worker(parent: int, niceness: int) -> None:
    # Ctrl+C and Jupyter's stop button reach the whole process group. What to do about them is the parent's business.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_watch, args=(parent,), daemon=True).start()
    import_module("workbench.balance.practising")
    _give_way(niceness)


def _give_way(niceness: int) -> None:
    """Lower this process's priority, but never to the idle class, which a busy computer would starve."""
    if sys.platform == "win32":
        kernel = ctypes.windll.kernel32
        kernel.SetPriorityClass(ctypes.c_void_p(kernel.GetCurrentProcess()), subprocess.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with contextlib.suppress(OSError):
            os.nice(niceness)
    if sys.platform == "linux" and niceness >= BACKGROUND:
        with contextlib.suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
            # Linux may share time between sessions first, and the browser is in another session than ours.
            os.setsid()
            Path("/proc/self/autogroup").write_text(str(niceness), encoding="ascii")


@contextlib.contextmanager
def _interrupts_held(*, starting: bool) -> Iterator[None]:
    """A process started inside this block cannot be interrupted while it is still loading."""
    with contextlib.ExitStack() as afterwards:
        if sys.platform != "win32":
            from multiprocessing import resource_tracker

            from loky.backend import resource_tracker as loky_tracker

            # Starting either of these lets interrupts through again.
            resource_tracker.ensure_running()
            loky_tracker.ensure_running()
            before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            afterwards.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        elif starting:  # only then, as Windows drops a Ctrl+C instead of holding it
            ignore_interrupts = partial(ctypes.windll.kernel32.SetConsoleCtrlHandler, None)
            ignore_interrupts(True)
            afterwards.callback(ignore_interrupts, False)
        yield


class Pool:
    """It can be used again after `stop`, with new processes."""

    def __init__(self, workers: int | None = None, *, niceness: int = 5) -> None:
        self.workers = workers or cores()
        self._niceness = niceness
        self._executor: Any = None
        self._lock = threading.RLock()
        _pools.add(self)

    def submit(self, function: Callable[..., T], /, *arguments: object) -> "Future[T]":
        import loky

        try:
            with self._lock, _interrupts_held(starting=len(self.pids) < self.workers):
                if self._executor is None:
                    start = {"initializer": _start_worker, "initargs": (os.getpid(), self._niceness)}
                    self._executor = loky.ProcessPoolExecutor(self.workers, timeout=IDLE_SECONDS, **start)
                future: Future[T] = self._executor.submit(function, *arguments)
        except OSError as error:
            message = msg("The worker processes could not be started. {cause}", cause=cause_of(error))
            raise WorkbenchError(message) from None
        return future

    @property
    def pids(self) -> list[int]:
        executor = self._executor
        return [] if executor is None else list(executor._processes or ())

    def stop(self) -> None:
        """End the workers now, whatever they are doing, and wait until they are gone."""
        with self._lock:
            executor, self._executor = self._executor, None
            if executor is not None:
                executor.shutdown(kill_workers=True)


_pools: weakref.WeakSet[Pool] = weakref.WeakSet()
_shared: Pool | None = None


@atexit.register
def _stop_all() -> None:
    for pool in list(_pools):
        pool.stop()


def shared_pool(workers: int | None) -> Pool:
    """The pool that stays warm from one call to the next. One of another size is left to finish its work and go."""
    global _shared
    if _shared is None or _shared.workers != (workers or cores()):
        _shared = Pool(workers)
    return _shared


def shared_pool_is_warm() -> bool:
    return _shared is not None and bool(_shared.pids)
