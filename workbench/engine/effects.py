"""What an event does: F1 to F8. An effect brings up no trigger, and asks nothing of a player."""

from typing import Final, assert_never

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine import combat
from workbench.engine.arrivals import arrive
from workbench.engine.cards import gain_cards, gain_fog
from workbench.engine.layout import EffectKind
from workbench.engine.pieces import Card, Counter, Side, Vehicle, among
from workbench.engine.special import Effect
from workbench.engine.state import State
from workbench.engine.tokens import follow_carriers

TOP_OF_TRACK: Final = 999


def happen(state: State, effect: Effect, mover: Side, it: Counter | None) -> None:
    """`it` is the counter of `mover` that brought the event up."""
    kind, side = effect.kind, effect.side
    if kind is EffectKind.ARRIVE:
        for counter in effect.counters:
            if counter.awaits(c.ON_EVENT):
                arrive(state, side, counter, counter.home)
    elif kind is EffectKind.GAIN:
        gain_cards(state, side, effect.gains)
    elif kind is EffectKind.FOG:
        gain_fog(state, side, effect.amount)
    elif kind is EffectKind.POINTS:
        side.awarded += effect.amount
        state.recount()
        state.note(c.POINTS_GAINED, side.index, effect.amount, 0)
    elif kind is EffectKind.TRACK:
        track = effect.track
        assert track is not None
        track.value = max(0, min(TOP_OF_TRACK, track.value + effect.amount))
        state.note(c.TRACK_MOVED, side.index, track.index, track.value)
    elif kind is EffectKind.SCOUT:
        for tile in effect.tiles:
            if not tile.scouted & side.bit:
                state.mark_scouted(side, tile)
                state.note(c.TILE_SCOUTED, side.index, tile.index, 0)
    elif kind is EffectKind.SUPPRESS or kind is EffectKind.RALLY or kind is EffectKind.ATTACK:
        for owner, counter in targets(effect, mover, it):
            if kind is EffectKind.ATTACK:
                _attack(state, owner, counter, effect.amount)
            else:
                _set_status(state, owner, counter, c.SUPPRESSED if kind is EffectKind.SUPPRESS else c.READY)
    else:
        assert_never(kind)


def targets(effect: Effect, mover: Side, it: Counter | None) -> list[tuple[Side, Counter]]:
    """WHO: only counters on the board, listed once, when the effect begins."""
    if effect.on_it:
        return [(mover, it)] if it is not None and it.on_board() else []
    return [
        (effect.owners[index], counter)
        for index, counter in enumerate(effect.counters)
        if counter.on_board() and (not effect.on_tiles or among(counter.tile, effect.tiles))
    ]


def _set_status(state: State, owner: Side, counter: Counter, status: i64) -> None:
    # F7: a vehicle stands for its occupants.
    if isinstance(counter, Vehicle):
        for soldier in counter.crew():
            _set_status(state, owner, soldier, status)
    elif counter.status != status:
        counter.status = status
        state.note(c.GOT_SUPPRESSED if status == c.SUPPRESSED else c.RALLIED, owner.index, counter.piece, 0)


def defence_against_events(counter: Counter) -> i64:
    """F8: its standard defence, or its armour if it has none. NONE if it is no target, as a soldier aboard is not."""
    if isinstance(counter, Card) and counter.seat is not None:
        return c.NONE
    return counter.armour if counter.defence == c.NONE else counter.defence


def _attack(state: State, owner: Side, counter: Counter, dice: i64) -> None:
    total = defence_against_events(counter)
    if total == c.NONE:
        return
    hit = combat.roll_to_hit(state, state.enemy(owner), dice, total)
    state.note(c.EVENT_HIT if hit else c.EVENT_MISSED, owner.index, counter.piece, total)
    if not hit:
        return
    if isinstance(counter, Vehicle):
        # F8: the occupant whose id comes first takes it.
        for soldier in owner.soldiers:
            if soldier.mover() is counter:
                combat.take_casualty(state, owner, soldier, True)
                break
        combat.set_damage(state, owner, counter, counter.damage + 1)
    elif isinstance(counter, Card):
        combat.take_casualty(state, owner, counter, True)
    follow_carriers(state)
