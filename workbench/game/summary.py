"""How a game stands: how near each side is to its goals, who won, by what, and how far the dice helped."""

from collections.abc import Sequence
from dataclasses import dataclass

from workbench.engine import codes as c
from workbench.engine.goals import Condition, GoalState
from workbench.engine.rounds import winning_entry
from workbench.engine.state import State
from workbench.game import views
from workbench.game.move import CONCEDE, UMPIRE, Move
from workbench.game.session import Session
from workbench.game.tables import Tables
from workbench.model.goal import requirements
from workbench.model.sentences import condition_phrase
from workbench.text.messages import Message

REPORTED = "reported"
"""The ending of a game of which only the result is known."""


@dataclass(frozen=True)
class Luck:
    """One side's shots: the chance that each had, and how many hit."""

    chances: tuple[float, ...]
    hits: int

    @property
    def shots(self) -> int:
        return len(self.chances)

    @property
    def expected(self) -> float:
        return sum(self.chances)

    @property
    def rarity(self) -> float:
        """How often the same shots would do at least this well, or, if they did worse than expected, this badly."""
        spread = hit_counts(self.chances)
        return sum(spread[self.hits :] if self.hits >= self.expected else spread[: self.hits + 1])


def hit_counts(chances: Sequence[float]) -> list[float]:
    """The chance of each number of hits, from none to all.

    >>> hit_counts([0.5, 0.5])
    [0.25, 0.5, 0.25]
    """
    spread = [1.0]
    for chance in chances:
        spread = [same * (1 - chance) + fewer * chance for same, fewer in zip([*spread, 0], [0, *spread], strict=True)]
    return spread


@dataclass(frozen=True)
class Summary:
    winner: str | None
    ending: str | None
    """`goal`, `limit`, `resigned`, `hopeless`, `umpire` or `reported`; None while the game goes on."""
    goal: int | None
    """Which of the winner's victory entries was met."""
    rounds: int
    umpired: bool
    luck: dict[str, Luck]


def summary_at(tables: Tables, state: State, luck: dict[str, Luck], rulings: Sequence[Move]) -> Summary:
    goal = winning_entry(state, state.winner) if state.ending == c.BY_GOAL else None
    winner, ending = views.side_id(tables, state.winner), views.ENDINGS.get(state.ending)
    conceded = [move.verb == CONCEDE for move in rulings]
    return Summary(winner, "hopeless" if any(conceded) else ending, goal, state.round, not all(conceded), luck)


def summarise(session: Session) -> Summary:
    tables, luck = session.tables, {}
    for side in tables.sides:
        shots = [(step.odds, step.events) for step in session.steps if step.odds and step.move.side == side]
        hits = sum(event.kind == "hit" for _, events in shots for event in events)
        luck[side] = Luck(tuple(odds.chance for odds, _ in shots), hits)
    return summary_at(tables, session.state, luck, [step.move for step in session.steps if step.move.side == UMPIRE])


@dataclass(frozen=True)
class Progress:
    """How near one condition of a victory entry is."""

    phrase: Message
    have: int
    need: int
    lost: bool


def _steps(condition: Condition) -> tuple[int, int]:
    """How many are made, and how many needed. `any` and `enemy` count those of their goal that is furthest on."""
    if condition.state is not GoalState.MET or not condition.goals:
        return min(condition.have(), condition.need), condition.need
    ways = [[_steps(each) for each in goal.conditions] for goal in condition.goals]
    sums = [(sum(have for have, _ in way), sum(need for _, need in way)) for way in ways]
    return max(sums, key=lambda steps: steps[0] / steps[1] if steps[1] else steps[0] + 1)


def progress(tables: Tables, state: State, side: str) -> list[list[Progress]]:
    """For each of a side's victory entries, each of its conditions."""
    scenario = tables.scenario
    return [
        [
            Progress(condition_phrase(scenario, side, required), *_steps(each), each.lost())
            for required, each in zip(requirements(goal), entry.conditions, strict=True)
        ]
        for goal, entry in zip(scenario.sides[side].victory, state.victory[tables.side_numbers[side]], strict=True)
    ]
