"""Victory entries that can never be the one that wins, because another of the same side always comes first (O5).

An entry is won by a move from a position in which no entry holds yet. For each family of conditions, this looks for
such a position, among all sets of things achieved, and for one move that leads from it to the entry. A family that
special rules add to gets the benefit of the doubt.
"""

from collections.abc import Callable, Collection
from itertools import combinations

from workbench.checks.forces import Placed
from workbench.checks.prospects import Prospects
from workbench.engine.goals import GoalState
from workbench.model.goal import Goal, asked, asks_only, requirements

MOST_THINGS = 9
"""With more things than this to achieve in one family, the entry gets the benefit of the doubt."""

Holds = Callable[[Goal, frozenset[str]], bool]


def _met(goal: Goal, state: GoalState, done: frozenset[str], anyone: Collection[str]) -> bool:
    """Whether some subjects in a state are all that a goal asks for of that state."""
    wanted = (each for each in requirements(goal) if each.kind.state is state)
    return all(len(done.intersection(anyone if each.listed is None else each.listed)) >= each.needed for each in wanted)


def _blocked(goal: Goal, rivals: list[Goal], things: Collection[str], steps: list[set[str]], holds: Holds) -> bool:
    """Whether the goal can be met, but never by one step from a position in which no rival holds."""
    if len(things) > MOST_THINGS or not holds(goal, frozenset(things)):
        return False
    positions = (frozenset(some) for size in range(len(things) + 1) for some in combinations(things, size))
    unwon = (done for done in positions if not any(holds(each, done) for each in rivals))
    return not any(holds(goal, done | step) for done in unwon for step in [set(), *steps])


def _by_prizes(prospects: Prospects, side: str, goal: Goal, rivals: list[Goal]) -> bool:
    if prospects.rules.outcomes["points"] or any(each.demolishers for each in prospects.scenario.structures.values()):
        return False
    worth: dict[str, int] = {}
    for prize in prospects.prizes:
        if prospects.scores(side, prize):
            # One Control takes all that a tile holds. No id has a space, so a tile cannot pass for a structure.
            thing = prize.structure if prospects.method(side, prize) == "demolish" else None
            worth[thing or f" {prize.tile}"] = worth.get(thing or f" {prize.tile}", 0) + prize.points

    def holds(each: Goal, done: frozenset[str]) -> bool:
        if asked(each, GoalState.LOST) and prospects.undeniable(side, fallen=done):
            return False
        scored = sum(worth[thing] for thing in done) >= asked(each, GoalState.SCORED)
        return scored and _met(each, GoalState.DEMOLISHED, done, prospects.scenario.structures)

    return _blocked(goal, rivals, worth, [{thing} for thing in worth], holds)


def _by_combat(prospects: Prospects, side: str, goal: Goal, rivals: list[Goal]) -> bool:
    enemy = prospects.forces[side].enemy
    if enemy is None or prospects.rules.outcomes["attack"]:
        return False
    soldiers = [name for name, man in enemy.soldiers.items() if prospects.ever("hit", man)]
    vehicles = [name for name, vehicle in enemy.vehicles.items() if prospects.ever("hit", vehicle)]
    cards = sum(prospects.copies(enemy, name) for name in soldiers)
    by_casualties = (each for each in rivals if asks_only(each, GoalState.INFLICTED))
    ceiling = min((asked(each, GoalState.INFLICTED) for each in by_casualties), default=None)

    def holds(each: Goal, done: frozenset[str]) -> bool:
        # The goal gets the most casualties that can go with these losses, and a rival the fewest.
        casualties = len(done.intersection(soldiers))
        if each is goal:
            casualties = cards + casualties if ceiling is None else min(cards + casualties, ceiling)
        if asked(each, GoalState.LOST) and prospects.undeniable(side, eliminated=done):
            return False
        return casualties >= asked(each, GoalState.INFLICTED) and _met(each, GoalState.ELIMINATED, done, soldiers)

    if ceiling is not None and asked(goal, GoalState.INFLICTED) > ceiling:
        return True
    steps = [{man} for man in soldiers] + [{each, *man} for each in vehicles for man in [[], *zip(soldiers)]]
    return _blocked(goal, rivals, [*soldiers, *vehicles], steps, holds)


def _by_flight(prospects: Prospects, side: str, goal: Goal, rivals: list[Goal]) -> bool:
    force = prospects.forces[side]
    steps = {name: {name} for name in prospects.who("fled", force)}
    for name, man in force.soldiers.items():
        for vehicle in prospects.rides(man):
            steps.get(vehicle.id, set()).add(name)
    return _blocked(
        goal, rivals, steps, [*steps.values()], lambda each, done: _met(each, GoalState.ESCAPED, done, force.soldiers)
    )


_FAMILIES = {
    (GoalState.SCORED, GoalState.DEMOLISHED): _by_prizes,
    (GoalState.ELIMINATED, GoalState.INFLICTED): _by_combat,
    (GoalState.ESCAPED,): _by_flight,
}
"""The states that one move can bring about together. A state in no family gets the benefit of the doubt."""


def _on_the_way_out(prospects: Prospects, side: str, goal: Goal) -> list[Goal]:
    """The entries that are won by merely standing on an exit, if too few can flee without setting one off."""
    force = prospects.forces[side]
    standing = {each: requirements(each)[0] for each in force.side.victory if asks_only(each, GoalState.ON_TILE)}
    traps = {each: trap for each, trap in standing.items() if trap.needed == 1}
    escape = next((each for each in requirements(goal) if each.kind.state is GoalState.ESCAPED), None)
    if escape is None or not traps:
        return []

    def sprung(counter: Placed) -> list[list[Goal]]:
        """At each exit that it can flee by. With no list, any soldier will do, and no vehicle flees without one."""
        tiles = [tile for tile in prospects.rules.exits(counter) if prospects.ever("flees", counter, tile)]
        ours = {each: trap.tile for each, trap in traps.items() if trap.listed is None or counter.id in trap.listed}
        return [[each for each in ours if ours[each] == tile] for tile in tiles]

    able = prospects.able(side, escape)
    caught = [ways for name in able if name in force.counters and all(ways := sprung(force.counters[name]))]
    found = {each for ways in caught for way in ways for each in way}
    return [each for each in traps if each in found] if len(able) - len(caught) < escape.needed else []


def shadowing(prospects: Prospects, side: str, index: int) -> list[Goal]:
    """The entries of a side that always end the game before one of its others can hold."""
    victory = prospects.scenario.sides[side].victory
    goal = victory[index]
    own = {each.kind.state for each in requirements(goal)}
    for states, blocked in _FAMILIES.items():
        if own.isdisjoint((GoalState.LOST, *states)):
            continue
        rivals = [each for each in victory if asks_only(each, *states) and each != goal]
        if rivals and blocked(prospects, side, goal, rivals):
            return rivals
    return _on_the_way_out(prospects, side, goal)
