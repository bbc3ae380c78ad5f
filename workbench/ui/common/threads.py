"""Getting back to the widgets from a background thread."""

import sys
import threading
from collections.abc import Callable
from typing import Any

TURN = threading.RLock()
"""Held by whatever changes a panel. JupyterLab may deliver widget messages on a thread other than the kernel's own."""


def ipython() -> Any:
    """The shell that runs the cells, or `None`."""
    return sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None


def call_soon(callback: Callable[[], object]) -> None:
    """Run `callback` on the kernel's event loop, between two handlers; with no kernel, at once. Any thread may call."""

    def run() -> None:
        with TURN:
            callback()

    loop = getattr(getattr(ipython(), "kernel", None), "io_loop", None)
    if loop is None:
        run()
    else:
        loop.add_callback(run)
