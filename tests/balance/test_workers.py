import errno
import json
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import BrokenExecutor, Executor, ThreadPoolExecutor

import psutil
import pytest

import workbench as wb
from tests.support import CASES, ROOT
from workbench.balance.crew import Crew, StoppedError
from workbench.balance.pool import BACKGROUND, Pool, shared_pool
from workbench.balance.series import Series
from workbench.bots.matches import Match
from workbench.cli import main

posix = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")

LOOPBACK = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "worker_dashboard_address": "127.0.0.1:0"}
ENDLESS = """
import json, signal, sys, workbench as wb
from workbench.balance import options, pool

# Tests that a shell runs in the background inherit an ignored SIGINT.
signal.signal(signal.SIGINT, signal.default_int_handler)

class Announcing(options._ProgressBar):
    told = False
    def __call__(self, stage, done, total):
        if done and not self.told:
            self.told = True
            print(json.dumps(pool.shared_pool(2).pids), flush=True)

options._ProgressBar = Announcing
result = wb.simulate(wb.load(sys.argv[1]), games=10**7, workers=2)
print(json.dumps([result.interrupted, result.games, len(list(result.rows()))]), flush=True)
input()
"""


@pytest.fixture
def pool():
    pool = Pool(2)
    yield pool
    pool.stop()


@pytest.fixture
def endless():
    """A script in the middle of a batch, and its workers."""
    command = [sys.executable, "-c", ENDLESS, CASES / "raid.yaml"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, cwd=ROOT, text=True, start_new_session=True, **pipes) as script:
        try:
            yield script, [psutil.Process(pid) for pid in json.loads(script.stdout.readline())]
        finally:
            script.kill()


def serial(scenario, games):
    series = Series(Match(scenario), 1)
    Crew(1).play([(series, games)])
    return list(series)


@posix
def test_a_killed_worker_loses_no_game(raid, pool):
    killed = []

    def kill_one(_stage, done, _total):
        if done and not killed:
            killed.append(pool.pids[0])
            os.kill(killed[0], signal.SIGKILL)

    series = Series(Match(raid), 1)
    Crew(executor=pool, watch=kill_one, batch_seconds=0.01).play([(series, 500)])
    assert killed[0] not in pool.pids
    assert list(series) == serial(raid, 500)


@pytest.mark.slow
def test_a_bot_that_kills_every_worker_ends_in_a_refusal(raid):
    class Fatal:
        def choose(self, view, moves):
            os._exit(1)

    with pytest.raises(wb.WorkbenchError, match="keep dying"):
        wb.simulate(raid, games=4, bots=Fatal(), workers=2)
    assert shared_pool(2).pids == []


def test_a_broken_executor_is_replaced_by_local_workers(raid):
    class Broken(Executor):
        def submit(self, *_):
            raise BrokenExecutor

    with pytest.warns(UserWarning, match="broke down"):
        result = wb.simulate(raid, games=30, executor=Broken())
    assert list(result.rows()) == list(wb.simulate(raid, games=30, workers=1).rows())


@posix
def test_an_interrupt_keeps_the_games_and_leaves_no_worker(endless):
    script, workers = endless
    os.killpg(script.pid, signal.SIGINT)  # as Ctrl+C and Jupyter's stop button do
    interrupted, games, rows = json.loads(script.stdout.readline())
    assert interrupted
    assert 0 < games == rows < 10**7
    assert len(workers) == 2
    assert not any(worker.is_running() for worker in workers)
    assert script.communicate("\n")[1] == ""


@posix
def test_workers_do_not_outlive_a_killed_parent(endless):
    script, workers = endless
    script.kill()
    script.communicate(timeout=40)  # the pipes stay open for as long as a worker holds them
    assert all(not each.is_running() or each.status() == psutil.STATUS_ZOMBIE for each in workers)


def test_a_stopped_series_is_finished_later_without_gaps_or_repeats(raid, pool):
    stop, series = threading.Event(), Series(Match(raid), 1)
    with pytest.raises(StoppedError):
        Crew(executor=pool, stop=stop, watch=lambda _, done, __: done and stop.set()).play([(series, 400)])
    assert 0 < series.games < 400
    Crew(executor=pool).play([(series, 400)])
    assert list(series) == serial(raid, 400)
    loaded = pool.submit(eval, "list(__import__('sys').modules)").result()
    assert not {"ipywidgets", "anywidget", "matplotlib", "tqdm", "pandas"} & set(loaded)


@pytest.mark.slow
def test_a_dask_cluster_gives_the_serial_result(raid, capsys, monkeypatch, tmp_path):
    from distributed import Client, LocalCluster

    expected = wb.simulate(raid, games=600, workers=1)
    alone = wb.train(raid, games=300, workers=1)
    with LocalCluster(n_workers=2, threads_per_worker=2, **LOOPBACK) as cluster:
        with Client(cluster) as client:
            assert list(wb.simulate(raid, games=600, executor=client).rows()) == list(expected.rows())
            monkeypatch.setenv("WORKBENCH_VETERANS", str(tmp_path))
            assert wb.train(raid, games=300, executor=client) == alone
        words = ["--games", "600", "--scheduler", cluster.scheduler_address, "--json"]
        assert main(["simulate", os.fspath(CASES / "raid.yaml"), *words]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert (printed["wins"], printed["decisions"]) == (expected.wins, expected.decisions)


@pytest.mark.slow
def test_no_game_is_lost_when_the_dask_scheduler_goes_away(raid):
    from distributed import Client, LocalCluster

    series = Series(Match(raid), 1)
    with LocalCluster(n_workers=1, **LOOPBACK) as cluster, Client(cluster, timeout=2) as client:

        def end_it(_stage, done, _total):
            if done and cluster.scheduler.status.name == "running":
                cluster.sync(cluster.scheduler.close)

        with pytest.warns(UserWarning, match="broke down"):
            Crew(executor=client, watch=end_it, batch_seconds=0.02).play([(series, 1500)])
    assert list(series) == serial(raid, 1500)


def test_nor_when_an_executor_cancels_its_tasks_or_is_shut_down(raid):
    series = Series(Match(raid), 1)
    with ThreadPoolExecutor(1) as threads, pytest.warns(UserWarning, match="broke down"):

        def end_it(_stage, done, _total):
            if done:
                threads.shutdown(wait=False, cancel_futures=True)

        Crew(executor=threads, watch=end_it, batch_seconds=0.01).play([(series, 500)])
    assert list(series) == serial(raid, 500)


def test_workers_that_cannot_start_are_refused_in_words(raid, pool, monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("loky.ProcessPoolExecutor", full)
    with pytest.raises(wb.WorkbenchError, match=r"could not be started\. The disk is full\."):
        wb.simulate(raid, executor=pool)


def test_the_command_says_when_dask_is_missing(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert main(["simulate", os.fspath(CASES / "raid.yaml"), "--scheduler", "unused"]) == 2
    assert "undaunted-workbench[dask]" in capsys.readouterr().err


@pytest.mark.parametrize("background", [False, True])
def test_workers_give_way_but_are_never_left_to_starve(background):
    pool = Pool(1, niceness=BACKGROUND) if background else Pool(1)
    try:
        worker = psutil.Process(pool.submit(os.getpid).result())
        if sys.platform == "win32":
            assert worker.nice() == psutil.BELOW_NORMAL_PRIORITY_CLASS
        else:
            assert worker.nice() == min(19, psutil.Process().nice() + (10 if background else 5))
        if sys.platform == "linux":
            assert os.sched_getscheduler(worker.pid) != os.SCHED_IDLE
    finally:
        pool.stop()
