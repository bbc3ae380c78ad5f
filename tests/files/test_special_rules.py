"""Special rules are typed, refused, saved and carried through Tiled like the rest of a file."""

import json
import re

import pytest
import yaml

import workbench as wb
from tests.files.test_schemas import validator
from tests.support.generated import generated
from tests.support.generated_rules import ruled, with_rules
from tests.support.twists import TWISTS, twisted
from workbench.editing.fields import set_value
from workbench.files.documents import parse_scenario, scenario_text
from workbench.files.tiled.exporting import palette, tmj_text, tmx_text
from workbench.files.tiled.importing import read_map
from workbench.files.writing import written
from workbench.model import hints
from workbench.model.base import origin_of

TYPED = """\
title: Raid
tracks: {alarm: 0}  # nobody knows yet
tokens:
  book: fort  # in the safe
events:
  # Laid in May.
  mine:
    when: {enters: belt}  # just one tile
    repeat: yes
    do:
      - attack: {dice: 1, target: it}  # gently
      - track: {alarm: 1}
  # The way through.
  cleared: {when: {card: all}, roll: 4}
  dawn: {if: {round: 5}}  # at last
sides:
  lrdg:
    units:
      scout: [belt, fort]  # either
"""


def saved(scenario):
    result = written(scenario, None, origin=origin_of(scenario))
    assert result.notice is None
    assert parse_scenario(result.text) == scenario
    return result.text


@pytest.mark.parametrize(
    ("path", "value", "old", "new"),
    [
        (("tracks", "alarm", "start"), 2, "alarm: 0", "alarm: 2"),
        (("tracks", "wind"), 0, "alarm: 0", "alarm: 0, wind: 0"),
        (("tracks", "alarm", "name"), "Alert", "alarm: 0", "alarm: {start: 0, name: Alert}"),
        (("tokens", "book", "tile"), "belt", "book: fort", "book: belt"),
        (("events", "mine", "do", 0, "attack", "dice"), 3, "dice: 1", "dice: 3"),
        (("events", "mine", "if"), {"round": 2}, "    repeat", "    if: {round: 2}\n    repeat"),
        (("events", "dawn", "if", "not"), {"round": 8}, "round: 5", "round: 5, not: {round: 8}"),
        (("sides", "lrdg", "units", "scout", "tile"), ["belt"], "[belt, fort]", "[belt]"),
        (("modifiers",), {"mud": {"halt": ["belt"]}}, "sides:", "modifiers:\n  mud: {halt: [belt]}\nsides:"),
        (("version",), "1.10", "tracks:", 'version: "1.10"\ntracks:'),
    ],
)
def test_only_the_change_is_written(path, value, old, new):
    assert saved(set_value(parse_scenario(TYPED), path, value)) == TYPED.replace(old, new)


def test_events_change_places_with_their_comments():
    scenario = parse_scenario(TYPED)
    mine, cleared, dawn = re.split(r"(?m)^(?=  # The way|  dawn)", TYPED.split("events:\n")[1].split("sides:")[0])
    events = scenario.events
    turned = scenario.replace(events={key: events[key] for key in ("dawn", "mine", "cleared")})
    assert saved(turned) == TYPED.replace(mine + cleared + dawn, dawn + mine + cleared)
    more = scenario.replace(
        events={"cleared": events["cleared"], "dusk": {"when": "round-end"}, "mine": events["mine"]}
    )
    assert saved(more) == TYPED.replace(mine + cleared + dawn, cleared + "  dusk: {when: round-end}\n" + mine)


def test_a_new_event_does_not_inherit_the_comment_of_the_one_it_replaces():
    scenario = parse_scenario(TYPED)
    kept = {key: scenario.events[key] for key in ("mine", "cleared")}
    assert "at last" not in saved(scenario.replace(events=kept | {"dusk": {"when": "round-end"}}))
    assert "at last" in saved(scenario.replace(events=kept | {"morning": scenario.events["dawn"]}))


@pytest.mark.parametrize("seed", range(6))
def test_any_rules_are_spliced_into_any_others_and_fit_the_schema(seed):
    before, after = ruled(seed), with_rules(generated(seed), seed + 100)
    for name in ("a.yaml", "a.json"):
        text = scenario_text(before, name)
        read = parse_scenario(text)
        assert read == before
        saved(read.replace(**{key: value for key, value in after if key != "roster"}))
    validator("scenario").validate(json.loads(text))


def test_the_schema_takes_short_forms_and_the_twists():
    schema = validator("scenario")
    schema.validate(yaml.safe_load(TYPED))
    for name in TWISTS:
        schema.validate(json.loads(scenario_text(twisted(name), "a.json")))
    for wrong in ("tracks: {a: high}", "events: {a: {when: noon}}", "events: {a: {do: [{fly: 1}]}}", "tokens: {a: []}"):
        assert not schema.is_valid(yaml.safe_load(wrong))


def inside(path, text):
    """The text on the third line of a file, under these keys."""
    first, *rest = path.split()
    return f"title: a\n{first}:\n  " + "".join(f"{key}: {{" for key in rest) + text + "}" * len(rest)


