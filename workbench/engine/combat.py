"""Shots: what may be targeted, what the dice must reach, and what a hit does."""

from typing import Final

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine import reasons as r
from workbench.engine.moves import FIRST_STRUCTURE, FIRST_VEHICLE
from workbench.engine.pieces import Action, Card, Side, Structure, Tile, Vehicle
from workbench.engine.state import State

FACES: Final = 10


def is_shot(verb: i64) -> bool:
    return verb in (c.ATTACK, c.SUPPRESS, c.STRAFE, c.ANTITANK, c.DEMOLISH)


def aims_at_armour(verb: i64) -> bool:
    # C3: Attack, Strafe and Suppress aim at standard defence; Antitank and Demolish aim at armour.
    return verb in (c.ANTITANK, c.DEMOLISH)


def _reach_refusal(state: State, shooter: Card, verb: i64, tile: Tile) -> i64:
    # C4: Demolish works on your own tile, and Strafe anywhere. P1: with no path there is no range.
    if verb == c.DEMOLISH:
        return r.ALLOWED if tile is shooter.tile else r.OTHER_TILE
    return r.ALLOWED if verb == c.STRAFE or state.range_between(shooter.tile, tile) != c.NONE else r.NO_RANGE


def soldier_refusal(state: State, shooter: Card, verb: i64, target: Card) -> i64:
    if not target.on_board():
        return r.OFF_THE_BOARD
    # C4: soldiers aboard cannot be targeted.
    if target.seat is not None:
        return r.TARGET_ABOARD
    if aims_at_armour(verb):
        return r.NO_ARMOUR
    # C7: a suppressed soldier is no target for Suppress.
    if verb == c.SUPPRESS and target.status == c.SUPPRESSED:
        return r.NOBODY_TO_SUPPRESS
    return _reach_refusal(state, shooter, verb, target.tile)


def vehicle_refusal(state: State, shooter: Card, verb: i64, target: Vehicle) -> i64:
    if not target.on_board():
        return r.OFF_THE_BOARD
    if aims_at_armour(verb):
        if target.armour == c.NONE:
            return r.NO_ARMOUR
    elif target.defence == c.NONE:
        return r.NO_STANDARD_DEFENCE
    # V2: Suppress needs an unsuppressed soldier aboard.
    if verb == c.SUPPRESS and not _has_ready_crew(target):
        return r.NOBODY_TO_SUPPRESS
    return _reach_refusal(state, shooter, verb, target.tile)


def _has_ready_crew(vehicle: Vehicle) -> bool:
    for seat in vehicle.seats:
        soldier = seat.soldier
        if soldier is not None and soldier.status != c.SUPPRESSED:
            return True
    return False


def structure_refusal(state: State, side: Side, shooter: Card, verb: i64, target: Structure) -> i64:
    if not target.standing:
        return r.OFF_THE_BOARD
    if verb != c.DEMOLISH:
        return r.ONLY_DEMOLISH
    # O2: only a side that scores by demolition may target a structure.
    return _reach_refusal(state, shooter, verb, target.tile) if side.demolishes else r.DOES_NOT_DEMOLISH


def target_refusal(state: State, side: Side, shooter: Card, verb: i64, piece: i64) -> i64:
    if piece >= FIRST_STRUCTURE:
        return structure_refusal(state, side, shooter, verb, state.structures[piece - FIRST_STRUCTURE])
    if piece >= FIRST_VEHICLE:
        return vehicle_refusal(state, shooter, verb, state.enemy(side).vehicles[piece - FIRST_VEHICLE])
    return soldier_refusal(state, shooter, verb, state.enemy(side).cards[piece])


def cover_against(tile: Tile, shooter: Card) -> i64:
    # C5: low cover applies from the same terrain or the same tile, and never to a card without a counter.
    if tile.low_cover_from == c.NONE or not shooter.on_board():
        return tile.cover
    if tile.low_cover_from == c.SAME_TILE:
        near = shooter.tile is tile
    else:
        near = tile.terrain != c.NONE and shooter.tile.terrain == tile.terrain
    return min(tile.low_cover, tile.cover) if near else tile.cover


def defence_parts(state: State, side: Side, shooter: Card, verb: i64, piece: i64) -> tuple[i64, i64, i64]:
    """C1: base defence, cover and range. Demolish ignores cover, and Strafe ignores range."""
    if piece >= FIRST_STRUCTURE:
        return state.structures[piece - FIRST_STRUCTURE].defence, 0, 0
    target = state.enemy(side).counter(piece)
    base = target.armour if isinstance(target, Vehicle) and aims_at_armour(verb) else target.defence
    if verb == c.DEMOLISH:
        return base, 0, 0
    distance = 0 if verb == c.STRAFE else state.range_between(shooter.tile, target.tile)
    return base, cover_against(target.tile, shooter), distance


