"""What `Game` refuses, as findings; and a reading of the draft by which the other checks can go on all the same."""

from collections.abc import Iterator

from workbench.checks import fixes
from workbench.checks.finding import Finding, Fix
from workbench.editing.fields import value_at
from workbench.game.faults import MOST_SUGGESTIONS, Fault
from workbench.game.setup import setup_faults
from workbench.model.references import Reference, candidates, references, rewrite_references
from workbench.model.scenario import Scenario
from workbench.text.errors import KeyPath
from workbench.text.messages import msg, nearest

_NAMED = ("card", "soldier", "vehicle", "piece", "structure", "token", "track", "event")


def _meant(scenario: Scenario, reference: Reference) -> str | None:
    """The id that an unknown one most likely stands for. A key cannot stand for one that its table already has."""
    match = nearest(reference.id, candidates(scenario, reference))
    return None if reference.is_key and match in value_at(scenario, reference.path[:-1]) else match


def _unknown(scenario: Scenario) -> list[Reference]:
    return [each for each in references(scenario) if each.id not in candidates(scenario, each)][:MOST_SUGGESTIONS]


def _fix(scenario: Scenario, fault: Fault, unknown: dict[KeyPath, Reference]) -> Fix | None:
    path = fault.path
    match fault.code:
        case "unknown-reference" if path in unknown and (match := _meant(scenario, unknown[path])):
            return fixes.respelling(unknown[path], match)
        case "wrecked-vehicle":
            integrity = scenario.army(str(path[1])).vehicles[str(path[3])].integrity
            return fixes.setting(msg("Lower its damage"), path, integrity - 1)
        case "controlled-twice" if fault.tiles[0] in scenario.tiles:
            return fixes.scouting(scenario, str(path[1]), fault.tiles)
        case "no-goal":
            return fixes.setting(msg("Remove this entry"), path, None)
    return None


def refusals(scenario: Scenario) -> Iterator[Finding]:
    faults = setup_faults(scenario)
    misspelt = any(fault.code == "unknown-reference" for fault in faults)
    unknown = {each.path: each for each in _unknown(scenario)} if misspelt else {}
    for fault in faults:
        yield Finding(fault.code, fault.message, fault.mend, fault.path, fault.tiles, _fix(scenario, fault, unknown))


def as_meant(scenario: Scenario) -> Scenario:
    """The draft with its likely misspellings put right, so that one slip is one finding and not five.

    Tiles are not guessed, as t12 is no misspelling of t13. A side that the roster lacks is left out.
    """
    for kinds in (("army",), ("side",), _NAMED, ("seat", "counter", "limit")):
        meant = {each: _meant(scenario, each) for each in _unknown(scenario) if each.kind in kinds}
        if any(meant.values()):
            scenario = rewrite_references(scenario, lambda each, meant=meant: meant.get(each) or each.id)  # type: ignore[misc]
    known = {name: side for name, side in scenario.sides.items() if name in scenario.roster.sides}
    return scenario if len(known) == len(scenario.sides) else scenario.replace(sides=known)
