"""Goals as plain sentences."""

from collections.abc import Iterable

from workbench.model.goal import Goal, Requirement, Subjects, requirements
from workbench.model.names import Name, side_name, tile_name, track_name
from workbench.model.scenario import Scenario
from workbench.model.subjects import candidates_for
from workbench.text.messages import Listing, Message, all_of, msg, one_of


def _some(count: int, names: Iterable[Name]) -> Message | Listing:
    listed = list(names)
    if not listed:
        return msg("(none named yet)")
    if count == len(listed):
        return all_of(listed)
    if count == 1:
        return one_of(listed)
    return msg("any {count} of {names}", count=count, names=all_of(listed))


def condition_phrase(scenario: Scenario, side: str, required: Requirement) -> Message:
    """One key of a goal, as a phrase: "score 2 objective points"."""
    kind, tile = required.kind, required.tile and tile_name(scenario, required.tile)
    if kind.subjects in (Subjects.OWN_GOALS, Subjects.ENEMY_GOALS) and kind.these:
        whose = side if kind.subjects is Subjects.OWN_GOALS else scenario.enemy(side) or ""
        return kind.these(one_of(goal_phrase(scenario, whose, goal) for goal in required.goals), None)
    if required.listed is not None and kind.these and (among := candidates_for(scenario, side, kind.subjects)):
        return kind.these(_some(required.needed, (among.name(scenario, each) for each in required.listed)), tile)
    assert kind.any_of
    return kind.any_of(required.needed, track_name(scenario, required.listed[0]) if required.listed else tile)


def goal_phrase(scenario: Scenario, side: str, goal: Goal) -> Listing:
    """A whole goal, as a phrase: "score 2 objective points and escape with Engineer"."""
    return all_of(condition_phrase(scenario, side, each) for each in requirements(goal))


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
