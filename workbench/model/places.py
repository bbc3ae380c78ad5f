"""What the keys of a path stand for, and their names for someone who has no file in front of them."""

from collections.abc import Iterator

from workbench.text.errors import KeyPath, step_name
from workbench.text.messages import msg

FIELD_NAMES = {
    "action": msg("Uses an action"),
    "actions": msg("Actions"),
    "answers": msg("Answers"),
    "any": msg("One of"),
    "armour": msg("Armour"),
    "arrive": msg("Brings on"),
    "at": msg("Position"),
    "at_limit": msg("At the round limit"),
    "attack": msg("Attack"),
    "author": msg("Author"),
    "briefing": msg("Briefing"),
    "card": msg("Plays a card"),
    "cards": msg("Cards"),
    "carry": msg("Carry tokens"),
    "carrying": msg("Carrying"),
    "casualties": msg("Inflict casualties"),
    "closed": msg("Cannot enter"),
    "control": msg("Control tiles"),
    "controlled": msg("Controlled"),
    "copies": msg("Copies"),
    "count": msg("How many"),
    "cover": msg("Cover"),
    "crew": msg("Crew"),
    "critical": msg("Critical"),
    "damage": msg("Damage"),
    "date": msg("Date"),
    "deck": msg("Deck"),
    "defence": msg("Defence"),
    "demolish": msg("Demolish"),
    "demolishers": msg("May be demolished by"),
    "deny": msg("Denial"),
    "dice": msg("Dice"),
    "do": msg("Effects"),
    "draws": msg("Cards drawn"),
    "eliminate": msg("Eliminate enemies"),
    "enemy": msg("For the enemy"),
    "enters": msg("Arrives"),
    "escape": msg("Flee"),
    "events": msg("Events"),
    "exits": msg("Exits"),
    "extends": msg("Extends"),
    "fair": msg("Fairness"),
    "fired": msg("An event has happened"),
    "fog": msg("Fog of War"),
    "fog_copies": msg("Fog"),
    "forbid": msg("Forbids"),
    "format": msg("Format"),
    "fun": msg("Fun"),
    "gain": msg("Gains cards"),
    "halt": msg("Must stop on"),
    "if": msg("If"),
    "initiative": msg("Initiative"),
    "integrity": msg("Integrity"),
    "label": msg("Label"),
    "low_cover": msg("Low cover"),
    "low_cover_from": msg("Applies from"),
    "max_range": msg("Longest range"),
    "modifiers": msg("Modifiers"),
    "move": msg("After move"),
    "moves": msg("Moves played"),
    "name": msg("Name"),
    "not": msg("Not"),
    "note": msg("Remarks"),
    "notes": msg("Notes"),
    "objectives": msg("Objectives"),
    "occupy": msg("Occupy a tile"),
    "of": msg("Among"),
    "opens": msg("Opens"),
    "players": msg("Players"),
    "points": msg("Points"),
    "protected": msg("Cannot be shot at"),
    "rally": msg("Rally"),
    "recover": msg("Flee with tokens"),
    "repeat": msg("Can happen again"),
    "result": msg("Result"),
    "revision": msg("Code on the sheet"),
    "roll": msg("Needs a roll of"),
    "roster": msg("Roster"),
    "round": msg("A round has begun"),
    "round_limit": msg("Round limit"),
    "rounds": msg("Last round"),
    "scenario": msg("Scenario"),
    "scores_structures_by": msg("Scores structures by"),
    "scout": msg("Scout"),
    "scouted": msg("Scouted"),
    "seats": msg("Seats"),
    "seed": msg("Seed"),
    "short": msg("Short name"),
    "side": msg("Side"),
    "sides": msg("Sides"),
    "special_rules": msg("Special rules"),
    "squad": msg("Squad"),
    "stagger": msg("Staggered"),
    "stand_in": msg("Stand-in values"),
    "start": msg("First value"),
    "structures": msg("Structures"),
    "supply": msg("Supply"),
    "suppress": msg("Suppress"),
    "suppressed": msg("Starts suppressed"),
    "survive": msg("Survive"),
    "target": msg("Target"),
    "terrain": msg("Terrain"),
    "text": msg("Text"),
    "tile": msg("Tile"),
    "tiles": msg("Tiles"),
    "title": msg("Title"),
    "tokens": msg("Tokens"),
    "track": msg("Track"),
    "tracked": msg("Tracked"),
    "tracks": msg("Tracks"),
    "unclear": msg("What was unclear?"),
    "units": msg("Counters"),
    "value": msg("Worth"),
    "vehicles": msg("Vehicles"),
    "version": msg("Version"),
    "victory": msg("Victory"),
    "when": msg("When"),
    "while": msg("While"),
    "winner": msg("Winner"),
    "wording": msg("Your wording"),
}
TABLES = frozenset(
    """cards crew deck draws events gain modifiers objectives players seats sides structures supply terrain tiles tokens
    track tracks units vehicles""".split()  # noqa: SIM905
)
"""The fields under which a key is an id, though it may be spelt like a field."""
_TEXTS = frozenset("title author date version briefing special_rules notes name short text wording".split())  # noqa: SIM905


def _fields(path: KeyPath) -> Iterator[str | None]:
    """For each step of a path, its field, or `None` if it is an id or an index."""
    field = None
    for part in path:
        field = None if field in TABLES or isinstance(part, int) else part
        yield field


def field_path(path: KeyPath) -> tuple[str, ...]:
    """A path without its ids and indices."""
    return tuple(filter(None, _fields(path)))


def is_text(path: KeyPath) -> bool:
    """Whether a path leads to a text that is shown, or to one language of it."""
    return not _TEXTS.isdisjoint(_fields(path))


def place_names(path: KeyPath) -> tuple[object, ...]:
    names: list[object] = []
    for part, field in zip(path, _fields(path), strict=True):
        names.append(FIELD_NAMES.get(field or "") or step_name(part))
        if field == "actions":
            break  # They are typed on one line, and the message names the one at fault.
    return tuple(names)
