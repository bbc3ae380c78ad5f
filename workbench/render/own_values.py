"""The cards and vehicles that a scenario changes or invents, which the reader of its sheet has no other way to know."""

from collections.abc import Iterator

from workbench.model.base import origin_of
from workbench.model.names import piece_name, seat_name
from workbench.model.roster import Army, Card, Vehicle, resolve_roster
from workbench.model.scenario import DEFAULT_ROSTER, Scenario
from workbench.render.cards import action_words
from workbench.render.components import card_counts
from workbench.text.messages import Message, msg, tr, word


def _entry(army: Army, key: str) -> Card | Vehicle | None:
    return army.cards.get(key) or army.vehicles.get(key)


def _values(entry: Card | Vehicle | None) -> object:
    """What decides a game."""
    if isinstance(entry, Card):
        return entry.initiative, entry.defence, entry.squad, set(entry.actions)
    if isinstance(entry, Vehicle):
        seats = {key: (seat.squad, set(seat.actions)) for key, seat in entry.seats.items()}
        return entry.defence, entry.armour, entry.immobilised_at, entry.integrity, entry.tracked, seats
    return None


def _sources(scenario: Scenario, side: str) -> list[Army]:
    """The side as its roster's file has it, and as the roster that this extends has it."""
    origin = origin_of(scenario.roster)
    return [roster.sides.get(side, Army()) for roster in (origin.text and origin.read, origin.base) if roster]


def changed_pieces(scenario: Scenario, side: str) -> list[str]:
    """Those that differ from any values that a reader may have, our stand-ins included."""
    army = scenario.army(side)
    boxes = [resolve_roster(DEFAULT_ROSTER).sides.get(side, Army()), *_sources(scenario, side)]
    return [
        key
        for key in (*card_counts(scenario, side), *scenario.sides[side].vehicles)
        if (entry := _entry(army, key)) and any(_values(_entry(box, key)) != _values(entry) for box in boxes)
    ]


def usual_name(scenario: Scenario, side: str, key: str) -> str:
    """What the box calls a piece, if the scenario calls it something else."""
    entries = (_entry(army, key) for army in (*_sources(scenario, side), scenario.army(side)))
    usual = next((word(entry.name) for entry in entries if entry), "")
    return "" if usual.casefold() in word(piece_name(scenario, side, key)).casefold() else usual


def _facts(entry: Card | Vehicle) -> Iterator[Message]:
    if isinstance(entry, Card):
        yield msg("initiative {n}", n=entry.initiative)
    if entry.defence is not None:
        yield msg("defence {n}", n=entry.defence)
    if isinstance(entry, Vehicle):
        if entry.armour is not None:
            yield msg("armour {n}", n=entry.armour)
        yield msg("immobilised at {n}", n=entry.immobilised_at)
        yield msg("destroyed at {n}", n=entry.integrity)
        if entry.tracked:
            yield msg("on tracks")


def values_words(scenario: Scenario, side: str, key: str) -> str:
    """All of a card or a vehicle but its squad: "initiative 3, defence 6 · Stalk 2, Attack 5"."""
    entry = _entry(scenario.army(side), key)
    assert entry is not None
    parts = [", ".join(map(word, _facts(entry)))]
    if isinstance(entry, Card):
        parts.append(", ".join(map(action_words, entry.actions)))
    else:
        for seat_id, seat in entry.seats.items():
            name = word(seat_name(scenario, side, key, seat_id)) + (f" ({seat.squad})" if seat.squad else "")
            gives = ", ".join(map(action_words, seat.actions))
            parts.append(tr("{seat}: {who}", seat=name, who=gives or "–"))
    return " · ".join(filter(None, parts))
