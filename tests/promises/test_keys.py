"""The keys of each `to_dict()`, and of each command's `--json`. To promise a new one, add it to `keys.txt`."""

import json
import re
from collections import defaultdict
from importlib import import_module
from pathlib import Path

import pytest

import workbench as wb
from tests.support import CASES, ROOT
from tests.support.duels import sapper
from tests.support.returned import finished
from tests.support.surface import RESULTS, surface
from workbench.balance.lessons import Lesson
from workbench.cli import main
from workbench.game.tables import PILES
from workbench.text.messages import msg

LINES = (Path(__file__).parent / "keys.txt").read_text(encoding="utf-8").splitlines()
PROMISED = {name: set(keys.split()) for name, keys in (line.split(": ") for line in LINES)}
BY_ID = {"sides", "units", "vehicles"}
"""Tables whose keys are ids, and whose entries have keys of their own."""
DATA = {"wins", "rates", "examples", "distances", "safest_routes", "structures", "crews", "sizes", *PILES}
"""Tables whose keys are not promised one by one."""
HERE = ["--workers", "1"]


def keys_of(value, skipped=(), path=""):
    """Each key, with the keys that lead to it. The insides of what has been `skipped` are pinned elsewhere."""
    if isinstance(value, list):
        return {key for each in value for key in keys_of(each, skipped, path)}
    if not isinstance(value, dict) or (path and value in skipped):
        return set()
    found = {path + key for key in value}
    for key, inner in value.items():
        if key not in DATA:
            found |= keys_of([*inner.values()] if key in BY_ID else inner, skipped, f"{path}{key}.")
    return found


def classes():
    """Every public class that has a `to_dict`."""
    known = {name: import_module(f"workbench.{module}") for module, names in RESULTS.items() for name in names}
    names = [line.split(".")[-2] for line in surface() if line.endswith(".to_dict()")]
    return [getattr(known.get(name, wb), name) for name in names]


def test_the_keys_are_those_promised(raid, tmp_path, monkeypatch, capsys):
    found, given = defaultdict(set), []

    def watched(to_dict):
        def call(self):
            plain = to_dict(self)
            found[f"{type(self).__name__}.to_dict()"] |= keys_of(plain, given)
            given.append(json.loads(json.dumps(plain)))
            return plain

        return call

    for each in classes():
        monkeypatch.setattr(each, "to_dict", watched(each.to_dict))
    monkeypatch.chdir(tmp_path)
    wb.save(sapper(9), "hard.yaml")
    dawn = {"dawn": {"when": "round-start", "roll": 5, "do": [{"fog": 1}]}}
    wb.save(sapper(7, rounds=3, deck={"sapper": 1, "cook": 1, "fog": 4}).replace(events=dawn), "easy.yaml")
    wb.Game(raid, seed=1).save("game.yaml")
    wb.save(finished(wb.load("easy.yaml")), "sent.yaml")
    few = ["--games", "20", *HERE]
    tuning = ["--search-games", "0", "--tolerance", "8", "--target", "40%", "--change", "defence", "--max-edits", "1"]
    for command, *words in (
        ["check", "easy.yaml", str(CASES / "firing-range.yaml")],
        ["prove", "hard.yaml"],
        ["replay", "game.yaml", "--log"],
        ["simulate", "hard.yaml", *few],
        ["assess", "easy.yaml", *HERE],
        ["compare", "hard.yaml", "easy.yaml", *few],
        ["report", "easy.yaml", "--search-games", "2", *few],
        ["tune", "hard.yaml", *tuning, *HERE],
        ["collect", "easy.yaml", "sent.yaml"],
        ["replay", "missing.yaml"],
    ):
        code = main([command, *words, "--json"])
        found["any error" if code == 2 else f"workbench {command}"] = keys_of(
            json.loads(capsys.readouterr().out), given
        )
    games = wb.simulate(sapper(7), games=20, workers=1, progress=False)._series
    Lesson(0, msg("Any"), games, games).to_dict()
    wb.check(raid).to_dict()
    wb.check(raid).map.to_dict()
    assert {f"{each.__name__}.to_dict()" for each in classes()} <= found.keys()
    assert found == PROMISED


@pytest.mark.parametrize("name", PROMISED)
def test_the_manual_teaches_each_key_that_is_promised(name):
    text = "".join((ROOT / "docs" / page).read_text(encoding="utf-8") for page in ("commands.md", "checking.md"))
    taught = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", text))))
    assert {key.split(".")[-1] for key in PROMISED[name]} <= taught
