"""A comment stays with what it is about: it is neither lost, nor left on something else."""

import random
import re

import pytest
import yaml

from tests.support.generated import generated
from workbench.editing.decks import set_cards
from workbench.editing.fields import set_value
from workbench.editing.pieces import dismount, mark, seat_soldier
from workbench.files.documents import parse_scenario, scenario_text
from workbench.files.writing import written
from workbench.model.base import origin_of


def after(text, edit):
    """The text that an edit is saved as, which must need no rewriting."""
    scenario = edit(parse_scenario(text))
    result = written(scenario, None, origin=origin_of(scenario))
    assert (result.notice, parse_scenario(result.text)) == (None, scenario)
    return result.text


def setting(*path, to):
    return lambda scenario: set_value(scenario, path, to)


def swap(scenario):
    return scenario.replace(sides=dict(reversed(scenario.sides.items())))


LRDG = "  # The raiders,\n  # by night.\n  lrdg:  # first\n    deck: {fog: 1}\n    # supply: {fog: 2}\n"
ITALY = "# The garrison\n  italy:\n    deck:\n      fog: 2  # two\n      # scout: 1\n"


@pytest.mark.parametrize("between", ["", "\n", "\n  # ------\n\n"])
def test_sides_are_swapped_with_their_comments(between):
    page = "sides:  # both\n{}" + between + "{}# the end\n"
    assert after(page.format(LRDG, ITALY), swap) == page.format(ITALY, LRDG)


def test_sides_between_braces_are_swapped_with_their_comments():
    page = "sides: {{\n  # {0}\n  {0}: {{}},  # {0}\n  # {1}\n  {1}: {{}}  # {1}\n}}\n"
    assert after(page.format("lrdg", "italy"), swap) == page.format("italy", "lrdg")


@pytest.mark.parametrize("at", [(0, 1), (0, 5), (2, 1), (7, 7)])
def test_a_moved_tile_keeps_the_comments_of_its_column_and_row(at):
    page = "tiles:\n  a:\n    at:\n      - {}  # column\n      - {}  # row\n"
    assert after(page.format(1, 0), setting("tiles", "a", "at", to=at)) == page.format(*at)


@pytest.mark.parametrize("gone", "abc")
@pytest.mark.parametrize(
    ("page", "entry"),
    [
        ("tiles:\n{}title: t\n", "  # about {0}\n  {0}: {{at: [0, 0]}}  # beside {0}\n    # under {0}\n"),
        ("tiles: {{\n{}}}\n", "  # about {0}\n  {0}: {{at: [0, 0]}},  # beside {0}\n"),
        ('{{"tiles": {{\n{}}}}}\n', '  // about {0}\n  "{0}": {{"at": [0, 0]}},  // beside {0}\n'),
    ],
    ids=["lines", "braces", "json"],
)
def test_a_deleted_entry_takes_its_comments_and_no_other(page, entry, gone):
    whole, rest = (page.format("".join(map(entry.format, names))) for names in ("abc", "abc".replace(gone, "")))
    assert after(whole, setting("tiles", gone, to=None)) == rest


def renaming(old, new):
    return lambda each: each.replace(tiles={new if key == old else key: tile for key, tile in each.tiles.items()})


def without(*names):
    return lambda each: each.replace(tiles={key: tile for key, tile in each.tiles.items() if key not in names})


A, B, C = (f"  {name}: {{at: [{column}, 0]}}" for column, name in enumerate("abc"))
GOALS = "sides:\n  lrdg:\n    victory:\n"
POINTS, KILLS = "      # slow\n      - points: 2\n", "      # bloody\n      - eliminate: 3  # three\n"
VICTORY = ("sides", "lrdg", "victory")


@pytest.mark.parametrize(
    ("before", "edit", "result"),
    [
        (f"tiles:\n{A}\n  # about b\n{B}\n{C}\n", without("b"), f"tiles:\n{A}\n{C}\n"),
        (f"tiles:\n  # north row\n{A}\n{B}\n{C}\n", without("a", "b"), f"tiles:\n  # north row\n{C}\n"),
        (f"tiles:\n{A}\n\n  # south\n{B}\n{C}\n", without("b"), f"tiles:\n{A}\n\n  # south\n{C}\n"),
        (f"tiles:\n{A}\n\n  # south\n{B}\n{C}\n", without("b", "c"), f"tiles:\n{A}\n"),
        (f"tiles:\n{A}\n  # to do\n\n{B}\n", without("b"), f"tiles:\n{A}\n  # to do\n"),
        (f"tiles:  # the map\n  # about a\n{A}\n", without("a"), "tiles: {}  # the map\n"),
        ("title: t\n# who\nauthor: a\ndate: d\n", setting("author", to=None), "title: t\n# who\n\ndate: d\n"),
        ("stagger: columns  # try\n", setting("stagger", to=None), "stagger: rows  # try\n"),
        (
            f"tiles:\n{A}\n{B}  # wet\n",
            lambda each: set_value(without("b")(each), ("tiles", "c"), {"at": [2, 0]}),
            f"tiles:\n{A}\n{C}\n",
        ),
        (
            f"tiles:\n{A}\n{B}  # wet\n{C}\n",
            lambda each: renaming("b", "well")(without("a")(each)),
            f"tiles:\n  well: {{at: [1, 0]}}  # wet\n{C}\n",
        ),
        (
            "objectives: {\n  a: 1  # first\n}\n",
            setting("objectives", "b", to=2),
            "objectives: {\n  a: 1,  # first\n  b: 2\n}\n",
        ),
        (GOALS + POINTS + KILLS, setting(*VICTORY, to=[{"eliminate": 3}, {"points": 2}]), GOALS + KILLS + POINTS),
        (GOALS + POINTS + KILLS, setting(*VICTORY, to=[{"eliminate": 4}]), GOALS + KILLS.replace("3", "4")),
        ("title: |  # long\n  # one\n  two\n", setting("title", to="t"), "title: t  # long\n"),
        ("title:\n  en: a  # draft\n  fr: b\n", setting("title", to="t"), "# draft\ntitle: t\n"),
    ],
)
def test_an_edit_among_comments(before, edit, result):
    assert after(before, edit) == result


