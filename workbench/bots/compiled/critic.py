"""How a veteran reckons the first side's chances in a position, and what a card, a tile or a hit adds to them."""

from typing import final

from mypy_extensions import i64

from workbench.bots.compiled.orders import Orders
from workbench.bots.compiled.situation import Situation, level_of, place_of, wear_of
from workbench.bots.compiled.weights import FULL, Scales, Weights, joined
from workbench.engine import codes as c
from workbench.engine.moves import FIRST_STRUCTURE
from workbench.engine.pieces import Card, Side
from workbench.engine.special import Event
from workbench.engine.state import State


@final
class Critic:
    """Each `weigh` method adds to `scales.total`, which is in log odds."""

    def __init__(self, state: State, weights: Weights, situation: Situation) -> None:
        self.state = state
        self.scales = Scales(weights)
        self.situation = situation

    def log_odds(self, orders: list[Orders], opposition: i64) -> i64:
        """It reads both hands and both sides' orders, so it is only for practice, and for games that are imagined.

        `opposition` tells games against the tactician apart.
        """
        state, scales, situation = self.state, self.scales, self.situation
        situation.update()
        progress, now = situation.progress, min(30, state.round)
        turn = 0 if state.phase == c.BIDDING else joined(state.sides[state.active].tag, i64(state.second_turn))
        left = min(8, state.round_limit - state.round)
        scales.total = 0
        scales.add(101, turn, progress, 0)
        scales.add(102, now, opposition, 0)
        scales.add(103, progress, left, 0)
        scales.add(104, situation.board, now >> 1, 0)
        scales.add(105, progress, opposition, 0)
        for side in state.sides:
            forecast = orders[side.index].forecast
            own, enemy = min(24, forecast.time >> 4), min(24, orders[side.index].enemy_forecast.time >> 4)
            scales.add(106, side.tag, own, 0)
            scales.add(107, side.tag, enemy, 0)
            scales.add(108, side.tag, own >> 1, left)
            scales.add(109, side.tag, forecast.focus + 1, opposition)
            self._weigh_side(side, min(4, state.round >> 1) if left > 2 else 8 + left)
        for tile in state.marked:
            scales.add(110, tile.tag, tile.scouted, tile.controller + 1)
        if state.special.in_use:
            self._weigh_rules(min(4, now >> 1), left)
        return scales.total

    def _weigh_rules(self, stage: i64, left: i64) -> None:
        state, scales, situation = self.state, self.scales, self.situation
        special, rules = state.special, situation.rules
        scales.add(130, rules, stage, 0)
        scales.add(131, rules, situation.progress, 0)
        for dial in special.fired:
            if dial.value:
                scales.add(132, dial.tag, min(4, dial.value), 0)
        for dial in special.tracks:
            scales.add(133, dial.tag, level_of(dial), rules)
            scales.add(134, dial.tag, level_of(dial), stage)
        for token in special.tokens:
            carrier = token.carrier
            scales.add(135, token.tag, token.place().tag, 4 * (token.side + 1) + token.status)
            if carrier is not None:
                scales.add(136, token.tag, carrier.tag, place_of(carrier))
                scales.add(137, token.tag, carrier.tag, carrier.in_use())
        if special.awards_points:
            first, second = state.sides[0].points & 255, state.sides[1].points & 255
            scales.add(138, first, second, 0)
            scales.add(139, first - second & 255, situation.board, 0)
            scales.add(140, first - second & 255, left, 0)

    def _weigh_side(self, side: Side, stage: i64) -> None:
        state, scales, situation = self.state, self.scales, self.situation
        for card in side.cards:
            tag, copies = card.tag, card.in_use()
            if card.status in (c.ELIMINATED, c.ESCAPED):
                scales.add(111, tag, card.status, situation.progress)
                continue
            held = card.hand - i64(side.bid == card.piece)
            self.weigh_copies(card, copies)
            self.weigh_held(card, held)
            scales.add(114, tag, min(2, card.deck), min(1, held))
            if card.on_board():
                place = place_of(card)
                self.weigh_place(card, place)
                scales.add(119, tag, place, stage)
                if state.phase != c.BIDDING:
                    turn = joined(tag, 4 * min(1, held) + 2 * i64(state.second_turn) + i64(state.active == side.index))
                    scales.add(123, turn, place, situation.board)
                    scales.add(124, turn, copies, card.status)
        for vehicle in side.vehicles:
            scales.add(120, vehicle.tag, vehicle.damage, vehicle.status)
            scales.add(121, joined(vehicle.tag, vehicle.damage), vehicle.tile.tag, situation.progress)

    def weigh_copies(self, card: Card, copies: i64) -> None:
        scales, stage = self.scales, min(4, self.state.round >> 1)
        scales.add(112, card.tag, copies, card.status)
        scales.add_some(min(16, copies) * (FULL >> 1), 113, card.tag, self.situation.progress, stage)

    def weigh_held(self, card: Card, held: i64) -> None:
        if held:
            self.scales.add(115, card.tag, held, card.status)
            if card.status == c.READY:
                self.scales.add(118, joined(card.tag, min(2, held)), place_of(card), self.situation.board)

    def weigh_place(self, card: Card, place: i64) -> None:
        scales = self.scales
        scales.add(116, card.tag, place, 0)
        scales.add(117, card.tag, place, self.situation.board)
        scales.add(122, card.tag, place, card.in_use())
        if self.state.special.in_use:
            scales.add(125, card.tag, place, self.situation.rules)

    def weigh_draw(self, card: Card, amount: i64) -> None:
        """Of drawing so many more copies than on average, out of FULL. It is no part of a position's odds."""
        self.scales.add_some(amount, 201, card.tag, card.status, 0)
        self.scales.add_some(amount, 202, card.tag, place_of(card), self.situation.board)

    def weigh_firing(self, event: Event, percent: i64) -> None:
        """Of so much more of an event's roll going well. It is no part of a position's odds."""
        amount = percent * 2 * FULL // 100
        self.scales.add_some(amount, 208, event.tag, event.side.tag, 0)
        self.scales.add_some(amount, 209, event.tag, event.side.tag, self.situation.progress)

    def target_of(self, enemy: Side, verb: i64, piece: i64) -> tuple[i64, i64, i64]:
        """What a shot is at, the state that it is in, and where."""
        if piece >= FIRST_STRUCTURE:
            return self.state.structures[piece - FIRST_STRUCTURE].tag, self.situation.board, 0
        target = enemy.counter(piece)
        return joined(target.tag, i64(verb == c.SUPPRESS)), wear_of(enemy, piece), target.tile.tag

    def weigh_hit(self, target: tuple[i64, i64, i64], percent: i64) -> None:
        """Of so much more of a hit. It is no part of a position's odds."""
        scales, progress, amount = self.scales, self.situation.progress, percent * 2 * FULL // 100
        aim, wear, place = target
        scales.add_some(amount, 203, aim, 0, 0)
        scales.add_some(amount, 204, aim, wear, 0)
        scales.add_some(amount, 205, aim, progress, 0)
        scales.add_some(amount, 206, aim, wear, progress)
        scales.add_some(amount, 207, aim, place, 0)
