"""The engine's reason for refusing a move, with the scenario's names filled in."""

from workbench.engine.moves import card_of, first_of
from workbench.engine.pieces import find_action
from workbench.engine.state import State
from workbench.engine.verb import AimedAt
from workbench.engine.verbs import rule_of
from workbench.game.tables import Tables
from workbench.model.action import VERB_TITLES
from workbench.model.names import piece_name, side_name, tile_name
from workbench.text.messages import Message


def _target(tables: Tables, side: int, code: int) -> object:
    scenario, aim, first = tables.scenario, rule_of(code).aim, first_of(code)
    if aim in (AimedAt.TILE, AimedAt.SOLDIER_AND_TILE):
        return tile_name(scenario, tables.tiles[first])
    if aim in (AimedAt.VEHICLE, AimedAt.SEAT) and tables.vehicles[side]:
        return piece_name(scenario, tables.sides[side], tables.vehicles[side][first])
    if aim is AimedAt.TARGET:
        return piece_name(scenario, tables.sides[1 - side], tables.piece(1 - side, first))
    return ""


def explain(tables: Tables, state: State, side: int, code: int, reason: str) -> Message:
    """These are the blanks that a reason may have."""
    scenario, owner, verb = tables.scenario, tables.sides[side], rule_of(code)
    card = state.sides[side].cards[card_of(code)]
    action = find_action(card.actions, verb.number)
    arguments = {
        "side": side_name(scenario, owner),
        "mover": side_name(scenario, tables.sides[state.to_move]),
        "card": piece_name(scenario, owner, tables.cards[side][card.piece]),
        "vehicle": piece_name(scenario, owner, tables.piece(side, card.mover().piece)),
        "action": VERB_TITLES.get(verb.name, ""),
        "value": "" if action is None else action.value,
        "target": _target(tables, side, code),
    }
    return Message(reason, arguments)
