"""The scenario sheet: all that someone needs to lay a scenario out on their table."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any

from workbench.game.skimming import revision_of
from workbench.model.names import piece_name, seat_name, side_name, tile_name
from workbench.model.rule_sentences import callers
from workbench.model.scenario import Scenario, first_holder
from workbench.model.sentences import goal_sentence, limit_sentence
from workbench.model.unit import ON_EVENT, ON_PLAY, Unit, VehicleUnit
from workbench.render.board import draw_board
from workbench.render.components import card_counts, components, later_cards
from workbench.render.exits import when_open, who_flees
from workbench.render.glyphs import card_picture
from workbench.render.ground import SIZE
from workbench.render.kit import PAPERS, kit_pages
from workbench.render.legend import legend_rows, map_key
from workbench.render.marked import sign
from workbench.render.own_values import changed_pieces, usual_name, values_words
from workbench.render.palette import INK, side_style
from workbench.render.pieces import setup_position
from workbench.render.rules import WordedRule, conventions, worded_rules
from workbench.render.samples import glyph_svg
from workbench.render.svg import Box, cut, document
from workbench.render.twins import told_apart
from workbench.render.typeset import Typesetter
from workbench.text.language import current_language
from workbench.text.messages import Message, all_of, msg, one_of, plural, tr, word

_LEGEND_WIDTH = 1280
_SMALLEST_TILE = 14
"""In millimetres. Below this, a counter's name cannot be read."""
_FITS = ((10.5, 1, 0.6), (9.5, 1, 0.6), (9, 0.9, 0.3), (8, 0.8, 0))
"""Tried in turn until two pages are enough: the size of text in points, the map's share of its room, and how tall a
section, as a share of a page, is still kept from breaking."""

Row = tuple[str, str]


def _paragraphs(text: object) -> list[str]:
    """A line break inside a paragraph is kept only where it looks meant: before an item, or after a short line."""
    paragraphs = []
    for block in re.split(r"\n\s*\n", word(text).strip()):
        lines = [line.strip() for line in block.split("\n")]
        joined = lines[0]
        for before, line in pairwise(lines):
            meant = len(before) < 50 or len(before) > 130 or re.match(r"[-*•–—]\s|\d+[.)]\s", line)
            joined += ("\n" if meant else " ") + line
        paragraphs.append(joined)
    return [paragraph for paragraph in paragraphs if paragraph]


def _place(scenario: Scenario, tile: str) -> str:
    label = scenario.tiles[tile].label if tile in scenario.tiles else None
    name = word(tile_name(scenario, tile))
    return f"{name} ({label})" if label and label != name else name


def _counter(scenario: Scenario, side: str, key: str, placed: Unit | VehicleUnit) -> str:
    facts: list[object] = []
    if isinstance(placed, VehicleUnit):
        facts += [
            msg("{seat}: {who}", seat=seat_name(scenario, side, key, seat), who=piece_name(scenario, side, who))
            for seat, who in placed.crew.items()
        ] or [msg("empty")]
        facts += [plural("{n} damage", "{n} damage", placed.damage)] if placed.damage else []
    elif placed.suppressed:
        facts.append(msg("suppressed"))
    if not placed.scouted:
        facts.append(msg("does not scout its tile"))
    name = word(piece_name(scenario, side, key))
    return f"{name} ({', '.join(map(word, facts))})" if facts else name


def _when(scenario: Scenario, side: str, key: str, enters: int | str | None) -> str:
    if enters == ON_EVENT:
        return word(one_of(callers(scenario, side, key))) or tr("Never")
    return "" if enters is None else tr("When played") if enters == ON_PLAY else tr("Round {n}", n=enters)


