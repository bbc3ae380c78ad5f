"""An engine that did not compile: the meter and the tuner say so, with the cure, and do less."""

import pytest

import workbench as wb
from tests.support.duels import sapper
from tests.ui.test_meter import show, until, words
from workbench import native
from workbench.balance import gauge
from workbench.balance.pool import Pool
from workbench.game import mode
from workbench.ui.common.shell import Shell
from workbench.ui.meter.meter import Meter
from workbench.ui.meter.panel import BalancePanel

CURE = "run.py compile"


@pytest.fixture(autouse=True)
def slow(monkeypatch, tmp_path):
    monkeypatch.setattr(mode, "engine_mode", lambda: "interpreted")
    monkeypatch.setattr(native, "source_wanted", lambda: False)
    monkeypatch.setattr(native, "REASON", tmp_path / "compiled.log")
    monkeypatch.setattr("workbench.balance.training.Training.__init__", None)  # no veteran may be trained
    mode.mention_slow_engine.cache_clear()


def test_the_notice_gives_the_cure_and_the_reason_unless_it_was_asked_for(monkeypatch, tmp_path):
    assert CURE in str(mode.slow_notice()) and "compiled.log" not in str(mode.slow_notice())
    native.REASON.touch()
    assert str(native.REASON) in str(mode.slow_notice())
    monkeypatch.setattr(native, "PACKAGE", tmp_path / "site-packages" / "workbench")
    assert "install the workbench again" in str(mode.slow_notice())
    monkeypatch.setattr(native, "source_wanted", lambda: True)
    assert not mode.is_slow()


def test_the_meter_stops_after_a_short_first_look_and_the_balance_tab_has_the_cure():
    shell = Shell()
    meter, panel = Meter(shell, pool=Pool(1)), BalancePanel(shell, apply=print, replay=print)
    try:
        for defence in (2, 9):
            show(meter, sapper(defence))
            until(meter, lambda: meter.reading and meter.reading.phase == "rough")
        assert meter.reading.study.first_look.games == gauge.ROUGH_GAMES < gauge.GAMES / 10
        assert "Slow engine" in words(meter.html) and "Last edit, at first look: −" in words(meter.html)
        assert "avours" not in words(meter.html)
        show(panel, sapper(9))
        assert CURE in str(panel.get_state())
    finally:
        for each in (meter, panel, shell):
            each.close()


def test_the_tuner_searches_roughly_and_says_so(capsys):
    found = wb.tune(sapper(9), change=["defence"], workers=1, progress=False)
    (only,) = found.suggestions
    assert only.scenario.structures["depot"].defence == 6
    assert 0.4 <= only.share.low < only.share.high <= 0.6
    assert found.games < 5000
    assert CURE in capsys.readouterr().err and CURE in found.summary[-1]
    assert "between tacticians" in str(found) and "veteran" not in str(found)


def test_the_tuner_keeps_a_tolerance_that_was_chosen():
    (only,) = wb.tune(sapper(9), change=["defence"], tolerance=0.05, workers=1, progress=False).suggestions
    assert 0.45 <= only.share.low < only.share.high <= 0.55
