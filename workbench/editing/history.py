"""Undo and redo. Scenarios are frozen and share what did not change, so every step is kept."""

from workbench.model.scenario import Scenario


class History:
    def __init__(self, scenario: Scenario) -> None:
        self._steps = [scenario]
        self._position = 0

    @property
    def scenario(self) -> Scenario:
        return self._steps[self._position]

    @property
    def can_undo(self) -> bool:
        return self._position > 0

    @property
    def can_redo(self) -> bool:
        return self._position < len(self._steps) - 1

    def record(self, scenario: Scenario) -> bool:
        """Make a scenario the current one, and say whether that changed anything. What was undone is dropped."""
        if scenario == self.scenario and list(scenario.sides) == list(self.scenario.sides):
            return False
        self._position += 1
        self._steps[self._position :] = [scenario]
        return True

    def undo(self) -> None:
        self._position -= self.can_undo

    def redo(self) -> None:
        self._position += self.can_redo
