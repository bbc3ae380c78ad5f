"""The editor's balance panel: tune, report, compare, and people's games."""

from collections.abc import Callable
from functools import partial
from typing import Any

from workbench.balance.comparison import GAMES, VETERANS, Comparison, compared
from workbench.balance.crew import Crew
from workbench.balance.experiments import SEARCH_GAMES
from workbench.balance.gauge import SEED
from workbench.balance.report import BalanceReport
from workbench.balance.series import Series
from workbench.balance.simulation import reported
from workbench.bots.matches import Match
from workbench.checks.report import Report, check
from workbench.editing.history import Opening
from workbench.game.game import Game
from workbench.model.record import Record
from workbench.model.scenario import Scenario
from workbench.render.balance import comparison_html, rows_csv
from workbench.render.balance_report import EXAMPLES, example_words, report_html, report_page
from workbench.text.language import current_language
from workbench.text.messages import msg
from workbench.ui.common.markup import Html, Step, act, join, region
from workbench.ui.common.panel import Panel
from workbench.ui.common.shell import Shell
from workbench.ui.meter.page import Page, button, row, text
from workbench.ui.meter.people_page import PeoplePage
from workbench.ui.meter.tune_page import TunePage

_OPENED = msg("with the scenario as you opened it")
_FIRST_SOUND = msg("with its first revision without errors")
_KEPT = msg("with the revision that you kept")


class ReportPage(Page[BalanceReport]):
    name, title, start_label = "report", msg("Balance report"), msg("Make the report")

    def __init__(self, shell: Shell, draw: Step, replay: Callable[[Game], object]) -> None:
        super().__init__(shell, draw, {"games": 2000, "search_games": SEARCH_GAMES})
        self._replay = replay
        self._drawn: tuple[BalanceReport, str, Html] | None = None

    def controls(self, start: Html) -> Html:
        games = self.number("games", msg("Games"), 100, 1_000_000, step=100)
        return row(start, games, self.number("search_games", msg("Games by the search bot, which is slow"), 0, 10_000))

    def job(self) -> Callable[[Crew], BalanceReport]:
        series = Series(Match(self.scenario, VETERANS, tallies=True), SEED)
        return partial(reported, series, self.values["games"], None, self.values["search_games"])

    def present(self, result: BalanceReport) -> Html:
        """Its charts are slow to draw, so that is done once for each language."""
        if not self._drawn or self._drawn[0] is not result or self._drawn[1] != current_language():
            html = join(self._buttons(result), report_html(result, in_editor=True))
            self._drawn = result, current_language(), html
        return self._drawn[2]

    def _buttons(self, result: BalanceReport) -> Html:
        def watch(kind: str) -> None:
            self._replay(result.replays[kind])

        def watch_lesson(number: int) -> None:
            self._replay(result.assessment.lessons[number - 1].game)

        def save(suffix: str) -> None:
            content = report_page(result) if suffix == "html" else rows_csv(result.simulation, local=True)
            self._shell.download(f"balance.{suffix}", content.encode())

        return row(
            (
                button(EXAMPLES[kind], act(watch, kind), sign="play", title=example_words(result, kind))
                for kind in result.replays
            ),
            (
                button(msg("Lesson {n}", n=number), act(watch_lesson, number), sign="play", title=lesson.text)
                for number, lesson in enumerate(result.assessment.lessons, 1)
            ),
            button(msg("Save the report"), act(save, "html"), sign="download"),
            button(msg("Save the games as CSV"), act(save, "csv"), sign="download"),
        )


class ComparePage(Page[Comparison]):
    name, title, start_label = "compare", msg("Compare revisions"), msg("Compare")
    reference: Scenario | None = None
    """The first revision without errors, until the user keeps another."""
    _origin = _OPENED

    def reopen(self, opening: Opening) -> None:
        sound = check(opening.scenario).ok
        self.reference, self._origin = (opening.scenario, _OPENED) if sound else (None, _FIRST_SOUND)
        super().reopen(opening)

    def follow(self, scenario: Scenario, sound: bool) -> None:
        if self.reference is None and sound:
            self.reference = scenario
        super().follow(scenario, sound)

    def _keep(self) -> None:
        if self.sound:
            self.reference, self._origin = self.scenario, _KEPT

    def controls(self, start: Html) -> Html:
        keep = button(msg("Keep this revision to compare with"), act(self._keep), disabled=not self.sound)
        return row(start, text(self._origin), keep)

    def job(self) -> Callable[[Crew], Comparison]:
        both = self.reference or self.scenario, self.scenario
        before, after = (Series(Match(each, VETERANS), SEED) for each in both)
        return partial(compared, before, after, GAMES)

    def present(self, result: Comparison) -> Html:
        return Html(comparison_html(result, styled=False))


class BalancePanel(Panel):
    """`apply` makes a scenario the editor's next revision, and `replay` opens a game.

    `on_people` is called when the journal has been read again.
    """

    def __init__(
        self,
        shell: Shell,
        *,
        apply: Callable[[Scenario], object],
        replay: Callable[[Game | Record], object],
        on_people: Step = lambda: None,
    ) -> None:
        self.tune, self.report = TunePage(shell, self.draw, apply), ReportPage(shell, self.draw, replay)
        self.compare = ComparePage(shell, self.draw, {})
        self.people, self._on_people = PeoplePage(shell, self._draw_people, replay), on_people
        self._pages: list[Page[Any]] = [self.tune, self.report, self.compare, self.people]
        self._page = self._pages[0]
        self._opening: Opening | None = None
        frame = join(map(region, ("tabs", "controls", "result")))
        super().__init__(
            lambda step: shell.perform(partial(self._on_page, step), self.draw), "wb-balance-panel", frame=frame
        )

    def _on_page(self, step: Step) -> None:
        try:
            step()
        except Exception as error:
            self._page.fail(error)

    def _draw_people(self) -> None:
        self.draw()
        self._on_people()

    def _turn_to(self, page: Page[Any], _name: str) -> None:
        self._page = page

    def follow(self, scenario: Scenario, report: Report, opening: Opening) -> None:
        for page in self._pages:
            if opening is not self._opening:
                page.reopen(opening)
            page.follow(scenario, report.ok)
        self._opening = opening
        self.draw()

    def draw(self) -> None:
        tabs = (
            button(each.title, act(self._turn_to, each, each.name), aria_current=each is self._page)
            for each in self._pages
        )
        self.show(tabs=row(tabs), **self._page.regions())

    def close(self) -> None:
        for page in self._pages:
            if page.running:
                page.running[0].cancel()
                page.running[1].stop()
        super().close()
