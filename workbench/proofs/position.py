"""The facts that hold in a position, about the engine's own pieces."""

from workbench.checks.facts import Fact
from workbench.engine import codes as c
from workbench.engine.pieces import Card, Counter, Side, Vehicle
from workbench.engine.state import State

LAST_RESORT = 50.0


def _wait(state: State, counter: Counter) -> float:
    return float(max(1, counter.enters - state.round)) if counter.status == c.WAITING else 0.0


def _add_soldier(facts: dict[Fact, float], state: State, man: Card) -> None:
    seat = man.seat
    facts["victim", man] = 0.0 if man.in_use() else LAST_RESORT
    if man.status == c.WAITING and man.enters == c.ON_PLAY:
        facts["offstage", man] = 0.0
        return
    wait = _wait(state, man if seat is None else seat.vehicle)
    status = man.status if man.on_board() else man.arrives_as
    facts["asleep" if status == c.SUPPRESSED else "awake", man] = wait
    if seat is None:
        facts["afoot", man, man.tile] = facts["exposed", man] = wait
    else:
        facts["aboard", man, seat.vehicle, seat.vehicle.tile] = wait
        facts["seated", man, seat] = facts["riding", man, seat.vehicle] = wait


def _add_vehicle(facts: dict[Fact, float], state: State, side: Side, vehicle: Vehicle) -> None:
    facts["parked", vehicle, vehicle.tile] = facts["exposed", vehicle] = _wait(state, vehicle)
    if not vehicle.immobilised():
        facts["mobile", vehicle] = 0.0
    crew = vehicle.crew()
    facts.update({("free", seat): 0.0 for seat in vehicle.seats if seat.soldier is None})
    facts.update({("out", man, vehicle): 0.0 for man in side.soldiers if man not in crew})


def _add_side(facts: dict[Fact, float], state: State, side: Side) -> None:
    # A lone card always goes to the bid.
    if sum(card.in_use() for card in side.cards) > 1:
        facts["plays", side] = 0.0
    for card in side.cards:
        if card.in_use():
            facts["card", card] = 0.0
        if card.supply:
            facts["spare", card] = 0.0
    counters: list[Counter] = [*side.soldiers, *side.vehicles]
    for counter in counters:
        if counter.status in (c.ELIMINATED, c.ESCAPED):
            facts["dead" if counter.status == c.ELIMINATED else "fled", counter] = 0.0
        elif counter.remains() and isinstance(counter, Card):
            _add_soldier(facts, state, counter)
        elif counter.remains() and isinstance(counter, Vehicle):
            _add_vehicle(facts, state, side, counter)
        if counter.status == c.WAITING and counter.enters > 0 and counter.scouts:
            facts["scouted", side, counter.home] = _wait(state, counter)
    for tile in state.marked:
        if tile.scouted & side.bit:
            facts["scouted", side, tile] = 0.0
        if tile.controller == side.index:
            facts["controls", side, tile] = 0.0
    for tile in (state.tiles[index] for index in state.layout.sides[side.index].controlled):
        for man in side.soldiers:
            if tile.controller != side.index or man.tile is not tile or not man.on_board():
                facts["off", man, tile] = 0.0


def facts_of(state: State) -> dict[Fact, float]:
    """Each fact with the rounds to wait for it: 0 if it holds now, more if it comes with an arrival."""
    facts: dict[Fact, float] = {("open", way): 0.0 for way in state.exits if way.opens.holds()}
    for each in state.structures:
        facts[("standing", each) if each.standing else ("demolishes", state.sides[each.destroyed_by], each)] = 0.0
    for side in state.sides:
        _add_side(facts, state, side)
    return facts
