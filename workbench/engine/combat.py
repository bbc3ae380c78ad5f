"""Shots: what may be aimed at, what the dice must reach, and what a hit does. C1 to C7, V1 and V2."""

from typing import Final, final

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine.moves import FIRST_STRUCTURE, FIRST_VEHICLE, Moves, first_of, pack
from workbench.engine.pieces import Action, Card, Counter, Side, Structure, Tile, Vehicle, among
from workbench.engine.state import State
from workbench.engine.verb import AimedAt, Decision, Printed, UsedBy, phrase

FACES: Final = 10
NO_SHOT: Final = 1 << 20
"""As a total: the target lacks that defence, or is out of range."""
OFF_THE_BOARD: Final = phrase("{target} is not on the board.")


def same_tile_refusal(soldier: Card, tile: Tile) -> str | None:
    return None if tile is soldier.tile else phrase("{target} is not on the same tile as {card}.")


@final
class Shot(Printed):
    """X dice at one target: against its `armour` or its standard defence (C3), as far as its `reach` (C4)."""

    def __init__(
        self, number: i64, name: str, title: str, told: str, *, armour: bool = False, reach: i64 = c.IN_RANGE
    ) -> None:
        users = UsedBy.SOLDIER_OR_LEADER if reach == c.ANYWHERE else UsedBy.SOLDIER
        super().__init__(number, name, title, told, users, AimedAt.TARGET)
        self.armour = armour
        self.reach = reach
        self.harms: bool = number != c.SUPPRESS  # C7: otherwise a hit costs a card, or does damage

    def offer(self, state: State, side: Side, card: Card, action: Action, moves: Moves) -> None:
        enemy = state.enemy(side)
        for soldier in enemy.soldiers:
            if self._soldier_refusal(state, card, soldier) is None:
                moves.append(pack(self.number, card.piece, soldier.piece, 0))
        for vehicle in enemy.vehicles:
            if self._vehicle_refusal(state, card, vehicle) is None:
                moves.append(pack(self.number, card.piece, vehicle.piece, 0))
        if self.number == c.DEMOLISH:
            for structure in state.structures:
                if self._structure_refusal(side, card, structure) is None:
                    moves.append(pack(self.number, card.piece, structure.piece, 0))

    def aim_refusal(self, state: State, side: Side, card: Card, move: i64) -> str | None:
        piece = first_of(move)
        if piece >= FIRST_STRUCTURE:
            return self._structure_refusal(side, card, state.structures[piece - FIRST_STRUCTURE])
        if piece >= FIRST_VEHICLE:
            return self._vehicle_refusal(state, card, state.enemy(side).vehicles[piece - FIRST_VEHICLE])
        return self._soldier_refusal(state, card, state.enemy(side).cards[piece])

    def _soldier_refusal(self, state: State, shooter: Card, target: Card) -> str | None:
        if not target.on_board():
            return OFF_THE_BOARD
        # C4: nobody inside a vehicle is a target.
        if target.seat is not None:
            return phrase("{target} is aboard a vehicle: target the vehicle instead.")
        return self._counter_refusal(state, shooter, target, target.status == c.SUPPRESSED)

    def _vehicle_refusal(self, state: State, shooter: Card, target: Vehicle) -> str | None:
        if not target.on_board():
            return OFF_THE_BOARD
        return self._counter_refusal(state, shooter, target, not self.harms and not target.has_ready_crew())

    def _counter_refusal(self, state: State, shooter: Card, target: Counter, all_suppressed: bool) -> str | None:
        if target.influence.protected:  # M5
            return phrase("{target} cannot be shot at now.")
        if self.armour and target.armour == c.NONE:  # C3, C4
            return phrase("{action} aims at armour, and {target} has none.")
        if not self.armour and target.defence == c.NONE:
            return phrase("The {target} has no standard defence: use Antitank, or Demolish from its tile.")
        # C7, V2: Suppress needs someone who is not suppressed already.
        if all_suppressed and not self.harms:
            return phrase("{target}: there is nobody left to suppress.")
        if self.reach == c.OWN_TILE:
            return same_tile_refusal(shooter, target.tile)
        # P1: tiles with no way between them are out of range.
        steps = state.range_between(shooter.tile, target.tile) if self.reach == c.IN_RANGE else i64(0)
        if steps == c.NONE:
            return phrase("No path of tiles leads to {target}, so there is no range.")
        return phrase("{target} is out of range.") if steps > shooter.influence.max_range else None  # M3

    def _structure_refusal(self, side: Side, shooter: Card, target: Structure) -> str | None:
        # O2: only Demolish destroys a structure, and only a side that scores that way may try.
        if not target.standing:
            return OFF_THE_BOARD
        if self.number != c.DEMOLISH:
            return phrase("A structure falls only to Demolish.")
        if not target.demolishers & side.bit:  # D5: unless the structure says who may
            if side.demolishes or target.demolishers & ~side.bit == 0:
                return phrase("{side} may not demolish {target}.")
            return phrase("{side} scores structures by control, and may not demolish them.")
        return same_tile_refusal(shooter, target.tile)

    def sum_against(self, target: Counter, tile: Tile, origin: Tile | None, steps: i64) -> tuple[i64, i64, i64]:
        """C1: the defence, cover and range of a target on a tile. Demolish leaves out cover, and Strafe range."""
        base = target.armour if self.armour else target.defence
        if self.reach == c.OWN_TILE:
            return base, i64(0), i64(0)
        return base, cover_against(tile, origin), steps if self.reach == c.IN_RANGE else i64(0)

    def total_against(self, target: Counter, tile: Tile, origin: Tile | None, steps: i64) -> i64:
        """For a shot that is only imagined, and so may be NO_SHOT."""
        base, cover, distance = self.sum_against(target, tile, origin, steps)
        bonus = target.influence.defence
        return i64(NO_SHOT) if base == c.NONE or distance == c.NONE else base + cover + distance + bonus

    def sum_of(self, state: State, side: Side, shooter: Card, piece: i64) -> tuple[i64, i64, i64]:
        if piece >= FIRST_STRUCTURE:
            return state.structures[piece - FIRST_STRUCTURE].defence, 0, 0
        target = state.enemy(side).counter(piece)
        origin = shooter.tile if shooter.on_board() else None
        return self.sum_against(target, target.tile, origin, state.range_between(shooter.tile, target.tile))

    def total_of(self, state: State, side: Side, shooter: Card, piece: i64) -> i64:
        base, cover, distance = self.sum_of(state, side, shooter, piece)
        # M4: modifiers add to it. None touches a structure.
        bonus = i64(0) if piece >= FIRST_STRUCTURE else state.enemy(side).counter(piece).influence.defence
        return base + cover + distance + bonus

    def play(self, state: State, side: Side, card: Card, move: i64) -> None:
        piece, enemy = first_of(move), state.enemy(side)
        total = self.total_of(state, side, card, piece)
        hit = state.hit = roll_to_hit(state, side, card.action(self.number).value, total)
        state.note(c.SHOT_RESOLVED, side.index, total, i64(hit))
        if not hit:
            return
        if piece >= FIRST_STRUCTURE:
            destroy_structure(state, side.index, state.structures[piece - FIRST_STRUCTURE])
        elif piece >= FIRST_VEHICLE:
            _hit_vehicle(state, enemy, enemy.vehicles[piece - FIRST_VEHICLE], self.number)
        else:
            _hit_soldier(state, enemy, enemy.cards[piece], self.number)


