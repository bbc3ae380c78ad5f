import json
import os
import re
import subprocess
import sys

import pytest

import workbench as wb
from tests.support import CASES, ROOT
from workbench.cli import main
from workbench.cli.frame import COMMANDS
from workbench.game.mode import engine_mode

RAID = str(CASES / "raid.yaml")


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*words):
        code = main([str(word) for word in words])
        return code, *capsys.readouterr()

    return run


@pytest.fixture
def split_map(tmp_path, raid):
    wb.save(raid.replace(tiles=raid.tiles | {"isle": {"at": [20, 20]}}), tmp_path / "split.yaml")
    return "split.yaml"


def test_version_says_which_engine_runs(run):
    assert run("--version") == (0, f"workbench {wb.__version__} ({engine_mode()} engine)\n", "")


def test_check_a_sound_scenario(run):
    code, out, err = run("check", RAID, "--json")
    assert (code, json.loads(out)["ok"], err) == (0, True, "")


def test_check_bundled_scenarios_by_name(run):
    assert run("check", *wb.bundled())[0] == 0


def test_check_a_scenario_with_an_error(run, split_map):
    code, out, _ = run("check", split_map)
    assert code == 1
    assert "split.yaml, line 26: Error [disconnected-map]" in out


def test_check_goes_on_past_an_unreadable_file(run, split_map, tmp_path):
    (tmp_path / "bad.yaml").write_text("title: a\ntils: {}")
    code, out, err = run("check", "bad.yaml", "gone.yaml", split_map, "--json")
    report = json.loads(out)
    assert (code, report["ok"]) == (2, False)
    assert [(each["code"], each["file"], each["line"]) for each in report["findings"][:3]] == [
        ("unreadable", "bad.yaml", 2),
        ("unreadable", "gone.yaml", None),
        ("disconnected-map", "split.yaml", 26),
    ]
    assert len({frozenset(each) for each in report["findings"]}) == 1
    assert 'bad.yaml, line 2: tils: Unknown key "tils"' in err


def test_replay(run, raid):
    game = wb.Game(raid, seed=1)
    game.play(game.legal_moves()[0])
    game.play("italy resign")
    game.save("game.json")
    code, out, _ = run("replay", "game.json", "--json")
    assert (code, json.loads(out)) == (0, game.snapshot())
    assert "Long Range Desert Group won in round 1." in run("replay", "game.json")[1]
    told = "\n".join(game.log())
    assert told in run("replay", "game.json", "--log")[1]
    assert "resigns" in told and "resigns" not in run("replay", "game.json")[1]
    assert json.loads(run("replay", "game.json", "--log", "--json")[1]) == game.snapshot() | {"log": game.log()}


def test_replay_says_which_move_is_illegal(run, tmp_path):
    (tmp_path / "game.yaml").write_text(f"scenario: {RAID}\nmoves:\n  - italy end\n")
    code, out, err = run("replay", "game.yaml", "--json")
    assert (code, json.loads(out)["errors"][0]["line"]) == (2, 3)
    assert 'Move 1, "italy end"' in err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["chek"], 'Did you mean "check"?'),
        (["--json", "check"], "no command"),
        (["check"], "Name a scenario"),
        (["check", RAID, "--jsno"], "--jsno"),
        (["replay"], "workbench replay --help"),
        (["replay", RAID], "This is a scenario, not a game record"),
        (["check", RAID, "--jsno", "--language=fr"], "option « --jsno » n'existe pas"),
        (["replay", "--language=fr"], "Il manque FILE"),
        (["prove", RAID, "--budget", "lots", "--language=fr"], "--budget ne peut pas valoir « lots »"),
        (["simulate", RAID, "--bots", "random", "--language=fr"], "--bots demande 2 valeurs"),
        (["prove", RAID, "--side", "a", "--side", "b", "--language=fr"], "--side est donné deux fois"),
        (["export", "my", "raid.yaml", "a.pdf", "--language=fr"], "« a.pdf » est de trop"),
        (["check", RAID, "--language", "de"], "en or fr"),
        (["check", "gone.yaml", "--language=fr"], "n'existe pas"),
        (["--language", "fr", "check", "gone.yaml"], "n'existe pas"),
    ],
)
def test_unusable_command_lines(words, cause, run):
    code, _, err = run(*words)
    assert code == 2
    assert cause in " ".join(err.split())


@pytest.mark.parametrize(
    ("fault", "code", "words"), [(KeyError, 2, "fault of its own"), (KeyboardInterrupt, 130, "Stop")]
)
def test_never_a_traceback(fault, code, words, run, monkeypatch):
    def fail(scenario):
        raise fault

    monkeypatch.setattr("workbench.checks.report.check", fail)
    result = run("check", RAID)
    assert result[0] == code
    assert words in result[2]


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_help_and_a_line_in_the_manual(command, run):
    code, out, _ = run(command, "--help")
    assert code == 0
    assert f"workbench {command}" in out
    assert f"`workbench {command}" in (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)], ids=str)
def test_no_english_is_left_in_french_help(command, run):
    english = r"\b(?:[Tt]he|of|to|and|[Dd]efault|Usage|Commands|Parameters|required)\b"
    assert re.search(english, run(*command, "--help")[1])
    assert not re.search(english, run(*command, "--help", "--language", "fr")[1].replace("--print-and-play", ""))


def test_help_gives_each_option_with_its_default(run):
    page = " ".join(run("export", "a.yaml", "-h")[1].split())
    assert "Usage: workbench export FILE OUT [OPTIONS]" in page
    assert "--paper VALUE The sheet's paper: a4 or letter. The default is a4. --print-and-play Add" in page


def process(*words, **options):
    ascii_only = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0", "PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-m", "workbench", *map(str, words)]
    return subprocess.run(command, env=os.environ | ascii_only, stderr=subprocess.PIPE, check=False, **options)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no C locale")
def test_a_c_locale(tmp_path):
    (tmp_path / "boîte.yaml").write_text("extends: north-africa")
    text = "roster: boîte.yaml\ntiles: {Défilé: {at: [0, 0]}, b: {at: [5, 5]}}"
    (tmp_path / "défilé.yaml").write_text(text, encoding="utf-8")
    result = process("check", tmp_path / "défilé.yaml", "--language", "fr", stdout=subprocess.PIPE)
    assert (result.returncode, result.stderr) == (1, b"")
    assert "défilé.yaml" in result.stdout.decode()


@pytest.mark.skipif(os.name == "nt", reason="needs pipes that signal")
def test_a_closed_pipe_is_silent():
    reading, writing = os.pipe()
    os.close(reading)
    result = process("check", RAID, "--json", stdout=writing)
    os.close(writing)
    assert (result.returncode, result.stderr) == (141, b"")
