"""The name to show for each thing that has an id. Each is a value for `word`, or an argument for a message."""

from workbench.model.roster import FOG
from workbench.model.scenario import Scenario
from workbench.text.messages import Message, msg

Name = str | dict[str, str] | Message


def _first_name(default: str, *entries: object) -> Name:
    return next((name for entry in entries if (name := getattr(entry, "name", None))), default)


def side_name(scenario: Scenario, side: str) -> Name:
    return _first_name(side, scenario.sides.get(side), scenario.army(side))


def piece_name(scenario: Scenario, side: str, piece: str) -> Name:
    """The name of one of a side's cards, soldiers or vehicles, or of a structure."""
    if piece == FOG:
        return msg("Fog of War")
    army, placed = scenario.army(side), scenario.sides.get(side)
    placement = placed and (placed.units.get(piece) or placed.vehicles.get(piece))
    entry = army.cards.get(piece) or army.vehicles.get(piece) or scenario.structures.get(piece)
    return _first_name(piece, placement, entry)


def counter_name(scenario: Scenario, side: str, piece: str) -> Message:
    """Both sides may have a Scout, so a counter is named with its side."""
    return msg("{piece} ({side})", piece=piece_name(scenario, side, piece), side=side_name(scenario, side))


def seat_name(scenario: Scenario, side: str, vehicle: str, seat: str) -> Name:
    kind = scenario.army(side).vehicles.get(vehicle)
    return _first_name(seat, kind and kind.seats.get(seat))


def structure_name(scenario: Scenario, structure: str) -> Name:
    return _first_name(structure, scenario.structures.get(structure))


def tile_name(scenario: Scenario, tile: str) -> Name:
    return _first_name(tile, scenario.tiles.get(tile))


def terrain_name(scenario: Scenario, terrain: str) -> Name:
    return _first_name(terrain, scenario.roster.terrain.get(terrain))


def token_name(scenario: Scenario, token: str) -> Name:
    return _first_name(token, scenario.tokens.get(token))


def track_name(scenario: Scenario, track: str) -> Name:
    return _first_name(track, scenario.tracks.get(track))


def event_name(scenario: Scenario, event: str) -> Name:
    return _first_name(event, scenario.events.get(event))


def modifier_name(scenario: Scenario, modifier: str) -> Name:
    return _first_name(modifier, scenario.modifiers.get(modifier))
