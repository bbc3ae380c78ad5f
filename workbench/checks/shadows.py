"""Victory entries that can never be the one that wins, because another of the same side always comes first (O5).

An entry is won by a move from a position in which no entry holds yet. For each family of conditions, this looks for
such a position, among all sets of things achieved, and for one move that leads from it to the entry.
"""

from collections.abc import Callable, Collection, Iterator
from itertools import combinations

from workbench.checks.prospects import Prospects
from workbench.model.goal import Goal, SomeOf, quota_parts

MOST_THINGS = 9
"""With more things than this to achieve in one family, the entry gets the benefit of the doubt."""

Holds = Callable[[Goal, frozenset[str]], bool]


def _met(quota: int | tuple[str, ...] | SomeOf | None, done: frozenset[str], anyone: Collection[str]) -> bool:
    if quota is None:
        return True
    needed, listed = quota_parts(quota)
    return len(done.intersection(anyone if listed is None else listed)) >= needed


def _subsets(things: Collection[str]) -> Iterator[frozenset[str]]:
    return (frozenset(some) for size in range(len(things) + 1) for some in combinations(things, size))


def _blocked(goal: Goal, rivals: list[Goal], things: Collection[str], steps: list[set[str]], holds: Holds) -> bool:
    """Whether the goal can be met, but never by one step from a position in which no rival holds."""
    if len(things) > MOST_THINGS or not holds(goal, frozenset(things)):
        return False
    return not any(
        not any(holds(each, done) for each in rivals) and any(holds(goal, done | step) for step in [set(), *steps])
        for done in _subsets(things)
    )


def _by_prizes(prospects: Prospects, side: str, goal: Goal, rivals: list[Goal]) -> bool:
    worth: dict[str, int] = {}
    for prize in prospects.prizes:
        if prospects.scores(side, prize):
            # One Control takes all that a tile holds. No id has a space, so a tile cannot pass for a structure.
            thing = prize.structure if prospects.method(side, prize) == "demolish" else None
            worth[thing or f" {prize.tile}"] = worth.get(thing or f" {prize.tile}", 0) + prize.points

    def holds(each: Goal, done: frozenset[str]) -> bool:
        points = sum(worth[thing] for thing in done)
        if each.deny and prospects.undeniable(side, fallen=done):
            return False
        return points >= (each.points or 0) and _met(each.demolish, done, prospects.scenario.structures)

    return _blocked(goal, rivals, worth, [{thing} for thing in worth], holds)


def _by_combat(prospects: Prospects, side: str, goal: Goal, rivals: list[Goal]) -> bool:
    enemy = prospects.enemy(side)
    if enemy is None:
        return False
    soldiers = [name for name, man in enemy.soldiers.items() if man.hit]
    vehicles = [name for name, vehicle in enemy.vehicles.items() if vehicle.hit]
    cards = sum(map(enemy.copies, soldiers))
    ceiling = min((each.casualties or 0 for each in rivals if each.kinds == ("casualties",)), default=None)

    def holds(each: Goal, done: frozenset[str]) -> bool:
        # The goal gets the most casualties that can go with these losses, and a rival the fewest.
        casualties = len(done.intersection(soldiers))
        if each is goal:
            casualties = cards + casualties if ceiling is None else min(cards + casualties, ceiling)
        if each.deny and prospects.undeniable(side, eliminated=done):
            return False
        return casualties >= (each.casualties or 0) and _met(each.eliminate, done, soldiers)

    if ceiling is not None and (goal.casualties or 0) > ceiling:
        return True
    steps = [{man} for man in soldiers] + [{each, *man} for each in vehicles for man in [[], *zip(soldiers)]]
    return _blocked(goal, rivals, [*soldiers, *vehicles], steps, holds)


def _by_flight(prospects: Prospects, side: str, goal: Goal, rivals: list[Goal]) -> bool:
    force, fugitives = prospects.forces[side], prospects.flights[side]
    steps = [{name, *getattr(force.counters[name], "riders", ())} for name in fugitives]
    return _blocked(goal, rivals, fugitives, steps, lambda each, done: _met(each.escape, done, force.soldiers))


_FAMILIES = (({"points", "demolish"}, _by_prizes), ({"eliminate", "casualties"}, _by_combat), ({"escape"}, _by_flight))


def _on_the_way_out(prospects: Prospects, side: str, goal: Goal) -> list[Goal]:
    """The entries that are won by merely standing on an exit, if too few can flee without setting one off."""
    victory, flights = prospects.scenario.sides[side].victory, prospects.flights[side]
    traps = {
        each: each.occupy for each in victory if each.kinds == ("occupy",) and each.occupy and each.occupy.count == 1
    }
    if goal.escape is None or not traps:
        return []

    def sprung(name: str, tile: str) -> list[Goal]:
        # With no list, any soldier will do, and no vehicle flees without one.
        return [each for each, trap in traps.items() if trap.tile == tile and (trap.of is None or name in trap.of)]

    needed, able, _ = prospects.tally(side, goal, "escape")
    caught = [name for name in able if name in flights and all(sprung(name, tile) for tile in flights[name])]
    found = {each for name in caught for tile in flights[name] for each in sprung(name, tile)}
    return [each for each in traps if each in found] if len(able) - len(caught) < needed else []


def shadowing(prospects: Prospects, side: str, index: int) -> list[Goal]:
    """The entries of a side that always end the game before one of its others can hold."""
    victory = prospects.scenario.sides[side].victory
    goal = victory[index]
    for kinds, blocked in _FAMILIES:
        if not goal.deny and kinds.isdisjoint(goal.kinds):
            continue
        rivals = [each for each in victory if (own := each.kinds) and kinds.issuperset(own) and each != goal]
        if rivals and blocked(prospects, side, goal, rivals):
            return rivals
    return _on_the_way_out(prospects, side, goal)
