"""What a page carries is enough, and shows what the whole workbench shows, with no library installed."""

import io
import json
import random
import subprocess
import sys
import zipfile

import pytest

import workbench as wb
from tests.support.page import Tab
from tests.support.twists import TWISTS, twisted
from workbench.bots.veteran import Veteran
from workbench.ui.sharing.cargo import cargo

ALONE = """
import itertools, json, secrets, sys
sys.path.insert(0, sys.argv[1])
secrets.randbits = lambda _, seeds=itertools.count(1): next(seeds)
from workbench.ui.page.start import start
receive = start()
json.dump([json.loads(receive(json.dumps(message)))["traits"] for message in json.load(sys.stdin)], sys.stdout)
"""


def everything(scenario, presses):
    """Each way to play, each sheet, both languages, and the end of a game."""
    tab, chance, [first, second] = Tab(scenario), random.Random(1), scenario.sides
    for language, way in (("en", f"towns {first}"), ("fr", f"screen {first}"), ("en", f"veteran {second}")):
        tab.send("page", language=language)
        tab.press(f"begin {way}")
        for _ in range(presses):
            tab.move(chance)
        for key in ("sheet piles", "sheet rules", "umpire on", "umpire off", "hint", "undo", "sheet settings"):
            if key in tab.settle().acts():
                tab.press(key)
    tab.press("pin", {"text": "Why?"})
    if not tab.game.over:
        tab.press("sheet resign").press(f"play {second} resign")
    if "mark fun 4" not in tab.acts():
        tab.press("sheet answers")
    tab.press("mark fun 4").press("unclear", "Fog").press("sheet returned")
    assert tab.code.startswith("WB1GAME")
    return tab.press("review").press("step 1").talk


def alone(scenario, messages, folder):
    zipfile.ZipFile(io.BytesIO(cargo(scenario, Veteran(), "raid"))).extractall(folder)
    command = [sys.executable, "-I", "-S", "-c", ALONE, folder]
    run = subprocess.run(command, input=json.dumps(messages), capture_output=True, text=True)
    assert not run.stderr, run.stderr
    return json.loads(run.stdout)


def test_the_screens_are_those_of_the_real_libraries(seeded, tmp_path):
    scenario = twisted(next(iter(TWISTS))).replace(special_rules="No <b>wheels</b> at night.")
    messages, screens = zip(*everything(scenario, 15), strict=True)
    assert alone(scenario, messages, tmp_path) == list(screens)


@pytest.mark.slow
@pytest.mark.parametrize("name", [*wb.bundled()[::3], *list(TWISTS)[1::3]])
def test_so_they_are_with_other_rules(name, seeded, tmp_path):
    scenario = twisted(name) if name in TWISTS else wb.load(name)
    messages, screens = zip(*everything(scenario, 30), strict=True)
    assert alone(scenario, messages, tmp_path) == list(screens)


def test_no_path_or_comment_of_the_designers_goes_along(tmp_path):
    (tmp_path / "roster-of-anne.yaml").write_text("extends: north-africa\n", encoding="utf-8")
    path = tmp_path / "raid.yaml"
    path.write_text("# Do not tell Paul\ntitle: Wadi\nroster: roster-of-anne.yaml\n", encoding="utf-8")
    packed = cargo(wb.load(path), Veteran(), "raid")
    assert b"Wadi" in packed and b"tell Paul" not in packed and b"of-anne" not in packed
