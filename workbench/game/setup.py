"""Laying a scenario out, or saying why that cannot be done."""

from workbench.engine import codes as c
from workbench.engine.building import build
from workbench.engine.rounds import open_round
from workbench.engine.state import State
from workbench.game.faults import Fault, layout_faults
from workbench.game.tables import Tables
from workbench.model.names import side_name
from workbench.model.scenario import Scenario, source_of
from workbench.model.sentences import goal_phrase
from workbench.text.errors import Problem, SetupError, WorkbenchError
from workbench.text.messages import msg


def opening_position(tables: Tables) -> State:
    """The position once round 1's arrivals are on, before any card is drawn."""
    state = build(tables.layout)
    open_round(state)
    return state


def _already_won(tables: Tables) -> list[Fault]:
    scenario, state = tables.scenario, opening_position(tables)
    if state.phase != c.OVER:
        return []
    return [
        Fault(
            "already-won",
            msg(
                "{side} has won before the first move: the goal ({goal}) is met at set-up.",
                side=side_name(scenario, side),
                goal=goal_phrase(scenario, side, goal),
            ),
            msg("Ask for more, or change the set-up."),
            ("sides", side, "victory", index),
        )
        for side, entries in zip(tables.sides, state.victory, strict=True)
        for index, goal in enumerate(scenario.sides[side].victory)
        if entries[index].holds()
    ]


def setup_faults(scenario: Scenario) -> list[Fault]:
    """Exactly what `Game` refuses."""
    return layout_faults(scenario) or _already_won(Tables(scenario))


def _problem(scenario: Scenario, fault: Fault) -> Problem:
    origin, path = source_of(scenario, fault.path)
    return origin.problem(fault.message, path)


def tables_of(scenario: Scenario) -> Tables:
    """The tables of a scenario that can be played. Any other is refused, with all of its faults."""
    if not isinstance(scenario, Scenario):
        raise WorkbenchError(msg("This needs a scenario. Open one with wb.load(...)."))
    faults = layout_faults(scenario)
    if not faults:
        tables = Tables(scenario)
        faults = _already_won(tables)
    if faults:
        raise SetupError(_problem(scenario, fault) for fault in faults)
    return tables
