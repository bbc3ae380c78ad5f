"""The balance meter: whom the scenario favours, as it is being edited."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from workbench.balance import claims, verdict, wording
from workbench.balance.gauge import GAMES, Gauge, Reading
from workbench.balance.people import People
from workbench.balance.pool import BACKGROUND, Pool
from workbench.balance.statistics import excludes, points_span, points_words, rate_words
from workbench.balance.study import Study
from workbench.balance.verdict import INTERVALS_NOTE
from workbench.checks.report import Report
from workbench.editing.history import Opening
from workbench.engine.codes import NONE
from workbench.game import mode
from workbench.model.scenario import Scenario
from workbench.render.figures import figure, range_bar, stylesheet, win_bar
from workbench.render.markup import Markup
from workbench.render.people import people_lines
from workbench.text.messages import msg, plural, tr, word
from workbench.ui.common.jobs import Job
from workbench.ui.common.markup import act, h, join
from workbench.ui.common.panel import Panel
from workbench.ui.common.shell import Shell
from workbench.ui.meter.page import HAS_ERRORS, text, tick

MOST_CHANGES = 6


def _change(reading: Reading, edits: int) -> Markup:
    """`edits` is more than one if the revisions between had errors."""
    since = plural("Last edit", "Last {n} edits", edits)
    if reading.same_play:
        return h("div.wb-line.wb-change", tr("{since}: no effect on play", since=since))
    if reading.change is None:
        return h("div.wb-line.wb-change", "\u00a0")
    if not reading.by_veterans:
        since = msg("{since}, at first look", since=since)
    side, change = verdict.name_of(reading.study.scenario, 0), points_words(reading.change)
    if excludes(reading.change):
        words = tr("{since}: {change} for {side}", since=since, change=change, side=side)
        return h("div.wb-line.wb-change", h("b" if reading.by_veterans else "span", words), title=_tip(reading, words))
    words = tr("{since}: no clear effect ({span} points)", since=since, span=points_span(reading.change)[0])
    return h("div.wb-line.wb-change", words, title=_tip(reading, f"{word(side)} {change}"))


def _tip(reading: Reading, effect: str) -> str:
    return "\n".join([effect, *map(word, reading.edited[:MOST_CHANGES]), *["…"] * (len(reading.edited) > MOST_CHANGES)])


def _first_look(reading: Reading) -> tuple[Markup, Markup, str]:
    """It names no favourite: its games are still coming in, or the veterans' are to come."""
    series = reading.study.first_look
    title = tr("{games} by tactician bots, which learn nothing.", games=wording.games(series.games))
    if reading.phase == "looking" or reading.work is None:
        work = tr("Tacticians are playing…") if reading.phase == "looking" else tr("Veterans are practising…")
    else:
        work = tr("{stage}… {done}", stage=reading.work[0], done=wording.percent(reading.work[1]))
    return h("div.wb-head", tr("First look, by tacticians"), title=title), win_bar(series), work


def _verdict(study: Study) -> tuple[Markup, Markup, str]:
    head = h("div.wb-head", claims.headline_of(study), title="\n".join(map(word, claims.findings(study))))
    if study.scenario.special_rules:
        played = tr("Veteran bots, without the rules in words; range in brackets")
    else:
        played = tr("Veteran bots, not people; range in brackets")
    return head, range_bar(study.scenario, study.range()), played


def _figures(reading: Reading, edits: int, people: People | None) -> Markup:
    study, final = reading.study, reading.phase == "final"
    series = study.usual if final else study.first_look
    head, bar, played = _verdict(study) if final else _first_look(reading)
    notes = [claims.method(study) if final else INTERVALS_NOTE, *verdict.cautions(study.scenario)]
    if mode.is_slow():
        played, notes = tr("Slow engine, so no veterans. The Balance tab has the cure."), [mode.slow_notice(), *notes]
    length = tr("Usually {length}", length=verdict.usual_length(series))
    return join(
        head,
        bar,
        h("div.wb-line", tr("Draws"), " ", figure(rate_words(series.rate(NONE))), " · ", length),
        _change(reading, edits),
        h("div.wb-line.wb-faint", played, title="\n".join(map(word, notes))),
        people and people_lines(people, study if final else None),
    )


