"""The veteran: the tactician's ratings, corrected by what it has learnt of one scenario.

It chooses a way to win for the game, then at each decision a card, then a play of that card.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from workbench.bots.compiled.arithmetic import ONE, mix
from workbench.bots.compiled.choices import Choices
from workbench.bots.compiled.features import Features
from workbench.bots.compiled.habits import FOCUS, Habits, habit
from workbench.bots.compiled.player import Player
from workbench.bots.compiled.tactician import Tactician
from workbench.bots.compiled.weights import Knowledge
from workbench.engine import codes as c
from workbench.engine import legal
from workbench.engine.movement import first_step
from workbench.engine.moves import STEP_BITS, STEP_MASK, Moves, card_of, first_of, kind_of, pack, verb_of
from workbench.engine.pieces import Card, among
from workbench.engine.state import State
from workbench.engine.verbs import shot_of

LOWEST: Final = -(1 << 60)
# Before any practice, in log odds.
USUAL_MOVE: Final = 110_000
USUAL_CARD: Final = 2 * ONE
RATING: Final = 600
"""For each point by which the tactician rates a move below its own choice, up to the next."""
FAR_BEHIND: Final = 250
BID_SHARPNESS: Final = 3


def costs_nothing(move: i64) -> bool:
    """Leaving a card unplayed that could do this would be silly, however little it matters to the result."""
    return shot_of(move) is not None or verb_of(move) in (c.CONTROL, c.RALLY, c.RECON, c.CONCEAL)


@final
class VeteranPlayer(Player):
    """It makes its best move, unless it is `practising`: then it draws lots, and marks what led to the outcome.

    It always draws lots among bids that are close, or the enemy could learn to read it.
    """

    def __init__(self, state: State, side: i64, knowledge: Knowledge, habits: Habits | None) -> None:
        super().__init__(state, side)
        self.tactician = Tactician(state, side)
        self.features = Features(state, self.side, knowledge)
        self.scales = self.features.scales
        self.habits = habits
        self.practising = False
        self.moves = Moves()
        self.choices = Choices()
        self.usual: i64 = 0  # the tactician's move among the choices
        self.luck: i64 = 0
        self.focused = False
        self.passed: list[Card] = []  # left in the hand, for this decision

    def know(self, knowledge: Knowledge) -> None:
        self.scales.use(knowledge.judgement)
        self.features.critic.scales.use(knowledge.critic)

    def begin(self, seed: i64) -> None:
        super().begin(seed)
        self.tactician.begin(seed)
        self.features.situation.forget()
        self.features.mood = self.seed if self.practising else i64(0)
        self.scales.count = 0
        self.focused = False
        if self.habits is not None:
            self.habits.begin()

    def adopt(self, other: VeteranPlayer) -> None:
        """Take on another's leanings for this game."""
        self.tactician.orders.forecast.begin(other.tactician.orders.forecast.seed)
        self._set_focus(other.features.focus)

    def choose(self, luck: i64) -> i64:
        winning = self.tactician.finisher.winning_move()
        if winning != c.NONE:
            return winning
        self.look(luck)
        if self.state.phase != c.PLAYING:
            self.weigh(legal.offer(self.state))
            return self._pick_move()
        if len(self.passed) > 0:
            self.passed = []
        while (card := self._pick_card()) is not None:
            self.weigh_plays(card)
            move = self._pick_move()
            if verb_of(move) != c.END:
                return move
            self.passed.append(card)
        return c.END

    def look(self, luck: i64) -> None:
        """Take in the position, before weighing moves."""
        self.luck = luck
        if not self.focused:
            self.pick_focus()
        self.tactician.look(luck)
        self.features.update(self.tactician.orders.forecast.time, self.tactician.orders.enemy_forecast.time)

    def _pick(self) -> i64:
        if not self.practising:
            return self.choices.best().move
        self.luck = mix(self.luck, 1)
        move = self.choices.draw(self.luck, 1).move
        self.choices.pool_slight_shares(self.luck)
        return move

    def pick_focus(self) -> None:
        """The way to win that the tactician's plans are to favour, counted from 1. With 0, the nearest."""
        state, choices, scales = self.state, self.choices, self.scales
        ways: i64 = len(state.victory[self.side.index]) + i64(state.at_limit in (self.side.index, c.MORE_POINTS))
        choices.count = 0
        for focus in range(ways + 1 if ways > 1 else i64(1)):
            scales.total = ONE * i64(focus == 0)
            self.features.of_focus(focus)
            choices.offer(focus).score = scales.total
        chosen = self._pick()
        if self.features.roaming:
            chosen = mix(self.luck, 2) % choices.count
        elif self.practising:
            for focus in range(choices.count):
                scales.share = choices.options[focus].share
                self.features.of_focus(focus)
            scales.share = 0
        if chosen and self.habits is not None and not self.habits.may_show([habit(FOCUS, c.NONE, chosen - 1)]):
            chosen = 0
        self._set_focus(chosen)

    def _set_focus(self, focus: i64) -> None:
        self.tactician.orders.forecast.focus, self.features.focus, self.focused = focus - 1, focus, True

    def _pick_card(self) -> Card | None:
        cards, choices, scales = self.side.cards, self.choices, self.scales
        choices.count = 0
        first: i64 = 0
        highest: i64 = LOWEST
        for agent in self.tactician.own.agents:
            card = agent.card
            if card.hand and card.piece and not among(card, self.passed):
                choices.offer(card.piece)
                precedence = self.tactician.precedence(agent)
                if precedence > highest:
                    first, highest = card.piece, precedence
        if choices.count <= 1:
            return cards[first] if first else None
        for index in range(choices.count):
            option = choices.options[index]
            scales.total = USUAL_CARD * i64(option.move == first)
            self.features.of_order(cards[option.move])
            option.score = scales.total
        chosen = self._pick()
        if self.practising:
            for index in range(choices.count):
                scales.share = choices.options[index].share
                if scales.share:
                    self.features.of_order(cards[choices.options[index].move])
            scales.share = 0
        return cards[chosen]

    def weigh_plays(self, card: Card) -> None:
        """Among them, END stands for leaving the card in the hand for now."""
        moves = self.moves
        moves.count = 0
        moves.append(pack(c.END, card.piece, 0, 0))
        legal.add_plays(self.state, self.side, card, moves)
        self.weigh(moves)

    def weigh(self, moves: Moves) -> None:
        """Make these the choices, each with its score."""
        choices, scales, features = self.choices, self.scales, self.features
        choices.count = 0
        may_pass = True
        for index in range(moves.count):
            move = moves.at(index)
            if may_pass and costs_nothing(move):
                may_pass = self.tactician.watched and self.features.ruling.has_sequel(move)
        for index in range(moves.count):
            move = moves.at(index)
            if may_pass if verb_of(move) in (c.END, c.DONE) else not self._is_detour(move):
                choices.offer(move)
        if choices.count == 1:
            return
        self._rate()
        kind: i64 = c.NONE
        shared: i64 = 0
        for index in range(choices.count):
            option = choices.options[index]
            move = option.move
            card = self.side.cards[card_of(move)]
            if kind_of(move) != kind:
                kind, scales.total = kind_of(move), 0
                features.of_verb(card, verb_of(move), verb_of(self.usual))
                shared = scales.total
            prior = i64(USUAL_MOVE) if move == self.usual else -RATING * min(FAR_BEHIND, option.behind)
            scales.total = shared + prior
            features.of_move(card, move, option.behind)
            option.score = scales.total

    def _is_detour(self, move: i64) -> bool:
        """Whether a route scouts nothing on its way to a tile that one step reaches."""
        if verb_of(move) not in (c.SCOUT, c.NAVIGATE) or first_of(move) <= STEP_MASK:
            return False
        route = first_of(move)
        start = tile = self.side.cards[card_of(move)].tile
        while route:
            if tile is not start and not tile.scouted & self.side.bit:
                return False
            tile, route = first_step(tile, route), route >> STEP_BITS
        return self.state.range_between(start, tile) == 1

    def _rate(self) -> None:
        choices, tactician = self.choices, self.tactician
        highest: i64 = LOWEST
        for index in range(choices.count):
            option = choices.options[index]
            rating = tactician.rate(option.move)
            if rating > 0:
                rating += 1 + tactician.tie_break(option.move)
            elif verb_of(option.move) in (c.END, c.DONE):
                rating += 1
            option.behind = rating
            if rating > highest:
                self.usual, highest = option.move, rating
        for index in range(choices.count):
            option = choices.options[index]
            option.behind = i64(c.NONE) if option.move == self.usual else highest - option.behind

    def _pick_move(self) -> i64:
        choices, habits = self.choices, self.habits
        if choices.count == 1:
            return choices.options[0].move
        if self.practising:
            move = self._pick()
            self._mark()
            return move
        option = choices.draw(mix(self.luck, 1), BID_SHARPNESS) if self.state.phase == c.BIDDING else choices.best()
        while habits is not None and not habits.may_show(habits.between(option.move, self.usual)):
            option.score = LOWEST
            option = choices.best()
        return option.move

    def _mark(self) -> None:
        """The gradient of the log of the drawn move's chance."""
        choices, scales, features = self.choices, self.scales, self.features
        shared: i64 = 0
        for index in range(choices.count):
            option = choices.options[index]
            move = option.move
            card = self.side.cards[card_of(move)]
            if option.share:
                scales.share = option.share
                shared += option.share
                features.of_move(card, move, option.behind)
            if index + 1 == choices.count or kind_of(choices.options[index + 1].move) != kind_of(move):
                if max(shared, -shared) > 16:  # or it is only rounding
                    scales.share = shared
                    features.of_verb(card, verb_of(move), verb_of(self.usual))
                shared = 0
        scales.share = 0