ATTACK: Final = Shot(c.ATTACK, "attack", phrase("Attack"), phrase("{card} attacks {target}"))
SUPPRESS: Final = Shot(c.SUPPRESS, "suppress", phrase("Suppress"), phrase("{card} tries to suppress {target}"))
STRAFE: Final = Shot(c.STRAFE, "strafe", phrase("Strafe"), phrase("{card} strafes {target}"), reach=c.ANYWHERE)
ANTITANK: Final = Shot(
    c.ANTITANK, "antitank", phrase("Antitank"), phrase("{card} fires at the armour of {target}"), armour=True
)
DEMOLISH: Final = Shot(
    c.DEMOLISH,
    "demolish",
    phrase("Demolish"),
    phrase("{card} tries to demolish {target}"),
    armour=True,
    reach=c.OWN_TILE,
)


def cover_against(tile: Tile, origin: Tile | None) -> i64:
    # C5: low cover applies from the same terrain or the same tile, and never to a card without a counter.
    if tile.low_cover_from == c.NONE or origin is None:
        return tile.cover
    if tile.low_cover_from == c.SAME_TILE:
        near = origin is tile
    else:
        near = tile.terrain != c.NONE and origin.terrain == tile.terrain
    return min(tile.low_cover, tile.cover) if near else tile.cover


def lowest_hit(total: i64) -> i64:
    # C2: a die hits if it reaches the total, and the 0 face (10) always does.
    return max(1, min(total, FACES))


def roll_to_hit(state: State, side: Side, dice: i64, total: i64) -> bool:
    # C2: it is a single hit if any of the dice reaches the total.
    hit = False
    for _ in range(dice):
        face = state.chance.roll()
        state.note(c.DIE_ROLLED, side.index, face, 0)
        hit = hit or face >= lowest_hit(total)
    return hit


def hit_chance(total: i64, dice: i64) -> float:
    miss = 1.0
    for _ in range(dice):
        miss *= float(lowest_hit(total) - 1) / FACES
    return 1.0 - miss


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
    else:
        take_casualty(state, owner, soldier, False)


def take_casualty(state: State, owner: Side, soldier: Card, by_event: bool) -> None:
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
    elif by_event and soldier.played:  # F8
        soldier.played -= 1
        pile = c.PLAYED
    if pile == c.NONE:
        eliminate(soldier)
    else:
        soldier.removed += 1
    state.enemy(owner).inflicted += 1  # S5: the hit that eliminates him counts too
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
    aboard = candidates(vehicle, verb)
    if len(aboard) > 1:
        state.ask(c.ASSIGNING, verb, vehicle.index)
        state.to_move = owner.index
    else:
        _hit_occupant(state, owner, vehicle, verb, aboard[0] if aboard else None)


class Assign(Decision):
    """V1: the owner of a vehicle that is hit chooses who suffers, and is asked only when there is a choice."""

    def refusal(self, state: State, side: Side, card: Card) -> str | None:
        if among(card, candidates(side.vehicles[state.pending_piece], state.pending_verb)):
            return None
        return phrase("{card} is not among those aboard who can take this hit.")

    def play(self, state: State, side: Side, card: Card, move: i64) -> None:
        _hit_occupant(state, side, side.vehicles[state.pending_piece], state.pending_verb, card)
        state.resume_turn()


ASSIGN: Final = Assign(
    c.ASSIGN, "assign", phrase("{side} chooses {card} to take the hit"), [c.ASSIGNING], AimedAt.OCCUPANT
)


def _hit_occupant(state: State, owner: Side, vehicle: Vehicle, verb: i64, soldier: Card | None) -> None:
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
