"""The worked cases of `tests/cases/rule-cases.yaml`: one or more for each answer of the FAQ."""

import pytest
import yaml

import workbench as wb
from tests.support import CASES

RULE_CASES = yaml.safe_load((CASES / "rule-cases.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", RULE_CASES, ids=lambda case: case["name"])
def test_case(firing_range, case):
    game = wb.Game(firing_range, seed=1, draws=case["draws"], dice=case.get("dice"))
    for move in case["moves"]:
        game.play(move)
    snapshot = game.snapshot()
    for path, expected in case.get("expect", {}).items():
        value = snapshot
        for key in path.split("."):
            value = value.get(key)
        assert value == expected, path
    assert set(case.get("legal", ())) <= set(snapshot["legal"])
    for move in case.get("illegal", ()):
        assert move not in snapshot["legal"]
        with pytest.raises(wb.IllegalMoveError):
            game.play(move)
