import random

import pytest

import workbench as wb
from tests.support.generated import generated
from tests.support.generated_rules import ruled
from tests.support.positions import play, turn
from workbench.engine.verbs import NAMED
from workbench.game.game import session_of
from workbench.game.log import event_lines, move_words, step_lines
from workbench.text.language import using_language


def test_every_verb_and_event_has_a_sentence_in_both_languages():
    verbs, kinds = {"resign"}, set()
    for seed in range(30):
        game, chance = wb.Game((ruled if seed % 2 else generated)(seed), seed=seed), random.Random(seed)
        while not game.over and len(game.moves) < 250:
            moves = game.legal_moves()
            game.play(chance.choice([move for move in moves if move.verb not in verbs] or moves))
            verbs.add(game.moves[-1].verb)
        if not game.over:
            game.play(f"{game.to_move} resign")
        for step in session_of(game).steps:
            for line in step_lines(game.scenario, step, ["lrdg"]):
                kinds.add(line.kind)
                assert line.kind == "story" or line.words.text("en") != line.words.text("fr")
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


def test_the_log_tells_the_game_with_its_dice():
    game = turn({"units": {"gunner": "a"}, "hand": ["gunner"]}, {"units": {"rifleman": "b"}}, dice=[1, 10, 1])
    game.play("lrdg gunner attack rifleman")
    assert game.log()[:2] == ["Round 1", "Long Range Desert Group draws gunner and Fog of War ×3"]
    told, shot, loss = game.log()[-3:]
    assert (told, loss) == ("gunner attacks rifleman", "rifleman is eliminated")
    assert shot.startswith("Hit (4 + cover 0 + range 1 = 5") and ", rolling 1" in shot
    with using_language("fr"):
        assert "avec un jet de 1" in game.log()[-2]
    game.undo()
    assert told not in game.log()


def test_a_sides_log_does_not_depend_on_the_enemys_secrets(firing_range):
    games = []
    for hand in (["scout", "scout", "fog", "fog"], ["gunner", "fog", "scout", "fog"]):
        games.append(wb.Game(firing_range, seed=1, draws={"lrdg": hand, "italy": ["rifleman"] * 2 + ["fog"] * 2}))
        play(games[-1], f"lrdg bid {hand[0]}", f"umpire card lrdg {hand[1]} hand discard")
    first, second = games
    assert first.log("italy") == second.log("italy")
    assert first.log("lrdg") != second.log("lrdg")
    assert first.log() != second.log()
    assert first.log("lrdg") != first.log() != first.log("italy")


def test_the_log_of_an_unknown_side_is_refused(firing_range):
    with pytest.raises(wb.WorkbenchError, match='Did you mean "italy"'):
        wb.Game(firing_range).log("itali")
