"""Prove that victory entries can be won."""

from workbench.checks.goals import entry_findings
from workbench.checks.prospects import Prospects, prospects_of
from workbench.checks.report import located
from workbench.game.notation import Reader
from workbench.game.setup import tables_of
from workbench.game.tables import Tables
from workbench.model.given import GivenScenario, as_scenario
from workbench.proofs.proof import Proof, Proofs
from workbench.proofs.search import ProofSearch
from workbench.text.errors import WorkbenchError
from workbench.text.messages import msg

BUDGET = 20_000


def _prove_entry(tables: Tables, prospects: Prospects, side: str, index: int, budget: int) -> Proof:
    scenario = tables.scenario
    if findings := tuple(located(each, scenario) for each in entry_findings(prospects, side, index)):
        return Proof(scenario, side, index, "impossible", findings=findings)

    def is_shortest(rounds: int) -> bool:
        """The checker's errors are sure, so it is enough that it would rule the entry out of a shorter game."""
        goal = scenario.sides[side].victory[index]
        return rounds == 1 or not prospects.by_round(rounds - 1).allows(side, goal)

    win = ProofSearch(tables, tables.side_numbers[side], index, budget).run(is_shortest)
    if win is None:
        return Proof(scenario, side, index, "unknown")
    return Proof(scenario, side, index, "proven", win.rounds, is_shortest(win.rounds), win.record(tables))


def prove(
    scenario: GivenScenario, *, side: str | None = None, index: int | None = None, budget: int = BUDGET
) -> Proofs:
    """For each victory entry, look for a real game that it wins, choosing the draws, the dice and the enemy's moves.

    `side`, and with it `index` (from 0), pick some entries only. `budget` bounds the search for each entry, in steps:
    a step is one move tried, or as much planning. The same scenario and budget always give the same answer.
    A scenario that `Game` refuses is refused here too.
    """
    scenario = as_scenario(scenario)
    tables = tables_of(scenario)
    if type(budget) is not int or budget < 1:
        raise WorkbenchError(msg("The budget is a whole number of steps, 1 or more."))
    sides = tables.sides if side is None else [tables.sides[Reader(tables).side(str(side))]]
    entries = [(name, number) for name in sides for number in range(len(scenario.sides[name].victory))]
    if index is not None:
        if side is None or type(index) is not int or (sides[0], index) not in entries:
            raise WorkbenchError(msg("To pick a victory entry, give its side and its index, counted from 0."))
        entries = [(sides[0], index)]
    prospects = prospects_of(scenario)
    return Proofs(tuple(_prove_entry(tables, prospects, name, number, budget) for name, number in entries))
