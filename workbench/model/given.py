"""Wherever users give a scenario, its path or its bundled name will do."""

import os
from collections.abc import Callable

from workbench.model.scenario import Scenario
from workbench.text.errors import WorkbenchError
from workbench.text.messages import msg

GivenScenario = Scenario | str | os.PathLike[str]
Loader = Callable[[str | os.PathLike[str]], Scenario]
_loader: Loader


def load_scenarios_with(loader: Loader) -> None:
    """Say how a name or a path is read. Models do no I/O, so `workbench.files` lends them this."""
    global _loader
    _loader = loader


def as_scenario(given: GivenScenario) -> Scenario:
    if isinstance(given, Scenario):
        return given
    if isinstance(given, str | os.PathLike):
        return _loader(given)
    raise WorkbenchError(msg("This needs a scenario, its file's name in quotes, or a name from wb.bundled()."))
