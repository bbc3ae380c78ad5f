"""A scenario as the engine takes it, with the ids that its numbers stand for.

Everything but the sides and the events is numbered in the order of its ids, so that the order of a file's other lines
changes no game.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from workbench.engine import codes as c
from workbench.engine import layout as spec
from workbench.engine.goals import GoalState
from workbench.engine.moves import FIRST_STRUCTURE, FIRST_VEHICLE
from workbench.engine.verbs import ACTIONS
from workbench.game.special_tables import special_spec, tag_of
from workbench.model.action import Action
from workbench.model.exit import Exit
from workbench.model.goal import Goal, Requirement, Subjects, asks_only, requirements
from workbench.model.grid import Cell
from workbench.model.roster import FOG, FOG_INITIATIVE
from workbench.model.scenario import Scenario, event_sides, first_holder, may_demolish
from workbench.model.subjects import candidates_for
from workbench.model.unit import ON_EVENT, ON_PLAY, Unit, VehicleUnit
from workbench.terrain.adjacency import ranges_from, touching

ACCESS = {"all": c.WHEELED, "tracked": c.TRACKED, "none": c.FOOT}
LOW_COVER_FROM = {"same-terrain": c.SAME_TERRAIN, "same-tile": c.SAME_TILE}
PILES = ("deck", "hand", "played", "discard", "supply", "removed")
MOST_COPIES = 100_000
"""Of a card with no stated number, so that an event that repeats cannot swell a deck past what a draw can pick from."""
ARRIVALS = {ON_PLAY: c.ON_PLAY, ON_EVENT: c.ON_EVENT}


class Distances:
    """The neighbours and ranges of a map, by tile number. NetworkX finds each tile's ranges when first asked."""

    def __init__(self, cells: tuple[Cell, ...], stagger: str) -> None:
        self.graph = touching(dict(enumerate(cells)), stagger)
        self.neighbours = [tuple(sorted(self.graph[tile])) for tile in range(len(cells))]
        self.rows: dict[int, list[int]] = {}

    def __call__(self, start: int) -> list[int]:
        if start not in self.rows:
            found = ranges_from(self.graph, start)
            self.rows[start] = [found.get(tile, c.NONE) for tile in range(len(self.neighbours))]
        return self.rows[start]


_distances = lru_cache(maxsize=8)(Distances)


def _numbered(ids: Iterable[str], first: int = 0) -> dict[str, int]:
    return {name: first + index for index, name in enumerate(ids)}


def gained_cards(scenario: Scenario, side: str) -> set[str]:
    """D2, F2: those that a side might get from the box."""
    cards = {card for placement in scenario.sides[side].placements.values() for card in placement.cards}
    for event in scenario.events.values():
        for effect in event.do:
            if effect.gain and (effect.side == side if effect.side else side in event_sides(scenario, event)):
                cards |= effect.gain.keys() & {FOG, *scenario.army(side).cards}
    return cards


def _or_none(value: int | None) -> int:
    return c.NONE if value is None else value


