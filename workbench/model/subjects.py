"""The subjects of a goal in a scenario: whose they are, which there are, and what each is called."""

from typing import Literal, NamedTuple, assert_never

from workbench.model.goal import Requirement, Subjects
from workbench.model.names import Name, event_name, piece_name, structure_name, tile_name, token_name, track_name
from workbench.model.scenario import Scenario, Side

_NAMES = {"structure": structure_name, "tile": tile_name, "token": token_name, "event": event_name, "track": track_name}


class Candidates(NamedTuple):
    """All that a key of a goal could name."""

    kind: Literal["structure", "tile", "counter", "token", "event", "track"]
    owner: str
    """The side, for counters."""
    ids: tuple[str, ...]
    anyone: tuple[str, ...]
    """Those that count where none is named."""

    def counted(self, required: Requirement) -> tuple[str, ...]:
        return self.anyone if required.listed is None else required.listed

    def name(self, scenario: Scenario, subject: str) -> Name:
        if self.kind == "counter":
            return piece_name(scenario, self.owner, subject)
        return _NAMES[self.kind](scenario, subject)


def candidates_for(scenario: Scenario, side: str, subjects: Subjects) -> Candidates | None:
    """`None` for subjects that have no ids."""
    match subjects:
        case Subjects.STRUCTURES:
            return Candidates("structure", "", (*scenario.structures,), (*scenario.structures,))
        case Subjects.TILES:
            return Candidates("tile", "", (*scenario.tiles,), (*scenario.tiles,))
        case Subjects.TOKENS:
            return Candidates("token", "", (*scenario.tokens,), (*scenario.tokens,))
        case Subjects.EVENTS:
            return Candidates("event", "", (*scenario.events,), (*scenario.events,))
        case Subjects.TRACK:
            return Candidates("track", "", (*scenario.tracks,), (*scenario.tracks,))
        case Subjects.OWN_COUNTERS | Subjects.ENEMY_COUNTERS:
            owner = side if subjects is Subjects.OWN_COUNTERS else scenario.enemy(side) or ""
            placed = scenario.sides.get(owner) or Side()
            soldiers = tuple(placed.soldiers)
            return Candidates("counter", owner, (*soldiers, *placed.vehicles), soldiers)
        case Subjects.POINTS | Subjects.CASUALTIES | Subjects.ROUNDS | Subjects.ENEMY_ENTRIES:
            return None
        case Subjects.OWN_GOALS | Subjects.ENEMY_GOALS:
            return None
    assert_never(subjects)
