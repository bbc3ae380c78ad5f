"""Card faces, in the proportions of a playing card."""

from collections.abc import Collection, Sequence

from workbench.engine.verbs import ACTIONS
from workbench.model.action import ACTION_NAMES, Action
from workbench.model.names import piece_name, seat_name, side_name
from workbench.model.roster import FOG, FOG_INITIATIVE
from workbench.model.scenario import Scenario
from workbench.render.glyphs import card_picture, glyph, silhouette_of
from workbench.render.palette import FAINT_INK, GOLD, INK, PAPER, SideStyle, side_style
from workbench.render.svg import Box, circle, group, rect, shape, stroke, text, wrap
from workbench.render.tiles import shield
from workbench.text.messages import tr, word

CARD = Box(0, 0, 252, 352)
"""63 by 88 mm, at four units to the millimetre."""
_PANEL = Box(14, 180, 224, 144)
_ONE_RUN = 20


def action_words(action: Action) -> str:
    return " ".join(word(part) for part in (ACTION_NAMES[action.name], action.value, action.squad) if part is not None)


def initiative_words(scenario: Scenario, side: str, key: str) -> str:
    """A draft may name a card that its roster lacks."""
    card = scenario.army(side).cards.get(key)
    return str(FOG_INITIATIVE if key == FOG else card.initiative if card else "?")


def _frame(scenario: Scenario, side: str, key: str, picture: str, left: float) -> str:
    """The card's stock, its name from `left` onwards, its picture against the dunes, and its foot."""
    style = side_style(scenario, side)
    lines = wrap(word(piece_name(scenario, side, key)), 18, 250 - left, 2, bold=True)
    parts = [
        rect(CARD.grown(-1), 14, fill=PAPER, stroke=INK, stroke_width=1),
        rect(Box(10, 10, 232, 56), 22 if style.round else 1, fill=style.fill, stroke=style.edge, stroke_width=1.5),
        rect(Box(14, 74, 224, 98), 4, fill="#f3e3b8"),
        circle(196, 102, 15, fill="#fbf2d6"),
        shape("M14 146q44-30 96-8t128-10v44H14z", "#e6c88a"),
        shape("M14 162q70-14 120-4t104-6v20H14z", "#d6ae68"),
        glyph(picture, 126, 123, 74, style.colour),
        text(word(side_name(scenario, side)), 16, 336, 11, width=90, anchor="start", fill=style.colour),
    ]
    for index, line in enumerate(lines):
        y = 38 + (index - (len(lines) - 1) / 2) * 22
        parts.append(text(line, (left + 232) / 2, y, 19, width=232 - left, fill=style.ink))
    if scenario.roster.stand_in:
        parts.append(text(tr("stand-in values"), 236, 336, 10, width=120, anchor="end", fill=FAINT_INK, bold=False))
    return "".join(parts)


