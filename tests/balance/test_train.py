"""`wb.train`: it learns, the same anywhere, and is kept."""

import json
import os
import pickle
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import workbench as wb
from tests.support import ROOT
from tests.support.duels import sapper
from tests.support.exploit import back_door
from tests.support.generated import generated, grown
from workbench.balance import training
from workbench.balance.crew import Crew, StoppedError
from workbench.balance.training import Training, finish
from workbench.bots import cache
from workbench.editing.fields import set_value

HERE = {"workers": 1, "progress": False}


@pytest.fixture
def forget(monkeypatch, tmp_path):
    """Empties the cache on disk, now and whenever it is called."""
    folders = (tmp_path / f"veterans-{number}" for number in range(100))

    def forget():
        monkeypatch.setenv("WORKBENCH_VETERANS", str(next(folders)))

    forget()
    return forget


def score(scenario, bot, games=400):
    """Against the tactician, over both seats, on seeds that training never plays."""
    seats = [
        wb.simulate(scenario, games=games, bots=bots, seed=77, **HERE)
        for bots in ((bot, "tactician"), ("tactician", bot))
    ]
    return (seats[0].rate("lrdg").value + seats[1].rate("italy").value) / 2


@pytest.mark.slow
def test_practice_makes_it_stronger_than_the_tactician(raid):
    untrained, trained = (wb.train(raid, games=games, **HERE) for games in (1, 2500))
    assert score(raid, untrained) < 0.55
    assert score(raid, trained) > 0.6


def test_a_side_that_cannot_win_does_not_learn_to_play_at_random(raid):
    hopeless = set_value(raid.replace(round_limit=2, at_limit="italy"), ("sides", "lrdg", "victory"), [{"points": 50}])
    untrained, trained = (wb.train(hopeless, games=games, **HERE) for games in (1, 2000))
    alike = []
    for seed in range(15):
        game = wb.Game(hopeless, seed=seed)
        while not game.over:
            move = game.suggest(untrained)
            alike += [game.suggest(trained) == move] * (game.to_move == "lrdg")
            game.play(move)
    assert sum(alike) > 0.8 * len(alike)


def test_the_result_is_the_same_on_any_workers_and_differs_by_seed(raid, forget):
    raid = raid.replace(round_limit=3)
    alone = wb.train(raid, games=300, **HERE)
    forget()
    assert wb.train(raid, games=300, workers=2, progress=False) == alone
    forget()
    with ThreadPoolExecutor(3) as threads:
        assert wb.train(raid, games=300, executor=threads, progress=False) == alone
    assert wb.train(raid, games=300, seed=2, **HERE) != alone
    assert (alone.games, alone.interrupted, pickle.loads(pickle.dumps(alone))) == (300, False, alone)


@pytest.mark.slow
def test_compiled_or_not_a_seed_gives_the_same_veteran_and_the_same_games(tmp_path):
    script = """
import workbench as wb
from tests.support.generated import generated
from tests.support.generated_rules import ruled
from workbench.bots.matches import Match, Runner
from workbench.bots.veteran import Veterans
for seed, make in ((1, generated), (3, ruled)):
    scenario = make(seed).replace(round_limit=3)
    veteran = wb.train(scenario, games=140, seed=2**61, workers=1, progress=False)
    bots = veteran, Veterans((veteran,), searching=True)
    print(veteran._digest, Runner(Match(scenario, bots, 24)).record(seed).moves)
"""

    def printed(interpreted):
        settings = {"WORKBENCH_INTERPRETED": interpreted, "PYTHONHASHSEED": interpreted}
        settings["WORKBENCH_VETERANS"] = str(tmp_path / interpreted)
        command = [sys.executable, "-c", script]
        return subprocess.run(command, env=os.environ | settings, cwd=ROOT, capture_output=True, check=True).stdout

    assert printed("1") == printed("0")


def test_it_is_kept_as_plain_data_by_what_bears_on_play(raid, forget, monkeypatch):
    veteran = wb.train(raid, games=64, **HERE)
    (file,) = cache.folder().iterdir()
    assert json.loads(file.read_text(encoding="utf-8"))["games"] == 64
    monkeypatch.setattr(training, "practise", lambda *_: 1 / 0)
    assert wb.train(raid.replace(title="Another title"), games=64, **HERE) == veteran
    with pytest.raises(ZeroDivisionError):
        wb.train(set_value(raid, ("structures", "fuel", "defence"), 3), games=64, **HERE)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[: len(text) // 2],
        lambda text: "[]",
        lambda text: text.replace('"judgement": "', '"judgement": "AAAA'),
        lambda text: json.dumps(json.loads(text) | {"critic": json.loads(text)["judgement"]}),
    ],
)
def test_a_spoilt_file_is_made_again(forget, spoil):
    veteran = wb.train(sapper(7), games=64, **HERE)
    (file,) = cache.folder().iterdir()
    text = file.read_text(encoding="utf-8")
    file.write_text(spoil(text), encoding="utf-8")
    assert wb.train(sapper(7), games=64, **HERE) == veteran
    assert file.read_text(encoding="utf-8") == text


