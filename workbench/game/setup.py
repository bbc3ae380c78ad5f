"""Laying a scenario out, or saying why that cannot be done."""

from collections.abc import Iterator

from workbench.engine import codes as c
from workbench.engine import modifiers
from workbench.engine.arrivals import side_to_place
from workbench.engine.building import build
from workbench.engine.rounds import begin_round
from workbench.engine.state import State
from workbench.game.faults import Fault, layout_faults
from workbench.game.tables import Tables
from workbench.model.names import side_name
from workbench.model.scenario import Scenario, source_of
from workbench.model.sentences import goal_phrase
from workbench.text.errors import SetupError, WorkbenchError
from workbench.text.messages import msg


def opening_position(tables: Tables) -> State:
    """The position before anything is chosen, fired or drawn. With nothing to place, round 1's arrivals are on."""
    state = build(tables.layout)
    if side_to_place(state) == c.NONE:
        begin_round(state)
        modifiers.apply(state)
    return state


def _already_won(tables: Tables) -> Iterator[Fault]:
    scenario, state = tables.scenario, opening_position(tables)
    mend = msg("Ask for more, or change the set-up.")
    for side, entries in zip(tables.sides, state.victory, strict=True):
        for index, goal in enumerate(scenario.sides[side].victory):
            if entries[index].holds():
                words = {"side": side_name(scenario, side), "goal": goal_phrase(scenario, side, goal)}
                message = msg("{side} has won before the first move: the goal ({goal}) is met at set-up.", **words)
                yield Fault("already-won", message, mend, ("sides", side, "victory", index))


def setup_faults(scenario: Scenario) -> list[Fault]:
    """Exactly what `Game` refuses."""
    return layout_faults(scenario) or list(_already_won(Tables(scenario)))


def tables_of(scenario: Scenario) -> Tables:
    """The tables of a scenario that can be played. Any other is refused, with all of its faults."""
    if not isinstance(scenario, Scenario):
        raise WorkbenchError(msg("This needs a scenario. Open one with wb.load(...)."))
    if faults := layout_faults(scenario) or list(_already_won(tables := Tables(scenario))):
        written = [(fault.message, *source_of(scenario, fault.path)) for fault in faults]
        raise SetupError(origin.problem(message, path) for message, origin, path in written)
    return tables
