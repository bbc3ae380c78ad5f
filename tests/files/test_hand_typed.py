"""Files as people and their editors really write them read the same as clean ones."""

import json
import re
import unicodedata

import pytest

import workbench as wb
from tests.support import CASES
from workbench.files import bundle
from workbench.files.documents import load_record
from workbench.model.base import origin_of


def recased_keys(text, case):
    fields = "title|tiles|at|terrain|sides|deck|supply|units|victory|name|defence|actions|moves|seed|scenario|roster"
    return re.sub(rf'\b({fields})(?="?:)', lambda match: case(match[0]), text)


FORMS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "hard spaces": lambda text: re.sub(r" (?![:;!?»%])", "\u00a0", text).encode(),
    "french colons": lambda text: re.sub(r'(?m)^( *"?\w+"?):', "\\1\u00a0:", text).encode(),
    "upper keys": lambda text: recased_keys(text, str.upper).encode(),
    "title keys": lambda text: recased_keys(text, str.title).encode(),
    "defense": lambda text: re.sub(r'defence(?="?:)', "defense", text).encode(),
    "quoted numbers": lambda text: re.sub(r'(?<=[a-z"]: )(\d+)(?=[,}\n])', r'"\1"', text).encode(),
    "copied from a forum": lambda text: f"```yaml\n{text}```\n".encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    "tabs on empty lines": lambda text: (text.replace("\nsides", "\n\t\nsides") + "\t\n").encode(),
}


@pytest.fixture(scope="module")
def samples(tmp_path_factory, raid):
    """A scenario, a roster and a record, each as YAML and as JSON."""
    folder = tmp_path_factory.mktemp("samples")
    roster = wb.load_roster("north-africa")
    scenario = raid.replace(roster=roster)
    record = wb.Record(scenario=raid, seed=7, draws={"lrdg": ["fog"]}, dice=[3, 10], moves=["lrdg bid fog"])
    found = []
    for document, load in ((scenario, wb.load), (roster, wb.load_roster), (record, load_record)):
        for suffix in ("yaml", "json"):
            path = folder / f"{load.__name__}.{suffix}"
            wb.save(document, path)
            found.append((document, load, path))
    return found


@pytest.mark.parametrize("form", FORMS)
def test_each_form_reads_the_same_and_saves_untouched(form, samples, write):
    for document, load, clean in samples:
        data = FORMS[form](clean.read_text(encoding="utf-8"))
        path = write(data, clean.name)
        assert load(path) == document
        wb.save(load(path), path)
        assert path.read_bytes() == data


@pytest.mark.parametrize("form", FORMS)
def test_each_form_takes_an_edit_in_place(form, samples, write):
    for scenario, _, clean in samples[:2]:
        text = clean.read_text(encoding="utf-8")
        path = write(FORMS[form](text), clean.name)
        wb.save(wb.load(path).replace(objectives={"palms": 1}), path)
        assert path.read_bytes() == FORMS[form](re.sub(r'\{("?)well', r"{\1palms", text))
        assert wb.load(path) == scenario.replace(objectives={"palms": 1})


@pytest.mark.parametrize("name", wb.bundled())
def test_bundled_scenarios_survive_windows(name, write):
    text = (bundle.SCENARIOS / f"{name}.yaml").read_text(encoding="utf-8")
    for form in ("notepad", "decomposed accents", "title keys"):
        assert wb.load(write(FORMS[form](text))) == wb.load(name)


def test_references_and_keywords_in_another_case(raid, write):
    text = (CASES / "raid.yaml").read_text(encoding="utf-8")
    for typed in (
        "LRDG:",
        "side: LRDG",
        "Medium-Tank:",
        "Driver: Scout",
        "tile: PASS",
        "terrain: Hill",
        "Fog:",
        "[Engineer",
    ):
        assert typed.lower() in text
        text = text.replace(typed.lower(), typed)
    scenario = wb.load(write(text.replace("roster.yaml", "Roster.YAML") + "Stagger: ROWS\nAt-Limit: Draw\n"))
    assert scenario == raid
    assert origin_of(scenario).line_of(("sides", "lrdg", "vehicles", "truck", "crew", "driver")) == 39


def test_a_reference_that_could_mean_two_ids_is_left_as_typed(write):
    scenario = wb.load(write("tiles: {camp: {at: [0, 0]}, Camp: {at: [1, 0]}}\nobjectives: {CAMP: 1, Camp: 2}"))
    assert scenario.objectives == {"CAMP": 1, "Camp": 2}


