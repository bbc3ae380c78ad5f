"""What a worker does. It imports no widgets and no charts, so that workers start quickly."""

import copy
import pickle
import random
import secrets
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from workbench.balance.rows import ROW, game_seeds
from workbench.bots.compiled.tally import progress
from workbench.bots.matches import Match, Runner, TallyKey
from workbench.bots.protocol import is_built_in
from workbench.model.base import with_origin
from workbench.model.origin import Origin
from workbench.text.errors import WorkbenchError
from workbench.text.language import using_language
from workbench.text.messages import msg

KEPT_RUNNERS = 4
_kept = threading.local()


class Parcel:
    """A match on its way to the workers. It is pickled once, and a worker that knows its token does not unpack it."""

    def __init__(self, match: Match) -> None:
        self.token = secrets.token_hex(8)
        self.match = match

    @cached_property
    def match(self) -> Match:
        match: Match = pickle.loads(self.packed)
        return match

    @cached_property
    def packed(self) -> bytes:
        import cloudpickle  # which, unlike pickle, takes a bot that was defined in a cell

        scenario = self.match.scenario
        bare = with_origin(scenario.model_copy(update={"roster": with_origin(scenario.roster, Origin())}), Origin())
        try:
            return bytes(cloudpickle.dumps(replace(self.match, scenario=bare)))
        except (pickle.PicklingError, TypeError) as error:
            message = msg("This bot cannot be sent to other processes ({reason}). Use workers=1.", reason=str(error))
            raise WorkbenchError(message) from None

    def __getstate__(self) -> dict[str, object]:
        return {"token": self.token, "packed": self.packed}


class Batch(NamedTuple):
    """Some games in a row, perhaps fewer than were asked for."""

    rows: bytes
    seconds: float
    tally: Counter[TallyKey]
    lead: int
    """Summed over the games: how much nearer to a goal the first side ended than the second, out of `WHOLE`."""


def _runner(parcel: Parcel) -> Runner:
    runners: dict[str, Runner] = vars(_kept).setdefault("runners", {})
    runner = runners[parcel.token] = runners.pop(parcel.token) if parcel.token in runners else Runner(parcel.match)
    if len(runners) > KEPT_RUNNERS:
        del runners[next(iter(runners))]
    return runner


@contextmanager
def afresh(runner: Runner, seed: int) -> Iterator[None]:
    """A user's bot starts each game as it was given, and with `random` seeded, so no game depends on the one before."""
    for seat, bot in zip(runner.seats, runner.match.bots, strict=True):
        if not is_built_in(bot):
            with suppress(TypeError, copy.Error):  # one that cannot be copied is used as it is
                seat.bot = copy.deepcopy(bot)
    state = random.getstate()
    random.seed(seed)
    try:
        yield
    finally:
        random.setstate(state)


def play_batch(parcel: Parcel, seed: int, games: range, seconds: float, language: str) -> Batch:
    """Play these games in order, but start none after so many seconds."""
    runner = _runner(parcel)
    built_in = all(map(is_built_in, runner.match.bots))
    first, second = runner.state.victory
    rows, lead, start = [], 0, time.perf_counter()
    try:
        for game, game_seed in zip(games, game_seeds(seed, games), strict=True):
            if built_in:
                row = runner.play(game_seed)
            else:
                with afresh(runner, game_seed), using_language(language):
                    row = runner.play(game_seed)
            rows.append(ROW.pack(game, row.winner, row.entry, row.rounds, row.decisions, row.lead_changes))
            lead += max(map(progress, first), default=0) - max(map(progress, second), default=0)
            if time.perf_counter() - start > seconds:
                break
    except BaseException:
        runner.take_tallies()  # or they would count towards the next batch
        raise
    return Batch(b"".join(rows), time.perf_counter() - start, runner.take_tallies(), lead)
