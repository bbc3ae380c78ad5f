"""Wherever users give a scenario, its path or its bundled name will do."""

import os
from importlib import import_module

from workbench.model.scenario import Scenario
from workbench.text.errors import WorkbenchError
from workbench.text.messages import msg

GivenScenario = Scenario | str | os.PathLike[str]


def as_scenario(given: GivenScenario) -> Scenario:
    if isinstance(given, Scenario):
        return given
    if isinstance(given, str | os.PathLike):
        scenario: Scenario = import_module("workbench.files.documents").load(given)  # Files lie above this layer.
        return scenario
    raise WorkbenchError(msg("This needs a scenario, its file's name in quotes, or a name from wb.bundled()."))
