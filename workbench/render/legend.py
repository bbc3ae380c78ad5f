"""What the terrain, the symbols and an overlay's colours mean."""

from typing import NamedTuple

from workbench.model.names import side_name, terrain_name, track_name
from workbench.model.scenario import Scenario
from workbench.model.unit import ON_EVENT, ON_PLAY
from workbench.render.counters import star, token_badge
from workbench.render.glyphs import glyph
from workbench.render.ground import SIZE, painted, terrain_looks
from workbench.render.marked import SIGNS, markings, sign
from workbench.render.overlay import Overlay, wash
from workbench.render.palette import GOLD, INK, NO_SIDE, PAPER, colour_of, side_style
from workbench.render.pieces import Position, counters_by_tile, setup_position
from workbench.render.rules import worded_rules
from workbench.render.svg import Box, circle, group, rect, text, text_width, wrap
from workbench.render.tiles import access_sign, access_words, marker, shield
from workbench.text.messages import tr, word

ICON = 32
_ROW, _FONT = 40, 17
_MOST_TERRAINS = 24
_MOST_RULES = 12
_MOST_NAMES = 3
_LINE = 23


class Caption(NamedTuple):
    icon: str
    """SVG in a square of `ICON` units, or nothing."""
    words: str
    whole_line: bool = False


def stand_in_note(scenario: Scenario) -> list[Caption]:
    return [Caption("", tr("Stand-in values, not the printed ones"))] if scenario.roster.stand_in else []


def overlay_key(overlay: Overlay) -> list[Caption]:
    square = Box(3, 3, ICON - 6, ICON - 6)
    entries = []
    for words, tone, strength in overlay.legend:
        icon = ""
        if tone is not None:
            icon = rect(square, 4, fill="#eddcb0", stroke=PAPER)
            icon += rect(square, 4, fill=colour_of(tone), fill_opacity=1 if strength >= 1 else wash(strength))
        entries.append(Caption(icon, word(words)))
    return entries


def _round_icon(fill: str, content: str) -> str:
    return circle(16, 16, 12, fill=fill, stroke=PAPER if fill == INK else INK, stroke_width=1.2) + content


