"""Search: the veteran's likeliest moves, tried out in imagined games.

Each trial deals the enemy's hidden cards in a way that fits what has been seen, makes a move, lets two veterans play a
few turns, and takes their reckoning of the result, less its luck. The moves meet the same deals and dice, and the worse
half is dropped in turn (sequential halving). A rival that comes out on top must then beat the veteran's own move on
deals that had no part in picking it.
"""

from typing import Final, final

from mypy_extensions import i64

from workbench.bots.compiled.arithmetic import ONE, logistic, mix, square_root, sway
from workbench.bots.compiled.choices import OUT_OF_THE_QUESTION, Choices
from workbench.bots.compiled.critic import Critic
from workbench.bots.compiled.fortune import Fortune
from workbench.bots.compiled.memory import Memory
from workbench.bots.compiled.player import Player
from workbench.bots.compiled.practice import result_of
from workbench.bots.compiled.situation import Situation
from workbench.bots.compiled.veteran import VeteranPlayer
from workbench.bots.compiled.weights import Knowledge
from workbench.engine import codes as c
from workbench.engine import legal, saving
from workbench.engine.building import build
from workbench.engine.moves import card_of, kind_of, verb_of
from workbench.engine.playing import play
from workbench.engine.state import State

WIDTH: Final = 10
OF_A_KIND: Final = 3
"""The most moves tried of one card with one verb."""
ASIDE: Final = 2 * ONE
"""How unlikely it is taken to be that another card should be played first."""
HORIZON: Final = 4
"""The turns that end in an imagined game, before the critic is asked."""
BETTER: Final = 80
SURE: Final = 300
"""In hundredths of a standard error: the lead that a rival needs, and the one at which no more deals are needed."""
STRETCH: Final = 1000
"""The moves imagined between two returns to Python."""


@final
class Candidate:
    def __init__(self, move: i64, doubt: i64) -> None:
        self.move = move
        self.doubt = doubt  # how far the veteran scores it below its own choice
        self.total: i64 = 0


