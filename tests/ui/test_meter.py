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
from workbench.editing.history import Opening
from workbench.ui.common.threads import TURN
from workbench.ui.meter import page
from workbench.ui.meter.meter import Meter
from workbench.ui.meter.panel import BalancePanel

BROKEN = set_value(sapper(7), ("sides", "lrdg", "victory"), [{"points": 9}])


OPENING = Opening(sapper(9))


def show(widget, scenario, opening=OPENING):
    with TURN:
        widget.show(scenario, wb.check(scenario), opening)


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
    until(meter._face, lambda: meter.reading and meter.reading.phase == "final")
    return words(meter._face)


@pytest.fixture(scope="module")
def pool():
    pool = Pool(1)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORKBENCH_TRAINING_GAMES", "4000")
        yield pool
    pool.stop()


@pytest.fixture
def meter(pool, monkeypatch):
    meter = Meter(pool=pool, games=1500)
    yield meter
    monkeypatch.setattr(pool, "stop", lambda: None)  # the next test is spared starting a worker
    meter.close()


def test_the_meter_gives_a_first_look_and_then_agrees_with_assess(meter):
    faces = []
    meter._face.observe(lambda _: faces.append((meter.reading, meter._face.value)), "value")
    shown, expected = settled(meter, sapper(1)), wb.assess(sapper(1), workers=1)
    score = meter.reading.study.range()
    assert (score.value, score.low, score.high) == (expected.share, expected.low, expected.high)
    assert shown.startswith(expected.verdict) and expected.verdict == "Heavily favours Raiders"
    assert "Veteran bots, not people" in shown
    shown = settled(meter, sapper(9))
    assert re.search(r"avours Garrison.*Usually 1 roundLast edit: −[78]\d points", shown)
    assert "<b>Last edit" in meter._face.value
    interim = [(reading, face) for reading, face in faces if reading and reading.phase != "final"]
    assert any("Last edit, at first look: −" in face for _, face in interim)
    for reading, face in interim:
        assert "First look, by tacticians" in face
        assert "avours" not in face and "<b>Last" not in face
        assert reading.change is None or reading.study.first_look.games == 1500


def test_its_veterans_go_on_from_the_last_revision_of_the_same_opening(meter):
    settled(meter, sapper(9))
    settled(meter, sapper(8))
    assert [each.games for each in meter.reading.study.veterans] == [4000 + 4000 // 14] * 3
    show(meter, sapper(4), Opening(sapper(4)))
    until(meter._face, lambda: meter.reading and meter.reading.phase == "final")
    assert [each.games for each in meter.reading.study.veterans] == [4000] * 3
    assert "Last edit" not in words(meter._face)


def test_no_figure_of_an_earlier_revision_is_ever_shown(meter):
    settled(meter, sapper(10))
    seen = []
    for defence in (9, 8, 2):
        with TURN:
            show(meter, sapper(defence))
            assert (meter.reading, "%" in words(meter._face)) == (None, False)
            if defence == 2:
                meter._face.observe(lambda _: seen.append(meter.reading.study.first_look.rate(0).value), "value")
    until(meter._face, lambda: meter.reading and meter.reading.phase == "final")
    assert min(seen) > 0.7


def test_an_undo_or_a_new_name_costs_no_games(meter, pool, monkeypatch):
    settled(meter, sapper(9))
    settled(meter, sapper(3))
    monkeypatch.setattr(pool, "submit", lambda *_: 1 / 0)
    assert re.search(r"Last edit: −[56]\d points", settled(meter, sapper(9)))
    shown = settled(meter, set_value(sapper(9), ("sides", "italy", "name"), "<i>Fort</i>"))
    assert "avours &lt;i&gt;Fort" in shown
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


def test_the_scenario_as_opened_outlasts_a_save_and_an_undo(tmp_path):
    wb.save(sapper(9), tmp_path / "sapper.yaml")
    editor = wb.edit(tmp_path / "sapper.yaml", meter=False)
    for defence in (8, 7):
        editor.scenario = set_value(editor.scenario, ("structures", "depot", "defence"), defence)
    editor.save()
    editor.undo()
    assert (editor.scenario, editor._balance.compare.reference) == (sapper(8), sapper(9))
    editor.close()


def test_a_result_does_not_stay_up_under_another_scenario(desk):
    show(desk.panel, sapper(9))
    assert run(desk.panel.compare) is not None
    show(desk.panel, sapper(5), Opening(sapper(5)))
    compare = desk.panel.compare
    assert (compare.result, compare._shown.children, compare.reference) == (None, (), sapper(5))


def test_the_tuning_page_offers_only_what_tuning_takes(desk):
    tune = desk.panel.tune
    show(desk.panel, sapper(9, rounds=3).replace(round_limit=8))
    tune.aim_at_length.value, tune.most_edits.value = True, 1
    for name, box in tune.levers.items():
        box.value = name == "initiative"
    assert tune.rounds.value == 8
    assert "no single edit" in " ".join(run(tune).summary)


def test_a_press_holds_the_games_back_until_the_next_edit(monkeypatch):
    monkeypatch.setattr(gauge, "PAUSE_SECONDS", 3600)
    editor = wb.edit(sapper(7))
    editor._receive(None, {"press": True}, [])
    meter = editor._meter
    assert meter._gauge._paused_until > time.monotonic() + 60
    editor.scenario = sapper(6)
    until(meter._face, lambda: meter.reading is not None)
    assert meter.reading.study.scenario == sapper(6)
    editor.close()