def map_key(scenario: Scenario, position: Position | None = None) -> list[Caption]:
    """Only what is on this map."""
    position = position or setup_position(scenario)
    grounds = [scenario.ground(tile) for tile in scenario.tiles]
    used = {ground.terrain for ground in grounds}
    entries = [
        Caption(group(painted(look), scale=ICON / SIZE), word(terrain_name(scenario, terrain)))
        for terrain, look in terrain_looks(scenario).items()
        if terrain in used
    ][:_MOST_TERRAINS]
    if grounds:
        entries.append(Caption(shield("2", 16, 16, 28), tr("Cover")))
    lower = {"same-terrain": tr("Cover from the same terrain"), "same-tile": tr("Cover from the same tile")}
    for source, words in lower.items():
        if kinds := {each.terrain for each in grounds if each.low_cover is not None and each.low_cover_from == source}:
            names = ", ".join(sorted(word(terrain_name(scenario, kind)) for kind in kinds if kind))
            icon = shield("1", 16, 16, 24, fill=PAPER, ink=INK)
            entries.append(Caption(icon, f"{words} ({names})" if names else words))
    for access in sorted({ground.vehicles for ground in grounds} - {"all"}):
        entries.append(Caption(access_sign(access, 16, 16), access_words(access)))
    for side in scenario.sides:
        style = side_style(scenario, side)
        icon = rect(Box(1, 5, 30, 22), 8 if style.round else 1, fill=style.fill, stroke=style.ink, stroke_width=1.2)
        entries.append(Caption(icon, word(side_name(scenario, side))))
    for kind, words in (("scouted", tr("Scouted")), ("controlled", tr("Controlled"))):
        if side := next((side for side in scenario.sides if position["sides"][side][kind]), ""):
            entries.append(Caption(marker(side_style(scenario, side), 16, 16, controlled=kind == "controlled"), words))
    counters = [counter for standing in counters_by_tile(scenario, position).values() for counter in standing]
    states = {who.status for counter in counters for who in (counter, *counter.crew)}
    arrivals = {counter.enters for counter in counters if counter.enters}
    if scenario.structures or scenario.objectives:
        entries.append(Caption(star(1, 16, 17, 30), tr("Objective points")))
    if "suppressed" in states:
        entries.append(Caption(_round_icon(GOLD, glyph("pinned", 16, 16, 18, INK)), tr("Suppressed")))
    if "immobilised" in states:
        entries.append(Caption(_round_icon(GOLD, glyph("lock", 16, 16, 17, INK)), tr("Immobilised")))
    if any(each.damage for each in counters):
        entries.append(Caption(circle(16, 16, 6, fill=GOLD, stroke=NO_SIDE.edge, stroke_width=2), tr("Damage")))
    if rounds := arrivals - {ON_PLAY, ON_EVENT}:
        number = text(min(map(str, rounds)), 16, 16, 15, width=22, fill=PAPER)
        entries.append(Caption(_round_icon(INK, number), tr("Arrives in that round")))
    if ON_PLAY in arrivals:
        icon = _round_icon(INK, glyph("card", 16, 16, 16, PAPER))
        entries.append(Caption(icon, tr("Arrives when its card is played")))
    if ON_EVENT in arrivals:
        entries.append(Caption(_round_icon(INK, glyph("event", 16, 16, 16, PAPER)), tr("Arrives with an event")))
    if any(counter.chosen for counter in counters):
        entries.append(
            Caption(_round_icon(INK, glyph("unknown", 16, 16, 16, PAPER)), tr("Its side chooses one of these tiles"))
        )
    if any(token["tile"] for token in position["tokens"].values()):
        entries.append(Caption(token_badge(16, 16, 13), tr("Token to carry")))
    for key, value in list(position["tracks"].items())[:_MOST_RULES]:
        icon = rect(Box(2, 5, 28, 22), 3, fill=PAPER, stroke=INK, stroke_width=1.4) + text(
            str(value), 16, 16, 16, width=24
        )
        entries.append(Caption(icon, tr("{track} track", track=track_name(scenario, key))))
    return entries + ground_key(scenario, position)


def ground_key(scenario: Scenario, position: Position | None = None, *, brief: bool = False) -> list[Caption]:
    """Each sort of marked ground, with the names of its rules. If `brief`, with only those."""
    rules: dict[str, dict[str, None]] = {}
    for marking in markings(scenario, position or setup_position(scenario)):
        rules.setdefault(marking.sort, {})[marking.rule] = None
    entries = []
    for sort, named in rules.items():
        names = ", ".join([*named][:_MOST_NAMES]) + ("…" if len(named) > _MOST_NAMES else "")
        entries.append(Caption(sign(sort, 16, 16), names if brief else f"{word(SIGNS[sort])} ({names})"))
    return entries


def rules_key(scenario: Scenario, width: float) -> list[Caption]:
    """The first special rules, in lines of `width`."""
    rules = [tr("{place}: {text}", place=rule.name, text=rule.words) for rule in worded_rules(scenario)]
    if len(rules) > _MOST_RULES:
        rules[_MOST_RULES - 1 :] = [tr("… and {n} more special rules", n=len(rules) - _MOST_RULES + 1)]
    lines = (wrap(f"• {rule}", _FONT, width, 6) for rule in rules)
    return [Caption("", line, whole_line=True) for rule in lines for line in rule]


def legend_rows(entries: list[Caption], width: float, ink: str) -> tuple[str, float]:
    """The entries, flowing in rows of `width`, and the height that they take."""
    parts, x, y, step = [], 0.0, 0.0, _ROW
    for icon, words, whole_line in entries:
        indent = ICON + 7 if icon else 0
        length = min(width - indent, text_width(words, _FONT, bold=False))
        if x and (whole_line or x + indent + length > width):
            x, y = 0, y + step
        step = _LINE if whole_line else _ROW
        label = text(words, indent, ICON / 2, _FONT, width=length + 1, anchor="start", fill=ink, bold=False)
        parts.append(group(icon + label, x, y))
        x += indent + length + 20
    return "".join(parts), y + _ROW - 4 if entries else 0