REFUSED = [
    ("events a", "roll: 4", '"roll" needs a "when"'),
    ("events a", "when: round-end, roll: 11", "The limit is 10"),
    ("events a when", "enters: [b], action: [attack]", "Exactly one of these keys"),
    ("events a when", "enters: [b], tiles: [b]", '"tiles" goes only with "card"'),
    ("events a", "do: [{points: 1, fog: 1}]", "Exactly one of these keys"),
    ("events a if", "deny: true", '"deny" stands only in a victory entry'),
    ("modifiers a actions", "control: 1", 'but found "control"'),
    ("sides a units b", "tile: [c, d], enters: 2", "A choice of tiles is only for"),
    ("sides a units b", "tile: c, cards: {b: 1}", "Put these cards in the deck"),
    ("events a", f"do: [{'{nonsense: 1}, ' * 51}]", "the limit is 50"),
    ("events a if", "not: {" * 9 + "}" * 9, "nested at most 8 deep"),
    ("events a", "then: []", 'Did you mean "do"?'),
    ("modifiers a", "if: {round: 1}", 'Did you mean "while"?'),
    ("modifiers a", "range: 1", 'Did you mean "max_range"?'),
    ("roster sides a cards b", "initiative: 1, actions: [guide 1]", 'Did you mean "maneuver"?'),
    ("sides a units b", "tile: c, enters: on-evnt", 'Did you mean "on-event"?'),
]
GUESSED = [
    ("tiles a", "at: [0, 0], Mines: true", hints.MINES),
    ("tiles a", "at: [0, 0], impassable: true", hints.CLOSED),
    ("tiles a", "at: [0, 0], barbelés: oui", hints.HALT),
    ("roster terrain a", "impassable: true", hints.CLOSED),
    ("sides a", "items: [b]", hints.TOKENS),
    ("sides a", "reinforcements: [b]", hints.ARRIVAL),
    ("sides a units b", "tile: c, enters: {demolish: [d]}", hints.ARRIVAL),
    ("sides a units b", "tile: c, hidden: true", hints.CHOICE),
    ("structures a", "tile: b, defence: 1, explodes: 2", hints.BLAST),
    ("events a", "when: round 5", hints.MOMENT),
    ("events a when", "demolish: [b]", hints.MOMENT),
    ("events a when", "action: [move]", hints.JOURNEY),
    ("events a", "if: alarm >= 2", hints.GOAL),
    ("events a", "once: true", hints.ONCE),
    ("events a", "points: 1", hints.EVENT),
    ("events a", "do: [{attack: 2}]", hints.ATTACK),
    ("events a", "do: [{gain: [b]}]", hints.AMOUNTS),
    ("events a", "do: [{win: b}]", hints.VICTORY),
    ("modifiers a", "move: -1", hints.VALUES),
    ("modifiers a", "until: 5", hints.PERIOD),
]
AT_THE_TOP = [
    ("mines: [a]", hints.MINES),
    ("items: {a: b}", hints.TOKENS),
    ("météo: tempête", hints.WEATHER),
    ("tracks: [alarm]", hints.TRACKS),
    ("special_rules: [{when: round-end}]", hints.EVENT),
]


@pytest.mark.parametrize(("path", "text", "cause"), REFUSED, ids=lambda each: each[:30])
def test_a_bad_rule_is_refused_with_its_line_and_cause(path, text, cause, refusal):
    (problem,) = refusal(inside(path, text))
    assert (problem.file, problem.line) == ("typed.yaml", 3)
    assert cause in problem.message.text("en") != problem.message.text("fr")


@pytest.mark.parametrize("table", ["events", "modifiers", "tokens", "tracks"])
def test_too_many_are_refused_before_any_is_looked_at(table, refusal):
    (problem,) = refusal(f"title: a\n{table}:\n" + "".join(f"  e{n}: [nonsense]\n" for n in range(201)))
    assert (problem.line, str(problem.message)) == (2, "Too many entries: the limit is 200.")


@pytest.mark.parametrize(("text", "form"), [*((inside(*where), form) for *where, form in GUESSED), *AT_THE_TOP])
def test_a_guess_is_shown_the_right_form(text, form, refusal):
    (problem,) = refusal(text)
    assert problem.line == text.count("\n") + 1
    for language in ("en", "fr"):
        assert form.advice.text(language) in problem.message.text(language)
        assert problem.message.text(language).endswith(form.example)


def test_every_form_is_shown_above_and_can_be_typed():
    forms = [each for each in vars(hints).values() if isinstance(each, hints.Form)]
    assert set(forms) == {row[-1] for row in (*GUESSED, *AT_THE_TOP)}
    assert all(parse_scenario(form.example) != wb.Scenario() for form in forms)


def both_maps(scenario):
    pictures = [b""] * len(palette(scenario))
    return {"a.tmj": tmj_text(scenario, "a.png"), "a.tmx": tmx_text(scenario, pictures)}


@pytest.mark.parametrize("seed", range(4))
def test_special_rules_come_back_from_tiled(seed):
    scenario = ruled(seed)
    scenario = scenario.replace(special_rules='<"Tôt">\n&', sides=dict(reversed(scenario.sides.items())))
    for name, text in both_maps(scenario).items():
        back = read_map(text.encode(), name, roster=scenario.roster).scenario
        for key in ("tracks", "tokens", "events", "modifiers"):
            assert list(getattr(back, key).items()) == list(getattr(scenario, key).items())
        assert (back.special_rules, list(back.sides)) == (scenario.special_rules, list(scenario.sides))


@pytest.mark.parametrize(
    ("rules", "told"), [('{"events": 3}', True), ('{"events": ', True), ('{"roster": "b.yaml", "sides": [[]]}', False)]
)
def test_damaged_rules_do_not_cost_the_map(rules, told, raid):
    tiled = json.loads(tmj_text(raid, "a.png")) | {"properties": [{"name": "rules", "value": rules}]}
    back, notes = read_map(json.dumps(tiled).encode(), "a.tmj", roster=raid.roster)
    assert (list(back.tiles), back.roster, back.events) == (list(raid.tiles), raid.roster, {})
    assert any('"rules" were left out' in str(note) for note in notes) == told
