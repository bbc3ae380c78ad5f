"""The page that looks for edits, and applies them."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets

from workbench.balance.crew import Crew
from workbench.balance.levers import LEVERS
from workbench.balance.tuning import MOST_EDITS, Request, Suggestion, Tuning, tuned
from workbench.model.base import origin_of, with_origin
from workbench.model.limits import ROUNDS
from workbench.model.names import side_name
from workbench.model.scenario import Scenario
from workbench.render.figures import small_print
from workbench.render.markup import h
from workbench.render.tuning import offer_html
from workbench.text.messages import tr
from workbench.ui.meter.page import Page, row, text


class TunePage(Page[Tuning]):
    def __init__(self, apply: Callable[[Scenario], object]) -> None:
        self._apply = apply
        self.target = ipywidgets.BoundedIntText(50, min=5, max=95).add_class("wb-target")
        self.aim_at_length = ipywidgets.Checkbox(False, indent=False)
        self.rounds = ipywidgets.BoundedIntText(10, min=1, max=ROUNDS, disabled=True)
        self.aim_at_length.observe(lambda change: setattr(self.rounds, "disabled", not change.new), "value")
        self.most_edits = ipywidgets.BoundedIntText(Request.max_edits, min=1, max=MOST_EDITS).add_class("wb-most-edits")
        self.levers = {name: ipywidgets.Checkbox(True, indent=False).add_class(f"wb-lever-{name}") for name in LEVERS}
        self._may_change = ipywidgets.Label()
        self.choices: dict[Suggestion, Any] = {}
        """The button that applies each suggestion."""
        super().__init__(
            [self.target, self.most_edits, row(self.aim_at_length, self.rounds)],
            row(self._may_change, *self.levers.values()).add_class("wb-levers"),
        )

    def job(self, scenario: Scenario) -> Callable[[Crew], Tuning]:
        request = Request(
            target=self.target.value / 100,
            rounds=self.rounds.value if self.aim_at_length.value else None,
            change=[name for name, box in self.levers.items() if box.value],
            max_edits=self.most_edits.value,
        )
        return partial(tuned, scenario, request)

    def translate(self) -> None:
        self.start.description = tr("Find the smallest edits")
        self.aim_at_length.description = tr("Aim for a mean length in rounds")
        self.most_edits.description = tr("Most edits")
        self._may_change.value = tr("What may change:")
        for name, box in self.levers.items():
            box.description = str(LEVERS[name])
        self.choices = {}
        super().translate()

    def present(self, result: Tuning) -> list[ipywidgets.Widget]:
        offers = []
        for title, suggestion in result._offers():
            self.choices[suggestion] = button = self.button("wb-apply", partial(self._choose, suggestion))
            offers.append(ipywidgets.HBox([text(offer_html(title, suggestion)), button]).add_class("wb-choice"))
        return [text(h("p.wb-lead", " ".join(result.summary))), *offers, text(small_print(result._method()))]

    def is_current(self) -> bool:
        """With one option applied, another can take its place."""
        return super().is_current() or any(each.scenario == self.scenario for each in self.choices)

    def refresh(self) -> None:
        super().refresh()
        if self.scenario is not None and self.scenario.sides:
            side = side_name(self.scenario, next(iter(self.scenario.sides)))
            self.target.description = tr("Share of wins for {side}, in %", side=side)
            self.rounds.max = self.scenario.round_limit
        for suggestion, button in self.choices.items():
            applied = suggestion.scenario == self.scenario
            button.description = tr("Applied") if applied else tr("Apply")
            button.button_style = "" if applied else "primary"
            # Once applied it stays enabled, or it would lose the focus, and Ctrl+Z would miss the editor.
            button.disabled = not self.is_current()

    def _choose(self, suggestion: Suggestion) -> None:
        if self.scenario is not None and self.scenario != suggestion.scenario and self.is_current():
            # The scenario may have been saved under another name since the search began.
            here = suggestion.scenario.replace(roster=self.scenario.roster)
            self._apply(with_origin(here, origin_of(self.scenario)))
