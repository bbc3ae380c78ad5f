"""A game that is sent back, as a file or as a code."""

import json
import textwrap
import zlib

import pytest

import workbench as wb
from tests.support.twists import TWISTS, twisted
from workbench.files.returned import read_code, read_returned
from workbench.game.returning import returned_code, returned_text
from workbench.game.skimming import revision_of
from workbench.text.envelope import LONGEST, codes_in, unwrap, wrap

ANSWERS = {"side": "lrdg", "fair": 2, "fun": 5, "unclear": 'La « fuite » <b>?</b> 🙂\n"no"'}


def played(scenario):
    game = wb.Game(scenario, seed=3)
    for _ in range(8):
        game.play(game.legal_moves()[0])
    return game.record().replace(players={"lrdg": "Zoé", "italy": "bot:veteran"}, answers=[ANSWERS])


@pytest.fixture(scope="module")
def record(firing_range):
    return played(firing_range)


@pytest.mark.parametrize("twist", list(TWISTS)[::3])
def test_a_game_comes_back_the_same_and_of_the_same_revision(twist):
    sent = played(twisted(twist))
    back = read_code(returned_code(sent))
    assert back == sent and revision_of(back.scenario) == revision_of(sent.scenario)


def test_the_file_is_an_ordinary_record(record, tmp_path):
    (tmp_path / "game.json").write_text(returned_text(record), encoding="utf-8")
    assert wb.replay(tmp_path / "game.json").moves == list(record.moves)
    assert read_returned(returned_text(record)) == record


def test_codes_are_found_in_a_quoted_mail():
    first, second = wrap("GAME", b"one" * 50), wrap("GAME", b"two")
    quoted = textwrap.indent(textwrap.fill(first, 30), "> ").replace("\n", "\r\n")
    found = codes_in(f"Hello,\n{quoted}\nand then {second.lower()}\nLove, Anne")
    assert [unwrap("GAME", code) for code in found] == [b"one" * 50, b"two"]


def test_every_cut_and_every_changed_letter_is_refused():
    code = wrap("TURN", bytes(20))
    assert unwrap("TURN", code) == bytes(20) and "AAAA" not in code
    for at in range(len("WB1TURN-"), len(code)):
        with pytest.raises(wb.WorkbenchError, match="cut short"):
            unwrap("TURN", code[:at])
        with pytest.raises(wb.WorkbenchError, match="cut or changed"):
            unwrap("TURN", code[:at] + "AB"[code[at] == "A"] + code[at + 1 :])


@pytest.mark.parametrize(
    ("code", "why"),
    [
        ("See you on Sunday", "no code here"),
        (wrap("TURN", b"x"), "one player's turn"),
        (wrap("GAME", b"x").replace("WB1", "WB8"), "later release"),
        (wrap("GAME", b"no zlib"), "holds no game"),
        (wrap("GAME", zlib.compress(b"\xff")), "holds no game"),
        (wrap("GAME", zlib.compress(b" " * 3_000_000)), "at most 1000000"),
        ("x" * (LONGEST + 1), "too long"),
    ],
    ids=range(7),
)
def test_a_foreign_code_is_refused(code, why):
    with pytest.raises(wb.WorkbenchError, match=why):
        read_code(code)


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"scenario": "raid.yaml"}, "not name their files"),
        ({"scenario": {"Roster": "mine.yaml"}}, "not name their files"),
        ({"scenario": {"roster": {"Extends": "mine.yaml"}}}, "not name their files"),
        ({"answers": [{"fun": 6}]}, "fun"),
        ({"answers": [{"unclear": "x" * 2001}]}, "at most 2000"),
        ({"answers": [{}] * 11}, "the limit is 10"),
    ],
)
def test_a_strangers_file_has_limits(record, change, why):
    with pytest.raises(wb.WorkbenchError, match=f"anne.json.*{why}"):
        read_returned(json.dumps(json.loads(returned_text(record)) | change), name="anne.json")
