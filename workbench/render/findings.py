"""Findings, map analysis and proofs, as a notebook shows them."""

from collections.abc import Sequence

from workbench.checks.analysis import MapAnalysis, sides_of
from workbench.checks.finding import SEVERITY_NAMES, Finding
from workbench.checks.fixes import tile_list
from workbench.checks.report import Report
from workbench.model.names import side_name, tile_name
from workbench.model.scenario import Scenario
from workbench.proofs.proof import STATUS_NAMES, Proof
from workbench.render.analysis import VIEW_NAMES, analysis_svg
from workbench.render.board import board_svg
from workbench.render.markup import Markup, h, joined, output
from workbench.render.overlay import Mark, Overlay
from workbench.render.palette import TONES
from workbench.text.messages import msg, plural

SEVERITY_TONES = {"error": "bad", "warning": "warn", "note": "info"}
STATUS_TONES = {"proven": "good", "impossible": "bad", "unknown": "warn"}

# Text takes the notebook's own colour, so that it reads in either theme.
_STYLE = """<style>
.wb-checks{display:flex;flex-wrap:wrap;gap:12px 20px;align-items:flex-start;line-height:1.4;padding:4px 0}
.wb-checks>div{flex:1 1 340px;min-width:0;overflow-wrap:anywhere}
.wb-checks svg{display:block;max-width:100%;height:auto}
.wb-checks .wb-head{font-size:1.15em;font-weight:600;margin-bottom:6px}
.wb-checks .wb-list{max-height:520px;overflow-y:auto}
.wb-checks .wb-item{border-left:4px solid;background:rgba(128,128,128,.09);padding:6px 10px;margin-bottom:6px}
.wb-checks .wb-badge{color:#fff;border-radius:1em;padding:1px 8px;font-size:.85em;font-weight:600;white-space:nowrap}
.wb-checks .wb-faint{opacity:.75;font-size:.92em}
.wb-checks table{margin:0}.wb-checks td,.wb-checks th{text-align:left}
</style>"""


def _page(*columns: object) -> Markup:
    return joined(Markup(_STYLE), output("wb-checks", (h("div", column) for column in columns)))


def _item(tone: str, badge: object, aside: object, *lines: object) -> Markup:
    colour = TONES[tone]
    head = h("div", h("span.wb-badge", badge, style=f"background:{colour}"), " ", aside)
    return h("div.wb-item", head, *lines, style=f"border-color:{colour}")


def _mend(finding: Finding) -> Markup:
    return h("div.wb-faint", f"→ {finding.mend}")


def findings_overlay(findings: Sequence[Finding]) -> Overlay:
    """Each finding's tiles, outlined in the tone of the gravest and labelled with the findings' numbers, from 1."""
    numbers: dict[str, list[int]] = {}
    for number, finding in enumerate(findings, 1):
        for tile in finding.tiles:
            numbers.setdefault(tile, []).append(number)
    marks = {}
    for tile, found in numbers.items():
        first, label = findings[found[0] - 1], " ".join(map(str, found[:3])) + "…" * (len(found) > 3)
        marks[tile] = Mark(SEVERITY_TONES[first.severity], label, first.message)
    return Overlay(tiles=marks)


def _finding(number: int, finding: Finding) -> Markup:
    place = [msg("line {line}", line=finding.line)] if finding.line else []
    if finding.path[:1] == ("roster",) and finding.file:
        place = [msg("{file}, line {line}", file=finding.file, line=finding.line)]
    badge = f"{number} · {SEVERITY_NAMES[finding.severity]}"
    aside = h("span.wb-faint", " · ".join([finding.code, *map(str, place)]))
    return _item(SEVERITY_TONES[finding.severity], badge, aside, h("div", finding.message), _mend(finding))


def report_html(report: Report) -> Markup:
    items = [_finding(number, finding) for number, finding in enumerate(report.findings, 1)]
    if report.ok:
        items.insert(0, _item("good", "✓", msg("Nothing stops this scenario from being played.")))
    board = board_svg(report.scenario, overlay=findings_overlay(report.findings), key=False, width=620)
    return _page(Markup(board), [h("div.wb-head", report.summary), h("div.wb-list", items)])


def _distance_table(scenario: Scenario, analysis: MapAnalysis) -> Markup | None:
    sides = sides_of(analysis)
    distances = [analysis.distances(side) for side in sides]
    heads = [VIEW_NAMES["distances"], *(side_name(scenario, side) for side in sides)]
    rows = []
    for tile in dict.fromkeys(tile for each in distances for tile in each):
        steps = [msg("out of reach") if (n := each.get(tile, "")) is None else n for each in distances]
        rows.append(h("tr", (h("td", cell) for cell in (tile_name(scenario, tile), *steps))))
    return h("table", h("tr", (h("th", head) for head in heads)), rows) if rows else None


def analysis_html(scenario: Scenario, analysis: MapAnalysis) -> Markup:
    def listed(tiles: Sequence[str]) -> object:
        return tile_list(scenario, tiles) if tiles else msg("no tile")

    facts = [
        plural("The map is in {n} piece", "The map is in {n} pieces", len(analysis.islands)),
        msg("Tiles that the map splits without: {tiles}", tiles=listed(analysis.cut_tiles)),
        msg("Tiles that nobody can enter: {tiles}", tiles=listed(analysis.out_of_reach())),
    ]
    for side in sides_of(analysis):
        tiles, name = listed(analysis.smallest_cut(side)), side_name(scenario, side)
        facts.append(msg("Fewest tiles between {side} and its objectives: {tiles}", side=name, tiles=tiles))
    board = analysis_svg(scenario, analysis, "routes", None, 620)
    return _page(Markup(board), [h("ul", (h("li", fact) for fact in facts)), _distance_table(scenario, analysis)])


def _proof(proof: Proof) -> Markup:
    lines = [h("div", proof.message), *map(_mend, proof.findings)]
    if proof.record:
        count = plural("The winning game, in {n} move", "The winning game, in {n} moves", len(proof.record.moves))
        moves = h("ol", (h("li", move) for move in proof.record.moves), style="columns:19em")
        lines.append(h("details", h("summary", count), moves))
    return _item(STATUS_TONES[proof.status], STATUS_NAMES[proof.status], h("b", proof.goal), lines)


def proofs_html(proofs: Sequence[Proof]) -> Markup:
    notes = [] if proofs else [msg("There is no victory entry to prove.")]
    if any(proof.record for proof in proofs):
        notes.append(
            msg("A proof picks every draw and die, and the enemy helps: it shows a win is possible, not likely.")
        )
    if proofs and proofs[0].scenario.roster.stand_in:
        notes.append(msg("Stand-in values, not the printed ones"))
    return _page([*map(_proof, proofs), *(h("div.wb-faint", note) for note in notes)])
