"""The engine's reasons for refusing a move, in words."""

from collections.abc import Callable

from workbench.engine import modifiers
from workbench.engine.arrivals import next_to_place
from workbench.engine.movement import Journey
from workbench.engine.moves import card_of, first_of
from workbench.engine.pieces import find_action
from workbench.engine.state import State
from workbench.engine.verb import AimedAt
from workbench.engine.verbs import rule_of
from workbench.game.tables import Tables
from workbench.model.action import VERB_TITLES
from workbench.model.names import event_name, modifier_name, piece_name, side_name, tile_name, token_name
from workbench.text.messages import Message, all_of, plural


def _target(tables: Tables, side: int, code: int) -> object:
    scenario, aim, first = tables.scenario, rule_of(code).aim, first_of(code)
    if aim in (AimedAt.TILE, AimedAt.SOLDIER_AND_TILE, AimedAt.COUNTER_AND_TILE):
        return tile_name(scenario, tables.tiles[first])
    if aim in (AimedAt.VEHICLE, AimedAt.SEAT) and tables.vehicles[side]:
        return piece_name(scenario, tables.sides[side], tables.vehicles[side][first])
    if aim is AimedAt.TARGET:
        return piece_name(scenario, tables.sides[1 - side], tables.piece(1 - side, first))
    if aim is AimedAt.ARRIVAL and first:
        return tile_name(scenario, tables.tiles[first - 1])
    if aim is AimedAt.TOKEN and tables.tokens:
        return token_name(scenario, tables.tokens[first])
    if aim is AimedAt.EVENT and tables.events:
        return event_name(scenario, tables.events[first])
    return ""


def _filled_in(tables: Tables, state: State, side: int, code: int, reason: str) -> Message:
    """The engine's reason for refusing a move, with every blank that it may have filled in."""
    scenario, owner, verb = tables.scenario, tables.sides[side], rule_of(code)
    card = state.sides[side].cards[card_of(code)]
    action, due = find_action(card.actions, verb.number), next_to_place(state.sides[side])
    moved = verb.traveller(state.sides[side], card, code) if isinstance(verb, Journey) else card
    arguments = {
        "side": side_name(scenario, owner),
        "mover": side_name(scenario, tables.sides[state.to_move]),
        "card": piece_name(scenario, owner, tables.cards[side][card.piece]),
        "vehicle": piece_name(scenario, owner, tables.piece(side, moved.mover().piece)),
        "next": due and piece_name(scenario, owner, tables.piece(side, due.piece)),
        "action": VERB_TITLES.get(verb.name, ""),
        "value": "" if action is None else action.value,
        "target": _target(tables, side, code),
    }
    return Message(reason, arguments)


def _to_blame(state: State, refusal: Callable[[], str | None]) -> list[int]:
    """The modifiers that make the difference: found by asking again with some of them lifted."""
    in_force = list(dict.fromkeys(each.index for each in state.special.modifiers if each.in_force))

    def without(lifted: list[int]) -> str | None:
        for modifier in state.special.modifiers:
            modifier.lifted = modifier.index in lifted
        modifiers.apply(state)
        return refusal()

    try:
        plain = without(in_force)
        if plain == without([]):
            return []
        each_alone = [index for index in in_force if without([i for i in in_force if i != index]) != plain]
        return each_alone or [index for index in in_force if without([index]) != without([])]
    finally:
        without([])


def explain(tables: Tables, state: State, side: int, code: int, refusal: Callable[[], str | None]) -> Message | None:
    """What `refusal` says of a move, and which special rules it comes from."""
    if (reason := refusal()) is None:
        return None
    words = _filled_in(tables, state, side, code, reason)
    if names := [modifier_name(tables.scenario, tables.modifiers[index]) for index in _to_blame(state, refusal)]:
        blanks = {"reason": words, "rules": all_of(names)}
        return plural("{reason} Special rule: {rules}.", "{reason} Special rules: {rules}.", len(names), **blanks)
    return words
