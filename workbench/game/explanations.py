"""The engine's reasons for refusing a move, in words."""

from workbench.engine import codes as c
from workbench.engine import reasons as r
from workbench.engine.moves import card_of, first_of, verb_of
from workbench.engine.pieces import find_action
from workbench.engine.state import State
from workbench.game.move import VERB_NAMES
from workbench.game.notation import TO_A_TILE
from workbench.game.tables import Tables
from workbench.model.action import ACTION_NAMES
from workbench.model.names import piece_name, side_name, tile_name
from workbench.text.messages import Message, msg

# The arguments are filled in by `explain`.
REASONS = {
    r.GAME_OVER: msg("The game is over."),
    r.OUT_OF_TURN: msg("It is for {mover} to move."),
    r.NOT_IN_HAND: msg("{side} has no {card} card in hand."),
    r.FOG_ONLY_BIDS: msg("Fog of War can only be bid: it is never played and cannot hunker down."),
    r.IS_SUPPRESSED: msg("{card} is suppressed: his card can only rally him or hunker down."),
    r.NOT_SUPPRESSED: msg("{card} is not suppressed, so there is nothing to rally."),
    r.IS_WAITING: msg("{card} has not arrived yet."),
    r.NO_COUNTER: msg("{card} has no counter on the board."),
    r.NOT_ENTERING: msg("{card} is not waiting to arrive on play."),
    r.LACKS_ACTION: msg("{card} does not have the action {action}."),
    r.NOT_ON_FOOT: msg("{card} is aboard a vehicle, and must dismount to use {action}."),
    r.NOT_ABOARD: msg("{card} is not aboard a vehicle."),
    r.IMMOBILISED: msg("{vehicle} is immobilised: repair it first."),
    r.ALREADY_THERE: msg("That is where the counter already stands."),
    r.UNSCOUTED: msg("{side} has not scouted {target}, and {action} enters only scouted tiles."),
    r.CLOSED_GROUND: msg("That ground is closed to {vehicle}."),
    r.TOO_FAR: msg("That is too far for {action} {value}, over the tiles that it may enter."),
    r.BROKEN_ROUTE: msg("Each tile of a route must touch the one before it."),
    r.ROUTE_REPEATS: msg("A route enters no tile twice, and does not come back to its start."),
    r.NOT_MANEUVERABLE: msg("Maneuver moves another of your soldiers, on foot and not suppressed."),
    r.ALREADY_CONTROLLED: msg("{side} already controls this tile."),
    r.CONTROL_BLOCKED: msg("The enemy controls this tile and has a soldier on it."),
    r.NOTHING_TO_TAKE: msg("There is no card that {action} could take."),
    r.NOT_IN_PILE: msg("There is no {card} card there to take."),
    r.WRONG_SQUAD: msg("{card} is not in the squad that this action names."),
    r.FOG_NOT_TAKEN: msg("Fog of War cannot be taken."),
    r.HAS_INSPIRE: msg("Inspire never takes back a card that has Inspire."),
    r.TAKE_ONE_FIRST: msg("Take at least one card first."),
    r.CANNOT_DRAW: msg("Command {value} draws from 1 to {value} cards, and no more than deck and discard hold."),
    r.NO_FOG_IN_HAND: msg("Recon needs a Fog of War card in hand."),
    r.NO_FOG_IN_SUPPLY: msg("The enemy has no Fog of War left in their supply."),
    r.UNDAMAGED: msg("{target} has no damage to repair."),
    r.OFF_THE_BOARD: msg("{target} is not on the board."),
    r.OTHER_TILE: msg("{target} is not on the same tile as {card}."),
    r.TARGET_ABOARD: msg("{target} is aboard a vehicle: target the vehicle instead."),
    r.NO_STANDARD_DEFENCE: msg("The {target} has no standard defence: use Antitank, or Demolish from its tile."),
    r.NO_ARMOUR: msg("{action} aims at armour, and {target} has none."),
    r.NOBODY_TO_SUPPRESS: msg("{target}: there is nobody left to suppress."),
    r.NO_RANGE: msg("No path of tiles leads to {target}, so there is no range."),
    r.ONLY_DEMOLISH: msg("A structure falls only to Demolish."),
    r.DOES_NOT_DEMOLISH: msg("{side} scores structures by control, and may not demolish them."),
    r.SEAT_TAKEN: msg("That seat is taken."),
    r.SEAT_SQUAD: msg("That seat is for another squad."),
    r.NO_EXIT: msg("{side} has no exit on this tile."),
    r.EXIT_SHUT: msg("This exit is not open now."),
    r.NOT_NAMED: msg("This exit does not name {vehicle}."),
    r.CREW_NOT_NAMED: msg("{vehicle} can flee only if an open exit names everyone aboard."),
    r.CANNOT_TRAVEL: msg("Fleeing needs Move, Scout or Stalk on foot, or Drive or Navigate aboard."),
    r.NOT_A_CANDIDATE: msg("{card} is not among those aboard who can take this hit."),
    r.NO_TARGET: msg("There is nothing to use this on."),
    r.NOWHERE_TO_GO: msg("{action} has no tile to go to. Move, Maneuver and Drive need scouted ground."),
    r.BANNED: msg("{card} may not be played in this trial."),
}
PHASES = {
    c.BIDDING: msg("{side} must bid a card first."),
    c.PLAYING: msg("{side} must now play a card or end the turn."),
    c.FOLLOWING: msg("{side} must first act with the card just played, or be done."),
    c.TAKING: msg("{side} must first finish taking cards."),
    c.ASSIGNING: msg("{side} must first choose who aboard takes the hit."),
}


def _target(tables: Tables, side: int, code: int) -> object:
    scenario, verb, first = tables.scenario, verb_of(code), first_of(code)
    if verb in (*TO_A_TILE, c.MANEUVER):
        return tile_name(scenario, tables.tiles[first])
    if verb in (c.REPAIR, c.BOARD) and tables.vehicles[side]:
        return piece_name(scenario, tables.sides[side], tables.vehicles[side][first])
    if c.ATTACK <= verb <= c.DEMOLISH:
        return piece_name(scenario, tables.sides[1 - side], tables.piece(1 - side, first))
    return ""


def explain(tables: Tables, state: State, side: int, code: int, reason: int) -> Message:
    """Word the reason against a side's move."""
    scenario, owner = tables.scenario, tables.sides[side]
    card = state.sides[side].cards[card_of(code)]
    action = find_action(card.actions, verb_of(code))
    traveller = card.piece if card.seat is None else card.seat.vehicle.piece
    wording = PHASES[state.phase] if reason == r.WRONG_PHASE else REASONS[reason]
    arguments = {
        "side": side_name(scenario, owner),
        "mover": side_name(scenario, tables.sides[state.to_move]),
        "card": piece_name(scenario, owner, tables.cards[side][card.piece]),
        "vehicle": piece_name(scenario, owner, tables.piece(side, traveller)),
        "action": ACTION_NAMES.get(VERB_NAMES[verb_of(code)], ""),
        "value": "" if action is None else action.value,
        "target": _target(tables, side, code),
    }
    return Message(wording.template, arguments)
