import workbench as wb
from tests.support.outpost import NO_SCOUT, OUTPOST, changed
from workbench.checks.analysis import VIEWS
from workbench.render.analysis import VIEW_NAMES, analysis_overlay
from workbench.render.findings import findings_overlay


def overlay(scenario, view, side=None):
    return analysis_overlay(scenario, wb.check(scenario).map, view, side)


def test_a_report_shows_each_finding_beside_the_map_and_marks_its_tiles():
    report = wb.check(changed(NO_SCOUT, {"tiles.far": {"at": [4, 0]}}))
    page = report._repr_html_()
    assert 'data-mark="tile far"' in page
    assert all(finding.code in page and finding.mend in page for finding in report.findings)
    assert findings_overlay(report.findings).tiles["far"][:2] == ("bad", "1")


def test_a_designers_text_stays_text():
    name = "<img src=x onerror=alert(1)>"
    scenario = changed(NO_SCOUT, {"title": name, "lrdg.name": name, "tiles.pass.name": name})
    report = wb.check(scenario)
    for page in (report._repr_html_(), report.map._repr_html_(), wb.prove(scenario)._repr_html_()):
        assert "<img" not in page and "&lt;img" in page


def test_each_view_shows_its_data():
    scenario = changed({"tiles.wadi": None, "tiles.far": {"at": [4, 0]}})
    assert tuple(VIEW_NAMES) == VIEWS
    assert overlay(scenario, "islands").labels["far"] == 2
    chokepoints = overlay(scenario, "chokepoints")
    assert list(chokepoints.tiles) == list(chokepoints.tints) == ["track"]
    assert overlay(scenario, "out-of-reach").labels == {"far": "×"}
    assert overlay(scenario, "distances", "lrdg").tiles["pass"].label == 3
    assert overlay(scenario, "distances").tiles["depot"].label == "2 / 0"
    assert overlay(scenario, "routes", "lrdg").lines[0].tiles == ("camp", "track", "depot")


def test_proofs_show_their_moves():
    proof = wb.prove(OUTPOST)[0]
    assert all(move in proof._repr_html_() for move in proof.record.moves)