def test_a_folder_that_cannot_be_written_stops_nothing(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("WORKBENCH_VETERANS", str(tmp_path / "file"))
    assert wb.train(sapper(7), games=10, **HERE).games == 10


def test_the_folder_keeps_to_its_size_and_to_its_own_files(forget, monkeypatch):
    wb.train(sapper(7), games=64, **HERE)
    (old,) = cache.folder().iterdir()
    os.utime(old, (0, 0))
    (cache.folder() / "notes.json").write_text("mine" * 10_000, encoding="utf-8")
    monkeypatch.setattr(cache, "MOST_BYTES", old.stat().st_size * 1.5)
    wb.train(sapper(8), games=64, **HERE)
    assert not old.exists()
    assert len(list(cache.folder().iterdir())) == 2


def test_it_goes_on_from_the_last_revision_even_when_a_tile_is_added(monkeypatch):
    monkeypatch.setenv(training.SETTING, "2800")
    before = wb.train(back_door(steps=2), **HERE)
    # This id comes first, so it changes the number of every other tile.
    edited = set_value(back_door(steps=2), ("tiles", "a"), {"at": (6, 0)})
    assert wb.train(edited, start=before, **HERE).games == 2800 + 200
    warm, cold = (wb.train(edited, games=1, start=start, **HERE) for start in (before, None))
    rates = [wb.simulate(edited, games=300, bots=(bot, "tactician"), **HERE).rate("lrdg") for bot in (warm, cold)]
    assert rates[0].low > 0.5 > rates[1].high


def test_an_interrupt_returns_what_was_learnt_and_keeps_nothing(raid, forget, monkeypatch):
    calls, practise = [], training.practise

    def interrupted(*arguments):
        calls.append(arguments)
        if len(calls) == training.COPIES + 2:
            raise KeyboardInterrupt
        return practise(*arguments)

    monkeypatch.setattr(training, "practise", interrupted)
    veteran = wb.train(raid, games=1000, **HERE)
    assert (veteran.interrupted, veteran.games) == (True, training.COPIES * training.SHORTEST_TURN)
    assert not cache.folder().exists()
    assert wb.simulate(raid, games=2, bots=veteran, **HERE).games == 2


def test_a_training_that_is_stopped_and_taken_up_again_ends_the_same(raid, forget):
    raid = raid.replace(round_limit=3)
    whole = wb.train(raid, games=600, **HERE)
    forget()
    stop, again = threading.Event(), Training(raid, 1, games=600)
    with pytest.raises(StoppedError):
        finish([again], Crew(1, stop=stop, watch=lambda _, done, __: done > 500 and stop.set()))
    assert 0 < again.played < 600
    assert finish([again], Crew(1)) == (whole,)


def test_any_scenario_can_be_learnt_and_a_veteran_plays_any_other(raid):
    for seed, scenario in enumerate([grown(raid, 220), *map(generated, range(25))]):
        veteran = wb.train(scenario, games=24, **HERE)
        for played in (scenario, generated(seed + 1)):
            assert wb.simulate(played, games=1, bots=veteran, **HERE).game(0).over


def test_the_name_means_the_usual_training(raid):
    by_name, trained = (wb.simulate(raid, games=20, bots=bot, **HERE) for bot in ("veteran", wb.train(raid, **HERE)))
    assert list(by_name.rows()) == list(trained.rows())
    assert by_name.bots == trained.bots == ("veteran", "veteran")


@pytest.mark.parametrize(
    ("options", "cause"), [({"games": 0}, '"games" takes'), ({"start": "veteran"}, '"start" takes')]
)
def test_bad_options_are_refused(options, cause):
    with pytest.raises(wb.WorkbenchError, match=cause):
        wb.train(sapper(7), **options)


def test_a_bad_setting_is_refused(monkeypatch):
    monkeypatch.setenv(training.SETTING, "many")
    with pytest.raises(wb.WorkbenchError, match="is a number of games"):
        wb.train(sapper(7))
