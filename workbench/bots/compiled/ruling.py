"""What a veteran notices about special rules. As in `features`, none of it says what is good."""

from typing import Final, final

from mypy_extensions import i64

from workbench.bots.compiled.situation import Situation, level_of, place_of
from workbench.bots.compiled.weights import FULL, Scales, joined
from workbench.engine import codes as c
from workbench.engine.events import is_ready
from workbench.engine.moves import card_of, verb_of
from workbench.engine.pieces import Card, Side, Tile, among
from workbench.engine.special import Event
from workbench.engine.state import State

MOST_WATCHED: Final = 6
"""The tracks and tokens that each move is crossed with."""


@final
class Ruling:
    """Each `of` method adds to `scales.total`."""

    def __init__(self, state: State, side: Side, scales: Scales, situation: Situation) -> None:
        self.state = state
        self.side = side
        self.scales = scales
        self.situation = situation
        special = state.special
        self.tracks = special.tracks[:MOST_WATCHED]
        self.tokens = special.tokens[:MOST_WATCHED]
        self.on_entering = [event for event in special.by_trigger[c.ON_ENTERING] if event.side is side]
        self.on_action = [event for event in special.by_trigger[c.ON_ACTION] if event.side is side]
        self.on_use = [event for event in special.by_trigger[c.ON_USE] if event.side is side]

    def has_sequel(self, move: i64) -> bool:
        """Whether an action would bring up an event."""
        for event in self.on_action:
            if _follows(event, self.side.cards[card_of(move)], verb_of(move)):
                return True
        return False

    def of_verb(self, card: Card, verb: i64, use: i64) -> None:
        scales = self.scales
        scales.add(150, use, self.situation.rules, 0)
        for track in self.tracks:
            scales.add(151, joined(self.side.tag, verb), track.tag, level_of(track))
        for token in self.tokens:
            if token.carrier is card:
                scales.add(152, joined(self.side.tag, verb), token.tag, 0)
        for event in self.on_action:
            if _follows(event, card, verb):
                self._of_bringing_up(event, card)

    def of_journey(self, card: Card, tile: Tile, going: i64) -> None:
        scales, mover, rules = self.scales, card.mover(), self.situation.rules
        scales.add(153, going, rules, 0)
        scales.add(154, self.side.tag, tile.tag, rules)
        for event in self.on_entering:
            if among(tile, event.tiles) and event.names(mover) and is_ready(event):
                self._of_bringing_up(event, card)
        for event in self.on_use:
            if among(tile, event.tiles) and event.names(card) and is_ready(event):
                scales.add(155, event.tag, card.tag, i64(among(card.tile, event.tiles)))
        for token in self.tokens:
            if token.carrier is card:
                scales.add(156, token.tag, self.side.tag, tile.tag)
            elif token.status != c.RECOVERED:
                place = token.place()
                nearer = self.state.range_between(place, mover.tile) - self.state.range_between(place, tile)
                scales.add_some(max(-2, min(2, nearer)) * FULL, 157, token.tag, mover.tag, token.side + 1)

    def of_choice(self, card: Card, verb: i64, index: i64, clock: i64) -> i64:
        """Of playing a card for an event, or picking a token up. Returns a number that stands for doing so."""
        special, scales = self.state.special, self.scales
        tag = special.fired[index].tag if verb == c.USE else special.tokens[index].tag
        choice = joined(tag, self.side.tag)
        scales.add_some(2 * FULL, 158, choice, 0, 0)
        scales.add(159, choice, card.tag, place_of(card))
        scales.add(160, choice, clock, 0)
        scales.add(161, choice, self.situation.progress, self.situation.rules)
        return choice

    def _of_bringing_up(self, event: Event, card: Card) -> None:
        scales, happening = self.scales, joined(event.tag, self.side.tag)
        scales.add_some(2 * FULL, 162, happening, 0, 0)
        scales.add(163, happening, card.mover().tag, card.in_use())
        scales.add(164, happening, self.situation.rules, 0)
        scales.add(165, happening, self.situation.progress, 0)
        for track in self.tracks:
            scales.add(166, happening, track.tag, level_of(track))


def _follows(event: Event, card: Card, verb: i64) -> bool:
    return int(verb) in event.verbs and event.names(card) and is_ready(event)
