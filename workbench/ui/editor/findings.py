"""The checker's findings, beneath the board."""

from workbench.checks.finding import SEVERITY_NAMES, Finding
from workbench.editing.rules import TABLES
from workbench.text.messages import msg, plural
from workbench.ui.common.markup import Html, act, h, join
from workbench.ui.editor import controls as c
from workbench.ui.editor.icons import icon
from workbench.ui.editor.rule_list import open_rule
from workbench.ui.editor.state import EditorState
from workbench.ui.editor.tools import SELECT
from workbench.ui.editor.working_copy import WorkingCopy

_MOST = 40


def _key(finding: Finding) -> str:
    """What stays the same about a finding while edits change its words."""
    return " ".join(map(str, [finding.code, *finding.path, *finding.tiles[:1]]))


def _keyed(doc: WorkingCopy) -> dict[str, Finding]:
    keyed: dict[str, Finding] = {}
    for finding in doc.report.findings:
        key = _key(finding)
        keyed[f"{key} {len(keyed)}" if key in keyed else key] = finding
    return keyed


def chosen_finding(state: EditorState) -> Finding | None:
    return _keyed(state.doc).get(state.selection.finding) if state.selection.finding else None


def _tab_of(finding: Finding) -> str:
    """Where a finding that points at no tile is mended."""
    match finding.path:
        case ("roster", *_):
            return "roster"
        case ("sides", _, "deck" | "supply", *_):
            return "decks"
        case ("sides", _, "victory", *_) | ("initiative" | "at_limit" | "round_limit",):
            return "victory"
        case ("sides",) | ("sides", _):
            return "victory" if finding.code == "no-goal" else "story" if finding.code != "cannot-play" else "decks"
    return "map"


def _show_finding(state: EditorState, key: str) -> None:
    finding, again = _keyed(state.doc).get(key), state.selection.finding == key and state.nav.shows_board
    state.selection.select()
    if finding and not again:
        state.selection.select(finding=key)
        state.nav.show_tab("map" if finding.tiles else _tab_of(finding))
        if len(finding.path) > 1 and finding.path[0] in TABLES:
            open_rule(state, *map(str, finding.path[:2]))
        if finding.tiles:
            state.tools.hold(SELECT)
            state.nav.look_at(finding.tiles)


def _mend(doc: WorkingCopy, key: str) -> None:
    finding = _keyed(doc).get(key)
    if finding and finding.fix:
        doc.apply(finding.fix.apply(doc.scenario))


def _row(state: EditorState, key: str, finding: Finding) -> Html:
    words = h(
        "button.words",
        h("span.sign", icon(finding.severity), role="img", aria_label=SEVERITY_NAMES[finding.severity]),
        h("span", finding.message, " ", h("span.faint", finding.mend)),
        does=act(_show_finding, state, key),
        aria_pressed=c.flag(key == state.selection.finding),
    )
    fix = finding.fix and c.button(finding.fix.label, act(_mend, state.doc, key), sign="mend", title=finding.fix.label)
    return h(f"li.{finding.severity}", words, fix, data_code=finding.code)


def findings(state: EditorState) -> Html:
    report, keyed = state.doc.report, list(_keyed(state.doc).items())
    summary = msg("Ready to play. {summary}.", summary=report.summary) if report.ok else report.summary
    more, tall = len(keyed) - _MOST, state.nav.tall_findings
    label = msg("More room for the findings")
    grow = c.icon_button("down", label, act(state.nav.make_room), aria_expanded=c.flag(tall))
    return join(
        h(
            "header",
            h("h4.good" if report.ok else "h4.bad", icon("done" if report.ok else "error"), summary, role="status"),
            bool(keyed or tall) and grow,
        ),
        h(
            "ul",
            (_row(state, *each) for each in keyed[:_MOST]),
            more > 0 and h("li.faint", plural("…and {n} more.", "…and {n} more.", more)),
        ),
    )
