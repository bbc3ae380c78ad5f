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
from workbench.balance.levers import LEVERS
from workbench.balance.pool import Pool
from workbench.editing.fields import set_value
from workbench.editing.history import Opening
from workbench.ui.common.jobs import TURN
from workbench.ui.common.shell import Shell
from workbench.ui.meter import page
from workbench.ui.meter.meter import Meter
from workbench.ui.meter.panel import BalancePanel

BROKEN = set_value(sapper(7), ("sides", "lrdg", "victory"), [{"points": 9}])


OPENING = Opening(sapper(9))


def show(widget, scenario, opening=OPENING):
    with TURN:
        widget.follow(scenario, wb.check(scenario), opening)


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
    return re.sub(r"<[^>]*>", "", html)


def use(panel, key, *value):
    assert key in panel.acts, sorted(panel.acts)
    panel._handle_custom_msg({"act": key, **dict(zip(["value"], value, strict=False))}, [])


def disabled(html, key):
    return "disabled" in re.search(f'<[^>]*data-act="{key}"[^>]*>', html)[0]


def settled(meter, scenario):
    show(meter, scenario)
    until(meter, lambda: meter.reading and meter.reading.phase == "final")
    return words(meter.html)


@pytest.fixture(scope="module")
def pool():
    pool = Pool(1)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORKBENCH_TRAINING_GAMES", "4000")
        yield pool
    pool.stop()


@pytest.fixture
def meter(pool, monkeypatch):
    shell = Shell()
    meter = Meter(shell, pool=pool, games=1500)
    yield meter
    monkeypatch.setattr(pool, "stop", lambda: None)  # the next test is spared starting a worker
    meter.close()
    shell.close()
    assert shell.notice == ""


def test_the_meter_gives_a_first_look_and_then_agrees_with_assess(meter):
    faces = []
    meter.observe(lambda _: faces.append((meter.reading, meter.html)), "html")
    shown, expected = settled(meter, sapper(1)), wb.assess(sapper(1), workers=1)
    score = meter.reading.study.range()
    assert (score.value, score.low, score.high) == (expected.share, expected.low, expected.high)
    assert shown.startswith(expected.verdict) and expected.verdict == "Heavily favours Raiders"
    assert "Veteran bots, not people" in shown
    shown = settled(meter, sapper(9))
    assert re.search(r"avours Garrison.*Usually 1 roundLast edit: −[78]\d points", shown)
    assert "<b>Last edit" in meter.html
    assert "The defence of depot is " in meter.html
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
    until(meter, lambda: meter.reading and meter.reading.phase == "final")
    assert [each.games for each in meter.reading.study.veterans] == [4000] * 3
    assert "Last edit" not in words(meter.html)


def test_no_figure_of_an_earlier_revision_is_ever_shown(meter):
    settled(meter, sapper(10))
    seen = []
    for defence in (9, 8, 2):
        with TURN:
            show(meter, sapper(defence))
            assert (meter.reading, "%" in words(meter.html)) == (None, False)
            if defence == 2:
                meter.observe(lambda _: seen.append(meter.reading.study.first_look.rate(0).value), "html")
    until(meter, lambda: meter.reading and meter.reading.phase == "final")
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
    assert "The scenario has errors" in words(meter.html)
    assert "%" not in words(meter.html)
    assert "Last 2 edits: +" in settled(meter, sapper(5))


def test_a_failure_is_shown(meter, pool, monkeypatch):
    def refuse(*_):
        raise OSError("too many processes")

    monkeypatch.setattr(pool, "submit", refuse)
    show(meter, sapper(9))
    until(meter, lambda: "too many processes" in meter.html)


def test_switching_off_and_closing_stop_the_workers():
    before = live_widgets()
    shell = Shell()
    meter = Meter(shell, pool=Pool(1), games=10**7)
    shell.children += (meter,)
    for defence, stop in enumerate((lambda: use(meter, "switch_meter", False), shell.close), 8):
        meter.switch_meter(True)
        show(meter, sapper(defence))
        until(meter, lambda: meter.reading)
        (worker,) = map(psutil.Process, meter.pool.pids)
        stop()
        assert not worker.is_running()
    assert live_widgets() == before


class Owner:
    """The editor's part: it keeps what the panel hands over."""

    def __init__(self):
        self.applied, self.replayed, self.files = [], [], {}
        self.shell = Shell()
        self.shell.download = self.files.__setitem__
        self.panel = BalancePanel(self.shell, apply=self.apply, replay=self.replayed.append)
        self.shell.children += (self.panel,)

    def apply(self, scenario):
        self.applied.append(scenario)
        show(self.panel, scenario)


