"""The tabs, and what is laid over the board: the settings, the journal, the piles, and offers to resume or end."""

from collections.abc import Iterator

from workbench.game.journal import Entry
from workbench.game.skimming import revision_of
from workbench.model.names import side_name
from workbench.model.origin import shown_path
from workbench.model.scenario import Scenario
from workbench.model.sentences import goal_phrase, goal_sentence, limit_sentence
from workbench.text.language import LANGUAGES, current_language
from workbench.text.messages import msg, tr
from workbench.ui.common.markup import Act, Html, act, h, join
from workbench.ui.table.controls import button, checkbox, field, icon_button, line, select
from workbench.ui.table.desk import Desk
from workbench.ui.table.giving_up import ending_offer
from workbench.ui.table.history import written_rules_html
from workbench.ui.table.sides import piles_html
from workbench.ui.table.special import rules_html
from workbench.ui.table.state import Unveiling
from workbench.ui.table.view import View

PACE_NAMES = {"slow": msg("Slow"), "steady": msg("Steady"), "quick": msg("Quick"), "instant": msg("No pause")}
_KEYS = (
    (msg("Tab, arrows, Enter"), msg("go to a button, and press it")),
    (msg("Esc"), msg("take back a pick, or close this")),
    ("E", msg("end the turn, or be done")),
    ("H, W", msg("ask for a hint, or who is winning")),
    ("J, K", msg("look one move back, or on")),
    ("N, U", msg("write a note, or call the umpire")),
    ("R", msg("read the special rules")),
    ("Ctrl+Z, Ctrl+Y", msg("undo, redo")),
)


def tabs_html(view: View) -> Html:
    table = view.table
    return join(
        button(act(view.do.umpire, "off"), tr("Log"), aria_pressed=not (table.umpiring or table.reviewing)),
        button(act(view.do.analyse), tr("Review"), aria_pressed=table.reviewing)
        if view.game.replaying and len(view.known) == 2
        else button(act(view.do.umpire, "on"), tr("Umpire"), aria_pressed=table.umpiring, title="U"),
        button(act(view.do.sheet, "game"), tr("Game…"), aria_expanded=table.sheet == "game"),
        button(act(view.do.sheet, "journal"), tr("Journal…"), aria_expanded=table.sheet == "journal"),
    )


def _settings(view: View) -> Html:
    game, scenario = view.game, view.scenario
    names = (
        field(
            tr("Name of the player of {side}", side=side_name(scenario, side)),
            line(act(view.do.name, side), game.seats[side].name),
        )
        for side in (() if game.replaying else game.people)
    )
    two = len(game.people) == 2 and not game.replaying
    no_secrets = game.over or len(view.viewer.known) == 2
    return h(
        "div.wb-settings",
        h(
            "div.wb-buttons",
            button(act(view.do.new), tr("New game")),
            button(act(view.do.play, f"{view.acting} resign"), tr("Resign"), enabled=bool(view.acting)),
            button(
                act(view.do.download),
                tr("Download the record"),
                enabled=no_secrets,
                title=not no_secrets and tr("The record holds both hands: open them, or finish the game."),
            ),
            button(act(view.do.download_replay), tr("Download a replay"), title=tr("A small page for a forum")),
            view.viewer.original and button(act(view.do.original), tr("Back to the original game")),
        ),
        checkbox(
            act(view.do.hands),
            tr("Open both hands (when people play both sides)"),
            len(view.viewer.known) == 2,
            enabled=two,
        ),
        checkbox(
            act(view.do.box), tr("Table mode: enter the real draws and dice"), game.table_mode, enabled=view.viewer.live
        ),
        names,
        field(tr("Pace of the bots"), select(act(view.do.pace), PACE_NAMES, view.table.pace)),
        field(tr("Language"), select(act(view.do.language), LANGUAGES, current_language())),
        game.keeper.path and h("p.wb-help", tr("This game is kept in {file}.", file=shown_path(game.keeper.path))),
        h("dl", ([h("dt", keys), h("dd", words)] for keys, words in _KEYS)),
    )


