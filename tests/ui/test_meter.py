"""The meter and the balance panel, with real workers and no browser."""

import re
import threading
import time

import psutil
import pytest

import workbench as wb
from tests.support.duels import sapper
from tests.support.widgets import live_widgets
from workbench.balance import gauge
from workbench.balance.pool import Pool
from workbench.editing.fields import set_value
from workbench.ui.common.threads import TURN
from workbench.ui.meter import page
from workbench.ui.meter.meter import Meter
from workbench.ui.meter.panel import BalancePanel

BROKEN = set_value(sapper(7), ("sides", "lrdg", "victory"), [{"points": 9}])


def show(widget, scenario):
    with TURN:
        widget.show(scenario, wb.check(scenario))


def until(widget, condition):
    """Wait for a change of the widget after which the condition holds."""
    met = threading.Event()

    def look(_change=None):
        if condition():
            met.set()

    with TURN:
        widget.observe(look)
        look()
    assert met.wait(60)
    with TURN:
        widget.unobserve(look)


def words(html):
    return re.sub(r"<[^>]*>", "", html.value)


def settled(meter, scenario):
    show(meter, scenario)
    until(meter._face, lambda: meter.reading and meter.reading.final)
    return words(meter._face)


@pytest.fixture(scope="module")
def pool():
    pool = Pool(1)
    yield pool
    pool.stop()


@pytest.fixture
def meter(pool, monkeypatch):
    meter = Meter(pool=pool, games=1500)
    yield meter
    monkeypatch.setattr(pool, "stop", lambda: None)  # the next test is spared starting a worker
    meter.close()


def test_the_meter_agrees_with_simulate_and_compare(meter):
    settled(meter, sapper(9))
    shown = settled(meter, sapper(3))
    expected = wb.compare(sapper(9), sapper(3), games=1500, workers=1)
    assert f"Raiders{expected.after.rate('lrdg')}" in shown
    assert meter.reading.change == expected.difference
    assert re.search(r"Heavily favours Raiders.*Usually 1 roundLast edit: \+[56]\d points", shown)
    assert "1,500 games by tactician bots, not by people" in shown


def test_no_figure_of_an_earlier_revision_is_ever_shown(meter):
    settled(meter, sapper(10))
    seen = []
    for defence in (9, 8, 2):
        with TURN:
            show(meter, sapper(defence))
            assert (meter.reading, "%" in words(meter._face)) == (None, False)
            if defence == 2:
                meter._face.observe(lambda _: seen.append(meter.reading.series.rate(0).value), "value")
    until(meter._face, lambda: meter.reading and meter.reading.final)
    assert min(seen) > 0.7


def test_an_undo_or_a_new_name_costs_no_games(meter, pool, monkeypatch):
    settled(meter, sapper(9))
    settled(meter, sapper(3))
    monkeypatch.setattr(pool, "submit", lambda *_: 1 / 0)
    assert re.search(r"Last edit: −[56]\d points", settled(meter, sapper(9)))
    shown = settled(meter, set_value(sapper(9), ("sides", "italy", "name"), "<i>Fort</i>"))
    assert "favours &lt;i&gt;Fort" in shown
    assert "Last edit: no effect on play" in shown


def test_errors_take_the_place_of_figures(meter):
    settled(meter, sapper(9))
    show(meter, BROKEN)
    assert "The scenario has errors" in words(meter._face)
    assert "%" not in words(meter._face)
    assert "Last 2 edits: +" in settled(meter, sapper(5))


def test_a_failure_is_shown(meter, pool, monkeypatch):
    def refuse(*_):
        raise OSError("too many processes")

    monkeypatch.setattr(pool, "submit", refuse)
    show(meter, sapper(9))
    until(meter._face, lambda: "too many processes" in meter._face.value)


