"""Making a move."""

from mypy_extensions import i64

from workbench.engine import cards, combat, movement, rounds
from workbench.engine import codes as c
from workbench.engine.moves import card_of, first_of, second_of, verb_of
from workbench.engine.pieces import Card, Side, find_action
from workbench.engine.state import State


def play(state: State, move: i64) -> None:
    """Make one of `legal_moves`, or resign. Nothing is checked here."""
    side = state.sides[state.to_move]
    verb = verb_of(move)
    card = side.cards[card_of(move)]
    if verb == c.END:
        rounds.end_turn(state, side)
        return
    if verb == c.HUNKER:
        # R5: from hand to supply.
        card.hand -= 1
        card.supply += 1
    elif verb <= c.ENTER:
        # R3: a card is played into the play area, for one action.
        if state.phase == c.PLAYING:
            card.hand -= 1
            card.played += 1
        else:
            _resume_turn(state)
        _act(state, side, card, verb, move)
    elif verb == c.BID:
        side.bid = card.piece
        rounds.ask_for_bid(state)
    elif verb == c.TAKE:
        if not cards.take(state, side, card):
            _resume_turn(state)
    elif verb == c.ASSIGN:
        combat.resolve_vehicle_hit(state, side, side.vehicles[state.pending_piece], state.pending_verb, card)
        _resume_turn(state)
    elif verb == c.DONE:
        _resume_turn(state)
    else:
        # S8: the side to move may resign.
        rounds.finish(state, 1 - side.index, c.BY_RESIGNING)
        return
    # O6: conditions are checked once a move has fully resolved.
    if state.phase != c.ASSIGNING:
        rounds.check_victory(state)


def _resume_turn(state: State) -> None:
    state.phase = c.PLAYING
    state.to_move = state.active
    state.pending_verb = state.pending_piece = state.taken = 0


def _await(state: State, phase: i64, verb: i64, card: Card) -> None:
    state.phase = phase
    state.pending_verb = verb
    state.pending_piece = card.piece


def _act(state: State, side: Side, card: Card, verb: i64, move: i64) -> None:
    first = first_of(move)
    if verb in (c.MOVE, c.STALK, c.DRIVE):
        movement.go(state, card, state.tiles[first])
    elif verb in (c.SCOUT, c.NAVIGATE):
        movement.scout(state, side, card, first)
    elif c.REPAIR <= verb <= c.DEMOLISH:
        action = find_action(card.actions, verb)
        assert action is not None
        if verb == c.REPAIR:
            vehicle = side.vehicles[first]
            combat.set_damage(state, side, vehicle, max(0, vehicle.damage - action.value))
        else:
            combat.shoot(state, side, card, action, first)
    elif verb == c.MANEUVER:
        movement.go(state, side.cards[second_of(move)], state.tiles[first])
    elif verb == c.CONTROL:
        state.mark_controlled(side, card.tile)
    elif verb in (c.BOLSTER, c.INSPIRE):
        _await(state, c.TAKING, verb, card)
    elif verb == c.COMMAND:
        cards.draw(state, side, first)
    elif verb == c.RECON:
        # A11: remove a Fog in your hand from the game, then draw 1.
        side.fog.hand -= 1
        side.fog.removed += 1
        cards.draw(state, side, 1)
    elif verb == c.CONCEAL:
        # A12: 1 Fog from the enemy's supply to their discard.
        cards.gain_fog(state, state.enemy(side), 1)
    elif verb == c.RALLY:
        card.status = c.READY
    elif verb == c.FLEE:
        seat = card.seat
        movement.escape(state, side, card if seat is None else seat.vehicle)
    else:
        # V3, S2: he boards, dismounts or enters, and may then act or not.
        if verb == c.ENTER:
            rounds.arrive(state, side, card)
        else:
            card.sit(side.vehicles[first].seats[second_of(move)] if verb == c.BOARD else None)
        _await(state, c.FOLLOWING, verb, card)
