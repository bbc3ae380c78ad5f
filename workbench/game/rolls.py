"""Which dice of a move decided what: a shot, whether an event fires, or an event's attack on one counter."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from workbench.engine.combat import lowest_hit
from workbench.game.events import Event
from workbench.model.scenario import Scenario

OUTCOMES = ("hit", "miss", "event-roll", "event-hit", "event-miss")


class Roll(NamedTuple):
    faces: tuple[int, ...]
    needs: int
    """The lowest face that succeeds."""
    rule: str | None
    """The event that asked for it. A shot has none."""
    target: tuple[str, str] | None
    """The side and the counter that the event attacks."""


def rolls(scenario: Scenario, events: Iterable[Event]) -> Iterator[Roll]:
    """One for each of the `OUTCOMES` among the events."""
    faces: list[int] = []
    firing = None
    for event in events:
        if event.kind == "die":
            faces.append(event.number or 0)
        elif event.kind == "event":
            firing = event.special
        elif event.kind == "event-roll":
            yield Roll((faces.pop(),), scenario.events[event.special or ""].roll or 1, event.special, None)
        elif event.kind in OUTCOMES:
            target = (event.side, event.piece) if event.piece else None
            yield Roll(tuple(faces), lowest_hit(event.number or 0), firing, target)
            faces = []
