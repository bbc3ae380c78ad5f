import random
from itertools import combinations
from xml.etree import ElementTree

import pytest

import workbench as wb
from tests.support.generated import generated, grown
from workbench.model.grid import centre
from workbench.render.board import board_svg, draw_board
from workbench.render.cards import CARD, card_face, vehicle_face
from workbench.render.counters import arranged
from workbench.render.exits import drawn_exits
from workbench.render.ground import SIZE, terrain_looks
from workbench.render.overlay import Key, Line, Mark, Overlay, Tint
from workbench.render.palette import side_style
from workbench.render.pieces import Piece, counters_by_tile, setup_position, soldier_counter, vehicle_counter
from workbench.render.svg import Box, document, text, text_width

MARKUP = "<b>R&D</b> #1 $x$ *y*"


def having(svg, attribute):
    tree = ElementTree.fromstring(svg)
    return {each.get(f"data-{attribute}"): each for each in tree.iter() if f"data-{attribute}" in each.attrib}


def texts(element):
    tree = ElementTree.fromstring(element) if isinstance(element, str) else element
    return [each.text for each in tree.iterfind(".//{*}text")]


def whereabouts(svg):
    groups = [each for each in ElementTree.fromstring(svg).iter() if "data-on" in each.attrib]
    return {
        piece.get("data-piece"): (group.get("data-on"), piece.get("data-status"))
        for group in groups
        for piece in group.iterfind(".//*[@data-piece]")
    }


def overlap(one, other):
    return all(one[axis] < other[axis] + other[axis + 2] and other[axis] < one[axis] + one[axis + 2] for axis in (0, 1))


def frames_of(scenario):
    places = {key: centre(tile.at, scenario.stagger) for key, tile in scenario.tiles.items()}
    return {key: Box(x * SIZE, y * SIZE, SIZE, SIZE) for key, (x, y) in places.items()}


def test_the_set_up_shows_tiles_crews_markers_and_exits(raid):
    svg = raid._repr_svg_()
    tiles, pieces = having(svg, "tile"), having(svg, "piece")
    assert list(tiles) == list(raid.tiles)
    assert texts(tiles["ridge"]) == ["3", "1", "ridge"]
    assert texts(pieces["vehicle lrdg truck"]) == ["scout", "engineer", "truck"]
    assert whereabouts(svg)["structure fuel"] == ("depot", "standing")
    assert " ".join(texts(pieces["exit 0"])) == "Exit · pass engineer, saboteur, scout and truck"
    assert {"scouted lrdg camp", "scouted lrdg track", "scouted italy road"} <= having(svg, "marker").keys()
    assert not any(each in svg for each in (" id=", "var(", "url(", "href", "<style", "<script"))


@pytest.mark.parametrize("seed", range(12))
def test_the_board_agrees_with_the_engine_throughout_a_game(seed):
    scenario, rng = generated(seed), random.Random(seed)
    game = wb.Game(scenario, seed=seed)
    if all(
        each.enters != 1 for side in scenario.sides.values() for each in [*side.units.values(), *side.vehicles.values()]
    ):
        start, drawn = game._repr_svg_(), board_svg(scenario)
        assert (whereabouts(drawn), set(having(drawn, "marker"))) == (whereabouts(start), set(having(start, "marker")))
    while not game.over:
        for _ in range(60):
            if not game.over:
                game.play(rng.choice(game.legal_moves()))
        position = game.snapshot()
        shown = whereabouts(board_svg(scenario, position, key=False))
        for name, side in position["sides"].items():
            for kind, states in (("soldier", side["units"]), ("vehicle", side["vehicles"])):
                for key, state in states.items():
                    place = shown.get(f"{kind} {name} {key}")
                    if state["status"] == "waiting":
                        assert place[1] == "waiting"
                    else:
                        assert place == (state["tile"] and (state["tile"], state["status"]))
        assert {key: shown[f"structure {key}"][1] for key in scenario.structures} == position["structures"]


