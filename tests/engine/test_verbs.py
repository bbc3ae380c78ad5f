"""Each verb is described once, and whatever is forgotten about one fails loudly."""

import ast
import random
import re
from itertools import product

import pytest

import workbench as wb
from tests.support import ROOT
from tests.support.generated import generated
from tests.support.generated_rules import ruled
from tests.support.positions import scenario
from workbench.engine import codes as c
from workbench.engine import moves, refusing
from workbench.engine.building import build
from workbench.engine.legal import legal_moves
from workbench.engine.movement import route_tiles
from workbench.engine.playing import play
from workbench.engine.verb import AimedAt, UsedBy, Verb
from workbench.engine.verbs import NAMED, VERBS, in_order
from workbench.game.game import session_of
from workbench.game.tables import Tables
from workbench.model import limits
from workbench.render.glyphs import glyph

NAMING_A_CARD = (AimedAt.CARD, AimedAt.OCCUPANT)
ORDERINGS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)


def invented(number, name=None):
    return Verb(number, name or f"verb{number}", "", "", UsedBy.SOLDIER, AimedAt.NOTHING, "")


def test_the_last_verb_that_fits_is_read_back_whole():
    fields = (moves.MOST_VERBS - 1, moves.MOST_CARDS - 1, moves.MOST_FIRST - 1, moves.MOST_CARDS - 1)
    for each in product(*((0, most) for most in fields)):
        move = moves.pack(*each)
        assert (moves.verb_of(move), moves.card_of(move), moves.first_of(move), moves.second_of(move)) == each
    assert len(in_order([*VERBS, *map(invented, range(len(VERBS), 256))])) == 256


def test_one_more_verb_is_refused():
    with pytest.raises(OverflowError):
        in_order([*VERBS, *map(invented, range(len(VERBS), 257))])


@pytest.mark.parametrize(("number", "name"), [(c.MOVE, "new"), (len(VERBS) + 1, "new"), (len(VERBS), "move")])
def test_a_verb_needs_a_name_and_the_next_number(number, name):
    with pytest.raises(ValueError, match="of its own"):
        in_order([*VERBS, invented(number, name)])


def test_a_move_holds_all_that_a_file_may_and_a_larger_layout_is_refused():
    assert max(limits.TILES, limits.COUNT, 1 << moves.STEP_BITS * limits.ROUTE_LENGTH) < moves.MOST_FIRST
    assert limits.ENTRIES < moves.MOST_CARDS
    layout = Tables(scenario()).layout
    side = layout.sides[0]
    build(layout._replace(sides=(side._replace(cards=side.cards * 256), side)))
    with pytest.raises(OverflowError):
        build(layout._replace(sides=(side._replace(cards=side.cards * 257), side)))
    with pytest.raises(OverflowError):
        build(layout._replace(tiles=layout.tiles * 4000))


def test_a_verb_with_no_description_or_no_effect_is_not_played_as_another(raid):
    state = session_of(wb.Game(raid, seed=1)).state
    with pytest.raises(IndexError):
        play(state, len(VERBS))
    with pytest.raises(NotImplementedError):
        invented(len(VERBS)).play(state, state.sides[0], state.sides[0].fog, 0)


def test_every_verb_is_on_the_rules_page_and_every_play_has_a_title_and_a_picture():
    notation = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8").partition("## Moves as text")[2]
    written = set(" ".join(re.findall("`(.*?)`", notation.partition("###")[0])).split())
    assert NAMED.keys() - written == set()
    assert all(verb.title and glyph(verb.glyph, 0, 0, 24, "red") for verb in VERBS if verb.users is not UsedBy.SIDE)


def aims(state, side, card, verb):
    """The first and second fields of all that a verb could be aimed at, and of some routes."""
    enemy, tiles = state.enemy(side), range(len(state.tiles))
    steps = [(step + 1, tile) for step, tile in enumerate(card.tile.neighbours)]
    longer = [step | then + 1 << moves.STEP_BITS for step, tile in steps for then in range(len(tile.neighbours))]
    if verb.aim is AimedAt.SEAT:
        return [(vehicle.index, seat.index) for vehicle in side.vehicles for seat in vehicle.seats]
    if verb.aim is AimedAt.SOLDIER_AND_TILE:
        return product(tiles, range(len(side.cards)))
    if verb.aim is AimedAt.COUNTER_AND_TILE:
        return product(tiles, [counter.piece for counter in side.counters])
    firsts = {
        AimedAt.TOKEN: range(len(state.special.tokens)),
        AimedAt.EVENT: range(len(state.special.fired)),
        AimedAt.ARRIVAL: range(len(state.tiles) + 1),
        AimedAt.TILE: tiles,
        AimedAt.ROUTE: [step for step, _ in steps] + longer,
        AimedAt.TARGET: [each.piece for each in (*enemy.cards, *enemy.vehicles, *state.structures)],
        AimedAt.VEHICLE: range(len(side.vehicles)),
        AimedAt.COUNT: range(6),
    }
    return product(firsts.get(verb.aim, [0]), [0])


def test_a_move_is_refused_exactly_when_it_is_not_offered():
    allowed = set()
    for seed in range(24):
        rng, state = (
            random.Random(seed),
            session_of(wb.Game(generated(seed) if seed < 12 else ruled(seed), seed=seed)).state,
        )
        for _ in range(60):
            if not (legal := legal_moves(state)):
                break
            side, chosen = state.sides[state.to_move], rng.choice(legal)
            card = side.cards[moves.card_of(chosen)]
            for verb in VERBS:
                piece = 0 if verb.users is UsedBy.SIDE and verb.aim not in NAMING_A_CARD else card.piece
                for first, second in aims(state, side, card, verb):
                    move = moves.pack(verb.number, piece, first, second)
                    route = route_tiles(card.tile, first) if verb.aim is AimedAt.ROUTE else []
                    reason = refusing.refusal(state, side, move, route)
                    assert (reason is None) == (move in legal or move == c.RESIGN), (seed, verb.name, reason)
                    if reason is None:
                        allowed.add(verb.aim)
            play(state, chosen)
    assert allowed >= set(AimedAt) - {AimedAt.OCCUPANT, AimedAt.VEHICLE}


def comparisons_by_order(source):
    """The lines that take one verb to come before another."""
    names = {name.upper() for name in NAMED}
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Compare) and any(isinstance(op, ORDERINGS) for op in node.ops):
            operands = [node.left, *node.comparators]
        elif isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("range", "min", "max"):
            operands = node.args
        else:
            continue
        if any(isinstance(each, ast.Attribute) and each.attr in names for each in operands):
            yield node.lineno


def test_nothing_relies_on_the_order_of_verbs():
    assert list(comparisons_by_order("verb <= c.NAVIGATE\nverb == c.MOVE\nrange(c.DONE)")) == [1, 3]
    sources = {path: path.read_text(encoding="utf-8") for path in (ROOT / "workbench").rglob("*.py")}
    using = {path: text for path, text in sources.items() if "codes" in text}
    assert [(path.name, line) for path, text in using.items() for line in comparisons_by_order(text)] == []