def _placements(scenario: Scenario, side: str) -> tuple[list[Row], list[Row]]:
    """Who starts where; and who arrives when, and where."""
    placed = scenario.sides[side]
    groups: dict[tuple[str, str], list[str]] = {}
    everyone: list[tuple[str, Unit | VehicleUnit]] = [*placed.vehicles.items(), *placed.units.items()]
    for key, each in sorted(everyone, key=lambda pair: str(pair[1].enters).zfill(4)):
        where = word(one_of(_place(scenario, tile) for tile in each.tiles))
        when = _when(scenario, side, key, each.enters)
        groups.setdefault((when, where), []).append(_counter(scenario, side, key, each))
    start = [(where, word(all_of(who))) for (when, where), who in groups.items() if not when]
    state = setup_position(scenario)["sides"][side]
    scouted = set(state["scouted"]) - set(state["controlled"])
    for heading, tiles in ((tr("Scouted tiles"), scouted), (tr("Controlled tiles"), state["controlled"])):
        if tiles:
            start.append((heading, ", ".join(sorted(_place(scenario, tile) for tile in set(tiles)))))
    arrivals = [
        (when, tr("{who}, on {tile}", who=all_of(who), tile=where)) for (when, where), who in groups.items() if when
    ]
    return start, arrivals


def _full_name(scenario: Scenario, side: str, key: str) -> str:
    """With the name under which to look for it in the box, and its squad."""
    name, card = word(piece_name(scenario, side, key)), scenario.army(side).cards.get(key)
    squad = card.squad if card and not name.endswith(f" {card.squad}") else None
    details = ", ".join(filter(None, [usual_name(scenario, side, key), squad]))
    return f"{name} ({details})" if details else name


def _piles(scenario: Scenario, side: str) -> dict[str, Mapping[str, int]]:
    placed, later = scenario.sides[side], later_cards(scenario, side)
    piles: dict[str, Mapping[str, int]] = {tr("Deck"): placed.deck, tr("Supply"): placed.supply}
    return piles | {tr("Later"): later} if later else piles


def _cards(scenario: Scenario, side: str, changed: list[str]) -> Iterator[list[str]]:
    piles, army = _piles(scenario, side).values(), scenario.army(side)
    for key in card_counts(scenario, side):
        icon = glyph_svg(card_picture(army, key), colour=side_style(scenario, side).colour)
        name = _full_name(scenario, side, key) + (" †" if key in changed else "")
        yield [icon, name, *(str(pile.get(key) or "–") for pile in piles)]
    yield ["", tr("Total"), *(str(sum(pile.values())) for pile in piles)]


def _side(scenario: Scenario, side: str) -> dict[str, Any]:
    start, arrivals = _placements(scenario, side)
    changed = changed_pieces(scenario, side)
    values = [(_full_name(scenario, side, key), values_words(scenario, side, key)) for key in changed]
    goals = [word(goal_sentence(scenario, side, goal)) for goal in scenario.sides[side].victory]
    exits = []
    for way in (way for way in scenario.exits if way.side == side):
        parts = tr("For {who}", who=who_flees(scenario, way)), when_open(scenario, way)
        heading = tr("Exit at {tile}", tile=_place(scenario, way.tile))
        exits.append((heading, " ".join(f"{part}." for part in parts if part)))
    return side_style(scenario, side)._asdict() | {
        "name": word(side_name(scenario, side)),
        "goals": goals or ["–"],
        "exits": exits,
        "piles": list(_piles(scenario, side)),
        "cards": list(_cards(scenario, side, changed)),
        "lists": [(tr("Set-up"), start), (tr("Arrivals"), arrivals)],
        "values": values,
    }


def _terms(scenario: Scenario) -> Iterator[Row]:
    if first := first_holder(scenario):
        yield tr("First initiative"), word(side_name(scenario, first))
    if scenario.structures and scenario.sides:
        ways = [
            tr("{side} scores a structure by demolishing it.", side=side_name(scenario, side))
            if scenario.army(side).scores_structures_by == "demolish"
            else tr("{side} scores a standing structure by controlling its tile.", side=side_name(scenario, side))
            for side in scenario.sides
        ]
        yield tr("Structures"), " ".join(ways)
    yield tr("Round limit"), word(limit_sentence(scenario))


def _rule(rule: WordedRule) -> dict[str, object]:
    """With the signs that it puts on the map."""
    signs = [document(sign(sort, 0, 0), Box(-16, -16, 32, 32)) for sort in rule.signs]
    return rule._asdict() | {
        "words": "\n".join(_paragraphs(rule.words)),
        "story": " ".join(rule.story.split()),
        "signs": signs,
    }