def total_defence(state: State, side: Side, shooter: Card, verb: i64, piece: i64) -> i64:
    base, cover, distance = defence_parts(state, side, shooter, verb, piece)
    return base + cover + distance


def lowest_hit(total: i64) -> i64:
    # C2: a die hits if it reaches the total, and the 0 face (10) always does.
    return max(1, min(total, FACES))


def hit_chance(total: i64, dice: i64) -> float:
    miss = 1.0
    for _ in range(dice):
        miss *= float(lowest_hit(total) - 1) / FACES
    return 1.0 - miss


def shoot(state: State, side: Side, shooter: Card, action: Action, piece: i64) -> None:
    total = total_defence(state, side, shooter, action.verb, piece)
    # C2: it is one hit however many dice succeed.
    hit = False
    for _ in range(action.value):
        face = state.chance.roll()
        state.note(c.DIE_ROLLED, side.index, face, 0)
        hit = hit or face >= lowest_hit(total)
    state.hit = hit
    state.note(c.SHOT_RESOLVED, side.index, total, i64(hit))
    if not hit:
        return
    enemy = state.enemy(side)
    if piece >= FIRST_STRUCTURE:
        destroy_structure(state, side.index, state.structures[piece - FIRST_STRUCTURE])
    elif piece >= FIRST_VEHICLE:
        _hit_vehicle(state, enemy, enemy.vehicles[piece - FIRST_VEHICLE], action.verb)
    else:
        _hit_soldier(state, enemy, enemy.cards[piece], action.verb)


def destroy_structure(state: State, by: i64, structure: Structure) -> None:
    # O2: a structure falls to one hit.
    structure.standing = False
    structure.destroyed_by = by
    state.note(c.STRUCTURE_FELL, by, structure.piece, 0)
    state.recount()


def _hit_soldier(state: State, owner: Side, soldier: Card, verb: i64) -> None:
    # C7: a Suppress hit suppresses instead.
    if verb == c.SUPPRESS:
        soldier.status = c.SUPPRESSED
        state.note(c.GOT_SUPPRESSED, owner.index, soldier.piece, 0)
        return
    # C6: a card is removed from the hand, else the discard, else the deck. With none, his counter leaves for good.
    pile: i64 = c.NONE
    if soldier.hand:
        soldier.hand -= 1
        pile = c.HAND
    elif soldier.discard:
        soldier.discard -= 1
        pile = c.DISCARD
    elif soldier.deck:
        soldier.deck -= 1
        pile = c.DECK
    if pile == c.NONE:
        eliminate(soldier)
    else:
        soldier.removed += 1
    state.enemy(owner).inflicted += 1
    state.goals_touched = True
    state.note(c.CASUALTY_TAKEN, owner.index, soldier.piece, pile)


def eliminate(soldier: Card) -> None:
    soldier.status = c.ELIMINATED
    soldier.sit(None)
    soldier.remove_all()


def candidates(vehicle: Vehicle, verb: i64) -> list[Card]:
    """Those aboard who could suffer a hit."""
    return [soldier for soldier in vehicle.crew() if verb != c.SUPPRESS or soldier.status != c.SUPPRESSED]


def _hit_vehicle(state: State, owner: Side, vehicle: Vehicle, verb: i64) -> None:
    # V1: the owner chooses who suffers, and is asked only when there is a choice.
    aboard = candidates(vehicle, verb)
    if len(aboard) > 1:
        state.phase = c.ASSIGNING
        state.to_move = owner.index
        state.pending_verb = verb
        state.pending_piece = vehicle.index
    else:
        resolve_vehicle_hit(state, owner, vehicle, verb, aboard[0] if aboard else None)


def resolve_vehicle_hit(state: State, owner: Side, vehicle: Vehicle, verb: i64, soldier: Card | None) -> None:
    # V1: one soldier aboard takes a casualty, then the vehicle takes 1 damage. V2: Suppress does no damage.
    if soldier is not None:
        _hit_soldier(state, owner, soldier, verb)
    if verb != c.SUPPRESS:
        set_damage(state, owner, vehicle, vehicle.damage + 1)


def set_damage(state: State, owner: Side, vehicle: Vehicle, damage: i64) -> None:
    vehicle.damage = damage
    state.note(c.DAMAGED, owner.index, vehicle.piece, damage)
    # V1: at its integrity it is destroyed, and those aboard step onto its tile.
    if damage >= vehicle.integrity:
        vehicle.status = c.ELIMINATED
        state.goals_touched = True
        for soldier in vehicle.crew():
            soldier.sit(None)