def _actions(actions: Sequence[Action], style: SideStyle) -> str:
    columns = 1 if len(actions) <= 6 else 2
    rows = -(-len(actions) // columns)
    height, width = min(36.0, _PANEL.height / (rows or 1)), _PANEL.width / columns
    parts = []
    for index, action in enumerate(actions):
        size = min(18, height * 0.6) if columns == 1 else 11
        row = rect(Box(0, 1, width - columns + 1, height - 3), 5, fill="#fff", stroke="#cdbf9f")
        row += glyph(ACTIONS[action.name].glyph, size, height / 2, size * 1.15, style.colour)
        row += text(action_words(action), size * 2.1, height / 2, size, width=width - size * 2.5, anchor="start")
        parts.append(group(row, _PANEL.x + index // rows * width, _PANEL.y + index % rows * height))
    return "".join(parts)


def card_face(scenario: Scenario, side: str, key: str) -> str:
    """A soldier's or a leader's card, or Fog of War, on `CARD`."""
    card, style = scenario.army(side).cards.get(key), side_style(scenario, side)
    initiative = initiative_words(scenario, side, key)
    parts = [
        _frame(scenario, side, key, card_picture(scenario.army(side), key), 68),
        circle(39, 38, 22, fill=PAPER, stroke=style.edge, stroke_width=1.5),
        text(initiative, 39, 38, 27, width=36),
    ]
    if key == FOG:
        lines = wrap(tr("This card can only be bid."), 16, 200, 3)
        parts += [text(line, 126, 232 + 24 * n, 16, width=220, bold=False) for n, line in enumerate(lines)]
    if card:
        parts.append(_actions(card.actions, style))
        if card.defence is not None:
            parts.append(shield(str(card.defence), 214, 147, 40))
        if card.squad:
            parts.append(rect(Box(21, 81, 30, 30), 4, fill=INK) + text(card.squad, 36, 96, 20, width=26, fill=PAPER))
    return "".join(parts)


def track_face(name: str, start: int, thresholds: Collection[int]) -> str:
    """A track to move markers along: in one run if it is short, or else by its digits. Values that matter are gold."""
    parts = [rect(CARD.grown(-1), 14, fill=PAPER, stroke=INK, stroke_width=1), text(name, 126, 22, 19, width=224)]
    if (runs := track_markers(start, thresholds)) == 1:
        cells = [(n, Box(10 + n % 4 * 58, 42 + n // 4 * 60, 58, 60)) for n in range(_ONE_RUN)]
    else:
        width = 232 / runs
        cells = [
            (n * 10 ** (runs - 1 - run), Box(10 + run * width, 42 + n * 30, width, 30))
            for run in range(runs)
            for n in range(10)
        ]
    for value, box in cells:
        fill = GOLD if runs == 1 and value in thresholds else "#fff"
        parts.append(
            rect(box.grown(-2), 5, fill=fill, stroke=INK, stroke_width=3.5 if runs == 1 and value == start else 1)
        )
        parts.append(text(str(value), *box.centre, 20 if runs == 1 else 15))
    return "".join(parts)


def track_markers(start: int, thresholds: Collection[int]) -> int:
    highest = max([start, *thresholds])
    return 1 if highest < _ONE_RUN else len(str(highest))


def vehicle_face(scenario: Scenario, side: str, key: str) -> str:
    """A vehicle's card: its defences, its damage track and its seats."""
    kind, style = scenario.army(side).vehicles.get(key), side_style(scenario, side)
    parts = [_frame(scenario, side, key, silhouette_of(kind), 20)]
    if kind is None:
        return parts[0]
    for value, left, words, fill, ink in (
        (kind.defence, 38, tr("Defence"), INK, PAPER),
        (kind.armour, 214, tr("Armour"), "#cfd4d6", INK),
    ):
        if value is not None:
            parts += [shield(str(value), left, 98, 36, fill=fill, ink=ink), text(words, left, 124, 9, width=44)]
    if kind.integrity <= 8:
        for damage in range(1, kind.integrity + 1):
            x, stuck = 126 + (damage - (kind.integrity + 1) / 2) * 27, damage >= kind.immobilised_at
            picture = "cross" if damage == kind.integrity else "lock"
            parts.append(circle(x, 176, 11.5, fill=GOLD if stuck else "#fff", stroke=INK, stroke_width=1.4))
            parts.append(glyph(picture, x, 176, 13, INK) if stuck else text(str(damage), x, 176, 13))
    limits = {"critical": kind.immobilised_at, "integrity": kind.integrity}
    facts = tr("Immobilised at {critical}, destroyed at {integrity}", **limits)
    parts.append(text(facts, 126, 198, 10, width=224, bold=False))
    height = min(39.0, 118 / (len(kind.seats) or 1))
    for index, (seat_id, seat) in enumerate(kind.seats.items()):
        name = word(seat_name(scenario, side, key, seat_id)) + (f" ({seat.squad})" if seat.squad else "")
        gives, size, y = ", ".join(map(action_words, seat.actions)) or "–", min(14, height * 0.4), 208 + index * height
        parts.append(stroke(f"M14 {y:.1f}H238", "#cdbf9f", 1))
        parts.append(text(name, 16, y + height * 0.28, size * 0.9, width=220, anchor="start", fill=style.colour))
        parts.append(text(gives, 16, y + height * 0.72, size, width=220, anchor="start", bold=False))
    return "".join(parts)