@final
class Search(Player):
    def __init__(self, state: State, side: i64, knowledge: Knowledge, budget: i64) -> None:
        super().__init__(state, side)
        self.budget = budget
        self.veteran = VeteranPlayer(state, side, knowledge, None)
        self.seen = self.memory = Memory(state.sides[1 - side])
        self.world = world = build(state.layout)
        self.minds = [VeteranPlayer(world, 0, knowledge, None), VeteranPlayer(world, 1, knowledge, None)]
        self.orders = [mind.tactician.orders for mind in self.minds]
        self.critic = Critic(world, knowledge.critic, Situation(world))
        self.fortune = Fortune(Critic(world, knowledge.critic, self.critic.situation))
        self.decision: i64 = c.NONE  # the one being thought about
        self.position: list[i64] = []
        self.first: i64 = 0  # the veteran's move
        self.alive: list[Candidate] = []
        self.sample: i64 = 0  # the next deal
        self.quota: i64 = 0  # the deals before the next halving
        self.trials: i64 = 0
        self.played: i64 = 0
        self.swing: i64 = 0
        # Of the rival over the veteran's move, on fresh deals.
        self.rematches: i64 = 0
        self.lead: i64 = 0
        self.squares: i64 = 0

    def know(self, knowledge: Knowledge) -> None:
        for each in [self.veteran, *self.minds]:
            each.know(knowledge)
        self.critic.scales.use(knowledge.critic)
        self.fortune.scales.use(knowledge.critic)

    def begin(self, seed: i64) -> None:
        super().begin(seed)
        self.veteran.begin(seed)
        self.decision = c.NONE

    def follow(self, decision: i64) -> None:
        self.veteran.decide(decision)

    def decide(self, decision: i64) -> i64:
        if decision != self.decision:
            self._open(decision)
        self.played = 0
        while len(self.alive) > 1:
            if self.played >= STRETCH:
                return c.NONE
            self._race()
        rival = self.alive[0].move
        while rival != self.first and self.trials + 2 <= self.budget and not self._is_clear(SURE):
            if self.played >= STRETCH:
                return c.NONE
            self._rematch(rival)
        return rival if self.lead > 0 and self._is_clear(BETTER) else self.first

    def _open(self, decision: i64) -> None:
        self.decision, self.first = decision, self.veteran.decide(decision)
        self.sample = self.quota = self.trials = self.rematches = self.lead = self.squares = 0
        self.alive = [Candidate(self.first, 0)]
        width = min(WIDTH, square_root(self.budget // 6))
        if width > 1 and legal.offer(self.state).count > 1 and self.veteran.tactician.finisher.winning_move() == c.NONE:
            self.position = saving.dump(self.state)
            for side in self.world.sides:
                for card in side.cards:
                    card.banned = self.state.sides[side.index].cards[card.piece].banned
            self.alive += self._rivals()[: width - 1]
            self._set_quota()

    def _rivals(self) -> list[Candidate]:
        """The likeliest first."""
        mind, world = self.minds[self.side.index], self.world
        self._deal(0)
        mind.look(0)
        self.swing = sway(logistic(self.critic.log_odds(self.orders, 0)))
        found: list[Candidate] = []
        if world.phase == c.PLAYING:
            for card in mind.side.cards:
                if card.hand and card.piece:
                    mind.weigh_plays(card)
                    aside = card.piece != card_of(self.first) and self.first != c.END
                    found += _candidates(mind.choices, aside)
        else:
            mind.weigh(legal.offer(world))
            found = _candidates(mind.choices, False)
        kinds: dict[int, int] = {}
        rivals: list[Candidate] = []
        for each in sorted(found, key=_doubt):
            kind = kind_of(each.move)
            kinds[kind] = kinds.get(kind, 0) + 1
            most = 1 if kind == c.END else OF_A_KIND
            if each.move != self.first and each.doubt < OUT_OF_THE_QUESTION and kinds[kind] <= most:
                rivals.append(each)
        return rivals

    def _set_quota(self) -> None:
        """Share what is left of two thirds of the budget among the halvings to come."""
        count: i64 = len(self.alive)
        stages: i64 = 1
        while 1 << stages < count:
            stages += 1
        self.quota += max(0, self.budget * 2 // 3 - self.trials) // (stages * count)

    def _race(self) -> None:
        if self.sample < self.quota:
            self.sample += 1
            for candidate in self.alive:
                candidate.total += self._try(candidate.move) - (candidate.doubt >> 10)
        else:
            self.alive = sorted(self.alive, key=_shortfall)[: (len(self.alive) + 1) // 2]
            self._set_quota()

    def _rematch(self, rival: i64) -> None:
        self.sample += 1
        lead = self._try(rival) - self._try(self.first) >> 4
        self.rematches += 1
        self.lead += lead
        self.squares += lead * lead

    def _is_clear(self, errors: i64) -> bool:
        """Whether the lead differs from none by so many standard errors, in hundredths."""
        return 100 * max(self.lead, -self.lead) > errors * square_root(self.squares)

    def _deal(self, sample: i64) -> None:
        world, veteran = self.world, self.veteran
        enemy = world.sides[1 - self.side.index]
        saving.restore(world, self.position)
        world.chance.restart(sample)
        self.seen.deal(enemy, world.chance.generator)
        for mind in self.minds:
            mind.begin(sample)
        self.minds[self.side.index].adopt(veteran)
        self.critic.situation.forget()
        self.critic.situation.update()
        if world.phase == c.BIDDING and world.holder == enemy.index and enemy.has_hand():
            # They have bid already, and what a veteran would from this hand.
            world.to_move = enemy.index
            play(world, self.minds[enemy.index].choose(sample))

    def _try(self, move: i64) -> i64:
        """This side's chances after a move, on the current deal."""
        world, fortune = self.world, self.fortune
        sample = mix(mix(self.seed, self.decision), self.sample)
        self._deal(sample)
        fortune.scales.total = 0
        turns: i64 = 0
        while True:
            if move == c.END:
                turns += 1
                # Each turn has chance of its own, so that rival lines of play keep meeting the same luck.
                world.chance.generator.seed(sample << 12 | turns)
            fortune.play(move)
            self.played += 1
            if world.phase == c.OVER:
                chances = result_of(world)
                break
            move = self.minds[world.to_move].choose(mix(sample, world.round))
            if turns >= HORIZON:
                chances = logistic(self.critic.log_odds(self.orders, 0))
                break
        self.trials += 1
        chances -= self.swing * fortune.scales.total >> 16
        return ONE - chances if self.side.index else chances


def _candidates(choices: Choices, aside: bool) -> list[Candidate]:
    highest = choices.best().score
    found: list[Candidate] = []
    for option in choices.options[: choices.count]:
        move = i64(c.END) if verb_of(option.move) == c.END else option.move
        found.append(Candidate(move, ASIDE + 2 * (highest - option.score) if aside else highest - option.score))
    return found


def _doubt(candidate: Candidate) -> int:
    return candidate.doubt


def _shortfall(candidate: Candidate) -> int:
    return -candidate.total
