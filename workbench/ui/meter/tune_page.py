"""The page that looks for edits, and applies them."""

from collections.abc import Callable
from functools import partial

from workbench.balance.crew import Crew
from workbench.balance.levers import LEVERS
from workbench.balance.tuning import MOST_EDITS, Request, Suggestion, Tuning, tuned
from workbench.model.base import origin_of, with_origin
from workbench.model.names import side_name
from workbench.model.scenario import Scenario
from workbench.render.balance import offer_html
from workbench.render.figures import small_print
from workbench.text.messages import msg
from workbench.ui.common.markup import Act, Html, Step, h, join
from workbench.ui.common.shell import Shell
from workbench.ui.meter.page import Page, button, row, text


class TunePage(Page[Tuning]):
    name, title, start_label = "tune", msg("Even it out"), msg("Find the smallest edits")

    def __init__(self, shell: Shell, draw: Step, apply: Callable[[Scenario], object]) -> None:
        values = {"target": 50, "most_edits": Request.max_edits, "aim_at_length": False, "length": 10}
        super().__init__(shell, draw, values | {f"lever {name}": True for name in LEVERS})
        self._apply = apply

    def controls(self, start: Html) -> Html:
        side = next((side_name(self.scenario, each) for each in self.scenario.sides), None)
        length = self.number("length", None, 1, self.scenario.round_limit, disabled=not self.values["aim_at_length"])
        levers = (self.tick(f"lever {name}", label) for name, label in LEVERS.items())
        return join(
            row(
                start,
                self.number("target", side and msg("Share of wins for {side}, in %", side=side), 5, 95),
                self.number("most_edits", msg("Most edits"), 1, MOST_EDITS),
                row(self.tick("aim_at_length", msg("Aim for a mean length in rounds")), length),
            ),
            h("div.wb-row.wb-levers", h("span", msg("What may change:")), levers),
        )

    def job(self) -> Callable[[Crew], Tuning]:
        values = self.values
        request = Request(
            target=values["target"] / 100,
            rounds=min(values["length"], self.scenario.round_limit) if values["aim_at_length"] else None,
            change=[name for name in LEVERS if values[f"lever {name}"]],
            max_edits=values["most_edits"],
        )
        return partial(tuned, self.scenario, request)

    def present(self, result: Tuning) -> Html:
        offers = (self._offer(number, *each) for number, each in enumerate(result._offers(), 1))
        return join(text(h("p.wb-lead", " ".join(result.summary))), offers, text(small_print(result._method())))

    def _offer(self, number: int, title: object, suggestion: Suggestion) -> Html:
        applied, does = suggestion.scenario == self.scenario, Act(f"apply {number}", partial(self._choose, suggestion))
        # Once applied it stays enabled, or it would lose the focus, and Ctrl+Z would miss the editor.
        use = button(
            msg("Applied") if applied else msg("Apply"), does, main=not applied, disabled=not self.is_current()
        )
        return h("div.wb-choice", text(offer_html(title, suggestion)), use)

    def is_current(self) -> bool:
        """With one option applied, another can take its place."""
        offers = self.result._offers() if self.result else []
        return super().is_current() or any(each.scenario == self.scenario for _, each in offers)

    def _choose(self, suggestion: Suggestion) -> None:
        if self.scenario != suggestion.scenario and self.is_current():
            # The scenario may have been saved under another name since the search began.
            here = suggestion.scenario.replace(roster=self.scenario.roster)
            self._apply(with_origin(here, origin_of(self.scenario)))
