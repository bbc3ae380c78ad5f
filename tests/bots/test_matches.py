import os
import pickle
import random
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import workbench as wb
from tests.support.generated import generated
from workbench.bots.choosing import Question
from workbench.bots.matches import Match, Runner
from workbench.bots.seats import CancelledError
from workbench.bots.veteran import Veteran, Veterans
from workbench.engine import saving
from workbench.game.game import session_of
from workbench.game.views import ENDINGS

SEARCH = Veterans((Veteran(),), searching=True)


class Whimsical:
    name = "whimsical"

    def choose(self, view, moves):
        return str(random.Random(view["seed"]).choice(moves))


class Stubborn:
    def __init__(self, answer):
        self.answer = answer

    def choose(self, view, moves):
        return self.answer


@pytest.mark.parametrize("bots", [("tactician", "random"), (SEARCH, Veteran()), ("tactician", Whimsical())])
def test_a_record_replays_to_its_row(raid, bots):
    for seed, scenario in enumerate([raid, generated(1), generated(2)]):
        runner = Runner(pickle.loads(pickle.dumps(Match(scenario, bots, budget=20))))
        row, record = runner.play(seed), runner.record(seed)
        end = wb.replay(record).snapshot()
        assert end["winner"] == [*scenario.sides, None][row.winner]
        assert (end["ending"], end["round"], len(record.moves)) == (ENDINGS[row.ending], row.rounds, row.decisions)
        assert list(record.players.values()) == ["bot:" + getattr(bot, "name", bot) for bot in bots]


def test_the_tactician_makes_only_legal_moves():
    for seed in range(60):
        assert wb.replay(Runner(Match(generated(seed))).record(seed)).over


def test_a_game_depends_on_its_seed_alone(raid):
    for scenario in [raid, *map(generated, range(40))]:
        runner = Runner(Match(scenario))
        assert [runner.play(seed) for seed in range(6)] == [Runner(Match(scenario)).play(seed) for seed in range(6)]


def test_compiled_and_interpreted_bots_play_the_same_games():
    script = """
from tests.support.generated import generated
from tests.support.generated_rules import ruled
from workbench.bots.matches import Match, Runner
for seed in range(12):
    print(Runner(Match(generated(seed), ("tactician", "random" if seed % 3 else "tactician"))).record(seed).moves)
for seed in range(6):
    print(Runner(Match(ruled(seed).replace(round_limit=8))).record(seed).moves)
print(Runner(Match(generated(3))).record(2**61).moves)
"""

    def games(**settings):
        command, root = [sys.executable, "-c", script], Path(__file__).parents[2]
        return subprocess.run(command, env=os.environ | settings, cwd=root, capture_output=True, check=True).stdout

    assert games(WORKBENCH_INTERPRETED="1", PYTHONHASHSEED="1") == games(WORKBENCH_INTERPRETED="0", PYTHONHASHSEED="2")


def test_random_is_uniform_over_the_legal_moves(raid):
    game = wb.Game(raid, seed=1)
    picks = Counter(wb.Game(raid, seed=seed, draws=game.record().draws).suggest("random") for seed in range(1200))
    even = 1200 / len(game.legal_moves())
    assert set(picks) == set(game.legal_moves())
    assert all(abs(count - even) < 0.15 * even for count in picks.values())


def test_a_banned_card_only_bids_or_hunkers_down(raid):
    def verbs(**options):
        runner = Runner(Match(raid, ("random", "tactician"), **options))
        moves = [wb.Move(move) for seed in range(5) for move in runner.record(seed).moves]
        return {move.verb for move in moves if (move.side, move.card) in {("lrdg", "scout"), ("italy", "rifleman")}}

    allowed = {"bid", "hunker", "take", "assign"}
    assert verbs(banned=(("lrdg", "scout"), ("italy", "rifleman"))) <= allowed < verbs()


def test_the_first_initiative_can_be_forced(raid):
    assert Runner(Match(raid, initiative="italy")).record(1).moves[0].startswith("italy bid")


def test_a_game_from_a_position_is_recorded_after_the_moves_before_it(raid):
    game = wb.Game(raid, seed=5)
    for move in Runner(Match(raid)).record(5).moves[:20]:
        game.play(move)
    runner = Runner(Match(raid, position=tuple(saving.dump(session_of(game).state))))
    row, whole = runner.play(9), wb.replay(runner.record(9, game.record()))
    assert whole.moves[:20] == game.moves
    assert (len(whole.moves), whole.winner) == (20 + row.decisions, list(raid.sides)[row.winner])


def test_tallies_agree_with_the_records(raid):
    runner, expected = Runner(Match(raid, tallies=True)), Counter()
    rows = [runner.play(seed) for seed in range(15)]
    for seed in range(15):
        game = wb.replay(runner.record(seed))
        end = game.snapshot()
        expected.update(("plays", move.side, move.card, move.verb) for move in game.moves if move.card)
        expected.update(("destroyed", name) for name, status in end["structures"].items() if status == "destroyed")
        for name, side in end["sides"].items():
            expected["casualties", raid.enemy(name)] += side["casualties_inflicted"]
            fates = ((unit["status"], name, soldier) for soldier, unit in side["units"].items())
            expected.update(fate for fate in fates if fate[0] in ("eliminated", "escaped"))
    found = runner.take_tallies()
    for key, count in list(found.items()):
        if key[0] == "casualties":
            found[key[:2]] += count
    assert {key: found[key] for key in expected} == expected
    assert found["games",] == 15
    assert any(row.lead_changes for row in rows)
    assert [row[:5] for row in rows] == [Runner(Match(raid)).play(seed)[:5] for seed in range(15)]
    assert not runner.take_tallies()


def test_a_users_bot_gets_its_view_the_scenario_and_a_fresh_seed(raid):
    game, shown = wb.Game(raid, seed=1), []

    class Watcher:
        def choose(self, view, moves):
            shown.append(view["seed"])
            assert view == game.view(game.to_move) | {"scenario": raid, "seed": view["seed"]}
            assert list(moves) == game.legal_moves()
            return moves[0]

    for _ in range(10):
        game.play(game.suggest(Watcher()))
    assert len(set(shown)) == 10


@pytest.mark.parametrize(
    ("bot", "budget", "words"),
    [
        ("tactitian", None, "tactician"),
        (Whimsical, None, r"Whimsical\(\)"),
        (len, None, "choose"),
        (Stubborn("lrdg resign"), None, "Stubborn answered"),
        (Stubborn(None), None, "Stubborn answered"),
        (Stubborn.__new__(Stubborn), None, r"Stubborn failed in its own code, at line \d+ of .*test_matches.py: Attr"),
        ("search", 0, "whole number"),
        ("search", 1.5, "whole number"),
    ],
)
def test_a_bad_bot_is_refused_in_words(raid, bot, budget, words):
    with pytest.raises(wb.WorkbenchError, match=words):
        wb.Game(raid, seed=1).suggest(bot, budget=budget)


def test_a_finished_game_has_no_move(raid):
    with pytest.raises(wb.IllegalMoveError, match="over"):
        wb.replay(Runner(Match(raid)).record(1)).suggest()


def test_a_search_can_be_cancelled_and_leaves_the_game_alone(raid):
    game = wb.Game(raid, seed=1)
    before = game.snapshot()
    asked = iter(range(9))
    with pytest.raises(CancelledError):
        Question(session_of(game)).answer(SEARCH, budget=10**9, cancelled=lambda: next(asked) > 3)
    assert game.snapshot() == before
    with pytest.raises(CancelledError):
        Runner(Match(raid, (SEARCH, SEARCH))).play(1, lambda: True)
