"""A text that a # cuts short is reported, and a comment is not."""

import pytest

import workbench as wb
from workbench.files.documents import parse_scenario, scenario_text


def cut(scenario):
    return [finding for finding in wb.check(scenario).findings if finding.code == "hash-in-text"]


@pytest.mark.parametrize(
    ("line", "mended"),
    [
        ("title: Patrol #3", 'title: "Patrol #3"'),
        ("title: Patrol  #3", 'title: "Patrol  #3"'),
        ("Title: #1 Patrol", 'Title: "#1 Patrol"'),
        ("special_rules: Sentry #2 sleeps until round 3.", 'special_rules: "Sentry #2 sleeps until round 3."'),
        ("author: Anne #lrdg", 'author: "Anne #lrdg"'),
        ("title:\n  fr: Patrouille #3", 'title:\n  fr: "Patrouille #3"'),
        ("tiles:\n  a:\n    at: [0, 0]\n    name: Well #2", 'tiles:\n  a:\n    at: [0, 0]\n    name: "Well #2"'),
    ],
)
def test_a_cut_text_is_reported_on_its_line_and_mended(line, mended):
    scenario = parse_scenario(f"format: 1\n{line}\n")
    (finding,) = cut(scenario)
    assert (finding.severity, finding.line) == ("warning", line.count("\n") + 2)
    assert line.rpartition(": ")[2] in finding.message
    whole = finding.fix.apply(scenario)
    assert (cut(whole), scenario_text(whole)) == ([], f"format: 1\n{mended}\n")


@pytest.mark.parametrize(
    "text",
    [
        "title: Patrol # a comment",
        "title: Patrol # 3 players would be too many",
        "title: Patrol   #todo",
        "title: Patrol ## old",
        "title: Patrol#3",
        'title: "Patrol #3" #3',
        "title: Patrol\n#3 was better",
        "briefing: |\n  Sentry #2 sleeps.",
        "round_limit: 12 #15 was too long",
        "objectives:\n  name: 2 #3 was too many",
    ],
)
def test_a_comment_is_not(text):
    assert cut(parse_scenario(text)) == []


def test_a_hard_space_cuts_a_text_too():
    assert len(cut(parse_scenario("title: Patrouille\u00a0#3"))) == 1


def test_a_rosters_text_is_reported_in_its_own_file(tmp_path):
    (tmp_path / "base.yaml").write_text("extends: north-africa\nterrain:\n  hill:\n    name: Hill #112\n")
    (tmp_path / "box.yaml").write_text("extends: base.yaml\nname: Box #2\n")
    (tmp_path / "a.yaml").write_text("roster: box.yaml\n")
    places = [(finding.file, finding.line) for finding in cut(tmp_path / "a.yaml")]
    assert places == [(str(tmp_path / "box.yaml"), 2), (str(tmp_path / "base.yaml"), 4)]
    assert len(cut(parse_scenario("roster:\n  name: Box #2\n"))) == 1
