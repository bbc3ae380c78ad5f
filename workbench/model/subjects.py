"""The subjects of a goal in a scenario: whose they are, which there are, and what each is called."""

from typing import Literal, NamedTuple, assert_never

from workbench.model.goal import Requirement, Subjects
from workbench.model.names import Name, piece_name, structure_name, tile_name
from workbench.model.scenario import Scenario, Side


class Candidates(NamedTuple):
    """All that a key of a goal could name."""

    kind: Literal["structure", "tile", "counter"]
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
        return (tile_name if self.kind == "tile" else structure_name)(scenario, subject)


def candidates_for(scenario: Scenario, side: str, subjects: Subjects) -> Candidates | None:
    """`None` for subjects that have no ids."""
    match subjects:
        case Subjects.STRUCTURES:
            return Candidates("structure", "", (*scenario.structures,), (*scenario.structures,))
        case Subjects.TILES:
            return Candidates("tile", "", (*scenario.tiles,), (*scenario.tiles,))
        case Subjects.OWN_COUNTERS | Subjects.ENEMY_COUNTERS:
            owner = side if subjects is Subjects.OWN_COUNTERS else scenario.enemy(side) or ""
            placed = scenario.sides.get(owner) or Side()
            soldiers = tuple(placed.soldiers)
            return Candidates("counter", owner, (*soldiers, *placed.vehicles), soldiers)
        case Subjects.POINTS | Subjects.CASUALTIES | Subjects.ROUNDS | Subjects.ENEMY_ENTRIES:
            return None
    assert_never(subjects)
