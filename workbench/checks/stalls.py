"""Single losses after which a side can no longer win, though the game goes on."""

from collections.abc import Iterator

from workbench.checks import fixes
from workbench.checks.denial import Losses
from workbench.checks.finding import Finding
from workbench.checks.forces import Force, Machine, Placed, Prize, Soldier
from workbench.checks.prospects import Prospects
from workbench.engine.goals import GoalState
from workbench.model.goal import Requirement, requirements
from workbench.model.names import piece_name
from workbench.text.messages import msg, one_of

MOST_LOSSES = 30
"""Each loss means working out the whole game again, so only so many structures, and counters of a side, are tried."""
MOST_COUNTERS = 60
"""With more on a side, even that is slow, and none is tried."""

_INDIRECT = (GoalState.FIRED, GoalState.RAISED, GoalState.MET, GoalState.UNMET)
"""A loss might meet these through events or nested goals, and is taken to."""

Loss = Placed | Prize


def _possible_losses(prospects: Prospects, force: Force, enemy: Force) -> Iterator[Loss]:
    yield from (prize for prize in prospects.prizes[:MOST_LOSSES] if prospects.demolishes(enemy.name, prize))
    yield from (counter for counter in [*force.counters.values()][:MOST_LOSSES] if prospects.ever("hit", counter))


def _id(loss: Loss) -> str:
    return loss.structure or "" if isinstance(loss, Prize) else loss.id


def _denies(prospects: Prospects, force: Force, loss: Loss) -> bool:
    """Whether S6 sees that the loss leaves a side nothing to play for."""
    losses = Losses(fallen=[_id(loss)]) if isinstance(loss, Prize) else Losses(eliminated=[loss.id])
    return not prospects.denial.entries_left(force.name, losses)


def _satisfies(prospects: Prospects, force: Force, loss: Loss, required: Requirement) -> bool:
    """Whether a side's loss is enough to meet one key of an enemy's goal."""
    if required.kind.state is GoalState.LOST:
        return _denies(prospects, force, loss)
    by_events = {GoalState.SCORED: "points", GoalState.ELIMINATED: "attack", GoalState.INFLICTED: "attack"}
    if required.kind.state in _INDIRECT or prospects.rules.outcomes[by_events.get(required.kind.state, "")]:
        return True
    counts = not isinstance(loss, Machine) if required.listed is None else _id(loss) in required.listed
    if isinstance(loss, Prize):
        gains = {GoalState.DEMOLISHED: counts, GoalState.SCORED: loss.points}
    else:
        casualties = force.side.deck.get(loss.id, 0) + 1 if isinstance(loss, Soldier) else 0
        gains = {GoalState.ELIMINATED: counts, GoalState.INFLICTED: casualties}
    return gains.get(required.kind.state, 0) >= required.needed


def _fatal(prospects: Prospects, force: Force, losses: list[Loss]) -> list[Loss]:
    """What a side cannot win without. If it can do without a whole half of the list, none of that half is fatal."""
    found = []
    for half in filter(None, (losses[: len(losses) // 2], losses[len(losses) // 2 :])):
        after = prospects.without(half)
        if not any(after.allows(force.name, goal) for goal in force.side.victory):
            found += half if len(half) == 1 else _fatal(prospects, force, half)
    return found


def stalls(prospects: Prospects) -> Iterator[Finding]:
    scenario = prospects.scenario
    if any(len(force.counters) > MOST_COUNTERS for force in prospects.forces.values()):
        return
    for name, force in prospects.forces.items():
        enemy = force.enemy
        hopeful = [goal for goal in force.side.victory if prospects.allows(name, goal)]
        if enemy is None or not hopeful or scenario.at_limit in (name, "points"):
            continue
        asks, survived = [requirements(goal) for goal in enemy.side.victory], []
        for loss in _possible_losses(prospects, force, enemy):
            if not any(all(_satisfies(prospects, force, loss, each) for each in keys) for keys in asks):
                survived.append(loss)
        fatal = _fatal(prospects, force, survived)
        if not fatal or not prospects.denial.can_tell:
            continue
        # A denial that holds at set-up would win the game before it starts.
        at_stake = bool(prospects.denial.entries_left(name, Losses()))
        # Losses that a `deny` goal would turn into an ending are listed apart from those that it would not see.
        for seen in (True, False):
            if losses := [loss for loss in fatal if (at_stake and _denies(prospects, force, loss)) == seen]:
                yield _finding(prospects, force, enemy, losses, deniable=seen)


def _finding(prospects: Prospects, force: Force, enemy: Force, losses: list[Loss], *, deniable: bool) -> Finding:
    scenario = prospects.scenario
    fallen = one_of(piece_name(scenario, force.name, _id(loss)) for loss in losses)
    message = msg("{side} cannot win once {loss} falls, but the game goes on.", side=force.title, loss=fallen)
    mend = msg("Give {side} another way to win, or a second counter for the job.", side=force.title)
    fix = None
    if deniable:
        mend = msg("Give {side} a deny goal, which ends the game there.", side=enemy.title)
        fix = fixes.denying(scenario, enemy.name)
    tiles = tuple(loss.tile if isinstance(loss, Prize) else loss.placement.home for loss in losses)
    return Finding("can-stall", message, mend, ("sides", force.name, "victory"), tiles, fix)
