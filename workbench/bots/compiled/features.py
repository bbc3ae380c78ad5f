"""What a veteran notices about a move. It is all read off the engine, and none of it says what is good."""

from typing import Final, final

from mypy_extensions import i64

from workbench.bots.compiled.arithmetic import ONE, mix
from workbench.bots.compiled.critic import Critic
from workbench.bots.compiled.ruling import Ruling
from workbench.bots.compiled.situation import Situation, place_of
from workbench.bots.compiled.troops import odds_of
from workbench.bots.compiled.weights import FULL, Knowledge, Scales, joined
from workbench.engine import codes as c
from workbench.engine import combat
from workbench.engine.movement import first_step
from workbench.engine.moves import FIRST_STRUCTURE, STEP_BITS, first_of, second_of, verb_of
from workbench.engine.pieces import Card, Counter, Side, Tile
from workbench.engine.state import State
from workbench.engine.verbs import shot_of

FORESIGHT: Final = 12_000
"""How far the critic's opinion of a move counts, until practice says otherwise."""
VERB_MOOD: Final = ONE // 2
TILE_MOOD: Final = ONE // 3
TARGET_MOOD: Final = ONE // 2
"""In practice, the most that a game's mood adds to a card's verb, a counter's destination, and a shot's target."""


@final
class Features:
    """Each `of` method adds to `scales.total`."""

    def __init__(self, state: State, side: Side, knowledge: Knowledge) -> None:
        self.state = state
        self.side = side
        self.enemy = state.enemy(side)
        self.scales = Scales(knowledge.judgement)
        self.situation = Situation(state)
        self.critic = Critic(state, knowledge.critic, self.situation)
        self.ruled = state.special.in_use
        self.ruling = Ruling(state, side, self.scales, self.situation)
        self.mood: i64 = 0  # a seed for leanings that last a whole game, so that plans of several moves get tried
        self.roaming = False  # whether it has a way to win by lot, and a stronger mood
        self.focus: i64 = 0
        self.own_time: i64 = 0  # to the nearest win of each side, as the tactician reckons it
        self.enemy_time: i64 = 0
        self.clock: i64 = 0

    def update(self, own_time: i64, enemy_time: i64) -> None:
        state = self.state
        self.situation.update()
        self.own_time, self.enemy_time = min(5, own_time >> 5), min(5, enemy_time >> 5)
        left = state.round_limit - state.round
        self.clock = 20 + left if left < 3 else min(9, state.round if state.round < 4 else 2 + (state.round >> 1))

    def of_focus(self, focus: i64) -> None:
        self.scales.add_some(4 * FULL, 70, self.side.tag, focus, 0)

    def of_order(self, card: Card) -> None:
        """Of playing this card before the others."""
        scales, tag = self.scales, card.tag
        scales.add(1, tag, 0, 0)
        scales.add(2, tag, place_of(card), 0)
        scales.add(3, tag, self.situation.progress, 0)
        for other in self.side.cards:
            if other.hand and other is not card:
                scales.add(4, tag, other.tag, i64(other.tile is card.tile))
            elif other.played:
                scales.add(5, tag, other.tag, 0)

    def of_verb(self, card: Card, verb: i64, usual_verb: i64) -> None:
        """What all the moves of one card with one verb share."""
        state, side, scales, situation = self.state, self.side, self.scales, self.situation
        if verb == c.TAKE:
            verb = 64 + state.pending_verb
        use, place = joined(card.tag, verb), place_of(card)
        self._lean(use, VERB_MOOD)
        scales.add(10, side.tag, verb, 0)
        scales.add(11, use, usual_verb, 0)
        scales.add(12, use, place, 0)
        scales.add(13, use, self.clock, 0)
        scales.add(14, use, card.in_use(), card.hand)
        scales.add(15, use, situation.progress, 0)
        scales.add(16, use, self.own_time, 0)
        scales.add(17, use, self.enemy_time, 0)
        scales.add(18, use, place, situation.board)
        scales.add(19, use, i64(state.second_turn if state.phase != c.BIDDING else state.holder == side.index), 0)
        scales.add(20, use, min(5, side.fog.in_use() >> 1), side.fog.hand)
        scales.add(21, joined(side.tag, verb), self.clock, self.enemy_time)
        scales.add(22, use, card.status, self.focus)
        if self.ruled:
            self.ruling.of_verb(card, verb, use)
        for other in side.cards:
            if other.hand and other is not card:
                scales.add(23, use, other.tag, 0)
                if verb == c.BID:
                    scales.add(24, use, other.tag, place_of(other) ^ situation.board)

    def of_move(self, card: Card, move: i64, behind: i64) -> None:
        """`behind` is how much lower the tactician rates it than its own choice, or NONE if it is that choice."""
        scales, verb, first = self.scales, verb_of(move), first_of(move)
        use = joined(card.tag, verb)
        scales.add(30, use, i64(behind == c.NONE), 0)
        scales.add(31, self.side.tag, verb, min(15, behind >> 5) + 1)
        if verb in (c.SCOUT, c.NAVIGATE):
            self._of_journey(card, self._of_route(card, use, first))
        elif verb in (c.MOVE, c.STALK, c.DRIVE):
            self._of_journey(card, self.state.tiles[first])
        elif verb == c.MANEUVER:
            other = self.side.cards[second_of(move)]
            scales.add(32, use, other.tag, other.hand)
            self._of_journey(other, self.state.tiles[first])
        elif (shot := shot_of(move)) is not None:
            self._of_shot(shot, move, use)
        elif verb in (c.BOARD, c.REPAIR):
            vehicle = self.side.vehicles[first]
            seat = joined(vehicle.tag, second_of(move))
            scales.add(33, use, seat, vehicle.damage)
            scales.add(34, use, seat, place_of(card))
        elif verb == c.BID:
            self._of_bid(card)
        elif verb in (c.HUNKER, c.ASSIGN):
            self._of_copies(card, max(0, card.in_use() - 1))
        elif verb == c.TAKE and self.state.pending_verb == c.BOLSTER:
            self._of_copies(card, card.in_use() + 1)
        elif verb == c.PLACE:
            self._of_site(self.side.counter(second_of(move)), self.state.tiles[first])
        elif verb == c.ENTER and first:
            self._of_site(card, self.state.tiles[first - 1])
        elif verb in (c.USE, c.PICKUP):
            self._lean(self.ruling.of_choice(card, verb, first, self.clock), VERB_MOOD)
        elif first:
            scales.add(35, use, first, second_of(move))

    def _of_site(self, counter: Counter, tile: Tile) -> None:
        """Of starting or arriving there."""
        scales, site = self.scales, joined(counter.tag, tile.tag)
        self._lean(site, TARGET_MOOD)
        scales.add_some(2 * FULL, 36, site, 0, 0)
        scales.add(37, site, self.situation.board, self.focus)
        for side in self.state.sides:
            for other in side.soldiers:
                if other.on_board():
                    scales.add(38, site, other.tag, other.tile.tag)

    def _lean(self, key: i64, most: i64) -> None:
        if self.mood:
            most *= 1 + 2 * i64(self.roaming)
            self.scales.total += ((mix(self.mood, key) & 0xFFFF) - 0x8000) * most >> 15

    def _instead(self) -> None:
        """What the critic has weighed so far is given up, for what it weighs next."""
        self.critic.scales.total = -self.critic.scales.total

    def _heed_critic(self, kind: i64) -> None:
        worth = self.critic.scales.total
        self.critic.scales.total = 0
        amount = max(-4 * FULL, min(4 * FULL, (-worth if self.side.index else worth) >> 6))
        self.scales.total += amount * FORESIGHT >> 8
        self.scales.add_some(amount, 71, self.side.tag, kind, 0)

    def _of_copies(self, card: Card, copies: i64) -> None:
        self.critic.weigh_copies(card, card.in_use())
        self._instead()
        self.critic.weigh_copies(card, copies)
        self._heed_critic(c.HUNKER)

    def _of_bid(self, card: Card) -> None:
        """What losing the card means, and what going first does, by the share of the enemy's cards that it beats."""
        side, scales, board = self.side, self.scales, self.situation.board
        self.critic.weigh_held(card, card.hand)
        self._instead()
        self.critic.weigh_held(card, card.hand - 1)
        self._heed_critic(c.BID)
        beaten: i64 = 0
        size: i64 = 0
        for other in self.enemy.cards:
            copies = other.in_use() * (1 if other.piece else 3)  # Fog is the likeliest bid
            size += copies
            if other.initiative < card.initiative + i64(self.state.holder == side.index):
                beaten += copies
        first = 2 * FULL * beaten // max(1, size) - FULL
        scales.add_some(first, 80, side.tag, self.clock, 0)
        scales.add_some(first, 81, side.tag, self.own_time, self.enemy_time)
        scales.add_some(first, 82, side.tag, self.situation.progress, 0)
        for own in side.cards:
            if own.hand > i64(own is card):
                scales.add_some(first, 83, own.tag, own.in_use(), own.status)
                scales.add_some(first, 84, own.tag, place_of(own), board)
        for other in self.enemy.soldiers:
            if other.on_board():
                scales.add_some(first, 85, other.tag, place_of(other), board)
                scales.add_some(first, 86, other.tag, other.in_use(), other.status)

    def _of_route(self, card: Card, use: i64, route: i64) -> Tile:
        side, scales, tile = self.side, self.scales, card.tile
        fresh: i64 = 0
        while route:
            tile, route = first_step(tile, route), route >> STEP_BITS
            if not tile.scouted & side.bit:
                fresh += 1
                scales.add(40, side.tag, tile.tag, 0)
                scales.add(41, side.tag, tile.tag, self.situation.board)
        scales.add(42, use, fresh, i64(side.fog.supply > 0))
        return tile

    def _of_journey(self, card: Card, tile: Tile) -> None:
        state, scales, mover = self.state, self.scales, card.mover()
        going = joined(mover.tag, tile.tag)
        self._lean(going, TILE_MOOD)
        if card.seat is None:
            self.critic.weigh_place(card, card.tile.tag)
            self._instead()
            self.critic.weigh_place(card, tile.tag)
            self._heed_critic(c.MOVE)
        scales.add(43, going, 0, 0)
        scales.add(44, going, mover.tile.tag, 0)
        scales.add(45, going, self.situation.board, 0)
        scales.add(46, self.side.tag, tile.tag, 0)
        scales.add(47, mover.tag, tile.cover - mover.tile.cover & 255, 0)
        scales.add(48, going, self.clock, 0)
        scales.add(49, going, self.focus, self.situation.progress)
        scales.add(50, going, card.in_use(), card.hand)
        if self.ruled:
            self.ruling.of_journey(card, tile, going)
        for soldier in self.enemy.soldiers:
            if soldier.on_board():
                before, after = state.range_between(soldier.tile, mover.tile), state.range_between(soldier.tile, tile)
                if after != before:
                    scales.add(51, joined(mover.tag, soldier.tag), min(6, after) + 1, i64(after < before))

    def _of_shot(self, shot: combat.Shot, move: i64, use: i64) -> None:
        state, scales, verb = self.state, self.scales, verb_of(move)
        percent, target = odds_of(state, self.side, shot, move), self.critic.target_of(self.enemy, verb, first_of(move))
        aim, wear, place = target
        odds = percent * 2 * FULL // 100
        self._lean(aim, TARGET_MOOD)
        self.critic.weigh_hit(target, percent)
        self._heed_critic(c.ATTACK)
        scales.add(60, use, percent, 0)
        scales.add_some(odds, 61, self.side.tag, verb, 0)
        scales.add(63, use, aim, wear if first_of(move) >= FIRST_STRUCTURE else i64(0))
        scales.add_some(odds, 64, aim, 0, 0)
        scales.add_some(odds, 65, aim, wear, 0)
        scales.add_some(odds, 66, aim, place, 0)
        scales.add_some(odds, 67, aim, i64(state.second_turn), self.enemy_time)
        scales.add_some(odds, 68, aim, self.situation.progress, 0)
        scales.add_some(odds, 69, aim, self.clock, 0)
