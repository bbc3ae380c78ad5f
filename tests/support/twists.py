"""Twelve twists on the raid, which between them use most special rules."""

from functools import cache

import yaml

import workbench as wb
from tests.support import CASES

TWISTS = yaml.safe_load((CASES / "twists.yaml").read_text(encoding="utf-8"))


def merged(base, change):
    """Mappings merge key by key, None removes, and anything else replaces."""
    if not (isinstance(base, dict) and isinstance(change, dict)):
        return change
    return {
        key: merged(base.get(key), change[key]) if key in change else base[key]
        for key in base | change
        if change.get(key, 0) is not None
    }


@cache
def twisted(name=None):
    """The raid with one twist, or with none."""
    raid = yaml.safe_load((CASES / "raid.yaml").read_text(encoding="utf-8"))
    raid["roster"] = {"extends": str(CASES / "roster.yaml")}
    return wb.Scenario(**merged(raid, TWISTS.get(name, {})))
