"""A file that cannot be read gets a message with its line and cause."""

import random

import pytest

import workbench as wb
from tests.support import CASES
from workbench.files.documents import load_record, parse_scenario
from workbench.text.language import using_language

MISTAKES = [
    ("title: a\nauthor: b\ntitle: c", 3, '"title" is written twice, on lines 1 and 3'),
    ("title: a\nauthor: b\nTitle: c", 3, '"title" is written twice, on lines 1 and 3'),
    ("tiles:\n  é: {at: [0, 0]}\n  e\u0301: {at: [1, 0]}", 3, "on lines 2 and 3"),
    ("structures:\n  a:\n    tile: b\n    defence: 1\n    defense: 2", 5, "on lines 4 and 5"),
    ('{"title": "a",\n"title": "b"}', 2, "on lines 1 and 2"),
    ("tiles:\n\tcamp: {at: [0, 0]}", 2, "tab"),
    ("tiles:\n  camp:\n    cover: 1\n\t\tat: [0, 0]", 4, "tab"),
    ("title: a\ntils: {}", 2, 'Unknown key "tils". Did you mean "tiles"?'),
    ("structures:\n  a: {tile: b, defnce: 3}", 2, 'Did you mean "defence"?'),
    ("stagger: colums", 1, 'Did you mean "columns"?'),
    ("sides:\n  lrdg:\n    deck:\n      fog: -1", 4, "cannot be negative"),
    ("round_limit: true", 1, 'Expected a whole number, but found "true"'),
    ("round_limit: 2,5", 1, "whole number"),
    ("exits:\n  - {tile: a, side: b}\n  - {tile: a}", 3, '"side" is missing'),
    ("exits:\n  tile: a\n  side: b c", 3, "one word"),
    ("tiles:\n  a: {at: [0]}", 2, "[column, row]"),
    ("title: a\nroster: nort-africa", 2, 'Did you mean "north-africa"?'),
    ("title: a\nroster: rooster.yaml", 2, 'Did you mean "roster.yaml"?'),
    ("title: a\nroster: [a]", 2, "Expected a section"),
    ("", 1, "empty"),
    ("# only a comment\n---\n", 1, "empty"),
    ("title: a\nformat: 2\nweather: sandstorm", 2, "format 2"),
    ("title: a\n---\ntitle: b", 2, "second document"),
    ("- a\n- b", 1, "not a scenario"),
    ("terrain: {}\nname: Box", 1, "This is a roster, not a scenario"),
    ("scenario: a.yaml\nmoves: []", 1, "This is a game record"),
    ("title: a\nbriefing: Orders: attack", 2, "holds a colon"),
    ('title: "a\nauthor: b', 1, "never closed"),
    ('title: "C:\\maps"', 1, "backslash"),
    ("title: a\nauthor: @me", 2, "starts with a symbol"),
    ("title: *Raid*", 1, "double quotes"),
    ("author: a\ntitle: {en: Patrol #3}\ndate: b", 2, '"#" starts a comment'),
    ("title: {en: Go, now}", 1, "holds a comma"),
    ("sides:\n  lrdg:\n    deck: {fog:2}", 3, "space after"),
    ("tiles:\n  a: {at:[0, 0]}", 2, "space after"),
    ("title: a\nauthor:b\ndate: c", 2, "space after"),
    ("tiles:\n  a: {at: [0, 0]\n  b: {at: [1, 0]}", 3, "opens on line 2"),
    ('{"title": "a"\n "author": "b"}', 2, "comma"),
    ("tiles:\n    a: {at: [0, 0]}\n  b: {at: [1, 0]}", 3, "indentation"),
    ("title: a\nauthor: b\x07", 2, "control character"),
    ("title: é\n".encode() + "author: é".encode("cp1252"), 2, "encoding"),
    (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", None, "not a text file"),
]


@pytest.mark.parametrize(("text", "line", "cause"), MISTAKES)
def test_line_and_cause(text, line, cause, refusal):
    (problem,) = refusal(text)
    assert (problem.file, problem.line) == ("typed.yaml", line)
    assert cause in str(problem)
    english = str(problem.message)
    with using_language("fr"):
        assert str(problem.message) != english


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("Round-Limit: nine", "Round-Limit"),
        ("structures: {a: {tile: b, Defense: x}}", "structures › a › Defense"),
        ("sides: {a: {units: {b: c d}}}", "sides › a › units › b"),
        ("sides: {a: {victory: [{points: 1}, {points: x}]}}", "sides › a › victory › item 2 › points"),
        ("sides: {a: {victory: {points: x}}}", "sides › a › victory › points"),
        ("exits: [{tile: a}]", "exits › item 1"),
        ("roster: {sides: {a: {cards: {b: {initiative: 1, actions: [move 1, atack 2]}}}}}", 'b › actions › "atack 2"'),
    ],
)
def test_the_place_of_a_mistake_is_given_as_it_was_typed(text, place, refusal):
    (problem,) = refusal(text)
    assert str(problem).endswith(f" {place}: {problem.message}")


