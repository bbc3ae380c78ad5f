import csv
import json
import os
import pickle
import random
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import workbench as wb
from tests.support import CASES
from workbench.cli import main


class Moody:
    """Takes its chance from the global generator and remembers every game, as a bot typed in a hurry does."""

    name = "moody"

    def __init__(self):
        self.seen = 0

    def choose(self, view, moves):
        self.seen += 1
        return moves[(random.randrange(len(moves)) + self.seen) % len(moves)]


@pytest.fixture(scope="module")
def batch(raid):
    return wb.simulate(raid, games=200, seed=7, workers=1)


def test_counts_agree_with_the_rows(batch):
    rows = list(batch.rows())
    assert [row["game"] for row in rows] == list(range(200))
    assert batch.wins == {side: sum(row["winner"] == side for row in rows) for side in ("lrdg", "italy")}
    assert batch.draws == 200 - sum(batch.wins.values()) == batch.rate("draw").count
    assert batch.decisions == sum(row["decisions"] for row in rows)
    assert batch.rounds.value == pytest.approx(sum(row["rounds"] for row in rows) / 200)
    assert len({row["seed"] for row in rows}) == 200


def test_any_game_comes_back_as_a_record(batch):
    for row in list(batch.rows())[::67]:
        game = batch.game(row["game"])
        assert (game.over, game.winner, game.seed) == (True, row["winner"], row["seed"])
        assert (game.snapshot()["round"], len(game.moves)) == (row["rounds"], row["decisions"])
    assert batch.record(0).players == {"lrdg": "bot:tactician", "italy": "bot:tactician"}
    for missing in (200, -1, "first"):
        with pytest.raises(wb.WorkbenchError, match="has no game"):
            batch.record(missing)


def test_results_depend_on_the_seed_alone(raid, batch):
    assert list(wb.simulate(raid, games=200, seed=7, workers=2).rows()) == list(batch.rows())
    with ThreadPoolExecutor(3) as threads:
        assert list(wb.simulate(raid, games=200, seed=7, executor=threads).rows()) == list(batch.rows())
    assert list(wb.simulate(raid, games=20, seed=7).rows()) == list(batch.rows())[:20]
    other = {row["seed"] for row in wb.simulate(raid, games=20, seed=8, workers=1).rows()}
    assert not other & {row["seed"] for row in batch.rows()}


def test_a_bot_from_a_cell_plays_the_same_in_workers(raid):
    cell = {"random": random, "__name__": "__main__"}
    exec("class Mine:\n def choose(self, view, moves): return random.choice(moves)", cell)
    short = raid.replace(round_limit=4)
    here, there = (wb.simulate(short, games=6, bots=(cell["Mine"](), "random"), workers=n) for n in (1, 2))
    assert list(here.rows()) == list(there.rows())
    assert here.bots == ("Mine", "random")


def test_a_bot_with_a_memory_starts_each_game_afresh(raid):
    state = random.getstate()
    batch = wb.simulate(raid.replace(round_limit=4), games=5, bots=(Moody(), "random"), workers=1)
    assert [len(batch.record(game).moves) for game in range(5)] == [row["decisions"] for row in batch.rows()]
    assert random.getstate() == state


def test_a_bot_that_cannot_travel_is_told_to_stay_here(raid):
    bot = Moody()
    bot.lock = threading.Lock()
    with pytest.raises(wb.WorkbenchError, match="workers=1"):
        wb.simulate(raid, games=2, bots=bot, workers=2)
    assert wb.simulate(raid.replace(round_limit=2), games=2, bots=bot, workers=1).games == 2


def test_the_first_bot_plays_the_first_side(raid):
    ahead, behind = (
        wb.simulate(raid, games=100, bots=bots, workers=1).wins["lrdg"]
        for bots in (("tactician", "random"), ("random", "tactician"))
    )
    assert ahead > behind + 30


def test_a_game_is_played_on_from_where_it_stands(batch):
    game = batch.game(next(row["game"] for row in batch.rows() if row["winner"]))
    with pytest.raises(wb.WorkbenchError, match="is over"):
        wb.simulate(game)
    game.undo()
    before = game.snapshot()
    onwards = wb.simulate(game, games=20, workers=1)
    assert min(row["rounds"] for row in onwards.rows()) == before["round"]
    assert onwards.game(3).moves[: len(game.moves)] == game.moves
    assert game.snapshot() == before


def test_one_small_row_is_kept_for_each_game(raid):
    few, many = (wb.simulate(raid.replace(round_limit=1), games=n, bots="random", workers=1) for n in (1000, 11000))
    assert len(pickle.dumps(many)) - len(pickle.dumps(few)) < 20 * 10_000


def test_rows_as_a_frame_and_as_csv(batch, tmp_path):
    frame = batch.to_frame()
    assert (frame.winner == "italy").sum() == batch.wins["italy"]
    batch.save(tmp_path / "games.csv")
    with (tmp_path / "games.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [int(row["rounds"]) for row in csv.DictReader(file)] == list(frame.rounds)
    with pytest.raises(wb.WorkbenchError, match=r"\.html"):
        batch.save(tmp_path / "games.pdf")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"games": 0}, '"games" takes a whole number'),
        ({"games": 2.5}, '"games" takes a whole number'),
        ({"games": True}, '"games" takes a whole number'),
        ({"workers": 0}, '"workers" takes a whole number'),
        ({"budget": -1}, '"budget" takes a whole number'),
        ({"seed": "one"}, "A seed is a whole number"),
        ({"bots": ("tactican", "random")}, 'Did you mean "tactician"'),
        ({"bots": ("random",) * 3}, "Name two bots"),
        ({"executor": "dask"}, "An executor is"),
    ],
)
def test_bad_options_are_refused(raid, options, cause):
    with pytest.raises(wb.WorkbenchError, match=cause):
        wb.simulate(raid, **options)


def test_the_command_prints_the_promised_json(batch, capsys):
    words = ["--games", "200", "--bots", "tactician", "tactician", "--seed", "7", "--workers", "1", "--json"]
    assert main(["simulate", os.fspath(CASES / "raid.yaml"), *words]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert [printed[key] for key in ("games", "wins", "draws", "decisions")] == [
        200,
        batch.wins,
        batch.draws,
        batch.decisions,
    ]
    assert printed["seconds"] > 0


def test_the_command_names_its_bots_and_mentions_errors(capsys):
    assert (
        main(["simulate", os.fspath(CASES / "firing-range.yaml"), "--games", "20", "--bots", "random", "tactician"])
        == 0
    )
    out, err = capsys.readouterr()
    assert "the random bot as Long Range Desert Group and the tactician bot as Italian army" in out
    assert "Bots are not people" in out
    assert "goal-unreachable" in err
