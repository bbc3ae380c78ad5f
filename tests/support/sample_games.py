"""Run as a program by each build of the engine, so that builds can be compared.

It prints one line that sums up games by every bot. Then, for each line that it is given, it plays one short batch, and
prints the CPU time taken.
"""

import hashlib
import sys
import time

import workbench as wb
from tests.support import CASES
from tests.support.generated import generated
from workbench.bots.matches import Match, Runner
from workbench.bots.veteran import Veterans
from workbench.game.mode import engine_mode


def games():
    for scenario in [*map(wb.load, wb.bundled()), *map(generated, range(12))]:
        veteran = wb.train(scenario, games=64, seed=2**61, workers=1, progress=False)
        for bots in (("random", "tactician"), ("tactician", "tactician"), (veteran, veteran)):
            yield from (Runner(Match(scenario, bots)).record(seed).moves for seed in (1, 2**61))
    yield Runner(Match(scenario, (veteran, Veterans((veteran,), searching=True)), 24)).record(1).moves


if __name__ == "__main__":
    played = list(games())
    print(engine_mode(), len(played), hashlib.sha256(ascii(played).encode()).hexdigest(), flush=True)
    runner = Runner(Match(wb.load(CASES / "raid.yaml")))
    for _ in sys.stdin:
        began = time.process_time()
        for seed in range(15):
            runner.play(seed)
        print(time.process_time() - began, flush=True)
