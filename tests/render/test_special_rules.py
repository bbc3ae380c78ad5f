"""Special rules on the board, the sheet and the kit."""

import random

import pytest

import workbench as wb
from tests.render.test_board import MARKUP, having, texts, whereabouts
from tests.render.test_sheet import printed
from tests.support.generated_rules import ruled
from tests.support.twists import twisted
from workbench.editing.fields import set_value
from workbench.render.board import board_svg
from workbench.render.cards import CARD, track_face, track_markers
from workbench.render.components import components, later_cards
from workbench.render.kit import PAPERS, kit_pages
from workbench.render.legend import map_key
from workbench.render.sheet import sheet_data
from workbench.render.svg import document
from workbench.render.twins import told_apart


def ground(svg):
    return {
        key: signs.get("data-ground")
        for key, tile in having(svg, "tile").items()
        for signs in tile.iterfind(".//*[@data-ground]")
    }


def places(svg, piece):
    return [key for key, tile in having(svg, "on").items() if tile.find(f".//*[@data-piece='{piece}']") is not None]


def shown(game):
    return board_svg(game.scenario, game.snapshot())


def begun(name):
    game = wb.Game(twisted(name), seed=1)
    while game.snapshot()["phase"] != "play":
        game.play(game.legal_moves()[0])
    return game


@pytest.mark.parametrize(
    ("name", "marked"),
    [
        ("minefield", {"wadi": "use", "flats": "mines halt use", "well": "mines halt use"}),
        ("stolen-truck", {"apron": "trigger"}),
        ("explosion", {"apron": "struck", "depot": "struck", "road": "struck"}),
        ("scorched-earth", {"knoll": "closed"}),
        ("sandstorm", {}),
    ],
)
def test_ground_is_marked_by_what_its_rules_do(name, marked):
    assert ground(board_svg(twisted(name))) == marked


def test_marked_ground_is_explained_and_goes_when_its_rule_ends():
    game = begun("minefield")
    assert "must stop on entering flats or well" in having(shown(game), "tile")["well"].get("data-tip")
    assert "Stop on entering (mines)" in [each.words for each in map_key(game.scenario)]
    assert ground(shown(game)) == ground(board_svg(game.scenario))
    game.play("umpire fire cleared")
    assert ground(shown(game)) == {}


def test_a_track_shows_its_present_value():
    game = begun("alarm")
    game.play("umpire track alarm 1")
    words = texts(shown(game))
    assert words[words.index("alarm track") - 1] == "1"


def test_a_choice_of_tiles_is_shown_on_each_until_it_is_made():
    game = wb.Game(twisted("ambush"), seed=1)
    assert sorted(places(shown(game), "soldier italy rifleman")) == ["fort", "gate", "radio"]
    game.play("italy place rifleman gate")
    assert places(shown(game), "soldier italy rifleman") == ["gate"]
    assert sorted(places(shown(game), "soldier italy machine-gunner")) == ["knoll", "palms", "ridge"]


def test_the_board_agrees_with_the_engine_about_tokens_and_arrivals():
    seen = set()
    for seed in range(12):
        game, rng = wb.Game(ruled(seed), seed=seed), random.Random(seed)
        for _ in range(120):
            if not game.over:
                moves = game.legal_moves()
                game.play(rng.choice([move for move in moves if "pickup" in str(move)] or moves))
        position, svg = game.snapshot(), shown(game)
        drawn = whereabouts(svg)
        for key, token in position["tokens"].items():
            seen.add(token["status"])
            assert drawn.get(f"token {key}") == ((token["tile"], "lying") if token["status"] == "lying" else None)
            if token["carrier"]:
                soldier = having(svg, "piece")[f"soldier {token['side']} {token['carrier']}"]
                assert soldier.find(".//*[@data-carrying]") is not None
        for name, side in position["sides"].items():
            for key in (key for key, unit in side["units"].items() if unit["status"] == "waiting"):
                assert drawn[f"soldier {name} {key}"][1] == "waiting"
        told = told_apart(game.scenario)
        assert len(sheet_data(told)["played"]) >= len(told.events) + len(told.modifiers)
    assert seen >= {"lying", "carried"}