def test_labels_squads_and_draws_in_another_case(write):
    text = """
scenario:
  roster:
    extends: North-Africa
    tiles: {12B: {terrain: HILL}}
    sides: {Italy: {cards: {Squad-Leader: {actions: [Bolster 2 a, Manoeuvre 1]}}}}
  tiles: {top: {at: [0, 0], label: 12b}}
  sides: {italy: }
draws: {ITALY: [Fog, Scout]}
"""
    record = load_record(write(text))
    assert record.scenario.ground("top").cover == 3
    assert list(map(str, record.scenario.army("italy").cards["squad-leader"].actions)) == ["bolster 2 A", "maneuver 1"]
    assert record.draws == {"italy": ("fog", "scout")}


IDS = ["010", "1e3", "1.10", "no", "12B", "Défilé", "null", "true", "0x1F", "1_000", "2024-01-02", "12:30", "~"]


@pytest.mark.parametrize("suffix", ["yaml", "json"])
def test_ids_keep_their_spelling(suffix, write):
    tiles = "".join(f"  {name}: {{at: [{index}, 0]}}\n" for index, name in enumerate(IDS))
    scouted = "".join(f"      - {name}\n" for name in IDS)
    scenario = wb.load(write(f"tiles:\n{tiles}sides:\n  lrdg:\n    scouted:\n{scouted}"))
    assert list(scenario.tiles) == list(scenario.sides["lrdg"].scouted) == IDS
    wb.save(wb.Scenario(**scenario.model_dump()), f"fresh.{suffix}")
    assert wb.load(f"fresh.{suffix}") == scenario


@pytest.mark.parametrize("empty", ["", "~", "null", "{}", "[]"])
def test_empty_sections(empty, write):
    text = "tiles: X\nstructures: X\nexits: X\nsides:\n  italy: X\n  lrdg:\n    units: X\n    victory: X\n"
    assert wb.load(write(text.replace("X", empty))) == wb.Scenario(sides={"italy": {}, "lrdg": {}})


def test_anchors_and_merges(write):
    text = """
tiles:
  a: &sand {at: [0, 0], terrain: dunes, cover: 2}
  b: {<<: *sand, at: [1, 0]}
  c: {cover: 1, <<: [*sand], at: [2, 0]}
sides:
  lrdg: {deck: &deck {scout: 2}, supply: *deck}
"""
    scenario = wb.load(write(text))
    assert [(tile.at[0], tile.terrain, tile.cover) for tile in scenario.tiles.values()] == [
        (0, "dunes", 2),
        (1, "dunes", 2),
        (2, "dunes", 1),
    ]
    assert scenario.sides["lrdg"].supply == {"scout": 2}


def test_french_typography_stays_in_texts(write):
    title = "«\u00a0Halte\u202f!\u00a0» à 10\u00a0000 mètres"
    assert wb.load(write(f"title: {title}")).title == title


def test_json_as_people_and_tools_write_it(write):
    text = '// A draft\n{\n\t"$schema": "x",\n\t"title": %s, /* why not */\n\t"author": "a\\/b // c",\n}\n'
    scenario = wb.load(write(text % json.dumps("Raid 🐪 \u2028"), "typed.json"))
    assert (scenario.title, scenario.author) == ("Raid 🐪 \u2028", "a/b // c")


def test_a_record_typed_by_hand(raid, write):
    text = (
        "scenario: raid.yaml\ndice: 3, 0 10\ndraws: {lrdg: fog, italy: }\nmoves: |\n  lrdg bid fog\n\n  italy bid fog\n"
    )
    record = load_record(write(text))
    assert (record.scenario, record.dice, record.moves) == (raid, (3, 10, 10), ("lrdg bid fog", "italy bid fog"))
    assert record.draws == {"lrdg": ("fog",), "italy": ()}


def test_a_roster_path_from_windows_or_macos(folder, raid, write):
    write((folder / "roster.yaml").read_bytes(), unicodedata.normalize("NFD", "boxes/boîte.yaml"))
    assert wb.load(write("roster: boxes\\boîte.yaml")).roster == raid.roster


@pytest.mark.parametrize("invisible", ["\u00ad", "\u200b", "\u200e", "\ufeff"])
def test_invisible_characters_in_ids_are_dropped(write, invisible):
    text = "tiles:\n  we{0}ll: {{at: [0, 0]}}\nobjectives: {{well{0}: 1}}\n"
    clean = wb.load(write(text.format("")))
    scenario = wb.load(path := write(text.format(invisible)))
    assert scenario == clean
    wb.save(scenario.replace(objectives={"well": 2}), path)
    assert wb.load(path) == clean.replace(objectives={"well": 2})


def test_a_wrong_arrival_is_told_each_of_its_forms(refusal):
    [problem] = refusal("sides: {italy: {units: {scout: {tile: a, enters: round 3}}}}")
    assert "a round's number, on-play or on-event" in str(problem)
