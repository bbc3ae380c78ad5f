"""What a worker does for a training: a few games with a copy of the veteran, which learns from them."""

import threading
from typing import NamedTuple

from workbench.balance.playing import Parcel
from workbench.balance.rows import game_seeds
from workbench.bots.compiled.arithmetic import ONE
from workbench.bots.compiled.practice import ITSELF, RIVAL, TACTICIAN, Practice
from workbench.bots.veteran import Veteran, packed
from workbench.engine.building import build
from workbench.game.setup import tables_of

OPPONENTS = ((ITSELF, 0), (TACTICIAN, 0), (ITSELF, 0), (TACTICIAN, 1), (ITSELF, 0))
"""With their seats, game by game. Against itself alone, a veteran forgets how to punish plain play."""
RIVALS = ((RIVAL, 0), (RIVAL, 1))
SEASONED = 36_000
"""Over this many games, the next four go from their first value to their second."""
FADING = 224, 252
"""A beginner learns quickest from its critic. Later, only the results themselves can show what the critic misses."""
RATE = ONE // 10, ONE // 8
VARIETY = ONE // 90, ONE // 170
ROAMING = 128, 24
METHOD = OPPONENTS, SEASONED, FADING, RATE, VARIETY, ROAMING

_kept = threading.local()


class Learnt(NamedTuple):
    """The weights that changed, packed."""

    judgement: bytes
    critic: bytes


def practise(parcel: Parcel, veteran: Veteran, rival: Veteran | None, seed: int, games: range) -> Learnt:
    """With a `rival`, it practises against that alone. The result does not depend on what the worker did before."""
    # Taken out while in use, so that one that is interrupted is not used again.
    token, practice = vars(_kept).pop("practice", (None, None))
    if token != parcel.token:
        practice = Practice(build(tables_of(parcel.match.scenario).layout))
    practice.own.unpack(veteran._judgement, veteran._critic)
    if rival is not None:
        practice.rival.unpack(rival._judgement, rival._critic)
    skill = min(veteran.games, SEASONED)
    practice.fading, practice.rate, practice.variety, practice.roaming = (
        first + (last - first) * skill // SEASONED for first, last in (FADING, RATE, VARIETY, ROAMING)
    )
    opponents = OPPONENTS if rival is None else RIVALS
    for game, game_seed in zip(games, game_seeds(seed, games), strict=True):
        practice.play(game_seed, *opponents[game % len(opponents)])
    practice.conclude()
    learnt = Learnt(packed(practice.own.judgement.numbers(True)), packed(practice.own.critic.numbers(True)))
    _kept.practice = parcel.token, practice
    return learnt
