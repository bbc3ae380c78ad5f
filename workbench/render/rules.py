"""All of a scenario's special rules that are played, in words, for its sheet and its picture."""

from collections.abc import Iterator
from typing import NamedTuple

from workbench.model.event import Trigger
from workbench.model.names import event_name, modifier_name, piece_name, structure_name, token_name, track_name
from workbench.model.rule_sentences import (
    demolishers_sentence,
    placement_sentence,
    rule_words,
    token_sentence,
    track_sentence,
)
from workbench.model.scenario import Scenario
from workbench.model.unit import ON_EVENT
from workbench.render.components import later_cards
from workbench.render.marked import ground_of_rule
from workbench.text.messages import Message, msg, word


class WordedRule(NamedTuple):
    name: str
    words: str
    story: str = ""
    signs: tuple[str, ...] = ()
    """The sorts of ground that it marks."""
    once: bool = False
    """Whether it is an event that happens only once."""


def worded_rules(scenario: Scenario) -> Iterator[WordedRule]:
    """Events come in the order in which they are tried."""
    for side, placed in scenario.sides.items():
        for key, each in placed.placements.items():
            # An event's own sentence says whom it brings on.
            if each.enters != ON_EVENT and (sentence := placement_sentence(scenario, side, key)):
                yield WordedRule(word(piece_name(scenario, side, key)), word(sentence))
    for key in scenario.structures:
        if sentence := demolishers_sentence(scenario, key):
            yield WordedRule(word(structure_name(scenario, key)), word(sentence))
    for key in scenario.tokens:
        yield WordedRule(word(token_name(scenario, key)), word(token_sentence(scenario, key)))
    for key in scenario.tracks:
        yield WordedRule(word(track_name(scenario, key)), word(track_sentence(scenario, key)))
    for key, event in scenario.events.items():
        words = word(rule_words(scenario, "events", key))
        yield WordedRule(
            word(event_name(scenario, key)), words, word(event.text), (*ground_of_rule(event),), not event.repeat
        )
    for key, modifier in scenario.modifiers.items():
        words = word(rule_words(scenario, "modifiers", key))
        yield WordedRule(word(modifier_name(scenario, key)), words, word(modifier.text), (*ground_of_rule(modifier),))


def conventions(scenario: Scenario) -> Iterator[Message]:
    """What the sentences take for granted, as far as this scenario needs it."""
    events, modifiers = scenario.events.values(), scenario.modifiers.values()
    triggers = {event.when.kind for event in events if isinstance(event.when, Trigger)}
    effects = {effect.kind for event in events for effect in event.do}
    choosers = [side.placements.values() for side in scenario.sides.values()]
    if sum(any(each.is_chosen and not each.enters for each in placed) for placed in choosers) > 1:
        yield msg("Tiles are chosen once all else is set up, first by the side that this sheet lists first.")
    if events:
        yield msg("Try events in the order listed, once an action is over, and only then check for victory.")
    if len({event.when is None for event in events}) > 1:
        yield msg("Those that happen as soon as something holds come after the others.")
    if not all(event.repeat for event in events):
        yield msg("Tick an event's box once it has happened.")
    if "enters" in triggers:
        yield msg(
            "A move is Move, Scout, Stalk, Maneuver, Drive or Navigate. Only the tile where it ends counts, "
            "and soldiers aboard move as their vehicle."
        )
    if "card" in triggers:
        yield msg("A card whose soldier is suppressed or off the board cannot be played for an event.")
    if "attack" in effects:
        yield msg(
            "An event's attack must reach the target's printed defence, or its armour if it has none. Soldiers aboard "
            "are hit only through their vehicle. A hit takes a card from the play area rather than eliminate a soldier."
        )
    if effects & {"suppress", "rally"}:
        yield msg("To suppress or rally a vehicle is to do so to everyone aboard.")
    if "arrive" in effects:
        yield msg("A counter that arrives scouts its tile, with no Fog of War.")
    if "gain" in effects or any(each.cards for placed in choosers for each in placed):
        yield msg("No card is added for a soldier who is eliminated or has fled, or once the box has none left.")
    if any(later_cards(scenario, side) for side in scenario.sides):
        yield msg('Keep the cards listed under "Later" aside: they are neither in the deck nor in the supply.')
    if any(each.actions for each in modifiers):
        yield msg(
            "A change applies only to an action that the card or its seat has. At 0 the action is lost, "
            "and Scout and Navigate stop at 4."
        )
    if any(each.halt for each in modifiers):
        yield msg("A counter that starts its move on a tile where it must stop may leave it.")
    if any(each.closed for each in modifiers):
        yield msg("Range is still counted across a tile that cannot be entered.")