@pytest.mark.parametrize(("soldiers", "crews"), [(1, ()), (4, ()), (8, ()), (3, (3, 2)), (40, (1, 7, 20))])
def test_counters_share_a_tile_without_overlapping(raid, soldiers, crews):
    people = (soldier_counter(raid, "lrdg", f"s{number}") for number in range(100))
    counters = [vehicle_counter(raid, "lrdg", f"v{n}", crew=tuple(next(people) for _ in range(n))) for n in crews]
    counters += [next(people) for _ in range(soldiers)]
    boxes = arranged(tuple(counters))[1]
    outer = [boxes[counter.piece] for counter in counters]
    assert len(boxes) == soldiers + len(crews) + sum(crews)
    assert not any(overlap(*pair) for pair in combinations(outer, 2))
    assert all(0 < x < x + width < SIZE and 33 < y < y + height < 170 for x, y, width, height in boxes.values())
    if len(counters) <= 8:
        assert min(box.width for box in outer) >= 0.29 * SIZE


@pytest.mark.parametrize("stagger", ["rows", "columns"])
def test_every_exit_has_its_plate_to_itself_off_the_map(stagger):
    tiles = {f"t{x}{y}": {"at": (x - 2, y - 2)} for x in range(5) for y in range(5) if (x, y) != (1, 2)}
    wordy = {"side": "lrdg", "units": [f"soldier-{n}" for n in range(30)], "opens": {"points": 2, "survive": 3}}
    scenario = wb.Scenario(stagger=stagger, tiles=tiles, exits=[{"tile": key, **wordy} for key in [*tiles, "t22"]])
    frames = frames_of(scenario)
    plates = [box for _, _, box in drawn_exits(scenario, [], frames)]
    assert len(plates) == 25
    assert not any(overlap(*pair) for pair in combinations(plates, 2))
    assert not any(overlap(plate, frame) for plate in plates for frame in frames.values())


def test_an_exit_takes_the_room_that_there_is_to_spare():
    scenario = wb.Scenario(tiles={"a": {"at": (0, 0)}}, exits=[{"tile": "a", "side": "lrdg"}])
    screen, page = (draw_board(scenario, upright=upright).bounds for upright in (False, True))
    assert screen.height == SIZE < screen.width
    assert page.height > SIZE


def test_an_exit_shows_whether_it_is_open(raid):
    scenario = raid.replace(exits=[{"tile": "well", "side": "lrdg", "units": "all", "opens": {"demolish": ["fuel"]}}])
    closed = having(board_svg(scenario, language="fr"), "piece")["exit 0"]
    assert closed.get("data-status") == "closed"
    assert " ".join(texts(closed)) == "Fuite · well tout le monde Pour l'ouvrir : démolir fuel"
    opened = board_svg(scenario, setup_position(scenario) | {"exits": [True]})
    assert having(opened, "piece")["exit 0"].get("data-status") == "open"


def test_a_broken_draft_shows_all_that_can_be_shown():
    tiles = {"a": {"at": (0, 0), "terrain": "lava", "label": "9Z"}, "b": {"at": (0, 0)}, "far": {"at": (9999, -9999)}}
    side = {
        "units": {"ghost": "a", "lost": "nowhere"},
        "vehicles": {"ufo": {"tile": "b", "damage": 9, "crew": {"roof": "ghost"}}},
        "scouted": ["nowhere"],
    }
    exits = [{"tile": "nowhere", "side": "x"}, {"tile": "a", "side": "nobody", "opens": {}}]
    draft = wb.Scenario(tiles=tiles, sides={"martians": side}, exits=exits, objectives={"nowhere": 1})
    svg = board_svg(draft)
    assert len({tile.get("transform") for tile in having(svg, "tile").values()}) == 3
    assert set(having(svg, "piece")) == {"soldier martians ghost", "vehicle martians ufo", "exit 1"}
    assert "This map has no tiles yet." in texts(board_svg(wb.Scenario(exits=exits)))


def test_an_edit_changes_only_its_own_fragments(raid):
    large = grown(raid, 220)
    lrdg = large.sides["lrdg"]
    moved = large.replace(
        tiles=large.tiles | {"flats": large.tiles["flats"].replace(terrain="hill")},
        sides=large.sides | {"lrdg": lrdg.replace(units=lrdg.units | {"saboteur": "track"})},
    )
    before, after = (draw_board(each, slots=True).fragments for each in (large, moved))
    assert {key for key, _ in before.items() ^ after.items()} == {"tiles flats", "pieces wadi", "pieces track"}


