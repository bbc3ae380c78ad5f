"""One seat of a game, played by a bot of release 1.0.0, which is the `workbench` that this script imports.

Each line read is a new game's seed and seat, or nothing, then the other seat's moves, all parted by tabs. The answer is
this seat's move. The last line written is the seconds that it thought.
"""

import sys
import time

import workbench as wb
from workbench.bots.seats import Seat
from workbench.game.game import session_of

if __name__ == "__main__":
    scenario, bot, budget, seconds = wb.load(sys.argv[1]), sys.argv[2], int(sys.argv[3]) or None, 0.0
    for line in sys.stdin:
        new, *moves = line.rstrip("\n").split("\t")
        if new:
            seed, side = map(int, new.split())
            session = session_of(wb.Game(scenario, seed=seed))
            seat = Seat(session.tables, session.state, side, bot, budget)
            seat.begin(seed)
        for move in moves:
            session.play(move)
        began = time.process_time()
        choice = seat.choose(len(session.steps), None)
        seconds += time.process_time() - began
        print(session.play(choice).move, flush=True)
    print(seconds)
