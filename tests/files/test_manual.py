"""The manual's examples work, and its tables miss no key."""

import re

import pytest

import workbench as wb
from tests.support import ROOT
from workbench.files.schemas import KINDS, schema_of
from workbench.model import limits


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def examples(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)


def test_the_examples_of_the_format(write):
    scenario, _, record, _ = examples("format.md", "yaml")
    assert wb.check(wb.load(write(scenario, "last-well.yaml"))).ok
    assert len(wb.replay(write(record)).moves) == 1
    names = {}
    exec("".join(examples("format.md", "python")), names)
    assert (wb.load("last-well.yaml").round_limit, len(names["sketch"].tiles)) == (12, 4)


def test_the_example_of_special_rules(write):
    scenario, rules, *_ = examples("format.md", "yaml")
    ruled = wb.load(write(scenario.replace("enters: 3", "enters: on-event") + rules))
    assert wb.check(ruled).ok
    assert (list(ruled.events), list(ruled.modifiers)) == (["mine", "cleared", "patrol"], ["minefield", "sandstorm"])


def test_the_example_of_mistakes(refusal):
    scenario = examples("format.md", "yaml")[0].replace("defence", "defnce").replace("fog: 4", "fog: -4")
    assert list(map(str, refusal(scenario, "last-well.yaml"))) == examples("format.md", "text")[-1].splitlines()


def test_the_examples_of_rosters(write):
    box, in_place, labelled = examples("rosters.md", "yaml")
    assert wb.load_roster(write(box, "my-box.yaml")).sides["lrdg"].vehicles["truck"].integrity == 4
    assert wb.load(write(in_place)).roster.terrain["salt-pan"].vehicles == "tracked"
    assert wb.load(write(labelled)).ground("wadi").cover == 1


@pytest.mark.parametrize("kind", KINDS)
def test_every_key_is_in_the_manual(kind):
    schema = schema_of(KINDS[kind])
    keys = {key for model in (schema, *schema["definitions"].values()) for key in model.get("properties", ())}
    code = " ".join(re.findall(r"`([^`\n]+)`", page("format.md") + page("rosters.md")))
    assert keys - set(re.findall(r"[$\w]+", code)) == set()


def test_every_limit_is_in_the_manual():
    stated = set(re.findall(r"\d[\d,]*\d|\d", page("limits.md")))
    values = {name: value for name, value in vars(limits).items() if name.isupper() and name != "FORMAT"}
    values["FILE_BYTES"] //= 1_000_000
    assert [name for name, value in values.items() if f"{value:,}" not in stated] == []
