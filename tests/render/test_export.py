import io
import re
import struct
from collections import Counter
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

import workbench as wb
from tests.support import CASES
from tests.support.generated import generated, grown
from workbench.cli import main
from workbench.render.export import exported
from workbench.render.kit import PAPERS, kit_pages

MARKUP = "<b>R&D</b> #1 $x$ *y*"
STORY = "The patrol crossed the sand sea by night, and lay hidden below the ridge until the lorries had gone. "
MM = 72 / 25.4


def pages(result):
    return PdfReader(io.BytesIO(result.content)).pages


def said(result, page=None):
    """The text without its spaces, which a PDF keeps only as positions."""
    return re.sub(
        r"\s", "", "".join(each.extract_text() for each in (pages(result) if page is None else [pages(result)[page]]))
    )


def assert_says(result, *phrases):
    text = said(result)
    assert [phrase for phrase in phrases if re.sub(r"\s", "", phrase) not in text] == []


def test_the_sheet_has_all_that_set_up_needs(raid):
    italy = raid.sides["italy"]
    late = {"scout": {"tile": "fort", "enters": 3}, "rifleman": {"tile": "gate", "enters": "on-play"}}
    scenario = raid.replace(
        author="Ada",
        special_rules="Night lasts two rounds.",
        roster=raid.roster.replace(stand_in=True),
        tiles=raid.tiles | {"fort": raid.tiles["fort"].replace(label="12B")},
        sides=raid.sides | {"italy": italy.replace(units=italy.units | late)},
    )
    result = exported(scenario, ".pdf")
    assert (len(pages(result)), result.warnings) == (2, ())
    assert_says(
        result,
        *("Raid on the fuel depot", "By Ada", "Blow up two points", "Night lasts two rounds."),
        *("must score 2 objective points and escape with engineer.", "First initiative Long Range Desert Group"),
        *("engineer 2 2", "Total 12 22", "Total 12 19", "truck (driver: scout, back: engineer)"),
        *("Round 3 scout, on fort (12B)", "When played rifleman, on gate", "Exit at pass For engineer, saboteur"),
        *("18 tiles 12B, 7 × desert", "the 34 cards", "fuel (defence 7, 2 points)", "4 ten-sided dice"),
        *("No vehicles", "stand-ins", "unofficial"),
    )


def test_paper_and_language(raid):
    result = exported(raid, ".PDF", paper="Letter", language="fr")
    assert [round(side) for side in pages(result)[0].mediabox.upper_right] == [612, 792]
    assert_says(result, "Raid sur le dépôt de carburant", "Pour gagner", "Pioche", "Fuite sur pass")
    assert [round(side / MM) for side in pages(exported(raid, ".pdf"))[0].mediabox.upper_right] == [210, 297]


def test_markup_prints_literally(raid):
    briefing = '#read("/x") = [a] _b_ `c` @d \\ // e -- f "g"'
    scenario = raid.replace(title=MARKUP, author=MARKUP, briefing=briefing)
    assert_says(exported(scenario, ".pdf"), MARKUP + "By" + MARKUP, briefing)
    assert MARKUP in ElementTree.fromstring(exported(scenario, ".svg").content).itertext()


@pytest.mark.parametrize("source", [*wb.bundled(), 1, 2, 3])
def test_sheets_fit_on_two_pages(source):
    scenario = generated(source, tiles=22).replace(briefing=STORY * 25) if isinstance(source, int) else wb.load(source)
    result = exported(scenario, ".pdf", paper="letter", language="fr")
    assert len(pages(result)) <= 2
    assert result.warnings == ()


def test_what_cannot_fit_is_kept_whole_with_a_warning(raid):
    result = exported(raid.replace(briefing=STORY * 150 + "Finis."), ".pdf")
    assert [str(each) for each in result.warnings] == ["This scenario does not fit on two pages, so its sheet has 3."]
    assert_says(result, "Finis.", "the initiative marker")
    [warning] = exported(grown(raid, 220), ".pdf").warnings
    assert "too large" in str(warning)


@pytest.mark.parametrize("suffix", [".pdf", ".png"])
def test_a_character_that_no_font_has_gets_a_warning(suffix, tmp_path):
    draft = wb.Scenario(title="Œuvre Ωμέγα Привет", tiles={"a": {"at": (0, 0)}})
    assert exported(draft, suffix).warnings == ()
    with pytest.warns(UserWarning, match=r"print as boxes: +\(U\+0378\)\."):
        wb.export(draft.replace(tiles={"a": {"at": (0, 0), "name": "Café \u0378"}}), tmp_path / f"out{suffix}")