@pytest.fixture
def owner(pool, monkeypatch, tmp_path):
    monkeypatch.setenv("WORKBENCH_JOURNAL", str(tmp_path))
    monkeypatch.setattr(page, "Pool", lambda: pool)
    monkeypatch.setattr(pool, "stop", lambda: None)
    before, owner = live_widgets(), Owner()
    yield owner
    owner.shell.close()
    assert owner.shell.notice == ""
    assert live_widgets() == before


def run(panel, name, *, stop=False):
    use(panel, f"turn_to {name}")
    with TURN:
        use(panel, f"start {name}")
        if stop:
            use(panel, "stop")
    until(panel, lambda: not disabled(panel.controls, f"start {name}"))
    return getattr(panel, name).result


def only_lever(panel, chosen):
    for name in LEVERS:
        use(panel, f"set lever {name}", name == chosen)


def test_a_suggestion_is_applied_only_to_the_revision_that_it_was_found_for(owner):
    panel = owner.panel
    show(panel, sapper(9))
    only_lever(panel, "defence")
    assert len(run(panel, "tune").suggestions) == 1
    show(panel, sapper(8))
    assert disabled(panel.result, "apply 1") and "earlier revision" in panel.controls
    use(panel, "apply 1")
    show(panel, sapper(9))
    assert owner.applied == []
    use(panel, "apply 1")
    assert owner.applied == [sapper(6)]
    assert "Applied" in panel.result and "wb-trouble" not in panel.controls


def test_a_refusal_is_shown_and_errors_disable_the_pages(owner):
    panel = owner.panel
    show(panel, sapper(9))
    only_lever(panel, None)
    assert run(panel, "tune") is None
    assert "at least one thing" in words(panel.controls)
    show(panel, BROKEN)
    assert disabled(panel.controls, "start tune")


def test_the_report_opens_replays_and_saves_files(owner):
    panel = owner.panel
    show(panel, sapper(7))
    use(panel, "turn_to report")
    use(panel, "set games", 3)  # which is under the least
    use(panel, "set search_games", 0)
    run(panel, "report")
    for key in panel.regions["result"].acts:
        use(panel, key)
    assert [game.over for game in owner.replayed] == [True, True]
    assert owner.files["balance.html"].startswith(b"<!doctype html>")
    assert len(owner.files["balance.csv"].splitlines()) == 101


def test_a_job_can_be_stopped(owner):
    show(owner.panel, sapper(7))
    use(owner.panel, "turn_to report")
    use(owner.panel, "set games", 1_000_000)
    assert run(owner.panel, "report", stop=True).interrupted


def test_comparing_with_the_opened_or_a_kept_revision(owner):
    for defence in (9, 8):
        show(owner.panel, sapper(defence))
    assert run(owner.panel, "compare").changes == ["The defence of depot is 8 instead of 9."]
    use(owner.panel, "keep")
    show(owner.panel, sapper(5))
    assert run(owner.panel, "compare").changes == ["The defence of depot is 5 instead of 8."]


def test_the_scenario_as_opened_outlasts_a_save_and_an_undo(tmp_path):
    wb.save(sapper(9), tmp_path / "sapper.yaml")
    editor = wb.edit(tmp_path / "sapper.yaml", meter=False)
    for defence in (8, 7):
        editor.scenario = set_value(editor.scenario, ("structures", "depot", "defence"), defence)
    editor.save()
    editor.undo()
    assert (editor.scenario, editor._balance.compare.reference) == (sapper(8), sapper(9))
    editor.close()


def test_a_result_does_not_stay_up_under_another_scenario(owner):
    show(owner.panel, sapper(9))
    assert run(owner.panel, "compare") is not None
    show(owner.panel, sapper(5), Opening(sapper(5)))
    compare = owner.panel.compare
    assert (compare.result, owner.panel.result, compare.reference) == (None, "", sapper(5))


def test_the_tuning_page_offers_only_what_tuning_takes(owner):
    panel = owner.panel
    show(panel, sapper(9, rounds=3).replace(round_limit=8))
    use(panel, "set aim_at_length", True)
    use(panel, "set most_edits", 1)
    only_lever(panel, "initiative")
    assert re.search('data-act="set length"[^>]* value="8"', panel.controls)
    assert "no single edit" in " ".join(run(panel, "tune").summary)


def test_a_press_holds_the_games_back_until_the_next_edit(monkeypatch):
    monkeypatch.setattr(gauge, "PAUSE_SECONDS", 3600)
    editor = wb.edit(sapper(7))
    editor._receive({"press": True})
    meter = editor._meter
    assert meter._gauge._paused_until > time.monotonic() + 60
    editor.scenario = sapper(6)
    until(meter, lambda: meter.reading is not None)
    assert meter.reading.study.scenario == sapper(6)
    editor.close()
