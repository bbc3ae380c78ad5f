"""Whether the engine runs compiled, and what it costs the user if not."""

import sys
from functools import cache
from typing import Literal

from workbench import native
from workbench.engine import playing
from workbench.text.messages import tr


def engine_mode() -> Literal["compiled", "interpreted"]:
    return "interpreted" if str(playing.__file__).endswith(".py") else "compiled"


@cache
def mention_slow_engine() -> None:
    """Say once, on standard error, that the engine is interpreted, unless the user asked for that."""
    if engine_mode() == "interpreted" and not native.source_wanted():
        notice = tr(
            "The engine is running interpreted. Games are the same, but bots, proofs and balance figures take "
            "some 50 times as long. For full speed, install a C compiler, then install the workbench again."
        )
        print(notice, file=sys.stderr)
