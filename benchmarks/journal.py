"""Reading a long journal in a new process: processor time, which other work on the machine does not add to."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import mean, median

import workbench as wb
from tests.support import CASES
from workbench.game.journal import journal_folder
from workbench.game.keeping import Keeper

GAMES, RUNS = 1100, 5
READING = """
import json, resource, sys, time
import workbench as wb

def timed(job):
    start = time.process_time()
    job()
    return time.process_time() - start

scenario, journal = wb.load(sys.argv[1]), wb.journal
first, again = timed(lambda: journal(scenario)), timed(lambda: journal(scenario))
found = journal(scenario)
assert (len(found.entries), len(found.unreadable)) == (int(sys.argv[2]), 0)
found._repr_html_()
drawn = timed(found._repr_html_)
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
print(json.dumps([first, again, drawn, peak]))
"""


def fill(file: Path, revisions: int) -> float:
    """Keep whole games between tacticians, each with a note, and return their mean number of moves."""
    lengths = []
    for revision in range(revisions):
        scenario = wb.load(file).replace(round_limit=50 + revision)
        games = wb.simulate(scenario, games=GAMES // revisions, seed=revision, workers=1, progress=False)
        for number in range(GAMES // revisions):
            record = games.game(number).record().replace(scenario=scenario, notes=[{"move": 3, "text": "Close."}])
            Keeper(journal_folder(scenario)).keep(record)
            lengths.append(len(record.moves))
    return mean(lengths)


def main() -> None:
    print(f"| {GAMES:,} games of the raid | Moves a game | First read | Again | Drawn | Peak memory |")
    print("|---|---|---|---|---|---|")
    for revisions in (1, 20, 100):
        with tempfile.TemporaryDirectory() as folder:
            for name in ("raid.yaml", "roster.yaml"):
                shutil.copy(CASES / name, folder)
            file = Path(folder, "raid.yaml")
            moves = fill(file, revisions)
            command = [sys.executable, "-c", READING, file, str(GAMES)]
            runs = [json.loads(subprocess.check_output(command)) for _ in range(RUNS)]
        first, again, drawn, peak = map(median, zip(*runs, strict=True))
        figures = f"{moves:.0f} | {first:.2f} s | {again:.2f} s | {drawn:.2f} s | {peak:.0f} MB"
        print(f"| revisions: {revisions} | {figures} |", flush=True)
