"""Add to a scenario's roster, and take from it. Its fields are set by path, under `roster`."""

import re
import unicodedata
from collections.abc import Mapping

from workbench.editing.fields import existing, id_from, set_value
from workbench.editing.pieces import dismount
from workbench.editing.removal import remove_counter
from workbench.editing.renaming import new_id
from workbench.editing.striking import strike, take_out
from workbench.editing.texts import as_text
from workbench.model.action import ACTION_NAMES
from workbench.model.base import origin_of
from workbench.model.roster import Roster, Seat
from workbench.model.scenario import Scenario, Side, event_sides, first_holder
from workbench.model.tile import Terrain
from workbench.model.values import shown
from workbench.text.errors import InputError, KeyPath, WorkbenchError
from workbench.text.language import LANGUAGES, current_language
from workbench.text.messages import Message, msg, nearest, suggesting

_FIRST_VALUES: Mapping[object, Mapping[str, object]] = {
    "cards": {"initiative": 5, "defence": 4, "copies": 4, "actions": ["move 1", "attack 1"]},
    "vehicles": {"defence": 6, "armour": 3, "integrity": 3, "seats": {"driver": {"actions": ["drive 2"]}}},
    "terrain": {"cover": 0},
}


def add_entry(scenario: Scenario, table: KeyPath, name: str, language: str | None = None) -> Scenario:
    """Add a card, vehicle, seat, terrain or army, by the name to show; or physical tiles, by their labels."""
    if not name.strip():
        raise WorkbenchError(msg("Type a name first."))
    if table == ("roster", "tiles"):
        for label in name.replace(",", " ").split():
            scenario = set_value(scenario, (*table, new_id(scenario, table, label)), {})
        return scenario
    key = new_id(scenario, table, id_from(name) or name)
    named = {} if key == name.strip() else {"name": as_text({language or current_language(): name.strip()})}
    return set_value(scenario, (*table, key), {**named, **_FIRST_VALUES.get(table[-1], {})})


def _folded(text: str) -> str:
    """Without case, accents, apostrophes or spaces."""
    return re.sub(r"[^a-z]", "", unicodedata.normalize("NFD", text.casefold().replace("œ", "oe")))


def type_actions(scenario: Scenario, path: KeyPath, typed: str) -> Scenario:
    """Set the actions of a card or seat from a line such as `Move 1, Control`, in any of our languages."""
    keys = {_folded(name.text(language)): key for language in LANGUAGES for key, name in ACTION_NAMES.items()}
    actions: dict[str, str] = {}
    for part in filter(None, map(str.strip, re.split(r"[,;]", typed))):
        name, *value = re.split(r"(?=[0-9])", part, maxsplit=1)
        if _folded(name) not in keys:
            unknown = msg('There is no action "{name}".', name=name.strip() or part)
            raise WorkbenchError(suggesting(unknown, nearest(name.strip(), map(str, ACTION_NAMES.values()))))
        key = keys[_folded(name)]
        if key in actions:
            raise WorkbenchError(msg('"{key}" is written twice.', key=name.strip()))
        actions[key] = " ".join([key, *value])
        if len(actions[key].split()) > 3:
            raise WorkbenchError(_unreadable(part, msg("Put a comma between two actions.")))
        try:
            Seat().replace(actions=[actions[key]])
        except InputError as error:
            raise WorkbenchError(_unreadable(part, error.message)) from None
    return set_value(scenario, (*path, "actions"), list(actions.values()))


def _unreadable(typed: str, reason: object) -> Message:
    return msg("{typed} cannot be read. {reason}", typed=shown(typed), reason=reason)


def remove_entry(scenario: Scenario, path: KeyPath) -> Scenario:
    """Remove an entry of the roster, with the counters and cards made from it. Ground that is in use is refused."""
    existing(scenario, path)
    match path[1:]:
        case ("terrain", name):
            if any(tile.terrain == name for tile in (*scenario.tiles.values(), *scenario.roster.tiles.values())):
                raise WorkbenchError(msg("Some tiles have this terrain. Give them another one first."))
        case ("tiles", label):
            if any(tile.label == label for tile in scenario.tiles.values()):
                raise WorkbenchError(msg("This tile is on the map. Take it off first."))
        case ("sides", side) if side in scenario.sides:
            raise WorkbenchError(msg("This army plays in the scenario. Choose another one for its side first."))
        case ("sides", str(side), "cards" | "vehicles", str(name)) if side in scenario.sides:
            scenario = remove_counter(scenario, side, name)
        case ("sides", str(side), "vehicles", str(vehicle), "seats", seat) if side in scenario.sides:
            placed = scenario.sides[side].vehicles.get(vehicle)
            if placed and seat in placed.crew:
                scenario = dismount(scenario, side, placed.crew[str(seat)])
    return set_value(scenario, path, None)


def use_roster(scenario: Scenario, roster: Roster) -> Scenario:
    """Change roster. Sides that are still empty give way to the new roster's armies."""
    if all(side == Side() for side in scenario.sides.values()) and not scenario.exits:
        sides = dict.fromkeys(list(roster.sides)[:2], Side())
        if sides != scenario.sides:
            return scenario.replace(roster=roster, sides=sides, initiative=None, at_limit=None)
    return scenario.replace(roster=roster)


def without_blank_terrain(roster: Roster) -> Roster:
    """The roster to carry to another map: without the terrain that a Tiled map brought and nobody has filled in."""
    origin = origin_of(roster)
    source = origin.read if origin.text is not None else origin.base
    wanted = {*(source.terrain if source else ()), *(tile.terrain for tile in roster.tiles.values())}
    kept = {name: each for name, each in roster.terrain.items() if name in wanted or each != Terrain()}
    return roster if kept == roster.terrain else roster.replace(terrain=kept)


def typed_terrain(roster: Roster) -> dict[str, Terrain]:
    """The terrain whose values are the designer's own, rather than the bundled stand-ins."""
    stand_ins = Scenario().roster.terrain if roster.stand_in else {}
    return {name: each for name, each in roster.terrain.items() if each not in (stand_ins.get(name), Terrain())}


def add_side(scenario: Scenario, army: str) -> Scenario:
    """Bring one of the roster's armies into the scenario."""
    existing(scenario.roster, ("sides", army))
    return scenario if army in scenario.sides else set_value(scenario, ("sides", army), Side())


def remove_side(scenario: Scenario, side: str) -> Scenario:
    """Take a side out, with its counters, cards, goals, exits, and the special rules that are its alone."""
    placed = existing(scenario, ("sides", side))
    ours = [key for key, event in scenario.events.items() if event_sides(scenario, event) == [side]]
    scenario = take_out(scenario, [("events", key) for key in ours])
    for piece in placed.soldiers | placed.vehicles | scenario.army(side).cards | scenario.army(side).vehicles:
        scenario = remove_counter(scenario, side, piece)
    scenario = strike(scenario, lambda each: each.kind in ("side", "limit") and each.id == side)
    return set_value(scenario, ("sides", side), None)


def swap_sides(scenario: Scenario) -> Scenario:
    """The initiative, and the events that are the first side's by default, stay with the side that had them."""
    events = {
        key: event.replace(side=sides[0])
        for key, event in scenario.events.items()
        if len(sides := event_sides(scenario, event)) == 1
    }
    sides_now = dict(reversed(scenario.sides.items()))
    return scenario.replace(sides=sides_now, initiative=first_holder(scenario), events=scenario.events | events)
