"""The tabs, and what is laid over the board: the game's settings, the journal, the piles and the offer to resume."""

from workbench.game.journal import Entry, Journal, revision_of
from workbench.model.names import side_name
from workbench.model.origin import shown_path
from workbench.model.scenario import Scenario
from workbench.model.sentences import goal_phrase, goal_sentence, limit_sentence
from workbench.render.journal import journal_html
from workbench.render.markup import Markup, h, joined
from workbench.text.language import LANGUAGES, current_language
from workbench.text.messages import msg, tr
from workbench.ui.table.controls import button, checkbox, field, icon_button, select
from workbench.ui.table.desk import Sight, Unveiling
from workbench.ui.table.sides import piles_html

_PACES = {"slow": msg("Slow"), "steady": msg("Steady"), "quick": msg("Quick"), "instant": msg("No pause")}
_KEYS = (
    (msg("Tab, arrows, Enter"), msg("go to a button, and press it")),
    (msg("Esc"), msg("take back a pick, or close this")),
    ("E", msg("end the turn, or be done")),
    ("H, W", msg("ask for a hint, or who is winning")),
    ("J, K", msg("look one move back, or on")),
    ("N, U", msg("write a note, or call the umpire")),
    ("Ctrl+Z, Ctrl+Y", msg("undo, redo")),
)


def tabs_html(sight: Sight) -> Markup:
    desk = sight.desk
    return joined(
        button("umpire off", tr("Log"), aria_pressed=not desk.umpiring),
        button("umpire on", tr("Umpire"), aria_pressed=desk.umpiring, title="U"),
        button("sheet game", tr("Game…"), aria_expanded=desk.sheet == "game"),
        button("sheet journal", tr("Journal…"), aria_expanded=desk.sheet == "journal"),
    )


def _settings(sight: Sight) -> Markup:
    sitting, scenario = sight.sitting, sight.scenario
    names = (
        field(
            tr("Name of the player of {side}", side=side_name(scenario, side)),
            h("input", type="text", maxlength=60, value=sitting.seats[side].name, data_set=f"name {side}"),
        )
        for side in (() if sitting.replaying else sitting.people)
    )
    two = len(sitting.people) == 2 and not sitting.replaying
    no_secrets = sitting.over or len(sitting.known) == 2
    return h(
        "div.wb-settings",
        h(
            "div.wb-buttons",
            button("new", tr("New game")),
            button(f"play {sight.acting} resign", tr("Resign"), aria_disabled=not sight.acting),
            button(
                "download",
                tr("Download the record"),
                aria_disabled=not no_secrets,
                title=not no_secrets and tr("The record holds both hands: open them, or finish the game."),
            ),
            sitting.original and button("original", tr("Back to the original game")),
        ),
        checkbox("hands", tr("Open both hands (when people play both sides)"), len(sitting.known) == 2, enabled=two),
        checkbox("box", tr("Table mode: enter the real draws and dice"), sitting.table_mode, enabled=sitting.live),
        names,
        field(tr("Pace of the bots"), select("pace", _PACES, sight.desk.pace)),
        field(tr("Language"), select("language", LANGUAGES, current_language())),
        sitting.keeper.path
        and h("p.wb-help", tr("This game is kept in {file}.", file=shown_path(sitting.keeper.path))),
        h("dl", ([h("dt", keys), h("dd", words)] for keys, words in _KEYS)),
    )


def _goals(scenario: Scenario, side: str) -> Markup:
    goals = scenario.sides[side].victory
    if len(goals) < 2:
        return joined(h("p", goal_sentence(scenario, side, goal)) for goal in goals)
    ways = (
        h("li", index > 0 and [h("b", tr("or")), " "], goal_phrase(scenario, side, goal))
        for index, goal in enumerate(goals)
    )
    return h("div", h("p", tr("To win, {side} must:", side=side_name(scenario, side))), h("ul", ways))


def _briefing(sight: Sight) -> Markup:
    scenario = sight.scenario
    return h(
        "div.wb-briefing",
        scenario.briefing and h("p", scenario.briefing),
        scenario.special_rules
        and h("p.wb-rules", tr("Special rules, for the umpire to apply: {rules}", rules=scenario.special_rules)),
        (_goals(scenario, side) for side in scenario.sides),
        h("p", limit_sentence(scenario)),
    )


def _journal(journal: Journal) -> Markup:
    numbers = {entry.path: number for number, entry in enumerate(journal.entries)}

    def actions(entry: Entry) -> Markup:
        resume = not entry.over and button(f"open {numbers[entry.path]} resume", tr("Resume"))
        return h("div.wb-buttons", button(f"open {numbers[entry.path]} replay", tr("Replay")), resume)

    return journal_html(journal, actions)


def _offer(sight: Sight, entry: Entry) -> Markup:
    words = tr(
        "The game of {time} stopped in round {round}.", time=f"{entry.started:%Y-%m-%d %H:%M}", round=entry.rounds
    )
    older = entry.revision != revision_of(sight.desk.scenario) and [" ", tr("The scenario has changed since.")]
    resume = button("offer resume", tr("Resume"), kind="wb-primary")
    return h("div.wb-resume", h("span", words, older), resume, icon_button("offer decline", "close", tr("Dismiss")))


def _question(sight: Sight, asked: Unveiling) -> Markup:
    if len(asked.sides) == 1:
        title = tr("Show the hand of {side}?", side=side_name(sight.scenario, asked.sides[0]))
        yes, no = tr("Show it"), tr("Keep it hidden")
    else:
        title, yes, no = tr("Show both hands?"), tr("Show both hands"), tr("Keep them hidden")
    answers = h("div.wb-buttons", button("unveil", yes), button("back", no, kind="wb-primary", first=True))
    content = h("h3", title), h("p", asked.why), answers
    return h("div.wb-sheet.wb-question", *content, role="alertdialog", aria_label=title, data_key="question")


def sheet_html(sight: Sight) -> Markup:
    desk, extra = sight.desk, None
    title: object
    if desk.unveiling:
        return _question(sight, desk.unveiling)
    if desk.sheet == "journal" and desk.journal:
        title, body = tr("Journal"), _journal(desk.journal)
        extra = bool(desk.journal.entries) and button("csv", tr("Export as CSV"))
    elif desk.sheet == "piles":
        title, body = tr("Where the cards are"), piles_html(sight)
    elif desk.sheet == "game":
        title, body = sight.scenario.title or tr("Game"), h("div.wb-spread", _settings(sight), _briefing(sight))
    else:
        return _offer(sight, desk.offer) if desk.offer and not sight.sitting.begun else Markup()
    close = button("back", tr("Close"), first=True)
    head = h("header", h("h3", title), extra, close)
    return h("div.wb-sheet", head, h("div", body), role="dialog", aria_label=title, data_key=desk.sheet)
