"""How near each side is to its goals, as the engine itself counts."""

from dataclasses import dataclass

from workbench.engine.state import State
from workbench.game.tables import Tables
from workbench.model.goal import requirements
from workbench.model.sentences import condition_phrase
from workbench.text.messages import Message


@dataclass(frozen=True)
class Progress:
    """How near one condition of a victory entry is."""

    phrase: Message
    have: int
    need: int
    lost: bool


def progress(tables: Tables, state: State, side: str) -> list[list[Progress]]:
    """For each of a side's victory entries, each of its conditions."""
    scenario = tables.scenario
    return [
        [
            Progress(condition_phrase(scenario, side, required), each.have(), each.need, each.lost())
            for required, each in zip(requirements(goal), entry.conditions, strict=True)
        ]
        for goal, entry in zip(scenario.sides[side].victory, state.victory[tables.side_numbers[side]], strict=True)
    ]