class Tables:
    """For a scenario without layout faults. Lists give the id of each number, and `*_numbers` the number of each id."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.sides = list(scenario.sides)
        self.tiles = sorted(scenario.tiles)
        self.structures = sorted(scenario.structures)
        placed = scenario.sides.values()
        self.cards = [
            [FOG, *sorted({*side.deck, *side.supply, *side.soldiers, *gained_cards(scenario, name)} - {FOG})]
            for name, side in scenario.sides.items()
        ]
        self.tokens, self.tracks = sorted(scenario.tokens), sorted(scenario.tracks)
        self.events, self.modifiers = list(scenario.events), list(scenario.modifiers)
        self.vehicles = [sorted(side.vehicles) for side in placed]
        self.seats = [
            [sorted(scenario.army(side).vehicles[vehicle].seats) for vehicle in vehicles]
            for side, vehicles in zip(self.sides, self.vehicles, strict=True)
        ]
        self.side_numbers = _numbered(self.sides)
        self.tile_numbers = _numbered(self.tiles)
        self.structure_numbers = _numbered(self.structures, FIRST_STRUCTURE)
        self.card_numbers = [_numbered(cards) for cards in self.cards]
        self.vehicle_numbers = [_numbered(vehicles, FIRST_VEHICLE) for vehicles in self.vehicles]
        self._labels: dict[str, int] = {}
        self.layout = self._layout()

    def piece(self, side: int, piece: int) -> str:
        """The id of one of a side's cards or vehicles, or of a structure."""
        if piece >= FIRST_STRUCTURE:
            return self.structures[piece - FIRST_STRUCTURE]
        return self.vehicles[side][piece - FIRST_VEHICLE] if piece >= FIRST_VEHICLE else self.cards[side][piece]

    def squad(self, number: int) -> str | None:
        return None if number == c.NONE else list(self._labels)[number]

    def _label(self, label: str | None) -> int:
        """A number for a squad or a terrain, which the engine only compares."""
        return c.NONE if label is None else self._labels.setdefault(label, len(self._labels))

    def _layout(self) -> spec.Layout:
        scenario = self.scenario
        distances = _distances(tuple(scenario.tiles[name].at for name in self.tiles), scenario.stagger)
        return spec.Layout(
            tiles=tuple(map(self._tile, self.tiles, distances.neighbours)),
            ranges=distances,
            structures=tuple(map(self._structure, self.structures)),
            exits=tuple(map(self._exit, scenario.exits)),
            sides=(self._side(0), self._side(1)),
            initiative=self.side_numbers[first_holder(scenario)],
            round_limit=scenario.round_limit,
            at_limit=(self.side_numbers | {"draw": c.NONE, "points": c.MORE_POINTS})[scenario.at_limit],
            special=special_spec(self),
        )

    def _tile(self, name: str, neighbours: tuple[int, ...]) -> spec.TileSpec:
        ground = self.scenario.ground(name)
        low_from = c.NONE if ground.low_cover is None else LOW_COVER_FROM.get(ground.low_cover_from or "", c.NONE)
        points = self.scenario.objectives.get(name, 0)
        terrain, access = self._label(ground.terrain), ACCESS[ground.vehicles]
        tag = tag_of("tile", name)
        return spec.TileSpec(tag, neighbours, terrain, ground.cover, ground.low_cover or 0, low_from, access, points)

    def _structure(self, name: str) -> spec.StructureSpec:
        placed = self.scenario.structures[name]
        sides = sum(1 << index for index, side in enumerate(self.sides) if may_demolish(self.scenario, side, name))
        return spec.StructureSpec(tag_of(name), self.tile_numbers[placed.tile], placed.defence, placed.points, sides)

    def _exit(self, way: Exit) -> spec.ExitSpec:
        side, placed = self.side_numbers[way.side], self.scenario.sides[way.side]
        named = self.pieces(side, filter(way.names, [*placed.soldiers, *placed.vehicles]))
        return spec.ExitSpec(side, self.tile_numbers[way.tile], named, self.goal(side, way.opens))

    def _side(self, side: int) -> spec.SideSpec:
        placed = self.scenario.sides[self.sides[side]]
        return spec.SideSpec(
            tag=tag_of("side", self.sides[side]),
            demolishes=self.scenario.army(self.sides[side]).scores_structures_by == "demolish",
            cards=tuple(self._card(self.sides[side], name) for name in self.cards[side]),
            vehicles=tuple(self._vehicle(side, index) for index in range(len(self.vehicles[side]))),
            scouted=tuple(self.tile_numbers[tile] for tile in placed.scouted),
            controlled=tuple(self.tile_numbers[tile] for tile in placed.controlled),
            victory=tuple(self.goal(side, goal) for goal in placed.victory),
        )

    def _actions(self, actions: Iterable[Action]) -> tuple[spec.ActionSpec, ...]:
        return tuple(spec.ActionSpec(ACTIONS[a.name].number, a.value or 0, self._label(a.squad)) for a in actions)

    def _start(self, side: int, placement: Unit | VehicleUnit) -> spec.StartSpec:
        when, tiles = placement.enters, tuple(self.tile_numbers[tile] for tile in placement.tiles)
        return spec.StartSpec(
            tile=tiles[0],
            enters=ARRIVALS[when]
            if isinstance(when, str)
            else when or (c.BY_CHOICE if placement.is_chosen else c.AT_SETUP),
            scouts=placement.scouted,
            suppressed=isinstance(placement, Unit) and placement.suppressed,
            choices=tiles if placement.is_chosen else (),
            gains=self.gains(side, placement.cards),
        )

    def gains(self, side: int, cards: Mapping[str, int]) -> tuple[spec.GainSpec, ...]:
        """A rule for either side may name cards that this one lacks."""
        army, numbers = self.scenario.army(self.sides[side]), self.card_numbers[side]
        box = {name: army.fog_copies if name == FOG else army.cards[name].copies for name in cards if name in numbers}
        return tuple(
            spec.GainSpec(numbers[name], cards[name], MOST_COPIES if most is None else most)
            for name, most in sorted(box.items())
        )

    def _card(self, side: str, name: str) -> spec.CardSpec:
        placed = self.scenario.sides[side]
        deck, supply = placed.deck.get(name, 0), placed.supply.get(name, 0)
        tag = tag_of(side, name)
        if name == FOG:
            return spec.CardSpec(tag, FOG_INITIATIVE, c.NONE, c.NONE, (), deck, supply, None)
        card, placement = self.scenario.army(side).cards[name], placed.soldiers.get(name)
        start = None if placement is None else self._start(self.side_numbers[side], placement)
        if start and isinstance(placement, VehicleUnit):
            start = start._replace(choices=(), gains=())  # which are his vehicle's
        squad, actions = self._label(card.squad), self._actions(card.actions)
        return spec.CardSpec(tag, card.initiative, _or_none(card.defence), squad, actions, deck, supply, start)

    def _vehicle(self, side: int, index: int) -> spec.VehicleSpec:
        name = self.vehicles[side][index]
        kind = self.scenario.army(self.sides[side]).vehicles[name]
        placement = self.scenario.sides[self.sides[side]].vehicles[name]
        seats = []
        for key in self.seats[side][index]:
            seat, soldier = kind.seats[key], self.card_numbers[side].get(placement.crew.get(key, ""), c.NONE)
            seats.append(spec.SeatSpec(self._label(seat.squad), self._actions(seat.actions), soldier))
        return spec.VehicleSpec(
            tag=tag_of(self.sides[side], name),
            defence=_or_none(kind.defence),
            armour=_or_none(kind.armour),
            critical=kind.immobilised_at,
            integrity=kind.integrity,
            reach=c.TRACKED if kind.tracked else c.WHEELED,
            seats=tuple(seats),
            damage=placement.damage,
            start=self._start(side, placement),
        )

    def pieces(self, side: int, names: Iterable[str] | None) -> tuple[int, ...]:
        """Those named that the side has, or all of its pieces: cards before vehicles, in the order of the ids."""
        numbers = self.card_numbers[side] | self.vehicle_numbers[side]
        return tuple(sorted({numbers[name] for name in (numbers if names is None else names) if name in numbers}))

    def goal(self, side: int, goal: Goal | None) -> tuple[spec.ConditionSpec, ...]:
        return tuple(self._condition(side, each) for each in requirements(goal or Goal()))

    def _condition(self, side: int, required: Requirement) -> spec.ConditionSpec:
        scenario, subjects, need, owner = self.scenario, required.kind.subjects, required.needed, side
        ids: dict[str, Iterable[str]] = {"counter": (), "structure": (), "tile": filter(None, [required.tile])}
        if among := candidates_for(scenario, self.sides[side], subjects):
            ids[among.kind], owner = among.counted(required), self.side_numbers.get(among.owner, side)
        elif subjects is Subjects.POINTS:
            ids |= {"structure": self.structures, "tile": sorted(scenario.objectives)}
        elif subjects is Subjects.ENEMY_ENTRIES:
            # S6: an entry that is denial alone is left out of the count.
            owner = 1 - side
            need = sum(not asks_only(entry, GoalState.LOST) for entry in scenario.sides[self.sides[owner]].victory)
        elif subjects is Subjects.ENEMY_GOALS:
            owner = 1 - side
        numbered = {"token": self.tokens, "event": self.events, "track": self.tracks}
        markers = tuple(known.index(name) for kind, known in numbered.items() for name in ids.get(kind, ()))
        goals = tuple(self.goal(owner, goal) for goal in required.goals)
        structures = tuple(self.structure_numbers[name] for name in ids["structure"])
        tiles = tuple(self.tile_numbers[name] for name in ids["tile"])
        counters = self.pieces(owner, ids["counter"])
        return spec.ConditionSpec(required.kind.state.value, need, owner, counters, structures, tiles, markers, goals)
