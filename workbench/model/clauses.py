"""Goals as statements, to follow "if" or "while": "LRDG controls Well and round 4 has not begun".

A `not` is carried down to each key, so that it never has to cover more than one clause.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple, assert_never

from workbench.engine.goals import GoalState
from workbench.model.goal import Goal, Requirement, Subjects, requirements
from workbench.model.names import Name, event_name, piece_name, side_name, tile_name, track_name
from workbench.model.scenario import Scenario
from workbench.model.subjects import candidates_for
from workbench.text.messages import Listing, Message, all_of, msg, one_of, plural

Words = Message | Listing
NONE_NAMED = msg("(none named yet)")


class Party(NamedTuple):
    """Whom some words are about. Without a `side`, a rule serves both, and speaks of "that side" or of its enemy."""

    scenario: Scenario
    side: str | None
    opposed: bool = False

    @property
    def name(self) -> Name:
        """In French, what follows "le camp"."""
        if self.side is not None:
            return side_name(self.scenario, self.side)
        return msg("that side's enemy") if self.opposed else msg("that side")

    @property
    def enemy(self) -> Party:
        other = None if self.side is None else self.scenario.enemy(self.side)
        return Party(self.scenario, other, not self.opposed)

    def piece(self, piece: str) -> Name:
        armies = {side: self.scenario.army(side) for side in self.scenario.sides}
        owners = (side for side, army in armies.items() if piece in army.cards or piece in army.vehicles)
        return piece_name(self.scenario, self.side or next(owners, ""), piece)


def filled(blank: Message, /, **arguments: object) -> Message:
    return Message(blank.template, arguments)


def quoted(name: Name) -> Message:
    return msg('"{value}"', value=name)


def each_of(names: Iterable[object]) -> Words:
    return listing if (listing := all_of(names)).items else NONE_NAMED


def any_of(names: Iterable[object]) -> Words:
    return listing if (listing := one_of(names)).items else NONE_NAMED


def none_of(names: Iterable[object]) -> Words:
    """After a verb that is denied: "cannot enter Well or Fort"."""
    *first, last = [*names] or [NONE_NAMED]
    if not first:
        return all_of([last])
    return msg(
        "{denied} or {last}", denied=reduce(lambda a, b: msg("{denied}, {more}", denied=a, more=b), first), last=last
    )


def _named(party: Party, required: Requirement, holds: bool) -> Words:
    """The subjects that a key lists, as the object of its verb."""
    among = candidates_for(party.scenario, party.side or "", required.kind.subjects)
    assert among
    owner = party.enemy if required.kind.subjects is Subjects.ENEMY_COUNTERS else party
    names = [
        owner.piece(each) if among.kind == "counter" else among.name(party.scenario, each)
        for each in required.listed or ()
    ]
    if required.needed == 1 or not names:
        return any_of(names) if holds else none_of(names)
    if required.needed != len(names):
        return msg("{n} or more of {names}", n=required.needed, names=all_of(names))
    if holds:
        return all_of(names)
    return filled(msg("both {names}") if len(names) == 2 else msg("all of {names}"), names=all_of(names))


def _things(state: GoalState, n: int) -> tuple[Message, Message]:
    """So many of what a key counts, and how to say that there is none."""
    if state is GoalState.SCORED:
        return plural("{n} objective point", "{n} objective points", n), msg("any objective points")
    if state is GoalState.DEMOLISHED:
        return plural("{n} structure", "{n} structures", n), msg("any structure")
    if state is GoalState.INFLICTED:
        return plural("{n} casualty", "{n} casualties", n), msg("any casualty")
    if state is GoalState.ELIMINATED:
        return plural("{n} enemy soldier", "{n} enemy soldiers", n), msg("any enemy soldier")
    return plural("{n} soldier", "{n} soldiers", n), msg("any soldier")


def _object(party: Party, required: Requirement, holds: bool) -> tuple[Words, bool]:
    """What a key counts, and whether its verb stays affirmative, as in "has fewer than 2"."""
    if required.listed is not None:
        return _named(party, required, holds), holds
    things, none = _things(required.kind.state, required.needed)
    if holds:
        return msg("at least {things}", things=things), True
    return (none, False) if required.needed == 1 else (msg("fewer than {things}", things=things), True)


_DEEDS = {
    GoalState.SCORED: (msg("{side} has {what}"), msg("{side} does not have {what}")),
    GoalState.DEMOLISHED: (msg("{side} has demolished {what}"), msg("{side} has not demolished {what}")),
    GoalState.ESCAPED: (msg("{side} has escaped with {what}"), msg("{side} has not escaped with {what}")),
    GoalState.ELIMINATED: (msg("{side} has eliminated {what}"), msg("{side} has not eliminated {what}")),
    GoalState.ON_TILE: (msg("{side} has {what} on {tile}"), msg("{side} does not have {what} on {tile}")),
    GoalState.INFLICTED: (msg("{side} has inflicted {what}"), msg("{side} has not inflicted {what}")),
    GoalState.CONTROLLED: (msg("{side} controls {what}"), msg("{side} does not control {what}")),
    GoalState.CARRIED: (msg("{side} carries {what}"), msg("{side} does not carry {what}")),
    GoalState.RECOVERED: (msg("{side} has fled with {what}"), msg("{side} has not fled with {what}")),
}


def _deed(party: Party, required: Requirement, holds: bool) -> Message:
    what, affirmed = _object(party, required, holds)
    tile = required.tile and tile_name(party.scenario, required.tile)
    return filled(_DEEDS[required.kind.state][not affirmed], side=party.name, what=what, tile=tile)


def _fired(scenario: Scenario, required: Requirement, holds: bool) -> Message:
    listed, n = required.listed or (), required.needed
    names = each_of(quoted(event_name(scenario, event)) for event in listed)
    if n == len(listed) < 2:
        return msg("{event} has happened", event=names) if holds else msg("{event} has not happened", event=names)
    if n == len(listed):
        return (
            msg("{events} have happened", events=names)
            if holds
            else msg("{events} have not all happened", events=names)
        )
    if holds:
        return plural(
            "at least {n} of {events} has happened", "at least {n} of {events} have happened", n, events=names
        )
    if n == 1:
        return msg("none of {events} has happened", events=names)
    return msg("fewer than {n} of {events} have happened", n=n, events=names)


class _Joined(NamedTuple):
    """Clauses of which all must hold, or just one."""

    parts: tuple[Message | _Joined, ...]
    either: bool


def _joined(parts: Iterable[Message | _Joined], either: bool) -> Message | _Joined:
    flat: list[Message | _Joined] = []
    for part in parts:
        flat += part.parts if isinstance(part, _Joined) and part.either == either else [part]
    return flat[0] if len(flat) == 1 else _Joined(tuple(flat), either)


def _goal(party: Party, required: Iterable[Requirement], holds: bool) -> Message | _Joined:
    return _joined((_key(party, each, holds) for each in required), either=not holds)


def _key(party: Party, required: Requirement, holds: bool) -> Message | _Joined:
    n = required.needed
    match state := required.kind.state:
        case GoalState.MET | GoalState.UNMET:
            whose = party.enemy if required.kind.subjects is Subjects.ENEMY_GOALS else party
            holds = holds == (state is GoalState.MET)
            return _joined((_goal(whose, requirements(goal), holds) for goal in required.goals), either=holds)
        case GoalState.FIRED:
            return _fired(party.scenario, required, holds)
        case GoalState.RAISED:
            track = one_of(track_name(party.scenario, each) for each in required.listed or ())
            if holds:
                return msg("the {track} track is at {n} or more", track=track, n=n)
            return msg("the {track} track is below {n}", track=track, n=n)
        case GoalState.BEGUN:
            return msg("round {n} has begun", n=n) if holds else msg("round {n} has not begun", n=n)
        case GoalState.ENDED:
            return msg("round {n} has ended", n=n) if holds else msg("round {n} has not ended", n=n)
        case GoalState.LOST:  # G8: it is never inside a `not`
            return msg("{side} has left the enemy no way to win", side=party.name)
        case GoalState.SCORED | GoalState.DEMOLISHED | GoalState.INFLICTED | GoalState.CONTROLLED:
            return _deed(party, required, holds)
        case GoalState.ESCAPED | GoalState.ELIMINATED | GoalState.ON_TILE | GoalState.CARRIED | GoalState.RECOVERED:
            return _deed(party, required, holds)
    assert_never(state)


def _worded(clause: Message | _Joined, led: bool = False) -> Message:
    if isinstance(clause, Message):
        return clause
    if not clause.parts:
        return msg("(a condition that never holds)") if clause.either else msg("(a condition that always holds)")
    parts = [
        bracketed(_worded(each)) if isinstance(each, _Joined) and each.parts else _worded(each) for each in clause.parts
    ]
    if not led:
        return msg("{goal}", goal=Listing(tuple(parts), clause.either))
    link = msg("{clause} or {other}") if clause.either else msg("{clause} and {other}")
    return reduce(lambda first, other: filled(link, clause=first, other=other), parts)


def bracketed(words: Words) -> Message:
    return msg("({words})", words=words)


def statement(party: Party, required: Iterable[Requirement], *, led: bool = False) -> Message:
    """That all of these keys hold. It is `led` if it follows "if", "while" or "as soon as", which French repeats."""
    return _worded(_goal(party, required, True), led)


def condition_clause(scenario: Scenario, side: str | None, goal: Goal) -> Message:
    """A goal as a statement: "LRDG controls Well". Without a side, it speaks of "that side"."""
    return statement(Party(scenario, side), requirements(goal))
