"""A value that is refused outside any file is named as the editor names it."""

from typing import Annotated, Union, get_args, get_origin

import pytest

import workbench as wb
from workbench.model.base import Model
from workbench.model.places import FIELD_NAMES, TABLES
from workbench.model.roster import Card, Vehicle
from workbench.text.language import using_language


def models(base=Model):
    return [each for kind in base.__subclasses__() for each in (kind, *models(kind))]


def is_table(annotation):
    inner = [each for each in get_args(annotation) if each is not type(None)]
    is_wrapper = get_origin(annotation) is Annotated or (get_origin(annotation) is Union and len(inner) == 1)
    return is_table(inner[0]) if is_wrapper else get_origin(annotation) is dict


def test_every_field_has_a_name_and_every_table_is_known():
    assert wb.Record in models()
    fields = [(name, field) for kind in models() for name, field in kind.model_fields.items()]
    assert {name for name, _ in fields} == set(FIELD_NAMES)
    tables = {name for name, field in fields if is_table(field.annotation)}
    assert tables - {"actions"} == TABLES  # A card's are a list, and a modifier's are keyed by our own words.


def card(*actions):
    return lambda: Card(initiative=1, actions=actions)


@pytest.mark.parametrize(
    ("make", "english", "french"),
    [
        (card("move 1", "attack 99"), 'Actions: "Attack" needs a value', "Actions : « Attaquer » demande"),
        (card("attack 2x"), 'after "Attack", but found "2x"', "après « Attaquer »"),
        (card("control it"), 'Actions: "Control" takes no value', "« Contrôler »"),
        (card("attack 2 A"), '"Attack" takes no squad', "« Attaquer »"),
        (card("move 1", "move 2"), 'Actions: "Move" is written twice', "« Se déplacer »"),
        (lambda: wb.Scenario(round_limit=0), "Round limit: This must", "Limite de manches : "),
        (lambda: Vehicle(integrity=None), "Integrity: This cannot be left empty", "Intégrité : "),
        (lambda: wb.Record(scenario=None), "Scenario: This cannot be left empty", "Scénario : "),
        (lambda: wb.Side(victory=[{}, {"points": -1}]), "Victory › item 2 › Points: ", "Victoire › n° 2 › Points : "),
        (lambda: wb.Scenario(tiles={"cover": {"at": (0, 0), "cover": -1}}), "Tiles › cover › Cover: ", "cover › Couv"),
        (lambda: wb.Scenario(tiles={"a": {}}), 'Tiles › a: "at" is missing', "Tuiles › a : "),
    ],
)
def test_a_refusal_reads_in_both_languages(make, english, french):
    with pytest.raises(wb.InputError) as caught:
        make()
    assert english in str(caught.value)
    with using_language("fr"):
        assert french in " ".join(str(caught.value).split())
