import json
from pathlib import Path

import workbench as wb
from tests.support import CASES
from tests.support.outpost import OUTPOST
from workbench.cli import main
from workbench.editing.renaming import rename


def test_it_writes_a_record_for_each_proven_entry_and_says_why_not_for_the_rest(tmp_path, capsys):
    assert main(["prove", str(CASES / "firing-range.yaml"), "--out", str(tmp_path / "new"), "--json"]) == 1
    goals = json.loads(capsys.readouterr().out)["goals"]
    assert [(goal["side"], goal["index"], goal["status"], goal["rounds"]) for goal in goals] == [
        ("lrdg", 0, "proven", 1),
        ("lrdg", 1, "proven", 1),
        ("italy", 0, "impossible", None),
    ]
    assert [wb.replay(goal["record"]).winner for goal in goals[:2]] == ["lrdg", "lrdg"]
    assert goals[2]["record"] is None and "2 points in all" in goals[2]["message"]


def test_it_exits_with_0_when_all_are_proven_and_writes_nothing_unasked(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["prove", str(CASES / "firing-range.yaml"), "--side", "lrdg"]) == 0
    assert capsys.readouterr().out.count("Proven: ") == 2
    assert not list(tmp_path.iterdir())


def test_a_sides_id_does_not_decide_the_folder(tmp_path, capsys):
    wb.save(rename(OUTPOST, ("roster", "sides", "lrdg"), "../up"), tmp_path / "outpost.yaml")
    assert main(["prove", str(tmp_path / "outpost.yaml"), "--out", str(tmp_path / "out"), "--json"]) == 0
    assert {Path(goal["record"]).parent for goal in json.loads(capsys.readouterr().out)["goals"]} == {tmp_path / "out"}


def test_input_that_cannot_be_used_exits_with_2(tmp_path, capsys):
    (tmp_path / "draft.yaml").write_text("title: Draft\n", "utf-8")
    assert main(["prove", str(tmp_path / "draft.yaml")]) == 2
    assert "two sides" in capsys.readouterr().err
    assert main(["prove", str(CASES / "firing-range.yaml"), "--out", str(tmp_path / "draft.yaml")]) == 2