@pytest.mark.parametrize("suffix", [".pdf", ".svg", ".png", ".json", ".tmx", ".tmj"])
def test_drafts_export(suffix):
    side = {"deck": {"ghost": 1}, "units": {"ghost": "x"}, "vehicles": {"ufo": "a"}, "victory": [{}, {"escape": ["y"]}]}
    broken = wb.Scenario(tiles={"a": {"at": (0, 0), "terrain": "lava"}}, sides={"one": side}, initiative="two")
    start = {".pdf": b"%PDF", ".svg": b"<svg", ".png": b"\x89PNG", ".tmx": b"<?xml"}.get(suffix, b"{")
    for draft in (wb.Scenario(), broken):
        assert exported(draft, suffix, print_and_play=suffix == ".pdf").content.startswith(start)


def test_a_png_stays_a_sensible_size(raid):
    def size(scenario):
        return struct.unpack(">II", exported(scenario, ".png").content[16:24])

    assert size(raid)[0] == 1800
    assert max(size(wb.Scenario(tiles={"a": {"at": (0, 0)}, "b": {"at": (3, 90_000)}}))) <= 5000


@pytest.mark.parametrize(("paper", "tile_pages"), [("a4", 3), ("letter", 5)])
def test_the_kit_has_every_piece_at_its_size(raid, paper, tile_pages):
    kit = kit_pages(raid, PAPERS[paper], "")
    things = Counter((page["width"], page["height"]) for page in kit["pages"] for _ in page["items"])
    cards, vehicles, soldiers, structures, others = 34 + 31, 2, 11, 3, ["objective", "exit", "initiative"]
    assert things[90, 90] == 18
    assert things[63, 88] == cards + vehicles
    assert things[26, 19] == soldiers + vehicles + structures + len(others)
    assert sum(page["width"] == 90 for page in kit["pages"]) == tile_pages


def test_an_invented_card_prints_and_cut_marks_are_90_mm_apart():
    camel = {"name": "Camel Rider", "initiative": 4, "defence": 5, "actions": ["scout 3"]}
    roster = {"extends": "north-africa", "sides": {"lrdg": {"cards": {"camel": camel}}}}
    side = {"deck": {"camel": 2}, "supply": {"camel": 1}, "units": {"camel": "a"}}
    draft = wb.Scenario(roster=roster, tiles={"a": {"at": (0, 0)}}, sides={"lrdg": side})
    result = exported(draft, ".pdf", print_and_play=True)
    assert [said(result, 2).count(words) for words in ("CamelRider", "Scout3", "stand-invalues")] == [3, 3, 4]
    drawn = pages(result)[1].get_contents().operations
    marks = [(float(at[4]), float(at[5])) for at, operator in drawn if operator == b"cm"]
    across = {round(x / MM) for x, y in marks if round(297 - y / MM) in (9, 10)}
    assert {15, 105} <= across


def test_an_endless_kit_is_refused(raid):
    with pytest.raises(wb.WorkbenchError, match="more than 100 pages"):
        exported(raid.replace(sides={"lrdg": {"deck": {"fog": 999}}}), ".pdf", print_and_play=True)


def test_json_stands_alone(raid, tmp_path):
    wb.export(raid, tmp_path / "far" / "raid.json")
    assert wb.load(tmp_path / "far" / "raid.json") == raid
    assert "roster.yaml" not in (tmp_path / "far" / "raid.json").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "options", "reason"),
    [
        ("a.doc", {}, "must end in .pdf, .svg"),
        ("a.svg", {"print_and_play": True}, "ends in .pdf"),
        ("a.pdf", {"paper": "a3"}, 'a4 or letter, not "a3"'),
        ("a.pdf", {"language": "de"}, 'en or fr, not "de"'),
    ],
)
def test_bad_options_write_nothing(raid, tmp_path, name, options, reason):
    with pytest.raises(wb.InputError, match=reason):
        wb.export(raid, tmp_path / name, **options)
    assert list(tmp_path.iterdir()) == []


def test_the_commands_go_there_and_back(raid, tmp_path, capsys):
    source, tmj, draft = str(CASES / "raid.yaml"), str(tmp_path / "é.tmj"), str(tmp_path / "draft.yaml")
    assert main(["export", source, tmj]) == main(["import", tmj, draft]) == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == ["draft.yaml", "é.tmj", "é.tmj.png"]
    assert wb.load(draft).tiles == raid.tiles
    assert "with 18 tiles" in capsys.readouterr().out
    wb.save(raid, draft)
    assert main(["import", tmj, draft]) == main(["import", tmj, tmj]) == main(["import", source, draft + ".json"]) == 2
    assert re.search(r"(?s)--overwrite.*must end in.*not a Tiled map", capsys.readouterr().err)
    assert main(["import", tmj, draft, "--overwrite"]) == 0
    assert main(["export", source, str(tmp_path / "a.pdf"), "--paper", "letter", "--language", "fr"]) == 0
    assert "Armée italienne" in PdfReader(tmp_path / "a.pdf").pages[0].extract_text()
