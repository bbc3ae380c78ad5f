"""Work in the background, and the way back from it to the widgets."""

import sys
import threading
from collections.abc import Callable
from contextvars import copy_context
from functools import partial
from typing import Any

from workbench.ui.common.markup import Step

TURN = threading.RLock()
"""Held by whatever changes a panel. JupyterLab may deliver widget messages on a thread other than the kernel's own."""


def ipython() -> Any:
    """The shell that runs the cells, or `None`."""
    return sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None


def call_soon(step: Step) -> None:
    """Run a step on the kernel's event loop, between two handlers; with no kernel, at once. Any thread may call."""

    def run() -> None:
        with TURN:
            step()

    loop = getattr(getattr(ipython(), "kernel", None), "io_loop", None)
    if loop is None:
        run()
    else:
        loop.add_callback(run)


class Job:
    """Calls `work` with itself, on a thread of its own and in the caller's language.

    The work changes nothing on screen but through `hand_over`. `perform` runs each step that is handed over.
    If the work raises, the last step is a call of `fail`.
    """

    def __init__(
        self, work: Callable[["Job"], object], perform: Callable[[Step], object], fail: Callable[[Exception], object]
    ) -> None:
        self.stop = threading.Event()
        """Asks the work to end. What it has found so far is still handed over."""
        self._perform, self._cancelled = perform, False
        self.thread = threading.Thread(target=copy_context().run, args=(self._run, work, fail), daemon=True)
        self.thread.start()

    def _run(self, work: Callable[["Job"], object], fail: Callable[[Exception], object]) -> None:
        try:
            work(self)
        except Exception as error:
            self.hand_over(fail, error)

    def hand_over(self, take: Callable[..., object], *results: object) -> None:
        """Have `take` called between two of the user's actions, unless the job has been cancelled by then."""
        call_soon(lambda: self._cancelled or self._perform(partial(take, *results)))

    def cancel(self) -> None:
        self._cancelled = True
        self.stop.set()
