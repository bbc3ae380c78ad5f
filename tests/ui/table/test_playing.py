import math
import random
import re

import pytest

import workbench as wb
from tests.support import CASES
from tests.support.generated import generated
from tests.support.squads import TWO_SQUADS
from tests.support.widgets import live_widgets
from workbench.game.game import session_of


@pytest.mark.parametrize("seed", range(6))
def test_any_legal_move_can_be_made_with_the_buttons(sit, raid, seed):
    wb.set_language(("en", "fr")[seed % 2])
    scenario, chance = generated(seed) if seed else raid, random.Random(seed)
    game, screen = wb.Game(scenario, seed=seed), sit(scenario, seed=seed, players=("person", "person"))
    while not game.over and len(game.moves) < 45:
        # The verb is picked first, or routes would crowd out all else.
        verb = chance.choice(sorted({move.verb for move in game.legal_moves()}))
        move = chance.choice([move for move in game.legal_moves() if move.verb == verb])
        game.play(move)
        screen.play(move)
    assert screen.table.game.moves == game.moves
    assert screen.table.game.snapshot() == game.snapshot()


def test_an_action_lights_up_its_tiles_and_a_click_on_one_moves(dealt):
    screen = dealt("gunner scout saboteur")
    screen.press("aim lrdg gunner move")
    assert screen.marks == {"tile camp": "good", "soldier lrdg gunner": "select"}
    screen.click("camp", "vehicle lrdg truck")
    assert screen.table.game.moves[-1] == "lrdg gunner move camp"


def test_a_route_is_picked_tile_by_tile(dealt):
    screen = dealt("gunner scout saboteur")
    screen.press("aim lrdg scout scout")
    screen.click("camp")
    assert screen.marks["tile scrub"] == "good"
    assert "tile gap" not in screen.marks
    screen.key("escape")
    assert screen.marks["tile camp"] == "good"
    screen.click("camp")
    screen.click("camp")
    assert screen.table.game.moves[-1] == "lrdg scout scout camp"


def test_stopping_a_route_says_what_it_costs_in_fog(sit, raid):
    screen = sit(wb.Game(raid, draws={"lrdg": ["lieutenant", "scout"], "italy": ["fog"]}), open_hands=True)
    screen.play("lrdg bid lieutenant", "italy bid fog", "lrdg scout dismount", "lrdg done")
    screen.key("u")
    screen.set("ruling", "card")
    for blank, value in {"CARD": "scout", "FROM-PILE": "supply", "TO-PILE": "hand"}.items():
        screen.set(f"blank {blank}", value)
    screen.press("rule")
    screen.drag("soldier lrdg scout", "track")
    screen.press("umpire off", "aim lrdg scout scout", "pick ridge")
    assert "Stop here (+1 Fog)" in screen.text("prompt")


def test_a_faded_action_a_wrong_tile_and_a_wrong_target_say_why(dealt):
    screen = dealt("gunner scout saboteur")
    assert "aim lrdg scout recon" not in screen.commands()
    screen.press("aim lrdg scout recon")
    assert "Recon needs a Fog of War card in hand." in screen.text("prompt")
    screen.press("aim lrdg gunner move")
    screen.click("hill")
    assert "has not scouted hill" in screen.text("prompt")
    screen.press("aim lrdg gunner attack")
    screen.click("yard", "soldier italy driver")
    assert "medium-tank has no standard defence" in screen.text("prompt")
    assert screen.prompt == "aim"
    assert len(screen.table.game.moves) == 2


def test_each_target_shows_its_sum_before_the_dice_are_rolled(dealt):
    screen = dealt("gunner scout saboteur", dice=[3, 9])
    screen.press("aim lrdg gunner attack")
    assert "rifleman 4 + cover 2 + range 3 = 9, 2 dice, 36%" in screen.text("prompt")
    assert screen.marks["soldier italy rifleman"] == "good"
    screen.click("yard", "soldier italy rifleman")
    assert "gunner attacks rifleman 3 9 Hit (" in screen.text("latest")
    assert "rifleman loses a card (hand)" in screen.text("latest")


@pytest.mark.parametrize(
    "aim",
    [
        "lrdg gunner attack",
        "lrdg gunner suppress",
        "lrdg antitank antitank",
        "lrdg saboteur demolish",
        "italy aircraft strafe",
    ],
)
def test_the_odds_shown_are_the_frequencies_that_the_engine_rolls(dealt, aim):
    screen, rolls = dealt("gunner antitank saboteur"), 1500
    if aim.startswith("italy"):
        screen.play("lrdg end")
    screen.press(f"aim {aim}")
    shown = re.findall(r'data-act="pick (\S+)".*?(\d+)%', screen.html("prompt"))
    assert shown
    session = session_of(screen.table.game)
    for target, percent in shown[:2]:
        hits, chance, code = 0, int(percent) / 100, session.code_of(wb.Move(f"{aim} {target}"))
        for seed in range(rolls):
            session.state.chance.generator.seed(seed)
            hits += any(event.kind == "hit" for event in session.play(code).events)
            session.undo()
        assert hits / rolls == pytest.approx(chance, abs=0.005 + 3.5 * math.sqrt(chance * (1 - chance) / rolls))