def test_all_mistakes_come_at_once_in_order(refusal):
    text = "titel: a\nroster: gone.yaml\ntiles:\n  a: {at: [x, 0]}\n  b: {}\nround_limit: 0\nround_limit: -1\n"
    assert [problem.line for problem in refusal(text)] == [1, 2, 4, 5, 7, 7]


def test_a_mistake_in_a_roster_names_the_roster(write, refusal):
    write("extends: north-africa\nsides:\n  lrdg:\n    cards:\n      scout: {actions: [scoot 2]}", "box.yaml")
    own, linked = refusal("roster: box.yaml\ntitel: a")
    assert (own.file, own.line, linked.file, linked.line) == ("typed.yaml", 2, "box.yaml", 5)
    assert 'Did you mean "scout"?' in str(linked)


def test_circular_rosters(write, refusal):
    write("name: A\nextends: b.yaml", "a.yaml")
    write("name: B\n\nextends: ./a.yaml", "b.yaml")
    (problem,) = refusal("roster: a.yaml")
    assert (problem.file, problem.line) == ("b.yaml", 3)
    assert "circle" in str(problem)


def test_mistakes_in_a_record(refusal):
    text = "scenario:\n  roster:\n    terrain: {a: {cover: x}}\n  tiles: 3\ndice:\n  - 1\n  - 11\n"
    assert [problem.line for problem in refusal(text, load=load_record)] == [3, 4, 7]


def test_a_misspelt_reference_loads_and_is_a_finding(write):
    text = (CASES / "raid.yaml").read_text(encoding="utf-8").replace("sergeant: camp", "sergeant: cmap")
    finding = wb.check(wb.load(write(text))).findings[0]
    assert (finding.code, finding.file, finding.line) == ("unknown-reference", "typed.yaml", 37)
    assert '"camp"' in str(finding)


def test_a_missing_file_and_a_folder(folder):
    with pytest.raises(wb.InputError, match=r'raid\.yml: There is no such file.*"raid\.yaml"'):
        wb.load("raid.yml")
    with pytest.raises(wb.InputError, match="a folder"):
        wb.load(folder)
    with pytest.raises(wb.InputError, match="name"):
        wb.load("a\0b")


def test_only_our_errors_come_out_of_mangled_files(folder, raid):
    wb.save(raid, "raid.json")
    texts = [(folder / name).read_text(encoding="utf-8") for name in ("raid.yaml", "raid.json")]
    scraps = [*"{}[]:,-\"'#&*!|>?%\t\n \\", "<<: ", "&a ", "*a", "null", "- ", "\n  ", "\\ud800", "\x85", "0" * 50]
    rng = random.Random(1)
    refused = 0
    for _ in range(400):
        text = rng.choice(texts).replace("roster.yaml", "north-africa")
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(text))
            text = text[:at] + rng.choice(scraps) + text[at + rng.choice([0, 1, 5, 40]) :]
        try:
            parse_scenario(text)
        except wb.InputError as error:
            refused += 1
            assert all(problem.line for problem in error.problems), text
            assert "pydantic" not in str(error)
    assert 200 < refused < 400
