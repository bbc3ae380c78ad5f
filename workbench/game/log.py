"""A game in sentences. A card that was drawn or bid is named only to those who may know it."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from workbench.engine.combat import lowest_hit
from workbench.engine.verb import AimedAt
from workbench.engine.verbs import NAMED
from workbench.game.events import Event
from workbench.game.move import UMPIRE, Move
from workbench.game.session import Session, Step
from workbench.game.views import OPEN_PILES
from workbench.model.names import piece_name, seat_name, side_name, structure_name, tile_name
from workbench.model.roster import FOG, FOG_INITIATIVE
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
    "points": msg("the points of {side} change by {last}"),
    "winner": msg("{side} wins"),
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
}


class LogLine(NamedTuple):
    """`kind` is `move`, `umpire`, `round`, or the kind of event that followed from a move."""

    kind: str
    side: str | None
    words: Message
    dice: tuple[tuple[int, bool], ...] = ()
    """Each face rolled, and whether it hit."""


def initiative_of(scenario: Scenario, side: str, card: str) -> int:
    return FOG_INITIATIVE if card == FOG else scenario.army(side).cards[card].initiative


def _ruling_words(scenario: Scenario, move: Move, known: Collection[str]) -> Message:
    side, *words = move.arguments
    if move.verb == "rebuild":
        return msg("{piece} stands again", piece=structure_name(scenario, side))
    if side not in scenario.sides:
        return msg("the game is a draw")
    first, last = (words[0], words[-1]) if words else ("", "")
    arguments: dict[str, object] = {
        "side": side_name(scenario, side),
        "piece": piece_name(scenario, side, first),
        "tile": tile_name(scenario, first if move.verb == "mark" else last),
        "last": last,
    }
    if move.verb == "seat":
        arguments |= {"vehicle": piece_name(scenario, side, words[1]), "seat": seat_name(scenario, side, *words[1:])}
    if move.verb == "card":
        arguments |= {"source": PILE_NAMES[words[1]], "destination": PILE_NAMES[last]}
        if side not in known and words[1] not in OPEN_PILES and last not in OPEN_PILES:
            arguments["piece"] = msg("a card")
    return Message(_RULINGS[last if move.verb in ("remove", "mark") else move.verb].template, arguments)


def move_words(scenario: Scenario, move: Move, known: Collection[str]) -> Message:
    """A move as a sentence, for a reader who may know the secrets of the `known` sides."""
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
        }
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
    arguments = {"side": side, "piece": piece, "round": event.number, "tile": tile_name(scenario, event.place or "")}
    return Message(_EVENTS[event.kind].template, arguments)


def _draw_words(scenario: Scenario, side: str, draws: Sequence[Event], known: Collection[str]) -> Message:
    name = side_name(scenario, side)
    if side not in known:
        return plural("{side} draws {n} card", "{side} draws {n} cards", len(draws), side=name)
    counts = Counter(event.piece or "" for event in draws)
    cards = ((piece_name(scenario, side, card), count) for card, count in counts.items())
    listed = all_of(msg("{card} ×{count}", card=card, count=count) if count > 1 else card for card, count in cards)
    return msg("{side} draws {cards}", side=name, cards=listed)


def event_lines(scenario: Scenario, events: Sequence[Event], known: Collection[str]) -> Iterator[LogLine]:
    """What happened, apart from dice."""
    for (kind, side), run in groupby(events, lambda event: (event.kind, event.side)):
        if kind == "draw":
            yield LogLine(kind, side, _draw_words(scenario, side, list(run), known))
        elif kind not in ("die", "hit", "miss"):
            yield from (LogLine(kind, None if kind == "round" else side, _event_words(scenario, each)) for each in run)


def step_lines(scenario: Scenario, step: Step, known: Collection[str]) -> list[LogLine]:
    """A move, then all that followed from it."""
    side = None if step.move.side == UMPIRE else step.move.side
    lines = [LogLine("move" if side else UMPIRE, side, move_words(scenario, step.move, known))]
    if step.odds:
        faces = [event.number or 0 for event in step.events if event.kind == "die"]
        dice = tuple((face, face >= lowest_hit(step.odds.total)) for face in faces)
        if any(event.kind == "hit" for event in step.events):
            lines.append(LogLine("hit", side, msg("Hit ({sum})", sum=step.odds.sum), dice))
        else:
            lines.append(LogLine("miss", side, msg("Miss ({sum})", sum=step.odds.sum), dice))
    return [*lines, *event_lines(scenario, step.events, known)]


def sentences(session: Session, known: Collection[str]) -> list[str]:
    """The whole game, a line at a time, with the dice written out."""
    scenario = session.tables.scenario
    lines = list(event_lines(scenario, session.opening, known))
    lines += [line for step in session.steps for line in step_lines(scenario, step, known)]
    return [
        tr("{outcome}, rolling {faces}", outcome=words, faces=all_of(face for face, _ in dice)) if dice else str(words)
        for _, _, words, dice in lines
    ]
