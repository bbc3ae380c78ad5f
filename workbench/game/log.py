"""A game in sentences. A card that was drawn or bid is named only to those who may know it."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from workbench.engine.verb import AimedAt
from workbench.engine.verbs import NAMED
from workbench.game.choices import actor_of, tiles_named
from workbench.game.events import Event
from workbench.game.move import CONCEDE, UMPIRE, Move, blanks_of
from workbench.game.rolls import OUTCOMES, Roll, rolls
from workbench.game.session import Session, Step
from workbench.game.views import OPEN_PILES
from workbench.model.event import Rule
from workbench.model.names import (
    counter_name,
    event_name,
    modifier_name,
    piece_name,
    seat_name,
    side_name,
    structure_name,
    tile_name,
    token_name,
    track_name,
)
from workbench.model.roster import FOG, FOG_INITIATIVE
from workbench.model.rule_sentences import cause_phrase
from workbench.model.scenario import Scenario
from workbench.text.messages import Message, all_of, msg, plural, tr

PILE_NAMES = {
    "deck": msg("deck"),
    "hand": msg("hand"),
    "played": msg("play area"),
    "discard": msg("discard"),
    "supply": msg("supply"),
    "removed": msg("removed cards"),
}
_RULINGS = {
    "place": msg("{piece} ({side}) is placed on {tile}"),
    "seat": msg("{piece} ({side}) is seated in {vehicle} ({seat})"),
    "eliminated": msg("{piece} ({side}) is eliminated"),
    "escaped": msg("{piece} ({side}) has escaped"),
    "waiting": msg("{piece} ({side}) is taken off the board"),
    "card": msg("{piece} ({side}) changes pile: {source} → {destination}"),
    "none": msg("{side} has no marker on {tile}"),
    "scouted": msg("{side} has scouted {tile}"),
    "controlled": msg("{side} controls {tile}"),
    "damage": msg("the damage of {piece} ({side}) is set to {last}"),
    "suppress": msg("{piece} ({side}) is suppressed"),
    "rally": msg("{piece} ({side}) is rallied"),
    "destroy": msg("{side} destroys {piece}"),
    "rebuild": msg("{piece} stands again"),
    "points": msg("the points of {side} change by {last}"),
    "fire": msg("{event} is made to happen"),
    "track": msg("{track} is set to {last}"),
    "lay": msg("{token} now lies on {tile}"),
    "give": msg("{piece} ({side}) now carries {token}"),
    "recover": msg("{side} has recovered {token}"),
    "winner": msg("{side} wins"),
    "draw": msg("the game is a draw"),
}
_EVENTS = {
    "round": msg("Round {round}"),
    "arrival": msg("{piece} arrives on {tile}"),
    "reshuffle": msg("{side} reshuffles"),
    "bid": msg("{side} has no card to bid"),
    "initiative": msg("{side} has the initiative"),
    "casualty": msg("{piece} is eliminated"),
    "suppression": msg("{piece} is suppressed"),
    "demolition": msg("Demolished: {piece}"),
    "escape": msg("{piece} escapes"),
    "gain": msg("{side} gains {piece} ×{number}"),
    "track": msg("{track} now stands at {number}"),
    "rally": msg("{piece} is rallied"),
    "drop": msg("{token} now lies on {tile}"),
    "recovery": msg("{side} has recovered {token}"),
}


class LogLine(NamedTuple):
    """`kind` is `move`, `umpire`, `story` for a special rule's own text, or the kind of event that followed."""

    kind: str
    side: str | None
    words: Message
    dice: tuple[tuple[int, bool], ...] = ()
    """Each face rolled, and whether it succeeded."""
    cause: Message | None = None
    """Why a special rule fired."""


def initiative_of(scenario: Scenario, side: str, card: str) -> int:
    return FOG_INITIATIVE if card == FOG else scenario.army(side).cards[card].initiative


def _ruling_words(scenario: Scenario, move: Move, known: Collection[str]) -> Message:
    given = dict(zip(blanks_of(move.verb), move.arguments, strict=False))
    last = move.arguments[-1]
    side, vehicle = given.get("SIDE", last), given.get("VEHICLE", "")
    piece = next((given[each] for each in ("COUNTER", "SOLDIER", "VEHICLE", "CARD", "STRUCTURE") if each in given), "")
    arguments: dict[str, object] = {
        "side": side_name(scenario, side),
        "piece": piece_name(scenario, side, piece) if "SIDE" in given else structure_name(scenario, piece),
        "tile": tile_name(scenario, given.get("TILE", "")),
        "event": event_name(scenario, given.get("EVENT", "")),
        "token": token_name(scenario, given.get("TOKEN", "")),
        "track": track_name(scenario, given.get("TRACK", "")),
        "last": last,
    }
    if move.verb == "seat":
        arguments |= {"vehicle": piece_name(scenario, side, vehicle), "seat": seat_name(scenario, side, vehicle, last)}
    if move.verb == "card":
        arguments |= {"source": PILE_NAMES[given["FROM-PILE"]], "destination": PILE_NAMES[last]}
        if side not in known and given["FROM-PILE"] not in OPEN_PILES and last not in OPEN_PILES:
            arguments["piece"] = msg("a card")
    by_last = move.verb in ("remove", "mark") or (move.verb == "winner" and last not in scenario.sides)
    return Message(_RULINGS[last if by_last else move.verb].template, arguments)


