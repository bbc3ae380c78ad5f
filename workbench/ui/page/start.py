"""Where a page's Python begins."""

import json
import pickle
from collections.abc import Callable
from pathlib import Path

from workbench.ui.page import stand_ins

CARGO = Path(__file__).parents[3]
"""The folder of the files that the export adds to the source."""


def start() -> Callable[[str], str]:
    """Returns what answers the page's messages, in JSON."""
    about = json.loads((CARGO / "about.json").read_bytes())
    stand_ins.install(about["left_out"])
    from workbench.ui.page.app import Page

    def unpacked(name: str) -> object:
        return pickle.loads((CARGO / name).read_bytes())

    page = Page(unpacked, about["revision"], about["stem"])
    return lambda message: json.dumps(page.receive(json.loads(message)), ensure_ascii=False)
