"""What is open in the Special rules tab."""

from workbench.editing.questions import Answers, Recipe
from workbench.editing.recipes import RECIPES
from workbench.editing.rules import TABLES
from workbench.model.scenario import Scenario

GALLERY, RECIPE, SUMMARY, WORDS = "recipes", "recipe", "summary", "words"


class RuleDesk:
    """`page` is one of the above, or one of the `TABLES` of rules. `key` names the recipe or the rule."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self.open_page(SUMMARY if any(getattr(scenario, table) for table in TABLES) else GALLERY)

    def open_page(self, page: str, key: str = "") -> None:
        self.page, self.key = page, key
        self._given: list[Answers] = [{}]
        self._undone: list[Answers] = []
        self.keep_to(self._scenario)

    @property
    def recipe(self) -> Recipe | None:
        return RECIPES[self.key] if self.page == RECIPE else None

    @property
    def answers(self) -> Answers:
        """Those that the designer has given to the recipe."""
        return self._given[-1]

    def answer(self, question: str, value: object) -> None:
        self._given.append({**self.answers, question: value})
        self._undone = []

    @property
    def can_undo(self) -> bool:
        return len(self._given) > 1

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        if self.can_undo:
            self._undone.append(self._given.pop())

    def redo(self) -> None:
        if self.can_redo:
            self._given.append(self._undone.pop())

    def keep_to(self, scenario: Scenario) -> None:
        """Follow a rule whose id has changed, and leave one that has gone."""
        before, self._scenario = self._scenario, scenario
        if self.page in TABLES and self.key not in getattr(scenario, self.page):
            old, new = [*getattr(before, self.page)], [*getattr(scenario, self.page)]
            if self.key in old and len(old) == len(new):
                self.key = new[old.index(self.key)]
            else:
                self.page, self.key = SUMMARY, ""
