"""Any draft that loads can be checked, drawn and mended."""

import random

import pytest

import workbench as wb
from tests.support.generated import generated
from tests.support.generated_rules import with_rules
from tests.support.harsh import harsh
from workbench.checks.analysis import VIEWS, sides_of
from workbench.game.setup import setup_faults
from workbench.text.language import using_language


def places(data):
    """Each (holder, key) of nested plain data."""
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


def mangle(rng, data):
    spots = list(places(data))
    words = [key for _, key in spots if isinstance(key, str)] + ["nowhere", "fog", "all", "lieutenant"]
    holder, key = rng.choice(spots)
    kind = rng.random()
    if kind < 0.3:
        del holder[key]
    elif kind < 0.5 and isinstance(holder, dict):
        holder[rng.choice([rng.choice(words), key[:-1] + "x"])] = holder.pop(key)
    elif isinstance(holder[key], str):
        holder[key] = rng.choice([rng.choice(words), holder[key] + "x"])
    else:
        holder[key] = type(holder[key])() if kind < 0.8 else rng.choice([0, 1, 2, 999])


def draft(seed, *, rules=False):
    """A scenario with some of its values dropped, emptied, misspelt or swapped, as long as it still loads."""
    rng = random.Random(seed)
    scenario = (harsh if seed % 2 else generated)(seed, tiles=6)
    parts = ["sides", "sides", "sides", "exits", "structures", "objectives", "tiles", "roster"]
    if rules:
        scenario, parts = with_rules(scenario, seed), [*parts, *["events", "modifiers"] * 3, "tokens", "tracks"]
    for _ in range(rng.randint(2, 14)):
        part = rng.choice(parts)
        data = scenario.model_dump(mode="json", include={part}, exclude_defaults=True)
        try:
            if data:
                mangle(rng, data)
                scenario = scenario.replace(**{part: data.get(part)})
        except wb.WorkbenchError:
            continue
    return scenario


def exercise(scenario):
    report = wb.check(scenario)
    assert {fault.code for fault in setup_faults(scenario)} <= {each.code for each in report.findings}
    for finding in report.findings:
        assert set(finding.tiles) <= set(scenario.tiles)
        with using_language("fr"):
            french = finding.message
        assert finding.mend and finding.message != french
        if finding.fix:
            assert finding.fix.label and finding.fix.apply(scenario) != scenario, finding
    report.map.to_dict()
    return report


def test_mangled_drafts_are_checked_and_each_of_their_fixes_applies():
    codes = {finding.code for seed in range(70) for finding in exercise(draft(seed)).findings}
    assert {"unknown-reference", "goal-unreachable", "exit-unreachable", "no-goal"} <= codes


def test_so_are_those_with_special_rules():
    codes = {finding.code for seed in range(12) for finding in exercise(draft(seed, rules=True)).findings}
    assert {"unknown-reference", "event-never-fires", "idle-effect", "idle-modifier"} <= codes


@pytest.mark.parametrize("scenario", [{}, {"sides": {"lrdg": {}}}, {"sides": {"a": {}, "b": {}, "c": {}}}, *range(6)])
def test_drafts_draw(scenario):
    report = exercise(draft(scenario) if isinstance(scenario, int) else wb.Scenario(**scenario))
    assert report.summary in report._repr_html_() and "<svg" in report.map._repr_html_()
    for view in VIEWS:
        for side in [None, *sides_of(report.map)[:1]]:
            assert report.map.show(view, side=side)._repr_svg_().startswith("<svg")
