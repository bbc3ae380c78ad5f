"""Special rules read back as sentences: all of them, or those that a change brings."""

from collections.abc import Iterator
from typing import NamedTuple

from workbench.editing.rules import TABLES
from workbench.model import rule_sentences as sentences
from workbench.model.names import counter_name, side_name, structure_name, tile_name
from workbench.model.scenario import Scenario
from workbench.model.sentences import goal_sentence
from workbench.render.pieces import Piece, piece_of
from workbench.text.messages import Message, msg, word
from workbench.ui.common.markup import Html, act, h, join
from workbench.ui.editor.rule_list import open_rule
from workbench.ui.editor.state import EditorState
from workbench.ui.editor.tools import SELECT

SENTENCES = {
    "events": sentences.event_sentence,
    "modifiers": sentences.modifier_sentence,
    "tokens": sentences.token_sentence,
    "tracks": sentences.track_sentence,
}


class _Entry(NamedTuple):
    name: object
    words: object
    place: tuple[str, str] | Piece
    """Where it is changed: a table of rules and a key, or a piece of the map."""


def _entries(scenario: Scenario) -> Iterator[_Entry]:
    for table in TABLES:
        for key, rule in getattr(scenario, table).items():
            words = getattr(rule, "wording", None) or SENTENCES[table](scenario, key)
            yield _Entry(rule.name or key, words, (table, key))
    for side, ours in scenario.sides.items():
        for key in ours.placements:
            if placing := sentences.placement_sentence(scenario, side, key):
                yield _Entry(counter_name(scenario, side, key), placing, piece_of(scenario, side, key))
    for key in scenario.structures:
        if wrecking := sentences.demolishers_sentence(scenario, key):
            yield _Entry(structure_name(scenario, key), wrecking, Piece("structure", key))


def _inspect(state: EditorState, key: str) -> None:
    state.nav.show_tab("map")
    state.tools.hold(SELECT)
    state.selection.select_piece(key)


def summary(state: EditorState) -> Html:
    def item(name: object, words: object, place: tuple[str, str] | Piece) -> Html:
        does = act(_inspect, state, place.key) if isinstance(place, Piece) else act(open_rule, state, *place)
        return h("button.rule", h("b", name), h("span.sentence", words), does=does)

    items = [item(*each) for each in _entries(state.scenario)]
    if state.scenario.special_rules:
        items.append(item(msg("Rules in words"), state.scenario.special_rules, ("words", "")))
    none = msg("There is no special rule yet. Start from a recipe, or add an event with +.")
    return join(h("header", h("h3", msg("All the special rules"))), items or h("p.faint", none))


def _besides(scenario: Scenario) -> Iterator[Message]:
    for way in scenario.exits:
        names = {"side": side_name(scenario, way.side), "tile": tile_name(scenario, way.tile)}
        if way.units == "all":
            yield msg("Every counter of {side} may flee from {tile}.", **names)
    for side, ours in scenario.sides.items():
        yield from (goal_sentence(scenario, side, goal) for goal in ours.victory)


def changes(before: Scenario, after: Scenario) -> Html:
    """What is new, and the ways to win that go."""
    known, had = {each.place: word(each.words) for each in _entries(before)}, [*map(word, _besides(before))]
    has = [*map(word, _besides(after))]
    new = (each for each in _entries(after) if known.get(each.place) != word(each.words))
    return join(
        (h("p.sentence", h("b", each.name), " · ", each.words) for each in new),
        (h("p.sentence", each) for each in has if each not in had),
        (h("p.sentence", h("del", each)) for each in had if each not in has),
    )
