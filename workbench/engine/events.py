"""When events fire: E1 to E8. `playing` and `rounds` check victory after them (E9)."""

from typing import Final

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine.effects import happen
from workbench.engine.moves import Moves, first_of, pack
from workbench.engine.pieces import Card, Counter, Side, among
from workbench.engine.special import Event
from workbench.engine.state import State
from workbench.engine.verb import AimedAt, UsedBy, Verb, phrase


def fire(state: State, event: Event, it: Counter | None) -> None:
    # E7: it counts as fired, and then its effects happen.
    event.fired.value += 1
    state.goals_touched = True
    state.note(c.EVENT_FIRED, event.side.index, event.index, i64(c.NONE) if it is None else it.piece)
    for effect in event.effects:
        happen(state, effect, event.side, it)


def is_ready(event: Event) -> bool:
    return not event.spent() and event.condition.holds()


def _attempt(state: State, event: Event, it: Counter | None) -> None:
    # E7: its `if` is judged, and then its die is rolled. A failed roll leaves it unfired.
    if not is_ready(event):
        return
    if event.roll:
        face = state.chance.roll()
        state.note(c.DIE_ROLLED, event.side.index, face, 0)
        state.note(c.EVENT_ROLLED, event.side.index, event.index, face)
        if face < event.roll:
            return
    fire(state, event, it)


def look(state: State) -> None:
    """E8: the first event without `when` that is ready fires, and the look starts again."""
    watching = state.special.by_trigger[c.AS_SOON_AS]
    index: i64 = 0
    while index < len(watching):
        event = watching[index]
        index += 1
        if is_ready(event):
            fire(state, event, None)
            index = 0


def of_round(state: State, trigger: i64) -> None:
    """E1, E2."""
    for event in state.special.by_trigger[trigger]:
        _attempt(state, event, None)
    look(state)


def after_journey(state: State, side: Side, mover: Counter) -> None:
    """E3, E6: only the tile where it ends counts."""
    for event in state.special.by_trigger[c.ON_ENTERING]:
        if event.side is side and among(mover.tile, event.tiles) and event.names(mover):
            _attempt(state, event, mover)


def after_action(state: State, side: Side, card: Card, verb: i64) -> None:
    """E4, E6: hit or miss."""
    it = _actor(card)
    for event in state.special.by_trigger[c.ON_ACTION]:
        if event.side is side and int(verb) in event.verbs and event.names(card):
            _attempt(state, event, it)


def _actor(card: Card) -> Counter | None:
    return card.mover() if card.on_board() else None


def _use_refusal(card: Card, event: Event) -> str | None:
    if not event.names(card):
        return phrase("{card} cannot be played for {target}.")
    if event.spent():
        return phrase("{target} has happened already.")
    if not event.anywhere and not (card.on_board() and among(card.tile, event.tiles)):
        return phrase("{card} is not on a tile that {target} asks for.")
    return None if event.condition.holds() else phrase("The condition of {target} does not hold now.")


class Use(Verb):
    """E5: a card that an event names may be played to try that event, and no other."""

    def __init__(self) -> None:
        told = phrase("{card} is played for {event}")
        super().__init__(c.USE, "use", phrase("Use"), told, UsedBy.SOLDIER_OR_LEADER, AimedAt.EVENT, "event")
        self.phases = [c.PLAYING, c.FOLLOWING]

    def offer(self, state: State, side: Side, card: Card, moves: Moves) -> None:
        for event in state.special.by_trigger[c.ON_USE]:
            if event.side is side and _use_refusal(card, event) is None:
                moves.append(pack(self.number, card.piece, event.index, 0))

    def aim_refusal(self, state: State, side: Side, card: Card, move: i64) -> str | None:
        event = state.special.event_of(side, first_of(move))
        if event is None or event.trigger != c.ON_USE:
            return phrase("{target} is not an event that {side} plays a card for.")
        return _use_refusal(card, event)

    def nothing_to_aim_at(self) -> str:
        return phrase("There is no event that {card} can be played for now.")

    def play(self, state: State, side: Side, card: Card, move: i64) -> None:
        event = state.special.event_of(side, first_of(move))
        assert event is not None
        _attempt(state, event, _actor(card))


USE: Final = Use()
