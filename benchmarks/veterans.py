"""The veteran and search against the bots of release 1.0.0, and the range of `assess` against opponents it never met.

The scenarios are that release's eight, and five in `unseen/` that were written once the bots were tuned. Scores depend
on the seeds alone. It takes about an hour on two cores.
"""

import os
import resource
import statistics
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

import workbench as wb
from benchmarks import release
from tests.support.generated import grown
from workbench.balance.crew import Crew
from workbench.balance.levers import edits_of
from workbench.balance.pool import Pool
from workbench.balance.statistics import Estimate, score_of
from workbench.balance.study import Study
from workbench.bots.veteran import Veterans

HERE = {"workers": 1, "progress": False}
TACTICIAN_GAMES, SMALL_SEARCH_GAMES, SEARCH_GAMES = 500, 30, 5
"""In each seat."""


class Costs(NamedTuple):
    training: float
    """In games between tacticians."""
    after_an_edit: float
    speed: float
    """The veteran's games a second, against the tactician's."""


def unseen() -> dict[str, wb.Scenario]:
    return {path.stem: wb.load(path) for path in sorted((Path(__file__).parent / "unseen").glob("*.yaml"))}


def seconds_a_game(scenario: wb.Scenario, bot: object, games: int) -> float:
    return wb.simulate(scenario, games=games, bots=bot, **HERE).seconds / games


def costs(scenario: wb.Scenario) -> Costs:
    """On one core, with the second seed, which no cache may hold. The tactician is timed before, between and after."""
    games = [seconds_a_game(scenario, "tactician", 1000)]
    began = time.perf_counter()
    veteran = wb.train(scenario, seed=2, **HERE)
    training = time.perf_counter() - began
    games.append(seconds_a_game(scenario, "tactician", 1000))
    began = time.perf_counter()
    wb.train(edits_of(scenario, ["fog"])[0].apply(scenario), start=veteran, **HERE)
    again, playing = time.perf_counter() - began, seconds_a_game(scenario, veteran, 1000)
    game = statistics.fmean([*games, seconds_a_game(scenario, "tactician", 1000)])
    return Costs(training / game, again / game, game / playing)


def peak_memory(scenario: wb.Scenario) -> float:
    """Of a worker that trains and then searches, in MB on Linux."""
    pool = Pool(1)
    veteran = wb.train(scenario, seed=3, executor=pool, progress=False)
    wb.simulate(scenario, games=1, bots=Veterans((veteran,), searching=True), budget=50, executor=pool, progress=False)
    peak = pool.submit(resource.getrusage, resource.RUSAGE_SELF).result().ru_maxrss / 1024
    pool.stop()
    return peak


class Ranged(NamedTuple):
    range: Estimate
    second_seed: Estimate


def ranged(scenario: wb.Scenario) -> Ranged:
    study = Study(scenario, 1)
    study.run(Crew(1))
    again = wb.simulate(scenario, games=2000, bots=wb.train(scenario, seed=2, **HERE), seed=2, **HERE)
    return Ranged(study.range(), score_of(again.wins[next(iter(scenario.sides))], again.draws, again.games))


def duels(scenario: wb.Scenario) -> dict[str, release.Duel]:
    wb.train(scenario, **HERE)
    return {
        "veteran, tactician": release.duel(scenario, "veteran", "tactician", TACTICIAN_GAMES),
        "veteran, search:200": release.duel(scenario, "veteran", "search", SMALL_SEARCH_GAMES, 200),
        "search, search": release.duel(scenario, "search", "search", SEARCH_GAMES),
    }


def outside(found: Ranged, scores: list[tuple[Estimate, Estimate]]) -> bool:
    """Whether the second seed, or an opponent of the veteran in either seat, is out of the range by more than luck."""
    low, high = found.range.low, found.range.high
    beaten = any(first.high < low or 1 - second.high > high for first, second in scores)
    return beaten or found.second_seed.high < low or found.second_seed.low > high


def score(duel: release.Duel) -> float:
    return statistics.fmean(each.value for each in duel.scores)


def print_table(results: dict[str, tuple[Costs, Ranged, dict[str, release.Duel]]]) -> None:
    heads = ["", "against the tactician", "against search:200", "search against search", "its time", "training"]
    heads += ["after an edit", "speed", "range", "width", "outside"]
    print(f"| {' | '.join(heads)} |\n{'|---' * len(heads)}|")
    rows = []
    for name, (cost, found, played) in results.items():
        searches, span = played["search, search"], found.range
        missed = outside(found, [played[key].scores for key in ("veteran, tactician", "veteran, search:200")])
        rows.append([*map(score, played.values()), searches.seconds / searches.old_seconds, *cost])
        rows[-1] += [span.high - span.low, missed]
        print(_line(name, rows[-1], f"{span.value:.0%} ({span.low:.0%} to {span.high:.0%})"))
    columns = list(zip(*rows, strict=True))
    print(_line("all", [*map(statistics.fmean, columns[:-2]), statistics.median(columns[-2]), sum(columns[-1])], ""))


def _line(name: str, row: list[float], span: str) -> str:
    cells = [*(f"{each:.1%}" for each in row[:3]), f"{row[3]:.2f}×", *(f"{each:,.0f}" for each in row[4:6])]
    return "| " + " | ".join([name, *cells, f"{row[6]:.2f}×", span, f"{100 * row[7]:.0f}", str(int(row[8]))]) + " |"


def main() -> None:
    with tempfile.TemporaryDirectory() as os.environ["WORKBENCH_VETERANS"]:
        for scenarios in (release.book(), unseen()):
            with ProcessPoolExecutor() as pool:
                measured = [list(pool.map(job, scenarios.values())) for job in (costs, ranged, duels)]
            print_table(dict(zip(scenarios, zip(*measured, strict=True), strict=True)))
            print(flush=True)
        large = grown(release.book()["great-raid"], 220)
        print(f"A worker's peak memory, on great-raid grown to 220 tiles: {peak_memory(large):.0f} MB")