def sheet_data(scenario: Scenario) -> dict[str, Any]:
    """What `templates/sheet.typ` lays out, in the current language."""
    drawing = draw_board(scenario, upright=True)
    view = drawing.bounds.grown(4)
    legend, height = legend_rows(map_key(scenario), _LEGEND_WIDTH, INK)
    footer = [tr("An unofficial scenario for Undaunted: North Africa.")]
    if scenario.roster.stand_in:
        footer.append(tr("Card, vehicle and terrain values are stand-ins, not the printed ones."))
    author, version = word(scenario.author), " ".join(word(scenario.version).split())
    version = version and tr("Version {version}", version=version)
    return {
        "language": current_language(),
        "title": " ".join(word(scenario.title).split()) or tr("Untitled scenario"),
        "author": [author] if author else [],
        "byline": " · ".join(filter(None, [author and tr("By {author}", author=author), word(scenario.date), version])),
        "briefing": _paragraphs(scenario.briefing),
        "played": [_rule(rule) for rule in worded_rules(scenario)],
        "conventions": " ".join(map(word, conventions(scenario))),
        "rules": _paragraphs(scenario.special_rules),
        "notes": _paragraphs(scenario.notes),
        "map": {"svg": document(drawing.flat(), view), "across": view.width / SIZE, "down": view.height / SIZE},
        "legend": document(legend, Box(-1, -1, _LEGEND_WIDTH + 2, height + 2)),
        "sides": [_side(scenario, side) for side in scenario.sides],
        "terms": list(_terms(scenario)),
        "components": components(scenario),
        "words": {
            "briefing": tr("Briefing"),
            "rules": tr("Special rules"),
            "conventions": tr("How to apply them"),
            "victory": tr("Victory"),
            "forces": tr("Forces"),
            "values": tr("† Changed or new cards"),
            "values_note": tr(
                "Play with these values, whatever your cards say. For a card that you lack, use any other."
            ),
            "components": tr("From the box"),
            "card": tr("Card"),
            "notes": tr("Designer's notes"),
            "or": tr("or"),
            "footer": " ".join(footer),
        },
    }


def _result_box(scenario: Scenario, revision: str) -> dict[str, object]:
    """It asks what the journal's form does."""
    names = [word(side_name(scenario, side)) for side in scenario.sides]
    version = " ".join(word(scenario.version).split())
    code = [version and tr("Version {version}", version=version), tr("code {n}", n=revision)]
    return {
        "title": tr("Result, for the designer"),
        "code": " · ".join(filter(None, code)),
        "winner": tr("Winner"),
        "winners": [*names, tr("Drawn game")],
        "round": tr("Last round"),
        "players": [tr("Player of {side}", side=name) for name in names],
        "remarks": tr("Remarks"),
    }


def sheet_pdf(scenario: Scenario, *, paper: str, print_and_play: bool) -> tuple[bytes, tuple[Message, ...]]:
    """The PDF, and any warnings."""
    revision, scenario = revision_of(scenario), told_apart(scenario)
    data: dict[str, Any] = sheet_data(scenario) | {
        "paper": PAPERS[paper].name,
        "result": _result_box(scenario, revision),
    }
    no_kit: dict[str, Any] = {"pages": [], "pictures": []}
    kit = kit_pages(scenario, PAPERS[paper], cut(data["title"], 1, 20)) if print_and_play else no_kit
    typesetter = Typesetter("sheet", data | {"kit": kit})
    warnings = list(typesetter.warnings)
    for size, share, whole in _FITS:
        [content] = typesetter.compile("pdf", size=size, share=share, whole=whole, kit=no_kit)
        pages = typesetter.noted("pages")
        if pages <= 2:
            break
    else:
        warnings.append(msg("This scenario does not fit on two pages, so its sheet has {pages}.", pages=pages))
    if typesetter.noted("tile") < _SMALLEST_TILE:
        warnings.append(msg("The map is too large to be read easily on the sheet. Export it as SVG or PNG too."))
    if print_and_play:
        [content] = typesetter.compile("pdf", size=size, share=share, whole=whole)
    return content, tuple(warnings)
