"""Lay a scenario out. Building costs several games' time, so build once and `rounds.start` each game in place."""

from typing import cast

from workbench.engine import codes as c
from workbench.engine import goals, modifiers
from workbench.engine.arrivals import bring_on
from workbench.engine.layout import ActionSpec, ConditionSpec, EffectKind, Layout, SideSpec, SpecialSpec, StartSpec
from workbench.engine.markers import Dial, Token
from workbench.engine.moves import FIRST_STRUCTURE, FIRST_VEHICLE, MOST_CARDS, MOST_FIRST
from workbench.engine.pieces import Action, Card, Counter, Side, Structure, Tile, Vehicle, VehicleSeat
from workbench.engine.saving import dump
from workbench.engine.special import Effect, Event, Modifier
from workbench.engine.state import Exit, State
from workbench.engine.verb import Printed
from workbench.engine.verbs import VERBS


def build(layout: Layout) -> State:
    """The position before round 1."""
    if len(layout.tiles) > MOST_FIRST or FIRST_STRUCTURE + len(layout.structures) > MOST_FIRST:
        raise OverflowError("A move cannot name so many tiles or structures.")
    tiles = [Tile(index, spec) for index, spec in enumerate(layout.tiles)]
    for index, spec in enumerate(layout.tiles):
        tiles[index].neighbours = [tiles[each] for each in spec.neighbours]
    structures = [Structure(index, each, tiles[each.tile]) for index, each in enumerate(layout.structures)]
    state = State(layout, tiles, structures, [_side(index, each, tiles) for index, each in enumerate(layout.sides)])
    _lay_markers(state, layout.special)
    _lay_rules(state, layout.special)
    for side in state.sides:
        _set_out(state, side, layout.sides[side.index])
    for way in layout.exits:
        side = state.sides[way.side]
        tiles[way.tile].has_exit = True
        state.exits.append(Exit(side, tiles[way.tile], _counters(side, way.pieces), _goal(state, side, way.opens)))
    bring_on(state)
    state.recount()
    modifiers.apply(state)
    state.opening = dump(state)
    return state


def _actions(specs: tuple[ActionSpec, ...]) -> list[Action]:
    return [Action(cast(Printed, VERBS[spec.verb]), spec) for spec in specs]


def _side(index: int, spec: SideSpec, tiles: list[Tile]) -> Side:
    if len(spec.cards) > MOST_CARDS or FIRST_VEHICLE + len(spec.vehicles) > FIRST_STRUCTURE:
        raise OverflowError("A move cannot name so many cards or vehicles.")
    cards = [
        Card(i, each, tiles[0 if each.start is None else each.start.tile], _actions(each.actions))
        for i, each in enumerate(spec.cards)
    ]
    vehicles = [Vehicle(i, each, tiles[each.start.tile]) for i, each in enumerate(spec.vehicles)]
    for vehicle in vehicles:
        for number, seat in enumerate(spec.vehicles[vehicle.index].seats):
            vehicle.seats.append(VehicleSeat(vehicle, number, seat, _actions(seat.actions)))
            if seat.soldier != c.NONE:
                cards[seat.soldier].sit(vehicle.seats[number])
    return Side(index, spec.tag, spec.demolishes, cards, vehicles)


def _set_out(state: State, side: Side, spec: SideSpec) -> None:
    for tile in spec.scouted:
        state.mark_scouted(side, state.tiles[tile])
    for tile in spec.controlled:
        state.mark_controlled(side, state.tiles[tile])
    for entry in spec.victory:
        state.victory[side.index].append(_goal(state, side, entry))
    starts: list[StartSpec | None] = [spec.cards[soldier.piece].start for soldier in side.soldiers]
    starts += [vehicle.start for vehicle in spec.vehicles]
    for counter, start in zip(side.counters, starts, strict=True):
        counter.choices = [] if start is None else [state.tiles[tile] for tile in start.choices]
        side.chooses = side.chooses or counter.enters == c.BY_CHOICE
        state.last_arrival = max(state.last_arrival, counter.enters)


def _lay_markers(state: State, spec: SpecialSpec) -> None:
    special = state.special
    special.in_use = bool(spec.tracks or spec.tokens or spec.events or spec.modifiers)
    special.tracks = [Dial(index, each) for index, each in enumerate(spec.tracks)]
    special.fired = [Dial(index, each) for index, each in enumerate(spec.fired)]
    special.tokens = [Token(index, each, state.tiles[each.tile]) for index, each in enumerate(spec.tokens)]
    special.awards_points = any(each.kind is EffectKind.POINTS for event in spec.events for each in event.effects)


def _lay_rules(state: State, spec: SpecialSpec) -> None:
    special, tiles = state.special, state.tiles
    for each in spec.events:
        side = state.sides[each.side]
        event = Event(each, side, special.fired[each.number], tiles, _goal(state, side, each.condition))
        event.effects = [Effect(effect, state.sides, tiles, special.tracks) for effect in each.effects]
        special.events.append(event)
        special.by_trigger[event.trigger].append(event)
    for rule in spec.modifiers:
        side, token = state.sides[rule.side], None if rule.token == c.NONE else special.tokens[rule.token]
        special.modifiers.append(Modifier(rule, side, tiles, token, _goal(state, side, rule.condition)))
    special.swayed = list(dict.fromkeys([counter for modifier in special.modifiers for counter in modifier.counters]))
    for counter in special.swayed:
        counter.influence = special.untouched


def _counters(side: Side, pieces: tuple[int, ...]) -> list[Counter]:
    return [side.counter(piece) for piece in pieces]


def _goal(state: State, side: Side, specs: tuple[ConditionSpec, ...]) -> goals.Goal:
    return goals.Goal([_condition(state, side, spec) for spec in specs])


def _condition(state: State, side: Side, spec: ConditionSpec) -> goals.Condition:
    condition = goals.Condition(spec, side)
    condition.counters = _counters(state.sides[spec.owner], spec.counters)
    condition.structures = [state.structures[piece - FIRST_STRUCTURE] for piece in spec.structures]
    condition.tiles = [state.tiles[tile] for tile in spec.tiles]
    special, asks, owner = state.special, condition.state, state.sides[spec.owner]
    if asks is goals.GoalState.CARRIED or asks is goals.GoalState.RECOVERED:
        condition.tokens = [special.tokens[index] for index in spec.markers]
    else:
        condition.dials = [
            (special.fired if asks is goals.GoalState.FIRED else special.tracks)[i] for i in spec.markers
        ]
    inner = [_goal(state, owner, goal) for goal in spec.goals]
    condition.goals = state.victory[spec.owner] if asks is goals.GoalState.LOST else inner
    if asks is goals.GoalState.SCORED and special.awards_points:  # G8
        condition.losable = False
    state.round_counts = state.round_counts or asks is goals.GoalState.BEGUN
    state.occupation_counts = state.occupation_counts or condition.by_moving
    return condition
