"""Learning from games, by actor and critic.

After a game, each decision is credited with how the critic's odds went on from there, less the luck of the draws and
dice, and by less the later it came. The veteran then does more of what was credited, and the critic mends its odds.
A rare choice earns a small bonus, and in some games it roams, so that it goes on trying, and meeting, other plans.
"""

from typing import Final, final

from mypy_extensions import i64

from workbench.bots.compiled.arithmetic import LOW_31, ONE, logistic, mix, sway
from workbench.bots.compiled.critic import Critic
from workbench.bots.compiled.fortune import Fortune
from workbench.bots.compiled.player import Player
from workbench.bots.compiled.situation import Situation
from workbench.bots.compiled.veteran import VeteranPlayer
from workbench.bots.compiled.weights import FULL, Knowledge
from workbench.engine import codes as c
from workbench.engine import rounds
from workbench.engine.state import State

ITSELF: Final = 0
TACTICIAN: Final = 1
RIVAL: Final = 2

CRITIC_RATE: Final = ONE // 13
FOCUS_VARIETY: Final = 5
"""The way to win bears on a whole game, so a rare one earns this many times the bonus of a rare move."""
BATCH: Final = 32
"""The games from one step of its judgement to the next. The critic takes a step after each."""


@final
class Moment:
    """A decision, with where its marks lie among the player's, the critic's and fortune's."""

    def __init__(self) -> None:
        self.side: i64 = 0
        self.odds: i64 = 0
        self.luck: i64 = 0  # from here to the next
        self.bonus: i64 = 0  # for a rare choice
        self.move_start: i64 = 0
        self.move_end: i64 = 0
        self.odds_start: i64 = 0
        self.luck_start: i64 = 0


@final
class Practice:
    def __init__(self, state: State) -> None:
        self.state = state
        self.own = Knowledge()
        self.rival = Knowledge()
        self.pupils = [VeteranPlayer(state, side, self.own, None) for side in range(2)]
        self.rivals = [VeteranPlayer(state, side, self.rival, None) for side in range(2)]
        for pupil in self.pupils:
            pupil.practising = True
        self.critic = Critic(state, self.own.critic, Situation(state))
        self.fortune = Fortune(Critic(state, self.own.critic, self.critic.situation))
        self.fortune.scales.share = ONE
        self.orders = [pupil.tactician.orders for pupil in self.pupils]
        self.opposition: i64 = 0
        self.moments: list[Moment] = []
        self.count: i64 = 0
        self.games: i64 = 0
        self.fading: i64 = 0  # the credit that passes back from one decision to the one before, out of FULL
        self.rate: i64 = 0  # of its judgement's steps
        self.variety: i64 = 0  # the credit for a choice that is e times rarer, in an even game, out of ONE
        self.roaming: i64 = 0  # the share of its games in which a pupil roams, out of FULL

    def play(self, seed: i64, opponent: i64, seat: i64) -> None:
        """One game against ITSELF, or against the TACTICIAN or the RIVAL in that seat."""
        state = self.state
        players = self._begin(seed, opponent, seat)
        decision: i64 = 0
        while state.phase != c.OVER:
            side = state.to_move
            before = self.pupils[side].scales.count
            move = players[side].decide(decision)
            decision += 1
            if self.pupils[side].scales.count > before:
                self._note(side, before)
            self.fortune.play(move)
        self._learn()
        self.own.critic.step(CRITIC_RATE, ONE, 11)
        self.games += 1
        if self.games == BATCH:
            self.conclude()

    def conclude(self) -> None:
        """Learn from the games since the last batch."""
        self.own.judgement.step(self.rate, ONE // 5, 30)
        self.games = 0

    def _begin(self, seed: i64, opponent: i64, seat: i64) -> list[Player]:
        players: list[Player] = [self.pupils[0], self.pupils[1]]
        self.orders = [pupil.tactician.orders for pupil in self.pupils]
        self.opposition = 0
        if opponent == TACTICIAN:
            players[seat], self.opposition = self.pupils[seat].tactician, self.state.sides[seat].tag
        elif opponent == RIVAL:
            players[seat], self.orders[seat] = self.rivals[seat], self.rivals[seat].tactician.orders
        rounds.start(self.state, seed)
        for player in players:
            player.begin(seed)
        self.critic.situation.forget()
        self.critic.scales.count = self.fortune.scales.count = self.count = 0
        for side in range(2):
            # The odds are taken before the choice of a focus, which is credited with what they then become.
            pupil = self.pupils[side]
            self._note(side, pupil.scales.count)
            if players[side] is pupil:
                pupil.luck = mix(pupil.seed, LOW_31)
                pupil.features.roaming = mix(pupil.luck, 0) % FULL < self.roaming
                pupil.pick_focus()
                self.moments[side].bonus = FOCUS_VARIETY * self._bonus(self.moments[side])
                self.moments[side].move_end = pupil.scales.count
        return players

    def _note(self, side: i64, start: i64) -> None:
        critic, luck = self.critic, self.fortune.scales
        if self.count == len(self.moments):
            self.moments.append(Moment())
        if self.count:
            self.moments[self.count - 1].luck = luck.total
        moment = self.moments[self.count]
        moment.side, moment.move_start, moment.move_end = side, start, self.pupils[side].scales.count
        moment.odds_start, moment.luck_start, luck.total = critic.scales.count, luck.count, 0
        # One position is much like the next, so the critic learns as much from every other one.
        critic.scales.share = ONE * (self.count + self.games & 1)
        moment.odds = logistic(critic.log_odds(self.orders, self.opposition))
        moment.bonus = self._bonus(moment)
        self.count += 1

    def _bonus(self, moment: Moment) -> i64:
        """It shrinks with what is at stake, or a side that seldom wins would learn nothing but to play at random."""
        choices = self.pupils[moment.side].choices
        rarity, choices.rarity = choices.rarity, 0
        return rarity * self.variety * sway(moment.odds) >> 30

    def _learn(self) -> None:
        odds, luck = self.critic.scales, self.fortune.scales
        self.moments[self.count - 1].luck = luck.total
        after = result_of(self.state)
        gain: i64 = 0
        odds_end, luck_end = odds.count, luck.count
        for back in range(self.count):
            moment = self.moments[self.count - 1 - back]
            surprise = after - moment.odds - (sway(moment.odds) * moment.luck >> 16)
            surprise = max(-2 * ONE, min(2 * ONE, surprise))
            luck.teach(moment.luck_start, luck_end, 4 * surprise)
            gain = surprise + (gain * self.fading + FULL // 2 >> 8)
            odds.teach(moment.odds_start, odds_end, 2 * gain)
            credit = moment.bonus + (-gain if moment.side else gain)
            self.pupils[moment.side].scales.teach(moment.move_start, moment.move_end, credit)
            after, odds_end, luck_end = moment.odds, moment.odds_start, moment.luck_start


def result_of(state: State) -> i64:
    """The first side's score in a game that is over."""
    return ONE // 2 if state.winner == c.NONE else ONE * (1 - state.winner)
