"""One bot everywhere: `game.suggest` makes the moves of a batch's game. Every bot but random takes a sure win."""

import copy
import random
from itertools import product

import pytest

import workbench as wb
from tests.support.generated import generated
from tests.support.generated_rules import ruled
from workbench.bots.matches import Match, Runner
from workbench.bots.veteran import Veteran, Veterans
from workbench.engine import codes as c
from workbench.engine import saving
from workbench.engine.building import build
from workbench.engine.legal import legal_moves
from workbench.engine.moves import verb_of
from workbench.engine.playing import play


class Whimsical:
    def choose(self, view, moves):
        return random.Random(view["seed"]).choice(moves)


@pytest.mark.parametrize("bot", ["random", "tactician", "veteran", "search", Whimsical()], ids=lambda bot: str(bot)[:9])
def test_it_suggests_the_moves_of_a_batchs_game(raid, bot):
    batch = wb.simulate(raid.replace(round_limit=6), games=2, bots=bot, budget=40, workers=1, progress=False)
    for number in range(2):
        record = batch.record(number)
        game = wb.Game(record.scenario, seed=record.seed)
        for index, move in enumerate(record.moves):
            before = game.snapshot()
            # Asked at each move in the first game, and only now and then in the second.
            if not number or index % 7 == 0:
                assert game.suggest(bot, budget=40) == game.suggest(bot, budget=40) == move
            assert game.snapshot() == before
            game.play(move)
        assert game.record().dice == record.dice


def test_a_tactician_made_anew_for_each_move_would_be_another_player(raid):
    """The control for the test above."""
    runner, anew, differences = Runner(Match(raid)), Runner(Match(raid)), 0
    for seed in range(3):
        runner.begin(seed)
        while runner.state.phase != c.OVER:
            anew.begin(seed)
            saving.restore(anew.state, saving.dump(runner.state))
            anew.referee.decisions = runner.referee.decisions
            move, other = (each.seats[each.state.to_move].choose(each.referee, None) for each in (runner, anew))
            differences += move != other
            runner.referee.make(move)
    assert differences > 0


@pytest.mark.parametrize("bot", ["tactician", "veteran"])
def test_a_suggestion_depends_on_the_game_so_far_and_not_on_how_it_got_there(raid, bot):
    rng, game = random.Random(1), wb.Game(raid, seed=3, dice=[1, 10, 1])
    for step in range(90):
        assert game.suggest(bot) == copy.deepcopy(game).suggest(bot) if step % 6 == 0 else game.suggest(bot)
        if step == 40:
            while game.snapshot()["phase"] != "play":
                game.play(game.suggest(bot))
            game.play("umpire points italy 1")
        elif game.moves and rng.random() < 0.2:
            game.undo()
        else:
            game.play(rng.choice(game.legal_moves()) if rng.random() < 0.3 else game.suggest(bot))


def certain_wins(state, trial):
    """By trying every legal move with all dice low, all high, and mixed."""
    position, side = saving.dump(state), state.to_move

    def wins(move, faces):
        saving.restore(trial, position)
        trial.chance.dice.listed, trial.chance.dice.used = faces * 20, 0
        play(trial, move)
        return trial.winner == side

    for move in legal_moves(state) if state.phase in (c.PLAYING, c.FOLLOWING, c.PLACING) else ():
        if wins(move, [1]) and all(wins(move, list(faces)) for faces in product((1, 10), repeat=5)):
            yield move


def test_every_bot_but_random_takes_a_certain_win(raid):
    bots = {"tactician": "tactician", "veteran": Veteran(), "search": Veterans((Veteran(),), searching=True)}
    verbs, missed = set(), dict.fromkeys([*bots, "random"], 0)
    scenarios = [raid, *map(wb.load, wb.bundled()), *map(generated, range(120)), *map(ruled, range(40))]
    scenarios += [raid.replace(events={"coup": {"when": {"card": "all"}, "do": [{"points": 9}]}})] * 2
    for seed, scenario in enumerate(scenarios):
        runner = Runner(Match(scenario, ("tactician", "random")[:: seed % 2 or -1]))
        state, trial = runner.state, build(runner.tables.layout)
        runner.begin(seed)
        while state.phase != c.OVER and runner.referee.decisions < 400:
            if wins := list(certain_wins(state, trial)):
                verbs.update(map(verb_of, wins))
                for name, bot in (bots | {"random": "random"}).items():
                    asked = Runner(Match(scenario, (bot, bot), position=tuple(saving.dump(state))))
                    asked.begin(seed)
                    missed[name] += asked.seats[state.to_move].choose(asked.referee, None) not in wins
            runner.referee.make(runner.seats[state.to_move].choose(runner.referee, None))
    assert missed.pop("random") > 0
    assert missed == dict.fromkeys(bots, 0)
    assert verbs >= {c.CONTROL, c.FLEE, c.END, c.MOVE, c.PICKUP, c.USE}
