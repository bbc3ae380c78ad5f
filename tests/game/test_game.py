import copy
import os
import pickle
import subprocess
import sys

import pytest

import workbench as wb
from tests.support import CASES, ROOT
from tests.support.generated import grown
from tests.support.positions import ROSTER, at, play, refused, roster_with, row, scenario, turn
from workbench.game import mode
from workbench.game.game import session_of
from workbench.game.odds import setup_odds
from workbench.game.session import ChanceWantedError, Session
from workbench.game.setup import setup_faults, tables_of

DIGEST = """
import hashlib, json, random, workbench as wb
from tests.support.generated import generated
from tests.support.generated_rules import ruled
from workbench.game.mode import engine_mode
digest = hashlib.sha256()
for seed in (0, 1, 2, 3, -7, 2**61 + 5, 10**30, *range(100, 116)):
    rng, game = random.Random(seed), wb.Game((ruled if 100 <= seed < 116 else generated)(seed), seed=seed)
    while not game.over:
        game.play(rng.choice(game.legal_moves()))
    digest.update(json.dumps([game.record().model_dump(mode="json"), game.snapshot()]).encode())
print(engine_mode(), digest.hexdigest())
"""


def in_a_new_process(code, **environment):
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=ROOT, env=os.environ | environment, capture_output=True, text=True, check=True
    )
    return done.stdout.split()


def test_a_seed_gives_the_same_game_in_any_process_compiled_or_not():
    usual = in_a_new_process(DIGEST, PYTHONHASHSEED="1")
    interpreted = in_a_new_process(DIGEST, PYTHONHASHSEED="2", WORKBENCH_INTERPRETED="1")
    assert (usual[0], interpreted[0]) == (mode.engine_mode(), "interpreted")
    assert usual[1] == interpreted[1]


def test_the_cost_of_an_interpreted_engine_is_mentioned_once(monkeypatch, capsys, raid):
    monkeypatch.setattr(mode, "engine_mode", lambda: "interpreted")
    monkeypatch.delenv("WORKBENCH_INTERPRETED", raising=False)
    mode.mention_slow_engine.cache_clear()
    wb.Game(raid)
    wb.Game(raid)
    assert capsys.readouterr().err.count("run.py compile") == 1


def test_the_order_of_a_files_lines_changes_no_game(raid):
    sides = {name: side.replace(deck=dict(reversed(side.deck.items()))) for name, side in raid.sides.items()}
    other = raid.replace(sides=sides, tiles=dict(reversed(raid.tiles.items())))
    assert wb.Game(other, seed=3).snapshot() == wb.Game(raid, seed=3).snapshot()


def test_with_no_seed_one_is_picked_and_recorded(raid):
    games = [wb.Game(raid) for _ in range(3)]
    assert len({game.seed for game in games}) > 1
    assert wb.Game(raid, seed=games[0].record().seed).snapshot() == games[0].snapshot()


def test_a_replayed_game_goes_on_as_the_original_does(raid):
    game = wb.Game(raid, seed=5)
    for _ in range(40):
        game.play(game.legal_moves()[-1])
    copies = [wb.replay(game.record()), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
    for _ in range(40):
        for each in (*copies, game):
            each.play(game.legal_moves()[-1])
    assert all(each.snapshot() == game.snapshot() for each in copies)


def test_dice_are_fair():
    game = turn({"hand": ["gunner"], "units": {"gunner": "a"}}, {"units": {"rifleman": "a"}})
    chance = session_of(game).state.chance
    faces = [chance.roll() for _ in range(20_000)]
    # 27.9 is the 99.9th percentile of chi-squared with 9 degrees of freedom.
    assert sum((faces.count(face) - 2_000) ** 2 / 2_000 for face in range(1, 11)) < 27.9


def test_a_listed_draw_that_the_deck_lacks_is_named_and_changes_nothing():
    game = turn({"hand": ["lieutenant"], "deck": {"scout": 2}}, draws={"lrdg": ["scout", "fog"]})
    before = game.snapshot()
    with pytest.raises(wb.InputError, match=r'Draw 6 of Long Range Desert Group is listed as "fog"'):
        game.play("lrdg lieutenant command 2")
    assert game.snapshot() == before


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"dice": [11]}, "limit is 10"),
        ({"seed": "soon"}, "whole number"),
        ({"draws": {"lrgd": []}}, 'Did you mean "lrdg"'),
        ({"draws": {"lrdg": ["scuot"]}}, 'Did you mean "scout"'),
    ],
)
def test_bad_chance_is_refused(raid, options, words):
    with pytest.raises(wb.InputError, match=words):
        wb.Game(raid, **options)


