"""The bots pursue every kind of goal. `benchmarks/bots.py` measures how well."""

import pytest

import workbench as wb
from benchmarks.bots import outcomes, total
from tests.support.generated import generated
from workbench.bots.matches import Match, Runner
from workbench.engine import rounds

ON_FOOT = {"scout": "t0", "engineer": "t0", "sergeant": "t0"}
FAR_EXIT = {"tile": "t4", "side": "lrdg", "units": "all"}


class Passive:
    def choose(self, view, moves):
        return moves[-1]


def strip(victory, *, lrdg=(), italy=(), **fields):
    """Five tiles in a row, with a hill in the middle and a way round it."""
    tiles = {f"t{n}": {"at": [n, 0], "terrain": "hill" if n == 2 else "desert"} for n in range(5)}
    raiders = {"deck": {"scout": 2, "engineer": 2, "sergeant": 2, "fog": 2}, "supply": {"fog": 4}, "units": ON_FOOT}
    picket = {"deck": {"rifleman": 2, "fog": 2}, "units": {"rifleman": "t4"}, "victory": [{"eliminate": 3}]}
    return wb.Scenario(
        title="Strip",
        roster=wb.load_roster("north-africa"),
        round_limit=25,
        tiles=tiles | {"u1": {"at": [1, 1]}, "u2": {"at": [2, 1]}},
        structures={"mast": {"tile": "t2", "defence": 6, "points": 1}},
        sides={"lrdg": raiders | {"victory": [victory]} | dict(lrdg), "italy": picket | dict(italy)},
        **fields,
    )


def truck(crew, **more):
    units = {soldier: tile for soldier, tile in ON_FOOT.items() if soldier not in crew.values()}
    return {"units": units, "vehicles": {"truck": {"tile": "t0", "crew": crew, **more}}}


PUZZLES = {
    "demolish": lambda: strip({"demolish": ["mast"]}),
    "points": lambda: strip({"points": 2}, objectives={"t3": 1}),
    "clear a held tile": lambda: strip({"points": 2}, objectives={"t4": 1}, italy={"controlled": ["t4"]}),
    "eliminate": lambda: strip({"eliminate": 1}),
    "casualties": lambda: strip({"casualties": 2}),
    "occupy": lambda: strip({"occupy": {"tile": "t3", "count": 3}}),
    "the scout leaves last": lambda: strip({"escape": 3}, exits=[FAR_EXIT]),
    "work, then leave": lambda: strip({"demolish": 1, "escape": ["engineer"]}, exits=[FAR_EXIT | {"tile": "t0"}]),
    "open an exit": lambda: strip({"escape": 2}, exits=[FAR_EXIT | {"opens": {"demolish": ["mast"]}}]),
    "deny": lambda: strip({"deny": True}, italy={"victory": [{"points": 1}]}),
    "enter on play": lambda: strip(
        {"demolish": 1}, lrdg={"units": ON_FOOT | {"engineer": {"tile": "t0", "enters": "on-play"}}}
    ),
    "arrive late": lambda: strip(
        {"occupy": {"tile": "t4", "of": ["truck"]}}, lrdg=truck({"driver": "scout"}, enters=3)
    ),
    "man an empty truck": lambda: strip({"escape": ["truck"]}, lrdg=truck({}), exits=[FAR_EXIT]),
    "repair it": lambda: strip({"escape": ["truck"]}, lrdg=truck({"driver": "scout"}, damage=2), exits=[FAR_EXIT]),
    "leave it for the hill, and come back": lambda: strip(
        {"demolish": 1, "escape": ["truck"]}, lrdg=truck({"driver": "scout", "back": "engineer"}), exits=[FAR_EXIT]
    ),
    "bolster the man": lambda: strip(
        {"demolish": 1}, lrdg={"deck": {"scout": 2, "lieutenant": 1, "fog": 3}, "supply": {"engineer": 2}}
    ),
}


@pytest.mark.parametrize("name", PUZZLES)
def test_the_tactician_meets_its_goal_when_left_alone(name):
    runner = Runner(Match(PUZZLES[name](), ("tactician", Passive())))
    assert [runner.play(seed)[:3] for seed in range(8)] == [(0, 0, 0)] * 8


def test_it_takes_the_lead_on_points_before_the_limit():
    runner = Runner(Match(strip({"survive": 99}, at_limit="points"), ("tactician", Passive())))
    assert all(wb.replay(runner.record(seed)).snapshot()["sides"]["lrdg"]["points"] == 1 for seed in range(3))


def test_it_rallies_a_soldier_who_is_aboard():
    scenario = strip({"escape": ["truck"]}, lrdg=truck({"driver": "scout"}), exits=[FAR_EXIT])
    game = wb.Game(scenario, seed=1, draws={"lrdg": ["fog", "fog", "scout", "scout"], "italy": ["fog", "fog"]})
    for move in ("umpire suppress lrdg scout", "lrdg bid fog", "italy bid fog"):
        game.play(move)
    assert game.suggest("tactician") == "lrdg scout rally"


def test_it_shoots_the_soldier_whom_the_enemy_needs():
    italy = {"units": {"rifleman": "t1"}, "victory": [{"survive": 20}]}
    for seed in range(5):
        game = wb.Game(strip({"demolish": 1}, italy=italy), seed=seed, draws={"lrdg": ["fog"]})
        for move in ("lrdg bid fog", "italy bid rifleman"):
            game.play(move)
        assert game.suggest("tactician") == "italy rifleman attack engineer"


def test_it_varies_its_play_from_one_deal(raid):
    runner = Runner(Match(raid))
    runner.referee.moves = moves = []
    games = set()
    for seed in range(8):
        runner.begin(seed)
        rounds.start(runner.state, 1)
        moves.clear()
        while len(moves) < 40:
            runner.referee.make(runner.seats[runner.state.to_move].choose(runner.referee, None))
        games.add(tuple(moves))
    assert len(games) > 3


def test_it_beats_random_and_seldom_draws_with_itself(raid):
    scenarios = [raid, *map(wb.load, wb.bundled())]
    easy = total(outcomes(each, "tactician", "random", range(40)) for each in scenarios)
    even = total(outcomes(each, "tactician", "tactician", range(40), [0]) for each in scenarios)
    assert easy["won"] >= 0.95 * easy.total()
    assert even["drawn"] < 0.05 * even.total()


def test_it_beats_random_on_scenarios_that_it_was_not_tuned_on():
    counts = total(outcomes(generated(seed), "tactician", "random", range(1)) for seed in range(100_000, 100_150))
    assert counts["won"] >= 0.8 * counts.total()