def test_the_sheet_prints_rules_version_and_notes_as_text():
    scenario = twisted("minefield").replace(version="1.2", notes=f"Go south. {MARKUP}", special_rules="No talking.")
    scenario = set_value(scenario, ("modifiers", "mines", "wording"), f"Tread softly. {MARKUP}")
    text, markup = printed(scenario), MARKUP.replace(" ", "")
    assert "attackthatcounterwith1die" in text
    assert "muststoponentering" not in text
    for words in ("Version1.2", f"Treadsoftly.{markup}", "Notalking.", f"DESIGNER'SNOTESGosouth.{markup}"):
        assert words in text


def test_a_sheet_without_special_rules_says_nothing_of_them():
    data = sheet_data(twisted())
    assert (data["played"], data["conventions"], data["sides"][1]["piles"]) == ([], "", ["Deck", "Supply"])


def test_the_sheet_lists_arrivals_and_choices():
    relief, ambush = (sheet_data(twisted(name))["sides"][1] for name in ("relief", "ambush"))
    assert relief["lists"][1][1] == [('"relief"', "medium-tank (driver: driver, turret: crewman), on road")]
    assert (relief["piles"][-1], relief["cards"][-1][-1]) == ("Later", "6")
    assert ("fort, radio or gate", "rifleman") in ambush["lists"][0][1]
    assert ambush["lists"][1][1] == [("When played", "machine-gunner, on ridge, knoll or palms")]


def test_events_of_one_name_are_told_apart():
    twins = twisted().replace(events={key: {"name": "Mine"} for key in "ab"})
    assert [rule["name"] for rule in sheet_data(told_apart(twins))["played"]] == ["Mine 1", "Mine 2"]


@pytest.mark.parametrize(("repeat", "copies", "later"), [(False, 9, 2), (False, 4, 1), (True, 9, 6), (True, None, 8)])
def test_later_cards_stop_at_what_the_box_holds(repeat, copies, later):
    gain = {"side": "italy", "when": "round-end", "repeat": repeat, "do": [{"gain": {"scout": 2}}]}
    scenario = wb.Scenario(
        roster={"sides": {"italy": {"cards": {"scout": {"initiative": 1, "copies": copies}}}}},
        events={"more": gain},
        sides={"lrdg": {}, "italy": {"deck": {"scout": 1}, "supply": {"scout": 2}}},
    )
    assert (later_cards(scenario, "italy"), later_cards(scenario, "lrdg")) == ({"scout": later}, {})


def test_the_box_has_dice_enough_for_the_rules():
    shells = twisted().replace(events={"shells": {"do": [{"attack": {"dice": 9, "target": "all"}}]}})
    assert "9 ten-sided dice" in dict(components(shells))["For both sides"]
    assert dict(components(twisted("documents")))["Not in the box"] == "a coin for codebook"


@pytest.mark.parametrize(
    ("name", "more"),
    [
        ("minefield", {"Markers": 7}),
        ("alarm", {"Cards": 1, "Markers": 5}),
        ("documents", {"Counters": 1}),
        ("prisoner", {"Cards": -1, "Markers": 1}),
    ],
)
def test_the_kit_has_the_pieces_of_the_rules(name, more):
    def pieces(scenario):
        counts = dict.fromkeys(("Tiles", "Cards", "Counters", "Markers"), 0)
        for page in kit_pages(scenario, PAPERS["a4"], "")["pages"]:
            counts[page["caption"].split(" · ")[1].split(":")[0]] += len(page["items"])
        return counts

    plain = pieces(twisted())
    assert {kind: n - plain[kind] for kind, n in pieces(twisted(name)).items() if n != plain[kind]} == more


def test_a_long_track_is_kept_by_its_digits():
    assert (track_markers(0, {19}), track_markers(0, {20}), track_markers(100, ())) == (1, 2, 3)
    assert texts(document(track_face("Fuel", 0, {45}), CARD)) == [
        "Fuel",
        *map(str, range(0, 100, 10)),
        *map(str, range(10)),
    ]
