"""`tune` on an interpreted engine, where one veteran's training would outlast a whole search at full speed."""

import random
from typing import Any

from workbench.balance.crew import Crew
from workbench.balance.racing import PARENTS, Race, Variant
from workbench.balance.series import Series
from workbench.bots.matches import Match

ROUGH_OPTIONS: dict[str, Any] = {"tolerance": 0.1, "alternatives": 1, "search_games": 0}
"""These replace the defaults, but nothing that the user chose."""


class RoughVariant(Variant):
    """Tacticians play it, so there is nothing to practise."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.trial, self.fresh_veterans = Series(Match(self.scenario), self.trial.seed), (self.veteran,)

    def practise(self, crew: Crew) -> None:
        self.practised = True

    def train_afresh(self, count: int, crew: Crew) -> None:
        pass


class RoughRace(Race):
    variant = RoughVariant
    heats, final, singles, field, finalists = (15, 40, 100), 200, 48, 18, 3

    def run(self, most_edits: int, wanted: int) -> None:
        # Only some can be tried, and those should not all be of the first kind.
        self.edits = random.Random(self.seed).sample(self.edits, len(self.edits))
        super().run(most_edits, wanted)

    def _work(self, wanted: int) -> float:
        raced = len(self.heats) * self.heats[0] * (min(len(self.edits), self.singles) + self.field)
        return raced + 2 * PARENTS * self.final + 2 * wanted * self.target.games_to_confirm()