def test_a_bad_record_names_its_file_line_and_move(tmp_path):
    path = tmp_path / "game.yaml"
    path.write_text(
        f"scenario: {CASES / 'firing-range.yaml'}\ndraws:\n  lrdg: [fog]\nmoves:\n  - lrdg bid fog\n  - lrdg end\n"
    )
    with pytest.raises(wb.InputError, match=r'game.yaml, line 6: .*Move 2, "lrdg end", .* for Italian army to move'):
        wb.replay(path)
    path.write_text(f"scenario: {CASES / 'firing-range.yaml'}\ndraws:\n  lrdg: [fog, fog, fog]\n")
    with pytest.raises(wb.InputError, match=r"game.yaml, line 3: .*Draw 3"):
        wb.replay(path)


def test_the_medium_tank_explains_itself_in_both_languages():
    lrdg, italy = {"hand": ["sniper"], "units": {"sniper": "a"}}, {"vehicles": {"medium-tank": "b"}}
    game = turn(lrdg, italy, roster="north-africa")
    assert refused(game, "lrdg sniper attack medium-tank").startswith("The Medium Tank has no standard defence")
    wb.set_language("fr")
    assert refused(game, "lrdg sniper attack medium-tank").startswith("Char Moyen n'a pas de défense standard")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "A move is written like"),
        (None, "A move is written like"),
        ("lrdg scout atack x", 'Did you mean "attack"'),
        ("lrdg scout move", "SIDE CARD move TILE"),
        ("lrdg end now", "SIDE end"),
        ("lrdg scout stalk nowhere", 'no tile "nowhere"'),
        ("umpire sing", "place, seat"),
    ],
)
def test_malformed_text_is_another_error_than_an_illegal_move(raid, text, words):
    with pytest.raises(wb.MalformedMoveError, match=words):
        wb.Game(raid).play(text)


def test_moves_forgive_spaces_letter_case_and_unicode_form():
    tiles = {"a": {"at": [0, 0]}, "Défilé": {"at": [1, 0]}}
    game = play(
        turn({"hand": ["scout"], "units": {"scout": "a"}}, tiles=tiles), " LRDG\u00a0Scout  SCOUT de\u0301file\u0301 "
    )
    move = game.moves[-1]
    assert (move, move.side, move.card, move.verb) == ("lrdg scout scout Défilé", "lrdg", "scout", "scout")
    assert pickle.loads(pickle.dumps(move)).arguments == ("Défilé",)


@pytest.mark.parametrize("card", ["move", "hunker", "End", "Bid", "umpire", "010"])
def test_a_card_may_be_called_almost_anything(card):
    roster = roster_with("lrdg", cards={card: {"initiative": 5, "defence": 4, "actions": ["stalk 1"]}})
    game = wb.Game(scenario({"deck": {card: 3}, "units": {card: "a"}}, roster=roster))
    play(game, f"lrdg bid {card}", f"lrdg {card} stalk b", f"lrdg {card} hunker")
    assert at(game, "lrdg.supply") == {card: 1}


def test_there_is_nothing_to_undo_at_the_start(raid):
    with pytest.raises(wb.WorkbenchError, match="no move to undo"):
        wb.Game(raid).undo()


def test_scout_4_on_a_dense_map_lists_every_route():
    roster = roster_with("lrdg", cards={"scout": {"initiative": 6, "defence": 5, "actions": ["scout 4"]}})
    tiles = {f"{column},{line}": {"at": [column, line]} for column in range(9) for line in range(9)}
    game = turn({"hand": ["scout"], "units": {"scout": "4,4"}}, roster=roster, tiles=tiles)
    # The self-avoiding walks of 1 to 4 steps on a triangular lattice.
    assert sum(move.verb == "scout" for move in game.legal_moves()) == 6 + 30 + 138 + 618


def test_range_is_exact_on_a_very_long_map():
    tiles = {f"t{index}": {"at": [index, 0]} for index in range(400)}
    game = turn({"hand": ["gunner"], "units": {"gunner": "t0"}}, {"units": {"rifleman": "t399"}}, tiles=tiles)
    assert session_of(game).play("lrdg gunner attack rifleman").odds.range == 399


