"""A greedy bot: it acts on objectives, goes towards the nearest, and otherwise takes its best shot."""

from typing import final

from mypy_extensions import i64

from workbench.bots.compiled.player import Player, mix
from workbench.engine import codes as c
from workbench.engine.combat import defence_parts, lowest_hit
from workbench.engine.legal import legal_moves
from workbench.engine.movement import route_tiles
from workbench.engine.moves import FIRST_STRUCTURE, card_of, first_of, verb_of
from workbench.engine.pieces import Tile


@final
class Tactician(Player):
    def choose(self, luck: i64) -> i64:
        best: i64 = c.NONE
        top: i64 = -1000
        for move in legal_moves(self.state):
            score = self.rate(move) + (mix(luck, move) & 7)
            if score > top:
                best, top = move, score
        return best

    def distance(self, tile: Tile) -> i64:
        """To the nearest tile that could score."""
        state = self.state
        sites = [each.tile for each in state.structures if each.standing] + state.markers
        nearest: i64 = 99
        for site in sites:
            if site.controller != self.side.index and state.range_between(site, tile) != c.NONE:
                nearest = min(nearest, state.range_between(site, tile))
        return nearest

    def rate(self, move: i64) -> i64:
        verb, first, card = verb_of(move), first_of(move), self.side.cards[card_of(move)]
        if verb <= c.NAVIGATE and verb != c.MANEUVER:
            end = route_tiles(card.tile, first)[-1] if verb in (c.SCOUT, c.NAVIGATE) else self.state.tiles[first]
            return 60 * (self.distance(card.tile) - self.distance(end)) - 10
        if c.ATTACK <= verb <= c.DEMOLISH:
            base, cover, distance = defence_parts(self.state, self.side, card, verb, first)
            return (11 - lowest_hit(base + cover + distance)) * (60 if first >= FIRST_STRUCTURE else 15)
        if verb == c.CONTROL:
            return 200 if self.distance(card.tile) == 0 else -10
        if verb == c.BID:
            return -10 * card.initiative
        if verb in (c.HUNKER, c.BOARD, c.DISMOUNT, c.MANEUVER):
            return -10
        return 0 if verb >= c.DONE else 50 + first