def _goals(scenario: Scenario, side: str) -> Html:
    goals = scenario.sides[side].victory
    if len(goals) < 2:
        return join(h("p", goal_sentence(scenario, side, goal)) for goal in goals)
    ways = (
        h("li", index > 0 and [h("b", tr("or")), " "], goal_phrase(scenario, side, goal))
        for index, goal in enumerate(goals)
    )
    return h("div", h("p", tr("To win, {side} must:", side=side_name(scenario, side))), h("ul", ways))


def _briefing(view: View) -> Html:
    scenario = view.scenario
    return h(
        "div.wb-briefing",
        scenario.briefing and h("p", scenario.briefing),
        written_rules_html(scenario),
        (_goals(scenario, side) for side in scenario.sides),
        h("p", limit_sentence(scenario)),
    )


def _journal(view: View, desk: Desk) -> Html:
    def ways(number: int, entry: Entry) -> Iterator[tuple[str, Act]]:
        yield tr("Replay"), act(view.do.open_, number, "replay")
        yield (
            (tr("Review"), act(view.do.open_, number, "analyse"))
            if entry.over
            else (tr("Resume"), act(view.do.open_, number, "resume"))
        )

    return join(desk.forms(), desk.games(ways))


def _offer(view: View, entry: Entry) -> Html:
    words = tr(
        "The game of {time} stopped in round {round}.", time=f"{entry.started:%Y-%m-%d %H:%M}", round=entry.rounds
    )
    older = entry.revision != revision_of(view.table.scenario) and [" ", tr("The scenario has changed since.")]
    resume = button(act(view.do.offer, "resume"), tr("Resume"), main=True)
    return h(
        "div.wb-resume",
        h("span", words, older),
        resume,
        icon_button(act(view.do.offer, "decline"), "close", tr("Dismiss")),
    )


def _question(view: View, asked: Unveiling) -> Html:
    if len(asked.sides) == 1:
        title = tr("Show the hand of {side}?", side=side_name(view.scenario, asked.sides[0]))
        yes, no = tr("Show it"), tr("Keep it hidden")
    else:
        title, yes, no = tr("Show both hands?"), tr("Show both hands"), tr("Keep them hidden")
    answers = h(
        "div.wb-buttons", button(act(view.do.unveil), yes), button(act(view.do.back), no, main=True, first=True)
    )
    content = h("h3", title), h("p", asked.why), answers
    return h(
        "dialog.wb-sheet.wb-question", *content, open=True, role="alertdialog", aria_label=title, data_key="question"
    )


def sheet_html(view: View) -> Html:
    table, extra = view.table, None
    title: object
    if table.unveiling:
        return _question(view, table.unveiling)
    if table.sheet == "journal" and table.desk:
        title, body = tr("Journal"), _journal(view, table.desk)
        extra = bool(table.desk.journal.entries) and button(act(view.do.csv), tr("Export as CSV"))
    elif table.sheet == "piles":
        title, body = tr("Where the cards are"), piles_html(view)
    elif table.sheet == "rules":
        title, body = tr("Special rules"), rules_html(view)
    elif table.sheet == "game":
        title, body = view.scenario.title or tr("Game"), h("div.wb-spread", _settings(view), _briefing(view))
    elif table.offer and not view.game.begun:
        return _offer(view, table.offer)
    else:
        return ending_offer(view) or Html()
    return sheet(view, title, body, extra)


def sheet(view: View, title: object, body: Html, extra: object = None) -> Html:
    close = button(act(view.do.back), tr("Close"), first=True)
    head = h("header", h("h3", title), extra, close)
    return h("dialog.wb-sheet", head, h("div", body), open=True, aria_label=title, data_key=view.table.sheet)
