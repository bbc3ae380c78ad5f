"""What the keys of a path stand for, and their names for someone who has no file in front of them."""

from collections.abc import Iterator

from workbench.text.errors import KeyPath, step_name
from workbench.text.messages import msg

FIELD_NAMES = {
    "actions": msg("Actions"),
    "armour": msg("Armour"),
    "at": msg("Position"),
    "at_limit": msg("At the round limit"),
    "author": msg("Author"),
    "briefing": msg("Briefing"),
    "cards": msg("Cards"),
    "casualties": msg("Inflict casualties"),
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
    "deny": msg("Denial"),
    "dice": msg("Dice"),
    "draws": msg("Cards drawn"),
    "eliminate": msg("Eliminate enemies"),
    "enters": msg("Arrives"),
    "escape": msg("Flee"),
    "exits": msg("Exits"),
    "extends": msg("Extends"),
    "fog_copies": msg("Fog"),
    "format": msg("Format"),
    "initiative": msg("Initiative"),
    "integrity": msg("Integrity"),
    "label": msg("Label"),
    "low_cover": msg("Low cover"),
    "low_cover_from": msg("Applies from"),
    "move": msg("After move"),
    "moves": msg("Moves played"),
    "name": msg("Name"),
    "notes": msg("Notes"),
    "objectives": msg("Objectives"),
    "occupy": msg("Occupy a tile"),
    "of": msg("Among"),
    "opens": msg("Opens"),
    "players": msg("Players"),
    "points": msg("Points"),
    "roster": msg("Roster"),
    "round_limit": msg("Round limit"),
    "scenario": msg("Scenario"),
    "scores_structures_by": msg("Scores structures by"),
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
    "structures": msg("Structures"),
    "supply": msg("Supply"),
    "suppressed": msg("Starts suppressed"),
    "survive": msg("Survive"),
    "terrain": msg("Terrain"),
    "text": msg("Text"),
    "tile": msg("Tile"),
    "tiles": msg("Tiles"),
    "title": msg("Title"),
    "tracked": msg("Tracked"),
    "units": msg("Counters"),
    "value": msg("Worth"),
    "vehicles": msg("Vehicles"),
    "victory": msg("Victory"),
}
TABLES = frozenset(
    "cards crew deck draws objectives players seats sides structures supply terrain tiles units vehicles".split()  # noqa: SIM905
)
"""The fields under which a key is an id, though it may be spelt like a field."""
_TEXTS = frozenset(("title", "author", "date", "briefing", "special_rules", "name", "short"))


def _fields(path: KeyPath) -> Iterator[str | None]:
    """For each step of a path, its field, or `None` if it is an id or an index."""
    field = None
    for part in path:
        field = None if field in TABLES or isinstance(part, int) else part
        yield field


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
