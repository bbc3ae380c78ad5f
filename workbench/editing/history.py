"""Undo and redo. Scenarios are frozen and share what did not change, so every step is kept."""

from collections.abc import Callable
from dataclasses import dataclass

from workbench.model.base import origin_of
from workbench.model.scenario import ORDERED, Scenario


def listed_orders(scenario: Scenario) -> list[list[str]]:
    """The orders that a designer sets."""
    return [[*getattr(scenario, table)] for table in ORDERED]


def same_draft(one: Scenario, other: Scenario) -> bool:
    """Whether two scenarios would be saved alike. `==` ignores some orders, comments and file names."""
    return one is other or (
        one == other
        and listed_orders(one) == listed_orders(other)
        and origin_of(one).text == origin_of(other).text
        and origin_of(one.roster).path == origin_of(other.roster).path
    )


@dataclass(frozen=True, eq=False)
class Opening:
    """One opening of a document, which is equal only to itself. Edits, saves and undo all stay within it."""

    scenario: Scenario
    """As it was opened."""


class History:
    def __init__(self, scenario: Scenario) -> None:
        self.opening = Opening(scenario)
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
        if same_draft(scenario, self.scenario):
            return False
        # In this order, the autosave's thread never finds the position past the end.
        self._steps[self._position + 1 :] = [scenario]
        self._position += 1
        return True

    def amend(self, scenario: Scenario) -> None:
        """Put a scenario in the current one's place, without making a step of it."""
        self._steps[self._position] = scenario

    def amend_all(self, change: Callable[[Scenario], Scenario]) -> None:
        self._steps = list(map(change, self._steps))

    def undo(self) -> None:
        self._position -= self.can_undo

    def redo(self) -> None:
        self._position += self.can_redo