def side(text):
    return "tiles: {camp: {at: [0, 0]}}\nsides:\n  lrdg:\n" + "".join(f"    {line}\n" for line in text.split("\n"))


ON_FOOT = "units:\n  # He knows the way.\n  scout: camp  # tired\n  engineer: camp  # brave\n"
SEATS = "vehicles:\n  VEHICLE:\n    tile: camp\n    crew:\n      SEAT: sergeant  # old"


@pytest.fixture(scope="module")
def crewed():
    """A side's text, with the ids of a bundled vehicle and of two of its seats."""
    vehicle, kind = next(iter(parse_scenario("title: t").army("lrdg").vehicles.items()))
    ids = dict(zip(("VEHICLE", "SEAT", "OTHER"), (vehicle, *kind.seats), strict=False))
    return ids, lambda text: side(re.sub("VEHICLE|SEAT|OTHER", lambda match: ids[match[0]], text))


def test_a_soldiers_comments_follow_him_aboard_and_off_again(crewed):
    ids, page = crewed
    aboard = after(page(ON_FOOT + SEATS), lambda each: seat_soldier(each, "lrdg", "scout", ids["VEHICLE"]))
    scout = "\n      # He knows the way.\n      OTHER: scout  # tired"
    assert aboard == page("units:\n  engineer: camp  # brave\n" + SEATS + scout)
    again = "units:\n  engineer: camp  # brave\n  # He knows the way.\n  scout: camp  # tired\n"
    assert after(aboard, lambda each: dismount(each, "lrdg", "scout")) == page(again + SEATS)


def test_two_soldiers_who_change_places_keep_their_own(crewed):
    ids, page = crewed
    text = after(
        page(ON_FOOT + SEATS), lambda each: seat_soldier(each, "lrdg", "engineer", ids["VEHICLE"], ids["SEAT"])
    )
    on_foot = ON_FOOT.replace("engineer: camp  # brave", "sergeant: camp  # old")
    assert text == page(on_foot + SEATS.replace("sergeant  # old", "engineer  # brave"))


def test_on_a_shared_line_his_comment_goes_above_with_his_id(crewed):
    ids, page = crewed
    before = page("units: {scout: camp}  # tired\nvehicles:\n  VEHICLE: {tile: camp}  # rusty")
    aboard = page("vehicles:\n  # scout: tired\n  VEHICLE: {tile: camp, crew: {SEAT: scout}}  # rusty")
    assert after(before, lambda each: seat_soldier(each, "lrdg", "scout", ids["VEHICLE"])) == aboard


def test_comments_follow_a_card_to_the_supply_and_a_tile_into_control():
    def edit(scenario):
        scenario = set_cards(set_cards(scenario, "lrdg", "deck", "scout", 0), "lrdg", "supply", "scout", 2)
        return mark(scenario, "lrdg", ["camp"], "controlled")

    text = after(side("deck:\n  fog: 1\n  scout: 2  # few\nsupply:\n  fog: 3\nscouted:\n  - camp  # home"), edit)
    assert text == side("deck:\n  fog: 1\nsupply:\n  fog: 3\n  scout: 2  # few\n# camp: home\ncontrolled: [camp]")


def labelled(text):
    """Each line of a text in which every key has a line, under and beside comments that give its path."""
    path, lines = [], []
    for line in text.splitlines():
        if match := re.fullmatch(r"( *)([\w'-]+):.*", line):
            path[len(match[1]) // 2 :] = [match[2].strip("'")]
            line = f"{match[1]}# above {'/'.join(path)}\n{line}  # beside {'/'.join(path)}"
        lines.append(line)
    return lines


@pytest.mark.parametrize("seed", range(8))
def test_after_any_deletions_and_a_swap_each_comment_is_on_its_own_entry(seed):
    rng, data = random.Random(seed), yaml.safe_load(scenario_text(generated(seed)))
    data = {
        "format": 1,
        "tiles": data["tiles"],
        "sides": {key: {"deck": each["deck"]} for key, each in data["sides"].items()},
    }

    def page():
        return "\n".join(labelled(yaml.safe_dump(data, sort_keys=False))) + "\n"

    before = page()
    for table in (data["tiles"], *(each["deck"] for each in data["sides"].values())):
        for key in rng.sample(list(table), len(table) // 2):
            del table[key]
    data["sides"] = dict(reversed(data["sides"].items()))
    assert after(before, lambda each: each.replace(tiles=data["tiles"], sides=data["sides"])) == page()
