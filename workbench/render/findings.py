"""Findings, map analysis and proofs, as a notebook shows them."""

from collections.abc import Sequence
from html import escape

from workbench.checks.analysis import MapAnalysis, sides_of
from workbench.checks.finding import SEVERITY_NAMES, Finding
from workbench.checks.fixes import tile_list
from workbench.checks.report import Report
from workbench.model.names import side_name, tile_name
from workbench.model.scenario import Scenario
from workbench.proofs.proof import STATUS_NAMES, Proof
from workbench.render.analysis import VIEW_NAMES, analysis_svg
from workbench.render.board import board_svg
from workbench.render.overlay import Mark, Overlay
from workbench.render.palette import TONES
from workbench.text.messages import msg, plural, word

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


def _text(words: object) -> str:
    return escape(word(words))


def _block(content: str, kind: str = "") -> str:
    return f'<div class="wb-{kind}">{content}</div>' if kind else f"<div>{content}</div>"


def _page(*columns: str) -> str:
    # The last two classes keep a notebook from typesetting what stands between two dollar signs.
    return f'{_STYLE}<div class="wb-checks tex2jax_ignore mathjax_ignore">{"".join(map(_block, columns))}</div>'


def _item(tone: str, badge: object, aside: str, *lines: str) -> str:
    colour = TONES[tone]
    head = f'<span class="wb-badge" style="background:{colour}">{_text(badge)}</span> {aside}'
    return f'<div class="wb-item" style="border-color:{colour}">{_block(head)}{"".join(lines)}</div>'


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


def _finding(number: int, finding: Finding) -> str:
    place = [msg("line {line}", line=finding.line)] if finding.line else []
    if finding.path[:1] == ("roster",) and finding.file:
        place = [msg("{file}, line {line}", file=finding.file, line=finding.line)]
    return _item(
        SEVERITY_TONES[finding.severity],
        f"{number} · {SEVERITY_NAMES[finding.severity]}",
        f'<span class="wb-faint">{" · ".join(map(_text, [finding.code, *place]))}</span>',
        _block(_text(finding.message)),
        _block(f"→ {_text(finding.mend)}", "faint"),
    )


def report_html(report: Report) -> str:
    items = [_finding(number, finding) for number, finding in enumerate(report.findings, 1)]
    if report.ok:
        verdict = msg("Nothing stops this scenario from being played.")
        items.insert(0, _item("good", "✓", _text(verdict)))
    board = board_svg(report.scenario, overlay=findings_overlay(report.findings), key=False, width=620)
    return _page(board, _block(_text(report.summary), "head") + _block("".join(items), "list"))


def _row(cells: Sequence[object], tag: str = "td") -> str:
    return f"<tr>{''.join(f'<{tag}>{_text(cell)}</{tag}>' for cell in cells)}</tr>"


def _distance_table(scenario: Scenario, analysis: MapAnalysis) -> str:
    distances = [analysis.distances(side) for side in sides_of(analysis)]
    rows = [_row([VIEW_NAMES["distances"], *(side_name(scenario, side) for side in sides_of(analysis))], "th")]
    for tile in dict.fromkeys(tile for each in distances for tile in each):
        steps = [each.get(tile, "") for each in distances]
        rows.append(_row([tile_name(scenario, tile), *(msg("out of reach") if n is None else n for n in steps)]))
    return f"<table>{''.join(rows)}</table>" if rows[1:] else ""


def analysis_html(scenario: Scenario, analysis: MapAnalysis) -> str:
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
    words = f"<ul>{''.join(f'<li>{_text(fact)}</li>' for fact in facts)}</ul>"
    return _page(analysis_svg(scenario, analysis, "routes", None, 620), words + _distance_table(scenario, analysis))


def _proof(proof: Proof) -> str:
    lines = [_block(_text(proof.message))]
    lines += [_block(f"→ {_text(finding.mend)}", "faint") for finding in proof.findings]
    if proof.record:
        count = plural("The winning game, in {n} move", "The winning game, in {n} moves", len(proof.record.moves))
        moves = "".join(f"<li>{_text(move)}</li>" for move in proof.record.moves)
        lines.append(f'<details><summary>{_text(count)}</summary><ol style="columns:19em">{moves}</ol></details>')
    return _item(STATUS_TONES[proof.status], STATUS_NAMES[proof.status], f"<b>{_text(proof.goal)}</b>", *lines)


def proofs_html(proofs: Sequence[Proof]) -> str:
    notes = [] if proofs else [msg("There is no victory entry to prove.")]
    if any(proof.record for proof in proofs):
        notes.append(
            msg("A proof picks every draw and die, and the enemy helps: it shows a win is possible, not likely.")
        )
    if proofs and proofs[0].scenario.roster.stand_in:
        notes.append(msg("Stand-in values, not the printed ones"))
    return _page("".join([*map(_proof, proofs), *(_block(_text(note), "faint") for note in notes)]))