def move_words(scenario: Scenario, move: Move, known: Collection[str]) -> Message:
    """A move as a sentence, for a reader who may know the secrets of the `known` sides."""
    if move.verb == CONCEDE and move.arguments[0] in scenario.sides:
        return msg("{side} gives up a hopeless game", side=side_name(scenario, move.arguments[0]))
    if move.verb == CONCEDE:
        return msg("The game is given up as a draw")
    if move.side == UMPIRE:
        return msg("Umpire: {ruling}", ruling=_ruling_words(scenario, move, known))
    side, verb, words = move.side, NAMED[move.verb], move.arguments
    if move.verb == "bid" and side not in known:
        return msg("{side} bids in secret", side=side_name(scenario, side))
    arguments: dict[str, object] = {"side": side_name(scenario, side)}
    if move.card:
        arguments["card"] = piece_name(scenario, side, move.card)
    if verb.aim is AimedAt.TARGET:
        arguments["target"] = piece_name(scenario, scenario.enemy(side) or "", words[0])
    elif words:
        arguments |= {
            "first": words[0],
            "piece": piece_name(scenario, side, words[0]),
            "seat": seat_name(scenario, side, words[0], words[-1]),
            "tile": tile_name(scenario, words[-1]),
            "route": all_of(tile_name(scenario, tile) for tile in words),
            "token": token_name(scenario, words[0]),
            "event": event_name(scenario, words[0]),
        }
    if verb.aim is AimedAt.ARRIVAL and words:
        return msg("{card} is brought on at {tile}", **arguments)
    return Message(verb.told, arguments)


def _damage_words(scenario: Scenario, event: Event, piece: object) -> Message:
    kind, damage = scenario.army(event.side).vehicles[event.piece or ""], event.number or 0
    if damage >= kind.integrity:
        return msg("{piece} is wrecked", piece=piece)
    words = msg("{piece}: damage {damage} of {integrity}", piece=piece, damage=damage, integrity=kind.integrity)
    return msg("{damage}, immobilised", damage=words) if damage >= kind.immobilised_at else words


def _event_words(scenario: Scenario, event: Event) -> Message:
    side, piece = side_name(scenario, event.side), piece_name(scenario, event.side, event.piece or "")
    match event.kind:
        case "bid" if event.piece:
            value = initiative_of(scenario, event.side, event.piece)
            return msg("{side} shows {card} ({value})", side=side, card=piece, value=value)
        case "fog":
            return plural("{side} gains {n} Fog of War", "{side} gains {n} Fog of War", event.number or 0, side=side)
        case "casualty" if event.place:
            return msg("{piece} loses a card ({pile})", piece=piece, pile=PILE_NAMES[event.place])
        case "damage":
            return _damage_words(scenario, event, piece)
        case "points" if (event.number or 0) < 0:
            return plural("{side} loses {n} point", "{side} loses {n} points", -(event.number or 0), side=side)
        case "points":
            return plural("{side} gains {n} point", "{side} gains {n} points", event.number or 0, side=side)
    arguments = {
        "side": side,
        "piece": piece,
        "round": event.number,
        "number": event.number,
        "tile": tile_name(scenario, event.place or ""),
        "token": token_name(scenario, event.special or ""),
        "track": track_name(scenario, event.special or ""),
    }
    return Message(_EVENTS[event.kind].template, arguments)


def _draw_words(scenario: Scenario, side: str, draws: Sequence[Event], known: Collection[str]) -> Message:
    name = side_name(scenario, side)
    if side not in known:
        return plural("{side} draws {n} card", "{side} draws {n} cards", len(draws), side=name)
    counts = Counter(event.piece or "" for event in draws)
    cards = ((piece_name(scenario, side, card), count) for card, count in counts.items())
    listed = all_of(msg("{card} ×{count}", card=card, count=count) if count > 1 else card for card, count in cards)
    return msg("{side} draws {cards}", side=name, cards=listed)


def _rolled(roll: Roll) -> tuple[tuple[int, bool], ...]:
    return tuple((face, face >= roll.needs) for face in roll.faces)


def roll_words(scenario: Scenario, roll: Roll) -> Message:
    """What an event's dice are for."""
    words = {"event": event_name(scenario, roll.rule or ""), "needs": roll.needs}
    if roll.target:
        return msg(
            "{event} attacks {target}, and hits on {needs}+", target=counter_name(scenario, *roll.target), **words
        )
    return msg("{event} happens on {needs}+", **words)


