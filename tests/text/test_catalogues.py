"""Every message of the source has its French, with the same placeholders, and no catalogue keeps a dead one."""

import ast
from collections import defaultdict
from functools import cache
from pathlib import Path
from string import Formatter

from babel.messages.pofile import read_po

import workbench
from workbench.cli.frame import COMMANDS, application
from workbench.cli.usage import arguments_of, help_of
from workbench.text.messages import LOCALE


@cache
def source_messages():
    """Each English text, with its plural if it has one, and the file or the command that first uses it."""
    found = {}
    for path in sorted(Path(workbench.__file__).parent.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) in ("msg", "tr", "plural", "phrase"):
                texts = node.args[: 2 if node.func.id == "plural" else 1]
                assert all(isinstance(text, ast.Constant) for text in texts), f"{path}:{node.lineno} needs a literal"
                found.setdefault(tuple(text.value for text in texts), path)
    app = application()
    helps = {(help_of(each).template,): Path(command) for command in COMMANDS for each in arguments_of(app, command)}
    return helps | found


def forms(value):
    return (value,) if isinstance(value, str) else tuple(value)


@cache
def french():
    """Each English text, with its translation in each catalogue that has it."""
    found = defaultdict(dict)
    for path in sorted((LOCALE / "fr").glob("*.po")):
        with path.open("rb") as file:
            for entry in read_po(file, abort_invalid=True):
                if entry.id and all(forms(entry.string)):
                    found[forms(entry.id)][path.name] = forms(entry.string)
    return dict(found)


def placeholders(texts):
    return {name for text in texts for _, name, _, _ in Formatter().parse(text) if name}


def test_every_message_has_its_french():
    assert {texts: path.name for texts, path in source_messages().items() if texts not in french()} == {}


def test_no_catalogue_keeps_a_dead_message():
    assert {texts: list(where) for texts, where in french().items() if texts not in source_messages()} == {}


def test_catalogues_that_share_a_message_agree():
    assert {texts: where for texts, where in french().items() if len(set(where.values())) > 1} == {}


def test_french_uses_the_same_placeholders():
    for texts, where in french().items():
        for translated in where.values():
            assert len(translated) == len(texts), texts
            assert placeholders(translated) == placeholders(texts), texts