def test_switching_off_and_closing_stop_the_workers():
    before = live_widgets()
    meter = Meter(pool=Pool(1), games=10**7)
    for defence, stop in enumerate((lambda: setattr(meter.switch, "value", False), meter.close), 8):
        meter.switch.value = True
        show(meter, sapper(defence))
        until(meter._face, lambda: meter.reading)
        (worker,) = map(psutil.Process, meter.pool.pids)
        stop()
        assert not worker.is_running()
    assert live_widgets() == before


class Desk:
    """The editor's part: it keeps what the panel hands over."""

    def __init__(self):
        self.applied, self.replayed, self.files = [], [], {}
        self.panel = BalancePanel(apply=self.apply, replay=self.replayed.append, download=self.files.__setitem__)

    def apply(self, scenario):
        self.applied.append(scenario)
        show(self.panel, scenario)


@pytest.fixture
def desk(pool, monkeypatch, tmp_path):
    monkeypatch.setenv("WORKBENCH_JOURNAL", str(tmp_path))
    monkeypatch.setattr(page, "Pool", lambda: pool)
    monkeypatch.setattr(pool, "stop", lambda: None)
    before, desk = live_widgets(), Desk()
    yield desk
    desk.panel.close()
    assert live_widgets() == before


def run(page):
    page.start.click()
    until(page.start, lambda: not page.start.disabled)
    return page.result


def test_a_suggestion_is_applied_only_to_the_revision_that_it_was_found_for(desk):
    tune = desk.panel.tune
    show(desk.panel, sapper(9))
    for name, box in tune.levers.items():
        box.value = name == "defence"
    (suggestion,) = run(tune).suggestions
    show(desk.panel, sapper(8))
    assert tune.choices[suggestion].disabled
    assert "earlier revision" in words(tune._note)
    show(desk.panel, sapper(9))
    tune.choices[suggestion].click()
    assert desk.applied == [sapper(6)]
    assert (tune.choices[suggestion].description, words(tune._note)) == ("Applied", "")


def test_a_refusal_is_shown_and_errors_disable_the_pages(desk):
    tune = desk.panel.tune
    show(desk.panel, sapper(9))
    for box in tune.levers.values():
        box.value = False
    assert run(tune) is None
    assert "at least one thing" in words(tune._note)
    show(desk.panel, BROKEN)
    assert tune.start.disabled


def test_the_report_opens_replays_and_saves_files(desk):
    report = desk.panel.report
    show(desk.panel, sapper(7))
    report.games.value, report.search_games.value = 100, 0
    run(report)
    for button in report._shown.children[0].children:
        button.click()
    assert [game.over for game in desk.replayed] == [True, True]
    assert desk.files["balance.html"].startswith(b"<!doctype html>")
    assert len(desk.files["balance.csv"].splitlines()) == 101


def test_a_job_can_be_stopped(desk):
    report = desk.panel.report
    show(desk.panel, sapper(7))
    report.games.value = 1_000_000
    report.start.click()
    report.stop.click()
    until(report.start, lambda: not report.start.disabled)
    assert report.result.interrupted


def test_comparing_with_the_opened_or_a_kept_revision(desk):
    compare = desk.panel.compare
    for defence in (9, 8):
        show(desk.panel, sapper(defence))
    assert run(compare).changes == ["The defence of depot is 8 instead of 9."]
    compare.keep.click()
    show(desk.panel, sapper(5))
    assert run(compare).changes == ["The defence of depot is 5 instead of 8."]


def test_a_press_holds_the_games_back_until_the_next_edit(monkeypatch):
    monkeypatch.setattr(gauge, "PAUSE_SECONDS", 3600)
    editor = wb.edit(sapper(7))
    editor._receive(None, {"press": True}, [])
    meter = editor._meter
    assert meter._gauge._paused_until > time.monotonic() + 60
    editor.scenario = sapper(6)
    until(meter._face, lambda: meter.reading is not None)
    assert meter.reading.series.match.scenario == sapper(6)
    editor.close()