def test_a_map_of_two_thousand_tiles_plays(raid):
    game = wb.Game(grown(raid, 2_000).replace(round_limit=3), seed=1)
    while not game.over:
        game.play(game.legal_moves()[-1])
    assert at(game, "ending") == "limit"


TRUCK = ROSTER.sides["lrdg"].vehicles["truck"]
FAULTS = [
    ("missing-side", {"sides": {"lrdg": {}}}),
    ("no-tiles", {"tiles": {}}),
    ("unknown-reference", {"lrdg": {"units": {"scout": "z"}}}),
    ("unknown-reference", {"lrdg": {"units": {"lieutenant": "a"}}}),
    ("unknown-reference", {"lrdg": {"victory": [{"eliminate": ["rifleman"]}]}}),
    ("unknown-reference", {"sides": {"lrdg": {}, "france": {"deck": {"zouave": 1}}}}),
    ("unknown-reference", {"tiles": row("swamp")}),
    ("unknown-reference", {"at_limit": "nobody"}),
    ("ambiguous-id", {"structures": {"truck": {"tile": "a", "defence": 1}}}),
    ("ambiguous-id", {"roster": roster_with("lrdg", cards={"bid": {"initiative": 1}})}),
    ("ambiguous-id", {"roster": roster_with("lrdg", vehicles={"scout": TRUCK})}),
    ("overlapping-tiles", {"tiles": {"a": {"at": [0, 0]}, "b": {"at": [0, 0]}}}),
    ("controlled-twice", {"lrdg": {"controlled": ["a"]}, "italy": {"controlled": ["a"]}}),
    ("wrecked-vehicle", {"lrdg": {"vehicles": {"truck": {"tile": "a", "damage": 3}}}}),
    ("wrong-crew", {"italy": {"vehicles": {"medium-tank": {"tile": "a", "crew": {"driver": "rifleman"}}}}}),
    ("wrong-crew", {"lrdg": {"units": {"scout": "a"}, "vehicles": {"truck": {"tile": "a", "crew": {"gun": "scout"}}}}}),
    ("no-goal", {"lrdg": {"victory": [{}]}}),
    ("already-won", {"lrdg": {"victory": [{"points": 1}], "controlled": ["a"]}, "objectives": {"a": 1}}),
    ("already-won", {"lrdg": {"victory": [{"occupy": "a"}], "units": {"scout": {"tile": "a", "enters": 1}}}}),
]


@pytest.mark.parametrize(("code", "fields"), FAULTS)
def test_what_cannot_be_laid_out_is_refused(code, fields):
    draft = scenario(**fields)
    assert [fault.code for fault in setup_faults(draft)] == [code]
    with pytest.raises(wb.InputError):
        wb.Game(draft)


def test_a_game_with_the_box_asks_for_each_outcome():
    lrdg = {"deck": {"gunner": 2}, "units": {"gunner": "a"}}
    tables = tables_of(scenario(lrdg, {"units": {"rifleman": "a"}}))
    with pytest.raises(ChanceWantedError) as wanted:
        Session(tables, 0, {"lrdg": ["gunner"]}, (), listed_only=True)
    assert (wanted.value.side, wanted.value.deck) == ("lrdg", {"gunner": 1})
    session = Session(tables, 0, {"lrdg": ["gunner"] * 2}, (), listed_only=True)
    session.play("lrdg bid gunner")
    with pytest.raises(ChanceWantedError):
        session.play("lrdg gunner attack rifleman", dice=[9])
    session.play("lrdg gunner attack rifleman", dice=[9, 9])
    session.undo()
    session.play("lrdg gunner attack rifleman", dice=[1, 0])
    assert session.record().dice == (1, 10)


def test_the_odds_at_set_up(firing_range):
    shots = {(odds.verb, odds.target): str(odds.sum) for odds in setup_odds(firing_range, "lrdg", "gunner")}
    assert shots["attack", "rifleman"] == "4 + cover 2 + range 3 = 9, 2 dice, 36%"
    assert {target for _, target in shots} == {"rifleman", "machine-gunner"}
    assert setup_odds(firing_range.replace(initiative="nobody"), "lrdg", "gunner") == []
