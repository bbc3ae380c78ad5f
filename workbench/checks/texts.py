"""Findings about texts that were not read as they were typed."""

from collections.abc import Iterator

from workbench.checks import fixes
from workbench.checks.finding import Finding
from workbench.editing.fields import value_at
from workbench.model.base import origin_of
from workbench.model.origin import Origin
from workbench.model.scenario import Scenario
from workbench.model.values import shown
from workbench.text.errors import KeyPath
from workbench.text.messages import msg


def _files(scenario: Scenario) -> Iterator[tuple[KeyPath, Origin]]:
    """Each file that a scenario was read from, and where its values lie in the scenario."""
    yield (), origin_of(scenario)
    roster = scenario.roster
    while roster:
        if origin_of(roster).text is not None:
            yield ("roster",), origin_of(roster)
        roster = origin_of(roster).base


def cut_texts(scenario: Scenario) -> Iterator[Finding]:
    for start, origin in _files(scenario):
        for inner, typed in origin.cut_texts.items():
            path, read = (*start, *inner), value_at(origin.read, inner)
            if value_at(scenario, path) != read or not value_at(scenario, path[:-1]):
                continue  # It has been edited since.
            words = {"typed": shown(typed), "read": shown(read or None)}
            message = msg('A "#" starts a comment, so {typed} is read as {read}.', **words)
            mend = msg('Put the text between double quotes or, if it is a comment, a space after the "#".')
            fix = fixes.setting(msg("Keep the whole text"), path, typed)
            yield Finding("hash-in-text", message, mend, path, fix=fix, file=origin.file, line=origin.line_of(inner))