class Meter(Panel):
    """`reading` is None unless it is about the scenario that was last followed."""

    # It is the balance panel's too.
    _css = stylesheet() + Path(__file__).with_name("meter.css").read_text(encoding="utf-8")

    def __init__(
        self,
        shell: Shell,
        *,
        on: bool = True,
        pool: Pool | None = None,
        games: int = GAMES,
        people: Callable[[], People | None] = lambda: None,
    ) -> None:
        # The editor, the browser and Jupyter all come before the meter's games.
        self.pool = pool or Pool(niceness=BACKGROUND)
        self.reading: Reading | None = None
        self._people = people
        self._shell, self._on, self._gauge = shell, on, Gauge(self.pool, games)
        self._scenario: Scenario | None = None
        self._opening: Opening | None = None
        self._sound = False
        self._previous: Scenario | None = None
        """The last revision without errors before this one, which was `_edits` edits ago."""
        self._edits = 0
        self._job: Job | None = None
        self._failure: Exception | None = None
        super().__init__(partial(shell.perform, draw=self.draw), "wb-meter")

    def follow(self, scenario: Scenario, report: Report, opening: Opening) -> None:
        """The figures of an earlier revision go at once, and the games start in the background."""
        if scenario != self._scenario or opening is not self._opening:
            if self._sound or opening is not self._opening:
                self._previous, self._edits = self._scenario if opening is self._opening else None, 0
            self._scenario, self._sound, self._edits, self._opening = scenario, report.ok, self._edits + 1, opening
            self._restart()
        self.draw()

    def stand_aside(self) -> None:
        """The designer has begun a gesture."""
        self._gauge.pause()

    def switch_meter(self, on: bool) -> None:
        self._on = on
        self._restart()
        if not on:
            self._gauge.rest()

    def _restart(self) -> None:
        if self._job:
            self._job.cancel()
        self.reading = self._job = self._failure = None
        if self._on and self._sound and self._scenario is not None:
            self._gauge.wake()
            self._job = self._shell.start(partial(self._measure, self._scenario, self._previous), self._fail, self.draw)

    def _measure(self, scenario: Scenario, previous: Scenario | None, job: Job) -> None:
        self._gauge.measure(scenario, previous, job.stop, partial(job.hand_over, self._take))

    def _take(self, reading: Reading) -> None:
        self.reading = reading

    def _fail(self, error: Exception) -> None:
        self.reading, self._failure = None, error

    def draw(self) -> None:
        state: str
        if self.reading is not None:
            state, body = self.reading.phase, _figures(self.reading, self._edits, self._people())
        else:
            state, title, words = self._excuse()
            bar = state == "waiting" and h("div.wb-bar.wb-unplayed")
            body = join(h("div.wb-head", title), bar, h("div.wb-faint", words))
        tip = tr("Let bots play in the background after each edit")
        switch = tick(tr("Meter"), self._on, act(self.switch_meter), style="wb-switch", title=tip)
        self.show(html=join(text(h("div", body, data_meter=state)), switch))

    def _excuse(self) -> tuple[str, str, str]:
        """Why there is no figure."""
        if not self._on:
            return "off", tr("The balance meter is off"), tr("Switch it on to see whom each edit favours.")
        if self._failure is not None:
            return "failed", tr("The games could not be played"), str(self._failure) or type(self._failure).__name__
        if not self._sound:
            return "errors", tr("No balance figure yet"), word(HAS_ERRORS)
        return "waiting", tr("Measuring the balance…"), tr("Bots are playing this revision.")

    def close(self) -> None:
        if self.comm is not None:
            self.switch_meter(False)
        super().close()
