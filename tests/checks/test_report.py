import pytest

import workbench as wb
from tests.support import CASES
from tests.support.outpost import NO_SCOUT, OUTPOST, TRUCK, changed

TEXT = """\
roster: box.yaml
tiles:
  camp: {at: [0, 0]}
  far: {at: [2, 0]}
sides:
  lrdg:
    deck:
      lieutenant: 2
      gunner: 1
    victory:
      - survive: 3
      - points: 1
  italy:
    deck: {fog: 2}
"""


@pytest.fixture
def file(tmp_path):
    roster = (CASES / "roster.yaml").read_text("utf-8").replace("[bolster 3, command 2]}", "[attack 1]}", 1)
    (tmp_path / "box.yaml").write_text(roster, "utf-8")
    (tmp_path / "draft.yaml").write_text(TEXT, "utf-8")
    return tmp_path / "draft.yaml"


def test_all_findings_come_at_once_with_file_and_line_and_errors_first(file):
    report = wb.check(wb.load(file))
    assert [(each.code, each.file.replace("\\", "/").rpartition("/")[2], each.line) for each in report.findings] == [
        ("no-goal", "draft.yaml", 13),
        ("disconnected-map", "draft.yaml", 4),
        ("card-without-counter", "draft.yaml", 9),
        ("goal-unreachable", "draft.yaml", 12),
        ("too-many-copies", "draft.yaml", 8),
        ("unusable-action", "box.yaml", 16),
    ]
    assert not report.ok and report.summary == "4 errors and 2 warnings"
    assert report.to_dict()["findings"][1].items() >= {"severity": "error", "line": 4, "tiles": ["far"]}.items()


def test_warnings_and_notes_leave_a_report_ok():
    report = wb.check(changed({"lrdg.supply.scout": 3, "tiles.flats": None}))
    assert report.ok and {each.severity for each in report.findings} == {"warning", "note"}


def test_a_finding_is_worded_when_it_is_read():
    finding = wb.check(changed(NO_SCOUT)).findings[0]
    assert finding.message.startswith("engineer can never flee from pass.")
    wb.set_language("fr")
    assert finding.message.startswith("engineer ne pourra jamais fuir par pass.")
    assert finding.fix.label.startswith("Poser") and finding.mend.startswith("Marquez")


@pytest.mark.parametrize(
    "slip",
    [
        {"lrdg.deck": {"scuot": 2, "engineer": 2}},
        {"lrdg.units": {"scout": "camp", "enginer": "camp"}, "exits.0.units": "all", "lrdg.victory.0": {"points": 2}},
        {"lrdg.units.engineer": "nowhere"},
        {"exits.0.tile": "nowhere"},
        {"structures.fuel.tile": "nowhere"},
        {"lrdg.victory.1": {"eliminate": ["nobody"]}},
    ],
)
def test_one_slip_is_one_finding(slip):
    assert [each.code for each in wb.check(changed(slip)).findings if each.severity != "note"] == ["unknown-reference"]


def test_other_mistakes_are_found_beside_a_slip():
    codes = {each.code for each in wb.check(changed(NO_SCOUT, {"initiative": "nobody"})).findings}
    assert codes >= {"unknown-reference", "exit-unreachable", "goal-unreachable"}


def test_what_is_kept_from_one_check_never_answers_for_another_map():
    assert not wb.check(changed(TRUCK)).findings
    closed = wb.check(changed(TRUCK, {"roster.terrain.desert.vehicles": "none"}))
    assert "vehicle-on-closed-tile" in {each.code for each in closed.findings}
    assert wb.check(OUTPOST.replace(stagger="columns")).map.distances("lrdg") != wb.check(OUTPOST).map.distances("lrdg")


def test_only_a_scenario_can_be_checked():
    with pytest.raises(wb.WorkbenchError, match="needs a scenario"):
        wb.check(None)


def test_only_so_many_unreachable_objectives_are_listed():
    tiles = {f"t{column}": {"at": (column, 0)} for column in range(150)}
    stuck = {"deck": {"rifleman": 2}, "units": {"rifleman": "t0"}, "victory": [{"points": 1}]}
    scenario = wb.Scenario(tiles=tiles, objectives=dict.fromkeys(tiles, 1), sides={"italy": stuck, "lrdg": {}})
    listed = [each for each in wb.check(scenario).findings if each.code == "objective-unreachable"]
    assert [each.path[1] for each in listed] == [f"t{column}" for column in range(1, 101)]
    assert "t1, t2 and t3" in listed[2].message
