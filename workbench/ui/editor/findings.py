"""The checker's findings, beneath the board."""

from workbench.checks.finding import SEVERITY_NAMES, Finding
from workbench.text.messages import msg, plural
from workbench.ui.editor import controls as c
from workbench.ui.editor.desk import SELECT, Desk
from workbench.ui.editor.icons import icon
from workbench.ui.editor.markup import Html, act, h, join

_MOST = 40


def _key(finding: Finding) -> str:
    """What stays the same about a finding while edits change its words."""
    return " ".join(map(str, [finding.code, *finding.path, *finding.tiles[:1]]))


def _keyed(desk: Desk) -> dict[str, Finding]:
    keyed: dict[str, Finding] = {}
    for finding in desk.report.findings:
        key = _key(finding)
        keyed[f"{key} {len(keyed)}" if key in keyed else key] = finding
    return keyed


def chosen_finding(desk: Desk) -> Finding | None:
    return _keyed(desk).get(desk.finding) if desk.finding else None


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


def _show_finding(desk: Desk, key: str) -> None:
    finding, again = _keyed(desk).get(key), desk.finding == key and desk.tab == "map"
    desk.select()
    if finding and not again:
        desk.finding, desk.tab = key, "map" if finding.tiles else _tab_of(finding)
        if finding.tiles:
            desk.hold(SELECT)
            desk.host._look_at(finding.tiles)


def _mend(desk: Desk, key: str) -> None:
    finding = _keyed(desk).get(key)
    if finding and finding.fix:
        desk.apply(finding.fix.apply(desk.scenario))


def _make_room(desk: Desk) -> None:
    desk.tall_findings = not desk.tall_findings


def _row(desk: Desk, key: str, finding: Finding) -> Html:
    words = h(
        "button.words",
        h("span.sign", icon(finding.severity), role="img", aria_label=SEVERITY_NAMES[finding.severity]),
        h("span", finding.message, " ", h("span.faint", finding.mend)),
        does=act(_show_finding, desk, key),
        type="button",
        aria_pressed=c.flag(key == desk.finding),
    )
    fix = finding.fix and c.button(finding.fix.label, act(_mend, desk, key), sign="mend", title=finding.fix.label)
    return h(f"li.{finding.severity}", words, fix, data_code=finding.code)


def findings(desk: Desk) -> Html:
    report, keyed = desk.report, list(_keyed(desk).items())
    summary = msg("Ready to play. {summary}.", summary=report.summary) if report.ok else report.summary
    more, tall = len(keyed) - _MOST, desk.tall_findings
    grow = c.icon_button("down", msg("More room for the findings"), act(_make_room, desk), aria_expanded=c.flag(tall))
    return join(
        h(
            "header",
            h("h4.good" if report.ok else "h4.bad", icon("done" if report.ok else "error"), summary, role="status"),
            bool(keyed or tall) and grow,
        ),
        h(
            "ul",
            (_row(desk, *each) for each in keyed[:_MOST]),
            more > 0 and h("li.faint", plural("…and {n} more.", "…and {n} more.", more)),
        ),
    )
