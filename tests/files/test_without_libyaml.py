"""Where PyYAML has no libyaml, as in a web page, the same files are read, and read alike."""

import random

import pytest
import yaml

import workbench as wb
from tests.files.test_mistakes import MISTAKES
from tests.support import CASES
from workbench.files import bundle, tree
from workbench.files.python_parser import PythonParser

compares = pytest.mark.skipif(not yaml.__with_libyaml__, reason="compares with libyaml")

SAMPLE = """\
title: {en: Who goes?, fr: "Qui va là ?"}  # asked
briefing: |
  One line,
  and another.
tiles:
  camp: &flat {at: [0, 0], cover: 1}
  dune: *flat
moves:
  - lrdg bid fog
  - 'it''s'
notes: a long
  plain text
"""
SCRAPS = [*"{}[]:,-\"'#&*!|>?%\t\n \\", ": ", "? ", "- ", "\n  ", "\\ud800", "\\U99999999", "\x85", "é", "😀", "---\n"]


@pytest.fixture
def without_libyaml(monkeypatch):
    monkeypatch.setattr(tree, "_PARSER", PythonParser)


def shape(node):
    return node.kind, node.text, node.style, node.line, node.start, node.end, [shape(each) for each in node.children]


def read(parser, text):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tree, "_PARSER", parser)
        try:
            return shape(tree.parse(text).root)
        except wb.InputError:
            return None


def mangled(count, seed=1):
    rng = random.Random(seed)
    for _ in range(count):
        text = SAMPLE
        for _ in range(rng.randint(1, 2)):
            at = rng.randrange(len(text))
            text = text[:at] + rng.choice(SCRAPS) + text[at + rng.choice([0, 0, 1, 5]) :]
        yield text


def test_a_question_between_braces(without_libyaml, write):
    assert wb.load(write("title: {en: Who?, fr:\tQui ?}")) == wb.Scenario(title={"en": "Who?", "fr": "Qui ?"})


@pytest.mark.parametrize("escape", [r"\U99999999", r"\U00110000", r"\ud800"])
def test_an_escape_of_no_character(escape, without_libyaml, refusal):
    (problem,) = refusal(f'author: a\ntitle: "{escape}"')
    assert (problem.line, "backslash" in str(problem)) == (2, True)


def test_mistakes_get_the_same_line_and_cause(without_libyaml, refusal):
    for text, line, cause in MISTAKES:
        (problem,) = refusal(text)
        assert (problem.line, cause in str(problem)) == (line, True), text


@compares
def test_our_own_files_give_the_same_tree():
    for path in [CASES / "raid.yaml", *bundle.ROSTERS.glob("*.yaml"), *bundle.SCENARIOS.glob("*.yaml")]:
        text = path.read_text(encoding="utf-8")
        assert read(PythonParser, text) == read(yaml.CBaseLoader, text) is not None


@compares
def test_so_do_mangled_ones_which_pyyaml_alone_does_not_manage():
    texts = {text: read(yaml.CBaseLoader, text) for text in mangled(400)}
    assert 100 < sum(each is None for each in texts.values()) < 300
    assert [text for text, expected in texts.items() if read(PythonParser, text) != expected] == []
    assert read(yaml.BaseLoader, SAMPLE) != read(yaml.CBaseLoader, SAMPLE)
