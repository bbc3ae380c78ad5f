"""Ground that a special rule names: which tiles, and how each sort is marked. Shapes differ as well as colours."""

from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

from workbench.model.event import IT, Event, OnTiles, Trigger
from workbench.model.goal import Goal, within
from workbench.model.modifier import Modifier
from workbench.model.names import event_name, modifier_name
from workbench.model.rule_sentences import rule_words
from workbench.model.scenario import Scenario
from workbench.render.glyphs import glyph
from workbench.render.ground import SIZE
from workbench.render.palette import DANGER, GOLD, INK, PAPER, TONES
from workbench.render.pieces import Position
from workbench.render.svg import Box, circle, group, rect, shape, stroke, text
from workbench.text.messages import msg, tr, word

SIGNS = {
    "closed": msg("Cannot be entered"),
    "mines": msg("Dangerous to end a move on"),
    "halt": msg("Stop on entering"),
    "trigger": msg("Ending a move here sets off an event"),
    "use": msg("A card can be played here for an event"),
    "struck": msg("An event strikes here"),
    "zone": msg("A rule applies to those who stand here"),
}
"""The sorts of marked ground, the gravest first."""
SIGN = 30
"""The size of a sign."""
_MOST_NOTES = 4
_LONGEST_NOTE = 500
_PURPLE = TONES["info"]


class Marking(NamedTuple):
    sort: str
    rule: str
    """The rule's name, as shown."""
    table: Literal["events", "modifiers"]
    key: str
    tiles: tuple[str, ...]


def _harms(event: Event, tiles: tuple[str, ...]) -> bool:
    victims = (effect.who for effect in event.do if effect.rally is None)
    return any(who == IT or (isinstance(who, OnTiles) and set(tiles) <= set(who.tiles)) for who in victims)


def ground_of_rule(rule: Event | Modifier) -> dict[str, tuple[str, ...]]:
    """The tiles that a rule marks, by sort."""
    if isinstance(rule, Event):
        named = list(_event_ground(rule))
    else:
        named = [("closed", rule.closed), ("halt", rule.halt), ("zone", rule.tiles or ())]
    return {sort: tiles for sort, tiles in named if tiles}


def _event_ground(event: Event) -> Iterator[tuple[str, tuple[str, ...]]]:
    when, mined = event.when, tuple[str, ...]()
    if isinstance(when, Trigger):
        mined = when.enters if when.enters and _harms(event, when.enters) else ()
        yield "mines" if mined else "trigger", when.enters or ()
        yield "use", when.tiles or ()
    victims = (effect.who for effect in event.do if effect.rally is None)
    yield (
        "struck",
        tuple(tile for who in victims if isinstance(who, OnTiles) for tile in who.tiles if tile not in mined),
    )


def _is_live(key: str, event: Event, position: Position) -> bool:
    """Whether it can still fire; and for one that a move brings up, whether that move could fire it now."""
    if key in position["fired"] and not event.repeat:
        return False
    if not isinstance(event.when, Trigger) or key in position["armed"]:
        return True
    # The move itself may be what meets its `if`.
    return event.when.kind != "card" and any(goal.occupy for goal in within(event.condition or Goal()))


def markings(scenario: Scenario, position: Position) -> list[Marking]:
    """All of a scenario's marked ground, or in a game only what is in force."""
    playing = "modifiers" in position
    found: list[Marking] = []
    for key, event in scenario.events.items():
        ground = ground_of_rule(event).items()
        if ground and (not playing or _is_live(key, event, position)):
            found += (Marking(sort, word(event_name(scenario, key)), "events", key, tiles) for sort, tiles in ground)
    for key, each in scenario.modifiers.items():
        ground = ground_of_rule(each).items()
        if ground and (not playing or key in position["modifiers"]):
            found += (
                Marking(sort, word(modifier_name(scenario, key)), "modifiers", key, tiles) for sort, tiles in ground
            )
    return sorted(found, key=lambda marking: list(SIGNS).index(marking.sort))


class Marks(NamedTuple):
    """What is marked on one tile, and the lines that this adds to its tip."""

    sorts: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


