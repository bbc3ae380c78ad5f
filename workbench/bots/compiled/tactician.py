"""The tactician: it rates each move by its orders, and makes the best."""

from typing import Final, cast, final

from mypy_extensions import i64

from workbench.bots.compiled import actions, decks, siting, style
from workbench.bots.compiled.errands import WALK_IN, is_deed
from workbench.bots.compiled.finishing import Finisher
from workbench.bots.compiled.marching import Marching
from workbench.bots.compiled.orders import Orders
from workbench.bots.compiled.player import Player
from workbench.bots.compiled.style import ROUND, STEP
from workbench.bots.compiled.troops import Agent
from workbench.engine import codes as c
from workbench.engine import events, legal, tokens
from workbench.engine.combat import Shot
from workbench.engine.fleeing import FLEE
from workbench.engine.moves import Moves, card_of, first_of, pack, second_of, verb_of
from workbench.engine.pieces import Action, VehicleSeat
from workbench.engine.state import State
from workbench.engine.support import Taking

SOONER: Final = 100 * STEP
HIGHEST: Final = 100_000_000


@final
class Tactician(Player):
    def __init__(self, state: State, side: i64) -> None:
        super().__init__(state, side)
        self.finisher = Finisher(state, side)
        self.orders = Orders(state, state.sides[side])
        self.own = self.orders.own
        self.marching = Marching(self.orders)
        self.has_special_plays = len(state.special.tokens) + len(self.orders.prospects.on_use) > 0
        self.watched = len(self.orders.prospects.on_action) > 0  # whether an action can bring anything up
        self.luck: i64 = 0
        self.moves = Moves()  # used as a stack, since rating one move may list others
        self.turn: i64 = c.NONE
        self.tempo: i64 = 0
        self.tempo_at: i64 = 0
        # The best move that the last call of a `_best` method found.
        self.move: i64 = c.NONE

    def begin(self, seed: i64) -> None:
        super().begin(seed)
        self.orders.begin(self.seed)
        self.turn = c.NONE

    def look(self, luck: i64) -> None:
        """Take in the position, before rating moves."""
        self.luck = luck
        marching = self.marching
        marching.moment += 1
        turn = 4 * self.state.round + i64(self.state.phase != c.BIDDING)
        if turn != self.turn:
            self.turn = turn
            marching.turn += 1
        if self.orders.update():
            marching.brief_guide()
            guide = self.own.guide
            self.orders.value_cards(guide.urge if guide is not None and marching.is_guiding(guide) else i64(0))

    def tie_break(self, move: i64) -> i64:
        """A little chance, to choose among moves that are about as good."""
        key = verb_of(move) ^ card_of(move) << 5 ^ first_of(move) << 13 ^ second_of(move) << 27
        return ((key ^ key >> 13 ^ self.luck) & 0xFFFFFF) * 0x9E3779B1 >> 24 & 7

    def choose(self, luck: i64) -> i64:
        winning = self.finisher.winning_move()
        if winning != c.NONE:
            return winning
        self.look(luck)
        phase = self.state.phase
        if phase == c.PLAYING:
            return self._next_play()
        if phase == c.FOLLOWING:
            agent = self.own.agents[self.state.pending_piece]
            return self.move if self._best_action(agent, 0) > 0 else i64(c.DONE)
        moves = legal.offer(self.state)
        best = moves.at(0)
        if moves.count > 1:
            highest: i64 = -HIGHEST
            for index in range(moves.count):
                move = moves.at(index)
                score = self.rate(move) + self.tie_break(move)
                if score > highest:
                    best, highest = move, score
        return best

    def _next_play(self) -> i64:
        """The best play of the first card, in their order of play, that has one worth making."""
        ceiling: i64 = HIGHEST
        while True:
            first: Agent | None = None
            highest: i64 = -1
            for agent in self.own.agents:
                if agent.card.hand and agent.card.piece:
                    precedence = self.precedence(agent)
                    if highest < precedence < ceiling:
                        first, highest = agent, precedence
            if first is None:
                return c.END
            if self._best_play(first) > 0:
                return self.move
            ceiling = highest

    def precedence(self, agent: Agent) -> i64:
        """Drawing comes first, then acting on the spot, then opening the way. Inspire waits for cards to take back."""
        card = agent.card
        stage: i64 = 2
        if card.inspires:
            stage = 0
        elif agent.commands or (agent.recons and self.side.fog.hand):
            stage = 5
        elif is_deed(agent.task) and agent.post is card.tile:
            stage = 4
        elif agent.scouts or agent.drives:
            stage = 3
        elif agent.task == c.FLEE:
            stage = 1
        return (stage * SOONER + min(agent.worth, SOONER - 1)) << 8 | card.piece

    def _best_play(self, agent: Agent) -> i64:
        card, moves = agent.card, self.moves
        best, highest = pack(c.HUNKER, card.piece, 0, 0), decks.rate_hunker(self.orders, agent)
        if card.status in (c.READY, c.COUNTERLESS) and not card.banned:
            score = self._best_action(agent, max(0, highest))
            if score > highest and self.move != c.NONE:
                best, highest = self.move, score
        start = moves.count
        legal.add_preludes(self.side, card, moves)
        for index in range(start, moves.count):
            move = moves.at(index)
            score = self.rate(move) if self._is_worth_trying(agent, move, best) else i64(0)
            if score > highest:
                best, highest = move, score
        moves.count = start
        self.move = best
        return highest

    def _is_worth_trying(self, agent: Agent, move: i64, best: i64) -> bool:
        """Rules out the changes of seat that plainly bring nothing, since trying one is slow."""
        seat = agent.card.seat
        if seat is None or verb_of(move) == c.RALLY:
            return True
        if verb_of(move) == c.DISMOUNT and agent.task == WALK_IN:
            return True
        if verb_of(move) == c.DISMOUNT:
            return verb_of(best) not in (c.DRIVE, c.NAVIGATE, c.CONTROL, c.DEMOLISH) or agent is self.own.guide
        return first_of(move) != seat.vehicle.index or len(seat.vehicle.seats[second_of(move)].actions) > 0

    def _best_action(self, agent: Agent, highest: i64) -> i64:
        """The score of his best action, or `highest` if none beats it. Journeys, the slowest to rate, come last."""
        card = agent.card
        if FLEE.is_open_to(self.state, self.side, card):
            if actions.rate_flight(self.marching, agent) > highest:
                self.move = pack(c.FLEE, card.piece, 0, 0)
                return actions.FLEEING
        best: i64 = c.NONE
        if self.has_special_plays:
            highest = self._best_special(agent, highest)
            best = self.move
        for action in card.actions:
            if not action.rule.travels:
                score = self._best_use(agent, action, highest)
                if score > highest:
                    best, highest = self.move, score
        ready = False
        for action in card.actions:
            if action.rule.travels:
                if not ready:
                    self.marching.set_out(agent)
                    ready = True
                if self.marching.ceiling(action) > highest:
                    score = self._best_use(agent, action, highest)
                    if score > highest:
                        best, highest = self.move, score
        self.move = best
        return highest

    def _best_special(self, agent: Agent, highest: i64) -> i64:
        """Of picking a token up, or playing his card for an event."""
        moves = self.moves
        start = moves.count
        best: i64 = c.NONE
        tokens.PICKUP.offer(self.state, self.side, agent.card, moves)
        events.USE.offer(self.state, self.side, agent.card, moves)
        for index in range(start, moves.count):
            score = self.rate(moves.at(index))
            if score > highest:
                best, highest = moves.at(index), score
        moves.count = start
        self.move = best
        return highest

    def _best_use(self, agent: Agent, action: Action, highest: i64) -> i64:
        moves = self.moves
        start = moves.count
        best: i64 = c.NONE
        action.rule.offer(self.state, self.side, agent.card, action, moves)
        for index in range(start, moves.count):
            move = moves.at(index)
            score = self._rate_action(agent, action, move)
            if score > 0:
                score += self.tie_break(move)
                if score > highest:
                    best, highest = move, score
        moves.count = start
        self.move = best
        return highest

    def rate(self, move: i64) -> i64:
        """The score of any legal move. Doing nothing scores 0."""
        verb = verb_of(move)
        agent = self.own.agents[card_of(move)]
        if verb == c.BID:
            return self._rate_bid(agent)
        if verb == c.TAKE:
            return (
                decks.rate_take(self.orders, agent)
                if self.state.pending_verb == c.BOLSTER
                else self._best_replay(agent)
            )
        if verb == c.BOARD:
            return self._rate_seating(agent, self.side.vehicles[first_of(move)].seats[second_of(move)])
        if verb == c.DISMOUNT:
            return self._rate_seating(agent, None)
        if verb == c.HUNKER:
            return decks.rate_hunker(self.orders, agent)
        if verb == c.FLEE:
            return actions.rate_flight(self.marching, agent)
        if verb == c.ASSIGN:
            return decks.rate_assigning(self.orders, agent)
        if verb == c.ENTER and first_of(move):
            regret = siting.regret(self.marching, agent, self.state.tiles[first_of(move) - 1])
            return (agent.worth + STEP // 2) * STEP // (STEP + regret) + 8 * i64(regret == 0)
        if verb in (c.RALLY, c.ENTER):
            return agent.worth + STEP // 2
        if verb == c.PLACE:
            return 4 * STEP - siting.regret(
                self.marching, self.own.piece(second_of(move)), self.state.tiles[first_of(move)]
            )
        if verb == c.USE:
            return self.orders.prospects.of_use(agent, first_of(move))
        if verb == c.PICKUP:
            score = actions.rate_pickup(self.orders, agent, self.state.special.tokens[first_of(move)])
            return actions.with_sequel(self.orders, agent, move, score)
        if verb in (c.DONE, c.END):
            return 0
        action = agent.card.action(verb)
        if action.rule.travels:
            self.marching.set_out(agent)
        return self._rate_action(agent, action, move)

    def _rate_action(self, agent: Agent, action: Action, move: i64) -> i64:
        score = self._rate_printed(agent, action, move)
        return actions.with_sequel(self.orders, agent, move, score) if self.watched else score

    def _rate_printed(self, agent: Agent, action: Action, move: i64) -> i64:
        rule, verb, first = action.rule, action.verb, first_of(move)
        if verb in (c.SCOUT, c.NAVIGATE):
            return self.marching.rate_route(first)
        if verb in (c.MOVE, c.STALK, c.DRIVE, c.MANEUVER):
            if verb == c.MANEUVER:
                self.marching.set_out(self.own.agents[second_of(move)])
            return self.marching.rate_tile(self.state.tiles[first])
        if isinstance(rule, Shot):
            return actions.rate_shot(self.orders, agent, rule, action.value, first)
        if verb == c.CONTROL:
            return actions.rate_control(self.orders, agent)
        if verb == c.COMMAND:
            return first * (self.orders.average * style.DRAW // 100 + 8)
        if verb == c.RECON:
            return self.orders.average + style.RECON
        if verb == c.CONCEAL:
            return style.CONCEAL
        if verb == c.REPAIR:
            rig = self.own.rigs[first]
            if agent.task == c.REPAIR:
                return 3 * agent.urge
            return rig.bounty // 4 + STEP * i64(rig.vehicle.immobilised() and rig.speed > 0)
        if verb in (c.BOLSTER, c.INSPIRE):
            return self._rate_taking(cast(Taking, rule), action)
        raise NotImplementedError(f"The tactician has no rating for {rule.name}.")

    def _rate_seating(self, agent: Agent, seat: VehicleSeat | None) -> i64:
        """He tries the seat, to see what he could do from it."""
        card, marching = agent.card, self.marching
        old = card.seat
        stays = old is not None and seat is not None and old.vehicle is seat.vehicle
        before = i64(0) if stays else marching.rate_seat(agent, old)
        card.sit(seat)
        score = (i64(0) if stays else marching.rate_seat(agent, seat)) - before + self._best_action(agent, 0) - 9
        card.sit(old)
        return score

    def _rate_taking(self, rule: Taking, action: Action) -> i64:
        """A Bolster or an Inspire: its best card, and half as much again for each that it may take after."""
        highest: i64 = 0
        count: i64 = 0
        for other in self.own.agents:
            if rule.take_refusal(self.side, action, other.card) is None:
                bolsters = action.verb == c.BOLSTER
                score = (
                    decks.rate_take(self.orders, other) * style.BOLSTER // 100 if bolsters else self._best_replay(other)
                )
                if score > 0:
                    highest = max(highest, score)
                    count += rule.copies(other.card)
        return highest * (min(count, action.value) + 1) // 2

    def _best_replay(self, agent: Agent) -> i64:
        return self._best_action(agent, 0) if agent.card.status in (c.READY, c.COUNTERLESS) else i64(0)

    def _rate_bid(self, agent: Agent) -> i64:
        """What going first is worth, by the odds that this card brings it, less what the card would have done."""
        card, enemy = agent.card, self.orders.enemy
        # The enemy bids Fog when they hold one, and otherwise anything.
        foggy = min(85, 250 * enemy.agents[0].copies // max(4, enemy.size))
        odds = (100 - foggy) * min(8, max(0, card.initiative - 1)) // 8
        if card.initiative > self.side.fog.initiative or self.state.holder == self.side.index:
            odds += foggy
        score = odds * self._rate_going_first() // 100
        if card.piece:
            return score - self._rate_keeping(agent)
        for other in self.own.agents:
            if other.recons and other.card.hand >= card.hand and other.card.status != c.SUPPRESSED:
                return score - style.SPARE_FOG
        return score

    def _rate_going_first(self) -> i64:
        """It may settle a close race, and the cards in hand are the first that casualties take."""
        if self.tempo_at != self.marching.moment:
            self.tempo_at = self.marching.moment
            orders = self.orders
            self.tempo = style.TEMPO + style.RUSH * i64(
                min(orders.forecast.time, orders.enemy_forecast.time) <= 2 * ROUND
            )
            for agent in self.own.soldiers:
                card = agent.card
                if card.hand and card.on_board() and card.seat is None:
                    danger = min(150, self.marching.danger(agent, card.tile))
                    self.tempo += self._rate_keeping(agent) * danger * style.FIRST // 10_000
        return self.tempo

    def _rate_keeping(self, agent: Agent) -> i64:
        card = agent.card
        if agent.leads and not card.on_board():
            return max(self._best_play(agent), self.orders.average if card.inspires else i64(0))
        if card.status == c.WAITING and card.enters != c.ON_PLAY:
            return 0
        if (is_deed(agent.task) or agent.task == c.FLEE) and agent.post is card.tile:
            return agent.worth * style.THERE // 100
        return agent.worth
