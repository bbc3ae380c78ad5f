import random

import pytest

import workbench as wb
from tests.support.generated import generated
from workbench.engine.verbs import NAMED
from workbench.game.game import session_of
from workbench.game.log import event_lines, move_words, step_lines


def test_every_verb_and_event_has_a_sentence_in_both_languages():
    verbs, kinds = {"resign"}, set()
    for seed in range(30):
        game, chance = wb.Game(generated(seed), seed=seed), random.Random(seed)
        while not game.over and len(game.moves) < 250:
            moves = game.legal_moves()
            game.play(chance.choice([move for move in moves if move.verb not in verbs] or moves))
            verbs.add(game.moves[-1].verb)
        if not game.over:
            game.play(f"{game.to_move} resign")
        for step in session_of(game).steps:
            for line in step_lines(game.scenario, step, ["lrdg"]):
                kinds.add(line.kind)
                assert line.words.text("en") != line.words.text("fr")
    assert verbs == set(NAMED)
    assert kinds >= {"arrival", "reshuffle", "fog", "hit", "miss", "casualty", "damage", "suppression", "escape"}


def test_draws_are_named_only_to_their_own_side(firing_range):
    game = wb.Game(firing_range, draws={"lrdg": ["fog", "scout", "scout", "gunner"]})
    assert [str(line.words) for line in event_lines(firing_range, session_of(game).opening, ["lrdg"])] == [
        "Round 1",
        "Long Range Desert Group draws Fog of War, scout ×2 and gunner",
        "Italian army draws 4 cards",
    ]


@pytest.mark.parametrize(
    ("move", "known", "named"),
    [
        ("italy bid rifleman", ["lrdg"], False),
        ("italy bid rifleman", ["italy"], True),
        ("umpire card italy rifleman deck hand", ["lrdg"], False),
        ("umpire card italy rifleman deck hand", ["italy"], True),
        ("umpire card italy rifleman deck removed", ["lrdg"], True),
    ],
)
def test_a_secret_card_is_not_named(firing_range, move, known, named):
    assert ("rifleman" in str(move_words(firing_range, wb.Move(move), known))) == named
