"""A scenario's events and modifiers, taken together as its rules."""

from typing import Literal, NamedTuple

from workbench.editing.fields import set_value
from workbench.model.event import Event
from workbench.model.modifier import Modifier
from workbench.model.names import Name, event_name, modifier_name
from workbench.model.scenario import Scenario

_NEVER = Event(if_={"not": {"round": 1}})  # type: ignore[call-arg]


class RuleId(NamedTuple):
    """It is also the rule's path."""

    kind: Literal["events", "modifiers"]
    id: str


def rules_of(scenario: Scenario) -> dict[RuleId, Event | Modifier]:
    events = {RuleId("events", name): event for name, event in scenario.events.items()}
    return {**events, **{RuleId("modifiers", name): each for name, each in scenario.modifiers.items()}}


def rule_name(scenario: Scenario, rule: RuleId) -> Name:
    return (event_name if rule.kind == "events" else modifier_name)(scenario, rule.id)


def condition_key(rule: RuleId) -> str:
    return "if" if rule.kind == "events" else "while"


def without_rule(scenario: Scenario, rule: RuleId) -> Scenario:
    """An event stays, but never fires: the goals, rules and counters that wait for it are then left waiting."""
    return set_value(scenario, rule, _NEVER if rule.kind == "events" else None)
