"""Special rules as sentences, which someone with only the box can apply."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import reduce
from itertools import islice
from typing import Literal

from workbench.engine.goals import GoalState
from workbench.engine.verbs import NAMED, SHOTS
from workbench.model.clauses import Party, Words, any_of, condition_clause, each_of, filled, none_of, quoted, statement
from workbench.model.event import ALL, IT, ROUND_END, ROUND_START, Effect, Event, OnTiles, Trigger
from workbench.model.goal import Goal, asks_only, requirements
from workbench.model.modifier import Modifier
from workbench.model.names import (
    Name,
    counter_name,
    event_name,
    piece_name,
    side_name,
    structure_name,
    tile_name,
    token_name,
    track_name,
)
from workbench.model.scenario import Scenario, effect_sides, event_sides
from workbench.model.unit import ON_EVENT, ON_PLAY, Placement, VehicleUnit
from workbench.text.messages import Message, all_of, msg, one_of, plural

__all__ = [
    "callers",
    "cause_phrase",
    "condition_clause",
    "demolishers_sentence",
    "event_sentence",
    "modifier_sentence",
    "placement_sentence",
    "rule_words",
    "token_sentence",
    "track_sentence",
]


@dataclass(frozen=True)
class _Sentence(Message):
    """It starts with a capital, whichever of its parts comes first in a language."""

    def text(self, language: str | None = None) -> str:
        words = super().text(language)
        return words[:1].upper() + words[1:]


def _sentences(*clauses: Words | None) -> Message:
    stops: list[Message] = [_Sentence("{clause}.", {"clause": each}) for each in clauses if each is not None]
    return Message(" ".join(f"{{n{n}}}" for n in range(len(stops))), {f"n{n}": each for n, each in enumerate(stops)})


def _in_turn(link: Message, parts: list[Message]) -> Message:
    return reduce(lambda first, then: filled(link, first=first, then=then), parts)


def _series(parts: list[Message]) -> Message:
    """Predicates, which may hold lists of their own: "a, b, and c"."""
    if len(parts) == 1:
        return parts[0]
    return msg("{first}, and {then}", first=_in_turn(msg("{first}, {then}"), parts[:-1]), then=parts[-1])


def _tiles(scenario: Scenario, tiles: Iterable[str]) -> list[Name]:
    return [tile_name(scenario, tile) for tile in dict.fromkeys(tiles)]


def _pieces(party: Party, pieces: Iterable[str]) -> list[Name]:
    return [party.piece(piece) for piece in dict.fromkeys(pieces)]


def _verbs(names: Iterable[str]) -> list[Message]:
    return [Message(NAMED[name].title) for name in dict.fromkeys(names)]


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "\N{MINUS SIGN}")


def _condition(party: Party, goal: Goal | None) -> Message | None:
    return statement(party, requirements(goal), led=True) if goal and requirements(goal) else None


def _copies(party: Party, cards: Mapping[str, int]) -> Words:
    return each_of(
        plural("{n} {card} card", "{n} {card} cards", n, card=party.piece(card)) for card, n in cards.items()
    )


def _gain(party: Party, cards: Mapping[str, int]) -> Message:
    return msg("{side} adds {cards} from the box to its discard", side=party.name, cards=_copies(party, cards))


# Events


def _arrival(party: Party, piece: str, surely: bool) -> Iterator[Message]:
    """F1. It is not `surely` waiting if something may have brought it on already."""
    scenario = party.scenario
    for side in scenario.sides if party.side is None else [party.side]:
        placed = scenario.sides[side].placements.get(piece) if side in scenario.sides else None
        if placed is None or placed.enters != ON_EVENT:
            continue
        owner = Party(scenario, side)
        words = msg(
            "{side} places its {piece} on {tile}",
            side=owner.name,
            piece=owner.piece(piece),
            tile=tile_name(scenario, placed.home),
        )
        if isinstance(placed, VehicleUnit) and placed.crew:
            words = msg("{arrival}, with its crew", arrival=words)
        if placed.cards:
            words = msg(
                "{arrival}, and adds {cards} from the box to its discard",
                arrival=words,
                cards=_copies(owner, placed.cards),
            )
        if not surely:
            words = msg("{arrival} (unless that counter has arrived already)", arrival=words)
        yield words if party.side else msg("if that side is {side}, {effect}", side=owner.name, effect=words)


def _whom(party: Party, effect: Effect, event: Event) -> Words:
    who = effect.who
    if who == IT:
        if not isinstance(event.when, Trigger):
            return msg("(no counter)")
        return (
            msg("that counter")
            if event.when.enters is not None
            else msg("that card's soldier (his vehicle, if he is aboard)")
        )
    if isinstance(who, OnTiles):
        tiles = any_of(_tiles(party.scenario, who.tiles))
        if effect.side:
            return msg("each of {side}'s counters on {tiles}", side=party.name, tiles=tiles)
        return msg("each counter of either side on {tiles}", tiles=tiles)
    if who == ALL:
        return msg("each of {side}'s counters", side=party.name)
    names = _pieces(party, who or ())
    return plural("{side}'s {pieces}", "each of {side}'s {pieces}", len(names), side=party.name, pieces=each_of(names))


def _steps(party: Party, effect: Effect, event: Event) -> Iterator[Message]:
    scenario, side = party.scenario, party.name
    for piece in dict.fromkeys(effect.arrive or ()):
        calls = (each for other in scenario.events.values() for each in other.do if piece in (each.arrive or ()))
        yield from _arrival(party, piece, surely=not event.repeat and len([*islice(calls, 2)]) == 1)
    if effect.gain:
        yield _gain(party, effect.gain)
    if effect.fog is not None:
        yield msg("{side} moves {n} Fog of War from its supply to its discard", side=side, n=effect.fog)
    if (points := effect.points) is not None:
        if points < 0:
            yield plural("{side} loses {n} objective point", "{side} loses {n} objective points", -points, side=side)
        else:
            yield plural("{side} gains {n} objective point", "{side} gains {n} objective points", points, side=side)
    for track, amount in (effect.track or {}).items():
        moves = msg("lower the {track} track by {n}") if amount < 0 else msg("raise the {track} track by {n}")
        yield filled(moves, track=track_name(scenario, track), n=abs(amount))
    if effect.scout is not None:
        yield msg(
            "{side} scouts {tiles}, and takes no Fog of War", side=side, tiles=each_of(_tiles(scenario, effect.scout))
        )
    if effect.attack:
        whom, dice = _whom(party, effect, event), effect.attack.dice
        yield plural(
            "attack {whom} with {n} die, ignoring cover and range",
            "attack {whom} with {n} dice, ignoring cover and range",
            dice,
            whom=whom,
        )
    elif effect.who is not None:
        yield filled(
            msg("rally {whom}") if effect.suppress is None else msg("suppress {whom}"), whom=_whom(party, effect, event)
        )


def _outcome(party: Party, key: str, event: Event) -> Message:
    scenario = party.scenario
    steps = [
        step for effect in event.do for step in _steps(Party(scenario, effect.side or party.side), effect, event)
    ] or [msg("note that {event} has happened", event=quoted(event_name(scenario, key)))]
    return _in_turn(msg("{first}; then {then}"), steps)


def _journey(party: Party, when: Trigger) -> Message:
    tiles, units = any_of(_tiles(party.scenario, when.enters or ())), any_of(_pieces(party, when.units or ()))
    if when.units is None:
        blank = (
            msg("{side} ends a counter's move on {tiles}")
            if party.side
            else msg("a side ends a counter's move on {tiles}")
        )
    else:
        blank = (
            msg("{side} ends a move of {units} on {tiles}")
            if party.side
            else msg("a side ends a move of {units} on {tiles}")
        )
    return filled(blank, side=party.name, units=units, tiles=tiles)


def _action(party: Party, when: Trigger) -> Message:
    used = when.action or ()
    words = filled(
        msg("{side} uses {actions}") if party.side else msg("a side uses {actions}"),
        side=party.name,
        actions=any_of(_verbs(used)),
    )
    if when.units is not None:
        words = msg("{deed} with its {cards} card", deed=words, cards=any_of(_pieces(party, when.units)))
    return msg("{deed} (hit or miss)", deed=words) if any(name in SHOTS for name in used) else words


def _offer(party: Party, when: Trigger) -> Message:
    """E5."""
    cards = msg("any card but Fog of War") if when.tiles is None else msg("any card")
    if isinstance(when.card, tuple):
        cards = msg("one of its {cards} cards", cards=any_of(_pieces(party, when.card)))
    blank = (
        msg("in place of a usual action, {side} may play {cards}")
        if party.side
        else msg("in place of a usual action, a side may play {cards}")
    )
    words = filled(blank, side=party.name, cards=cards)
    if when.tiles is None:
        return words
    return msg("{offer} whose soldier is on {tiles}", offer=words, tiles=any_of(_tiles(party.scenario, when.tiles)))


def _occasion(party: Party, event: Event) -> Message:
    when, condition = event.when, _condition(party, event.condition)
    if when is None:
        return msg("as soon as {clause}", clause=condition) if condition else msg("at the start of the game")
    sure = not (event.repeat or event.roll or condition)
    if when == ROUND_START:
        words = (
            msg("at the start of round 1, before drawing")
            if sure
            else msg("at the start of each round, before drawing")
        )
    elif not isinstance(when, Trigger):
        words = msg("at the end of round 1") if sure else msg("at the end of each round")
    elif when.kind == "card":
        words = _offer(party, when)
    else:
        deed = _journey(party, when) if when.kind == "enters" else _action(party, when)
        words = filled(msg("each time {deed}") if event.repeat else msg("when {deed}"), deed=deed)
    return msg("{occasion}, if {clause}", occasion=words, clause=condition) if condition else words


def _party_of(scenario: Scenario, event: Event) -> Party:
    sides = event_sides(scenario, event)
    return Party(scenario, sides[0] if len(sides) == 1 else None)


def event_sentence(scenario: Scenario, key: str) -> Message:
    """When it comes up, what it needs, what it does, and how often."""
    event = scenario.events[key]
    party = _party_of(scenario, event)
    occasion, outcome = _occasion(party, event), _outcome(party, key, event)
    chosen = isinstance(event.when, Trigger) and event.when.kind == "card"
    often: Message | None = msg("this happens only once")
    if event.repeat:
        often = msg("this can be done again") if chosen else None
    elif event.roll:
        often = msg("once the roll succeeds, this does not happen again")
    if event.roll is None:
        return _sentences(msg("{occasion}: {outcome}", occasion=occasion, outcome=outcome), often)
    rolled = msg("on {n} or more, {outcome}", n=event.roll, outcome=outcome)
    return _sentences(msg("{occasion}: {outcome}", occasion=occasion, outcome=msg("roll a die")), rolled, often)


def cause_phrase(
    scenario: Scenario, key: str, side: str, it: str | None = None, *, verb: str = "", tile: str = ""
) -> Message:
    """Why an event fired for a side: "Scout (LRDG) ended a move on Well".

    `it` is the counter that brought it up, by a move with that `verb` which ended on that `tile`, if they are known.
    """
    event, party = scenario.events[key], Party(scenario, side)
    when, who = event.when, counter_name(scenario, side, it) if it else msg("{actor}", actor=party.name)
    goal = event.condition if event.condition and requirements(event.condition) else None
    if when is None:
        return condition_clause(scenario, side, goal) if goal else msg("the game began")
    if not isinstance(when, Trigger):
        cause = msg("the round ended") if when == ROUND_END else msg("the round began")
    elif when.enters is not None:
        tiles = (tile,) if tile in when.enters else when.enters
        cause = msg("{who} ended a move on {tiles}", who=who, tiles=any_of(_tiles(scenario, tiles)))
    elif when.action is not None:
        verbs = [each for each in when.action if each == verb] or when.action
        cause = msg("{who} used {actions}", who=who, actions=any_of(_verbs(verbs)))
    else:
        cause = msg("{side} played a card for it", side=party.name)
    return msg("{cause}, and {clause}", cause=cause, clause=condition_clause(scenario, side, goal)) if goal else cause


# Modifiers


def _on_cards(modifier: Modifier) -> Iterator[Message]:
    if changes := [
        msg("{action} {amount}", action=_verbs([name])[0], amount=signed(n)) for name, n in modifier.actions.items()
    ]:
        yield msg("get {changes}", changes=all_of(changes))
    if modifier.max_range is not None:
        yield msg("have a range of at most {n} with Attack, Suppress and Antitank", n=modifier.max_range)
    if modifier.forbid:
        yield msg("cannot use {actions}", actions=none_of(_verbs(modifier.forbid)))


def _on_counters(scenario: Scenario, modifier: Modifier, n: int) -> Iterator[Message]:
    if modifier.defence:
        amount = signed(modifier.defence)
        yield plural("gets {amount} defence against shots", "get {amount} defence against shots", n, amount=amount)
    if modifier.protected:
        yield plural("cannot be shot at by any card", "cannot be shot at by any card", n)
    if modifier.halt:
        tiles = any_of(_tiles(scenario, modifier.halt))
        yield plural("must stop on entering {tiles}", "must stop on entering {tiles}", n, tiles=tiles)
    if modifier.closed:
        tiles = none_of(_tiles(scenario, modifier.closed))
        yield plural("cannot enter {tiles}", "cannot enter {tiles}", n, tiles=tiles)


def _narrowed(scenario: Scenario, modifier: Modifier, cards: bool) -> Modifier | None:
    """With only those of its `units` that have cards to play, or else a counter. `None` if that leaves none."""
    if not modifier.units:
        return modifier
    armies = [scenario.army(side) for side in ([modifier.side] if modifier.side else scenario.sides)]
    lacks = {key: cards for army in armies for key in army.vehicles}
    for key in {key for army in armies for key in army.cards}:
        lacks[key] = not cards and not any(key in army.cards and army.cards[key].is_soldier for army in armies)
    units = [unit for unit in modifier.units if not lacks.get(unit)]
    return modifier.replace(units=units) if units else None


def _touched(party: Party, modifier: Modifier, owned: bool, cards: bool) -> Message:
    """The cards or the counters that a modifier touches. They are `owned` unless the side makes no difference."""
    scenario, units = party.scenario, modifier.units
    names, n = each_of(_pieces(party, units or ())), _how_many(modifier, owned)
    if modifier.carrying:
        soldier = msg("a soldier") if units is None else msg("any {names}", names=any_of(_pieces(party, units)))
        whose = msg("{soldier} of {side}", soldier=soldier, side=party.name) if owned else soldier
        words = msg("{soldier} carrying {token}", soldier=whose, token=token_name(scenario, modifier.carrying))
        words = msg("the cards of {soldier}", soldier=words) if cards else words
    elif units is None and cards:
        words = msg("{side}'s cards", side=party.name) if owned else msg("cards of either side")
    elif units is None:
        words = msg("{side}'s counters", side=party.name) if owned else msg("counters of either side")
    elif cards:
        words = filled(
            msg("{side}'s {names} cards") if owned else msg("{names} cards of either side"),
            side=party.name,
            names=names,
        )
    elif owned:
        words = plural("{side}'s {names} counter", "{side}'s {names} counters", n, side=party.name, names=names)
    else:
        words = msg("{names} counters of either side", names=names)
    if modifier.tiles is None:
        return words
    blank = msg("{cards}, if their soldier is on {tiles},") if cards else msg("{cards} on {tiles}")
    return filled(blank, cards=words, tiles=any_of(_tiles(scenario, modifier.tiles)))


def _how_many(modifier: Modifier, owned: bool) -> int:
    return 1 if modifier.carrying or (owned and len(set(modifier.units or ())) == 1) else 2


def _is_shared(goal: Goal) -> bool:
    """Whether a goal holds for both sides or for neither."""
    shared = (GoalState.FIRED, GoalState.RAISED, GoalState.BEGUN, GoalState.ENDED, GoalState.MET, GoalState.UNMET)
    return all(each.kind.state in shared and all(map(_is_shared, each.goals)) for each in requirements(goal))


def _period(party: Party, goal: Goal | None) -> Message | None:
    if goal is None or not (clause := _condition(party, goal)):
        return None
    before: Goal | None = getattr(goal, "not")
    last = before.round - 1 if before and before.round and before.kinds == ("round",) else None
    if asks_only(goal, GoalState.BEGUN):
        return msg("from round {n} on", n=goal.round)
    if last and asks_only(goal, GoalState.BEGUN, GoalState.UNMET) and (first := goal.round or 1) <= last:
        return (
            msg("in round {n}", n=last) if first == last else msg("in rounds {first} to {last}", first=first, last=last)
        )
    return msg("while {clause}", clause=clause)


def modifier_sentence(scenario: Scenario, key: str) -> Message:
    """When it is in force, whom it touches, and what it changes."""
    modifier = scenario.modifiers[key]
    party, goal = Party(scenario, modifier.side), modifier.condition
    each_side = modifier.side is None and goal is not None and not _is_shared(goal)
    owned = each_side or modifier.side is not None
    parts = []
    for cards in (True, False):
        part = _narrowed(scenario, modifier, cards)
        if part and (said := [*(_on_cards(part) if cards else _on_counters(scenario, part, _how_many(part, owned)))]):
            subject = _touched(party, part, owned, cards)
            parts.append(msg("{subject} {predicate}", subject=subject, predicate=_series(said)))
    if not parts:
        return _sentences(msg("this rule changes nothing yet"))
    words = _in_turn(msg("{first}; {then}"), parts)
    if period := _period(party, goal):
        words = msg("{period}, {changes}", period=period, changes=words)
    return _sentences(msg("for each side: {rule}", rule=words) if each_side else words)


def rule_words(scenario: Scenario, table: Literal["events", "modifiers"], key: str) -> Name:
    """The designer's own `wording` of a rule, or else ours."""
    if table == "events":
        return scenario.events[key].wording or event_sentence(scenario, key)
    return scenario.modifiers[key].wording or modifier_sentence(scenario, key)


