"""Single losses after which a side can no longer win, though the game goes on."""

from collections.abc import Iterator
from typing import NamedTuple

from workbench.checks import fixes
from workbench.checks.denial import Losses
from workbench.checks.finding import Finding
from workbench.checks.prospects import Prospects
from workbench.checks.reach import Force
from workbench.model.goal import Goal, quota_parts
from workbench.model.names import piece_name, side_name
from workbench.text.messages import msg, one_of

MOST_LOSSES = 30
"""Each loss means working out the whole game again, so only so many structures, and counters of a side, are tried."""
MOST_COUNTERS = 60
"""With more on a side, even that is slow, and none is tried."""


class Loss(NamedTuple):
    id: str
    tile: str
    kind: str
    """`soldier`, `vehicle` or `structure`."""
    points: int = 0
    casualties: int = 0


def _possible_losses(prospects: Prospects, force: Force, enemy: Force) -> Iterator[Loss]:
    for prize in prospects.prizes[:MOST_LOSSES]:
        if prize.structure and prospects.demolishes(enemy.name, prize):
            yield Loss(prize.structure, prize.tile, "structure", points=prize.points)
    for name, counter in list(force.counters.items())[:MOST_LOSSES]:
        if counter.hit and name in force.soldiers:
            yield Loss(name, counter.placement.tile, "soldier", casualties=force.side.deck.get(name, 0) + 1)
        elif counter.hit:
            yield Loss(name, counter.placement.tile, "vehicle")


def _denies(prospects: Prospects, force: Force, loss: Loss) -> bool:
    """Whether S6 sees that the loss leaves a side nothing to play for."""
    losses = Losses(fallen=[loss.id]) if loss.kind == "structure" else Losses(eliminated=[loss.id])
    return not prospects.denial.entries_left(force.name, losses)


def _satisfies(prospects: Prospects, force: Force, loss: Loss, goal: Goal, kind: str) -> bool:
    """Whether a side's loss is enough to meet one key of an enemy's goal."""
    if kind in ("points", "casualties"):
        return bool(getattr(loss, kind) >= getattr(goal, kind))
    if kind == ("demolish" if loss.kind == "structure" else "eliminate"):
        needed, listed = quota_parts(getattr(goal, kind))
        return needed <= 1 and (loss.kind != "vehicle" if listed is None else loss.id in listed)
    return kind == "deny" and _denies(prospects, force, loss)


def _hopeless(after: Prospects, force: Force) -> bool:
    return not any(after.allows(force.name, goal) for goal in force.side.victory)


def _vital(prospects: Prospects, force: Force, losses: list[Loss]) -> list[Loss]:
    """The counters that a side cannot win without. If it can do without a whole group, none of them is vital."""
    without = {force.name: [loss.id for loss in losses]}
    scenario, layout, denial = prospects.scenario, prospects.layout, prospects.denial
    if not losses or not _hopeless(Prospects(scenario, layout, without=without, denial=denial), force):
        return []
    return losses if len(losses) == 1 else _vital_by_halves(prospects, force, losses)


def _vital_by_halves(prospects: Prospects, force: Force, losses: list[Loss]) -> list[Loss]:
    half = len(losses) // 2
    return _vital(prospects, force, losses[:half]) + _vital(prospects, force, losses[half:])


def _fatal(prospects: Prospects, force: Force, losses: list[Loss]) -> list[Loss]:
    scenario, layout, forces = prospects.scenario, prospects.layout, prospects.forces
    structures = [loss for loss in losses if loss.kind == "structure"]
    fallen = [
        loss
        for loss in structures
        if _hopeless(Prospects(scenario, layout, fallen=loss.id, forces=forces, denial=prospects.denial), force)
    ]
    return fallen + _vital_by_halves(prospects, force, losses[len(structures) :])


def stalls(prospects: Prospects) -> Iterator[Finding]:
    scenario = prospects.scenario
    if any(len(force.counters) > MOST_COUNTERS for force in prospects.forces.values()):
        return
    for name, force in prospects.forces.items():
        enemy = prospects.enemy(name)
        hopeful = [goal for goal in force.side.victory if prospects.allows(name, goal)]
        if enemy is None or not hopeful or scenario.at_limit in (name, "points"):
            continue
        survived = [
            loss
            for loss in _possible_losses(prospects, force, enemy)
            if not any(
                all(_satisfies(prospects, force, loss, goal, kind) for kind in goal.kinds)
                for goal in enemy.side.victory
            )
        ]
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
    message = msg(
        "{side} cannot win once {loss} falls, but the game goes on.",
        side=side_name(scenario, force.name),
        loss=one_of(piece_name(scenario, force.name, loss.id) for loss in losses),
    )
    mend = msg("Give {side} another way to win, or a second counter for the job.", side=side_name(scenario, force.name))
    fix = None
    if deniable:
        mend = msg("Give {side} a deny goal, which ends the game there.", side=side_name(scenario, enemy.name))
        fix = fixes.denying(scenario, enemy.name)
    return Finding(
        "can-stall", message, mend, ("sides", force.name, "victory"), tuple(loss.tile for loss in losses), fix
    )
