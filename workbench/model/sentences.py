"""Goals as plain sentences."""

from collections.abc import Iterable
from functools import reduce

from workbench.engine.goals import GoalState
from workbench.model.clauses import NONE_NAMED, Party, Words, bracketed, each_of, quoted, statement
from workbench.model.goal import Goal, Requirement, Subjects, requirements
from workbench.model.names import Name, side_name, tile_name, track_name
from workbench.model.scenario import Scenario
from workbench.model.subjects import candidates_for
from workbench.text.messages import Listing, Message, all_of, msg, one_of


def _some(count: int, names: Iterable[Name]) -> Words:
    listed = list(names)
    if not listed:
        return NONE_NAMED
    if count == len(listed):
        return all_of(listed)
    if count == 1:
        return one_of(listed)
    return msg("any {count} of {names}", count=count, names=all_of(listed))


def _is_a_state(required: Requirement) -> bool:
    """Whether it tells how things stand, rather than what the side does."""
    return required.kind.state is GoalState.UNMET or required.kind.subjects is Subjects.ENEMY_GOALS


def _either(scenario: Scenario, side: str, required: Requirement) -> Words:
    ways = [goal_phrase(scenario, side, goal) if goal.kinds else NONE_NAMED for goal in required.goals]
    if len(ways) < 2:
        return each_of(ways)
    plain = [
        len(requirements(goal)) < 2 and goal.any is None and not any(map(_is_a_state, requirements(goal)))
        for goal in required.goals
    ]
    *first, last = (way if alone else bracketed(way) for way, alone in zip(ways, plain, strict=True))
    joined = reduce(lambda way, other: msg("{way}, {other}", way=way, other=other), first)
    assert required.kind.these
    return required.kind.these(msg("{way} or {other}", way=joined, other=last), None)


def condition_phrase(scenario: Scenario, side: str, required: Requirement) -> Message:
    """One key of a goal, as a phrase: "score 2 objective points"."""
    kind, tile = required.kind, required.tile and tile_name(scenario, required.tile)
    if _is_a_state(required) and kind.these:
        return kind.these(statement(Party(scenario, side), [required]), None)
    if kind.subjects is Subjects.OWN_GOALS:
        return msg("{goal}", goal=_either(scenario, side, required))
    if required.listed is not None and kind.these and (among := candidates_for(scenario, side, kind.subjects)):
        names = (among.name(scenario, each) for each in required.listed)
        return kind.these(_some(required.needed, map(quoted, names) if among.kind == "event" else names), tile)
    assert kind.any_of
    return kind.any_of(required.needed, track_name(scenario, required.listed[0]) if required.listed else tile)


def goal_phrase(scenario: Scenario, side: str, goal: Goal) -> Listing:
    """A whole goal, as a phrase: "score 2 objective points and escape with Engineer"."""
    deeds = all_of(condition_phrase(scenario, side, each) for each in requirements(goal) if not _is_a_state(each))
    if not (states := [each for each in requirements(goal) if _is_a_state(each)]):
        return deeds
    clause, alone = statement(Party(scenario, side), states), states[0].kind.these
    assert alone
    return all_of(
        [msg("{goal}, at a time when {clause}", goal=deeds, clause=clause) if deeds.items else alone(clause, None)]
    )


def goal_sentence(scenario: Scenario, side: str, goal: Goal) -> Message:
    if not goal.kinds:
        return msg("This victory entry asks for nothing yet.")
    return msg("To win, {side} must {goal}.", side=side_name(scenario, side), goal=goal_phrase(scenario, side, goal))


def limit_sentence(scenario: Scenario) -> Message:
    """What happens at the round limit."""
    last = scenario.round_limit
    if scenario.at_limit == "draw":
        return msg("With no winner by the end of round {round}, the game is a draw.", round=last)
    if scenario.at_limit == "points":
        return msg(
            "With no winner by the end of round {round}, the side with more points wins; "
            "on a tie, the holder of the initiative.",
            round=last,
        )
    winner = side_name(scenario, scenario.at_limit)
    return msg("With no winner by the end of round {round}, {side} wins.", round=last, side=winner)