# Tokens, tracks, placements and structures


def token_sentence(scenario: Scenario, key: str) -> Message:
    token = scenario.tokens[key]
    who = msg("a soldier of either side")
    if token.side:
        who = msg("{soldier} of {side}", soldier=msg("a soldier"), side=side_name(scenario, token.side))
    return _sentences(
        msg(
            "the {token} token starts on {tile}", token=token_name(scenario, key), tile=tile_name(scenario, token.tile)
        ),
        msg("{who} who is on the same tile, on foot or aboard, may pick it up as his action", who=who),
        msg("if he is eliminated, it stays on his tile; if he flees, it leaves with him"),
    )


def track_sentence(scenario: Scenario, key: str) -> Message:
    start = scenario.tracks[key].start
    return _sentences(
        msg("the {track} track starts at {n}, and never goes below 0", track=track_name(scenario, key), n=start)
    )


def callers(scenario: Scenario, side: str, piece: str) -> list[Message]:
    """The events that bring a counter on, each in quotes."""
    return [
        quoted(event_name(scenario, key))
        for key, event in scenario.events.items()
        if any(piece in (each.arrive or ()) and side in effect_sides(scenario, event, each) for each in event.do)
    ]


def _entrance(scenario: Scenario, side: str, piece: str, placed: Placement) -> Message | None:
    words = {"side": side_name(scenario, side), "piece": piece_name(scenario, side, piece)}
    tiles = one_of(_tiles(scenario, placed.tiles))
    if placed.enters == ON_EVENT:
        if not (calls := callers(scenario, side, piece)):
            return msg("{side} keeps {piece} off the board, and no event brings it on yet", **words)
        return msg("{side} keeps {piece} off the board until {events} brings it on", events=one_of(calls), **words)
    if not placed.is_chosen:
        return None
    if placed.enters == ON_PLAY:
        return msg("when {side} plays {piece} to bring him on, it chooses his tile: {tiles}", tiles=tiles, **words)
    return msg("at set-up, {side} chooses where {piece} starts: {tiles}", tiles=tiles, **words)


def placement_sentence(scenario: Scenario, side: str, piece: str) -> Message | None:
    """D1 to D4, for a counter that waits for an event, has a choice of tiles or brings cards. `None` for any other."""
    placed, party = scenario.sides[side].placements[piece], Party(scenario, side)
    entrance = _entrance(scenario, side, piece, placed)
    if not placed.cards or placed.enters == ON_EVENT:  # The event's own sentence has the cards.
        return entrance and _sentences(entrance)
    return _sentences(
        entrance, msg("when {piece} arrives, {gain}", piece=party.piece(piece), gain=_gain(party, placed.cards))
    )


def demolishers_sentence(scenario: Scenario, key: str) -> Message | None:
    """D5. `None` for a structure that follows the usual rule."""
    named, structure = scenario.structures[key].demolishers, structure_name(scenario, key)
    if named is None:
        return None
    if not named:
        return _sentences(msg("neither side may use Demolish on {structure}", structure=structure))
    if len(set(named)) > 1:
        return _sentences(msg("both sides may use Demolish on {structure}", structure=structure))
    return _sentences(
        msg("only {side} may use Demolish on {structure}", side=side_name(scenario, named[0]), structure=structure)
    )
