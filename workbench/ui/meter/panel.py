"""The editor's balance panel: tune, report and compare."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets

from workbench.balance.comparison import GAMES, VETERANS, Comparison, compared
from workbench.balance.crew import Crew
from workbench.balance.experiments import SEARCH_GAMES
from workbench.balance.gauge import SEED
from workbench.balance.lessons import Lesson
from workbench.balance.report import BalanceReport, reported
from workbench.balance.series import Series
from workbench.bots.matches import Match
from workbench.checks.report import Report, check
from workbench.editing.history import Opening
from workbench.game.game import Game
from workbench.model.scenario import Scenario
from workbench.render.balance import comparison_html, rows_csv
from workbench.render.balance_report import EXAMPLES, example_words, report_html, report_page
from workbench.render.figures import sheet
from workbench.text.messages import msg, tr
from workbench.ui.common.lifetime import close_tree
from workbench.ui.meter.page import Page, row
from workbench.ui.meter.styles import styles
from workbench.ui.meter.tune_page import TunePage

Download = Callable[[str, bytes], object]

_OPENED = msg("with the scenario as you opened it")
_FIRST_SOUND = msg("with its first revision without errors")
_KEPT = msg("with the revision that you kept")


class ReportPage(Page[BalanceReport]):
    def __init__(self, replay: Callable[[Game], object], download: Download) -> None:
        self._replay, self._download = replay, download
        self.games = ipywidgets.BoundedIntText(2000, min=100, max=1_000_000, step=100).add_class("wb-games")
        self.search_games = ipywidgets.BoundedIntText(SEARCH_GAMES, min=0, max=10_000).add_class("wb-search-games")
        super().__init__([self.games, self.search_games])

    def job(self, scenario: Scenario) -> Callable[[Crew], BalanceReport]:
        series = Series(Match(scenario, VETERANS, tallies=True), SEED)
        return partial(reported, series, self.games.value, None, self.search_games.value)

    def translate(self) -> None:
        self.start.description = tr("Make the report")
        self.games.description = tr("Games")
        self.search_games.description = tr("Games by the search bot, which is slow")
        super().translate()

    def present(self, result: BalanceReport) -> list[ipywidgets.Widget]:
        buttons = [
            self.button(
                f"wb-watch-{kind}",
                partial(self._replay, game),
                description=str(EXAMPLES[kind]),
                tooltip=example_words(result, kind),
                icon="play",
            )
            for kind, game in result.replays.items()
        ]
        for number, lesson in enumerate(result.assessment.lessons, 1):
            label = tr("Lesson {n}", n=number)
            watch = partial(self._watch, lesson)
            buttons.append(self.button("wb-watch-lesson", watch, description=label, tooltip=lesson.text, icon="play"))
        files: dict[str, tuple[str, Callable[[], bytes]]] = {
            "html": (tr("Save the report"), lambda: report_page(result).encode()),
            "csv": (tr("Save the games as CSV"), lambda: rows_csv(result.simulation, local=True).encode()),
        }
        for suffix, (label, content) in files.items():
            save = partial(self._save, f"balance.{suffix}", content)
            buttons.append(self.button(f"wb-save-{suffix}", save, description=label, icon="download"))
        return [row(*buttons), ipywidgets.HTML(report_html(result, in_editor=True))]

    def _watch(self, lesson: Lesson) -> None:
        self._replay(lesson.game)

    def _save(self, name: str, content: Callable[[], bytes]) -> None:
        self._download(name, content())


class ComparePage(Page[Comparison]):
    def __init__(self) -> None:
        self.reference: Scenario | None = None
        """The first revision without errors, until the user keeps another."""
        self._origin = _OPENED
        self._words = ipywidgets.HTML()
        self.keep = self.button("wb-keep", self._keep)
        super().__init__([self._words, self.keep])

    def reopen(self, opening: Opening) -> None:
        sound = check(opening.scenario).ok
        self.reference, self._origin = (opening.scenario, _OPENED) if sound else (None, _FIRST_SOUND)
        super().reopen(opening)

    def show(self, scenario: Scenario, sound: bool) -> None:
        if self.reference is None and sound:
            self.reference = scenario
        super().show(scenario, sound)

    def _keep(self) -> None:
        if self._sound:
            self.reference, self._origin = self.scenario, _KEPT
            self.refresh()

    def job(self, scenario: Scenario) -> Callable[[Crew], Comparison]:
        before, after = (Series(Match(each, VETERANS), SEED) for each in (self.reference or scenario, scenario))
        return partial(compared, before, after, GAMES)

    def translate(self) -> None:
        self.start.description = tr("Compare")
        self.keep.description = tr("Keep this revision to compare with")
        super().translate()

    def refresh(self) -> None:
        super().refresh()
        self.keep.disabled = not self._sound
        self._words.value = sheet(self._origin, styled=False)

    def present(self, result: Comparison) -> list[ipywidgets.Widget]:
        return [ipywidgets.HTML(comparison_html(result, styled=False))]


class BalancePanel(ipywidgets.VBox):  # type: ignore[misc]
    """`apply` makes a scenario the editor's next revision, `replay` opens a game, and `download` saves a file."""

    def __init__(
        self, *, apply: Callable[[Scenario], object], replay: Callable[[Game], object], download: Download
    ) -> None:
        self.tune, self.report, self.compare = TunePage(apply), ReportPage(replay, download), ComparePage()
        self._pages: dict[str, Page[Any]] = {"tune": self.tune, "report": self.report, "compare": self.compare}
        self._opening: Opening | None = None
        self._tabs = {name: ipywidgets.Button().add_class(f"wb-open-{name}") for name in self._pages}
        for name, tab in self._tabs.items():
            tab.on_click(lambda _, name=name: self.turn_to(name))
            self._pages[name].add_class(f"wb-page-{name}")
        super().__init__([styles(), row(*self._tabs.values()).add_class("wb-balance-tabs"), *self._pages.values()])
        self.add_class("wb-balance-panel")
        self.turn_to("tune")
        self.translate()

    def turn_to(self, chosen: str) -> None:
        for name, page in self._pages.items():
            page.layout.display = None if name == chosen else "none"
            (self._tabs[name].add_class if name == chosen else self._tabs[name].remove_class)("wb-chosen")

    def show(self, scenario: Scenario, report: Report, opening: Opening) -> None:
        for page in self._pages.values():
            if opening is not self._opening:
                page.reopen(opening)
            page.show(scenario, report.ok)
        self._opening = opening

    def translate(self) -> None:
        names = {"tune": tr("Even it out"), "report": tr("Balance report"), "compare": tr("Compare revisions")}
        for name, page in self._pages.items():
            self._tabs[name].description = names[name]
            page.translate()

    def close(self) -> None:
        if self.comm is not None:
            super().close()
            close_tree(self)
