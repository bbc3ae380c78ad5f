"""Each special rule reads as the sentence worked out for it in `cases/sentences.yaml`."""

from functools import cache

import pytest
import yaml

import workbench as wb
from tests.support import CASES
from tests.support.twists import TWISTS, twisted
from workbench.editing.fields import set_value
from workbench.model.event import EFFECTS, Rule
from workbench.model.rule_sentences import condition_clause, demolishers_sentence, placement_sentence, rule_words
from workbench.render.rules import worded_rules
from workbench.text.language import LANGUAGES, using_language
from workbench.text.messages import word

WORKED = yaml.safe_load((CASES / "sentences.yaml").read_text(encoding="utf-8"))


def spaced(words, language=None):
    return word(words, language).replace("\N{NO-BREAK SPACE}", " ")


@cache
def night_raid():
    scenario = wb.load("night-raid").replace(
        tokens={"map": {"tile": "sheds", "name": {"en": "Map", "fr": "Plan"}}},
        tracks={"alarm": {"start": 0, "name": {"en": "Alarm", "fr": "Alerte"}}},
        events={"flare": {"name": {"en": "Flare", "fr": "Fusée"}}, "siren": {"name": {"en": "Siren", "fr": "Sirène"}}},
    )
    sniper = {"tile": "knoll", "enters": "on-event", "cards": {"sniper": 2}}
    return set_value(scenario, ("sides", "lrdg", "units", "sniper"), sniper)


def twist_sentences(name, language):
    scenario = set_value(twisted(name), ("sides", "lrdg", "name"), "LRDG")
    scenario = set_value(scenario, ("sides", "italy", "name"), {"en": "Italy", "fr": "Italie"})
    with using_language(language):
        return [spaced(rule.words) for rule in worded_rules(scenario)]


def sentence(table, rule):
    return rule_words(set_value(night_raid(), (table, "rule"), rule), table, "rule")


def clauses(goal):
    return [condition_clause(night_raid(), "lrdg", wb.Goal(**each)) for each in (goal, {"not": goal})]


@pytest.mark.parametrize("name", TWISTS)
def test_the_twists(name):
    assert {language: twist_sentences(name, language) for language in LANGUAGES} == WORKED["twists"][name]


@pytest.mark.parametrize(("table", "case"), [(each, case) for each in ("events", "modifiers") for case in WORKED[each]])
def test_events_and_modifiers(table, case):
    words = sentence(table, case["rule"])
    assert (spaced(words, "en"), spaced(words, "fr")) == (case["en"], case["fr"])


@pytest.mark.parametrize("case", WORKED["conditions"])
def test_conditions_and_their_opposites(case):
    for language in LANGUAGES:
        assert [spaced(each, language) for each in clauses(case["rule"])] == case[language]


def test_the_cases_use_every_key():
    def keys(rules):
        return {key for rule in rules for key in rule}

    events, modifiers, goals = (
        [case["rule"] for case in WORKED[each]] for each in ("events", "modifiers", "conditions")
    )
    assert keys(events) == set(wb.Event.model_fields) - set(Rule.model_fields)
    assert keys(each["when"] for each in events if isinstance(each.get("when"), dict)) == set(wb.Trigger.model_fields)
    assert keys(effect for each in events for effect in each["do"]) == {*EFFECTS, "side"}
    assert keys(modifiers) == set(wb.Modifier.model_fields) - set(Rule.model_fields)
    assert keys(goals) == set(wb.Goal.model_fields) - {"deny", "not"}


@pytest.mark.parametrize("table", ["events", "modifiers"])
def test_the_designers_wording_replaces_ours(table):
    assert word(sentence(table, {"wording": {"en": "Run.", "fr": "Courez."}}), "fr") == "Courez."


@pytest.mark.parametrize(
    ("sides", "english"),
    [([], "Neither side may"), (["italy"], "Only Italy may"), (["lrdg", "italy"], "Both sides may")],
)
def test_demolishers(sides, english):
    scenario = set_value(night_raid(), ("structures", "petrol", "demolishers"), sides)
    assert str(demolishers_sentence(scenario, "petrol")) == f"{english} use Demolish on Petrol."
    assert demolishers_sentence(scenario, "water") is None


def test_late_arrivals():
    def said(path, value):
        return str(placement_sentence(set_value(night_raid(), path, value), "lrdg", "sniper"))

    assert said(("title",), "") == "LRDG keeps Sniper off the board, and no event brings it on yet."
    assert said(("events", "flare", "do"), [{"arrive": "sniper"}]) == (
        'LRDG keeps Sniper off the board until "Flare" brings it on.'
    )
    assert said(("sides", "lrdg", "units", "sniper", "enters"), 3) == (
        "When Sniper arrives, LRDG adds 2 Sniper cards from the box to its discard."
    )
