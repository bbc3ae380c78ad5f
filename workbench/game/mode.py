"""Whether the engine runs compiled, and what it costs the user if not."""

import sys
from functools import cache
from typing import Literal

from workbench import native
from workbench.engine import playing
from workbench.text.messages import Message, msg


def engine_mode() -> Literal["compiled", "interpreted"]:
    return "interpreted" if str(playing.__file__).endswith(".py") else "compiled"


def is_slow() -> bool:
    """Whether it is interpreted though the user did not ask for that. The meter and the tuner then do less."""
    return engine_mode() == "interpreted" and not native.source_wanted()


def cure() -> Message:
    if not (native.PACKAGE.parent / "run.py").is_file():
        return msg("For full speed, install the workbench again while online.")
    command = f"{'py' if sys.platform == 'win32' else 'python3'} run.py compile"
    return msg('For full speed, run "{command}" in the workbench\'s folder, then start it again.', command=command)


def slow_notice() -> Message:
    notice = msg(
        "The engine is running interpreted. Games are the same, but bots, proofs and balance figures take "
        "some 50 times as long. {cure}",
        cure=cure(),
    )
    if native.REASON.is_file():
        return msg("{notice} Why it did not compile is in {file}", notice=notice, file=str(native.REASON))
    return notice


@cache
def mention_slow_engine() -> None:
    """Once, on standard error."""
    if is_slow():
        print(slow_notice(), file=sys.stderr)
