"""Telling apart things that share a name, such as the riflemen of two squads."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import count
from typing import TypeVar

from workbench.model.base import Model
from workbench.model.event import Event
from workbench.model.markers import Token, Track
from workbench.model.names import piece_name
from workbench.model.roster import Card, Vehicle
from workbench.model.scenario import Scenario
from workbench.model.structure import Structure
from workbench.model.tile import Tile
from workbench.model.values import FrozenMap
from workbench.render.components import card_counts
from workbench.text.messages import word

M = TypeVar("M", bound=Model)
T = TypeVar("T", Tile, Structure, Token, Track, Event)


def _marks(names: Mapping[str, str], letters: Mapping[str, str | None]) -> dict[str, str]:
    """What to add to each name that is shared: its own letter if each has one, or else a number."""
    alike = defaultdict(list)
    for key, name in names.items():
        alike[name.casefold()].append(key)
    marks: dict[str, str] = {}
    for name, keys in alike.items():
        if len(keys) > 1:
            own = dict.fromkeys(letter for key in keys if (letter := letters.get(key)))
            numbers = (str(number) for number in count(1) if f"{name} {number}" not in alike)
            marks.update(zip(keys, own if len(own) == len(keys) else numbers, strict=False))
    return marks


def _with(model: M, **tables: Mapping[str, Model]) -> M:
    """Some entries of its tables replaced."""
    return model.model_copy(update={name: FrozenMap(getattr(model, name) | new) for name, new in tables.items()})


def short_name(scenario: Scenario, side: str, key: str) -> str:
    """The name on a counter."""
    army, placed = scenario.army(side), scenario.sides.get(side)
    placement = placed and (placed.units.get(key) or placed.vehicles.get(key))
    entry = army.cards.get(key) or army.vehicles.get(key)
    own = word(placement.name if placement else None) or word(entry.short if entry else None)
    if own:
        return own
    name = word(piece_name(scenario, side, key))
    words = name.replace("-", " ").split()
    # "Machine Gunner" and "Machine Oiler" must still differ once they are cut to fit.
    return f"{words[0][0]}. {words[-1]}" if len(name) > 10 and len(words) > 1 else name


def _side_told_apart(scenario: Scenario, side: str) -> Scenario:
    army, placed = scenario.army(side), scenario.sides[side]
    counters, cards = {*placed.soldiers, *placed.vehicles}, card_counts(scenario, side)
    entries: dict[str, Card | Vehicle] = {**army.cards, **army.vehicles}
    used = [key for key in entries if key in counters or key in cards]
    names = {key: word(piece_name(scenario, side, key)) for key in used}
    shorts = {key: short_name(scenario, side, key) for key in used if key in counters}
    squads = {key: card.squad for key, card in army.cards.items()}
    marks = _marks(names, squads)
    shorts = {key: f"{short} {marks[key]}" if key in marks else short for key, short in shorts.items()}
    short_marks = _marks(shorts, squads)
    if not marks and not short_marks:
        return scenario
    for key, mark in marks.items():
        names[key] += f" {mark}"
    for key, mark in short_marks.items():
        shorts[key] += f" {mark}"
    twins = {
        key: entries[key].model_copy(update={"name": names[key], "short": shorts.get(key)})
        for key in marks | short_marks
    }
    army = _with(
        army,
        cards={key: twin for key, twin in twins.items() if isinstance(twin, Card)},
        vehicles={key: twin for key, twin in twins.items() if isinstance(twin, Vehicle)},
    )
    placed = _with(
        placed,
        units={key: each.replace(name=None) for key, each in placed.units.items() if key in twins},
        vehicles={key: each.replace(name=None) for key, each in placed.vehicles.items() if key in twins},
    )
    roster = _with(scenario.roster, sides={side: army})
    return _with(scenario, sides={side: placed}).model_copy(update={"roster": roster})


def _renamed(things: Mapping[str, T]) -> dict[str, T]:
    names = {key: word(thing.name) or key for key, thing in things.items()}
    return {key: things[key].replace(name=f"{names[key]} {mark}") for key, mark in _marks(names, {}).items()}


def counters_told_apart(scenario: Scenario) -> Scenario:
    """The scenario as it is drawn in the current language, with "Rifleman A" and "Rifleman B". It is not for saving."""
    for side in scenario.sides:
        scenario = _side_told_apart(scenario, side)
    structures, tokens = _renamed(scenario.structures), _renamed(scenario.tokens)
    return _with(scenario, structures=structures, tokens=tokens) if structures or tokens else scenario


def told_apart(scenario: Scenario) -> Scenario:
    """Its tiles, tracks and events too, for a text that names them."""
    tiles, tracks, events = _renamed(scenario.tiles), _renamed(scenario.tracks), _renamed(scenario.events)
    if tiles or tracks or events:
        scenario = _with(scenario, tiles=tiles, tracks=tracks, events=events)
    return counters_told_apart(scenario)
