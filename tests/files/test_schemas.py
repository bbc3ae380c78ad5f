import json

import jsonschema
import pytest
import yaml

import workbench as wb
from tests.support import CASES
from tests.support.generated import generated
from workbench.files import bundle
from workbench.files.documents import scenario_text
from workbench.files.schemas import KINDS, schema_files
from workbench.files.writing import record_text


def validator(kind):
    return jsonschema.Draft7Validator(json.loads((bundle.SCHEMAS / f"{kind}.schema.json").read_bytes()))


def test_the_schemas_are_up_to_date():
    stored = {path.name: path.read_text(encoding="utf-8") for path in bundle.SCHEMAS.glob("*.json")}
    assert stored == schema_files(), "run: python -m workbench.files.schemas"


@pytest.mark.parametrize("kind", KINDS)
def test_every_field_is_described(kind):
    schema = validator(kind).schema
    jsonschema.Draft7Validator.check_schema(schema)
    for model in (schema, *schema["definitions"].values()):
        assert [name for name, field in model.get("properties", {}).items() if "description" not in field] == []


def test_bundled_and_case_files_are_valid():
    files = {
        "scenario": [*bundle.SCENARIOS.glob("*.yaml"), CASES / "raid.yaml", CASES / "firing-range.yaml"],
        "roster": [*bundle.ROSTERS.glob("*.yaml"), CASES / "roster.yaml"],
    }
    for kind, paths in files.items():
        for path in paths:
            validator(kind).validate(yaml.load(path.read_bytes(), _DatesAsText))


class _DatesAsText(yaml.SafeLoader):
    """As in YAML 1.2, which text editors follow."""


_DatesAsText.add_constructor("tag:yaml.org,2002:timestamp", yaml.SafeLoader.construct_scalar)


def test_what_we_save_is_valid():
    for seed in range(8):
        validator("scenario").validate(json.loads(scenario_text(generated(seed), "a.json")))
    record = wb.Record(scenario=generated(0), seed=1, dice=[1], moves=["a"], notes=[{"move": 0, "text": "b"}])
    validator("record").validate(json.loads(record_text(record, as_json=True)))


@pytest.mark.parametrize(
    ("kind", "text", "valid"),
    [
        ("scenario", "sides: {a: {units: {b: 010}, scouted: c, victory: {occupy: d}}, e: }", True),
        ("scenario", "roster: {extends: north-africa, sides: {a: {cards: {b: {defence: 1}}}}}", True),
        ("scenario", "roster: {sides: {a: {cards: {b: {defence: 1}}}}}", False),
        ("scenario", "tils: {}", False),
        ("scenario", "tiles: {a: {at: [0]}}", False),
        ("scenario", "sides: {a: {deck: {fog: -1}}}", False),
        ("roster", "sides: {a: {cards: {b: {initiative: 1, actions: [fly 1]}}}}", False),
        ("record", "scenario: raid.yaml\nmoves: [lrdg end]", True),
        ("record", "moves: []", False),
    ],
)
def test_short_forms_pass_and_mistakes_do_not(kind, text, valid):
    assert validator(kind).is_valid(yaml.safe_load(text)) == valid
