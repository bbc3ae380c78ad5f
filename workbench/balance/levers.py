"""The small edits that tuning may try."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Literal

import networkx as nx

from workbench.balance.amounts import amounts_of
from workbench.balance.rules import condition_key, rules_of
from workbench.editing.decks import cards_listed, copies_left
from workbench.editing.fields import set_value
from workbench.editing.goals import set_needed
from workbench.editing.pieces import mark
from workbench.model import limits
from workbench.model.goal import Goal, Subjects, requirements
from workbench.model.roster import FOG
from workbench.model.scenario import Scenario, first_holder
from workbench.model.unit import Unit, VehicleUnit
from workbench.terrain.adjacency import graph
from workbench.text.errors import KeyPath, WorkbenchError
from workbench.text.messages import Message, msg, nearest, one_of, suggesting

MOST_TILES = 16
"""On a large map, cover and markers are tried only on the tiles nearest to the action."""


@dataclass(frozen=True, eq=False)
class Edit:
    """`subject` is what it changes: two edits of one subject exclude each other. `size` counts its steps."""

    subject: KeyPath
    size: int
    apply: Callable[[Scenario], Scenario]


def chosen_levers(names: Iterable[str] | str | None) -> list[str]:
    if names is None:
        return list(LEVERS)
    chosen = [str(name).strip().lower() for name in ([names] if isinstance(names, str) else names)]
    for name in chosen:
        if name not in LEVERS:
            unknown = msg('Tuning cannot change "{name}". Choose from {names}.', name=name, names=one_of(LEVERS))
            raise WorkbenchError(suggesting(unknown, nearest(name, LEVERS)))
    if not chosen:
        raise WorkbenchError(msg("Let tuning change at least one thing."))
    return [name for name in LEVERS if name in chosen]


def edits_of(scenario: Scenario, levers: Iterable[str]) -> list[Edit]:
    """Every edit of these kinds, smallest first. Whether the result is sound is for `check` to say."""
    return sorted((edit for lever in levers for edit in _LEVERS[lever][1](scenario)), key=lambda edit: edit.size)


def _setting(path: KeyPath, value: object, size: int) -> Edit:
    return Edit(path, size, lambda scenario: set_value(scenario, path, value))


def _near(value: int, reach: int, least: int, most: int = limits.COUNT) -> Iterator[tuple[int, int]]:
    """The other values within reach, each with its distance."""
    for other in range(max(least, value - reach), min(most, value + reach) + 1):
        if other != value:
            yield other, abs(other - value)


def _cards(side: str, card: str, size: int, deck: int, supply: int) -> Edit:
    def apply(scenario: Scenario) -> Scenario:
        placed = scenario.sides[side]
        for pile, count in (("deck", deck), ("supply", supply)):
            if getattr(placed, pile).get(card, 0) != count:
                placed = set_value(placed, (pile, card), count or None)
        return set_value(scenario, ("sides", side), placed)

    return Edit(("cards", side, card), size, apply)


def _pile_edits(scenario: Scenario, side: str, card: str, pile: Literal["deck", "supply"]) -> Iterator[Edit]:
    placed, left = scenario.sides[side], copies_left(scenario, side, card)
    deck, supply = placed.deck.get(card, 0), placed.supply.get(card, 0)
    spare = limits.COUNT if left is None else max(0, left)
    if pile == "supply":
        for count, size in _near(supply, 2, 0, min(limits.COUNT, supply + spare)):
            yield _cards(side, card, size, deck, count)
        return
    # A card joins the deck from the supply while that lasts, then from the box. One that leaves goes to the supply.
    for count, size in _near(deck, 3 if card == FOG else 2, 0, min(limits.COUNT, deck + supply + spare)):
        yield _cards(side, card, size, count, min(limits.COUNT, max(0, supply + deck - count)))


def _piles(pile: Literal["deck", "supply"], scenario: Scenario) -> Iterator[Edit]:
    for side, card in cards_listed(scenario):
        yield from _pile_edits(scenario, side, card, pile)


def _fog(scenario: Scenario) -> Iterator[Edit]:
    for side in scenario.sides:
        yield from _pile_edits(scenario, side, FOG, "deck")
        yield from _pile_edits(scenario, side, FOG, "supply")


def _initiative(scenario: Scenario) -> Iterator[Edit]:
    yield _setting(("initiative",), scenario.enemy(first_holder(scenario)), 1)


def _placements(scenario: Scenario) -> Iterator[tuple[str, KeyPath, Unit | VehicleUnit]]:
    for side, placed in scenario.sides.items():
        yield from ((side, ("sides", side, "units", name), unit) for name, unit in placed.units.items())
        yield from ((side, ("sides", side, "vehicles", name), unit) for name, unit in placed.vehicles.items())


def _start_tiles(scenario: Scenario, side: str | None) -> set[str]:
    return {tile for owner, _, placement in _placements(scenario) if owner == side for tile in placement.tiles}


def _starts(scenario: Scenario) -> Iterator[Edit]:
    """A choice of tiles gains one, or loses one."""
    tiles = graph(scenario)
    for side, path, placement in _placements(scenario):
        own = placement.tiles
        beside = {other for tile in own for other in tiles[tile]} - {*own}
        for tile in sorted(beside - _start_tiles(scenario, scenario.enemy(side))):
            yield _setting((*path, "tile"), (*own, tile) if placement.is_chosen else tile, 1)
        for tile in own if len(own) > 1 else ():
            others = tuple(each for each in own if each != tile)
            yield _setting((*path, "tile"), others if len(others) > 1 else others[0], 1)


def _arrivals(scenario: Scenario) -> Iterator[Edit]:
    for _, path, placement in _placements(scenario):
        if isinstance(placement.enters, int):
            for round_, size in _near(placement.enters, 3, 1, scenario.round_limit):
                yield _setting((*path, "enters"), None if round_ == 1 and not placement.cards else round_, size)
        elif placement.enters is None and not placement.is_chosen:
            # Holding back a counter that was there from the start is one more rule for the players to learn.
            for round_ in (each for each in (2, 4) if each <= scenario.round_limit):
                yield _setting((*path, "enters"), round_, round_)


def _nearest(scenario: Scenario, sources: set[str], reach: int) -> list[str]:
    layers = zip(range(reach + 1), nx.bfs_layers(graph(scenario), sorted(sources)), strict=False)
    return [tile for _, layer in layers for tile in sorted(layer)]


def _marking(side: str, tile: str, marker: Literal["scouted"] | None) -> Edit:
    return Edit(("marker", side, tile), 1, lambda scenario: mark(scenario, side, [tile], marker))


def _scouted(scenario: Scenario) -> Iterator[Edit]:
    for side, placed in scenario.sides.items():
        under = {tile for each in placed.placements.values() if each.scouted for tile in each.tiles}
        known = {*under, *placed.scouted, *placed.controlled}
        fresh = [tile for tile in _nearest(scenario, known | _start_tiles(scenario, side), 1) if tile not in known]
        yield from (_marking(side, tile, "scouted") for tile in fresh[:MOST_TILES])
        lifted = [tile for tile in placed.scouted if tile not in placed.controlled]
        yield from (_marking(side, tile, None) for tile in lifted[:MOST_TILES])


def _cover(scenario: Scenario) -> Iterator[Edit]:
    busy = {tile for _, _, placement in _placements(scenario) for tile in placement.tiles} | set(scenario.objectives)
    busy |= {each.tile for each in scenario.tokens.values()}
    busy |= {each.tile for each in scenario.structures.values()} | {way.tile for way in scenario.exits}
    # A tile with a label is a physical tile, whose cover is printed on it.
    for tile in [tile for tile in _nearest(scenario, busy, 1) if scenario.tiles[tile].label is None][:MOST_TILES]:
        ground = scenario.ground(tile)
        least = 0 if ground.low_cover is None else ground.low_cover + 1
        for cover, size in _near(ground.cover, 2 if tile in busy else 1, least, max(3, ground.cover)):
            yield _setting(("tiles", tile, "cover"), cover, size)


def _defence(scenario: Scenario) -> Iterator[Edit]:
    for name, structure in scenario.structures.items():
        # C2: a 10 always hits, so a higher defence changes nothing.
        for defence, size in _near(structure.defence, 3, 2, 10):
            yield _setting(("structures", name, "defence"), defence, size)


def _half(count: int) -> int:
    """A goal that asks for less than this is another goal."""
    return max(1, (count + 1) // 2)


def _needing(path: KeyPath, count: int, size: int) -> Edit:
    return Edit(path, size, lambda scenario: set_needed(scenario, path, count))


def _thresholds(scenario: Scenario, goal: Goal | None, where: KeyPath) -> Iterator[Edit]:
    """A step in what a goal asks for counts double, as it changes the story. A round or a step of a track does not."""
    for key, kind, needed, listed, _, inner in requirements(goal) if goal else ():
        path = (*where, key)
        if kind.subjects in (Subjects.OWN_GOALS, Subjects.ENEMY_GOALS):
            for index, each in enumerate(inner):
                yield from _thresholds(scenario, each, (*path, index) if key == "any" else path)
        elif kind.subjects is Subjects.TRACK and listed:
            yield from (_setting((*path, listed[0]), *each) for each in _near(needed, 3, _half(needed)))
        elif kind.subjects is Subjects.ROUNDS:
            yield from (_needing(path, *each) for each in _near(needed, 4, 1, scenario.round_limit))
        elif kind.subjects is not Subjects.ENEMY_ENTRIES:
            near = _near(needed, 2 if kind.these else 3, _half(needed), len(listed) if listed else limits.COUNT)
            yield from (_needing(path, count, 2 * size) for count, size in near)


def _goals(scenario: Scenario) -> Iterator[Edit]:
    for side, placed in scenario.sides.items():
        for index, goal in enumerate(placed.victory):
            yield from _thresholds(scenario, goal, ("sides", side, "victory", index))
    if scenario.at_limit != "draw":
        yield from (_setting(("round_limit",), *each) for each in _near(scenario.round_limit, 4, 1, limits.ROUNDS))


def _rules(scenario: Scenario) -> Iterator[Edit]:
    for rule, each in rules_of(scenario).items():
        for path, value, _, least, most, reach in amounts_of(scenario, each):
            yield from (_setting((*rule, *path), *near) for near in _near(value, reach, least, most))
        yield from _thresholds(scenario, each.condition, (*rule, condition_key(rule)))
    for name, track in scenario.tracks.items():
        yield from (_setting(("tracks", name, "start"), *near) for near in _near(track.start, 2, 0))
    for side, path, placement in _placements(scenario):
        for card, copies in placement.cards.items():
            left = copies_left(scenario, side, card)
            counts = _near(copies, 2, 1, limits.COUNT if left is None else left)
            yield from (_setting((*path, "cards", card), *near) for near in counts)


_LEVERS: dict[str, tuple[Message, Callable[[Scenario], Iterator[Edit]]]] = {
    "deck": (msg("Decks"), partial(_piles, "deck")),
    "supply": (msg("Supplies"), partial(_piles, "supply")),
    "fog": (msg("Fog of War"), _fog),
    "initiative": (msg("Initiative"), _initiative),
    "starts": (msg("Start tiles"), _starts),
    "scouted": (msg("Scouted tiles"), _scouted),
    "arrivals": (msg("Arrivals"), _arrivals),
    "cover": (msg("Cover"), _cover),
    "defence": (msg("Structure defence"), _defence),
    "goals": (msg("Goal thresholds"), _goals),
    "rules": (msg("Special rules"), _rules),
}
LEVERS = {name: label for name, (label, _) in _LEVERS.items()}