def test_the_owner_picks_the_casualty_on_the_board(dealt):
    screen = dealt("gunner antitank saboteur", dice=[10, 1])
    screen.play("lrdg saboteur demolish medium-tank")
    assert "medium-tank is hit: who takes the casualty?" in screen.text("prompt")
    screen.click("yard", "soldier italy crewman")
    assert "crewman loses a card (deck) medium-tank: damage 2 of 4, immobilised" in screen.text("latest")


def test_piles_supplies_and_goals_follow_the_game(dealt):
    screen = dealt("gunner scout saboteur", dice=[10, 1])
    assert "7 Deck 3 Hand 0 In play 1 Discards 4 Supply 0 Removed" in screen.text("sides")
    screen.play("lrdg saboteur demolish depot", "lrdg gunner hunker")
    assert "In play saboteur 1 Supply Fog 2 gunner 2 scout 1" in screen.text("sides")
    assert "score 2 objective points 2/2 escape with 1 soldier 0/1" in screen.text("sides")


def test_a_finished_game_says_how_it_was_won_and_with_what_luck(dealt):
    screen = dealt("gunner scout saboteur", dice=[10, 1])
    screen.play("lrdg saboteur demolish depot", "lrdg scout flee")
    said = screen.text("prompt")
    assert "Long Range Desert Group wins, in round 1" in said
    assert "Goal met: score 2 objective points and escape with 1 soldier" in said
    assert "1 hit in 1 shot, against 0.8 expected ordinary luck" in said


def test_a_player_can_resign(dealt):
    screen = dealt("gunner scout saboteur")
    screen.press("sheet game", "play lrdg resign")
    assert (screen.table.game.winner, screen.prompt) == ("italy", "over")


def test_a_designers_text_stays_text(dealt, firing_range):
    nasty = '<img src=x onerror="a">'
    sides = {name: side.replace(name=nasty) for name, side in firing_range.sides.items()}
    screen = dealt(
        "gunner scout saboteur",
        scenario=firing_range.replace(title=nasty, special_rules=nasty, briefing=nasty, sides=sides),
    )
    screen.set("pin", nasty)
    screen.press("sheet game")
    screen.set("name lrdg", nasty)
    for sheet in ("journal", "piles", "game"):
        screen.press(f"sheet {sheet}")
        assert nasty in screen.text("sheet")
        assert not [each for each in screen.elements() if each["tag"] == "img" or "onerror" in each]


def test_the_table_changes_language(dealt):
    screen = dealt("gunner scout saboteur")
    screen.press("sheet game")
    screen.set("language", "fr")
    assert "Finir le tour" in screen.text("prompt")
    assert "Armée italienne révèle Brouillard de guerre (1)" in screen.text("older", "page")


def test_a_path_a_game_and_a_record_each_open(sit, firing_range, tmp_path):
    game = wb.Game(firing_range, seed=1)
    game.play(game.legal_moves()[0])
    game.save(tmp_path / "game.json")
    assert sit(CASES / "firing-range.yaml").prompt == "bid"
    assert "Replay: move 0 of 1" in sit(tmp_path / "game.json").text("prompt")
    assert sit(game.record()).prompt == "past"
    assert len(sit(game).table.game.moves) > 1
    assert len(game.moves) == 1


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"players": ("person", "tactican")}, 'Did you mean "tactician"'),
        ({"players": "tactician"}, "Name the players of lrdg and italy"),
        ({"players": {"germany": "random"}}, "Name the players of lrdg and italy"),
        ({"players": ("person", 3)}, "A bot is a name"),
        ({"seed": "soon"}, "whole number"),
        ({"source": 3}, "The table takes a scenario"),
        ({"source": "nowhere.yaml"}, "no such file"),
        ({"source": wb.Scenario()}, "two sides"),
    ],
)
def test_what_cannot_be_played_is_refused(firing_range, options, said):
    before = live_widgets()
    with pytest.raises(wb.WorkbenchError, match=said):
        wb.play(**({"source": firing_range} | options))
    assert live_widgets() == before


def test_closing_stops_the_bots_and_leaves_no_widget(firing_range):
    before = live_widgets()
    table = wb.play(firing_range, players=("search", "search"))
    threads = [job.thread for job in table._thinking.values()]
    table.close()
    assert threads
    for thread in threads:
        thread.join()
    assert (live_widgets(), table.game.moves) == (before, [])


def test_the_briefing_joins_alternative_goals_with_or_and_twins_differ(sit):
    screen = sit(TWO_SQUADS, open_hands=True)
    screen.press("sheet game")
    assert "LRDG must: eliminate Rifleman A and Rifleman B or hold out until" in screen.text("sheet")
    screen.play("lrdg bid sniper", "italy bid rifleman", "italy end")
    screen.press("aim lrdg sniper attack")
    assert all(name in screen.text("prompt") for name in ("Rifleman A", "Rifleman B"))
