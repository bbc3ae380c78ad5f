"""Check a scenario."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import Any

from workbench import display
from workbench.checks import events, goals, ground, modifiers, pieces, texts
from workbench.checks.analysis import MapAnalysis
from workbench.checks.finding import SEVERITIES, Finding
from workbench.checks.geography import geography_of
from workbench.checks.prospects import Prospects, prospects_of
from workbench.checks.refusals import as_meant, refusals
from workbench.checks.stalls import stalls
from workbench.display import plain_data
from workbench.model import limits
from workbench.model.given import GivenScenario, as_scenario
from workbench.model.scenario import Scenario, source_of
from workbench.text.messages import Listing, Message, all_of, msg, plural

_RANK = {code: rank for rank, code in enumerate(SEVERITIES)}
_OF_A_SIDE = (pieces.cards, pieces.supply, pieces.counters, pieces.late_cards, pieces.vehicles, pieces.roster_actions)
_OF_RULES = (
    events.unfired_events,
    events.idle_effects,
    events.unreachable_tokens,
    modifiers.idle_modifiers,
    modifiers.pinning_modifiers,
    modifiers.cutting_modifiers,
)


class Report:
    """All that the checker found in a scenario, errors first."""

    def __init__(self, scenario: Scenario, findings: tuple[Finding, ...], prospects: Prospects) -> None:
        self.scenario = scenario
        self.findings = findings
        self._prospects = prospects

    @property
    def ok(self) -> bool:
        """Whether there is no error. Warnings and notes do not count."""
        return all(finding.severity != "error" for finding in self.findings)

    @cached_property
    def map(self) -> MapAnalysis:
        """Islands, chokepoints, distances and routes."""
        return MapAnalysis(self._prospects)

    @property
    def summary(self) -> str:
        """Such as "1 error and 2 notes"."""
        severities = [finding.severity for finding in self.findings]
        counts = [
            plural("{n} error", "{n} errors", severities.count("error")),
            plural("{n} warning", "{n} warnings", severities.count("warning")),
            plural("{n} note", "{n} notes", severities.count("note")),
        ]
        found: Message | Listing = all_of(count for count in counts if count.arguments["n"])
        return str(found if severities else msg("No findings"))

    def to_dict(self) -> dict[str, Any]:
        """The report as plain data, as `workbench check --json` prints it."""
        return plain_data(self, "ok", "findings")

    def _repr_html_(self) -> str:
        return display.draw("findings", "report_html", self)

    def __str__(self) -> str:
        return "\n".join([*map(str, self.findings), self.summary])

    def __repr__(self) -> str:
        return f"<Report on {self.scenario!r}: {self.summary}>"


def _play_findings(prospects: Prospects) -> Iterator[Finding]:
    for force in prospects.forces.values():
        for find in _OF_A_SIDE:
            yield from find(prospects, force)
    yield from goals.goalless_sides(prospects.scenario)
    for name, side in prospects.scenario.sides.items():
        for index in range(len(side.victory)):
            yield from goals.entry_findings(prospects, name, index)
    yield from islice(goals.unreachable_objectives(prospects), limits.PROBLEMS)
    yield from goals.unusable_exits(prospects)
    for find_all in _OF_RULES:
        yield from islice(find_all(prospects), limits.PROBLEMS)
    yield from stalls(prospects)


def located(finding: Finding, scenario: Scenario) -> Finding:
    """The finding with its file and line, and with each of its tiles once."""
    origin, path = source_of(scenario, finding.path)
    tiles = tuple(tile for tile in dict.fromkeys(finding.tiles) if tile in scenario.tiles)
    if finding.line:
        return replace(finding, tiles=tiles)
    return replace(finding, tiles=tiles, file=origin.file, line=origin.line_of(path))


def check(scenario: GivenScenario) -> Report:
    """Find all that is wrong with a scenario, or worth knowing. Any draft that loads can be checked."""
    scenario = as_scenario(scenario)
    geography = geography_of(scenario)
    found = [*refusals(scenario), *ground.islands(scenario, geography), *ground.chokepoints(scenario, geography)]
    found += [*ground.physical_tiles(scenario), *ground.low_covers(scenario, geography), *pieces.thresholds(scenario)]
    found += islice(texts.cut_texts(scenario), limits.PROBLEMS)
    meant = as_meant(scenario) if any(each.code == "unknown-reference" for each in found) else scenario
    prospects = prospects_of(meant)
    # A fix that was worked out for what the draft means might not fit what it says.
    found += (each if meant is scenario else replace(each, fix=None) for each in _play_findings(prospects))
    findings = sorted((located(each, scenario) for each in found), key=lambda each: _RANK[each.code])
    return Report(scenario, tuple(findings), prospects)
