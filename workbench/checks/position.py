"""The facts that hold in a position, about the engine's own pieces. All of them are public."""

from typing import Any

from workbench.checks.facts import Fact
from workbench.checks.rules import Rules
from workbench.engine import codes as c
from workbench.engine.layout import GainSpec
from workbench.engine.pieces import Card, Counter, Side, Tile, Vehicle
from workbench.engine.state import State
from workbench.game.tables import Tables

LAST_RESORT = 50.0


def engine_pieces(rules: Rules, tables: Tables, state: State) -> dict[object, Any]:
    """The engine's own piece for each thing that facts name, tiles aside."""
    special, forces = state.special, [rules.forces[name] for name in tables.sides]
    structures = dict(zip(tables.structures, state.structures, strict=True))
    pieces: dict[object, Any] = {prize: structures[prize.structure] for prize in rules.prizes if prize.structure}
    pieces |= {(forces[way.side.index], index): way for index, way in enumerate(state.exits)}
    for force, side in zip(forces, state.sides, strict=True):
        pieces[force] = side
        pieces |= {actor: side.cards[tables.card_numbers[side.index][key]] for key, actor in force.cards.items()}
        for vehicle in side.vehicles:
            machine = force.vehicles[tables.vehicles[side.index][vehicle.index]]
            pieces[machine] = vehicle
            for key, seat in zip(tables.seats[side.index][vehicle.index], vehicle.seats, strict=True):
                pieces[machine, key] = seat
        pieces |= zip(force.laws, (each for each in special.modifiers if each.side is side), strict=True)
    incidents = rules.incidents.values()
    pieces |= zip(incidents, special.fired, strict=True)
    pieces |= zip((cue for each in incidents for cue in each.cues), special.events, strict=True)
    return pieces | {rules.items[name]: token for name, token in zip(tables.tokens, special.tokens, strict=True)}


def places(counter: Counter) -> list[Tile]:
    """Where it is, or else each tile on which it may arrive."""
    if counter.status != c.WAITING:
        return [counter.tile]
    host = counter.mover() if isinstance(counter, Card) else counter
    return host.choices or [host.home]


def _wait(state: State, counter: Counter) -> float:
    return float(max(1, counter.enters - state.round)) if counter.status == c.WAITING else 0.0


def _add_soldier(facts: dict[Fact, float], state: State, man: Card) -> None:
    seat = man.seat
    facts["victim", man] = 0.0 if man.in_use() else LAST_RESORT
    if man.status == c.WAITING and man.enters in (c.ON_PLAY, c.ON_EVENT):
        facts["offstage" if man.enters == c.ON_PLAY else "awaited", man] = 0.0
        return
    wait = _wait(state, man if seat is None else seat.vehicle)
    status = man.status if man.on_board() else man.arrives_as
    facts["asleep" if status == c.SUPPRESSED else "awake", man] = wait
    if seat is None:
        facts.update({("afoot", man, tile): wait for tile in places(man)})
        facts["exposed", man] = wait
    else:
        facts.update({("aboard", man, seat.vehicle, tile): wait for tile in places(man)})
        facts["seated", man, seat] = facts["riding", man, seat.vehicle] = wait


def _add_vehicle(facts: dict[Fact, float], state: State, side: Side, vehicle: Vehicle) -> None:
    if vehicle.awaits(c.ON_EVENT):
        facts["awaited", vehicle] = 0.0
    else:
        facts["exposed", vehicle] = wait = _wait(state, vehicle)
        facts.update({("parked", vehicle, tile): wait for tile in places(vehicle)})
    if vehicle.damage:
        facts["damaged", vehicle] = 0.0
    if not vehicle.immobilised():
        facts["mobile", vehicle] = 0.0
    crew = vehicle.crew()
    facts.update({("free", seat): 0.0 for seat in vehicle.seats if seat.soldier is None})
    facts.update({("out", man, vehicle): 0.0 for man in side.soldiers if man not in crew})


def _add_boxed(facts: dict[Fact, float], side: Side, gains: list[GainSpec]) -> None:
    for gain in gains:
        card = side.cards[gain.card]
        if card.in_use() + card.supply + card.removed < gain.most:
            facts["boxed", card] = 0.0


def _add_special(facts: dict[Fact, float], state: State) -> None:
    special = state.special
    facts.update({("fired", dial): 0.0 for dial in special.fired if dial.value})
    for event in (each for each in special.events if not each.spent()):
        facts["unspent", event] = 0.0
        for effect in event.effects:
            _add_boxed(facts, effect.side, effect.gains)
    for token in special.tokens:
        if token.status == c.LYING:
            facts["lies", token, token.tile] = 0.0
        elif token.carrier:
            facts["carries", token.carrier, token] = 0.0
        else:
            facts["recovered", state.sides[token.side], token] = 0.0
    for rule in special.modifiers:
        if rule.token:
            facts.update({("unladen", man, rule): 0.0 for man in rule.side.soldiers if man is not rule.token.carrier})


def _add_side(facts: dict[Fact, float], state: State, side: Side) -> None:
    # A lone card always goes to the bid.
    if sum(card.in_use() for card in side.cards) > 1:
        facts["plays", side] = 0.0
    for card in side.cards:
        if card.in_use():
            facts["card", card] = 0.0
        if card.supply:
            facts["spare", card] = 0.0
    for counter in side.counters:
        if counter.status in (c.ELIMINATED, c.ESCAPED):
            facts["dead" if counter.status == c.ELIMINATED else "fled", counter] = 0.0
        elif counter.remains() and isinstance(counter, Card):
            _add_soldier(facts, state, counter)
        elif counter.remains() and isinstance(counter, Vehicle):
            _add_vehicle(facts, state, side, counter)
        if counter.status == c.WAITING and (counter.enters > 0 or counter.enters == c.BY_CHOICE):
            facts["joins", counter] = wait = _wait(state, counter)
            for tile in places(counter) if counter.scouts else ():
                facts["scouted", side, tile] = min(wait, facts.get(("scouted", side, tile), wait))
        _add_boxed(facts, side, counter.gains)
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
    _add_special(facts, state)
    return facts