def _roll_line(scenario: Scenario, event: Event, roll: Roll) -> LogLine:
    verdict = msg("hit") if event.kind == "event-hit" else msg("miss")
    if event.kind == "event-roll":
        verdict = msg("yes") if roll.faces[0] >= roll.needs else msg("not this time")
    words = msg("{roll}: {verdict}", roll=roll_words(scenario, roll), verdict=verdict)
    return LogLine(event.kind, event.side, words, _rolled(roll))


def _story(side: str | None, rule: Rule) -> list[LogLine]:
    return [LogLine("story", side, msg("{text}", text=rule.text))] if rule.text else []


def _firing_lines(scenario: Scenario, event: Event, move: Move | None, *, first: bool) -> list[LogLine]:
    rule, verb, tiles = event.special or "", move.verb if move else "", tiles_named(move) if move else ()
    cause = cause_phrase(scenario, rule, event.side, event.piece, verb=verb, tile=tiles[-1] if tiles else "")
    if first and move and move.side == UMPIRE and verb == "fire":
        cause = msg("the umpire has ruled so")
    words = msg("Special rule {rule}", rule=event_name(scenario, rule))
    return [LogLine("event", event.side, words, cause=cause), *_story(event.side, scenario.events[rule])]


def _modifier_lines(scenario: Scenario, kind: str, rule: str, sides: Sequence[str]) -> list[LogLine]:
    modifier, name = scenario.modifiers[rule], modifier_name(scenario, rule)
    if modifier.side is None and len(sides) == 1:
        name = msg("{piece} ({side})", piece=name, side=side_name(scenario, sides[0]))
    if kind == "lifted":
        return [LogLine(kind, None, msg("Special rule {rule} is no longer in force", rule=name))]
    return [LogLine(kind, None, msg("Special rule {rule} is in force", rule=name)), *_story(None, modifier)]


def _run_of(event: Event) -> tuple[str, str | None]:
    """What the events that share a line have in common."""
    return event.kind, event.special if event.kind in ("in-force", "lifted") else event.side


def event_lines(
    scenario: Scenario, events: Sequence[Event], known: Collection[str], move: Move | None = None
) -> Iterator[LogLine]:
    """What followed from a move, or from the set-up, apart from a shot's dice."""
    rolled = rolls(scenario, events)
    for (kind, key), alike in groupby(events, _run_of):
        run = list(alike)
        side = run[0].side
        if kind == "draw":
            yield LogLine(kind, side, _draw_words(scenario, side, run, known))
        elif kind == "scouting":
            tiles = all_of(tile_name(scenario, each.place or "") for each in run)
            yield LogLine(kind, side, msg("{side} has scouted {tile}", side=side_name(scenario, side), tile=tiles))
        elif kind in ("in-force", "lifted"):
            yield from _modifier_lines(scenario, kind, key or "", [each.side for each in run])
        elif kind == "event":
            for each in run:
                yield from _firing_lines(scenario, each, move, first=each is events[0])
        elif kind in OUTCOMES:
            if (roll := next(rolled)).rule:
                yield _roll_line(scenario, run[0], roll)
        elif kind != "die":
            yield from (LogLine(kind, None if kind == "round" else side, _event_words(scenario, each)) for each in run)


def step_lines(scenario: Scenario, step: Step, known: Collection[str]) -> list[LogLine]:
    """A move, then all that followed from it."""
    move, events = step.move, step.events
    side = None if move.side == UMPIRE else move.side
    lines = [LogLine("move" if side else UMPIRE, side, move_words(scenario, move, known))]
    if step.odds:
        dice = _rolled(next(rolls(scenario, events)))
        if any(event.kind == "hit" for event in events):
            lines.append(LogLine("hit", side, msg("Hit ({sum})", sum=step.odds.sum), dice))
        else:
            lines.append(LogLine("miss", side, msg("Miss ({sum})", sum=step.odds.sum), dice))
    if side and tiles_named(move) and events and (events[0].kind, events[0].piece) == ("arrival", actor_of(move)):
        events = events[1:]  # the move has told that
    return [*lines, *event_lines(scenario, events, known, move)]


def _written_out(line: LogLine) -> str:
    if line.dice:
        return tr("{outcome}, rolling {faces}", outcome=line.words, faces=all_of(face for face, _ in line.dice))
    return tr("{rule}: {words}", rule=line.words, words=line.cause) if line.cause else str(line.words)


def sentences(session: Session, known: Collection[str]) -> list[str]:
    """The whole game, a line at a time, with the dice written out."""
    scenario = session.tables.scenario
    lines = list(event_lines(scenario, session.opening, known))
    lines += [line for step in session.steps for line in step_lines(scenario, step, known)]
    return list(map(_written_out, lines))
