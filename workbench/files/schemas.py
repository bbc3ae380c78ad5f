"""The JSON Schemas that text editors use for completion. `python -m workbench.files.schemas` writes them."""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from workbench.files import bundle
from workbench.files.disk import write_atomically
from workbench.model.base import Document
from workbench.model.goal import Occupy
from workbench.model.markers import Token, Track
from workbench.model.record import Record
from workbench.model.roster import Roster
from workbench.model.scenario import Scenario
from workbench.model.unit import Unit, VehicleUnit

KINDS: dict[str, type[Document]] = {"scenario": Scenario, "roster": Roster, "record": Record}
Schema = dict[str, Any]

# YAML tools read `010`, `no` and `1942-09-13` as numbers, truth values and dates; the workbench reads them as text.
_WORD = ["string", "number", "boolean"]
_SHORT_FORMS: dict[type, list[str]] = {Unit: [*_WORD, "array"], VehicleUnit: [*_WORD, "array"], Track: ["integer"]}


class _Generator(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def encode_default(self, dft: Any) -> Any:
        return dict(dft) if isinstance(dft, dict) else super().encode_default(dft)

    def tagged_union_schema(self, schema: Any) -> Schema:
        # Short forms overlap, so `oneOf` would refuse them.
        return {"anyOf": [self.generate_inner(choice) for choice in schema["choices"].values()]}

    def str_schema(self, schema: Any) -> Schema:
        return {"type": _WORD}

    def tuple_schema(self, schema: Any) -> Schema:
        listed = super().tuple_schema(schema)
        if "prefixItems" in listed:  # a pair of coordinates; draft 7, which editors know best, has no prefixItems
            listed["items"] = listed.pop("prefixItems")[0]
            return listed
        return {"anyOf": [listed, listed["items"]]}


def _allow(schema: Schema, *others: Schema) -> None:
    """Let a field take other forms too, keeping its description where editors look for it."""
    notes: Schema = {key: schema.pop(key) for key in ("description", "default", "title") if key in schema}
    forms = schema.pop("anyOf") if list(schema) == ["anyOf"] else [dict(schema)]
    schema.clear()
    schema.update(notes, anyOf=[*forms, *(other for other in others if other not in forms)])


def schema_of(kind: type[Document]) -> Schema:
    schema = kind.model_json_schema(schema_generator=_Generator)
    models = schema["$defs"] | {kind.__name__: schema}
    for model in models.values():
        for name, field in model.get("properties", {}).items():
            if name not in model.get("required", ()):
                _allow(field, {"type": "null"})  # an empty section
    for short in (Unit, VehicleUnit, Occupy, Token, Track):
        if model := models.get(short.__name__):
            model["type"] = ["object", *_SHORT_FORMS.get(short, _WORD)]
    if "Scenario" in models:
        models["Scenario"]["properties"]["roster"]["default"] = Scenario.__pydantic_fields__["roster"].default
    for name in ("Side", "Event", "Modifier", "Army", "Seat", "Terrain", "PhysicalTile"):
        if name in models:
            models[name]["type"] = ["object", "null"]
    _require_only_without_extends(models)
    if kind is Record:
        fields = schema["properties"]
        for name in ("scenario", "dice", "moves"):
            _allow(fields[name], {"type": "string"})
    schema["properties"]["$schema"] = {"type": "string", "description": "Where a text editor finds this schema."}
    schema["definitions"] = schema.pop("$defs")
    text = json.dumps({"$schema": "http://json-schema.org/draft-07/schema#", **schema})
    whole: Schema = json.loads(text.replace("#/$defs/", "#/definitions/"))
    return whole


def _require_only_without_extends(models: dict[str, Schema]) -> None:
    """A roster that extends another gives only the fields that it changes."""
    needs = {
        table: {"additionalProperties": {"required": models[name].pop("required")}}
        for table, name in (("cards", "Card"), ("vehicles", "Vehicle"))
    }
    models["Roster"]["if"] = {"required": ["extends"]}
    models["Roster"]["else"] = {"properties": {"sides": {"additionalProperties": {"properties": needs}}}}


def schema_files() -> dict[str, str]:
    return {
        f"{name}.schema.json": json.dumps(schema_of(kind), indent=2, ensure_ascii=False) + "\n"
        for name, kind in KINDS.items()
    }


if __name__ == "__main__":
    for file, contents in schema_files().items():
        write_atomically(bundle.SCHEMAS / file, contents.encode())
