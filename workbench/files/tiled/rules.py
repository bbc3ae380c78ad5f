"""Special rules travel with a map, as the JSON of one of its properties."""

from workbench.files import layout
from workbench.files.plain import plain
from workbench.files.source import Source
from workbench.model.scenario import Scenario, Side

_KEYS = ("special_rules", "tracks", "tokens", "events", "modifiers")


def rules_text(scenario: Scenario) -> str | None:
    """With the order of the sides, which says whose an event is by default."""
    rules = {key: plain(value) for key in _KEYS if (value := getattr(scenario, key))}
    return layout.flow(rules | {"sides": [*scenario.sides]}, as_json=True) if rules else None


def with_rules(draft: Scenario, text: object) -> Scenario:
    """Nothing else is taken from the text, so a map cannot name a roster's file. Raises `InputError`."""
    if not isinstance(text, str) or not text.lstrip().startswith("{"):
        return draft
    parsed = Source.of_text(text, None).parse()
    given = parsed.data(parsed.root)
    order = given.get("sides")
    known = isinstance(order, list) and all(isinstance(side, str) and side in draft.roster.sides for side in order)
    sides = dict.fromkeys(order, Side()) if known and len(order) == 2 else draft.sides
    return draft.replace(sides=sides, **{key: given.get(key) for key in _KEYS})