def test_slots_lie_all_round_the_map():
    fragments = draw_board(wb.Scenario(tiles={"a": {"at": (0, 0)}}), slots=True).fragments
    assert {key[6:] for key in fragments if key.startswith("slots")} == {"-1,0", "1,0", "-1,-1", "0,-1", "-1,1", "0,1"}


def test_overlays_add_up_and_skip_what_is_not_there(raid):
    scout = Piece("soldier", "scout", "lrdg")
    first = Overlay(
        tints={"well": Tint("good"), "x": Tint("bad")}, labels={"well": 1, "x": 2}, legend=[Key("Near", "good")]
    )
    second = Overlay(
        labels={"well": 3},
        tiles={"camp": Mark(), "x": Mark()},
        pieces={scout: Mark("bad", "36%", MARKUP), Piece("exit", "7"): Mark()},
        lines=[Line(["camp", "camp", "x"]), Line(["camp", "fort"], arrow=True, label="hit")],
    )
    svg = board_svg(raid, overlay=first | second)
    assert set(having(svg, "tint")) == {"well"}
    assert {key: texts(each) for key, each in having(svg, "label").items()} == {"tile well": ["3"], scout.key: ["36%"]}
    assert {key: each.get("data-tip") for key, each in having(svg, "mark").items()} == {
        "tile camp": None,
        scout.key: MARKUP,
    }
    assert {"Near", "hit"} <= set(texts(svg))


def test_users_text_stays_text(raid):
    key = "\"'><g/>&"
    draft = raid.replace(title=MARKUP, tiles={key: {"at": (0, 0), "name": "<i>&", "terrain": key, "label": key}})
    svg = board_svg(draft.replace(structures={key: {"tile": key, "defence": 1}}))
    assert {MARKUP, "<i>&", key} <= set(texts(svg))
    assert whereabouts(svg) == {f"structure {key}": (key, "standing")}
    assert Piece.from_key(f"structure {key}") == Piece("structure", key)


def test_long_words_are_squeezed_then_cut():
    assert "scale(0.9" in text("Saboteur", 0, 0, 10, width=text_width("Saboteur", 10) * 0.93)
    assert text("W" * 500, 0, 0, 10, width=40).endswith(">WWWWWW…</text>")


def test_each_terrain_has_its_own_look():
    invented = ["Piste-de-sable", "high-hill", "barbelés", "zork", "x"]
    looks = terrain_looks(wb.Scenario(tiles={key: {"at": (0, 0), "terrain": key} for key in invented}))
    assert [looks[key].art for key in ("hill", "Piste-de-sable", "barbelés")] == ["hill", "road", "wire"]
    assert len({look.art for look in looks.values()}) == len(looks) == 12


def test_an_army_keeps_its_look_and_differs_in_shape(raid):
    swapped = raid.replace(sides=dict(reversed(raid.sides.items())))
    alone = raid.replace(sides={"italy": raid.sides["italy"]})
    assert side_style(raid, "italy") == side_style(swapped, "italy") == side_style(alone, "italy")
    assert side_style(raid, "lrdg").round != side_style(raid, "italy").round


def test_roles_come_from_actions_and_stand_ins_are_flagged():
    units = dict.fromkeys(["scout", "sniper", "engineer", "saboteur", "machine-gunner", "antitank-rifleman"], "a")
    scenario = wb.Scenario(tiles={"a": {"at": (0, 0)}}, sides={"lrdg": {"units": units}})
    counters = counters_by_tile(scenario, setup_position(scenario))["a"]
    assert [each.glyph for each in counters] == ["scout", "stalk", "demolish", "charge", "suppress", "antitank"]
    assert "Stand-in values, not the printed ones" in texts(board_svg(scenario, key=False))
    card = texts(document(card_face(scenario, "italy", "squad-leader"), CARD))
    assert {"Squad Leader", "7", "Bolster 2 A", "Inspire 1 A", "stand-in values"} <= set(card)
    tank = texts(document(vehicle_face(scenario, "italy", "medium-tank"), CARD))
    assert {"Turret (T)", "Attack 3, Antitank 2", "7"} <= set(tank)
