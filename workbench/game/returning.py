"""A game on its way back to the designer: a record that stands alone, as a file or as a code."""

import json
import zlib

from workbench.files.plain import fields_of, plain
from workbench.model.record import Record
from workbench.text.envelope import wrap


def returned_text(record: Record) -> str:
    """An ordinary record in JSON, with its scenario and whole roster in place."""
    fields = fields_of(record, format=record.format, scenario=None)
    scenario = fields_of(record.scenario, roster=plain(record.scenario.roster))
    return json.dumps({**fields, "scenario": scenario}, ensure_ascii=False, separators=(",", ":"))


def returned_code(record: Record) -> str:
    return wrap("GAME", zlib.compress(returned_text(record).encode(), 9))