def marks_by_tile(scenario: Scenario, position: Position) -> dict[str, Marks]:
    by_tile: dict[str, list[Marking]] = {}
    for marking in markings(scenario, position):
        for tile in marking.tiles:
            by_tile.setdefault(tile, []).append(marking)

    @cache
    def note(name: str, table: Literal["events", "modifiers"], key: str) -> str:
        words = tr("{place}: {text}", place=name, text=rule_words(scenario, table, key))
        return words[:_LONGEST_NOTE] + "…" * (len(words) > _LONGEST_NOTE)

    marks = {}
    for tile, here in by_tile.items():
        rules = [*dict.fromkeys((each.rule, each.table, each.key) for each in here)]
        shown = [note(*rule) for rule in rules[:_MOST_NOTES]] + ["…"] * (len(rules) > _MOST_NOTES)
        marks[tile] = Marks(tuple(dict.fromkeys(each.sort for each in here)), tuple(shown))
    return marks


@cache
def _sign(sort: str) -> str:
    if sort == "closed":
        return circle(0, 0, 13.5, fill=DANGER, stroke=PAPER, stroke_width=2) + rect(Box(-9, -3, 18, 6), fill=PAPER)
    if sort == "mines":
        return shape("M0-14L15 12H-15z", GOLD, stroke=INK, stroke_width=2) + glyph("mine", 0, 3.2, 14.5, INK)
    if sort == "halt":
        body = shape("M-5.8-14h11.6l8.2 8.2v11.6l-8.2 8.2h-11.6l-8.2-8.2v-11.6z", INK, stroke=PAPER, stroke_width=1.6)
        return body + glyph("hand", 0, 0, 19, PAPER)
    if sort == "trigger":
        return shape("M0-14.5L14.5 0 0 14.5-14.5 0z", _PURPLE, stroke=PAPER, stroke_width=1.6) + glyph(
            "event", 0, 0, 16, PAPER
        )
    if sort == "struck":
        return circle(0, 0, 13.5, fill=PAPER, stroke=DANGER, stroke_width=2) + glyph("blast", 0, 0, 21, DANGER)
    plate = rect(Box(-13, -13, 26, 26), 5, fill=PAPER, stroke=_PURPLE, stroke_width=2.2)
    return plate + (glyph("card", 0, 0, 17, _PURPLE) if sort == "use" else text("±", 0, -1, 23, fill=_PURPLE))


def sign(sort: str, x: float, y: float, size: float = SIGN) -> str:
    return group(_sign(sort), x, y, size / SIGN)


def border(sort: str) -> str:
    """What goes round a tile, for the gravest sort on it."""
    edge = Box(0, 0, SIZE, SIZE).grown(-6)

    def ring(colour: str, width: float, dashes: str | None = None) -> str:
        return rect(
            edge, 4, fill="none", stroke=colour, stroke_width=width, stroke_dasharray=dashes, stroke_linecap="butt"
        )

    if sort == "closed":
        ends = [(max(0, n - 188), min(188, n)) for n in range(23, 376, 24)]
        hatching = "".join(f"M{6 + low} {6 + high}L{6 + high} {6 + low}" for low, high in ends)
        return stroke(hatching, INK, 4, opacity=0.4) + ring(DANGER, 6)
    if sort == "mines":
        return ring(GOLD, 7) + ring(INK, 7, "11.75 11.5")
    if sort == "halt":
        return ring(INK, 6)
    return ring(PAPER, 6) + ring(DANGER if sort == "struck" else _PURPLE, 4, "14 9.25")


def signs(sorts: tuple[str, ...], right: float | None) -> str:
    """Large, in a tile's middle; or at its foot, between the scouted markers and `right`."""
    if right is None:
        size = min(58.0, 176 / len(sorts))
        left, y = (SIZE - size * len(sorts)) / 2, 102
    else:
        size = max(13.0, min(31.0, (right - 63) / len(sorts)))
        left, y = right - size * len(sorts), 180
    drawn = "".join(sign(sort, left + (index + 0.5) * size, y, size * 0.94) for index, sort in enumerate(sorts))
    return group(drawn, data_ground=" ".join(sorts))
