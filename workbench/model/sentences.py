"""Goals as plain sentences."""

from collections.abc import Iterable

from workbench.model.goal import Goal, Occupy, quota_parts
from workbench.model.names import Name, piece_name, side_name, structure_name, tile_name
from workbench.model.scenario import Scenario
from workbench.text.messages import Listing, Message, all_of, msg, one_of, plural


def _some(count: int, names: Iterable[Name]) -> Message | Listing:
    listed = list(names)
    if not listed:
        return msg("(none named yet)")
    if count == len(listed):
        return all_of(listed)
    if count == 1:
        return one_of(listed)
    return msg("any {count} of {names}", count=count, names=all_of(listed))


def _occupy(scenario: Scenario, side: str, occupy: Occupy) -> Message:
    tile = tile_name(scenario, occupy.tile)
    if occupy.of is None:
        return plural("have {n} soldier on {tile}", "have {n} soldiers on {tile}", occupy.count, tile=tile)
    who = _some(occupy.count, (piece_name(scenario, side, each) for each in dict.fromkeys(occupy.of)))
    return msg("have {who} on {tile}", who=who, tile=tile)


def condition_phrase(scenario: Scenario, side: str, goal: Goal, kind: str) -> Message:
    """One key of a goal, as a phrase: "score 2 objective points"."""
    value = getattr(goal, kind)
    match kind:
        case "points":
            return plural("score {n} objective point", "score {n} objective points", value)
        case "casualties":
            return plural("inflict {n} casualty", "inflict {n} casualties", value)
        case "survive":
            return msg("hold out until the end of round {round}", round=value)
        case "deny":
            return msg("leave the enemy no way to win")
        case "occupy":
            return _occupy(scenario, side, value)
    count, listed = quota_parts(value)
    if kind == "demolish":
        if listed is None:
            return plural("demolish {n} structure", "demolish {n} structures", count)
        return msg("demolish {what}", what=_some(count, (structure_name(scenario, each) for each in listed)))
    if kind == "escape":
        if listed is None:
            return plural("escape with {n} soldier", "escape with {n} soldiers", count)
        return msg("escape with {who}", who=_some(count, (piece_name(scenario, side, each) for each in listed)))
    if listed is None:
        return plural("eliminate {n} enemy soldier", "eliminate {n} enemy soldiers", count)
    enemy = scenario.enemy(side) or ""
    return msg("eliminate {who}", who=_some(count, (piece_name(scenario, enemy, each) for each in listed)))


def goal_phrase(scenario: Scenario, side: str, goal: Goal) -> Listing:
    """A whole goal, as a phrase: "score 2 objective points and escape with Engineer"."""
    return all_of(condition_phrase(scenario, side, goal, kind) for kind in goal.kinds)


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
