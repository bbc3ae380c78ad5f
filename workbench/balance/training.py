"""Training veterans, on any number of workers with the same result.

A training goes in rounds. In each, a fixed number of copies of the veteran practise apart, and what they have learnt is
merged. The veteran that comes out is the average over the last rounds, which is steadier than any one of them.
"""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from workbench.balance.crew import Crew, StoppedError
from workbench.balance.orders import Calls
from workbench.balance.playing import Parcel
from workbench.balance.practising import METHOD, Learnt, practise
from workbench.balance.rows import derived_seed
from workbench.bots import cache
from workbench.bots.compiled.weights import Knowledge
from workbench.bots.matches import Match
from workbench.bots.protocol import needs_training, standing_on
from workbench.bots.veteran import Veteran, loosened, packed
from workbench.game.setup import tables_of
from workbench.model.scenario import Scenario
from workbench.model.values import shown
from workbench.text.errors import WorkbenchError
from workbench.text.messages import Message, msg

GAMES = 36_000
USUAL_SEED = 1
"""That of the bot called "veteran"."""
SMALL_MAP = 14
AFTER_AN_EDIT = 14
"""A veteran that knows the last revision needs this many times fewer games."""
COPIES = 4
SHORTEST_TURN = 32
LONGEST_TURN = 128
"""The games that a copy plays in a round. They are fewest at first, when there is most to learn."""
AVERAGED = 5
"""The last of this many parts of a training is averaged."""
COST = 4
"""Of a game of practice, in games between tacticians."""
SETTING = "WORKBENCH_TRAINING_GAMES"


def usual_games() -> int:
    """Those of a whole training. All else that rests on veterans is sized by it."""
    setting = os.environ.get(SETTING, "").strip()
    if setting and not (setting.isascii() and setting.isdigit() and len(setting) < 9 and int(setting)):
        raise WorkbenchError(msg("{name} is a number of games, not {value}.", name=SETTING, value=shown(setting)))
    return int(setting or GAMES)


def games_needed(scenario: Scenario, start: Veteran) -> int:
    """Games on a large map cost more, so it gets up to a quarter fewer. A training that was cut short is finished."""
    whole = max(usual_games() * 3 // 4, usual_games() * SMALL_MAP // max(SMALL_MAP, len(scenario.tiles)))
    return max(1, usual_games() // AFTER_AN_EDIT, whole - start.games)


class Training:
    """With a `rival`, the veteran practises against that alone, and so becomes a best reply to it."""

    def __init__(
        self,
        scenario: Scenario,
        seed: int = USUAL_SEED,
        *,
        games: int | None = None,
        start: Veteran | None = None,
        rival: Veteran | None = None,
    ) -> None:
        self.scenario, self.rival = scenario, rival
        # One that has finished a training has something new to learn, and must not be set in its ways.
        start = Veteran() if start is None else start if start.interrupted else loosened(start)
        self.games = games_needed(scenario, start) if games is None else games
        self.veteran = replace(start, interrupted=True)
        """As it stands."""
        self.played = 0
        # Going on from a veteran must not mean playing its games again.
        self._seed = derived_seed(seed, f"practice {self.veteran.games}")
        terms = self.games, self._seed, self.veteran._digest, rival and rival._digest
        method = METHOD, COPIES, SHORTEST_TURN, LONGEST_TURN, AVERAGED
        self._key = cache.key_of(tables_of(scenario).layout, *terms, *method)
        self._knowledge: Knowledge | None = None
        if found := cache.fetch(self._key):
            self.veteran, self.played = found, self.games

    def turns(self, parcel: Parcel) -> list[tuple[Parcel, Veteran, Veteran | None, int, range]]:
        """The next round, as the arguments of `practise`."""
        length = min(LONGEST_TURN, max(SHORTEST_TURN, self.veteran.games // (3 * COPIES) // 32 * 32))
        games = range(self.played, min(self.games, self.played + COPIES * length))
        cuts = [len(games) * copy // COPIES for copy in range(COPIES + 1)]
        return [(parcel, self.veteran, self.rival, self._seed, games[a:b]) for a, b in pairwise(cuts) if a < b]

    def merge(self, learnt: Iterable[Learnt], games: int) -> None:
        knowledge, self._knowledge = self._knowledge, None  # so that an interrupt leaves none that is half merged
        if knowledge is None:
            knowledge = Knowledge()
            knowledge.unpack(self.veteran._judgement, self.veteran._critic)
        for each in learnt:
            knowledge.gather(*each)
        knowledge.merge()
        played = self.played + games
        if played >= self.games - self.games // AVERAGED:
            knowledge.remember()
        if over := played == self.games:
            knowledge.average()
            knowledge.sort()
        judgement, critic = (packed(each.numbers(False)) for each in (knowledge.judgement, knowledge.critic))
        self.veteran, self.played = Veteran(judgement, critic, self.veteran.games + games, not over), played
        if over:
            cache.keep(self._key, self.veteran)
        else:
            self._knowledge = knowledge


def finish(trainings: Sequence[Training], crew: Crew, stage: Message | None = None) -> tuple[Veteran, ...]:
    """Trainings of one scenario, side by side. Raises `StoppedError` if interrupted, and may be called again."""
    parcel = Parcel(Match(trainings[0].scenario))
    total = sum(each.games - each.played for each in trainings)
    try:
        while unfinished := [each for each in trainings if each.played < each.games]:
            turns = [(each, turn) for each in unfinished for turn in each.turns(parcel)]
            done = total - sum(each.games - each.played for each in unfinished)
            calls = Calls(practise, [turn for _, turn in turns], done, total)
            crew.carry_out(calls, stage or msg("Training veterans"))
            for training in unfinished:
                own = [index for index, (each, _) in enumerate(turns) if each is training]
                games = sum(len(turns[index][1][-1]) for index in own)
                training.merge([calls.results[index] for index in own], games)
    except KeyboardInterrupt:
        crew.dismiss()
        raise StoppedError from None
    return tuple(each.veteran for each in trainings)


def seated(match: Match, crew: Crew) -> Match:
    """The match, with a trained veteran behind each name that needs one."""
    if not any(map(needs_training, match.bots)):
        return match
    (veteran,) = finish([Training(match.scenario)], crew)
    return replace(match, bots=(standing_on(match.bots[0], veteran), standing_on(match.bots[1], veteran)))
