"""A game as a page that steps through it."""

import gzip
import json
import re
from base64 import b64decode

import pytest

import workbench as wb
from tests.support.returned import finished
from tests.support.twists import twisted
from workbench.cli import main
from workbench.render.board import draw_board
from workbench.render.replay import replay_page

HOSTILE = "</script><img src=x>"


def frames(page):
    return json.loads(gzip.decompress(b64decode(re.search('id="game">([^<]*)', page)[1])))["frames"]


@pytest.fixture(scope="module")
def record():
    scenario = twisted("alarm").replace(round_limit=4, title=HOSTILE)
    return finished(scenario).replace(players={"lrdg": HOSTILE}, notes=[{"move": 2, "text": HOSTILE}])


def test_each_frame_holds_the_board_and_the_log_of_its_move(record):
    page, board, game = replay_page(record), {}, wb.replay(record.replace(moves=()))
    for number, frame in enumerate(frames(page)):
        if number:
            game.play(record.moves[number - 1])
        board |= frame["board"]
        pieces = {
            key: drawn for key, drawn in board.items() if drawn and not key.startswith(("lines", "marks", "labels"))
        }
        assert pieces == draw_board(record.scenario, game.snapshot()).fragments
        assert f"Round {game.snapshot()['round']}" in frame["sides"] and frame["entry"]
    assert game.over and len(page) < 100_000
    assert HOSTILE not in page + str(frames(page)) and "&lt;/script&gt;" in frames(page)[2]["entry"]


def test_an_unfinished_game_shows_no_hand(record):
    def hands(record):
        return "".join(frame["sides"] for frame in frames(replay_page(record))).count("Hand:")

    assert hands(record.replace(moves=record.moves[:9])) == 0 < hands(record)


def test_a_record_is_exported_by_its_path_or_as_a_game(record, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    wb.save(record, "game.yaml")
    assert main(["export", "game.yaml", "one.html"]) == 0
    wb.export(wb.replay(record), "two.html")
    wb.export(record, "trois.html", language="fr")
    assert (tmp_path / "one.html").read_bytes() == (tmp_path / "two.html").read_bytes() == replay_page(record).encode()
    assert "Manche 1" in frames((tmp_path / "trois.html").read_text(encoding="utf-8"))[0]["sides"]
    assert main(["export", "game.yaml", "game.pdf"]) == 2 and "ends in .html" in capsys.readouterr().err
